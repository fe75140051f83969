"""Solder: a welder's mask in red lead, with gas bottles, a torch, a clamp, and whatever he has joined on lately."""

import numpy as np
from shapely.geometry import LineString

from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.palette import Material, light
from ..kit.parts import bolts, coil, engine, hazard, patch, shell, tank, vent
from ..kit.ship import Ship

RED_LEAD = Material("#d0360a", 0.2, 0.42, 0.14, 0.3)
BRICK = Material("#8c2c10", 0.25, 0.5, 0.08, 0.4, plating=0.25)
SOOT = Material("#34323a", 0.4, 0.5, wear=0.4)
TIN = Material("#b8c0c8", 0.55, 0.35, 0.08, 0.2)
SMOKED = Material("#06140a", 0.2, 0.3, wear=0)
FLAME = (light("#2c78ff", 1.1), light("#9cd8ff", 1.3), light("#ffffff", 1.6))


def weld(s: Ship, *xy: float) -> None:
    """A lumpy bead along whatever is there."""
    line = LineString(o.pairs(xy))
    spots = [line.interpolate(d).coords[0] for d in np.arange(0, line.length, 2)]
    for x, y, z in [(x, y, s.top(x, y)) for x, y in spots]:
        s.ball(TIN, x, y, s.random.uniform(1.1, 1.6), z, 0.6)


def limb(s: Ship, z: float, width: float, *xy: float) -> None:
    """Box girders with a ram on each and a pin at each joint."""
    joints = o.pairs(xy)
    for a, b in zip(joints, joints[1:]):
        s.slab(o.stroke(width, *a, *b), RED_LEAD, 5, 1.6, z, loose=True)
        s.tube(TIN, *a, z + 6, 1.3, *b, z + 6, 1.3)
        s.tube(SOOT, *a, z + 6, 2.4, *(a + (b - a) * 0.55), z + 6, 2.4)
    for x, y in joints:
        s.turned(SOOT, x, y, width * 0.7, 0, width * 0.7, 8, width * 0.56, 9.4, z=z)
        s.turned(p.COPPER, x, y, width * 0.36, 0, width * 0.36, 1.4, width * 0.26, 2, z=z + 9, sides=6)


def torch(s: Ship) -> None:
    """Lit, with its nozzle at the origin."""
    s.rod(SOOT, -34, 4, -32, 6.4, -22, 6.4, -20, 4, sides=10)
    s.rod(TIN, -22, 3, -8, 3)
    coil(s, -20, -10, 4.2, 1.2, 3.5)
    s.rod(p.BRASS, -10, 4, -8, 5.8, -3, 5.4, 1, 3.2, sides=12)
    for z, (glow, size) in enumerate(zip(FLAME, (1, 0.72, 0.44))):
        s.dome(o.horn(2 + 2 * size, 0, 3 * size, 10 * size + 1, 0, 6.4 * size, 21 * size, 0, 3.8 * size,
                      33 * size, 0, 0.1), glow, 1, z * 1.5)


def bottle(s: Ship, length: float, r: float, paint: Material) -> None:
    """Its valve points along x."""
    tank(s, 0, 0, length, r, paint, 0, SOOT)
    s.rod(TIN, length * 0.34, r * 1.02, length * 0.34 + 2.4, r * 0.98)
    s.rod(p.BRASS, length / 2 - 1, 3.4, length / 2 + 7, 2.6, sides=8)
    s.slab(o.ngon(0, 0, r * 0.72, 4), p.YELLOW, 1.4, 0.3, r - 0.8)
    s.slab(o.horn(-2.2, 0, 2, 0, 0, 1.6, 4, 0.6, 0.1), p.BLACK, 0.3, 0.1, r + 0.6)


