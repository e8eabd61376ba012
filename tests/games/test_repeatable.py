"""A seed gives one game, whatever the Python and the C library under it."""

import ast
import builtins
import math
import sys
from pathlib import Path

import pytest

import game as package
from game.bots import make_bot
from game.bots.odds import win_chances
from game.engine import arithmetic
from game.games import new_game
from tests.support.games import cases, samples, seat_counts

ROOT = Path(package.__file__).parent
DECIDING = (
    "engine/*.py",
    "bots/*.py",
    "bots/learned/*.py",
    "games/*/rules/*.py",
    "games/*/bot/*.py",
)
EXACT = {"ceil", "comb", "floor", "fsum", "inf", "isfinite", "isqrt", "prod", "sqrt"}


def fewest_and_most_seats(game):
    return [seat_counts(game)[0], seat_counts(game)[-1]]


@pytest.mark.parametrize(("game", "players", "options"), cases(fewest_and_most_seats))
def test_no_bot_or_rule_adds_floats_with_sum(game, players, options, monkeypatch):
    plain_sum, places = sum, set()

    def watched_sum(items, start=0):
        total = plain_sum(items, start)
        if isinstance(total, float):
            caller = sys._getframe(1)
            places.add(f"{caller.f_code.co_filename}:{caller.f_lineno}")
        return total

    monkeypatch.setattr(builtins, "sum", watched_sum)
    states = samples(game, players, options, seed=1, count=8)
    for state in states:
        state.view(state.to_act())
        make_bot("easy").choose(state)
        make_bot("normal").choose(state)
    make_bot("hard").choose(new_game(game, players, 1, **options))
    win_chances(states[-1], 0)

    assert {place for place in places if place.startswith(str(ROOT))} == set(), "use math.fsum"


def leans_on_the_c_library(node):
    match node:
        case ast.BinOp(left=ast.Constant(value=int()), op=ast.Pow()):
            return False
        case ast.BinOp(op=ast.Pow()) | ast.AugAssign(op=ast.Pow()) | ast.Name(id="pow"):
            return True
        case ast.Attribute(value=ast.Name(id="math")):
            return node.attr not in EXACT
        case ast.ImportFrom(module="math"):
            return any(alias.name not in EXACT for alias in node.names)
        case ast.ImportFrom(module="random"):
            return True
        case ast.Import():
            return any(alias.name == "random" for alias in node.names)
    return False


def test_no_bot_or_rule_leans_on_the_c_librarys_last_bit_or_on_random():
    files = [path for pattern in DECIDING for path in ROOT.glob(pattern)]
    places = [
        f"{path}:{node.lineno}"
        for path in files
        if path != Path(arithmetic.__file__)
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if leans_on_the_c_library(node)
    ]

    assert len(files) > 100
    assert places == [], "use game.engine.arithmetic, or Chance"


def test_a_c_library_that_is_a_bit_off_gives_the_same_powers(monkeypatch):
    pairs = [(n / 7, exponent) for n in range(1, 200) for exponent in (0.6, 0.8, 2, -1.5)]
    true_pow, uncached = math.pow, arithmetic.power.__wrapped__
    ours = [uncached(*pair) for pair in pairs]
    monkeypatch.setattr(math, "pow", lambda x, y: math.nextafter(true_pow(x, y), math.inf))

    assert [uncached(*pair) for pair in pairs] == ours
    assert ours == pytest.approx([x**y for x, y in pairs], rel=1e-9)


@pytest.mark.parametrize("name", ["exp", "erfc", "tanh"])
def test_the_other_functions_keep_32_bits_of_the_true_value(name):
    for x in (n / 7 for n in range(-40, 40)):
        value = getattr(arithmetic, name)(x)

        assert (math.frexp(value)[0] * 2**32).is_integer()
        assert value == pytest.approx(getattr(math, name)(x), rel=1e-9)
