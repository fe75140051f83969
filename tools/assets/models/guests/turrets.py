"""Guns that ride on a ship, or that stand in one mission and fire something of their own."""

from ..fleet.capital_parts import batter
from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.parts import bolts, coil, eye, gun, plated, shell, strip, vent
from ..kit.ship import Ship
from .fittings import GRAPE, LAVENDER, RUBBER, VIOLET, hoop


def turntable(s: Ship, body: float, radius: float, ring: float, ring_width: float) -> None:
    """A dark plate with a lit ring, which sets a gun off from the hull that it rides on."""
    batter(s, body)
    s.turned(p.BLACK, 0, 0, radius, -3, radius, 0, z=0)
    hoop(s, p.ACID, 0, 0, ring, ring_width, 0)


@model(hurt=True)
def deck_gun(s: Ship) -> None:
    """Two barrels behind a splinter shield, fed from a belt."""
    turntable(s, 17, 23, 20.6, 1)
    for _ in s.mirror():
        s.rod(p.YELLOW, 4, 3.8, 27, 3, 27.6, 4, 32, 4, y=4.8, z=5)
        s.rod(p.ACID, 32, 3, 34, 1.6, y=4.8, z=5)
        s.slab(o.arc(13, 19, 34, 96), LAVENDER, 8, 2.4, 1, loose=True)
        for turn in range(116, 175, 18):
            with s.at(turn=turn):
                s.rod(p.BRASS, 11, 1.7, 16, 1.7, 19, 0.4, z=2)
    shell(s, o.rounded(o.sym(11, 8, 2, 12, -13, 9), 2), p.PURPLE, 7, 5, xs=(-7,))
    eye(s, 1, 0, 4, rim=p.DARK)


@model(hurt=True)
def blunderbuss(s: Ship) -> None:
    """A bell mouth on a swivel, with a drum of shot on each trunnion."""
    turntable(s, 22, 26, 23.6, 1.1)
    s.rod(p.YELLOW, 0, 7, 17, 6, 27, 8.4, 34, 14, 36, 14, z=9, curved=True)
    s.rod(p.ACID, 36, 11.6, 38, 8, z=9)
    s.rod(p.DARK, 16, 7.4, 19, 7.4, z=9)
    for _ in s.mirror():
        with s.at(-3, 0, 7, 90):
            s.rod(LAVENDER, 11, 6, 13, 9, 20, 9, 22, 6)
            s.rod(p.DARK, 16, 9.3, 17.4, 9.3)
    shell(s, o.rounded(o.sym(12, 9, 2, 13, -16, 12, -29, 5), 3), p.PURPLE, 10, 9, xs=(-11,))
    vent(s, -18, 0, 7, 8, 3)
    eye(s, 0, 0, 5.4, rim=p.DARK)


@model(hurt=True)
def van_drum(s: Ship) -> None:
    """The dustcart's shredder: two rings of hooked cutters."""
    turntable(s, 26, 29, 24, 1.6)
    for _ in s.around(10):
        s.slab(o.poly(24, -7, 35, -3, 36, 6, 31, 2, 25, 5), p.STEEL, 4, 1.6, 1, loose=True)
    for _ in s.around(5):
        s.slab(o.horn(8, -6, 5, 19, -2, 6, 25, 9, 3.6, 24, 19, 0.4), VIOLET, 6, 3, 5, loose=True)
        bolts(s, 18, -2, r=1.8, material=p.BRASS)
    s.turned(p.PLUM, 0, 0, 13, 0, 13, 5, 11, 7, z=8, sides=5)
    eye(s, 0, 0, 5.6, rim=p.DARK)


