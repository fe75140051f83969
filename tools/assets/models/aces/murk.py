"""Murk: a hood with nothing in it but eyes, two long hands and a shroud that frays into fog."""

import numpy as np

from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.palette import Material
from ..kit.parts import engine
from ..kit.ship import Ship

SHROUDS = (Material("#bcccc4", 0, 0.8, 0.24, 0.3), Material("#788c88", 0, 0.75, 0.1, 0.35),
           Material("#3c484c", 0, 0.7, 0.08, 0.35))
HOOD = Material("#a4b4ac", 0, 0.7, 0.12, 0.3)
VOID = Material("#020403", 0, 1, 1, 0)
KNUCKLE = Material("#c8d8d0", 0.2, 0.45, 0.12, 0.2)
PEWTER = Material("#566468", 0.6, 0.4)


def rag(s: Ship, cloth: Material, z: float, root: tuple[float, float], tip: tuple[float, float], width: float,
        bow: float) -> None:
    """A strip of shroud that bows outward, ripples, and has been at by moths."""
    t = np.linspace(0, 1, 8)
    x = root[0] + (tip[0] - root[0]) * t
    y = root[1] + (tip[1] - root[1]) * t + bow * np.sin(t * np.pi) + np.sin(t * 9 + s.random.uniform(0, 6)) * 4.4 * t
    half = width * np.array([0.7, 0.95, 1, 0.9, 0.72, 0.5, 0.3, 0.02])
    strip = o.horn(*np.c_[x, y, half].ravel())
    strip -= o.oval(x[4] + s.random.uniform(-4, 4), y[4] + s.random.uniform(-1, 1) * half[4], 3.6, 1.7)
    s.dome(strip, cloth, 4, z)
    s.paint(o.horn(*np.c_[x, y - half * 0.2, half * 0.1][1:6].ravel()), "#34444a", cloth)


def hand(s: Ship, curl: float) -> None:
    """Reaches along x from its wrist at the origin."""
    s.dome(o.oval(3, 0, 6, 5), KNUCKLE, 3, 0)
    for spread, length in ((-52, 0.62), (-16, 0.95), (8, 1.1), (32, 0.95)):
        with s.at(4, 0, 1, spread, length):
            s.tube(KNUCKLE, 0, 0, 0, 1.7, 13, 1, 2, 1.5, 22, -curl * 0.4, 2, 1.3, curved=False)
            s.ball(KNUCKLE, 22, -curl * 0.4, 1.7, 2)
            s.tube(KNUCKLE, 22, -curl * 0.4, 2, 1.3, 31, -curl, 0, 0.3)


def lantern(s: Ship) -> None:
    s.slab(o.ngon(0, 0, 9.6, 6), p.ACID_DIM, 4, 3, 0)
    s.slab(o.ngon(0, 0, 6.4, 6), p.ACID, 1, 0.5, 4)
    s.slab(o.ngon(0, 0, 11, 6) - o.ngon(0, 0, 8.8, 6), PEWTER, 4, 0.8, 0)
    for _ in s.around(6):
        s.tube(PEWTER, 0, 0, 9, 0.9, 10, 0, 4, 0.9)
    s.turned(PEWTER, 0, 0, 3.6, 0, 1, 3, z=8, sides=6)


@model(hurt=True)
def murk(s: Ship) -> None:
    for side in s.mirror():
        engine(s, -46, 9, 5, 22, PEWTER, p.ACID, -8)
        for x, y in ((-52, 62), (-78, 46), (-90, 27), (-84, 8)):
            rag(s, SHROUDS[0], -5 - y * 0.02, (8, y * 0.45), (x + side * 4, y), 9, y * 0.2)
        for x, y in ((-30, 58), (-56, 40), (-64, 20)):
            rag(s, SHROUDS[1], 0.5 - y * 0.02, (18, y * 0.38), (x - side * 4, y), 10, y * 0.2)
        with s.at(47, 42, 1, -12 if side > 0 else -2):
            hand(s, 9 if side > 0 else 15)
        sleeve = o.horn(6, 20, 10, 20, 38, 9, 42, 44, 8) - o.star(53, 43, 6, 12, 7, 10)
        s.dome(sleeve | o.horn(34, 48, 5, 22, 57, 4, 8, 60, 2, -4, 66, 0.2), SHROUDS[1], 6, 3)
        for x, y in ((-16, 42), (-36, 27), (-42, 9)):
            rag(s, SHROUDS[2], 7 - y * 0.03, (24, y * 0.4), (x + side * 3, y), 10, y * 0.2)
    with s.at(70, -19, -3, 10):
        lantern(s)
    s.tube(PEWTER, 70, -19, 8, 1, 68, -36, 4, 1)
    hood = o.blob(57, 0, 51, 15, 34, 27, 12, 26, -8, 16, -24, 11, -38, 16, -49, 27, -46, 10, -32, -5, -12, -16,
                  12, -26, 34, -27, 51, -15)
    face = o.rounded(o.sym(53, 0, 47, 12, 33, 19.5, 18, 15, 2, 0), 2)
    s.dome(hood - face, HOOD, 10, 11, 13)
    s.slab(face.buffer(1), VOID, 1, 0.3, 13)
    s.dome(face.buffer(3.4) - face, SHROUDS[0], 3, 18)
    for fold in ((2, 12, 0.2, -14, 7, 1, -32, 7, 0.8, -43, 17, 0.2), (12, -19, 0.2, -4, -11, 1, -24, -2, 0.2),
                 (-2, 0, 0.2, -14, 1, 0.8, -30, 2, 0.2)):
        s.paint(o.horn(*fold), SHROUDS[2], HOOD)
    for _ in s.mirror():
        s.dome(o.moved(o.disc(0, 0, 6.2) & o.rect(5, 0, 10, 14), 27, 8.6, 14), p.ACID, 1.4, 14)
        s.ball(VOID, 29.4, 8.6, 1.7, 15.4)
        s.dome(o.disc(38, 12, 2.3) & o.rect(41, 12, 6, 6), p.ACID, 1, 14)
    s.dome(o.disc(16, 0, 3.6) & o.rect(20, 0, 8, 8), p.ACID, 1, 14)
    s.slab(o.stroke(1, 42, -6, 45, -3, 42.6, 0, 45, 3, 42, 6), p.ACID, 0.6, 0.2, 14)
    for wound in ((-10, 30, 8), (-26, -32, 9), (16, -39, 6), (-14, -3, 6), (-56, 24, 7)):
        s.wound(*wound)
