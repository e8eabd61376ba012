"""A turn: one card, the follows, and the basic actions."""

from collections.abc import Sequence
from functools import lru_cache

from game.engine.arguments import among
from game.engine.effects import Ability
from game.engine.events import Events, who
from game.engine.grids import bits
from game.engine.moves import Move, Ruling
from game.engine.steps import Decision, Step
from game.games.founders.rules import cards, city, construct, refusals, upgrade, vote
from game.games.founders.rules.components import CALL_CARD, CATEGORIES, MAT, Card, Content
from game.games.founders.rules.effects import can_use, use
from game.games.founders.rules.events import Followed, WorkerPlaced
from game.games.founders.rules.moves import BUILD_ROAD, COIN, INFLUENCE, named
from game.games.founders.rules.position import AMOUNT, STEPS, Position
from game.games.founders.rules.purse import discounted, gain

_NO_ROAD = Ruling("No empty land is connected to your tiles.", "FG-5")


def free_workers(state: Position, seat: int) -> int:
    """FG-29: each house gives a worker."""
    return state.houses[seat] - state.posted[seat].bit_count()


def spot_bit(state: Position, spot: str) -> int:
    """The spot's bit in `Position.posted`; 0 for a building that is not on the map."""
    if spot == MAT:
        return 1
    return sum(2 << age for age, each in enumerate(state.landmarks) if each.tile.piece == spot)


def spot_effect(state: Position, seat: int, spot: str) -> Ability:
    if spot == MAT:
        return state.content.races[state.races[seat]].workers[state.setup.options["mat_side"]]
    return state.content.building[spot].worker


def empty_spots(state: Position, seat: int) -> list[str]:
    """FG-31: the seat's own mat, and the buildings to which it has delivered."""
    taken = 0
    for posted in state.posted:
        taken |= posted
    spots = [] if state.posted[seat] & 1 else [MAT]
    for age, landmark in enumerate(state.landmarks):
        if seat in landmark.marks and not taken & 2 << age:
            spots.append(landmark.tile.piece)
    return spots


def small_gains(state: Position, seat: int) -> list[Move]:
    """FG-30, FG-41: a coin, a fleeting influence or a road."""
    return [COIN, INFLUENCE, BUILD_ROAD] if city.road_cells(state, seat) else [COIN, INFLUENCE]


def basic_actions(state: Position, seat: int) -> list[Move]:
    """FG-30: a small gain, or a worker."""
    moves = small_gains(state, seat)
    if free_workers(state, seat):
        for spot in empty_spots(state, seat):
            if can_use(state, seat, spot_effect(state, seat, spot).id):
                moves.append(named("worker", spot))
    return moves


def take_basic_action(state: Position, seat: int, move: Move, events: Events) -> None:
    if move == COIN:
        gain(state, seat, "coins", 1, events)
    elif move == INFLUENCE:
        gain(state, seat, "fleeting", 1, events)
    elif move == BUILD_ROAD:
        state.push("roads", seat, 1, False)
    else:
        (spot,) = move.args
        state.posted[seat] |= spot_bit(state, spot)
        if events is not None:
            events.append(WorkerPlaced(seat, spot))
        use(state, seat, spot_effect(state, seat, spot), events)


def why_unusable(state: Position, seat: int, ability: Ability, rule: str) -> Ruling:
    """What stops the first instruction of an effect."""
    first = ability.options[0][0]
    word, discount, coins = first.word.name, first.args[0], state.coins[seat]
    if word.startswith("upgrade"):
        price = discounted(min(each.build_cost for each in state.content.advanced), discount)
        if price > coins:
            return refusals.too_dear(state, seat, price, "FG-28")
        hopes = [hope.resource for hope in upgrade.prospects(state, seat, discount)]
        if hopes and (fault := upgrade.why_no_place(state, seat, hopes)):
            return fault
        return Ruling("You lack the resources for any advanced tile that you can pay for.", "FG-28")
    if word == "construct":
        price = discounted(construct.CONSTRUCT_PRICE, discount)
        if price > coins:
            return refusals.too_dear(state, seat, price, "FG-29")
        return Ruling("You are connected to no place for a house or a bridge.", "FG-29")
    if word == "recruit":
        return Ruling("You lack the resource or the coins for each adviser on offer.", "FG-21")
    if word == "roads":
        return _NO_ROAD
    if word == "retrieve":
        return Ruling("You have no earlier played card to take back.", rule)
    return Ruling("You cannot pay for any stall or access that this allows.", "FG-22")


def _why_no_basic_action(state: Position, seat: int, move: Move) -> Ruling | None:
    if move == BUILD_ROAD:
        return _NO_ROAD
    if move.kind != "worker":
        return None
    (spot,) = move.args
    if not state.houses[seat]:
        return Ruling("You have no worker yet. Each house gives you one.", "FG-29")
    if not free_workers(state, seat):
        return Ruling("Your workers are all out, until you call a vote.", "FG-31")
    if spot in empty_spots(state, seat):
        return why_unusable(state, seat, spot_effect(state, seat, spot), "FG-31")
    if spot == MAT or any(posted & spot_bit(state, spot) for posted in state.posted):
        return Ruling("A worker is there already.", "FG-31")
    return Ruling("You must deliver to a building before you can work there.", "FG-31")


