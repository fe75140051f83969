"""Icons of the burn and frost modules."""

import numpy as np

from ..kit import outline as o
from ..kit import palette as p
from ..kit.palette import Material
from ..kit.ship import Ship
from .families import BURN, FROST, FROST_LIGHT, RAM
from .shop_marks import blaze, ears, glowing, streak
from .shop_props import (BLUE, CREAM, FIRE, GOLD, HOT, SILVER, SLATE, SPARK, WHITE, burst, facing, hoop, item,
                         standing, twinkle)

COAL = Material("#4a3c40", 0.1, 0.5, 0.1, 0.1)
DEEP_ICE = Material("#4fb4f4", 0.1, 0.25, 0.16, 0)
SNOW = Material("#e4f4ff", 0, 0.8, 0.1, 0.05)


@item
def tin(s: Ship) -> None:
    with standing(s, -28, above=20):
        for _ in s.mirror():
            with s.at(0, 0, 18, turn=90, pitch=-42):
                for index, y in enumerate(np.linspace(-33, 33, 8)):
                    s.rod(BURN if index % 2 else SILVER, 0, 5, 46, 5, y=y)
                    s.rod(SPARK, 46, 4.6, 48, 3, y=y)
        s.rod(FIRE, -39, 5.4, 39, 5.4, z=20)
        with s.at(-30, pitch=-90, turn=0), s.at(turn=180):
            s.slab(o.sym(14, 0, -11, 27, -32, 27), CREAM, 62, 1, 0)
            s.slab(o.rounded(o.rect(-18, 0, 26, 16), 5), SLATE, 1, 0.4, 62)
    with facing(s):
        for x, y, height in ((-24, 26, 28), (2, 22, 42), (27, 14, 30)):
            blaze(s, x, y, height, -30)


@item
def radiator(s: Ship) -> None:
    with facing(s, yaw=-24):
        for y in (8, -30):
            s.rod(SILVER, -46, 4.6, 44, 4.6, y=y)
        for x in np.linspace(-32, 32, 5):
            with s.at(x, -11, turn=90):
                s.loft(BURN, -32, 1, 3, -28, 6, 10, -18, 6.8, 11, 18, 6.8, 11, 28, 6, 10, 32, 1, 3)
        for x in (-32, 32):
            s.slab(o.rect(x, -44, 11, 8, 2), SILVER, 10, 1.5, -5)
        s.rod(BLUE, 43, 9, 50, 9, y=8, sides=8)
        for x in (-22, 0, 22):
            streak(s, SPARK, x, 25, 1, x + 4, 32, 3.6, x - 3, 42, 3.2, x + 2, 51, 0.6)


@item
def poker(s: Ship) -> None:
    with facing(s):
        blaze(s, -22, -22, 52, -14)
        s.dome(o.oval(-12, -34, 36, 11), FIRE, 4, -6)
        for x, y, r in ((-40, -36, 11), (-20, -40, 12), (2, -39, 12), (20, -38, 9), (-31, -23, 9), (5, -24, 8)):
            s.slab(o.ngon(x, y, r, 6, x * 7), COAL, 8, 5, 0)
        with s.at(-14, -22, 12, turn=46):
            s.rod(HOT, -10, 0.5, 0, 5.2, 10, 4.8)
            s.rod(SPARK, 10, 4.8, 20, 4.6)
            s.rod(FIRE, 20, 4.6, 32, 4.4)
            s.tube(SPARK, 14, 0, 0, 4.4, 15, -12, 0, 4, 3, -18, 0, 1)
            s.rod(SILVER, 32, 4.4, 56, 4.4)
            s.rod(GOLD, 50, 5, 54, 7.6, 66, 7, 70, 4.6)
            with s.at(79):
                hoop(s, GOLD, 9.5, 3.8)


@item
def fever(s: Ship) -> None:
    with facing(s, 52):
        s.dome(o.horn(-34, 0, 13, 28, 0, 13) | o.disc(-34, 0, 22), WHITE, 6, -3, 6)
        s.ball(BURN, -34, 0, 16, 3, 0.7)
        s.rod(BURN, -26, 5.6, 34, 5.6, z=3)
        s.slab(o.both(o.union([o.rect(x, 9, 2.6, 5) for x in (-8, 1, 10)])), SLATE, 1, 0.3, 2.4)
        burst(s, 38, 0, 29, 10, 8)
        for side in (1, -1):
            streak(s, FIRE, 16, side * 22, 0.6, 8, side * 35, 4.6)


@item
def phoenix(s: Ship) -> None:
    with facing(s, 48):
        tongues = [o.horn(x, 0, 9, x + 14, reach * 0.7, 7, x + 28, reach * 0.85, 3.4, x + 38, reach * 1.15, 0.3)
                   for x, reach in ((-26, 26), (-8, 29), (10, 22))]
        glowing(s, o.both(o.union(tongues)) | o.horn(10, 0, 14, 44, 2, 8, 66, -5, 0.3), 3.4, -5, (FIRE, SPARK))
        vane = o.horn(-34, 0, 2, -16, 0, 15, 10, 0, 16, 46, 0, 0.5)
        notches = o.both(o.union([o.poly(x, 4, x + 13, 20, x + 19, 20) for x in (-22, -6, 10)]))
        s.dome(vane - notches, RAM, 4, 0)
        s.tube(CREAM, -58, -5, 4, 2.4, -34, -1, 4, 3.2, 0, 0, 4, 2.4, 38, 0, 3, 0.6)


