"""The shop's modules."""

import numpy as np

from ..kit import outline as o
from ..kit import palette as p
from ..kit.parts import coil
from ..kit.ship import Ship
from .shop_props import (BLUE, CREAM, CRUST, FIRE, GOLD, HOT, LIME, ORANGE, SILVER, SLATE, SPARK, TEAL, WHITE, burst,
                         cat_face, facing, features, fish, flame, hoop, item, lightning, paw, sea_mine, standing,
                         twinkle)


@item
def ricochet(s: Ship) -> None:
    with facing(s):
        s.slab(o.rect(-12, -40, 60, 10, 2), BLUE, 16, 2, -10)
        s.slab(o.horn(-44, 26, 1, -15, -30, 4.5) | o.horn(-15, -30, 4.5, 12, 8, 9), WHITE, 2, 1, 0)
        burst(s, -15, -29, 18, 7, 7)
        s.ball(LIME, 22, 20, 24, 4)
        for pitch in (62, -62):
            with s.at(22, 20, 4, turn=30, pitch=pitch):
                hoop(s, WHITE, 18.6, 1.8, 14.6)


@item
def arc(s: Ship) -> None:
    with facing(s, -14):
        for x, y in ((-30, 22), (33, -22)):
            s.ball(BLUE, x, y, 13, -4)
            with s.at(x, y, -4):
                hoop(s, p.CYAN, 17, 1.8)
        s.slab(o.stroke(4, -30, 22, -16, 10, 16, -4, 20, -16, 33, -22), p.CYAN, 1, 0.5, -4)
        s.slab(lightning().buffer(2, join_style=2), GOLD, 9, 4, 0)
        s.slab(o.inset(lightning(), 3), HOT, 1, 0.4, 9)


@item
def litter(s: Ship) -> None:
    with standing(s, -20, above=38):
        tray = o.rounded(o.rect(0, 0, 84, 60), 12)
        s.slab(o.inset(tray, 3), TEAL, 18, 1, -18)
        s.slab(tray - o.inset(tray, 6), TEAL, 5, 2, 0)
        s.dome(o.inset(tray, 6), CREAM, 4, 0)
        for x, y, size in ((-18, -4, 0.56), (19, -9, 0.46)):
            with s.at(x, y, 12, scale=size, roll=30):
                sea_mine(s)
        with s.at(16, 18, 4, roll=80, pitch=-14):
            scoop = o.rounded(o.rect(0, 14, 28, 30), 5) - o.union([o.rect(x, 16, 3, 15) for x in (-7, 0, 7)])
            s.slab(scoop | o.horn(0, 28, 4, 0, 52, 5), GOLD, 3, 1, 0)


@item
def skewer(s: Ship) -> None:
    with facing(s, 45):
        s.rod(SILVER, -48, 2.8, 44, 2.8)
        s.slab(o.sym(64, 0, 40, 11, 44, 0), GOLD, 5, 5, -1)
        with s.at(-53):
            hoop(s, GOLD, 8, 2.8)
        for x, skin in ((-28, BLUE), (-2, ORANGE), (24, TEAL)):
            with s.at(x, 0, 1, turn=-90, scale=0.9):
                fish(s, skin, WHITE)


@item
def shrapnel(s: Ship) -> None:
    with facing(s, -16):
        burst(s, 4, 18, 32, -22)
        with s.at(turn=90):
            s.rod(BLUE, -44, 17, -41, 24, -6, 26)
            s.rod(WHITE, -32, 25.2, -24, 25.7)
            for roll in range(-75, 76, 30):
                with s.at(roll=roll):
                    s.gem(BLUE, -7, -7, 25, -7, 7, 25, -7, 0, 21, s.random.uniform(2, 14), 2, 25)
        with s.at(-29, -22):
            hoop(s, BLUE, 12, 4.4)
        for x, y, turn in ((-30, 26, 140), (-6, 44, 100), (26, 42, 55), (42, 14, 10)):
            with s.at(x, y, turn=turn):
                s.slab(o.poly(15, 0, -8, 11, -4, 1, -10, -9), WHITE if turn in (100, 10) else BLUE, 5, 2.4, 0)


@item
def tail(s: Ship) -> None:
    with facing(s):
        rows = o.spline(np.array([(14, -44, 0, 10), (36, -22, 0, 11), (36, 10, 0, 11), (18, 27, 0, 11),
                                  (0, 27, 0, 10)], float), steps=6)
        s.ball(ORANGE, 14, -44, 10, 0)
        for index in range(0, len(rows) - 1, 3):
            s.tube(WHITE if index % 2 else ORANGE, *rows[index:index + 4].ravel())
        with s.at(2, 27, turn=190):
            s.rod(BLUE, 0, 11, 2, 14, 12, 14, 14, 9)
            s.rod(SILVER, 12, 7, 24, 7, 25, 10, 31, 10)
            burst(s, 42, 0, 19, 0, 7)


@item
def whiskers(s: Ship) -> None:
    with facing(s, -40):
        s.slab(o.arc(13, 33, 180, 360) | o.rect(-23, 8, 20, 17) | o.rect(23, 8, 20, 17), BLUE, 14, 3, -6)
        for side in (1, -1):
            s.slab(o.rect(side * 23, 23, 20, 14), WHITE, 14, 2, -6)
            for dy in (-11, 0, 11):
                s.tube(WHITE, side * 22, -12 + dy / 3, 9, 2, side * 38, -10 + dy, 11, 1.7,
                       side * 54, -14 + dy * 1.7, 9, 0.8)
        s.dome(o.rounded(o.ngon(0, -22, 12, 3, 30), 3), ORANGE, 5, 8)
        for x, y, r in ((0, 44, 14), (-23, 47, 8), (23, 47, 8)):
            twinkle(s, x, y, r, 0, p.MINT_LIGHT)


