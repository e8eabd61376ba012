"""The Onslaught: rounds, turns and the end of a wave."""

from collections.abc import Sequence
from functools import cache

from game.engine.arguments import FLAG, SEAT_OR_NOBODY, among
from game.engine.events import Events
from game.engine.moves import Move, Ruling
from game.engine.steps import Decision, Step
from game.games.cloudspire.rules.chips import break_camp, end_given, leave_play, return_home
from game.games.cloudspire.rules.elfinkaze import hatching_steps, send_flocks_home
from game.games.cloudspire.rules.events import CampfireLit, RoundBegan, TurnBegan, WaveEnded, token
from game.games.cloudspire.rules.hooks import (
    CALLS,
    WAVE_TEST,
    active_chips,
    call_used,
    hook_steps,
    run_ability,
    use_moves,
    why_not_use,
)
from game.games.cloudspire.rules.movement import HEROES_FIRST
from game.games.cloudspire.rules.moves import PASS
from game.games.cloudspire.rules.position import CAMPING, STAGES, STEPS, UP, WILD, Chip, Position
from game.games.cloudspire.rules.relics import play_relic, relic_moves, why_not_relic
from game.games.cloudspire.rules.resources import builds_left
from game.games.cloudspire.rules.spires import begin_spire_move, spire_moves, why_not_spire_move

QUIET_ROUNDS = 3
LAST_ROUND = 60


def begin_onslaught(state: Position) -> None:
    state.round = state.quiet = 0
    hatching = (s for seat in state.turn_order(state.first) for s in hatching_steps(state, seat))
    state.schedule(
        Step("hook", WILD, ("onslaught",)),
        WAVE_TEST,
        *hatching,
        Step("round", WILD),
        Step("wave_end", WILD, (False,)),
    )


@STEPS.automatic("round", seat=SEAT_OR_NOBODY)
def _begin_round(state: Position, step: Step, events: Events) -> None:
    """CS-27: one turn each."""
    state.round += 1
    state.stirred = False
    if events is not None:
        events.append(RoundBegan(state.round, state.quiet))
    state.schedule(*_round_steps(*state.turn_order(state.first)))


@cache
def _round_steps(*order: int) -> tuple[Step, ...]:
    turns = (Step("turn", seat) for seat in order)
    return Step("hook", WILD, ("round",)), *turns, Step("round_end", WILD)


@STEPS.automatic("round_end", seat=SEAT_OR_NOBODY)
def _end_round(state: Position, step: Step, events: Events) -> None:
    """CS-53: a deadlock sends all minions away, with no rewards and no triggers."""
    state.quiet = 0 if state.stirred else state.quiet + 1
    if state.quiet < QUIET_ROUNDS and state.round < LAST_ROUND:
        state.push("round", WILD)
        return
    send_flocks_home(state, events)
    # Bottom first, so that no minion takes over a group on the way.
    for minion in sorted(_minions(state), key=lambda chip: -state.group_of(chip).index(chip.id)):
        leave_play(state, minion, events, defeated=True, how="removed")
    state.stack[-1] = Step("wave_end", WILD, (True,))


def _minions(state: Position) -> list[Chip]:
    return [c for c in state.chips.values() if c.card.type == "minion" and c.seat != WILD]


def _forget_turn(state: Position) -> None:
    end_given(state, "turn")
    state.deeds, state.gone, state.near_before = {}, {}, ()
    state.stage = ""
    state.turn += 1
    state.memo = {}


@STEPS.automatic("turn")
def _begin_turn(state: Position, step: Step, events: Events) -> None:
    """CS-27: Start, Movement, Spires fire, Exploration, Attack."""
    seat = state.active = step.seat
    state.stage = "start"
    if events is not None:
        events.append(TurnBegan(seat))
    compulsory = []
    if state.may_have("turn"):
        compulsory = hook_steps(state, "turn", active_chips(state, seat))
    optional = compulsory.pop().args[0] if compulsory and compulsory[-1].kind == "offer" else ()
    start = "start_with_relic" if state.seats[seat].secret_relics else "start"
    state.push("stage", seat, "movement")
    state.push(start, seat, optional, False)
    state.stack += reversed(compulsory)


@STEPS.automatic("stage", args=(among(STAGES[2:]),))
def _begin_stage(state: Position, step: Step, events: Events) -> None:
    _, seat, (stage,) = step
    state.stage = stage
    state.stack += _stage_steps(stage, seat, state.sides)
    if stage == "movement":
        own = state.seats[seat]
        for unit in own.units:
            if state.chips[unit].dazed:
                state.put(state.chips[unit]._replace(dazed=False))
        if "march" in own.traits.hooks:
            # It goes under the Movement step, which is on top.
            state.stack.insert(-1, Step("hook", seat, ("march",)))


