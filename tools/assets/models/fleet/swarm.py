"""The Greebles' small fighters."""

from ..kit import enamels as e
from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.parts import aerial, bolts, engine, eye, gun, hazard, patch, plated, shell, strip, tank, vent
from ..kit.ship import Ship


@model(56)
def mite(s: Ship) -> None:
    for _ in s.mirror():
        for x, knee, foot in ((2, 8, 16), (-6, -6, -1), (-13, -19, -27)):
            s.tube(p.IRON, x, 8, 0, 1.4, knee, 18, 3, 1.2)
            s.dome(o.horn(knee, 18, 2, (knee + foot) / 2, 21, 1.5, foot, 22, 0.2), e.ACID_GREEN, 2, 3)
        s.slab(o.horn(12, 6, 3, 20, 9.5, 2.9, 26, 7, 1.7, 29, 2.4, 0.2) | o.poly(19, 8, 22, 3.5, 23, 8),
               p.BONE, 2.6, 2.4, 0)
        engine(s, -27, 4.5, 3.2, 10, p.IRON, p.ACID)
    shell(s, o.oval(-7, 0, 16, 14), e.BRIGHT_PURPLE, 9, xs=(-14, -5), ys=(0,), sweep=-0.35)
    s.dome(o.rounded(o.sym(20, 3.5, 14, 9, 4, 10.5, 1.5, 0), 2), e.INDIGO, 6, 2)
    eye(s, 12, 0, 3.4)
    for _ in s.mirror():
        eye(s, 7.5, 6.4, 1.7)
        s.paint(o.horn(-3, 3.5, 1.2, 0, 9, 0.3), p.LILAC, e.BRIGHT_PURPLE)
    patch(s, -8, -6.5, 7, 5.5, p.BRASS, 20)
    vent(s, -8, 5.5, 5, 3, 3, p.ACID)


@model(72)
def tack(s: Ship) -> None:
    for y in (-10, 0, 10):
        engine(s, -35 + abs(y) * 0.3, y, 4.4, 14, p.IRON, p.ACID)
    s.loft(e.ACID_GREEN, -8, 4.6, 4.6, 12, 3.6, 3.6, 37, 0.15, 0.15, sides=6)
    s.rod(e.SILVER, 3, 5, 4, 5.4, 6, 5.4, 7, 4.4)
    s.rod(p.ACID, 0, 4.6, 3, 4.6)
    s.rod(e.BRIGHT_PURPLE, -14, 10, -8, 8, -3, 5.6, 0, 5.8, sides=10)
    head = o.sym(-12, 0, -11, 14, -7, 25, -15, 23, -23, 15, -26, 0)
    shell(s, head, e.EMERALD, 8, 1, ys=(-15, -7, 7, 15))
    for _ in s.mirror():
        s.slab(o.poly(-12.5, 8, -9, 8, -8, 15, -2, 26.5, -8.5, 25, -12, 16), e.EMERALD, 3, 1.4, 3)
        eye(s, -17.5, 11, 1.7)
    eye(s, -17, 0, 4)
    patch(s, -15.5, -18, 5, 5, p.COPPER, 25)
    aerial(s, -18, 17, -9, 5)


@model(64)
def staple(s: Ship) -> None:
    for _ in s.mirror():
        engine(s, -32, 12, 4.4, 14, p.IRON, p.ACID)
        gun(s, 10, 19, 22, 2, 1, p.IRON, p.ACID)
        s.tube(p.COPPER, -10, 6, 1, 1, -4, 10, 1, 1, 2, 15, 1, 1)
    frame = o.rect(-4, 0, 42, 51, 5) - o.rect(10, 0, 40, 26, 3)
    plated(s, frame, e.SILVER, 5, 2.6, 0, xs=(4,), ys=(-12, 12))
    for _ in s.mirror():
        s.slab(o.poly(-21, 14.5, -21, 20, -18, 23, -5, 23, -1, 19, -5, 15.5), e.SILVER, 1.6, 0.9)
        strip(s, o.rect(10, 19, 7, 1.6), p.ACID)
        bolts(s, -17, 18)
    s.dome(o.rect(-15, 0, 19, 17, 5), e.BRIGHT_PURPLE, 4, 4)
    eye(s, -13, 0, 4)
    vent(s, -10, 19, 6, 3.5, 3)
    tank(s, -10, -19.5, 13, 2.6, p.BRASS)


@model(66, hurt=True)
def stud(s: Ship) -> None:
    s.turned(p.PLUM, 0, 0, 27, -3, 27, 1, 24, 4, z=0, sides=6)
    for index in s.around(6):
        s.slab(o.poly(15, 0.7, 24.5, 0.7, 12.9, 20.9, 8.1, 12.6), p.PURPLE if index != 3 else p.STEEL, 3, 1.6, 3)
        bolts(s, 22, 0, r=1.7, material=p.BRASS)
    s.turned(p.BLACK, 0, 0, 16.5, 0, 16.5, 6.2, z=0)
    s.slab(o.union([o.arc(14.4, 15.6, a, a + 36) for a in range(72, 288, 45)]), p.ACID, 0.4, 0.2, 6.2)
    for turn in (-30, 0, 30):
        with s.at(turn=turn):
            gun(s, 10, 0, 28, 2.3, 9, p.LILAC, p.ACID)
    s.turned(p.LILAC, 0, 0, 13, 0, 13, 4, 10.5, 7.5, 8, 8, z=6, sides=12)
    eye(s, 0, 0, 5, rim=p.IRON)
    hazard(s, o.rect(0, 20, 11, 3), 1.5)
