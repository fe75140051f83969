"""The geometry of one tile. Lengths are in logical pixels.

A tile knows only its own four corners, so whatever is drawn on one of its sides may depend only on that side's two.
`depth` is measured along the sides, not square to the edge, which makes that so: it is 0 at a side's midpoint, 40 at
a solid corner and -40 at an open one. A diagonal therefore carries the same border as a straight edge at 0.71 of the
size, and the two meet in a mitre on the tile's side.

Anything made from `depth`, `x`, `y` and the noises joins up. A feature placed by `along` must stay further from each
end of the edge than it is deep, or the mitre cuts it.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from space.noise import Noise, seeded
from space.raster import Array, Value, step

SIDE = 80
HALF = SIDE // 2
PERIOD = 2 * SIDE
SCALE = 2  # pixels to a logical pixel
MARGIN = 10  # drawn beyond each side, for the lighting to look at

# Points are complex numbers, x + iy. Each edge runs with the solid on its right.
TOP, RIGHT, BOTTOM, LEFT = HALF + 0j, SIDE + HALF * 1j, HALF + SIDE * 1j, HALF * 1j
EDGES = {1: [(TOP, LEFT)], 2: [(RIGHT, TOP)], 3: [(RIGHT, LEFT)], 4: [(LEFT, BOTTOM)], 5: [(TOP, BOTTOM)],
         6: [(LEFT, TOP), (RIGHT, BOTTOM)], 7: [(RIGHT, BOTTOM)], 8: [(BOTTOM, RIGHT)],
         9: [(TOP, RIGHT), (BOTTOM, LEFT)], 10: [(BOTTOM, TOP)], 11: [(BOTTOM, LEFT)], 12: [(LEFT, RIGHT)],
         13: [(TOP, RIGHT)], 14: [(LEFT, TOP)],
         15: [(-SIDE * 1j, SIDE - SIDE * 1j)]}  # out of sight


def centred(value: Value, period: float) -> Array:
    """The signed distance from the nearest multiple of `period`."""
    return np.asarray((value + period / 2) % period - period / 2)


def luck(name: str, place: complex) -> np.random.Generator:
    """Dice that fall alike for every tile that asks about the same place."""
    return seeded(f"{name} {round(place.real) % PERIOD} {round(place.imag) % PERIOD}")


@cache
def _fractal(largest: float, smallest: float, stretch: float, name: str) -> Array:
    noise = Noise(f"{name} {largest} {smallest}", PERIOD * SCALE, PERIOD * SCALE)
    return noise.fractal(largest * SCALE, smallest * SCALE, 1.5, stretch)


@cache
def _cells(count: int, warp: float, squash: int) -> Array:
    side = PERIOD * SCALE
    noise = Noise(f"warp {count}", side, side)
    rows, columns = ((line + warp * SCALE * noise.fractal(60, 8)).round().astype(int) % side
                     for line in (noise.y, noise.x))
    centre, border, number = (field[::squash] for field in Noise(f"cells {count}", side, side * squash).cells(count))
    width = PERIOD / count ** 0.5
    return np.dstack([centre * width, border * width / 2, number]).astype(np.float32)[rows, columns]


@cache
def _lots(name: str) -> Array:
    return seeded(name).random((PERIOD, PERIOD), np.float32)


@dataclass(frozen=True)
class Edge:
    start: complex
    end: complex

    def point(self, along: float, depth: float) -> complex:
        return self.start + (self.end - self.start) * complex(along, depth) / SIDE

    def crossings(self) -> list[tuple[complex, complex]]:
        """Each end, and the way into the solid along the side that it lies on."""
        inward = (self.end - self.start) * 1j
        return [(end, complex(np.sign(inward.real)) if end.imag % SIDE == 0 else 1j * np.sign(inward.imag))
                for end in (self.start, self.end)]


class Tile:
    def __init__(self, frame: int) -> None:
        corner = complex(frame >> 4 & 1, frame >> 5) * SIDE
        line = np.arange(-MARGIN * SCALE, (SIDE + MARGIN) * SCALE)
        columns, rows = np.meshgrid(line + int(corner.real) * SCALE, line + int(corner.imag) * SCALE)
        self._pixels = rows % (PERIOD * SCALE), columns % (PERIOD * SCALE)
        self.x, self.y = (((index + 0.5) / SCALE).astype(np.float32) for index in (columns, rows))
        self.odd = (frame >> 4) in (1, 2)  # true of every other tile along any edge
        self.place = self.x + 1j * self.y
        self.edges = [Edge(corner + start, corner + end) for start, end in EDGES[frame & 15]]
        first, last = ((self.place - edge.start) / (edge.end - edge.start) * SIDE
                       for edge in (self.edges[0], self.edges[-1]))
        nearer = first.imag <= last.imag
        self.along = np.where(nearer, first.real, last.real)  # from 0 to 80, on a diagonal too
        self.depth = np.where(nearer, first.imag, last.imag)
        self._start = np.where(nearer, self.edges[0].start, self.edges[-1].start)
        self._end = np.where(nearer, self.edges[0].end, self.edges[-1].end)
        # Like `along`, but fanned out so that it is 0 and 80 all down the sides.
        diagonal = abs(self.edges[0].end - self.edges[0].start) < SIDE
        spread = diagonal * (-1 if (frame & 15).bit_count() == 1 else 1)
        self.fan = HALF + (self.along - HALF) * HALF / np.maximum(HALF + spread * self.depth, 1)
        self.to_side = np.minimum(np.abs(centred(self.x, SIDE)), np.abs(centred(self.y, SIDE)))
        self.near = step(39, 22, self.depth)  # 1 on the border, 0 where nothing may depend on the edge
        midpoint = np.minimum(np.hypot(centred(self.x - HALF, SIDE), centred(self.y, SIDE)),
                              np.hypot(centred(self.x, SIDE), centred(self.y - HALF, SIDE)))
        self.slack = step(1, 9, midpoint)  # how free the outline is to wander

    def noise(self, largest: float, smallest: float = 1, stretch: float = 1, name: str = "") -> Array:
        """Deviation 1. `stretch` above 1 draws it out along x, and below 1 along y."""
        return _fractal(largest, smallest, stretch, name)[self._pixels]

    def cells(self, count: int, warp: float = 0, squash: int = 1) -> tuple[Array, Array, Array]:
        """Voronoi cells: the distance to the centre and to the border, and a number in 0..1 each."""
        field = _cells(count, warp, squash)[self._pixels]
        return field[..., 0], field[..., 1], field[..., 2]

    def lot(self, name: str, place: Array) -> Array:
        """A number in 0..1 for each place."""
        return _lots(name)[np.rint(place.imag + 0.1).astype(int) % PERIOD,
                           np.rint(place.real + 0.1).astype(int) % PERIOD]

    def chance(self, name: str, along: Value = HALF) -> Array:
        """A number in 0..1 for a point of the edge. Neighbours agree about 0 and 80."""
        return self.lot(name, self._start + (self._end - self._start) * along / SIDE)

    def course(self, count: int) -> tuple[Array, Array]:
        """Blocks laid along the edge, with one astride each side: the distance to a joint, and a number each."""
        length = SIDE / count
        middle = np.clip(np.rint(self.along / length), 0, count) * length
        inward = np.clip(self.along, 0, SIDE)
        return length / 2 - np.abs(inward - middle), self.chance("course", middle)

    def bond(self, across: int, down: int, stagger: float = 0) -> tuple[Array, Array, Array]:
        """So many blocks to a period: the distance to an upright joint and to a level one, and a number each."""
        width, height = PERIOD / across, PERIOD / down
        row = np.floor(self.y / height)
        x = self.x + row % 2 * stagger * width
        number = self.lot("bond", np.floor(x / width) % across + 1j * (row % down))
        return np.abs(centred(x, width)), np.abs(centred(self.y, height)), number
