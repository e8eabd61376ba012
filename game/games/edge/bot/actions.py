"""The options of an Action turn, and of the choices inside an effect.

A contact, its option and its X are one option. The sleeve comes first, as that loses nothing, and
Strength is raised only once there is something to spend it on.
"""

from collections.abc import Iterator, Sequence

from game.bots.learned.inputs import Named
from game.bots.learned.tactics import Option
from game.engine.moves import Move
from game.games.edge.bot.battle import MOST_STRENGTH, bounty_of
from game.games.edge.bot.consequences import INPUTS, Consequences, of_hunt
from game.games.edge.bot.danger import SURE, block_of
from game.games.edge.bot.effect_sums import QUARTERS, EffectSum
from game.games.edge.rules.components import NONE, Location, Power
from game.games.edge.rules.contacts import fee_for, owes_fee, slip_at, untouched_cards
from game.games.edge.rules.dry_run import is_legal, legal_amounts
from game.games.edge.rules.moves import END_TURN, move_of
from game.games.edge.rules.position import ACTION

Offer = tuple[Option, bytes]

KIND = INPUTS.flag("move", "kind")
_FEE = INPUTS.flag("cost", "fee")
_FOR_AN_OUTLET = INPUTS.flag("hunt", "Strength to pay with")
_GIVEN_UP = INPUTS.scale("cost", "cards given up", 8, 4)
#: By `card_worth`: the most that is given up for a Street contact.
_DEAREST_PAIR = 8


def card_worth(look: Consequences, card: int) -> int:
    """Roughly, in points, so that the least useful cards are the ones offered as a price."""
    state, worth = look.state, 0
    fee = owes_fee(state, look.seat, card)
    for slip in state.cards[card].slips:
        if slip.location:
            worth += 4 - fee
        elif not fee:
            worth += 2 * bool(look.prize) if slip.contact in look.arms else 1
    return worth


def actions(look: Consequences, moves: Sequence[Move]) -> list[Offer]:
    """All but sleeves."""
    state, seat = look.state, look.seat
    offers: list[Offer] = []
    later: dict[str, list[Move]] = {"discard": [], "borrow": []}
    seen, may_end = set(), END_TURN in moves
    for move in moves:
        kind = move.kind
        if kind == "use":
            card = move.args[0]
            power, owes = slip_at(state, *move.args).contact, owes_fee(state, seat, card)
            touched = bool(state.touched >> card & 1)
            alike = power, owes, touched or state.cards[card].slips
            if alike in seen:
                continue
            seen.add(alike)
            price = _FEE() if owes else b""
            if not touched:
                price += _touching(len(state.cards[card].slips), bool(look.guild.posted))
            found = list(uses(look, power, fee_for(state, seat, card)))
            own = [((move, *sequel), price + inputs) for _, sequel, inputs in found]
            gifts = [effect for effect, _, _ in found if effect.is_gift and not owes]
            if gifts and _goes_first(look, card, gifts):
                return own
            offers += own
            may_end = may_end and all(look.points(effect) <= 0 for effect in gifts)
        elif kind == "ability":
            power = state.content.locations[move.args[0]].ability
            offers += [((move, *more), KIND(kind) + i) for _, more, i in uses(look, power)]
        elif kind == "defeat":
            offers.append(((move,), _defeating(look, move.args[0])))
            may_end = may_end and bounty_of(state.cards[move.args[0]].slips) < QUARTERS
        elif kind in later:
            later[kind].append(move)
    if later["discard"] and (look.turns > 1 or look.senders > look.guild.pool):
        offers += _discards(look, later["discard"])
    if later["borrow"]:
        price_of_two = sum(sorted(card_worth(look, c) for c in untouched_cards(state, seat))[:2])
        if price_of_two <= _DEAREST_PAIR:
            price = _GIVEN_UP(price_of_two)
            offers += [(o, price + inputs) for o, inputs in borrowings(look, later["borrow"])]
    if may_end:
        offers.append(((END_TURN,), KIND("end_turn")))
    return offers


