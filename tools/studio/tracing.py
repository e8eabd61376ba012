"""Casts rays at a mesh, with Embree. Vectors are columns: arrays of 3 by many."""

import math
from typing import NamedTuple

import numpy as np
from embreex.mesh_construction import TriangleMesh
from embreex.rtcore_scene import EmbreeScene

from tools.studio.scene import Floats, Ints, Mesh

#: Faces that meet more sharply than this keep their edge.
_SMOOTH = math.cos(math.radians(50))
_MOST_FACES_AT_A_POINT = 4


class Hits(NamedTuple):
    #: The numbers of the rays that met something. All else is for each of these.
    rays: Ints
    distance: Floats
    place: Floats
    normal: Floats
    paint: Ints


class Tracer:
    def __init__(self, mesh: Mesh) -> None:
        corners, sides = mesh.faces
        firsts = np.cumsum(sides) - sides
        #: For each triangle, its face; and its three corners, as places in `corners`.
        self._face = np.repeat(np.arange(len(sides)), sides - 2)
        steps = np.arange(len(self._face)) - (firsts - 2 * np.arange(len(sides)))[self._face]
        first = firsts[self._face]
        self._fans = np.stack([first, first + steps + 1, first + steps + 2])
        a, b, c = mesh.points[corners[self._fans]]
        summed = np.add.reduceat(np.cross(b - a, c - a), firsts - 2 * np.arange(len(sides)))
        flat = unit(summed.T.astype(np.float32))
        #: For each triangle.
        self.normals, self.paints = flat[:, self._face], mesh.paint_numbers[self._face]
        self._corner_normals = _corner_normals(mesh, flat)
        self._scene = EmbreeScene()
        TriangleMesh(self._scene, mesh.points.astype(np.float32), corners[self._fans].T.copy())

    def look(self, starts: Floats, ways: Floats) -> Hits:
        found = self._scene.run(_rows(starts), _rows(ways), output=1)
        rays = np.flatnonzero(found["primID"] >= 0).astype(np.int32)
        triangle, far, u, v = (found[key][rays] for key in ("primID", "tfar", "u", "v"))
        way = ways.take(rays, axis=1)
        a, b, c = (self._corner_normals.take(each[triangle], axis=1) for each in self._fans)
        normal = unit(a + (b - a) * u + (c - a) * v)
        # Faces have two sides, so no shape need mind which way it is wound.
        normal *= -np.sign(dot(self.normals.take(triangle, axis=1), way))
        place = starts.take(rays, axis=1) + way * far
        return Hits(rays, far, place, normal, self.paints[triangle])

    def meet(self, starts: Floats, ways: Floats) -> tuple[Ints, Floats]:
        """Each ray's triangle, or -1; and how far off it is."""
        found = self._scene.run(_rows(starts), _rows(ways), output=1)
        return found["primID"], found["tfar"]

    def is_clear(self, starts: Floats, ways: Floats, lengths: Floats | None = None) -> Floats:
        met = self._scene.run(_rows(starts), _rows(ways), dists=lengths, query="OCCLUDED")
        return np.asarray(met < 0, np.float32)


def dot(a: Floats, b: Floats) -> Floats:
    return np.asarray(a[0] * b[0] + a[1] * b[1] + a[2] * b[2])


def unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / np.sqrt(dot(vectors, vectors) + 1e-24))


def _rows(vectors: Floats) -> Floats:
    return np.stack(list(vectors), axis=1, dtype=np.float32)


def _corner_normals(mesh: Mesh, flat: Floats) -> Floats:
    """On a smooth face, a corner leans towards the faces that share its point."""
    corners, sides = mesh.faces
    normals = np.repeat(flat, sides, axis=1)
    smooth = np.flatnonzero(np.repeat(mesh.smooth, sides))
    smooth = smooth[np.argsort(corners[smooth], kind="stable")]
    points, own = corners[smooth], normals[:, smooth]
    summed = own.copy()
    for step in range(1, _MOST_FACES_AT_A_POINT):
        a, b = own[:, step:], own[:, :-step]
        shared = (points[step:] == points[:-step]) & (dot(a, b) > _SMOOTH)
        summed[:, step:] += b * shared
        summed[:, :-step] += a * shared
    normals[:, smooth] = unit(summed)
    return normals
