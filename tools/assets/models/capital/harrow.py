"""Harrow: a combine harvester of the sky."""

import numpy as np

from ..kit import mesh
from ..kit import outline as o
from ..kit.palette import Material
from ..kit.ship import Ship
from . import paints as c
from .hull import Hull
from .plating import block, deck, machinery, plate
from .rigging import chimney, face, girder, pipe, piston, span, thruster, warning
from .sockets import Socket, pair

GREENS = (c.MOSS, c.MOSS, c.painted("#356238", 0.15))
GRAIN = Material("#a8802e", 0, 0.8, wear=0.5, bump=0.9)
TURNIP = Material("#85745f", 0, 0.5)
CARROT = Material("#b56a22", 0, 0.5)


def reel(s: Ship, length: float) -> None:
    """A cage of toothed bats that turns about x."""
    s.rod(c.GREEN, 0, 5, length, 5)
    for x in np.arange(3, length, 7):
        s.rod(c.FRAME, x, 9, x + 4.5, 9)
    for x in np.linspace(2, length - 2, 4):
        s.rod(c.GUN, x - 2, 27, x + 2, 27, sides=8)
    for roll in range(-100, 101, 40):
        with s.at(roll=roll):
            block(s, c.OCHRE, length / 2, 0, 24, length, 6, 4, 1.4)
            for x in np.arange(7 + roll % 80 / 8, length - 4, 12):
                s.gem(c.BLADE, x - 3.2, -2, 28, x + 3.2, -2, 28, x, 3, 27, x, 1, 35, x, 15, 39)


def auger(s: Ship, length: float, r: float) -> None:
    s.rod(c.GUN, 0, r * 0.45, length, r * 0.45)
    turns = np.linspace(0, length / 15 * 2 * np.pi, int(length * 1.2))
    s.add(mesh.skin(np.array([[(a / turns[-1] * length + dx, k * r * np.cos(a), k * r * np.sin(a))
                               for dx, k in ((-3.5, 0.3), (-0.5, 1), (0.5, 1), (3.5, 0.3))] for a in turns])), c.ZINC)


def header(s: Ship) -> None:
    machinery(s, o.poly(-272, 0, -272, 172, -160, 172, -150, 100, -170, 0), -14)
    for y in range(16, 170, 13):
        plate(s, o.poly(-270, y - 6.5, -296, y, -270, y + 6.5), c.BLADE, -12, 4, 2.6)
    with span(s, -250, 13, -250, 168, 8) as length:
        reel(s, length)
    with span(s, -203, 4, -203, 104, 2) as length:
        auger(s, length, 14)
    deck(s, o.poly(-188, 30, -186, 104, -206, 112, -212, 176, -160, 183, -132, 158, -138, 104, -160, 30), 0, 12, GREENS)
    deck(s, o.poly(-308, 181, -268, 164, -196, 166, -170, 188, -258, 189), 8, 16, bevel=8)
    warning(s, o.poly(-262, 173, -222, 173, -218, 181, -266, 181), 26)
    piston(s, -92, 92, -150, 118, 14, 6)


def wheel(s: Ship, x: float, y: float) -> None:
    with s.at(x, y, -14, 90):
        s.rod(c.OCHRE, -50, 12, -30, 16, 28, 30, 33, 26, 38, 10)
        s.rod(c.RUBBER, -28, 38, -23, 49, 0, 53, 23, 49, 28, 38, sides=40, curved=True)
        for roll in range(-90, 91, 9):
            side = 1 if roll % 2 else -1
            with s.at(roll=roll):
                s.gem(c.GUN, *[v for dx, dy, z in ((-1, 7, 53), (26, -7, 47)) for w, up in ((3.2, -3), (1.8, 5))
                               for k in (-1, 1) for v in (side * dx, dy + k * w, z + up)])


