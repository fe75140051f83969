"""Greeble fighters built round one unusual weapon."""

from ..kit import enamels as e
from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.parts import (aerial, bolts, coil, engine, eye, gun, hazard, junk, lamp, patch, plated, shell, strip, tank,
                         vent)
from ..kit.ship import Ship


@model(64, hurt=True)
def washer(s: Ship) -> None:
    s.slab(o.ring(0, 0, 15.5, 28), p.DARK, 2, 1, -1)
    s.slab(o.ring(0, 0, 14, 16), p.ACID, 1.5, 0.6, 0)
    for index in s.around(6):
        s.slab(o.arc(17, 29.5, -26, 26), e.SILVER if index == 2 else e.DEEP_TEAL, 5, 3, 1)
        with s.at(turn=30):
            s.rod(e.BRIGHT_PURPLE, 12, 1, 15, 2.4, 28, 3, 31, 2.4, z=4, sides=8)
            s.rod(p.ACID, 31, 1.8, 32.5, 1.2, z=4)
        if index in (1, 3, 5):
            vent(s, 23, 0, 4, 7, 2, p.ACID)
    eye(s, 23.5, 0, 4.2)
    patch(s, -12, -20, 8, 5, p.COPPER, -22)
    bolts(s, -14, 18.5, -9, 21.5, r=1.1, material=p.BRASS)


@model(90)
def needle(s: Ship) -> None:
    for _ in s.mirror():
        s.slab(o.poly(-22, 4, -36, 14, -43, 14.5, -35, 4), e.LAVENDER, 2, 1.2, -1)
        s.slab(o.poly(-14, 0.8, -14, 4.4, 6, 3.6, 24, 1.6, 24, 0.8), e.INDIGO, 3, 1.2, 1)
    engine(s, -45, 0, 3.6, 12, p.IRON, p.ACID)
    s.rod(e.SILVER, -14, 1.7, 34, 1.4, 45, 0.15)
    s.slab(o.rect(2, 0, 34, 1.1), p.ACID, 1, 0.2, 2.4)
    for x, r in ((-6, 5), (4, 4.4), (14, 3.6)):
        s.rod(p.BRASS, x - 1, r, x + 1, r, z=1)
    s.rod(p.ACID, 28, 1.9, 30, 1.9)
    shell(s, o.blob(-11, 0, -17, 5, -28, 9, -37, 5.6, -39, 0, -37, -5.6, -28, -9, -17, -5), e.INDIGO, 5, 1, xs=(-18,))
    eye(s, -28, 0, 4.8)
    s.tube(p.COPPER, -22, -7, 2, 0.8, -15, -8, 2, 0.8, -7, -4, 2, 0.8)
    s.rod(p.IRON, -22, 1.8, -10, 1.8, -9, 2.3, -7, 2.3, y=7.4, z=3)
    s.ball(p.ACID, -6.6, 7.4, 1.6, 3)


@model(72, hurt=True)
def torch(s: Ship) -> None:
    s.slab(o.rect(-12, 0, 26, 30, 3), p.DARK, 2, 1, -3)
    engine(s, -36, 0, 4.6, 18, p.IRON, p.ACID)
    for side in s.mirror():
        body = p.PURPLE if side > 0 else p.LILAC
        tank(s, -13, 14.5, 38, 8.4, body, 0, p.BRASS)
        s.paint(o.rect(-13, 14.5, 9, 18), p.ACID_PAINT, body)
        s.paint(o.stripes(o.rect(-13, 14.5, 9, 18), 2), p.INK, body)
        s.tube(p.COPPER, 5, 14.5, 1, 1.7, 11, 13, 2, 1.5, 13, 7, 2, 1.5, 16, 3, 2, 1.5)
    s.rod(p.IRON, 0, 4, 20, 3.2, z=1)
    for x in (9, 12, 15):
        s.rod(p.STEEL, x, 4.8, x + 1.2, 4.8, z=1)
    s.rod(p.BRASS, 19, 3.4, 22, 4.6, 31, 8.4, 33, 8.4, z=1, sides=10)
    s.rod(p.ACID, 33, 7, 35, 5.6, 36, 2, z=1)
    shell(s, o.rounded(o.sym(8, 4, 0, 7.6, -23, 5), 2), p.PLUM, 6, 5, xs=(-10,))
    eye(s, -1, 0, 3.8)
    vent(s, -16, 0, 6, 4, 3, p.ACID)


