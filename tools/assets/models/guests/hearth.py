"""The Hearth's own ships."""

from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.palette import Material
from ..kit.parts import coil, engine, eye, gun, hazard, junk, lamp, patch, plated, shell, strip, vent
from ..kit.ship import Ship
from .fittings import (GRAPE, LAVENDER, PAPER, VIOLET, band, boss_eye, gauge, handwheel, hoop, mount, rivets)

BROWN_PAPER = Material("#b98a52", 0, 0.8, wear=0.35, bump=0.12)
COAL = Material("#33323e", 0.4, 0.4, wear=0.4)
FOILS = (Material("#f0b63c", 0.5, 0.3, 0.1, 0.15), Material("#fbe2a0", 0.5, 0.3, 0.1, 0.15))
SHADED_FOILS = (Material("#b07c1c", 0.3, 0.6), Material("#8f7a4a", 0.3, 0.6))


@model()
def crane(s: Ship) -> None:
    """A slewing deck with three jibs, and a gun seat on the end of each."""
    s.slab(o.cog(0, 0, 113, 36), p.IRON, 4, 1, -8)
    band(s, 78, 102, 18, (p.PURPLE, p.PURPLE, p.PLUM), 7, -2, 10)
    s.slab(o.disc(0, 0, 78), p.DARK, 2, 1, -3)
    for index in s.around(3):
        with s.at(turn=60):
            for x in (88, 100, 112):
                s.slab(o.rect(x, 0, 11, 56 - (x - 88) / 2, 2), p.STEEL, 10, 2, 6)
            hazard(s, o.rect(100, 0, 7, 40), 3.4)
            with s.at(58, turn=90):
                coil(s, -17, 17, 11, 2, 8, p.CANVAS, z=6)
                for y in (-21, 21):
                    s.rod(p.LILAC, y - 3, 16, y + 3, 16, z=6)
            junk(s, o.arc(52, 72, 28, 42) | o.arc(52, 72, -42, -28), 4, 7)
        for _ in s.mirror():
            s.tube(p.YELLOW, 26, 20, 22, 3, 124, 11, 22, 2.6)
            s.tube(p.YELLOW, *(v for i in range(7) for v in (30 + i * 14, (19.6 - i * 1.3) * (-1) ** i, 21, 1.5)),
                   curved=False)
        mount(s, 126, 0, 17, 22)
    shell(s, o.ngon(0, 0, 42, 6, 30), p.PURPLE, 12, 22, xs=(-18, 18), ys=(0,), reach=14)
    for _ in s.around(3, 60):
        vent(s, 30, 0, 7, 14, 2, p.ACID)
    boss_eye(s, 11, 35)


@model(58)
def blasting_charge(s: Ship) -> None:
    """Three sticks, taped to an alarm clock."""
    for y, x in ((-9, -1), (0, 2), (9, -2)):
        s.rod(p.YELLOW, x - 19, 3.6, x - 18, 4.6, x + 18, 4.6, x + 19, 3.6, y=y)
        s.tube(p.CANVAS, x + 19, y, 0, 0.9, 23, y * 0.7, 1, 0.9, 26, 0, 2, 0.9)
    s.ball(p.ACID_HOT, 26, 0, 2.2, 2)
    for x in (-13, 12):
        s.slab(o.rect(x, 0, 3, 29, 1), GRAPE, 2, 1, 4)
    for _ in s.mirror():
        s.ball(p.COPPER, -7, 8, 3.6, 7)
    s.turned(VIOLET, 0, 0, 9.6, 0, 9.6, 4, 8.6, 5, z=5)
    s.slab(o.disc(0, 0, 7.6), p.BLACK, 0.4, 0.2, 10)
    s.slab(o.arc(0, 6.6, -30, 90), p.ACID, 0.4, 0.2, 10.4)


