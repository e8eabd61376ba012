"""Rules of thumb for the Market, Build and Prep phases."""

from game.engine.moves import Move
from game.games.cloudspire.bot.worth import (
    CROWDING,
    POINT,
    card_worth,
    hero_years,
    later_waves,
    merc_worth,
    power_worth,
    rivals_of,
    shots,
    source_worth,
    spire_worth,
    talent_points,
)
from game.games.cloudspire.rules.board import PATH, Hex
from game.games.cloudspire.rules.cards import MARKET, UPGRADES, Advancement, Card
from game.games.cloudspire.rules.position import Chip, Position
from game.games.cloudspire.rules.prep import (
    MOST_HEROES,
    command_left,
    selectable,
    selected_cards,
    unit_cost,
)
from game.games.cloudspire.rules.previews import price_of
from game.games.cloudspire.rules.spires import (
    affordable_upgrades,
    has_room,
    spire_sites,
    starting_stack,
    upgrade_price,
)

#: What a purchase must return, for each Source, to beat keeping it.
THRIFT = 0.85
#: Each further minion of a kind adds this much less, which keeps a wave mixed.
SAMENESS = 0.8


def bargain(state: Position, worth: float, price: int) -> float:
    """Above 0 for what is worth buying, and highest for the best return on each Source."""
    last_build = state.phase == "build" and not later_waves(state)
    thrift = 0.2 if last_build else THRIFT * source_worth(state)
    return 4 * (worth / max(price, 1.0) - thrift * bool(price))


def _crowding(state: Position, seat: int) -> float:
    """A spire is also worth little while no rival minion can come."""
    dice = sum(spire.upgrades.count("A") for spire in state.owned(seat, "spire"))
    idle = state.phase == "onslaught" and not any(
        state.owned(rival, "minion") for rival in rivals_of(state, seat)
    )
    return CROWDING**dice * (0.0 if idle else 1.0)


def site_worth(state: Position, seat: int, card: Card, cell: Hex) -> float:
    return spire_worth(state, seat, card, cell, starting_stack(state, card))


def construct_worth(state: Position, seat: int, card: Card, sites: list[Hex]) -> float:
    best = max((site_worth(state, seat, card, cell) for cell in sites), default=0.0)
    return best * (_crowding(state, seat) if "A" in card.stack else 1.0)


def upgrade_bargain(state: Position, spire: Chip, kind: str) -> float:
    def worth(upgrades: str) -> float:
        return spire_worth(state, spire.seat, spire.card, spire.hex, upgrades)

    gain = worth(spire.upgrades + UPGRADES[kind]) - worth(spire.upgrades)
    return bargain(state, gain * _crowding(state, spire.seat), upgrade_price(state, spire, kind))


def advancement_worth(state: Position, advancement: Advancement) -> float:
    """A point, what it does, and a share of the best that it opens the way to."""
    levels = state.content.factions[advancement.faction].structures[advancement.structure]
    above = (POINT + power_worth(state, a.power) - a.cost for a in levels[advancement.level :])
    return POINT + power_worth(state, advancement.power) + 0.25 * max([0.0, *above])


def _needs_wells(state: Position, seat: int) -> bool:
    spires = (state.content.card(card) for card in state.seats[seat].barracks)
    spire = next((card for card in spires if card.type == "spire"), None)
    return spire is not None and has_room(state, seat) and len(spire_sites(state, seat, spire)) < 2


def build_value(state: Position, seat: int, move: Move) -> float:
    content = state.content
    match move.kind:
        case "construct":
            card, step = content.card(move.args[0]), state.stack[-1]
            sites = step.args[0] if step.kind == "bonus_spire" else spire_sites(state, seat, card)
            return bargain(state, construct_worth(state, seat, card, sites), price_of(state, move))
        case "upgrade":
            spire = state.chips[state.at[move.args][0]]
            return max(upgrade_bargain(state, spire, k) for k in affordable_upgrades(state, spire))
        case "advance":
            advancement = content.advancements[move.args[0]]
            return bargain(state, advancement_worth(state, advancement), advancement.cost)
    return 6.0 if has_room(state, seat) and state.seats[seat].source >= 4 else -1.0


