"""The small pieces: goods, colour gems and card backs."""

from functools import cache
from typing import NamedTuple

from pygame import FRect

from game.ui import svg, theme, tokens
from game.ui.canvas import CENTRE, Canvas
from game.ui.cards import card_back
from game.ui.geometry import around
from game.ui.targets import Sprite

OUTLINE = "#38271a"
RAZE_RED = "#a5281c"
DEAL_BLUE = "#235f9e"
COMMON_GREEN = "#3f6b34"


class Culture(NamedTuple):
    emblem: str
    #: White reads on it.
    colour: str


_CULTURES = {
    "ROM": Culture("centurion-helmet", "#9e2b2b"),
    "BAR": Culture("viking-helmet", "#85531f"),
    "EGY": Culture("egyptian-profile", "#14687a"),
    "JAP": Culture("samurai-helmet", "#6d3580"),
}
_PLAIN = Culture("laurels", COMMON_GREEN)


def culture(deck: str) -> Culture:
    return _CULTURES.get(deck, _PLAIN)


def _piece(body: str) -> Sprite:
    return lambda canvas, rect: canvas.svg(body, around(rect.center, min(rect.size)), (40, 40))


def _shape(data: str, fill: str, width: float = 2.2) -> str:
    return svg.path(data, fill, OUTLINE, width)


def _leaf(fill: str, mark: str) -> Sprite:
    return _piece(svg.rect(7, 2, 26, 36, fill, 4, OUTLINE, 2.2) + mark)


_DIAMOND = "M20 10L28 20L20 30L12 20z"
_GOODS: dict[str, Sprite] = {
    "wood": _piece(
        _shape("M6 21L26 5Q37 5 37 17L18 35z", "#a2622b")
        + svg.line("M17 18L28 10M22 25L32 16", "#6f3f18", 1.8)
        + svg.circle(12, 28, 9.2, "#f0cd8e", OUTLINE, 2.2)
        + svg.circle(12, 28, 4.2, "none", "#b67c3a", 1.8)
    ),
    "stone": _piece(
        _shape("M3 27L8 11L22 5L35 13L38 28L25 36L10 35z", "#8b929b")
        + svg.path("M9 12L22 6.5L33.5 14L23 21z", "#dadfe4")
        + svg.path("M4.5 27L9 12L23 21L24.5 34.5L10.5 33.5z", "#b0b7bf")
    ),
    "food": _piece(
        _shape("M20 12C7 3 0 18 7 30Q13 40 20 36Q27 40 33 30C40 18 33 3 20 12z", "#df3a2e")
        + _shape("M20 11Q21 1 32 2Q30 11 20 11z", "#62b040", 1.6)
        + svg.line("M10 17Q8 21 10 25", "#ffc4b8", 2.6)
    ),
    "gold": tokens.coin,
    "worker": _piece(
        _shape(
            "M20 2.5C28 2.5 28 11 25.5 14Q37 16 37 21Q36 25 28 23.5L34 37H23.5L20 30"
            "L16.5 37H6L12 23.5Q4 25 3 21Q3 16 14.5 14C12 11 12 2.5 20 2.5z",
            "#f59ab5",
        )
    ),
    "raze": _piece(
        svg.circle(20, 20, 18, RAZE_RED, OUTLINE, 2.2)
        + svg.path("M31 9L30 16L18 27L13 22L24 10z", "#f7f7f7")
        + svg.line("M10.5 20.5L19.5 29.5M15 25L10 30", "#ffd76e", 3.4)
    ),
    "defence": _piece(
        _shape("M20 3Q28 8 35 7Q37 28 20 38Q3 28 5 7Q12 8 20 3z", "#3f86cf")
        + svg.path("M20 7.5Q13 11 8.5 11Q8.5 26 20 33.5z", "#dff0ff")
    ),
    "vp": tokens.star,
    "card": _leaf("#fff8e6", svg.path(_DIAMOND, "#c98f2c")),
    "common": _leaf("#5d9a4b", svg.circle(20, 20, 7, "#fff8e6")),
    "faction": _leaf("#8d4aa6", svg.path("M12 27V13L16.5 19L20 11L23.5 19L28 13V27z", "#ffe28a")),
    "loc": _piece(
        _shape("M2 24L20 15L38 24V29L20 38L2 29z", "#a79c88")
        + svg.path("M5 24L20 17L35 24L20 31z", "#6f5a3e")
        + _shape("M4 24V12L10 9V13L15 10V6L20 3.5V16z", "#ddd3bd", 1.8)
        + _shape("M20 3.5L26 6.5V12L35 17V23L20 16z", "#b9ae97", 1.8)
    ),
    "res": _piece(
        svg.circle(20, 12, 10, "#df3a2e", OUTLINE, 2)
        + svg.circle(11.5, 27, 10, "#a2622b", OUTLINE, 2)
        + svg.circle(28.5, 27, 10, "#b0b7bf", OUTLINE, 2)
    ),
    "hand": _leaf("#fff8e6", svg.line("M14 14L26 26M26 14L14 26", RAZE_RED, 4)),
    "deal": tokens.disc("shaking-hands", DEAL_BLUE),
}
SAMURAI = tokens.disc("samurai-helmet", "#6d3580")
BUILD = tokens.disc("hammer-nails", "#7a5426")
STORED = tokens.disc("chest", "#7a5426")
BLOCKED = tokens.disc("padlock", "#3a3a44")
DANGER = tokens.disc("torch", "#c2410c")
FIRST = tokens.disc("flying-flag", "#a8560c")
VIRTUAL = tokens.disc("skull-crossed-bones", "#43323f")
ARROW = _piece(svg.path("M8 15H20V7L34 20L20 33V25H8z", theme.SOFT_INK))
TIMES = _piece(svg.line("M12 12L28 28M28 12L12 28", theme.SOFT_INK, 5))
OR = _piece(svg.line("M26 5L14 35", theme.SOFT_INK, 4))
COLON = _piece(svg.circle(20, 12, 4.5, theme.SOFT_INK) + svg.circle(20, 28, 4.5, theme.SOFT_INK))