@model(hurt=True)
def solder(s: Ship) -> None:
    for side in s.mirror():
        engine(s, -74 - side * 4, 11, 8.4, 34, p.COPPER, p.ACID)
        s.slab(o.rect(-34, 26, 22, 26, 2), SOOT, 3, 1, -3)
    with s.at(-44, 38, 3, -10):
        bottle(s, 66, 12, RED_LEAD)
    with s.at(-42, -35, 3, 6):
        bottle(s, 50, 10.5, TIN)
    with s.at(-50, -55, 0, 14):
        bottle(s, 36, 7.6, RED_LEAD)
    s.tube(SOOT, -5, 31, 4, 2.2, -6, 50, 2, 2.2, 4, 65, 2, 2.2, 26, 66, 2, 2.2, 42, 52, 2, 2.2, 48, 38, 4, 2.2)
    s.tube(p.COPPER, -5, 31, 6, 1.6, -13, 54, 2, 1.6, -3, 70, 0, 1.6, 20, 60, 0, 1.6, 34, 44, 2, 1.6)
    limb(s, 2, 11, 0, 24, 20, 51, 47, 37)
    with s.at(73, 17, 7, -36):
        torch(s)
    limb(s, 2, 10, 0, -24, 8, -52, 33, -50)
    with s.at(38, -49, 3, 10):
        for _ in s.mirror():
            s.slab(o.poly(-3, 0, -2, 9, 11, 18, 29, 14, 36, 4, 28, 5, 25, 8.5, 22, 5.6, 19, 9.6, 15, 6.6, 11, 9, 6, 0),
                   TIN, 5, 1.6, 0)
            s.paint(o.poly(-4, 0, -3, 12, 10, 20, 12, 0), RED_LEAD, TIN)
            bolts(s, 5, 8, r=1.6, material=p.COPPER)
    shell(s, o.rounded(o.sym(6, 24, -30, 25, -58, 18), 5), BRICK, 11, 3, xs=(-44, -18), ys=(0,), reach=12)
    hazard(s, o.rect(-52, 0, 6, 28), 2.4, 2, 12)
    patch(s, -40, -15, 13, 10, p.IRON, -12)
    vent(s, -38, 14, 12, 8, 4, p.ACID)
    s.turned(SOOT, -28, 0, 13, 0, 13, 2, z=14)
    for r in (5, 7.4, 9.8):
        s.dome(o.ring(-28, 0, r, r + 2.3), p.COPPER, 1.8, 16)
    s.turned(TIN, -28, 0, 4, 0, 4, 3, 3, 4, z=16, sides=6)
    mask = o.rounded(o.sym(52, 10, 42, 24, 6, 30, -10, 25, -15, 12), 5)
    s.slab(mask.buffer(1.8), SOOT, 5, 1.4, 9)
    shell(s, mask, RED_LEAD, 9, 13, xs=(30,), reach=11)
    s.paint(o.stripes(o.rect(-7, 0, 8, 40), 3), p.INK, RED_LEAD)
    s.paint(o.both(o.poly(54, 0, 43, 4, 47, 9, 36, 12, 41, 16, 32, 22, 36, 30, 56, 20)), SOOT, RED_LEAD)
    for y in (-7.5, -2.5, 2.5, 7.5):
        s.slab(o.rect(39, y, 10 - abs(y) * 0.3, 2.2, 0.6), p.BLACK, 0.5, 0.2, 22.6)
    visor = o.rect(13, 0, 20, 42, 3)
    s.slab(visor.buffer(3) - visor, p.BRASS, 5, 1.2, 21)
    s.slab(visor, SMOKED, 2, 0.2, 21)
    for x, y, r in ((13, 10, 7.6), (16, -4.5, 4.8), (10, -14, 3.8)):
        s.ball(p.ACID, x, y, r, 23, 0.3)
        s.ball(p.BLACK, x + r * 0.2, y, r * 0.3, 23 + r * 0.3, 0.4)
    for _ in s.mirror():
        s.slab(o.cog(8, 30, 7, 8), p.BRASS, 3, 0.8, 17)
        bolts(s, 8, 30, r=2.4)
    weld(s, 30, -24, 30, -8, 29, 6, 31, 24)
    weld(s, -47, -9, -34, -10, -32, -20)
    weld(s, -18, 22, -18, 10)
    for wound in ((-50, 40, 9), (40, -17, 8), (-22, -19, 7), (-5, 16, 6), (-56, -56, 6)):
        s.wound(*wound)
