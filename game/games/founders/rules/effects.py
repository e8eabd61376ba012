"""The words of the cards' effects."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias

from game.engine.effects import Ability, Frame, Instruction, Vocabulary, amount
from game.engine.events import Events
from game.engine.wording import count_of
from game.games.founders.rules import advisers, cards, city, construct, trade, upgrade
from game.games.founders.rules.components import Content
from game.games.founders.rules.events import amount_of
from game.games.founders.rules.position import RUNNER, Position
from game.games.founders.rules.purse import collect_income, gain

WORDS: Vocabulary[Position] = Vocabulary()
MOST_REPEATS = 9
_Test: TypeAlias = Callable[[Position, Frame, Instruction], bool]


def can_use(state: Position, seat: int, ability: str) -> bool:
    """FG-18, FG-31: whether some option of the effect can be carried out."""
    for possible, frame, first in _openings(state.content, ability, seat):
        if possible is None or possible(state, frame, first):
            return True
    return False


@lru_cache(maxsize=1024)
def _openings(
    content: Content, ability: str, seat: int
) -> list[tuple[_Test | None, Frame, Instruction]]:
    """Each option's first instruction, with the test that it must pass, if any."""
    return [
        (None if first.optional else first.word.possible, _frame(ability, option, seat), first)
        for option, (first, *_) in enumerate(content.abilities[ability].options)
    ]


def use(state: Position, seat: int, ability: Ability, events: Events) -> None:
    """Starts an effect that `can_use` allows, without asking the same again."""
    if len(ability.options) == 1:
        RUNNER.start_option(state, _frame(ability.id, 0, seat), events)
    else:
        RUNNER.start(state, ability.id, seat)


@lru_cache(maxsize=1024)
def _frame(ability: str, option: int, seat: int) -> Frame:
    return Frame(ability, option, 0, seat, ())


def _count(text: str) -> int:
    if not 1 <= amount(text) <= MOST_REPEATS:
        raise ValueError(f"{text!r} is not a whole number from 1 to {MOST_REPEATS}")
    return int(text)


def _off(discount: int) -> str:
    return f" for {count_of(discount, 'coin')} less" if discount else ""


def _gain_word(what: str, icon: str) -> None:
    @WORDS.word(what, amount, text=lambda n: f"gain {amount_of(n, what)}", icon=icon)
    def action(state: Position, frame: Frame, said: Instruction, events: Events) -> None:
        gain(state, frame.seat, what, said.args[0], events)


def _trade_word(name: str, mode: str, text: str, icon: str) -> None:
    def possible(state: Position, frame: Frame, said: Instruction) -> bool:
        return trade.can_trade(state, frame.seat, mode, said.args[0])

    @WORDS.word(name, amount, text=lambda n: text + _off(n), icon=icon, possible=possible)
    def action(state: Position, frame: Frame, said: Instruction, events: Events) -> None:
        state.push("trade", frame.seat, mode, said.args[0], said.optional)


def _upgrade_word(name: str, with_road: bool) -> None:
    def possible(state: Position, frame: Frame, said: Instruction) -> bool:
        return upgrade.can_upgrade(state, frame.seat, said.args[0], with_road)

    def text(discount: int) -> str:
        road = ", with a road before or after" if with_road else ""
        return f"build an advanced tile{_off(discount)}{road}"

    @WORDS.word(name, amount, text=text, icon=name, possible=possible)
    def action(state: Position, frame: Frame, said: Instruction, events: Events) -> None:
        state.push("upgrade", frame.seat, said.args[0], with_road, said.optional)


_gain_word("coins", "coin")
_gain_word("fleeting", "fleeting")
_gain_word("lasting", "lasting")
_gain_word("points", "point")
_trade_word("trade", "any", "import a stall or buy access", "trade")
_trade_word(
    "trade_edge", "edge", "import a stall of yours or buy access, on red or white land", "trade"
)
_trade_word("import", "import", "import a stall of yours", "stall")
_trade_word("access", "access", "buy access to a tile", "access")
_upgrade_word("upgrade", with_road=False)
_upgrade_word("upgrade_road", with_road=True)


@WORDS.word(
    "income",
    _count,
    text=lambda n: "collect income" + (f" {n} times" if n > 1 else ""),
    icon="income",
)
def _income(state: Position, frame: Frame, said: Instruction, events: Events) -> None:
    for _ in range(said.args[0]):
        collect_income(state, frame.seat, events)


def _may_lay_none(state: Position, frame: Frame, said: Instruction) -> bool:
    return said.optional or len(state.content.abilities[frame.ability].options[frame.option]) > 1


@WORDS.word(
    "roads",
    _count,
    text=lambda n: f"lay up to {n} roads" if n > 1 else "lay a road",
    icon="road",
    possible=lambda state, frame, said: (
        _may_lay_none(state, frame, said) or bool(city.road_cells(state, frame.seat))
    ),
)
def _roads(state: Position, frame: Frame, said: Instruction, events: Events) -> None:
    state.push("roads", frame.seat, said.args[0], _may_lay_none(state, frame, said))


@WORDS.word(
    "recruit",
    amount,
    text=lambda n: f"recruit an adviser{_off(n)}",
    icon="recruit",
    possible=lambda state, frame, said: bool(advisers.recruitable(state, frame.seat, said.args[0])),
)
def _recruit(state: Position, frame: Frame, said: Instruction, events: Events) -> None:
    state.push("recruit", frame.seat, said.args[0], said.optional)


def _construct_text(discount: int) -> str:
    price = construct.CONSTRUCT_PRICE - discount
    return f"build a house or bridge for {count_of(price, 'coin') if price > 0 else 'free'}"


@WORDS.word(
    "construct",
    amount,
    text=_construct_text,
    icon="construct",
    possible=lambda state, frame, said: bool(
        construct.constructible(state, frame.seat, said.args[0])
    ),
)
def _construct(state: Position, frame: Frame, said: Instruction, events: Events) -> None:
    state.push("construct", frame.seat, said.args[0], said.optional)


@WORDS.word(
    "retrieve",
    _count,
    text=lambda n: f"take back {count_of(n, 'played card')}",
    icon="retrieve",
    possible=lambda state, frame, said: len(cards.retrievable(state, frame.seat)) >= said.args[0],
)
def _retrieve(state: Position, frame: Frame, said: Instruction, events: Events) -> None:
    state.push("retrieve", frame.seat, said.args[0], said.optional)
