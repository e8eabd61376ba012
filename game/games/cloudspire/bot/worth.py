"""What things are worth to a bot, in Source. A point of fortress power is worth `POINT`."""

from functools import lru_cache

from game.engine.effects import Instruction
from game.games.cloudspire.rules.board import FAR, PATH, Board, Hex
from game.games.cloudspire.rules.cards import MARKET, Card, Content, Power, Trigger
from game.games.cloudspire.rules.position import WILD, Chip, Position

POINT = 3.3
RELIC = 4.0
FREE_SPIRE = 4.0
LEVEL = 2.5
#: One shot of one die: its damage, and its share of a kill.
SHOT = 1.2
#: Each further spire finds fewer targets left.
CROWDING = 0.82


def later_waves(state: Position) -> int:
    return int(state.setup.options["waves"]) - state.wave


def waves_ahead(state: Position) -> float:
    """The fighting still to come. An Onslaught under way counts as part of a wave."""
    if state.phase in ("wave_end", "over"):
        return later_waves(state)
    return later_waves(state) + (0.6 if state.phase == "onslaught" else 1.0)


def source_worth(state: Position) -> float:
    """After the last Build phase, Source buys no more power."""
    return (
        1.0 if later_waves(state) or state.phase in ("event", "income", "market", "build") else 0.25
    )


@lru_cache(maxsize=512)
def talent_points(card: Card) -> float:
    return sum(talent.points for talent in card.talents)


def card_worth(card: Card) -> float:
    """Close to CC-22, for a unit at full health."""
    return card.health + 2 * card.attack + talent_points(card)


def hero_years(state: Position) -> float:
    """A hero fights again in later waves."""
    return 1 + 0.45 * min(3, later_waves(state))


def edge(state: Position, chip: Chip) -> float:
    """What a unit is worth besides its health: all that goes only with its last point."""
    worth = max(1.0, 2 * (chip.card.attack + chip.upgrades.count("A")) + talent_points(chip.card))
    if chip.card.type != "hero":
        return worth
    gear = talent_points(state.content.card(chip.equipment)) if chip.equipment else 0.0
    return (worth + gear + chip.upgrades.count("R") + 2) * hero_years(state)


def unit_worth(state: Position, chip: Chip) -> float:
    return chip.health + chip.upgrades.count("F") + edge(state, chip)


def bounty(state: Position, chip: Chip) -> float:
    """The reward for its defeat, and the well that a landmark frees."""
    card = chip.card
    freed = 0.5 * later_waves(state) if chip.seat == WILD else 0.0
    return card.reward * source_worth(state) + RELIC * card.relics + FREE_SPIRE * card.spire + freed


def rivals_of(state: Position, seat: int) -> tuple[int, ...]:
    return tuple(other for other in range(state.players) if state.opposes(seat, other))


@lru_cache(maxsize=64)
def traffic(board: Board, seat: int, rivals: tuple[int, ...]) -> dict[Hex, float]:
    """The turns that attackers of a seat's gate are likely to end on each path hex, a wave."""
    home = board.march(seat)
    turns: dict[Hex, float] = {}
    for rival in rivals:
        away, length = board.march(rival), home[board.gates[rival]]
        ranks: dict[int, list[Hex]] = {}
        for cell in board.paths:
            if home.get(cell, FAR) + away.get(cell, FAR) <= length + 1:
                ranks.setdefault(home[cell], []).append(cell)
        for d, cells in ranks.items():
            # Waves stop at the gate, and where they meet.
            stay = 1.5 if d == 1 else 1.0 if abs(d - length / 2) <= 1.5 else 0.45
            for cell in cells:
                turns[cell] = turns.get(cell, 0.0) + stay / len(cells) ** 0.7 / len(rivals)
    return turns


@lru_cache(maxsize=4096)
def shots(board: Board, seat: int, rivals: tuple[int, ...], cell: Hex, reach: int) -> float:
    turns = traffic(board, seat, rivals)
    return sum(sorted(turns.get(near, 0.0) for near in board.within(cell, reach)))


def spire_worth(state: Position, seat: int, card: Card, cell: Hex, upgrades: str) -> float:
    """Its dice times the road in its range, for as long as it is likely to stand."""
    board, rivals = state.board, rivals_of(state, seat)
    per_wave = SHOT * upgrades.count("A") ** 0.85
    per_wave *= min(4.5, shots(board, seat, rivals, cell, 1 + upgrades.count("R")))
    per_wave += 0.35 * talent_points(card)
    exposure = min(1.0, shots(board, seat, rivals, cell, 1) / 2)
    risk = exposure * (0.2 if upgrades.endswith("F") else 0.45) * 2 / (1 + len(upgrades) / 2)
    ahead = waves_ahead(state)
    worth: float = per_wave * ahead * (1 - risk) ** (0.3 * ahead) - 0.5 * risk * card.reward
    return worth + _yield(card, later_waves(state))


