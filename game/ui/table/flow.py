"""The table's flow: whose turn it is, what the screen may know, bots, and the animation queue."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, Protocol, TypeVar, cast

from game.bots import Bot, make_bot
from game.engine.events import Event
from game.engine.moves import Move
from game.engine.spec import GameSpec
from game.engine.state import State
from game.match.guide import Guide
from game.match.match import LogLine, Match
from game.match.settings import Settings
from game.match.thinking import Thinker
from game.ui import theme
from game.ui.animation import NOTHING, Animation, call, in_order, pause
from game.ui.dialog import Dialog
from game.ui.scene import Scene
from game.ui.table.answers import Answers, Asked, Question
from game.ui.table.counters import SCORE, Counters
from game.ui.table.curtain import Curtain
from game.ui.table.director import Cue, Director
from game.ui.table.seat_panel import Figure
from game.ui.table.switches import Switches

S = TypeVar("S", bound=State[Any])
V = TypeVar("V")

_PACE = {"slow": 0.6, "normal": 1.0, "fast": 2.2}
#: A wait that drags gathers pace: from none at the first of these times to triple at the second.
_DRAGS_AFTER, _TRIPLES_AT = 4.0, 10.0
#: A detail does not push newer words than this out of the prompt.
_NEWS_SECONDS = 0.7


class Shell(Protocol):
    """What a table asks of the app around it."""

    @property
    def thinker(self) -> Thinker: ...

    @property
    def settings(self) -> Settings: ...

    def change_settings(self, settings: Settings) -> None: ...

    def save(self, match: Match) -> None: ...

    def open_menu(self) -> None: ...

    def open_rules(self, spec: GameSpec, rule: str = "") -> None: ...

    def open_final_count(self) -> None: ...


class TableFlow(Scene, Generic[S, V]):
    """`S` is the game's state and `V` its view."""

    #: What is drawn. While events animate it is the view from before them, which their `then`
    #: steps may edit; when they end it is replaced.
    view: V
    #: The position that `view` was taken from, redealt for the viewer: ask it for previews.
    known: S
    #: By seat, as of the last position at rest; `shown` has their amounts just now.
    figures: list[Sequence[Figure]]
    log: list[LogLine]
    seat_colours: Sequence[str] = theme.SEAT_COLOURS
    #: How much brisker a bot's move is shown than the viewer's.
    rival_tempo = 1.4
    #: A bot's turn that has anything to tell lasts at least so long, to be followed.
    shortest_scene = 1.0
    #: A rival's turn is told in words as it plays.
    captioned = True
    #: Those that can be answered for good.
    questions: Sequence[Question] = ()
    #: The lesson of a guided match.
    guide: Guide | None = None
    #: In a review: nothing plays by itself, and no click plays a move.
    replaying = False
    #: In a review: the viewer's choices are not lit either.
    _spectating = False

    def __init__(self, match: Match, shell: Shell, seat: int | None = None) -> None:
        self.match = match
        self.shell = shell
        self.spec = match.state.spec
        self.content = match.state.content
        self.players = match.state.players
        self.names = match.names
        #: The viewer: the seat whose secrets are on screen.
        self.seat = seat if seat is not None else match.first_viewer()
        #: Targets that the other seats have changed since the viewer last acted.
        self.marked: set[str] = set()
        #: The log line of the event that is being shown.
        self.news = ""
        self.switches = Switches(self)
        self.counters = Counters()
        self.answers = Answers(self, self.questions)
        self.director = Director()
        #: The lines of the log that have been shown since the viewer's last decision.
        self.witnessed: list[LogLine] = []
        #: Nothing is shown until a person is to act.
        self.skipping = False
        #: `view` is still that from before the last move.
        self._behind = False
        self._in_motion = False
        self._bot_playing = False
        #: At normal speed: since a person's last decision; and in the present seat's scene, and
        #: with the present news, which both go by the animations' own time.
        self._waited = self._scene_seconds = self._news_seconds = 0.0
        self._scene_told = False
        #: A standing answer is not given here, or an undo would be played again at once.
        self._undone_to: State[Any] | None = None
        self._own_move_playing = False
        self._queued: list[Move] = []
        #: Every target asks, and the answer cannot change while a frame is drawn.
        self._my_turn_this_frame: bool | None = None
        self._counted = False
        self._thought_ahead = -1
        # A game that is opened with several people at the table starts behind the curtain.
        self._viewer_confirmed = len(match.people_at_start) < 2 or seat is not None
        #: The viewer took the screen with no curtain, so the others may still be looking.
        self._watched = False
        self._take_view()

    # ---- What a game may fill in ----

    def animate(self, event: Event) -> Animation:
        """Called when the event's turn comes, with the event as the viewer may see it."""
        return NOTHING

    def cue(self, event: Event) -> Cue:
        """`lead` or `result`, for an event that need not wait for every edit before it."""
        return Cue()

    def asked(self) -> Asked | None:
        """If the viewer's open decision, in `known`, is one of the `questions`."""
        return None

    def turn_reached(self) -> None:
        """The end of a skip."""

    def view_changed(self) -> None:
        """`view` and `known` are new: after a move, an undo, or a change of viewer."""

    def seat_figures(self, seat: int) -> Sequence[Figure]:
        """Read from each new `view`. While events play, only `count` changes them."""
        return ()

    def keeps_secrets(self, seat: int) -> bool:
        """Whether the screen is about to show that seat something that others must not see."""
        return True

    def delegates(self) -> bool:
        """Whether the person has handed the present decision to a bot."""
        return False

    def stand_in(self) -> Bot:
        """The bot to which `delegates` hands a decision."""
        return make_bot("normal")

    # ---- For a game's table ----

    @property
    def animating(self) -> bool:
        return self._in_motion

    @property
    def can_skip(self) -> bool:
        """A person is waiting for bots, and may skip to their turn."""
        if self.replaying or not self.match.people or (self.guide and self.guide.holds):
            return False
        seat = self.match.state.to_act()
        bot_next = seat is not None and self.match.seats[seat].bot is not None
        return bot_next or (self.animating and self._bot_playing)

    @property
    def my_turn(self) -> bool:
        """The viewer is a person with a real choice to make, and the table is still."""
        if self._my_turn_this_frame is not None:
            return self._my_turn_this_frame
        return (
            not self.animating
            and self._viewer_confirmed
            and not (self._queued or self._spectating)
            and not (self.guide and self.guide.runs)
            and self.known.to_act() == self.seat
            and self._bot_to_act() is None
            and len(self.known.legal_moves()) > 1
            and self._standing_answer() is None
        )

    def shown(self, seat: int, figure: str) -> float:
        """A figure's amount on screen, or with `SCORE` the seat's score."""
        return self.counters.shown(seat, figure)

    def shown_figures(self, seat: int) -> list[Figure]:
        figures = self.figures[seat]
        return [each._replace(amount=int(self.shown(seat, each.key))) for each in figures]

    def mark(self, *names: str) -> None:
        """From `animate`: these targets stay marked until the viewer acts, unless they did it."""
        if not self._own_move_playing:
            self.marked.update(names)

    def aside(self, animation: Animation, lead: float = 0.1) -> Animation:
        """From `animate`: a lesser event, which the next follows after `lead` seconds."""
        return in_order(call(partial(self.director.add_aside, animation)), pause(lead))

    def play(self, moves: Sequence[Move]) -> None:
        """The viewer's move, and any that follow it ready-made for as long as they are legal."""
        if self.answers.ticked and (asked := self.asked()) is not None:
            self.answers.note(asked, moves[0])
        self._forget_wait()
        self._queued = list(moves[1:])
        self._apply(moves[0])

    def skip(self) -> None:
        if self.animating:
            self.director.finish()
            self._end_animation()

    def skip_to_turn(self) -> None:
        self.skipping |= self.can_skip
        self.skip()

    def undo(self) -> None:
        self.skip()
        if self.replaying or not self.match.can_undo():
            return
        if self.match.undo_is_free() or self.match.practice:
            self._undo()
            return
        text = (
            "Something hidden was shown, or chance was rolled, since your last decision. "
            "You may still go back, but this match will be marked as practice."
        )
        self.stage.push(Dialog("Undo past a reveal?", text, "Undo", self._undo))

    # ---- For the review ----

    def look_back(self, match: Match, choosing: bool = False) -> None:
        """Jumps to another position. With `choosing`, the viewer's choices are laid out."""
        self.skip()
        self.match, self.replaying, self._spectating, self.news = match, True, not choosing, ""
        self._forget_wait()
        self._end_animation()

    def show_move(self, move: Move) -> None:
        self.skip()
        self.witnessed = []
        self._apply(move)

    # ---- The flow ----

    def update(self, seconds: float) -> bool:
        rolled = self.counters.update(seconds)
        if not self.animating:
            return (not self.replaying and self._carry_on()) or rolled
        self._let_pass(max(seconds, 1e-6))
        roll = not self.stage.settings.reduced_motion
        if not self.director.busy:
            self._end_animation(roll)
        elif not self.director.binding and self._runs_on():
            # Only loose pictures are left, and the next move need not wait for them.
            if self._behind:
                self._catch_up(roll)
            else:
                self._carry_on()
        elif (bot := self._bot_to_act()) is not None:
            # The next bot thinks while this move is shown.
            self.shell.thinker.begin(self.match.state, bot)
        return True

    def _speed(self) -> str:
        settings = self.stage.settings
        own = self._bot_playing and settings.bot_speed != "same"
        return "instant" if self.skipping else settings.bot_speed if own else settings.speed

    def _let_pass(self, seconds: float) -> None:
        seconds *= _PACE.get(self._speed(), float("inf"))
        if self._bot_playing:
            self._waited += seconds if self.match.people else 0
            dragging = (self._waited - _DRAGS_AFTER) / (_TRIPLES_AT - _DRAGS_AFTER)
            seconds *= self.rival_tempo * (1 + 2 * min(max(dragging, 0), 1))
        self._scene_seconds += seconds
        self._news_seconds += seconds
        self.director.advance(seconds)

    def _runs_on(self) -> bool:
        """The next move needs no person."""
        state = self.match.state
        seat = state.to_act()
        if seat is None or self.replaying or (self.guide and self.guide.scripted):
            return False
        if (self.guide and self.guide.holds) or self._hides_viewer():
            return False
        # While the view is behind, this is a guess; `_carry_on` comes only after it is not.
        handed_over = seat == self.seat and not self._queued and self.delegates()
        return handed_over or self.match.seats[seat].bot is not None

    def _standing_answer(self) -> Move | None:
        if self.replaying or not self.questions or self.match.state is self._undone_to:
            return None
        if self.known.to_act() != self.seat or (asked := self.asked()) is None:
            return None
        move = asked.moves.get(self.answers.standing(asked.question) or "")
        return move if move in self.known.legal_moves() else None

    def _forget_wait(self) -> None:
        self.marked.clear()
        self.witnessed, self.skipping, self.answers.ticked = [], False, False
        self._waited = self._scene_seconds = 0.0

    def _carry_on(self) -> bool:
        state = self.match.state
        seat = state.to_act()
        if self.guide is not None and not self._queued:
            if self.guide.holds:
                self.skipping = False
                return False
            if self.guide.runs:
                self._apply(self.guide.next_move())
                return True
        if seat is None:
            counted, self._counted, self.skipping = self._counted, True, False
            if not counted:
                self.shell.open_final_count()
            return not counted
        moves = state.legal_moves()
        if self._hides_viewer():
            # Also while a bot is to act, or its turn would pass on an empty screen.
            self._drop_curtain(self.match.first_viewer())
        elif self._queued and seat == self.seat and self._queued[0] in moves:
            self._apply(self._queued.pop(0))
        elif self._queued:
            self._queued = []
            self.view_changed()
        elif len(moves) == 1:
            self._apply(moves[0])
        elif (bot := self._bot_to_act()) is not None:
            move = self.shell.thinker.answer(state, bot)
            if move is None:
                return False
            self._apply(move)
        elif seat != self.seat or not self._viewer_confirmed:
            if self.keeps_secrets(seat):
                self._drop_curtain(seat)
            else:
                self._look_as(seat)
                self._watched = True
        elif (move := self._standing_answer()) is not None:
            self._apply(move)
        elif self.skipping:
            self._end_skip()
        else:
            self._think_ahead()
            return False
        return True

    def _end_skip(self) -> None:
        self.skipping = False
        self.turn_reached()

    def _hides_viewer(self) -> bool:
        """The table has just been opened, and nobody has yet claimed the secrets on it."""
        if self._viewer_confirmed or self.match.state.to_act() is None:
            return False
        return self.keeps_secrets(self.seat)

    def _drop_curtain(self, seat: int, lift: Callable[[], None] | None = None) -> None:
        lift = lift or partial(self._look_as, seat)
        self.stage.push(Curtain(seat, self.names[seat], self.seat_colours, lift))

    def _is_viewers_secret(self, event: Event) -> bool:
        own = event.shown_to(self.seat)
        return own == event and any(event.shown_to(seat) != own for seat in self.match.people)

    def _bot_to_act(self) -> Bot | None:
        seat = self.match.state.to_act()
        if seat is None or self.replaying or (self.guide and self.guide.scripted):
            return None
        delegated = seat == self.seat and not self._behind and self.delegates()
        return self.match.seats[seat].bot or (self.stand_in() if delegated else None)

    def _think_ahead(self) -> None:
        state = self.match.state
        if self.guide and self.guide.scripted:
            return
        if state.in_secret_choice() and self._thought_ahead != state.turn:
            self._thought_ahead = state.turn
            self.shell.thinker.think_ahead(state, [seat.bot for seat in self.match.seats])

    def _apply(self, move: Move) -> None:
        seat, first_line = self.match.state.to_act(), len(self.match.log)
        self._own_move_playing = seat == self.seat
        delegated = self._own_move_playing and self.delegates()
        self._bot_playing = not self.replaying and (delegated or seat not in self.match.people)
        if not self._own_move_playing:
            self.stage.drop_spent_focus()
        if self.guide is None:
            events = self.match.play(move)
        else:
            events = self.guide.play(move, at_rest=not self._queued)
        self.shell.save(self.match)
        if self._watched and any(map(self._is_viewers_secret, events)):
            self._drop_curtain(self.seat, partial(setattr, self, "_watched", False))
        lines = self.match.log[first_line:]
        untold = [line for line in lines if line.seats is None or self.seat in line.seats]
        self._scene_told |= bool(untold)
        for event in filter(None, (event.shown_to(self.seat) for event in events)):
            announce = partial(self._announce, event, untold)
            self.director.add(type(event).__name__, self.cue(event), announce)
        if self.match.state.to_act() != seat:
            self.director.add("(shortest scene)", Cue(frozenset(), 0), self._end_scene)
        self._behind = self._in_motion = True
        self._news_seconds = _NEWS_SECONDS
        if self._speed() != "instant":
            self.director.advance(0)
        if self._speed() == "instant" or not self.director.busy:
            self.skip()

    def _announce(self, event: Event, untold: list[LogLine]) -> Animation:
        if event.describe(self.content) and untold:
            line = untold.pop(0)
            self.log, self.witnessed = [*self.log, line], [*self.witnessed, line]
            if line.headline or self._news_seconds >= _NEWS_SECONDS:
                self.news, self._news_seconds = line.text, 0
        self.counters.begin_event()
        return self.animate(event)

    def _end_scene(self) -> Animation:
        rival = self._bot_playing and not self._own_move_playing and self._scene_told
        short = self.shortest_scene * self.rival_tempo - self._scene_seconds if rival else 0
        self._scene_told = False
        return pause(max(0, short)).then(partial(setattr, self, "_scene_seconds", 0.0))

    def _end_animation(self, roll: bool = False) -> None:
        self._in_motion = False
        self._catch_up(roll)

    def _catch_up(self, roll: bool) -> None:
        self._behind = False
        self._take_view()
        self._take_figures(roll)
        self.view_changed()

    def _undo(self) -> None:
        (self.guide or self.match).undo()
        self.shell.save(self.match)
        self._forget_wait()
        self._queued, self._counted, self._undone_to = [], False, self.match.state
        if self._watched:
            self._viewer_confirmed = False
        self._end_animation()

    def _look_as(self, seat: int) -> None:
        self.seat, self._viewer_confirmed, self._watched = seat, True, False
        self.news, self.witnessed = "", []  # They were worded for the last viewer.
        self._end_animation()

    def _take_view(self) -> None:
        state = self.match.state
        self.view = cast(V, state.view(self.seat))
        # At the end nothing is secret any more.
        known = state.clone() if state.to_act() is None else state.redeal(self.seat, 0)
        self.known = cast(S, known)
        self.log = self.match.log_for(self.seat)

    def _take_figures(self, roll: bool) -> None:
        self.figures = [self.seat_figures(seat) for seat in range(self.players)]
        true = {(seat, SCORE): score for seat, score in enumerate(self.known.scores())}
        for seat, figures in enumerate(self.figures):
            true |= {(seat, each.key): each.amount for each in figures}
        self.counters.settle(true, roll, self.animating)
