"""Mackerel's fish. The small ones come by the hundred, so nothing on them is as bright as a shot."""

from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.palette import Material
from ..kit.parts import eye, shell
from ..kit.ship import Ship
from .fittings import LAVENDER, VIOLET, teeth

SCALES = Material("#7446cc", 0.1, 0.62)
FINS = Material("#6a4cb4", 0.1, 0.7)
STRIPE = Material("#5f9418", 0.1, 0.62)
TARTAR = Material("#8c8468", 0, 0.7)


def fin(s: Ship, x: float, y: float, turn: float, length: float, spread: float, rays: int, material: Material) -> None:
    for index in range(rays):
        lean = index / (rays - 1) - 0.5
        reach = length * (0.72 + abs(lean) * 0.56)
        with s.at(x, y, -index * 0.2, turn + lean * spread):
            s.slab(o.sym(reach, 0.3, reach * 0.72, length * 0.13, 0, length * 0.04), material, 2, 1.6, 0, loose=True)


@model(hurt=True)
def pike(s: Ship) -> None:
    fin(s, -42, 0, 180, 34, 96, 7, LAVENDER)
    for _ in s.mirror():
        fin(s, 12, 17, 122, 29, 46, 4, LAVENDER)
        fin(s, -24, 12, 132, 21, 40, 3, VIOLET)
        s.slab(teeth(38, 9, 68, 5.5, 5, -7), p.BONE, 3, 2, 2)
        shell(s, o.horn(24, 14, 8, 46, 13, 5.4, 70, 8, 1.8), p.LILAC, 6, 2, xs=(48,))
    body = s.dome(o.blob(42, 0, 32, 17, 4, 24, -28, 15, -52, 0, -28, -15, 4, -24, 32, -17), p.DARK, 14, 1)
    for column, x in enumerate(range(-40, 12, 9)):
        half = (6, 11, 15, 18, 20, 21)[column]
        s.armour(o.sliced(o.sym(x + 8.4, half + 1, x, half - 1, x - 4, 0) - o.sym(x + 20, 30, x + 9, half, x + 4.4, 0),
                          ys=(-8, 8)), p.PLUM if column % 2 else p.PURPLE, body, 1.6)
    shell(s, o.blob(44, 0, 34, 15, 16, 21, 11, 0, 16, -21, 34, -15), p.PURPLE, 11, 7, ys=(0,))
    for _ in s.mirror():
        eye(s, 27, 10, 4.8, rim=p.BRASS)
    for x in (-30, -16, -2):
        s.slab(o.sym(x + 6, 0.2, x, 2.4, x - 6, 0.2), p.ACID, 3, 2)


def scowl(s: Ship, x: float, y: float, r: float, turn: float = 0) -> None:
    """Half an eye, under a heavy lid."""
    with s.at(x, y, s.top(x, y), turn, r):
        s.slab(o.disc(0, 0, 1.25), p.BLACK, 0.1, 0.05, 0)
        s.ball(p.ACID_DIM, 0, 0, 1, 0.1, 0.4)
        s.dome(o.oval(0.25, 0, 0.62, 0.24), p.BLACK, 0.1, 0.5)
        s.dome(o.disc(0, 0, 1.35) & o.rect(-1.15, 0, 2, 3), FINS, 0.3, 0.5)


@model()
def tiddler(s: Ship) -> None:
    fin(s, -8, 0, 180, 13, 70, 4, FINS)
    for _ in s.mirror():
        fin(s, 4, 5, 125, 10, 30, 2, FINS)
    s.dome(o.blob(20, 0, 11, 7, -2, 6.4, -12, 0, -2, -6.4, 11, -7), SCALES, 5, 1)
    s.paint(o.rect(-3, 0, 2, 16) | o.rect(2, 0, 2, 16), STRIPE, SCALES)
    scowl(s, 11, 0, 3.6)


@model()
def biter(s: Ship) -> None:
    """A piranha: mostly jaw."""
    fin(s, -12, 0, 180, 14, 80, 4, FINS)
    for _ in s.mirror():
        fin(s, -4, 11, 130, 11, 40, 3, FINS)
        s.slab(teeth(8, 5, 25, 10, 3, -7), TARTAR, 2, 1.5, 1)
    s.dome(o.oval(4, 0, 21, 15) - o.sym(30, 12, 6, 2), SCALES, 7, 2)
    s.paint(o.rect(-10, 0, 3, 30), STRIPE, SCALES)
    for _ in s.mirror():
        scowl(s, 1, 6, 3.8, -28)


@model(hurt=True)
def spitter(s: Ship) -> None:
    """A puffer, with its lips pursed."""
    fin(s, -14, 0, 180, 13, 60, 3, FINS)
    for _ in s.mirror():
        for turn in range(42, 160, 23):
            with s.at(-2, turn=turn):
                s.rod(TARTAR, 13, 2.6, 23, 0.2, sides=6)
    s.rod(SCALES, 8, 7, 16, 3.6, 21, 3.6, z=3)
    s.rod(STRIPE, 19, 3.6, 21, 6, 24, 6, 25, 3.6, z=3)
    s.ball(SCALES, -2, 0, 16, 0, 0.7)
    s.paint(o.union([o.disc(x, y, 1.7) for x, y in o.pairs((-7, 0, -13, 4, -13, -4, -7, 9, -7, -9))]), STRIPE, SCALES)
    for _ in s.mirror():
        scowl(s, 4, 6, 4, -20)


@model(hurt=True)
def herder(s: Ship) -> None:
    """An angler fish, with a mortar in its throat and a lure for the shoal to follow."""
    fin(s, -20, 0, 180, 20, 84, 5, LAVENDER)
    for _ in s.mirror():
        fin(s, -4, 20, 118, 17, 60, 4, LAVENDER)
    s.slab(o.oval(10, 0, 19, 21), p.BLACK, 1, 0.4, 0)
    for _ in s.mirror():
        for turn in (10, 30, 50, 70):
            with s.at(8, turn=turn):
                s.slab(o.sym(21, 2.4, 11, 0.2), TARTAR, 3, 2, 2)
    s.dome(o.moved(o.arc(19, 25, -96, 96), 8), p.LILAC, 4, 2)
    s.rod(p.BRASS, 4, 5, 15, 5, 16, 6.4, 19, 6.4, z=1)
    shell(s, o.blob(11, 0, 7, 23, -10, 20, -27, 0, -10, -20, 7, -23), p.PURPLE, 11, 3, xs=(-16, -8), sweep=0.3)
    for _ in s.mirror():
        scowl(s, 0, 11, 5.4, -20)
    s.tube(VIOLET, -4, 0, 14, 2, 12, 5, 20, 1.4, 30, 6, 18, 1.1, 38, 0, 12, 1)
    s.slab(o.sym(46, 0.2, 39, 3.4, 35, 0.2), p.ACID, 3, 2.4, 12)
