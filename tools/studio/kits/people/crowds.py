"""People by chance; and small background folk, of about a dozen shapes each."""

from collections.abc import Sequence

from tools.studio.kits.motion import wave
from tools.studio.kits.people.forms import even, limb
from tools.studio.kits.people.headgear import headgear
from tools.studio.kits.people.looks import HAIRS, SKINS, Held, Person
from tools.studio.kits.people.things import held
from tools.studio.paints import BLACK, BLUE, GREEN, PLASTER, PURPLE, RED, YELLOW, Colour
from tools.studio.scene import at, chance
from tools.studio.shapes import ball, lathe, scatter

_CLOTHS = RED, BLUE, GREEN, YELLOW, PURPLE, PLASTER
_ANYONE = Person()


def someone(like: Person = _ANYONE, cloths: Sequence[Colour] = ()) -> Person:
    """Dressed as `like`, in one of `cloths` if any are given, with a face and body by chance."""
    pick, woman = chance.choice, chance.random() < 0.4
    return like._replace(
        woman=woman,
        build=pick(("slim", "average", "average", "stout")),
        skin=pick(SKINS[:6]),
        jaw=pick(("round", "oval", "pointed") if woman else ("round", "square", "long", "heavy")),
        eyes=pick(("round", "almond", "big")),
        nose=pick(("button", "round", "straight", "broad")),
        mood=pick(("calm", "smiling")),
        hair=pick(("bun", "long", "braids", "bob") if woman else ("short", "swept", "bowl")),
        hair_colour=pick(HAIRS[:6]),
        beard="none" if woman else pick(("none", "none", "short", "moustache", "full")),
        cloth=pick(cloths or (like.cloth,)),
    )


def folk(who: Person = _ANYONE, stride: float = 0, cheering: bool = False) -> None:
    """For under 30 pixels: colours, hat and held things only. `stride` is the share of a walk."""
    cloth, skin, swing = even(who.cloth), even(who.skin), 0.11 * wave(stride)
    hem = 0.06 if who.garment in ("robe", "dress", "toga", "chiton", "kimono") else 0.24
    lathe(
        cloth,
        (0, 0, 0),
        [(0.17, hem), (0.12, 0.44), (0.14, 0.62), (0.06, 0.7)],
        10,
        size=(1, 0.8, 1),
    )
    for side, thing in ((-1, who.right), (1, who.left)):
        limb(even(who.hose or skin), (side * 0.06, 0, 0.3), (side * 0.07, side * swing, 0.05), 0.05)
        hand = side * 0.23, -0.12 if thing else -side * swing, 0.85 if cheering else 0.44
        limb(cloth, (side * 0.13, 0, 0.61), hand, 0.045, 0.035)
        ball(skin, hand, 0.045, sides=6)
        if thing:
            whole = held(thing, cloth) if isinstance(thing, str) else thing
            with at(*hand, size=(-side, 1, 1)):
                (whole.model if isinstance(whole, Held) else whole)()
    with at(z=0.84, size=0.155):
        ball(skin, (0, 0, 0), 1, sides=10)
        if who.hair != "bald":
            ball(even(who.hair_colour), (0, 0.22, 0.2), (1.04, 0.95, 0.92), sides=10)
        for x in (-0.36, 0.36):
            ball(BLACK, (x, -0.88, -0.05), (0.12, 0.08, 0.17), sides=5)
        if who.hat:
            headgear(who)


def crowd(
    count: int,
    radius: float,
    size: float = 0.45,
    like: Person = _ANYONE,
    cloths: Sequence[Colour] = _CLOTHS,
    cheering: bool = False,
) -> None:
    """Folk within a circle, facing roughly south."""
    for x, y in scatter(count, radius, 0.42 * size):
        with at(x, y, 0, chance.uniform(-50, 50), size * chance.uniform(0.88, 1.05)):
            folk(someone(like, cloths), chance.random(), cheering and chance.random() < 0.7)
