"""A position's inputs, as one seat sees it. Only the order of the deck is hidden, and unused."""

from collections.abc import Sequence
from types import MappingProxyType

from game.bots.learned.inputs import Inputs, Named, graded
from game.engine.runner import CHOOSE
from game.games.edge.bot.battle import Force
from game.games.edge.bot.danger import SURE, Threat, block_of, threats_to
from game.games.edge.bot.effect_sums import QUARTERS, most_of
from game.games.edge.bot.outlook import Outlook, name_of, owner_of, turns_left
from game.games.edge.rules.components import NEUTRAL, NONE, ROUNDS, City, Location, Power, Slip
from game.games.edge.rules.position import Guild, Position

INPUTS = Inputs()
#: By group of inputs: why a move that it favours is good.
REASONS = MappingProxyType(
    {
        "trained_agents": "trains Agents",
        "reputation": "gains Reputation",
        "filled_slots": "fills more slots on your Guild cards",
        "defense_points": "keeps your Defense token high",
        "tokens": "leaves you more tokens to score",
        "location_points": "scores at a location in the end",
        "reputation_race": "helps in the race for most Reputation",
        "agent_race": "helps in the race for most trained Agents",
        "card_race": "helps in the race for most Guild cards",
        "defense_race": "helps in the race for the highest Defense",
        "coins_to_spend": "keeps Coins for fees and purchases",
        "influence_to_skip": "keeps Influence for the draft",
        "agents_in_pool": "keeps Agents in your pool",
        "agents_at_work": "has your Agents where they will pay",
        "defence": "is ready to repel an attack",
        "hunt_in_reach": "prepares a hunt",
        "contacts_in_hand": "brings strong contacts into your hand",
        "own_card_to_sleeve": "gives you a card of your own to sleeve",
        "hall": "keeps the Guild Halls in your favour",
        "own_cards": "adds a card to your guild",
        "own_contacts": "puts good contacts on your Guild cards",
    }
)
#: The groups that are scored as a game goes.
SCORED = (
    "reputation",
    "filled_slots",
    "trained_agents",
    "defense_points",
    "tokens",
    "location_points",
)
#: Decisions that only finish a choice which was judged as a whole.
_AS_ACTION = frozenset({CHOOSE, "amount", "return_agent"})

_TRAINED = INPUTS.part("trained_agents")(lambda n: graded("trained", n - 4, 3, 1, 3, 6))
_REPUTATION = INPUTS.scale("reputation", "points", 16)
_SLOTS = INPUTS.scale("filled_slots", "points", 16)
_TOKENS = INPUTS.scale("tokens", "points", 8)
_SITES = INPUTS.scale("location_points", "points", 4)
_LEAD = INPUTS.scale("standing", "lead", 12, -8, -3, 3, 8)
_BEHIND_BEST = INPUTS.scale("standing", "best rival above the mean", 6)
_HITS = INPUTS.scale("defense_points", "hits", 4, 1, 2)
_COINS = INPUTS.scale("coins_to_spend", "coins", 10, 1, 2, 3, 4, 6, 8, 10)
_INFLUENCE = INPUTS.scale("influence_to_skip", "influence", 6, 1, 2, 4)
_POOL = INPUTS.scale("agents_in_pool", "pool", 4, 1, 2, 3)
_FEES = INPUTS.scale("contacts_in_hand", "fees", 3)
_HALL = INPUTS.scale("hall", "cards", 3, 1, 3)
_PENDING = INPUTS.flag("table", "pending")
_CLAIM = INPUTS.scale("table", "slots to claim", 2)
_NEEDED = INPUTS.scale("table", "cards to draft", 2, 2)
_TO_SLEEVE = INPUTS.flag("own_card_to_sleeve", "room")


