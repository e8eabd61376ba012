"""Which icon and colour stands for each thing. Ids of a player's own tables get a plain one."""

from game.engine.effects import Instruction
from game.ui import theme, tokens
from game.ui.cards import Palette, card_back
from game.ui.targets import Sprite

_RESOURCES = {
    "crops": ("wheat", "#b8891c"),
    "knowledge": ("scroll-unfurled", "#3d74b5"),
    "gems": ("cut-diamond", "#bb3f93"),
    "livestock": ("cow", "#c2603e"),
    "metal": ("metal-bar", "#566879"),
    "stone": ("stone-block", "#7f7a70"),
    "population": ("three-friends", "#2c8f74"),
    "wood": ("wood-pile", "#7d5530"),
    "machinery": ("gears", "#3f4c5c"),
    "books": ("book-cover", "#33508f"),
    "brick": ("brick-wall", "#ad452e"),
    "jewelry": ("diamond-ring", "#8a46ad"),
    "leather": ("animal-hide", "#8f5a26"),
    "food": ("bread", "#67862a"),
    "cloth": ("rolled-cloth", "#1f8494"),
    "government": ("crown", "#4c3d9c"),
    "labor": ("miner", "#a06a14"),
    "weapons": ("crossed-swords", "#8a2530"),
}
#: By category.
_ACTIONS = {
    "recruit": "shaking-hands",
    "trade": "scales",
    "upgrade": "anvil-impact",
    "construct": "hammer-nails",
    "any": "receive-money",
    "vote": "ringing-bell",
}
_CATEGORIES = {
    "recruit": Palette("#2c6644", "#93b585"),
    "trade": Palette("#806012", "#dfb75c"),
    "upgrade": Palette("#28568c", "#94b0cd"),
    "construct": Palette("#8a4220", "#dc9668"),
    "vote": Palette("#4a3a7c", "#ad8fb0"),
}
PLAIN = Palette("#5d4a35", "#c2a87c")
LAND = {
    "red": Palette("#98482c", "#e0a283"),
    "white": Palette("#7c6a3c", "#eadcb0"),
    "green": Palette("#3a6a34", "#a3c880"),
    "grey": Palette("#55575e", "#bfbdb8"),
}
LAND_FILL = {"red": "#c87b5b", "white": "#f1e6c2", "green": "#80ad5c", "grey": "#aeaaa1"}

FLEETING = tokens.disc("feather", "#3b8fb0")
LASTING = tokens.disc("wax-seal", "#9c2b3c")
INCOME = tokens.plain_icon("receive-money")
WORKER = tokens.plain_icon("meeple")
HOUSE = tokens.plain_icon("house")
BRIDGE = tokens.plain_icon("stone-bridge")
HAND = tokens.plain_icon("card-pickup")
ROAD = tokens.disc("stone-path", "#9a7a45")
KEY = tokens.disc("key", "#6b5a3a")
CARD_BACK = card_back("ringing-bell", "#5a3d2b")
GAINS: dict[str, Sprite] = {
    "coins": tokens.coin,
    "points": tokens.star,
    "fleeting": FLEETING,
    "lasting": LASTING,
}
#: By the effect words' own names for their icons.
_EFFECT_ICONS = {
    "coin": "swap-bag",
    "fleeting": "feather",
    "lasting": "wax-seal",
    "point": "laurels-trophy",
    "income": "receive-money",
    "road": "stone-path",
    "stall": "shop",
    "access": "key",
    "upgrade_road": "anvil-impact",
    "retrieve": "card-pickup",
}
_EFFECT_TOKENS = {"coin": tokens.coin, "point": tokens.star, "road": ROAD, **GAINS}


def resource_colour(resource: str) -> str:
    return _RESOURCES.get(resource, ("", PLAIN.deep))[1]


def resource_palette(resource: str) -> Palette:
    colour = resource_colour(resource)
    return Palette(theme.darker(colour, 0.25), theme.lighter(colour, 0.45))


def resource_token(resource: str) -> Sprite:
    return tokens.disc(*_RESOURCES.get(resource, ("swap-bag", PLAIN.deep)))


def action_icon(category: str) -> str:
    return _ACTIONS.get(category, "swap-bag")


def card_palette(category: str) -> Palette:
    return _CATEGORIES.get(category, PLAIN)


def effect_icon(instruction: Instruction) -> str:
    return _EFFECT_ICONS.get(instruction.icon) or action_icon(instruction.icon)


def effect_token(instruction: Instruction) -> Sprite:
    colour = card_palette(instruction.icon.removesuffix("_road")).deep
    return _EFFECT_TOKENS.get(instruction.icon) or tokens.disc(effect_icon(instruction), colour)
