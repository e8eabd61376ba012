"""The Prep phase: marks, selection, equipment and the deployment stack."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import TypeAlias

from game.engine.events import Events
from game.engine.moves import Move, Ruling, common_move
from game.engine.steps import Decision, Step
from game.games.cloudspire.rules.arguments import AMOUNT
from game.games.cloudspire.rules.chips import muster, new_chip
from game.games.cloudspire.rules.components import MARKET, Card, Content
from game.games.cloudspire.rules.events import Equipped, Marked, Selected, Stacked, token
from game.games.cloudspire.rules.moves import PASS
from game.games.cloudspire.rules.position import (
    COVERED,
    EVERYONE,
    STEPS,
    WAITING,
    Position,
    Recruit,
    without,
)
from game.games.cloudspire.rules.resources import command_points
from game.games.cloudspire.rules.traits import Traits

MOST_HEROES = 2
#: Groups of places among the selected.
Draft: TypeAlias = tuple[tuple[int, ...], ...]


@STEPS.decision("mark")
class Mark(Decision[Position]):
    rule = "CS-22"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        return [Move("mark", (s,)) for s in state.standing() if state.opposes(step.seat, s)]

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        mark = state.seats[step.seat].mark = move.args[0]
        state.changed()
        if events is not None:
            events.append(Marked(step.seat, mark, token(state.chips[mark])))

    def prompt(self, state: Position, step: Step) -> str:
        return "Choose the gate that your minions will march on."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        if move.kind == "mark":
            return Ruling("Your mark must be an opposing gate that still stands.", self.rule)
        return None


def command_left(state: Position, seat: int) -> int:
    return command_points(state, seat) - state.seats[seat].command_spent


def unit_cost(state: Position, seat: int, card: Card) -> int:
    """CS-23: mercs and heroes that returned are free. A promoted kind costs as its basic side."""
    own = state.seats[seat]
    if card.owner == MARKET:
        return 0
    for veteran in own.veterans:
        if veteran.card == card.id:
            return 0
    cost = state.content.card(card.id).cost if card.side == "promoted" else card.cost
    if "discount" in own.traits.words and own.traits.total_for("discount", card.id):
        first = all(each.card != card.id for each in own.selected)
        return max(0, cost - own.traits.total_for("discount", card.id)) if first else cost
    return cost


@lru_cache(maxsize=16)
def _printed_sides(content: Content) -> dict[str, list[Card]]:
    cards = content.cards
    return {
        card_id: [cards[card_id, side] for side in ("basic", "other") if (card_id, side) in cards]
        for (card_id, side), card in cards.items()
        if side == "basic" and card.is_unit and not card.roams
    }


@lru_cache(maxsize=64)
def _sides_on_offer(
    content: Content, powers: Traits, veterans: tuple[Recruit, ...]
) -> dict[str, list[Card]]:
    """CC-3: by unit, the sides on which it may be selected."""
    sides, cards = _printed_sides(content).copy(), content.cards
    changes = [(unit.id, "promoted") for (unit,) in powers.words.get("promoted", ())]
    for card_id, side in changes + [(each.card, each.side) for each in reversed(veterans)]:
        if card_id in sides and (card_id, side) in cards:
            sides[card_id] = [cards[card_id, side]]
    return sides


def selected_cards(state: Position, seat: int) -> list[Card]:
    return [state.content.cards[each[:2]] for each in state.seats[seat].selected]


def _can_ride(card: Card) -> bool:
    return card.type == "minion" and not (card.prints("lone") or card.is_transport)


def _empty_wagons(cards: Sequence[Card]) -> int:
    """CC-13: how many more minions the transports among these cards need."""
    wagons = 0
    for card in cards:
        wagons += card.is_transport
    return max(0, wagons - sum(map(_can_ride, cards))) if wagons else 0


def selection_refusal(state: Position, seat: int, card: Card) -> Ruling | None:
    """CS-23, and CS-62: a pick is refused if the selection could not be finished after it."""
    left = command_left(state, seat) - unit_cost(state, seat, card)
    if left < 0:
        return Ruling("You have too few command points left for that unit.", "CS-23")
    own, chosen = state.seats[seat], selected_cards(state, seat)
    if card.type == "hero":
        heroes = len(state.owned(seat, "hero")) + sum(each.type == "hero" for each in chosen)
        if heroes >= MOST_HEROES:
            return Ruling("At most 2 of your heroes may be in play.", "CS-23")
        starter = card.id == state.content.factions[own.faction].hero
        if state.wave == 1 and heroes:
            return Ruling("In wave 1 you may field only one hero.", "CS-23")
        if state.wave == 1 and not starter and "any_hero" not in own.traits.words:
            return Ruling("In wave 1 only your starting hero may be selected.", "CS-23")
    if needed := _empty_wagons([*chosen, card]):
        fare: dict[str, int] = {}
        for rider in filter(_can_ride, selectable(state, seat)):
            cost = unit_cost(state, seat, rider)
            fare[rider.id] = min(cost, fare.get(rider.id, cost))
        fares = sorted([fare[rider] for rider in without(own.barracks, card.id) if rider in fare])
        if len(fares) < needed or sum(fares[:needed]) > left:
            return Ruling("A transport needs another minion to carry.", "CC-13")
    return None


def selectable(state: Position, seat: int) -> list[Card]:
    """Every side of every unit in the barracks, whether it can be paid or not."""
    own = state.seats[seat]
    sides = _sides_on_offer(state.content, own.traits, own.veterans)
    return list(chain(*filter(None, map(sides.get, dict.fromkeys(own.barracks)))))


@STEPS.decision("select")
class Select(Decision[Position]):
    rule = "CS-23"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        seat = step.seat
        left = command_left(state, seat)
        chosen, moves = selected_cards(state, seat), []
        wagons = any(card.is_transport for card in chosen)
        for card in selectable(state, seat):
            if unit_cost(state, seat, card) > left:
                continue
            # Only a hero, or a selection with a transport, has more rules to meet.
            plain = not (wagons or card.type == "hero" or card.is_transport)
            if plain or not selection_refusal(state, seat, card):
                moves.append(common_move("select", (card.id, card.side)))
        return moves if moves and wagons and _empty_wagons(chosen) else [*moves, PASS]

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        seat, own = step.seat, state.seats[step.seat]
        if move == PASS:
            cards = selected_cards(state, seat)
            bare = [n for n, card in enumerate(cards) if card.type == "hero"]
            equip = [Step("equip", seat, (n,)) for n in bare if not own.selected[n].equipment]
            state.schedule(*equip, Step("stack", seat), Step("form_stack", seat))
            return
        card = state.content.card(*move.args)
        cost = unit_cost(state, seat, card)
        veteran = next((each for each in own.veterans if each.card == card.id), None)
        if veteran:
            own.veterans = without(own.veterans, veteran)
        own.command_spent += cost
        own.barracks = without(own.barracks, card.id)
        own.selected += (veteran or Recruit(card.id, card.side),)
        if events is not None:
            events.append(Selected(seat, card.id, card.side, cost))
        state.stack.append(step)

    def prompt(self, state: Position, step: Step) -> str:
        return f"Select units for this wave: {command_left(state, step.seat)} CP left."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        if move == PASS:
            return Ruling("A transport needs another minion to carry.", "CC-13")
        if move.kind != "select" or move.args not in state.content.cards:
            return None
        card = state.content.card(*move.args)
        if card.id not in state.seats[step.seat].barracks:
            return Ruling("No such unit is left in your barracks.", self.rule)
        if card.roams:
            return Ruling("Elfinkaze are not selected: chips with Elfin bring them.", "CC-23")
        if card not in selectable(state, step.seat):
            return Ruling("You cannot select that unit on that side.", "CC-3")
        return selection_refusal(state, step.seat, card)


def _names_a_recruit(state: Position, step: Step) -> bool:
    return step.args[0] in range(len(state.seats[step.seat].selected))


@STEPS.decision("equip", args=(AMOUNT,), holds=_names_a_recruit)
class Equip(Decision[Position]):
    """Its argument: the hero's place among the selected."""

    rule = "CS-24"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        held = dict.fromkeys(state.seats[step.seat].barracks)
        pieces = [card for card in held if state.content.card(card).type == "equipment"]
        return [*(Move("equip", (piece,)) for piece in pieces), PASS]

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        if move == PASS:
            return
        own, place = state.seats[step.seat], step.args[0]
        hero = own.selected[place]._replace(equipment=move.args[0])
        own.barracks = without(own.barracks, hero.equipment)
        own.selected = (*own.selected[:place], hero, *own.selected[place + 1 :])
        if events is not None:
            events.append(Equipped(step.seat, hero.card, hero.equipment))

    def prompt(self, state: Position, step: Step) -> str:
        hero = selected_cards(state, step.seat)[step.args[0]]
        return f"Give {hero.name} a piece of equipment, or pass."


