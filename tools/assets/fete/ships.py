"""The Greebles' idea of a fete: its ducks, coconuts, mats, dodgems and dancers."""

from models.guests.fittings import GRAPE, LAVENDER, PAPER, STRAW, VIOLET, WOOD, band, hoop, rivets
from models.kit import enamels as e
from models.kit import outline as o
from models.kit import palette as p
from models.kit.palette import Material
from models.kit.parts import bolts, eye, gun, lamp, strip
from models.kit.ship import Ship

TIN = e.enamel("#e8c410", 0.3)
HUSK = Material("#8a5a30", 0, 0.9, 0.12, 0.6, 0.8)


def _duck(s: Ship, body: Material, head: Material, wing: Material) -> None:
    """In profile, as it stands on its rail."""
    s.slab(o.rect(-2, -16, 6, 10) | o.rect(-2, -20, 18, 4, 1), p.IRON, 2, 0.6, -2)
    s.dome(o.blob(17, -3, 9, 4, -6, 3, -15, 5, -23, 10, -21, -4, -11, -14, 8, -14), body, 6, 0)
    s.dome(o.blob(16, 14, 23, 13, 28, 11, 24, 7.5, 16, 7), e.COPPER_RED, 3, 3)
    s.dome(o.disc(10, 12, 9), head, 6, 2)
    s.dome(o.blob(6, -4, -2, 0, -15, 0, -10, -8, -1, -10), wing, 2.5, 5)
    bolts(s, 2, -5, r=1.4)
    eye(s, 11, 13, 3.1)


def duck(s: Ship) -> None:
    _duck(s, TIN, TIN, e.VIOLET)


def drake(s: Ship) -> None:
    """It faces left, for the rails that run that way."""
    with s.at(turn=180, flip=True):
        _duck(s, e.LAVENDER, e.EMERALD, e.INDIGO)


def prize_duck(s: Ship) -> None:
    with s.at(-4, scale=2.8):
        _duck(s, TIN, TIN, e.VIOLET)
        s.paint(o.union([o.ring(x, y, 2.4, 2.8) & o.rect(x - 2, y, 4, 8) for x, y in ((13, -4), (10, -9), (-16, 1))]),
                p.BRASS, TIN)
        s.slab(o.poly(4, 19, 2, 27, 6, 24, 9, 29, 12, 24, 16, 27, 15, 19), p.GOLD, 2, 0.8, 6)
        s.slab(o.poly(6, -2, 3, -12, 6, -10, 8, -13, 9, -2) | o.cog(8, 0, 4.6, 12), p.BLUE, 1, 0.4, 8)
        s.ball(p.GOLD, 8, 0, 2.2, 9, 0.4)
    bolts(s, -34, -8, -24, -16, -10, -20, r=2)


def coconut(s: Ship) -> None:
    """In a striped cup, with a fuse."""
    band(s, 21, 29, 12, (p.YELLOW, p.DARK), 4, 0)
    s.ball(HUSK, 0, 0, 22, 2, 0.8)
    for turn in range(0, 360, 12):
        with s.at(turn=turn + s.random.uniform(-5, 5)):
            s.tube(WOOD, 10, 0, 18, 0.3, 17, 1, 13.6, 0.7, 24, s.random.uniform(-3, 3), 7, 0.2)
    for turn in (0, 120, 240):
        s.ball(p.BLACK, *o.polar(6.4, turn), 3.4, 18, 0.5)
    s.tube(PAPER, 6, 0, 19, 1.3, 14, 6, 23, 1.3, 22, 4, 24, 1.2)
    s.slab(o.star(24, 4, 2.2, 6, 6), p.AMBER, 1, 0.4, 24)


def bullseye(s: Ship) -> None:
    """A target that shoots back."""
    for _ in s.mirror():
        gun(s, 20, 13, 30, 3, 0, glow=p.ACID)
    for _ in s.around(3, 60):
        s.slab(o.rect(36, 0, 18, 11, 3), WOOD, 4, 1.4, -4)
        bolts(s, 41, 0, r=2, material=p.BRASS)
    s.dome(o.disc(0, 0, 37), STRAW, 5, 0, 6)
    for index, material in enumerate((GRAPE, PAPER, VIOLET, PAPER)):
        s.slab(o.disc(0, 0, 32 - index * 6), material, 1.4, 0.7, 5 + index)
    s.tube(WOOD, -14, 16, 8, 1, -26, 32, 22, 1)
    s.slab(o.poly(-22, 27, -32, 30, -28, 35, -25, 41), p.ACID_PAINT, 1, 0.4, 22)
    eye(s, 0, 0, 7.4, rim=p.BRASS)


def mat(s: Ship) -> None:
    """A Greeble on a doormat, holding the front up."""
    s.slab(o.rect(-1, 0, 38, 26, 2) | o.union([o.rect(-21, y, 7, 2) for y in range(-11, 12, 4)]), TIN, 2, 0.8, 0)
    s.paint(o.rect(-14, 0, 4, 26), p.PLUM, TIN)
    with s.at(18, 0, 3, 90):
        s.rod(STRAW, -13, 3, -12, 4.4, 12, 4.4, 13, 3)
    for _ in s.mirror():
        s.tube(p.STEEL, 0, 7, 6, 1.4, 8, 11, 8, 1.4, 16, 8, 8, 1.8)
    s.ball(e.VIOLET, -1, 0, 9.6, 4, 0.8)
    eye(s, 1, 0, 3.8)


