"""Colours and small pieces: resources, shields, ships, science and card backs."""

from functools import cache

from pygame import FRect

from game.ui import svg, theme, tokens
from game.ui.atlas import Clip, clip
from game.ui.canvas import CENTRE, Canvas
from game.ui.cards import Palette
from game.ui.geometry import around, inset
from game.ui.sprites import draw_fitted
from game.ui.targets import Sprite

NIGHT, DEEP, SLATE = "#0a3048", "#11507a", "#1b5876"
GOLD, SAND = "#d9b45f", "#ead7a4"
#: Text on the dark panels.
PALE, GAIN, LOSS = "#cfe6ef", "#b4f2ae", "#ffc8ba"
ROMAN = {1: "I", 2: "II", 3: "III"}

COLOURS = {
    "brown": Palette("#70421f", "#e0b27c"),
    "grey": Palette("#59626b", "#d5dbde"),
    "yellow": Palette("#c88d0c", "#ffe9a3"),
    "blue": Palette("#1f63b0", "#b3dbf5"),
    "green": Palette("#23793c", "#c4e8a8"),
    "red": Palette("#b02a22", "#f8bd94"),
    "purple": Palette("#683a99", "#dcbdf0"),
    "black": Palette("#2b2830", "#a79fb4"),
    "white": Palette("#786d55", "#f6efdc"),
}
ISLAND = Palette("#12727e", "#bdf0e6")
_IVORY = "#f6f1e4"
_AGE_COLOURS = {0: "#a89c80", 1: "#9a5a2a", 2: "#4d7391", 3: "#7a4f96"}

_INK = "#2a1a0e"
_RESOURCES = {
    "W": (
        "#4f8a34",
        svg.path("M9 21L25 9q7 1 7 9L17 31z", "#8a5426", _INK, 1.4)
        + svg.circle(13.5, 25.5, 6.4, "#f3d59b", _INK, 1.4)
        + svg.circle(13.5, 25.5, 2.4, "none", "#a8703a", 1.5),
    ),
    "S": (
        "#8b9096",
        svg.path("M20 8L31 13V26L20 32L9 26V13z", "#c9ccce", "#33373b", 1.5)
        + svg.path("M20 8L31 13L20 19L9 13z", "#ffffff", "#33373b", 1.2)
        + svg.path("M20 19V32L9 26V13z", "#e6e7e6", "#33373b", 1.2),
    ),
    "O": (
        "#2d2b33",
        svg.path("M7 26L12 16L17 17L21 8L29 14L33 26L21 31z", "#f0b93a", "#6b4a0c", 1.2)
        + svg.path("M21 8L23 20L17 17zM12 16L15 26L7 26z", "#fff0b0")
        + svg.path("M23 20L33 26L21 31z", "#b9801c"),
    ),
    "C": (
        "#d4561f",
        svg.rect(13, 10, 14, 8.5, "#ffd9b8", 1, "#6e2408", 1.3)
        + svg.rect(6.5, 19.5, 13, 8.5, "#ffc499", 1, "#6e2408", 1.3)
        + svg.rect(20.5, 19.5, 13, 8.5, "#ffc499", 1, "#6e2408", 1.3),
    ),
    "G": (
        "#1b9cc4",
        svg.path("M15 7H25L23 10V15Q31 19 30 26Q28 33 20 33T10 26Q9 19 17 15V10z", "#e9fcff")
        + svg.path("M13 23H27Q27 30 20 30T13 23z", "#56c9e8"),
    ),
    "P": (
        "#b79a4e",
        svg.rect(11, 10, 18, 20, "#fffbe8", 0, "#5a4414", 1.2)
        + svg.rect(8, 7, 24, 5.5, "#f1e2b0", 2.7, "#5a4414", 1.2)
        + svg.rect(8, 27.5, 24, 5.5, "#f1e2b0", 2.7, "#5a4414", 1.2)
        + svg.line("M15 17H25M15 22H23", "#5a4414", 1.8),
    ),
    "L": (
        "#b4327f",
        svg.path("M9 9H31V31l-3.7 -3l-3.6 3l-3.7 -3l-3.7 3l-3.6 -3L9 31z", "#ffe3f2")
        + svg.line("M10 15H30M10 22H30", "#d9569f", 2.6)
        + svg.line("M6 9H34", "#5c123d", 2.6),
    ),
}
_GOODS = "GPL"
_SYMBOLS = {
    "compass": svg.line("M20 10L11 31M20 10L29 31M13 22Q20 27 27 22", "#17502a", 3.4)
    + svg.circle(20, 10, 4, "#17502a"),
    "gear": svg.circle(20, 20, 7.5, "none", "#8a4a12", 6)
    + svg.line(
        "M20 7V10M20 30V33M7 20H10M30 20H33M11 11l2 2M27 27l2 2M29 11l-2 2M13 27l-2 2", "#8a4a12", 5
    ),
    "tablet": svg.path("M11 32V15Q11 7 20 7T29 15V32z", "#3f4f66")
    + svg.line("M15 16H25M15 21H25M15 26H22", "#f6ecd3", 2),
    "any": svg.line("M13.5 15Q14 8 20 8T26.5 14Q26.5 18 20 21V24", "#17502a", 4)
    + svg.circle(20, 31, 2.6, "#17502a"),
    "most": svg.line("M11 20L20 11L29 20M11 29L20 20L29 29", "#17502a", 4),
}


