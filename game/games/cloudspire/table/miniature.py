"""A map before play, for the new-game screen. No faction is dealt yet, so fortresses are plain."""

from typing import cast

from pygame import FRect

from game.engine.spec import Setup
from game.games.cloudspire.rules.view import View, as_hex
from game.games.cloudspire.table.art import chips, ground, pieces, sky
from game.games.cloudspire.table.art.ground import HEXES, RADIUS
from game.games.cloudspire.table.art.isles import Isles, keep_first
from game.ui.atlas import clip
from game.ui.canvas import Canvas
from game.ui.sprites import draw_sprite
from game.ui.targets import Sprite

#: In world units, how far the cliffs hang below the isles.
_CLIFFS = 70


def make_miniature(setup: Setup) -> Sprite:
    view = cast(View, setup.spec.start(setup, 0).view(0))
    land = Isles(setup.sources)
    land.show(view)
    land.camera.world.h += _CLIFFS
    buildings = [
        (cell, clip(f"cloudspire/fortresses/{name}").frames[-1], pieces.livery(seat))
        for seat, fortress in enumerate(view["fortresses"])
        for name, cells in (
            ("any_keep", keep_first(fortress)[:1]),
            ("any_gate", [as_hex(fortress["gate"])]),
        )
        for cell in cells
    ]
    buildings.sort(key=lambda each: HEXES.depth(each[0]))

    def draw(canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, *sky.light_of(1, 1)[::2], radius=0)
        land.camera.aim(canvas, rect)
        land.draw_still(canvas)
        for cell in land.wells:
            land.draw_ambient(canvas, ground.sheet("source"), cell)
        unit = RADIUS * land.camera.scale
        for cell, frame, colour in buildings:
            draw_sprite(canvas, frame, land.rect(cell).center, unit, colour=colour, rim=chips.RIM)

    return draw
