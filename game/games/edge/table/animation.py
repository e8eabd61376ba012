"""Each event, seen to happen. What has landed is written into the view being shown."""

from bisect import insort
from collections.abc import Sequence
from functools import cache, partial

from pygame import FRect

from game.engine.events import Event
from game.games.edge.rules import events
from game.games.edge.rules.attacks import targets_of
from game.games.edge.rules.components import DECK_SPACE, NEUTRAL, NONE
from game.games.edge.table import board, hand_panel, tower_motion
from game.games.edge.table.art import faces, monsters, pieces
from game.games.edge.table.model import EdgeModel
from game.games.edge.table.tower import listed
from game.ui import tokens
from game.ui.animation import (
    NOTHING,
    Animation,
    Place,
    banner,
    call,
    float_text,
    fly,
    in_order,
    later,
    locate,
    loose,
    pause,
    pulse,
    shower,
    staggered,
    together,
)
from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.table.director import Cue, lead, result

_CUBE = (22, 22)
_BACK = (66, 84)
_DANGER = "#ff7a66"


def cue(table: EdgeModel, event: Event) -> Cue:
    """The parts are a card, a Street space, a seat's cubes, the trays, a threat, a location."""
    match event:
        case events.PhaseBegan():
            return Cue(beat=0.5)
        case events.Sleeved(seat, card):
            return (result if seat == NEUTRAL else lead)(("card", card))
        case events.ContactUsed(seat, card):
            return lead(("card", card), beat=0.04 if seat == table.seat else 0.16)
        case events.AbilityUsed(seat):
            return lead(beat=0.04 if seat == table.seat else 0.2)
        case events.Skipped(_, spaces):
            return result(*spaces)
        case events.Drafted(_, card, _, space):
            return result(("card", card), space, beat=0.1)
        case events.StreetSlid(slides):
            return result(*(space for _, *ends in slides for space in ends))
        case events.StreetFilled(_, space):
            return result(space)
        case events.Discarded(card, _, seat, tray):
            return result(("card", card), *([("threat", tray)] if seat == NEUTRAL else []))
        case events.CubesReadied(seat) | events.CubesPulled(seat):
            return result(("cubes", seat))
        case events.TowerFilled(tray=tray):
            return result(("threat", tray))
        case events.CubesDropped() | events.CubeShifted():
            return result("trays")
        case events.CubesSetAside(seat):
            return result("trays", ("cubes", seat))
        case events.Claimed(_, card):
            return lead(("card", card))
        case events.Attacked(tray=tray) | events.Defeated(tray=tray):
            return lead("trays", ("threat", tray), beat=0.55)
        case events.AgentsMoved(_, _, origin, location):
            return result(*filter(None, (origin, location)))
        case events.Hit() | events.Healed():
            return result("defense")
        case events.HallEmptied(_, cards):
            return result(*(("card", card) for card in cards))
        case events.Reshuffled() | events.TurnBegan() | events.CardKept():
            return Cue()
    return result()


def animate(table: EdgeModel, event: Event) -> Animation:
    return _cards(table, event) or _cubes(table, event) or _effects(table, event) or NOTHING


