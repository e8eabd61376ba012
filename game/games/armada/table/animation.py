"""Each event, seen to happen. What has landed is counted, or written into the shown view."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.engine.events import Event
from game.games.armada.rules import events
from game.games.armada.rules.components import Piece
from game.games.armada.rules.conflicts import naval_tokens
from game.games.armada.rules.events import RevealedPick
from game.games.armada.rules.position import CARDS, RECRUITMENT
from game.games.armada.rules.previews import Gain, lasting_gain
from game.games.armada.rules.scoring import COINS_PER_POINT
from game.games.armada.table import battle_animation, hand_panel, targets
from game.games.armada.table.art import faces, pieces
from game.games.armada.table.model import ArmadaModel
from game.ui import theme, tokens
from game.ui.animation import (
    NOTHING,
    Animation,
    CachedSprite,
    Place,
    Tween,
    banner,
    call,
    ease_in_out,
    float_text,
    fly,
    hold,
    in_order,
    later,
    loose,
    pause,
    pulse,
    staggered,
    together,
)
from game.ui.canvas import CENTRE, Canvas
from game.ui.geometry import Point, around, cut_left, inset, row_of
from game.ui.targets import Sprite

_MOST_COINS_FLOWN = 6
_LANDING = 0.45
_BANK = "board"
_CAPTIONS = {"build": "Builds", "free_build": "Builds free", "sell": "Sells"}


def animate(table: ArmadaModel, event: Event) -> Animation:
    return (
        _cards(table, event)
        or _coins(table, event)
        or _voyages(table, event)
        or _expansions(table, event)
        or NOTHING
    )


def _cards(table: ArmadaModel, event: Event) -> Animation | None:
    view = table.view
    match event:
        case events.PicksRevealed(picks):
            table.news = "All picks turn over together." if len(picks) > 1 else "One more card."
            table.due_to_sail = {pick.seat: pick.ship for pick in picks if pick.ship}
            return _reveal(table, picks)
        case events.CardBuilt(seat, card, "discard"):
            face = faces.card_face(table.content.cards[card])
            pick = RevealedPick(seat, "build", card, 0, None)
            return in_order(
                fly(face, targets.PILE, "board", faces.CARD, 0.35),
                hold(face, "board", faces.CARD, 0.7),
                _land(table, pick, _middle(table, faces.CARD)),
            )
        case events.LeftoverDiscarded(seat, card, _):
            view["pile_size"] += 1
            if seat != table.seat or card is None:
                return NOTHING
            view["cities"][seat]["hand"] = []
            face = faces.card_face(table.content.cards[card])
            return fly(face, _in_hand(table, 0, 1), targets.PILE, faces.CARD, 0.35, fit=True)
        case events.HandsPassed(direction, hands, _):
            table.news = f"The hands pass to the {events.side_of(direction)}."
            return _pass_hands(table, direction, hands[table.seat] or ())
        case events.AgeBegan(age, direction, hands, _):
            view["age"], view["turn"], view["phase"] = age, 1, CARDS
            view["cities"][table.seat]["hand"] = []
            view["passing"], view["incursions"] = events.side_of(direction), []
            title = banner(f"Age {pieces.ROMAN[age]}: hands pass {view['passing']}", seconds=1.4)
            deal = later(lambda: _receive(table, hands[table.seat] or (), "board"))
            return in_order(table.sound("bell"), title, table.sound("card"), deal)
        case events.PileSearched(seat, _) if seat != table.seat:
            return pulse(targets.PILE)
        case events.LastCardKept(seat):
            return float_text("One more card", f"seat:{seat}")
        case events.GuildCopied(seat, guild):
            return _copy(table, seat, guild)
    return None


def _coins(table: ArmadaModel, event: Event) -> Animation | None:
    match event:
        case events.Paid(seat, seller, coins, _):
            return _in_passing(table, _transfer(table, seat, seller, coins), seat, seller)
        case events.CoinsGained(seat, coins, _):
            return _in_passing(table, _transfer(table, None, seat, coins), seat)
        case events.CoinsLost(seat, coins, _, _, _, debt):
            words = [f"-{coins}"] * bool(coins) + [f"Debt {debt}"] * bool(debt)
            loss = float_text(", ".join(words), _purse(table, seat), pieces.LOSS, 0.4)
            if debt:
                table.view["cities"][seat]["debt"] += debt
                loss = together(loss, table.count_points(seat, -debt))
            return _in_passing(table, together(_transfer(table, seat, None, coins), loss), seat)
        case events.LossesAvoided(seat):
            return _in_passing(
                table, float_text("Safe in the fog", f"seat:{seat}", pieces.GAIN), seat
            )
        case events.TaxRaised(seat, tax):
            return _threat(table, seat, pieces.counted(pieces.TAX, tax), f"A tax of {tax}")
        case events.PiratesSailed(seat):
            return _threat(table, seat, pieces.PIRATES, "Pirates!")
    return None


def _voyages(table: ArmadaModel, event: Event) -> Animation | None:
    match event:
        case events.ShipMoved(seat, fleet, _, _, "effect"):
            return _sail(table, seat, fleet)
        case events.ShipMoved():
            due, table.due_to_sail = table.due_to_sail, {}
            if len(due) > 1:
                table.news = "The ships sail."
            return together(*(_sail(table, seat, fleet) for seat, fleet in due.items()))
        case events.MoveLost(seat, _):
            return _in_passing(
                table, float_text("No ship can sail", f"seat:{seat}", pieces.LOSS), seat
            )
        case events.IslandsOffered(seat, _, _, _, _):
            flight = fly(pieces.ISLE, "board", _home(table, seat, "hand"), (48, 48), 0.35)
            return _in_passing(table, flight, seat)
        case events.IslandGained(seat, island, _):
            return _landfall(table, seat, island)
        case events.IncursionDeclared(seat, target):
            flight = fly(pieces.INCURSION, f"seat:{seat}", f"seat:{target}", (44, 44), 0.7)
            arrive = partial(table.view["incursions"].append, [seat, target])
            return in_order(table.sound("shot"), flight).then(arrive)
        case events.NavalChoiceMade(seat, fights):
            return table.aside(float_text("Joins in" if fights else "Sits out", f"seat:{seat}"))
        case events.GroundFought():
            return battle_animation.on_land(table, event)
        case events.NavalFought():
            return battle_animation.at_sea(table, event)
    return None


def _expansions(table: ArmadaModel, event: Event) -> Animation | None:
    view = table.view
    match event:
        case events.LeaderDrafted(seat, str(leader), _) if seat == table.seat:
            city, face = view["cities"][seat], faces.card_face(table.content.cards[leader])
            held = [each for each in city["hand"] or [] if each["card"] != leader]
            start = f"leader:{leader}" if held else _in_hand(table, 0, 1)
            city["hand"] = held

            def arrive() -> None:
                city["leaders"] = [*(city["leaders"] or []), leader]
                city["leader_count"] += 1

            flight = fly(face, start, f"wonder:{seat}", faces.CARD, _LANDING, fit=True)
            return in_order(table.sound("card"), flight.then(arrive))
        case events.RecruitmentBegan(age, hands, _):
            view["age"], view["phase"] = age, RECRUITMENT
            view["cities"][table.seat]["hand"] = []
            title = banner(f"Leaders for Age {pieces.ROMAN[age]}", seconds=1.0)
            deal = later(lambda: _receive(table, hands[table.seat] or (), f"wonder:{table.seat}"))
            return in_order(title, table.sound("card"), deal)
        case events.LeaderCopied(seat, leader):
            arrival = partial(view["cities"][seat]["copied_leaders"].append, leader)
            return _copy(table, seat, leader).then(arrival)
        case events.LevyRaised(seat, cause):
            return _threat(table, seat, pieces.TAX, f"{cause}: the others lose coins")
        case events.DiplomacyGained(seat):
            view["cities"][seat]["diplomacy"] += 1
            return _in_passing(
                table, fly(pieces.DIPLOMACY, "board", f"seat:{seat}", (44, 44)), seat
            )
        case events.DiplomacySpent(seat, _):
            view["cities"][seat]["diplomacy"] -= 1
            flight = fly(pieces.DIPLOMACY, f"seat:{seat}", "board", (44, 44))
            words = float_text("Diplomacy", f"seat:{seat}", pieces.GAIN)
            # The battles would cover it at once.
            return together(flight, words, pause(0.7 if _is_near(table, seat) else 0.2))
    return None


def _copy(table: ArmadaModel, seat: int, card: str) -> Animation:
    face = faces.card_face(table.content.cards[card])
    end = _home(table, seat, targets.stack_name(seat, "purple"))
    flight = fly(face, _middle(table, faces.CARD), end, faces.CARD, fit=True)
    return in_order(table.sound("magic"), hold(face, "board", faces.CARD, 0.9), flight)


def _middle(table: ArmadaModel, size: Point) -> Place:
    """A flight that fits its ends would swell to the whole of a place such as "board"."""
    return lambda: around(table.layout.board.center, *size)


def _in_passing(table: ArmadaModel, animation: Animation, *seats: int | None) -> Animation:
    """Small things overlap, or a turn of seven seats would drag. The viewer's get time to read."""
    return table.aside(animation, 0.35 if table.seat in seats else 0.04)


