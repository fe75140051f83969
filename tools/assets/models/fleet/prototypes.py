"""The KIT-E's forerunners. They carry its guns and show its flames, so brows and nozzles are where it has them."""

import numpy as np

from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.outline import Shape
from ..kit.palette import Material
from ..kit.parts import canopy, engine, plated
from ..kit.ship import Ship
from .player import ENAMEL, KITE_CANVAS, MARMALADE

NOZZLE_X, NOZZLE_Y = -30, 11.8
# Self-lit like the enamel, so that no part of the outline is lost against the sky.
BRASS = Material("#e2ac44", 0.55, 0.32, 0.08, 0.15)
COPPER = Material("#d9702e", 0.5, 0.32, 0.1, 0.18)
STOVE = Material("#667089", 0.45, 0.42, 0.1, 0.25)
FIRE = p.light("#ff9a24", 1.3)
SEAL = Material("#5e3a26", 0.1, 0.5, 0.2, 0.06)
SAPPHIRE = Material("#35b4ff", 0.2, 0.2, 0.7, 0)
MIRROR = Material("#5b6f94", 0.75, 0.16, 0.22, 0)


def hoop(s: Ship, x: float, r: float, count: int, y: float = 0) -> None:
    """A riveted brass band round a drum that lies along x."""
    s.rod(BRASS, x - 1.6, r, x - 1.2, r + 0.6, x + 1.2, r + 0.6, x + 1.6, r, y=y)
    for angle in np.linspace(-10, 190, count):
        across, up = o.polar(r + 0.6, angle)
        s.ball(STOVE, x, y + across, 0.75, up)


def stovepipe(s: Ship) -> None:
    """A tail of iron flue with one elbow, and fire in its cowl."""
    with s.at(-37, -1, 6):
        s.rod(STOVE, 0, 3.5, 16, 3.5)
        s.ball(COPPER, 0, 0, 4.3, 0)
        s.rod(BRASS, 6, 4.1, 8, 4.1)
        with s.at(turn=98):
            s.rod(STOVE, 0, 3.3, 18, 3.3)
            s.rod(ENAMEL, 6, 3.7, 9, 3.7)
            s.rod(MARMALADE, 11, 3.7, 14, 3.7)
            s.rod(STOVE, 17, 3.3, 19.5, 4.8)
            s.rod(BRASS, 19.5, 5.2, 21.5, 5.2)
            for y, length in ((-2.2, 4.6), (0, 8), (2.2, 5.6)):
                s.rod(FIRE, 21, 1.9, 21 + length * 0.4, 2, 21 + length, 0.1, y=y, curved=True)


def mauler(s: Ship) -> None:
    """A forearm on a piston, and a paw with three hooked claws."""
    s.rod(p.STEEL, 0, 3, 10, 3)
    s.rod(COPPER, 7, 4.4, 8, 5.6, 13, 6.2, 13.6, 5)
    for dx, y in ((0, -4.4), (2, 0), (0.6, 4.4)):
        s.slab(o.horn(21 + dx, y, 2, 28 + dx, y * 1.1, 1.7, 35 + dx, y - 3, 0.1), BRASS, 2.6, 1.8, 0.5)
        s.dome(o.oval(20.5 + dx, y, 4.2, 2.6), ENAMEL, 4, 1.4)
    s.dome(o.oval(16.5, 0, 5, 6.6), ENAMEL, 5.4, 1)


