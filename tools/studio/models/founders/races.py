"""A portrait of each race, in the country that its resource comes from."""

from collections.abc import Callable

from tools.studio.kits.nature import settings
from tools.studio.kits.people import PORTRAIT, Person, looks, portrait
from tools.studio.lights import DAY, DUSK, GOLDEN, NIGHT, Light
from tools.studio.paints import BLUE, BONE, BRONZE, GOLD, LEATHER, RED, WHITE, gloss, glowing, plain
from tools.studio.scene import at, chance
from tools.studio.shapes import around, ball, box, curve, lathe, ring, tube
from tools.studio.sheets import Sheet, still


def _vermling() -> None:
    fur, pink = plain("#9a7450"), plain("#eaa498")
    ball(fur, (0, 0, -0.05), (1.02, 0.95, 0.9), sides=18)
    ball(plain("#ead6b4"), (0, -0.85, -0.38), (0.46, 0.6, 0.36), sides=16)
    ball(gloss("#d4707c"), (0, -1.42, -0.24), (0.17, 0.12, 0.12))
    for side in (-1, 1):
        ball(fur, (side * 0.98, 0.1, 0.75), (0.58, 0.14, 0.62), (0, side * 20, 0), sides=16)
        ball(pink, (side * 0.98, 0, 0.75), (0.42, 0.1, 0.46), (0, side * 20, 0), sides=16)
        ball(gloss("#f4c430"), (side * 0.42, -0.76, 0.12), (0.23, 0.14, 0.23))
        ball(gloss("#18100c"), (side * 0.41, -0.86, 0.12), (0.13, 0.08, 0.16))
        ball(glowing(WHITE), (side * 0.41 - 0.05, -0.94, 0.19), 0.04)
        box(plain("#54381c"), (side * 0.42, -0.8, 0.4), (0.44, 0.1, 0.09), (0, side * -14, 0))
        box(plain(WHITE), (side * 0.075, -1.25, -0.68), (0.13, 0.05, 0.26))
        for droop in (-0.2, 0.02, 0.24):
            tube(
                plain(WHITE), [(side * 0.3, -1.2, -0.36), (side * 1.15, -1.1, droop - 0.36)], 0.014
            )
    ring(GOLD, (1.35, -0.04, 0.3), 0.15, 0.035, (90, 0, 0))


def _savvas() -> None:
    stone = plain("#8c8a92")
    ball(stone, (0, 0, 0.05), (0.95, 0.9, 1.05), sides=8, jitter=0.06)
    box(stone, (0, -0.38, -0.68), (1.25, 0.95, 0.55), bevel=0.16, jitter=0.04)
    box(glowing("#ff9a3c"), (0, -0.84, -0.5), (0.62, 0.08, 0.05))
    box(stone, (0, -0.9, -0.12), (0.24, 0.26, 0.46), bevel=0.07)
    for side in (-1, 1):
        box(glowing("#ffb44c", 2), (side * 0.4, -0.82, 0.05), (0.32, 0.12, 0.15), (0, side * -8, 0))
        box(plain("#6c6a76"), (side * 0.42, -0.8, 0.3), (0.74, 0.4, 0.24), (0, side * -9, 0), 0.07)
    tube(glowing("#ff8a28"), [(0, -0.8, 0.42), (0.12, -0.72, 0.66), (-0.04, -0.56, 0.9)], 0.03)
    for x, y, _ in around(5, 0.5):
        ball(plain("#74727e"), (x, y + 0.15, 0.92), 0.3, sides=5, jitter=0.05)


def _crystals() -> None:
    for x, z, angle in around(9, 0.82, 5, 170):
        shard = [(0.13, 0), (0.2, 0.5), (0.01, 0.75 + 0.45 * z)]
        colour = chance.choice(["#58d8e8", "#8cb4ff", "#b890f4"])
        lathe(glowing(colour, 0.3), (x, -0.1, z), shard, 5, (-8, 90 - angle, 0))
    lathe(glowing("#58d8e8", 0.5), (0, -0.93, 0.3), [(0.01, 0), (0.1, 0.14), (0.01, 0.3)], 4)


def _swarm() -> None:
    """A mask, and the beetles that wear it."""
    ball(plain("#14180f"), (0, 0, 0), 0.98)
    ball(plain(BONE), (0, -0.62, -0.08), (0.66, 0.42, 0.8), sides=16)
    for side in (-1, 1):
        ball(plain("#14180f"), (side * 0.28, -0.95, 0.08), (0.21, 0.08, 0.14), (0, side * -22, 0))
        ball(glowing("#9cff58", 2), (side * 0.28, -1.02, 0.08), (0.09, 0.04, 0.08))
        jaw = curve(
            (side * 0.36, -0.9, -0.45), (side * 0.6, -1.15, -0.85), (side * 0.1, -1.1, -1.1)
        )
        tube(gloss("#2c4c28"), jaw, (0.11, 0.02))
    for x, z, angle in around(11, 0.9, 150, 240):
        shell = gloss(chance.choice(["#2c8c6c", "#3c6ca0", "#6ca030"]))
        ball(shell, (x, -0.75, z - 0.3), (0.18, 0.1, 0.12), (0, 2 * angle, 0))


