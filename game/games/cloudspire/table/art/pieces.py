"""Small tokens: Source, the stats, upgrades and dice. They stay clear at 16 units."""

from functools import cache

from pygame import FRect

from game.games.cloudspire.rules.board import TERRAINS
from game.ui import svg, theme, tokens
from game.ui.canvas import Canvas
from game.ui.geometry import around
from game.ui.targets import Sprite

SOURCE_COLOUR = "#19c4bd"
WILD_COLOUR = "#5e5546"
MARKET_COLOUR = "#7a5a1e"
RELIC_COLOUR = "#5b3a8e"
EVENT_COLOUR = "#24507f"
LAND_COLOUR = "#3d6b33"
GOLD = "#ffd45e"
#: Lights on the map.
HOSTILE, FRIENDLY = "#ff5a45", "#8dff9b"
_EDGE = "#2a1f15"
_TERRAIN_COLOURS = ("#e6cd96", "#9ccb66", "#2f7a45", "#96939b", "#4aa5dc")
_TERRAIN_SIGNS = (
    svg.line("M13 30Q26 22 20 19T27 10", "#8a6a3a", 4),
    svg.line("M12 18L17 28L20 13L23 28L28 18", "#35631f", 3),
    svg.path("M20 7L30 27H22V32H18V27H10z", "#d9f5c0"),
    svg.path("M8 29L18 9L23 19L26 16L32 29z", "#ffffff"),
    svg.line("M9 16q5 -6 11 0t11 0M9 25q5 -6 11 0t11 0", "#ffffff", 3),
)
#: Each upgrade has a shape as well as a colour.
UPGRADE_SHAPES = {
    "A": svg.path("M20 2L39 36H1z", "#ff7a2e", _EDGE, 3.5)
    + svg.path("M20 15L27 29H13z", "#ffe1bd"),
    "R": svg.circle(20, 20, 17.5, "#4fd062", _EDGE, 3.5) + svg.circle(20, 20, 7, "#eaffe9"),
    "F": svg.path("M4 3H36V22Q35 33 20 38Q5 33 4 22z", "#ffd83d", _EDGE, 3.5)
    + svg.path("M20 9H30V22Q29 28 20 32z", "#c9930f"),
}


def _token(body: str) -> Sprite:
    return lambda canvas, rect: canvas.svg(body, around(rect.center, min(rect.size)), (40, 40))


SOURCE = _token(
    svg.gradient("g", "#d8fff8", "#4fe3d8")
    + svg.path("M20 1L36 11V29L20 39L4 29V11z", SOURCE_COLOUR, "#0b555c", 2.2)
    + svg.path("M20 6L31.5 13.5V26.5L20 34L8.5 26.5V13.5z", "url(#g)")
)
HEALTH = _token(
    svg.path("M20 36C-8 17 8 -4 20 11C32 -4 48 17 20 36z", "#d23a30", "#6d130e", 2.2)
    + svg.line("M9 16Q9 10 14 10", "#ffc9c2", 2.4)
)
ATTACK = _token(
    svg.path("M37 3L35 13L18 29L11 22L27 5z", "#dfe5ee", _EDGE, 2.2)
    + svg.line("M7 20L20 33M13 27L5 35", "#6b4420", 5)
)
MOVE = _token(
    svg.path("M10 4H24V20L35 26Q38 30 36 35H7Q6 26 10 20z", "#b07a3e", _EDGE, 2.2)
    + svg.line("M11 10H23M8 31H36", "#5d3b18", 2.4)
)
COMMAND = _token(
    svg.path("M4 3H36V38L20 31L4 38z", "#ffd76e", "#7d5410", 2.2)
    + svg.line("M3 4H37", "#7d5410", 4)
)
_TOWER = "M8 37L11 16H7V4H13V9H17V4H23V9H27V4H33V16H29L32 37z"
SPIRE = _token(svg.path(_TOWER, "#b9b2a6", _EDGE, 2.2) + svg.rect(17, 19, 6, 9, _EDGE, 3))
GATE = _token(
    svg.path("M3 37V5H10V10H16V5H24V10H30V5H37V37z", "#b9b2a6", _EDGE, 2.2)
    + svg.path("M12 37V25A8 8 0 0 1 28 25V37z", "#7a3f1d", _EDGE, 2)
)
BUILD = _token(
    svg.line("M8 35L24 15", "#8a5a2b", 6)
    + svg.path("M13 10L21 2L38 17L30 26z", "#8d94a1", _EDGE, 2.2)
)
ADVANCE = _token(svg.path("M20 3L36 20H27V36H13V20H4z", "#ffd76e", "#7d5410", 2.2))
STACK = _token(
    "".join(
        svg.ellipse(20, y, 17, 9, colour, _EDGE, 2.2)
        for y, colour in ((29, "#b52d25"), (21, "#d8453a"), (12, "#eef0f4"))
    )
)
MARK = tokens.disc("archery-target", "#8c2a20")
RELIC = tokens.disc("open-treasure-chest", RELIC_COLOUR)
CAMP = tokens.disc("campfire", "#c25a12")
MAGIC = tokens.disc("star-swirl", RELIC_COLOUR)
_STAR = "M20 2L26 14L38 15L29 24L32 37L20 30L8 37L11 24L2 15L14 14z"
PROMOTED = _token(svg.path(_STAR, GOLD, _EDGE, 3))
LOCK = tokens.disc("padlock", "#4a4038")


def seat_colour(seat: int) -> str:
    return WILD_COLOUR if seat < 0 else theme.SEAT_COLOURS[seat]


@cache
def livery(seat: int) -> str:
    """Shading darkens it, so it is lighter than the seat's colour."""
    return theme.lighter(seat_colour(seat) if seat >= 0 else MARKET_COLOUR, 0.1)


@cache
def upgrade(letter: str) -> Sprite:
    return _token(UPGRADE_SHAPES[letter])


@cache
def upgrade_stack(letters: str) -> Sprite:
    """From top to bottom."""

    def draw(canvas: Canvas, rect: FRect) -> None:
        side = min(rect.w, rect.h / max(1, len(letters)))
        for n, letter in enumerate(letters):
            y = rect.centery + side * (n - (len(letters) - 1) / 2)
            upgrade(letter)(canvas, around((rect.centerx, y), side))

    return draw


@cache
def terrain(name: str) -> Sprite:
    kind = TERRAINS.index(name)
    tile = svg.path("M1 20L10.5 3H29.5L39 20L29.5 37H10.5z", _TERRAIN_COLOURS[kind], _EDGE, 2)
    return _token(tile + _TERRAIN_SIGNS[kind])


@cache
def die(pips: int | None) -> Sprite:
    """With no number, a faction's die."""
    corners, sides = [(12, 12), (28, 28), (28, 12), (12, 28)], [(12, 20), (28, 20)]
    count = min(pips or 0, 6)
    places = [*corners, *sides][: count - count % 2] + [(20, 20)] * (count % 2)
    body = svg.gradient("g", "#fffdf4", "#e3d5b4") + svg.rect(2, 4, 36, 35, "#6b5a3c", 8)
    body += svg.rect(2, 1.5, 36, 35, "url(#g)", 8, "#6b5a3c", 1.5)
    if pips is None:
        body += svg.icon("star-swirl", 6, 5, 28, RELIC_COLOUR)
    return _token(body + "".join(svg.circle(x, y - 1, 4.2, "#b3261c") for x, y in places))
