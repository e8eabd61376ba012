"""Each event, seen to happen. What has landed is written into the view being shown."""

from functools import partial

from pygame import FRect

from game.engine.events import Event
from game.games.settlers.rules import events
from game.games.settlers.rules.goods import Amount, singles
from game.games.settlers.rules.position import VIRTUAL, Source
from game.games.settlers.table import targets, view_edits, village_life
from game.games.settlers.table.art import faces, pieces
from game.games.settlers.table.model import SettlersModel
from game.ui import theme
from game.ui.animation import (
    NOTHING,
    Animation,
    Place,
    banner,
    call,
    float_text,
    fly,
    hold,
    in_order,
    loose,
    pause,
    pulse,
    staggered,
    together,
)
from game.ui.table.counters import SCORE
from game.ui.table.director import Cue, lead, result
from game.ui.targets import Sprite

_MOST_TOKENS_FLOWN = 14
_PHASES = {"production": "Production", "attack": "The opponent attacks"}


def animate(table: SettlersModel, event: Event) -> Animation:
    for chapter in (_round, _goods, _cards, _locations, _deals):
        if (animation := chapter(table, event)) is not None:
            return animation
    return NOTHING


def cue(table: SettlersModel, event: Event) -> Cue:
    """Goods fly beside whatever else happens. Cards and Locations keep their order."""
    match event:
        case events.Gained() | events.Paid() | events.CleanedUp() | events.Stole():
            return result(beat=0.02)
        case events.Drew(seat) | events.CardKept(seat):
            return result(("hand", seat), beat=0.02)
        case events.Played(seat):
            # The beat outlasts the card's flight, so that its price has somewhere to go.
            return lead("played", ("hand", seat), beat=_play_seconds(table, seat) + 0.01)
        case events.Built() | events.DealMade():
            return lead("played", "built", beat=0.12)
        case events.Marked(mark="triggered"):
            return result()
        case events.Marked():
            return lead("built", beat=0.2)
        case events.LocationLost(how="replaced"):
            return result("built")
        case events.Discarded(place="foundation"):
            return result()
        case events.TurnBegan():
            return result(beat=0)
    return Cue()


def _play_seconds(table: SettlersModel, seat: int) -> float:
    return 0.12 if seat == table.seat else 0.2


# ---- Places ----


def _supply(table: SettlersModel, seat: int, good: str) -> str:
    return f"good:{good}" if seat == table.seat else f"seat:{seat}:{good}"


def _home(table: SettlersModel, seat: int) -> str:
    return f"stores:{seat}" if seat == table.seat else f"realm:{seat}"


def _hand(table: SettlersModel, seat: int) -> str:
    return "hand" if seat == table.seat else f"seat:{seat}:hand"


def _deck(table: SettlersModel, seat: int, deck: str) -> str:
    return f"deck:{deck}" if deck == "common" or seat == table.seat else f"realm:{seat}"


def _origin(table: SettlersModel, seat: int, source: Source) -> str:
    cause, _, number = source
    if cause == "deal":
        return f"deals:{seat}"
    if number:
        return targets.location(number)
    if cause == "raze":
        return targets.PLAYED
    return f"income:{seat}" if cause == "faction" and seat == table.seat else _home(table, seat)


def _carry(sprite: Sprite, start: Place, end: Place, seconds: float = 0.35) -> Animation:
    return fly(sprite, start, end, faces.CARD_SIZE, seconds, fit=True)


def _shower(
    amount: Amount, start: Place | None, end: Place | None, ends: dict[str, str], seconds: float
) -> Animation:
    """Tokens fly one after the other. `ends` has each good's place, for the end left open."""
    flights = (
        fly(pieces.good(unit), start or ends[unit], end or ends[unit], (30, 30), seconds)
        for unit in singles(amount)[:_MOST_TOKENS_FLOWN]
    )
    return staggered(flights, seconds / 9)


# ---- Events ----


