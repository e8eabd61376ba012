"""Who the contacts are. They also people their locations."""

from tools.studio.kits.people import Person, head, held
from tools.studio.kits.people.looks import (
    AUBURN,
    BLOND,
    BROWN,
    DARK,
    EBONY,
    GINGER,
    GREY,
    OLIVE,
    PALE,
    RAVEN,
    SNOW,
    TAN,
)
from tools.studio.kits.placing import put
from tools.studio.kits.props.lighting import lantern
from tools.studio.kits.props.town import anchor
from tools.studio.kits.props.trades import scales
from tools.studio.kits.props.war import arrow
from tools.studio.paints import (
    BLACK,
    BLUE,
    BRONZE,
    GOLD,
    GREEN,
    LEATHER,
    PURPLE,
    RED,
    STEEL,
    WHITE,
    YELLOW,
    glowing,
    seat,
)
from tools.studio.scene import at
from tools.studio.shapes import ball, box, cone, curve, cylinder, lathe, tube

NAVY, WINE, TEAL, MOSS, SOOT = "#2c4488", "#982c48", "#22847c", "#547c34", "#3c3448"
RUST, LINEN, OCHRE = "#b85428", "#e8d8b4", "#c8962c"


def mortarboard() -> None:
    cylinder(SOOT, (0, 0, 0.55), 0.92, 0.55)
    box(SOOT, (0, 0, 1.15), (2.1, 2.1, 0.12), (14, 0, 35))
    tube(GOLD, [(0, 0, 1.25), (1.15, -0.6, 1.1), (1.2, -0.62, 0.4)], [0.05, 0.05, 0.14])


def _pit_helmet() -> None:
    ball(OCHRE, (0, 0, 0.5), (1.12, 1.12, 0.78))
    cylinder(OCHRE, (0, -0.1, 0.42), 1.3, 0.08)
    cylinder(WHITE, (0, -1.05, 0.5), 0.17, 0.5)
    cone(glowing("#ffb030", 2), (0, -1.05, 1), 0.2, 0.55)


def letter() -> None:
    box(WHITE, (0, -0.03, 0.07), (0.2, 0.015, 0.14), bevel=0)
    tube("#a09078", [(-0.1, -0.04, 0.14), (0, -0.04, 0.06), (0.1, -0.04, 0.14)], 0.004)
    ball(RED, (0, -0.04, 0.06), (0.027, 0.012, 0.027))


def _horn() -> None:
    path = curve((0, 0, -0.08), (-0.02, 0, 0.1), (-0.04, -0.08, 0.2))
    tube(GOLD, path, [0.012, 0.02, 0.035, 0.08])


def _bust() -> None:
    lathe(WHITE, (0, -0.03, 0), [(0.05, 0), (0.03, 0.03), (0.08, 0.08), (0.02, 0.11)])
    with at(0, -0.03, 0.16, size=0.06):
        head(Person(skin=WHITE, hair="curly", hair_colour=WHITE, mood="serene", blush=0))


