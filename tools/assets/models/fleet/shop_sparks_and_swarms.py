"""Icons of the arc and swarm modules."""

import numpy as np

from ..kit import outline as o
from ..kit import palette as p
from ..kit.palette import Material, light
from ..kit.parts import paw_print
from ..kit.ship import Ship
from .families import ARC, ARC_CORE, ARC_LIGHT, CARDBOARD, SISAL, SWARM, roped_post
from .player import tail
from .shop_marks import ears, peering_eyes, streak, zap
from .shop_props import (CREAM, CRUST, GOLD, ORANGE, SILVER, SLATE, SPARK, WHITE, burst, cat_face, facing, hoop, item,
                         standing)

NIGHT = Material("#1c2036", 0, 0.7, 0.1, 0)
MOONLIGHT = light("#f4e9d0", 1.05)
BROWN = Material("#8c5426", 0, 0.5, 0.1, 0.05)


@item
def socks(s: Ship) -> None:
    with facing(s, 8):
        sock = o.rect(0, 16, 26, 48) | o.horn(0, -4, 13, 1, -17, 14, -26, -30, 12)
        for x, y, z, turn in ((-12, 8, -10, -14), (20, -6, 0, 4)):
            with s.at(x, y, z, turn):
                s.dome(sock, ARC, 6, 0, 6)
                bands = o.union([o.rect(0, 18, 40, 6), o.rect(0, 5, 40, 6), o.disc(-34, -34, 15), o.disc(15, -24, 13)])
                s.dome(sock.buffer(0.5) & bands, WHITE, 4, 3, 3)
                for rib in np.linspace(-12, 12, 6):
                    s.tube(WHITE, rib, 29, 5, 3, rib, 42, 5, 3)
        zap(s, -38, 22, 40, 130)
        zap(s, 38, -32, 34, -50)


@item
def post(s: Ship) -> None:
    with facing(s, 62, yaw=-8):
        s.loft(ARC, -50, 30, 22, -48, 32, 24, -41, 32, 24, -39, 30, 22, square=4)
        with s.at(-39):
            roped_post(s, 54, 15)
        s.rod(ARC, 14, 22, 17, 24, 21, 22)
        s.ball(ARC_LIGHT, 36, 0, 19, 0)
        s.ball(ARC_CORE, 36, 0, 11, 11)
        s.tube(WHITE, 16, -22, 6, 1.6, -2, -33, 6, 1.6)
        s.ball(ORANGE, -5, -35, 8.5, 6)
        for turn in (62, -62):
            zap(s, 36 + o.polar(32, turn)[0], o.polar(32, turn)[1], 30, turn)


@item
def cable(s: Ship) -> None:
    with facing(s):
        s.tube(ARC, -22, 0, 0, 6, -30, -24, 0, 6, -12, -40, 0, 6, 10, -34, 0, 6, 19, -22, 0, 6)
        with s.at(-20, 4, turn=72):
            s.loft(ARC, -8, 7, 6, 0, 10, 8, 8, 19, 11, 24, 20, 11, square=3)
            s.loft(WHITE, 23, 23, 13, 29, 23, 13, square=3)
            s.slab(o.both(o.rounded(o.rect(37, 10, 22, 8), 2)), GOLD, 4, 1, 0)
        with s.at(19, -22, turn=58):
            for y in (-12, -4, 4, 12):
                s.tube(p.COPPER, -1, y / 4, 3, 2, 8, y / 2, 6, 2, 16, y, 8, 1.4)
            burst(s, 22, 0, 20, -3, 7)
        zap(s, 30, 26, 42, 80)


@item
def balloon(s: Ship) -> None:
    with facing(s, -14, 0, -4):
        with s.at(turn=90):
            s.rod(ARC, -27, 3, -18, 14, 2, 28, 20, 30, 37, 19, 44, 0.5, curved=True, sides=48)
            s.rod(ARC, -34, 7, -26, 2.5)
        s.tube(WHITE, 0, -32, 0, 2, 6, -43, 0, 2, -8, -48, 0, 2, -20, -52, 0, 2)
        zap(s, 0, 10, 44, -105, 32)
        for x, y, turn in ((-39, 26, 150), (39, 26, 30), (-32, -14, 220), (32, -14, -40)):
            zap(s, x, y, 22, turn, 0)


@item
def zapper(s: Ship) -> None:
    with standing(s, 0, 10, 16):
        s.turned(ARC, 0, 0, 23, -42, 29, -38, 29, -31, z=0)
        s.turned(ARC_CORE, 0, 0, 21, -31, 21, 16, z=0)
        for _ in s.around(8, 22.5):
            s.tube(p.NAVY, 24, 0, -32, 2, 24, 0, 16, 2)
        s.turned(ARC, 0, 0, 35, 15, 35, 19, 14, 32, 6, 33, z=0)
        with s.at(0, 0, 40, roll=90):
            hoop(s, SILVER, 9, 3)
    with facing(s, 10, 0, 0):
        burst(s, 37, -10, 17, 30, 7)
        zap(s, -37, -10, 34, 215)


@item
def kittens(s: Ship) -> None:
    with standing(s, above=18):
        s.turned(BROWN, 0, 0, 31, -32, 41, -2, z=0)
        for row in range(4):
            for _ in s.around(9, row * 20):
                hoop(s, SISAL, 33 + row * 2.8, 4, -31 + row * 7.4, 0, 33)
        hoop(s, CRUST, 44, 4.6, -2)
        with s.at(roll=90):
            hoop(s, CRUST, 44, 3.6, -6, 0, 180)
    with facing(s, 0, 0, 0):
        for x, y, z, turn, fur in ((0, 20, 14, 0, SWARM), (-23, 0, 30, 16, ORANGE), (23, 0, 30, -16, SILVER)):
            with s.at(x, y, z, turn, 0.7):
                cat_face(s, fur)


