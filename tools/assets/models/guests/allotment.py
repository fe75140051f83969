"""The Greebles' machines in the Allotment."""

import numpy as np

from ..fleet.convoy import container, truss
from ..fleet.rocks import ORE, SLATE, boulder, crystal
from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.palette import Material
from ..kit.parts import bolts, coil, eye, hazard, junk, lamp, plated, shell, strip, tank, vent
from ..kit.ship import Ship
from .fittings import GRAPE, LAVENDER, PAPER, RUBBER, VIOLET, band, boss_eye, hoop, mount, rivets, wheel
from .quarry import MAGMA, Stone, fissures

BURNT_ORE = Material("#1c5444", 0.3, 0.5, wear=0.6)
MOONSTONE = ("#3a3c4e", "#b9b8bd")


@model(hurt=True)
def sling(s: Ship) -> None:
    """A catapult, drawn and loaded."""
    s.slab(o.cog(-8, 0, 44, 16), p.IRON, 3, 1, -8)
    with s.at(-8):
        band(s, 24, 36, 8, (p.PLUM,), 3, -4, 22.5)
    for _ in s.mirror():
        shell(s, o.horn(-2, 0, 11, 8, 24, 10, 30, 42, 8.5, 58, 46, 7), p.PURPLE, 8, xs=(18, 38), ys=(16,))
        s.turned(p.BRASS, 57, 46, 9.5, 0, 9.5, 9, 7, 12, z=0, sides=10)
        lamp(s, 57, 46, 3.6, p.ACID)
        s.tube(p.ACID, 52, 42, 13, 2.3, -36, 15, 15, 1.6)
        s.tube(p.COPPER, -58, 8, 2, 1.6, -44, 30, 2, 1.6, -14, 38, 2, 1.6, 8, 30, 2, 1.6)
    plated(s, o.sym(0, 10, -56, 8, -66, 14, -66, 0), p.LILAC, 6, 2.5, xs=(-20, -54))
    with s.at(-33, z=12):
        s.dome(o.arc(14, 21, 85, 275), p.RUST, 5, 0)
        s.gem(p.STONE, *(v for _ in range(26) for v in (*o.polar(s.random.uniform(9, 16), s.random.uniform(0, 360)),
                                                        s.random.uniform(0, 7))), 2, 3, 13, -5, -2, 12)
    boss_eye(s, 7, 9, 5)


def harnessed_moon(s: Ship, hurt: bool) -> None:
    """Four engine seats, strapped to a gun seat at the pole."""
    s.random.seed("moon")
    stone = Stone(s, 174)
    seas = np.clip(stone.noise(1.5) * 2.4 + stone.noise(6) * 0.5 - 0.5, 0, 1)
    stone.carve(seas * -0.008, 34)
    stone.carve(stone.noise(6) * 0.004)
    stone.pit(90, 0.2)
    blows = (62, 70, -84, 58, -66, -76, 88, -92)
    for x, y in o.pairs(blows if hurt else ()) / 174:
        stone.crater(np.array([x, y, np.sqrt(1 - x * x - y * y)]), 0.17, 0.5)
        stone.tone -= 0.7 * np.exp(-((stone.way[:, 0] - x) ** 2 + (stone.way[:, 1] - y) ** 2) / 0.06)
    stone.build(MOONSTONE, 0.8)
    rock = list(s.parts)
    if hurt:
        fissures(s, rock, 166, 3, *blows)
    for index in s.around(4):
        strap = o.sliced(o.rect(96, 0, 146, 17), range(30, 170, 22), gap=1.4)
        s.armour(strap - o.rect(63, 0, 22, 20) if hurt and index % 2 else strap, p.PURPLE, rock, 5, 2)
        mount(s, 115, 0, 33, s.top(90, 0))
        if not hurt:
            s.slab(o.arc(112, 118, 14, 76), p.IRON, 4, 1.6, 108)
            lamp(s, *o.polar(115, 45), 4, p.ACID)
            lamp(s, 56, 0, 3, p.ACID)
    mount(s, 0, 0, 30, s.top(0, 0) + 5)


