"""What is particular to the table of Cloudspire. The shared suite has the click test."""

import pygame
import pytest

from game.engine.moves import Move
from game.files.map_bundle import shipped_bundle
from game.files.tiled import read_map
from game.games.cloudspire.table import help, highlights, side_panel, stacking, target_names, tips
from game.games.cloudspire.table.art import pictures
from game.match.match import Match
from game.match.seats import make_seats
from game.ui import typesetting
from game.ui.dialog import Dialog
from tests.games.cloudspire.staging import BEHIND, DOORSTEP, FACTIONS, WELL, A, B, C, Game
from tests.support.driver import Driver


def at_table(game):
    levels = [None, *["random"] * (game.state.players - 1)]
    driver = Driver.showing(Match(game.state, make_seats(levels, 0), 0))
    driver.frame()
    return driver


def words_of(driver, name):
    driver.hover(name)
    tip = driver.stage.find(name).tip()
    return " ".join([tip.title, *(getattr(line, "text", line) for line in tip.lines)])


def settle(driver):
    assert driver.wait_for_turn()
    return driver.match.state


def stacking_table(*minions):
    game = Game("brawnen", wave=4)
    game.state.phase = "prep"
    game.step("select").play(*(f"select {minion} basic" for minion in minions))
    return at_table(game.play("pass") if game.asks == "select" else game)


def unit_named(driver, card):
    return f"{stacking.UNIT}:{[each.id for each in driver.table.plan.cards].index(card)}"


def test_an_attack_shows_its_damage_and_the_answer_before_it_is_made():
    game = Game()
    game.put("aegis", A), game.put("battleborn", BEHIND)
    game.put("architect", B, seat=1), game.put("harrier", (-2, 0), seat=1)
    driver = at_table(game.step("attack"))

    driver.click(target_names.of_hex(BEHIND))
    said = words_of(driver, target_names.of_hex((-2, 0)))

    assert "Deals 1 damage" in said
    assert "strikes back for 1" in said
    assert not driver.match.moves


def test_a_walk_shows_the_spire_that_covers_its_end_and_the_attack_from_there():
    game = Game()
    game.put("awsh", BEHIND), game.put("architect", C, seat=1), game.put("high_rise", WELL, 1)
    driver = at_table(game.march())

    driver.click(target_names.of_hex(BEHIND))
    said = words_of(driver, target_names.of_hex(B))

    assert "Move 2 hexes" in said
    assert "In range of High Rise" in said
    assert "Can attack Architect: deal 1, and take 1" in said


def test_a_hex_that_a_chosen_unit_cannot_enter_names_the_rule():
    game = Game()
    game.put("awsh", BEHIND), game.put("battleborn", C)
    driver = at_table(game.march())
    water = next(at for at, kind in game.state.board.terrain.items() if kind == 4)

    driver.click(target_names.of_hex(BEHIND))
    driver.click(target_names.of_hex(water))

    assert driver.table.refusal == ("Awsh cannot enter water.", "CS-1")


def test_a_spire_is_dragged_to_its_well_and_stacked_as_chosen():
    driver = at_table(Game("brawnen", source=9).build())
    well = driver.match.state.board.fortresses[0].wells[0]

    driver.drag("construct:dispatch_platform", target_names.of_hex(well))
    driver.click("menu:order:RA")

    assert settle(driver).top(well).upgrades == "RA"


def test_an_earthscape_is_laid_as_it_was_turned():
    game = Game(source=9)
    game.seats[0].earthscapes = (9,)
    driver = at_table(game.build().play("earthscape 9"))
    at, turns = next(each for each in driver.table.routes.turns.items() if len(each[1]) > 1)

    driver.hover(target_names.of_hex(at))
    driver.key(pygame.K_r)
    driver.click(target_names.of_hex(at))

    assert settle(driver).board.earthscapes[-1][0] == (9, at, turns[1])
    assert driver.table.field.land.plots.keys() >= driver.match.state.board.ground.keys()


def test_dragging_orders_and_groups_the_stack():
    driver = stacking_table("battleborn", "dispatch", "aegis")

    driver.drag(unit_named(driver, "aegis"), f"{stacking.GAP}:0")
    driver.drag(unit_named(driver, "dispatch"), unit_named(driver, "aegis"))
    assert not driver.match.moves
    driver.click(target_names.DEPLOY)

    state = settle(driver)
    stack = [[state.chips[chip].card.id for chip in group] for group in state.seats[0].stack]
    assert stack == [["aegis", "dispatch"], ["battleborn"]]


def test_a_stack_against_the_rules_cannot_be_deployed_until_it_is_put_right():
    driver = stacking_table("awsh", "battleborn", "dispatch")

    driver.drag(unit_named(driver, "awsh"), f"{stacking.GAP}:2")
    assert driver.table.plan.fault().rule == "CS-24"
    assert not driver.table.is_open(target_names.DEPLOY)
    driver.click(stacking.TIDY)

    assert driver.table.is_open(target_names.DEPLOY)
    assert not driver.faults