def _unplaced(selected: Sequence[Recruit], draft: Draft) -> list[int]:
    return sorted(set(range(len(selected))).difference(*draft))


def stacking_refusal(
    draft: Sequence[Sequence[Card]], card: Card, rest: Sequence[Card], grouped: bool
) -> Ruling | None:
    """CS-24, CS-25: why `card` cannot come next, with `rest` still to place."""
    last = draft[-1] if draft else ()
    open_wagon = len(last) == 1 and last[0].is_transport
    if not grouped:
        if open_wagon:
            return Ruling("A transport must have another minion under it.", "CC-13")
        minion_above = any(group[0].type == "minion" for group in draft)
        if card.type == "hero" and minion_above and any(c.type == "minion" for c in rest):
            return Ruling("A hero goes above all minions or below all minions.", "CS-24")
    elif not last or "hero" in (card.type, last[0].type):
        return Ruling("Only minions form groups.", "CS-25")
    elif card.prints("lone") or last[0].prints("lone"):
        return Ruling("That minion cannot be in a group.", "CC-13")
    elif card.is_transport or (last[0].is_transport and not open_wagon):
        return Ruling("A transport is the top of a group of exactly two.", "CC-13")
    elif not open_wagon and card.move < last[-1].move:
        return Ruling("A slower minion cannot go under a faster one.", "CS-25")
    if _empty_wagons([*rest, card] if card.is_transport else rest):
        return Ruling("Your transport needs that minion to carry.", "CC-13")
    return None


