"""Poses through time, for five or six frames. A blow lands at a share of about 0.55."""

from typing import Literal, TypeAlias

from tools.studio.kits.motion import Action, keyed, wave
from tools.studio.kits.people.poses import AIM, EASY, Arm, Leg, Pose

Attack: TypeAlias = Literal["swing", "smash", "thrust", "shoot", "fire", "cast", "throw", "punch"]

#: The chin is up, and the weapon out, so that both show from above.
READY = Pose(
    EASY._replace(out=0.5, forward=-0.12, up=-0.85, tip=-18, splay=4),
    EASY,
    Leg(-4, 10, 10),
    Leg(14, 16, 10),
    nod=-18,
    wind=0.15,
)
_COILED = READY._replace(
    right_leg=Leg(5, 40, 12),
    left_leg=Leg(32, 20, 10),
    lean=-14,
    twist=-30,
    look=22,
    nod=-6,
    step=-0.07,
)
_LUNGE = READY._replace(
    right_leg=Leg(-30, 8, 8),
    left_leg=Leg(46, 46, 8),
    left=Arm(0.6, -0.1, -0.55, ease=0.3),
    lean=17,
    twist=25,
    look=-22,
    nod=-32,
    step=0.17,
    wind=1,
    shout=1,
)
_RAISED, _LOOSED = Arm(0.55, 0.1, 0.8, -15, 10, fingers=1), AIM._replace(nod=-14)
_LEVELLED = READY._replace(right=Arm(-0.5, 0.85, -0.1, 90), both=1)
#: The wind-up and the blow.
_ATTACKS: dict[Attack, tuple[Pose, Pose]] = {
    "swing": (
        _COILED._replace(right=Arm(0.55, -0.15, 0.8, -50, 15), stretch=1.05),
        _LUNGE._replace(right=Arm(0, 0.98, 0.1, 66, 0, -12)),
    ),
    "smash": (
        _COILED._replace(
            right=Arm(0.3, 0.35, 0.9, -45, 10), lift=0.1, stretch=1.08, twist=-12, both=1
        ),
        _LUNGE._replace(
            right=Arm(-0.7, 0.9, 0.1, 54), lean=26, twist=5, look=0, stretch=0.9, both=1
        ),
    ),
    "thrust": (
        _COILED._replace(right=Arm(0.45, -0.4, -0.35, 98, 0, 28)),
        _LUNGE._replace(right=Arm(0.2, 1.05, 0.15, 64, 0, -22), step=0.22),
    ),
    "shoot": (
        _LOOSED._replace(lean=-6),
        _LOOSED._replace(
            right=Arm(0.6, -0.3, 0.25, fingers=1), draw=0, lean=5, step=-0.04, wind=0.8
        ),
    ),
    "fire": (
        _LEVELLED._replace(lean=6),
        _LEVELLED._replace(right=Arm(-0.4, 0.65, 0.15, 68), lean=-14, step=-0.1, wind=0.8),
    ),
    "cast": (
        _COILED._replace(right=_RAISED, left=_RAISED, twist=0, look=0, lift=0.07, stretch=1.07),
        _LUNGE._replace(
            right=Arm(0.1, 0.95, 0.3, 52),
            left=Arm(0.1, 1, 0.25, fingers=1),
            twist=0,
            look=0,
            step=0.1,
        ),
    ),
    "throw": (
        _COILED._replace(right=Arm(0.75, -0.5, 0.3, 88, 0, 40), left=Arm(0.2, 0.9, 0.1), lean=-20),
        _LUNGE._replace(right=Arm(0, 1, 0.15, 80, fingers=1), thrown=1),
    ),
    "punch": (
        _COILED._replace(right=Arm(0.5, -0.45, -0.1, 60), left=Arm(-0.2, 0.7, -0.1), twist=-42),
        _LUNGE._replace(right=Arm(0.35, 1.15, 0.3, 70, 0, -25), twist=35, step=0.22),
    ),
}
_FLUNG = Arm(0.8, 0.45, 0.2, -10, 35, fingers=1)
_REELING = READY._replace(
    right=_FLUNG, left=_FLUNG, left_leg=Leg(42, 25, 10), lean=-18, fall=12, step=-0.08, wince=1
)


def idle(share: float, rest: Pose = READY) -> Pose:
    breath, late = wave(share), wave(share, 0.2)
    return rest._replace(
        right=rest.right._replace(up=rest.right.up + 0.07 * late, tip=rest.right.tip + 4 * late),
        left=rest.left._replace(up=rest.left.up + 0.07 * late),
        stretch=rest.stretch + 0.025 * breath,
        nod=rest.nod + 3 * late,
        sway=rest.sway + 2 * wave(share, 0.25),
        wind=rest.wind + 0.12 * late,
    )


def walk(share: float, rest: Pose = READY) -> Pose:
    stride, passing = wave(share), wave(share, -0.25)
    return rest._replace(
        right=rest.right._replace(forward=rest.right.forward - 0.4 * stride),
        left=rest.left._replace(forward=rest.left.forward + 0.4 * stride),
        right_leg=Leg(8 + 38 * stride, 12 + 55 * max(0, passing)),
        left_leg=Leg(8 - 38 * stride, 12 + 55 * max(0, -passing)),
        lean=rest.lean + 7,
        nod=rest.nod - 6,
        twist=-9 * stride,
        look=7 * stride,
        sway=3 * passing,
        lift=rest.lift + 0.025 * abs(passing),
        wind=0.55 + 0.2 * stride,
    )


def attack(share: float, kind: Attack = "swing", rest: Pose = READY) -> Pose:
    coiled, struck = _ATTACKS[kind]
    spent = struck._replace(
        lean=struck.lean + 5, right=struck.right._replace(tip=struck.right.tip + 12)
    )
    return keyed(
        share, (0, rest), (0.27, coiled), (0.4, coiled), (0.5, struck), (0.7, spent), (1, rest)
    )


def hit(share: float, rest: Pose = READY) -> Pose:
    squashed = _REELING._replace(fall=4, lean=-6, stretch=0.9)
    return keyed(share, (0, rest), (0.22, _REELING), (0.55, squashed), (1, rest))


def defeat(share: float, rest: Pose = READY) -> Pose:
    limp = Arm(0.95, -0.1, 0.1, 0, 28, fingers=1)
    flying = _REELING._replace(fall=48, lift=0.12, right_leg=Leg(35, 30, 14), lean=-8)
    down = Pose(limp, limp, Leg(35, 15, 16), Leg(50, 30, 16), fall=88, nod=14, wince=1)
    still = down._replace(right_leg=Leg(0, 5, 16), left_leg=Leg(15, 35, 18), look=30, nod=6)
    return keyed(share, (0, rest), (0.2, _REELING), (0.45, flying), (0.7, down), (1, still))


def posed(action: Action, share: float, kind: Attack = "swing", rest: Pose = READY) -> Pose:
    if action == "attack":
        return attack(share, kind, rest)
    return {"idle": idle, "walk": walk, "hit": hit, "defeat": defeat}[action](share, rest)