def test_the_steward_moves_the_minions_and_keeps_the_relic():
    game = Game()
    minions = game.put("battleborn", A), game.put("battleborn", (0, 1))
    game.seats[0].secret_relics = ("battle_drum",)
    game.step("turn").play("pass").released()
    driver = at_table(game)
    assert "relic battle_drum" in game.moves

    driver.click(f"switch:{side_panel.AUTO_MINIONS}")
    state = settle(driver)

    assert not {state.chips[minion].hex for minion in minions} & {A, (0, 1)}
    assert state.seats[0].secret_relics == ("battle_drum",)


def test_the_steward_leaves_a_choice_of_hero_to_the_player():
    game = Game()
    game.put("battleborn", C), game.put("awsh", BEHIND)
    driver = at_table(game.march())

    driver.key(pygame.K_a)
    settle(driver)

    assert not driver.match.moves


def test_the_limited_build_can_be_switched_off_for_the_wave():
    game = Game(source=9)
    game.put("battleborn", BEHIND)
    driver = at_table(game.step("turn"))

    driver.click(f"switch:{side_panel.NO_BUILDS}")
    settle(driver)

    assert driver.match.moves[0] == "pass"


def test_passing_the_last_build_with_an_advancement_in_reach_is_questioned():
    driver = at_table(Game(source=9, wave=4).build())

    driver.click(driver.table.way_to(Move("pass")))

    assert isinstance(driver.stage.top, Dialog)
    assert not driver.match.moves


def test_every_unit_and_spire_has_a_picture_of_its_own():
    cards = Game().state.content.cards.values()
    sheets = [pictures.figure_of(card) for card in cards if card.type != "equipment"]

    assert len(set(sheets)) == len(sheets)
    assert not [sheet for sheet in sheets if "/any_" in sheet]


def test_water_and_wells_are_animated_tiles():
    tiles = read_map(shipped_bundle("cloudspire", "highlands.tmx"), "highlands.tmx").tiles
    wet = [
        t for t in tiles if "well" in t.properties or {"water", "well"} & {*t.properties.values()}
    ]

    assert len(wet) == 6
    assert all(len({frame.picture for frame in tile.frames}) == 4 for tile in wet)


def test_a_promotion_shows_the_other_side_before_it_is_taken():
    game = Game()
    hero = game.put("awsh", A, upgrades="A")
    driver = at_table(game.step("level_up", 0, hero, True))

    assert "Survival" in words_of(driver, "menu:promote")
    driver.click("menu:promote")

    assert driver.match.state.chips[hero].card.side == "promoted"


def test_escape_puts_down_the_unit_in_hand_and_leaves_the_stack_open():
    driver = stacking_table("battleborn", "dispatch")

    driver.click(unit_named(driver, "dispatch"))
    driver.key(pygame.K_ESCAPE)

    assert (driver.table.plan.held, driver.table.sheet) == (None, target_names.STACK)


def test_a_minion_put_down_below_another_joins_its_group():
    driver = stacking_table("battleborn", "dispatch")
    driver.frame()
    host = driver.stage.find(unit_named(driver, "battleborn")).rect

    driver.click(unit_named(driver, "dispatch"))
    driver.frame()
    driver.click_at((round(host.centerx), round(host.bottom + 60)))

    assert [len(group) for group in driver.table.plan.groups] == [2]


@pytest.mark.parametrize("faction", FACTIONS)
def test_the_fortress_sheet_shows_every_advancement_whole(faction, monkeypatch):
    driver, fit, whole = at_table(Game(faction, source=9).build()), typesetting.fit, set()

    def watched(text, *room):
        block = fit(text, *room)
        whole.update([] if block.cut else [text])
        return block

    monkeypatch.setattr(typesetting, "fit", watched)
    driver.click(target_names.fortress(0))
    driver.frame()

    own = [each for each in driver.table.content.advancements.values() if each.faction == faction]
    assert {each.power.text for each in own} <= whole


def test_a_locked_spire_names_the_advancement_that_unlocks_it():
    game = Game("heirs", source=9)
    assert "has Graduation" in words_of(at_table(game.build()), "construct:minaret")

    game.advance("graduation")
    assert "Locked" not in words_of(at_table(game.build()), "construct:minaret")


def test_a_spire_without_an_attack_upgrade_is_said_not_to_fire():
    driver = at_table(Game(source=9).build())

    assert "does not fire" in words_of(driver, "construct:drilling_outpost")


def test_a_minion_shows_its_road_to_the_mark():
    game = Game()
    game.put("battleborn", C), game.put("awsh", BEHIND)

    road = at_table(game.march()).table.road_at(target_names.of_hex(C))

    assert (road[0], len(road)) == (C, 4)
    assert road[-1] in (DOORSTEP, (5, -2))


def test_only_rivals_that_march_on_the_viewer_have_a_road_in_battle():
    game = Game(players=4, source=9)
    game.put("battleborn", game.state.board.around[game.state.board.gates[0]][0])

    roads = at_table(game.step("turn")).table.roads_to_me

    assert [road[0] for road in roads] == [game.state.board.gates[3]]