@model(76, hurt=True)
def quiver(s: Ship) -> None:
    for side in s.mirror():
        engine(s, -37, 6, 4.6, 16, p.IRON, p.ACID)
        s.slab(o.poly(4, 4, -10, 33, -20, 33, -14, 4), p.IRON, 2, 1, -3)
        for x, y in ((0, 13.5), (-6, 21.5), (-12, 29.5)):
            s.rod(p.BONE, x, 2.6, x + 15, 2.6, y=y)
            s.rod(p.ACID_PAINT, x + 15, 2.8, x + 18, 2.3, x + 22, 0.2, y=y)
            s.slab(o.moved(o.sym(-12, 1, -18, 3.4, -16, 0), x, y), p.STEEL, 1, 0.5, 0)
            s.slab(o.rect(x - 3, y, 20, 7.6, 1.2), p.COPPER if side < 0 and x == -6 else p.PURPLE, 4, 1.6, 1)
            strip(s, o.rect(x + 2.5, y, 2, 2.4), p.ACID)
            bolts(s, x - 9, y)
    shell(s, o.sym(37, 2, 28, 7, 8, 9.5, -22, 9.5, -28, 6), p.LILAC, 7, 1, xs=(-16, -2, 26), sweep=0.5)
    eye(s, 13, 0, 4.2)
    vent(s, -10, 0, 7, 6, 3)
    aerial(s, -23, 3, -8, 12)


@model(72, hurt=True)
def auger(s: Ship) -> None:
    for index in s.around(3):
        arm = o.horn(6, -2, 7, 19, -3, 7.4, 29, 5, 5, 30, 19, 0.3)
        s.slab(o.moved(arm, 2.2, -1.4), p.STEEL, 2, 2, -2)
        shell(s, arm, p.PURPLE, 4, xs=(17,), ys=(4,))
        with s.at(15, 4, turn=62):
            gun(s, 0, 0, 15, 1.5, -1, glow=p.ACID)
        lamp(s, 23, -0.6, 1.9, p.ACID)
        if not index:
            patch(s, 29, 7.5, 4.6, 4.6, p.BRASS, 10)
    s.slab(o.cog(0, 0, 13.5, 12), p.BRASS, 2, 0.6, 4)
    s.turned(p.LILAC, 0, 0, 9.6, 0, 9.6, 2, 7.6, 4, z=6)
    eye(s, 0, 0, 4.8, rim=p.IRON)


@model(100, hurt=True)
def lathe(s: Ship) -> None:
    for _ in s.mirror():
        s.slab(o.poly(-24, 4, -36, 17, -45, 17, -39, 4), p.LILAC, 2, 1.2, -1)
        s.slab(o.rect(27, 9.4, 36, 1.8), p.ACID, 1, 0.4, 1)
    engine(s, -50, 0, 5.4, 20, p.IRON, p.ACID)
    fork = o.both(o.poly(50, 10, 44, 16, 6, 19, -6, 17, -16, 7, -38, 5.6, -38, 0, 0, 0, 4, 10))
    plated(s, fork, p.PURPLE, 5, 2.4, xs=(-18, 8, 36))
    for _ in s.mirror():
        coil(s, 15, 29, 4.6, 1, 5, y=13.8, z=2)
        s.slab(o.poly(50.5, 10, 44, 16.4, 38, 16.8, 38, 10), p.STEEL, 3, 2, 3)
        s.tube(p.STEEL, -26, 6, 2, 0.9, -18, 13, 2, 0.9, -6, 16, 2, 0.9)
    s.dome(o.oval(12, 0, 3.6, 9.6), p.ACID_HOT, 4, 1)
    s.slab(o.rect(12, 0, 1.4, 21), p.BRASS, 1, 0.4, 5)
    eye(s, -4, 0, 6, rim=p.BRASS)
    vent(s, -27, 0, 9, 4.4, 4, p.ACID)


