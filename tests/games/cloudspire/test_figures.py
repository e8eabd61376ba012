"""Every side of every unit and landmark has a whole figure and a portrait of its own."""

import pytest

from game.files.folders import shipped_tables
from game.files.sheets import sheets_in
from game.files.tables import read_table

FRAMES = {"idle": 4, "walk": 6, "attack": 6, "hit": 3, "defeat": 5}
TABLES = shipped_tables("cloudspire")
ROWS = [row for name in ("units.csv", "landmarks.csv") for row in read_table(TABLES, name, "id")]
SIDES = {
    row.text("picture") + ("" if row.text("side") in ("", "basic") else "_promoted"): row
    for row in ROWS
}
DEFAULTS = [f"any_{kind}{end}" for kind in ("minion", "hero", "flier") for end in ("", "_promoted")]
NAMES = [*SIDES, *DEFAULTS, "any_landmark"]


def test_each_side_has_every_clip_both_ways():
    for name in NAMES:
        site = name in SIDES and SIDES[name].text("type") == "site"
        wanted = {
            clip + end: count
            for clip, count in FRAMES.items()
            for end in ("", "_away")
            if not (site and clip in ("walk", "attack"))
        }
        clips = sheets_in("cloudspire/units")[name].clips
        assert {clip: len(each.frames) for clip, each in clips.items()} == wanted, name
        assert all(len(set(each.frames)) > 1 for each in clips.values()), name


@pytest.mark.parametrize("folder", ["units", "portraits"])
def test_no_two_sides_look_alike(folder):
    assert len(SIDES) == len(ROWS)
    assert len({sheets_in(f"cloudspire/{folder}")[name].digest for name in NAMES}) == len(NAMES)


def test_shooters_have_a_muzzle_and_roosts_a_perch():
    for name, row in SIDES.items():
        clips, talents = sheets_in("cloudspire/units")[name].clips, row.text("talents")
        for end in ("", "_away"):
            assert "range" not in talents or "muzzle" in clips[f"attack{end}"].marks, name
            assert "roost" not in talents or "rider" in clips[f"idle{end}"].marks, name


def test_those_who_serve_anyone_wear_their_seats_colour():
    hired = [name for name, row in SIDES.items() if row.text("owner") == "market"]
    assert hired
    assert all(sheets_in("cloudspire/units")[name].tinted for name in (*hired, *DEFAULTS))
