"""Each adviser at half length, with the trade in hand and at the shoulder."""

from collections.abc import Callable
from functools import partial

from tools.studio.kits.creatures.beasts import SHEEP, beast
from tools.studio.kits.nature import land, plants, settings
from tools.studio.kits.nature.interior import interior
from tools.studio.kits.people import PORTRAIT, Arm, Person, Pose, half_length, held, looks
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods, learning, town, trades, war
from tools.studio.lights import DAY, GOLDEN
from tools.studio.paints import BLUE, GOLD, GREEN, LEATHER, PURPLE, RED, STEEL, WHITE
from tools.studio.scene import Model, at
from tools.studio.sheets import Sheet, still

_SHOW = Pose(right=Arm(0.1, 0.62, -0.3, 0))
_INDOORS = {"warm": "#e8d0a0", "green": "#a8c0a0", "rose": "#d8a8a0", "blue": "#a8b8d4"}


def _adviser(
    name: str, who: Person, trade: Model, where: Callable[[float], None] | str, size: float = 0.62
) -> Sheet:
    """`where` is a setting, or the colour of a room."""

    def model() -> None:
        with at(x=-0.04):
            half_length(who, _SHOW)
        with at(z=0.2, turn=-10):
            put(trade, 0.24, 0.42, turn=-20, size=1.15 * size)
            if isinstance(where, str):
                interior(0.5, _INDOORS[where])
            else:
                where(0.5)

    light = GOLDEN if isinstance(where, str) else DAY
    return still(name, model, PORTRAIT._replace(size=(288, 288)), light)


