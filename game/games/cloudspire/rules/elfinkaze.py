"""Elfinkaze hatch, ride on roosts, take off and go home (CC-23, CC-24)."""

from collections.abc import Sequence

from game.engine.events import Events
from game.engine.moves import Move, Ruling
from game.engine.steps import Decision, Step
from game.games.cloudspire.rules.arguments import AMOUNT, FIGHTER
from game.games.cloudspire.rules.chips import leave_play, new_chip
from game.games.cloudspire.rules.events import Perched, token
from game.games.cloudspire.rules.hooks import active_chips, calls_at
from game.games.cloudspire.rules.moves import PASS
from game.games.cloudspire.rules.position import (
    DEPLOYED,
    HAD_MOVE,
    RIDING,
    STEPS,
    UP,
    Chip,
    Position,
    without,
)
from game.games.cloudspire.rules.talents import marching_traits, roost_of, traits


def hatching_steps(state: Position, seat: int) -> list[Step]:
    """CC-23: for its chips with Elfin, on the map or on top of a group in its stack."""
    if not state.may_have("elfin"):
        return []
    waiting = (state.chips[group[0]] for group in state.seats[seat].stack)
    return [
        Step("elfin", host.seat, (host.id, sum(number for (number,) in numbers)))
        for host in (*active_chips(state, seat), *waiting)
        if (numbers := marching_traits(state, host).words.get("elfin"))
    ]


def perch(state: Position, rider: Chip, host: Chip, hatched: bool, events: Events) -> None:
    """The rider is on no hex."""
    stride = roost_of(marching_traits(state, host))
    rider = state.put(rider._replace(status=RIDING, hex=host.hex, host=host.id, stride=stride))
    if events is not None:
        events.append(Perched(token(rider), token(host), hatched))


@STEPS.decision("elfin", args=(FIGHTER, AMOUNT))
class Elfin(Decision[Position]):
    """Its arguments: the roost, and how many more it may take."""

    rule = "CC-23"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        host, cards = state.chips.get(step.args[0]), state.content.cards
        if host is None or not roost_of(marching_traits(state, host)):
            return []
        moves = [
            Move("perch", (card, side))
            for card in dict.fromkeys(state.seats[step.seat].barracks)
            for side in ("basic", "other")
            if (card, side) in cards and cards[card, side].roams
        ]
        return [*moves, PASS]

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        if move == PASS:
            return
        own, host = state.seats[step.seat], state.chips[step.args[0]]
        own.barracks = without(own.barracks, move.args[0])
        rider = new_chip(state, state.content.card(*move.args), step.seat, host.hex)
        perch(state, rider, host, True, events)
        if step.args[1] > 1:
            state.push("elfin", step.seat, host.id, step.args[1] - 1)

    def prompt(self, state: Position, step: Step) -> str:
        more = f" It takes up to {step.args[1]}." * (step.args[1] > 1)
        host = state.chips[step.args[0]]
        tops = [group[0] for group in state.seats[step.seat].stack]
        where = f", number {tops.index(host.id) + 1} in your stack" if host.id in tops else ""
        return f"Choose an elfinkaze to ride on {host.card.name}{where}.{more}"

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        if move.kind == "perch":
            return Ruling("Only an elfinkaze from your barracks can ride.", self.rule)
        return None


def launches(state: Position, seat: int) -> dict[Move, Chip]:
    """The riders that have not moved. Those of one side on one roost are alike."""
    return {
        Move("launch", (chip.card.side, *chip.hex)): chip
        for chip in state.chips.values()
        if chip.host is not None
        and chip.seat == seat
        and state.is_active(chip)
        and not state.did(chip.id, HAD_MOVE)
    }


def ready_to_fly(state: Position, rider: Chip) -> Chip:
    """CC-24: it leaves with the number that its roost has now."""
    stride = roost_of(traits(state, state.chips[state.at[rider.hex][0]]))
    return state.put(rider._replace(stride=stride or rider.stride))


def is_stray(state: Position, unit: Chip) -> bool:
    """CC-24: it is off a roost, and did not leave one this turn."""
    return unit.card.roams and unit.status == UP and not state.did(unit.id, DEPLOYED)


def spending_steps(state: Position, stray: Chip) -> list[Step]:
    """CC-24: its Glidebomb or Save is no longer a choice."""
    return [Step("trigger", stray.seat, call) for call in calls_at(state, "after_move", stray)]


def send_flocks_home(state: Position, events: Events) -> None:
    """CC-24: as the wave ends. Riders go first, so that none is scattered on the way."""
    flock = [c for c in state.chips.values() if c.card.roams or c.card.prints("precious")]
    for chip in sorted(flock, key=lambda chip: chip.status != RIDING):
        leave_play(state, state.chips[chip.id], events, defeated=False, how="returned")
