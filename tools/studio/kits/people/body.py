"""Puts a person together: 1 unit tall, feet at the origin, facing south."""

import math
from typing import get_args

import numpy as np

from tools.studio.kits.motion import Action, Figure, mixed
from tools.studio.kits.people import clothes
from tools.studio.kits.people.builds import ANKLE, BREAST, NECK, SHOULDERS, Frame, frame_of
from tools.studio.kits.people.faces import JAWS, extra, face
from tools.studio.kits.people.forms import even, limb, point, shade
from tools.studio.kits.people.hair import beard, hair
from tools.studio.kits.people.headgear import CLOSED, DRAPED, OPEN, headgear
from tools.studio.kits.people.looks import Grip, Hat, Held, Holding, Person
from tools.studio.kits.people.motions import READY, Attack, posed
from tools.studio.kits.people.poses import STAND, Arm, Leg, Pose
from tools.studio.kits.people.things import held
from tools.studio.kits.people.weapons import bowstring
from tools.studio.paints import GOLD
from tools.studio.scene import Floats, Point, at, transform
from tools.studio.shapes import ball, tube

#: What an arm at ease adds to its out, forward, up, tip and splay.
_CARRIED: dict[Grip, tuple[float, ...]] = {
    "swung": (0.15, 0.42, 0.5, -6, 16),
    "pole": (0.2, 0.4, 0.45, 2, 4),
    "level": (-0.05, 0.55, 0.47, 0, 0),
    "hung": (0.3, 0.35, 0.45, 0, 0),
    "shield": (0.05, 0.42, 0.42, 0, 0),
    "bow": (0.4, 0.4, 0.42, 0, 0),
}


def person(who: Person, pose: Pose = STAND) -> None:
    frame, cut = frame_of(who.build, who.woman), clothes.cut_of(who)
    if pose.wince > 0.5 or pose.shout > 0.5:
        who = who._replace(mood="hurt" if pose.wince > 0.5 else "angry")
    legs, hips = _legs(frame, pose)
    fallen, wide = math.sin(math.radians(pose.fall)), frame.size / math.sqrt(pose.stretch)
    y, z = -pose.step - 0.38 * fallen, pose.lift + 0.8 * frame.chest * fallen
    bend = pose.lean, pose.sway, pose.twist
    with at(0, y, z, (-pose.fall, 0, 0), (wide, wide, frame.size * pose.stretch)), at(z=hips):
        for joints, leg in zip(legs, (pose.right_leg, pose.left_leg), strict=True):
            _leg(who, frame, cut, joints, leg)
        clothes.skirt(who, frame, cut, transform(turn=bend), legs)
        with at(turn=bend):
            clothes.trunk(who, frame, cut)
            if who.cloak:
                clothes.cloak(who.cloak, frame, pose.wind)
            _arms(who, frame, cut, pose)
            for hook, side, height in (
                (who.back, -1, BREAST),
                (who.tail, -1, 0),
                (who.chest, 1, BREAST),
            ):
                if hook:
                    with at(0, side * frame.front(height), height):
                        hook()
            limb(even(who.skin), (0, 0, NECK - 0.02), (0, 0, NECK + 0.04), frame.thick + 0.008)
            size = frame.head * who.head_size
            with (
                at(0, _stoop(frame), NECK + 0.03, (pose.nod, pose.tilt, pose.look)),
                at(z=size - 0.015, size=size),
            ):
                head(who)


def head(who: Person) -> None:
    """Alone, with its hair and hat, as a ball of radius 1: for busts, riders and other rigs."""
    if who.hat not in (None, *get_args(Hat)):
        raise ValueError(f"there is no hat called {who.hat}")
    with at(size=1 if who.head else JAWS[who.jaw].size):
        if who.head:
            who.head()
        elif who.hat != "great":
            covered = who.hat in (*DRAPED, "corinthian", "kabuto", "pelt")
            covered |= who.ears == "round" and who.hair in ("bob", "egyptian", "long", "wavy")
            face(who._replace(ears="none") if covered else who)
            beard(who)
            if who.hat in DRAPED and who.hair not in ("bald", "balding", "mohawk"):
                hair(who._replace(hair="bun" if who.woman else "short"), True)
            elif who.hat not in CLOSED:
                hair(who, who.hat not in (None, *OPEN))
            for name in who.extras:
                extra(who, name)
        if who.hat:
            headgear(who)
        if who.on_head:
            who.on_head()


