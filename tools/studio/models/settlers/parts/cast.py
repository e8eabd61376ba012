"""How each people dresses."""

from tools.studio.kits.people import Person, held
from tools.studio.kits.people.looks import AUBURN, BLOND, BROWN, GINGER, OLIVE, PALE, RAVEN, TAN
from tools.studio.paints import BRONZE, GOLD, GREEN, PURPLE, RED, STEEL, WHITE, Colour

TEAL, INDIGO, PINK, ORANGE, SOOT = "#20a8a8", "#34488c", "#f088b0", "#e8842c", "#34303c"
FUR = "#8c6c4c"

MAN = Person(mood="smiling", cloth=GREEN)
WOMAN = Person(woman=True, mood="smiling", garment="dress", hair="braids", hair_colour=BLOND)
LABOURER = MAN._replace(build="strong", garment="vest", beard="short", skin=TAN, cloth=RED)
MASTER = MAN._replace(build="stout", beard="full", hair="balding", hair_colour=AUBURN)
SOLDIER = Person(garment="mail", hat="kettle", tabard=RED, mood="stern", right="spear")

ROMAN = MAN._replace(skin=TAN, cloth=WHITE, trim=RED, hose=None, hair="curly", hair_colour=RAVEN)
SENATOR = ROMAN._replace(garment="toga", trim=PURPLE, hair="balding", hat="laurel", belt=None)
LEGIONARY = ROMAN._replace(
    garment="cuirass", cloth=RED, metal=STEEL, hat="roman", mood="stern", hair="short"
)
SHIELDED = LEGIONARY._replace(right="spear", left=held("scutum", RED, 1.15))

BARBARIAN = Person(
    build="strong",
    garment="furs",
    cloth=FUR,
    trim=RED,
    hat="horned",
    beard="braided",
    hair_colour=GINGER,
    mood="laughing",
)
SHIELDMAIDEN = BARBARIAN._replace(
    woman=True, build="average", beard="none", hair="braids", hair_colour=BLOND, hat="winged"
)
SHAMAN = BARBARIAN._replace(
    build="slim", hat="antlers", beard="long", hair_colour="#e8e4dc", mood="serene", right="druid"
)

EGYPTIAN = Person(
    skin=BROWN,
    eyes="kohl",
    mood="smiling",
    hair="egyptian",
    hair_colour=RAVEN,
    garment="kilt",
    cloth=WHITE,
    trim=TEAL,
    collar=TEAL,
    metal=BRONZE,
    hose=None,
    boots=None,
    belt=GOLD,
)
NOBLEWOMAN = EGYPTIAN._replace(woman=True, skin=OLIVE, garment="chiton", hat="uraeus", collar=GOLD)
NOMAD = EGYPTIAN._replace(garment="robe", hat="turban", cloth=INDIGO, collar=None, beard="short")

JAPANESE = Person(
    eyes="almond",
    mood="smiling",
    hair="topknot",
    hair_colour=RAVEN,
    garment="kimono",
    cloth=INDIGO,
    trim=WHITE,
    belt=None,
)
PEASANT = JAPANESE._replace(garment="tunic", hat="conical", hair="short", hose=None, boots=None)
GEISHA = JAPANESE._replace(
    woman=True, skin=PALE, hair="bun", cloth=PINK, trim=RED, right="fan", blush=0.9
)
SAMURAI = JAPANESE._replace(
    garment="lamellar",
    hat="kabuto",
    cloth=RED,
    trim=GOLD,
    metal=RED,
    mood="stern",
    beard="moustache",
    right=held("katana", size=1.3),
)


def carved(who: Person, stone: str, paint: Colour = "") -> Person:
    """As a statue, all of one stuff."""
    stuff = paint or stone
    return who._replace(
        skin=stone,
        hair_colour=stone,
        iris=stone,
        blush=0,
        mood="serene",
        cloth=stuff,
        trim=stuff,
        metal=stuff,
        hat_colour=stuff,
        hose=stuff,
        boots=stuff,
        belt=stuff,
        cloak=who.cloak and stuff,
        collar=who.collar and stuff,
    )
