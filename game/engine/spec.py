"""`GameSpec`: all that shared code knows of a game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from game.engine.chance import Chance, mix
from game.engine.errors import require
from game.engine.move_text import MoveText
from game.engine.options import MapOption, Option, read_options
from game.engine.state import State, tupled
from game.engine.steps import Step, StepTable
from game.engine.tactics import Tactics

#: The text of every table and map that a game is played with, by file name.
Sources: TypeAlias = Mapping[str, str]
Options: TypeAlias = Mapping[str, Any]
Migration: TypeAlias = Callable[[dict[str, Any]], dict[str, Any]]


class PictureColumn(NamedTuple):
    """An optional column in which each row names its sheet."""

    #: A file name, or a pattern of several.
    table: str
    #: Among the game's folders of sprites.
    folder: str
    column: str = "picture"
    #: The column that says what the picture shows.
    subject: str = "name"


@dataclass(frozen=True, slots=True)
class Setup:
    """What never changes in a game, shared by all of its positions."""

    spec: "GameSpec"
    players: int
    options: Options
    sources: Sources
    content: Any
    steps: StepTable[Any]


@dataclass(frozen=True, eq=False)
class GameSpec:
    id: str
    name: str
    #: One sentence for the game shelf.
    blurb: str
    #: The letters of its rule ids, such as "FG".
    rule_prefix: str
    seat_counts: tuple[int, ...]
    default_players: int
    options: tuple[Option, ...]
    state_type: type[State[Any]]
    #: The steps of a standard set-up.
    steps: StepTable[Any]
    #: A `TypedDict` for `save_position`, against which saves are checked.
    position_type: Any
    #: The shipped files for a seat count and options.
    read_sources: Callable[[int, Options], Sources]
    #: Compiles and checks them. Raises `BadContent`.
    load_content: Callable[[Sources], Any]
    tactics: Tactics[Any]
    #: Imports its `TableScene`, which is done only when a window needs it.
    table: Callable[[], type]
    #: Likewise imports and makes its compendium.
    compendium: Callable[[Setup], Any]
    #: Puts its moves in plain words.
    text: MoveText[Any] = field(default_factory=MoveText)
    #: Refuses, with `ValueError`, options that are sound alone but not together.
    check_options: Callable[[int, Options], None] | None = None
    #: What the new-game screen should say about options that are allowed but unwise.
    warn_options: Callable[[int, Options], str | None] | None = None
    #: Checks one map, given its name and its bundle. Raises `BadContent`. It returns the seat
    #: counts that can play on it: none for a loose piece.
    check_map: Callable[[str, Sources], tuple[int, ...]] | None = None
    maps: MapOption | None = None
    #: Given the content, what its map is like to play on.
    describe_map: Callable[[Any], str] | None = None
    #: Imports and makes a picture of a set-up's map, as its table shows it.
    miniature: Callable[[Setup], Any] | None = None
    #: For a game with one seat among its counts: what playing alone is, and how it is won.
    solo: str = ""
    #: Options that a seat count cannot do without.
    required_options: Mapping[int, Options] = field(default_factory=dict)
    pictures: tuple[PictureColumn, ...] = ()
    #: `migrations[n]` turns `to_data()` of schema n + 1 into schema n + 2.
    migrations: tuple[Migration, ...] = ()

    @property
    def schema(self) -> int:
        return len(self.migrations) + 1

    @property
    def fewest_with_rivals(self) -> int:
        return next(count for count in self.seat_counts if count > 1)

    def prepare(self, players: int, options: Options, sources: Sources | None = None) -> Setup:
        if type(players) is not int or players not in self.seat_counts:
            fewest, most = self.seat_counts[0], self.seat_counts[-1]
            raise ValueError(f"{self.name} is for {fewest} to {most} players, not {players!r}")
        checked = read_options(self.options, options, players)
        if self.check_options is not None:
            self.check_options(players, checked)
        if sources is None:
            sources = self.read_sources(players, checked)
        content = _compiled(self, tuple(sorted(sources.items())))
        return Setup(self, players, checked, sources, content, self.steps)

    def start(self, setup: Setup, seed: int) -> State[Any]:
        if type(seed) is not int:
            raise ValueError(f"the seed must be a whole number, not {seed!r}")
        state = self.state_type.bare(setup, Chance(mix(seed)))
        state.set_up()
        state.settle()
        return state

    def start_usual(self, players: int, seed: int) -> State[Any]:
        """With no options but those that the seat count needs."""
        return self.start(self.prepare(players, self.required_options.get(players, {})), seed)

    def migrate(self, data: dict[str, Any]) -> dict[str, Any]:
        """Brings `to_data()` of an earlier release up to this one's schema."""
        require(data["schema"] <= self.schema, "it is from a newer version of Quintet")
        require(data["schema"] >= 1, "its schema number is below 1")
        for migration in self.migrations[data["schema"] - 1 :]:
            data = migration(data)
        return {**data, "schema": self.schema}

    def restore(self, data: Mapping[str, Any], sources: Sources) -> State[Any]:
        """The reverse of `State.to_data`, for data of the present schema."""
        setup = self.prepare(data["players"], data["options"], sources)
        state = self.state_type.bare(setup, Chance(*data["chance"]))
        state.turn = data["turn"]
        state.reveals = data["reveals"]
        state.stack = [Step(*tupled(step)) for step in data["stack"]]
        state.triggers = [Step(*tupled(step)) for step in data["triggers"]]
        state.load_position(data["position"])
        # Before any move is listed, since listing trusts the position.
        state.check_steps()
        state.check_position()
        state.list_moves()
        return state


@lru_cache(maxsize=16)
def _compiled(spec: GameSpec, sources: tuple[tuple[str, str], ...]) -> Any:
    return spec.load_content(dict(sources))
