"""Lights what the camera sees: the sun and its shadows, the sky, one bounce, lamps and glints."""

import math
from typing import NamedTuple

import numpy as np

from tools.studio.cameras import Shot
from tools.studio.lights import Light
from tools.studio.scene import Floats, Mesh
from tools.studio.textures import colours_at, figures_of, linear
from tools.studio.tracing import Hits, Tracer, dot, unit

#: Rays across a pixel.
ACROSS = 2
#: Neighbouring rays look at different parts of the sky, in squares this wide, and then share.
_SQUARE = 4
_BOUNCES = 2
_SUN_WIDTH = 0.07
#: What lies nearer than this many pixels darkens a corner.
_CORNER = 26
#: The light that comes up from the ground, where a model has none, beside the sky's.
_UNDERLIGHT = (0.62, 0.5, 0.34)
_GOLDEN_TURN = math.pi * (3 - math.sqrt(5))


class Layers(NamedTuple):
    """Each is channels by rows by columns, at `ACROSS` times the picture's size."""

    light: Floats
    glow: Floats
    cover: Floats
    tinted: Floats
    distance: Floats


def shaded(mesh: Mesh, shot: Shot, light: Light) -> Layers:
    tracer, (starts, ways) = Tracer(mesh), shot.rays(ACROSS)
    hits, size = tracer.look(starts, ways), (shot.box[3] * ACROSS, shot.box[2] * ACROSS)

    def spread(values: Floats) -> Floats:
        whole = np.zeros((len(rows := np.atleast_2d(values)), size[0] * size[1]), np.float32)
        for row, each in zip(whole, rows, strict=True):
            row[hits.rays] = each
        return whole.reshape(-1, *size)

    row, column = np.divmod(hits.rays, size[1])
    turns = (row % _SQUARE * _SQUARE + column % _SQUARE) * 7 % _SQUARE**2
    starts = hits.place + hits.normal * np.float32(0.5 / shot.pixels)
    sun, rim = _way(light.height, shot.yaw - light.bearing), _way(18, shot.yaw + 128)
    sunny = tracer.is_clear(starts, sun + _SUN_WIDTH * _sphere(_SQUARE**2).take(turns, axis=1))
    sky = _skylight(tracer, mesh, hits, starts, turns, light, sun, _CORNER / shot.pixels)
    distance = spread(hits.distance)
    shared = _shared(spread(np.vstack([sky, sunny])), spread(hits.normal), distance * shot.pixels)
    sky, sunny = np.split(shared.reshape(4, -1).take(hits.rays, axis=1), [3])

    sunlight = linear(light.sun) * (light.strength / math.pi) * sunny
    falling = sky + sunlight * np.maximum(dot(hits.normal, sun), 0)
    falling += _lamplight(tracer, mesh, hits, starts)
    colour, way = colours_at(hits, mesh.paints), ways.take(hits.rays, axis=1)
    rough, metal, glow, tinted = (
        figures_of(mesh.paints, name)[hits.paint] for name in ("rough", "metal", "glow", "tinted")
    )
    facing = -dot(hits.normal, way)
    mirror = way + 2 * facing * hits.normal
    # Metal shows a bright sky over a dark ground.
    seen = colour * falling * (1 + metal * np.clip(0.15 + 1.5 * mirror[2], -0.75, 0.9))
    glint = np.maximum(dot(mirror, sun), 0) ** (1.2 / rough**2) * np.maximum(0.8 - rough, 0)
    seen += sunlight * glint * (1 + metal * (3 * colour - 1))
    edge = np.maximum(dot(hits.normal, rim), 0) * (1 - np.abs(facing)) * (1 - hits.normal[2] ** 8)
    seen += (
        linear(light.rim) * (light.rim_strength / math.pi) * edge * (0.2 + colour) * _bright(sky)
    )
    seen = seen * np.maximum(1 - 0.6 * glow, 0.1) + colour * glow
    cover = spread(np.ones(len(glow), np.float32))
    return Layers(spread(seen), spread(colour * glow), cover, spread(tinted), distance)


