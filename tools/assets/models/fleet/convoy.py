"""The allies' large ships and installations."""

from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.outline import Shape
from ..kit.palette import Material
from ..kit.parts import (aerial, bolts, canopy, engine, gun, hazard, junk, lamp, paw_print, plated, shell, strip, tank,
                         vent)
from ..kit.ship import Ship
from .player import ENAMEL

FITTINGS = (p.STEEL, p.IRON, p.PEARL, p.SKY, p.STEEL, p.BRASS)
WINDOW = p.light("#ffe2a0", 1.4)
SOLAR = Material("#1d4fb8", 0.55, 0.25, 0.08, 0.3)
LAWN = Material("#4d9a52", 0, 0.9, wear=0.6, bump=0.4)


def container(s: Ship, x: float, y: float, w: float, h: float, material: Material, z: float) -> None:
    s.slab(o.rect(x, y, w, h, 1), material, 7, 1, z, loose=True)
    ribs = o.sliced(o.rect(x, y, w - 4, h - 4), ys=[y + h * i / 7 for i in range(-2, 3)], gap=1.2)
    s.slab(ribs, material, 0.8, 0.4, z + 7, loose=True)
    s.slab(o.rect(x, y, w + 0.6, h + 0.6, 1) - o.rect(x, y, w - 6, h + 2) - o.rect(x, y, w + 2, h - 6),
           p.STEEL, 7.8, 0.4, z, loose=True)


def truss(s: Ship, x0: float, x1: float, y: float, width: float, z: float = 0, material: Material = p.STEEL) -> None:
    bays = max(2, round((x1 - x0) / width))
    zigzag = [v for i in range(bays + 1) for v in (x0 + (x1 - x0) * i / bays, y + width * (i % 2 - 0.5) * 0.85)]
    frame = o.rect((x0 + x1) / 2, y, x1 - x0, width)
    s.slab(o.stroke(width * 0.13, *zigzag) & frame, p.IRON, 1, 0.3, z)
    s.slab(frame - o.inset(frame, width * 0.16), material, 1.6, 0.4, z)


def solar_panel(s: Ship, x: float, y: float, columns: int, rows: int, cell: float, z: float = 0) -> None:
    s.slab(o.rect(x, y, columns * cell + 2, rows * cell + 2, 1), p.STEEL, 1, 0.5, z)
    s.slab(o.sliced(o.rect(x, y, columns * cell, rows * cell), [x + cell * (i - columns / 2) for i in range(columns)],
                    [y + cell * (i - rows / 2) for i in range(rows)], 0.6), SOLAR, 0.4, 0.3, z + 1, loose=True)


def windows(s: Ship, x0: float, x1: float, y: float, pitch: float = 5, glow: Material = WINDOW) -> None:
    for index in range(int((x1 - x0) / pitch) + 1):
        strip(s, o.rect(x0 + index * pitch, y, pitch * 0.55, pitch * 0.36), glow)


def dish(s: Ship, x: float, y: float, r: float, material: Material = ENAMEL) -> None:
    with s.at(x, y, s.top(x, y), scale=r / 10):
        s.turned(material, 0, 0, 3, 0, 10, 5, 9.2, 5.4, 6.4, 3, 3, 1.6, 0.1, 1.3, z=0)
        for _ in s.around(3, 30):
            s.tube(p.IRON, 9, 0, 5.5, 0.5, 0, 0, 9, 0.5)
        s.ball(p.CYAN, 0, 0, 1.6, 9)


def bridge(s: Ship, shape: Shape, h: float = 5, z: float | None = None) -> None:
    """A deckhouse with a band of lit glass round its front."""
    x0, _, x1, _ = shape.bounds
    base = s.top(shape.centroid.x, shape.centroid.y) if z is None else z
    s.slab(shape, p.NAVY, h, 1.2, base)
    front = (o.inset(shape, 1.4) - o.inset(shape, 4)) & o.rect(x1, 0, x1 - x0, 999)
    s.slab(o.sliced(front, ys=range(-98, 99, 4)), p.CYAN, 0.4, 0.1, base + h)
    s.slab(o.inset(shape, 4.2), ENAMEL, 2.2, 1.4, base + h)


