"""Dredger: a long, lopsided rig with a bucket wheel at the bow and a gravity anchor at the stern."""

import numpy as np

from ..kit import outline as o
from ..kit.palette import Material
from ..kit.ship import Ship
from . import paints as c
from .hull import Hull
from .plating import block, boiler, deck, machinery, plate, stud
from .rigging import bar, chain, chimney, crane, face, girder, hub, pipe, rubble, span, thruster, warning
from .sockets import Socket, pair

SEAS = (c.SEA, c.SEA, c.painted("#244c66", 0.2))


def bucket(s: Ship, size: float, paint: Material) -> None:
    """A toothed scoop that bites towards -x."""
    with s.at(scale=size / 10):
        body = o.sym(-8, 10, 3, 10, 9, 5, 10, 0)
        plate(s, body, paint, 0, 3)
        s.dome(body & o.rect(7, 0, 12, 22), paint, 5, 6)
        s.slab(body - o.moved(o.inset(body, 2.6), -2.8), paint, 8, 1, 0)
        for y in (-7.5, -2.5, 2.5, 7.5):
            s.gem(c.BLADE, -7, y - 2, 2, -7, y + 2, 2, -7, y, 6, -15, y, 3)
        for _ in range(3):
            rubble(s, s.random.choice((c.ROCK, c.ROCK, c.ROCK, c.COLD)), s.random.uniform(-4, 2),
                   s.random.uniform(-4, 4), 4, 3)


def bucket_chain(s: Ship, x0: float, y0: float, x1: float, y1: float, z: float) -> None:
    girder(s, c.GUN, x0, y0, x1, y1, z - 6, 32)
    with span(s, x0, y0, x1, y1, z) as length:
        for y in (-9, 9):
            for x in np.arange(0, length, 7):
                block(s, c.ZINC, x, y, 0, 6, 3, 2)
        for x in np.arange(6, length - 6, 30):
            with s.at(x, 0, 2):
                bucket(s, 12.5, s.random.choice((c.OCHRE, c.COPPER, c.OCHRE)))


def bucket_wheel(s: Ship) -> None:
    for index in s.around(12):
        bar(s, c.OCHRE, 30, -12, 66, 8, 2, 4.5)
        bar(s, c.GUN, 30, 12, 66, -8, 0, 3.5)
        bar(s, c.GUN, 66, 12, 90, 6, 0, 8)
        with s.at(84, 0, 4, -104):
            bucket(s, 15.5, c.OCHRE if index % 4 else c.COPPER)
    s.slab(o.ring(0, 0, 58, 74), c.GRAPE, 12, 4, 2)
    for index in s.around(24):
        if index % 2:
            stud(s, c.ZINC, 66, 0, 14, 1.8)
        else:
            block(s, c.GREEN, 66, 0, 14, 2.6, 8, 0.5)
    s.slab(o.cog(0, 0, 48, 22), c.BRONZE, 8, 1.2, 6)


def anchor(s: Ship) -> None:
    """Its crown is at the origin and its ring towards -x."""
    for _ in s.mirror():
        s.slab(o.horn(22, 0, 14, 12, 32, 11, -16, 56, 7) | o.poly(4, 60, -50, 68, -20, 34), c.ZINC, 12, 8, 0)
        s.slab(o.horn(20, 24, 1.6, 8, 39, 1.8, -12, 53, 1), c.COLD, 1, 0.4, 11.5)
        s.ball(c.BRASS, -88, 32, 7, 8)
    s.slab(o.sym(48, 0, 20, 16, -104, 8), c.ZINC, 14, 8, 0)
    block(s, c.PLUM, -88, 0, 4, 11, 60, 13, 3)
    s.slab(o.ring(-114, 0, 7, 14), c.BRASS, 6, 2.5, 2)
    for x in range(-74, -40, 7):
        block(s, c.COLD, x, 0, 8, 2.6, 20, 7)


def container(s: Ship, x: float, y: float, z: float, turn: float) -> None:
    paint = s.random.choice((c.STOLEN_BLUE, c.RUST, c.MOSS, c.OCHRE, c.TILE, c.COPPER))
    with s.at(x, y, z, turn):
        block(s, paint, 0, 0, 0, 36, 15, 10)
        for at in range(-15, 16, 3):
            block(s, paint, at, 0, 10, 1.6, 12.5, 0.9, 0.4)