def _cards(table: EdgeModel, event: Event) -> Animation | None:
    view = table.view
    match event:
        case events.PhaseBegan(number, phase, _) if phase != "over":
            view["round"], view["phase"] = number, phase
            title = banner(f"Round {number}: {phase.title()}", seconds=1.1)
            return together(table.sound("bell"), loose(title))
        case events.TurnBegan(seat, _):
            view["active"], view["strength"], view["hunting"] = seat, 0, False
            view["sleeve_owed"] = False
            for place in view["locations"]:
                place["used"] = False
            for seen in view["cards"]:
                seen["used"] = [False] * len(seen["used"])
        case events.Sleeved(seat, card, _, advancement, _):
            return _sleeved(table, seat, card, advancement)
        case events.CardKept(seat, card, _):
            view["active"] = seat
            return in_order(pause(0.2), later(partial(_from_hand, table, seat, card, seat)))
        case events.HallEmptied(seat, cards):
            view["seats"][seat]["hall"] = []
            hall = f"zone:hall:{seat}"
            return staggered((_to_hand(table, seat, card, hall) for card in cards), 0.05)
        case events.Skipped(seat, spaces):
            bribes = staggered((_bribe(table, seat, space) for space in spaces), 0.05)
            return together(table.count(seat, "influence", -len(spaces)), bribes)
        case events.Drafted(seat, card, _, space, goodwill):
            view["street"][space - 1]["card"], view["street"][space - 1]["influence"] = None, 0
            _take_out(view["deck"], card)
            start = f"space:{space}"
            return together(
                _to_hand(table, seat, card, start), _gain(table, seat, "goodwill", goodwill, start)
            )
        case events.StreetSlid(slides):
            return together(*(_slide(table, *slide) for slide in slides))
        case events.StreetFilled(card, space):
            _take_out(view["deck"], card)
            return _slide(table, card, DECK_SPACE, space, 0.2)
        case events.DeckChanged(top, _):
            view["street"][-1]["card"] = None if top == NONE else top
        case events.TowerFilled(card, _, _, tray):
            table.mark(f"card:{card}")
            _take_out(view["deck"], card)
            start, end = f"space:{DECK_SPACE}", f"threat:{tray}"
            figure = partial(monsters.draw_looming, sheet=table.face(card).monster)
            flight = fly(figure, start, end, _size_of(table, end), 0.3)
            return flight.then(lambda: view["trays"][tray].update({"card": card}))
        case events.Reshuffled(count):
            view["deck"], view["discard"] = sorted(view["deck"] + view["discard"]), []
            backs = (
                fly(pieces.CARD_BACK, "pile", f"space:{DECK_SPACE}", _BACK)
                for _ in range(min(count, 5))
            )
            return together(table.sound("card"), staggered(backs))
        case events.Discarded(card, _, seat, tray, hall, _):
            if seat != NEUTRAL:
                return _from_hand(table, seat, card, hall)
            view["trays"][tray]["card"], view["attack"], start = None, None, f"threat:{tray}"
            table.in_flight.discard(card)
            flight = fly(pieces.CARD_BACK, start, _pile(hall), _BACK, 0.4)
            _put_away(table, card, hall)
            return flight
    return None


def _cubes(table: EdgeModel, event: Event) -> Animation | None:
    view = table.view
    match event:
        case events.CubesReadied(seat, _):
            guild = view["seats"][seat]
            guild["ready"], guild["threat_zone"] = guild["threat_zone"], {}
        case events.CubesPulled(seat, colours):
            zone = view["seats"][seat]["threat_zone"]
            _count(view["bag"], colours, -1)
            flights = _cube_flights(table, colours, "bag", f"seat:{seat}:zone")
            return flights.then(partial(_count, zone, colours, 1))
        case events.BagRefilled(_):
            _count(view["bag"], listed(view["set_aside"]), 1)
            view["set_aside"] = {}
            return pulse("bag")
        case events.CubesDropped(seat, falls):
            view["seats"][seat]["ready"] = {}
            drops = zip(tower_motion.drops(table, seat, falls), falls, strict=True)
            landings = (drop.then(partial(_land, table, *fall)) for drop, fall in drops)
            return staggered((in_order(each, table.sound("token")) for each in landings), 0.05)
        case events.CubesSetAside(seat, tray, colours):
            held = (
                view["seats"][seat]["threat_zone"] if tray == NONE else view["trays"][tray]["cubes"]
            )
            _count(held, colours, -1)
            _count(view["set_aside"], colours, 1)
            return _cube_flights(
                table, colours, f"seat:{seat}:zone" if tray == NONE else f"tray:{tray}", "bag"
            )
        case events.CubeShifted(_, colour, origin, tray):
            _count(view["trays"][origin]["cubes"], [colour], -1)
            flight = _cube_flights(table, [colour], f"tray:{origin}", f"tray:{tray}")
            return flight.then(partial(_land, table, colour, tray))
        case events.Attacked(tray, card, threat, damage, targets):
            blow = tokens.numbered(pieces.DAMAGE, damage, "#ffffff")
            blows = (
                fly(blow, f"threat:{tray}", f"seat:{seat}", (52, 52), 0.55) for seat in targets
            )
            warning = banner(f"Attack by {threat}!", seconds=1.1)
            lunge = tower_motion.lunge(table, card, tray)
            strike = in_order(pause(0.2), together(*blows))
            return together(table.sound("crumble"), lunge, loose(together(warning, strike)))
        case events.Blocked(seat, amount, _, location):
            shield = tokens.numbered(pieces.DEFENSE, amount, "#ffffff")
            return fly(shield, f"location:{location}", f"seat:{seat}", (44, 44))
        case events.Repelled(seat, tray, reputation):
            gain = _gain(table, seat, "reputation", reputation, f"threat:{tray}")
            return together(table.sound("clash"), float_text("Beaten off", f"seat:{seat}"), gain)
        case events.Hit(seat, _, before, after):
            return together(
                _move_defense(table, seat, before, after),
                table.sound("hit"),
                pulse(f"seat:{seat}", _DANGER),
                float_text("Hit", f"seat:{seat}", _DANGER),
            )
        case events.Defeated(_, card, threat, tray, strength):
            view["strength"] -= strength
            strike = fly(pieces.STRENGTH, "strength", f"threat:{tray}", (56, 56), 0.4)
            cheer = loose(banner(f"{threat} is defeated", seconds=0.9))
            fall = tower_motion.fall(table, card, tray)
            return in_order(strike, table.sound("clash"), together(fall, cheer))
    return None


