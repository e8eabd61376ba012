"""Every card, wonder, island and dockyard, and the pictures of the rulebook."""

from collections import Counter
from functools import partial

from pygame import FRect

from game.engine.spec import Setup
from game.engine.wording import listing
from game.games.armada.rules.components import (
    AGES,
    COLOURS,
    FLEETS,
    SYMBOLS,
    Card,
    Content,
    Dockyard,
    Island,
    Space,
    Wonder,
)
from game.games.armada.rules.previews import space_text
from game.games.armada.rules.resources import RESOURCE_NAMES, name_resources
from game.games.armada.table import tips
from game.games.armada.table.art import faces, glyphs, monuments, pieces, scenery
from game.games.armada.table.city import paint_stage
from game.games.armada.table.dockyard import draw_ship, paint_lanes
from game.ui import theme, tokens
from game.ui.canvas import Canvas
from game.ui.cards import card_frame
from game.ui.compendium import Category, Compendium, Entry, Lines, Picture, icons
from game.ui.geometry import around, column_of, cut_bottom, cut_left, cut_top, inset
from game.ui.targets import TipLine

_ARTICLES = {"armada": "An Armada", "leaders": "A Leaders", "cities": "A Cities"}
_WONDER = (196, 280)
_DOCKYARD = (590, 172)


def make_compendium(setup: Setup) -> Compendium:
    content: Content = setup.content
    cards = sorted(content.cards.values(), key=lambda card: COLOURS.index(card.colour))
    ages = [
        Category(
            f"Age {pieces.ROMAN[age]}",
            "AR-3",
            [_card(card) for card in cards if card.pool == "base" and card.age == age],
        )
        for age in AGES
    ]
    fleets = next(iter(content.dockyards.values())).tracks
    spaces = [_space(fleet, *each) for fleet in FLEETS for each in enumerate(fleets[fleet])]
    categories = [
        *ages,
        Category("Guilds", "AR-3", [_card(card) for card in cards if card.pool == "guild"]),
        Category("Armada cards", "AR-4", [_card(card) for card in cards if card.pool == "armada"]),
        Category("Leaders", "AR-52", [_card(card) for card in cards if "leaders" in card.pool]),
        Category("Cities cards", "AR-64", [_card(card) for card in cards if card.pool == "cities"]),
        Category("Wonders", "AR-15", [_wonder(each) for each in content.wonders.values()]),
        Category("Islands", "AR-27", [_island(each) for each in content.islands.values()]),
        Category("Dockyards", "AR-20", [_board(b) for b in content.dockyards.values()], True),
        Category("Fleet spaces", "AR-25", spaces, True),
    ]
    return Compendium([each for each in categories if each.entries], _figures(content))


def _card(card: Card) -> Entry:
    if card.is_leader:
        kind = "A leader." + " It needs Cities too." * (card.pool != "leaders")
    else:
        article = _ARTICLES.get(card.pool, "A")
        kind = f"{article} card of Age {pieces.ROMAN[card.age]}, {card.colour}."
    seats = listing(str(count) for count in Counter(card.copies))
    copies = f"A copy joins the deck at {seats} seats." if card.pool == "base" else ""
    note = tips.COLOUR_NOTES["brown" if card.colour == "grey" else card.colour]
    soft = [TipLine(text, colour=theme.SOFT_INK) for text in (kind, copies, note)]
    picture = Picture(faces.card_face(card), faces.CARD)
    lines = tips.card_tip(card, [*soft]).lines
    return Entry(f"card/{card.id}", card.name, picture, lines, card.origin)


def _island(island: Island) -> Entry:
    picture = Picture(faces.island_face(island), faces.ISLAND_CARD)
    lines = [island.text, f"An island of level {island.level}."]
    return Entry(f"island/{island.id}", island.name, picture, lines, island.origin)


def _wonder(wonder: Wonder) -> Entry:
    order = "in any order" if wonder.any_order else "in order"
    lines: Lines = [
        TipLine(f"Makes {name_resources(wonder.resource)}.", pieces.resource(wonder.resource[0])),
        *(f"Stage {each.number}, for {each.cost.text}: {each.text}" for each in wonder.stages),
        f"Its stages are built {order}, each by burying any card.",
        "It needs Armada." if wonder.pool == "armada" else "",
    ]
    origin = max((stage.origin for stage in wonder.stages), key="PRD".index)
    name = f"{wonder.name} {wonder.side}"
    picture = Picture(partial(_draw_wonder, wonder), _WONDER)

    def thumbnail(canvas: Canvas, rect: FRect) -> None:
        monuments.draw_view(canvas, rect, wonder, len(wonder.stages))

    key = f"wonder/{name.lower().replace(' ', '_')}"
    return Entry(key, name, picture, lines, origin, thumbnail=thumbnail)