@model()
def moon(s: Ship) -> None:
    harnessed_moon(s, False)


@model()
def moon_hurt(s: Ship) -> None:
    harnessed_moon(s, True)


@model(hurt=True)
def moon_engine(s: Ship) -> None:
    """A rocket's bell, seen down its throat."""
    for _ in s.around(3):
        plated(s, o.sym(45, 5, 38, 11, 20, 13), p.LILAC, 5, 2.5)
        bolts(s, 39, 0, r=2.2, material=p.BRASS)
        with s.at(turn=60), s.at(34, turn=90):
            tank(s, 0, 0, 27, 5.4, p.COPPER, 2)
    s.turned(p.IRON, 0, 0, 24, 0, 28, 14, 26, 14, 20, 6, 12, 2, z=0)
    band(s, 25, 32, 9, (p.PURPLE,), 4, 12)
    for _ in s.around(12):
        s.slab(o.poly(11, -1, 24, 2, 23, 7, 11, 1.6), p.STEEL, 3, 1.4, 9)
    s.ball(p.ACID, 0, 0, 19, 4, 0.2)
    s.turned(p.DARK, 0, 0, 10, 0, 8, 4, 1, 9, z=8, sides=12)


def lode(s: Ship, awake: bool, hurt: bool = False) -> None:
    s.random.seed("lode")
    boulder(s, SLATE, 86, 84, 14)
    rock = list(s.parts)
    for bearing, reach, size in ((36, 46, 2), (108, 50, 1.6), (180, 44, 2.1), (252, 50, 1.5), (324, 48, 1.8)):
        x, y = o.polar(reach, bearing)
        z = s.top(x, y) - 6
        shattered = hurt and size >= 1.8
        s.ball(MAGMA if shattered else p.MINT_LIGHT, x, y, 6 * size, z + 1)
        for lean, pitch, length, r in ((0, 20, 30, 5.6), (38, 22, 21, 4), (-36, 30, 23, 4.4), (100, 45, 12, 3),
                                       (-110, 50, 11, 3)):
            crystal(s, BURNT_ORE if shattered else ORE, x, y, z, bearing + lean, pitch,
                    length * size * (0.55 if shattered else 1), r * size)
    if hurt:
        fissures(s, rock, 72, 2.4, 42, 34, -50, 0, 42, -32, -14, 44, -14, -44)
    if not awake:
        return
    with s.at(z=s.top(0, 0)):
        for _ in s.around(5):
            s.tube(GRAPE if hurt else VIOLET, 20, 0, 2, 7, 46, 0, -4, 6.4, 70, 0, -26, 7, 90, 0, -40, 9)
            s.tube(p.BRASS, 44, 0, -3.4, 7.6, 49, 0, -6, 7.6)
            lamp(s, 60, 0, 2.6, p.ACID)
        band(s, 20, 31, 10, (p.PURPLE, p.PLUM), 6, 6)
        boss_eye(s, 12, 12)


@model()
def lode_asleep(s: Ship) -> None:
    lode(s, False)


@model()
def mother_lode(s: Ship) -> None:
    lode(s, True)


@model()
def mother_lode_hurt(s: Ship) -> None:
    lode(s, True, True)


@model(hurt=True)
def lode_leg(s: Ship) -> None:
    """A mining pick on a knee."""
    s.rod(p.STEEL, -34, 5, 0, 5)
    coil(s, -32, -16, 7, 1.4, 4)
    s.slab(o.both(o.horn(24, 0, 7.5, 21, 15, 5, 10, 30, 0.4)) | o.sym(40, 0.3, 26, 7, 20, 0), p.STEEL, 6, 5, 0)
    shell(s, o.rounded(o.sym(20, 8, 4, 16, -16, 11), 3), p.PURPLE, 8, 2, xs=(-8, 11), sweep=0.4)
    eye(s, 1, 0, 4.4)
    crystal(s, ORE, 25, 0, 6, 20, 40, 11, 3)