def _effects(table: EdgeModel, event: Event) -> Animation | None:
    view = table.view
    match event:
        case events.ContactUsed(seat, card, slip, _):
            slot = table.content.slips[slip].slot
            view["cards"][card]["used"][slot] = True
            return pulse(f"slot:{card}:{slot}", "#ffffff", 0.15 if seat == table.seat else 0.6)
        case events.FeePaid(seat, owner, card, waived):
            origin = f"card:{card}" if waived else f"seat:{seat}:coins"
            paid = table.count(seat, "coins", 0 if waived else -1)
            return together(paid, _gain(table, owner, "coins", 1, origin))
        case events.AbilityUsed(_, location):
            return pulse(f"location:{location}", "#ffffff")
        case events.TokensChanged(_, "strength", amount, cause):
            return _strength(table, amount, _origin(table, cause))
        case events.TokensChanged(seat, token, amount, cause) if amount > 0:
            return _gain(table, seat, token, amount, _origin(table, cause))
        case events.TokensChanged(seat, token, amount, cause):
            return table.count(seat, token, amount, _origin(table, cause))
        case events.AgentsMoved(seat, count, origin, location):
            table.mark(f"location:{location or origin}")
            start, end = (
                f"agents:{each}" if each else f"seat:{seat}:pool" for each in (origin, location)
            )
            walk = in_order(shower(pieces.agent(seat), count, start, end), table.sound("step"))
            return in_order(
                _post(table, seat, origin, -count), walk, _post(table, seat, location, count)
            )
        case events.Trained(seat, count, _):
            walk = shower(pieces.agent(seat), count, f"seat:{seat}:untrained", f"seat:{seat}:pool")
            leave = table.count(seat, "untrained", -count, sound="magic")
            return in_order(leave, walk, table.count(seat, "pool", count))
        case events.Claimed(seat, card, _, zone, _, _):
            table.mark(f"card:{card}")
            end = "pile" if zone == "discard" else f"card:{card}"
            flight = in_order(
                table.count(seat, "slips", -1),
                fly(pieces.SLIP, f"seat:{seat}:slips", end, (46, 46), 0.55),
                table.sound("fanfare"),
            )
            return flight.then(lambda: view["cards"][card].update({"owner": seat}))
        case events.Healed(seat, before, after, cause):
            flight = fly(pieces.WORD_ICONS["heal"], _origin(table, cause), f"seat:{seat}:defense")
            return in_order(flight, _move_defense(table, seat, before, after))
        case events.Privileged(seat, word, _, cause):
            return fly(pieces.WORD_ICONS[word], _origin(table, cause), f"seat:{seat}")
        case events.HuntOpened(_, cause):
            view["hunting"] = True
            return together(
                table.sound("fanfare"), fly(pieces.HUNT, _origin(table, cause), "mouth", (48, 48))
            )
    return None


def _origin(table: EdgeModel, cause: events.Cause) -> Place:
    power = table.content.powers.get(cause.power)
    if cause.card != NONE:
        return f"card:{cause.card}"
    return f"location:{power.location}" if power and power.location else "side"


def _strength(table: EdgeModel, amount: int, cause: Place) -> Animation:
    table.view["strength"] += amount
    if amount <= 0:
        return shower(pieces.STRENGTH, -amount, "strength", cause)
    return in_order(shower(pieces.STRENGTH, amount, cause, "strength"), table.sound("token"))


def _move_defense(table: EdgeModel, seat: int, before: int, after: int) -> Animation:
    """From one space of the track to another."""
    guild, track = table.view["seats"][seat], table.view["defense_track"]
    step = call(lambda: guild.update({"defense": after}))
    return together(step, table.count(seat, "defense", track[after] - track[before]))


def _gain(table: EdgeModel, seat: int, token: str, amount: int, start: Place) -> Animation:
    return table.count(seat, token, amount, start, "coin" if token == "coins" else "token")


def _post(table: EdgeModel, seat: int, location: str, count: int) -> Animation:
    """With no location, it is the pool."""

    def arrive() -> None:
        for each in table.view["locations"]:
            each["agents"][seat] += count if each["id"] == location else 0

    return call(arrive) if location else table.count(seat, "pool", count)


