"""Greeble installations, transports and ordnance."""

from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.palette import Material
from ..kit.parts import (aerial, bolts, coil, engine, eye, hazard, junk, lamp, patch, plated, shell, strip, tank,
                         vent)
from ..kit.ship import Ship
from .convoy import container, solar_panel, truss
from .specialists import spiked_ball

DISH = Material("#cfc4f0", 0, 0.6, 0.1)


@model(34)
def mine(s: Ship) -> None:
    spiked_ball(s, 10.6, 8)
    lamp(s, 0, 0, 4.2, p.ACID, 9.4)
    for _ in s.around(8, 22.5):
        s.ball(p.ACID, 16.4, 0, 1.4, 0)


@model(34)
def missile(s: Ship) -> None:
    s.slab(o.sym(-5, 2, -13, 8, -17, 8, -14, 2) | o.sym(8, 2, 3, 5.6, 2, 2), p.LILAC, 1.4, 0.7, -0.5)
    engine(s, -17, 0, 2.8, 8, p.IRON, p.ACID)
    s.rod(p.PURPLE, -11, 3.4, 6, 3.4)
    s.rod(p.BONE, 2, 3.6, 9, 3.6)
    s.rod(p.ACID, 9, 3.4, 13, 2.6, 17, 0.3, curved=True)


@model(60)
def torpedo(s: Ship) -> None:
    s.slab(o.sym(-12, 4, -22, 14, -29, 14, -25, 3), p.LILAC, 2, 1.2, -1)
    engine(s, -30, 0, 4.8, 14, p.IRON, p.ACID)
    s.rod(p.PURPLE, -21, 4.6, -10, 7.6, 4, 8.2, 16, 8, curved=True)
    s.rod(p.ACID_PAINT, 6, 8.5, 15, 8.5)
    s.paint(o.stripes(o.rect(10, 0, 12, 20), 2.2), p.INK, p.ACID_PAINT)
    s.rod(p.STEEL, 15, 8.8, 20, 8, 25, 5.4, sides=10)
    s.rod(p.ACID, 25, 4.8, 28, 3.4, 30, 0.4, curved=True)
    s.rod(p.BRASS, -11, 8, -9, 8.2)
    eye(s, -1.5, 0, 3)


def hauler_flank(s: Ship, side: float, glow: Material) -> None:
    """Its engines do not match."""
    engine(s, -95, 22, 11 if side > 0 else 8.6, 40, p.LILAC if side > 0 else p.COPPER, glow)
    plated(s, o.poly(60, 24, 46, 41, -54, 41, -66, 32, -66, 24, -52, 31, 42, 31, 52, 20), p.PURPLE, 8, 2.6,
           xs=(-40, -12, 16, 40))


@model(190, hurt=True)
def hauler(s: Ship) -> None:
    s.slab(o.rect(-4, 0, 122, 64, 6), p.DARK, 2, 1, -3)
    for side in s.mirror():
        hauler_flank(s, side, p.ACID)
        for x in (-26, 2, 28):
            strip(s, o.rect(x, 36, 10, 1.8), p.ACID)
    engine(s, -90, -1, 7, 30, p.IRON, p.ACID)
    for x, y, turn, material in ((-38, 13, 8, p.BLUE), (-10, -14, -9, p.YELLOW), (28, 14, 80, p.TEAL)):
        with s.at(x, y, turn=turn):
            container(s, 0, 0, 22, 27, material, 0)
    tank(s, -38, -21, 28, 5.6, p.RUST, 3)
    tank(s, -37, -9, 24, 5, p.PEARL, 3)
    s.slab(o.cog(-6, 15, 14, 12) - o.ring(-6, 15, 3, 7) | o.rect(-6, 15, 16, 3), p.BRASS, 4, 1, 0)
    with s.at(25, -15, turn=20):
        solar_panel(s, 0, 0, 4, 3, 5, 3)
    junk(s, o.rect(4, 0, 96, 54), 18, 4.6)
    for x in (-24, 10):
        s.tube(p.CANVAS, x, -33, 8, 0.9, x + 2, 0, 13, 0.9, x + 4, 33, 8, 0.9)
    plated(s, o.sym(-54, 18, -60, 24, -74, 20, -76, 0), p.PURPLE, 8, 3, 7, ys=(-9, 9))
    vent(s, -65, 0, 11, 9, 4, p.ACID)
    for _ in s.mirror():
        s.slab(o.horn(70, 15, 5, 85, 18, 4, 96, 10, 0.4), p.BONE, 4, 3, 0)
    shell(s, o.rounded(o.sym(87, 8, 74, 21, 50, 23), 5), p.PURPLE, 11, 2, xs=(60,), ys=(-11, 11))
    eye(s, 73, 0, 6)
    eye(s, 67, 15, 2.6)
    patch(s, 66, -15, 9, 7, p.BRASS, 20)
    aerial(s, 55, -14, -4, -30)


