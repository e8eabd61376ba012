"""The table's own behaviour: drags, previews, refusals, warnings and ready-made answers."""

from dataclasses import replace

import pygame
import pytest

from game.engine.moves import Move
from game.games.settlers.table.art import faces, pictures
from game.match.match import Match
from game.match.seats import make_seats
from game.ui.dialog import Dialog
from game.ui.table.layout import TOP_BAR
from game.ui.table.routes import BACK
from tests.games.settlers.profile import crowded_positions
from tests.games.settlers.staging import Table
from tests.support.crowds import rest_on, seat_at
from tests.support.driver import STILL, Driver
from tests.support.learner import Learner
from tests.support.matches import played
from tests.support.shown import Watch

MOVING = replace(STILL, speed="normal", reduced_motion=False)


def seated(game, **looks):
    levels = [None, *["random"] * (game.state.players - 1)]
    return Driver.showing(Match(game.state, make_seats(levels, 0), 1), **looks)


def spot(game, card):
    return f"location:{game.location(card).number}"


def said(driver, name):
    driver.frame()
    tip = driver.stage.find(name).tip()
    return " ".join(getattr(line, "text", line) for line in tip.lines)


def settle(driver):
    for _ in range(5):
        if driver.match.state.to_act() == 0:
            driver.session.update(0.1)


@pytest.mark.parametrize(
    ("end", "move"),
    [
        ("zone:build", "build farm"),
        ("stores:0", "build farm"),
        ("deals:0", "deal farm"),
    ],
)
def test_a_card_is_dragged_to_its_use(end, move):
    driver = seated(Table("JAP ROM").give(goods="1wood+1food+1raze", hand="farm"))

    driver.drag("card:farm", end)

    assert driver.match.moves == [move]
    assert not driver.faults


@pytest.mark.parametrize("kind", ["deal", "raze_card"])
def test_a_card_dragged_to_where_deal_or_raze_would_open_is_built(kind):
    driver = seated(Table("JAP ROM").give(goods="1wood+1food+1raze", hand="farm"))
    driver.click("card:farm")
    driver.frame()
    canvas = driver.stage.canvas
    end = canvas.pixels(driver.stage.find(f"zone:{kind}").rect).center
    start = canvas.pixels(driver.stage.find("card:farm").rect).center
    driver.click(BACK)
    driver.frame()

    driver.post(pygame.MOUSEMOTION, pos=start)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
    for point in ((start[0], start[1] - 40), end):
        driver.post(pygame.MOUSEMOTION, pos=point, rel=(0, -40), buttons=(1, 0, 0))
        driver.frame()
    driver.post(pygame.MOUSEBUTTONUP, pos=end, button=1)

    assert driver.match.moves == ["build farm"]
    assert not driver.faults


def test_fifteen_cards_show_their_names_and_whether_they_can_be_built():
    game = crowded_positions()[0]
    driver = Driver.showing(Match(game, make_seats([None, *["random"] * 3], 0), 1))

    driver.frame()

    words = [text.text for text in driver.stage.canvas.audit.texts]
    assert all(card.name in words for card in game.empires[0].hand)
    assert words.count("Can build") == 15
    assert not driver.faults and not driver.obscured


def test_a_roomy_window_names_the_rivals_locations():
    game = Table().give(1, built="mill armorer raid")
    for size, named in (((1280, 720), False), ((1920, 1080), True)):
        driver = Driver(size)
        seat_at(driver, game.state)

        assert ("Armorer" in [text.text for text in driver.stage.canvas.audit.texts]) == named


def test_late_empires_are_legible_in_a_vast_window():
    driver = Driver((3840, 2160))

    seat_at(driver, crowded_positions()[1])

    assert not driver.faults and not driver.obscured


def test_a_cards_price_is_previewed_clear_of_the_goods():
    driver = seated(Table().give(goods="1wood+1stone", hand="quarry"))
    driver.frame()

    rest_on(driver, driver.stage.find("card:quarry"))
    driver.stage.update(1)
    driver.frame()

    preview, place = driver.table.previewed
    assert preview.lines[0].text == "You pay 1 wood and 1 stone."
    assert not place.colliderect(driver.stage.canvas.places["shelf"])


def test_the_faction_deck_is_listed_by_name_and_opens():
    game = Table()
    game.state.empires[0].deck[:] = [game.take(c) for c in ("legion", "builder", "legion", "spies")]
    driver = seated(game)

    assert "Production: 3 Builder, Legion ×2 Action: 1 Spies" in said(driver, "deck:faction")
    driver.click("pile:unseen")
    driver.frame()
    shown = [each.name for each in driver.stage.canvas.targets if each.name.startswith("shown:")]
    assert shown == ["shown:builder", "shown:legion", "shown:spies"]


