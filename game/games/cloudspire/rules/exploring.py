"""Exploring and revealing landmarks (CS-38, CS-39)."""

from collections.abc import Sequence

from game.engine.events import Events
from game.engine.moves import Move, Ruling, common_move
from game.engine.steps import Decision, Step
from game.games.cloudspire.rules.arguments import chip_of
from game.games.cloudspire.rules.board import Hex
from game.games.cloudspire.rules.chips import new_chip, place
from game.games.cloudspire.rules.events import Entered, LandmarkDealt, Looked, token
from game.games.cloudspire.rules.hooks import WAVE_TEST, hook_steps
from game.games.cloudspire.rules.moves import PASS, REVEAL
from game.games.cloudspire.rules.position import (
    EVERYONE,
    EXPLORED,
    HIDDEN,
    STEPS,
    UP,
    WILD,
    Chip,
    Position,
)
from game.games.cloudspire.rules.relics import play_relic, why_not_relic, with_relics


def deal_landmark(state: Position, card_id: str, well: Hex, events: Events) -> None:
    card = state.content.card(card_id)
    chip = place(state, new_chip(state, card, WILD, well, HIDDEN)._replace(seen=0))
    if events is not None:
        events.append(LandmarkDealt(chip.id, well, card.back))


def look_at(state: Position, seat: int, landmark: Chip, explored: bool, events: Events) -> None:
    """CC-21: the seat knows its face for good."""
    state.reveals += not landmark.seen & 1 << seat
    state.put(landmark._replace(seen=landmark.seen | 1 << seat))
    if events is not None:
        events.append(Looked(seat, landmark.id, landmark.hex, landmark.card.id, explored))


@STEPS.decision("explore")
class Explore(Decision[Position]):
    rule = "CS-38"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        moves: dict[Move, None] = {}
        for unit in state.active_units(step.seat):
            for chip in state.near(unit.hex):
                if chip.status == HIDDEN and not state.did(chip.id, EXPLORED):
                    moves[common_move("explore", chip.hex)] = None
        return with_relics(state, step.seat, [*moves, PASS]) if moves else ()

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        if move.kind == "relic":
            play_relic(state, step, move, events)
        elif move != PASS:
            landmark = state.chips[state.at[move.args][0]]
            state.note(landmark.id, EXPLORED)
            look_at(state, step.seat, landmark, True, events)
            state.schedule(Step("reveal", step.seat, (landmark.id,)), WAVE_TEST, step)

    def prompt(self, state: Position, step: Step) -> str:
        return "Explore a face-down landmark next to your units, or pass."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        if move.kind != "explore":
            return why_not_relic(state, step.seat, move)
        chip = state.top(move.args)
        if chip is None or chip.status != HIDDEN:
            return Ruling("Only a face-down landmark can be explored.", self.rule)
        if state.did(chip.id, EXPLORED):
            return Ruling("You have explored that landmark already this turn.", self.rule)
        return Ruling("One of your active units must stand next to it.", self.rule)


@STEPS.decision("reveal", args=(chip_of("minion", "site"),))
class Reveal(Decision[Position]):
    """Its argument: the landmark."""

    rule = "CS-38"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        if state.chips[step.args[0]].card.prints("foreboding"):
            return [REVEAL]
        return [REVEAL, PASS]

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        if move == PASS:
            return
        landmark = state.put(state.chips[step.args[0]]._replace(status=UP, seen=EVERYONE))
        state.reveals += 1
        if events is not None:
            events.append(Entered(token(landmark), "revealed", step.seat))
        state.schedule(*hook_steps(state, "reveal", [landmark], step.seat))

    def prompt(self, state: Position, step: Step) -> str:
        return "Reveal this landmark, or leave it face down."
