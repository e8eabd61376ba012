"""The choices of the new-game screen, kept consistent with each other as they change."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from game.app.setup_code import Deal
from game.engine.chance import Chance, mix
from game.engine.options import Choice, Option
from game.engine.spec import GameSpec, Setup
from game.files.player_content import PlayerContent, has_map_mark, has_mark, prepare_own
from game.files.player_content_maps import PlayerMap
from game.files.text import BadFile
from game.match.seats import Seat, make_seats, random_seed

#: Who may sit in a seat: a person, or a bot of a level.
SITTERS = {None: "Person", "easy": "Easy", "normal": "Normal", "hard": "Hard", "random": "Random"}
OWN_PICK = Choice(object(), "Choose your own")
ANY = Choice(None, "Any")


class GamePlan:
    def __init__(self, spec: GameSpec) -> None:
        most = spec.seat_counts[-1]
        self.spec = spec
        self.players = spec.default_players
        self.levels: list[str | None] = [None, *["normal"] * (most - 1)]
        self.names = [""] * most
        self.shuffled = True
        self.seed_text = ""
        #: Drawn now, so that a set-up code shown before the start is true of the match.
        self.drawn_seed = random_seed()
        self.own = PlayerContent(spec)
        self.own_tables = False
        #: A map of the player's own stands here as its path.
        self.values: dict[str, Any] = {option.key: option.default for option in spec.options}
        self.seat_values: dict[str, list[Any]] = {
            option.key: [None] * most for option in spec.options if option.per_seat
        }
        self.picks: dict[str, list[Any]] = {option.key: [] for option in spec.options}

    @property
    def table_options(self) -> list[Option]:
        return [option for option in self._shown() if not option.per_seat]

    @property
    def seat_options(self) -> list[Option]:
        return [option for option in self._shown() if option.per_seat]

    @property
    def map_option(self) -> Option:
        return next(each for each in self.spec.options if self._chooses_map(each))

    @property
    def map_value(self) -> Any:
        return self.values[self.spec.maps.key] if self.spec.maps else None

    @property
    def rule_options(self) -> tuple[tuple[str, Any], ...]:
        """The options that are neither a map, nor a set of things, nor a seat's own."""
        plain = (each for each in self.table_options if not (each.pool or self._chooses_map(each)))
        return tuple((each.key, self.values[each.key]) for each in plain)

    def own_map(self, path: Path) -> PlayerMap:
        return self.own.map(path, self.own_tables)

    def own_map_choices(self) -> list[Choice]:
        return [Choice(path, self.own_map(path).label) for path in self.own.map_paths]

    def map_for(self, value: Any, players: int) -> PlayerMap | str:
        """A map of the player's own, or the file name of a shipped one."""
        assert self.spec.maps is not None
        if isinstance(value, Path):
            return self.own_map(value)
        return self.spec.maps.file(players, {self.spec.maps.key: value})

    def take(self, deal: Deal) -> list[str]:
        """Takes a set-up code's choices. Returns what it needs and the player's folder lacks."""
        self.set_players(len(deal.levels))
        self.levels[: self.players] = deal.levels
        self.shuffled, self.seed_text = False, str(deal.seed)
        for option in self.spec.options:
            value = deal.options[option.key]
            if option.per_seat:
                self.seat_values[option.key][: self.players] = value or [None] * self.players
            elif isinstance(value, tuple):
                self.values[option.key], self.picks[option.key] = OWN_PICK.value, list(value)
            else:
                self.values[option.key] = value
        lacking = []
        if deal.marks.tables is not None:
            self.own_tables = has_mark(self.spec, self.own.tables, deal.marks.tables)
            lacking += [] if self.own_tables else ["cards"]
        if deal.marks.map is not None:
            maps = map(self.own_map, self.own.map_paths)
            found = next((each for each in maps if has_map_mark(each, deal.marks.map)), None)
            if found is None:
                return [*lacking, "map"]
            self.values[self.map_option.key] = found.path
        return lacking

    def set_players(self, players: int) -> None:
        self.players = players
        for option in self.spec.options:
            offered = [choice.value for choice in self._offered(option)]
            if option not in self._shown() or self.values[option.key] not in offered:
                self.values[option.key] = option.default
            if option.per_seat:
                kept = self.seat_values[option.key]
                self.seat_values[option.key] = [
                    value if seat < players and value in offered else None
                    for seat, value in enumerate(kept)
                ]
        self.values |= self.spec.required_options.get(players, {})

    def choices(self, option: Option) -> list[Choice]:
        """With the present value, even if it came from a code or is a map that has since gone."""
        offered, value = self._offered(option), self.values[option.key]
        if option.per_seat or any(choice.value == value for choice in offered):
            return offered
        label = self.own_map(value).label if isinstance(value, Path) else str(value)
        return [*offered, Choice(value, label)]

    def _offered(self, option: Option) -> list[Choice]:
        listed = option.choices_for(self.players)
        if self._chooses_map(option):
            return [*listed, *self.own_map_choices()]
        if option.per_seat:
            return [ANY, *listed]
        return [*listed, OWN_PICK] if option.pool else listed

    def label(self, option: Option, seat: int = 0) -> str:
        value = self.seat_values[option.key][seat] if option.per_seat else self.values[option.key]
        return next(choice.label for choice in self.choices(option) if choice.value == value)

    def step(self, option: Option, by: int) -> None:
        values = [choice.value for choice in self.choices(option)]
        self.values[option.key] = _stepped(values, self.values[option.key], by)

    def step_seat(self, option: Option, seat: int, by: int) -> None:
        chosen = self.seat_values[option.key]
        taken = [value for other, value in enumerate(chosen) if other != seat and value]
        values = [choice.value for choice in self.choices(option) if choice.value not in taken]
        chosen[seat] = _stepped(values, chosen[seat], by)

    def give_seat(self, option: Option, seat: int, value: Any) -> None:
        """A seat that has it already gets this seat's in exchange."""
        chosen = self.seat_values[option.key]
        if value is not None and value in chosen:
            chosen[chosen.index(value)] = chosen[seat]
        chosen[seat] = value

    def step_sitter(self, seat: int, by: int) -> None:
        self.levels[seat] = _stepped(list(SITTERS), self.levels[seat], by)

    def seats(self, seed: int) -> list[Seat]:
        return make_seats(self.levels[: self.players], seed, self.names)

    @property
    def seed(self) -> int:
        return int(self.seed_text) if self.seed_text else self.drawn_seed

    def order(self) -> list[int]:
        """The listed seats, as they will sit. The lot hangs on the seed, so it is known already."""
        turns = _turns_that_keep_teams(self.spec, self.players, self.rule_options)
        lot = Chance(mix(self.seed, self.players)).below(len(turns)) if self.shuffled else 0
        return list(turns[lot])

    def places(self) -> list[int]:
        """Where each listed seat will sit."""
        return list(map(self.order().index, range(self.players)))

    def deal(self) -> tuple[Setup, list[Seat], int]:
        """Raises `BadFile` for the player's own files, or `ValueError` for the options."""
        seed, order = self.seed, self.order()
        options = {
            key: self.picks[key] if value is OWN_PICK.value else value
            for key, value in self.values.items()
        }
        setup = self._prepare(options, order, Chance(mix(seed, self.players, 1)))
        seats = self.seats(seed)
        # A bot's seed goes by its place at the table, which is all that a set-up code knows.
        return setup, [replace(seats[seat], seed=seed + n) for n, seat in enumerate(order)], seed

    def _prepare(self, options: dict[str, Any], order: list[int], chance: Chance) -> Setup:
        """Deals what some seats left open; again, if another option rules the deal out."""
        tables, own_map = self.own.tables.sound() if self.own_tables else None, None
        if isinstance(self.map_value, Path):
            own_map = self.own_map(self.map_value)
            options = options | {self.map_option.key: self.map_option.default}
        for _ in range(50):
            dealt = {each.key: self._filled(each, order, chance) for each in self.seat_options}
            try:
                return prepare_own(self.spec, self.players, options | dealt, tables, own_map)
            except BadFile:
                raise
            except ValueError as fault:
                refusal = fault
        raise refusal

    def _filled(self, option: Option, order: list[int], chance: Chance) -> list[Any] | None:
        chosen = [self.seat_values[option.key][seat] for seat in order]
        if not any(chosen):
            return None
        free = [each.value for each in option.choices_for(self.players) if each.value not in chosen]
        chance.shuffle(free)
        return [value or free.pop() for value in chosen]

    def _chooses_map(self, option: Option) -> bool:
        return self.spec.maps is not None and option.key == self.spec.maps.key

    def _shown(self) -> list[Option]:
        return [each for each in self.spec.options if not each.seats or self.players in each.seats]


@lru_cache(maxsize=64)
def _turns_that_keep_teams(
    spec: GameSpec, players: int, options: tuple[tuple[str, Any], ...]
) -> list[list[int]]:
    """The table is turned, not shuffled, so that neighbours and partners stay as they were set."""
    seats = list(range(players))
    try:
        state = spec.start(spec.prepare(players, dict(options)), 0)
    except ValueError:  # Such choices cannot be dealt either, and Start says why.
        return [seats]
    turns = [seats[first:] + seats[:first] for first in seats]
    return [
        order
        for order in turns
        if all(
            order[mate] in state.teammates(order[n]) for n in seats for mate in state.teammates(n)
        )
    ]


def _stepped(values: list[Any], current: Any, by: int) -> Any:
    return values[(values.index(current) + by) % len(values)]