@model(canvas=KITE_CANVAS, hurt=True)
def kit_b(s: Ship) -> None:
    """Built like a boiler."""
    for _ in s.mirror():
        plated(s, o.rect(-11, 20, 27, 22, 3), STOVE, 2, 1, -5)
        engine(s, NOZZLE_X, NOZZLE_Y, 5, 16, COPPER, p.AMBER, -1)
        s.rod(COPPER, -27, 1, -26, 4, -23.5, 6.2, -21, 6.6, y=24)
        s.rod(ENAMEL, -21, 6.6, -3, 6.6, y=24)
        s.rod(MARMALADE, -15, 6.8, -9, 6.8, y=24)
        s.rod(COPPER, -3, 6.6, 0, 6, 2.5, 3.6, y=24)
        for x in (-20.0, -4.0):
            hoop(s, x, 6.6, 6, 24)
        with s.at(0, 24, turn=-2):
            mauler(s)
        s.tube(COPPER, -12, 10, 11, 1.3, -12, 18, 10.5, 1.3, -12, 22, 5, 1.3)
    stovepipe(s)
    s.rod(COPPER, -27, 3, -25.5, 8.5, -22.5, 12.8, -19, 14.8, curved=True, sides=40)
    s.rod(ENAMEL, -19, 14.8, -12, 16.6, -5, 17, 2, 16.4, 8, 14.6, curved=True, sides=40)
    s.rod(COPPER, 8, 14.6, 11, 12.6, 13, 8, sides=40)
    for x in (-12, -2):
        s.paint(o.sym(x + 3.2, 0, x - 1.2, 15, x - 2.4, 0), MARMALADE, ENAMEL)
    for x, r in ((-18, 15.2), (6.5, 15.1)):
        hoop(s, x, r, 13)
    s.turned(BRASS, -6, 0, 6.6, -2, 6.6, 0.8, 5.8, 1.6, 4.8, 1.6, 4.6, 0.4, z=17)
    canopy(s, o.disc(-6, 0, 4.2), 2.6, 17.6)
    with s.at(-6, 0):
        for _ in s.around(8):
            s.ball(STOVE, 5.7, 0, 0.55)
    s.rod(STOVE, 24, 4, 32, 4, z=2)
    s.rod(BRASS, 32, 4.4, 33.6, 4.4, 38, 0.8, z=2)
    with s.at(20, 0, 6):
        for _ in s.mirror():
            s.slab(o.poly(2, 14.2, 19.5, 12.4, 8, 3.2, 2, 4), MARMALADE, 4, 1.5, 2)
            s.slab(o.poly(7, 11.8, 14.6, 11, 8.6, 6.4), p.DARK, 0.4, 0.3, 5.9)
        s.dome(o.rounded(o.rect(-0.5, 0, 20, 29), 8), ENAMEL, 7, 2)
        for _ in s.mirror():
            s.paint(o.poly(10, 1.2, 4, 0, 10, -1.2) | o.poly(10, 2.6, 5.4, 3, 10, 5), MARMALADE, ENAMEL)
            s.turned(BRASS, 0.8, 6, 4, -2, 4, 0.7, 3.4, 1.2, 2.9, 1.2, 2.8, 0, z=8.4)
            s.ball(p.CANOPY, 0.8, 6, 2.8, 8.9, 0.35)
            s.dome(o.oval(0.8, 6, 2.4, 0.8), p.BLACK, 0.4, 9.8)
            for x in (-3.4, -7):
                s.tube(STOVE, -4.8, 4, 8.8, 0.5, (x - 4.8) / 2, 10, 8.6, 0.5, x, 16.5, 8, 0.4)
        s.slab(o.sym(-2.6, 2, -5.4, 0), COPPER, 1, 0.5, 9)
    s.wound(-12, 24, 4.8)
    s.wound(-10, -10, 5.2)
    s.wound(27, -10, 3.4)
    s.wound(11, -25, 3.6)