def _dodgem(s: Ship, paint: Material) -> None:
    body = o.blob(36, 0, 30, 16, 6, 21, -22, 21, -33, 12, -33, -12, -22, -21, 6, -21, 30, -16)
    s.dome(body.buffer(5.5), p.IRON, 4, -3, 4)
    s.dome(body - o.rounded(o.rect(-9, 0, 30, 27), 6), paint, 7, 1, 8)
    s.paint(o.both(o.poly(8, 2, 36, 1, 36, 4, 8, 7)), PAPER, paint)
    s.slab(o.rect(-9, 0, 31, 28, 4), p.BLACK, 1, 0.4, 1)
    s.dome(o.rect(-21, 0, 7, 24, 2), p.CANVAS, 4, 5)
    for _ in s.mirror():
        lamp(s, 26, 12, 2.6, p.ACID)
        s.tube(p.STEEL, -9, 8, 8, 1.4, -2, 11, 10, 1.4, 4, 6, 11, 1.6)
    hoop(s, p.BRASS, 6, 0, 6, 1.2, 10)
    s.ball(LAVENDER, -9, 0, 9.4, 7, 0.8)
    eye(s, -7, 0, 4.2)
    s.tube(p.CHROME, -30, 0, 6, 1.6, -42, 0, 26, 1.1)
    s.slab(o.star(-44, 0, 2, 6.4, 4), e.LIME_LIGHT, 1, 0.4, 26)


def dodgem(s: Ship) -> None:
    _dodgem(s, e.VIOLET)


def dodgem_2(s: Ship) -> None:
    _dodgem(s, e.ACID_GREEN)


def dodgem_3(s: Ship) -> None:
    _dodgem(s, e.DEEP_TEAL)


def number_seven(s: Ship) -> None:
    with s.at(scale=1.8):
        _dodgem(s, TIN)
        s.slab(o.disc(20, 0, 8), p.BLACK, 1, 0.4, 8)
        s.slab(o.stroke(2, 24, 3.6, 24, -3, 15, 1.4), PAPER, 0.6, 0.2, 9)


def dancer(s: Ship) -> None:
    """A straw hat with flowers round it, bells, and a handkerchief in each hand."""
    for _ in s.around(2):
        s.tube(p.STEEL, 0, 18, 0, 2.2, 6, 29, 2, 2, 2, 37, 4, 2.4)
        s.dome(o.blob(3, 37, -5, 46, -19, 47, -28, 40, -18, 36, -17, 27, -7, 32), PAPER, 3, 4)
        s.ball(VIOLET, 2, 37, 4, 6)
        for turn in (-24, 0, 24):
            s.ball(p.GOLD, *o.polar(30, turn), 4, 0)
    s.dome(o.disc(0, 0, 27), VIOLET, 3, 2, 5)
    s.turned(STRAW, 0, 0, 23, 0, 23, 1.6, 14, 2.4, 13, 9, 11, 10, z=5)
    for index in s.around(7):
        s.dome(o.cog(17, 0, 5.6, 5), e.LIME if index % 2 else e.BRIGHT_PURPLE, 2, 8)
        s.ball(p.GOLD, 17, 0, 1.6, 10)
    eye(s, 0, 0, 6.6, rim=p.BRASS)


def maypole(s: Ship) -> None:
    """From above: a garland on spokes, and the plaited top of the pole."""
    for _ in s.around(8, 22.5):
        gun(s, 40, 0, 24, 3, -2, glow=p.ACID)
    band(s, 34, 50, 12, (p.PURPLE, p.PLUM), 6, -2)
    rivets(s, 46, 12, 1.6, p.BRASS, 15)
    s.slab(o.disc(0, 0, 35), p.DARK, 1, 0.4, -2)
    for index in s.around(12):
        s.dome(o.horn(8, 0, 2, 22, 6, 4, 33, 18, 4.6), (TIN, PAPER, e.DEEP_TEAL)[index % 3], 2, 6 + index % 2)
    for index in s.around(24):
        s.dome(o.moved(o.oval(0, 0, 8, 3.6), 39, 0, 60 + index % 2 * 55), e.EMERALD, 2.4, 9 + index % 2)
    for _ in s.around(6):
        s.dome(o.cog(39, 0, 6.4, 5), LAVENDER, 2, 12)
        strip(s, o.disc(39, 0, 1.4), p.ACID)
    s.slab(o.star(0, 0, 14, 20, 10), p.GOLD, 3, 1.2, 12)
    eye(s, 0, 0, 9, rim=p.BRASS)


SHIPS = [duck, drake, prize_duck, coconut, bullseye, mat, dodgem, dodgem_2, dodgem_3, number_seven, dancer, maypole]
HOLED = [bullseye, maypole]
