"""Every location, advancement, starter, guild and set, and the pictures of the rulebook."""

from functools import partial

from pygame import FRect

from game.engine.spec import Setup
from game.engine.wording import count_of, listing, sentence
from game.files.tables import read_table
from game.games.edge.rules import previews
from game.games.edge.rules.components import (
    BLACK,
    SLOTS,
    Banner,
    Content,
    Location,
    LocationSet,
    Slip,
    Starter,
)
from game.games.edge.table.art import faces, locations, pictures, pieces
from game.games.edge.table.art.glyphs import draw_effect
from game.ui import theme, tokens
from game.ui.canvas import Canvas
from game.ui.cards import Card, Palette, card_frame
from game.ui.compendium import Category, Compendium, Entry, Lines, Picture, icons
from game.ui.geometry import cut_left, cut_top, grid_of, inset
from game.ui.sprites import draw_picture
from game.ui.targets import TipLine

_LOCATION = (196, 156)
_OURS = {"contact": "the contact's name", "threat": "the threat's name", "amounts": "its amounts"}


def make_compendium(setup: Setup) -> Compendium:
    content: Content = setup.content
    places = content.locations.values()
    slips = [_slip(content, slip) for place in places for slip in place.advancements]
    # The content keeps only the points of the track.
    rows = read_table(setup.sources, "defense_track.csv", "space origin")
    origins = {row.number("space"): row.text("origin").upper() for row in rows}
    track = [_space(n, points, origins[n]) for n, points in enumerate(content.defense_track)]
    guilds = [_guild(content, each) for each in content.banners]
    categories = [
        Category("Locations", "ED-33", [_location(content, each) for each in places]),
        Category("Advancements", "ED-29", slips),
        Category("Starters", "ED-1", [_starter(content, each) for each in content.starters]),
        Category("Guilds", "ED-6", guilds),
        Category("Location sets", "ED-5", [_set(content, each) for each in content.sets.values()]),
        Category("Defense track", "ED-26", track, True),
    ]
    return Compendium(categories, _figures(content), guilds)


def _draw_location(content: Content, location: Location, canvas: Canvas, rect: FRect) -> None:
    canvas.stamp((location, "entry"), rect, partial(locations.draw_location, content, location))


def _location(content: Content, location: Location) -> Entry:
    first = location.advancements[0]
    slots = listing(SLOTS[slip.slot] for slip in location.advancements)
    sets = listing(each.name for each in content.sets.values() if location.id in each.locations)
    lines: Lines = [
        location.ability_text,
        sentence(f"Its contact, the {first.name}: {previews.contact_text(content, first)}"),
        TipLine(f"Its threat is the {location.threat}.", pieces.DAMAGE),
        TipLine(f"Its advancements fill the {slots} slot.", colour=theme.SOFT_INK),
        TipLine(f"Sets: {sets}." if sets else "", colour=theme.SOFT_INK),
    ]
    picture = Picture(partial(_draw_location, content, location), _LOCATION)
    ours = listing(_OURS[part] for part in location.ours)
    key, art = f"location/{location.id}", partial(pictures.draw_place, location)
    return Entry(key, location.name, picture, lines, location.origin, ours, thumbnail=art)


def _slip(content: Content, slip: Slip, supply: str = "") -> Entry:
    def draw(canvas: Canvas, rect: FRect) -> None:
        front, back = cut_top(rect, 48, 1)
        faces.draw_slip(canvas, front, content, slip)
        canvas.box(back, pieces.BLIGHT, radius=4)
        slot, back = cut_left(inset(back, 4, 1), 46)
        damage, reward = cut_left(back, 24, 2)
        canvas.text(SLOTS[slip.slot], slot, 13, theme.CREAM)
        tokens.numbered(pieces.DAMAGE, slip.damage, theme.WHITE)(canvas, damage)
        draw_effect(canvas, reward, slip.reward.ability, theme.CREAM)

    theirs = ""
    if place := content.locations.get(slip.location):
        supply = f"{count_of(slip.copies, 'copy', 'copies')} at {place.name}."
        theirs = "what the contact does" * (place.origin == "P")
    lines: Lines = [
        sentence(previews.contact_text(content, slip)),
        f"It fills the {SLOTS[slip.slot]} slot, and pulls {count_of(slip.cubes, 'cube')}.",
        TipLine(
            f"Its back, {slip.threat}, adds {slip.damage} Damage. Reward: {slip.reward.text}.",
            pieces.DAMAGE,
        ),
        TipLine(supply, colour=theme.SOFT_INK),
    ]
    slots = tuple(slip if slot == slip.slot else None for slot in range(len(SLOTS)))
    picture = Picture(lambda canvas, rect: canvas.stamp((slip, "entry"), rect, draw), (144, 75))
    large = Picture(faces.Face(content, slots, None).both, faces.BOTH_SIDES)
    return Entry(f"slip/{slip.id}", slip.name, picture, lines, slip.origin, "", theirs, large)