def head_place(who: Person, pose: Pose = STAND) -> tuple[Point, float]:
    """The middle and the radius of the head of someone who has not fallen."""
    frame = frame_of(who.build, who.woman)
    size, hips = frame.head * who.head_size, _legs(frame, pose)[1]
    trunk = transform((0, 0, hips), (pose.lean, pose.sway, pose.twist))
    middle = (trunk @ (0, _stoop(frame), NECK + 0.015 + size, 1))[:3] * frame.size
    return point(middle + np.array([0, -pose.step, pose.lift])), size * frame.size


def animated(who: Person, attack: Attack = "swing", rest: Pose = READY) -> Figure:
    def figure(action: Action, share: float) -> None:
        person(who, posed(action, share, attack, rest))

    return figure


def _stoop(frame: Frame) -> float:
    return -0.008 - 0.55 * max(0, frame.chest - 0.13)


def _legs(frame: Frame, pose: Pose) -> tuple[Floats, float]:
    """Hip, knee and ankle of each leg, from between the hips; and how high those are."""
    legs = []
    for side, leg in ((-1, pose.right_leg), (1, pose.left_leg)):
        joints = [np.array([side * 0.5 * frame.hips, 0, 0])]
        for angle, spread in ((leg.swing, leg.spread), (leg.swing - leg.knee, 0.6 * leg.spread)):
            ahead, out = math.radians(angle), math.radians(spread)
            way = (
                side * math.sin(out),
                -math.sin(ahead) * math.cos(out),
                -math.cos(ahead) * math.cos(out),
            )
            joints.append(joints[-1] + np.array(way) * frame.leg / 2)
        legs.append(joints)
    both = np.array(legs)
    return both, ANKLE - float(both[:, 1:, 2].min())


def _leg(who: Person, frame: Frame, cut: clothes.Cut, joints: Floats, leg: Leg) -> None:
    hip, knee, ankle = map(point, joints)
    thick, hose = 0.018 + 0.68 * frame.thick, even(who.hose or who.skin)
    boots = even(who.metal if who.garment == "plate" else who.boots or who.skin)
    limb(even(cut.skirt) if cut.length > 1 else hose, hip, knee, 1.12 * thick, thick)
    limb(even(cut.skirt) if cut.length > 1.5 else hose, knee, ankle, 0.95 * thick, 0.8 * thick)
    if who.boots and cut.length < 1.5:
        cuff, lip = (point(joints[1] + (joints[2] - joints[1]) * each) for each in (0.5, 0.3))
        limb(boots, cuff, ankle, thick, 0.9 * thick)
        tube(shade(boots, 0.15), [lip, cuff], 1.16 * thick, 10)
    with at(*ankle, (0.7 * max(0, leg.knee - leg.swing - 15), 0, math.copysign(12, hip[0]))):
        ball(boots, (0, -0.026, -0.016), (1.05 * thick, 0.032 + thick, 0.036), sides=10)