@model(84, hurt=True)
def courier(s: Ship) -> None:
    for _ in s.mirror():
        plated(s, o.poly(4, 3, -18, 15, -28, 15, -20, 3), p.PLUM, 2, 1, -2)
        s.slab(o.poly(-16, 18, -35, 27, -42, 27, -31, 17), p.LILAC, 2, 1.2, 0)
        engine(s, -40, 14.5, 5.8, 30, p.PURPLE, p.ACID)
        s.rod(p.STEEL, -13, 5.6, -8, 4.8, -7, 3, 4, 0.2, y=14.5)
        strip(s, o.rect(-22, 14.5, 9, 1.4), p.ACID)
        s.slab(o.poly(27, 1, 17, 10, 13, 10, 16, 1), p.PURPLE, 1.6, 0.9, 0)
    shell(s, o.sym(42, 0.6, 20, 4.6, 0, 7, -18, 6, -30, 2), p.LILAC, 6, 1, xs=(-2, 24), sweep=0.6)
    s.paint(o.rect(28, 0, 26, 2), p.ACID_PAINT, p.LILAC)
    eye(s, 7, 0, 3.4)
    tank(s, -14, 0, 17, 3.8, p.GOLD)


@model(220, hurt=True)
def nest(s: Ship) -> None:
    for index in s.around(6):
        s.slab(o.rect(84, 0, 40, 26), p.DARK, 1, 0.5, -3)
        for at in (86, 94):
            s.slab(o.stroke(1.8, at, 6, at + 4, 0, at, -6), p.ACID, 0.4, 0.2, -2)
        for _ in s.mirror():
            plated(s, o.poly(60, 10, 102, 10, 111, 14, 94, 23, 60, 27), p.LILAC, 8, 3.4, xs=(88,))
        with s.at(turn=30):
            s.tube(p.COPPER, 66, -16, 0, 2, 83, -9, 0, 2, 83, 9, 0, 2, 66, 16, 0, 2)
            if index % 2:
                aerial(s, 82, 0, 20, 5, r=0.9)
            else:
                tank(s, 86, 0, 24, 6, p.BRASS if index else p.STEEL, 2)
    s.dome(o.disc(0, 0, 76), p.DARK, 16, 0, 30)
    cells = [(22.6 * (q + r / 2), 19.6 * r) for q in range(-3, 4) for r in range(-3, 4) if 0 < abs(q) + abs(r)
             and abs(q + r) <= 3]
    for x, y in cells:
        z = 36 - (x * x + y * y) / 190 + s.random.uniform(-1.5, 1.5)
        kind = s.random.random()
        cell = o.ngon(x, y, 12.6, 6, 30)
        if kind < 0.36:
            s.slab(cell - o.inset(cell, 3.6), p.PURPLE, 7, 1.6, z, loose=True)
            s.slab(o.inset(cell, 2), p.BLACK, 1, 0.5, z)
            s.ball(p.ACID_DIM, x, y, 6, z + 1, 0.7)
        else:
            s.slab(cell, p.PURPLE if kind < 0.78 else s.random.choice((p.LILAC, p.STEEL, p.PLUM, p.COPPER)), 6, 3.2, z,
                   loose=True)
            if kind < 0.5:
                vent(s, x, y, 9, 7, 3)
            elif kind < 0.72:
                junk(s, o.disc(x, y, 2), 1, 5.6)
    s.turned(p.LILAC, 0, 0, 20, -8, 20, 3, 16, 7, z=41, sides=12)
    eye(s, 0, 0, 10.5, rim=p.BRASS)