@model(hurt=True)
def parcel(s: Ship) -> None:
    """Brown paper and string, and something looking out."""
    s.slab(o.rect(0, 0, 80, 72, 3), BROWN_PAPER, 14, 4, 0)
    for _ in s.around(2):
        s.slab(o.poly(39, 34, 39, -34, 22, -14, 22, 14), BROWN_PAPER, 1, 0.8, 13.6, loose=True)
    s.slab(o.rect(0, 0, 83, 7) | o.rect(0, 0, 7, 75), VIOLET, 2, 1, 14)
    for _ in s.around(2, 40):
        s.dome(o.oval(13, 0, 13, 8) - o.oval(14, 0, 7, 3), VIOLET, 3, 17)
        s.slab(o.poly(0, 2, 8, -26, 11, -21, 16, -23, 3, 2), LAVENDER, 1.4, 0.7, 16)
    s.ball(GRAPE, 0, 0, 5, 19)
    s.slab(o.moved(o.rect(0, 0, 22, 14), -21, -22, 8), PAPER, 0.6, 0.3, 15, loose=True)
    s.paint(o.union([o.moved(o.rect(0, y, 15 - y, 1.3), -21, -22, 8) for y in (-4, 0, 4)]), p.INK, PAPER)
    s.slab(o.star(-21, 20, 9.5, 14, 7), p.BLACK, 0.5, 0.2, 15)
    eye(s, -21, 20, 6, 15.5)
    s.slab(o.cog(27, -25, 7.5, 10), p.ACID_PAINT, 0.6, 0.3, 15)


@model()
def parasol(s: Ship) -> None:
    """A solar mirror on ribs, wide enough to shade a ferry."""
    cloth = s.turned(p.NAVY, 0, 0, 84, 0, 60, 14, 30, 23, 1, 26, z=0)
    for index in s.around(12):
        gore = o.arc(14, 97, -14.3, 14.3) - o.disc(124, 0, 37)
        s.armour(o.sliced(gore & o.disc(0, 0, 83), (40, 63), gap=1), FOILS[index % 2], cloth, 1.2, 0.8)
        s.slab(gore - o.disc(0, 0, 83.6), p.BLUE, 2, 1, 0)
        with s.at(turn=15):
            s.tube(p.PEARL, 10, 0, 28, 1.6, 58, 0, 17, 1.4, 96, 0, 1, 1.2)
            s.ball(p.CYAN, 96, 0, 2.4, 2)
    s.turned(p.BLUE, 0, 0, 15, 0, 15, 4, 11, 7, z=25, sides=12)
    lamp(s, 0, 0, 5, p.CYAN)


@model()
def harbour_lamp(s: Ship) -> None:
    """The parasol, half furled about a burning glass: its blue back is outward, and the foil shows in the pleats."""
    s.slab(o.cog(0, 0, 52, 24), p.DARK, 3, 1, -8)
    for index in s.around(12):
        for _ in s.mirror():
            s.gem(p.NAVY, *o.polar(34, 15), 22, *o.polar(63, 15), 8, 51, 0, -2, 33, 0, 12, 40, 4, -4)
        s.gem(SHADED_FOILS[index % 2], 19, 0, 9, *o.polar(19, 14), 11, *o.polar(19, -14), 11,
              *o.polar(35, 14), 23, *o.polar(35, -14), 23, 46, 0, 12, 30, 0, 0)
        s.tube(p.BLUE, *o.polar(62, -15), 8, 1.7, 51, 0, 0, 1.7, *o.polar(62, 15), 8, 1.7, curved=False)
        with s.at(turn=15):
            s.tube(p.IRON, 20, 0, 13, 1.1, 35, 0, 24, 1.2, 67, 0, 8, 1, curved=False)
            s.ball(p.CYAN, 67, 0, 1.7, 8)
    s.turned(p.BLUE, 0, 0, 23, 0, 23, 6, 20, 9, 17.5, 9, 17, 5, z=12, sides=12)
    s.ball(p.glass("#0f3f78"), 0, 0, 17, 17, 0.3)
    for radius in (8, 12.5):
        hoop(s, SHADED_FOILS[0], 0, 0, radius, 0.7, 22.4 - radius / 7)
    s.slab(o.ring(0, 0, 2.6, 4.6), p.light("#ff9a24", 0.9), 1, 0.4, 22.2)
    for _ in s.around(3):
        s.slab(o.sym(15, 2, 26, 3.4), p.BRASS, 2, 0.8, 22)