def position_of(state: Position, seat: int) -> bytes:
    look, guild, players = Outlook(state, seat), state.guilds[seat], state.players
    cards, owners, locations = state.cards, state.owners, state.content.locations
    parts = [
        _city(state.city),
        _time(look.turns, state.phase, state.active == seat, bool(guild.hand)),
        _order(players, (seat - state.first) % players),
        _TRAINED(guild.trained),
        _HITS(guild.defense),
        _COINS(min(guild.coins, 20)),
        _INFLUENCE(min(guild.influence, 12)),
        _POOL(guild.pool),
        _FEES(look.fees),
        _battle(look.force, look.strength, look.hunting),
        _prize(look.prize, bool(guild.hand)),
        _tower(look.spoils[3], look.spoils[6], look.spoils[10]),
        _cubes(sum(guild.ready), sum(guild.zone), sum([tray[seat] for tray in state.trays])),
        *[_in_hand(p, locations.get(p.location)) for p in look.powers if not p.is_ability],
    ]
    for card, owner in zip(cards, owners, strict=True):
        if owner != NEUTRAL:
            slips = card.slips
            if owner == seat:
                parts.append(_own_card(len(slips)))
            for slip in slips:
                if slip.location:
                    location = locations[slip.location]
                    parts.append(_own(location) if owner == seat else _rivals(location, players))
    for post in state.city.posts:
        if here := guild.agents[post.index]:
            parts.append(_agents(post, here))
    block = block_of(state, seat)
    parts.append(_block(min(block, 12)))
    parts += [_threat(threat, min(block, 12)) for threat in threats_to(state, seat)]
    parts += _standings(state, seat)
    parts += _cards_to_come(state, seat)
    parts += _pending(look)
    for rival in range(players):
        if rival != seat:
            parts += _rival(state, rival, look.turns)
    return b"".join(parts)


def points_of(state: Position) -> list[tuple[int, ...]]:
    """By seat: its points in each of `SCORED`, without the bonuses of ED-41."""
    track, ends = state.content.defense_track, state.city.by_time["end"]
    slots = [0] * (state.players + 1)
    for card, owner in zip(state.cards, state.owners, strict=True):
        slots[owner] += len(card.slips)
    return [
        (
            QUARTERS * guild.reputation,
            QUARTERS * filled,
            -QUARTERS * guild.untrained,
            QUARTERS * track[guild.defense],
            guild.coins + guild.influence + guild.goodwill,
            QUARTERS * _points_at(guild, ends) if ends else 0,
        )
        for guild, filled in zip(state.guilds, slots, strict=False)
    ]


