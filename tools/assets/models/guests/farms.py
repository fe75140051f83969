"""What the Allotment's farmers built."""

from ..fleet.convoy import LAWN, WINDOW, solar_panel, truss
from ..fleet.player import ENAMEL
from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.palette import Material
from ..kit.parts import canopy, engine, lamp, patch, paw_print, plated, shell, tank
from ..kit.ship import Ship
from .fittings import STRAW, WOOD, band, hoop

SOIL = Material("#5a4030", 0, 0.9, wear=0.5, bump=0.5)
PULP = Material("#6f8196", 0, 0.9, wear=0.4, bump=0.2)
SHELLS = (Material("#d9a066", 0, 0.5, wear=0.15), Material("#f0e2c8", 0, 0.5, wear=0.1))
PANES = (Material("#3f9d86", 0.5, 0.2, 0.1, 0.3), Material("#62b8b4", 0.5, 0.2, 0.1, 0.3),
         Material("#4aa562", 0.4, 0.25, 0.1, 0.4))


@model(hurt=True)
def greenhouse(s: Ship) -> None:
    """A palm house: a glass dome and six glass wings."""
    for index in s.around(6):
        with s.at(turn=30):
            truss(s, 70, 118, 0, 12, -4)
            if index % 2:
                solar_panel(s, 112, 0, 4, 5, 7.4, -2)
            else:
                with s.at(108, turn=90):
                    tank(s, 0, 0, 44, 12, p.BLUE, 0, p.PEARL)
        wing = o.rounded(o.rect(100, 0, 106, 58), 24)
        s.slab(wing.buffer(4), p.BLUE, 4, 2, -3)
        frame = s.dome(wing, p.WHITE, 20, 0)
        for pane in o.pieces(o.sliced(o.inset(wing, 1.5), range(76, 150, 13), (-15, 0, 15), 2)):
            s.armour(pane, s.random.choice(PANES), frame, 0.7, 0.4)
        s.rod(p.WHITE, 70, 2, 132, 2, z=21)
        lamp(s, 132, 0, 2.6, WINDOW, 22)
        s.slab(o.rect(156, 0, 9, 20, 2), p.PEARL, 6, 2, 0)
    band(s, 70, 81, 12, (p.BLUE,), 8, 16, 15)
    frame = s.dome(o.disc(0, 0, 71), p.WHITE, 42, 20)
    for inner, outer, count in ((21, 37, 12), (39, 54, 18), (56, 69, 24)):
        for _ in s.around(count):
            s.armour(o.inset(o.arc(inner - 1, outer + 1, 0, 360 / count), 1), s.random.choice(PANES), frame, 0.7, 0.4)
    s.turned(p.NAVY, 0, 0, 19, 0, 19, 5, 16, 7, z=60)
    s.paint(paw_print(0, 0, 11), p.WHITE, p.NAVY)


@model()
def farm(s: Ship) -> None:
    """A smallholding on a raft: beds, a barn and a silo."""
    s.slab(o.ngon(0, 0, 58, 8, 22.5), LAWN, 3, 1, -3)
    s.slab(o.sliced(o.ngon(0, 0, 63, 8, 22.5) - o.ngon(0, 0, 55, 8, 22.5), (-22, 22), (-22, 22)), p.BLUE, 5, 2, -1)
    for _ in s.around(4):
        s.slab(o.rect(62, 0, 9, 14, 2), p.PEARL, 5, 2, 0)
        lamp(s, 62, 0, 2, p.CYAN)
    for row, crop in enumerate((LAWN, STRAW, p.TEAL, LAWN)):
        half = 44 - row * row * 2.2
        s.dome(o.rect(0, -7 - row * 11, half * 2, 9, 3), SOIL, 2, 0)
        for x in range(-int(half) + 6, int(half) - 2, 9):
            s.dome(o.star(x, -7 - row * 11, 2.4, 3.2, 7, x * 9).buffer(0.7), crop, 3, 2)
    s.slab(o.sliced(o.rect(-13, 22, 46, 32), range(-30, 10, 7), gap=0.4), p.BLUE, 9, 3, 4)
    s.rod(p.WHITE, -37, 2, 11, 2, y=22, z=13)
    s.ball(p.PEARL, 28, 24, 12, 8, 0.7)
    hoop(s, p.STEEL, 28, 24, 12, 1.2, 9)
    lamp(s, 28, 24, 2.2, WINDOW)


