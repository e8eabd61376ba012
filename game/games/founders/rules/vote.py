"""Call to Vote, the secret vote, and the solo game's priced one."""

from collections.abc import Iterable, Sequence
from functools import cache

from game.engine.chance import Chance
from game.engine.events import Events
from game.engine.moves import Move, Ruling
from game.engine.steps import Decision, Step
from game.games.founders.rules.cards import all_cards
from game.games.founders.rules.components import EMPTY
from game.games.founders.rules.events import (
    BallotCast,
    BallotShown,
    EmptyCall,
    InfluenceLost,
    Regrouped,
    TieBroken,
    VoteWon,
)
from game.games.founders.rules.position import STEPS, Ballot, Position
from game.games.founders.rules.proposals import deal_proposals
from game.games.founders.rules.purse import collect_income

LASTING_STRENGTH = 2
SOLO_VOTES = 6
SOLO_PRICES = (0, 2, 4)
_HIGHEST_LIKELY_BID = 7


def cards_to_call(state: Position) -> int:
    """FG-41, FG-53: the played cards that a call needs."""
    return 3 if state.players == 2 else 2


def most_empty_calls(state: Position) -> int:
    """FG-46."""
    return 2 * state.players


def strength(ballot: Ballot) -> int:
    """FG-43."""
    return 1 + ballot.fleeting + LASTING_STRENGTH * ballot.lasting


def totals(state: Position) -> list[int]:
    found = [0] * len(state.proposals)
    for ballot in state.ballots:
        found[ballot.slot] += strength(ballot)
    return found


def first_by_priority(state: Position, seats: Iterable[int]) -> int:
    """FG-43: fewest points, then earliest in turn order from the caller."""
    return min(seats, key=lambda seat: (state.points[seat], (seat - state.active) % state.players))


def solo_price(state: Position, slot: int) -> int:
    """FG-54: the leftmost proposal on offer is free."""
    return SOLO_PRICES[slot] if any(card != EMPTY for card in state.proposals[:slot]) else 0