@item
def moths(s: Ship) -> None:
    with facing(s, 78):
        for _ in s.mirror():
            s.dome(o.blob(0, 3, -6, 30, -24, 36, -36, 22, -22, 4), CARDBOARD, 3, -3, 4)
            s.dome(o.blob(12, 3, 26, 26, 30, 50, 8, 48, -9, 32, -4, 4), SWARM, 4, 0, 5)
            s.slab(o.disc(11, 33, 9), BROWN, 1, 0.4, 3.6)
            s.slab(o.disc(11, 33, 5), SPARK, 1, 0.4, 4.4)
            s.slab(o.disc(-21, 22, 5.5), SWARM, 1, 0.4, 0)
            s.dome(o.horn(22, 3, 1, 33, 8, 3.4, 43, 18, 1), CRUST, 2, 4)
            s.ball(p.BLACK, 21, 5, 3, 10)
        for x, r in ((-27, 4.6), (-20, 6.6), (-11, 8), (4, 10.5), (17, 8)):
            s.ball(CRUST if x < 0 else WHITE, x, 0, r, 4)


@item
def fleas(s: Ship) -> None:
    with facing(s, 24):
        for index, (x, r) in enumerate(((-22, 15), (-14, 21), (-4, 24), (7, 22), (16, 17))):
            with s.at(x, 12, index * 1.6):
                s.dome(o.oval(0, 0, r * 0.72, r), SWARM if index % 2 else CARDBOARD, 9, 0)
            s.tube(SWARM, x, 10 + r, 2, 1.8, x - 7, 19 + r, 2, 0.5)
        s.ball(CARDBOARD, 31, 7, 13.5, 6)
        s.ball(WHITE, 34, 10, 7.6, 16, 0.6)
        s.ball(p.BLACK, 36, 10, 4, 20, 0.5)
        s.tube(SWARM, 39, 0, 8, 3, 48, -12, 8, 0.6)
        s.tube(CRUST, -4, 2, 16, 6.4, -4, -24, 16, 4.2, -30, -20, 14, 3.2, -48, -34, 12, 2, curved=False)
        s.tube(CRUST, 10, -6, 8, 3.6, 13, -26, 8, 2.8, -4, -42, 8, 1.8, curved=False)
        s.tube(CRUST, 22, -2, 8, 3, 30, -18, 8, 2.4, 24, -30, 8, 1.6, curved=False)
        for y in (8, -6):
            streak(s, MOONLIGHT, -58, y - 8, 0.5, -39, y, 2.6)


@item
def box(s: Ship) -> None:
    with standing(s, -24, above=20):
        s.slab(o.rect(0, 0, 64, 52), CARDBOARD, 46, 1, -46)
        s.slab(o.rect(0, 0, 60, 48), NIGHT, 0.6, 0.2, 0)
        for _ in s.around(2):
            with s.at(32, 0, 0, pitch=32):
                s.slab(o.rect(11, 0, 22, 52), SWARM, 1.5, 0.5, 0)
        with s.at(0, -26, 0, roll=90):
            s.slab(o.rounded(o.rect(0, -17, 46, 19), 8), NIGHT, 0.6, 0.2, 0.2)
            peering_eyes(s, 0, -17, 7.4, 1)
            s.slab(o.moved(paw_print(0, 0, 7), 21, -37, 70), BROWN, 0.5, 0.2, 0.2)
        with s.at(0, 0, 0, roll=90):
            s.dome(ears(0, -3, 26) | o.oval(0, 0, 25, 16), ORANGE, 6, 0)
            s.dome(o.inset(ears(0, -3, 26), 4), CREAM, 1.5, 5)


@item
def strays(s: Ship) -> None:
    with standing(s, above=12):
        s.turned(SILVER, 0, 0, 24, -46, 30, 4, 32, 5, 32, 9, z=0)
        for _ in s.around(12):
            s.tube(SLATE, 24, 0, -40, 2, 28.4, 0, -2, 2)
        s.turned(NIGHT, 0, 0, 28, 9, 26, 28, z=0)
        with s.at(0, 0, 29, pitch=10):
            s.turned(SWARM, 0, 0, 35, -2, 35, 3, 22, 9, 4, 11, z=0)
            with s.at(0, 0, 10, roll=90):
                hoop(s, SILVER, 9, 2.8, 0, 0, 180)
    with facing(s, 0, 0, 0):
        peering_eyes(s, 0, 12, 8.4, 34)
        tail(s, (ORANGE, SWARM), SWARM, 24, 10, 10, 5.5, 41, 2, 10, 5.5, 41, -22, 10, 5.5, 52, -32, 10, 5)


@item
def shadow(s: Ship) -> None:
    with facing(s, 0, -8, -6):
        cat = o.union([o.oval(-6, 20, 25, 19), ears(-6, 22, 23),
                       o.horn(-6, 4, 12, -5, -28, 23) - o.rect(0, -57, 90, 20),
                       o.horn(10, -41, 6, 33, -35, 6, 34, -12, 5.6, 43, 0, 5)])
        s.slab(cat.buffer(3.2), MOONLIGHT, 1, 0.4, -1)
        s.dome(cat, NIGHT, 5, 0, 8)
        peering_eyes(s, -6, 20, 8, 6)
