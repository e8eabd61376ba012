"""What surfaces are made of. Wherever a `Paint` is wanted, a plain `#rrggbb` will do."""

from functools import cache
from typing import NamedTuple, TypeAlias


class Paint(NamedTuple):
    colour: str
    rough: float = 0.8
    metal: float = 0.0
    glow: float = 0.0
    #: How far the colour wanders, as on anything weathered.
    mottle: float = 0.1
    #: The width and height of one brick, plank or tile. Its courses run level on any face.
    block: tuple[float, float] = (1, 1)
    #: How dark the joints between blocks are.
    joint: float = 0.0
    #: The table multiplies it by a seat's colour.
    tinted: bool = False


Colour: TypeAlias = Paint | str

STONE, DARK_STONE, MARBLE, SANDSTONE = "#c4bcae", "#7c7873", "#f1ebdd", "#e0c08a"
WOOD, PALE_WOOD, DARK_WOOD, STRAW = "#7d5230", "#b88a54", "#4a3020", "#d9b45c"
PLASTER, TERRACOTTA, SLATE, CLAY = "#f0e2c4", "#c25a38", "#566274", "#b8693e"
GRASS, LEAF, PINE, EARTH, SAND = "#7cae48", "#4f9440", "#2f7046", "#8a6844", "#e6cf96"
RED, BLUE, GREEN, YELLOW, PURPLE = "#c23b30", "#3468c8", "#2f8c52", "#f0c040", "#7c48b0"
WHITE, BLACK, LEATHER, BONE = "#faf6ec", "#221c20", "#6a4226", "#efe4c8"


def paint_of(colour: Colour) -> Paint:
    return Paint(colour) if isinstance(colour, str) else colour


def plain(colour: str) -> Paint:
    """Even, as skin and cloth are. A mottle would swim over a figure that moves."""
    return Paint(colour, mottle=0)


def metal(colour: str) -> Paint:
    return Paint(colour, rough=0.38, metal=0.55, mottle=0.04)


def gloss(colour: str, mottle: float = 0.05) -> Paint:
    return Paint(colour, rough=0.25, mottle=mottle)


def glowing(colour: str, glow: float = 1.2) -> Paint:
    """It shines, but lights little round it; a `lamp` does that."""
    return Paint(colour, glow=glow, mottle=0)


def bricks(colour: str, width: float = 0.16) -> Paint:
    return Paint(colour, block=(width, width / 2), joint=0.4)


def planks(colour: str, width: float = 0.07, upright: bool = True) -> Paint:
    return Paint(colour, block=(width, 40) if upright else (40, width), joint=0.5)


def tiles(colour: str, width: float = 0.08) -> Paint:
    """Of a roof or a pavement."""
    return Paint(colour, rough=0.6, block=(width, width * 0.9), joint=0.45)


def thatch(colour: str = STRAW) -> Paint:
    return Paint(colour, rough=1, mottle=0.16, block=(0.022, 0.17), joint=0.3)


def seat(shade: float = 1) -> Paint:
    """Takes the owner's colour on the table; `shade` below 1 darkens it."""
    return Paint(blend("#000000", "#ffffff", 0.92 * shade), mottle=0.04, tinted=True)


@cache
def rgb(colour: str) -> tuple[float, float, float]:
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return red / 255, green / 255, blue / 255


def blend(colour: str, other: str, share: float) -> str:
    parts = (a + (b - a) * share for a, b in zip(rgb(colour), rgb(other), strict=True))
    return "#" + bytes(round(255 * part) for part in parts).hex()


def darker(colour: str, share: float = 0.25) -> str:
    return blend(colour, "#140c18", share)


def lighter(colour: str, share: float = 0.25) -> str:
    return blend(colour, "#fffaf0", share)


GOLD, STEEL, BRONZE, IRON = metal("#f0bc40"), metal("#d5dbe2"), metal("#c88a44"), metal("#5c6068")
WATER, WINDOW, FIRE = gloss("#2f9ad0", 0.2), glowing("#ffd27a"), glowing("#ff8a28", 2)