def _stars() -> None:
    with at(z=0.75, turn=(-24, 10, 0)):
        ring(glowing("#a0e8ff", 1), (0, 0, 0), 1.3, 0.025)
        for x, y, _ in around(6, 1.3, 20):
            ball(glowing("#e8fcff", 3), (x, y, 0), 0.09)


def _core() -> None:
    ball(glowing("#ff9a3c", 2), (0, 0, 0.02), 0.04)
    ring(BRONZE, (0, -0.01, 0.02), 0.045, 0.009, (90, 0, 0))


HUMAN = Person(
    woman=True,
    skin=looks.TAN,
    jaw="oval",
    eyes="almond",
    mood="smiling",
    hair="wavy",
    hair_colour=looks.CHESTNUT,
    hat="feathered",
    hat_colour=BLUE,
    garment="coat",
    cloth=BLUE,
    extras=("earrings",),
)
VERMLING = Person(
    build="slim",
    skin="#9a7450",
    head=_vermling,
    garment="leather",
    cloth="#5c8438",
    mantle="#4c7030",
    necklace=BONE,
)
INOX = Person(
    build="hulking",
    skin="#8c7c78",
    jaw="heavy",
    nose="broad",
    ears="pointed",
    brows="bushy",
    mood="stern",
    hair="wild",
    beard="chops",
    hair_colour="#ece4d8",
    hat="horns",
    garment="furs",
    extras=("warpaint", "tusks"),
    extra_colour=RED,
)
QUATRYL = Person(
    build="child",
    skin="#e8b458",
    jaw="pointed",
    eyes="big",
    iris="#2c9c98",
    ears="long",
    nose="button",
    mood="smiling",
    hair="spiky",
    hair_colour=looks.SNOW,
    hat="goggles",
    garment="vest",
    cloth="#2c8c98",
    apron=LEATHER,
)
SAVVAS = Person(
    build="strong",
    skin="#8c8a92",
    head=_savvas,
    garment="kilt",
    cloth="#6c4c38",
    pauldrons="#74727e",
    chest=_core,
)
ORCHID = Person(
    build="slim",
    woman=True,
    skin="#9cb8e0",
    jaw="long",
    eyes="almond",
    iris="#7c48b0",
    nose="straight",
    brows="thin",
    mood="serene",
    hair="bald",
    hair_colour="#4c5c98",
    on_head=_crystals,
    garment="robe",
    cloth=WHITE,
    collar="#8c6cd0",
)
VALRATH = Person(
    woman=True,
    skin="#c8483c",
    jaw="pointed",
    eyes="kohl",
    iris="#f0b830",
    ears="pointed",
    nose="straight",
    mood="sly",
    hair="long",
    hair_colour=looks.RAVEN,
    hat="ram",
    garment="dress",
    cloth="#4c2458",
    necklace=GOLD,
    extras=("earrings",),
)
HARROWER = Person(
    skin="#14180f",
    head=_swarm,
    hat="hood",
    hat_colour="#4c5834",
    garment="robe",
    cloth="#4c5834",
    mantle="#38442c",
)
AESTHER = Person(
    build="slim",
    skin="#c4dcf4",
    jaw="long",
    eyes="glowing",
    iris="#58e0ff",
    brows="thin",
    nose="straight",
    hair="long",
    hair_colour="#f4f8ff",
    on_head=_stars,
    garment="robe",
    cloth="#3c48a0",
    trim="#a0e8ff",
    blush=0,
)
STRANGER = Person(hat="hood", cloth="#7c6c58", garment="robe", beard="stubble", eyes="narrow")


def _race(
    name: str, who: Person, land: Callable[[float], None], light: Light = DAY, headroom: float = 0
) -> Sheet:
    def model() -> None:
        portrait(who, headroom=headroom)
        with at(z=0.3, turn=-10):
            land(0.42)

    return still(name, model, PORTRAIT._replace(size=(288, 288)), light)


SHEETS = [
    _race("human", HUMAN, settings.square),
    _race("vermling", VERMLING, settings.forest, headroom=0.1),
    _race("inox", INOX, settings.north),
    _race("quatryl", QUATRYL, settings.mediterranean),
    _race("savvas", SAVVAS, settings.mountains),
    _race("orchid", ORCHID, settings.japan, headroom=0.6),
    _race("valrath", VALRATH, settings.desert, GOLDEN),
    _race("harrower", HARROWER, settings.meadow, DUSK),
    _race("aesther", AESTHER, settings.mountains, NIGHT),
    _race("any_race", STRANGER, settings.meadow, GOLDEN),
]