def _round(table: SettlersModel, event: Event) -> Animation | None:
    view = table.view
    match event:
        case events.PhaseBegan(number, phase, first):
            view["round"], view["phase"], view["first"] = number, phase, first
            if phase == "lookout":
                for empire in view["empires"]:
                    empire["passed"] = False
                return together(table.sound("bell"), banner(f"Round {number} of {view['rounds']}"))
            return banner(_PHASES[phase], seconds=0.6) if phase in _PHASES else NOTHING
        case events.Passed(seat):
            view["empires"][seat]["passed"] = True
            return together(table.sound("step"), pulse(f"seat:{seat}"))
        case events.CleanedUp(seat, _, lost):
            view_edits.clean_up(view["empires"][seat])
            return _spend(table, seat, lost, _home(table, seat)) if lost else NOTHING
        case events.Collected(cards, numbers):
            flights = [
                _carry(
                    faces.card_face(table.content.cards[card]),
                    targets.location(n),
                    "pile:collection",
                    0.6,
                )
                for card, n in zip(cards, numbers, strict=True)
            ]
            for number in numbers:
                view_edits.take_location(table, number)
            return staggered(flights).then(partial(view_edits.collect, view, cards))
        case events.Attacked(card, partner, _):
            return _attack(table, card, partner)
    return None


def _attack(table: SettlersModel, card: str, partner: int | None) -> Animation:
    face, line = faces.card_face(table.content.cards[card]), table.deals_of(VIRTUAL)
    front = targets.deal(VIRTUAL, 0)
    turned = in_order(
        table.sound("card"),
        _carry(face, "attacks", "spotlight", 0.3),
        hold(face, "spotlight", faces.CARD_SIZE, 0.5),
        _carry(face, "spotlight", front, 0.3),
        call(lambda: line.insert(0, view_edits.new_deal(table.content.cards[card]))),
    )
    if partner is None:
        return in_order(turned, float_text("Missed", f"deals:{VIRTUAL}"))

    def to_the_back() -> None:
        second = line.pop(partner)
        line.extend((line.pop(0), second))

    pair = (pulse(place, "#ff5a3c", 0.8) for place in (front, targets.deal(VIRTUAL, partner)))
    return in_order(turned, table.sound("clash"), together(*pair)).then(to_the_back)


def _count(table: SettlersModel, seat: int, goods: Amount, sign: int) -> Animation:
    """The virtual opponent has no figures."""
    counts = (table.count(seat, good, sign * n) for good, n in goods if seat != VIRTUAL)
    return in_order(*counts)


def _into_hand(table: SettlersModel, seat: int, back: str, card: str | None) -> Animation:
    add = partial(view_edits.add_card, table.view["empires"][seat], back, card)
    return in_order(call(add), table.count(seat, "hand", 1))


def _out_of_hand(table: SettlersModel, seat: int, back: str, card: str | None) -> Animation:
    view_edits.take_card(table.view["empires"][seat], back, card)
    return table.count(seat, "hand", -1)


def _spend(table: SettlersModel, seat: int, goods: Amount, end: Place) -> Animation:
    ends = {unit: _supply(table, seat, unit) for unit, _ in goods}
    flight = _shower(goods, None, end, ends, 0.24)
    return in_order(_count(table, seat, goods, -1), flight, table.sound("token"))


def _goods(table: SettlersModel, event: Event) -> Animation | None:
    match event:
        case events.Gained(seat, goods, source):
            start, points = _origin(table, seat, source), dict(goods).get("vp", 0)
            goods = tuple(term for term in goods if term[0] != "vp")
            ends = {unit: _supply(table, seat, unit) for unit, _ in goods}
            # A late Production has dozens of gains, so the rivals' go by quickly.
            hurried = table.view["phase"] == "production" and seat != table.seat
            flight = _shower(goods, start, None, ends, 0.16 if hurried else 0.26)
            landed = in_order(flight, _count(table, seat, goods, 1))
            sound = table.sound("token") if goods and not hurried else NOTHING
            return together(
                in_order(landed, sound), table.award(seat, points, start) if points else NOTHING
            )
        case events.Paid(seat, goods, number):
            if number:
                view_edits.rest_goods(table, number, goods)
                return _spend(table, seat, goods, targets.location(number))
            end = targets.PLAYED if table.view["played"] else _home(table, seat)
            return _spend(table, seat, goods, end)
        case events.Stole(seat, victim, good):
            flight = _spend(table, victim, ((good, 1),), _supply(table, seat, good))
            return in_order(flight, table.count(seat, good, 1))
    return None


def _picture(table: SettlersModel, seat: int, deck: str, card: str | None) -> Sprite:
    if card is not None:
        return faces.card_face(table.content.cards[card])
    return pieces.back(deck if deck == "common" else table.view["empires"][seat]["faction"])


def _from_draft(table: SettlersModel, card: str) -> str:
    if card not in table.draft:
        return "board"
    slot = table.draft.index(card)
    table.draft[slot] = None
    return f"slot:{slot}"


