from game.engine.moves import Move
from game.games.edge.table.scene import END_TURN
from game.ui.dialog import Dialog
from tests.support.driver import Driver


def at_step(kind):
    driver = Driver.at_table("edge", [None, "random"], seed=2)
    while driver.wait_for_turn() and driver.table.step_kind != kind:
        driver.play(driver.match.state.legal_moves()[0])
    return driver


def texts(driver):
    return " ".join(text.text for text in driver.stage.canvas.audit.texts)


def test_clicking_the_card_that_you_want_drops_influence_on_those_skipped():
    driver = at_step("draft")
    before = driver.table.view["seats"][0]["influence"]

    driver.hover("space:3")
    assert "Skip 2 cards for 2 Influence" in texts(driver)
    driver.click("space:3")

    assert driver.match.moves[-1] == "take 3"
    assert driver.table.view["seats"][0]["influence"] == before - 2


def test_an_advancement_dragged_onto_a_card_is_previewed_and_then_sleeved():
    driver = at_step("action")
    route = next(r for r in driver.table.selection.offers if r[0].startswith("advancement:"))
    advancement, card = route[0].partition(":")[2], int(route[1].partition(":")[2])
    driver.click(route[0])
    driver.hover(route[1])
    assert "After sleeving" in texts(driver)

    driver.drag(*route)
    driver.wait_for_turn()

    assert advancement in driver.table.view["cards"][card]["slots"]


def test_ending_the_turn_is_refused_before_the_sleeve_and_questioned_with_effects_unused():
    driver = at_step("action")
    driver.click(END_TURN)
    assert driver.table.refusal.rule == "ED-30"
    driver.play(Move("sleeve", ("watchtower_middle",)))
    driver.wait_for_turn()
    played = len(driver.match.moves)

    driver.click(END_TURN)

    assert isinstance(driver.stage.top, Dialog)
    assert "Tower Lookout" in driver.stage.top.text
    driver.click("cancel")
    assert len(driver.match.moves) == played
