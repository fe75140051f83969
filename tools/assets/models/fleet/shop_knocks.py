"""Icons of the shot, gulp, ram and blast modules."""

import numpy as np

from ..kit import outline as o
from ..kit import palette as p
from ..kit.palette import Material
from ..kit.ship import Ship
from .families import BLAST, GULP, HAZARD, RAM, SHOT
from .shop_marks import arrow, ears
from .shop_props import (BLUE, CREAM, CRUST, HOT, ORANGE, SILVER, SLATE, SPARK, TEAL, WHITE, burst, cat_face, facing,
                         item, paw, standing, twinkle)

GULLET = Material("#12383c", 0, 0.7, 0.1, 0)
GRAPHITE = Material("#434860", 0.2, 0.3, 0.14, 0)


def hazard_plate(s: Ship, shape: o.Shape, h: float, z: float) -> None:
    s.slab(shape, HAZARD, h, 1, z)
    s.slab(o.stripes(o.inset(shape, 1), 7), BLAST, 0.5, 0.2, z + h)


@item
def fetch(s: Ship) -> None:
    with facing(s, 24):
        s.dome(o.both(o.horn(30, 0, 14, 17, 20, 11, -14, 42, 8)), SHOT, 7, 0)
        s.slab(o.sym(37, 0, 26, 14, 20, 14, 29, 0), BLUE, 1.6, 0.5, 6)
        for _ in s.mirror():
            s.dome(o.horn(-4, 36, 9.4, -14, 42, 8.6), BLUE, 7, 1)
        arrow(s, SPARK, 5.4, -2, -14, -26, -22, -42, -4, -32, 14, -20, 12)


@item
def wiggle(s: Ship) -> None:
    with facing(s, -16):
        s.tube(CRUST, 20, -50, 0, 7.5, 20, -8, 0, 7.5)
        for y in range(-44, -20, 6):
            s.ball(BLUE, 20, y, 8.6, 0)
        for x, y, z in ((-2, 40, -6), (44, 34, 6)):
            s.tube(SHOT, 20, -14, 0, 7.5, 20 + (x - 20) * 0.8, 8, z, 7, x, y, z, 6.5)
            s.ball(SHOT, x, y, 6.6, z)
            s.tube(WHITE, x, y - 6, z + 6, 3, -34, -6 + (x < 0) * 12, 10, 2.4)
            s.ball(WHITE, x, y - 7, 7.6, z)
        burst(s, -30, 0, 27, 6, 8)
        s.ball(SHOT, -30, 0, 13, 14)


@item
def yawn(s: Ship) -> None:
    with facing(s, 8, yaw=-10):
        mouth = o.oval(0, -10, 29, 32)
        s.dome(ears(0, 12, 33), GULP, 6, -2)
        s.slab(mouth.buffer(2), GULLET, 1, 0.4, 0)
        s.dome((o.oval(0, 8, 39, 33) | o.oval(0, -14, 35, 35)) - mouth, GULP, 8, 0, 7)
        s.dome(o.oval(0, -28, 16, 13), ORANGE, 5, 1)
        for side in (1, -1):
            s.slab(o.poly(side * 8, 22, side * 23, 12, side * 14, -8), WHITE, 4, 3, 6)
            s.slab(o.poly(side * 14, -39, side * 24, -30, side * 18, -16), WHITE, 4, 3, 6)
            s.slab(o.stroke(3, side * 27, 31, side * 14, 30, side * 27, 24), p.BLACK, 1, 0.3, 8)
            for dy in (-6, 6):
                s.tube(WHITE, side * 33, 4 + dy / 2, 8, 1.6, side * 52, 4 + dy * 1.6, 8, 0.8)
        s.dome(o.rounded(o.ngon(0, 27, 7, 3, 30), 1.5), p.BLACK, 2, 8)