def market_value(state: Position, seat: int, move: Move) -> float:
    own, price = state.seats[seat], price_of(state, move)
    if move.kind == "buy_earthscape":
        wanted = not own.earthscapes and later_waves(state) and _needs_wells(state, seat)
        return (3.5 if wanted else 0.5) - 1.3 * price
    card = state.content.card(move.args[0])
    worth = merc_worth(state, card) - 0.4 * card.reward
    heroes = len(state.owned(seat, "hero")) + len(own.veterans) + (state.wave == 1)
    if card.type == "spire":
        sites = spire_sites(state, seat, card) if has_room(state, seat) else []
        worth = construct_worth(state, seat, card, sites)
    must_wait = {
        "hero": heroes >= MOST_HEROES or state.wave == 1,
        "equipment": not own.veterans and state.wave > 1,
    }
    return worth * (0.3 if must_wait.get(card.type) else 1.0) - 1.3 * price


def earthscape_value(state: Position, seat: int, piece: int, at: Hex, turn: int) -> float:
    """Wells that overlook the road from a step away, with the road and old wells left alone."""
    board, rivals = state.board, rivals_of(state, seat)
    value = 0.0
    for cell, ground in state.content.earthscapes[piece].placed(at, turn).items():
        if ground.well:
            value += shots(board, seat, rivals, cell, 2) - 0.5 * shots(board, seat, rivals, cell, 1)
        value -= (cell in board.wells) + 2 * (cell in board.paths and ground.terrain != PATH)
    return value


def _fliers_about(state: Position, seat: int) -> bool:
    factions = (state.content.factions[state.seats[r].faction] for r in rivals_of(state, seat))
    return any(state.content.card(chip).prints("yields") for f in factions for chip in f.chips)


def recruit_worth(state: Position, card: Card, fliers: bool) -> float:
    """At the gate a unit deals its attack once for each point of health."""
    worth = card_worth(card) + 0.6 * card.attack * card.health + 0.5 * min(0, card.move - 2)
    worth += 1.5 * (fliers and card.prints("air")) - 0.5 * card.reward * source_worth(state)
    return worth * (0.75 * hero_years(state) if card.type == "hero" else 1.0)


def selection_values(state: Position, seat: int, cards: list[Card]) -> list[float]:
    """Each card with the best minions that the remaining command points could buy."""
    fliers, barracks = _fliers_about(state, seat), state.seats[seat].barracks
    left, chosen = command_left(state, seat), selected_cards(state, seat)
    minions: dict[str, tuple[float, int]] = {}
    for card in selectable(state, seat):
        if card.type == "minion" and card.owner != MARKET:
            offer = recruit_worth(state, card, fliers), unit_cost(state, seat, card)
            minions[card.id] = max(offer, minions.get(card.id, offer))

    def best_with(points: int, taken: str) -> float:
        best = [0.0] * (points + 1)
        for minion, (worth, cost) in minions.items():
            fielded = sum(card.id == minion for card in chosen) + (minion == taken)
            for copy in range(barracks.count(minion) - (minion == taken)):
                less = SAMENESS * (fielded + copy)
                for spent in range(points, cost - 1, -1):
                    best[spent] = max(best[spent], best[spent - cost] + worth - less)
        return best[points]

    values = []
    for card in cards:
        cost, worth = unit_cost(state, seat, card), recruit_worth(state, card, fliers)
        worth -= SAMENESS * sum(card.id == other.id for other in chosen)
        values.append(1.01 * worth + best_with(left - cost, card.id) if cost else 100 + worth)
    return values


def stacking_value(state: Position, seat: int, move: Move) -> float:
    """Sturdy minions go before archers, and slow ones last. So does a slow hero, or a long
    stack would push it back into the gate.

    Minions march singly, for more attacks a turn, unless the stack would clog the gate.
    """
    card, own = state.content.card(*move.args), state.seats[seat]
    if card.type == "hero":
        return 30.0 if card.move > 2 or len(own.selected) < 4 else -30.0
    value = 2 * min(card.move, 3) + 0.3 * card.health - 5 * (card.move < 2)
    value += card.attack - 3 * card.prints("range") + 8 * card.prints("transport")
    if move.kind == "place":
        return value
    top = selected_cards(state, seat)[own.draft[-1][0]]
    plain = not talent_points(top) and top.move == card.move and not card.prints("range")
    return value + (0.5 if plain and len(own.selected) > 5 and len(own.draft[-1]) == 1 else -3.0)
