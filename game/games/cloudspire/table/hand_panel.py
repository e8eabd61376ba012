"""The foot of the table: the chip in question, and the cards that the viewer can use."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine.wording import sentence
from game.games.cloudspire.rules import previews
from game.games.cloudspire.rules.board import Hex
from game.games.cloudspire.rules.view import ChipView
from game.games.cloudspire.table import target_names
from game.games.cloudspire.table.art import chips, faces, pictures, pieces
from game.games.cloudspire.table.art.faces import Face
from game.games.cloudspire.table.art.vignettes import Building, Painting
from game.games.cloudspire.table.model import CloudspireModel
from game.ui.canvas import Canvas
from game.ui.cards import hand_places
from game.ui.geometry import cut_left
from game.ui.room import Room
from game.ui.table.target_names import kind_of, name_of
from game.ui.targets import Sprite

_CARD_WIDTH, _ROOMY_CARD_WIDTH = 96, 112
_NARROWEST, _NARROWEST_WORDY = 78, 250
_SUBJECT_WIDTH = 340
#: Cards that are known by their words, not by their picture.
_WORDY = ("use", "equip", "perch")
_ASKED_HERE = ("use", "equip", "summon", "pawn", "revive", "pick_stacked", "perch", "swap")
_ABOUT_A_CARD = ("equip", "summon_hex", "spawn", "reserve_hex", "garrison")
_BUILDING = ("build", "bonus_spire", "site", "order", "earthscape_hex", "earthscape_turn")


def chip_face(table: CloudspireModel, chip: ChipView) -> Face | None:
    card = chips.card_of(table.content, chip)
    if card is None or chip["face"] is None:
        return None
    talents = [table.content.talents[each] for each in chip["face"]["talents"]]
    figures = faces.figures_of(card, chip["face"], chip["upgrades"])
    return replace(faces.chip_face(card, chip["seat"], talents), figures=figures)


def item_face(table: CloudspireModel, item: str | int, seat: int) -> Face:
    if isinstance(item, int):
        turn = table.turn if item == table.item else 0
        return faces.earthscape_face(table.field.land, table.content.earthscapes[item], turn)
    return faces.chip_face(table.content.card(item), seat)


def _subject(table: CloudspireModel) -> tuple[str, Face] | None:
    """What the open question is about, with the target whose tip shows it whole."""
    pending, own = table.view["pending"], table.view["seats"][table.seat]
    if not table.my_turn or pending is None:
        return None
    if relic := own["drawn_relic"]:
        return name_of("about", "relic", relic), faces.relic_face(table.content.relics[relic])
    if pending["kind"] in _ABOUT_A_CARD and isinstance(pending["item"], str):
        name = name_of("about", "card", pending["item"], "basic", table.seat)
        return name, item_face(table, pending["item"], table.seat)
    chip = table.field.chip(pending["chip"])
    if chip is None and (cell := table.intent[1]) and table.intent[0] in ("walk", "target"):
        chip = table.walker(cell)
    if attacker := table.attacker:
        chip = table.field.chip(attacker.id)
    if chip is None or chip["id"] < table.players or (face := chip_face(table, chip)) is None:
        return None
    return name_of("about", "chip", chip["id"]), face


def _power_picture(table: CloudspireModel, power: str) -> Sprite:
    content, (origin, _, source) = table.content, power.partition(".")
    match origin:
        case "advancement":
            return faces.advancement_face(content, content.advancements[source], table.seat).picture
        case "relic":
            return faces.relic_face(content.relics[source]).picture
        case "event":
            return faces.event_face(content.events[source]).picture
        case "faction":
            return Painting(pictures.of_faction(content.factions[source]))
    return pieces.MAGIC


def _ability_face(table: CloudspireModel, ability: str, cell: Hex) -> Face:
    """It wears the picture of what grants it."""
    trigger, bearer = table.content.triggers[ability], table.field.chip_at(cell)
    picture = _power_picture(table, trigger.power)
    if bearer and bearer["id"] >= table.players and (face := chip_face(table, bearer)):
        picture = face.picture
    text, held = trigger.text, table.view["seats"][table.seat]["held"]
    if held and any(each.word.name == "spend" for each in trigger.ability.instructions):
        text = table.content.abilities[held].text
    return Face(trigger.name, pieces.RELIC_COLOUR, picture, text=sentence(text))


def _asked(table: CloudspireModel) -> dict[str, Face]:
    """Choices that have no other place on the table."""
    cards: dict[str, Face] = {}
    for name in table.selection.open:
        asked = table.routes.asked.get(name) if table.routes else None
        searching = asked is not None and asked.state.stack[-1].kind == "search"
        if asked is None or not (asked.move.kind in _ASKED_HERE or searching):
            continue
        args = asked.move.args
        if asked.move.kind == "use":
            cards[name] = _ability_face(table, args[0], args[1:])
            if (user := previews.bearer_of(asked.state, asked.move)) is not None:
                power = table.content.triggers[args[0]].power
                title, left, _ = previews.uses_left(asked.state, user)[power]
                cards[name] = replace(cards[name], title=f"{title} ({left} left)")
        elif asked.move.kind == "perch":
            cards[name] = faces.elfinkaze_face(table.content.card(*args), table.seat)
        elif asked.move.kind == "pick_stacked":
            if face := chip_face(table, table.view["seats"][args[0]]["stack"][args[1]]):
                cards[name] = face
        else:
            price = previews.price_of(asked.state, asked.move) or None
            cards[name] = replace(item_face(table, args[0], table.seat), price=price)
    return cards


def _works(table: CloudspireModel) -> dict[str, Face]:
    """The spires and earthscapes of the barracks."""
    own, cards = table.view["seats"][table.seat], {}
    for offer in own["barracks"]:
        card, name = (
            table.content.card(offer["card"]),
            name_of("construct", offer["card"]),
        )
        if card.type == "spire":
            asked = table.routes.asked.get(name) if table.routes else None
            price = previews.price_of(*asked) if asked else offer["price"]
            face = faces.chip_face(card, table.seat)
            cards[name] = replace(face, price=price, count=offer["count"], locked=offer["locked"])
    if table.view["phase"] != "onslaught":
        for piece in own["earthscapes"]:
            cards[name_of("earthscape", piece)] = item_face(table, piece, table.seat)
        keep = Building(
            pictures.keep_of(table.content.factions[own["faction"]]), table.seat, "court"
        )
        fortress = Face("Advance the fortress", pieces.seat_colour(table.seat), keep)
        cards[target_names.fortress(table.seat)] = fortress
    return cards


def _army(table: CloudspireModel) -> dict[str, Face]:
    own, cards = table.view["seats"][table.seat], {}
    for chip in (*table.view["chips"], *own["stack"]):
        card = chips.card_of(table.content, chip)
        if chip["seat"] == table.seat and card and card.is_unit:
            face = faces.chip_face(card, table.seat)
            health = chip["face"]["health"] if chip["face"] else None
            cards[name_of("army", chip["id"])] = replace(
                face, count=1 + len(chip["under"]), health=health
            )
        for rider in chip["riders"] if chip["seat"] == table.seat else ():
            if card := chips.card_of(table.content, rider):
                name, face = (
                    target_names.launch(chip, rider),
                    faces.elfinkaze_face(card, table.seat),
                )
                cards[name] = replace(face, count=cards[name].count + 1) if name in cards else face
    return cards


def hand(table: CloudspireModel) -> dict[str, Face]:
    view, kind = table.view, table.step_kind if table.my_turn else ""
    cards = _asked(table)
    constructs = any(kind_of(route[0]) == "construct" for route in table.selection.offers)
    if constructs or kind in _BUILDING or (view["phase"] in ("market", "build") and not cards):
        cards |= _works(table)
    elif not cards:
        cards = _army(table)
    for relic in filter(None, view["seats"][table.seat]["secret_relics"]):
        cards[name_of("relic", relic)] = faces.relic_face(table.content.relics[relic])
    return cards


def draw_hand_panel(table: CloudspireModel, canvas: Canvas) -> None:
    moment = "hand", table.my_turn, table.chosen, table.view["phase"], table.turn
    cards = table.remembered(moment, lambda: hand(table))
    table.draw_cached(
        canvas, "hand", (cards, list(cards)), partial(_draw_hand, table, canvas, cards)
    )


def _draw_hand(table: CloudspireModel, canvas: Canvas, cards: dict[str, Face]) -> None:
    room, subject = table.layout.hand, _subject(table)
    crowded = room.w - _SUBJECT_WIDTH - 12 < len(cards) * _NARROWEST
    if subject and crowded and any(kind_of(name) == "army" for name in cards):
        # The unit in question is lifted among the others, which need the room.
        subject = None
    if subject:
        place, room = cut_left(room, _SUBJECT_WIDTH, 12)
        subject[1](canvas, place)
        table.spot(canvas, subject[0], place)
    widest = _ROOMY_CARD_WIDTH if table.room >= Room.ROOMY else _CARD_WIDTH
    width = max(_NARROWEST, min(widest, room.w / max(1, len(cards)) - 6))
    share = room.w / max(1, len(cards)) - 6
    if all(kind_of(name) in _WORDY for name in cards) and share >= _NARROWEST_WORDY:
        width = min(_SUBJECT_WIDTH, share)
    places = hand_places(room, len(cards), width, align=0 if subject else 0.5)
    for (name, face), place in zip(cards.items(), places, strict=True):
        with canvas.layer():
            _draw_card(table, canvas, name, face, place)


def _draw_card(table: CloudspireModel, canvas: Canvas, name: str, face: Face, at: FRect) -> None:
    meant = table.alias(name)
    advances = name == target_names.fortress(table.seat) and table.can_advance
    in_hand = meant in table.chosen or name in (
        name_of(kind, table.item) for kind in ("construct", "earthscape")
    )
    cell, flying = target_names.hex_in(meant), any(map(target_names.roost_in, table.chosen))
    in_hand |= cell is not None and cell == table.intent.subject and not flying
    usable = advances or in_hand or table.selection.route_after(meant) is not None
    rect = at.move(0, -8 if in_hand else -4 if usable and canvas.hovered == name else 0)
    face(canvas, rect)
    if table.my_turn and not usable:
        canvas.dim(rect, 7, 0.22 if kind_of(name) in ("army", "launch") else 0.36)
    if advances or (meant != name and table.is_open(meant)):
        canvas.glow(rect, opacity=table.throb())
    table.spot(canvas, name, rect, reach=at)
    canvas.targets[-1].live |= advances
