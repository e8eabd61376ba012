"""The people of the ancient city, who turn up from card to card."""

from tools.studio.kits.people import (
    Arm,
    Person,
)
from tools.studio.kits.people.looks import (
    AUBURN,
    BROWN,
    CHESTNUT,
    DARK,
    FAIR,
    GINGER,
    GREY,
    OLIVE,
    RAVEN,
    SNOW,
    TAN,
)
from tools.studio.kits.people.poses import Pose
from tools.studio.paints import (
    BLACK,
    BLUE,
    BRONZE,
    GOLD,
    GREEN,
    LEATHER,
    RED,
    STEEL,
    WHITE,
    YELLOW,
)

TEAL = "#209c9c"
WINE = "#8c2444"
SHADOW = "#3c3454"
GREEK = Person(hose=None, boots=None, cloth=WHITE, trim=BLUE, skin=TAN, hair_colour=RAVEN)
WOMAN = GREEK._replace(
    woman=True,
    build="slim",
    garment="chiton",
    jaw="oval",
    eyes="almond",
    brows="thin",
    hair="bun",
    belt=GOLD,
)
EGYPTIAN = GREEK._replace(
    garment="kilt",
    skin=BROWN,
    eyes="kohl",
    hair="bald",
    collar=TEAL,
    trim=GOLD,
    belt=GOLD,
    nose="straight",
)
DIGGER = GREEK._replace(
    build="strong",
    garment="kilt",
    jaw="square",
    nose="broad",
    beard="stubble",
    hat="headband",
    hat_colour=RED,
    trim=RED,
    mood="smiling",
)
PEASANT = GREEK._replace(
    cloth="#c89048",
    trim=WHITE,
    hat="straw",
    nose="round",
    mood="smiling",
    hair_colour=CHESTNUT,
    beard="short",
)
SMITH = GREEK._replace(
    build="stout",
    jaw="heavy",
    nose="round",
    brows="bushy",
    hair="balding",
    beard="full",
    hair_colour=AUBURN,
    cloth=RED,
    apron=LEATHER,
)
YOUTH = GREEK._replace(
    build="slim", skin=DARK, hair="curly", eyes="big", mood="smiling", cloth=YELLOW, trim=RED
)
MAID = WOMAN._replace(
    skin=OLIVE, mood="smiling", cloth=TEAL, trim=WHITE, hair="braids", hair_colour=CHESTNUT
)
LADY = WOMAN._replace(
    skin=FAIR, hair_colour=AUBURN, cloth=BLUE, trim=GOLD, hat="tiara", necklace=GOLD, mood="smiling"
)
CHILD = GREEK._replace(
    build="child", eyes="big", hair="bowl", mood="smiling", skin=FAIR, hair_colour=CHESTNUT
)
SAGE = GREEK._replace(
    garment="toga",
    cloth=GREEN,
    trim=WHITE,
    age=0.8,
    hair="balding",
    beard="long",
    hair_colour=SNOW,
    brows="bushy",
    nose="long",
    skin=FAIR,
)
SCHOLAR = WOMAN._replace(
    skin=BROWN, cloth=GREEN, trim=GOLD, hat="headband", hat_colour=GOLD, mood="smiling"
)
SENATOR = GREEK._replace(
    garment="toga",
    trim=BLUE,
    age=0.5,
    hair_colour=GREY,
    jaw="square",
    nose="hooked",
    hat="laurel",
    skin=FAIR,
)
MERCHANT = GREEK._replace(
    build="stout",
    garment="robe",
    cloth=YELLOW,
    trim=RED,
    sash=RED,
    skin=OLIVE,
    hat="turban",
    beard="curled",
    nose="hooked",
    mood="laughing",
)
SAILOR = GREEK._replace(
    cloth=WHITE,
    sash=BLUE,
    hat="phrygian",
    hat_colour=BLUE,
    jaw="long",
    beard="chops",
    nose="round",
    mood="smiling",
    hair_colour=GINGER,
)
CAPTAIN = GREEK._replace(
    build="strong",
    garment="cuirass",
    metal=BRONZE,
    cloth=BLUE,
    trim=WHITE,
    cloak=BLUE,
    beard="full",
    hair="swept",
    hair_colour=GREY,
    brows="thick",
    nose="straight",
    jaw="square",
    age=0.5,
)
HOPLITE = GREEK._replace(
    build="strong",
    garment="cuirass",
    metal=BRONZE,
    cloth=RED,
    trim=RED,
    hat="corinthian",
    mood="stern",
    boots=BRONZE,
    right="spear",
    left="shield",
)
LEGIONARY = HOPLITE._replace(
    metal=STEEL, hat="roman", boots=LEATHER, left="scutum", jaw="square", skin=FAIR
)
PIRATE = GREEK._replace(
    garment="vest",
    cloth=BLACK,
    trim=YELLOW,
    sash=YELLOW,
    hat="kerchief",
    hat_colour=RED,
    beard="full",
    extras=("patch", "earrings"),
    mood="laughing",
    nose="hooked",
    right="scimitar",
)
ROGUE = GREEK._replace(
    garment="robe",
    cloth=SHADOW,
    trim="#9484b4",
    cloak=SHADOW,
    hat="hood",
    hat_colour="#54487c",
    eyes="narrow",
    mood="sly",
    jaw="pointed",
    nose="long",
)
#: Gestures that show from the waist up.
RAISING = Pose(Arm(0.55, 0.55, 0.05, 5, 8), tilt=-3)
OFFERING = Pose(left=Arm(0.6, 0.6, -0.1, 5, 8, fingers=1), tilt=3)
BEARING = Pose(Arm(0.45, 0.6, -0.2, 5, 6), Arm(0.45, 0.6, -0.25, 5, 6))
WEEPING = Pose(Arm(-0.6, 0.6, 0.3), Arm(-0.6, 0.6, -0.3), nod=14, tilt=8, lean=6)
#: With the hand near enough to stay inside a portrait.
SHOWING = Pose(Arm(0.2, 0.65, -0.3, 5, 12), tilt=-3)