@model(74, hurt=True)
def ladle(s: Ship) -> None:
    for _ in s.mirror():
        engine(s, -38, 6.5, 3.4, 14, p.IRON, p.ACID)
    plated(s, o.sym(2, 4.6, -14, 3, -22, 3.4, -22, 0), p.STEEL, 4, 1.6, xs=(-8,))
    shell(s, o.oval(-25, 0, 9, 8), p.PURPLE, 5, 2)
    eye(s, -24, 0, 3.6)
    s.turned(p.PURPLE, 16, 0, 14, -4, 21, 2, 21, 6, 19, 8, z=-8)
    s.turned(p.LILAC, 16, 0, 21, 0, 21, 6, 19.5, 8, 17, 8, 15, 4.5, 11, 2, 0.1, 1, z=0)
    s.paint(o.disc(16, 0, 16.6), p.PLUM, p.LILAC)
    s.ball(p.ACID, 16, 0, 8.5, 2, 0.7)
    s.slab(o.ring(16, 0, 3.4, 5), p.BLACK, 0.6, 0.2, 7.4)
    with s.at(16):
        for _ in s.around(5):
            s.slab(o.rect(19, 0, 6.4, 4.6, 1), p.IRON, 3, 0.8, 6.5)
            bolts(s, 19, 0, r=1.1, material=p.BRASS)
    for x in (-15, -9.5):
        s.ball(p.ACID_PAINT, x, -6, 2.7, 1)
    s.tube(p.COPPER, -20, 6, 2, 0.9, -12, 9, 2, 0.9, -2, 10, 2, 0.9)


@model(130, hurt=True)
def anvil(s: Ship) -> None:
    for _ in s.mirror():
        for y in (11, 30):
            engine(s, -64, y, 7.4, 24, p.IRON, p.ACID)
        for y in (7, 21, 35):
            gun(s, 36, y, 26, 2.7, 2, glow=p.ACID)
        s.tube(p.COPPER, -34, 30, 1, 1.6, -14, 25, 1, 1.6, 2, 25, 1, 1.6, 20, 32, 1, 1.6)
    plated(s, o.sym(-16, 18, -30, 27, -36, 41, -50, 41, -52, 0), p.PURPLE, 7, 3.5, 2, ys=(-20, 20))
    plated(s, o.sym(20, 28, 6, 18, -8, 16, -18, 19), p.PLUM, 7, 3, 1)
    face = o.poly(44, -46, 44, 42, 41, 49, 33, 57, 26, 46, 16, 38, 16, -42, 22, -52, 38, -52)
    plated(s, face, p.PURPLE, 9, 4, 3, ys=(-28, -14, 14, 28, 44))
    s.slab(o.sliced(o.rect(41, -2, 8, 86, 2), ys=(-28, -14, 0, 14, 28)), p.STEEL, 4, 2, 10)
    for y in (-21, 21, 35):
        vent(s, 28, y, 9, 5, 3, p.ACID)
    hazard(s, o.rect(29, -37, 12, 6))
    shell(s, o.rounded(o.sym(32, 6, 20, 12, -30, 11, -42, 6), 2), p.LILAC, 7, 10, xs=(-24, -8, 6), sweep=0.4)
    eye(s, 17, 0, 5.4)
    eye(s, -3, 0, 2.6)
    eye(s, -17, 0, 2)
    patch(s, -43, 12, 9, 6, p.BRASS, 15)
    tank(s, -4, -19, 24, 4, p.STEEL, 7)
    junk(s, o.rect(0, 16, 22, 3), 3, 3.6)
    junk(s, o.both(o.rect(-41, 27, 8, 18)), 6, 3.8)
    aerial(s, -31, -20, 16, -18)
