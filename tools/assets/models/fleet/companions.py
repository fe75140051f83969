"""What the KIT-E's modules put into the fight beside it."""

from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.palette import Material
from ..kit.parts import engine, gun, patch, paw_print, plated, shell
from ..kit.ship import Ship
from .families import ARC, ARC_CORE, ARC_LIGHT, CARDBOARD, SISAL
from .player import ENAMEL, MARMALADE, cat_head, paw, tail
from .shop_props import CREAM, hoop

TABBY = Material("#b9c2d2", 0.05, 0.5, 0.16, 0.2)
DENIM = Material("#3f90ff", 0.05, 0.45, 0.2, 0.15)
BOX_FLOOR = Material("#4a2f1a", 0, 0.9, 0.05, 0.1)


def wide_eyes(s: Ship, r: float) -> None:
    """Eyes and a nose for `cat_head`."""
    for side in (1, -1):
        s.ball(p.BLACK, 0.4, side * 5.2, r, 8, 0.4)
        s.ball(p.CANOPY, 0.2, side * 5.2, r * 0.7, 8.8, 0.4)
        s.ball(p.WHITE_LIGHT, 1.2, side * 5.2 + 0.7, r * 0.3, 10)
    s.dome(o.rounded(o.ngon(-4, 0, 2.3, 3, 180), 0.5), MARMALADE, 1, 8.6)


def kitten_body(s: Ship, length: float) -> None:
    """A round body with a tail, from the origin back."""
    tail(s, (MARMALADE, ENAMEL), p.AMBER, 3 - length, 0, 3, 2.4, -3 - length, -0.8, 3, 2.2, -6.5 - length, 3.6, 3, 2)
    shell(s, o.oval(2 - length / 2, 0, length / 2 + 2, 8.6), ENAMEL, 6, 0, gap=0.5)
    for x in (4 - length, 8.5 - length):
        s.paint(o.sym(x + 2.2, 0, x - 2, 8, x - 1, 0), MARMALADE, ENAMEL)


@model(34)
def kitten(s: Ship) -> None:
    with s.at(-1):
        for _ in s.mirror():
            s.dome(o.blob(0, 7, -6, 15, -13, 17.5, -13, 12, -10, 6), MARMALADE, 3, -2)
            engine(s, -17, 7, 2.8, 10, ENAMEL, p.AMBER, 0)
        kitten_body(s, 13)
    with s.at(4.5, 0, 2):
        cat_head(s, ENAMEL, MARMALADE, p.DARK)
        wide_eyes(s, 3.1)


@model(44)
def kitten_grown(s: Ship) -> None:
    for _ in s.mirror():
        plated(s, o.poly(3, 6, -3, 18, -13, 24, -19, 24, -15, 15, -15, 6), ENAMEL, 3, 2, -2)
        s.paint(o.rect(-12, 23, 24, 6), MARMALADE, ENAMEL)
        engine(s, -23, 9.4, 3.6, 15, MARMALADE, p.AMBER, 1)
        gun(s, -6, 17, 27, 2.1, 4, MARMALADE, p.AMBER)
    kitten_body(s, 19)
    with s.at(9.5, 0, 2):
        cat_head(s, ENAMEL, MARMALADE, p.DARK)
        wide_eyes(s, 2.7)