@item
def rake(s: Ship) -> None:
    with facing(s, 50):
        for y in (-22, 0, 22):
            for glow, width, z in ((FIRE, 7, -8), (HOT, 2.8, -7)):
                s.slab(o.horn(-56 + abs(y) * 0.4, y - 8, 0.2, -22, y + 1, width, 16, y, 1), glow, 1, 0.5, z)
        with s.at(14, scale=1.15):
            paw(s, claws=15)


@item
def spit(s: Ship) -> None:
    with facing(s, 8):
        with s.at(-14, 14):
            cat_face(s, SILVER)
            s.dome(o.oval(1, -17, 8, 7), p.BLACK, 2, 11)
        with s.at(30, -30, 18, turn=-32):
            flame(s, 48, 15)
            s.ball(GOLD, 2, 0, 13, 4)
            twinkle(s, 12, 20, 8, 0)


@item
def spring(s: Ship) -> None:
    with facing(s, 66):
        s.rod(BLUE, -52, 22, -46, 22, -44, 16)
        coil(s, -44, 6, 16, 3.8, 3.5, GOLD)
        with s.at(24, 0, 12, scale=1.25):
            paw(s)
        for side in (1, -1):
            s.slab(o.horn(-34, side * 30, 0.5, -4, side * 34, 2.6), p.CYAN, 1, 0.5, 0)


@item
def bristle(s: Ship) -> None:
    with facing(s):
        with s.at(z=-10):
            for _ in s.around(4, 12):
                hoop(s, p.CYAN, 50, 2.4, 0, 0, 66)
        s.slab(o.star(0, 0, 30, 46, 15), GOLD, 5, 4, -8)
        s.slab(o.star(0, 0, 26, 39, 15, 12), ORANGE, 5, 4, -4)
        with s.at(0, -2, 1, scale=0.92):
            cat_face(s)


@item
def volatile(s: Ship) -> None:
    with facing(s, -32):
        s.ball(SLATE, 0, 0, 33, 0)
        with s.at(turn=90):
            s.rod(GOLD, 29, 11, 39, 11, 40, 9)
            s.rod(ORANGE, -6, 33.2, 0, 33.8, 6, 33.2, sides=48)
        s.tube(CREAM, 0, 38, 0, 3, 2, 48, 0, 3, 14, 52, 0, 3, 24, 44, 0, 3)
        burst(s, 28, 40, 19, 4, 7)
        s.ball(WHITE, -19, 11, 5, 23, 0.7)


@item
def ember(s: Ship) -> None:
    with facing(s):
        fire = o.union([o.horn(0, -2, 25, 3, 22, 15, -4, 38, 6, 4, 54, 0.3),
                        o.horn(-12, 0, 13, -24, 16, 6, -22, 32, 0.3), o.horn(12, -2, 13, 25, 12, 6, 26, 28, 0.3)])
        for layer, glow in enumerate((FIRE, SPARK, HOT)):
            with s.at(0, -layer * 4.5, layer * 4, scale=1 - layer * 0.3):
                s.dome(fire, glow, 5, 0)
        with s.at(0, -14, 14, turn=38):
            s.loft(CREAM, -52, 4.6, 4.6, 0, 4.6, 4.6, square=6)
            s.rod(BLUE, -12, 5, -6, 8.5, 3, 8.5, 9, 1, curved=True)


@item
def loaf(s: Ship) -> None:
    with facing(s, 0, yaw=-30, tip=-20):
        crumb = o.rounded(o.rect(0, -8, 60, 42), 7) | o.oval(0, 12, 36, 18)
        s.slab(crumb, CRUST, 52, 2, -52)
        s.slab(o.inset(crumb, 4), CREAM, 1, 0.6, 0)
        for side in (1, -1):
            s.slab(o.rounded(o.poly(side * 9, 27, side * 29, 46, side * 32, 18), 2), CRUST, 8, 2, -9)
            s.ball(WHITE, side * 16, -27, 9, 3, 0.8)
        with s.at(0, 3):
            features(s, 1.5, True)
        for z in (-20, -32, -44):
            s.slab(crumb.buffer(0.6) & o.rect(0, 30, 90, 44), p.GINGER, 4, 0.4, z)


@item
def zoomies(s: Ship) -> None:
    with facing(s, 14):
        for y, x, length in ((22, -6, 40), (2, -14, 46), (-18, -8, 40)):
            with s.at(x, y, -4):
                flame(s, length, 9)
        with s.at(12, turn=-26):
            cat_face(s)
            for side in (1, -1):
                with s.at(side * 12, 3, 13):
                    hoop(s, BLUE, 9.6, 2.8)


@item
def purr(s: Ship) -> None:
    with facing(s, 10):
        with s.at(0, 4):
            cat_face(s, asleep=True)
        for r in (40, 48):
            for start in (-6, 150):
                hoop(s, p.MINT_LIGHT, r, 2, 0, start, start + 36)
        s.slab(o.rect(20, -27, 34, 12, 1) | o.rect(20, -27, 12, 34, 1), p.MINT, 7, 2, 14)