def test_gold_or_vp_is_answered_for_good():
    game = Table("ROM").give(goods="2stone", hand="roman_bank builder", foundations=2)
    driver = seated(game.give(built="administration").play("build builder", "pick_foundation"))

    driver.click("always")
    driver.click("choice:option 1")
    settle(driver)
    driver.drag("card:roman_bank", "foundations:0")
    settle(driver)

    assert driver.match.moves.count("option 1") == 2
    assert driver.match.state.empires[0].goods["vp"] == 2
    assert not driver.faults


@pytest.mark.parametrize(("number", "paid"), [(4, ["pay 1wood"]), (5, [])])
def test_a_resource_that_could_break_a_tie_is_not_spent_unasked(number, paid):
    driver = seated(Table(round=number).give(goods="1wood+1gold", hand="village"))

    driver.drag("card:village", "stores:0")
    settle(driver)

    assert driver.match.moves[:2] == ["build village", *paid]
    if not paid:
        assert driver.table.asked().moves["most"] == Move("pay", ("1gold",))


def test_a_card_dropped_on_the_foundations_is_built_on_one():
    game = Table().give(goods="1stone", hand="roman_bank", built="village", foundations=1)
    driver = seated(game)

    driver.drag("card:roman_bank", "foundations:0")
    settle(driver)

    assert driver.match.moves == ["build roman_bank", "pick_foundation"]


def test_cost_and_gain_are_shown_before_the_click():
    driver = seated(Table().give(goods="1wood+1gold", hand="quarry", built="supplier"))

    driver.click("card:quarry")

    assert "You pay 1 wood and 1 gold." in said(driver, "zone:build")
    assert "You gain 2 stone, 1 gold and 1 VP." in said(driver, "zone:build")
    assert driver.match.moves == []


def test_an_enemy_location_names_its_price_and_is_razed_only_after_a_second_click():
    game = Table().give(goods="3raze").give(1, built="armorer").mark("armorer", defender=1)
    driver = seated(game)

    assert "You pay 3 raze tokens." in said(driver, spot(game, "armorer"))
    driver.click(spot(game, "armorer"))
    assert driver.match.moves == []
    driver.click("menu:raze")
    assert driver.match.moves == ["raze_location armorer 1"]


@pytest.mark.parametrize(
    ("clicks", "rule"),
    [
        (["card:town"], "IS-18"),
        (["card:builder", "zone:build"], "IS-18"),
        (["location:1"], "IS-26"),
        (["location:2"], "IS-24"),
        (["exchange:wood"], "IS-28"),
        (["good:defence", "location:2"], "IS-2"),
    ],
)
def test_a_wrong_click_names_the_rule(clicks, rule):
    game = Table().give(goods="1food+1defence", hand="town builder", built="joiner")
    driver = seated(game.give(1, built="mill"))

    for name in clicks:
        driver.click(name)

    assert driver.table.refusal.rule == rule
    assert driver.match.moves == []


def test_passing_warns_only_of_goods_that_could_still_be_spent():
    driver = seated(Table().give(goods="2worker+1stone"))
    driver.click("button:pass")
    assert isinstance(driver.stage.top, Dialog)
    assert "spend 2 workers." in driver.stage.top.text
    assert driver.match.moves == []

    driver = seated(Table().give(goods="1worker+1stone"))
    driver.click("button:pass")
    assert driver.match.moves == ["pass"]


@pytest.mark.parametrize(
    ("faction", "built", "number", "paid"),
    [
        ("JAP", "", 1, []),
        ("ROM", "warehouses", 4, []),
        ("JAP", "", 5, ["pay 1wood+1food"]),
        ("BAR", "", 1, ["pay 1wood+1food"]),
    ],
)
def test_a_good_that_would_be_stored_is_not_spent_unasked_to_save_gold_that_would_be_lost(
    faction, built, number, paid
):
    game = Table(faction, round=number)
    driver = seated(game.give(goods="1wood+1food+1gold", hand="grain_field", built=built))

    driver.click("card:grain_field")
    driver.click("zone:build")
    settle(driver)

    assert driver.match.moves[:2] == ["build grain_field", *paid]


