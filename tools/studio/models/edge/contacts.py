"""Each contact before a lit window. All faces lie at one place, so the table can crop to them."""

from functools import partial

from tools.studio.cameras import View
from tools.studio.kits.people import Arm, Person, held, person
from tools.studio.kits.people.body import head_place
from tools.studio.kits.people.poses import Pose
from tools.studio.kits.placing import put
from tools.studio.kits.props import goods
from tools.studio.models.edge.parts import cast
from tools.studio.models.edge.parts.callings import CALLINGS
from tools.studio.models.edge.parts.light import EVENING
from tools.studio.paints import bricks, darker, glowing, lighter
from tools.studio.scene import Model, at, focus
from tools.studio.shapes import arch, box, plate, spread
from tools.studio.sheets import stills

_SHOWING = Arm(0.3, 0.6, -0.12, 4, 4, fingers=1)
#: Broad shoulders would hold a tool outside the picture.
_REACHES = {"strong": -0.08, "stout": 0.05}


def _portrait(who: Person, glass: str, tilt: float, calling: Model | None) -> None:
    arm = _SHOWING._replace(out=_REACHES.get(who.build, 0.2))
    pose = Pose(arm, arm._replace(up=-0.3, turn=60) if who.left else Pose().left, tilt=tilt)
    person(who, pose)
    (x, y, z), radius = head_place(who, pose)
    with at(x, y, z, size=radius):
        focus((-0.3, 0, -0.2), (3.9, 0.01, 4.6))
        if calling:
            calling()
        box(bricks(darker(glass, 0.45), 0.14), (0, 4.4, 0), (14, 0.2, 14))
        plate(darker(glass, 0.7), (-0.8, 4.2, -4), arch(5, 7.3, True), 0.2)
        plate(glowing(glass, 0.75), (-0.8, 4.1, -4), arch(4.5, 6.9, True), 0.2)
        for across in spread(5, 6):
            for slant in (-35, 35):
                lead = glowing(lighter(glass, 0.22), 0.75)
                box(lead, (across / 2 - 0.8, 4, -1.2), (0.07, 0.05, 3.4), (0, slant, 0), 0)


_SITTERS = {
    "citizen": (cast.CITIZEN, "#78b0c8"),
    "patrician": (cast.PATRICIAN, "#d86860"),
    "tower_lookout": (cast.LOOKOUT._replace(right=None), "#4c8ce0"),
    "commander_of_the_citywatch": (cast.COMMANDER, "#88c0f0"),
    "university_professor": (cast.PROFESSOR, "#48c0a8"),
    "war_council_member": (cast.STRATEGIST._replace(right=None), "#78a840"),
    "millhollow_landowner": (cast.LANDOWNER, "#68a8e0"),
    "border_captain": (cast.BORDER_CAPTAIN, "#488870"),
    "city_councillor": (cast.COUNCILLOR._replace(right=None), "#f0a8c0"),
    "academy_trustee": (cast.TRUSTEE._replace(right=None), "#30988c"),
    "grand_librarian": (cast.LIBRARIAN, "#a880e8"),
    "blacksmith": (cast.BLACKSMITH, "#ff8c30"),
    "envoy": (cast.ENVOY, "#48a0b8"),
    "oathbroker": (cast.OATHBROKER, "#d05078"),
    "ransomer": (
        cast.RANSOMER._replace(right=partial(put, goods.sack, z=-0.05, size=0.6)),
        "#9868b8",
    ),
    "almoner": (cast.ALMONER, "#f0b890"),
    "drillmaster": (cast.DRILLMASTER, "#38887c"),
    "journeyman": (cast.JOURNEYMAN._replace(right=None), "#90d8b8"),
    "old_mentor": (cast.MENTOR, "#388c98"),
    "sellsword_captain": (cast.SELLSWORD, "#70a0e0"),
    "wardweaver": (cast.WARDWEAVER, "#5058d8"),
    "healer": (cast.HEALER, "#e89848"),
    "ranger": (cast.RANGER, "#c8dc70"),
    "bounty_clerk": (cast.CLERK, "#68a060"),
    "gate_sergeant": (cast.SERGEANT, "#f0d890"),
    "muster_master": (cast.MUSTER_MASTER, "#5880b8"),
    "militia_reeve": (cast.REEVE._replace(right=None), "#487838"),
    "champion": (cast.CHAMPION, "#e85840"),
    "dockmaster": (cast.DOCKMASTER, "#50c0d8"),
    "mine_foreman": (cast.FOREMAN, "#7860a8"),
    "tollkeeper": (cast.TOLLKEEPER._replace(right=held("coin", size=1.3)), "#486c98"),
    "tax_assessor": (cast.ASSESSOR, "#d8a838"),
    "sculptor": (cast.SCULPTOR, "#9078d0"),
    "orator": (cast.ORATOR, "#7850c0"),
    "courier": (cast.COURIER, "#f09060"),
    "innkeeper": (cast.INNKEEPER, "#986040"),
    "artificer": (cast.ARTIFICER, "#e8c060"),
    "stargazer": (cast.STARGAZER, "#9890f0"),
    "spymaster": (cast.SPYMASTER, "#60b098"),
    "any_contact": (Person(jaw="oval", hat="cap", beard="short", right="scroll"), "#b098a8"),
}
SHEETS = stills(
    {
        name: partial(_portrait, who, glass, (n % 3 - 1) * 5, CALLINGS.get(name))
        for n, (name, (who, glass)) in enumerate(_SITTERS.items())
    },
    View((192, 224), pitch=4, yaw=10, fill=1, distance=4),
    EVENING._replace(sun="#ffecd8", bearing=38, height=30, ambient="#b0a8c8"),
)