def _draw_wonder(wonder: Wonder, canvas: Canvas, rect: FRect) -> None:
    def paint(canvas: Canvas, rect: FRect) -> None:
        body = card_frame(canvas, rect, f"{wonder.name} {wonder.side}", pieces.SLATE, 22, 15)
        plaques, land = cut_bottom(body, 29 * len(wonder.stages), 2)
        monuments.draw_view(canvas, inset(land, 1), wonder, len(wonder.stages))
        pieces.resource(wonder.resource[0])(canvas, FRect(land.x + 3, land.y + 3, 28, 28))
        places = column_of(plaques, len(wonder.stages), 2)[::-1]
        for stage, place in zip(wonder.stages, places, strict=True):
            paint_stage(stage, False, False, canvas, place)

    canvas.stamp((wonder, "board"), rect, paint)


def _board(board: Dockyard) -> Entry:
    def paint(canvas: Canvas, rect: FRect) -> None:
        scenery.draw_sea(canvas, rect)
        paint_lanes(board, (0,) * len(FLEETS), canvas, inset(rect, 3, 0))
        for fleet, lane in zip(FLEETS, column_of(inset(rect, 0, 3), len(FLEETS)), strict=True):
            draw_ship(canvas, lane.move(30, 0), fleet)
        scenery.frame(canvas, rect)

    def crest(canvas: Canvas, rect: FRect) -> None:
        pieces.ship(board.wonder_fleet)(canvas, rect)
        pieces.STAGE(canvas, FRect(rect.right - 24, rect.y, 24, 24))

    lines: Lines = [
        TipLine(f"The {board.wonder_fleet} fleet may also sail with a wonder stage.", pieces.STAGE),
        *(
            TipLine(
                f"{fleet.title()}: {'; '.join(space.cost.text for space in track[1:])}.",
                pieces.ship(fleet),
            )
            for fleet, track in board.tracks.items()
        ),
    ]
    picture = Picture(lambda canvas, rect: canvas.stamp((board, "sea"), rect, paint), _DOCKYARD)
    name, large = f"Dockyard {board.board}", Picture(crest, (90, 60))
    return Entry(f"dockyard/{board.board}", name, picture, lines, board.origin, large=large)


def _space(fleet: str, number: int, space: Space) -> Entry:
    def draw(canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, theme.blend(pieces.fleet_colour(fleet), pieces.NIGHT, 0.25), radius=6)
        ship, gives = cut_top(inset(rect, 4), 28, 2)
        pieces.ship(fleet)(canvas, around(ship.center, 42, 28))
        glyphs.draw_row(canvas, gives, glyphs.of_space(space))

    lines: Lines = [space_text(space) if number else "The harbour, where the ship starts."]
    lines += [TipLine(tips.LEVEL_NOTE, pieces.LEVEL)] * bool(space.level)
    name = f"{fleet.title()} {number}"
    return Entry(f"space/{fleet}_{number}", name, Picture(draw, (76, 62)), lines, space.origin)


def _figures(content: Content) -> dict[str, Picture]:
    cards = content.cards.values()
    card = max(cards, key=lambda c: (bool(c.leads_to), c.colour == "blue", c.cost.letters != ""))
    wonder = next(iter(content.wonders.values()))
    board = _board(next(iter(content.dockyards.values()))).picture

    def first_spaces(canvas: Canvas, rect: FRect) -> None:
        with canvas.clip(rect.inflate(6, 6)):
            board.sprite(canvas, cut_left(rect, _DOCKYARD[0])[0])

    card_pins = (0.75, 0.13), (0.03, 0.34), (0.98, 0.72), (0.12, 0.92)
    return {
        **{f"island_{each.level}": _island(each).picture for each in content.islands.values()},
        "card_parts": Picture(faces.card_face(card), faces.CARD, card_pins, 1.4),
        "wonder_parts": Picture(
            partial(_draw_wonder, wonder), _WONDER, ((0.04, 0.16), (0.2, 0.98), (0.88, 0.94))
        ),
        "dockyard_parts": Picture(
            first_spaces,
            (336, _DOCKYARD[1]),
            ((0.02, 0.14), (0.11, 0.39), (0.25, 0.62), (0.93, 0.62)),
        ),
        **icons({name: pieces.resource(letter) for letter, name in RESOURCE_NAMES.items()}),
        **icons({symbol: pieces.symbol(symbol) for symbol in SYMBOLS}),
        **icons(
            {
                "coin": tokens.coin,
                "point": tokens.star,
                "shield": pieces.SHIELD,
                "naval": pieces.NAVAL,
                "level": pieces.LEVEL,
                "tax": pieces.TAX,
                "stage": pieces.STAGE,
                "debt": pieces.DEBT,
                "diplomacy": pieces.DIPLOMACY,
                "mask": pieces.MASK,
                "leader": pieces.LEADER,
                "chain": pieces.CHAIN,
                "isle": pieces.ISLE,
                "pirates": pieces.PIRATES,
                "incursion": pieces.INCURSION,
                "small_card": pieces.small_card("brown"),
            }
        ),
        "ship": Picture(pieces.ship("blue"), (36, 24)),
        "either": Picture(glyphs.source("WC").sprite, (46, 24)),
    }
