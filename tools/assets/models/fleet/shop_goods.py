"""The shop's supplies, upgrades, guns and secondary weapons."""

import numpy as np

from ..kit import outline as o
from ..kit import palette as p
from ..kit.parts import coil, paw_print
from ..kit.ship import Ship
from .shop_props import (BLUE, CREAM, CRUST, FIRE, GOLD, HOT, LIME, ORANGE, SILVER, SLATE, SPARK, TEAL, WHITE, bullet,
                         burst, facing, fish, flame, hoop, item, lightning, missile, paw, sea_mine, standing, twinkle)


@item
def repair(s: Ship) -> None:
    with facing(s, -42):
        s.dome(o.rounded(o.rect(0, 0, 96, 30), 13), CRUST, 3, -4, 4)
        s.slab(o.union([o.disc(x, y, 1.7) for x in (-39, -32, -25, 25, 32, 39) for y in (-6, 0, 6)]), CREAM, 1, 0.4, -1)
        s.slab(o.rect(0, 0, 36, 25, 2), CREAM, 2, 1, -1)
    with facing(s, 44):
        jaw = o.disc(33, 0, 20) - o.ngon(38, 0, 11, 6) - o.rect(50, 0, 20, 19)
        s.slab(jaw | o.rect(-5, 0, 56, 14) | o.ring(-39, 0, 6, 13), SILVER, 8, 2.4, 1)
        s.dome(o.rounded(o.rect(-6, 0, 38, 18), 5), TEAL, 6, 6)


@item
def ammo(s: Ship) -> None:
    with facing(s, 22, tip=-26):
        tin = o.rounded(o.rect(0, 0, 88, 64), 16)
        s.slab(tin, BLUE, 14, 1, -16)
        s.slab(tin.buffer(1.5) - o.inset(tin, 3.5), GOLD, 5, 1.5, -2)
        for y in (-18, 0, 18):
            with s.at(6, y, 2, scale=0.92):
                bullet(s)
        with s.at(-29, 0, 10, turn=90):
            s.rod(SILVER, -31, 8, -30, 11, 30, 11, 31, 8)
            s.rod(BLUE, -19, 11.3, 19, 11.3)
            s.rod(GOLD, 30, 2.4, 42, 2.4)
            with s.at(49):
                hoop(s, GOLD, 8, 2.6)


@item
def life(s: Ship) -> None:
    with facing(s, 6):
        heart = o.rounded(o.disc(-19, 10, 24) | o.disc(19, 10, 24) | o.poly(-37, -6, 0, -46, 37, -6, 0, 12), 3)
        s.dome(heart, ORANGE, 17, 0)
        s.slab(o.ring(0, 2, 5, 13) | o.horn(9, 2, 4, 7, -13, 4, -5, -21, 4), WHITE, 6, 1.4, 14)
        with s.at(0, 43, 5, roll=-84):
            hoop(s, SPARK, 23, 3.4)
        twinkle(s, 36, -28, 11)


@item
def hull(s: Ship) -> None:
    with facing(s, 90):
        shield = o.sym(46, 0, 37, 17, 36, 38, 5, 38, -14, 33, -32, 20, -47, 0)
        s.slab(shield, SILVER, 9, 3, -6)
        s.slab(o.inset(shield, 7), BLUE, 4, 3, 3)
        s.dome(paw_print(3, 0, 25), WHITE, 4, 7)
        for _ in s.mirror():
            for x, y in ((32, 34), (4, 34.5), (-27, 19.5)):
                s.ball(GOLD, x, y, 2.8, 3)


@item
def damage(s: Ship) -> None:
    with facing(s, 45):
        burst(s, 15, 0, 42, -18)
        with s.at(-13, scale=1.4):
            bullet(s, BLUE)


@item
def output(s: Ship) -> None:
    with facing(s, 90):
        for turn in (-36, 0, 36):
            with s.at(-44, turn=turn), s.at(58, scale=0.95):
                bullet(s)
                with s.at(-28):
                    flame(s, 24, 6)


@item
def reload(s: Ship) -> None:
    with facing(s, -10):
        for side in (1, -1):
            s.dome(o.rounded(o.poly(side * 10, 30, side * 38, 50, side * 36, 8), 2), ORANGE, 6, 0)
        s.turned(ORANGE, 0, 0, 36, -8, 38, 0, 38, 6, 35, 10, 31, 10, 30, 5, z=0, sides=64)
        s.turned(WHITE, 0, 0, 30.5, 0, 30.5, 6, z=0)
        s.slab(o.arc(1, 26, -10, 90), TEAL, 0.6, 0.3, 6)
        s.slab(o.union([o.moved(o.rect(25, 0, 6, 2.6), turn=a) for a in range(120, 360, 30)]), SLATE, 0.6, 0.3, 6)
        s.slab(o.horn(0, 0, 3.6, 25, -4.4, 1.2) | o.horn(0, 0, 3.6, 0, 25, 1.2), p.BLACK, 2, 0.6, 7)
        s.ball(GOLD, 0, 0, 5, 8)
        with s.at(turn=90):
            s.rod(GOLD, 36, 3.5, 43, 3.5, 43.5, 8, 50, 8)