@model(44)
def stray(s: Ship) -> None:
    for side in s.mirror():
        wing = o.poly(4, 6, -2, 17, -12, 24, -20, 24, -15, 15, -16, 6)
        bite = o.poly(-21, 26, -12, 18, -11, 22, -7, 19, -7, 26)
        plated(s, wing if side > 0 else wing - bite, TABBY if side > 0 else DENIM, 3, 1.6, -2)
        engine(s, -23, 9.6, 3.7, 16, DENIM if side > 0 else p.IRON, p.CYAN, 1)
        paw(s, 1, 14.5, 3.2, ENAMEL, 2)
    s.paint(o.stripes(o.rect(-8, 19, 26, 12), 2.2, 20), p.DARK, TABBY)
    patch(s, -9, -16, 6.5, 6, CREAM, 18)
    tail(s, (p.DARK, TABBY), ENAMEL, -14, 0, 4, 2.5, -21, 1.5, 4, 2.3, -24, -2, 4, 2.1, -27, 2.5, 4, 1.9)
    shell(s, o.oval(-6, 0, 12.5, 7.6), TABBY, 6, 0, gap=0.5)
    for x in (-14, -9.5, -5):
        s.paint(o.sym(x + 2.2, 0, x - 2, 8, x - 1, 0), p.DARK, TABBY)
    s.dome(o.rect(0, 0, 5, 17, 1.5), DENIM, 4, 4)
    with s.at(10, 0, 2):
        for side in s.mirror():
            ear = o.poly(1, 12.6, 18, 12.6, 8, 2, 2, 4)
            tear = o.poly(19, 14, 9, 13, 12, 10, 15, 9)
            s.slab(ear if side > 0 else ear - tear, TABBY, 4, 1.4, 1.5)
            s.slab(o.poly(7.5, 9, 12.5, 9.6, 8.4, 5.4), DENIM, 0.4, 0.3, 5.4)
            s.tube(p.CHROME, -3, 10, 3, 0.5, -2, 16, 3, 0.45, 2 * side, 19.5, 3, 0.35, curved=False)
        s.dome(o.oval(0, 0, 9.4, 11) | o.both(o.poly(2, 9, -2, 15, -3, 11, -7.5, 13, -6, 6)), TABBY, 6, 3)
        s.paint(o.both(o.poly(10, 2.4, 4.4, 2.8, 9, 5.4)) | o.sym(10, 1.1, 3, 0), p.DARK, TABBY)
        s.paint(o.oval(-5.6, 0, 3.4, 5), ENAMEL, TABBY)
        s.ball(p.BLACK, -3.8, 0, 1.4, 8.4)
        for _ in s.mirror():
            glare = o.disc(1, 5, 3.3) - o.poly(0.4, 0, 3.4, 10, 8, 10, 8, 0)
            s.slab(glare.buffer(0.7), p.BLACK, 0.6, 0.2, 8.4)
            s.slab(glare, p.CYAN, 0.6, 0.2, 8.9)


@model(56)
def box(s: Ship) -> None:
    """A decoy: a cat lies low in it, with ears and tail over the side."""
    s.slab(o.rect(0, 0, 36, 32), BOX_FLOOR, 1, 0.3, -8)
    s.slab(o.rect(0, 0, 37, 33) - o.rect(0, 0, 34, 30), CREAM, 14, 0.4, -8)
    for index in s.around(4):
        reach, width = (16.5, 36) if index % 2 else (18.5, 32)
        with s.at(reach, 0, 5, pitch=(-18, 16, 24, -14)[index]):
            s.slab(o.sym(0, width / 2, 10.5, width / 2 - 2), CARDBOARD, 0.8, 0.3, 0)
            if index % 2:
                stamp = o.moved(paw_print(0, 0, 4), 5.4, 9 if index == 1 else -9, -90 * index)
                s.slab(stamp, BOX_FLOOR, 0.2, 0.1, 0.8)
            s.slab(o.rect(5.3, 0, 10.4, 5), p.BLUE, 0.2, 0.1, 0.8)
    tail(s, (MARMALADE, ENAMEL), ENAMEL, -10, -5, -2, 2.7, -17, -7, 11, 2.7, -25, -7, 13, 2.5, -27, -14, 13, 2.3)
    s.dome(o.oval(-6, 0, 10, 12), MARMALADE, 5, -6)
    with s.at(6, 0, 4, scale=1.05):
        cat_head(s, ENAMEL, MARMALADE, p.DARK)
        wide_eyes(s, 2.9)


@model(40)
def scratching_post(s: Ship) -> None:
    """Rope wound wide at the foot, so that it shows round the ball from above."""
    for _ in s.around(4, 45):
        paw(s, 19, 0, 4.4, ENAMEL, -2)
    s.slab(o.disc(0, 0, 18.5), MARMALADE, 3, 1.4, 0)
    for index in range(4):
        hoop(s, SISAL, 15 - index * 2.3, 1.4, 4 + index * 2)
    s.turned(ARC, 0, 0, 7.4, 0, 7.4, 12, 6, 13, z=0)
    s.ball(ARC_LIGHT, 0, 0, 6.2, 15)
    s.ball(ARC_CORE, 0, 0, 3.2, 19.5)
    s.slab(o.star(0, 0, 5.6, 11.5, 10), ARC_LIGHT, 1, 0.3, 14)