def test_the_cheapest_payment_is_made_unless_switched_off_and_can_be_undone():
    def build(*switches):
        driver = seated(Table("ROM").give(goods="1wood+1gold", hand="village"))
        for name in (*switches, "card:village", "zone:build"):
            driver.click(name)
        settle(driver)
        return driver

    assert build("switch:cheapest_payment").match.moves == ["build village"]
    driver = build()
    assert driver.match.moves == ["build village", "pay 1wood"]
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    settle(driver)
    driver.click("choice:pay 1gold")
    assert driver.match.moves == ["build village", "pay 1gold"]


@pytest.mark.parametrize(
    ("tokens", "quick", "waits"), [(2, False, True), (2, True, False), (1, False, False)]
)
def test_a_turn_waits_for_the_defence_token_only_if_a_rival_could_raze(tokens, quick, waits):
    driver = seated(Table().give(goods="1defence", built="mill").give(1, f"{tokens}raze"))
    if quick:
        driver.click("switch:quick_end_of_turn")

    driver.play(Move("build", ("ruins",)))
    settle(driver)

    assert driver.match.moves == ["build ruins", *["end_turn"] * (not waits)]


def test_the_draft_leaves_your_locations_in_reach_and_can_be_moved_off_the_horizon():
    game = Table().give(built="mill joiner").give(1, built="castle").all_pass()
    driver = seated(game.play("draft"))

    assert driver.match.state.phase == "lookout"
    for card in ("mill", "joiner"):
        driver.hover(spot(game, card))
    driver.click("move offer")
    driver.hover(spot(game, "castle"))
    assert not driver.faults


def test_a_rivals_deals_are_offered_once_for_each_good():
    game = Table("BAR ROM").give(goods="2worker", built="robbers")
    driver = seated(game.give(1, deals="builder stonecutter roman_bank").play("activate"))

    driver.frame()
    choices = [name for name in driver.table.selection.open if name.startswith("choice")]
    driver.click("choice:pick_deal 1 2 roman_bank")

    assert len(choices) == 2
    assert driver.match.moves == ["pick_deal 1 2 roman_bank"]


def test_a_card_that_cannot_be_built_says_why_and_points_to_the_workers():
    driver = seated(Table("BAR ROM").give(goods="2worker", hand="village"))

    assert "It costs 1 wood" in said(driver, "card:village")
    assert "Workers fetch resources" in said(driver, "card:village")


def test_the_next_production_is_previewed():
    driver = seated(Table().give(built="town", deals="roman_bank"))

    assert "4 workers" in said(driver, "income:0")
    assert "1 gold" in said(driver, "income:0")


def test_every_card_has_a_building_of_its_own_and_a_legible_face():
    driver = Driver()
    canvas, cards = driver.stage.canvas, Table().state.content.cards.values()
    cards = [card for card in cards if card.type]
    assert all(pictures.location(card).sheet.endswith(f"/{card.picture}") for card in cards)

    def small_sign(card):
        draw = faces.small_sign(card, False)
        return lambda canvas, rect: draw(canvas, faces.small_sign_place(canvas, card, rect))

    for width, draw in (
        (108, faces.card_face),
        (faces.NARROWEST, faces.card_face),
        (94, faces.slip),
        (72, small_sign),
        (100, faces.tile),
        (64, faces.tile),
    ):
        for card in cards:
            with canvas.frame():
                draw(card)(canvas, pygame.FRect(20, 20, width, faces.CARD_SIZE[1]))
            assert not canvas.audit.faults
            assert not canvas.audit.obscured, card


def test_an_empire_of_25_locations_keeps_every_name_on_screen():
    built = (
        "farm rice_fields geisha_house daimyos_castle buddhas_temple gate shrine sake_brewery "
        "casino stalls negotiator ninjas dojo quarry armorer town supplier canteen mill "
        "brewer joiner mason sawmill tavern castle"
    )
    game = Table("JAP ROM EGY BAR").give(goods="5worker", built=built)
    driver = seated(game)

    driver.frame()

    words = " ".join(text.text for text in driver.stage.canvas.audit.texts)
    assert all(each.card.name in words for each in game.state.empires[0].locations)
    assert not driver.faults


