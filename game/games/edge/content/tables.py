"""Reads and checks the tables of Edge of Darkness."""

from collections.abc import Iterable, Mapping

from game.engine.spec import Sources
from game.engine.wording import listing
from game.files.tables import Row, by_key, read_table
from game.files.text import BadFile
from game.games.edge.options import LOCATIONS, SETS
from game.games.edge.rules.components import (
    BLACK,
    CITY_SIZE,
    GUILD_STARTERS,
    MOST_NEUTRAL_CARDS,
    NEEDED_ROLES,
    NONE,
    ROLES,
    SLOTS,
    THRESHOLDS,
    TIMES,
    Banner,
    Content,
    Location,
    LocationSet,
    Power,
    Slip,
    Starter,
)
from game.games.edge.rules.grammar import compile_power
from game.games.edge.rules.setup import has_top_slips, why_unplayable

ORIGINS = ("P", "R", "D")
MOST_LOCATIONS = 100
MOST_COPIES = 20
MOST_CUBES = 4
MOST_DAMAGE = 20
DEFENSE_SPACES = 9
#: Three may go to the tower, and up to four get the advancements that nobody picked (ED-11).
FEWEST_NEUTRAL_CITIZENS = 7


def load_content(sources: Sources) -> Content:
    starters = _starters(sources)
    locations = _locations(sources, [starter.slip.id for starter in starters])
    slips = [starter.slip for starter in starters]
    slips += [slip for location in locations.values() for slip in location.advancements]
    powers = [power for slip in slips for power in (slip.contact, slip.reward)]
    powers += [location.ability for location in locations.values()]
    return Content(
        locations=locations,
        slips={slip.id: slip for slip in slips},
        starters=starters,
        sets=_sets(sources, locations),
        banners=_banners(sources),
        defense_track=_defense_track(sources),
        powers={power.id: power for power in powers},
        abilities={power.id: power.ability for power in powers},
    )


def _power(
    row: Row,
    column: str,
    power_id: str,
    name: str,
    place: str,
    location: str = "",
    site: int = NONE,
) -> Power:
    return row.read(column, lambda text: compile_power(power_id, name, text, place, location, site))


def _require_rows(file: str, wanted: Iterable[str], rows: Mapping[str, Row]) -> None:
    missing = [key for key in wanted if key not in rows]
    if missing:
        more = f" and {len(missing) - 3} more" if len(missing) > 3 else ""
        raise BadFile(file, f"there is no row for {', '.join(missing[:3])}{more}")


def _starters(sources: Sources) -> tuple[Starter, ...]:
    file = "starters.csv"
    neutral = " ".join(f"neutral_{players}" for players in THRESHOLDS)
    columns = f"id name kind effect cubes threat damage reward per_guild {neutral} origin"
    starters = []
    for index, (key, row) in enumerate(by_key(read_table(sources, file, columns)).items()):
        slip = Slip(
            index=index,
            id=key,
            name=row.name(),
            threat=row.name("threat"),
            slot=0,
            kind=row.choice("kind", ("citizen", "patrician")),
            location="",
            copies=0,
            contact=_power(row, "effect", f"{key}:contact", row.name(), "contact"),
            cubes=row.number("cubes", 0, MOST_CUBES),
            damage=row.number("damage", 1, MOST_DAMAGE),
            reward=_power(row, "reward", f"{key}:reward", row.name("threat"), "reward"),
            origin=row.choice("origin", ORIGINS),
            picture=row.text("picture"),
            threat_picture=row.text("threat_picture"),
        )
        copies = {n: row.number(f"neutral_{n}", 0, MOST_NEUTRAL_CARDS) for n in THRESHOLDS}
        starters.append(Starter(slip, row.number("per_guild", 0, GUILD_STARTERS), copies))
    if sum(starter.per_guild for starter in starters) != GUILD_STARTERS:
        raise BadFile(file, f"column per_guild must add up to {GUILD_STARTERS}")
    for players in THRESHOLDS:
        citizens = sum(s.neutral[players] for s in starters if s.slip.kind == "citizen")
        if citizens < FEWEST_NEUTRAL_CITIZENS:
            cause = f"must have at least {FEWEST_NEUTRAL_CITIZENS} Citizens"
            raise BadFile(file, f"column neutral_{players} {cause}")
        if sum(starter.neutral[players] for starter in starters) > MOST_NEUTRAL_CARDS:
            raise BadFile(
                file, f"column neutral_{players} may add up to {MOST_NEUTRAL_CARDS} at most"
            )
    return tuple(starters)


