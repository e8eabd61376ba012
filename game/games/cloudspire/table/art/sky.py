"""The sky behind the isles, over a sea of cloud. Its light changes from wave to wave."""

from functools import cache
from random import Random

from pygame import FRect

from game.games.cloudspire.table.art import ground
from game.ui import svg, theme
from game.ui.canvas import Canvas
from game.ui.geometry import around
from game.ui.sprites import draw_sprite

Light = tuple[str, ...]
#: Zenith to horizon: morning, noon, afternoon and dusk.
_LIGHTS = (
    ("#2f5f9e", "#6f9fcd", "#c9d3e2", "#f7dcc0"),
    ("#1f62ad", "#4f9bd8", "#9fd0ee", "#e6f3f7"),
    ("#2c4f8f", "#6d85b9", "#d3b3b4", "#fbd39c"),
    ("#22275a", "#5a4a8c", "#c0708a", "#f9b073"),
)
_CLOUD = (420, 170)
#: How near each is, the height of its bank of cloud, and its isles, in shares of the window.
_DEPTHS = (
    (0.42, 0.56, ((0.33, 0.11), (0.58, 0.1), (0.66, 0.3), (0.26, 0.5), (0.9, 0.5))),
    (0.68, 0.72, ((0.47, 0.13), (0.8, 0.42), (0.31, 0.64))),
    (1.0, 0.92, ((0.2, 0.6), (0.71, 0.16), (0.93, 0.66))),
)
_WISPS = ((0.22, 0.2), (0.53, 0.19), (0.78, 0.27), (0.05, 0.4), (0.95, 0.12))
_SOFT = (
    '<defs><radialGradient id="{0}" cx="50%" cy="50%" r="50%" fx="50%" fy="50%">'
    '<stop offset="0" stop-color="{1}" stop-opacity="{2}"/>'
    '<stop offset="{3}" stop-color="{1}" stop-opacity="{4}"/>'
    '<stop offset="1" stop-color="{1}" stop-opacity="0"/></radialGradient></defs>'
)


def _puff(name: str, x: float, y: float, radius: float, flat: float = 0.72) -> str:
    disc = svg.circle(0, 0, radius, f"url(#{name})")
    return f'<g transform="translate({x:.0f} {y:.0f}) scale(1 {flat})">{disc}</g>'


@cache
def _cloud(variant: int, shade: str, light: str, density: float) -> str:
    rng = Random(variant)
    body = _SOFT.format("s", shade, 0.5 * density, 0.55, 0.32 * density)
    body += _SOFT.format("l", light, 0.85 * density, 0.68, 0.6 * density)
    puffs = []
    for _ in range(22):
        away = rng.uniform(-1, 1)
        radius = (54 - 28 * abs(away)) * rng.uniform(0.7, 1.1)
        puffs.append((210 + 160 * away, 112 - (1 - abs(away)) * rng.uniform(0, 62), radius))
    body += "".join(_puff("s", x, 122, 1.25 * radius, 0.45) for x, _, radius in puffs)
    for x, y, radius in sorted(puffs, key=lambda puff: puff[1]):
        body += _puff("s", x + 5, y + 8, radius) + _puff("l", x, y, radius)
    return body


def light_of(wave: int, waves: int) -> Light:
    """The last wave of a long game is fought at dusk."""
    lateness = min(1, max(0, wave - 1) / max(3, waves - 1))
    return _LIGHTS[round((len(_LIGHTS) - 1) * lateness)]


def draw_sky(canvas: Canvas, light: Light) -> None:
    canvas.backdrop(("sky", light), lambda canvas: _paint(canvas, light))


def _paint(canvas: Canvas, light: Light) -> None:
    """From far to near, so that each bank of cloud veils the isles behind it."""
    width, height = canvas.rect.size
    shade, white = theme.blend(light[1], light[2], 0.6), theme.lighter(light[3], 0.7)
    body = svg.gradient("g", *light) + svg.rect(0, 0, width, height, "url(#g)")
    body += _SOFT.format("sun", "#fff4d0", 0.75, 0.25, 0.3)
    canvas.fill(body + _puff("sun", 0.24 * width, 0.7 * height, 330, 1))
    isles, size = ground.sheet("far_isle").frames, height / 720
    for depth, (near, level, places) in enumerate(_DEPTHS):
        for n, (x, y) in enumerate(places):
            frame, foot = isles[(n + depth) % len(isles)], (x * width, y * height)
            draw_sprite(canvas, frame, foot, 22 * near * size, opacity=0.08 + 0.42 * near)
        wide, high = (side * near * size * 1.2 for side in _CLOUD)
        for n in range(int(width / (0.45 * wide)) + 2):
            y = level * height + high * (0.18 * (n * 2 % 3) - 0.5)
            cloud = _cloud((n + depth) % 3, shade, white, 1)
            canvas.svg(cloud, FRect(wide * (0.45 * n - 0.5), y, wide, high), _CLOUD, 0.7 * near)
    for n, (x, y) in enumerate(_WISPS):
        wisp = around((x * width, y * height), 300 * size, 100 * size)
        canvas.svg(_cloud(n % 3, shade, white, 0.4), wisp, _CLOUD)
