"""Cards, visibly made of their slips: the City side and the Blight side."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.games.edge.rules.components import BLACK, SLOTS, Content, Slip
from game.games.edge.table.art import glyphs, monsters, pictures, pieces
from game.games.edge.text.brief import wordings_of
from game.ui import theme, tokens, widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.geometry import (
    around,
    column_of,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    row_of,
)
from game.ui.room import Room
from game.ui.sprites import draw_picture

CARD_SIZE = (132, 168)
#: Of a card in play. In a roomy window each slot has three lines for its words.
WIDEST = {Room.SNUG: 132, Room.ROOMY: 156, Room.VAST: 180}
TALLEST = {Room.SNUG: 168, Room.ROOMY: 220, Room.VAST: 250}
#: Side by side, in the inspector and the books.
BOTH_SIDES = (256, 214)
_BANNER = 18
_NAME = 17
_CUBE = 12


def banner_of(card: FRect) -> FRect:
    return cut_top(inset(card, 3), _BANNER)[0]


def slots_of(card: FRect) -> list[FRect]:
    return column_of(cut_top(inset(card, 3), _BANNER, 2)[1], len(SLOTS), 2)


def _parts(canvas: Canvas, rect: FRect, slip: Slip, wordings: Sequence[str]) -> list[FRect]:
    """The portrait, the name's band and the effect. The portrait gives way to the words."""
    ability = slip.contact.ability
    name = glyphs.label_width(canvas, glyphs.fitting_name(canvas, slip.name, 0))
    band = name + _CUBE * slip.cubes + 5
    fitting = []
    for share in (0.8, 0.66, 0.52):
        portrait, rest = cut_left(rect, round(share * rect.h))
        head, body = cut_top(rest, _NAME)
        height = glyphs.words_height(canvas, wordings[-1], body.w - 2) if wordings else 0
        long = not wordings and glyphs.needs_two_rows(canvas, ability, body.w - 2)
        if height <= body.h - 1 and not long and band <= head.w:
            fitting.append((height, [portrait, head, body]))
    if fitting:
        return min(fitting, key=lambda each: each[0])[1]
    head, body = cut_top(rect, _NAME)
    return [*cut_left(head, _NAME + 2 if band + _NAME + 2 <= head.w else 0), body]


def draw_slip(canvas: Canvas, rect: FRect, content: Content, slip: Slip) -> None:
    palette = pieces.palette_of(content, slip.location)
    paper = theme.lighter(palette.pale, 0.5)
    wordings = wordings_of(slip.contact, "there") if canvas.room >= Room.ROOMY else ()
    portrait, head, body = _parts(canvas, rect, slip, wordings)
    canvas.box(rect, theme.lighter(paper, 0.4), paper, border=palette.deep, radius=4)
    canvas.box(cut_top(rect, _NAME)[0], palette.deep, theme.darker(palette.deep, 0.2), radius=4)
    if portrait:
        pictures.draw_portrait(slip, canvas, portrait)
    cubes, place = cut_right(inset(head, 2, 1), _CUBE * slip.cubes)
    for cube in row_of(cubes, slip.cubes):
        pieces.cube(content, BLACK)(canvas, cube)
    name = glyphs.fitting_name(canvas, slip.name, place.w)
    canvas.text(name, place, 13, theme.WHITE, "bold", elide=True)
    glyphs.draw_in_words(canvas, inset(body, 1, 0.5), slip.contact.ability, wordings)


