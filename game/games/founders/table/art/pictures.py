"""Which sheet shows each thing. A row of a player's own tables may get the default of its kind."""

from collections.abc import Collection

from game.engine.grids import Cell
from game.files.sheets import sheet_for
from game.games.founders.rules.components import Building, Card, Race, Resource
from game.ui.atlas import Frame, still

#: How much the tilt shortens the ground.
SQUASH = 0.72
#: North, east, south and west. A clip that joins some of them is named by the sum of their bits.
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
CORNERS = ((1, -1), (1, 1), (-1, 1), (-1, -1))
CITY, LAND, LIFE = "founders/city", "founders/land", "founders/life"
SHADOWS, COUNTRY = "founders/shadows", "founders/country"


def sides_clip(steps: Collection[Cell]) -> str:
    return str(sum(1 << n for n, side in enumerate(SIDES) if side in steps))


def shape_clip(cells: Collection[Cell]) -> str:
    """A layout as `shapes.csv` would draw it."""
    across, down = (range(max(cell[axis] for cell in cells) + 1) for axis in (0, 1))
    return "/".join("".join(".#"[(x, y) in cells] for x in across) for y in down)


def sheet_of(row: Building | Card | Race | Resource) -> str:
    if isinstance(row, Card):
        folder, kind = ("advisers", "adviser") if row.tier else ("actions", "action")
    elif isinstance(row, Race):
        folder, kind = "races", "race"
    elif isinstance(row, Building):
        folder, kind = "buildings", "building"
    else:
        folder, kind = "resources", "stall" if row.tier == 1 else "workshop"
    return sheet_for(f"founders/{folder}", row.picture, row.name, row.id, f"any_{kind}")


def picture_of(row: Building | Card | Race | Resource) -> Frame:
    return still(sheet_of(row))


def city_sheet(row: Building | Resource) -> str:
    """Its model on the map has the name of its picture."""
    return f"{CITY}/{sheet_of(row).rpartition('/')[2]}"