@item
def coma(s: Ship) -> None:
    with standing(s, above=28):
        s.turned(GULP, 0, 0, 46, -26, 46, -22, 38, 0, 35, 1.5, 32, 0, 28, -12, z=0, sides=64)
        s.turned(GULLET, 0, 0, 29, -12, 29, -9, z=0)
    with facing(s, 0, 0, 0):
        with s.at(-12, 14, 34, turn=-32):
            ribs = o.both(o.union([o.horn(x, 0, 2.4, x + 2, 7, 2.2, x + 6, 12, 1.2) for x in (-6, 4, 14)]))
            head = o.rounded(o.sym(-12, 14, -26, 10, -37, 0), 2) - o.disc(-21, 3, 3.2)
            s.slab(ribs | head | o.rect(6, 0, 44, 5) | o.sym(24, 1, 38, 11, 34, 0), WHITE, 3, 1.2, 0)
        for x, y, r in ((10, 30, 7), (35, 36, 11)):
            with s.at(x, y, 30, -10):
                s.slab(o.stroke(r * 0.55, -r, r, r * 0.7, r, -r * 0.7, -r, r, -r), p.MINT_LIGHT, 2, 0.5, 0)


@item
def grass(s: Ship) -> None:
    with standing(s, above=18):
        s.turned(ORANGE, 0, 0, 19, -38, 25, -12, 29, -12, 29, -2, 25, -2, 25, -5, z=0)
        s.turned(GULLET, 0, 0, 25, -5, 25, -3, z=0)
    with facing(s, 0, 0, 0):
        for index, (lean, height) in enumerate(((-46, 28), (46, 30), (-30, 46), (32, 48), (-12, 57), (12, 60),
                                                (-20, 32), (22, 34), (0, 42))):
            blade = o.horn(lean * 0.35, -4, 3.4, lean * 0.55, height * 0.55, 5.2, lean, height, 0.3)
            s.slab(blade, TEAL if index in (2, 3) else GULP, 3, 3.6, index * 1.8)


@item
def bonk(s: Ship) -> None:
    with facing(s, -12):
        with s.at(0, -22, turn=90):
            s.rod(RAM, 0, 35, 16, 33, 32, 23, 41, 1, curved=True, sides=48)
            s.rod(SILVER, -6, 35, -5, 37, 2, 37, 3, 35, sides=48)
        s.tube(WHITE, 0, -18, 33, 4.5, 0, -4, 30, 4.5, 0, 11, 20, 4.5, 0, 17, 0, 4.5)
        for side in (1, -1):
            s.tube(CREAM, side * 26, -4, 8, 10, side * 44, 6, 8, 8, side * 49, 24, 8, 4.6, side * 42, 40, 8, 0.4)
        s.tube(CRUST, -31, -26, 8, 3.4, -20, -46, 12, 3.4, 0, -53, 14, 3.4, 20, -46, 12, 3.4, 31, -26, 8, 3.4)
        for x, y, r in ((-17, 34, 11), (13, 40, 14)):
            s.slab(o.star(x, y, r * 0.48, r, 5, 80), SPARK, 2, 1, 0)


@item
def flop(s: Ship) -> None:
    with facing(s, 0, -8, -8):
        s.slab(o.star(0, -34, 46, 66, 16, 11.25) & o.rect(0, -14, 140, 48), SPARK, 1, 0.4, -10)
        s.slab(o.rect(0, -41, 108, 9, 2), CRUST, 20, 1.5, -8)
        s.dome(o.blob(0, 22, 30, 10, 42, -20, 30, -36, 0, -37, -30, -36, -42, -20, -30, 10), RAM, 16, 0)
        s.dome(o.oval(0, -19, 24, 16), CREAM, 6, 13)
        for side in (1, -1):
            s.tube(RAM, side * 24, 4, 8, 8, side * 44, 22, 8, 6.5)
            s.ball(WHITE, side * 44, 22, 7.6, 8)
            s.ball(WHITE, side * 36, -30, 9, 12)
        with s.at(0, 20, 16, scale=0.78):
            cat_face(s, RAM, asleep=True)


