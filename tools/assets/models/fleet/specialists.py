"""Greeble fighters with a trick in place of a big gun."""

from ..kit import enamels as e
from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.palette import Material
from ..kit.parts import (aerial, bolts, coil, engine, eye, gun, hazard, junk, lamp, patch, plated, shell, strip, tank,
                         vent)
from ..kit.ship import Ship

MIRRORS = tuple(Material(colour, 0.7, 0.25, 0.16, 0.1) for colour in ("#e8f0ff", "#a9b8f0", "#c9bcff"))


def spiked_ball(s: Ship, r: float, spikes: int) -> None:
    for _ in s.around(spikes, 180 / spikes):
        s.rod(p.STEEL, r * 0.8, r * 0.3, r * 1.12, r * 0.22, r * 1.7, 0.1, sides=6)
    s.ball(p.ACID, 0, 0, r * 0.86, 0)
    s.armour(o.sliced(o.ring(0, 0, r * 0.3, r), (0,), (0,), r * 0.14), p.PURPLE, s.parts[-1:], r * 0.12)


@model(68, hurt=True)
def spool(s: Ship) -> None:
    s.slab(o.sym(-8, 6, -33, 10, -33, 0), p.BLACK, 1, 0.5, -2)
    for _ in s.mirror():
        hazard(s, o.poly(-8, 5, -8, 8.4, -34, 12.4, -34, 8.6), 2, 3, 0)
    with s.at(-25, 0, 1):
        spiked_ball(s, 5, 6)
    with s.at(8, turn=90):
        s.rod(p.DARK, -20, 11, 20, 11)
        coil(s, -17, 17, 11.5, 1.55, 10, e.EMERALD)
        for _ in s.around(2):
            s.rod(e.BRIGHT_PURPLE, 17, 17, 18.5, 23, 23.5, 23, 26.5, 15, sides=16)
            s.rod(p.ACID, 20.4, 23.3, 21.6, 23.3, sides=16)
            s.rod(p.STEEL, 26, 6, 30, 5, 31, 3)
    shell(s, o.rounded(o.sym(33, 3, 26, 8, 4, 6.5), 2), p.LILAC, 5, 11, xs=(13,))
    eye(s, 22, 0, 3.8)


@model(72)
def shim(s: Ship) -> None:
    blade = o.oval(-14, 0, 31, 36) - o.oval(-28, 0, 31, 38)
    s.slab(blade, e.DEEP_TEAL, 3, 3.5, 0)
    inner = (o.oval(-16, 0, 28.5, 33) - o.oval(-28, 0, 29.5, 37)) & o.rect(0, 0, 60, 56)
    s.slab(o.sliced(inner, ys=(-18, -8, 8, 18)), e.DEEP_TEAL, 2.4, 1.6, 2.6)
    for _ in s.mirror():
        strip(s, o.stroke(0.9, 5.8, 10, 3.6, 16), p.ACID)
        s.slab(o.poly(3, 3, -10, 8, -4, 1), p.LILAC, 2, 1, 0)
    engine(s, -7, 0, 2.8, 10, p.IRON, p.ACID, 1)
    s.dome(o.sym(21, 0, 10, 5.6, 0, 3.6), e.BRIGHT_PURPLE, 3, 4)
    eye(s, 8, 0, 3)


@model(76, hurt=True)
def buckle(s: Ship) -> None:
    for _ in s.mirror():
        engine(s, -27, 6, 3.8, 14, p.IRON, p.ACID)
        s.tube(p.STEEL, -8, 8, 1, 1.4, 10, 25, 1, 1.4)
        s.tube(p.BRASS, -8, 8, 1, 2.5, 1, 16.5, 1, 2.5)
    s.rod(p.IRON, -4, 3.5, 14, 3.5)
    with s.at(-56):
        s.slab(o.arc(81, 83.5, -26, 26), p.ACID, 2, 0.8, 0)
        s.slab(o.arc(66, 73, -24, 24), p.PURPLE, 5, 2, 1)
        for start in (-28, -16.8, -5.6, 5.6, 16.8):
            with s.at(turn=start + 5.6):
                s.slab(o.arc(71, 81.5, -5.4, 5.4), p.LILAC if start == -16.8 else p.STEEL, 7, 2.4, 1)
                bolts(s, 76, -3, 76, 3, r=1.1, material=p.BRASS)
    shell(s, o.rounded(o.sym(4, 6, -5, 12.5, -19, 10), 3), p.PURPLE, 7, 2, xs=(-13,))
    eye(s, -5, 0, 4)
    aerial(s, -15, 7, -6, 10)


