"""Every card, faction, attack card and title, and the pictures of the rulebook."""

from collections.abc import Iterable

from pygame import FRect

from game.engine.spec import Setup
from game.engine.wording import count_of
from game.games.settlers.rules.components import COLOURS, Card, Content, Faction, Title
from game.games.settlers.rules.goods import in_words
from game.games.settlers.table import tips
from game.games.settlers.table.art import faces, glyphs, pictures, pieces
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.cards import card_frame
from game.ui.compendium import Category, Compendium, Entry, Lines, Picture, icons
from game.ui.geometry import cut_bottom, inset
from game.ui.sprites import draw_picture
from game.ui.targets import TipLine

_UNITS = (*tips.GOODS, "vp", "card", "common", "faction", "loc", "res", "hand", "deal")


def make_compendium(setup: Setup) -> Compendium:
    content: Content = setup.content
    factions = content.factions.values()
    attacks = [_attack(card) for card in dict.fromkeys(content.virtual.cards)]
    categories = [
        Category("Factions", "IS-7", [_faction(each) for each in factions]),
        Category("Common cards", "IS-18", _deck(content.common, "Common")),
        *(Category(each.name, "IS-18", _deck(each.cards, each.name)) for each in factions),
        Category("Solo attack cards", "IS-43", attacks, True),
        Category("Solo titles", "IS-46", [_title(each) for each in content.titles], True),
    ]
    return Compendium(categories, _figures(content))


def _deck(cards: Iterable[Card], deck: str) -> list[Entry]:
    def entry(card: Card) -> Entry:
        copies = f"{count_of(card.copies, 'copy', 'copies')} in the {deck} deck."
        lines = tips.card_tip(card, [TipLine(copies, colour=theme.SOFT_INK)]).lines
        picture = Picture(faces.card_face(card), faces.CARD_SIZE)
        return Entry(f"card/{card.id}", card.name, picture, lines, card.origin)

    return [entry(card) for card in dict.fromkeys(cards)]


def _faction(faction: Faction) -> Entry:
    culture = pieces.culture(faction.id)

    def draw(canvas: Canvas, rect: FRect) -> None:
        income, picture = cut_bottom(card_frame(canvas, rect, faction.name, culture.colour), 28, 2)
        draw_picture(canvas, pictures.ruler(pictures.style(faction)), picture, 4)
        glyphs.draw(canvas, inset(income, 2, 3), glyphs.of_amount(faction.production))

    stored = tips.GOODS[faction.stores][0].lower() if faction.stores in tips.GOODS else "nothing"
    lines: Lines = [
        f"Each Production: {in_words(faction.production)}.",
        TipLine(f"They keep {stored} from round to round.", pieces.STORED),
        TipLine("They may deploy workers as samurai." * faction.samurai, pieces.SAMURAI),
        f"Their deck has {count_of(len(faction.cards), 'card')}.",
    ]
    picture = Picture(draw, (142, 150))
    name, deck = f"faction/{faction.id.lower()}", _deck(faction.cards, faction.name)
    return Entry(
        name, faction.name, picture, lines, faction.origin, parts=deck, colour=culture.colour
    )


def _attack(card: Card) -> Entry:
    good = card.deal[0][0]
    lines = [
        "Two attack cards that together match a raze field of yours take that Location.",
        f"{count_of(card.copies, 'copy', 'copies')} in the attack deck.",
    ]
    name = "VP" if good == "vp" else good.capitalize()
    return Entry(
        f"attack/{good}", name, Picture(faces.card_face(card), (54, 74)), lines, card.origin
    )


def _title(title: Title) -> Entry:
    lines = [f"The title for a solo win with {title.min_score} VP or more."]
    picture = Picture(pieces.counted("vp", title.min_score), (48, 48))
    return Entry(f"title/{title.min_score}", title.name, picture, lines, title.origin)


def _figures(content: Content) -> dict[str, Picture]:
    cards = [card for card in content.cards.values() if card.type]
    card = max(cards, key=lambda c: (bool(c.raze and c.deal), c.type == "production", c.name))
    pins = (-0.03, 0.6), (1.02, 0.22), (0.25, 0.76), (0.05, 0.92), (0.96, 0.92)
    built = {
        f"built_{each.type}": Picture(faces.tile(each), (104, 104))
        for each in reversed(content.common)
        if each.effect.options
    }
    return {
        "card_parts": Picture(faces.card_face(card), faces.CARD_SIZE, pins, 1.5),
        **built,
        **icons({unit: pieces.good(unit) for unit in _UNITS}),
        **icons({f"gem_{colour}": pieces.gem(colour) for colour in COLOURS}),
        **icons(
            {
                "samurai": pieces.SAMURAI,
                "arrow": pieces.ARROW,
                "or": pieces.OR,
                "times": pieces.TIMES,
            }
        ),
        **icons({"colon": pieces.COLON, "build": pieces.BUILD}),
    }