@cache
def _stage_steps(stage: str, seat: int, sides: tuple[int, ...]) -> tuple[Step, ...]:
    """In the order of the stack: the first to come is last."""
    order = (*range(seat, len(sides) - 1), *range(seat))
    rivals = [other for other in order if sides[other] != sides[seat]]
    match stage:
        case "movement":
            steps = [Step("movement", seat, (HEROES_FIRST,)), Step("quick", seat)]
            steps.append(Step("stage", seat, ("fire",)))
        case "fire":
            steps = [Step("fire", rival) for rival in rivals]
            steps.append(Step("stage", seat, ("exploration",)))
        case "exploration":
            steps = [Step("explore", seat), *(Step("relic_chance", rival) for rival in rivals)]
            steps.append(Step("stage", seat, ("attack",)))
        case _:
            steps = [Step("attack", seat), Step("gates_strike", seat)]
            steps += [Step("hook", seat, ("turn_end",)), Step("turn_end", seat)]
    return tuple(reversed(steps))


@STEPS.decision("start", args=(CALLS, FLAG))
class Start(Decision[Position]):
    """Its arguments: the optional abilities still to use, and whether the seat has built."""

    rule = "CS-28"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        calls, built = step.args
        moves = use_moves(state, calls, step.seat) if calls else []
        if not built and builds_left(state, step.seat):
            moves += spire_moves(state, step.seat)
        return [*moves, *relic_moves(state, step.seat), PASS]

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        seat, (calls, built) = step.seat, step.args
        if move.kind == "relic":
            holds_more = len(state.seats[seat].secret_relics) > 1
            play_relic(state, step if holds_more else step._replace(kind="start"), move, events)
        elif move.kind == "use":
            call = call_used(state, calls, seat, move)
            rest = tuple(other for other in calls if other != call)
            state.schedule(WAVE_TEST, Step(step.kind, seat, (rest, built)))
            run_ability(state, call, seat, events)
        elif move != PASS:
            state.seats[seat].builds_used += 1
            state.push(step.kind, seat, calls, True)
            begin_spire_move(state, seat, move)

    def prompt(self, state: Position, step: Step) -> str:
        kinds = {move.kind for move in self.options(state, step)}
        offers = ["use an ability"] * ("use" in kinds)
        offers += ["make a limited build"] * bool(kinds & {"construct", "upgrade"})
        offers += ["play a relic"] * ("relic" in kinds)
        return f"Your turn: {', '.join([*offers, 'or march' if offers else 'march'])}."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        if move.kind in ("advance", "earthscape"):
            return Ruling("A limited build is a new spire or an upgrade, nothing else.", self.rule)
        if move.kind not in ("construct", "upgrade"):
            return why_not_use(state, move) or why_not_relic(state, step.seat, move)
        if step.args[1]:
            return Ruling("You may make only one limited build a turn.", self.rule)
        if not builds_left(state, step.seat):
            return Ruling("You have used this wave's limited builds.", self.rule)
        return why_not_spire_move(state, step.seat, move)


@STEPS.decision("start_with_relic", args=(CALLS, FLAG))
class StartWithRelic(Start):
    """CS-62: a seat with a secret relic is always asked, so that the question shows nothing."""

    always_ask = True


@STEPS.automatic("turn_end")
def _end_turn(state: Position, step: Step, events: Events) -> None:
    """CS-52: if only one side has units in play, its heroes make camp."""
    fielded = {state.sides[seat] for seat, own in enumerate(state.seats) if own.units}
    if len(fielded) == 1:
        for seat in state.turn_order(state.first):
            if not (heroes := state.seats[seat].units and state.owned(seat, "hero")):
                continue
            camping = [state.put(h._replace(status=CAMPING)) for h in heroes if h.status == UP]
            if camping and events is not None:
                events.append(CampfireLit(seat, tuple(map(token, camping))))
            for hero in heroes:
                if hero.status not in (UP, CAMPING):
                    return_home(state, hero, events)
    _forget_turn(state)


@STEPS.automatic("wave_test", seat=SEAT_OR_NOBODY)
def _test_for_wave_end(state: Position, step: Step, events: Events) -> None:
    """CS-51: with no seat's minion in play, the rest of the Onslaught is skipped."""
    for own in state.seats:
        for unit in own.units:
            if state.chips[unit].card.prolongs_wave:
                return
    while state.stack and state.stack[-1].kind != "wave_end":
        state.stack.pop()


@STEPS.automatic("wave_end", args=(FLAG,), seat=SEAT_OR_NOBODY)
def _end_wave(state: Position, step: Step, events: Events) -> None:
    """CS-51: units still in a stack go home. Its argument: whether it is a deadlock."""
    send_flocks_home(state, events)
    for own in state.seats:
        for chip_id in [chip_id for group in own.stack for chip_id in reversed(group)]:
            return_home(state, state.chips[chip_id], events)
    _forget_turn(state)
    state.phase = "wave_end"
    if events is not None:
        events.append(WaveEnded(state.wave, step.args[0]))
    state.schedule(Step("hook", WILD, ("wave_end",)), Step("break_camp", WILD))


@STEPS.automatic("break_camp", seat=SEAT_OR_NOBODY)
def _break_camp(state: Position, step: Step, events: Events) -> None:
    break_camp(state)
    end_given(state, "turn", "wave")
    state.gone = {}