def _cards(table: SettlersModel, event: Event) -> Animation | None:
    view, cards = table.view, table.content.cards
    match event:
        case events.TurnedUp(turned):
            view["deck"] = max(0, view["deck"] - len(turned))
            flights = (
                _carry(pieces.back("common"), "deck:common", "spotlight", 0.3) for _ in turned
            )
            lay = call(lambda: table.lay_draft(turned))
            return in_order(table.sound("card"), staggered(flights), lay, pause(0.25))
        case events.Drafted(seat, card, number):
            start, face = _from_draft(table, card), faces.card_face(cards[card])
            if seat == VIRTUAL:
                return _arrive(table, seat, card, number, start)
            flight = in_order(table.sound("card"), _carry(face, start, _hand(table, seat), 0.35))
            return in_order(flight, _into_hand(table, seat, "common", card))
        case events.Drew(seat, deck, card, _, digging):
            picture, own = _picture(table, seat, deck, card), seat == table.seat
            view_edits.draw_card(view, seat, deck)
            flight = _carry(picture, _deck(table, seat, deck), _hand(table, seat), 0.22)
            add = NOTHING if digging else _into_hand(table, seat, deck, card)
            # Only the viewer sees a card land in a hand.
            return in_order(table.sound("card"), *((flight, add) if own else (add, flight)))
        case events.CardKept(seat, deck, card, _):
            view["empires"][seat]["dug"] = []
            start = f"offer:{card}" if card else _home(table, seat)
            flight = _carry(_picture(table, seat, deck, card), start, _hand(table, seat))
            return in_order(flight, _into_hand(table, seat, deck, card))
        case events.DrawLost(seat):
            return float_text("No card left", _home(table, seat))
        case events.Reshuffled(count):
            view["deck"], view["discards"] = count, []
            return together(table.sound("card"), float_text("Shuffled", "deck:common"))
        case events.Played(seat, card, _, deal):
            return _play(table, seat, card, deal)
        case events.Discarded():
            return _discard(table, event)
        case events.LaidFaceDown(seat, deck, card, number):
            taken = _out_of_hand(table, seat, deck, card)
            end = targets.location(number) if number else f"foundations:{seat}"
            flight = _carry(_picture(table, seat, deck, None), _hand(table, seat), end, 0.45)
            return in_order(taken, table.sound("card"), flight)
    return None


def _play(table: SettlersModel, seat: int, card: str, deal: int | None) -> Animation:
    empire, played = table.view["empires"][seat], table.content.cards[card]
    own = seat == table.seat
    start = f"card:{card}" if own else _hand(table, seat)
    if deal is None:
        taken = _out_of_hand(table, seat, played.back, card)
    else:
        del empire["deals"][deal]
        taken, start = NOTHING, targets.deal(seat, deal)
    table.player = seat

    def lay() -> None:
        table.view["played"] = card

    face = faces.card_face(played)
    flight = _carry(face, start, targets.PLAYED, _play_seconds(table, seat))
    # A rival's card stays up to be read while its results play beside it.
    shown = together(pause(0.15), loose(hold(face, f"stage:{seat}", faces.CARD_SIZE, 0.85)))
    return in_order(taken, table.sound("card"), flight, call(lay), NOTHING if own else shown)


def _discard(table: SettlersModel, event: events.Discarded) -> Animation:
    card, seat, taken = table.content.cards[event.card], event.seat, NOTHING
    if seat is None:
        start = _from_draft(table, card.id)
    elif event.place == "played":
        table.view["played"], start = None, targets.PLAYED
    elif event.place == "hand":
        taken = _out_of_hand(table, seat, card.back, card.id)
        start = _hand(table, seat)
    elif event.place == "foundation":
        del table.view["empires"][seat]["foundations"][:1]
        start = f"foundations:{seat}"
    else:
        start = targets.location(event.location) if event.location else _home(table, seat)
    if card.common:
        table.view["discards"].append(card.id)
    end = _deck(table, table.seat if seat is None else seat, card.back)
    return in_order(taken, _carry(faces.card_face(card), start, end, 0.3))


def _arrive(table: SettlersModel, seat: int, card: str, number: int, start: Place) -> Animation:
    built, place = table.content.cards[card], targets.location(number)
    table.locations_of(seat).append(view_edits.new_location(built, number, seat))
    table.arriving = number
    table.mark(place)

    def land() -> None:
        table.arriving, table.rising[number] = 0, 0

    flight = _carry(faces.card_face(built), start, place, 0.25)
    return in_order(flight, call(land), table.sound("build"), village_life.rise(table, number))