@model(66, hurt=True)
def tinker(s: Ship) -> None:
    spanner = (o.disc(4, 0, 4.6) | o.rect(-1, 0, 7, 3)) - o.rect(7, 0, 7, 3.6)
    tools = ((spanner, p.CHROME), (o.cog(3, 0, 5.4, 10) - o.disc(3, 0, 1.3), p.STEEL),
             (o.rect(4, 0, 4.6, 10, 1) | o.rect(0, 0, 6, 2), p.BRASS),
             (o.both(o.horn(-1, 0.5, 1.3, 3, 3.4, 1.3, 8, 1.2, 0.3)), p.CHROME),
             (o.sym(9, 0, 1, 2.8, -2, 2), p.ACID), (spanner, p.BRASS), (o.sym(9, 1.6, 4, 1, 3, 2.4, -2, 2.4), p.COPPER))
    for index in s.around(7, 10):
        bend = 5 if index % 2 else -4
        s.tube(p.STEEL, 12, 0, 0, 1.4, 20, bend, 2, 1.2, 25, 0, 1, 1, curved=False)
        s.ball(p.PURPLE, 20, bend, 2.2, 2.4)
        with s.at(25, 0, turn=-bend * 4):
            s.slab(*tools[index], 2, 0.8, 1.5)
    s.turned(p.PLUM, 0, 0, 16, -1, 16, 2, 14.5, 4, z=0)
    shell(s, o.disc(0, 0, 13.6), p.BONE, 8, 3.5, xs=(0,))
    strip(s, o.rect(-5.5, 0, 8.6, 2.8) | o.rect(-5.5, 0, 2.8, 8.6), p.ACID, 12)
    eye(s, 6.5, 0, 3.2, rim=p.PURPLE)
    for _ in s.mirror():
        eye(s, 3.5, 8, 1.7, rim=p.PURPLE)


@model(130, hurt=True)
def hopper(s: Ship) -> None:
    s.slab(o.sym(56, 38, 0, 13, -10, 0) - o.oval(66, 0, 18, 36), p.DARK, 1, 0.5, -4)
    for x in (18, 29, 40):
        s.slab(o.stroke(2, x - 4, x * 0.4, x + 2, 0, x - 4, -x * 0.4), p.ACID, 0.4, 0.2, -3)
    for side in s.mirror():
        engine(s, -65, 10, 7, 26, p.IRON, p.ACID)
        tank(s, -26, 24, 34 if side > 0 else 22, 6, p.BRASS if side > 0 else p.STEEL, 0)
        plated(s, o.poly(64, 35, 65, 45, 56, 51, 24, 40, -8, 21, -4, 9, 20, 19), p.PURPLE, 9, 3.6, xs=(14, 34, 52))
        s.slab(o.poly(53, 30, 66, 34, 67, 46, 56, 53, 53, 51), p.LILAC, 4, 2, 7)
        lamp(s, 60, 41, 2.2, p.ACID)
        with s.at(25, 30.5, turn=24):
            vent(s, 0, 0, 11, 6, 4, p.ACID)
        junk(s, o.disc(43, 37, 3) | o.disc(5, 21, 3), 2, 4.4)
    shell(s, o.rounded(o.sym(8, 15, -6, 21, -38, 20, -50, 13), 3), p.PURPLE, 11, 3, xs=(-38, -24), ys=(-12, 12))
    hazard(s, o.rect(7, 0, 5, 26, 1), 2.2, 3, 9)
    eye(s, -9, 0, 6)
    vent(s, -31, 0, 8, 12, 3)
    patch(s, -31, -15, 10, 6, p.TEAL, 12)
    aerial(s, -42, -10, -10, -20)