@model(canvas=KITE_CANVAS, hurt=True)
def kit_c(s: Ship) -> None:
    """Highly strung."""
    for _ in s.mirror():
        wing = o.poly(-19, 2, -16, 13, -6, 24, 21, 31.4, -2, 20.4, -8, 12, -9, 2)
        s.slab(wing, ENAMEL, 2.6, 2, -1)
        s.paint(o.poly(-5, 26, 2, 18, 24, 30, 24, 34), SEAL, ENAMEL)
        s.paint(o.poly(-10, 22, -3, 15, 2, 18, -5, 26), MARMALADE, ENAMEL)
        s.ball(p.AMBER, 19, 30.7, 1, 0.4)
        s.tube(p.CHROME, 16, 2, 4, 0.3, 19, 30.7, 0.6, 0.26, curved=False)  # a whisker, strung like a bow
        engine(s, NOZZLE_X, NOZZLE_Y, 2.7, 13, MARMALADE, p.AMBER, 1)
        s.rod(ENAMEL, -19.5, 2.8, -14, 2.6, -8, 1.6, y=NOZZLE_Y, z=1)
        s.rod(SEAL, -8, 1.6, 0, 0.1, y=NOZZLE_Y, z=1)
    s.tube(ENAMEL, -17, 0, 2, 2, -23, 0, 2, 1.6)
    s.tube(MARMALADE, -23, 0, 2, 1.8, -26, 0, 2, 1.7)
    s.tube(SEAL, -26, 0, 2, 1.5, -33, -1.6, 2, 1.4, -39.5, -1.6, 2, 1.3, -42.6, 2.4, 2, 1.2, -40.6, 6, 2, 1.1)
    s.ball(p.AMBER, -40.4, 6.2, 1.5, 2)
    s.loft(ENAMEL, -22, 1.2, 1.2, -15, 4.4, 4, -7, 3, 3.2, 3, 4.8, 4.6, 11, 2.8, 3, 18, 2.4, 2.6, z=1, curved=True)
    for x in (-16.5, -12.5):
        s.paint(o.sym(x + 1.8, 0, x - 1.8, 4.6, x - 0.6, 0), MARMALADE, ENAMEL)
    canopy(s, o.blob(8.5, 0, 6, 2, 1.5, 2.3, -5, 0, 1.5, -2.3, 6, -2), 2.4, 4.9)
    s.rod(MARMALADE, 10, 3.5, 12.4, 3.3, z=1)
    with s.at(21, 0, 1):
        for _ in s.mirror():
            s.slab(o.poly(1, 9, 11, 12.4, 23.5, 12.6, 13, 4.6, 4, 1.6), SEAL, 3, 1.3, 1.6)
            s.slab(o.poly(6.5, 8.6, 11.5, 10.4, 18.6, 11.2, 12, 6.4, 7.5, 4.8), MARMALADE, 0.4, 0.3, 4.5)
            for x, reach in ((-8, 15), (-11.5, 12)):
                s.tube(p.CHROME, -5, 2, 4, 0.36, (x - 5) / 2, 8, 4.5, 0.32, x, reach, 4, 0.22)
        s.dome(o.blob(7.4, 0, 6, 6.4, 1.4, 9.2, -4.6, 5.6, -9.6, 0, -4.6, -5.6, 1.4, -9.2, 6, -6.4), ENAMEL, 5, 2.5)
        s.paint(o.blob(4, 0, 3.4, 5, 1, 7, -4, 4, -10, 0, -4, -4, 1, -7, 3.4, -5), SEAL, ENAMEL)
        s.slab(o.both(o.poly(-1.4, 1.2, 1.6, 2.4, 2.4, 6.4, -1, 4.8)), SAPPHIRE, 0.5, 0.2, 7.2)
        s.paint(o.both(o.oval(0.3, 3.7, 1.7, 0.45)), p.INK, SAPPHIRE)
        s.slab(o.sym(-4.4, 1.4, -6.6, 0), MARMALADE, 0.6, 0.3, 6.8)
    s.wound(-10, 16, 2.6)
    s.wound(-14, -2, 3)
    s.wound(32, -9, 2.8)
    s.wound(-3, -23, 2.6)


def fluff(rx: float, ry: float, tufts: int, depth: float) -> Shape:
    """An oval edged with tufts of fur that lie towards the tail."""
    locks = []
    for angle in np.linspace(0, 180, tufts + 2)[1:-1]:
        (x, y), (tip_x, tip_y) = o.polar(1, angle), o.polar(1, min(angle + 18, 178))
        locks.append(o.horn(x * (rx - depth), y * (ry - depth), depth, tip_x * (rx + depth * 0.7),
                            tip_y * (ry + depth * 0.7), 0.2))
    return o.oval(0, 0, rx - depth * 0.3, ry - depth * 0.3) | o.both(o.union(locks))