def _yield(card: Card, later: int) -> float:
    """The Source that a spire brings at the ends of waves, while it can still be spent."""
    total = 0.0
    for trigger in (t for talent in card.talents for t in talent.triggers if t.hook == "wave_end"):
        words = {each.word.name: each.args for each in trigger.ability.instructions}
        if "gain" in words and isinstance(words["gain"][0], int):
            total += 0.7 * words["gain"][0] * (min(1, later) if "remove" in words else later)
    return total


def standing_worth(state: Position, spire: Chip) -> float:
    return max(0.5, spire_worth(state, spire.seat, spire.card, spire.hex, spire.upgrades))


def on_road(board: Board, cell: Hex, reach: int) -> bool:
    """Whether a minion that keeps to the path can come within that range of a hex."""
    return any(board.terrain.get(near) == PATH for near in board.within(cell, reach))


#: A wave's worth of one step of each seat stat.
_STAT_WORTH = {
    "cp": 1.7,
    "gate_strike": 2.0,
    "blank": 0.8,
    "ft": 0.15,
    "market_buys": 0.4,
    "limited_builds": 0.1,
    "market_price": -0.4,
    "earthscape_price": -0.1,
    "spire_price": -0.7,
    "upgrade_price": -0.7,
    "summon_price": -0.7,
}
_STAT_BASE = {"gate_strike": 1, "earthscape_price": 2}
_EFFECT_WORTH = {"roll": 2.0, "upgrade": 2.5, "give": 1.5, "revive": 1.2, "pawn": -3.5}


def _effect_worth(instruction: Instruction) -> float:
    word, args = instruction.word.name, instruction.args
    size = args[0] if args and isinstance(args[0], int) else 1
    if word == "heal":
        return size * (POINT if args[1].pick == "home" else 0.6)
    if word in ("gain", "pay", "damage"):
        return float(-size if word == "pay" else size)
    return _EFFECT_WORTH.get(word, 1.0) * size


def _trigger_worth(trigger: Trigger) -> float:
    best = max(sum(map(_effect_worth, option)) for option in trigger.ability.options)
    return max(0.0, best) * (trigger.limit or 1)


@lru_cache(maxsize=512)
def _power_rates(content: Content, power: Power) -> tuple[float, float, float]:
    """Its worth at once, in each wave fought, and at each later income."""
    once = fighting = income = 0.0
    for passive in power.passives:
        word, args = passive.instruction.word.name, passive.instruction.args
        if word in ("plus", "least", "most"):
            change = args[1] if word == "plus" else args[1] - _STAT_BASE.get(args[0], 0)
            change = -change if passive.rivals else change
            income += change * (args[0] == "income")
            fighting += change * _STAT_WORTH.get(args[0], 0.0)
        elif word == "grant":
            chosen = args[1]
            share = (0.4 if chosen.reach == "ft" else 1.0) * (0.5 if chosen.kind == "hero" else 1.0)
            fighting += 1.8 * share * content.talents[args[0].id].points
        elif word == "promoted" and (better := content.promoted(content.card(args[0].id))):
            basic = content.card(better.id)
            fielded = min(basic.copies, 5 / max(1, basic.cost))
            fighting += max(0.0, card_worth(better) - card_worth(basic)) * fielded * 0.8
        else:
            fighting += 0.3
    for trigger in power.triggers:
        if trigger.hook == "now":
            once += _trigger_worth(trigger)
        elif trigger.hook == "income":
            income += _trigger_worth(trigger)
        else:
            fighting += _trigger_worth(trigger)
    return once, fighting, income


def power_worth(state: Position, power: Power, fresh: bool = True) -> float:
    """What an advancement or relic will still do. Only a `fresh` one has its `now` to come."""
    once, fighting, income = _power_rates(state.content, power)
    return once * fresh + fighting * waves_ahead(state) + income * later_waves(state)


def merc_worth(state: Position, card: Card) -> float:
    """Of a unit or piece of equipment from the market, waiting in a barracks."""
    if card.owner != MARKET:
        return 0.0
    if card.type == "equipment":
        return 0.6 * talent_points(card) * waves_ahead(state)
    if card.type == "spire":
        return 1.2 * len(card.stack)
    return card_worth(card) * (0.45 * hero_years(state) if card.type == "hero" else 0.8)