@model(hurt=True)
def urn(s: Ship) -> None:
    """A fluted tea urn with two handles, four taps, and a cup under each."""
    for index in s.around(4, 45):
        s.turned(VIOLET, 94, 0, 9, 0, 16, 3, 15, 3.6, 9, 2, z=-8)
        s.turned(LAVENDER, 94, 0, 7, 0, 11, 9, 9.6, 9, 8, 5, z=-6)
        s.ball(p.ACID_DIM, 94, 0, 8.6, 0, 0.15)
        s.tube(p.BRASS, 66, 0, 14, 6, 84, 0, 16, 4.6, 91, 0, 9, 3.6)
        handwheel(s, 79, 0, 6.4, 24, p.STEEL, 4)
    for _ in s.around(2):
        s.tube(p.BRASS, 70, 22, 10, 5, 96, 26, 12, 4.4, 106, 12, 12, 4, 106, -12, 12, 4, 96, -26, 12, 4.4,
               70, -22, 10, 5)
        s.tube(p.BLACK, 106.5, 13, 12, 6, 107.5, 0, 12, 7, 106.5, -13, 12, 6)
    s.turned(p.DARK, 0, 0, 76, 0, 70, 12, 48, 26, z=0)
    for index in s.around(16):
        s.tube(p.CHROME if index % 2 else VIOLET, 44, 0, 25, 8, 58, 0, 18, 11, 67, 0, 6, 13)
        s.ball(p.CHROME if index % 2 else VIOLET, 67, 0, 13, 6)
    hoop(s, p.ACID, 0, 0, 45, 2, 34)
    band(s, 46, 53, 8, (p.BRASS,), 4, 32)
    s.turned(p.PURPLE, 0, 0, 43, 0, 43, 4, 36, 11, 22, 17, z=32)
    for _ in s.around(3, 20):
        vent(s, 33, 0, 6, 13, 2, p.ACID)
    gauge(s, *o.polar(33, 80), 7)
    boss_eye(s, 11, 50)


@model(hurt=True)
def cruet(s: Ship) -> None:
    """Salt and pepper, in a stand."""
    s.slab(o.rounded(o.sym(16, 28, -16, 30, -28, 0), 10), p.PLUM, 3, 1.6, -3)
    gun(s, 6, 0, 27, 3, 4, glow=p.ACID)
    for y, body in ((16, LAVENDER), (-16, VIOLET)):
        s.turned(body, 0, y, 15, 0, 14, 6, 10, 12, z=0, sides=10)
        s.ball(p.CHROME, 0, y, 9, 12, 0.5)
        for turn in range(0, 360, 60):
            s.paint(o.moved(o.disc(4.6, 0, 1.3), 0, y, turn), p.INK, p.CHROME)
    eye(s, -17, 0, 4.6, 8, rim=p.BRASS)


@model(hurt=True)
def dinner_plate(s: Ship) -> None:
    """Laid, with a Greeble for a fried egg."""
    s.turned(LAVENDER, 0, 0, 20, -3, 29, 3, 28, 4, 21, 2.6, 19, 0.6, z=0)
    s.paint(o.ring(0, 0, 23, 27), VIOLET, LAVENDER)
    s.dome(o.blob(14, 2, 6, 13, -8, 12, -14, 0, -7, -13, 7, -11), PAPER, 2, 1)
    eye(s, 0, 0, 6, rim=p.GOLD)
    s.slab(o.rect(-8, 29, 36, 3.4) | o.sliced(o.rect(18, 29, 20, 9, 2), ys=(27.4, 30.6), gap=1.2)
           | o.rect(10, 29, 6, 9), p.STEEL, 2, 0.6, 5)
    s.slab(o.poly(-26, -31, 18, -33, 29, -27, -26, -27), p.STEEL, 2, 1, 5)


@model(hurt=True)
def waiter(s: Ship) -> None:
    """A tailcoat, carrying a covered dish."""
    for _ in s.mirror():
        engine(s, -41, 14, 4.6, 22, p.IRON, p.ACID)
        s.slab(o.poly(-8, 1, -6, 14, -26, 11, -44, 3), GRAPE, 4, 3, 3)
        s.tube(VIOLET, -4, 14, 3, 4.4, 8, 23, 3, 3.6, 22, 16, 3, 3)
        s.ball(PAPER, 23, 16, 4, 4)
    shell(s, o.oval(-6, 0, 17, 18), p.PURPLE, 8, 2)
    s.slab(o.sym(8, 8, -18, 0.4), PAPER, 1.4, 0.8, 10)
    s.slab(o.both(o.poly(3, 0, 0, 6, 7, 6)), p.BLACK, 1.4, 0.6, 11.4)
    eye(s, -6, 0, 3)
    s.turned(p.BRASS, 26, 0, 16, 0, 16, 1.6, 14, 2, z=4)
    s.ball(p.CHROME, 26, 0, 13, 6, 0.8)
    s.ball(p.ACID, 26, 0, 3, 17)


