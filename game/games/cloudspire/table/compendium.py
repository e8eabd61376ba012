"""Every chip, advancement, talent, relic, event, die and earthscape."""

from collections import Counter
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine.spec import Setup
from game.engine.wording import count_of, listing, sentence
from game.files.tables import read_table
from game.games.cloudspire.rules.board import TERRAINS, Piece
from game.games.cloudspire.rules.components import (
    LANDMARK,
    MARKET,
    UPGRADE_NAMES,
    Advancement,
    Card,
    Content,
    Die,
    EventCard,
    Faction,
    Power,
    Relic,
)
from game.games.cloudspire.rules.previews_ahead import unlocked_by
from game.games.cloudspire.table import tips
from game.games.cloudspire.table.art import faces, pictures, pieces
from game.games.cloudspire.table.art.isles import Isles
from game.games.cloudspire.table.art.vignettes import Medallion, Painting, Standing
from game.ui import compendium, theme
from game.ui.canvas import CENTRE, Canvas
from game.ui.compendium import Category, Compendium, Entry, Lines, Picture
from game.ui.geometry import cut_left, inset
from game.ui.targets import Sprite, TipLine

_CHIP = (112, 140)
_SMALL = (112, 112)
#: The parts that the column `ours` may name, where the word alone would not do.
_OURS = {
    "stack": "upgrades",
    "back": "kind of ground",
    "abilities": "effect",
    "numbers": "Elfin and Roost numbers",
    "copies": "number of chips",
}
_WHO = {
    "each": "It is for each seat.",
    "last": "It is for the last seat in turn order.",
    "weakest": "It is for the seat with the least gate health.",
}


def make_compendium(setup: Setup) -> Compendium:
    content: Content = setup.content
    # A faction has no colour of its own; here it borrows a seat's.
    seats = {each: n % len(theme.SEAT_COLOURS) for n, each in enumerate(content.factions)}

    def chips(owner: str, seat: int = -1) -> list[Entry]:
        cards = [card for card in content.cards.values() if card.owner == owner]
        # The sides of a chip lie together.
        ids = [card.id for card in cards]
        cards.sort(key=lambda card: ids.index(card.id))
        return [_chip(content, card, seat) for card in cards if card.type != "gate"]

    def seated(faction: Faction, seat: int) -> Entry:
        entry = _faction(content, faction, seat)
        return replace(entry, parts=chips(faction.id, seat), seated=partial(seated, faction))

    factions = content.factions.values()
    categories = [Category("Factions", "CS-7", [seated(f, seats[f.id]) for f in factions])]
    for faction in factions:
        levels = (each for structure in faction.structures.values() for each in structure)
        fortress = [_advancement(content, each, seats[faction.id]) for each in levels]
        categories += [
            Category(faction.name, "CC-1", chips(faction.id, seats[faction.id])),
            Category(f"{faction.name} fortress", "CS-21", fortress),
        ]
    # The content keeps no origin for a die.
    rows = read_table(setup.sources, "dice.csv", "die origin")
    rows.sort(key=lambda row: "PRD".find(row.text("origin").upper()))
    origins = {row.key("die"): row.text("origin").upper() for row in rows}
    talents = sorted(content.talents.values(), key=lambda talent: talent.name)
    land = Isles(setup.sources)
    categories += [
        Category("Market", "CS-13", chips(MARKET)),
        Category("Landmarks", "CS-39", chips(LANDMARK)),
        Category("Talents", "CC-4", [_talent(content, each) for each in talents]),
        Category("Relics", "CS-50", [_relic(content, each) for each in content.relics.values()]),
        Category("Events", "CS-11", [_event(content, each) for each in content.events.values()]),
        Category(
            "Dice", "CC-4", [_die(die, origins[die.id]) for die in content.dice.values()], True
        ),
        Category("Earthscapes", "CS-19", [_land(land, e) for e in content.earthscapes.values()]),
    ]
    return Compendium(categories, _figures(content))


def _ours(parts: str) -> str:
    words = listing(_OURS.get(part, part) for part in parts.split())
    return words and f"its {words}"


def _price(card: Card) -> tuple[int, Sprite] | None:
    if card.owner == LANDMARK or card.side != "basic" or card.roams:
        return None
    return card.cost, pieces.COMMAND if card.is_unit and card.owner != MARKET else pieces.SOURCE


def _chip(content: Content, card: Card, seat: int) -> Entry:
    face, lines = faces.chip_face(card, seat), list(tips.card_tip(card, seat).lines)
    if price := _price(card):
        face = replace(face, price=price[0], currency=price[1])
        currency = "CP" if price[1] is pieces.COMMAND else "Source"
        lines.append(TipLine(f"Costs {price[0]} {currency}.", price[1]))
    if key := unlocked_by(content, card):
        said = f"Unlocked by {key.name} ({key.structure}, level {key.level})."
        lines.append(TipLine(said, pieces.LOCK))
    lines += tips.glossary(content, card.instructions)
    under = f" It lies under a {card.back} back." if card.back else ""
    side = "" if card.side == "basic" else f" This is its {card.side} side."
    lines.append(TipLine(f"{count_of(card.copies, 'chip')}.{under}{side}", colour=theme.SOFT_INK))
    picture = Picture(replace(face, count=card.copies), _CHIP)
    name = f"chip/{card.id}" + ("" if card.side == "basic" else f"/{card.side}")
    return Entry(name, card.name, picture, lines, card.origin, _ours(card.ours))