def _home(table: ArmadaModel, seat: int, own: str) -> str:
    return own if seat == table.seat else f"seat:{seat}"


def _is_near(table: ArmadaModel, seat: int) -> bool:
    """Whether its city is on the table: the viewer's own, or a neighbour's."""
    return (seat - table.seat + 1) % table.players <= 2


def _credit(table: ArmadaModel, seat: int, gain: Gain, source: Place) -> Animation:
    """Points fly to the seat's score, and its other figures change as they land."""
    arrival = in_order(
        table.count_points(seat, gain.points),
        table.count(seat, "shields", gain.shields),
        table.count(seat, "naval", gain.naval),
        table.count(seat, "level", gain.level),
        call(partial(_rank_fleets, table)) if gain.naval else NOTHING,
    )
    if not gain.points:
        return in_order(pause(_LANDING), arrival)
    star = tokens.numbered(tokens.star, gain.points)
    return in_order(fly(star, source, f"seat:{seat}:score", (42, 42), _LANDING), arrival)


def _rank_fleets(table: ArmadaModel) -> None:
    view = table.view
    strengths = [table.counted(seat, "naval") for seat in range(table.players)]
    outlook = naval_tokens(strengths, view["age"])
    for city, token in zip(view["cities"], outlook, strict=True):
        city["naval_outlook"] = token