@item
def capacity(s: Ship) -> None:
    with standing(s, 32):
        for index in s.around(4):
            with s.at(26, roll=90, turn=90):
                s.slab(o.rect(0, 18, 54, 38), CRUST, 2, 0.6, 0)
                s.slab(o.moved(paw_print(0, 0, 12), 0, 13, 90), p.BLACK if index == 3 else CREAM, 0.5, 0.2, 2)
            with s.at(27, 0, 37, pitch=-14):
                s.slab(o.rect(7, 0, 15, 52), CREAM, 1.5, 0.5, 0)
        for x, y, z, pitch in ((-11, -10, 46, 100), (13, -9, 48, 76), (8, 13, 58, 86), (-13, 12, 52, 108)):
            with s.at(x, y, z, pitch=pitch, scale=0.8):
                missile(s, trim=ORANGE if y < 0 else BLUE)


def breech(s: Ship, trim: p.Material) -> None:
    """The body that the guns share; barrels leave it at x = -8."""
    s.loft(WHITE, -44, 9, 8, -38, 17, 13, -16, 19, 14, -6, 15, 11, square=3.2)
    s.loft(trim, -33, 18.4, 14.2, -22, 19.4, 14.8, square=3.2)
    s.rod(SLATE, -50, 7, -42, 9)
    s.ball(SPARK, -15, 0, 4, 13.5, 0.6)


@item
def claw(s: Ship) -> None:
    with facing(s, 38):
        for _ in s.mirror():
            s.rod(SLATE, -10, 8, 8, 8, 10, 5.5, y=11)
            s.rod(SILVER, 8, 5, 30, 5, y=11)
            s.rod(ORANGE, 22, 6, 24, 7.6, 33, 7.6, 34, 6, y=11)
            s.dome(o.horn(-14, 20, 6, 10, 28, 6, 34, 27, 3.6, 50, 20, 0.3), GOLD, 6, -2)
            with s.at(38, 11, turn=180):
                flame(s, 20, 5.5)
        breech(s, ORANGE)


@item
def hiss(s: Ship) -> None:
    with facing(s, 40, yaw=-8):
        with s.at(-4, scale=0.85):
            breech(s, TEAL)
        s.rod(GOLD, -10, 8, 0, 9, 8, 13, 13, 20, 17, 21, 17.2, 17, sides=40)
        for turn in (-44, -22, 0, 22, 44):
            with s.at(4, turn=turn):
                s.slab(o.sym(42, 3, 22, 0.4), FIRE, 1, 0.4, 0)
                s.ball(SPARK, 44, 0, 6, 0)


@item
def stare(s: Ship) -> None:
    with facing(s, 36):
        for _ in s.mirror():
            s.slab(o.poly(-10, 4, 56, 4, 48, 11, -10, 15), WHITE, 7, 2, -3)
        s.rod(p.CYAN, 0, 3, 56, 3, 68, 0.3)
        for x in (16, 29):
            s.loft(ORANGE, x, 15, 8, x + 6, 14.5, 8, square=4)
        with s.at(-20, turn=-36):
            almond = o.disc(0, -15, 39) & o.disc(0, 15, 39)
            s.dome(almond.buffer(4), ORANGE, 9, 0, 6)
            s.dome(o.inset(almond, 2), LIME, 8, 8)
            s.dome(o.disc(-32, 0, 37.5) & o.disc(32, 0, 37.5), p.BLACK, 3, 14.5)
            s.ball(HOT, -8, 8, 3.6, 16)


@item
def yarn(s: Ship) -> None:
    with facing(s):
        s.ball(BLUE, 0, 0, 31, 0)
        for r, turn, pitch, count in ((31, 0, 80, 5), (33, 60, 95, 3), (35, -50, 70, 2)):
            with s.at(turn=turn, pitch=pitch):
                for z in np.arange(-count, count + 1) * 5.2:
                    hoop(s, TEAL if r == 33 else BLUE, float(np.sqrt(r * r - z * z)), 2.8, z)
        s.tube(TEAL, -10, -30, 8, 2.8, 14, -42, 8, 2.8, 34, -32, 8, 2.8, 46, -42, 8, 2.8)
        for turn in (42, 122):
            with s.at(turn=turn):
                s.rod(GOLD, -52, 0.5, -42, 2.8, 50, 2.8)
                s.ball(ORANGE, 50, 0, 6.5, 0)