@model(110, hurt=True)
def generator(s: Ship) -> None:
    s.slab(o.rect(0, 0, 76, 76, 18), p.DARK, 3, 1, -4)
    for index in s.around(4):
        s.slab(o.sliced(o.rect(41, 0, 16, 26), ys=range(-9, 10, 3), gap=1.3), p.STEEL, 3, 0.4, -1, loose=True)
        plated(s, o.poly(22, -12, 38, -17, 38, 17, 22, 12), p.PURPLE, 7, 2.4, ys=(0,))
        if index % 2:
            hazard(s, o.rect(32, 0, 4.6, 18), 2, z=7)
        else:
            vent(s, 31, 2.6, 6, 9, 3, p.ACID)
        with s.at(turn=45):
            s.rod(p.ACID, 20, 5, 56, 5, z=3)
            coil(s, 28, 50, 6.6, 1.6, 5, z=3)
            plated(s, o.sym(66, 4, 61, 11, 51, 11), p.LILAC, 10, 3)
            lamp(s, 58, 0, 2.4, p.ACID)
    s.turned(p.IRON, 0, 0, 25, 0, 25, 8, 22, 11, 18, 11, 17, 6, z=0, sides=16)
    core = s.ball(p.ACID, 0, 0, 16.5, 7, 0.7)
    s.paint(o.disc(0, 0, 12), p.ACID_HOT, p.ACID)
    s.armour(o.ring(0, 0, 6, 8), p.PLUM, core)
    for _ in s.around(6):
        s.tube(p.PLUM, 23, 0, 11, 2.2, 15, 0, 16, 1.7, 7, 0, 19, 1.1)


@model(120, hurt=True)
def relay(s: Ship) -> None:
    for side in s.mirror():
        with s.at(turn=135):
            truss(s, 36, 56, 0, 8)
            plated(s, o.rect(60, 0, 18, 28, 4), p.PURPLE, 5, 2.4, ys=(0,))
            vent(s, 60, 7, 8, 5, 3, p.ACID)
            junk(s, o.disc(60, -7, 1), 1, 4.4)
    shell(s, o.rect(-45, 0, 25, 24, 7), p.PURPLE, 7, xs=(-50,))
    eye(s, -47, 0, 4.4)
    with s.at(4):
        bowl = s.turned(p.BLACK, 0, 0, 30, -14, 39.5, 14.2, 39, 14.2, 35, 6, 29, -1, 22, -6, 10, -10, 0.1, -11, z=0.4)
        for index in s.around(10):
            s.armour(o.arc(9, 24.5, -17, 17) | o.arc(25.3, 38.4, -17.3, 17.3),
                     p.YELLOW if index == 7 else DISH, bowl)
            s.slab(o.arc(38, 43, -17.4, 17.4), p.PURPLE, 3, 1.5, 14, loose=True)
            lamp(s, *o.polar(40.5, 18), 1.2, p.ACID, 17)
        for _ in s.around(3, 60):
            s.tube(p.STEEL, 39, 0, 17, 1.4, 0, 0, 27, 1.1)
        eye(s, 0, 0, 5, 27)
    s.rod(p.STEEL, 44, 2.4, 50, 1.4, 62, 0.6, z=10)
    for x, width in ((51, 16), (56, 10)):
        s.slab(o.rect(x, 0, 1.3, width), p.BRASS, 1, 0.4, 11)
    s.ball(p.ACID, 62, 0, 2, 10)


@model(60, hurt=True)
def post(s: Ship) -> None:
    for _ in s.around(4, 45):
        plated(s, o.sym(36, 3, 30, 7, 12, 6), p.PURPLE, 4, 2)
        bolts(s, 29, 0, r=2, material=p.BRASS)
    for _ in s.around(4):
        s.rod(p.STEEL, 16, 3.4, 22, 2.4, z=1)
        s.rod(p.ACID, 22, 2.6, 26, 0.4, z=1)
    hazard(s, o.ngon(0, 0, 20, 8, 22.5), 3, 5, 1, p.ACID_PAINT)
    s.turned(p.LILAC, 0, 0, 14, 0, 14, 3, 11.5, 5.5, 9.5, 5.5, 9, 2, z=6, sides=8)
    s.ball(p.ACID, 0, 0, 8, 9)
    s.ball(p.ACID_HOT, 0, 0, 4.4, 14.6)