def _count(cubes: dict[str, int], colours: Sequence[str], change: int) -> None:
    for colour in colours:
        cubes[colour] = cubes.get(colour, 0) + change


def _take_out(cards: list[int], card: int) -> None:
    cards[:] = [each for each in cards if each != card]


def _land(table: EdgeModel, colour: str, number: int) -> None:
    tray = table.view["trays"][number]
    _count(tray["cubes"], [colour], 1)
    tray["targets"] = targets_of(list(tray["cubes"].values()))


def _size_of(table: EdgeModel, place: str) -> Point:
    """A card flies at the size at which it lies, so that it does not jump at either end."""
    rect = table.stage.canvas.places.get(place)
    return faces.CARD_SIZE if rect is None else rect.size


def _pile(hall: int) -> str:
    return "pile" if hall == NEUTRAL else f"zone:hall:{hall}"


def _put_away(table: EdgeModel, card: int, hall: int) -> None:
    insort(table.view["discard"] if hall == NEUTRAL else table.view["seats"][hall]["hall"], card)


def _card_flight(
    table: EdgeModel, card: int, start: Place, end: Place, seconds: float = 0.3
) -> Animation:
    size = faces.WIDEST[table.room], faces.TALLEST[table.room]
    flight = fly(table.face(card).city, start, end, size, seconds, fit=True, arc=12)
    return together(table.sound("card"), flight)


def _place_in_hand(table: EdgeModel, seat: int, card: int) -> FRect:
    hand = table.view["seats"][seat]["hand"]
    return hand_panel.places_in_hand(table, len(hand))[hand.index(card)]


def _to_hand(table: EdgeModel, seat: int, card: int, start: Place) -> Animation:
    insort(table.view["seats"][seat]["hand"], card)
    table.in_flight.add(card)
    flight = _card_flight(table, card, start, partial(_place_in_hand, table, seat, card))
    return flight.then(partial(table.in_flight.discard, card))


def _from_hand(table: EdgeModel, seat: int, card: int, hall: int) -> Animation:
    def land() -> None:
        table.in_flight.discard(card)
        _take_out(table.view["seats"][seat]["hand"], card)
        _put_away(table, card, hall)

    table.in_flight.add(card)
    # Found once, as the hand closes up while several cards are leaving it.
    start = cache(partial(_place_in_hand, table, seat, card))
    return _card_flight(table, card, start, _pile(hall), 0.25).then(land)


def _bribe(table: EdgeModel, seat: int, space: int) -> Animation:
    street = table.view["street"][space - 1]
    flight = fly(pieces.INFLUENCE, f"seat:{seat}:influence", f"space:{space}", (30, 30), 0.3)
    return in_order(flight, table.sound("token")).then(
        lambda: street.update({"influence": street["influence"] + 1})
    )


def _slide(table: EdgeModel, card: int, before: int, after: int, seconds: float = 0.3) -> Animation:
    old, new = table.view["street"][before - 1], table.view["street"][after - 1]
    influence, old["card"], old["influence"] = old["influence"], None, 0

    def draw(canvas: Canvas, rect: FRect) -> None:
        table.face(card).city(canvas, rect)
        board.draw_influence(canvas, rect, influence)

    start, end = f"space:{before}", f"space:{after}"
    flight = fly(draw, start, end, _size_of(table, end), seconds, arc=0)
    return flight.then(lambda: new.update({"card": card, "influence": influence}))


def _sleeved(table: EdgeModel, seat: int, card: int, advancement: str) -> Animation:
    slip, slots = table.content.slips[advancement], table.view["cards"][card]["slots"]

    def draw(canvas: Canvas, rect: FRect) -> None:
        faces.draw_slip(canvas, rect, table.content, slip)

    def slot() -> FRect:
        return faces.slots_of(locate(table.stage.canvas, f"card:{card}"))[slip.slot]

    for place in table.view["locations"]:
        if advancement in place["supply"]:
            place["supply"][advancement] -= 1
    table.view["sleeve_owed"] = False
    end: Place = "pile" if seat == NEUTRAL else slot
    flight = fly(
        draw, f"advancement:{advancement}", end, (126, 46), 0.25 if seat == NEUTRAL else 0.45
    )
    landing = call(lambda: slots.__setitem__(slip.slot, advancement))
    return in_order(flight, landing, table.sound("card"))


def _cube_flights(table: EdgeModel, colours: Sequence[str], start: Place, end: Place) -> Animation:
    return staggered(
        (fly(pieces.cube(table.content, each), start, end, _CUBE, 0.3) for each in colours), 0.04
    )