def dredger(s: Ship) -> None:
    for x in range(-170, 60, 44):
        girder(s, c.GUN, x, -60, x, 60, -14, 14)
    for _ in s.mirror():
        girder(s, c.OCHRE, -150, 62, -306, 18, -6, 24, 0.7)
        machinery(s, o.poly(-196, 34, -170, 88, 60, 88, 60, 34), 0, glow=c.COLD)
        deck(s, o.poly(-216, 44, -186, 92, -116, 98, -100, 80, -104, 32, -190, 30), 2, 16, bevel=7)
        deck(s, o.poly(-100, 72, -92, 94, 70, 94, 70, 72), 2, 12, SEAS, 4)
        for x in range(-84, 60, 24):
            s.turned(c.RUBBER, x, 98, 9, 0, 9, 4, 7, 6, 5, 5, 4, 0, z=2)
        pipe(s, c.COPPER, 3.4, -108, 40, 14, -60, 38, 10, 0, 38, 10, 56, 44, 14)
    block(s, c.COLD, -90, 0, -22, 260, 3, 1)
    with s.at(-304, 0, 8):
        bucket_wheel(s)
    bucket_chain(s, -222, 0, 40, 0, 8)
    bucket_chain(s, -196, -166, -30, -96, -6)
    hub(s, -30, -96, 10, 17, c.PLUM)
    machinery(s, o.poly(40, -76, 40, 96, 200, 110, 350, 96, 366, -20, 250, -44, 190, -84), 6, glow=c.COLD)
    deck(s, o.ngon(96, 0, 76, 8, 22.5), 10, 26, bevel=10)
    deck(s, o.poly(70, 78, 86, 138, 150, 150, 180, 120, 176, 76), 8, 14)
    deck(s, o.poly(10, -92, 26, -138, 86, -146, 116, -112, 110, -78), 8, 14, SEAS)
    for index in range(9):
        container(s, 204 + index % 3 * 38, 66 + index // 3 * 17, 10 + s.random.choice((0, 8)), s.random.uniform(-4, 4))
    container(s, 226, 84, 28, 24)
    for y, x, r in ((76, 392, 17), (34, 396, 21), (-10, 388, 18)):
        thruster(s, x, y, 10, r, 80, SEAS)
    deck(s, o.poly(176, -40, 176, 48, 330, 52, 346, 24, 340, -22, 250, -36), 10, 20, SEAS)
    deck(s, o.moved(o.sym(-34, 18, -18, 40, 24, 40, 30, 30), 214, 6), 30, 22, bevel=8)
    face(s, 200, 6, 55, 12, 25)
    for y in (-10, 8, 26):
        chimney(s, 254, y, 30, 6.5, c.DIM_GREEN, c.RUST)
    pipe(s, c.COPPER, 4, 176, -72, 12, 206, -62, 12, 250, -40, 14, 310, -32, 12, 350, -20, 12)
    for y in (52, -54):
        with s.at(-58, y, 10):
            boiler(s, -34, 7, -24, 12, 0, 12, 10, 7, paints=(c.ZINC, c.RUST), sectors=2)
    for x in (-205, -96):
        warning(s, o.rect(x, 0, 9, 76), 26)
    crane(s, -84, 84, -208, 166, 26, width=19)
    crane(s, 44, 92, -44, 168, 26)
    crane(s, 322, 104, 226, 168, 30, c.GRAPE)
    with s.at(150, -72, 22, 70):
        s.rod(c.OCHRE, -20, 19, -16, 19, -16, 10, 16, 10, 16, 19, 20, 19)
        for x in range(-14, 15, 5):
            s.rod(c.ZINC, x - 2, 13, x, 15, x + 2, 13)
    chain(s, 9, 20, 152, -80, 150, -118, 180, -140, 224, -126)
    with s.at(340, -116, 6, 3):
        anchor(s)


HULL = Hull("dredger", dredger, (872, 388), "#48c0ff", (
    Socket("dredger_well", -304, 0), *pair("dredger_harpoon", -154, 62), *pair("dredger_harpoon", -8, 62),
    Socket("dredger_grab", 130, 112), Socket("dredger_grab", 64, -112), Socket("dredger_harpoon", 304, 12),
    Socket("dredger_well", 334, -116), Socket("dredger_core", 96, 0)))
