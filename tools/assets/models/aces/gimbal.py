"""Gimbal: a gyroscope in emerald velvet and gold, with a rapier in one hand and his tea in the other."""

import numpy as np

from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.palette import Material
from ..kit.parts import engine, eye, lamp
from ..kit.ship import Ship

VELVET = Material("#06904c", 0.15, 0.5, 0.14, 0.16)
BOTTLE_GREEN = Material("#055838", 0.2, 0.45, 0.1, 0.16)
GILT = Material("#e8bc58", 0.55, 0.3, 0.1, 0.06)
LACE = Material("#e4e0cc", 0, 0.6, 0.06, 0.06)
BLADE = Material("#d8e4f0", 0.45, 0.25, 0.2, 0.03)
TEA = Material("#6a3410", 0.1, 0.15, wear=0)


def hoop(s: Ship, material: Material, r: float, wire: float) -> None:
    s.tube(material, *(v for a in range(-90, 286, 15) for v in (*o.polar(r, a), 0, wire)))


def plume(s: Ship, z: float, width: float, *xy: float) -> None:
    """An ostrich feather along a curve, barb by barb."""
    quill = o.spline(o.pairs(xy), steps=7)
    for index, ((x, y), way) in enumerate(zip(quill, np.gradient(quill, axis=0))):
        t = index / (len(quill) - 1)
        reach = width * (0.35 + 0.75 * np.sin(np.pi * t ** 1.2 * 0.92))
        with s.at(x, y, z - t * 5, float(np.degrees(np.arctan2(way[1], way[0])))):
            for _ in s.mirror():
                s.dome(o.horn(0, 0, 1.4, reach * 0.45, reach * 0.6, 2.3, reach * 1.2, reach, 0.5), LACE, 1.8, 0)
    s.tube(GILT, *np.c_[quill, np.linspace(z + 2, z - 3, len(quill)), np.linspace(1.4, 0.5, len(quill))].ravel())


def sleeve(s: Ship, *xy: float) -> None:
    """Puffed and slashed at the shoulder, with lace at the wrist."""
    shoulder, elbow, wrist = o.pairs(xy)
    s.dome(o.horn(*shoulder, 6, *elbow, 5.4, *wrist, 4), VELVET, 5, 6)
    s.dome(o.cog(wrist[0], wrist[1], 7.6, 11), LACE, 2.4, 9)
    x, y = shoulder
    s.ball(VELVET, x, y, 9.5, 9, 0.7)
    for turn in (0, 60, 120):
        s.paint(o.moved(o.oval(0, 0, 9, 1), x, y, turn), GILT, VELVET)


def rapier(s: Ship) -> None:
    """Points along x from its guard at the origin."""
    s.slab(o.sym(63, 0.2, 52, 1.9, 0, 3), BLADE, 2.6, 2.8, 0)
    s.rod(GILT, -3, 9.5, 1, 8.6, 5, 5.6, 7, 2, curved=True)
    s.tube(GILT, 3, 17, 2, 1.2, -3, 13, 3, 1.4, -4, 0, 9, 1.5, -4, -13, 3, 1.4, -10, -17, 2, 1.2)
    for x, y in ((3, 17), (-10, -17)):
        s.ball(GILT, x, y, 2.4, 2)
    s.ball(LACE, -8, 0, 4.8, 2)


def teacup(s: Ship) -> None:
    s.turned(LACE, 0, 0, 7, 0, 12.5, 2.4, 12, 2.8, 7, 1.4, z=0)
    s.dome(o.ring(0, 0, 11.4, 13), GILT, 1, 2.6)
    s.dome(o.ring(0, 0, 8.8, 10.2), VELVET, 0.4, 2.4)
    s.turned(LACE, 0, 0, 4, 1, 7.6, 8, 6.4, 8, 6, 6, z=0)
    s.turned(TEA, 0, 0, 6.2, 6, 6.2, 7, z=0)
    s.dome(o.ring(7.6, 7, 1.8, 3.8), GILT, 1.6, 6)


@model(hurt=True)
def gimbal(s: Ship) -> None:
    engine(s, -66, 0, 7, 30, GILT, p.ACID, -6)
    for _ in s.mirror():
        tail = o.blob(-8, 38, -36, 41, -60, 33, -80, 36, -87, 39, -78, 24, -58, 11, -30, 5, -10, 10)
        s.slab(tail, GILT, 2, 1, -12)
        s.dome(o.inset(tail, 2), VELVET, 5, -10.5)
        s.paint(o.horn(-40, 26, 1.2, -58, 22, 1.2, -75, 29, 0.2), BOTTLE_GREEN, VELVET)
        for x, y in ((-52, 15), (-60, 18.5), (-68, 23)):
            s.ball(GILT, x, y + 1, 1.8, -6)
    s.slab(o.ring(0, 0, 40.5, 50), GILT, 2.4, 1, -1)
    for _ in s.around(8, 22.5):
        s.slab(o.arc(42.4, 48.2, -19, 19), VELVET, 3, 1.2, 1, loose=True)
        s.slab(o.moved(o.sym(3.4, 0, 0, 2, -3.4, 0), 45.3, 0, 0), GILT, 1, 0.8, 4)
    for _ in s.around(4, 45):
        s.rod(GILT, 34, 1.6, 50, 2, 52, 3.6, 55, 2, 59, 0.2)
        lamp(s, 45.3, 0, 2.1, p.ACID, 4)
    for turn, roll, r, material in ((45, 52, 39, GILT), (-45, 52, 36, BLADE)):
        with s.at(turn=turn, roll=roll, z=-14):
            hoop(s, material, r, 2.3)
    sleeve(s, 6, -45, 26, -44, 36, -25)
    with s.at(47, -21, 12, 8):
        rapier(s)
    sleeve(s, 6, 45, 22, 56, 39, 53)
    with s.at(52, 47, 12):
        teacup(s)
    for index in s.around(22):
        s.dome(o.horn(16, 0, 2, 25.5, 0, 3.5), GILT if index % 2 else VELVET, 3, 13 + index % 2)
    s.ball(p.PLUM, 0, 0, 21, 15, 0.57)
    eye(s, 1, -8, 5.6, 26, rim=GILT)
    eye(s, 1, 8, 4, 25.6, rim=BOTTLE_GREEN)
    s.tube(GILT, 3, -16, 26, 0.6, 9, -25, 20, 0.6, 4, -38, 14, 0.6)
    for _ in s.mirror():
        s.dome(o.horn(11, 1, 2.4, 14.5, 8, 3.6, 14.5, 16, 2.6, 9, 22, 1.5, 5, 19, 0.5), LACE, 3, 27)
    brim = o.blob(-7, 0, -8, 18, -3, 33, -16, 28, -27, 13, -30, 0, -27, -13, -16, -28, -3, -33, -8, -18)
    s.slab(brim, GILT, 2, 1, 28)
    s.dome(o.inset(brim, 1.8), BOTTLE_GREEN, 6, 29.5)
    plume(s, 38, 11, -18, 6, -34, 26, -54, 47, -76, 55)
    s.slab(o.cog(-17, 5, 5.6, 10), GILT, 2, 0.8, 40)
    s.ball(p.ACID, -17, 5, 2.4, 42)
    for wound in ((-56, -25, 9), (-22, -41, 7), (43, 14, 6), (-18, -14, 6), (-48, 42, 7)):
        s.wound(*wound)
