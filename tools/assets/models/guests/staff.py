"""Greebles with a post to keep, and one who has left it."""

from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.parts import engine, eye, gun, hazard, lamp, patch, plated, shell, strip, vent
from ..kit.ship import Ship
from .fittings import GRAPE, LAVENDER, PAPER, WOOD, band, envelope, hoop


@model(hurt=True)
def survey_dish(s: Ship) -> None:
    """A theodolite on a tripod of ranging poles, with a protractor for a dish."""
    for _ in s.around(3, 60):
        for index in range(5):
            s.rod(p.YELLOW if index % 2 else PAPER, 14 + index * 8, 3.4, 22 + index * 8, 3.4, z=-6)
        s.slab(o.ngon(55, 0, 9, 6), p.PURPLE, 5, 2, -5)
        lamp(s, 55, 0, 2.8, p.ACID)
    band(s, 14, 30, 8, (p.PURPLE, p.PLUM), 6, -2)
    for turn in range(-72, 73, 24):
        s.slab(o.arc(27, 50, turn - 11.6, turn + 11.6), LAVENDER, 4, 1.6, 3, loose=True)
    s.slab(o.arc(48, 53, -85, 85), p.BRASS, 4, 1.4, 5)
    s.paint(o.union([o.arc(43 - (turn % 24 == 0) * 7, 48, turn - 0.8, turn + 0.8) for turn in range(-78, 79, 6)]),
            p.INK, LAVENDER)
    s.rod(p.BRASS, -32, 4, -24, 4, -23, 7, 30, 7, 32, 9, 52, 10, z=14)
    s.rod(p.ACID, 52, 8.6, 57, 6, 60, 1, z=14)
    s.rod(p.PURPLE, -14, 9, -11, 12, 11, 12, 14, 9, z=14)
    eye(s, 0, 0, 6.4)
    s.wound(22, 30, 8)
    s.wound(-8, -20, 7)


@model(hurt=True)
def doubter(s: Ship) -> None:
    """A barge half repainted blue, under a white flag, with a question mark of pipe on its deck."""
    for side in s.mirror():
        engine(s, -96, 16, 11, 34, p.LILAC if side > 0 else p.BLUE, p.CYAN)
    hull = o.blob(95, 0, 78, 23, 30, 40, -36, 42, -72, 28, -78, 0, -72, -28, -36, -42, 30, -40, 78, -23)
    s.slab(hull, p.DARK, 3, 1, -2)
    s.slab(o.sliced(o.inset(hull, 9), ys=range(-28, 29, 8)), p.NAVY, 2, 0.5, 1)
    for piece in o.pieces(o.sliced(hull - o.inset(hull, 11), range(-60, 80, 24), (0,))):
        painted = piece.centroid.x - piece.centroid.y > -12
        s.slab(piece, p.BLUE if painted else p.PURPLE, 8, 3, 2, loose=True)
    with s.at(-8, turn=-90):
        s.dome(o.horn(-16, 16, 4, -10, 30, 5, 8, 31, 5.4, 16, 17, 5.4, 3, 2, 5, 0, -12, 4.6), p.YELLOW, 5, 5)
        s.ball(p.YELLOW, 0, -27, 6.4, 7)
    shell(s, o.oval(62, 0, 24, 21), p.LILAC, 12, 6, xs=(48,))
    eye(s, 66, 0, 8.6, rim=p.BRASS)
    for y in (-13, 13):
        eye(s, 54, y, 3.4)
    vent(s, -58, 0, 12, 22, 4, p.CYAN)
    s.tube(WOOD, -34, 18, 6, 1.5, -30, 45, 24, 1.2)
    s.dome(o.blob(-31, 44, -46, 42, -64, 45, -60, 35, -66, 26, -48, 25, -33, 28, -32, 36), PAPER, 3, 20)
    patch(s, 22, -35, 12, 8, p.PEARL, 8)
    for x in (-20, 4):
        lamp(s, x, -37, 2, p.CYAN)


@model(hurt=True)
def postmaster(s: Ship) -> None:
    """A peaked cap with envelopes for wings, behind a rubber stamp."""
    engine(s, -42, 0, 7, 22, p.LILAC, p.ACID)
    for _ in s.mirror():
        plated(s, o.poly(4, 10, -14, 27, -36, 27, -24, 8), p.PURPLE, 3, 1.4, -2)
        envelope(s, -21, 19, -18, 21, 2)
    s.rod(p.BRASS, 10, 6, 22, 4, 28, 6, 32, 9)
    s.slab(o.rect(34, 0, 8, 32, 2), WOOD, 7, 2, 0)
    s.slab(o.rect(40, 0, 3.4, 30, 1), p.ACID, 4, 1, 0)
    s.dome(o.oval(7, 0, 15, 15), p.BLACK, 4, 5)
    s.slab(o.disc(-3, 0, 17.5), p.GOLD, 3, 1, 8)
    shell(s, o.disc(-5, 0, 17), p.PURPLE, 7, 10, xs=(-12,))
    s.slab(o.star(0, 0, 6.6, 9.6, 10), p.GOLD, 1.5, 0.6, 17)
    eye(s, 0, 0, 4.4)


@model(hurt=True)
def gun_lamp(s: Ship) -> None:
    """A caged lamp in a flared reflector, with a barrel down each side."""
    s.slab(o.ngon(-2, 0, 27, 8, 22.5), p.IRON, 3, 1.4, -8)
    hazard(s, o.arc(21, 29, 125, 235), 3, 3, -4)
    for _ in s.mirror():
        gun(s, 2, 18, 36, 2.6, 3, p.PURPLE, p.ACID)
        plated(s, o.rect(-3, 19, 22, 11, 3), p.PURPLE, 7, 2, 2)
        strip(s, o.rect(-4, 20, 11, 2), p.ACID)
        s.slab(o.poly(6, 9, 27, 15, 28, 12, 10, 4), p.CHROME, 4, 1, 8)
    s.slab(o.sym(26, 11.5, 8, 5), p.ACID_HOT, 2, 1, 6)
    s.turned(p.LILAC, -3, 0, 15, 0, 15, 8, 13, 10, z=2, sides=8)
    s.ball(p.ACID, -3, 0, 11, 12, 0.6)
    with s.at(-3):
        for _ in s.around(6, 30):
            s.tube(GRAPE, 12, 0, 12, 1.1, 8, 0, 18, 1.1, 1, 0, 20, 1.1)
    hoop(s, p.BRASS, -3, 0, 12, 1.4, 12)
    eye(s, -3, 0, 3.2, 20)
