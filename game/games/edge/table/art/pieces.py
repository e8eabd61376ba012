"""The tokens, colours, cubes and Agents."""

from functools import cache

from pygame import FRect

from game.games.edge.rules.components import BLACK, Content
from game.games.edge.table.art import pictures
from game.ui import atlas, theme, tokens
from game.ui.canvas import Canvas
from game.ui.cards import Palette, card_back
from game.ui.geometry import around
from game.ui.sprites import draw_fitted, draw_sprite
from game.ui.targets import Sprite

_ROLES = {
    "claim": Palette("#7a2f62", "#d79cba"),
    "train": Palette("#1f6660", "#96cdb9"),
    "defend": Palette("#2b5490", "#9dbbdc"),
    "hunt": Palette("#3f6424", "#b3cc84"),
    "strength": Palette("#90321f", "#e3a07c"),
    "coin": Palette("#7e5e10", "#e6c56c"),
    "fame": Palette("#54399a", "#bca6e0"),
    "flow": Palette("#3e5a6c", "#abc4cc"),
}
STARTER = Palette("#5d4a35", "#cbb48c")
BLIGHT = "#231836"
NEUTRAL = "#57504a"
_GUILD_COLOURS = {"green": "#22783f", "red": "#b8352c", "white": "#f7f5ef", "purple": "#7c43b0"}

INFLUENCE = tokens.disc("feather", "#2f7fa8")
GOODWILL = tokens.disc("hearts", "#c04f7a")
REPUTATION = tokens.disc("laurel-crown", "#6a46b8")
STRENGTH = tokens.disc("crossed-swords", "#b03a22")
AGENT = tokens.plain_icon("meeple")
UNTRAINED = tokens.plain_icon("meeple", "#a8987a")
DEFENSE = tokens.disc("shield", "#2b5490")
SLIP = tokens.disc("vertical-banner", "#7a2f62")
HUNT = tokens.disc("hunting-horn", "#3f6424")
DAMAGE = tokens.disc("claw-slashes", "#7d1420", "#c9505a")
CARD_BACK = card_back("evil-eyes", "#35215a")
#: By the effect words' own names for their icons.
WORD_ICONS: dict[str, Sprite] = {
    "coins": tokens.coin,
    "influence": INFLUENCE,
    "goodwill": GOODWILL,
    "reputation": REPUTATION,
    "strength": STRENGTH,
    "points": tokens.star,
    "send": tokens.disc("meeple", "#2a7d46"),
    "return": tokens.disc("return-arrow", "#7a4a1e"),
    "agent": tokens.disc("meeple", NEUTRAL),
    "post": tokens.disc("direction-signs", "#2a7d46"),
    "train": tokens.disc("graduate-cap", "#1f6660"),
    "recall": tokens.disc("ringing-bell", "#3e5a6c"),
    "claim": SLIP,
    "draw": tokens.disc("card-draw", "#3e5a6c"),
    "sleeve": tokens.disc("card-exchange", "#3e5a6c"),
    "mimic": tokens.disc("duality-mask", "#3e5a6c"),
    "heal": tokens.disc("health-normal", "#2b5490"),
    "block": DEFENSE,
    "hunt": HUNT,
    "cube": tokens.disc("cube", "#26202e"),
    "purge": tokens.disc("broom", "#4a3a7c"),
    "shift": tokens.disc("horizontal-flip", "#4a3a7c"),
    "hand": tokens.disc("card-pickup", "#3e5a6c"),
    "waive": tokens.disc("ticket", "#7e5e10"),
    "quiet": tokens.disc("moon", "#4a3a7c"),
}
#: What an amount counts (ED-46).
COUNTED: dict[str, Sprite] = {
    "here": WORD_ICONS["agent"],
    "citizens": tokens.disc("person", STARTER.deep),
    "owned": SLIP,
}
TURN_STATES = {"sleeve": "Must sleeve", "hunt": "Hunting", "waive": "Fees waived"}
#: When a location's ability works.
TIMES = {
    "dawn": "Assembly",
    "action": "Action",
    "defend": "Defend",
    "on_hit": "If hit",
    "on_kill": "Per kill",
    "end": "At the end",
}


def palette_of(content: Content, location: str) -> Palette:
    return _ROLES[content.locations[location].role] if location else STARTER


def guild_colours(content: Content) -> tuple[str, ...]:
    return tuple(
        _GUILD_COLOURS.get(banner.colour, plain)
        for banner, plain in zip(content.banners, theme.SEAT_COLOURS, strict=False)
    )


def crest(content: Content, seat: int) -> Sprite:
    return pictures.crest(content.banners[seat], guild_colours(content)[seat])


@cache
def agent(seat: int) -> Sprite:
    def draw(canvas: Canvas, rect: FRect) -> None:
        colour = canvas.seat_colours[seat]
        rim = theme.ink_on(colour)
        draw_fitted(canvas, pictures.scenery("agent"), rect, colour=colour, rim=rim)

    return draw


def draw_tumbling(
    content: Content, colour: str, canvas: Canvas, rect: FRect, seconds: float
) -> None:
    """In the air it has a light rim, to be followed against the tower."""
    seat = _seat_of(content, colour)
    fill = "" if seat is None else guild_colours(content)[seat]
    clip = atlas.clip("edge/table/cube" if fill else "edge/table/black_cube", "tumble")
    unit, rim = 0.68 * min(rect.size), theme.WHITE if seconds else BLIGHT
    draw_sprite(canvas, clip.at(seconds), rect.center, unit, colour=fill, rim=rim)


def _seat_of(content: Content, colour: str) -> int | None:
    return None if colour == BLACK else [banner.colour for banner in content.banners].index(colour)


@cache
def cube(content: Content, colour: str) -> Sprite:
    """A guild's cube carries its seat's shape too."""
    seat = _seat_of(content, colour)

    def draw(canvas: Canvas, rect: FRect) -> None:
        draw_tumbling(content, colour, canvas, rect, 0)
        if seat is not None:
            side = min(rect.size)
            front = around(rect.center, 0.52 * side).move(-0.09 * side, 0.12 * side)
            tokens.seat_mark(seat)(canvas, front)

    return draw