def piece(body: str) -> Sprite:
    """A drawing on a 40 square."""
    return lambda canvas, rect: canvas.svg(body, around(rect.center, min(rect.size)), (40, 40))


def _shaded(colour: str) -> str:
    return svg.gradient("g", theme.lighter(colour, 0.2), theme.darker(colour, 0.18))


@cache
def resource(letter: str) -> Sprite:
    """Raw materials are round, and goods are square."""
    colour, picture = _RESOURCES[letter]
    radius = 8 if letter in _GOODS else 19
    base = svg.rect(0.5, 0.5, 39, 39.5, theme.darker(colour, 0.65), radius + 1)
    base += svg.rect(2.2, 2, 35.6, 35.6, "url(#g)", radius, theme.CREAM, 1.8)
    return piece(_shaded(colour) + base + picture)


@cache
def symbol(name: str) -> Sprite:
    base = svg.circle(20, 20, 18.5, "#f7f0d4", "#17502a", 2)
    return piece(base + _SYMBOLS.get(name, _SYMBOLS["any"]))


SHIELD = piece(
    _shaded("#b5271f")
    + svg.line("M4 4L36 36M36 4L4 36", "#3a2a1a", 6)
    + svg.line("M4 4L36 36M36 4L4 36", "#e9edf0", 3.2)
    + svg.circle(20, 20, 16, "#3a2a1a")
    + svg.circle(20, 20, 13.6, "url(#g)", "#f0c765", 3)
)
NAVAL = piece(
    _shaded("#14608f")
    + svg.path("M20 1L37 6V20Q37 32 20 39.5Q3 32 3 20V6z", "#0a2233")
    + svg.path("M20 4L34 8V20Q34 30 20 36.5Q6 30 6 20V8z", "url(#g)", "#cfeeff", 2.2)
    + svg.line("M10 26q3.3 -4 6.6 0t6.7 0t6.7 0", "#8fd6f5", 2)
)
LEVEL = piece(_shaded("#f2bb30") + svg.path("M20 2L37 12V36H3V12z", "url(#g)", "#5f3f06", 2.2))
TAX = piece(
    _shaded("#3a3236")
    + svg.circle(20, 20, 17.5, "url(#g)", "#ff7d66", 3)
    + svg.line("M27 3L23 10L28 13", "#ff7d66", 2)
)
STAGE = piece(
    _shaded("#efcf7c")
    + svg.path("M20 4L38 35H2z", "url(#g)", "#5f3f06", 2.2)
    + svg.line("M14 15H26M8.5 25H31.5", "#5f3f06", 1.8)
)
UNBUILT_STAGE = piece(svg.path("M20 4L38 35H2z", "#16303f", "#b9d3dd", 2.2, 0.85))
CHAIN = piece(
    svg.circle(20, 20, 18.5, "#f7f0d4", "#4a3a1c", 2)
    + '<g transform="rotate(-40 20 20)">'
    + svg.rect(6, 15, 16, 10, "none", 5, "#4a3a1c", 3)
    + svg.rect(18, 15, 16, 10, "none", 5, "#4a3a1c", 3)
    + "</g>"
)
ISLE = piece(
    svg.circle(20, 20, 18.5, "#2aa5b8", theme.CREAM, 2)
    + svg.path("M6 29Q20 18 34 29Q20 38 6 29z", "#f6df9a")
    + svg.line("M19 27Q19 19 22 13", "#5e3a17", 2.6)
    + svg.line("M22 13Q16 8 11 14M22 13Q28 8 32 15M22 13Q22 7 18 6M22 13Q27 15 27 20", "#0d4d22", 3)
)
_VICTORY = piece(
    _shaded("#b5271f") + svg.path("M12 2H28L38 12V28L28 38H12L2 28V12z", "url(#g)", "#f0c765", 2.6)
)
_DEFEAT = piece(
    _shaded("#3b3538") + svg.path("M12 2H28L38 12V28L28 38H12L2 28V12z", "url(#g)", "#b9aeb0", 2.6)
)
_SEA_VICTORY = piece(_shaded("#14608f") + svg.circle(20, 20, 18, "url(#g)", "#f0c765", 2.6))
_SEA_DEFEAT = piece(_shaded("#2b3540") + svg.circle(20, 20, 18, "url(#g)", "#9db4c2", 2.6))
PIRATES = tokens.disc("pirate-flag", "#26222a")
INCURSION = tokens.disc("crossed-swords", "#9c2418")
FREE_BUILD = tokens.disc("laurel-crown", SLATE)


