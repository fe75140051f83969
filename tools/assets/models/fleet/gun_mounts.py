"""The guns that the first four grow into, drawn over the KIT-E."""

from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.parts import coil, lamp, tank
from ..kit.ship import Ship
from .families import FROST, FROST_LIGHT, cat_eye, crystal, fluff, wool_ball
from .player import ENAMEL, GUN_CANVAS, MARMALADE, WOOL, kite
from .shop_props import HOT, flame

mount = model(canvas=GUN_CANVAS)


@mount
def gun_sabre(s: Ship) -> None:
    """The talons drawn out into two long blades with hot edges."""
    s.behind(kite)
    for _ in s.mirror():
        blade = o.horn(-4, 23, 3, 16, 27.5, 4.8, 40, 25, 4.4, 63, 10, 0.2)
        s.slab(o.moved(blade, 0, 1.3) & o.rect(40, 20, 70, 40), p.AMBER, 1, 0.3, 5)
        s.slab(blade, ENAMEL, 3.4, 4, 6)
        s.slab(o.rect(-5, 23, 11, 7, 1.5), MARMALADE, 3, 1, 9)
        s.slab(o.horn(4, 17.5, 0.8, 1.5, 24, 2, 0, 31.5, 0.8), p.GOLD, 3, 1, 10)
    s.slab(o.sym(43, 0, 30, 3.6, 25, 0), p.STEEL, 3, 3, 10)
    lamp(s, 28, 0, 2, p.AMBER, 13)


@mount
def gun_scrabble(s: Ship) -> None:
    """A drum of barrels between the ears, and a row of small talons on each wing."""
    s.behind(kite)
    with s.at(0, 0, 12):
        for roll in range(30, 390, 60):
            with s.at(roll=roll):
                s.rod(p.STEEL, 33, 1.7, 57, 1.7, y=4.8)
                s.rod(p.AMBER, 57, 1.5, 60, 0.4, y=4.8)
        s.rod(p.BLACK, 30, 4, 55, 4)
        s.rod(MARMALADE, 26, 4, 29, 7.6, 36, 7.6, 37, 6)
        s.rod(p.DARK, 49, 7.2, 52.5, 7.2)
    for _ in s.mirror():
        for x, y in ((-13, 28.5), (-7, 24), (-1, 19.5)):
            s.dome(o.horn(x, y, 2.4, x + 10, y + 3, 2.1, x + 20, y + 1, 0.2), ENAMEL, 2.6, 7)
            s.slab(o.rect(x, y, 5, 5.6, 1), MARMALADE, 2, 0.8, 9)


@mount
def gun_temper(s: Ship) -> None:
    """One wide brass nozzle with a pilot light, fed from a tank on each wing."""
    s.behind(kite)
    for _ in s.mirror():
        s.tube(p.BRASS, 2, 23, 9, 1.4, 16, 23, 9, 1.4, 31, 18, 9, 1.4, 39, 4, 9, 1.4)
        tank(s, -6, 23, 23, 5.4, MARMALADE, 8, p.BRASS)
    with s.at(0, 0, 11):
        s.rod(p.BRASS, 26, 2.5, 29, 4.6, 39, 4.6, 45, 6.5, 49, 9.4)
        s.rod(p.DARK, 48, 9.6, 50.5, 9.6)
        coil(s, 30, 39, 5, 0.9, 3, p.DARK)
    with s.at(50, 0, 9, turn=180):
        flame(s, 14.5, 6)


@mount
def gun_yowl(s: Ship) -> None:
    """The five horns run together into one great bell."""
    s.behind(kite)
    with s.at(0, 0, 12):
        s.loft(p.BRASS, 27, 2, 2, 37, 3.4, 3, 45, 8, 5, 51, 19, 7, curved=True)
        s.loft(ENAMEL, 50, 19, 7.4, 51, 20.6, 8, 53, 20.6, 8, 53.6, 19, 7)
        s.rod(MARMALADE, 34, 3.8, 37, 4.3)
    with s.at(22):
        s.slab(o.arc(35.4, 37.2, -24, 24) | o.arc(40, 41.8, -15, 15), p.AMBER, 1, 0.3, 10)
    s.ball(p.DARK, 28, 0, 4.2, 11)
    lamp(s, 28, 0, 2, p.AMBER, 15)


@mount
def gun_glare(s: Ship) -> None:
    """A larger eye, which burns between two heavy prongs."""
    s.behind(kite)
    s.slab(o.sym(64, 1.6, 34, 3.6), p.AMBER, 1, 0.2, 9)
    s.slab(o.sym(64, 0.6, 34, 1.6), HOT, 1, 0.2, 9.6)
    for _ in s.mirror():
        s.slab(o.poly(30, 5, 32, 11, 44, 13.5, 57, 10, 64, 4.6, 52, 6), ENAMEL, 3, 1.6, 10)
        for x in (44, 50):
            s.slab(o.rect(x, 9, 3, 10 - (x - 44) / 4, 0.8), MARMALADE, 1.6, 0.5, 12.6)
    with s.at(32, 0, 14):
        cat_eye(s, 7, p.AMBER, MARMALADE, 0.16)


@mount
def gun_prism(s: Ship) -> None:
    """The rail ends in a prism, and leaves it three ways."""
    s.behind(kite)
    s.slab(o.rect(36, 0, 18, 2.4), p.AMBER, 1, 0.2, 9.5)
    s.slab(o.both(o.rect(35, 2.9, 20, 3.4)), p.STEEL, 2, 0.8, 9.5)
    for turn in (-42, 0, 42):
        with s.at(46, 0, 10, turn):
            crystal(s, 24 if turn else 18.5, 3, FROST_LIGHT)
    s.slab(o.ngon(46, 0, 12, 3, 180), MARMALADE, 2, 0.8, 12)
    s.slab(o.ngon(46, 0, 9, 3, 180), FROST, 4, 4.5, 14)
    with s.at(27, 0, 12):
        cat_eye(s, 4.8, p.AMBER, p.DARK)


@mount
def gun_tangle(s: Ship) -> None:
    """Four balls of wool on one thread, strung round the nose like a cat's cradle."""
    s.behind(kite)
    for side in s.mirror():
        s.rod(p.GOLD, -20, 1.1, 40, 1.1, 52, 0.2, y=24, z=8)
        s.tube(WOOL, -6, 24, 11, 1, 8, 31, 11, 1, 20, 27, 11, 1, 36, 24, 11, 1)
        s.tube(WOOL, 36, 24, 11, 1, 42, 10, 11, 1, 52, -3, 11 + side, 1, 58, 0, 11, 1)
        for x, r, wool in ((-6, 8.4, WOOL), (35, 6.8, MARMALADE)):
            with s.at(x, 24, 10):
                wool_ball(s, r, wool, 4)


@mount
def gun_pompom(s: Ship) -> None:
    """A fat pompom in a mortar on each wing."""
    s.behind(kite)
    for _ in s.mirror():
        with s.at(0, 22.5, 9):
            s.rod(ENAMEL, -19, 2, -16, 5.5, -9, 6.5, -5, 9)
            s.rod(MARMALADE, -13, 6.3, -9.5, 6.9)
            s.rod(p.GOLD, -6, 9.6, -3.5, 9.6)
        with s.at(5, 22.5, 10):
            fluff(s, 10.8, WOOL)
            lamp(s, 0, 0, 2.2, p.AMBER, 11)
