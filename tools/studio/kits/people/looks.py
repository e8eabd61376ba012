"""What a person looks like. Vary one with `_replace`; a colour of None is a thing not worn."""

from typing import Literal, NamedTuple, TypeAlias

from tools.studio.paints import BLUE, LEATHER, YELLOW, Colour, metal
from tools.studio.scene import Model

# fmt: off
Build: TypeAlias = Literal["child", "slim", "average", "stout", "strong", "hulking"]
Jaw: TypeAlias = Literal["round", "oval", "square", "pointed", "long", "heavy"]
Eyes: TypeAlias = Literal["round", "almond", "narrow", "big", "sleepy", "kohl", "glowing"]
Brows: TypeAlias = Literal["plain", "thin", "thick", "bushy", "none"]
Nose: TypeAlias = Literal["button", "round", "straight", "hooked", "broad", "long", "beak", "none"]
Ears: TypeAlias = Literal["round", "big", "pointed", "long", "none"]
Mood: TypeAlias = Literal[
    "calm", "smiling", "laughing", "stern", "sly", "angry", "surprised", "sad", "serene", "hurt"
]
Extra: TypeAlias = Literal[
    "freckles", "scar", "patch", "spectacles", "earrings", "tusks", "warpaint", "mask", "bandit",
    "scarf",
]
Hair: TypeAlias = Literal[
    "bald", "short", "swept", "curly", "spiky", "bowl", "balding", "mohawk", "topknot", "bob",
    "long", "wavy", "bun", "ponytail", "braids", "afro", "egyptian", "wild",
]
Beard: TypeAlias = Literal[
    "none", "stubble", "moustache", "goatee", "short", "full", "long", "curled", "braided",
    "square", "chops", "pharaoh",
]
Hat: TypeAlias = Literal[
    "crown", "circlet", "tiara", "laurel", "flowers", "nemes", "nefertiti", "pschent", "uraeus",
    "mesopotamian", "persian", "mural", "radiate", "headband", "feathers", "horns", "ram",
    "antlers", "goggles", "corinthian", "roman", "horned", "winged", "nasal", "kettle", "great",
    "kabuto", "turban", "veil", "hood", "kerchief", "pelt", "straw", "conical", "wizard", "cook",
    "feathered", "cap", "beret", "phrygian", "tricorn", "top", "mitre", "jester", "fur", "eboshi",
]
Garment: TypeAlias = Literal[
    "tunic", "shirt", "vest", "coat", "toga", "robe", "dress", "chiton", "kilt", "kimono", "furs",
    "leather", "mail", "plate", "lamellar", "cuirass",
]
Weapon: TypeAlias = Literal[
    "sword", "greatsword", "dagger", "katana", "scimitar", "axe", "battleaxe", "mace", "club",
    "warhammer", "spear", "halberd", "trident", "bow", "crossbow", "bomb", "shield", "kite",
    "scutum", "staff", "crystal", "druid", "wand", "sceptre", "banner", "standard", "orb",
]
Tool: TypeAlias = Literal[
    "hammer", "mallet", "pickaxe", "shovel", "hoe", "pitchfork", "scythe", "sickle", "crook",
    "broom", "oar", "rod", "saw", "trowel", "tongs", "shears", "wrench", "ladle", "cleaver",
    "brush", "quill", "compasses", "spyglass", "key", "torch", "fan", "ankh", "bell",
]
Ware: TypeAlias = Literal[
    "book", "tome", "scroll", "tablet", "lantern", "lyre", "cup", "tankard", "potion", "purse",
    "scales", "basket", "bucket", "amphora", "crate", "sack", "sheaf", "bread", "gem", "coin",
    "globe",
]
# fmt: on
#: Swung things and poles follow the wrist. The others stay upright.
Grip: TypeAlias = Literal["swung", "pole", "level", "hung", "shield", "bow"]

PALE, FAIR, TAN, OLIVE = "#f8d9c0", "#f2c29c", "#e0a574", "#c99462"
BROWN, DARK, EBONY = "#ad7248", "#875234", "#633c2a"
SKINS = PALE, FAIR, TAN, OLIVE, BROWN, DARK, EBONY
RAVEN, CHESTNUT, AUBURN, GINGER = "#2c2430", "#5e3a22", "#8c3c20", "#cc6626"
BLOND, GREY, SNOW = "#e6b850", "#a09c9c", "#f0ece4"
#: Darker than a blade, which would look white in such large plates.
ARMOUR = metal("#939eae")
HAIRS = RAVEN, CHESTNUT, AUBURN, GINGER, BLOND, GREY, SNOW


class Held(NamedTuple):
    """In the hand's frame: the fist at the origin, the thing along +z, its edge or face to -y.

    +x is towards the body's middle, in either hand.
    """

    model: Model
    grip: Grip = "swung"


Holding: TypeAlias = Weapon | Tool | Ware | Held | Model | None


class Person(NamedTuple):
    build: Build = "average"
    woman: bool = False
    skin: str = FAIR
    #: Lines show from 0.4, and more from 0.7.
    age: float = 0
    head_size: float = 1
    jaw: Jaw = "round"
    eyes: Eyes = "round"
    iris: str = "#6a4020"
    brows: Brows = "plain"
    nose: Nose = "button"
    ears: Ears = "round"
    mood: Mood = "calm"
    blush: float = 0.4
    extras: tuple[Extra, ...] = ()
    #: Of war paint, a mask or a scarf.
    extra_colour: Colour | None = None
    hair: Hair = "short"
    hair_colour: str = CHESTNUT
    beard: Beard = "none"
    hat: Hat | None = None
    #: None leaves the hat its usual colour. Crests, bands and plumes take `trim`.
    hat_colour: Colour | None = None
    garment: Garment = "tunic"
    cloth: Colour = BLUE
    trim: Colour = YELLOW
    metal: Colour = ARMOUR
    #: None for bare legs, feet or hands.
    hose: Colour | None = "#5c4a44"
    boots: Colour | None = LEATHER
    gloves: Colour | None = None
    belt: Colour | None = LEATHER
    apron: Colour | None = None
    tabard: Colour | None = None
    sash: Colour | None = None
    cloak: Colour | None = None
    #: Broad and flat, as in Egypt.
    collar: Colour | None = None
    #: Of fur, round the shoulders.
    mantle: Colour | None = None
    necklace: Colour | None = None
    pauldrons: Colour | None = None
    #: A thing given by name takes `cloth` for its painted part.
    right: Holding = None
    left: Holding = None
    #: Both in the head's frame: a ball of radius 1 at the origin, its face to -y, with the eyes
    #: at (±0.4, -0.9, -0.05). `head` replaces skull, face and hair; a hat is still worn.
    head: Model | None = None
    on_head: Model | None = None
    #: In the person's units and axes, from the skin: between the shoulder blades (+y is away),
    #: at the base of the spine, and on the breastbone (-y is away).
    back: Model | None = None
    tail: Model | None = None
    chest: Model | None = None
