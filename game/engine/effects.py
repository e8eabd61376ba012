"""The effect language of content tables: `word(a,b);word(c)?|word(d)`.

`|` splits the options of an ability, `;` the instructions of an option, and `?` marks an
instruction that may be skipped. Each game brings its own words.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from game.engine.errors import BadContent
from game.engine.events import Events
from game.engine.wording import listing

S = TypeVar("S")

LONGEST_EFFECT = 1000
LARGEST_AMOUNT = 999
_CALL = re.compile(r"\s*([a-z_][a-z0-9_]*)\s*(?:\((.*)\))?\s*(\?)?\s*", re.IGNORECASE | re.DOTALL)


class Frame(NamedTuple):
    """An ability in progress: which, how far, whose, and what it is aimed at."""

    ability: str
    option: int
    position: int
    seat: int
    #: Plain data of the game's choosing: the bearer, a chosen amount, a victim.
    targets: tuple[Any, ...] = ()


@dataclass(frozen=True, slots=True)
class Word(Generic[S]):
    """All that there is to know of a word, so that a card cannot disagree with what it does.

    `action` and `possible` get the state, the frame and the instruction; `action` also gets
    the events. `text` and a callable `icon` get the instruction's arguments.
    """

    name: str
    params: tuple[Callable[[str], Any], ...]
    text: Callable[..., str]
    icon: str | Callable[..., str]
    #: `None` for a standing effect, which the rules look up and never run.
    action: Callable[[S, Frame, "Instruction", Events], None] | None
    possible: Callable[[S, Frame, "Instruction"], bool] | None = None
    #: Values for trailing arguments that may be left out.
    defaults: tuple[Any, ...] = ()


@dataclass(frozen=True, slots=True)
class Instruction:
    word: Word[Any]
    args: tuple[Any, ...]
    #: The word's own decision offers to skip it.
    optional: bool = False

    @property
    def text(self) -> str:
        said = self.word.text(*self.args)
        return f"you may {said}" if self.optional else said

    @property
    def icon(self) -> str:
        icon = self.word.icon
        return icon if isinstance(icon, str) else icon(*self.args)


@dataclass(frozen=True, slots=True)
class Ability:
    """`id` is unique in its game's content; saved frames name it."""

    id: str
    options: tuple[tuple[Instruction, ...], ...]

    def option_text(self, option: int) -> str:
        return ", then ".join(instruction.text for instruction in self.options[option])

    @property
    def text(self) -> str:
        return "; or ".join(map(self.option_text, range(len(self.options))))

    @property
    def instructions(self) -> list[Instruction]:
        return [instruction for option in self.options for instruction in option]


WordAction = Callable[[S, Frame, Instruction, Events], None]


class Vocabulary(Generic[S]):
    def __init__(self) -> None:
        self.words: dict[str, Word[S]] = {}

    def add(self, word: Word[S]) -> None:
        if word.name in self.words:
            raise ValueError(f"two effect words are called {word.name!r}")
        self.words[word.name] = word

    def word(
        self,
        name: str,
        *params: Callable[[str], Any],
        text: Callable[..., str],
        icon: str | Callable[..., str],
        possible: Callable[[S, Frame, Instruction], bool] | None = None,
        defaults: tuple[Any, ...] = (),
    ) -> Callable[[WordAction[S]], WordAction[S]]:
        """Declares a word around its action. An action that needs a choice pushes a step."""

        def register(action: WordAction[S]) -> WordAction[S]:
            self.add(Word(name, params, text, icon, action, possible, defaults))
            return action

        return register

    def compile(self, ability_id: str, text: str) -> Ability:
        """Raises `BadContent` with the cause. Empty text gives an ability with no option."""
        if len(text) > LONGEST_EFFECT:
            raise BadContent(f"an effect may have at most {LONGEST_EFFECT} characters")
        if not text.strip():
            return Ability(ability_id, ())
        options = (split_outside_brackets(part, ";") for part in split_outside_brackets(text, "|"))
        return Ability(ability_id, tuple(tuple(map(self._call, calls)) for calls in options))

    def instruction(self, name: str, args: Sequence[str], optional: bool = False) -> Instruction:
        word = self.words.get(name.lower())
        if word is None:
            raise BadContent(f"there is no effect word {name!r}")
        missing = len(word.params) - len(args)
        if not 0 <= missing <= len(word.defaults):
            raise BadContent(f"{word.name} takes {len(word.params)} argument(s), not {len(args)}")
        try:
            values = [read(arg.strip()) for read, arg in zip(word.params, args, strict=False)]
        except ValueError as fault:
            raise BadContent(f"in {word.name}: {fault}") from None
        values += word.defaults[len(word.defaults) - missing :]
        return Instruction(word, tuple(values), optional)

    def _call(self, text: str) -> Instruction:
        call = _CALL.fullmatch(text)
        if call is None:
            raise BadContent(f"{text.strip()!r} is not of the form word(arguments)")
        name, args, optional = call.groups()
        listed = split_outside_brackets(args, ",") if args and args.strip() else []
        return self.instruction(name, listed, optional is not None)


def split_outside_brackets(text: str, separator: str) -> list[str]:
    parts, depth, start = [], 0, 0
    for index, character in enumerate(text):
        depth += (character == "(") - (character == ")")
        if character == separator and depth == 0:
            parts.append(text[start:index])
            start = index + 1
    return [*parts, text[start:]]


def amount(text: str) -> int:
    """An argument that is a whole number, 0 or more."""
    if not (text.isascii() and text.isdigit() and int(text) <= LARGEST_AMOUNT):
        raise ValueError(f"{text!r} is not a whole number from 0 to {LARGEST_AMOUNT}")
    return int(text)


def one_of(*allowed: str) -> Callable[[str], str]:
    """An argument that is one of a few words, in any letter case."""
    by_folded = {word.casefold(): word for word in allowed}

    def read(text: str) -> str:
        if text.casefold() not in by_folded:
            raise ValueError(f"{text!r} is not {listing(allowed, 'or')}")
        return by_folded[text.casefold()]

    return read