def _standings(state: Position, seat: int) -> list[bytes]:
    rows = points_of(state)
    own, count = rows.pop(seat), len(rows)
    fame, filled, _, _, tokens, sites = own
    totals = [*map(sum, rows)]
    guild, rivals = state.guilds[seat], state.guilds[:seat] + state.guilds[seat + 1 :]
    late = state.round >= ROUNDS - 1
    return [
        _REPUTATION(fame // QUARTERS),
        _SLOTS(filled // QUARTERS),
        _TOKENS(tokens // QUARTERS),
        _SITES(sites // QUARTERS),
        _LEAD((sum(own) - max(totals)) // QUARTERS),
        _BEHIND_BEST((max(totals) - sum(totals) // count) // QUARTERS),
        _REPUTATION_RACE(guild.reputation - max([each.reputation for each in rivals]), late),
        _AGENT_RACE(min([each.untrained for each in rivals]) - guild.untrained, late),
        _CARD_RACE(min([each.slips for each in rivals]) - guild.slips, late),
        _DEFENSE_RACE(min([each.defense for each in rivals]) - guild.defense, late),
    ]


def _points_at(guild: Guild, ends: Sequence[Location]) -> int:
    return sum(most_of("vp", each.ability, guild.agents[each.index]) for each in ends)


def _cards_to_come(state: Position, seat: int) -> list[bytes]:
    """The seat's own cards in the Street, in its Guild Hall, and on their way there."""
    owners, locations = state.owners, state.content.locations
    hall = state.guilds[seat].hall[:]
    for holder, guild in enumerate(state.guilds):
        if holder != seat:
            hall += [card for card in guild.hand if owners[card] == seat]
    parts = [_HALL(len(hall))]
    for card in hall:
        parts += [_in_hall(slip, locations.get(slip.location)) for slip in state.cards[card].slips]
    if any(state.cards[card].room > 1 for card in hall):
        parts.append(_TO_SLEEVE("in the Hall"))
    for space, card in enumerate(state.street):
        if card != NONE and (owners[card] != NEUTRAL or len(state.cards[card].slips) > 1):
            whose = owner_of(state, card, seat)
            parts.append(_in_street(whose, space < 3, len(state.cards[card].slips)))
    return parts


def _pending(look: Outlook) -> list[bytes]:
    """Half a turn: what is still to come of it must count too."""
    state, seat, hand = look.state, look.seat, look.guild.hand
    kind, acting, args = state.stack[-1] if state.stack else ("", NONE, ())
    parts = []
    if hand and not (look.acting and state.sleeved and kind != "sleeve_onto"):
        room = any(state.owners[card] == seat and state.cards[card].room > 1 for card in hand)
        parts.append(_TO_SLEEVE("in hand" if room else "none"))
    if look.acting:
        parts.append(_untouched(sum([not state.touched >> card & 1 for card in hand])))
    if acting != seat:
        return parts
    parts.append(_PENDING("action" if kind in _AS_ACTION else kind))
    if kind == "draft":
        parts.append(_NEEDED(args[0]))
    elif kind == "claim":
        parts.append(_CLAIM(look.best_claim(args[0])))
    elif kind == "sleeve_onto":
        location = state.content.locations[state.content.slips[args[0]].location]
        parts += _own(location), _in_hand(location.contact, location)
    return parts


def _rival(state: Position, rival: int, turns: int) -> list[bytes]:
    guild, players, cards = state.guilds[rival], state.players, state.cards
    held = 0
    for card in guild.hand:
        used = state.used >> 3 * card & 7 if rival == state.active else 0
        held += len(cards[card].slips) - used.bit_count()
    waiting = sum([len(cards[card].slips) for card in guild.hall])
    block = min(12, block_of(state, rival))
    parts = [
        _rivals_stock(min(guild.coins, 12), min(guild.pool, 4), players),
        _rivals_cards(held, waiting, turns_left(state, rival) - turns, players),
        _rivals_guild(guild.owned, block, players),
    ]
    for post in state.city.posts:
        if here := guild.agents[post.index]:
            parts.append(_rivals_agents(post, here, players))
    if players == 2:
        parts += [_rivals_threat(each, block) for each in threats_to(state, rival) if each[1]]
    return parts


def _race(lead: int, late: bool) -> Named:
    yield "lead", max(-4, min(4, lead)) / 4
    yield "bonus late" if late else "bonus", (lead > 0) - (lead < 0)


_REPUTATION_RACE = INPUTS.part("reputation_race")(_race)
_AGENT_RACE = INPUTS.part("agent_race")(_race)
_CARD_RACE = INPUTS.part("card_race")(_race)
_DEFENSE_RACE = INPUTS.part("defense_race")(_race)


@INPUTS.part("table")
def _city(city: City) -> Named:
    for location in city.locations:
        yield name_of(location), 0.5


@INPUTS.part("table")
def _time(turns: int, phase: str, active: bool, holding: bool) -> Named:
    yield f"turns {turns}"
    yield "turns", turns / 4
    yield f"{phase} {'active' if active else 'holding' if holding else 'waiting'}"


@INPUTS.part("table")
def _order(players: int, place: int) -> Named:
    yield f"players {players}"
    yield "first", place == 0
    yield "last", place == players - 1


@INPUTS.part("table")
def _tower(weak: int, middling: int, strong: int) -> Named:
    yield "spoils of 3", weak / 8
    yield "spoils of 6", middling / 16
    yield "spoils of 10", strong / 24


@INPUTS.part("table")
def _cubes(ready: int, zone: int, in_trays: int) -> Named:
    yield "ready cubes", ready / 6
    yield "zone cubes", zone / 6
    yield "own cubes in trays", in_trays / 5


@INPUTS.part("table")
def _untouched(cards: int) -> Named:
    yield "untouched cards", cards / 2


@INPUTS.part("table")
def _in_street(whose: str, near: bool, slots: int) -> Named:
    yield f"{whose} {'near' if near else 'far'} in the Street", (slots + 1) / 4


@INPUTS.part("hunt_in_reach")
def _battle(force: Force, strength: int, hunting: bool) -> Named:
    yield "strength", (strength + force.strength) / 6
    yield "hunting", hunting
    yield "can open", force.for_hunt != NONE and not hunting


@INPUTS.part("hunt_in_reach")
def _prize(prize: int, holding: bool) -> Named:
    yield "prize in hand" if holding else "prize", prize / QUARTERS / 3


@INPUTS.part("contacts_in_hand")
def _in_hand(contact: Power, location: Location | None) -> Named:
    yield name_of(location) if location else contact.id, 0.75
    if location:
        yield f"role {location.role}", 0.5


@INPUTS.part("hall")
def _in_hall(slip: Slip, location: Location | None) -> Named:
    if location:
        yield "advancements", 0.5
        yield f"role {location.role}", 0.5
    else:
        yield slip.kind, 0.5


@INPUTS.part("own_cards")
def _own_card(slots: int) -> Named:
    yield f"slots {slots}", 0.5


@INPUTS.part("own_contacts")
def _own(location: Location) -> Named:
    yield name_of(location), 0.5
    yield f"role {location.role}", 0.25


@INPUTS.part("agents_at_work")
def _agents(location: Location, here: int) -> Named:
    yield name_of(location), here / 2
    yield f"role {location.role}", here / 3
    for step in range(1, min(here, 3) + 1):
        yield f"{name_of(location)} {step}", 0.5


@INPUTS.part("defence")
def _block(block: int) -> Named:
    return graded("block", block, 6, 2, 3, 5)


@INPUTS.part("defence")
def _threat(threat: Threat, block: int) -> Named:
    damage, chance = threat
    if damage <= block:
        yield "threats covered", 0.5
        yield "repels", chance / SURE
    else:
        yield "hits", chance / SURE
        yield f"short by {min(4, damage - block)}", chance / SURE


@INPUTS.part("rivals")
def _rivals(location: Location, players: int) -> Named:
    yield name_of(location), 0.5 / (players - 1)


@INPUTS.part("rivals")
def _rivals_agents(location: Location, here: int, players: int) -> Named:
    yield f"agents {name_of(location)}", here / 2 / (players - 1)


@INPUTS.part("rivals")
def _rivals_stock(coins: int, pool: int, players: int) -> Named:
    yield "coins", coins / 8 / (players - 1)
    yield "pool", pool / 3 / (players - 1)


@INPUTS.part("rivals")
def _rivals_cards(held: int, waiting: int, more_turns: int, players: int) -> Named:
    yield "contacts in hand", held / 5 / (players - 1)
    yield "contacts in the Hall", waiting / 5 / (players - 1)
    yield "more turns", more_turns / (players - 1)


@INPUTS.part("rivals")
def _rivals_guild(owned: int, block: int, players: int) -> Named:
    yield "cards", (owned - 4) / 2 / (players - 1)
    yield "block", block / 6 / (players - 1)


@INPUTS.part("rivals")
def _rivals_threat(threat: Threat, block: int) -> Named:
    yield "repels" if threat[0] <= block else "hits", threat[1] / SURE
