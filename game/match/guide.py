"""Where a guided match stands in its lesson: which step or note is due, and which move is next."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from itertools import accumulate
from typing import Any

from game.engine.events import Event
from game.engine.moves import Move
from game.match.lesson import Lesson, LessonStep, Note
from game.match.match import Guidance, Match, move_named


class Guide:
    """The step follows from the count of moves played, so an undo or a save cannot part them."""

    def __init__(self, lesson: Lesson, match: Match) -> None:
        self.lesson = lesson
        self.match = match
        self.script = lesson.script
        #: Notes whose moment has come, the one on show first.
        self.due: list[Note] = []
        lengths = (len(step.play) + len(step.then) for step in lesson.steps)
        self._starts = list(accumulate(lengths, initial=0))
        #: The lesson was rewritten after this match was saved, so its steps had to be dropped.
        self.outdated = not self.guidance.free and not self._fits_script()
        if self.outdated:
            self.let_go()
        # What was picked up or opened is not saved, so it is asked for again.
        here = (n for n in range(self.number) if self._starts[n] == self._played)
        self._set(passed=next((n for n in here if lesson.steps[n].click), self.guidance.passed))

    @property
    def guidance(self) -> Guidance:
        return self.match.guidance or Guidance()

    @property
    def _played(self) -> int:
        return len(self.match.moves)

    def _set(self, **changes: Any) -> None:
        self.match.guidance = replace(self.guidance, **changes)

    def _fits_script(self) -> bool:
        moves, state = self.match.moves, self.match.state.clone()
        try:
            for text in self.script[len(moves) :]:
                state.apply(move_named(state, text))
        except ValueError:
            return False
        return moves == self.script[: len(moves)]

    # ---- Steps ----

    @property
    def number(self) -> int:
        """The present step, from 0; the count of steps once they are over."""
        count, played, passed = len(self.lesson.steps), self._played, self.guidance.passed
        for n in range(0 if self.guidance.free else count):
            if self._starts[n + 1] > played or (self._starts[n] == played and n >= passed):
                return n
        return count

    @property
    def step(self) -> LessonStep | None:
        return next(iter(self.lesson.steps[self.number :]), None)

    @property
    def scripted(self) -> bool:
        """Every move still comes from the lesson."""
        return self.step is not None

    @property
    def wanted(self) -> list[str]:
        """The moves that the learner has yet to make in this step."""
        number, step = self.number, self.step
        if step is None or number < self.guidance.passed:
            return []
        return list(step.play[self._played - self._starts[number] :])

    @property
    def runs(self) -> bool:
        """The next move plays by itself."""
        number, step = self.number, self.step
        if step is None or self.wanted:
            return False
        return number < self.guidance.passed or self._played > self._starts[number]

    @property
    def holds(self) -> bool:
        """Something is being read, and nobody moves meanwhile."""
        return not (self.wanted or self.runs) if self.scripted else bool(self.due)

    def next_move(self) -> Move:
        return move_named(self.match.state, self.script[self._played])

    def wanted_moves(self) -> list[Move]:
        state, moves = self.match.state.clone(), []
        for text in self.wanted:
            moves.append(move_named(state, text))
            state.apply(moves[-1])
        return moves

    def agreement(self, moves: Sequence[Move]) -> tuple[int, bool]:
        """How many of a route's moves are the lesson's, and whether it would then stop."""
        state, ahead = self.match.state.clone(), self.script[self._played :]
        for count, move in enumerate(moves):
            if state.to_act() != self.lesson.seat or move not in state.legal_moves():
                return count, True
            if ahead[count : count + 1] != [str(move)]:
                return count, False
            state.apply(move)
        return len(moves), True

    def pass_step(self) -> None:
        """Reads on. Any moves of the step then play by themselves."""
        self._set(passed=self.number + 1)

    @property
    def can_turn_back(self) -> bool:
        number = self.number
        return self.scripted and number > 0 and self._starts[number - 1] == self._played

    def turn_back(self) -> None:
        self._set(passed=self.number - 1)

    def let_go(self) -> None:
        self._set(free=True)

    def undo(self) -> None:
        """Back to the start of the last step in which the learner moved."""
        self.due.clear()
        if not self.scripted:
            self.match.undo()
            return
        steps = enumerate(self.lesson.steps)
        begun = [n for n, step in steps if step.play and self._starts[n] < self._played]
        start = self._starts[begun[-1]] if begun else 0
        while self._played > start and self.match.can_undo():
            self.match.undo()
        earlier = (n for n, at in enumerate(self._starts) if at == self._played)
        clicks = [n for n in earlier if begun and n < begun[-1] and self.lesson.steps[n].click]
        self._set(passed=min([*clicks, *begun[-1:]], default=0))

    # ---- Notes ----

    def play(self, move: Move, at_rest: bool) -> list[Event]:
        """While the steps last it plays their move, whatever a table may have made ready."""
        scripted = self.scripted
        events = self.match.play(self.next_move() if scripted else move)
        self.observe(() if scripted else events, at_rest)
        return events

    def observe(self, events: Iterable[Event] = (), at_rest: bool = True) -> None:
        """Queues the notes whose moment this is. Unless `at_rest`, more moves follow at once."""
        if self.scripted:
            return
        # For good: an undo into the lesson's moves does not bring its steps back.
        self.let_go()
        guidance, seat = self.guidance, self.lesson.seat
        if not guidance.notes:
            return
        shown = [seen for event in events if (seen := event.shown_to(seat))]
        view = self.match.state.view(seat)
        for note in self.lesson.notes:
            waits = note.title not in guidance.seen and note not in self.due
            if waits and (at_rest or note.event) and self._is_due(note, shown, view):
                self.due.append(note)

    def _is_due(self, note: Note, events: Sequence[Event], view: Mapping[str, Any]) -> bool:
        state = self.match.state
        moves = state.legal_moves() if state.to_act() == self.lesson.seat else ()
        if note.decision and not (moves and state.stack[-1].kind == note.decision):
            return False
        if note.move and not any(_is_meant(note.move, move) for move in moves):
            return False
        if note.event and not any(_is_noted(note, event) for event in events):
            return False
        return all(value in _follow(view, path.split(".")) for path, value in note.view.items())

    def dismiss_note(self) -> None:
        if self.due:
            self._set(seen=(*self.guidance.seen, self.due.pop(0).title))

    def stop_notes(self) -> None:
        self.due.clear()
        self._set(notes=False)


def _is_meant(pattern: str, move: Move) -> bool:
    return move.kind == pattern or fnmatchcase(str(move), pattern)


def _is_noted(note: Note, event: Event) -> bool:
    fields = note.fields.items()
    return type(event).__name__ == note.event and all(getattr(event, k) == v for k, v in fields)


def _follow(data: Any, path: Sequence[str]) -> list[Any]:
    """The values at the end of a path, in which `*` stands for every item of a list."""
    if not path:
        return [data]
    key = path[0]
    try:
        items = list(data) if key == "*" else [data[int(key) if key.isdigit() else key]]
    except (LookupError, TypeError):
        return []
    return [value for item in items for value in _follow(item, path[1:])]