@model(hurt=True)
def stitcher(s: Ship) -> None:
    """A sewing machine, on its side."""
    plated(s, o.rect(-1, -19, 56, 12, 3), p.PLUM, 5, 2, xs=(-10, 10))
    s.rod(p.CHROME, 18, 2, 30, 1.6, 40, 0.2, z=4)
    s.slab(o.both(o.poly(20, 3, 31, 3, 33, 6, 20, 6)), p.STEEL, 2, 0.8, 2)
    arm = o.rounded(o.rect(-2, 5, 50, 40) - o.rect(4, -14, 18, 34) - o.rect(20, -17, 20, 18), 4)
    shell(s, arm, p.PURPLE, 8, 3, xs=(-6, 12), reach=7)
    s.paint(o.stroke(1.2, -21, -10, -21, 19, 17, 19), p.GOLD, p.PURPLE)
    with s.at(0, 8, 4):
        s.rod(p.BRASS, -34, 10, -33, 14, -29, 14, -28, 4, -24, 4)
    with s.at(-12, 24, 5, 90):
        coil(s, 1, 8, 3.6, 1, 4, p.ACID_PAINT)
        s.rod(p.BRASS, 9, 6, 10.5, 6)
    s.tube(p.ACID, -9, 29, 9, 0.6, 18, 26, 11, 0.6, 29, 1, 7, 0.6, curved=False)
    eye(s, -13, 2, 4.6, rim=p.DARK)


@model(hurt=True)
def draper(s: Ship) -> None:
    """A curtain pole, with the curtains drawn back from a row of muzzles."""
    for across in range(-24, 25, 12):
        gun(s, 12, across, 16, 2, -1, glow=p.ACID)
    for _ in s.mirror():
        for index in range(5):
            y = 9 + index * 4.8
            s.tube(LAVENDER if index % 2 else VIOLET, 14, y, 3, 2.8, 0, y * 0.7 + 8, 3, 2.6, -13, 21 + index, 3, 1.6,
                   -27, 13 + index * 3.6, 2, 2.6)
        s.slab(o.rect(-13, 23, 3.4, 11, 1), p.GOLD, 2, 1, 5)
        s.slab(o.moved(o.ngon(0, 0, 4.6, 4), 15, 34), p.BRASS, 4, 3, 6)
    s.tube(p.BRASS, 15, -32, 7, 2.2, 15, 32, 7, 2.2)
    shell(s, o.rounded(o.sym(13, 9, -8, 13, -20, 5), 3), p.PLUM, 8, 3, xs=(-10,))
    eye(s, 0, 0, 5.4, rim=p.DARK)


@model(hurt=True)
def footman(s: Ship) -> None:
    """Epaulettes, and a roll of carpet held out in both hands."""
    s.slab(o.rect(4, 0, 30, 50), GRAPE, 1, 0.4, -3)
    with s.at(19, 0, 2, 90):
        s.rod(RUBBER, -33, 3, 33, 3)
        s.rod(LAVENDER, -30, 6, -29, 8, 29, 8, 30, 6)
    s.paint(o.both(o.rect(19, 25, 18, 2.4)) | o.union([o.ngon(19, y, 6, 4) for y in (-14, 0, 14)]), GRAPE, LAVENDER)
    for _ in s.mirror():
        s.slab(o.poly(-10, 1, -8, 13, -24, 13, -33, 3), p.PLUM, 4, 3, 0)
        s.tube(VIOLET, -8, 16, 3, 4.4, 2, 24, 5, 3.6, 11, 20, 8, 3)
        s.dome(o.oval(13, 19, 4.4, 3), p.GOLD, 3, 9)
    shell(s, o.oval(-8, 0, 13, 20), p.PURPLE, 8, 2, ys=(0,))
    for _ in s.mirror():
        s.slab(o.rect(-8, 16, 13, 6, 2) | o.sliced(o.rect(-8, 22, 13, 7), (-12, -9.4, -6.6, -4)), p.GOLD, 2, 0.6, 9)
        strip(s, o.rect(-17, 6, 2, 5), p.ACID)
    eye(s, -5, 0, 5.4, rim=p.DARK)