def _locations(table: SettlersModel, event: Event) -> Animation | None:
    match event:
        case events.Built(seat, card, number):
            table.view["played"] = None
            scored = table.count(seat, SCORE, table.content.cards[card].points)
            return in_order(scored, _arrive(table, seat, card, number, targets.PLAYED))
        case events.LocationLost():
            return _lose(table, event)
        case events.Marked():
            return _mark(table, event)
        case events.ControlChanged(seat, _, card, number, _):
            start = table.stage.canvas.places.get(targets.location(number), FRect())
            location = view_edits.take_location(table, number)
            table.mark(targets.location(number))
            flight = fly(
                faces.miniature(table.content.cards[card]), start, _home(table, seat), (90, 72), 0.6
            )
            moved = [location] if location else []
            return in_order(table.sound("magic"), flight).then(
                lambda: table.locations_of(seat).extend(moved)
            )
    return None


def _lose(table: SettlersModel, event: events.LocationLost) -> Animation:
    card, place = table.content.cards[event.card], targets.location(event.location)

    def remove() -> None:
        view_edits.take_location(table, event.location)
        if event.fate == "foundation":
            table.view["empires"][event.owner]["foundations"].append(card.id)
            table.mark(f"foundations:{event.owner}")
        elif event.fate == "collection":
            view_edits.collect(table.view, [card.id])
        if (solo := table.view["solo"]) is not None:
            solo["final_collection"] += (event.fate == "collection") - (event.owner == VIRTUAL)

    lost = _count(table, event.owner, ((SCORE, card.points),), -1)
    yard = targets.yard(event.location)
    falls = together(table.sound("crumble"), village_life.fall(card, yard, event.how != "replaced"))
    if event.how == "replaced":
        return in_order(call(remove), lost, falls)
    strike = fly(pieces.good("raze"), _home(table, event.seat), place, (40, 40), 0.3)
    fire = together(village_life.burn(yard, 0.8), float_text(card.name, place, "#ff9c8a"))
    burnt = in_order(pause(0.4), call(remove), lost, falls)
    return in_order(strike, table.sound("hit"), together(burnt, fire))


def _mark(table: SettlersModel, event: events.Marked) -> Animation:
    seat, place, mark = event.seat, targets.location(event.location), event.mark
    table.mark(place)
    change = call(partial(view_edits.mark_location, table, event.location, mark))
    if mark in ("defence", "samurai"):
        good = "defence" if mark == "defence" else "worker"
        return in_order(_spend(table, seat, ((good, 1),), place), change)
    if mark in ("free_samurai", "blocked"):
        token = pieces.BLOCKED if mark == "blocked" else pieces.SAMURAI
        return in_order(fly(token, _home(table, seat), place), table.sound("token"), change)
    if mark == "activated":
        walk = village_life.walk(
            table.style_of(seat), _home(table, seat), targets.yard(event.location)
        )
        change = in_order(change, walk)
    if mark == "activated" and seat != table.seat:
        card = hold(
            faces.card_face(table.content.cards[event.card]), f"stage:{seat}", faces.CARD_SIZE, 0.7
        )
        return in_order(change, together(loose(card), pulse(place, theme.NEWS, 0.7)))
    return in_order(change, pulse(place, seconds=0.22))


def _deals(table: SettlersModel, event: Event) -> Animation | None:
    match event:
        case events.DealMade(seat, card, host):
            signed, deals = table.content.cards[card], table.deals_of(seat)
            table.view["played"] = None
            table.mark(targets.deal(seat, len(deals)))
            start = targets.location(host) if host else targets.PLAYED
            flight = in_order(
                _carry(faces.card_face(signed), start, f"deals:{seat}", 0.25), table.sound("coin")
            )
            return flight.then(lambda: deals.append(view_edits.new_deal(signed, host)))
        case events.DealLost(seat, index, _, _, thief):
            lost, start = table.deals_of(seat).pop(index), targets.deal(seat, index)
            table.mark(f"seat:{seat}" if seat != VIRTUAL else f"deals:{seat}")
            if thief is None:
                return together(table.sound("hit"), village_life.burn(start, 0.5))
            flight = fly(pieces.good("deal"), start, f"deals:{thief}")
            return flight.then(lambda: table.deals_of(thief).append(lost))
    return None