@item
def rocket(s: Ship) -> None:
    with facing(s, 45):
        missile(s)
        s.turned(GOLD, 5, 0, 8, 10, 8, 14, 6, 15, z=0)
        s.ball(BLUE, 5, 0, 5.6, 14.5, 0.5)
        with s.at(-33):
            flame(s, 30, 9)


@item
def homing(s: Ship) -> None:
    with facing(s, 28):
        with s.at(22, 0, -6):
            hoop(s, TEAL, 29, 3)
            for _ in s.around(4, 17):
                s.rod(TEAL, 21, 2.8, 38, 2.8)
        with s.at(scale=1.2):
            fish(s, ORANGE, GOLD)
        with s.at(-38, 0, -5, turn=14):
            flame(s, 26, 8)


@item
def mine(s: Ship) -> None:
    with facing(s):
        sea_mine(s)


@item
def beam(s: Ship) -> None:
    with facing(s, 42):
        s.rod(BLUE, -54, 7, -51, 12, -8, 12)
        for x in (-47, -41):
            s.rod(WHITE, x, 12.6, x + 3, 12.6)
        s.rod(SILVER, -10, 13.5, -2, 14.5, 8, 7)
        s.ball(ORANGE, -24, 0, 6.5, 11.5, 0.6)
        s.slab(o.rect(24, 0, 36, 10), FIRE, 1, 0.5, 0)
        s.slab(o.rect(24, 0, 36, 4.6), HOT, 1, 0.5, 1)
        burst(s, 44, 0, 25, 2, 6)


@item
def flak(s: Ship) -> None:
    with facing(s, 45):
        for index in range(5):
            s.rod(GOLD if index % 2 else BLUE, -54 + index * 11, 1 + index * 4.4, -43 + index * 11, 5.4 + index * 4.4)
        for x, y, r in ((19, 24, 16), (36, 1, 20), (17, -23, 15)):
            burst(s, x, y, r, 8, 7)
        for x, y, paint in ((42, 27, TEAL), (40, -26, WHITE), (8, 2, TEAL), (2, 39, WHITE), (3, -39, LIME)):
            s.ball(paint, x, y, 4.2, 14)


@item
def emp(s: Ship) -> None:
    with facing(s):
        for turn in (-18, 32, 148, 198):
            with s.at(0, 18, -4, turn=turn), s.at(34, turn=90, scale=0.42):
                s.slab(lightning(), p.CYAN, 2, 1, 0)
        s.ball(SILVER, 0, 20, 20, 0)
        with s.at(0, 20, roll=-84):
            hoop(s, p.CYAN, 20.5, 2.2)
        with s.at(turn=90):
            s.rod(WHITE, -34, 8, 4, 6)
            coil(s, -28, -2, 10, 2.5, 4.5, ORANGE)
            s.rod(BLUE, -44, 25, -37, 25, -31, 14)


@item
def drone(s: Ship) -> None:
    with standing(s, -32, above=32):
        s.loft(WHITE, -32, 3, 3, -24, 17, 17, -4, 21, 20, 20, 13, 12, 38, 2, 2, curved=True)
        s.ball(ORANGE, 38, 0, 5, 0)
        s.tube(ORANGE, -30, 0, 0, 3, -42, -8, 0, 2.6, -38, -28, -4, 2.2, -18, -36, -8, 1.4)
        for _ in s.mirror():
            s.ball(p.BLACK, 24, 7, 3.6, 8)
            with s.at(10, 16, 21, pitch=-70, turn=-20):
                s.ball(WHITE, 0, 0, 13, 0, 0.3)
                s.ball(ORANGE, 0, 0, 9, 2.4, 0.3)
            with s.at(-10, 20, -10, turn=90):
                s.rod(BLUE, -2, 10, 3, 10, 4, 6)
        with s.at(-18, 0, 16, roll=90, turn=25):
            s.slab(o.rect(0, 8, 6, 22) | o.ring(-9, 24, 4, 10) | o.ring(9, 24, 4, 10), GOLD, 4, 1.2, -2)


@item
def nova(s: Ship) -> None:
    with facing(s):
        s.slab(o.star(0, 0, 24, 47, 8), ORANGE, 6, 7, -12)
        s.slab(o.star(0, 0, 22, 40, 8, 22.5), SPARK, 1, 0.5, -6)
        s.ball(GOLD, 0, 0, 23, 0)
        with s.at(0, 0, 21, turn=90, scale=0.62):
            paw(s, HOT, FIRE)
        with s.at(turn=22, roll=-66):
            hoop(s, p.CYAN, 48, 2.6)