@model(hurt=True)
def toll_gate(s: Ship) -> None:
    """A turnstile: a booth on a roundabout, with four striped booms."""
    s.slab(o.disc(0, 0, 84), RUBBER, 2, 1, -4)
    for index in range(12):
        s.paint(o.arc(62, 65, index * 30, index * 30 + 16), PAPER, RUBBER)
    band(s, 79, 88, 20, (p.YELLOW, p.DARK), 4, -1)
    for _ in s.around(4):
        s.slab(o.rect(76, -24, 72, 10, 3), PAPER, 4, 1.6, 12, loose=True)
        s.paint(o.stripes(o.rect(76, -24, 72, 12), 7), GRAPE, PAPER)
        plated(s, o.rect(46, -24, 24, 22, 4), p.LILAC, 9, 3, 10)
        bolts(s, 48, -24, r=4, material=p.BRASS)
        lamp(s, 108, -24, 3.4, p.ACID, 16)
        s.slab(o.rect(70, 20, 15, 15, 2), p.DARK, 1, 0.4, -1)
        s.turned(p.ACID_PAINT, 70, 20, 6, 0, 1.4, 14, z=0)
    roof = s.slab(o.rect(0, 0, 84, 84, 12), p.DARK, 24, 28, 10)
    for _ in s.around(4):
        s.armour(o.sliced(o.poly(41, 29, 41, -29, 16, -11, 16, 11), (25, 33), gap=0.9), p.PURPLE, roof, 2, 1)
        s.armour(o.stroke(7, 12, 12, 34, 34), p.LILAC, roof, 3, 1.5)
        strip(s, o.rect(44, 6, 3, 24), p.ACID, 12)
    boss_eye(s, 10, 34)


@model(hurt=True)
def roller(s: Ship) -> None:
    """A steamroller."""
    for _ in s.mirror():
        wheel(s, -36, 43, 27, 20, -8)
        plated(s, o.poly(46, 52, 46, 59, 14, 59, 2, 22, 12, 18, 21, 52), p.PURPLE, 6, 2.4, 14, ys=(40,))
        bolts(s, 40, 55.5, r=2.4, material=p.BRASS)
        hazard(s, o.rect(-36, 43, 22, 23, 3), 3.4, 2, 19)
    with s.at(41, turn=90):
        for y in (-51, -16.5, 18):
            s.rod(p.STEEL, y, 21, y + 2, 23, y + 31, 23, y + 33, 21)
    s.rod(p.PLUM, -30, 21, 18, 21, 22, 16, z=6)
    for x in (-14, 0, 14):
        s.rod(p.BRASS, x - 1.4, 22, x + 1.4, 22, z=6)
    s.turned(p.COPPER, 8, 0, 7, 0, 7, 10, 11, 15, 8, 15, 7, 9, z=24)
    s.ball(p.ACID, 8, 0, 7, 35, 0.4)
    shell(s, o.rect(-39, 0, 48, 56, 7), p.PURPLE, 7, 26, xs=(-52,), ys=(-15, 15), reach=12)
    eye(s, -33, 0, 7.5, rim=p.BRASS)
    vent(s, -56, 0, 6, 18, 2, p.ACID)


@model()
def cone(s: Ship) -> None:
    s.slab(o.rect(0, 0, 36, 36, 5), VIOLET, 3, 1.6, 0)
    with s.at(-3, 0, 5, pitch=-32):
        s.turned(p.YELLOW, 0, 0, 14, 0, 3, 36, z=0)
        for r, z in ((11.4, 10), (7.8, 22)):
            s.turned(GRAPE, 0, 0, r, 0, r - 1.8, 6, z=z)
        s.ball(p.ACID, 0, 0, 3.8, 36)
    rivets(s, 19.5, 4, 1.5, p.BRASS, 45)


