"""KIT-E, its guns and what it launches."""

import numpy as np

from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.palette import Material
from ..kit.parts import canopy, engine, gun, lamp, plated, shell, strip, vent
from ..kit.ship import Ship

KITE_CANVAS = (92, 66)
GUN_CANVAS = (132, 70)  # each gun changes the outline of the ship
# A little darker than the palette's, to keep their shading, and faintly self-lit, to stand out in a fight.
ENAMEL = Material("#dee2ea", 0.05, 0.32, 0.1, 0.06)
MARMALADE = Material("#f8830e", 0.1, 0.36, 0.12, 0.08)
WOOL = Material("#3fc4c8", 0, 0.7, 0.1, 0.05)


def paw(s: Ship, x: float, y: float, r: float, fur: Material, z: float = 0) -> None:
    """A three-toed pod with its claws out."""
    with s.at(x, y, z, scale=r / 4):
        for dx, dy in ((0, -2.6), (1.2, 0), (0, 2.6)):
            s.rod(p.STEEL, dx + 2, 0.9, dx + 5.6, 0.1, y=dy)
            s.dome(o.oval(dx + 0.6, dy, 3, 1.55), fur, 2.6, 0.4)
        s.dome(o.oval(-2, 0, 3.6, 3.9), fur, 3.4, 0)