def _locations(sources: Sources, starter_ids: list[str]) -> dict[str, Location]:
    file = "locations.csv"
    columns = "id name role when ability contact effect threat origin ours"
    rows = by_key(read_table(sources, file, columns))
    _require_rows(file, LOCATIONS, rows)
    if len(rows) > MOST_LOCATIONS:
        raise BadFile(file, f"there may be at most {MOST_LOCATIONS} locations")
    advancement_rows = _advancement_rows(sources, rows)
    locations = {}
    next_index = len(starter_ids)
    for site, (key, row) in enumerate(rows.items()):
        if any(each == key or each in [f"{key}_{slot}" for slot in SLOTS] for each in starter_ids):
            raise row.error("id", f"{key!r} clashes with the id of a starter")
        when = row.choice("when", TIMES)
        contact = _power(row, "effect", f"{key}:contact", row.name("contact"), "contact", key, site)
        slips = tuple(
            _advancement(each, next_index + offset, contact, row)
            for offset, each in enumerate(advancement_rows[key])
        )
        next_index += len(slips)
        locations[key] = Location(
            index=site,
            id=key,
            name=row.name(),
            role=row.choice("role", ROLES),
            when=when,
            ability=_power(row, "ability", f"{key}:ability", row.name(), when, key, site),
            contact=contact,
            threat=row.name("threat"),
            advancements=slips,
            origin=row.choice("origin", ORIGINS),
            ours=row.choices("ours", ("contact", "threat", "amounts")),
            picture=row.text("picture"),
        )
    _check_random_sets(file, list(locations.values()))
    return locations


def _check_random_sets(file: str, locations: list[Location]) -> None:
    """The draw of ED-5 starts again until it is playable, so it must have a fair chance."""
    lower = [location for location in locations if not has_top_slips(location)]
    missing = [role for role in NEEDED_ROLES if all(each.role != role for each in lower)]
    if missing:
        cause = f"needs a location without top-slot advancements for {listing(missing)}"
        raise BadFile(file, f"column role: a random set {cause}")
    if 2 * len(lower) < len(locations):
        raise BadFile("advancements.csv", "at most half the locations may have a top advancement")


def _advancement_rows(sources: Sources, locations: Mapping[str, Row]) -> dict[str, list[Row]]:
    """Each location's rows, from the top slot down."""
    file = "advancements.csv"
    found: dict[str, dict[str, Row]] = {key: {} for key in locations}
    for row in read_table(sources, file, "location slot copies cubes damage reward origin"):
        location, slot = row.choice("location", locations), row.choice("slot", SLOTS)
        first = found[location].setdefault(slot, row)
        if first is not row:
            raise row.error(
                "slot", f"{location} already has a {slot} advancement in row {first.line}"
            )
    for key, rows in found.items():
        if not rows:
            raise BadFile(file, f"the location {key} has no advancement")
    return {key: [rows[slot] for slot in SLOTS if slot in rows] for key, rows in found.items()}


def _advancement(row: Row, index: int, contact: Power, location: Row) -> Slip:
    slot, threat = row.choice("slot", SLOTS), location.name("threat")
    key = f"{contact.location}_{slot}"
    reward = _power(
        row, "reward", f"{key}:reward", threat, "reward", contact.location, contact.site
    )
    return Slip(
        index=index,
        id=key,
        name=contact.name,
        threat=threat,
        slot=SLOTS.index(slot),
        kind="advancement",
        location=contact.location,
        copies=row.number("copies", 1, MOST_COPIES),
        contact=contact,
        cubes=row.number("cubes", 0, MOST_CUBES),
        damage=row.number("damage", 1, MOST_DAMAGE),
        reward=reward,
        origin=row.choice("origin", ORIGINS),
        picture=location.text("contact_picture"),
        threat_picture=location.text("threat_picture"),
    )


def _sets(sources: Sources, locations: Mapping[str, Location]) -> dict[str, LocationSet]:
    rows = by_key(read_table(sources, "sets.csv", "id name locations origin"))
    _require_rows("sets.csv", SETS, rows)
    sets = {}
    for key, row in rows.items():
        ids = row.choices("locations", locations)
        if not len(set(ids)) == len(ids) == CITY_SIZE:
            raise row.error("locations", f"a set has {CITY_SIZE} different locations")
        fault = why_unplayable([locations[each] for each in ids])
        if fault is not None:
            raise row.error("locations", fault)
        sets[key] = LocationSet(key, row.name(), ids, row.choice("origin", ORIGINS))
    return sets


def _banners(sources: Sources) -> tuple[Banner, ...]:
    rows = by_key(read_table(sources, "guilds.csv", "id name colour symbol origin"))
    if len(rows) < max(THRESHOLDS):
        raise BadFile("guilds.csv", f"there must be {max(THRESHOLDS)} guilds")
    for colour, row in by_key(rows.values(), "colour").items():
        if colour == BLACK or not colour.isalpha():
            raise row.error("colour", "a guild's colour is one word, and not black")
    return tuple(
        Banner(
            key,
            row.name(),
            row.key("colour"),
            row.key("symbol"),
            row.choice("origin", ORIGINS),
            row.text("picture"),
        )
        for key, row in rows.items()
    )


def _defense_track(sources: Sources) -> tuple[int, ...]:
    file = "defense_track.csv"
    rows = read_table(sources, file, "space points origin")
    rows.sort(key=lambda row: row.number("space", 0, DEFENSE_SPACES - 1))
    if [row.number("space") for row in rows] != list(range(DEFENSE_SPACES)):
        raise BadFile(file, f"there must be one row for each space from 0 to {DEFENSE_SPACES - 1}")
    points: list[int] = []
    for row in rows:
        row.choice("origin", ORIGINS)
        points.append(row.number("points", 0, points[-1] if points else 99))
    return tuple(points)
