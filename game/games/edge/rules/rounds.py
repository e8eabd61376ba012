"""The course of a round: Assembly turns, Action turns and Upkeep."""

from functools import cache

from game.engine.arguments import SEAT_OR_NOBODY
from game.engine.events import Events
from game.engine.steps import Step
from game.games.edge.rules.actions import actions_step
from game.games.edge.rules.attacks import CHECK_ATTACKS, attacking_tray
from game.games.edge.rules.cards import discard_from_hand
from game.games.edge.rules.components import HAND_SIZE, NEUTRAL, NONE, ROUNDS
from game.games.edge.rules.cubes import drop, pull_into_zone, quieten, spell_out
from game.games.edge.rules.events import (
    CubesReadied,
    HallEmptied,
    PhaseBegan,
    TurnBegan,
    TurnEnded,
)
from game.games.edge.rules.position import ACTION, ASSEMBLY, OVER, STEPS, Position
from game.games.edge.rules.powers import timed_steps
from game.games.edge.rules.street import may_reshuffle, refill, reshuffle

UPKEEP = Step("upkeep", NEUTRAL)
NEXT_TURN = Step("next_turn", NEUTRAL)


def begin_phase(state: Position, phase: str, events: Events) -> None:
    state.phase, state.active = phase, state.first
    if events is not None:
        events.append(PhaseBegan(state.round, phase, state.first))
    if phase != OVER:
        _begin_turn(state, events)


@STEPS.automatic("next_turn", seat=SEAT_OR_NOBODY)
def _next_turn(state: Position, step: Step, events: Events) -> None:
    """ED-17: turns go clockwise, and the first player marker to the seat that went last."""
    state.turn += 1
    state.clear_turn()
    following = (state.active + 1) % state.players
    if following != state.first:
        state.active = following
        _begin_turn(state, events)
    elif state.phase == ASSEMBLY:
        begin_phase(state, ACTION, events)
    elif state.round == ROUNDS:
        begin_phase(state, OVER, events)
    else:
        state.round += 1
        state.first = state.active
        begin_phase(state, ASSEMBLY, events)


def _begin_turn(state: Position, events: Events) -> None:
    """ED-18, ED-27: the parts of each kind of turn, in order."""
    seat = state.active
    if events is not None:
        events.append(TurnBegan(seat, state.phase))
    if state.phase == ASSEMBLY:
        state.schedule(*timed_steps(state, seat, "dawn"), *_turn_steps(ASSEMBLY, seat))
        return
    guild = state.guilds[seat]
    ready, guild.ready = guild.ready, [0] * len(guild.ready)
    drop(state, seat, ready, events)
    state.schedule(*_turn_steps(ACTION, seat))


@cache
def _turn_steps(phase: str, seat: int) -> tuple[Step, ...]:
    if phase == ASSEMBLY:
        return Step("gather", seat), Step("pull_cubes", seat), UPKEEP, NEXT_TURN
    return CHECK_ATTACKS, actions_step(seat), Step("discard_hand", seat), UPKEEP, NEXT_TURN


@STEPS.automatic("gather")
def _gather(state: Position, step: Step, events: Events) -> None:
    """ED-18: the whole Guild Hall, then a draft up to the hand size."""
    guild = state.guilds[step.seat]
    if guild.hall and events is not None:
        events.append(HallEmptied(step.seat, tuple(guild.hall)))
    guild.hand, guild.hall = sorted(guild.hand + guild.hall), []
    needed = HAND_SIZE + state.extra_hand - len(guild.hand)
    if needed > 0:
        state.push("draft", step.seat, needed, 1)


@STEPS.automatic("pull_cubes")
def _pull_cubes(state: Position, step: Step, events: Events) -> None:
    """ED-18: last round's cubes become ready, and the hand's icons pull new ones."""
    guild = state.guilds[step.seat]
    guild.ready, guild.zone = guild.zone, guild.ready
    if events is not None and any(guild.ready):
        events.append(CubesReadied(step.seat, spell_out(state, guild.ready)))
    pull_into_zone(state, step.seat, sum(state.cards[card].cubes for card in guild.hand), events)
    if state.quiet:
        quieten(state, step.seat, events)


@STEPS.automatic("discard_hand")
def _discard_hand(state: Position, step: Step, events: Events) -> None:
    guild = state.guilds[step.seat]
    if events is not None:
        events.append(TurnEnded(step.seat, state.strength))
    guild.waivers = 0
    for card in guild.hand[:]:
        discard_from_hand(state, step.seat, card, events)


@STEPS.automatic("upkeep", seat=SEAT_OR_NOBODY)
def _upkeep(state: Position, step: Step, events: Events) -> None:
    """ED-16."""
    refill(state, events)
    if may_reshuffle(state):
        reshuffle(state, events)
    if attacking_tray(state) != NONE:
        state.schedule(CHECK_ATTACKS, UPKEEP)
