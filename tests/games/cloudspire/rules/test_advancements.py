"""The published advancements and dice, by the figures of their descriptions."""

import pytest

from game.engine.moves import Move
from game.games.cloudspire.rules.economy import market_price
from game.games.cloudspire.rules.effects_map import summon_price
from game.games.cloudspire.rules.prep import command_left
from tests.games.cloudspire.staging import BEHIND, WELL, A, B, C, Game


def built(faction, *advancements, source=0, rival="brawnen"):
    game = Game(faction, rival, source=source)
    game.advance(*advancements)
    return game


@pytest.mark.rule("CC-27")
def test_market_freeze_bars_two_offers_for_the_phase():
    game = built("heirs", "market_freeze", source=9).phase("market").play("pass")
    first, second, third = game.state.market
    game.play(f"freeze {first}", f"freeze {second}")
    assert {move for move in game.moves if move.startswith("buy ")} == {f"buy {third}"}
    assert "frozen" in game.state.why_not(Move("buy", (first,))).text
    assert game.phase("build").state.frozen == ()


def test_sight_unseen_sells_the_top_chip_for_2_besides_the_purchase():
    game = built("heirs", "sight_unseen", source=4).phase("market")
    top, piece = game.state.decks["market"][-1], game.state.decks["earthscapes"][-1]
    game.play(f"buy_earthscape {piece}").use("sight_unseen")
    assert (top in game.seats[0].barracks, game.source[0]) == (True, 0)


@pytest.mark.rule("CC-26")
@pytest.mark.parametrize(
    ("face", "health", "upgrades"),
    [(0, 4, ""), (1, 5, ""), (2, 5, ""), (3, 3, "A"), (4, 3, "A"), (5, 3, "")],
)
def test_harrier_and_joust_training(face, health, upgrades):
    game = built("heirs", "harrier_training", "joust_training")
    game.roll_faces(face)
    game.hook("prep", 0).step("select").play("select joust basic", "select harrier basic", "pass")
    ((joust, harrier),) = game.play("place joust basic", "group harrier basic").seats[0].stack
    assert (game[joust].health, game[joust].upgrades) == (health, upgrades)
    assert game.strike(game.unit((-4, -1), 1, 9, 9), 0).play("guard").health(harrier) == [3]
    assert game.phase("event").seats[0].drills == ()


def test_reserves_replace_the_last_minion_once_a_wave():
    game = built("heirs", "reserves", source=4)
    game.put("high_rise", WELL)
    slayer, first, last = game.unit(C, 1, 9, 9), game.unit((3, -2)), game.unit(B)
    assert game.strike(slayer, first).asks is None
    assert game.strike(slayer, last).use("reserves").hexes == {B, (1, 0)}
    joust = game.play(("hex", B)).state.top(B)
    assert (joust.card.id, game.source[0], game.strike(slayer, joust.id).asks) == ("joust", 2, None)


def test_the_modest_and_the_sizable_nest():
    game = built("heirs", "modest_nest", "sizable_nest")
    hosts = zip(("high_rise", "minaret", "humminger"), (WELL, B, C), strict=True)
    assert [game[game.ride(game.put(*host))].stride for host in hosts] == [2, 2, 3]
    assert game.talents(game.put("bunker", A)) == []


@pytest.mark.parametrize(("face", "roost"), list(enumerate([1, 1, 1, 2, 2, 3])))
def test_the_royal_nest_is_a_build_option_for_a_fortress_spire(face, roost):
    game = built("heirs", "royal_nest")
    game.put("refuge", WELL)
    assert game.build().asks is None
    spire = game.put("refuge", (-5, -2))
    game.roll_faces(face)
    assert game.build().use("royal_nest").talents(spire) == ["angry", f"roost_{roost}"]


@pytest.mark.parametrize(("levels", "far"), [(["glide"], False), (["glide", "air_current"], True)])
def test_a_lone_flier_glides_to_a_spire(levels, far):
    game = built("heirs", *levels)
    game.put("refuge", (-3, -1)), game.put("refuge", (4, -4))
    talon, joust = game.stack("royal_talon", "joust")
    ends = game.walk(talon).hexes
    assert ((-2, -1) in ends, (4, -3) in ends) == (True, far)
    assert (4, -3) not in game.play("hex -2 -1").walk(joust).hexes


@pytest.mark.parametrize(("face", "more"), list(enumerate([1, 1, 2, 2, 3, 0])))
def test_unified_front_rolls_for_command_points(face, more):
    game = built("heirs", "unified_front")
    game.roll_faces(face)
    assert command_left(game.hook("prep", 0).state, 0) == 7 + more


def test_gate_repair_heals_1_for_2_once_a_wave():
    game = built("heirs", "gate_repair", source=4)
    game.set(0, health=5)
    game.hook("turn", 0).use("gate_repair")
    assert (game.health(0), game.source[0], game.hook("turn", 0).asks) == ([6], 2, None)


def test_fortress_spires_are_two_free_minarets_though_locked():
    game = built("heirs", "unified_front", "gate_repair", source=3).build()
    game.play("advance fortress_spires", "hex -5 -2", "order AR", "hex -6 0", "order RA")
    assert [each.card.id for each in game.state.owned(0, "spire")] == ["minaret"] * 2


def ratified(face):
    game = built("grovetenders", "ratify")
    game.roll_faces(face)
    game.unit(A, move=0)
    return game.hook("onslaught")