@model(200, hurt=True)
def freighter(s: Ship) -> None:
    s.slab(o.rect(-5, 0, 130, 40, 3), p.DARK, 3, 1, -4)
    loads = iter((p.BLUE, p.PEARL, p.TEAL, p.SKY, p.YELLOW, p.BLUE, p.NAVY, p.PEARL))
    for _ in s.mirror():
        truss(s, -60, 52, 36, 6, -3)
        for x in (-44, -18, 8, 34):
            container(s, x, 21, 23, 27, next(loads), s.random.uniform(-1, 3))
            s.slab(o.rect(x + 13, 22, 2, 36), p.IRON, 3, 0.5, 0)
        engine(s, -97, 24, 9, 40, p.BLUE, p.CYAN)
        s.tube(p.STEEL, -60, 5, 6, 1.3, 55, 5, 6, 1.3)
        lamp(s, 50, 37, 1.4, p.CYAN)
    engine(s, -101, 0, 11, 30, p.IRON, p.CYAN)
    plated(s, o.rect(-4, 0, 116, 7), p.PEARL, 4, 1, 4, xs=(-31, -5, 21))
    plated(s, o.sym(-58, 26, -63, 30, -72, 30, -80, 17, -84, 12), p.PEARL, 8, 3, 5, ys=(-12, 12))
    vent(s, -71, 0, 13, 12, 5, p.CYAN)
    junk(s, o.both(o.rect(-68, 19, 12, 8)), 6, 3.4, FITTINGS, p.CYAN)
    head = o.rounded(o.sym(99, 10, 82, 14, 72, 21, 50, 22), 6)
    shell(s, head, p.PEARL, 11, 0, xs=(64, 83, 92), ys=(-9, 9), reach=11)
    s.dome(o.oval(96, 0, 5, 7), p.NAVY, 4, 7)
    for _ in s.mirror():
        shell(s, o.blob(76, 18, 71, 28, 58, 34, 47, 32, 50, 22, 62, 15), p.BLUE, 5, 7, xs=(56, 66), sweep=-0.1)
        lamp(s, 87, 8, 1.3, WINDOW)
    bridge(s, o.rect(68, 0, 24, 23, 6), 4)
    dish(s, 66, 0, 4.6)


@model(220, hurt=True)
def tanker(s: Ship) -> None:
    for _ in s.mirror():
        truss(s, -78, 76, 22, 9, -4)
        engine(s, -110, 13, 10, 36, p.PEARL, p.CYAN)
        plated(s, o.poly(-74, 18, -90, 39, -103, 40, -96, 18), p.BLUE, 3, 2, -1, ys=(32,))
        lamp(s, -96, 36, 1.4, p.CYAN)
    s.slab(o.rect(0, 0, 160, 30), p.DARK, 2, 1, -4)
    for x in (-50, 2, 54):
        with s.at(x):
            s.turned(p.NAVY, 0, 0, 30, -3, 30, 1, 28, 3, z=x * 0.005)
            s.ball(p.PEARL, 0, 0, 26, 2, 0.85)
            s.paint(o.ring(0, 0, 15, 20.5), p.BLUE, p.PEARL)
            for _ in s.around(8, 22.5):
                s.seam(p.PEARL, 6, 0, 26, 0, width=0.5)
                bolts(s, 28, 0, r=1.2)
            s.turned(p.IRON, 0, 0, 8, -2, 8, 1, 6.5, 2.4)
            for _ in s.mirror():
                hazard(s, o.rect(0, 29.5, 13, 5, 1), 1.8, 5, 0)
    for y, material in ((-3, p.BRASS), (3, p.STEEL)):
        s.tube(material, -84, y, 12, 1.5, -66, y, 27, 1.5, 68, y, 27, 1.5, 84, y, 10, 1.5, curved=False)
    for x in (-50, -24, 2, 28, 54):
        s.slab(o.rect(x, 0, 5, 12, 1), p.BLUE, 2, 0.8, 27.5)
        lamp(s, x, 0, 1.3, p.CYAN)
    plated(s, o.rect(-86, 0, 18, 38, 5), p.BLUE, 7, 2.5, 6, ys=(-9, 9))
    junk(s, o.rect(-88, 0, 8, 28), 5, 3.4, FITTINGS, p.CYAN)
    shell(s, o.rounded(o.sym(111, 6, 102, 17, 80, 21), 5), p.BLUE, 9, xs=(103,), ys=(-11, 11))
    bridge(s, o.rect(95, 0, 21, 21, 6), 3)


