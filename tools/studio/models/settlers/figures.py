"""What moves or changes in a village: workers, guards, groves, fire and building sites."""

from functools import partial

from tools.studio.kits.buildings import (
    masonry,
)
from tools.studio.kits.nature import land
from tools.studio.kits.people import (
    Person,
    animated,
    held,
    poses,
)
from tools.studio.kits.props import (
    goods,
    parts,
)
from tools.studio.models.settlers.parts import things
from tools.studio.models.settlers.parts.cast import (
    SAMURAI,
    SOLDIER,
    SOOT,
)
from tools.studio.models.settlers.parts.diorama import (
    VILLAGE,
    actor,
    build,
    plot,
    prop,
)
from tools.studio.models.settlers.parts.styles import STYLES, Style
from tools.studio.paints import (
    BLUE,
)
from tools.studio.scene import at, chance
from tools.studio.sheets import Clip, Sheet, looped, still

_CLOSE = VILLAGE._replace(squash=0.3, pixels=96)


def _walking(who: Person, share: float) -> None:
    with at(turn=55):
        animated(who._replace(head_size=1.2), "swing")("walk", share)


def _grove(style: Style, number: int) -> None:
    chance.seed(number)
    places = ((-0.5, 0.3), (0.45, 0.55), (0.05, -0.3))[: 1 + number % 3]
    for n, (x, y) in enumerate(places):
        tree = style.trees[(number + n) % len(style.trees)]
        prop(tree, x, y, chance.uniform(0.75, 1.05), chance.uniform(0, 360))
    prop(land.rocks, 0.4, -0.1, 0.7, 70 * number, colour=style.kerb)


def _foundation() -> None:
    plot("earth")
    with at(turn=-15):
        for x, y, turn in ((0.05, 0.45, 0), (-0.75, -0.05, -90), (0.75, 0, 90)):
            prop(things.wall_in_work, x, y, (1.2 if y > 0.4 else 0.8, 1.2, 0.9), turn)
        prop(things.wall_in_work, -0.1, -0.5, 1.2, courses=2)
    prop(goods.boards, 0.45, -0.5, 0.7, 20)


def _embers() -> None:
    plot("earth")
    prop(things.mud, 0, 0, (1.4, 1, 1), colour="#403838")
    build(masonry.ruin, 0, 0.1, (1.1, 0.9, 0.6), colour="#686060")
    for x in (-0.6, 0.1, 0.6):
        parts.beam((x, -0.4, 0), (0.5 * x + 0.2, 0.1, 0.55), 0.05, SOOT)


SHEETS = [
    *(
        Sheet(f"{name}_worker", {"walk": looped(partial(_walking, style.worker), 8, 12)}, _CLOSE)
        for name, style in STYLES.items()
    ),
    *(
        Sheet(
            f"{name}_groves",
            {"kinds": Clip([partial(_grove, style, n) for n in range(6)])},
            VILLAGE,
        )
        for name, style in STYLES.items()
    ),
    still(
        "guard",
        partial(
            actor,
            SOLDIER,
            poses.GUARD,
            0,
            0,
            10,
            tabard=BLUE,
            right="sword",
            left=held("kite", BLUE, 1.4),
        ),
        _CLOSE,
    ),
    still("samurai", partial(actor, SAMURAI, poses.GUARD, 0, 0, 10), _CLOSE),
    still("foundation", _foundation, VILLAGE),
    still("embers", _embers, VILLAGE),
    still("scaffolding", partial(build, masonry.scaffolding, 0, 0, 1.25, width=1.4), VILLAGE),
    Sheet("fire", {"burn": looped(things.blaze, 6, 14)}, _CLOSE),
]
