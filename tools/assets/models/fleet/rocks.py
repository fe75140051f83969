"""Asteroids and ice."""

from collections.abc import Sequence

import numpy as np
from PIL import ImageColor
from scipy import ndimage

from ..kit import mesh
from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.palette import Material
from ..kit.ship import Ship
from .cracks import Grain, crack

# Each stone is a ramp from its hollows to its ridges.
STONE = ("#35303a", "#988672")
SLATE = ("#242835", "#7c8290")
CINDER = ("#241a1c", "#8c6448")
TONES = 10
CRAZED = Grain(stride=7, wander=48, taper=0.84, finest=0.3, forking=0.26, fork=60, overlap=0.12)
ORE = Material("#1fc486", 0.35, 0.22, 0.2, 0.25)
ICE = Material("#8cc4e6", 0.5, 0.3, 0.05, 0.45, 0.15)
DEEP_ICE = Material("#3c80c0", 0.45, 0.25, 0.12, 0.5, 0.15)


def weathered(s: Ship, solid: mesh.Mesh, ramp: tuple[str, str], tone: np.ndarray) -> None:
    """Adds a mesh in bands of colour; `tone` runs from 0 to 1 for each point."""
    dark, pale = (np.array(ImageColor.getrgb(colour)) for colour in ramp)
    band = np.clip(tone[solid.faces].mean(1) * TONES, 0, TONES - 1).astype(int)
    for index in np.unique(band):
        used, faces = np.unique(solid.faces[band == index], return_inverse=True)
        colour = "#" + bytes((dark + (pale - dark) * index / (TONES - 1)).astype(np.uint8)).hex()
        s.add(mesh.Mesh(solid.points[used], faces.reshape(-1, 3)), Material(colour, 0.25, 0.75, 0, 0.05, 0.5), 35)


def boulder(s: Ship, ramp: tuple[str, str], rx: float, ry: float, craters: int,
            flats: Sequence[tuple[float, float]] = (), scorch: float = 0) -> None:
    """A chipped, cratered ball, blackened towards +x by `scorch`.

    Each of `flats` is the bearing of a sheer side and its distance, from 0 to 1.
    """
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
    cuts = [(bearing(), generator.uniform(0.78, 1.0)) for _ in range(26)]
    for normal, distance in cuts + [(np.array([*o.polar(1, a), 0]), d) for a, d in flats]:
        radius = np.minimum(radius, distance / np.maximum(way @ normal, 1e-3))
    block = radius.copy()
    for index in range(craters):
        size = 0.34 / (1 + index * 0.7) ** 0.62
        centre = bearing() + (0, 0, 0.35)
        d = np.linalg.norm(way - centre / np.linalg.norm(centre), axis=1) / size + noise(8) * 0.05
        radius += size * (0.1 * np.exp(-((d - 1) / 0.2) ** 2) - 0.34 * np.clip(1 - d ** 3, 0, 1))
    radius += np.clip(noise(2.6) * 9, -1, 1) * 0.017 - np.abs(noise(5)) * 0.018
    radius += noise(13) * 0.005 + noise(31) * 0.002
    points = way * radius[:, None] * (rx, ry, min(rx, ry) * 1.15)
    points[:, :2] -= (points[:, :2].min(0) + points[:, :2].max(0)) / 2
    tone = 0.42 + way[:, 2] * 0.4 + (radius - block) * 5.5 + noise(3.3) * 0.06 - scorch * np.maximum(way[:, 0] + 0.1, 0)
    weathered(s, mesh.Mesh(points, ball.faces), ramp, tone)


def crystal(s: Ship, material: Material, x: float, y: float, z: float, turn: float, pitch: float, length: float,
            r: float) -> None:
    with s.at(x, y, z, turn, pitch=pitch, roll=s.random.uniform(0, 60)):
        s.rod(material, -r, r * 0.7, length - r * 1.5, r, length, 0.05, sides=6)


@model(50)
def rock_small(s: Ship) -> None:
    boulder(s, ("#5a5054", "#b5a18a"), 25, 21, 4)


@model(100)
def rock_medium(s: Ship) -> None:
    boulder(s, STONE, 50, 43, 12)


# Like its variants, the canvas is just over the LARGE_AREA of sprite_sheet.c, so the game holds it at half size.
@model(190, canvas=(194, 172))
def rock_large(s: Ship) -> None:
    boulder(s, STONE, 95, 85, 34)


@model(100)
def rock_ore(s: Ship) -> None:
    boulder(s, SLATE, 46, 42, 5)
    for x, y, turn, size in ((12, 14, 40, 1.2), (-18, -6, 190, 1), (14, -20, -55, 0.8), (-14, 22, 125, 0.6)):
        z = s.top(x, y) - 4
        s.ball(p.MINT_LIGHT, x, y, 6.4 * size, z + 1)
        for lean, pitch, length, r in ((0, 28, 33, 6), (48, 24, 22, 4.2), (-42, 35, 25, 4.6), (165, 50, 16, 4)):
            crystal(s, ORE, x, y, z, turn + lean, pitch, length * size, r * size)


@model(300)
def rock_shelter(s: Ship) -> None:
    boulder(s, CINDER, 150, 146, 40, ((0, 0.68), (62, 0.85), (-58, 0.84), (178, 0.8)), scorch=0.9)
    rock = list(s.parts)
    cracks = [step for y, width in ((-44, 1.5), (-8, 2.3), (36, 1.8))
              for step in crack(s.random, CRAZED, 98, y, 180 - y * 0.7, width)]
    s.armour(o.union(cracks) & o.rect(0, 0, 198, 150), p.light("#ff7a1a", 1.5), rock, 0.5, 0.1)


@model(110)
def ice(s: Ship) -> None:
    generator = np.random.default_rng(7)
    points = generator.standard_normal((40, 3))
    s.gem(DEEP_ICE, *(points / np.linalg.norm(points, axis=1)[:, None] * (46, 42, 24)).ravel())
    for x, y, z, turn, length, r in ((4, 2, 20, 32, 54, 19), (-14, 22, 10, 55, 34, 13), (18, -18, 10, 10, 36, 14),
                                     (-24, -8, 14, 20, 32, 14), (-6, -30, 4, 70, 24, 11), (10, 32, 2, 100, 20, 9),
                                     (-36, 14, 2, 150, 18, 9)):
        points = generator.standard_normal((22, 3))
        with s.at(x, y, z, turn):
            s.gem(ICE, *(points / np.linalg.norm(points, axis=1)[:, None] * (length * 0.7, r, r * 1.2)).ravel(),
                  length, 0, 0, -length, 2, 0)
