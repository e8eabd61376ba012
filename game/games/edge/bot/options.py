"""A decision's options, each with the inputs that say what it would bring and cost."""

from collections.abc import Callable, Sequence

from game.bots.learned.inputs import Named
from game.bots.learned.tactics import Option
from game.engine.moves import Move
from game.engine.runner import CHOOSE, DECLINE
from game.games.edge.bot.actions import (
    KIND,
    Offer,
    actions,
    borrowings,
    card_worth,
    legal_uses,
    moving,
    uses,
)
from game.games.edge.bot.consequences import INPUTS, Consequences, of_influence
from game.games.edge.bot.danger import cheapest_block
from game.games.edge.bot.effect_sums import QUARTERS
from game.games.edge.bot.outlook import NOBODYS, OWN, OWNERS, RIVALS, name_of, owner_of
from game.games.edge.rules.cards import cards_owed_a_sleeve
from game.games.edge.rules.components import (
    DECK_SPACE,
    NONE,
    ROUNDS,
    SLOTS,
    THRESHOLDS,
    Location,
    Power,
    Slip,
)
from game.games.edge.rules.moves import DONE, move_of
from game.games.edge.rules.position import Position
from game.games.edge.rules.street import skipped_spaces

Moves = Sequence[Move]
#: The points by which the guess at the worth of a last sleeve may be out.
_LAST_LEEWAY = 3

_FIRST_TO_SLEEVE = INPUTS.flag("draft", "first own card with room")
_PASSES_OWN = INPUTS.flag("draft", "passes an own card with room")
_GOODWILL = INPUTS.scale("draft", "goodwill", 3)
_MAY_CLAIM = INPUTS.flag("card", "may be claimed")
_TWIN = INPUTS.flag("card", "has the same contact")


def options_of(state: Position) -> tuple[list[Option], list[bytes]]:
    kind, seat, _ = state.stack[-1]
    moves = state.legal_moves()
    offers = _OFFERS[kind](Consequences(state, seat), moves) or [((moves[-1],), b"")]
    return [option for option, _ in offers], [inputs for _, inputs in offers]


def _action(look: Consequences, moves: Moves) -> list[Offer]:
    state = look.state
    if state.sleeved:
        return actions(look, moves)
    sleeves = _sleeves(look, [move for move in moves if move.kind == "sleeve"])
    if not cards_owed_a_sleeve(state, look.seat):
        return sleeves + actions(look, moves)
    # A card that is drawn first may be the better one to sleeve on.
    draws = [
        Move("use", (card, SLOTS[slip.slot]))
        for card in look.guild.hand
        for slip in state.cards[card].slips
        if "draw" in slip.contact.words
    ]
    return sleeves + actions(look, [move for move in draws if move in moves])


def _sleeves(look: Consequences, moves: Moves) -> list[Offer]:
    """Of each location, the advancements that fit the best owner's card."""
    state, seat, content = look.state, look.seat, look.state.content
    ranks, fullest = [len(OWNERS)] * len(SLOTS), [0] * len(SLOTS)
    for number in look.guild.hand:
        card, rank = state.cards[number], OWNERS.index(owner_of(state, number, seat))
        for slot in range(len(SLOTS)):
            if card.room >> slot & 1 and (rank, -len(card.slips)) < (ranks[slot], -fullest[slot]):
                ranks[slot], fullest[slot] = rank, len(card.slips)
    owned = [
        slip.location
        for card, owner in zip(state.cards, state.owners, strict=True)
        if owner == seat
        for slip in card.slips
    ]
    by_location: dict[str, list[tuple[Move, Slip]]] = {}
    for move in moves:
        slip = content.slips[move.args[0]]
        by_location.setdefault(slip.location, []).append((move, slip))
    offers: list[Offer] = []
    worths: list[int] = []
    for name, fitting in by_location.items():
        location, rank = content.locations[name], min([ranks[slip.slot] for _, slip in fitting])
        whose = OWNERS[rank]
        inputs = _sleeving(location, whose, look.turns) + _copies(location, owned.count(name))
        inputs += look.of_new(location.contact, whose == RIVALS)
        for move, slip in fitting:
            if ranks[slip.slot] == rank:
                offers.append(((move,), inputs + _slip(slip, whose, fullest[slip.slot])))
                if look.turns == 1:
                    scored = QUARTERS * _scored(slip, whose)
                    worths.append(scored + look.last_worth(location.contact, whose == RIVALS))
    if not worths:
        return offers
    # The last sleeve is worth only what it brings at once.
    least = max(worths) - _LAST_LEEWAY
    return [offer for offer, worth in zip(offers, worths, strict=True) if worth >= least]


