"""What moves in the city, and the pictures of what any seat may build."""

from collections.abc import Callable
from functools import partial

from tools.studio.cameras import View
from tools.studio.kits.buildings import masonry
from tools.studio.kits.creatures.beasts import DONKEY, beast
from tools.studio.kits.nature import settings, water
from tools.studio.kits.people import Person, folk
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, learning, lighting, town, vehicles
from tools.studio.models.founders.town import ground, trades
from tools.studio.models.founders.town.parts import ORANGE, ROSE, TEAL
from tools.studio.models.founders.town.plans import CAMERA, SUN
from tools.studio.paints import WHITE, YELLOW, plain, seat
from tools.studio.scene import at, background, chance, focus
from tools.studio.shapes import around, ball
from tools.studio.sheets import Sheet, looped, once, still

#: West is the mirror of east.
_FACINGS = {"south": 0, "east": 82, "north": 180}
_FOLK = (
    Person(cloth=ORANGE, hat="straw"),
    Person(cloth=TEAL, garment="dress", hat="kerchief", right="basket"),
    Person(cloth=WHITE, garment="robe", right="staff"),
    Person(cloth=ROSE, garment="dress"),
)


def _walking(name: str, model: Callable[[float], object], size: float, fps: float) -> Sheet:
    def facing(turn: float, share: float) -> None:
        put(partial(model, share), turn=turn, size=size)

    clips = {way: looped(partial(facing, turn), 4, fps) for way, turn in _FACINGS.items()}
    return Sheet(name, clips, CAMERA, SUN)


def _cart(share: float) -> None:
    donkey = DONKEY._replace(coat=plain("#f0e4d0"), blanket=seat())
    put(partial(beast, donkey, "walk", share), y=-0.5, size=1.05)
    with at(y=0.42, turn=-90):
        vehicles.cart(share / 4, seat())
        put(goods.crate, -0.14, z=0.28, size=0.8)
        put(goods.sack, 0.18, z=0.28, size=0.85)


def _worker(share: float) -> None:
    folk(Person(cloth=seat(), hat="cap", hat_colour=seat(), right="mallet"), share)


def _smoke(share: float) -> None:
    for n in range(3):
        age = (n + share) / 3
        size = 0.035 + 0.26 * age * (1 - age**3) * 0.6
        ball(plain(WHITE), (0.22 * age * age, 0, 0.04 + 0.6 * age), size)


def _dust(share: float) -> None:
    for x, y, angle in around(14, 0.3 + 0.22 * share, 170, 200):
        size = chance.uniform(0.13, 0.22) * (1.1 - share**2)
        ball(plain("#e8d8b8"), (x, y - 0.1, 0.05 + 0.2 * share * (angle % 3)), size)


def _house() -> None:
    trades.house(ORANGE)
    settings.meadow(0.55)


def _bridge() -> None:
    masonry.bridge(1.6, 0.55, 0.45)
    with background():
        water.stream(7, 0.85)
    settings.meadow(0.9)


def _road() -> None:
    with background():
        for y in range(-2, 3):
            put(partial(ground.street, 15 if y == 0 else 5), y=y)
        for x in (-2, -1, 1, 2):
            put(partial(ground.street, 10), x)
    put(town.signpost, -0.5, 0.45, size=0.6)
    put(lighting.lamp_post, 0.45, 0.5, size=0.55)
    focus((0, 0.1, 0.3), (1.1, 0.9, 0.7))
    settings.meadow(1.1)


def _coin() -> None:
    goods.coins()
    put(partial(goods.sack, holds=YELLOW), -0.1, 0.28)
    settings.square(0.4)


def _influence() -> None:
    put(goods.papyrus, -0.06, -0.1, size=0.9)
    put(learning.quill, 0.12, 0.1, size=1.3)
    settings.square(0.35)


_PICTURES = {
    "house": _house,
    "bridge": _bridge,
    "road": _road,
    "coin": _coin,
    "influence": _influence,
}

SHEETS = [
    _walking("cart", _cart, 0.72, 14),
    _walking("worker", _worker, 0.85, 12),
    *(_walking(f"folk_{n}", partial(folk, who), 0.56, 5) for n, who in enumerate(_FOLK)),
    Sheet("smoke", {"rise": looped(_smoke, 6, 4)}, CAMERA),
    Sheet("dust", {"puff": once(_dust, 5)}, CAMERA),
    *(still(name, model, View(pitch=22)) for name, model in _PICTURES.items()),
]