def tail(s: Ship, colours: tuple[Material, Material], tip: Material, *path: float) -> None:
    """A banded, jointed tail through (x, y, z, radius) quadruples."""
    rows = o.spline(np.array(path, float).reshape(-1, 4), steps=6)
    for index in range(0, len(rows) - 1, 3):
        s.tube(colours[index // 3 % 2], *rows[index:index + 4].ravel())
    x, y, z, r = rows[-1]
    s.ball(tip, x, y, r * 1.1, z)


def cat_head(s: Ship, fur: Material, ears: Material, inner: Material) -> None:
    """A cockpit section that is a cat's face, ears forward, about 26 across."""
    for _ in s.mirror():
        for reach, sweep in ((22, 3.5), (23.5, -1.5), (21.5, -6)):
            s.tube(p.CHROME, -1.5, 10, 2, 0.5, -1.5 + sweep * 0.3, 16, 3, 0.42, -1.5 + sweep, reach, 3, 0.3)
        ear = o.poly(1, 12.8, 17.5, 12.2, 8, 2.5, 2, 4)
        s.slab(ear, ears, 4, 1.6, 1.5)
        s.slab(o.poly(6.5, 10.8, 13.2, 10.7, 8.4, 5.9), inner, 0.4, 0.3, 5.4)
    skull = o.blob(9.6, 0, 7.6, 7, 1, 12, -4.6, 12, -8.6, 6.5, -9.6, 0, -8.6, -6.5, -4.6, -12, 1, -12, 7.6, -7)
    s.dome(skull, fur, 6.5, 2.5)
    for _ in s.mirror():
        s.paint(o.poly(10, 2.2, 4.6, 2.6, 9, 4.6) | o.poly(10, 1, 3.4, 0, 10, -1), ears, fur)
        s.paint(o.poly(-1, 13, -1.8, 9, -3.2, 13) | o.poly(-4.6, 13, -4.6, 8.5, -7, 12), ears, fur)


@model(canvas=KITE_CANVAS, hurt=True)
def kite(s: Ship) -> None:
    for _ in s.mirror():
        s.slab(o.poly(-14, 7, -14, 26, -24, 25, -22.5, 7), p.IRON, 1, 0.6, -3)
        wing = o.poly(5, 7, -3, 20, -16, 30.5, -25, 31.4, -19.5, 22, -20, 7)
        plated(s, wing, ENAMEL, 3, 2, -2, ys=(25,), gap=0.7)
        s.paint(o.rect(-20, 29, 24, 8), MARMALADE, ENAMEL)
        s.paint(o.poly(-2, 19.6, -17, 20, -6.4, 23), MARMALADE, ENAMEL)
        s.rod(ENAMEL, -27, 0.5, -24, 1.3, -14, 1.3, -11, 0.8, y=30, z=1)
        s.ball(p.CYAN, -10.6, 30, 1.1, 1)
        engine(s, -30, 11.8, 4.7, 24, MARMALADE, p.AMBER, 1)
        s.rod(p.DARK, -14.5, 4.9, -12, 4.9, y=11.8, z=1)
        s.loft(ENAMEL, -13, 4.9, 4.9, -12, 5.3, 5.3, -6, 5.1, 5.1, -1, 3.9, 3.9, y=11.8, z=1, sides=10)
        s.rod(p.DARK, -2, 3.5, 1, 3, y=11.8, z=1)
        vent(s, -19, 11.8, 4, 2, 2, p.AMBER)
        with s.at(-3, 12.5, turn=20):
            s.rod(p.IRON, 0, 2.4, 8, 2.4, z=1)
            paw(s, 9, 0, 3.7, ENAMEL, 1)
            s.rod(MARMALADE, 3.6, 3.1, 5.8, 3.4, z=1.6)
    tail(s, (MARMALADE, ENAMEL), p.AMBER, -20, 0, 4, 2.9, -28, -1.2, 4, 2.6, -34.5, 0.6, 4, 2.5, -37, 6, 4, 2.3)
    body = o.blob(16, 0, 12, 6.5, -2, 7.8, -16, 7.4, -23, 4, -24, 0, -23, -4, -16, -7.4, -2, -7.8, 12, -6.5)
    shell(s, body, ENAMEL, 7, 0, xs=(-14, -3), sweep=0.3, gap=0.5)
    for x in (-19, -14, -9):
        s.paint(o.sym(x + 2.4, 0, x - 2.2, 7, x - 1, 0), MARMALADE, ENAMEL)
    s.dome(o.rect(8, 0, 7, 17, 2), p.DARK, 4, 3)
    with s.at(19, 0, 1):
        cat_head(s, ENAMEL, MARMALADE, p.DARK)
    canopy(s, o.blob(21.5, 0, 19, 3.6, 12, 5, 3, 3.6, -1, 0, 3, -3.6, 12, -5, 19, -3.6), 3.6, 8.6)
    strip(s, o.rect(-3.6, 0, 1, 3), p.AMBER)
    s.wound(-12, 22, 4.6)
    s.wound(-12, -9, 4.4)
    s.wound(28, -10, 3.8)
    s.wound(-19, -29, 3)


@model(canvas=GUN_CANVAS)
def gun_claw(s: Ship) -> None:
    """A short cannon between the ears, and a talon curving in from each wing."""
    s.behind(kite)
    gun(s, 27, 0, 21, 2.7, 9, p.DARK, p.AMBER)
    for _ in s.mirror():
        s.dome(o.horn(-6, 22, 3.4, 10, 27, 3.6, 25, 26, 2.4, 37, 19.5, 0.2), ENAMEL, 3, 6)
        s.slab(o.rect(-2, 23.4, 6, 9.4, 1), MARMALADE, 2, 0.8, 9)


@model(canvas=GUN_CANVAS)
def gun_hiss(s: Ship) -> None:
    """A fan of brass horns, wider than the head."""
    s.behind(kite)
    for turn in (-48, 48, -24, 24, 0):
        with s.at(27, 0, 9, turn):
            s.rod(p.BRASS, 0, 1.5, 12, 1.7, 18, 2.7, 22, 4.6, curved=True)
            s.rod(p.AMBER, 22, 4.4, 23.4, 3.8)
    s.ball(p.DARK, 28, 0, 4.6, 10)
    lamp(s, 28, 0, 2, p.AMBER, 14)


@model(canvas=GUN_CANVAS)
def gun_stare(s: Ship) -> None:
    """One rail, half as long again as the nose, behind an open eye."""
    s.behind(kite)
    s.slab(o.rect(44, 0, 34, 2.4), p.AMBER, 1, 0.2, 9.5)
    s.slab(o.both(o.poly(23, 1.1, 23, 4.6, 40, 4.6, 43, 3.4, 59, 3.4, 64, 1.1)), p.STEEL, 2, 0.8, 9.5)
    for x in (39, 47, 55):
        s.slab(o.rect(x, 0, 2.4, 14 - (x - 39) / 4, 0.8), MARMALADE, 1.6, 0.5, 11)
    s.ball(p.DARK, 27, 0, 6.4, 11, 0.4)
    s.ball(p.AMBER, 27, 0, 4.8, 12.5, 0.5)
    s.dome(o.oval(27, 0, 4.2, 1.2), p.BLACK, 0.8, 15)


@model(canvas=GUN_CANVAS)
def gun_yarn(s: Ship) -> None:
    """A ball of wool on each wing, with a needle through it."""
    s.behind(kite)
    for _ in s.mirror():
        s.rod(p.GOLD, -20, 1.2, 12, 1.2, 20, 0.2, y=22, z=8)
        s.ball(p.TEAL, -4, 22, 9, 8)
        for r, turn, count in ((9, 20, 3), (9.8, 115, 1)):
            with s.at(-4, 22, 8, turn):
                for x in np.arange(-count, count + 1) * 2.5:
                    girth = float(np.sqrt(r * r - x * x))
                    s.rod(WOOL, x - 1, girth - 0.4, x, girth + 0.8, x + 1, girth - 0.4)


@model(30)
def drone(s: Ship) -> None:
    s.tube(MARMALADE, -7, 0, 0, 1, -11, 1.4, 0, 0.8, -14, -0.6, 0, 0.7, -15.5, -4, 0, 0.5)
    shell(s, o.blob(13, 0, 8, 3.4, 0, 6, -6, 5, -9, 0, -6, -5, 0, -6, 8, -3.4), ENAMEL, 5, xs=(-2,), gap=0.45)
    s.ball(p.AMBER, 13, 0, 1.6, 1.5)
    for _ in s.mirror():
        s.turned(ENAMEL, 2.4, 6.6, 4.3, 0, 4.3, 1.2, 3.6, 1.8, 3, 1, z=3.4)
        s.ball(MARMALADE, 2.4, 6.6, 3.1, 4.4, 0.25)
        s.ball(p.BLACK, 8, 1.8, 0.9)
        s.tube(p.CHROME, 10, 2, 1, 0.35, 11.5, 6.5, 1, 0.3)
    s.paint(o.sym(-3, 0, -6, 5, -5.6, 0), MARMALADE, ENAMEL)


@model(26)
def player_mine(s: Ship) -> None:
    for _ in s.around(6):
        s.slab(o.sym(13.5, 0, 8, 3.4, 6, 0), MARMALADE, 2.4, 1.6, 0)
    shell(s, o.disc(0, 0, 9), ENAMEL, 4, 1, xs=(0,), ys=(0,), gap=0.5)
    lamp(s, 0, 0, 3.2, p.AMBER)


@model(30)
def rocket(s: Ship) -> None:
    s.slab(o.sym(-4, 2, -11, 7, -15, 7, -12, 2), MARMALADE, 1.4, 0.7, -0.5)
    engine(s, -15, 0, 2.5, 7, p.IRON, p.AMBER)
    s.rod(ENAMEL, -10, 3, 6, 3.2)
    s.rod(p.DARK, 3, 3.3, 4, 3.3)
    s.rod(MARMALADE, 6, 3.3, 11, 2.4, 15, 0.2, curved=True)


@model(26)
def homing(s: Ship) -> None:
    s.slab(o.sym(-6, 1, -13, 6, -11, 0) | o.sym(5, 2, -2, 7.4, -1, 2), MARMALADE, 1.4, 0.7, -0.5)
    s.rod(ENAMEL, -9, 1.2, -2, 3.2, 5, 3.9, 9, 3.2, curved=True)
    s.rod(p.DARK, 7.4, 3.8, 8.8, 3.5)
    s.rod(p.AMBER, 8.8, 3.1, 11.4, 2.2, 13, 0.3, curved=True)
