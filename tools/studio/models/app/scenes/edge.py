"""A city under the tower, those who hold its wall, and the dawn that they win."""

from functools import partial

from tools.studio.kits.buildings import forts, gothic
from tools.studio.kits.creatures.fliers import BAT, PIGEON, flier
from tools.studio.kits.nature import land, settings, trees
from tools.studio.kits.people import Person, poses
from tools.studio.kits.placing import put
from tools.studio.kits.props import lighting, town
from tools.studio.models.app.scenes.parts import Scenes, ground, isle, orb, rank, revellers, stand
from tools.studio.models.edge.parts import cast
from tools.studio.models.edge.parts.horrors import VENOM
from tools.studio.models.edge.parts.light import AMBER, MOONLIT
from tools.studio.models.edge.parts.staging import houses, motes
from tools.studio.models.edge.parts.tower import tower
from tools.studio.paints import PURPLE, Paint, bricks, glowing
from tools.studio.scene import at, lamp
from tools.studio.shapes import block, spread

_STONE = "#9890b0"
_COBBLES = Paint("#8078a0", block=(0.34, 0.24), joint=0.35)
_AGENT = cast.AGENT._replace(
    right="lantern", cloth="#22a0a0", cloak="#187880", hat_colour="#187880"
)
_FAR_HOUSES = [
    partial(settings.house, "#a898b0", roof, glowing("#ffb850", 1.5), 0.7)
    for roof in (gothic.PETROL, "#8c4868", "#58509c")
]


def _city() -> None:
    put(partial(tower, 4.55), 0, 1.1, 0.2, 0, 0.82)
    lamp(VENOM, (0, -0.2, 3), 1.2)
    for side in (-1, 1):
        with at(1.45 * side, -0.3, turn=-32 * side):
            houses(spread(3, 1.4), 0, 0.62)
        put(gothic.spire if side < 0 else gothic.chapel, 1.65 * side, 0.9, 0, -20 * side, 0.8)
        lamp("#ffa850", (0.8 * side, -1.6, 0.7), 1.2)
    put(partial(forts.gatehouse, colour=_STONE, roof=gothic.PETROL), 0, -1.1, size=0.68)


def _world() -> None:
    isle(_COBBLES, ("#7c6c98", "#685888", "#584878", "#483c68"))
    _city()
    stand(_AGENT, -1, -1.85, 1.05, poses.PRESENT, 15)
    put(partial(lighting.lamp_post, 1), 0.9, -1.9, 0, 180, 0.8)
    put(partial(land.crystals, VENOM), 1.65, -1.5, size=0.8)
    for x, z in ((-1.4, 3), (1.3, 3.2)):
        put(partial(flier, BAT, "walk", x % 1), x, 0.5, z - 0.4, -20 * x, 0.6)


def _roofs(y: float, width: float) -> None:
    for n in range(3):
        rank(_FAR_HOUSES, round(width), width + 2 * n, y + 1.5 * n, 1 + 0.15 * n)
    rank([partial(land.mountain, "#484070", "#685888")], 6, 2.2 * width, y + 9, 2.4)


def _lid() -> None:
    ground(_COBBLES)
    put(_city, 0, 0.6, 0, 0, 1.22)
    _roofs(3.5, 11)
    orb("#d8e8a8", 0, 8, 3.9, 1.9)
    motes(VENOM, (0, 1, 3), 2.2, 40, 0.025)
    for side in (-1, 1):
        with at(2.9 * side, -1.2, turn=-60 * side):
            houses(spread(2, 1), 0, 1)
        put(trees.dead_tree, 3.2 * side, 1.5, size=2.2)
        put(partial(flier, BAT, "walk", 0.3 + 0.2 * side), 1.7 * side, 0, 3.1, -25 * side, 0.8)
        lamp("#ffb060", (0.7 * side, -5, 1.3), 2)
    stand(cast.CHAMPION, -1.25, -3.7, 1.65, poses.GUARD, 25)
    stand(cast.WARDWEAVER, 1.3, -3.7, 1.6, poses.CAST, -25)
    stand(_AGENT, 0.1, -4.1, 1.4, poses.PRESENT, 5)


def _stage() -> None:
    ground(_COBBLES, 14)
    orb("#ffe8a0", 5.2, 22, 2.9, 2.5)
    _roofs(5, 24)
    put(partial(tower, 4.55), -3.9, 11, 0, (0, -7, 15), 1.05)
    put(gothic.guild_hall, -6.6, 2.6, 0, 24, 1.75)
    put(gothic.spire, -9, 4, 0, 24, 2)
    put(gothic.keep, 7.4, 3, 0, -24, 1.9)
    put(gothic.spire, 1.6, 9, size=1.5)
    for side in (-1, 1):
        put(partial(town.banner, PURPLE), 3.6 * side, 0.8, size=1.9)
        put(partial(lighting.brazier, 0.3, 2.5), 3.1 * side, -3.2, size=1.5)
    for n, x in enumerate((3, 3.9, 4.5, -5.5, -4.8)):
        put(partial(flier, PIGEON, "walk", n / 5), x, 0, 4.3 + 0.3 * (n % 3), 60, 0.6)
    guard = Person(hat="kettle", garment="mail", right="halberd")
    revellers([guard, Person(hat="hood", garment="robe"), Person(hat="beret", garment="coat")])


def _plinth() -> None:
    block(bricks("#6c648c", 0.22), (0, 0, -2.2), (0.88, 0.6, 2.1))
    block(_STONE, (0, 0, -0.12), (1, 0.7, 0.12))
    for x in spread(2, 0.88):
        block(_STONE, (x, -0.3, -2.2), (0.11, 0.11, 2.2))
        put(partial(gothic.pinnacle, 0.22, _STONE), x, -0.3)


_NIGHT = MOONLIT._replace(rim="#b0ff70", rim_strength=5, sky=("#100c38", "#40287c", "#b0509c"))
_DAWN = AMBER._replace(sky=("#384890", "#e08898", "#ffd070"))
SCENES = Scenes(_world, _lid, _stage, _plinth, _NIGHT, _DAWN)