@model(150, hurt=True)
def ferry(s: Ship) -> None:
    for _ in s.mirror():
        plated(s, o.poly(4, 16, -22, 35, -48, 35, -42, 14), p.PEARL, 3, 1.6, -3, xs=(-28,))
        engine(s, -66, 34, 6.5, 38, p.BLUE, p.CYAN)
        s.rod(ENAMEL, -34, 6.8, -26, 6.6, -18, 4.5, -14, 0.8, y=34, curved=True)
        s.slab(o.poly(-52, 6, -69, 20, -75, 19, -69, 3), p.BLUE, 2, 1.2, 1)
        for x in (13, 28):
            tank(s, x, 23.5, 13, 3.2, p.YELLOW, 1, ENAMEL)
    engine(s, -75, 0, 6, 20, p.IRON, p.CYAN)
    outline = o.blob(75, 0, 66, 12, 38, 21, -10, 23, -48, 17, -64, 0, -48, -17, -10, -23, 38, -21, 66, -12)
    shell(s, outline, p.BLUE, 9, xs=(-45, -20, 5, 30, 58), reach=12)
    deck = o.inset(outline, 7.5)
    shell(s, deck, ENAMEL, 5, 8, xs=(-40, 36), sweep=0.3, reach=8)
    for _ in s.mirror():
        windows(s, -30, 30, 10.4)
    glass = p.glass("#35b0c8")
    canopy(s, o.rounded(o.rect(0, 0, 52, 12), 5.8), 4, glass=glass)
    for x in range(-18, 19, 9):
        s.paint(o.rect(x, 0, 1.1, 14), ENAMEL, glass)
    bridge(s, o.rounded(o.sym(60, 4, 52, 9.5, 39, 10.5), 2), 2)
    aerial(s, -22, -16, -10, -10, p.CYAN)
    s.paint(paw_print(-47, 0, 6), p.BLUE, ENAMEL)
    vent(s, -34, 0, 6, 9, 3)


@model(70, hurt=True)
def beacon(s: Ship) -> None:
    for _ in s.around(4, 45):
        truss(s, 10, 24, 0, 5)
        solar_panel(s, 30, 0, 3, 3, 4.6)
    for _ in s.around(4):
        s.rod(p.STEEL, 10, 1.6, 22, 1.2, 31, 0.5)
        s.ball(p.CYAN, 31, 0, 1.7, 0)
    s.turned(p.PEARL, 0, 0, 17, -2, 17, 3, 14, 6, z=0, sides=8)
    for _ in s.around(4, 45):
        s.slab(o.arc(10.5, 17.4, -17, 17), p.BLUE, 3, 1.2, 5, loose=True)
    s.turned(p.DARK, 0, 0, 10, 0, 10, 2.5, z=6)
    s.ball(p.CYAN, 0, 0, 8, 8)
    s.turned(p.WHITE_LIGHT, 0, 0, 3.6, 0, 3, 1, z=15.5)
    s.slab(o.ring(0, 0, 4.4, 5.2), p.STEEL, 1, 0.3, 15)


