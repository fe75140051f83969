"""Icons of the guns that the first four grow into."""

from ..kit import outline as o
from ..kit import palette as p
from ..kit.ship import Ship
from .families import cat_eye, fluff, wool_ball
from .shop_goods import breech
from .shop_marks import blaze, glowing
from .shop_props import (BLUE, FIRE, GOLD, HOT, LIME, ORANGE, SILVER, SLATE, SPARK, TEAL, WHITE, burst, facing, hoop,
                         item)


def small_breech(s: Ship, x: float, trim: p.Material) -> None:
    """A breech that leaves room for what it fires, and ends at x."""
    with s.at(x + 5, scale=0.8):
        breech(s, trim)


@item
def sabre(s: Ship) -> None:
    with facing(s, 40):
        glowing(s, o.disc(14, 0, 48) - o.disc(-6, 0, 54), 2.6, -8)
        for _ in s.mirror():
            s.slab(o.horn(-26, 12, 5, -4, 22, 8, 22, 19, 6.5, 44, 4, 0.3), GOLD, 6, 7, -2)
            s.slab(o.horn(-16, 9, 2.6, -23, 26, 2.6), SILVER, 5, 1.5, 3)
        small_breech(s, -14, ORANGE)


@item
def scrabble(s: Ship) -> None:
    with facing(s, 42, yaw=-24):
        small_breech(s, -20, ORANGE)
        for roll in range(0, 360, 60):
            with s.at(roll=roll):
                s.rod(SILVER, -20, 6, 22, 6, y=15)
        s.rod(SLATE, -24, 15, -20, 23, -13, 23)
        s.rod(ORANGE, 6, 23, 14, 23)
        for x, y in ((25, 20), (29, 0), (25, -20), (47, 12), (47, -12)):
            with s.at(x, y, 6, y * 0.7):
                s.slab(o.disc(8, -9, 16) & o.rect(14, 4, 28, 18) - o.disc(13, -19, 18), FIRE, 2, 1, 0)
                s.ball(HOT, 3, 2.4, 4.4, 2)


@item
def temper(s: Ship) -> None:
    with facing(s, 40, yaw=-8):
        blaze(s, 12, 0, 64, 0, -90)
        small_breech(s, -18, TEAL)
        s.rod(GOLD, -20, 8, -8, 9, 0, 14, 5, 16, sides=40)
        s.rod(SLATE, -14, 10, -10, 10)
        s.rod(ORANGE, -46, 2, -42, 9, -18, 9, -14, 2, y=-23)
        s.tube(GOLD, -16, -23, 0, 2.6, -6, -20, 0, 2.6, -3, -10, 0, 2.6)


@item
def yowl(s: Ship) -> None:
    with facing(s, 36, yaw=-8):
        with s.at(-6):
            small_breech(s, -16, TEAL)
        s.rod(GOLD, -24, 6, -10, 8, 2, 15, 9, 28, curved=True, sides=40)
        s.rod(WHITE, 9, 28.5, 12, 28.5, sides=40)
        for x, r in ((24, 25), (37, 32), (52, 39)):
            with s.at(x, pitch=72):
                hoop(s, SPARK, r, 2.8)


@item
def glare(s: Ship) -> None:
    with facing(s, 40):
        glowing(s, o.sym(66, 15, -10, 10), 4, -2)
        burst(s, 62, 0, 23, 2, 8)
        for _ in s.mirror():
            s.slab(o.poly(-18, 12, 26, 13, 16, 23, -18, 26), WHITE, 7, 2, 0)
            s.slab(o.rect(8, 19, 6, 15), ORANGE, 3, 1, 6)
        with s.at(-24, 0, 8, turn=50):
            cat_eye(s, 22, LIME, ORANGE, 0.16)


@item
def prism(s: Ship) -> None:
    with facing(s, 45, yaw=-10):
        for turn, glow in ((-36, p.CYAN), (0, HOT), (36, FIRE)):
            with s.at(0, 0, -4, turn=turn):
                s.slab(o.sym(62, 0, 48, 10, 0, 3), glow, 1, 0.4, 0)
        s.slab(o.sym(-28, 0, 20, 29), WHITE, 5, 1.5, 0)
        s.gem(BLUE, 6, 0, 22, -20, 0, 5, 16, 22, 5, 16, -22, 5)
        with s.at(-30, 0, 10, turn=45):
            cat_eye(s, 18, LIME, ORANGE)


@item
def tangle(s: Ship) -> None:
    with facing(s):
        s.tube(WHITE, -26, -22, 0, 2.6, -42, 10, 0, 2.6, -30, 30, 0, 2.6, -8, 28, 0, 2.6, 26, 40, 0, 2.6,
               40, 24, 0, 2.6, 20, 8, 0, 2.6, 30, -20, 0, 2.6, 10, -42, 0, 2.6, -22, -26, 0, 2.6)
        for x, y, r, wool in ((-22, -21, 24, BLUE), (-8, 30, 17, TEAL), (32, -10, 19, ORANGE)):
            with s.at(x, y, 4, turn=x * 3):
                wool_ball(s, r, wool)


@item
def pompom(s: Ship) -> None:
    with facing(s, -30, 0, 0):
        fluff(s, 37, TEAL, 170)
        with s.at(turn=90):
            s.rod(GOLD, 28, 11, 42, 11, 43, 9, z=6)
        s.tube(BLUE, 0, 42, 6, 3.2, 3, 52, 6, 3.2, 14, 54, 6, 3.2, 24, 46, 6, 3.2)
        burst(s, 28, 43, 17, 10, 7)
        with s.at(0, 0, 40, turn=30):
            hoop(s, WHITE, 16, 2.6)
            for _ in s.around(4):
                s.rod(WHITE, 9, 2.4, 25, 2.4)