@model(56)
def fuse(s: Ship) -> None:
    s.tube(p.CANVAS, -6, 0, 0, 1.8, -15, 2.5, 0, 1.6, -21, -2.5, 0, 1.5, -28, 0, 0, 1.3)
    s.slab(o.star(-28, 0, 2, 5.4, 6), p.ACID_HOT, 1, 0.5, 2)
    s.rod(p.BRASS, -11, 4.6, -10, 5.6, -4, 5.6, sides=8)
    with s.at(8):
        for _ in s.around(3):
            s.rod(p.STEEL, 13, 2.6, 17.5, 2.2, 18, 3.2, 19.5, 3.2)
        core = s.ball(e.LIME_LIGHT, 0, 0, 14.4, 0)
        s.armour(o.union([o.arc(11.8, 15.2, a - 38, a + 38) | o.moved(o.rect(9, 0, 8, 2.4), turn=a)
                          for a in range(0, 360, 120)]), e.INDIGO, core, 1.4)
        eye(s, 0, 0, 3.6, rim=p.PLUM)


@model(72, hurt=True)
def magnet(s: Ship) -> None:
    for _ in s.mirror():
        engine(s, -37, 8, 4, 14, p.IRON, p.ACID)
    shoe = o.arc(13.5, 29, 90, 270) | o.both(o.poly(0, 13.5, 0, 29, 24, 26, 24, 12))
    shell(s, shoe, p.PURPLE, 6, xs=(-12, 0))
    for _ in s.mirror():
        coil(s, 2, 17, 7.6, 1.3, 5, y=20.2, z=1)
        s.slab(o.poly(22, 11, 22, 27, 33, 25, 33, 10), p.CHROME, 7, 2, 0)
        s.slab(o.poly(33, 11.5, 33, 23.5, 35.6, 22, 35.6, 12.5), p.ACID, 3, 1, 1)
        s.tube(p.IRON, -20, 7, 6, 0.9, -12, 18, 8, 0.9, 1, 21, 8, 0.9)
    eye(s, -21, 0, 4.6)
    patch(s, -8, -24, 6, 4.6, p.STEEL, -15)


def hinge_leaf(s: Ship, material: Material) -> None:
    """The upper half of a hinge, with its share of the knuckles along y = 0."""
    wing = o.rounded(o.poly(12, 2, 25, 25, 15, 33, 0, 21, -14, 31, -23, 23, -12, 2), 2.4)
    plated(s, wing - o.disc(14, 23, 3) - o.disc(-13.5, 22, 2.6), material, 3.4, 1.8)
    s.slab(o.ring(14, 23, 2.6, 4.6) | o.ring(-13.5, 22, 2.2, 4), p.BRASS, 1.6, 0.6, 2.6)
    gun(s, 10, 9, 14, 1.4, -1, glow=p.ACID)
    engine(s, -23, 9, 2.8, 10, p.IRON, p.ACID, -1)
    eye(s, 0, 12, 3.5)


@model(68)
def hinge(s: Ship) -> None:
    for _ in s.mirror():
        hinge_leaf(s, e.LAVENDER)
    s.rod(p.ACID, -18, 2.6, 18, 2.6, z=3)
    for index, x in enumerate(range(-17, 17, 7)):
        s.rod(p.STEEL if index % 2 else p.BRASS, x, 3.4, x + 0.7, 4, x + 5.3, 4, x + 6, 3.4, z=3)
    s.rod(p.STEEL, -24, 1, -21, 3, -18, 2, 18, 2, 21, 3.2, 27, 0.3, z=3)


@model(44)
def leaf(s: Ship) -> None:
    with s.at(0, -14.5):
        hinge_leaf(s, e.LAVENDER)
        for x in (-13, -3, 7):
            s.rod(p.BRASS, x, 3, x + 0.7, 3.6, x + 5.3, 3.6, x + 6, 3, z=3)


@model(66)
def spring(s: Ship) -> None:
    s.rod(p.ACID, -22, 1.2, 18, 1.2)
    coil(s, -23, 15, 13, 2.2, 3.5, e.ACID_GREEN)
    engine(s, -34, 0, 5, 10, p.IRON, p.ACID)
    s.rod(e.BRIGHT_PURPLE, -28, 9, -26, 16, -22.5, 16, -22, 13, sides=12)
    s.rod(e.BRIGHT_PURPLE, 13, 13, 14, 16.5, 17, 16.5, sides=12)
    shell(s, o.oval(17, 0, 16, 15) & o.rect(37, 0, 40, 40), e.ACID_GREEN, 8, 4, ys=(-8, 8))
    eye(s, 24, 0, 4, rim=p.PLUM)
    for _ in s.mirror():
        s.ball(p.ACID, 15.5, 17, 2, 0)
        s.ball(p.ACID, -24, 16.5, 1.7, 0)