def _credit_piece(table: ArmadaModel, seat: int, piece: Piece, source: Place) -> Animation:
    return _credit(table, seat, lasting_gain(table.known, seat, piece), source)


# ---- The joint reveal ----


def _face_of(table: ArmadaModel, pick: RevealedPick) -> Sprite:
    if pick.card is None:
        return table.card_back
    return faces.card_face(table.content.cards[pick.card])


def _slots(table: ArmadaModel, count: int) -> list[FRect]:
    row = around(table.layout.board.center, table.layout.board.w - 40, faces.CARD[1])
    return row_of(row, count, 18, faces.CARD[0])


def _reveal(table: ArmadaModel, picks: Sequence[RevealedPick]) -> Animation:
    """All cards come to the middle, turn over together, and go to their cities."""
    # As they sit: the viewer in the middle, and the left neighbour on the left.
    picks = sorted(picks, key=lambda p: (table.seat - p.seat + table.players // 2) % table.players)
    back = table.card_back
    sides = [
        (CachedSprite(back, faces.CARD), CachedSprite(_face_of(table, p), faces.CARD))
        for p in picks
    ]

    def slot(n: int) -> FRect:
        return _slots(table, len(picks))[n]

    def paint(canvas: Canvas, share: float) -> None:
        slots, turned = _slots(table, len(picks)), min(1.0, 4.5 * share)
        stage = slots[0].union(slots[-1]).inflate(36, 84)
        canvas.shadow(stage, reach=14, opacity=0.8)
        pieces.panel(canvas, stage)
        for pick, place, (before, after) in zip(picks, slots, sides, strict=True):
            width = place.w * (abs(math.cos(math.pi * turned)) if pick.card else 1)
            (after if turned > 0.5 else before).draw(canvas, around(place.center, width, place.h))
            _label(table, canvas, place, pick, turned > 0.5)

    arrivals = [
        fly(back, _take_from_hand(table, pick), partial(slot, n), faces.CARD, 0.3, arc=0)
        for n, pick in enumerate(picks)
    ]
    landings = [_land(table, pick, partial(slot, n)) for n, pick in enumerate(picks)]
    shown = Tween(1.1 + 0.1 * len(picks), paint)
    return in_order(together(*arrivals), table.sound("card"), shown, together(*landings))


def _take_from_hand(table: ArmadaModel, pick: RevealedPick) -> Place:
    city = table.view["cities"][pick.seat]
    if pick.seat != table.seat:
        return f"seat:{pick.seat}"
    card = city["pick"]["card"] if city["pick"] else city["holding"]
    hand = city["hand"] or []
    city["pick"] = city["holding"] = None
    for n, each in enumerate(hand):
        if each["card"] == card:
            del hand[n]
            break
    return f"card:{card}"


def _label(
    table: ArmadaModel, canvas: Canvas, place: FRect, pick: RevealedPick, turned: bool
) -> None:
    mark, name = cut_left(FRect(place.x, place.y - 30, place.w + 12, 22), 16, 4)
    tokens.seat_mark(pick.seat)(canvas, mark)
    canvas.text(table.names[pick.seat], name, 14, theme.CREAM, "bold", elide=True)
    if not turned:
        return
    caption = FRect(place.x, place.bottom + 8, place.w, 24)
    if pick.ship:
        hull, caption = cut_left(caption, 34)
        pieces.ship(pick.ship)(canvas, hull)
    text = _CAPTIONS.get(pick.action, f"Stage {pick.stage}")
    if pick.card and table.with_leaders_in_hand:
        text = "Recruits"
    canvas.text(text, caption, 14, theme.ACCENT, "bold", CENTRE)
    if pick.card is None:
        (pieces.STAGE if pick.stage else tokens.coin)(canvas, inset(place, 22))


def _land(table: ArmadaModel, pick: RevealedPick, start: Place) -> Animation:
    seat, city, end = pick.seat, table.view["cities"][pick.seat], targets.PILE
    credit, leader = NOTHING, table.with_leaders_in_hand
    if pick.card is not None:
        credit = _credit_piece(table, seat, table.content.cards[pick.card], start)
        stack = targets.stack_name(seat, table.content.cards[pick.card].colour)
        end = stack if _is_near(table, seat) else f"seat:{seat}"
    elif pick.stage:
        credit = _credit_piece(table, seat, table.wonder_of(seat).stages[pick.stage - 1], start)
        end = _home(table, seat, targets.stage_name(seat, pick.stage))

    def arrive() -> None:
        fate = "built" if pick.card else "buried" if pick.stage else "sold"
        city["last_plays"] = [
            {"fate": fate, "card": pick.card, "stage": pick.stage, "leader": leader}
        ]
        if pick.card is not None:
            city["cards"].append(pick.card)
            if seat != table.seat:
                table.marked.add(targets.built_name(seat, pick.card))
        elif pick.stage:
            city["stages"][pick.stage - 1]["built"] = True
            table.rising[seat] = 0
        elif not leader:
            table.view["pile_size"] += 1
        if seat == table.seat and fate != "sold":
            table.stage.sound("build")

    flight = fly(_face_of(table, pick), start, end, faces.CARD, _LANDING, fit=True)
    stages = table.count(seat, "stages", 1 if pick.stage else 0)
    rise = _rise(table, seat) if pick.stage else NOTHING
    return together(in_order(flight.then(arrive), together(stages, rise)), credit)


def _rise(table: ArmadaModel, seat: int) -> Animation:
    def paint(canvas: Canvas, share: float) -> None:
        table.rising[seat] = share

    return loose(Tween(1.3, paint).then(lambda: table.rising.pop(seat, None)))


# ---- Hands ----


def _pass_hands(table: ArmadaModel, direction: int, hand: Sequence[str]) -> Animation:
    city = table.view["cities"][table.seat]
    old = [each["card"] for each in city["hand"] or []]
    city["hand"] = []
    to, source = (f"neighbour:{events.side_of(way)}" for way in (direction, -direction))
    leaving = (
        fly(
            faces.card_face(table.content.cards[card]), _in_hand(table, n, len(old)), to, faces.CARD
        )
        for n, card in enumerate(old)
    )
    arriving = in_order(pause(0.15), _receive(table, hand, source))
    return together(table.sound("card"), *leaving, arriving)


def _receive(table: ArmadaModel, hand: Sequence[str], start: Place) -> Animation:
    cards = [faces.card_face(table.content.cards[card]) for card in hand]
    places = [_in_hand(table, n, len(hand)) for n in range(len(hand))]
    return together(*(fly(c, start, p, faces.CARD) for c, p in zip(cards, places, strict=True)))


def _in_hand(table: ArmadaModel, place: int, count: int) -> Place:
    return lambda: hand_panel.card_places(table, count)[place]


# ---- Coins, ships and islands ----


def _purse(table: ArmadaModel, seat: int | None) -> str:
    if seat is None:
        return _BANK
    return f"purse:{seat}" if _is_near(table, seat) else f"seat:{seat}:coins"


def _transfer(table: ArmadaModel, payer: int | None, payee: int | None, coins: int) -> Animation:
    """`None` is the bank."""
    if not coins:
        return NOTHING
    own = table.seat in (payer, payee)
    paid, received = _count_coins(table, payer, -coins), _count_coins(table, payee, coins)
    ends = _purse(table, payer), _purse(table, payee)
    flown = range(min(coins, _MOST_COINS_FLOWN))
    flights = (fly(tokens.coin, *ends, (30, 30), 0.5 if own else 0.4) for _ in flown)
    shower = staggered(flights, 0.05)
    return in_order(paid, shower, table.sound("coin") if own else NOTHING, received)


def _count_coins(table: ArmadaModel, seat: int | None, coins: int) -> Animation:
    """With the points that they are worth, which hang on the purse at that moment."""
    if seat is None:
        return NOTHING

    def counting() -> Animation:
        held = table.counted(seat, "coins")
        points = (held + coins) // COINS_PER_POINT - held // COINS_PER_POINT
        return together(table.count(seat, "coins", coins), table.count_points(seat, points))

    return later(counting)


def _threat(table: ArmadaModel, seat: int, token: Sprite, text: str) -> Animation:
    flight = fly(token, f"seat:{seat}", "board", (64, 64), 0.3)
    return in_order(flight, table.sound("hit"), table.aside(banner(text, seconds=0.8), 0.35))


def _sail(table: ArmadaModel, seat: int, fleet: str) -> Animation:
    start = table.view["cities"][seat]["ships"][fleet]
    old, new = table.track_of(seat, fleet)[start : start + 2]
    gain = Gain(points=new.vp - old.vp, naval=new.naval - old.naval, level=new.level - old.level)
    credit = _credit(table, seat, gain, _home(table, seat, targets.space_name(seat, fleet, start)))

    def paint(canvas: Canvas, share: float) -> None:
        table.sailing[seat, fleet] = start + share

    def arrive() -> None:
        table.sailing.pop((seat, fleet), None)
        table.view["cities"][seat]["ships"][fleet] = start + 1

    if seat == table.seat:
        voyage = in_order(table.sound("step"), Tween(0.7, paint, ease_in_out))
        return together(voyage.then(arrive), credit)

    def edge(share: float) -> FRect:
        panel = table.layout.seats[seat]
        return around((panel.x + share * panel.w, panel.centery), 1)

    ends = partial(edge, 0.2), partial(edge, 1)
    return together(fly(pieces.ship(fleet), *ends, (60, 40), _LANDING, arc=0).then(arrive), credit)


def _landfall(table: ArmadaModel, seat: int, island: str) -> Animation:
    city, face = table.view["cities"][seat], faces.island_face(table.content.islands[island])
    city["offer"] = None
    if seat != table.seat:
        table.marked.add(targets.island_name(seat, island))
    end = _home(table, seat, f"islands:{seat}")
    flight = fly(
        face, _middle(table, faces.ISLAND_CARD), end, faces.ISLAND_CARD, _LANDING, fit=True
    )
    landing = together(flight, _credit_piece(table, seat, table.content.islands[island], "board"))
    return in_order(
        table.sound("magic"),
        hold(face, "board", faces.ISLAND_CARD, 0.8 if _is_near(table, seat) else 0.5),
        table.aside(landing.then(partial(city["islands"].append, island))),
    )
