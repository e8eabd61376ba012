"""The picture of each action card."""

from functools import partial

from tools.studio.cameras import View
from tools.studio.kits.buildings import masonry, timber
from tools.studio.kits.nature import settings
from tools.studio.kits.people import Arm, Person, Pose, crowd, held, looks, person, poses
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, home, learning, town, trades
from tools.studio.paints import BLUE, GREEN, LEATHER, PURPLE, RED, WHITE
from tools.studio.scene import at, background, focus
from tools.studio.sheets import stills

_HANDSHAKE = Pose(right=Arm(-0.3, 0.85, -0.45, 0))


def recruit() -> None:
    master = Person(
        build="stout", beard="full", hat="beret", garment="coat", cloth=GREEN, mood="laughing"
    )
    hired = Person(
        woman=True, skin=looks.BROWN, hair="braids", cloth=BLUE, mood="smiling", left="scroll"
    )
    put(partial(person, master, _HANDSHAKE), -0.21, turn=62)
    put(partial(person, hired, _HANDSHAKE), 0.21, 0.06, turn=-40)
    focus((0, 0, 0.68), (0.9, 0.2, 0.75))
    settings.square(0.7)


def trade() -> None:
    put(trades.scales, size=1.3)
    put(partial(goods.sack, holds="#e8c040"), -0.5, -0.25)
    put(goods.coins, 0.35, -0.35)
    with background():
        put(timber.stall, -0.5, 0.9, size=1.5)
        put(goods.barrel, 0.5, 0.7)
    settings.square(0.8)


def upgrade() -> None:
    smith = Person(
        build="strong",
        hair="bald",
        beard="full",
        hair_colour=looks.GINGER,
        cloth=RED,
        apron=LEATHER,
        right=held("hammer", size=1.4),
    )
    put(partial(person, smith, poses.WORK), -0.15, 0.15, turn=35)
    put(trades.anvil, 0.1, -0.2, size=1.1)
    put(trades.gears, 0.4, 0.45, size=1.2)
    settings.meadow(0.8)


def construct() -> None:
    put(partial(timber.house, storeys=1), -0.1, 0.2)
    put(masonry.scaffolding, 0.75, 0, size=0.8)
    builder = Person(hat="cap", cloth=BLUE, apron=WHITE, right=held("hammer", size=1.4))
    put(partial(person, builder, poses.WORK), -0.35, -0.85, turn=40, size=1.05)
    put(goods.brick_pile, 0.4, -0.7, size=1.3)
    settings.meadow(1.2)


def income() -> None:
    put(partial(goods.chest, True), size=1.5)
    for x, y in ((-0.45, -0.25), (0.45, -0.2)):
        put(goods.coins, x, y, size=0.8)
    settings.square(0.6)


def call_to_vote() -> None:
    put(town.bell, size=1.2)
    for x, cloth in ((-0.62, PURPLE), (0.62, RED)):
        put(
            partial(
                person, Person(cloth=cloth, mood="laughing", woman=x > 0, hair="bob"), poses.CHEER
            ),
            x,
            -0.2,
            size=0.8,
        )
    with background(), at(y=1.1):
        crowd(14, 1, 0.6, cheering=True)
    settings.square(0.9)


def any_action() -> None:
    put(home.table)
    put(learning.open_book, z=0.4, size=1.3)
    put(learning.quill, 0.34, z=0.4)
    settings.square(0.6)


_MODELS = recruit, trade, upgrade, construct, income, call_to_vote, any_action
SHEETS = stills({each.__name__: each for each in _MODELS}, View())