def _verdicts(
    content: Content, selected: tuple[Recruit, ...], draft: Draft
) -> dict[Move, Ruling | None]:
    cards = [content.cards[each[:2]] for each in selected]
    groups = [[cards[place] for place in group] for group in draft]
    left = tuple([cards[place] for place in _unplaced(selected, draft)])
    return {
        common_move(kind, (card.id, card.side)): stacking_refusal(
            groups, card, without(left, card), kind == "group"
        )
        for kind in ("place", "group")
        for card in dict.fromkeys(left)
    }


@lru_cache(maxsize=1024)
def _stacking_moves(content: Content, selected: tuple[Recruit, ...], draft: Draft) -> list[Move]:
    return [move for move, refusal in _verdicts(content, selected, draft).items() if not refusal]


@STEPS.decision("stack")
class Stack(Decision[Position]):
    """From the top: `place` starts a new group, and `group` adds to the last."""

    rule = "CS-24"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        own = state.seats[step.seat]
        if sum(map(len, own.draft)) == len(own.selected):
            return ()
        return _stacking_moves(state.content, own.selected, own.draft)

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        own = state.seats[step.seat]
        place = next(
            n for n in _unplaced(own.selected, own.draft) if own.selected[n][:2] == move.args
        )
        if move.kind == "place":
            own.draft += ((place,),)
        else:
            own.draft = (*own.draft[:-1], (*own.draft[-1], place))
        state.stack.append(step)

    def prompt(self, state: Position, step: Step) -> str:
        if state.seats[step.seat].draft:
            return "Choose the next unit: on its own, or grouped under the last."
        return "Choose the unit that leaves your gate first."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        own = state.seats[step.seat]
        return _verdicts(state.content, own.selected, own.draft).get(move)


@STEPS.automatic("form_stack")
def _form_stack(state: Position, step: Step, events: Events) -> None:
    """CS-24: the units enter play on the gate hex. Only the tops of groups are seen."""
    seat, own = step.seat, state.seats[step.seat]
    cards, gate = selected_cards(state, seat), state.board.gates[seat]
    for group in (*own.draft, *((place,) for place in _unplaced(own.selected, own.draft))):
        ids = []
        for place in group:
            top, recruit = place == group[0], own.selected[place]
            chip = new_chip(state, cards[place], seat, gate, WAITING if top else COVERED)._replace(
                upgrades=recruit.upgrades,
                equipment=recruit.equipment,
                tucked=recruit.tucked,
                seen=EVERYONE if top else 1 << seat,
            )
            ids.append((muster(state, chip) if top else state.put(chip)).id)
        own.stack += (tuple(ids),)
    own.selected, own.draft = (), ()
    if events is not None:
        tops = tuple((token(state.chips[group[0]]), len(group)) for group in own.stack)
        events.append(Stacked(seat, tops))
