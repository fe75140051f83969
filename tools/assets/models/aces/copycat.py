"""Copycat: the KIT-E in negative, more than twice the size, and copied by someone who had only heard about cats."""

import numpy as np

from ..fleet.player import paw, tail
from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.palette import Material, light
from ..kit.parts import bolts, coil, engine, eye, gun, plated, shell, vent
from ..kit.ship import Ship

JET = Material("#2a2c3a", 0.3, 0.3, 0.25, 0.15)
SLATE = Material("#566078", 0.3, 0.3, 0.25, 0.1)
TURQUOISE = Material("#04c0cc", 0.1, 0.4, 0.55, 0.08)
NEON = light("#20e8f4", 1.05)
STAPLE = Material("#c0ccd8", 0.5, 0.35, 0.12, 0.1)
SCALE = 2.25  # within it, the units are those of the KIT-E


def stitches(s: Ship, count: int, *ends: float) -> None:
    a, b = o.pairs(ends)
    turn = float(np.degrees(np.arctan2(*(b - a)[::-1])))
    for x, y, z in [(x, y, s.top(x, y)) for x, y in np.linspace(a, b, count)]:
        s.slab(o.moved(o.rect(0, 0, 0.55, 2.6), x, y, turn + s.random.uniform(-18, 18)), STAPLE, 0.7, 0.2, z)


def piping(s: Ship, shape: o.Shape, z: float) -> None:
    """A lit edge, which keeps a black ship in sight."""
    s.slab(shape.buffer(0.65, join_style=2), NEON, 0.4, 0.1, z)


def wings(s: Ship) -> None:
    """The upper is a fair copy. The lower has a bat's edge, and was not finished."""
    upper = o.poly(5, 7, -3, 20, -16, 30.5, -25, 31.4, -19.5, 22, -20, 7)
    lower = o.poly(5, -7, -1, -21, -12, -32, -27, -33, -20, -28, -25, -23, -19, -20, -23, -15, -20, -7)
    gap = o.poly(-5, -19, -12, -27, -17, -26, -15, -19)
    for wing in (upper, lower - gap):
        piping(s, wing, -3.6)
        plated(s, wing, JET, 3, 1.4, -2, ys=(25,), gap=0.5)
    for x in (-9, -12, -15):
        s.tube(STAPLE, x + 1, -18, 0, 0.4, x - 1.6, -27.6, 0, 0.4)
    s.paint(o.rect(-20, 29, 24, 8) | o.poly(-2, 19.6, -17, 20, -6.4, 23) | o.rect(-20, -32, 24, 6), TURQUOISE, JET)
    s.rod(JET, -27, 0.5, -24, 1.3, -14, 1.3, -11, 0.8, y=30, z=1)
    s.ball(p.ACID, -10.6, 30, 1.1, 1)
    bolts(s, -17, 23, -13, 23, -3, -18.5, -19, -24, r=0.55)


def head(s: Ship) -> None:
    for side in s.mirror():
        for reach, sweep, kink in ((21, 4, 2), (23, -1.5, -2), (20, -7, 1.5)):
            s.tube(STAPLE, -1.5, 10, 2, 0.4, -1.5 + sweep * 0.4 + kink * side, 16, 3, 0.36, -1.5 + sweep, reach, 3, 0.3,
                   curved=False)
        ear = (o.poly(1, 12.8, 20.5, 13.6, 8, 2.5, 2, 4) if side > 0
               else o.poly(1, 12.8, 9, 13.2, 10.5, 11, 12, 13.4, 17, 13.4, 8, 2.5, 2, 4))
        s.slab(ear, TURQUOISE, 4, 1.4, 1.5)
        s.slab(o.poly(6.5, 10.2, 13.4 + side, 11, 8.4, 5.6), JET, 0.4, 0.3, 5.4)
    skull = o.blob(9.6, 0, 7.6, 7, 1, 12.4, -5, 12.4, -9.6, 7, -11, 0, -9.6, -7, -5, -12.4, 1, -12.4, 7.6, -7)
    piping(s, skull, 4)
    s.dome(skull, JET, 5, 4.4, 6)
    s.paint(o.poly(10, 1.1, 4, 0, 10, -1.1) | o.both(o.poly(10, 2.4, 6, 2.6, 9, 4.4)), TURQUOISE, JET)
    eye(s, 2, 5.4, 3.5, 9, rim=TURQUOISE)
    s.turned(TURQUOISE, 2.4, -5.4, 3.7, -1, 3.7, 1, 3, 1, 2.8, 0.5, z=9)
    s.slab(o.moved(o.rect(0, 0, 4.2, 0.9) | o.rect(0, 0, 0.9, 4.2), 2.4, -5.4, 40), p.BLACK, 0.5, 0.2, 9.7)
    grin = o.blob(-1.6, 10.6, -3.8, 6, -4.4, 0, -3.8, -6, -2.4, -10.2, -6.6, -7.4, -9.2, 0, -6.4, 7.8)
    s.slab(grin, p.BLACK, 2, 0.2, 7.6)
    fangs = [o.moved(o.sym(0.6, 1.15, -3.2, 0.05), -4.4 + y * y * 0.022, y) for y in np.arange(-8.4, 9, 2.4)]
    s.slab(o.union(fangs) & o.inset(grin, 0.15), p.BONE, 0.8, 0.4, 9.7)
    s.slab(o.sym(-1, 1.4, -3, 0.1), TURQUOISE, 1, 0.4, 9.6)