@model(72, hurt=True)
def bezel(s: Ship) -> None:
    s.slab(o.sym(37, 0, 0, 27, -37, 0), p.PURPLE, 3, 2, -1)
    for side in s.mirror():
        for end in (1, -1):
            tip, mid, wide = (31 * end, 0, 2), (15.5 * end, 11.2, 2), (0, 22.4, 2)
            near, corner, far = (13 * end, 0, 10), (6.5 * end, 5.6, 11.5), (0, 9.6, 10)
            for index, facet in enumerate(((tip, mid, near), (near, mid, corner), (corner, mid, far), (mid, wide, far),
                                           (near, corner, (0, 0, 12)), (corner, far, (0, 0, 12)))):
                s.gem(MIRRORS[(index + side + 2 * (end > 0)) % 3], *(v for point in facet for v in point), 0, 0, 0)
        s.slab(o.poly(-4.4, 24, 0, 28.5, 4.4, 24, 0, 18), p.BRASS, 3, 1.5, 3)
        lamp(s, 0, 24, 1.3, p.ACID)
    for _ in s.around(2):
        s.slab(o.sym(38.5, 0, 31, 4.6, 26, 0), p.BRASS, 3, 1.5, 3)
        lamp(s, 31.5, 0, 1.3, p.ACID)
    eye(s, 0, 0, 4, rim=p.PURPLE)


@model(72, hurt=True)
def pylon(s: Ship) -> None:
    s.slab(o.ngon(0, 0, 25, 3), p.BLACK, 1, 0.5, -2)
    for index in s.around(3):
        s.slab(o.poly(-11, -17, -17.5, -28, -17.5, 28, -11, 17), p.PURPLE, 5, 2.4, 0)
        hazard(s, o.rect(-14.3, 0, 3.4, 13), 1.6, material=p.STEEL if index else p.YELLOW)
        s.slab(o.rect(17, 0, 22, 2), p.ACID, 1, 0.3, 1)
    for _ in s.around(3):
        s.slab(o.moved(o.arc(5.4, 9, 48, 312), 31), p.LILAC, 5, 1.5, 3)
        s.ball(p.ACID, 31, 0, 5.2, 4)
        s.ball(p.ACID_HOT, 31, 0, 2.6, 8)
    s.turned(p.LILAC, 0, 0, 10, 0, 10, 4, 7.6, 7, z=0, sides=6)
    eye(s, 0, 0, 4, rim=p.IRON)


@model(76)
def pincer(s: Ship) -> None:
    s.dome(o.blob(-6, 0, -12, 10, -23, 15, -34, 10, -38, -1, -32, -13, -20, -14, -11, -8), p.CANVAS, 10, 0)
    for y in (-7, 0, 7):
        s.paint(o.horn(-8, y * 0.3, 0.5, -15, y * 0.8, 0.5, -22, y * 1.1, 0.1), "#6b5533", p.CANVAS)
    patch(s, -27, 3, 8, 7, p.TEAL, 25)
    s.rod(e.BRIGHT_PURPLE, -10, 7.4, -7, 6.6, z=3)
    for side in s.mirror():
        for x in (-3, 2):
            s.dome(o.horn(x, 10, 1.6, x - 4, 19, 1.6, x - 12, 23 + x * 0.6, 0.2), e.LAVENDER, 2, 0)
        s.tube(p.IRON, 7, 8, 1, 2.2, 10, 19, 1, 2, 18, 19, 1, 2, curved=False)
        with s.at(17, 18.5, turn=-10, scale=1.12 if side > 0 else 0.88):
            s.slab(o.horn(4, -3, 2.8, 11, -6, 2.4, 18, -4.4, 0.3), p.BONE, 3, 2, 0)
            shell(s, o.horn(2, 0, 5, 9, 4, 5, 17, 4, 2.6, 22, -0.5, 0.4), e.COPPER_RED, 4, 1, xs=(11,))
            lamp(s, 4, 1, 1.5, p.ACID)
    shell(s, o.rounded(o.sym(15, 5, 9, 14, -1, 14, -7, 6), 3), e.COPPER_RED, 6, 3, ys=(-7, 7))
    for _ in s.mirror():
        eye(s, 11, 4.6, 2.7)
    eye(s, 2, 0, 1.8)
