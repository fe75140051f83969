"""More shapes of asteroid, and the stone that the bosses are made of.

The game picks among NAME, NAME_2 and NAME_3. All are nearly round, because the body that is hit is a circle.
"""

import numpy as np
from scipy import ndimage

from ..fleet.cracks import Grain, crack
from ..fleet.rocks import weathered
from ..kit import mesh
from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.ship import Part, Ship

PEBBLE = ("#5a5054", "#b5a18a")
BASALT = ("#2e2c38", "#8a8280")
SANDSTONE = ("#3a2e32", "#a4886a")
MAGMA = p.light("#ff6a10", 1.3)
SOOT = p.Material("#0c0a0c", 0, 1)
SPLIT = Grain(stride=8, wander=58, taper=0.9, finest=0.55, forking=0.14, fork=55, overlap=0.15)


class Stone:
    """The top of a ball, as a radius and a tone for each direction, to be carved and then built."""

    def __init__(self, s: Ship, size: float) -> None:
        self.ship, self.size = s, size
        self.random = np.random.default_rng(s.random.getrandbits(32))
        rows = int(70 + size * 1.1)
        angle = np.linspace(-0.4, 1.565, rows)
        self.ball = mesh.turned(np.c_[np.cos(angle), np.sin(angle)], rows * 3)
        self.way = self.ball.points / np.linalg.norm(self.ball.points, axis=1, keepdims=True)
        self.lattice = self.random.standard_normal((24, 24, 24))
        self.radius = np.ones(len(self.way))
        self.tone = 0.42 + self.way[:, 2] * 0.38 + self.noise(3.3) * 0.05

    def noise(self, scale: float) -> np.ndarray:
        return ndimage.map_coordinates(self.lattice, (self.way * scale + scale * 3).T, mode="grid-wrap")

    def bearings(self, count: int) -> np.ndarray:
        """Directions spread unevenly over the upper half."""
        index = np.arange(count)
        z, turn = 1 - (index + 0.5) / count * 1.15, index * 2.4
        v = np.c_[np.sqrt(1 - z * z) * np.cos(turn), np.sqrt(1 - z * z) * np.sin(turn), z]
        v += self.random.standard_normal((count, 3)) * 0.55 / np.sqrt(count)
        return self.random.permutation(v / np.linalg.norm(v, axis=1, keepdims=True))

    def carve(self, depth: np.ndarray, shade: float = 5) -> None:
        self.radius += depth
        self.tone += depth * shade

    def crater(self, centre: np.ndarray, size: float, depth: float = 0.3) -> None:
        d = np.linalg.norm(self.way - centre / np.linalg.norm(centre), axis=1) / size + self.noise(8) * 0.03
        self.carve(size * depth * (0.35 * np.exp(-((d - 1) / 0.18) ** 2) - np.clip(1 - d ** 4, 0, 1)))

    def pit(self, count: int, largest: float) -> None:
        for index, centre in enumerate(self.bearings(count)):
            self.crater(centre, largest / (1 + index * 0.5) ** 0.55)

    def build(self, ramp: tuple[str, str], height: float = 1) -> None:
        self.carve(self.noise(13) * 0.004 + self.noise(31) * 0.002)
        points = self.way * self.radius[:, None]
        low, high = points[:, :2].min(0), points[:, :2].max(0)
        points[:, :2] = (points[:, :2] - (low + high) / 2) * 2 / (high - low)
        weathered(self.ship, mesh.Mesh(points * self.size * (1, 1, height), self.ball.faces), ramp, self.tone)


def fissures(s: Ship, on: list[Part], reach: float, width: float, *xy: float) -> None:
    """Glowing cracks that spread from some points: stone has no frames to show through a hole."""
    pattern = o.union([step for x, y in o.pairs(xy) for heading in range(0, 360, 120)
                       for step in crack(s.random, SPLIT, x, y, heading + s.random.uniform(0, 70), width)])
    s.armour(pattern.buffer(1, 2) & o.disc(0, 0, reach), SOOT, on, 0.4, 0.1)
    s.armour(pattern.buffer(-0.35, 2) & o.disc(0, 0, reach - 1), MAGMA, on, 0.8, 0.1)


def rubble(s: Ship, size: float, lumps: int, ramp: tuple[str, str]) -> None:
    """Broken blocks, barely holding together."""
    stone = Stone(s, size)
    seeds = stone.bearings(lumps)
    warped = stone.way + np.c_[stone.noise(3), stone.noise(3.4), stone.noise(2.7)] * 0.035
    distance = np.linalg.norm(warped[:, None] - seeds, axis=2)
    cell, nearest = distance.argmin(1), np.sort(distance, axis=1)
    faces = seeds + stone.random.standard_normal((lumps, 3)) * 0.16
    faces /= np.linalg.norm(faces, axis=1, keepdims=True)
    lift = stone.random.uniform(0.9, 1.03, lumps)
    block = np.minimum(lift[cell] / np.maximum((stone.way * faces[cell]).sum(1), 0.5), 1.1)
    inland = np.clip((nearest[:, 1] - nearest[:, 0]) / 0.13, 0, 1) ** 0.6
    stone.radius = 0.88 + (block - 0.88) * inland
    stone.tone += (inland - 1) * 0.5 + stone.random.uniform(-0.14, 0.12, lumps)[cell]
    stone.carve(-np.abs(stone.noise(6)) * 0.014)
    stone.pit(lumps, 0.12)
    stone.build(ramp)


def bedded(s: Ship, size: float, beds: float, ramp: tuple[str, str]) -> None:
    """Tilted layers, worn into ledges, with one great bite taken out."""
    stone = Stone(s, size)
    for normal in stone.bearings(13):
        distance = stone.random.uniform(0.76, 0.92)
        stone.radius = np.minimum(stone.radius, distance / np.maximum(stone.way @ normal, 1e-3))
    level = (stone.way @ (0.75, 0.4, 0.52) + stone.noise(1.6) * 0.07 + stone.noise(6) * 0.022) * beds
    ledge = np.interp(level % 1, (0, 0.74, 1), (-0.6, 0.4, -0.6))
    stone.carve(ledge * (0.17 + stone.noise(2.4) * 0.08) / beds, 1.6 * beds)
    stone.tone += np.sin(level * 2.3) * 0.07
    stone.carve(np.clip(stone.noise(3.6) * 7, -1, 1) * 0.014 - np.abs(stone.noise(6)) * 0.018)
    stone.crater(np.array([*o.polar(0.75, stone.random.uniform(100, 300)), 0.62]), 0.5, 0.36)
    stone.pit(int(size / 5), 0.15)
    stone.build(ramp)


@model()
def rock_small_2(s: Ship) -> None:
    rubble(s, 23, 9, PEBBLE)


@model()
def rock_small_3(s: Ship) -> None:
    bedded(s, 23, 2.2, PEBBLE)


@model()
def rock_medium_2(s: Ship) -> None:
    rubble(s, 46, 10, BASALT)


@model()
def rock_medium_3(s: Ship) -> None:
    bedded(s, 46, 3.2, SANDSTONE)


@model()
def rock_large_2(s: Ship) -> None:
    rubble(s, 90, 17, BASALT)


@model()
def rock_large_3(s: Ship) -> None:
    bedded(s, 90, 4.6, SANDSTONE)
