import pytest

from game.bots import make_bot
from game.bots.arena import Series, Standings, play_series
from game.bots.best_plans import advise
from game.engine.moves import Move
from game.games import find_spec
from game.games.edge.options import LOCATIONS
from game.games.edge.rules import events
from game.games.edge.rules.scoring import final_goodwill
from tests.games.edge.staging import GREEN, RED, SPEC, Game
from tests.support.games import samples
from tools.bench.edge_balance import Survey

thinkers = pytest.mark.parametrize("level", ["normal", "hard"])


def finish_turn(game, level):
    bot, turn = make_bot(level, 1), game.state.turn
    while game.state.turn == turn:
        game.state.apply(bot.choose(game.state), game.events)
    return game


def with_rival(game):
    game.hand(seat=RED)
    return game


@pytest.mark.parametrize("seed", range(8))
def test_easy_gathers_no_strength_without_a_hunt(seed):
    game = with_rival(Game())
    game.hand(), game.hand()
    state = game.act().state

    assert Move("use", (game.green.hand[0], "top")) in state.legal_moves()
    assert make_bot("easy", seed).choose(state).kind != "use"


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_crafts_its_own_card_and_not_a_rivals(level):
    game = with_rival(Game())
    game.hand(owner=RED)
    own = game.hand(owner=GREEN)

    finish_turn(game.act(sleeved=False), level)

    assert [sleeve.card for sleeve in game.seen(events.Sleeved)] == [own]


@thinkers
def test_a_bot_mans_the_walls_when_a_tray_is_nearly_full_and_aimed_at_it(level):
    game = with_rival(Game())
    game.state.round = 8
    game.hand(owner=GREEN)
    game.green.coins = 0
    game.tower(0, "citywatch_bottom")
    game.post("citywatch", 2)
    game.tray(0, green=5)
    game.cubes(game.red.ready, black=7)

    finish_turn(game.act(sleeved=False), level)

    assert {"citywatch", "watchtower"} & {move.location for move in game.seen(events.AgentsMoved)}
    assert game.green.defense == 0


@thinkers
def test_a_bot_blocks_with_no_more_than_it_needs(level):
    game = with_rival(Game()).idle()
    game.tower(0, "citywatch_middle")
    game.post("watchtower", 3)
    game.green.pool, game.green.untrained = 4, 3
    game.tray(0, green=6)

    finish_turn(game.act(), level)

    assert (game.green.reputation, game.agents("watchtower")) == (1, 1)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_gathers_its_strength_and_hunts(level):
    game = with_rival(Game()).idle().idle()
    game.post("war_council", 2)
    game.post("deephollow", 2)
    game.tower(1, "war_council_bottom")

    finish_turn(game.act(), level)

    assert sum(defeat.strength for defeat in game.seen(events.Defeated)) >= 2


def test_a_bot_pays_no_fee_for_strength_that_it_cannot_spend():
    game = with_rival(Game())
    game.hand(owner=RED)

    assert not finish_turn(game.act(), "normal").seen(events.FeePaid)


@thinkers
def test_a_bot_sleeves_the_contact_that_completes_a_hunt(level):
    game = with_rival(Game())
    game.state.round = 8
    game.hand(owner=GREEN)
    game.post("war_council", 1)
    game.post("deephollow", 3)
    game.green.pool, game.green.untrained = 1, 5
    game.tower(1, "war_council_bottom")

    finish_turn(game.act(sleeved=False), level)

    assert sum(defeat.strength for defeat in game.seen(events.Defeated)) >= 6


def test_a_bot_pays_for_no_more_strength_than_the_tower_can_take():
    game = with_rival(Game()).idle()
    game.post("war_council", 2)
    game.post("deephollow", 2)
    game.state.round = 8
    forge = game.hand("forge_middle")
    for tray in range(3):
        game.tower(tray)
    game.act().play("ability", "war_council").play("ability", "deephollow").play("amount", 2)
    for card in game.green.hand:
        game.use(card, "top")

    game.use(forge)

    assert make_bot("normal").choose(game.state) == Move("option", (0,))


def test_a_plan_is_explained_before_the_next_cubes_fall():
    game = with_rival(Game()).idle()
    game.hand("forge_middle", owner=GREEN)
    game.cubes(game.red.ready, black=7)

    advice = advise(game.act().state)[0]

    assert advice.moves[0].kind == "use"
    assert dict(zip(SPEC.tactics.reasons, advice.own, strict=True))["defense_points"] == feature(
        game.state, "defense_points"
    )


def feature(state, name):
    return SPEC.tactics.features(state, GREEN)[list(SPEC.tactics.reasons).index(name)]


def test_the_banked_lead_is_that_of_the_score_sheet_before_its_bonuses():
    for state in samples("edge", 2, {"locations": "walls"}, 1, 12):
        rows = [row for row in state.score_sheet() if not row.id.startswith(("most_", "highest_"))]
        late = final_goodwill(state, GREEN) - final_goodwill(state, RED)
        lead = sum(row.points[GREEN] - row.points[RED] for row in rows) - late / 4

        assert SPEC.tactics.banked(state, GREEN) == lead


def win_rate(levels, games, **options):
    series = Series(find_spec, "edge", levels, games, seed=5000, options=options)
    return Standings(len(levels), list(play_series(series))).wins[0] / games


@pytest.mark.soak
def test_normal_beats_random():
    assert win_rate(("normal", "random"), 20) >= 0.95


@pytest.mark.soak
def test_normal_beats_easy():
    """Equal bots would win so many once in a thousand tries."""
    assert win_rate(("normal", "easy"), 30, locations="random") >= 0.8


@pytest.fixture(scope="module")
def survey():
    return Survey(60)


def places(locations, *shunned):
    mark = pytest.mark.xfail(strict=True, reason="the network has not learnt what it is for")
    return [pytest.param(each, marks=[mark] * (each in shunned)) for each in locations]


TIMES = {each.id: each.when for each in SPEC.prepare(2, {}).content.locations.values()}
IN_PLAY = [each for each in LOCATIONS if TIMES[each] not in ("none", "end")]


@pytest.mark.soak
def test_bots_use_every_contact_and_no_location_brings_most_of_the_points(survey):
    for location in LOCATIONS:
        assert survey.contacts[location], location
        assert survey.share(location) <= 0.4, location


@pytest.mark.soak
@pytest.mark.parametrize("location", places(LOCATIONS, "courier", "inn"))
def test_every_location_brings_some_winner_points(survey, location):
    assert survey.share(location) > 0


@pytest.mark.soak
@pytest.mark.parametrize("location", places(IN_PLAY, "millhollow", "observatory"))
def test_bots_use_every_ability_that_runs_in_play(survey, location):
    assert survey.abilities[location]
