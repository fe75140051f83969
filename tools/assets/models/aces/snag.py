"""Snag: half trawler and half anglerfish, in oilskin yellow and tarred wood."""

import numpy as np

from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.palette import Material
from ..kit.parts import bolts, engine, eye, lamp, patch, shell
from ..kit.ship import Ship

OILSKIN = Material("#f0d018", 0.1, 0.36, 0.3, 0.14)
OCHRE = Material("#d0a414", 0.1, 0.45, 0.22, 0.25)
TAR = Material("#3c3028", 0.1, 0.5, wear=0.4)
PLANK = Material("#8a5c34", 0, 0.7, wear=0.45)
ROPE = Material("#d4bc88", 0, 0.85, 0.06, 0.2)
CANE = Material("#d8a858", 0.05, 0.35, 0.1, 0.15)
BARB = Material("#d0dcec", 0.5, 0.28, 0.14, 0.08)


def fin(s: Ship, z: float, *tips: float) -> None:
    """Oilskin stretched between spines that run from the origin to each tip."""
    ends = o.pairs(tips)
    for a, b in zip(ends, ends[1:]):
        s.slab(o.poly(0, 0, *a, *(a + b) * 0.39, *b), OCHRE, 1.4, 0.8, z, loose=True)
    for x, y in ends:
        s.tube(OILSKIN, 0, 0, z + 2, 2.2, x * 1.1, y * 1.1, z + 2, 0.5)


def hook(s: Ship, z: float) -> None:
    """Hangs towards -y from its eye at the origin, and is 56 long."""
    s.dome(o.ring(0, 0, 2, 5.2), BARB, 2, z)
    s.slab(o.horn(0, -5, 2.6, 1, -22, 3, 0, -40, 3.6, -12, -53, 4, -26, -45, 3.4, -28, -30, 2.2)
           | o.poly(-28.5, -15, -19, -35, -26, -32, -31, -36), BARB, 4, 3, z)
    for y in (-8, -10.4, -12.8):
        s.tube(ROPE, -3.4, y, z + 1, 1.2, 0, y, z + 4.4, 1.2, 3.8, y, z + 1, 1.2)


def winch(s: Ship) -> None:
    """Its axle lies along x."""
    s.rod(p.IRON, -21, 2, 23, 2)
    for x in np.arange(-10.5, 11, 3):
        s.rod(ROPE, x - 1.5, 7, x - 0.7, 8.4, x + 0.7, 8.4, x + 1.5, 7)
    for x in (-14, 14):
        s.rod(p.BRASS, x - 2, 10, x - 1.2, 12, x + 1.2, 12, x + 2, 10)
    s.tube(p.STEEL, 22, 0, 0, 1.6, 22, 12, 3, 1.6, curved=False)
    s.rod(TAR, 21, 2, 24, 2.8, 31, 2.4, y=12, z=3)


def net(s: Ship) -> None:
    """A full trawl on a boom, off the lower side."""
    bag = o.blob(-2, -36, -3, -60, -20, -65, -42, -61, -60, -50, -44, -39, -22, -33)
    for x, y, turn in ((-16, -56, 15), (-34, -53, 170), (-20, -45, -20), (-46, -48, 10)):
        with s.at(x, y, -5, turn):
            s.dome(o.oval(1, 0, 8, 3.8) | o.poly(-5, 0, -12, 4.4, -12, -4.4), BARB, 3, 0)
            s.ball(p.BLACK, 5.6, 0.6, 0.9, 2.6)
    mesh = o.union([o.moved(o.rect(i * 8, 0, 1, 220), turn=turn) for i in range(-16, 17) for turn in (40, -40)])
    s.slab(mesh & bag | (bag - o.inset(bag, 1.4)), ROPE, 0.8, 0.3, -1)
    for u, v in ((-14, -65), (-27, -64.5), (-40, -61.5), (-52, -56)):
        s.dome(o.oval(u, v, 3.8, 2.8), OILSKIN, 3, 0)
    s.tube(PLANK, 2, -28, 3, 3, -2, -66, 3, 2.2)
    lamp(s, -2, -66, 1.9, p.ACID, 5)