def _scored(slip: Slip, whose: str) -> int:
    return (slip.slot > 0) * ((whose == OWN) - (whose == RIVALS))


def _cards(look: Consequences, moves: Moves) -> list[Offer]:
    """One of each kind of card."""
    state, offers = look.state, dict[object, Offer]()
    locations = state.content.locations
    for move in moves:
        slips, whose = state.cards[move.args[0]].slips, owner_of(state, move.args[0], look.seat)
        contacts = [_contact(slip, locations.get(slip.location)) for slip in slips]
        inputs = b"".join([_card(move.kind, whose, len(slips)), *contacts])
        offers.setdefault((slips, whose), ((move,), inputs))
    return list(offers.values())


def _onto(look: Consequences, moves: Moves) -> list[Offer]:
    """The best owner's cards, and Neutral ones that could be claimed this turn."""
    state = look.state
    slip = state.content.slips[state.stack[-1].args[0]]
    whose = {move: owner_of(state, move.args[0], look.seat) for move in moves}
    best = min(whose.values(), key=OWNERS.index)
    claims = [p for p in (*look.powers, slip.contact) if "claim_hand" in p.words]
    may_claim = any(e.claims and e.needs[1] <= look.purse for p in claims for e in look.sums(p))
    fitting = [m for m in moves if whose[m] == best or (may_claim and whose[m] == NOBODYS)]
    offers = []
    for option, inputs in _cards(look, fitting):
        twins = any(each.contact is slip.contact for each in state.cards[option[0].args[0]].slips)
        claimed = may_claim and whose[option[0]] == NOBODYS
        offers.append((option, inputs + _TWIN() * twins + _MAY_CLAIM() * claimed))
    return offers


def _draft(look: Consequences, moves: Moves) -> list[Offer]:
    state, seat, guild = look.state, look.seat, look.guild
    (needed, start), locations = state.stack[-1].args, state.content.locations
    lacks_room = not any(state.owners[c] == seat and state.cards[c].room > 1 for c in guild.hand)
    known: dict[tuple[Power, bool], bytes] = {}
    offers: list[Offer] = []
    passed = b""
    for move in moves:
        space = move.args[0]
        skips = len(skipped_spaces(state, start, space))
        parts = [passed, _walk(skips, min(3, needed), space)]
        parts.append(of_influence(min(8, guild.influence), -skips))
        number = state.street[space - 1] if space < DECK_SPACE else [NONE, *state.deck][-1]
        if number != NONE:
            card, whose = state.cards[number], owner_of(state, number, seat)
            parts.append(_drafting(whose, len(card.slips), card.cubes, look.turns))
            parts.append(_GOODWILL(state.bribes[space - 1] if space < DECK_SPACE else 0))
            for slip in card.slips:
                key = slip.contact, whose == RIVALS
                if key not in known:
                    known[key] = _drafted(slip, locations.get(slip.location)) + look.of_new(*key)
                parts.append(known[key])
            passed += _passing(whose, len(card.slips), needed > 1)
            if lacks_room and whose == OWN and card.room > 1:
                parts.append(_FIRST_TO_SLEEVE())
                passed += _PASSES_OWN()
        offers.append(((move,), b"".join(parts)))
    return offers


def _inside_an_effect(look: Consequences, moves: Moves) -> list[Offer]:
    """An option or an X, where the power is already chosen."""
    power = look.state.content.powers[look.state.stack[-1].args[0]]
    if power.place == "defend":
        begun = dict(legal_uses(look, power, 0))
        use = cheapest_block(look.state, list(begun))
        return [(begun[use] if use else (moves[0],), b"")]
    offers = [(option, inputs) for _, option, inputs in uses(look, power)]
    if DECLINE in moves:
        return [*offers, ((DECLINE,), KIND("decline"))]
    return offers or [(option, look.of_effect(e)) for e, option in legal_uses(look, power, 0)]


def _defend(look: Consequences, moves: Moves) -> list[Offer]:
    use = cheapest_block(look.state)
    move = move_of("ability", use.power.location) if use else DONE
    return [((move if move in moves else DONE,), b"")]


def _price(look: Consequences, moves: Moves) -> list[Offer]:
    return [((min(moves, key=lambda move: card_worth(look, move.args[0])),), b"")]