def _arms(who: Person, frame: Frame, cut: clothes.Cut, pose: Pose) -> None:
    things = _thing(who, None if pose.thrown > 0.5 else who.right), _thing(who, who.left)
    right, left = _eased(pose.right, things[0]), _eased(pose.left, things[1])
    # Each arm is made as the right one, and the left is then mirrored.
    hands = [_hand(frame, right), _hand(frame, left)]
    if things[0] and not things[1] and pose.both:
        along = transform(turn=(right.tip, -right.splay, right.turn))[:3, 2]
        hands[1] = mixed(hands[1], (hands[0] - 0.075 * along) * (-1, 1, 1), pose.both)
    for n, (arm, thing, hand) in enumerate(zip((right, left), things, hands, strict=True)):
        with at(size=(1 - 2 * n, 1, 1)):
            _arm(who, frame, cut, hand, 0 if thing else arm.fingers)
            if plates := who.pauldrons or {"plate": who.metal, "lamellar": cut.body}.get(
                who.garment
            ):
                with at(size=(-1, 1, 1)):
                    clothes.pauldron(plates, frame, who.trim)
            if not thing:
                continue
            turn = arm.tip, -arm.splay, arm.turn
            if thing.grip not in ("swung", "pole"):
                turn = (
                    -pose.lean,
                    0,
                    arm.turn - arm.ease * {"shield": 25, "bow": 80}.get(thing.grip, 0),
                )
            with at(*point(hand), turn, max(1, math.sqrt(frame.thick / 0.045))):
                thing.model()
                if thing.grip == "bow":
                    bowstring(pose.draw > 0.5)


def _thing(who: Person, holding: Holding) -> Held | None:
    if isinstance(holding, str):
        return held(holding, who.cloth)
    return holding if holding is None or isinstance(holding, Held) else Held(holding)


def _eased(arm: Arm, thing: Held | None) -> Arm:
    if not thing:
        return arm
    moved = (own + arm.ease * more for own, more in zip(arm, _CARRIED[thing.grip], strict=False))
    return Arm._make([*moved, *arm[5:]])


def _hand(frame: Frame, arm: Arm) -> Floats:
    shoulder = frame.chest + 0.012
    x = shoulder + arm.out * (frame.arm if arm.out > 0 else shoulder)
    paunch = max(0, frame.belly - 0.12) * max(0, arm.forward)
    return np.array([-x, -arm.forward * frame.arm - paunch, SHOULDERS - 0.01 + arm.up * frame.arm])


def _arm(who: Person, frame: Frame, cut: clothes.Cut, hand: Floats, fingers: float) -> None:
    thick, top = frame.thick, np.array([-frame.chest - 0.004, 0, SHOULDERS - 0.012])
    reach = math.hypot(*(hand - top))
    way, out = (hand - top) / reach, np.array([-0.7, 0.5, -0.5])
    out -= way * (out @ way)
    bent = math.sqrt(max(0, frame.arm**2 - reach**2)) / 2
    elbow = top + way * reach * 0.48 + out / (math.hypot(*out) or 1) * bent
    way = (hand - elbow) / math.hypot(*(hand - elbow))
    wrist, cuff = point(hand - way * 0.8 * thick), point(hand - way * (0.8 * thick + 0.026))
    limb(even(cut.sleeve or who.skin), point(top), point(elbow), 1.14 * thick, thick)
    limb(even(cut.forearm or who.skin), point(elbow), cuff, 0.92 * thick, 0.82 * thick)
    if cut.wide_sleeves:
        tube(even(who.cloth), [point(elbow), cuff], (thick, 1.5 * thick), 10)
        tube(even(who.trim), [cuff, wrist], (1.52 * thick, 1.6 * thick), 10)
    else:
        band = who.gloves or (who.trim if cut.forearm else who.skin if cut.sleeve else GOLD)
        tube(even(band), [cuff, wrist], (0.95 if band != who.skin else 0.75) * thick, 10)
    skin, size = even(who.gloves or who.skin), 0.012 + 0.68 * thick
    ball(skin, point(hand), size, sides=10)
    across = np.array([0.8, -0.3, 0.5])
    limb(skin, point(hand), point(hand + size * (across + 0.3 * way)), 0.42 * size)
    for fan in (0.2,) if fingers > 1.5 else (-0.5, 0, 0.5) if fingers > 0.5 else ():
        tip = hand + size * ((2 if fingers > 1.5 else 1.5) * way + 1.3 * fan * across)
        limb(skin, point(hand + size * fan * across), point(tip), 0.36 * size, 0.3 * size)
