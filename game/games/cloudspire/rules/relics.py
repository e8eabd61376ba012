"""Drawing, keeping and playing relics (CS-50)."""

from collections.abc import Sequence

from game.engine.events import Events
from game.engine.moves import Move, Ruling
from game.engine.steps import Decision, Step
from game.games.cloudspire.rules.events import RelicMoved
from game.games.cloudspire.rules.hooks import WAVE_TEST, Aim, can_run, now_steps
from game.games.cloudspire.rules.moves import DISCARD, KEEP, PASS
from game.games.cloudspire.rules.position import STEPS, Position, plus, without
from game.games.cloudspire.rules.resources import discard, draw, gain, refresh_powers

RELIC_SOURCE = 4


@STEPS.automatic("draw_relic")
def _draw_relic(state: Position, step: Step, events: Events) -> None:
    relic = draw(state, "relics")
    if relic is not None:
        state.seats[step.seat].drawn_relic = relic
        if events is not None:
            events.append(RelicMoved(step.seat, relic, "drew", secret=True))
        state.push("keep_relic", step.seat)


@STEPS.decision("keep_relic", holds=lambda state, step: state.seats[step.seat].drawn_relic)
class KeepRelic(Decision[Position]):
    rule = "CS-50"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        return [KEEP, DISCARD]

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        seat, own = step.seat, state.seats[step.seat]
        relic = state.content.relics[own.drawn_relic]
        own.drawn_relic = ""
        secret = move.kind == "keep" and relic.kind != "ongoing"
        state.reveals += not secret
        if events is not None:
            how = "kept" if move.kind == "keep" else "discarded"
            events.append(RelicMoved(seat, relic.id, how, secret))
        if move.kind == "discard":
            discard(state, "relics", relic.id)
            gain(state, seat, RELIC_SOURCE, "for the relic", events)
        elif secret:
            own.secret_relics = plus(own.secret_relics, relic.id)
        else:
            own.open_relics = plus(own.open_relics, relic.id)
            refresh_powers(state, events)
            state.schedule(*now_steps(relic.power, seat))

    def prompt(self, state: Position, step: Step) -> str:
        return f"Keep this relic, or discard it for {RELIC_SOURCE} Source."


def relic_moves(state: Position, seat: int) -> list[Move]:
    """CC-7: a single-use relic must have something to do."""
    if not state.seats[seat].secret_relics:
        return []
    relics = (state.content.relics[relic] for relic in state.seats[seat].secret_relics)
    return [
        Move("relic", (relic.id,))
        for relic in relics
        if relic.kind == "wave"
        or any(can_run(state, (t.ability.id, Aim(seat)), seat) for t in relic.power.triggers)
    ]


def with_relics(state: Position, seat: int, moves: list[Move]) -> list[Move]:
    """Relics join a real decision only: to stop for them alone would show what is in hand."""
    if len(moves) > 1 and state.seats[seat].secret_relics:
        return moves + relic_moves(state, seat)
    return moves


def play_relic(state: Position, step: Step, move: Move, events: Events) -> None:
    """Plays it, and then comes back to the same decision."""
    seat, own = step.seat, state.seats[step.seat]
    relic = state.content.relics[move.args[0]]
    own.secret_relics = without(own.secret_relics, relic.id)
    state.reveals += 1
    if events is not None:
        events.append(RelicMoved(seat, relic.id, "played"))
    if relic.kind == "wave":
        own.open_relics = plus(own.open_relics, relic.id)
        refresh_powers(state, events)
    else:
        discard(state, "relics", relic.id)
    state.schedule(*now_steps(relic.power, seat), WAVE_TEST, step)


def why_not_relic(state: Position, seat: int, move: Move) -> Ruling | None:
    if move.kind != "relic":
        return None
    if move.args[0] in state.seats[seat].secret_relics:
        return Ruling("That relic has nothing to do now.", "CC-7")
    return Ruling("You do not hold that relic.", "CS-50")


def discard_wave_relics(state: Position) -> None:
    """CS-11."""
    for own in state.seats:
        for relic in own.open_relics:
            if state.content.relics[relic].kind == "wave":
                own.open_relics = without(own.open_relics, relic)
                discard(state, "relics", relic)


@STEPS.decision("relic_chance")
class RelicChance(Decision[Position]):
    """Before a rival's Attack step. Every holder is asked, so that the question shows nothing."""

    rule = "CS-50"
    always_ask = True

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        if not state.seats[step.seat].secret_relics:
            return []
        return [*relic_moves(state, step.seat), PASS]

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        if move != PASS:
            play_relic(state, step, move, events)

    def prompt(self, state: Position, step: Step) -> str:
        return "A rival is about to attack. Play a relic, or pass."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        return why_not_relic(state, step.seat, move)