@model(hurt=True)
def copycat(s: Ship) -> None:
    with s.at(scale=SCALE):
        wings(s)
        for side in s.mirror():
            engine(s, -30, 11.8, 4.7, 24, JET, p.ACID, 1)
            s.rod(TURQUOISE, -24, 4.9, -22.6, 4.9, y=11.8, z=1)
            s.rod(TURQUOISE, -14.5, 4.9, -12, 4.9, y=11.8, z=1)
            s.loft(JET, -13, 4.9, 4.9, -12, 5.3, 5.3, -6, 5.1, 5.1, -1, 3.9, 3.9, y=11.8, z=1, sides=10)
            s.rod(STAPLE, -2, 3.5, 0, 3, y=11.8, z=1)
            vent(s, -19, 11.8, 4, 2.4, 3, p.ACID)
            s.paint(o.poly(-11, 11.8, -3, 13, -3, 10.6), TURQUOISE, JET)
            for x, y, turn, reach in ((-3, 12.5, 24, 11),) + (((-4, 17, 52, 12),) if side < 0 else ()):
                with s.at(x, y, turn=turn):
                    coil(s, 0, reach - 3, 1.6, 0.5, 4, STAPLE, z=1)
                    s.rod(TURQUOISE, reach - 6, 3, reach - 4, 3.6, z=2)
                    paw(s, reach, 0, 3.8, SLATE, 1)
        tail(s, (TURQUOISE, JET), p.ACID, -20, 0, 4, 2.9, -28, 1, 4, 2.5, -35, 0, 4, 2.2, -39, -6, 4, 1.9)
        tail(s, (JET, TURQUOISE), p.ACID, -28, 1, 4, 2.2, -34, 3, 4, 2, -39, 6, 4, 1.8, -39, 12, 4, 1.5)
        body = o.blob(16, 0, 12, 6.5, -2, 7.8, -16, 7.4, -23, 4, -24, 0, -23, -4, -16, -7.4, -2, -7.8, 12, -6.5)
        shell(s, body, JET, 7, 0.5, xs=(-14, -3), sweep=0.3, gap=0.4)
        for x in (-19, -14, -9):
            s.paint(o.sym(x - 2.4, 0, x + 2.2, 7, x + 1, 0), TURQUOISE, JET)
        stitches(s, 5, -4, -5.5, -3, 5.5)
        stitches(s, 4, -4, 18, -10, 24.5)
        gun(s, 24, 0, 11, 1.5, 3, p.DARK, p.ACID)
        with s.at(20, 0, 1, 7):
            head(s)
        s.turned(STAPLE, 2.6, 0, 2, 0, 2, 1, 1, 1.4, 1, 6, z=7)
        key = o.both(o.ring(0, 5, 1.6, 3.6)) | o.rect(0, 0, 2.2, 4)
        s.slab(o.moved(key, 2.6, 0, -18), STAPLE, 1.2, 0.5, 13)
    for wound in ((-28, 50, 10), (-26, -22, 9), (58, -22, 7), (-42, -68, 7), (-30, 6, 6)):
        s.wound(*wound)