@model(hurt=True)
def still(s: Ship) -> None:
    """A copper pot, and three worms that drip into flasks."""
    s.slab(o.ngon(0, 0, 88, 6), p.DARK, 3, 1, -6)
    band(s, 56, 76, 12, (p.PURPLE, p.PLUM), 6, -2)
    for _ in s.around(3):
        with s.at(78):
            s.turned(p.PURPLE, 0, 0, 30, 0, 30, 12, 27, 14, 25, 14, 24, 6, z=0, sides=14)
            s.ball(p.BLACK, 0, 0, 24, 7, 0.05)
            s.ball(p.ACID_DIM, 0, 0, 5, 18)
            s.tube(p.COPPER, *(v for i in range(22)
                               for v in (*o.polar(21 - i * 0.85, 180 + i * 45), 11 + i * 0.3, 2.3)))
        s.tube(p.COPPER, 14, 0, 48, 7, 38, 0, 50, 5, 54, 0, 30, 3.4, 57, 0, 12, 2.6)
        with s.at(turn=60):
            s.ball(p.glass("#5aa82a"), 84, 0, 16, 2)
            s.rod(p.STEEL, 96, 6, 106, 5, z=2)
            s.rod(p.RUST, 106, 4.4, 111, 5, z=2)
            hoop(s, p.BRASS, 84, 0, 16.5, 1.8, 5)
            s.tube(p.STEEL, 74, 10, 8, 2, 70, 26, 10, 2, 58, 42, 10, 2)
    body = s.ball(p.DARK, 0, 0, 54, 4, 0.7)
    for index in s.around(9):
        s.armour(o.arc(20, 38, -19.4, 19.4) | o.arc(38.8, 53, -19.5, 19.5), p.COPPER if index % 4 else p.BRASS,
                 body, 1.3)
    rivets(s, 42, 27, 1.2)
    for turn in (60, 180, 300):
        gauge(s, *o.polar(36, turn), 6.4)
    boss_eye(s, 11, 52)


@model()
def bottle(s: Ship) -> None:
    """Rocket fuel."""
    s.rod(p.YELLOW, -33, 10, -31, 16, -27, 18, 6, 18, 14, 14, 20, 7, 29, 6)
    s.rod(p.BLACK, -19, 18.3, 1, 18.3)
    s.paint(o.ngon(-9, 0, 10, 4), p.YELLOW, p.BLACK)
    s.paint(o.blob(-3, 0, -10, 4, -14, 0, -10, -4), p.INK, p.BLACK)
    for x in (-24, 4):
        s.rod(p.IRON, x - 1.4, 19, x + 1.4, 19)
    s.rod(p.BRASS, 27, 8, 32, 8, sides=8)
    s.rod(p.STEEL, 32, 4, 35, 4)


@model(hurt=True)
def flue(s: Ship) -> None:
    """A brick stack with four chimney pots."""
    s.slab(o.rect(0, 0, 88, 88), p.DARK, 4, 1, -4)
    for _ in s.around(4):
        for course, (x, z) in enumerate(((43, 0), (36, 6))):
            s.slab(o.sliced(o.rect(x, 3.5, 10, x * 2 - 3), ys=range(-36 + course * 8, 44, 16), gap=1.2),
                   p.PURPLE if course else p.PLUM, 7, 1.4, z, loose=True)
        s.turned(p.COPPER, 17, 17, 15, 0, 13, 18, 15, 20, 15, 23, 11, 23, 10, 12, z=4)
        s.ball(p.ACID, 17, 17, 10.4, 19, 0.2)
        s.slab(o.rect(17, 17, 24, 2) | o.rect(17, 17, 2, 24), p.DARK, 1, 0.4, 26)
        strip(s, o.rect(51, 0, 3, 26), p.ACID, 2)
    eye(s, 0, 0, 4.6, 26)


@model(hurt=True)
def coal_barge(s: Ship) -> None:
    for _ in s.mirror():
        engine(s, -96, 21, 10, 30, p.IRON, p.ACID)
    for x in (-44, 22):
        hold = o.rect(x, 0, 66, 90, 12)
        s.slab(hold, p.BLACK, 2, 1, 0)
        plated(s, hold - o.inset(hold, 8), p.PURPLE, 9, 3, 2, xs=(x,), ys=(-18, 18))
        for _ in range(46):
            a, b = s.random.uniform(-19, 19), s.random.uniform(-31, 31)
            with s.at(x + a, b, 15 - (a * a + b * b) / 130):
                s.gem(COAL, *(s.random.uniform(-8, 8) for _ in range(30)))
    hazard(s, o.rect(-11, 0, 8, 70), 3.4, 3, 11)
    shell(s, o.rounded(o.sym(96, 10, 78, 32, 54, 32), 5), p.LILAC, 11, 2, ys=(-14, 14))
    eye(s, 75, 0, 7)
    patch(s, 66, 22, 10, 8, p.COPPER, 15)