@dataclass(frozen=True, slots=True)
class Face:
    """A card as it stands. `city` and `blight` are its two sprites."""

    content: Content
    slips: tuple[Slip | None, ...]
    owner: int | None
    used: tuple[bool, ...] = (False,) * len(SLOTS)

    def city(self, canvas: Canvas, rect: FRect) -> None:
        canvas.stamp((self, "city"), rect, self._draw_city)

    def blight(self, canvas: Canvas, rect: FRect) -> None:
        canvas.stamp((self, "blight"), rect, self._draw_blight)

    def both(self, canvas: Canvas, rect: FRect) -> None:
        front, back = cut_left(rect, 0.56 * rect.w, 8)
        self.city(canvas, front)
        self.blight(canvas, back)

    def plate(self, canvas: Canvas, rect: FRect) -> None:
        """Under its figure in the tower: its name in its owner's colour, and its rewards."""
        canvas.stamp((self, "plate"), rect, self._draw_plate)

    def badge(self, canvas: Canvas, rect: FRect) -> None:
        tokens.numbered(pieces.DAMAGE, self.damage, theme.WHITE)(canvas, rect)

    @property
    def held(self) -> Sequence[Slip]:
        return [slip for slip in self.slips if slip is not None]

    @property
    def damage(self) -> int:
        return sum(slip.damage for slip in self.held)

    @property
    def monster(self) -> str:
        return pictures.monster_of(self._worst)

    @property
    def _worst(self) -> Slip:
        return max(reversed(self.held), key=lambda slip: slip.damage)

    @property
    def _colour(self) -> str:
        colours = pieces.guild_colours(self.content)
        return pieces.NEUTRAL if self.owner is None else colours[self.owner]

    def _draw_frame(self, canvas: Canvas, rect: FRect, band: FRect) -> None:
        colour = self._colour
        canvas.shadow(rect, 6, 5)
        canvas.box(rect, pieces.BLIGHT, border=theme.lighter(colour, 0.2), line=2, radius=6)
        shade = theme.darker(colour, 0.1 if theme.is_pale(colour) else 0.25)
        canvas.box(band, colour, shade, radius=4)

    def _draw_banner(self, canvas: Canvas, rect: FRect) -> None:
        self._draw_frame(canvas, rect, band := banner_of(rect))
        if self.owner is None:
            canvas.text("Neutral", band, 13, theme.WHITE, align=CENTRE)
            return
        pieces.crest(self.content, self.owner)(canvas, band.inflate(0, 4))
        for x in (band.x + 10, band.right - 10):
            tokens.seat_mark(self.owner)(canvas, around((x, band.centery), 13))

    def _draw_city(self, canvas: Canvas, rect: FRect) -> None:
        self._draw_banner(canvas, rect)
        places = slots_of(rect)
        draw_picture(canvas, pictures.scenery("lane"), places[0].union(places[-1]), 4, opacity=0.4)
        for slip, used, place in zip(self.slips, self.used, places, strict=True):
            if slip is None:
                canvas.box(place, "", border=theme.WHITE, radius=4, opacity=0.25)
                continue
            draw = partial(draw_slip, content=self.content, slip=slip)
            canvas.stamp((slip, "slip"), place, draw)
            if used:
                canvas.dim(place, 4, 0.6)
                widgets.sign(canvas, "tick", around(place.center, 30), "#a6f07a")

    def _draw_blight(self, canvas: Canvas, rect: FRect) -> None:
        self._draw_banner(canvas, rect)
        _, body = cut_top(inset(rect, 3), _BANNER, 2)
        rows, body = cut_bottom(body, 22 * len(self.held))
        name, picture = cut_bottom(body, 32)
        draw_picture(canvas, pictures.scenery("blight"), picture, 4)
        monsters.draw_looming(canvas, inset(picture, 8, 3), self.monster)
        self.badge(canvas, FRect(picture.right - 28, picture.bottom - 28, 29, 29))
        canvas.text(self._worst.threat, name, 13, "#d9f5b8", "bold", CENTRE, elide=True)
        for slip, row in zip(self.held, column_of(rows, len(self.held), 1), strict=True):
            canvas.box(row, "#b9a0ff", radius=4, opacity=0.2)
            damage, reward = cut_left(row, 22)
            canvas.text(str(slip.damage), damage, 14, "#ffb3ae", "bold", CENTRE)
            glyphs.draw_effect(canvas, inset(reward, 1), slip.reward.ability, theme.CREAM)

    def _draw_plate(self, canvas: Canvas, rect: FRect) -> None:
        band, rewards = cut_top(inset(rect, 2), 32, 1)
        self._draw_frame(canvas, rect, band)
        ink = theme.ink_on(self._colour)
        canvas.text(self._worst.threat, band, 13, ink, "bold", CENTRE, elide=True)
        if self.owner is not None:
            mark, rewards = cut_left(inset(rewards, 1, 0), 12)
            tokens.seat_mark(self.owner)(canvas, mark)
        abilities = [slip.reward.ability for slip in self.held]
        glyphs.draw_sum(canvas, inset(rewards, 1), abilities, theme.CREAM)