DIPLOMACY = tokens.disc("feathered-wing", "#3f86b8")
MASK = tokens.disc("carnival-mask", "#23793c")
LEADER = tokens.disc("crown", "#786d55")
DEBT = piece(_shaded("#6d1f2a") + svg.rect(3, 3, 34, 34, "url(#g)", 6, "#ffb4a3", 2.6))


def band_colour(colour: str) -> str:
    """A leader's band is ivory, which would be too pale behind its picture."""
    return _IVORY if colour == "white" else COLOURS[colour].deep


def counted(token: Sprite, number: int | str) -> Sprite:
    """For the dark tokens."""
    return tokens.numbered(token, number, theme.WHITE)


def conflict_token(points: int, at_sea: bool = False) -> Sprite:
    won, lost = (_SEA_VICTORY, _SEA_DEFEAT) if at_sea else (_VICTORY, _DEFEAT)
    return counted(won if points > 0 else lost, f"{points:+}")


def fleet_colour(fleet: str) -> str:
    return COLOURS[fleet].deep if fleet in COLOURS else "#9aa7ad"


def sailing(fleet: str) -> Clip:
    """Each fleet has a rig of its own; a ship of any fleet is white."""
    return clip(f"armada/ships/{fleet}", "sail")


@cache
def ship(fleet: str) -> Sprite:
    def draw(canvas: Canvas, rect: FRect) -> None:
        frame = sailing(fleet).frames[0]
        draw_fitted(canvas, frame, FRect(frame.box).fit(rect), rim=PALE)

    return draw


@cache
def small_card(*colours: str) -> Sprite:
    """Stands for the cards of these colours."""
    body = svg.rect(7, 1, 26, 38, theme.CREAM, 4, _INK, 1.4)
    height = 32 / len(colours)
    for n, colour in enumerate(colours):
        body += svg.rect(
            10,
            4 + n * height,
            20,
            height,
            band_colour(colour),
            1.5,
            _INK,
            0.8 * (colour == "white"),
        )
    return piece(body)


@cache
def card_back(age: int) -> Sprite:
    colour = _AGE_COLOURS[age]

    def paint(canvas: Canvas, rect: FRect) -> None:
        radius = min(7, rect.w / 7)
        canvas.shadow(rect, radius, 4)
        canvas.box(rect, colour, theme.darker(colour, 0.45), border=theme.CREAM, radius=radius)
        canvas.box(inset(rect, rect.w / 13), "", border=GOLD, line=1.3, radius=radius / 2)
        canvas.icon("laurels", around(rect.center, 0.76 * rect.w), GOLD)
        middle = around(rect.center, 0.6 * rect.w)
        if age in ROMAN:
            canvas.text(ROMAN[age], middle, rect.w / 4, theme.WHITE, "title", CENTRE, outline=_INK)
        else:
            canvas.icon("crown", around(rect.center, 0.36 * rect.w), theme.WHITE)

    return lambda canvas, rect: canvas.stamp(("armada back", age), rect, paint)


def panel(canvas: Canvas, rect: FRect, opacity: float = 1) -> None:
    """Deep water in a bronze rim; write on it in cream."""
    canvas.box(rect, DEEP, NIGHT, border=theme.BRASS, radius=9, opacity=opacity)
