"""The shapes of which every model is made. `jitter` moves each point by chance, to roughen."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import permutations, product

import numpy as np
from mapbox_earcut import triangulate_float64

from tools.studio.paints import Colour
from tools.studio.scene import ORIGIN, Faces, Floats, Point, Size, Turn, add, chance, transform

Flat = tuple[float, float]


def box(
    colour: Colour, at: Point, size: Size, turn: Turn = 0, bevel: float = 0.012, jitter: float = 0
) -> None:
    """`at` is its middle."""
    half = np.abs(np.broadcast_to(size, 3)) / 2
    cut = min(bevel, 0.45 * float(half.min()))
    signs, insets, faces = _box(cut > 0)
    _add(colour, signs * (half - cut * insets), faces, at, turn, jitter, False)


def block(colour: Colour, at: Point, size: Point, turn: float = 0, bevel: float = 0.012) -> None:
    """A box that stands on `at`."""
    box(colour, (at[0], at[1], at[2] + size[2] / 2), size, turn, bevel)


def ball(
    colour: Colour, at: Point, size: Size, turn: Turn = 0, sides: int = 12, jitter: float = 0
) -> None:
    """`size` is its radius, or three. It is smooth unless it is jittered."""
    points, faces = _ball(sides)
    _add(colour, points * size, faces, at, turn, jitter, not jitter)


def lathe(
    colour: Colour,
    at: Point,
    profile: Sequence[Flat],
    sides: int = 14,
    turn: Turn = 0,
    size: Size = 1,
    jitter: float = 0,
) -> None:
    """Turns (radius, height) pairs about z: towers, pots, hexes. Up to 8 sides show as facets.

    A corner points east, so four sides need a turn of 45 to lie square.
    """
    radii, heights = np.array(profile, float).T
    points = _circle(sides) * radii[:, None, None]
    points[:, :, 2] = heights[:, None]
    faces, smooth = _skin(len(profile), sides), sides > 8 and not jitter
    _add(colour, points.reshape(-1, 3) * size, faces, at, turn, jitter, smooth)


def cylinder(
    colour: Colour, at: Point, radius: float, height: float, sides: int = 14, turn: Turn = 0
) -> None:
    lathe(colour, at, [(radius, 0), (radius, height)], sides, turn)


def cone(
    colour: Colour, at: Point, radius: float, height: float, sides: int = 14, turn: Turn = 0
) -> None:
    lathe(colour, at, [(radius, 0), (radius / 200, height)], sides, turn)


def dome(colour: Colour, at: Point, size: Size, turn: Turn = 0, sides: int = 16) -> None:
    """The upper half of a ball."""
    angles = (math.radians(n * 17.8) for n in range(6))
    lathe(colour, at, [(math.cos(each), math.sin(each)) for each in angles], sides, turn, size)


def tube(
    colour: Colour, path: Sequence[Point], radii: float | Sequence[float], sides: int = 8
) -> None:
    """Follows a path: poles, limbs, ropes, tails. Radii are spread evenly along it."""
    line = np.array(path, float)
    given = np.atleast_1d(np.array(radii, float))
    widths = np.interp(np.linspace(0, 1, len(line)), np.linspace(0, 1, len(given)), given)
    aheads, circle, rings = np.gradient(line, axis=0), _circle(sides), []
    across = np.eye(3)[np.abs(aheads[0]).argmin()]
    for middle, ahead, width in zip(line, aheads, widths, strict=True):
        x, y, z = ahead = ahead / (math.hypot(*ahead) or 1)
        across = across - ahead * (across @ ahead)
        a, b, c = across = across / (math.hypot(*across) or 1)
        axes = np.array([across, (y * c - z * b, z * a - x * c, x * b - y * a)])
        rings.append(middle + circle[:, :2] @ axes * width)
    _add(colour, np.concatenate(rings), _skin(len(line), sides), ORIGIN, 0, 0, sides > 5)


def ring(
    colour: Colour, at: Point, radius: float, thick: float, turn: Turn = 0, size: Size = 1
) -> None:
    """A hoop that lies level; `thick` is the radius of its wire."""
    angles = (math.radians(n * 45) for n in range(9))
    profile = [(radius + thick * math.cos(each), thick * math.sin(each)) for each in angles]
    points = _circle(18) * np.array(profile)[:, :1, None]
    points[:, :, 2] = np.array(profile)[:, 1:]
    _add(colour, points.reshape(-1, 3) * size, _skin(9, 18, False), at, turn, 0, True)


def plate(colour: Colour, at: Point, outline: Sequence[Flat], thick: float, turn: Turn = 0) -> None:
    """An upright outline in x and z, with a thickness in y: blades, wings, gables, arches."""
    points = [(x, y, z) for y in (thick / 2, -thick / 2) for x, z in outline]
    _add(colour, np.array(points, float), _prism(tuple(outline)), at, turn, 0, False)


def slab(colour: Colour, at: Point, outline: Sequence[Flat], height: float, turn: Turn = 0) -> None:
    """A level outline in x and y, raised from `at`: plots, ponds, plans of walls."""
    points = [(x, y, z) for z in (0, height) for x, y in outline]
    _add(colour, np.array(points, float), _prism(tuple(outline)), at, turn, 0, False)


def loft(colour: Colour, rings: Sequence[Sequence[Point]], smooth: bool = False) -> None:
    """A closed skin over rings with the same number of points: hulls, hipped roofs."""
    points = np.array(rings, float).reshape(-1, 3)
    _add(colour, points, _skin(len(rings), len(rings[0])), ORIGIN, 0, 0, smooth)


def surface(
    colour: Colour,
    place: Callable[[float, float], Point],
    steps: tuple[int, int] = (8, 8),
    smooth: bool = True,
) -> None:
    """An open sheet through `place(u, v)`, each from 0 to 1: sails, cloaks, waves, dunes."""
    across, along = steps
    points = [place(u / across, v / along) for v in range(along + 1) for u in range(across + 1)]
    firsts = (v * (across + 1) + u for v in range(along) for u in range(across))
    faces = _faces((n, n + 1, n + across + 2, n + across + 1) for n in firsts)
    _add(colour, np.array(points, float), faces, ORIGIN, 0, 0, smooth)


def curve(*points: Point, steps: int = 8) -> list[Point]:
    """A Bézier path for a `tube`, from the first point to the last, drawn towards the others."""
    shares, last = np.linspace(0, 1, steps + 1)[:, None], len(points) - 1
    pulls = [math.comb(last, n) * shares**n * (1 - shares) ** (last - n) for n in range(last + 1)]
    return [(x, y, z) for x, y, z in (np.hstack(pulls) @ np.array(points, float)).tolist()]


def around(count: int, radius: float, start: float = 0, span: float = 360) -> list[Point]:
    """The x, y and angle of places spaced on a circle, or on an arc with both its ends."""
    gaps = count if span == 360 else max(1, count - 1)
    angles = [start + span * n / gaps for n in range(count)]
    return [
        (radius * math.cos(math.radians(each)), radius * math.sin(math.radians(each)), each)
        for each in angles
    ]


def spread(count: int, width: float) -> list[float]:
    """Even places from -width / 2 to width / 2."""
    return [width * (n / (count - 1) - 0.5) if count > 1 else 0 for n in range(count)]


def scatter(count: int, radius: float, apart: float = 0) -> list[Flat]:
    """Up to `count` chance places within a circle."""
    places: list[Flat] = []
    for _ in range(20 * count):
        place = chance.uniform(-radius, radius), chance.uniform(-radius, radius)
        if math.hypot(*place) < radius and all(math.dist(place, each) > apart for each in places):
            places.append(place)
            if len(places) == count:
                break
    return places


def arch(width: float, height: float, pointed: bool = False) -> list[Flat]:
    """The outline of a door or a window, for a `plate`."""
    half = width / 2
    if pointed:
        spring = height - 1.5 * half
        rise = [(half, spring), (0.68 * half, spring + 0.85 * half)]
        top = [*rise, (0, height), *((-x, z) for x, z in reversed(rise))]
    else:
        top = [(x, height - half + y) for x, y, _ in around(7, half, 0, 180)]
    return [(-half, 0), (half, 0), *top]


def _add(
    colour: Colour, points: Floats, faces: Faces, at: Point, turn: Turn, jitter: float, smooth: bool
) -> None:
    if jitter:
        shifts = [chance.uniform(-jitter, jitter) for _ in range(points.size)]
        points = points + np.reshape(shifts, points.shape)
    add(colour, points, faces, transform(at, turn), smooth)


def _faces(faces: Iterable[Sequence[int]]) -> Faces:
    listed = list(faces)
    corners = [corner for face in listed for corner in face]
    return Faces(np.array(corners, np.int32), np.array(list(map(len, listed)), np.int32))


@cache
def _circle(sides: int) -> Floats:
    return np.array([(x, y, 0) for x, y, _ in around(sides, 1)])


@cache
def _skin(rings: int, sides: int, capped: bool = True) -> Faces:
    walls = [
        (low + n, low + (n + 1) % sides, low + sides + (n + 1) % sides, low + sides + n)
        for low in range(0, (rings - 1) * sides, sides)
        for n in range(sides)
    ]
    caps = range(sides - 1, -1, -1), range((rings - 1) * sides, rings * sides)
    return _faces([*walls, *caps] if capped else walls)


@cache
def _prism(outline: tuple[Flat, ...]) -> Faces:
    """Its ends are cut into triangles, since the outline may be concave."""
    count = len(outline)
    end = triangulate_float64(np.array(outline, float), np.array([count], np.uint32)).reshape(-1, 3)
    walls = _skin(2, count, False).corners.reshape(-1, 4)
    return _faces([*walls.tolist(), *end.tolist(), *(end + count).tolist()])


@cache
def _ball(sides: int) -> tuple[Floats, Faces]:
    rings = max(3, 2 * sides // 3)
    angles = np.linspace(0.12, math.pi - 0.12, rings + 1)
    points = _circle(sides) * np.sin(angles)[:, None, None]
    points[:, :, 2] = -np.cos(angles)[:, None]
    return points.reshape(-1, 3), _skin(rings + 1, sides)


@cache
def _box(bevelled: bool) -> tuple[Floats, Floats, Faces]:
    """A bevelled corner is three points, each drawn in along all but one axis."""
    corners = list(product((-1, 1), repeat=3))
    keys = [(corner, axis) for corner in corners for axis in range(3 if bevelled else 1)]

    def point(axis: int, signs: dict[int, int]) -> int:
        return keys.index((tuple(signs[n] for n in range(3)), axis if bevelled else 0))

    faces: list[Sequence[int]] = []
    for a, b, c in permutations(range(3)):
        for side in (-1, 1) if b < c else ():
            quarters = (-1, -1), (1, -1), (1, 1), (-1, 1)
            faces.append([point(a, {a: side, b: u, c: v}) for u, v in quarters])
            for other in (-1, 1) if bevelled else ():
                ends = (b, -1), (b, 1), (c, 1), (c, -1)
                faces.append([point(axis, {a: end, b: side, c: other}) for axis, end in ends])
    if bevelled:
        faces += [range(n, n + 3) for n in range(0, len(keys), 3)]
    insets = [1 - np.eye(3)[axis] for _, axis in keys]
    return np.array([corner for corner, _ in keys], float), np.array(insets), _faces(faces)