# fmt: off
CITIZEN = Person(
    woman=True, skin=TAN, eyes="big", mood="smiling", extras=("freckles",), hair="braids",
    hair_colour=AUBURN, hat="kerchief", hat_colour=LINEN, garment="dress", cloth=RUST,
    apron=LINEN, right="bread",
)
PATRICIAN = Person(
    "stout", skin=PALE, age=0.6, jaw="heavy", eyes="sleepy", nose="hooked", mood="sly",
    hair="balding", hair_colour=GREY, hat="laurel", hat_colour=GOLD, garment="robe", cloth=PURPLE,
    mantle=WHITE, necklace=GOLD, right="cup",
)
LOOKOUT = Person(
    "slim", eyes="big", ears="big", mood="surprised", extras=("freckles",), hair_colour=GINGER,
    hat="kettle", garment="leather", cloak=BLUE, right=held("spyglass", size=1.2),
)
COMMANDER = Person(
    "strong", skin=DARK, age=0.5, jaw="square", nose="broad", brows="thick", mood="stern",
    beard="moustache", hair_colour=SNOW, hat="roman", garment="plate", trim=BLUE, cloak=NAVY,
    pauldrons=GOLD, right="sword",
)
PROFESSOR = Person(
    "slim", skin=PALE, age=0.8, jaw="long", nose="long", brows="bushy", extras=("spectacles",),
    hair="bob", hair_colour=SNOW, beard="goatee", on_head=mortarboard, garment="robe", cloth=TEAL,
    right=held("tome", RED),
)
STRATEGIST = Person(
    "strong", True, OLIVE, 0.5, jaw="square", eyes="narrow", nose="straight", mood="stern",
    extras=("patch",), hair="bun", hair_colour=GREY, garment="plate", cloak=RED, sash=RED,
    pauldrons=STEEL, right=held("sceptre", RED),
)
LANDOWNER = Person(
    "stout", jaw="heavy", nose="round", mood="laughing", blush=0.9, beard="chops",
    hair_colour=BLOND, hat="straw", garment="vest", cloth=GREEN, right="sheaf",
)
BORDER_CAPTAIN = Person(
    "strong", skin=TAN, jaw="square", eyes="narrow", brows="thick", mood="angry", extras=("scar",),
    beard="braided", hair_colour=GINGER, hat="nasal", garment="mail", mantle="#8c7c70",
    right=lambda: put(held("axe").model, turn=-70, size=0.8),
)
COUNCILLOR = Person(
    "average", True, EBONY, 0.4, jaw="oval", eyes="almond", nose="broad", hair="curly",
    hair_colour=GREY, hat="beret", hat_colour=WINE, garment="robe", cloth=WINE, collar=WHITE,
    necklace=GOLD, right=held("key", size=1.2),
)
TRUSTEE = Person(
    "slim", True, PALE, 0.8, jaw="pointed", nose="long", brows="thin", mood="smiling",
    extras=("spectacles",), hair="bun", hair_colour=SNOW, garment="dress", cloth=TEAL,
    collar=WHITE, right=held("bell", size=1.2),
)
LIBRARIAN = Person(
    skin=BROWN, age=0.9, jaw="long", eyes="sleepy", nose="hooked", brows="bushy",
    extras=("spectacles",), hair="balding", hair_colour=SNOW, beard="long", garment="robe",
    cloth=PURPLE, right=held("tome", GREEN, 1.25),
)
BLACKSMITH = Person(
    "strong", skin=TAN, jaw="heavy", nose="broad", brows="bushy", mood="smiling", hair="bald",
    beard="full", hair_colour=RAVEN, garment="shirt", cloth=RED, apron=LEATHER,
    right="hammer",
)
ENVOY = Person(
    "slim", skin=BROWN, jaw="pointed", eyes="almond", nose="straight", mood="smiling",
    beard="goatee", hair_colour=RAVEN, hat="turban", garment="robe", cloth="#d0508c", sash=YELLOW,
    right=held("scroll", RED),
)
OATHBROKER = Person(
    "slim", skin=PALE, age=0.5, jaw="long", eyes="narrow", nose="hooked", brows="thin", mood="sly",
    hair="long", hair_colour=RAVEN, hat="eboshi", garment="robe", cloth=SOOT, collar=WHITE,
    right=held("quill", size=1.3),
)
RANSOMER = Person(
    "stout", skin=OLIVE, jaw="heavy", nose="broad", mood="sly", extras=("bandit", "earrings"),
    hair="bald", beard="stubble", garment="leather", cloth=WINE, right=held("purse", OCHRE, 1.3),
)
ALMONER = Person(
    "stout", True, age=0.5, nose="round", mood="serene", blush=0.8, hat="veil", hat_colour=NAVY,
    garment="robe", cloth=NAVY, trim=WHITE, collar=WHITE, right=held("coin", size=1.2),
)
DRILLMASTER = Person(
    "strong", skin="#eca888", jaw="square", nose="round", brows="bushy", mood="angry", blush=1,
    hair="spiky", hair_colour=GREY, beard="moustache", garment="cuirass", cloth=TEAL, right="club",
)
JOURNEYMAN = Person(
    "slim", skin=DARK, eyes="big", ears="big", mood="smiling", hair="curly", hair_colour=RAVEN,
    hat="cap", hat_colour=RUST, garment="shirt", cloth=LINEN, apron=LEATHER, right="saw",
)
MENTOR = Person(
    "slim", skin=OLIVE, age=1, jaw="oval", ears="big", brows="bushy", mood="serene", hair="bald",
    hair_colour=SNOW, beard="long", garment="robe", cloth="#e08828", right="crook",
)
SELLSWORD = Person(
    skin=OLIVE, jaw="long", nose="hooked", mood="sly", extras=("patch", "earrings"), hair="wavy",
    hair_colour=RAVEN, beard="goatee", hat="tricorn", garment="cuirass", cloth=RED, sash=YELLOW,
    right="scimitar",
)
WARDWEAVER = Person(
    "slim", True, DARK, jaw="pointed", eyes="kohl", iris="#40c8f0", extras=("warpaint",),
    extra_colour="#70e0ff", hair="long", hair_colour=SNOW, hat="circlet", garment="robe",
    cloth=NAVY, right=held("orb", "#50e0ff", 1.2),
)
HEALER = Person(
    "slim", True, TAN, jaw="oval", eyes="almond", mood="smiling", hat="veil", hat_colour=WHITE,
    garment="dress", cloth="#58a8c8", trim=RED, apron=WHITE, right=held("potion", RED, 1.3),
)
RANGER = Person(
    "slim", True, jaw="pointed", eyes="narrow", iris="#38803c", nose="straight", mood="stern",
    hair="long", hair_colour=GINGER, hat="hood", hat_colour=MOSS, garment="leather", cloth=MOSS,
    cloak=MOSS, right=lambda: put(arrow, z=-0.1), left="bow",
)
CLERK = Person(
    "slim", age=0.4, jaw="pointed", eyes="sleepy", nose="long", ears="big", mood="sad",
    hair="bowl", hair_colour=RAVEN, garment="vest", cloth=MOSS, right=lambda: poster(0.3),
)
SERGEANT = Person(
    "stout", skin=BROWN, jaw="heavy", nose="round", brows="thick", mood="stern", beard="chops",
    hair_colour=RAVEN, hat="kettle", garment="mail", tabard=GREEN, right="torch",
)
MUSTER_MASTER = Person(
    skin=PALE, jaw="square", nose="straight", mood="surprised", blush=0.9, hair="bob",
    hair_colour=BLOND, beard="moustache", hat="feathered", hat_colour=RED, cloth=YELLOW,
    tabard=RED, right=_horn,
)
REEVE = Person(
    "stout", True, TAN, 0.4, jaw="square", nose="round", brows="thick", mood="angry", hair="wild",
    hair_colour=AUBURN, hat="headband", hat_colour=RED, garment="vest", cloth=RUST,
    right=held("pitchfork", size=0.6),
)
CHAMPION = Person(
    "strong", skin=EBONY, jaw="square", nose="broad", mood="laughing", hair_colour=RAVEN,
    beard="short", hat="winged", metal=GOLD, garment="cuirass", cloth=RED, cloak=RED,
    pauldrons=GOLD, right="mace",
)
DOCKMASTER = Person(
    "stout", skin=TAN, age=0.7, nose="round", eyes="narrow", brows="bushy", mood="smiling",
    beard="full", hair_colour=SNOW, hat="cap", hat_colour=NAVY, garment="coat", cloth=NAVY,
    right=lambda: put(anchor, 0, -0.03, -0.05, size=0.42),
)
FOREMAN = Person(
    "strong", skin="#c89878", jaw="heavy", nose="round", brows="bushy", beard="square",
    hair_colour=AUBURN, on_head=_pit_helmet, garment="vest", cloth=SOOT,
    right=held("pickaxe", size=0.8),
)
TOLLKEEPER = Person(
    "slim", age=0.9, jaw="pointed", eyes="narrow", nose="long", ears="big", mood="sly",
    beard="stubble", hair_colour=GREY, hat="phrygian", hat_colour=RED, garment="coat", cloth=OCHRE,
    right=lambda: put(lantern, 0, -0.03, 0, size=0.9),
)
ASSESSOR = Person(
    "slim", skin=PALE, age=0.5, jaw="long", nose="straight", brows="thin", mood="stern", blush=0,
    extras=("spectacles",), beard="moustache", hair_colour=RAVEN, hat="top", garment="coat",
    cloth=BLACK, right=lambda: put(scales, 0, -0.05, 0, size=0.42),
)
SCULPTOR = Person(
    woman=True, skin=OLIVE, jaw="oval", nose="straight", brows="thick", hair="wavy",
    hair_colour=RAVEN, hat="beret", hat_colour=RED, garment="shirt", cloth=PURPLE, apron=LINEN,
    right=_bust, left="mallet",
)
ORATOR = Person(
    skin=BROWN, age=0.5, jaw="square", nose="straight", brows="thick", mood="surprised",
    hair="curly", hair_colour=GREY, beard="curled", garment="toga", cloth=WHITE, trim=PURPLE,
)
COURIER = Person(
    "slim", True, PALE, eyes="big", iris="#3870c0", mood="laughing", extras=("freckles",),
    hair="ponytail", hair_colour=BLOND, hat="feathered", hat_colour=BLUE, trim=WHITE, cloth=BLUE,
    sash=LEATHER, right=letter,
)
INNKEEPER = Person(
    "stout", True, nose="round", mood="laughing", blush=1, extras=("earrings",), hair="curly",
    hair_colour=GINGER, garment="dress", cloth=GREEN, apron=WHITE, right=held("tankard", size=1.3),
)
ARTIFICER = Person(
    "slim", True, BROWN, jaw="pointed", eyes="big", mood="sly", hair="afro", hair_colour="#7c3c68",
    hat="goggles", garment="shirt", cloth=TEAL, apron=LEATHER, pauldrons=BRONZE, right="wrench",
)
STARGAZER = Person(
    "slim", skin=TAN, age=0.6, jaw="oval", eyes="big", iris="#6060d0", nose="long", hair="long",
    hair_colour=GREY, beard="goatee", hat="wizard", hat_colour=NAVY, garment="robe", cloth=NAVY,
    right=held("globe", YELLOW, 1.1),
)
SPYMASTER = Person(
    "slim", skin=PALE, jaw="pointed", eyes="narrow", iris="#38a070", brows="thick", mood="sly",
    extras=("scarf",), extra_colour=WINE, hat="hood", hat_colour=SOOT, garment="leather",
    cloth=SOOT, cloak=SOOT, right="dagger",
)
AGENT = Person(
    head_size=1.25, hat="hood", hat_colour=seat(), garment="robe", cloth=seat(), cloak=seat(0.7),
    trim=GOLD, right="lantern",
)
# fmt: on


def poster(height: float = 1) -> None:
    """A wanted outlaw's masked face, over the price."""
    with at(y=-0.03, size=height):
        box(LINEN, (0, 0, 0.45), (0.72, 0.02, 0.95), bevel=0)
        ball("#c88858", (0, 0, 0.5), (0.2, 0.03, 0.22))
        for z, size in ((0.54, (0.4, 0.07, 0.1)), (0.68, (0.58, 0.07, 0.05))):
            box(BLACK, (0, 0, z), size)
        box(BLACK, (0, 0, 0.76), (0.3, 0.06, 0.14))
        for x in (-0.08, 0.08):
            ball(WHITE, (x, -0.035, 0.54), 0.028)
        for x in (-0.18, 0, 0.18):
            ball(GOLD, (x, -0.01, 0.13), (0.075, 0.02, 0.075))