@pytest.mark.rule("CC-28")
def test_ratify_sends_away_a_worn_spire_or_a_hero_next_to_a_unit():
    game = ratified(0)
    game.put("siege_tower", B, 1), game.put("siege_tower", C, 1, upgrades="A")
    worn = game.put("siege_tower", WELL, 1, upgrades="A")
    assert worn not in game.hook("turn", 0).use("ratify").state.chips
    game = ratified(2)
    game.put("awsh", B, 1), game.put("kram", BEHIND, 1)
    game.step("stage", 0, "movement").use("ratify", ("pick", B))
    assert ([each.card for each in game.seats[1].veterans], game.seats[0].held) == (["awsh"], "")


def test_ratify_takes_a_cheap_minion_which_goes_back_to_its_own_barracks():
    game = ratified(4)
    game.put("aegis", BEHIND, 1)
    dispatch = game.put("dispatch", B, 1)
    taken = game.hook("turn", 0).use("ratify")[dispatch]
    assert (taken.seat, taken.hex) == (0, B)
    assert game.strike(game.unit(C, 1, 9, 9), dispatch).seats[1].barracks.count("dispatch") == 2


def test_basic_form_lends_a_minions_talents_until_the_hero_is_defeated():
    game = built("grovetenders", "basic_form")
    dywen, _ = game.put("dywen", (1, 1)), game.put("ybanthe", A)
    game.hook("turn", 0).use("basic_form", "option 1").step("break_camp")
    assert (game.talents(dywen)[2:], game.seats[0].barracks.count("treed")) == (["ram", "tough"], 1)
    assert game.strike(game.unit((1, 0), 1, 9, 9), dywen).seats[0].barracks.count("treed") == 2


@pytest.mark.parametrize(
    ("face", "after"), [(0, (4, "")), (2, (4, "")), (3, (3, "A")), (5, (3, "R"))]
)
def test_the_forming_die_goes_beyond_health_and_capacity(face, after):
    game = built("grovetenders", "master_form")
    unit, _ = game.put("vineherald", A), game.put("nomad", B)
    game.roll_faces(face)
    assert (game.hook("turn", 0).use("master_form")[unit].health, game[unit].upgrades) == after


def test_attuning_and_the_hall_of_shaping():
    game = built("grovetenders", "attuning", "source_bath", "shaping_pool", "focused_growth")
    game.hook("prep", 0).use("attuning").step("select").play(*["select taproot basic"] * 2)
    assert (game.source[0], command_left(game.state, 0)) == (4, 7 - 1 - 2 - 3)
    treed = game.card("treed")
    assert [summon_price(game.state, 0, treed, mode) for mode in ("over", "near")] == [2, 5]


def test_the_portal_shops_first_for_4_less_and_forces_a_swap():
    game = built("narora", "portal_amplification", "portal_abduction", source=9)
    game.state.first = 1
    game.on_top("market", "nomad", "baza")
    game.phase("market")
    assert [market_price(game.state, 0, chip) for chip in ("nomad", "baza")] == [0, 1]
    game.play("buy nomad", "buy baza", "swap baza")
    assert ("baza" in game.seats[0].barracks, "nomad" in game.seats[1].barracks) == (True, True)
    assert game.source == [9, 4]


@pytest.mark.rule("CC-29")
@pytest.mark.parametrize(("face", "reach"), list(enumerate([1, 2, 2, 3, 3, 4])))
def test_the_portal_scrambler_is_rolled_once_and_reaches_from_the_rift_once_a_wave(face, reach):
    game = built("narora", "portal_amplification", source=3)
    game.roll_faces(face)
    assert game.build().play("advance portal_scrambler").seats[0].portal == reach
    rift, _ = game.put("gateport", (4, -4)), game.hide("thoraxx", (-3, -1))
    cells = [(4 - steps, -4 + steps) for steps in (1, 2, 3, 4)]
    assert [game.state.board.range((4, -4), cell) for cell in cells] == [1, 2, 3, 4]
    for cell in cells:
        game.hide("cebyssa", cell)
    game.hook("turn", 0).use("portal_scrambler")
    if reach > 1:
        assert game.hexes == set(cells[:reach])
        game.play(("hex", cells[reach - 1]))
    assert (game[rift].hex, game.hook("turn_end", 0).asks) == (cells[reach - 1], None)


@pytest.mark.parametrize(
    ("faction", "advancement", "spires"),
    [
        ("heirs", "graduation", {"regal_lookout", "minaret"}),
        ("grovetenders", "forest_sentience", {"creeping_vines", "muskeg"}),
    ],
)
def test_an_advancement_unlocks_two_spires(faction, advancement, spires):
    def offered(game):
        return {move.split()[1] for move in game.build().moves if move.startswith("construct")}

    locked = offered(built(faction, source=9))
    assert offered(built(faction, advancement, source=9)) - locked == spires


def test_master_training_promotes_a_minion_that_defeats_a_spire():
    game = built("heirs", "master_training")
    joust, spire = game.put("joust", A), game.put("siege_tower", WELL, 1, upgrades="A")
    assert game.strike(joust, spire).use("veteran")[joust].card.side == "promoted"


@pytest.mark.parametrize(("before", "after"), [(10, 11), (14, 15), (15, 15)])
def test_petrify_heals_the_gate_1_each_prep_up_to_15(before, after):
    game = built("grovetenders", "petrify")
    game.set(0, health=before)
    assert game.hook("prep", 0).health(0) == [after]


def test_elaborate_form_summons_for_7_and_8():
    game = built("grovetenders", "elaborate_form", source=8)
    giants = game.card("ogregrowth"), game.card("grizzled_oak")
    assert [summon_price(game.state, 0, giant, "over") for giant in giants] == [7, 8]
    assert "summon grizzled_oak" in game.walk(game.put("taproot", A)).use("summon").moves
