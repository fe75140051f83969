"""Flames, motion marks and bits of cat shared by the icons of modules, guns and pounces."""

import numpy as np

from ..kit import outline as o
from ..kit import palette as p
from ..kit.palette import Material
from ..kit.ship import Ship
from .families import ARC_CORE, ARC_LIGHT
from .shop_props import FIRE, HOT, SPARK, lightning


def glowing(s: Ship, shape: o.Shape, rim: float, z: float = 0,
            glows: tuple[Material, ...] = (FIRE, SPARK, HOT)) -> None:
    """A flat light that is brighter each `rim` in from its edge."""
    for layer, glow in enumerate(glows):
        s.slab(shape.buffer(-rim * layer), glow, 1, 0.4, z + layer)


def blaze(s: Ship, x: float, y: float, height: float, z: float = 0, turn: float = 0) -> None:
    """A fire that rises from (x, y)."""
    with s.at(x, y, z, turn, height / 50):
        glowing(s, o.horn(0, 0, 13, 3, 18, 10, -2, 34, 4.5, 4, 50, 0.3) | o.horn(-6, 0, 8, -15, 14, 4, -13, 28, 0.3)
                | o.horn(7, 0, 7, 16, 10, 3.6, 17, 22, 0.3), 4.2)


def zap(s: Ship, x: float, y: float, length: float, turn: float, z: float = 10) -> None:
    """A bolt of lightning centred on (x, y), which points towards `turn`."""
    with s.at(x, y, z, turn + 108, length / 90):
        glowing(s, lightning().buffer(3, join_style=2), 5, 0, (ARC_LIGHT, ARC_CORE))


def streak(s: Ship, glow: Material, *xyr: float, z: float = -6) -> None:
    """A line of motion through (x, y, half-width) triples."""
    s.slab(o.horn(*xyr), glow, 1, 0.4, z)


def arrow(s: Ship, glow: Material, width: float, *xy: float, z: float = -6) -> None:
    """An arrow that swells along a curve to its head."""
    points = o.pairs(xy)
    dx, dy = np.diff(o.spline(points)[-2:], axis=0)[0]
    head = o.moved(o.sym(width * 2.8, 0, -width * 0.8, width * 2.2), xy[-2], xy[-1], np.degrees(np.arctan2(dy, dx)))
    s.slab(o.horn(*np.c_[points, np.linspace(width * 0.25, width, len(points))].ravel()) | head, glow, 1, 0.4, z)


def ears(x: float, y: float, r: float) -> o.Shape:
    """The ears of a head of radius `r` that is seen from the front."""
    return o.moved(o.union([o.rounded(o.poly(side * r * 0.1, r * 0.7, side * r * 0.92, r * 1.35, side * r, r * 0.1),
                                      r * 0.06) for side in (1, -1)]), x, y)


def peering_eyes(s: Ship, x: float, y: float, r: float, z: float, glow: Material = SPARK) -> None:
    """Two eyes that shine out of the dark."""
    for side in (1, -1):
        with s.at(x + side * r * 1.4, y, z, side * 14):
            s.slab(o.disc(0, r * 0.5, r * 1.25) & o.disc(0, -r * 0.5, r * 1.25), glow, 1, 0.4, 0)
            s.slab(o.moved(o.oval(0, 0, r * 0.24, r * 0.66), turn=-side * 14), p.BLACK, 1, 0.3, 1)
