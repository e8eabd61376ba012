"""Pieces away from any city, and the pictures of the rulebook."""

from pygame import FRect

from game.engine.spec import Setup
from game.games.founders.rules.components import BRIDGE, HOUSE, ROAD, Content
from game.games.founders.rules.view import DemandView
from game.games.founders.table.art import faces, pieces, signs
from game.games.founders.table.art.land import Land
from game.games.founders.table.art.pictures import SQUASH
from game.games.founders.table.art.roads import draw_road
from game.games.founders.table.art.tiles import Piece, draw_piece, extent, piece_of
from game.ui import tokens
from game.ui.atlas import Frame
from game.ui.board import draw_uprights
from game.ui.canvas import Canvas
from game.ui.compendium import Picture, icons
from game.ui.geometry import around, cut_top

CARD = (112, 150)
PROPOSAL = (198, 72)
_CELL = 50
_ROW = _CELL * SQUASH
#: The land round a piece, and more behind it for its roofs.
_RIM, _ROOFS = 7, 42
_SCENE = (200, 150)
_EAST_AND_WEST = (1, 0), (-1, 0)


def demands(content: Content, piece: str) -> list[DemandView]:
    wanted = content.building[piece].demands if piece in content.building else ()
    ids = [(content.resources[index].id, points) for index, points in wanted]
    return [
        DemandView(resource=each, points=points, open=True, filled_by=None, neutral=False)
        for each, points in ids
    ]


def _piece(content: Content, piece: str, owner: int | None) -> Piece:
    """Lying on its long side, with its widest row at the back."""
    layouts = content.shapes[piece].layouts
    cells = min(layouts, key=lambda cells: (extent(cells)[1], sum(y for _, y in cells)))
    return piece_of(content, piece, owner, cells)


def _on_land(canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, pieces.LAND_FILL["green"], border=pieces.LAND["green"].deep, radius=6)


def _on_cells(rect: FRect, piece: Piece, x: int = 0, y: int = 0) -> FRect:
    across, down = extent(piece.cells)
    corner = rect.x + _RIM + x * _CELL, rect.y + _RIM + _ROOFS + y * _ROW
    return FRect(corner, (across * _CELL, down * _ROW))


def _room(across: int, down: int) -> tuple[float, float]:
    return across * _CELL + 2 * _RIM, down * _ROW + 2 * _RIM + _ROOFS


def tile(content: Content, piece: str, owner: int | None) -> Picture:
    """On a patch of land."""
    drawn = _piece(content, piece, owner)

    def draw(canvas: Canvas, rect: FRect) -> None:
        _on_land(canvas, rect)
        box = _on_cells(rect, drawn)
        if piece == ROAD:
            draw_road(canvas, box.center, _CELL, _EAST_AND_WEST)
            return
        draw_piece(canvas, drawn, box)
        if piece in content.building:
            signs.draw_demands(canvas, drawn, box, demands(content, piece), None)
        else:
            signs.draw_owner(canvas, drawn, box, piece * (piece in content.resource))

    return Picture(draw, _room(*extent(drawn.cells)))


def pictured(scene: Frame, on_map: Picture) -> Picture:
    """A thing's picture, over its piece."""

    def draw(canvas: Canvas, rect: FRect) -> None:
        top, rest = cut_top(rect, _SCENE[1], 8)
        faces.draw_framed(canvas, scene, around(top.center, *_SCENE))
        on_map(canvas, around(rest.center, *on_map.size))

    return Picture(draw, (max(_SCENE[0], on_map.size[0]), _SCENE[1] + 8 + on_map.size[1]))


def _delivery(content: Content) -> Picture:
    """A stall, two roads, and a building that the stall has supplied."""
    building = content.buildings[0]
    drawn, (first, *others) = _piece(content, building.id, None), demands(content, building.id)
    stall = _piece(content, first["resource"], 0)
    filled: DemandView = {**first, "open": False, "filled_by": 0}
    (lead, tall), (across, down) = extent(stall.cells), extent(drawn.cells)
    row = min(y for x, y in drawn.cells if x == 0)

    def draw(canvas: Canvas, rect: FRect) -> None:
        _on_land(canvas, rect)
        source, goal = _on_cells(rect, stall, 0, row), _on_cells(rect, drawn, lead + 2)
        for n in (0.5, 1.5):
            middle = source.right + n * _CELL, source.y + _ROW / 2
            draw_road(canvas, middle, _CELL, _EAST_AND_WEST)
        draw_piece(canvas, stall, source)
        draw_piece(canvas, drawn, goal)
        signs.draw_owner(canvas, stall, source, first["resource"])
        signs.draw_demands(canvas, drawn, goal, [filled, *others], None)

    return Picture(draw, _room(lead + 2 + across, max(down, row + tall)), zoom=1.3)


def _city(setup: Setup) -> Picture:
    land = Land(setup.sources, setup.content.board.file)

    def draw(canvas: Canvas, rect: FRect) -> None:
        land.camera.aim(canvas, rect)
        land.draw_ground(canvas)
        land.draw_wall_shadows(canvas)
        draw_uprights(land.walls(canvas))

    return Picture(draw, (600, 400))


def for_rulebook(setup: Setup) -> dict[str, Picture]:
    content: Content = setup.content
    building = content.buildings[0]
    proposal = faces.building_card(building, demands(content, building.id))
    adviser = max(content.cards, key=lambda card: (card.tier > 0, len(card.main.instructions)))
    steps = (step for ability in content.abilities.values() for step in ability.instructions)
    return {
        "city": _city(setup),
        "delivery": _delivery(content),
        "proposal_parts": Picture(proposal, PROPOSAL, ((0.4, 0.88), (0.95, 0.64)), 1.4),
        "adviser_parts": Picture(
            faces.action_card(content, adviser.id), CARD, ((0.08, 0.09), (0.86, 0.89)), 1.1
        ),
        "piece_road": tile(content, ROAD, None),
        "piece_house": tile(content, HOUSE, 0),
        "piece_bridge": tile(content, BRIDGE, 0),
        "piece_prestige": tile(content, building.id, None),
        **icons({f"do_{step.icon}": pieces.effect_token(step) for step in steps}),
        **icons({each.id: pieces.resource_token(each.id) for each in content.resources}),
        **icons(
            {**pieces.GAINS, "road": pieces.ROAD, "key": pieces.KEY, "worker": tokens.meeple(0)}
        ),
        **icons({"owner": tokens.seat_mark(0)}),
    }