@model(320, hurt=True)
def station(s: Ship) -> None:
    for _ in s.around(3, 60):
        truss(s, 40, 104, 0, 20, -4)
        for side in (-1, 1):
            solar_panel(s, 74, side * 25, 5, 4, 6.4, -5)
    for _ in s.around(3):
        s.rod(p.PEARL, 36, 10, 104, 10)
        for x in (56, 88):
            s.rod(p.BLUE, x - 4, 10, x - 3, 12, x + 3, 12, x + 4, 10)
        windows(s, 65, 80, 0)
    s.slab(o.ring(0, 0, 102, 140), p.DARK, 4, 2, -3)
    for index in s.around(12):
        s.slab(o.arc(99, 143, 13.4, 16.6), p.IRON, 13, 1.5, 0)
        lamp(s, *o.polar(139, 15), 1.5, p.CYAN)
        if index % 4 == 0:
            plated(s, o.rect(126, 0, 54, 48, 8), p.BLUE, 14, 4, 0, xs=(116,), ys=(-13, 13))
            for y in (-13, 13):
                s.slab(o.rect(153, y, 16, 6, 2), p.STEEL, 6, 1.5, 0)
                lamp(s, 157, y, 1.5, p.CYAN)
            hazard(s, o.rect(146, 0, 5, 20), 2.2, 2, 13)
            s.turned(p.DARK, 131, 0, 10, 0, 10, 0.8, 9, 1.2)
            s.slab(paw_print(131, 0, 7), ENAMEL, 0.4, 0.2, 15.2)
            junk(s, o.rect(108, 0, 7, 34) | o.both(o.rect(132, 17.5, 24, 3)), 10, 3.6, FITTINGS, p.CYAN)
        elif index % 4 == 2:
            s.slab(o.arc(104, 138, -13, 13), p.BLUE, 8, 2, 0)
            s.dome(o.arc(108, 134, -11.5, 11.5), LAWN, 5, 7)
            s.armour(o.union([o.arc(108, 134, a - 0.25, a + 0.25) for a in (-7.5, -3.75, 0, 3.75, 7.5)]
                             + [o.arc(120.4, 121.6, -11.4, 11.4)]), ENAMEL, s.parts[-1:], 0.8, 0.2)
        else:
            s.slab(o.arc(104, 138, -13, -0.2) | o.arc(104, 138, 0.2, 13), p.PEARL, 10, 6, 0, loose=True)
            s.paint(o.arc(129, 133, -13, 13), p.BLUE, p.PEARL)
            for turn in (-9, -6, -3, 3, 6, 9):
                with s.at(turn=turn):
                    strip(s, o.rect(125, 0, 2.6, 3.6), WINDOW)
            junk(s, o.arc(112, 118, -9, 9), 5, 3.8, FITTINGS, p.CYAN)
    s.turned(p.DARK, 0, 0, 50, -4, 50, 6, 46, 10, z=0, sides=12)
    for _ in s.around(6):
        s.slab(o.arc(32, 48, -28.5, 28.5), p.BLUE, 7, 3, 9, loose=True)
        junk(s, o.arc(38, 42, -20, 20), 3, 3.6, FITTINGS, p.CYAN)
    s.slab(o.union([o.arc(27.5, 30, a, a + 10) for a in range(0, 360, 15)]), WINDOW, 1, 0.2, 13)
    shell(s, o.disc(0, 0, 26), ENAMEL, 12, 12, xs=(0,), ys=(0,))
    dish(s, 0, 0, 13, p.SKY)


def turret(s: Ship, x: float, y: float, turn: float) -> None:
    with s.at(x, y, s.top(x, y), turn):
        s.turned(p.DARK, 0, 0, 9, -2, 9, 1, 8, 1.6, z=0)
        for side in (-2.4, 2.4):
            gun(s, 3, side, 15, 1.2, 4)
        s.slab(o.sym(6, 3.6, 1, 6.4, -6, 5), ENAMEL, 5, 1.8, 1.5)
        lamp(s, -1, 0, 1.2, p.CYAN)


