"""Distances in roads still to be laid, as rings of bit masks."""

from game.engine.grids import SquareGrid
from game.games.founders.rules import city
from game.games.founders.rules.components import Shape
from game.games.founders.rules.position import Network, Position

#: A bridge counts as this many roads.
BRIDGE_STEPS = 3
FARTHEST = 12
NEVER = 99


class Ground:
    """Where one seat could still lay paths. A planner may change it as it goes."""

    __slots__ = ("crossings", "diagonal", "free", "grid", "networks")

    def __init__(self, state: Position, seat: int) -> None:
        self.grid = state.content.board.grid
        self.diagonal = state.diagonal
        self.free = city.free_land(state)
        self.crossings = city.bridge_room(state, seat)
        self.networks = state.networks[seat]

    def around(self, mask: int) -> int:
        return self.grid.spread(mask, self.diagonal)

    def reach(self, halo: int) -> int:
        zone = halo
        for paths, around in self.networks:
            if paths & halo:
                zone |= around
        return zone

    def lay(self, network: Network, cell: int) -> Network:
        """The network with one more path, and all that this joins to it."""
        self.free &= ~cell
        self.crossings &= ~cell
        mask, halo = network.mask | cell, network.halo | self.around(cell)
        for paths, around in self.networks:
            if around & cell:
                mask |= paths
                halo |= around
        return Network(mask, halo)


class Field:
    """`rings[n]` holds the cells on which a tile is connected after n more roads.

    Rings are worked out only as far as they are asked for.
    """

    __slots__ = ("ground", "rings")

    def __init__(self, ground: Ground, zone: int, head_start: int = 0) -> None:
        self.ground = ground
        self.rings = [*[0] * head_start, zone]

    def distance(self, mask: int) -> int:
        rings = self.rings
        if rings[-1] & mask:
            for steps, ring in enumerate(rings):
                if ring & mask:
                    return steps
        return self.grow(FARTHEST, mask) if mask and len(rings) <= FARTHEST else NEVER

    def grow(self, farthest: int, until: int = 0) -> int:
        """Adds rings up to number `farthest`; stops at one that meets `until`, and names it."""
        ground, rings = self.ground, self.rings
        zone = rings[-1]
        spread, diagonal, free = ground.grid.spread, ground.diagonal, ground.free
        crossings, networks = ground.crossings, ground.networks
        apart = 0
        for paths, around in networks:
            if around & zone != around:
                apart |= paths
        for steps in range(len(rings), farthest + 1):
            front = zone & free
            if steps >= BRIDGE_STEPS:
                front |= rings[steps - BRIDGE_STEPS] & crossings
            zone |= (grown := spread(front, diagonal))
            if grown & apart:
                for paths, around in networks:
                    if paths & grown:
                        zone |= around
                        apart &= ~paths
            rings.append(zone)
            if zone & until:
                return steps
        return NEVER

    def on_the_way(self, target: int) -> int:
        """The land and crossings that lie on a shortest way to the cells of `target`."""
        ground, steps = self.ground, self.distance(target)
        if steps == NEVER:
            return 0
        back = Field(ground, ground.reach(ground.around(target)))
        back.grow(steps - 1)
        found = 0
        for near in range(steps):
            found |= self.rings[near] & back.rings[steps - 1 - near] & ground.free
            if (far := steps - BRIDGE_STEPS - near) >= 0:
                found |= self.rings[near] & back.rings[far] & ground.crossings
        return found


def open_land(grid: SquareGrid, free: int) -> int:
    """The empty cells that are part of an empty square of four."""
    corners = free & free >> 1 & free >> grid.stride & free >> grid.stride + 1
    corners |= corners << 1
    return corners | corners << grid.stride


def coverable(shape: Shape, room: int, zones: tuple[int, ...] = ()) -> int:
    """The cells that some placement of the shape would cover."""
    cover = 0
    for offsets in shape.offsets:
        corners = city.corners(offsets, room, zones)
        for offset in offsets:
            cover |= corners << offset
    return cover