def _agents(look: Consequences, moves: Moves) -> list[Offer]:
    kind, _, args = look.state.stack[-1]
    sent, locations = args[0] if kind == "post" else -1, look.state.content.locations
    # After a discard they are judged as they were with it.
    base = KIND("discard") if kind == "return_agent" else b""
    return [
        ((move,), base + moving(look, locations[move.args[0]], sent) if move.args else KIND("done"))
        for move in moves
    ]


def _mimic(look: Consequences, moves: Moves) -> list[Offer]:
    return [*borrowings(look, moves[:-1]), ((DONE,), KIND("done"))]


def _cubes(look: Consequences, moves: Moves) -> list[Offer]:
    """Only the seat's own and black ones are worth taking out of a tray."""
    state, seat = look.state, look.seat
    colours, shifting = state.colours(), state.stack[-1].kind == "shift_to"
    offers: list[Offer] = []
    for move in moves:
        if move == DONE:
            offers.append(((move,), KIND("done")))
        elif shifting or move.args[1] in (colours[seat], colours[-1]):
            cubes, card = state.trays[move.args[0]], state.tower[move.args[0]]
            colour = colours.index(state.stack[-1].args[1] if shifting else move.args[1])
            lead = cubes[colour] - max(cubes[:seat] + cubes[seat + 1 : -1])
            damage = 0 if card == NONE else state.cards[card].damage
            room = THRESHOLDS[state.players] - sum(cubes)
            offers.append(((move,), _cube(move.kind, colour == seat, lead, room, damage)))
    return offers


_OFFERS: dict[str, Callable[[Consequences, Moves], list[Offer]]] = {
    "action": _action,
    "pick": _sleeves,
    "extra_sleeve": _sleeves,
    "sleeve_onto": _onto,
    "keep": _cards,
    "claim": _cards,
    "draft": _draft,
    CHOOSE: _inside_an_effect,
    "amount": _inside_an_effect,
    "defend": _defend,
    "street_price": _price,
    "return_agent": _agents,
    "recall": _agents,
    "post": _agents,
    "mimic": _mimic,
    "purge": _cubes,
    "shift": _cubes,
    "shift_to": _cubes,
}


@INPUTS.part("sleeve")
def _sleeving(location: Location, whose: str, turns: int) -> Named:
    yield whose
    yield name_of(location)
    yield f"role {location.role}"
    if whose == OWN:
        yield f"turns {name_of(location)}", (turns - 1) / 4
    elif whose == RIVALS:
        yield f"for a rival {location.role}", (turns - 1) / ROUNDS


@INPUTS.part("sleeve")
def _copies(location: Location, owned: int) -> Named:
    yield f"copies {min(3, owned)}"
    yield f"copies {name_of(location)}", owned / 2


@INPUTS.part("sleeve")
def _slip(slip: Slip, whose: str, filled: int) -> Named:
    yield "scores", _scored(slip, whose)
    yield "completes the card", filled == 2
    yield "damage", slip.damage / 4
    yield "cubes", slip.cubes / 2


@INPUTS.part("card")
def _card(kind: str, whose: str, slots: int) -> Named:
    yield whose
    yield f"{kind} slots", slots - 1


@INPUTS.part("card")
def _contact(slip: Slip, location: Location | None) -> Named:
    yield f"role {location.role}" if location else slip.kind


@INPUTS.part("draft")
def _walk(skips: int, needed: int, space: int) -> Named:
    yield "skips", skips / 2
    yield f"skips with {needed} to take", skips / 2
    yield "skips none", not skips
    yield "leaves no choice", (needed - 1) * (space >= DECK_SPACE - 1) / 2


@INPUTS.part("draft")
def _passing(whose: str, slots: int, could_have_both: bool) -> Named:
    yield f"{'forgoes' if could_have_both else 'passes'} {whose}", slots / 3


@INPUTS.part("draft")
def _drafting(whose: str, slots: int, cubes: int, turns: int) -> Named:
    yield f"{whose} of {slots}"
    yield f"{whose} in the last round", turns <= 1
    yield "cubes", cubes / 3


@INPUTS.part("draft")
def _drafted(slip: Slip, location: Location | None) -> Named:
    if location:
        yield name_of(location)
        yield f"role {location.role}"
    else:
        yield slip.kind


@INPUTS.part("cube")
def _cube(kind: str, own: bool, lead: int, room: int, damage: int) -> Named:
    yield f"{kind} own", own
    yield f"{kind} lead", lead / 3
    yield f"{kind} fullness", 2 / max(1, room)
    yield f"{kind} damage", damage / 5