def _goes_first(look: Consequences, card: int, gifts: Sequence[EffectSum]) -> bool:
    """A contact that can only give: nothing is gained by waiting, or by keeping its card whole."""
    power = gifts[0].power
    if len(power.recipes) == 1 and gifts[0].is_means:
        return True
    if not all(each.is_gift for each in look.sums(power)):
        return False
    if look.prize and len(power.recipes) > 1 and power in look.arms:
        return False
    return bool(look.state.touched >> card & 1) or card_worth(look, card) >= _DEAREST_PAIR


def legal_uses(look: Consequences, power: Power, fee: int) -> Iterator[tuple[EffectSum, Option]]:
    """Of a power that can be used: each with the moves that the rules would still ask for."""
    state, seat, recipes = look.state, look.seat, power.recipes
    kind, _, args = state.stack[-1]
    if kind == "amount":
        legal = [args[1]]
    elif len(recipes) == 1:
        legal = [0]
    else:
        legal = [n for n in range(len(recipes)) if is_legal(state, seat, power, n, fee)]
    asked = len(legal) > 1 or kind == "effect_option"
    amounts = {n: legal_amounts(state, seat, power, n, fee) for n in legal if recipes[n].has_x}
    for effect in look.sums(power):
        if effect.option in legal:
            moves: Option = (move_of("option", effect.option),) if asked else ()
            if not effect.x:
                yield effect, moves
            elif effect.x in (xs := amounts[effect.option]):
                yield effect, (*moves, move_of("amount", effect.x)) if len(xs) > 1 else moves


def uses(
    look: Consequences, power: Power, fee: int = 0
) -> Iterator[tuple[EffectSum, Option, bytes]]:
    """The legal uses of a power that serve some purpose, with their inputs."""
    martial = look.is_martial(power) and look.state.phase == ACTION
    others = look.arms_without([power]) if martial else look.arms
    without = look.prize_of(look.force_with(others)) if look.prize and martial else 0
    frees = "back" in power.words and look.senders and not look.guild.pool
    if power.words <= {"str", "back"} and not (frees or look.hunting or _is_paid_in_strength(look)):
        return
    for effect, moves in legal_uses(look, power, fee):
        prize = look.prize_after(effect, others) if martial else 0
        hunt = of_hunt(prize - look.prize, prize - without) if martial else b""
        if effect.is_means:
            if effect.hunts:
                serves = prize > 0 and not look.hunting
            elif effect.strength > 0 and _is_paid_in_strength(look):
                serves, hunt = True, hunt + _FOR_AN_OUTLET()
            else:
                serves = look.hunting and prize > without
            if not serves and not (frees and effect.pool > 0):
                continue
        elif _is_wasted(look, effect):
            continue
        yield effect, moves, look.of_effect(effect, fee) + hunt


def _is_paid_in_strength(look: Consequences) -> bool:
    """An unused power would score for more Strength than is raised yet, and it is within reach."""
    for power in look.powers:
        if "pay_str" in power.words:
            reach = look.strength + look.force_with(look.arms_without([power])).strength
            for effect in look.sums(power):
                if look.strength < effect.needs[3] <= reach and look.points(effect) > 0:
                    return True
    return False


def _is_wasted(look: Consequences, effect: EffectSum) -> bool:
    """It pays to train nobody, or sends Agents to where they can do nothing more."""
    if effect.trains and not look.guild.untrained and effect.points <= 0 and effect.sent >= 0:
        return True
    if look.turns > 1 or effect.words.keys() != {"send"}:
        return False
    state = look.state
    location = state.content.locations[effect.power.location]
    if location.when in ("defend", "on_hit"):
        return (look.seat + 1) % state.players == state.first
    if location.ability in look.martial and "pay_str" not in location.ability.words:
        return not look.prize_after(effect, look.arms)
    if location.when == "action" and location.ability not in look.powers:
        return True
    alone = look.powers.count(effect.power) < 2
    return alone and location.when != "on_kill" and look.last_sending(effect) <= 0