@lru_cache(maxsize=4096)
def _hand(content: Content, mask: int) -> tuple[list[tuple[Card, Move]], list[Move]]:
    """Each card with the move that plays it face up; and the moves that play one face down."""
    hand = [content.cards[index] for index in bits(mask)]
    face_down = [named("face_down", card.id) for card in hand if card.id != CALL_CARD]
    return [(card, named("play", card.id)) for card in hand], face_down


@STEPS.decision("turn")
class ChooseCard(Decision[Position]):
    """FG-17, FG-18."""

    rule = "FG-17"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        seat, face_up = step.seat, []
        hand, face_down = _hand(state.content, state.hands[seat])
        for card, play in hand:
            if card.id == CALL_CARD:
                playable = len(state.played[seat]) >= vote.cards_to_call(state)
            else:
                playable = can_use(state, seat, card.main.id)
            if playable:
                face_up.append(play)
        return face_up + face_down

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        seat, card = step.seat, state.content.card[move.args[0]]
        cards.lay_card(state, seat, card, move.kind == "play", events)
        state.push("end_turn", seat)
        if move.kind == "face_down":
            state.push("basic_action", seat)
        elif card.id == CALL_CARD:
            vote.call(state, seat)
        else:
            # FG-19: the others follow in turn order.
            for follower in reversed(state.turn_order(seat)[1:]):
                state.push("follow", follower, card.category)
            use(state, seat, card.main, events)

    def prompt(self, state: Position, step: Step) -> str:
        return "Play a card: face up for its action, or face down for a basic action."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        if move.kind not in ("play", "face_down"):
            return None
        card = state.content.card.get(move.args[0])
        if card is None or not state.hands[step.seat] >> card.index & 1:
            return Ruling("That card is not in your hand. Calling a vote brings it back.", "FG-17")
        if card.id != CALL_CARD:
            return why_unusable(state, step.seat, card.main, "FG-18")
        if move.kind == "face_down":
            return Ruling("Call to Vote is never played face down.", "FG-17")
        return Ruling(f"You must first play {vote.cards_to_call(state)} other cards.", "FG-41")


@STEPS.decision("basic_action")
class ChooseBasicAction(Decision[Position]):
    rule = "FG-30"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        return basic_actions(state, step.seat)

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        take_basic_action(state, step.seat, move, events)

    def prompt(self, state: Position, step: Step) -> str:
        if free_workers(state, step.seat):
            return "Take a coin or an influence, lay a road, or send a worker."
        return "Take a coin or an influence, or lay a road."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        return _why_no_basic_action(state, step.seat, move)


def followable(category: str) -> tuple[str, ...]:
    """FG-33: Income may be followed like any standard card."""
    return (category,) if category in CATEGORIES else CATEGORIES


@STEPS.decision("follow", args=(among((*CATEGORIES, "any")),))
class ChooseFollow(Decision[Position]):
    """FG-19. Its argument: the category of the card led."""

    rule = "FG-19"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        follows = []
        for card in followable(step.args[0]):
            if can_use(state, step.seat, state.content.card[card].follow.id):
                follows.append(named("follow", card))
        return follows + basic_actions(state, step.seat)

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        if move.kind != "follow":
            take_basic_action(state, step.seat, move, events)
            return
        if events is not None:
            events.append(Followed(step.seat, move.args[0]))
        use(state, step.seat, state.content.card[move.args[0]].follow, events)

    def prompt(self, state: Position, step: Step) -> str:
        led = step.args[0]
        action = state.content.card[led].name if led in CATEGORIES else "any action"
        if state.legal_moves()[0].kind != "follow":
            return f"You cannot follow {who(state.active)} now. Take a basic action."
        return f"Follow {who(state.active)} with {action}, or take a basic action."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        if move.kind in ("play", "face_down"):
            return Ruling("A follower plays no card.", "FG-19")
        if move.kind != "follow":
            return _why_no_basic_action(state, step.seat, move)
        if move.args[0] not in followable(step.args[0]):
            return Ruling("You may follow only the action that was led.", "FG-19")
        return why_unusable(state, step.seat, state.content.card[move.args[0]].follow, "FG-19")


@STEPS.decision("call_bonus", args=(AMOUNT,))
class ChooseCallBonus(Decision[Position]):
    """FG-41. Its argument: how many are left to take, this one included."""

    rule = "FG-41"

    def options(self, state: Position, step: Step) -> Sequence[Move]:
        return small_gains(state, step.seat)

    def resolve(self, state: Position, step: Step, move: Move, events: Events) -> None:
        if step.args[0] > 1:
            state.push("call_bonus", step.seat, step.args[0] - 1)
        take_basic_action(state, step.seat, move, events)

    def prompt(self, state: Position, step: Step) -> str:
        return f"For each unplayed card, take a coin, an influence or a road ({step.args[0]} left)."

    def why_not(self, state: Position, step: Step, move: Move) -> Ruling | None:
        if move.kind == "worker":
            return Ruling("An unplayed card gives a coin, an influence or a road only.", "FG-41")
        return _NO_ROAD if move == BUILD_ROAD else None