@model(hurt=True)
def winch(s: Ship) -> None:
    """A fishing reel, with its crank out."""
    band(s, 30, 46, 6, (p.PLUM,), 4, -8, 30)
    truss(s, 26, 56, 0, 13, 2)
    hoop(s, p.ACID, 55, 0, 6, 2, 5)
    with s.at(turn=90):
        s.rod(p.STEEL, -52, 4, 46, 4, z=4)
        s.rod(p.DARK, -26, 21, 26, 21, z=4)
        coil(s, -24, 24, 22, 2.1, 11, p.CANVAS, z=4)
        for y in (-30, 30):
            s.rod(p.PURPLE, y - 6, 30, y - 3, 38, y + 3, 38, y + 6, 30, z=4)
            s.rod(p.BRASS, y - 1, 39, y + 1, 39, z=4)
    s.tube(p.CANVAS, 6, 3, 28, 1.8, 55, 0, 7, 1.6)
    s.tube(p.STEEL, 0, -51, 4, 3, -30, -51, 4, 3)
    s.ball(p.ACID_PAINT, -32, -52, 7, 4)
    s.turned(p.BRASS, 0, 46, 9, 0, 9, 6, 6, 9, z=0, sides=6)
    shell(s, o.rect(-42, 0, 28, 40, 8), p.LILAC, 9, 8, ys=(-12, 12))
    eye(s, -42, 0, 6.4)


@model()
def lure(s: Ship) -> None:
    """A spinner with three barbed hooks."""
    for _ in s.around(3):
        s.tube(p.CHROME, 6, 0, 0, 2.4, 22, -3, 0, 2.3, 32, 5, 0, 2.2, 29, 16, 0, 1.9, 18, 19, 0, 0.3)
        s.slab(o.poly(16, 19.5, 27, 20, 25, 11), p.CHROME, 2, 1.4, 0)
        with s.at(turn=70):
            s.dome(o.blob(8, 0, 18, 6, 29, 0, 18, -6), p.GOLD, 3, -3)
    s.ball(VIOLET, 0, 0, 14, 0, 0.7)
    s.paint(o.stripes(o.disc(0, 0, 15), 3), p.ACID_PAINT, VIOLET)
    eye(s, 0, 0, 5.6)


@model()
def crow(s: Ship) -> None:
    for _ in s.mirror():
        for index in range(5):
            with s.at(4 - index, 5, -index * 0.4, 88 + index * 15):
                s.slab(o.sym(21 - index * 1.6, 0.4, 14 - index, 3, 0, 2), LAVENDER if index == 0 else VIOLET, 2, 2, 0)
        s.slab(o.poly(-8, 0, -21, 1, -23, 7, -8, 3), VIOLET, 2, 1.5, 0)
    s.slab(o.sym(24, 0.2, 12, 3.6), p.GOLD, 3, 3, 2)
    s.dome(o.oval(0, 0, 13, 6.4), GRAPE, 5, 1)
    eye(s, 8, 0, 3.2)


@model(hurt=True)
def larder(s: Ship) -> None:
    """Bins of stolen ore, round a hoist."""
    s.slab(o.ngon(0, 0, 88, 5), p.DARK, 3, 1, -4)
    for index in s.around(5, 36):
        rim = o.rounded(o.sym(96, 36, 36, 17), 4)
        s.slab(rim, p.BLACK, 2, 1, 0)
        s.slab(o.sliced(rim - o.inset(rim, 7), (56, 78), (0,)), p.PURPLE, 12, 2.6, 1, loose=True)
        hazard(s, o.rect(99, 0, 7, 46), 3.4, 4, 3)
        if index == 3:
            container(s, 70, 0, 28, 32, p.TEAL, 2)
            junk(s, o.rect(49, 0, 4, 16), 2, 5)
        for _ in range(0 if index == 3 else 17):
            x = s.random.uniform(50, 80)
            crystal(s, ORE, x, s.random.uniform(-0.22, 0.22) * x, 4, s.random.uniform(0, 360), 35, 13, 4.2)
        with s.at(turn=36):
            s.rod(p.LILAC, 30, 5, 84, 6, 92, 3, z=6, sides=8)
            lamp(s, 80, 0, 2.8, p.ACID)
    band(s, 22, 38, 10, (p.LILAC, p.PURPLE), 8, 10)
    boss_eye(s, 11, 18)