@item
def nose(s: Ship) -> None:
    with facing(s, 6, yaw=-8, tip=-8):
        s.dome(ears(0, 12, 36) | o.oval(0, 10, 41, 32), SNOW, 5, -12, 10)
        s.dome(o.inset(ears(0, 12, 36), 5) - o.oval(0, 10, 41, 32), DEEP_ICE, 2, -8)
        for side in (1, -1):
            s.slab(o.stroke(3.6, side * 30, 32, side * 18, 28, side * 31, 23), p.NAVY, 1, 0.3, -7)
            s.ball(SNOW, side * 14, -9, 15, -6, 0.5)
            for dy in (-7, 7):
                s.tube(FROST, side * 22, dy / 2 - 7, 2, 2, side * 54, dy * 1.6 - 6, 0, 1)
        s.dome(o.rounded(o.poly(-25, 20, 25, 20, 0, -11), 6), BLUE, 11, 0)
        with s.at(0, -2, 7, turn=-90):
            s.rod(FROST, 0, 5, 10, 9, 54, 0.3, sides=6)


@item
def shoulder(s: Ship) -> None:
    with facing(s, 8):
        for _ in s.around(6, 90):
            s.slab(o.sym(50, 0, 42, 5, 0, 4.4), FROST, 5, 4, 0)
            s.slab(o.both(o.poly(21, 0, 30, 17, 38, 18, 31, 0)), FROST, 4, 3, 0)
        s.slab(o.star(0, 0, 12, 22, 6), DEEP_ICE, 6, 4, 1)
        s.slab(o.ngon(0, 0, 10, 6, 30), FROST_LIGHT, 3, 2, 7)


@item
def snowball(s: Ship) -> None:
    with facing(s, -32):
        for y, length in ((22, 46), (0, 62), (-22, 48)):
            streak(s, DEEP_ICE, -length, y * 0.9, 0.5, -12, y, 6.5, 8, y, 7, z=-4)
        s.ball(FROST, 14, 0, 34, 0)
        for index in range(60):
            with s.at(14, turn=index * 137.5, pitch=88 - index * 1.7):
                shaded = index > 21 and index * 137.5 % 360 > 240
                s.ball(FROST if shaded else SNOW, 19.5, 0, s.random.uniform(15.6, 17.4), 0)
        for x, y, r in ((-34, 34, 5.5), (-22, -37, 6)):
            twinkle(s, x, y, r * 2, 0, FROST_LIGHT)


@item
def ice(s: Ship) -> None:
    with facing(s, 8, tip=-36):
        sheet = o.poly(-46, -30, -10, -46, 40, -40, 48, 8, 36, 44, -18, 48, -44, 26)
        s.slab(o.inset(sheet, 4), p.NAVY, 1, 0.5, -9)
        cracks = [o.moved(o.stroke(4.4, 0, 0, 18, kink, 27, -kink, 40, kink, 70, 0), turn=turn)
                  for turn, kink in ((5, 4), (70, -3), (128, 2), (188, -4), (250, 3), (305, -2))]
        for index, floe in enumerate(o.pieces(sheet - o.moved(o.union(cracks) | o.star(0, 0, 8, 18, 6, 5), 3, -2))):
            s.slab(floe, DEEP_ICE, 8, 0.5, -9 + index % 3 * 2)
            s.slab(floe, FROST, 2, 1.4, -1 + index % 3 * 2)
        twinkle(s, -28, 28, 17, 10, p.WHITE_LIGHT)


@item
def coat(s: Ship) -> None:
    with facing(s, -4):
        s.dome(o.rounded(o.poly(-20, 20, 20, 20, 31, -40, -31, -40), 4), DEEP_ICE, 11, 0)
        for side in (1, -1):
            s.tube(DEEP_ICE, side * 14, 13, 0, 10, side * 32, 4, 0, 10, side * 42, -16, 0, 9)
            s.tube(SNOW, side * 33, -21, 4, 4, side * 42, -18, 7, 6, side * 51, -14, 2, 4)
        for x in np.linspace(-28, 28, 8):
            s.ball(SNOW, x, -40, 6.6, 6)
        s.tube(SNOW, 0, 14, 10, 3, 0, -38, 10, 3)
        for y in (-2, -15, -27):
            s.rod(GOLD, -8, 2.8, 8, 2.8, y=y, z=13)
        s.dome(ears(0, 31, 20), DEEP_ICE, 5, 2)
        s.ball(p.NAVY, 0, 28, 17, 9, 0.3)
        with s.at(0, 28, 12):
            for _ in s.around(11):
                s.ball(SNOW, 15, 0, 5.8, 0)