@model(hurt=True)
def lifeboat(s: Ship) -> None:
    """A rowing boat with an outboard engine, and three aboard."""
    hull = o.both(o.blob(43, 0, 24, 14, -6, 19, -34, 14, -34, 0, 0, -4))
    for _ in s.mirror():
        engine(s, -43, 12, 5, 16, p.IRON, p.ACID)
        for x in (-12, 8):
            s.tube(p.BRASS, x + 4, 10, 9, 1.1, x - 5, 26, 4, 1.1)
            s.slab(o.moved(o.oval(0, 0, 6, 2.8), x - 6, 27, 120), p.BONE, 1.4, 0.8, 4)
    s.slab(hull, p.PLUM, 3, 1, 0)
    plated(s, hull - o.inset(hull, 5) | hull & o.rect(36, 0, 22, 40), p.LILAC, 5, 1.8, 3, xs=(-18, 2, 24))
    for x, r in ((-21, 6.4), (-3, 8), (15, 6)):
        s.ball(VIOLET, x, 0, r, 5)
        hoop(s, p.YELLOW, x, 0, r + 0.6, 1.6, 6)
        eye(s, x + 1, 0, r * 0.45)
    lamp(s, 33, 0, 2, p.ACID)


@model()
def fuel_tank(s: Ship) -> None:
    """A gasholder in its frame."""
    for _ in s.around(8, 22.5):
        plated(s, o.rect(62, 0, 18, 14, 3), p.LILAC, 10, 2.4)
        lamp(s, 65, 0, 2.2, p.ACID)
    hoop(s, p.STEEL, 0, 0, 61, 2, 8)
    body = s.ball(p.DARK, 0, 0, 58, 0, 0.5)
    for index in s.around(8):
        s.armour(o.arc(42, 57, -22, 22), p.PLUM, body, 1.4)
        s.armour(o.arc(15, 41, -22, 22), p.YELLOW if index % 4 == 0 else p.PURPLE, body, 1.4)
    rivets(s, 46, 24, 1.2)
    handwheel(s, 0, 0, 14, 34)
    gauge(s, 0, 29, 7)


@model(hurt=True)
def weld_clamp(s: Ship) -> None:
    """A G-clamp, closed on the end of a weld."""
    frame = o.rounded(o.rect(0, 0, 54, 56), 12) - o.rounded(o.rect(0, -10, 30, 52), 6) - o.rect(0, -30, 60, 30)
    s.rod(p.STEEL, 4, 3, 32, 3, y=-6, z=2)
    s.rod(p.BRASS, 5, 8, 9, 6, y=-6, z=2)
    s.rod(p.BRASS, -16, 6, -11, 8, y=-6, z=2)
    plated(s, frame, p.PURPLE, 7, 2.6, xs=(-12, 12))
    s.tube(p.CHROME, 31, -22, 3, 1.8, 31, 10, 3, 1.8)
    s.ball(p.ACID, -3, -6, 8, 2)
    s.ball(p.ACID_HOT, -3, -6, 4, 8)
    eye(s, 0, 22, 3.6)


@model(hurt=True)
def jig(s: Ship) -> None:
    """A three-jaw chuck, gripping the hot end of a weld."""
    band(s, 10, 26, 3, (p.PURPLE,), 7, 0, 60)
    for _ in s.around(3):
        for x, w, h in ((27, 9, 4), (20, 8, 7), (13, 8, 10)):
            s.slab(o.rect(x, 0, w, 11, 1), p.STEEL, h, 1, 5, loose=True)
        with s.at(turn=60):
            gun(s, 22, 0, 10, 2, 2)
            hazard(s, o.arc(19, 24, -24, 24), 2, 1, 7)
    eye(s, 0, 0, 7, 9, rim=p.BRASS)


@model(hurt=True)
def dot(s: Ship) -> None:
    """A drawing pin through a scrap of the plans."""
    scrap = o.moved(o.poly(-22, -22, 12, -22, 22, -12, 22, 22, -22, 22), turn=18)
    s.slab(scrap, LAVENDER, 1, 0.4, 0)
    s.paint(scrap - o.sliced(scrap, range(-24, 25, 8), range(-24, 25, 8), 0.6), VIOLET, LAVENDER)
    s.slab(o.moved(o.poly(12, -22, 22, -12, 12, -12), turn=18), PAPER, 2, 1, 1)
    hoop(s, p.ACID, 0, 0, 17, 1.4, 2)
    s.turned(GRAPE, 0, 0, 16, 0, 16, 3, 13, 6, 8, 8, z=4)
    eye(s, 0, 0, 6.4, rim=p.BRASS)
