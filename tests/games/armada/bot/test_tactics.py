import pytest

from game.bots import make_bot
from game.bots.arena import Series, Standings, play_series
from game.games import find_spec, new_game
from tests.games.armada.staging import Game

#: Mean totals of people's base games, by seat count.
HUMAN_MEANS = {3: 53.8, 4: 52.6, 5: 52.6, 6: 52.6, 7: 51.8}


def turn_of(game, level="normal"):
    """The acting seat's card and action."""
    bot, moves = make_bot(level, 1), []
    for _ in range(2):
        moves.append(str(bot.choose(game.state)))
        game.play(moves[-1])
    return moves


def last_turn(players=3, **options):
    return Game(players, age=3, last_turn=True, **options)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_completes_a_science_set_rather_than_take_five_points(level):
    game = last_turn(armada=False).give(0, "dispensary", "workshop", "school", "statue", "library")
    game.give(0, "laboratory").deal(0, "gardens", "lodge")

    assert turn_of(game, level) == ["pick lodge", "build stay 0 0 0 0"]


@pytest.mark.parametrize(("rivals", "card"), [(2, "fortifications"), (9, "gardens")])
def test_a_bot_takes_shields_only_where_they_turn_a_conflict(rivals, card):
    game = last_turn(armada=False).give(0, "walls", "statue").arm(shields=[0, rivals, rivals])

    assert turn_of(game.deal(0, "gardens", "fortifications"))[0] == f"pick {card}"


def test_a_bot_takes_a_resource_early_and_a_free_ship_move():
    early = Game(armada=False).deal(0, "altar", "timber_yard", "theater")
    assert turn_of(early)[0] == "pick timber_yard"
    later = Game(age=2).give(0, makes="CSSS").deal(0, "aqueduct")
    assert turn_of(later) == ["pick aqueduct", "build blue 0 0 0 0"]


def test_a_bot_buries_the_card_that_the_next_seat_needs():
    game = Game(age=3, armada=False).give(0, makes="SSWWW", stages=1, coins=0)
    game.give(1, "dispensary", "apothecary", "workshop", "laboratory", "school", "library")
    game.deal(0, "academy", "senate", "pantheon", "arena", "haven", "gardens", "arsenal")
    game.give(0, "senate")

    assert turn_of(game) == ["pick academy", "stage 2 stay 0 0 0 0"]


def test_a_bot_in_a_team_buys_from_its_partner():
    game = Game(4, age=2, teams=True, armada=False).give(1, makes="S").give(3, makes="S")
    game.give(0, makes="SS", coins=8).deal(0, "aqueduct").play("pick aqueduct")

    assert str(make_bot("normal").choose(game.state)) == "build stay 2 0 0 0"


@pytest.mark.parametrize(("strength", "choice"), [(0, "sit_out"), (9, "fight")])
def test_a_bot_sits_out_only_a_naval_conflict_that_it_would_lose(strength, choice):
    game = last_turn().give(0, "forgotten_harbor").arm(naval=[strength, 2, 3]).turn()

    assert str(make_bot("normal").choose(game.state)) == choice


def test_an_edited_card_is_judged_by_its_new_effect():
    def first_pick(effect):
        spec = find_spec("armada")
        sources = dict(spec.prepare(3, {}).sources)
        row = next(line for line in sources["cards.csv"].splitlines() if line.startswith("altar,"))
        sources["cards.csv"] = sources["cards.csv"].replace(row, row.replace("vp(2)", effect))
        state = spec.start(spec.prepare(3, {}, sources), 0)
        hand = ("altar", "timber_yard", "theater", "loom_1")
        state.hands[0] = tuple(state.content.cards[card] for card in hand)
        state.list_moves()
        return str(make_bot("normal").choose(state))

    assert first_pick("vp(1)") != "pick altar"
    assert first_pick("vp(12)") == "pick altar"


@pytest.mark.parametrize(
    ("style", "colour"),
    [("scholar", "green"), ("warlord", "red"), ("architect", "blue"), ("merchant", "yellow")],
)
def test_a_style_builds_more_of_its_colour(style, colour):
    def built(style):
        cards = 0
        for seed in range(4):
            state = new_game("armada", 3, seed)
            bots = [make_bot("normal", seed, each) for each in (style, "", "")]
            while (seat := state.to_act()) is not None:
                state.apply(bots[seat].choose(state))
            cards += sum(card.colour == colour for card in state.cities[0].cards)
        return cards

    assert built(style) >= built("") + 3


def self_play(players, seed, **options):
    state, bot = new_game("armada", players, seed, **options), make_bot("normal", seed)
    while state.to_act() is not None:
        state.apply(bot.choose(state))
    return state


def test_normal_bots_build_wonders_sail_and_seldom_sell():
    state = self_play(3, seed=1)

    assert min(state.scores()) > 45
    assert all(city.stages and sum(city.ships) >= 8 for city in state.cities)
    assert sum(play.fate == "sold" for play in state.plays) <= 6


def wins(levels, games):
    outcomes = list(play_series(Series(find_spec, "armada", levels, games)))
    return Standings(len(levels), outcomes).wins[0]


@pytest.mark.soak
def test_normal_beats_two_random_bots():
    assert wins(("normal", "random", "random"), 100) >= 95


@pytest.mark.soak
def test_normal_beats_two_easy_bots():
    assert wins(("normal", "easy", "easy"), 60) >= 36


@pytest.mark.soak
@pytest.mark.parametrize("players", HUMAN_MEANS)
def test_normal_bots_score_within_a_tenth_of_people_in_the_base_game(players):
    """With -s, this prints the bots' rows of the table in docs/figures.md."""
    games = [self_play(players, seed, armada=False) for seed in range(40)]

    def mean(figure):
        return sum(map(figure, games)) / len(games) / players

    total = mean(lambda state: sum(state.scores()))
    winner = mean(lambda state: max(state.scores())) * players
    rows = [mean(lambda state, n=n: sum(state.score_sheet()[n].points)) for n in range(7)]
    print(f"\n| {players} | bots |", *(f"{each:.1f} |" for each in (total, winner, *rows)))
    assert total == pytest.approx(HUMAN_MEANS[players], rel=0.1)