SHEETS = [
    _adviser(
        "shepherd",
        Person(
            build="slim",
            woman=True,
            hair="braids",
            hair_colour=looks.BLOND,
            mood="smiling",
            extras=("freckles",),
            garment="dress",
            cloth=GREEN,
            mantle=WHITE,
            right=held("crook", size=0.7),
        ),
        partial(beast, SHEEP),
        settings.meadow,
        0.8,
    ),
    _adviser(
        "smith",
        Person(
            build="strong",
            skin=looks.DARK,
            jaw="square",
            nose="broad",
            hair="bald",
            beard="full",
            hair_colour=looks.RAVEN,
            mood="smiling",
            cloth=RED,
            apron=LEATHER,
            right=held("hammer", size=1.3),
        ),
        trades.forge,
        "warm",
    ),
    _adviser(
        "farmer",
        Person(
            build="stout",
            skin=looks.TAN,
            jaw="heavy",
            nose="round",
            beard="chops",
            hair_colour=looks.GINGER,
            mood="laughing",
            hat="straw",
            garment="shirt",
            cloth=BLUE,
            right=held("pitchfork", size=0.65),
        ),
        plants.wheat,
        settings.meadow,
        1,
    ),
    _adviser(
        "prospector",
        Person(
            build="slim",
            jaw="long",
            nose="long",
            brows="bushy",
            beard="long",
            hair_colour=looks.GREY,
            age=0.9,
            mood="sly",
            hat="cap",
            garment="vest",
            cloth="#a8642c",
            right="pickaxe",
        ),
        land.crystals,
        settings.mountains,
        1,
    ),
    _adviser(
        "woodcutter",
        Person(
            build="strong",
            jaw="square",
            beard="braided",
            hair_colour=looks.AUBURN,
            brows="thick",
            hat="fur",
            garment="shirt",
            cloth=RED,
            right=held("axe", size=1.2),
        ),
        goods.logs,
        settings.forest,
        1,
    ),
    _adviser(
        "mason",
        Person(
            build="strong",
            woman=True,
            skin=looks.OLIVE,
            jaw="square",
            eyes="almond",
            hair="bun",
            hair_colour=looks.RAVEN,
            hat="headband",
            cloth="#788494",
            apron=WHITE,
            right=held("mallet", size=1.2),
        ),
        goods.stone_blocks,
        settings.mountains,
        1.2,
    ),
    _adviser(
        "scholar",
        Person(
            skin=looks.BROWN,
            jaw="oval",
            nose="hooked",
            eyes="sleepy",
            beard="goatee",
            hair_colour=looks.SNOW,
            age=0.8,
            hat="beret",
            garment="robe",
            cloth="#2c5c8c",
            right="scroll",
        ),
        learning.globe,
        "blue",
        1,
    ),
    _adviser(
        "crier",
        Person(
            build="stout",
            jaw="round",
            nose="round",
            mood="surprised",
            beard="moustache",
            hair="curly",
            hat="tricorn",
            garment="coat",
            cloth=RED,
            right=held("bell", size=1.3),
        ),
        town.banner,
        settings.square,
    ),
    _adviser(
        "engineer",
        Person(
            woman=True,
            skin=looks.EBONY,
            eyes="big",
            mood="smiling",
            hair="afro",
            hair_colour=looks.RAVEN,
            hat="goggles",
            garment="vest",
            cloth="#2c8c98",
            gloves=LEATHER,
            right=held("wrench", size=1.3),
        ),
        trades.gears,
        "warm",
        1,
    ),
    _adviser(
        "librarian",
        Person(
            build="slim",
            woman=True,
            jaw="pointed",
            brows="thin",
            mood="stern",
            hair="bun",
            hair_colour=looks.GREY,
            age=0.7,
            extras=("spectacles",),
            garment="dress",
            cloth=PURPLE,
            right="tome",
        ),
        learning.shelves,
        "green",
        0.75,
    ),
    _adviser(
        "tanner",
        Person(
            skin=looks.TAN,
            jaw="long",
            eyes="narrow",
            beard="stubble",
            hair="ponytail",
            garment="leather",
            cloth="#8c5c30",
            gloves=LEATHER,
            right="dagger",
        ),
        goods.hide,
        settings.forest,
        0.85,
    ),
    _adviser(
        "cook",
        Person(
            build="stout",
            woman=True,
            nose="button",
            mood="laughing",
            hair="curly",
            hair_colour=looks.GINGER,
            hat="cook",
            cloth="#d87c34",
            apron=WHITE,
            right="ladle",
        ),
        trades.cauldron,
        "warm",
        1,
    ),
    _adviser(
        "bricklayer",
        Person(
            skin=looks.BROWN,
            jaw="heavy",
            eyes="round",
            beard="moustache",
            hair_colour=looks.RAVEN,
            mood="smiling",
            hat="kerchief",
            hat_colour=WHITE,
            garment="vest",
            cloth="#b85838",
            right=held("trowel", size=1.3),
        ),
        goods.brick_pile,
        settings.square,
        1.6,
    ),
    _adviser(
        "jeweller",
        Person(
            build="slim",
            skin=looks.OLIVE,
            jaw="pointed",
            nose="hooked",
            eyes="almond",
            mood="sly",
            beard="goatee",
            hair_colour=looks.RAVEN,
            hat="turban",
            garment="robe",
            cloth="#1c7c74",
            necklace=GOLD,
            right=held("gem", "#e8385c", 1.3),
        ),
        partial(goods.chest, True),
        "rose",
        1,
    ),
    _adviser(
        "magistrate",
        Person(
            build="stout",
            jaw="heavy",
            nose="long",
            brows="bushy",
            mood="stern",
            hair="wavy",
            hair_colour=looks.SNOW,
            age=0.8,
            garment="robe",
            cloth="#8c1c30",
            collar=WHITE,
            necklace=GOLD,
            right=held("mallet"),
        ),
        trades.scales,
        "blue",
        0.9,
    ),
    _adviser(
        "tailor",
        Person(
            build="slim",
            jaw="oval",
            eyes="sleepy",
            brows="thin",
            mood="sly",
            hair="swept",
            hair_colour=looks.BLOND,
            beard="moustache",
            garment="coat",
            cloth="#c8508c",
            right=held("shears", size=1.4),
        ),
        goods.cloth_rolls,
        "green",
        1.1,
    ),
    _adviser(
        "foreman",
        Person(
            build="strong",
            skin=looks.TAN,
            jaw="square",
            nose="broad",
            brows="thick",
            mood="angry",
            hair="balding",
            beard="short",
            garment="vest",
            cloth="#d8a030",
            right="tablet",
        ),
        trades.crane,
        settings.square,
        0.48,
    ),
    _adviser(
        "captain",
        Person(
            build="strong",
            woman=True,
            jaw="square",
            eyes="narrow",
            mood="stern",
            hair="bob",
            hair_colour=looks.AUBURN,
            extras=("scar",),
            garment="plate",
            metal=STEEL,
            cloth=BLUE,
            cloak=BLUE,
            pauldrons=STEEL,
            right="sword",
        ),
        war.weapon_rack,
        settings.square,
    ),
    _adviser(
        "any_adviser",
        Person(hat="feathered", garment="coat", cloth="#6c7c58", mood="smiling", right="quill"),
        learning.desk,
        "warm",
    ),
]
