"""Asteroids and ice."""

from collections.abc import Sequence

import numpy as np
from scipy import ndimage

from ..kit import mesh
from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.palette import Material
from ..kit.ship import Ship

SLATE = Material("#8c8b92", 0, 0.9, wear=0.55, bump=0.7)
CINDER = Material("#7d6353", 0, 0.9, wear=0.7, bump=0.8)
ICE = Material("#a6d8f2", 0.25, 0.25, 0.07, 0.4, 0.2)
DEEP_ICE = Material("#4f9fd8", 0.3, 0.2, 0.2, 0.4, 0.15)


def boulder(s: Ship, material: Material, rx: float, ry: float, craters: int,
            flats: Sequence[tuple[float, float]] = ()) -> None:
    """A chipped, cratered ball. Each of `flats` is the bearing of a sheer side and its distance, from 0 to 1."""
    generator = np.random.default_rng(s.random.getrandbits(32))
    rows = int(70 + rx * 1.1)
    angle = np.linspace(-0.5, 1.565, rows)
    ball = mesh.turned(np.c_[np.cos(angle), np.sin(angle)], rows * 3)
    way = ball.points / np.linalg.norm(ball.points, axis=1, keepdims=True)
    lattice = generator.standard_normal((24, 24, 24))

    def noise(scale: float) -> np.ndarray:
        return ndimage.map_coordinates(lattice, (way * scale + scale * 3).T, mode="grid-wrap")

    def bearing() -> np.ndarray:
        v = generator.standard_normal(3)
        v[2] = abs(v[2])
        return v / np.linalg.norm(v)

    radius = 1.12 + noise(1.2) * 0.05
    cuts = [(bearing(), generator.uniform(0.82, 1.02)) for _ in range(36)]
    for normal, distance in cuts + [(np.array([*o.polar(1, a), 0]), d) for a, d in flats]:
        radius = np.minimum(radius, distance / np.maximum(way @ normal, 1e-3))
    for index in range(craters):
        size = 0.3 / (1 + index * 0.7) ** 0.62
        centre = bearing() + (0, 0, 0.35)
        d = np.linalg.norm(way - centre / np.linalg.norm(centre), axis=1) / size + noise(8) * 0.05
        radius += size * (0.1 * np.exp(-((d - 1) / 0.2) ** 2) - 0.34 * np.clip(1 - d ** 3, 0, 1))
    radius += np.clip(noise(2.6) * 9, -1, 1) * 0.011 - np.abs(noise(5)) * 0.018
    radius += noise(13) * 0.005 + noise(31) * 0.002
    points = way * radius[:, None] * (rx, ry, min(rx, ry) * 0.85)
    points[:, :2] -= (points[:, :2].min(0) + points[:, :2].max(0)) / 2
    s.add(mesh.Mesh(points, ball.faces), material, 40)


def crystal(s: Ship, material: Material, x: float, y: float, z: float, turn: float, pitch: float, length: float,
            r: float) -> None:
    with s.at(x, y, z, turn, pitch=pitch, roll=s.random.uniform(0, 60)):
        s.rod(material, -r, r * 0.7, length - r * 1.5, r, length, 0.05, sides=6)


@model(50)
def rock_small(s: Ship) -> None:
    boulder(s, p.STONE, 25, 21, 4)


@model(100)
def rock_medium(s: Ship) -> None:
    boulder(s, p.STONE, 50, 43, 12)


@model(190)
def rock_large(s: Ship) -> None:
    boulder(s, p.STONE, 95, 85, 34)


@model(100)
def rock_ore(s: Ship) -> None:
    boulder(s, SLATE, 46, 42, 5)
    for x, y, size in ((14, 12, 1.15), (-22, -10, 0.9), (16, -25, 0.7), (-17, 24, 0.55)):
        z = s.top(x, y) - 2
        s.paint(o.star(x, y, 8 * size, 16 * size, 7, x), "#27594c", SLATE)
        s.ball(p.MINT_LIGHT, x, y, 6 * size, z)
        for index in range(6):
            crystal(s, p.MINT, x, y, z, index * 66 + x * 5, 22 + index * 8, s.random.uniform(19, 28) * size, 4.4 * size)


@model(300)
def rock_shelter(s: Ship) -> None:
    boulder(s, CINDER, 150, 150, 30, ((0, 0.66), (62, 0.85), (-58, 0.84), (178, 0.78)))
    for step in range(24):
        shade = f"#{125 - step * 3:02x}{99 - step * 5 // 2:02x}{83 - step * 2:02x}"
        edge = [v for y in range(-170, 171, 10) for v in (step * 4 - 10 + s.random.uniform(-14, 14), y)]
        s.paint(o.poly(*edge, 200, 170, 200, -170), shade, CINDER)
    rock = list(s.parts)
    for y in (-62, -24, 14, 56):
        path = [(98 - i * 9 - abs(y) * 0.1, y + s.random.uniform(-6, 6) + i * y * 0.03, 1.5 - i * 0.2)
                for i in range(s.random.randint(6, 7))]
        crack = o.union([o.stroke(a[2] * 1.5, *a[:2], *b[:2]).buffer(0.1) for a, b in zip(path, path[1:])])
        s.paint(crack.buffer(2), "#6e2f10", CINDER)
        s.armour(crack, p.light("#ff8a24", 1.3), rock, 0.3, 0.1)


@model(110)
def ice(s: Ship) -> None:
    generator = np.random.default_rng(4)
    for material, x, y, z, r in ((DEEP_ICE, 0, 0, 0, 45), (ICE, -12, 9, 16, 32), (ICE, 19, -10, 14, 27),
                                 (ICE, -14, -24, 8, 19), (ICE, 17, 24, 10, 18)):
        points = generator.standard_normal((46, 3))
        s.gem(material, *(points / np.linalg.norm(points, axis=1)[:, None] * (r, r, r * 0.7) + (x, y, z)).ravel())
    for turn, length in ((8, 57), (38, 50), (140, 54), (172, 56), (205, 48), (292, 53), (95, 47)):
        crystal(s, ICE, 0, 0, 2, turn, 10, length, 9)