def _starter(content: Content, starter: Starter) -> Entry:
    neutral = listing(f"{count} at {seats} seats" for seats, count in starter.neutral.items())
    return _slip(content, starter.slip, f"Each guild has {starter.per_guild}. Neutral: {neutral}.")


def _guild(content: Content, banner: Banner) -> Entry:
    seat, colours = content.banners.index(banner), pieces.guild_colours(content)
    colour = colours[seat] if seat < len(colours) else pieces.NEUTRAL

    def draw(canvas: Canvas, rect: FRect) -> None:
        body = card_frame(canvas, rect, banner.name, colour, 36, 14)
        draw_picture(canvas, pictures.scenery("lane"), body, 4)
        pictures.crest(banner, colour)(canvas, inset(body, 5))

    lines = [
        f"The guild of seat {seat + 1}. Its cubes are {banner.colour}.",
        "All guilds play by the same rules.",
    ]
    picture = Picture(draw, (132, 140))
    return Entry(f"guild/{banner.id}", banner.name, picture, lines, banner.origin, colour=colour)


def _set(content: Content, chosen: LocationSet) -> Entry:
    def draw(canvas: Canvas, rect: FRect) -> None:
        body = card_frame(canvas, rect, chosen.name, pieces.STARTER.deep, 22, 14)
        for location, place in zip(chosen.locations, grid_of(body, 5, 2, 2), strict=False):
            pictures.draw_place(content.locations[location], canvas, place)

    lines = [
        TipLine(content.locations[each].name, partial(pictures.draw_place, content.locations[each]))
        for each in chosen.locations
    ]
    picture = Picture(lambda canvas, rect: canvas.stamp((content, chosen), rect, draw), (196, 106))
    parts = [_location(content, content.locations[each]) for each in chosen.locations]
    return Entry(f"set/{chosen.id}", chosen.name, picture, lines, chosen.origin, parts=parts)


def _space(number: int, points: int, origin: str) -> Entry:
    picture = Picture(Card(f"{points} VP", "shield", Palette("#2b5490", "#9dbbdc")), (56, 66))
    lines = [f"After {count_of(number, 'hit')}, the track gives {points} VP at the end."]
    return Entry(f"defense/{number}", count_of(number, "hit"), picture, lines, origin)


def _figures(content: Content) -> dict[str, Picture]:
    places = content.locations.values()
    place = next((each for each in places if each.ability.recipes), next(iter(places)))
    middle = max(content.slips.values(), key=lambda slip: (slip.slot == 1, slip.cubes > 0))
    slots: list[Slip | None] = [content.starters[0].slip, None, None]
    slots[middle.slot] = middle
    face = faces.Face(content, tuple(slots), 0)

    def card(canvas: Canvas, rect: FRect) -> None:
        before, canvas.seat_colours = canvas.seat_colours, pieces.guild_colours(content)
        face.both(canvas, rect)
        canvas.seat_colours = before

    card_pins = (0.1, 0.06), (0.03, 0.3), (0.03, 0.58), (0.1, 0.85), (0.96, 0.3), (0.96, 0.88)
    return {
        "card_parts": Picture(card, faces.BOTH_SIDES, card_pins, 1.15),
        "location_parts": Picture(
            partial(_draw_location, content, place), _LOCATION, ((0.99, 0.76), (0.99, 0.93)), 1.2
        ),
        **icons(
            {**pieces.WORD_ICONS, "citizens": pieces.COUNTED["citizens"], "damage": pieces.DAMAGE}
        ),
        **icons({"black_cube": pieces.cube(content, BLACK)}),
    }
