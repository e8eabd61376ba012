"""How a person stands. Angles are in degrees. Blend two poses with `motion.mixed`."""

from typing import NamedTuple


class Arm(NamedTuple):
    """Where the hand is, in arm's lengths from the shoulder. The elbow follows."""

    #: At -1 it is at the body's middle.
    out: float = 0.3
    forward: float = 0.1
    up: float = -0.92
    #: What it holds leans from upright: forwards, outwards, and is then turned inwards.
    tip: float = 0
    splay: float = 0
    turn: float = 0
    #: At 1 the arm is at ease, and lifts whatever it holds to where that is carried.
    ease: float = 0
    #: Above a half, an empty hand is open; and above one and a half, it points.
    fingers: float = 0


class Leg(NamedTuple):
    swing: float = 0
    knee: float = 0
    spread: float = 4


EASY = Arm(ease=1)


class Pose(NamedTuple):
    """The lowest foot or knee rests on the ground, unless there is a `lift`."""

    right: Arm = EASY
    left: Arm = EASY
    right_leg: Leg = Leg()
    left_leg: Leg = Leg()
    #: Of the trunk: forwards, to its left, and round to its left.
    lean: float = 0
    sway: float = 0
    twist: float = 0
    #: Of the head, likewise.
    nod: float = 0
    tilt: float = 0
    look: float = 0
    lift: float = 0
    step: float = 0
    #: At 90 it lies on its back.
    fall: float = 0
    #: Taller above 1, squashed below.
    stretch: float = 1
    #: How far the cloak streams.
    wind: float = 0
    #: At 1 the left hand, if empty, takes the haft of what the right holds.
    both: float = 0
    #: Above a half: the bow is drawn; the right hand's thing is gone; a cry; a wince.
    draw: float = 0
    thrown: float = 0
    shout: float = 0
    wince: float = 0


_HIP = Arm(0.08, 0.12, -0.72)
_APART = Pose(right_leg=Leg(-14, 12, 11), left_leg=Leg(24, 22, 11))
_SEATED = Leg(85, 85, 8)

STAND = Pose()
PROUD = Pose(EASY, _HIP, Leg(0, 0, 10), Leg(0, 0, 10), lean=-4, nod=-5, wind=0.3)
POINT = _APART._replace(right=Arm(0.5, 0.85, 0.2, 60, 0, -25, fingers=2), look=-14, wind=0.4)
WAVE = Pose(Arm(0.7, 0.25, 0.6, 0, 15, fingers=1), sway=4, tilt=6)
WORK = _APART._replace(
    right=Arm(0.55, 0.2, 0.5, -20, 15), left=Arm(-0.2, 0.75, -0.5, 75), lean=8, nod=8
)
STRIKE = WORK._replace(right=Arm(-0.1, 0.85, -0.3, 85), lean=18)
DIG = _APART._replace(right=Arm(-0.7, 0.7, -0.55, 125, 0, 10), lean=16, both=1)
CARRY = Pose(Arm(0, 0.7, -0.5), Arm(0, 0.7, -0.5), Leg(-18, 14), Leg(20, 8), lean=-5)
SHOULDER = CARRY._replace(right=Arm(0.25, 0.5, -0.15, -58, 10), left=EASY, lean=5)
READ = Pose(Arm(-0.3, 0.7, -0.35, 15), Arm(-0.3, 0.7, -0.35, 15), nod=12)
PRESENT = Pose(Arm(0.5, 0.65, -0.12, 8, 8, fingers=1), tilt=-4)
SPEAK = Pose(Arm(0.7, 0.5, 0.15, 10, 20, fingers=1), Arm(-0.6, 0.55, -0.35), nod=-5, tilt=4)
THINK = Pose(Arm(-0.75, 0.6, 0.1), Arm(-0.9, 0.55, -0.5), tilt=-7)
PRAY = Pose(Arm(-0.85, 0.65, -0.2), Arm(-0.85, 0.65, -0.2), nod=10)
AIM = _APART._replace(
    right=Arm(-0.5, 0.4, 0, 90), left=Arm(0.3, 0.95, 0.05, 0, 0, -35), twist=-35, look=30, draw=1
)
GUARD = _APART._replace(
    right=Arm(0.5, 0.45, -0.3, 30, 12), left=Arm(-0.1, 0.75, -0.3), lean=6, nod=-6
)
CHARGE = Pose(
    Arm(0.6, 0.3, 0.55, 25, 15), GUARD.left, Leg(-38, 45), Leg(48, 45), 14, nod=-14, wind=1, shout=1
)
CAST = _APART._replace(
    right=Arm(0.6, 0.5, 0.3, 12, 8, fingers=1), left=Arm(0.4, 0.85, 0.1, fingers=1), wind=0.7
)
CHEER = Pose(
    Arm(0.7, 0.15, 0.7, 0, 15), Arm(0.7, 0.15, 0.7, 0, 15), Leg(0, 0, 12), Leg(30, 60, 12), nod=-10
)
STROLL = Pose(
    Arm(0.3, 0.4, -0.8, ease=0.7), Arm(0.3, -0.3, -0.85, ease=0.7), Leg(-22, 16), Leg(24, 6)
)
#: Its seat is 0.15 high. In `RIDE` the saddle is at 0.24.
SIT = Pose(Arm(0.2, 0.6, -0.65), Arm(0.2, 0.6, -0.65), _SEATED, _SEATED)
RIDE = Pose(EASY, Arm(-0.6, 0.7, -0.5), Leg(42, 50, 38), Leg(42, 50, 38), wind=0.5)
KNEEL = Pose(EASY, Arm(0, 0.6, -0.6), Leg(-8, 88), Leg(82, 85), lean=8, nod=6)
BOW = Pose(Arm(-0.8, 0.5, -0.45), Arm(0.6, -0.3, -0.7), lean=32, nod=10)
