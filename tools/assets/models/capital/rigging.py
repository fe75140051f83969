"""Girders, pipes, cranes, engines and other large fittings."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from shapely.geometry import LineString

from ..kit import outline as o
from ..kit.palette import Material
from ..kit.ship import Ship
from . import paints as c
from .plating import Paints, block, boiler, plate, stud


@contextmanager
def span(s: Ship, x0: float, y0: float, x1: float, y1: float, z: float) -> Iterator[float]:
    """A frame whose x axis runs from one point to another; yields the distance between them."""
    with s.at(x0, y0, z, math.degrees(math.atan2(y1 - y0, x1 - x0))):
        yield math.hypot(x1 - x0, y1 - y0)


def bar(s: Ship, material: Material, x0: float, y0: float, x1: float, y1: float, z: float, width: float) -> None:
    with span(s, x0, y0, x1, y1, z) as length:
        block(s, material, length / 2, 0, 0, length, width, width, width * 0.3)


def girder(s: Ship, material: Material, x0: float, y0: float, x1: float, y1: float, z: float, width: float = 14,
           taper: float = 1) -> None:
    with span(s, x0, y0, x1, y1, z) as length:
        bays = max(2, round(length / width / (1 + taper) * 2.2))
        xs, ys = np.linspace(0, length, bays + 1), np.linspace(width, width * taper, bays + 1) / 2
        for side in (1, -1):
            bar(s, material, 0, side * ys[0], length, side * ys[-1], 0, 1.6 + width * 0.1)
        for i in range(bays):
            side = 1 if i % 2 else -1
            bar(s, material, xs[i], side * ys[i], xs[i + 1], -side * ys[i + 1], 0, 1.1 + width * 0.05)


def pipe(s: Ship, material: Material, r: float, *xyz: float, collar: Material = c.ZINC) -> None:
    points = np.array(xyz, float).reshape(-1, 3)
    rows = o.spline(np.c_[points, np.full(len(points), r)])
    s.tube(material, *rows[::2].ravel())
    for index in range(0, len(rows), 3):
        ahead = np.gradient(rows[:, :3], axis=0)[index]
        ahead *= (0.6 + r * 0.15) / np.linalg.norm(ahead)
        s.tube(collar, *(rows[index, :3] - ahead), r * 1.25, *(rows[index, :3] + ahead), r * 1.25, curved=False)


def piston(s: Ship, x0: float, y0: float, x1: float, y1: float, z: float, r: float, body: Material = c.OCHRE) -> None:
    with span(s, x0, y0, x1, y1, z) as length:
        s.rod(c.BLADE, 0, r * 0.55, length, r * 0.55)
        s.rod(body, 0, r, length * 0.55, r)
        s.rod(c.GUN, length * 0.52, r * 1.2, length * 0.58, r * 1.2)
        for x in (0, length):
            hub(s, x, 0, 0, r * 1.5)


def hub(s: Ship, x: float, y: float, z: float, r: float, material: Material = c.GUN) -> None:
    s.turned(material, x, y, r, -3, r, r * 0.5, r * 0.8, r * 0.7, r * 0.6, r * 0.7, r * 0.55, r * 0.5, z=z, sides=24)
    stud(s, c.BRASS, x, y, z + r * 0.55, r * 0.4)


def chain(s: Ship, size: float, z: float, *xy: float) -> None:
    line = LineString(o.spline(o.pairs(xy)))
    for index, at in enumerate(np.arange(0, line.length - size, size * 1.35)):
        here, ahead = line.interpolate(at), line.interpolate(at + size)
        with span(s, here.x, here.y, ahead.x, ahead.y, z):
            with s.at(roll=80 if index % 2 else 10):
                s.tube(c.ZINC, *[v for a in range(0, 361, 45) for v in (
                    o.polar(size * 0.85, a)[0], o.polar(size * 0.48, a)[1], 0, size * 0.2)])


def crane(s: Ship, x0: float, y0: float, x1: float, y1: float, z: float, paint: Material = c.OCHRE,
          width: float = 16) -> None:
    with span(s, x0, y0, x1, y1, z) as length:
        plate(s, o.disc(0, 0, width * 1.1), c.GUN, -8, 8, 2)
        girder(s, paint, 6, 0, length, 0, 6, width, 0.4)
        block(s, paint, -3, 0, 0, width * 1.5, width * 1.2, 11, 2.5)
        block(s, c.RUST, -width * 1.1, 0, 0, width * 0.6, width * 1.4, 9, 1.5)
        block(s, c.GREEN, width * 0.35, 0, 11, 2, width * 0.6, 0.4)
        for y in (-1.6, 1.6):
            s.tube(c.BLADE, -6, y * 2, 15, 0.5, length, y, 11, 0.5, curved=False)
        hub(s, -6, 0, 11, width * 0.3)
        hub(s, length, 0, 9, width * 0.36, paint)
        s.slab(o.moved(o.horn(0, 0, 2.2, 8, 0, 2.2, 14, 6, 2.8, 21, 1, 2.8, 18, -7, 2, 11, -7, 0.3), length + 3),
               c.BLADE, 3, 2, 5)


def thruster(s: Ship, x: float, y: float, z: float, r: float, length: float, paints: Paints = c.PURPLES,
             glow: Material = c.GREEN) -> None:
    """An engine whose bell ends at x, exhausting to the right."""
    with s.at(x, y, z):
        boiler(s, -length, r * 0.7, -length * 0.7, r, -r * 1.5, r * 0.9, paints=paints, sectors=3)
        s.rod(glow, -r * 1.5, r * 0.62, -r, r * 0.62)
        for roll in range(10, 180, 20):
            with s.at(roll=roll - 90):
                block(s, c.GUN, -r * 1.25, 0, r * 0.55, r * 0.7, r * 0.14, r * 0.25)
        s.rod(c.GUN, -r * 1.05, r * 0.66, -r * 0.6, r * 0.92, 0, r, sides=12)
        s.rod(c.ZINC, -2, r * 1.04, 0, r * 1.04)
        s.rod(glow, 0, r * 0.92, 1.5, r * 0.85)


def glare(s: Ship, x: float, y: float, z: float, r: float, brow: Material, scowl: float = 0) -> None:
    """An eye that looks left from under an armoured lid, so that it is not mistaken for a turret."""
    with s.at(x, y, z, 180 + scowl):
        s.turned(c.SOOT, 0, 0, r * 1.25, -8, r * 1.25, 1, z=0)
        s.ball(c.DIM_GREEN, 0, 0, r, 1, 0.4)
        s.dome(o.oval(r * 0.3, 0, r * 0.55, r * 0.17), c.SOOT, 1, 1 + r * 0.38)
        s.dome(o.disc(0, 0, r * 1.4) & o.rect(-r * 1.1, 0, r * 2, r * 3), brow, r * 0.4, r * 0.35)
        block(s, c.GUN, -r * 0.12, 0, r * 0.3, r * 0.28, r * 3, r * 0.5, r * 0.1)


def face(s: Ship, x: float, y: float, z: float, r: float, spread: float, brow: Material = c.GRAPE) -> None:
    with s.at(x, y, z):
        glare(s, 0, 0, 0, r, brow)
        for _ in s.mirror():
            glare(s, r * 0.75, spread, 0, r * 0.72, brow, -28)


def chimney(s: Ship, x: float, y: float, z: float, r: float, glow: Material, material: Material = c.COPPER) -> None:
    s.turned(material, x, y, r * 1.25, -12, r * 1.25, 2, r, 4, r, 14, r * 0.9, 15.5, r * 0.74, 15, r * 0.66, 9, z=z)
    s.ball(glow, x, y, r * 0.62, z + 9, 0.3)
    for across in (-0.4, 0, 0.4):
        block(s, c.SOOT, x + across * r, y, z + 12, r * 0.2, r * 1.3, 1)


def gauge(s: Ship, x: float, y: float, z: float, r: float, reading: float) -> None:
    with s.at(x, y, z):
        s.turned(c.BRONZE, 0, 0, r * 1.2, -20, r * 1.2, 3, r * 1.1, 4.5, r, 4, r * 0.98, 1, z=0)
        s.turned(c.SOOT, 0, 0, r, 0, r, 2, z=0)
        plate(s, o.arc(r * 0.6, r * 0.88, -40, 20), c.COPPER, 2, 0.3, 0.1)
        for angle in range(40, 230, 30):
            bar(s, c.BRASS, *o.polar(r * 0.65, angle), *o.polar(r * 0.9, angle), 2, 0.9)
        bar(s, c.BRASS, 0, 0, *o.polar(r * 0.85, reading), 2.5, 1.4)
        stud(s, c.BRASS, 0, 0, 3.5, 1.8)


def rubble(s: Ship, material: Material, x: float, y: float, z: float, r: float) -> None:
    s.gem(material, *[at + s.random.uniform(-r, r) for _ in range(14) for at in (x, y, z)])


def warning(s: Ship, shape: o.Shape, z: float, width: float = 4) -> None:
    """A band of yellow and black stripes."""
    plate(s, shape, c.SOOT, z, 1.2, 0.3)
    plate(s, o.stripes(shape, width), c.OCHRE, z + 1, 0.5, 0.15)
