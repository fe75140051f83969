"""One square frame, and signed distances to shapes on it, in logical pixels from its centre."""

from collections.abc import Sequence

import numpy as np

from space.raster import Array, Value, grid, light, step, unit

PIXELS_PER_UNIT = 2
Point = tuple[float, float]


class Frame:
    def __init__(self, size: int, index: int, count: int) -> None:
        self.side = size * PIXELS_PER_UNIT
        self.half = size / 2
        self.index = index
        self.time = (index + 0.5) / count
        self.phase = 2 * np.pi * index / count
        self.x, self.y = grid(self.side, self.half)
        self.radius = np.hypot(self.x, self.y)
        self.angle = np.arctan2(self.y, self.x)

    def blank(self) -> Array:
        return np.zeros_like(self.x)

    def margin(self, width: float = 2) -> Array:
        """Fades to nothing at the circle that touches the frame's sides."""
        return step(self.half - 0.25, self.half - width, self.radius)

    def disc(self, x: float, y: float, radius: float) -> Array:
        return np.hypot(self.x - x, self.y - y) - radius

    def stroke(self, start: Point, end: Point, first: float, last: float) -> Array:
        """A round-ended line whose radius runs from `first` to `last`."""
        dx, dy = end[0] - start[0], end[1] - start[1]
        x, y = self.x - start[0], self.y - start[1]
        along = unit((x * dx + y * dy) / (dx * dx + dy * dy + 1e-9))
        return np.hypot(x - along * dx, y - along * dy) - first - (last - first) * along

    def path(self, points: Sequence[Point]) -> Array:
        return np.min([self.stroke(a, b, 0, 0) for a, b in zip(points, points[1:])], 0)

    def polygon(self, points: Sequence[Point]) -> Array:
        closed = [*points, points[0]]
        inside = np.zeros(self.x.shape, bool)
        for (ax, ay), (bx, by) in zip(closed, closed[1:]):
            if ay != by:
                inside ^= ((ay > self.y) != (by > self.y)) & (self.x < ax + (self.y - ay) * (bx - ax) / (by - ay))
        return np.where(inside, -1, 1) * self.path(closed)

    def mirrored(self, points: Sequence[Point]) -> Array:
        """A polygon given by its half on one side of the x axis."""
        return self.polygon([*points, *((x, -y) for x, y in reversed(points))])

    def sectors(self, count: int, turn: float = 0) -> tuple[Array, Array]:
        """Coordinates (outward, sideways) that repeat `count` times round the centre."""
        width = 2 * np.pi / count
        angle = (self.angle - turn + width / 2) % width - width / 2
        return self.radius * np.cos(angle), self.radius * np.sin(angle)


def polar(radius: float, angle: float) -> Point:
    return radius * np.cos(angle), radius * np.sin(angle)


def fill(distance: Value) -> Array:
    return unit(0.5 - distance * PIXELS_PER_UNIT)


def halo(distance: Array, reach: float) -> Array:
    return unit(1 - np.maximum(distance, 0) / reach) ** 2.5


def white(amount: Array) -> Array:
    return light(np.dstack([amount] * 3))


def ease_out(time: float, power: float = 3) -> float:
    return 1 - (1 - min(max(time, 0), 1)) ** power