@model(520, hurt=True)
def windowsill(s: Ship) -> None:
    deck = Material("#525d78", 0.1, 0.7, wear=0.35, plating=0.25)
    for _ in s.mirror():
        engine(s, -260, 20, 17, 70, p.PEARL, p.CYAN)
        engine(s, -246, 58, 14, 70, p.BLUE, p.CYAN)
        s.slab(o.poly(130, 40, 90, 84, -150, 92, -200, 40), p.DARK, 4, 2, -6)
        for x in (-120, -60, 0, 60):
            s.rod(p.STEEL, x - 14, 3, x + 14, 3, y=70, z=1)
        engine(s, -205, 96, 11, 50, p.IRON, p.CYAN, 2)
        pontoon = o.rounded(o.poly(112, 80, 70, 108, -130, 114, -178, 108, -178, 80, -120, 76), 4)
        plated(s, pontoon, p.BLUE, 12, 7, 0, xs=(-140, -90, -40, 10, 60), gap=1.2)
        s.paint(o.stroke(5, 74, 80, 52, 112) | o.stroke(2.5, 66, 78, 43, 112), ENAMEL, p.BLUE)
        plated(s, o.rect(-62, 95, 132, 17, 5), p.PEARL, 3, 2, 12, xs=(-96, -30))
        windows(s, -88, -36, 95, 6.4)
        turret(s, 30, 94, 25)
        turret(s, -152, 95, 140)
        vent(s, -111, 95, 18, 8, 6)
        vent(s, -14, 95, 18, 8, 6)
        junk(s, o.rect(-30, 70, 250, 7), 22, 5, FITTINGS, p.CYAN)
        plated(s, o.poly(170, 64, 262, 62, 214, 14, 170, 20), p.BLUE, 12, 7, 0)
        s.slab(o.poly(204, 53, 240, 53, 217, 29), p.NAVY, 1, 0.8, 12)
        for reach in (0, 1, 2):
            s.tube(p.STEEL, 166 - reach * 7, 62, 3, 1.4, 170 - reach * 13, 85, 4, 1, 180 - reach * 25, 108, 4, 0.6)
    hull = o.sym(212, 22, 200, 52, 176, 68, 140, 68, 118, 56, -130, 56, -150, 70, -205, 70, -226, 38)
    plated(s, hull, p.PEARL, 16, 8, 2, xs=(-190, -150, -100, -50, 0, 50, 100, 140, 180), ys=(-34, 34), gap=1.2)
    s.slab(o.sym(218, 17, 190, 32, -128, 32, -138, 24), p.NAVY, 2, 1.5, 18)
    s.slab(o.sym(216, 15, 188, 28, -132, 28), deck, 1, 0.5, 20)
    s.paint(o.union([o.rect(x, 0, 15, 2) for x in range(-30, 150, 26)]) | o.both(o.rect(30, 21, 310, 1.2))
            | o.ring(-78, 0, 16, 18) | paw_print(-78, 0, 12), ENAMEL, deck)
    for x in (160, 175, 190):
        s.paint(o.stroke(4, x - 8, 13, x + 4, 0, x - 8, -13), p.YELLOW, deck)
    hazard(s, o.rect(-124, 0, 7, 54), 3.5)
    for side in s.mirror():
        for x in range(-110, 190, 24):
            lamp(s, x, 25.5, 1.2, p.CYAN, 21)
        turret(s, 160, 48, 20)
        junk(s, o.rect(-176, 53, 44, 14), 9, 5, FITTINGS, p.CYAN)
        junk(s, o.rect(0, 42, 250, 7), 15 if side < 0 else 0, 5, FITTINGS, p.CYAN)
    for x in (-92, -26, 40, 100):
        s.slab(o.rect(x, 43, 46, 16, 2), p.COPPER, 3, 1, 18)
        for index in range(14):
            s.ball(LAWN, x - 18 + index * 2.8, 43 + s.random.uniform(-3, 3), s.random.uniform(2.8, 4), 21)
        for index in range(7):
            s.ball(p.YELLOW if index % 2 else ENAMEL, x - 17 + index * 5.6, 43 + s.random.uniform(-4, 4), 1.1, 25)
    plated(s, o.sym(-134, 24, -146, 38, -200, 38, -218, 22), p.BLUE, 10, 4, 18, xs=(-190,), ys=(-22, 22), gap=1)
    bridge(s, o.rect(-162, 0, 44, 48, 11), 8)
    dish(s, -164, 0, 11, p.SKY)
    vent(s, -202, 0, 15, 26, 5, p.CYAN)
    aerial(s, -180, 29, -26, 8, p.CYAN, 0.8)
