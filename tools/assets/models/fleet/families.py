"""The colours of the eight families of modules, and props shared by their parts, ships and icons."""

import numpy as np

from ..kit import outline as o
from ..kit import palette as p
from ..kit.palette import Material, light
from ..kit.parts import coil
from ..kit.ship import Ship
from .shop_props import HOT, hoop

SHOT = Material("#ffc63e", 0.3, 0.3, 0.12, 0)
BURN = Material("#ff7f1c", 0.05, 0.35, 0.22, 0)
FROST = Material("#8fdfff", 0.1, 0.2, 0.16, 0)
ARC = Material("#4a7cff", 0.1, 0.3, 0.28, 0)
SWARM = Material("#f0dfb8", 0, 0.6, 0.12, 0.05)
GULP = Material("#58e0a0", 0.05, 0.32, 0.14, 0)
RAM = Material("#f44a12", 0, 0.42, 0.14, 0)
BLAST = Material("#2b2e3c", 0.2, 0.3, 0.1, 0)
HAZARD = Material("#ffd21e", 0, 0.4, 0.2, 0)

FROST_LIGHT = light("#c8f4ff", 1.2)
ARC_LIGHT = light("#5c9cff", 1.5)
ARC_CORE = light("#d8ecff", 1.5)
CARDBOARD = Material("#cf9858", 0, 0.8, 0.08, 0.12)
SISAL = Material("#e6c88e", 0, 0.85, 0.08, 0.1)


def crystal(s: Ship, length: float, r: float, material: Material = FROST) -> None:
    """A faceted shard from the origin along x."""
    corners = [(length * x, *o.polar(r * w, a)) for x, w in ((0.15, 0.6), (0.62, 1)) for a in range(0, 360, 90)]
    s.gem(material, 0, 0, 0, length, 0, 0, *np.ravel(corners))


def crackle(s: Ship, width: float, z: float, *xy: float) -> None:
    """A spark that zigzags through some points, and tapers to the last."""
    points = o.pairs(xy)
    for glow, size, lift in ((ARC_LIGHT, 1, 0), (ARC_CORE, 0.45, width * 0.9)):
        radii = np.linspace(width, width * 0.35, len(points)) * size
        s.tube(glow, *np.c_[points, np.full(len(points), z + lift), radii].ravel(), curved=False)


def wool_ball(s: Ship, r: float, wool: Material, strands: int = 5) -> None:
    """A ball wound in three crossing bands."""
    gap = r * 1.05 / strands
    s.ball(wool, 0, 0, r * 0.9, 0)
    for layer, (turn, pitch) in enumerate(((10, 60), (70, 118), (-45, 80))):
        with s.at(turn=turn, pitch=pitch):
            for z in (np.arange(strands - layer) - (strands - layer - 1) / 2) * gap:
                hoop(s, wool, float(np.sqrt((r * (0.86 + layer * 0.05)) ** 2 - z * z)), gap * 0.52, z)


def fluff(s: Ship, r: float, wool: Material, tufts: int = 110) -> None:
    """A pompom."""
    s.ball(wool, 0, 0, r * 0.8, 0)
    for index in range(tufts):
        with s.at(turn=index * 137.5, pitch=float(np.degrees(np.arcsin(1 - 1.3 * index / tufts)))):
            s.rod(wool, r * 0.6, r * 0.15, r * 0.9, r * 0.13, r * s.random.uniform(0.98, 1.08), r * 0.04, sides=14)


def cat_eye(s: Ship, r: float, iris: Material, rim: Material, pupil: float = 0.24) -> None:
    """A round eye in a bezel, whose slit runs along x."""
    s.ball(rim, 0, 0, r * 1.3, 0, 0.35)
    s.ball(iris, 0, 0, r, r * 0.3, 0.45)
    s.dome(o.oval(0, 0, r * 0.86, r * pupil), p.BLACK, r * 0.15, r * 0.72)
    s.ball(HOT, -r * 0.3, r * 0.48, r * 0.15, r * 0.7)


def roped_post(s: Ship, length: float, r: float) -> None:
    """A scratching post from the origin along x."""
    s.rod(CARDBOARD, 0, r, length, r)
    coil(s, 0, length, r, r * 0.22, length / r * 2.2, SISAL)