def hopper(s: Ship, side: int) -> None:
    mouth = o.poly(104, 84, 104, 160, 122, 176, 196, 170, 222, 142, 222, 100, 204, 84)
    s.slab(mouth - o.inset(mouth, 11), c.MOSS, 30, 4, -4)
    warning(s, o.rect(109.5, 122, 4.5, 64), 26)
    heap = s.dome(o.inset(mouth, 9), GRAIN if side > 0 else c.RUST, 16, 6)
    for x, y in o.pairs([s.random.uniform(*limits) for _ in range(70) for limits in ((122, 204), (100, 156))]):
        with s.at(x, y, max(mesh.heights(heap[0].mesh, np.array([[x, y * side]]))[0], 6),
                  s.random.uniform(0, 360)):
            if side > 0:
                s.rod(GRAIN, -5, 0.4, -2, 2, 3, 1.6, 6, 0.3, z=1, sides=13)
                continue
            if s.random.random() < 0.5:
                s.ball(TURNIP, 0, 0, 4.4, 1)
            else:
                s.rod(CARROT, -12, 0.4, 2, 3.2, 4, 1.5, z=2, sides=13)
            s.gem(c.MOSS, 3, 0, 4, 11, 4, 5, 12, -3, 5, 8, 0, 7)
    for x in (142, 182):
        girder(s, c.GUN, x, 86, x, 170, 28, 7)


def harrow(s: Ship) -> None:
    machinery(s, o.sym(-176, 44, -126, 98, 8, 104, 22, 150, 104, 150, 110, 96, 256, 90, 268, 0), 0)
    for side in s.mirror():
        header(s)
        wheel(s, -48, 146)
        hopper(s, side)
        thruster(s, 294, 66, 4, 21, 90)
        deck(s, o.poly(12, 100, 16, 160, 44, 180, 84, 172, 98, 150, 98, 100), 4, 12)
        deck(s, o.poly(-140, 34, -124, 90, -40, 104, -8, 90, -34, 54, -44, 34), 4, 18, bevel=8)
        deck(s, o.poly(84, 40, 70, 78, 200, 78, 250, 88, 262, 40), 4, 18, bevel=7)
        for lane in (0, 8):
            pipe(s, c.COPPER, 3.2, -38 - lane, 58 + lane, 22, 0, 72 + lane, 16, 44, 74 + lane, 14, 84, 60 + lane, 22)
        for x in (112, 138, 164):
            chimney(s, x, 60, 22, 8, c.DIM_GREEN, c.GUN)
        girder(s, c.OCHRE, 214, 150, 262, 160, 0, 10)
        with span(s, 246, 98, 272, 182, 0) as length:
            s.rod(c.GUN, 0, 4, length, 4)
            for x in np.arange(8, length, 12):
                with s.at(x, pitch=68):
                    s.slab(o.star(0, 0, 17, 23, 12), c.BLADE, 2.5, 2, 0)
    thruster(s, 292, 0, 10, 27, 100, GREENS)
    deck(s, o.sym(76, 0, 84, 30, 196, 34, 216, 20), 6, 26, GREENS)
    deck(s, o.ngon(26, 0, 72, 8, 22.5), 4, 22, bevel=9)
    block(s, c.GREEN, -84, 0, 6, 90, 12, 2)
    for x in range(-126, -40, 7):
        s.slab(o.sym(x, 0, x - 6, 19, x - 1.5, 19, x + 4.5, 0), c.GUN, 4, 1, 9)
    for y in (-24, 24):
        warning(s, o.rect(-86, y, 84, 6), 16)
    deck(s, o.sym(-310, 0, -272, 13, -200, 11), 14, 26, bevel=9)
    s.slab(o.sym(-216, 14, -196, 44, -150, 50, -126, 28, -124, 0), c.GRAPE, 34, 12, 10)
    deck(s, o.sym(-164, 0, -172, 38, -146, 44, -128, 24), 38, 12, GREENS, 4)
    face(s, -192, 0, 46, 14, 29)


HULL = Hull("harrow", harrow, (672, 384), "#58d8c8", (
    *pair("harrow_saw", -172, 138), *pair("harrow_turret", -84, 66), *pair("harrow_launcher", 56, 134),
    *pair("harrow_turret", 220, 58), Socket("harrow_launcher", 146, 0), Socket("harrow_core", 26, 0)))