def _way(height: float, bearing: float) -> Floats:
    up, round_ = math.radians(height), math.radians(bearing)
    level = math.cos(up)
    return np.array([[level * math.sin(round_)], [-level * math.cos(round_)], [math.sin(up)]], "f")


def _sphere(count: int) -> Floats:
    """Evenly spread directions."""
    z, turns = 1 - (2 * np.arange(count) + 1) / count, np.arange(count) * _GOLDEN_TURN
    level = np.sqrt(1 - z * z)
    return np.array([level * np.cos(turns), level * np.sin(turns), z], np.float32)


def _bright(sky: Floats) -> Floats:
    """From 0 in a closed corner to 1 in the open."""
    return np.asarray(np.minimum(sky[2] / (sky[2].max(initial=1e-6) * 0.7), 1))


def _skylight(
    tracer: Tracer,
    mesh: Mesh,
    hits: Hits,
    starts: Floats,
    turns: Floats,
    light: Light,
    sun: Floats,
    corner: float,
) -> Floats:
    """What a ray meets is taken to be half in the sun, which saves a second ray."""
    ambient, paints = linear(light.ambient), mesh.paints
    sunlight = linear(light.sun) * (0.45 * light.strength / math.pi)
    falling = 0.6 * ambient + sunlight * np.abs(dot(tracer.normals, sun))
    colours = linear(*(each.colour for each in paints))[:, tracer.paints]
    bounced = colours * (falling + 1.5 * figures_of(paints, "glow")[tracer.paints])
    below = ambient[2] * np.array(_UNDERLIGHT, np.float32)[:, None]
    # The last two columns are for rays that meet nothing, upwards and downwards.
    table, total = np.hstack([bounced, below, 1.1 * ambient]), np.zeros_like(starts)
    for part in np.split(0.98 * _sphere(_BOUNCES * _SQUARE**2), _BOUNCES, axis=1):
        ways = unit(hits.normal + part.take(turns, axis=1))
        triangle, far = tracer.meet(starts, ways)
        nearness = np.minimum(0.3 + np.minimum(far, corner) / np.float32(corner), 1)
        total += table.take(triangle - ((triangle < 0) & (ways[2] < 0)), axis=1) * nearness
    return total / _BOUNCES


def _lamplight(tracer: Tracer, mesh: Mesh, hits: Hits, starts: Floats) -> Floats:
    total = np.zeros_like(starts)
    for lamp in mesh.lamps:
        ways = np.array(lamp.at, np.float32)[:, None] - starts
        far = np.sqrt(dot(ways, ways))
        near = np.flatnonzero(far < 2 * lamp.reach)
        ways, far = ways[:, near] / far[near], far[near]
        share = far / lamp.reach
        power = 1.6 * (1 - share / 2) / (0.25 + 3 * share * share)
        lit = np.maximum(dot(hits.normal[:, near], ways), 0) * power
        total[:, near] += linear(lamp.colour) * lit * tracer.is_clear(starts[:, near], ways, far)
    return total


def _shared(values: Floats, normals: Floats, depth: Floats) -> Floats:
    """Averages each square of rays, among those that lie on one surface. `depth` is in pixels."""
    for _ in ("along rows", "along columns"):
        total, weights = values.copy(), np.ones_like(depth)
        for step, share in ((1, 1.0), (2, 0.5)):
            one, other = np.s_[:, step:], np.s_[:, :-step]
            near = np.abs(depth[one] - depth[other]) < 6 * step
            alike = (near & (dot(normals[one], normals[other]) > 0.8)) * np.float32(share)
            for here, there in ((one, other), (other, one)):
                total[here] += values[there] * alike
                weights[here] += alike
        values, normals, depth = (each.swapaxes(1, 2) for each in (total / weights, normals, depth))
    return values
