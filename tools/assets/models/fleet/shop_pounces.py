"""Icons of the four pounces: each is an orange cat and a cyan mark of how it moves."""

from ..kit import outline as o
from ..kit import palette as p
from ..kit.ship import Ship
from .shop_marks import arrow, ears
from .shop_props import ORANGE, WHITE, burst, cat_face, facing, item, paw, twinkle


def leaping_cat(s: Ship) -> None:
    """A cat at full stretch towards +x, about 90 long."""
    s.dome(o.horn(-18, 0, 12, 0, 1, 10.5, 14, 1, 12), ORANGE, 9, 0)
    for x in (-16, -7, 2):
        s.slab(o.poly(x - 2.6, 10, x + 2.6, 10, x, -1), p.GINGER, 1, 0.3, 8.4)
    s.tube(ORANGE, -24, 4, 3, 4.4, -36, 11, 3, 4.2, -40, 24, 3, 4)
    s.ball(WHITE, -40, 24, 4.6, 3)
    for dy, z in ((0, 6), (-8, -3)):
        for x, reach in ((12, 27), (-17, -23)):
            s.tube(ORANGE, x, -3, z, 6.5, x + reach * 0.5, -11 + dy / 2, z, 5, x + reach, -13 + dy, z, 4.4)
            s.ball(WHITE, x + reach, -13 + dy, 5.6, z)
    with s.at(25, 11, 9, scale=0.66):
        cat_face(s)


@item
def dash(s: Ship) -> None:
    with facing(s):
        for x in (-34, -8, 18):
            s.slab(o.moved(o.sym(24, 0, 10, 15, -4, 15, 10, 0), x, -32), p.CYAN, 1, 0.4, -6)
        with s.at(0, 14):
            leaping_cat(s)


@item
def blink(s: Ship) -> None:
    with facing(s):
        ghost = o.oval(0, 0, 26, 21) | ears(0, 1, 24)
        gaps = o.union([o.moved(o.rect(0, 0, 90, 4), turn=a) for a in (0, 90, 130, 50)]) - o.rect(0, 40, 90, 50)
        s.slab(o.moved(ghost - o.inset(ghost, 5.5) - gaps, -22, -22), p.CYAN, 1, 0.4, -6)
        with s.at(19, 14, 0, -8):
            cat_face(s)
        for x, y, r in ((-28, 32, 15), (30, -30, 17)):
            twinkle(s, x, y, r, 0, p.CYAN)


@item
def lunge(s: Ship) -> None:
    with facing(s):
        arrow(s, p.CYAN, 7, -46, -44, -34, -12, -2, 2, 26, -10, 36, -26)
        with s.at(-4, 24, 0, 20, 0.88):
            leaping_cat(s)


@item
def reflect(s: Ship) -> None:
    with facing(s):
        with s.at(-22, -6, 0, turn=72, scale=1.3):
            s.rod(ORANGE, -32, 10, -6, 12, z=-4)
            paw(s, ORANGE, WHITE)
        arrow(s, p.CYAN, 7, 50, -38, 22, -24, 9, 2, 18, 24, 34, 32)
        burst(s, 36, -4, 15, 4, 7)