def _faction(content: Content, faction: Faction, seat: int) -> Entry:
    lines: Lines = [
        faction.power.text,
        *tips.glossary(content, faction.power.instructions),
        f"Its starting hero is {content.card(faction.hero).name}.",
        TipLine(f"Its gate has {faction.gate.health} health.", pieces.GATE),
        f"Its fortress has {listing(faction.structures)}.",
    ]
    face = faces.Face(
        faction.name, pieces.seat_colour(seat), Painting(pictures.of_faction(faction))
    )
    name, picture = f"faction/{faction.id}", Picture(face, (140, 150))
    return Entry(name, faction.name, picture, lines, faction.origin, _ours(faction.ours))


def _advancement(content: Content, each: Advancement, seat: int) -> Entry:
    lines: Lines = [
        each.power.text,
        *tips.glossary(content, each.power.instructions),
        TipLine(f"{each.structure}, level {each.level}.", pieces.ADVANCE),
        TipLine(f"Costs {each.cost} Source, and is worth 1 power.", pieces.SOURCE),
    ]
    picture = Picture(replace(faces.advancement_face(content, each, seat), price=each.cost), _SMALL)
    return Entry(f"advancement/{each.id}", each.name, picture, lines, each.origin, _ours(each.ours))


def _talent(content: Content, talent: Power) -> Entry:
    bearers = [card for card in content.cards.values() if talent in card.talents]
    emblem = pieces.MAGIC
    if bearer := next((card for card in bearers if card.type != "spire"), None):
        emblem = Medallion(pictures.portrait_of(bearer), pieces.EVENT_COLOUR)

    def draw(canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, theme.WHITE, theme.PAPER, border=theme.BRASS, radius=rect.h / 2)
        sign, words = cut_left(inset(rect, 4), rect.h - 8, 2)
        emblem(canvas, sign)
        canvas.text(talent.name, words, 14, face="bold", align=CENTRE, elide=True)

    named = listing(dict.fromkeys(card.name for card in bearers))
    held = TipLine(
        f"Printed on: {named}." if named else "Only effects give it.", None, theme.SOFT_INK
    )
    lines: Lines = [talent.text, *tips.glossary(content, talent.instructions), held]
    name, picture = f"talent/{talent.id}", Picture(draw, (144, 42))
    return Entry(name, talent.name, picture, lines, talent.origin, _ours(talent.ours))


def _relic(content: Content, relic: Relic) -> Entry:
    face = faces.relic_face(relic)
    lines: Lines = [face.text, *tips.glossary(content, relic.power.instructions)]
    return Entry(f"relic/{relic.id}", relic.name, Picture(face, _SMALL), lines, relic.origin)


def _event(content: Content, event: EventCard) -> Entry:
    face = faces.event_face(event)
    lines: Lines = [face.text, *tips.glossary(content, event.power.instructions), _WHO[event.who]]
    return Entry(f"event/{event.id}", event.name, Picture(face, _SMALL), lines, event.origin)


def _die(die: Die, origin: str) -> Entry:
    sides = Counter(face.text or "nothing" for face in die.faces)
    lines = [sentence(f"{count} in 6: {side}") for side, count in sides.items()]
    return Entry(f"die/{die.id}", die.name, Picture(pieces.die(None), (52, 52)), lines, origin)


def _land(land: Isles, piece: Piece) -> Entry:
    face = faces.earthscape_face(land, piece)
    hexes = (TERRAINS[g.terrain] + " with a well" * g.well for g in piece.cells.values())
    lines = [sentence(listing(hexes)), face.text]
    name = f"Earthscape {piece.id}"
    picture = Picture(replace(face, title=name), (144, 130))
    return Entry(f"earthscape/{piece.id}", name, picture, lines, piece.origin)


def _figures(content: Content) -> dict[str, Picture]:
    faction = next(iter(content.factions.values()))
    own = [content.card(each) for each in faction.chips]
    minion = max(own, key=lambda card: (card.type == "minion", card.attack > 0))
    spire = max(own, key=lambda card: (card.type == "spire", len(set(card.stack))))
    hero = content.card(faction.hero)
    face = replace(faces.chip_face(minion, 0), price=minion.cost, currency=pieces.COMMAND)
    standing = {
        "minion": Standing(minion, 0),
        "hero": Standing(hero, 0),
        "spire": Standing(spire, 0),
        "gate": Standing(faction.gate, 0),
        "landmark": Standing(None, -1),
    }
    signs = {
        "source": pieces.SOURCE,
        "health": pieces.HEALTH,
        "attack": pieces.ATTACK,
        "move": pieces.MOVE,
        "command": pieces.COMMAND,
        "mark": pieces.MARK,
        "relic": pieces.RELIC,
        "lock": pieces.LOCK,
        "advance": pieces.ADVANCE,
    }
    return {
        "chip_parts": Picture(face, _CHIP, ((0.05, 0.29), (0.03, 0.9), (0.97, 0.9)), 1.4),
        **{f"standing_{name}": Picture(each, (96, 104)) for name, each in standing.items()},
        **compendium.icons(signs),
        **compendium.icons({name: pieces.terrain(name) for name in TERRAINS}),
        **compendium.icons(
            {f"up_{name}": pieces.upgrade(each) for each, name in UPGRADE_NAMES.items()}
        ),
        **compendium.icons({f"die_{pips}": pieces.die(pips) for pips in (0, 1, 2)}),
    }