#: The eight colours of Locations; each has a shape of its own.
PAINTS = {
    "brown": "#9a5f2c",
    "grey": "#8d96a1",
    "red": "#d2412f",
    "pink": "#ef8fb2",
    "gold": "#f0bb32",
    "blue": "#3f83cf",
    "black": "#3d3b47",
    "purple": "#8d4fbd",
}
_GEMS = {
    "brown": "M20 4L37 35H3z",
    "grey": "M6 6H34V34H6z",
    "red": "M4 20a16 16 0 1 0 32 0a16 16 0 1 0 -32 0z",
    "pink": "M20 36C-6 18 8 -3 20 11C32 -3 46 18 20 36z",
    "gold": "M20 2L37 20L20 38L3 20z",
    "blue": "M20 2Q34 19 33 26C31 41 9 41 7 26Q6 19 20 2z",
    "black": "M14 4H26V14H36V26H26V36H14V26H4V14H14z",
    "purple": "M11 5H29L38 20L29 35H11L2 20z",
}


def good(unit: str) -> Sprite:
    return _GOODS[unit]


@cache
def gem(colour: str) -> Sprite:
    data = _GEMS[colour]
    return _piece(svg.path(data, "none", "#fff8e6", 6) + _shape(data, PAINTS[colour], 2))


@cache
def counted(unit: str, count: int) -> Sprite:
    """A token that bears its number."""

    def draw(canvas: Canvas, rect: FRect) -> None:
        good(unit)(canvas, rect.inflate(4, 4) if unit == "vp" else rect)
        place = around((rect.centerx, rect.centery + rect.h / 20), max(rect.w, 18), max(rect.h, 14))
        ink, rim = (theme.INK, "#ffe48a") if unit == "vp" else (theme.WHITE, theme.BLACK)
        canvas.text(str(count), place, 0.56 * rect.h, ink, "bold", CENTRE, outline=rim)

    return draw


def back(deck: str) -> Sprite:
    """`deck` is "common", "attack" or a faction."""
    if deck == "attack":
        return card_back("skull-crossed-bones", "#43323f")
    return card_back(culture(deck).emblem, culture(deck).colour)