@model(hurt=True)
def snag(s: Ship) -> None:
    net(s)
    with s.at(-54, 0):
        fin(s, 5, -24, 27, -27, 13, -21, 0, -27, -13, -24, -27)
    with s.at(-14, 26):
        fin(s, -2, -8, 30, -23, 28, -33, 18, -34, 4)
    for _ in s.mirror():
        engine(s, -66, 19, 6.6, 34, TAR, p.ACID, -1)
    jaw = o.blob(63, 0, 58, 20, 44, 35, 22, 41, 8, 34, 0, 0, 8, -34, 22, -41, 44, -35, 58, -20)
    s.slab(o.inset(jaw, 2), p.BLACK, 1, 0.4, -2)
    s.dome(o.oval(36, 0, 6, 9), p.ACID_DIM, 2, -1)
    s.slab(o.sliced(jaw - o.inset(jaw, 7.5), (30,), (-20, 0, 20), 0.8), OILSKIN, 7, 2, -1, loose=True)
    for _ in s.mirror():
        bolts(s, 58.6, 5, 56, 15, 49, 25.5, 38, 33.5, 24, 37, r=1.3, material=TAR)
        for x, y, turn, size in ((55, 5, 184, 12), (52, 15, 200, 14), (45, 24, 222, 11), (36, 30, 240, 8)):
            s.dome(o.moved(o.sym(size, 0.2, size * 0.4, 2.8, -1, 3.6), x, y, turn), p.BONE, 3.4, 5)
        s.dome(o.horn(30, 37, 4.2, 42, 43, 3.6, 55, 41, 2.2, 63, 34, 0.2), p.BONE, 4, 4)
    hull = o.blob(35, 0, 32, 18, 20, 32, 0, 37, -22, 32, -42, 19, -58, 9, -62, 0, -58, -9, -42, -19, -22, -32, 0, -37,
                  20, -32, 32, -18)
    shell(s, hull, OILSKIN, 15, 2, xs=(-50, -36, -22, -8, 5), sweep=-0.12, reach=24)
    for _ in s.mirror():
        for x, y in ((-2, 32), (-16, 31)):
            s.paint(o.horn(x, y + 8, 3, x - 1, y, 2.2, x - 4, y - 7, 0.2), TAR, OILSKIN)
    deck = o.rounded(o.sym(1, 0, -2, 15, -16, 18, -36, 12, -51, 4), 3)
    s.slab(deck, TAR, 10, 0.5, 7)
    s.slab(o.sliced(deck, (), range(-20, 21, 5), 0.6), PLANK, 1, 0.3, 17)
    s.slab(deck.buffer(1.6) - o.inset(deck, 1), TAR, 3, 1, 17)
    with s.at(-18, 0, 24, -90):
        winch(s)
    s.dome(o.ring(-40, 0, 2.8, 6.6), p.BONE, 2.6, 18)
    s.paint(o.moved(o.rect(0, 0, 14, 3.4) | o.rect(0, 0, 3.4, 14), -40, 0, 45), TAR, p.BONE)
    eye(s, 18, -14, 7.6, 17, rim=p.BRASS)
    s.slab(o.stroke(4.6, 14, -3, 7, -23), TAR, 3, 1.4, 22)
    s.tube(TAR, 33, 5, 12, 1.2, 26, 9, 17, 1.2, 18, 15, 18, 1.2, 9, 26, 16, 1.2, 5, 35, 10, 1.2)
    s.dome(o.oval(18, 15, 8.4, 9), TAR, 3, 17)
    s.slab(o.stroke(1.6, 14.5, 11.5, 21.5, 18.5) | o.stroke(1.6, 14.5, 18.5, 21.5, 11.5), BARB, 1, 0.4, 20)
    patch(s, -10, -29, 9, 7, p.RUST, 15)
    rod = o.spline(np.array([(-34, 12, 22, 3.8), (-4, 41, 26, 3.3), (36, 60, 28, 2.7), (76, 61, 28, 2.1),
                             (101, 45, 26, 1.4)]))
    s.tube(CANE, *rod.ravel())
    s.tube(TAR, *(rod[:5] + (0, 0, 0, 1.2)).ravel())
    guides = rod[[8, 12, 16, 20, 24]]
    for x, y, z, r in guides:
        s.ball(p.BRASS, x, y, r + 1.2, z)
    s.tube(ROPE, -14, 6, 32, 0.7, *(guides[1:] * (1, 1, 1, 0) + (0, -2, 2, 0.7)).ravel(), 101, 16, 8, 0.7,
           curved=False)
    s.dome(o.oval(101, 31, 4.4, 6.4), OILSKIN, 4, 22)
    s.slab(o.rect(101, 31, 9.6, 2.6, 0.6), p.ACID, 1, 0.3, 25.6)
    with s.at(101, 15):
        hook(s, 6)
    for wound in ((-4, -27, 9), (-33, 21, 7), (48, 27, 7), (-72, -18, 8), (26, 1, 5.5)):
        s.wound(*wound)