def borrowings(look: Consequences, moves: Sequence[Move]) -> list[Offer]:
    """Each different contact of the Street that does more than a starter, at its lowest fee."""
    state, cheapest = look.state, dict[Power, tuple[bool, Move]]()
    for move in moves:
        slip, owes = slip_at(state, *move.args), owes_fee(state, look.seat, move.args[0])
        wanted = slip.location or state.stack[-1].kind == "mimic"
        if wanted and (slip.contact not in cheapest or owes < cheapest[slip.contact][0]):
            cheapest[slip.contact] = owes, move
    return [
        ((move,), KIND("borrow") + _FEE() * owes + look.of_new(power, owes))
        for power, (owes, move) in cheapest.items()
        if look.prize or not all(_is_wasted(look, each) for each in look.sums(power))
    ]


def moving(look: Consequences, location: Location, sent: int) -> bytes:
    inputs = look.of_sending(location, sent, look.senders)
    if look.arms:
        change = look.prize_of(look.force_with(look.arms, location.index, sent)) - look.prize
        inputs += of_hunt(change, 0)
    return inputs


def _discards(look: Consequences, moves: Sequence[Move]) -> Iterator[Offer]:
    state, guild = look.state, look.guild
    posts = [post for post in state.city.posts if guild.agents[post.index]]
    returns = [moving(look, post, -1) for post in posts]
    worths = {card_worth(look, move.args[0]): move for move in moves}
    for worth in sorted(worths)[: 1 if guild.pool else 2]:
        move = worths[worth]
        price = KIND("discard") + _GIVEN_UP(worth)
        if look.prize:
            arms = look.arms_without([slip.contact for slip in state.cards[move.args[0]].slips])
            price += of_hunt(look.prize_of(look.force_with(arms)) - look.prize, 0)
        for post, inputs in zip(posts, returns, strict=True):
            yield (move, move_of("recall", post.id))[: 1 + (len(posts) > 1)], price + inputs


def _defeating(look: Consequences, card: int) -> bytes:
    state, seat = look.state, look.seat
    held, cubes = state.cards[card], state.trays[state.tower.index(card)]
    bounty, owner = bounty_of(held.slips), state.owners[card]
    left = min(MOST_STRENGTH, look.strength + look.force.strength) - held.damage
    others = [state.cards[each] for each in state.tower if each not in (card, NONE)]
    both = sum(each.damage for each in others) <= left
    rest = [bounty_of(each.slips) for each in others if each.damage <= left]
    chance = look.threats[[each for each in state.tower if each != NONE].index(card)][1]
    return (
        _defeat(bounty, held.damage, min(8, left))
        + of_hunt(bounty + (sum(rest) if both else max([0, *rest])) - look.prize, 0)
        + _clearing(
            chance,
            block_of(state, seat) >= held.damage,
            cubes[seat] - max(cubes[:seat] + cubes[seat + 1 : -1]),
            (owner == seat) - owes_fee(state, seat, card),
        )
    )


@INPUTS.part("cost")
def _touching(slots: int, may_recall: bool) -> Named:
    yield f"touches a card of {slots}"
    yield "touches a card that could free an Agent", may_recall / slots


@INPUTS.part("defeat")
def _defeat(bounty: int, damage: int, left: int) -> Named:
    yield "any"
    yield "bounty", bounty / QUARTERS / 3
    yield "damage", damage / 5
    yield "Strength left", left / 4


@INPUTS.part("defeat")
def _clearing(chance: int, covered: bool, own_cubes: int, own_card: int) -> Named:
    yield "would be repelled" if covered else "would hit", chance / SURE
    yield "own cubes", own_cubes / 3
    yield "own card", own_card