def mirror_plate(s: Ship, inner: float, outer: float, half: float) -> None:
    """A framed petal of chrome with a glint across it, pointing along x."""
    petal = o.sym(outer, 0, outer - 1.2, half * 0.6, outer - 4, half, inner, half * inner / (outer - 4))
    s.slab(petal, MARMALADE, 1, 0.4, 0)
    s.slab(o.inset(petal, 0.7), MIRROR, 1, 0.7, 1, loose=True)
    for back, width, colour in ((3, 7, "#a9c4e4"), (4.6, 2.4, "#ffffff"), (7.8, 0.8, "#ffffff")):
        s.paint(petal & o.moved(o.rect(0, 0, width, 30), outer - back, 0, 35), colour, MIRROR)


@model(canvas=KITE_CANVAS, hurt=True)
def kit_d(s: Ship) -> None:
    """Mostly mirror."""
    for _ in s.mirror():
        engine(s, NOZZLE_X, NOZZLE_Y, 4.2, 16, MARMALADE, p.AMBER, -3)
    for z, x, y, rx, turn, fur in ((-1, -38, 5.5, 5.4, -50, MARMALADE), (0, -33, 0.5, 6, -20, ENAMEL),
                                   (1, -26, 0, 5.4, 0, MARMALADE)):
        s.dome(o.moved(fluff(rx + 1, rx - 0.6, 4, 1.8), x, y, turn), fur, 4, z)
    s.dome(o.moved(fluff(20, 28, 10, 4), -5, 0), ENAMEL, 5, -3)
    with s.at(2, 0, 2):
        for index in s.around(14, 180 / 14):
            with s.at(z=1 + index % 2 * 0.5, pitch=-4):
                mirror_plate(s, 10, 27, 5.6)
    with s.at(15, 0, 5):
        s.dome(o.moved(fluff(15, 16.5, 8, 2.8), -2.5, 0), ENAMEL, 3.5, 0)
        for _ in s.mirror():
            s.slab(o.rounded(o.poly(5, 15, 22, 14, 12, 3.4), 0.8), MARMALADE, 3, 1.3, 3)
            s.slab(o.poly(10.6, 12.6, 17.4, 12.2, 12.6, 7.2), p.DARK, 0.4, 0.3, 5.9)
        skull = s.dome(o.moved(fluff(11.5, 14, 7, 2), 2, 0), ENAMEL, 6, 3)
        for _ in s.mirror():
            s.paint(o.poly(14, 1.2, 7.4, 0, 14, -1.2) | o.poly(14, 2.8, 8.6, 3, 14, 5.4), MARMALADE, ENAMEL)
            lid = o.rect(0, 6, 8, 12)
            s.armour(o.disc(3.4, 5.8, 3.8) & o.moved(lid, 0.6), p.BLACK, skull, 0.3, 0.2)
            s.armour(o.disc(3.4, 5.8, 3.1) & o.moved(lid, -0.4), SAPPHIRE, skull, 0.5, 0.2)
            s.paint(o.oval(3, 5.6, 2.2, 0.8), p.INK, SAPPHIRE)
            s.seam(ENAMEL, -1, 0, -3, 0, -4.6, 2.6, width=0.7)
            for x in (-2, -6):
                s.tube(STOVE, -2.6, 5, 9, 0.34, (x - 2.6) / 2, 10, 8.6, 0.32, x, 16, 7, 0.22)
        s.armour(o.sym(0.8, 1.9, -1.8, 0), MARMALADE, skull, 0.7, 0.3)
    s.wound(-8, 19, 4.8)
    s.wound(-13, -10, 5)
    s.wound(27, -11, 3.6)
    s.wound(3, -26, 3.6)