def test_the_close_up_goes_to_the_decision_and_back():
    game = Game()
    game.put("awsh", BEHIND), game.put("battleborn", C)
    driver = at_table(game.march())
    field, whole = driver.table.field, driver.table.field.scale

    driver.click(target_names.of_hex(BEHIND))
    driver.key(pygame.K_z)
    assert field.scale > 1.8 * whole
    assert field.foot(BEHIND)[0] == pytest.approx(driver.table.layout.board.centerx, abs=2)

    driver.key(pygame.K_z)
    assert field.scale == whole


def test_a_landmark_minion_says_what_revealing_it_or_not_leads_to():
    game = Game()
    game.put("awsh", A), game.hide("grail_vipers", WELL)
    driver = at_table(game.step("explore").play(("explore", WELL)))

    assert "for 1 relic, and to free its well" in help.advice(driver.table)
    assert "cannot be attacked" in words_of(driver, "button:pass")


def test_passing_up_a_free_level_is_questioned():
    game = Game()
    driver = at_table(game.step("level_up", 0, game.put("awsh", A), True))

    driver.click("button:pass")

    assert isinstance(driver.stage.top, Dialog)


def test_the_ways_to_one_hex_say_where_they_push_a_hero():
    game = Game()
    minion, _ = game.put("battleborn", (-2, 0)), game.put("awsh", BEHIND)

    driver = at_table(game.walk(minion).play("hex -1 1"))

    labels = [driver.table.label(name) for name in driver.table.choices("menu:")]
    assert labels == ["1. Push Awsh north-west", "2. Push nobody"]


@pytest.mark.parametrize(
    ("upgrades", "attack", "label", "said"),
    [("AF", 1, "0", "a hit of 2"), ("AF", 2, "\u22121", "1 upgrade"), ("AR", 3, "\u22121", "1 up")],
)
def test_the_number_over_a_spire_is_the_upgrades_that_it_loses(upgrades, attack, label, said):
    game = Game()
    game.hero(A, 0, 3, attack), game.put("dispatch_platform", WELL, seat=1, upgrades=upgrades)
    driver = at_table(game.step("attack"))

    driver.click(target_names.of_hex(A))

    assert highlights.blow_label(*driver.table.attacks()[target_names.of_hex(WELL)]) == label
    assert said in words_of(driver, target_names.of_hex(WELL))


@pytest.mark.parametrize(("health", "wins"), [(2, True), (3, False)])
def test_the_blow_that_wins_says_so(health, wins):
    game = Game()
    game.hero(DOORSTEP, 0, 3, 2), game.set(1, health=health)
    driver = at_table(game.step("attack"))

    driver.click(target_names.of_hex(DOORSTEP))

    assert ("wins the game" in words_of(driver, target_names.of_hex(game[1].hex))) == wins


def test_pass_stays_in_its_place_when_back_can_be_pressed():
    game = Game()
    game.put("awsh", A)
    driver = at_table(game.march())
    place = driver.stage.find("button:pass").rect.center

    driver.click(target_names.of_hex(A))
    driver.frame()

    assert driver.table.can_step_back()
    assert driver.stage.find("button:stay").rect.center == place


def test_a_tip_explains_a_promotion_and_the_talents_on_a_die():
    content = Game().state.content

    def notes(power):
        return [line.text for line in tips.glossary(content, power.instructions)]

    assert notes(content.advancements["sparring_ring"].power) == [
        "Promoted, it has 3 health, 2 attack and 3 move."
    ]
    assert "Slowed: Its move is at most 1." in notes(content.talents["unruly"])


def test_tab_in_a_rivals_sheet_does_not_begin_at_pass():
    driver = at_table(Game(source=10).build())
    driver.click("seat:1")

    driver.key(pygame.K_TAB)

    assert driver.stage.pointed_at().name == "go:0"


def test_every_row_of_the_final_count_has_a_tip():
    game = Game(players=4, teams=True)
    game.advance("drilling_refinements")
    driver = at_table(game.build())
    game.set(0, health=0)

    notes = [driver.table.score_note(row.id) for row in game.state.score_sheet()]

    assert len(notes) == 4
    assert all(notes)


def test_a_riding_elfinkaze_is_flown_by_its_picture_and_shows_its_blast_first():
    game = Game("heirs", "brawnen")
    game.ride(game.put("regal_lookout", WELL))
    foe = game.put("aegis", (3, -2), 1)
    driver = at_table(game.march())

    assert sum(each.name == "launch:basic:0:0" for each in driver.stage.canvas.targets) == 2
    driver.click("launch:basic:0:0")
    assert "deals 2 to Aegis" in words_of(driver, target_names.of_hex(C))
    driver.click(target_names.of_hex(C))
    driver.play(settle(driver).legal_moves()[0])

    assert (settle(driver).chips[foe].health, driver.faults) == (1, set())