@model(hurt=True)
def scarecrow(s: Ship) -> None:
    s.rod(WOOD, -50, 2.6, 30, 2.6, z=-2)
    s.slab(o.rect(8, 0, 4.6, 88), WOOD, 3, 1, -2)
    for _ in s.mirror():
        for x, y, turn in ((8, 36, 90), (-26, 8, 170)):
            for spread in range(-45, 46, 15):
                with s.at(x, y, 1, turn + spread):
                    s.rod(STRAW, 0, 1.8, s.random.uniform(11, 16), 0.5, sides=6)
    coat = o.rounded(o.sym(18, 8, 15, 37, 1, 38, 1, 16, -30, 20, -24, 7, -29, 0), 1.5)
    s.dome(coat, p.BLUE, 6, 1, 9)
    s.paint(o.rect(-11, 0, 3.4, 40) | o.both(o.rect(8, 33, 18, 2.4)), p.CANVAS, p.BLUE)
    patch(s, -18, 9, 8, 8, p.YELLOW, 15)
    patch(s, 8, -22, 7, 8, p.PEARL, -10)
    for button in (-3, 4, 11):
        lamp(s, button, 0, 1.6, p.CYAN)
    s.slab(o.both(o.poly(34, 13, 50, 13, 40, 2)), p.CANVAS, 4, 3, 4)
    s.ball(p.CANVAS, 29, 0, 14, 5, 0.6)
    for across in (-5.6, 5.6):
        lamp(s, 31, across, 2.8, p.CYAN)
    s.paint(o.stroke(1.2, 24, 7, 21, 3.5, 23.5, 0, 21, -3.5, 24, -7), p.INK, p.CANVAS)


@model()
def bale(s: Ship) -> None:
    s.dome(o.rect(0, 0, 74, 60, 7), STRAW, 10, 0, 9)
    for _ in range(130):
        x, y = s.random.uniform(-31, 31), s.random.uniform(-28, 28)
        with s.at(x, y, 10 - max(abs(y) - 23, 0), s.random.gauss(0, 12)):
            s.rod(s.random.choice((STRAW, STRAW, p.CANVAS, WOOD)), -10, 0.5, 0, 1.1, 10, 0.4, sides=5)
    for strap in (-18, 18):
        plated(s, o.rect(strap, 0, 5, 63), p.PURPLE, 2, 0.8, 12)
        lamp(s, strap, 0, 1.8, p.ACID)


@model(hurt=True)
def egg_barge(s: Ship) -> None:
    """A dozen, in the box, less the one that Dray had for breakfast."""
    for _ in s.mirror():
        engine(s, -100, 16, 10, 30, p.BLUE, p.CYAN)
    hull = o.rounded(o.sym(100, 12, 78, 36, 60, 39, -76, 39, -84, 28), 5)
    s.slab(hull, PULP, 3, 1, 0)
    plated(s, hull - o.rounded(o.rect(-8, 0, 138, 60), 6), p.BLUE, 6, 2, 3, xs=(-54, -8, 38, 70))
    for side in s.mirror():
        for index in range(6):
            x = -65 + index * 22.8
            hoop(s, PULP, x, 15, 10, 2, 3)
            if (index, side) != (4, 1):
                with s.at(x, 15, 6, 90 + s.random.uniform(-16, 16)):
                    s.rod(s.random.choice(SHELLS), -12, 0.5, -10, 5.4, -3, 9.2, 5, 8, 11, 3.8, 12.6, 0.4, curved=True)
            if index:
                s.turned(PULP, x - 11.4, 0, 5, 0, 2, 9, z=3, sides=6)
        for x in (-54, -8, 38):
            lamp(s, x, 34.5, 1.8, p.CYAN)
    shell(s, o.rounded(o.sym(95, 9, 80, 22, 64, 22), 4), ENAMEL, 8, 9, xs=(72,))
    canopy(s, o.oval(82, 0, 6.4, 11), 4)