@item
def vase(s: Ship) -> None:
    with facing(s):
        s.slab(o.rect(-18, -40, 46, 12, 1), CRUST, 26, 1.5, -14)
        with s.at(-3, -28, turn=60):
            s.rod(RAM, 0, 15, 6, 13, 24, 24, 44, 28, 60, 13, 70, 11, 80, 19, curved=True, sides=40)
            s.rod(WHITE, 33, 27.8, 38, 28.8, 44, 28.6, sides=40)
            s.rod(WHITE, 79, 19.4, 82, 20, 82.2, 14, sides=40)
        with s.at(-28, 24, 14, turn=-50, scale=0.8):
            s.rod(ORANGE, -30, 10, -8, 11, z=-3)
            paw(s)
        arrow(s, HOT, 3.4, 54, 14, 55, -10, 44, -30)


@item
def sneeze(s: Ship) -> None:
    with facing(s, 52):
        burst(s, 34, 0, 36, -20, 9)
        s.rod(GRAPHITE, -52, 20, -46, 21, -24, 15, -4, 16, curved=True)
        for x, r in ((-49, 21.6), (-30, 17)):
            s.rod(HAZARD, x, r, x + 9, r - 1.2)
        s.rod(SILVER, -6, 18, 2, 18.5, 12, 14, 17, 1, curved=True)
        for x, y, z in ((6, -8, 15), (6, 0, 17), (6, 8, 15), (12, -4, 13), (12, 4, 13)):
            s.ball(p.BLACK, x, y, 2, z)
        for x, y in ((28, 10), (32, -4), (42, 5), (26, -16), (44, -13), (39, 19), (53, -2)):
            s.ball(BLAST, x, y, 3.2, -12)


@item
def vacuum(s: Ship) -> None:
    with facing(s):
        s.dome(o.blob(-2, -34, 2, -8, 24, 2, 46, -10, 48, -34, 24, -37), HAZARD, 14, 0)
        hazard_plate(s, o.rect(23, -14, 34, 9, 2), 2, 12)
        for x, r in ((35, 12), (6, 7)):
            s.turned(GRAPHITE, x, r - 45, r, 8, r, 16, r - 2, 18, z=0)
            s.ball(SILVER, x, r - 45, r * 0.45, 18, 0.5)
        hose = o.spline(np.array([(22, 0), (26, 24), (10, 42), (-10, 38), (-19, 22)], float), steps=4)
        for index, (x, y) in enumerate(hose):
            s.ball(GRAPHITE if index % 2 else SLATE, x, y, 6.6, 4)
        s.tube(HAZARD, -18, 25, 4, 7, -22, 12, 4, 6.4)
        s.tube(SILVER, -20, 18, 4, 4.6, -32, -30, 4, 4.6)
        s.slab(o.rounded(o.poly(-39, -24, -25, -24, -11, -41, -54, -41), 2), HAZARD, 12, 2.4, -2)
        s.slab(o.rect(-32.5, -42, 44, 5), GRAPHITE, 12, 1, -2)


@item
def itch(s: Ship) -> None:
    with standing(s, 24, above=36):
        s.slab(o.rect(0, 0, 74, 74, 8), GRAPHITE, 10, 1, -14)
        hazard_plate(s, o.rect(0, 0, 74, 74, 8), 4, -4)
        s.turned(SILVER, 0, 0, 30, 0, 30, 4, 27, 5, z=0)
        s.turned(RAM, 0, 0, 26, 4, 26, 13, 23, 18, 14, 21, 1, 22, z=0)
    with facing(s, 0, 0, 0):
        with s.at(9, 34, 30, turn=-112):
            s.rod(ORANGE, -34, 11, -2, 12.5)
            s.rod(CREAM, -24, 11.8, -19, 12)
            s.ball(WHITE, 2, 0, 15, 2, 0.8)
            for y in (-10, 0, 10):
                s.ball(WHITE, 13 - abs(y) / 3, y, 6.6, 8)
        twinkle(s, -26, 38, 13, 20)