def solo_lasting_due(state: Position, slot: int) -> int:
    """FG-54: fleeting influence pays first, then as few lasting as cover the rest."""
    return max(0, -((state.fleeting[0] - solo_price(state, slot)) // LASTING_STRENGTH))


def call(state: Position, seat: int) -> None:
    """FG-41: Call to Vote has just been played."""
    state.push("regroup", seat)
    if unplayed := state.hands[seat].bit_count():
        state.push("call_bonus", seat, unplayed)


@STEPS.automatic("regroup")
def regroup(state: Position, step: Step, events: Events) -> None:
    """FG-41, steps 2 to 4. FG-53: a solo caller collects the income."""
    caller = step.seat
    if events is not None:
        events.append(Regrouped(caller, state.posted[caller].bit_count()))
    state.hands[caller] = all_cards(state, caller)
    state.played[caller] = ()
    state.posted[caller] = 0
    state.calls += 1
    for seat in state.turn_order(caller)[1:] or [caller]:
        collect_income(state, seat, events)
    if state.players > 1 or state.calls <= SOLO_VOTES:
        deal_proposals(state, events)
    if any(card != EMPTY for card in state.proposals):
        _open_vote(state)
        return
    if state.players > 1:
        state.empty_calls += 1
        if events is not None:
            events.append(EmptyCall(state.empty_calls, most_empty_calls(state)))
    _spend_influence(state, [0] * state.players, events)


def _open_vote(state: Position) -> None:
    if state.players == 1:
        state.push("solo_vote", 0)
        return
    state.ballots = (Ballot(),) * state.players
    state.push("count_votes", state.active)
    state.schedule(*_voting_steps(*state.turn_order(state.active)))


@cache
def _voting_steps(*seats: int) -> tuple[Step, ...]:
    return tuple(Step(kind, s) for s in seats for kind in ("vote", "add_fleeting", "add_lasting"))


def _spend_influence(state: Position, lasting: Sequence[int], events: Events) -> None:
    """FG-43, FG-46, FG-54: all fleeting influence is lost, and the lasting that was added."""
    for seat, spent in enumerate(lasting):
        if events is not None and (spent or state.fleeting[seat]):
            events.append(InfluenceLost(seat, state.fleeting[seat], spent))
        state.fleeting[seat] = 0
        state.lasting[seat] -= spent


def _proposal_moves(state: Position, slots: Iterable[int]) -> list[Move]:
    buildings, proposals = state.content.buildings, state.proposals
    return [Move("vote", (buildings[proposals[n]].id,)) for n in slots if proposals[n] != EMPTY]


def _slot_of(state: Position, move: Move) -> int:
    return state.proposals.index(state.content.building[move.args[0]].index)


def _mark_ballot(state: Position, seat: int, ballot: Ballot) -> None:
    state.ballots = (*state.ballots[:seat], ballot, *state.ballots[seat + 1 :])


def _points_on_offer(state: Position, seat: int, slot: int) -> int:
    demands = state.content.buildings[state.proposals[slot]].demands
    return sum(
        points
        for resource, points in demands
        if any(tile.owner == seat for tile in state.by_resource[resource])
    )


def likely_lasting(state: Position, seat: int, chance: Chance) -> int:
    """A bid that a seat might well make, from what all know: none, or enough to win and a bit."""
    rivals = state.turn_order(seat)[1:]
    short = max(state.fleeting[other] for other in rivals) + 1 - state.fleeting[seat]
    short += chance.below(LASTING_STRENGTH * max(state.lasting[other] for other in rivals) + 1)
    bid = max(0, -(-short // LASTING_STRENGTH))
    return bid if bid <= min(state.lasting[seat], chance.below(_HIGHEST_LIKELY_BID + 1)) else 0


def redeal_ballot(state: Position, seat: int) -> None:
    """Draws afresh the parts of a ballot that are already chosen, as a seat might well vote."""
    slot, fleeting, lasting = state.ballots[seat]
    if slot != EMPTY:
        slots = [n for n, card in enumerate(state.proposals) if card != EMPTY]
        drawn = (state.chance.pick(slots) for _ in range(3))
        slot = max(drawn, key=lambda n: _points_on_offer(state, seat, n))
    if fleeting != EMPTY:
        fleeting = state.fleeting[seat]
    if lasting != EMPTY:
        lasting = likely_lasting(state, seat, state.chance)
    _mark_ballot(state, seat, Ballot(slot, fleeting, lasting))


@STEPS.decision("vote")
class ChooseProposal(Decision[Position]):
    rule = "FG-43"
    secret = True

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        return _proposal_moves(state, range(len(state.proposals)))

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        _mark_ballot(state, step.seat, Ballot(_slot_of(state, move)))

    def prompt(self, state: Position, step: Step) -> str:
        return "Vote in secret for a building. Its strongest voter will place it."


@STEPS.decision("add_fleeting")
class AddFleeting(Decision[Position]):
    rule = "FG-43"
    secret = True

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        return [Move("fleeting", (count,)) for count in range(state.fleeting[step.seat] + 1)]

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        _mark_ballot(state, step.seat, state.ballots[step.seat]._replace(fleeting=move.args[0]))

    def prompt(self, state: Position, step: Step) -> str:
        return "Add fleeting influence, 1 vote each. What you keep is lost anyway."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        return Ruling("You do not have that much.", "FG-43") if move.kind == "fleeting" else None


@STEPS.decision("add_lasting")
class AddLasting(Decision[Position]):
    rule = "FG-43"
    secret = True

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        return [Move("lasting", (count,)) for count in range(state.lasting[step.seat] + 1)]

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        _mark_ballot(state, step.seat, state.ballots[step.seat]._replace(lasting=move.args[0]))
        if events is not None:
            events.append(BallotCast(step.seat))

    def prompt(self, state: Position, step: Step) -> str:
        return "Add lasting influence, 2 votes each. What you keep scores at the end."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        return Ruling("You do not have that much.", "FG-43") if move.kind == "lasting" else None


def leading_slots(state: Position) -> list[int]:
    counted = totals(state)
    return [slot for slot, total in enumerate(counted) if total == max(counted)]


@STEPS.automatic("count_votes")
def count_votes(state: Position, step: Step, events: Events) -> None:
    """FG-43: reveals all ballots together."""
    state.reveals += 1
    if events is not None:
        for seat in state.turn_order(state.active):
            ballot = state.ballots[seat]
            building = state.content.buildings[state.proposals[ballot.slot]].id
            events.append(BallotShown(seat, building, *ballot, strength(ballot)))
    _spend_influence(state, [ballot.lasting for ballot in state.ballots], events)
    leading = leading_slots(state)
    if len(leading) == 1:
        _declare(state, leading[0], events)
    else:
        voters = (seat for seat, ballot in enumerate(state.ballots) if ballot.slot in leading)
        state.push("break_tie", first_by_priority(state, voters))


def _declare(state: Position, slot: int, events: Events) -> None:
    """FG-43: the strongest voter places the winner, and the others are discarded."""
    voters = {seat: strength(each) for seat, each in enumerate(state.ballots) if each.slot == slot}
    strongest = [seat for seat in voters if voters[seat] == max(voters.values())]
    placer = first_by_priority(state, strongest or [state.active])
    winner = state.content.buildings[state.proposals[slot]]
    if events is not None:
        beaten = [state.points[seat] for seat in strongest if seat != placer]
        priority = "order" if state.points[placer] in beaten else "points" if beaten else ""
        counted = tuple(totals(state)) if voters else ()
        events.append(VoteWon(winner.id, slot, placer, counted, priority))
    state.discards += tuple(card for card in state.proposals if card not in (EMPTY, winner.index))
    state.proposals = tuple(card if card == winner.index else EMPTY for card in state.proposals)
    state.ballots = ()
    if state.players > 1 or state.calls < SOLO_VOTES:
        state.push("new_proposals", state.active)
    state.push("place_prestige", placer, winner.id)


@STEPS.decision("break_tie")
class BreakTie(Decision[Position]):
    rule = "FG-43"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        return _proposal_moves(state, leading_slots(state))

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        if events is not None:
            events.append(TieBroken(step.seat, move.args[0]))
        _declare(state, _slot_of(state, move), events)

    def prompt(self, state: Position, step: Step) -> str:
        return "The vote is tied. Choose the winner; its strongest voter places it."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        return Ruling("That building is not in the tie.", "FG-43") if move.kind == "vote" else None


@STEPS.decision("solo_vote")
class BuyProposal(Decision[Position]):
    rule = "FG-54"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        slots = range(len(state.proposals))
        affordable = [n for n in slots if solo_lasting_due(state, n) <= state.lasting[0]]
        return _proposal_moves(state, affordable)

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        slot = _slot_of(state, move)
        _spend_influence(state, [solo_lasting_due(state, slot)], events)
        _declare(state, slot, events)

    def prompt(self, state: Position, step: Step) -> str:
        return "Choose a building: the first is free, the others cost 2 and 4 influence."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        if move.kind == "vote":
            return Ruling("You have too little influence for that proposal.", "FG-54")
        return None
