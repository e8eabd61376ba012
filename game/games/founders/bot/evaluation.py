"""The features of a position, and their hand-set weights."""

from typing import NamedTuple

from game.engine.grids import bits
from game.games.founders.bot.blueprint import INFLUENCE_WORK
from game.games.founders.bot.foresight import Lanes
from game.games.founders.bot.paths import open_land
from game.games.founders.bot.plans import blueprint_of, routes_of
from game.games.founders.rules import achievements, city, vote
from game.games.founders.rules.components import EMPTY
from game.games.founders.rules.position import BUILDINGS_TO_END, OPEN, Position

#: Coins beyond these lie idle.
WORKING_COINS = 8
_FULL_PURSE = 14
_USUAL_CALLS = 18


class Standing(NamedTuple):
    """What a seat has. "Ahead" figures shrink as the game runs out."""

    points: float = 0
    lasting: float = 0
    coins: float = 0
    working_coins_ahead: float = 0
    fleeting: float = 0
    income_ahead: float = 0
    houses_ahead: float = 0
    free_workers: float = 0
    advisers_ahead: float = 0
    advanced_tiles_ahead: float = 0
    claims_ahead: float = 0
    connected_tiles_ahead: float = 0
    #: Per demand filled, more where few were left: it takes the place of its `promise`.
    deliveries: float = 0
    cards_in_hand: float = 0
    follow_pending: float = 0
    achievements: float = 0


class Outlook(NamedTuple):
    """What a seat's plans say. These are dear to work out."""

    #: The points of open demands, by how near the seat is to filling them.
    promise: float = 0
    enterprise_ahead: float = 0
    frontage_ahead: float = 0
    #: Buildings on the map or being voted on: each takes room, and a full city stalls.
    buildings: float = 0
    #: It must outweigh the `progress` and `promise` that it ends, or a seat would put it off.
    completed: float = 0
    progress: float = 0
    open_land: float = 0
    #: Resource tiles that touch no road: each is its section's only one, and serves few.
    stranded: float = 0
    #: Tiles and unfinished buildings that are walled off from most of their section.
    cut_off: float = 0
    # The rest is for the solo game.
    work_due: float = 0
    roads_due: float = 0
    stuck: float = 0
    work_next: float = 0
    work_ahead: float = 0
    roads_ahead: float = 0
    overload: float = 0
    solo_room: float = 0
    solo_coins: float = 0
    solo_advisers: float = 0
    solo_houses: float = 0
    solo_lasting: float = 0


STANDING_WEIGHTS = Standing(
    points=1.0,
    lasting=1.05,
    coins=0.12,
    working_coins_ahead=0.25,
    fleeting=0.15,
    income_ahead=2.6,
    houses_ahead=2.6,
    free_workers=0.3,
    advisers_ahead=1.2,
    advanced_tiles_ahead=3.0,
    claims_ahead=0.5,
    connected_tiles_ahead=0.4,
    deliveries=1.0,
    cards_in_hand=0.2,
    follow_pending=0.5,
    achievements=0.5,
)
OUTLOOK_WEIGHTS = Outlook(
    promise=0.9,
    enterprise_ahead=4.0,
    frontage_ahead=0.08,
    buildings=-1.3,
    completed=21.0,
    progress=13.0,
    open_land=0.04,
    stranded=-0.7,
    cut_off=-0.7,
    work_due=-10.0,
    roads_due=-2.6,
    stuck=-50.0,
    work_next=-9.0,
    work_ahead=-7.0,
    roads_ahead=-1.5,
    overload=-4.0,
    solo_room=1.0,
    solo_coins=1.0,
    solo_advisers=3.0,
    solo_houses=1.0,
    solo_lasting=2.0,
)
_HAND_WORTH = {"trade": 1.5, "upgrade": 2.0, "recruit": 1.0, "construct": 0.6, "any": 2.0}


def time_ahead(state: Position) -> float:
    """The share of the game that is still to come."""
    if state.players == 1:
        cycles: int = state.setup.options["solo_cycles"]
        return 1 - state.calls / cycles
    by_buildings = 1 - state.completed / BUILDINGS_TO_END
    return max(0.05, 0.6 * by_buildings + 0.4 * max(0.0, 1 - state.calls / _USUAL_CALLS))


