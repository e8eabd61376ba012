"""The pictures on cards, panels and tips. Each fills the box that it is given."""

from dataclasses import dataclass

from pygame import FRect

from game.engine.grids import hex_neighbours, hex_turned
from game.games.cloudspire.rules.board import Piece
from game.games.cloudspire.rules.components import Card
from game.games.cloudspire.table.art import chips, ground, pictures, pieces, plates
from game.games.cloudspire.table.art.ground import HEXES, RADIUS
from game.games.cloudspire.table.art.isles import Isles
from game.ui import theme
from game.ui.atlas import Frame
from game.ui.canvas import Canvas
from game.ui.geometry import around, inset
from game.ui.sprites import draw_picture, draw_shadow, draw_sprite, sprite_rect

_CORNER = 5


def draw_sky(canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, "#5c9fe0", "#f4e8d4", radius=_CORNER)


@dataclass(frozen=True, slots=True)
class Painting:
    frame: Frame

    def __call__(self, canvas: Canvas, rect: FRect) -> None:
        draw_picture(canvas, self.frame, rect, _CORNER, keep=(0.5, 0.42))


@dataclass(frozen=True, slots=True)
class Medallion:
    frame: Frame
    colour: str

    def __call__(self, canvas: Canvas, rect: FRect) -> None:
        disc = around(rect.center, min(rect.size))
        canvas.box(disc, self.colour, border=theme.darker(self.colour, 0.4), radius=disc.w / 2)
        disc = inset(disc, 0.07 * disc.w)
        draw_picture(canvas, self.frame, disc, disc.w / 2, zoom=1.15)


@dataclass(frozen=True, slots=True)
class Building:
    """A sprite of the map, on its ground and under the sky."""

    frame: Frame
    seat: int
    look: str = "plains"

    def __call__(self, canvas: Canvas, rect: FRect) -> None:
        canvas.stamp(self, rect, self._draw, solid=False)

    def _draw(self, canvas: Canvas, rect: FRect) -> None:
        draw_sky(canvas, rect)
        whole = sprite_rect(self.frame, (0, 0), 100)
        place = whole.fit(inset(rect, 0.04 * rect.h))
        unit = 100 * place.w / whole.w
        foot = place.x - whole.x * unit / 100, place.y - whole.y * unit / 100
        with canvas.clip(inset(rect, 1)):
            for name in ("cliff", self.look):
                draw_sprite(canvas, ground.sheet(name).frames[-1], foot, 0.92 * unit)
            draw_shadow(canvas, self.frame, foot, unit, opacity=0.25)
        draw_sprite(canvas, self.frame, foot, unit, colour=pieces.livery(self.seat), rim=chips.RIM)


@dataclass(frozen=True, slots=True)
class Standing:
    """A chip as it is on the map, with its labels. Without a card, a face-down landmark."""

    card: Card | None
    seat: int

    def __call__(self, canvas: Canvas, rect: FRect) -> None:
        card, scale = self.card, min(rect.w / 132, rect.h / 144)
        foot = rect.centerx, rect.bottom - 48 * scale
        draw_sprite(canvas, ground.sheet("plains").frames[-1], foot, RADIUS * scale)
        if card is None:
            draw_sprite(
                canvas, pictures.landmark_back("ruins"), foot, RADIUS * scale, rim=chips.RIM
            )
            plates.draw_labels(canvas, plates.face_down((), foot, scale))
            return
        chips.draw_printed(canvas, card, self.seat, foot, scale)
        labels = [plates.upgrades(card.stack, foot, scale)] if card.stack else []
        labels += [plates.plate(self.seat, card.health, card.attack, foot, scale)] * card.is_unit
        plates.draw_labels(canvas, labels)


@dataclass(frozen=True, slots=True)
class Earthscape:
    land: Isles
    piece: Piece
    turn: int

    def __call__(self, canvas: Canvas, rect: FRect) -> None:
        draw_sky(canvas, rect)
        cells = {hex_turned(at, self.turn): each for at, each in self.piece.cells.items()}
        order = sorted(cells, key=HEXES.depth)
        first, *others = map(HEXES.rect, order)
        whole = first.unionall(others).inflate(12, 56)
        scale = whole.fit(rect).w / whole.w
        boxes = {}
        for cell in order:
            x, y = HEXES.point(cell)
            centre = (
                rect.centerx + (x - whole.centerx) * scale,
                rect.centery + (y - whole.centery) * scale,
            )
            boxes[cell] = around(centre, *(side * scale for side in HEXES.cell_size))
        with canvas.clip(rect):
            for cell, box in boxes.items():
                draw_sprite(canvas, ground.variant("cliff", cell), box.center, box.w / 2)
        for cell, box in boxes.items():
            alike = [
                near in cells and cells[near].terrain == cells[cell].terrain
                for near in hex_neighbours(cell)
            ]
            tile = self.land.tile(cells[cell].map, "terrain", cells[cell].cell)
            self.land.draw_tile(canvas, tile, cell, box, alike)