@pytest.mark.parametrize(
    ("factions", "built"),
    [
        ("ROM JAP BAR", "engineers spies porters imperial_messenger hanseatic_league tavern"),
        ("BAR JAP ROM", "saboteurs dark_chapel pack rabble mission robbers barter"),
        ("EGY JAP ROM", "desert chariot_builder scorpion_breeder temple_of_ra sanctuary"),
        ("JAP EGY ROM", "gate shrine negotiator trade_route ninjas settlers"),
    ],
)
def test_each_aimed_effect_is_clicked_through_and_animated(factions, built):
    own_cards = {"ROM": "builder", "BAR": "raid", "EGY": "pyramid", "JAP": "farm"}
    own, rival, third = (own_cards[faction] for faction in factions.split())
    moved = set()
    for card in built.split():
        game = Table(factions)
        goods = "3wood+3stone+3food+2gold+3worker+3raze"
        game.give(0, goods, f"town {own}", f"{card} village quarry", own)
        game.give(1, "1wood+1food", built=f"joiner mill {rival}", deals=rival)
        game.give(2, "1stone", built="castle", deals=third)
        driver = seated(game, settings=MOVING, audited=False)
        move = next(m for m in game.state.legal_moves() if m.args[:1] == (card,))
        while True:
            watch = Watch(driver.table)
            driver.play(move)
            while driver.table.animating:
                driver.table.update(0.45)
                driver.stage.draw()
            state = driver.match.state
            moved |= watch.moved()
            if state.to_act() != 0 or state.stack[-1].kind in ("opening", "closing"):
                break
            driver.stage.configure(replace(driver.stage.settings, cheapest_payment=False))
            move = state.legal_moves()[-1]

    assert "figures.?.worker" in moved


def tip_hides(driver, hovered, hidden):
    driver.frame()
    beside = driver.stage.find(hovered).tip().beside
    return beside is None or not beside.contains(driver.stage.find(hidden).rect)


def test_a_tip_keeps_clear_of_the_uses_of_a_card_and_of_the_other_choices():
    game = Table().give(goods="1stone", hand="roman_bank", built="administration", foundations=1)
    driver = seated(game)

    driver.click("card:roman_bank")
    assert not tip_hides(driver, "card:roman_bank", "zone:build")
    driver.click("foundations:0")
    settle(driver)

    assert not tip_hides(driver, "choice:option 0", "choice:option 1")
    assert driver.table.instruction() == "Choose what Administration does for you."


def test_back_never_takes_the_place_of_pass():
    driver = seated(Table())
    driver.frame()
    place = driver.stage.find("button:pass").rect

    driver.click("card:ruins")
    driver.frame()

    assert not driver.stage.find(BACK).rect.colliderect(place)


def test_a_location_says_its_colour_and_whether_it_is_safe_from_razing():
    game = Table().give(1, built="stone_pit quarry")
    driver = seated(game)

    assert "Faction Location, worth 2 VP.\nColour: black." in said(driver, spot(game, "stone_pit"))
    assert "cannot be razed" in said(driver, spot(game, "stone_pit"))
    assert "cannot be razed" not in said(driver, spot(game, "quarry"))


def test_the_log_tells_a_bonus_from_production_and_names_an_exchange():
    game = Table().give(goods="1wood+1stone", hand="quarry").give(1, goods="2worker")

    game.play("build quarry").turn(1).play("exchange wood")

    lines = {event.describe(game.state.content) for event in game.events}
    assert lines >= {
        "<seat 0> gained 1 stone from Quarry.",
        "<seat 0> gained 1 stone as the bonus of Quarry.",
        "<seat 1> gained 1 wood in exchange.",
    }


def test_the_final_count_says_where_the_points_of_the_track_came_from():
    game = Table("ROM").give(goods="1food+1raze", hand="joiner", built="brewer")
    match = Match(game.state, make_seats([None], 0), 1)
    for text in ("activate brewer 1", "raze_card joiner"):
        if Move("end_turn") in match.state.legal_moves():
            match.play_named("end_turn")
        match.play_named(text)

    note = Driver.showing(match).table.score_note(match.state.score_sheet()[0].id)

    assert note == "The victory point track.\nYou: 1 from Brewer and 1 from razing."


def test_the_wheel_opens_the_whole_log_and_a_click_on_its_bar_turns_a_page():
    driver = Driver.showing(played("settlers", 36, (None, "random")))
    driver.hover("log:lines")

    driver.post(pygame.MOUSEWHEEL, y=1)
    driver.frame()
    end = driver.table.log_panel.scroller.offset
    driver.click("log:above")

    assert driver.table.log_panel.drawer_open
    assert driver.table.log_panel.scroller.offset < end - 400


def test_the_arrow_to_a_card_of_the_draft_leaves_the_banner_readable():
    learner = Learner.starting("settlers")

    learner.follow_to(2)

    assert learner.coach.pointed.startswith("offer:")
    assert learner.coach.arrow.top >= TOP_BAR