def standing(state: Position, seat: int) -> Standing:
    ahead, content, coins = time_ahead(state), state.content, state.coins[seat]
    roadside = 0
    for network in state.networks[seat]:
        roadside |= network.halo
    claimed = advanced = connected = 0
    for number in bits(state.claims[seat]):
        tile = state.tiles[number]
        claimed |= 1 << tile.resource
        if tile.owner == seat:
            advanced += content.resources[tile.resource].tier > 1
            connected += bool(tile.mask & roadside)
    return Standing(
        points=state.points[seat],
        lasting=state.lasting[seat],
        coins=min(coins, _FULL_PURSE) + coins * (1 - ahead) / 2,
        working_coins_ahead=min(coins, WORKING_COINS) * ahead,
        fleeting=min(state.fleeting[seat], 4),
        income_ahead=state.income[seat] * ahead,
        houses_ahead=state.houses[seat] ** 0.7 * ahead,
        free_workers=state.houses[seat] - state.posted[seat].bit_count(),
        advisers_ahead=state.recruited[seat] ** 0.8 * ahead,
        advanced_tiles_ahead=advanced * ahead,
        claims_ahead=claimed.bit_count() * ahead,
        connected_tiles_ahead=connected * ahead,
        deliveries=sum(
            each.marks.count(seat) * (0.8 if OPEN in each.marks else 1.0)
            for each in state.landmarks
        ),
        cards_in_hand=sum(
            _HAND_WORTH.get(content.cards[card].category, 0) + (content.cards[card].tier > 0)
            for card in bits(state.hands[seat])
        ),
        follow_pending=any(step.kind == "follow" and step.seat == seat for step in state.stack),
        achievements=_achievements_in_sight(state, seat),
    )


def _achievements_in_sight(state: Position, seat: int) -> float:
    points = 0.0
    for index, gained_by in zip(state.achievements, state.achieved, strict=True):
        if gained_by is None:
            card = state.content.achievements[index]
            figures = achievements.measured(state, card)
            by_target = card.deck == "immediate" or state.players == 1
            bar = card.target if by_target else max(figures) + 1
            points += card.points * min(1.0, figures[seat] / bar) ** 2
    return points


def outlook(state: Position, seat: int) -> Outlook:
    if state.players == 1:
        return _solo_outlook(state)
    frontage = city.road_cells(state, seat) & ~state.spacing[seat]
    routes, ahead, free = routes_of(state, seat), time_ahead(state), city.free_land(state)
    return Outlook(
        promise=routes.promise,
        enterprise_ahead=routes.enterprise * ahead,
        frontage_ahead=min(frontage.bit_count(), 12) * ahead,
        buildings=len(state.landmarks) + bool(state.ballots),
        completed=state.completed,
        progress=routes.progress,
        stranded=sum(
            1 if tile.halo & free else 3
            for tile in state.tiles
            if tile.resource != EMPTY and not tile.halo & state.roads
        ),
        cut_off=Lanes(state).cut_off(),
        open_land=open_land(state.content.board.grid, free).bit_count(),
    )


def _solo_outlook(state: Position) -> Outlook:
    plan = blueprint_of(state)
    cycles_left = state.setup.options["solo_cycles"] - state.calls
    choices = [
        plan.proposal_work[slot] + 2 * INFLUENCE_WORK * lasting
        for slot, card in enumerate(state.proposals)
        if card != EMPTY and (lasting := vote.solo_lasting_due(state, slot)) <= state.lasting[0]
    ]
    work_next = min(choices, default=0.0)
    cards = state.content.cards
    advisers = sum(cards[card].tier > 0 for card in bits(state.hands[0]))
    coins = state.coins[0]
    return Outlook(
        work_due=plan.work_due,
        roads_due=plan.roads,
        stuck=plan.stuck,
        work_next=work_next,
        work_ahead=plan.work_ahead,
        roads_ahead=plan.roads_ahead,
        overload=max(0.0, plan.work_due + work_next - 2 * cycles_left),
        solo_room=min(plan.room, 2 * plan.votes_left),
        solo_coins=(min(coins, 10) + state.income[0] * min(cycles_left - 1, 3) / 2)
        * (cycles_left > 0),
        solo_advisers=advisers * min(cycles_left, 4) / 2,
        solo_houses=state.houses[0] ** 0.5 * cycles_left,
        solo_lasting=min(state.lasting[0], 2 * plan.votes_left),
    )
