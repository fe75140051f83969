"""Wreckage, mission objects and debris."""

from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.palette import Material
from ..kit.parts import bolts, engine, junk, lamp, paw_print, plated, shell, strip, vent
from ..kit.ship import Ship
from .convoy import container, truss

DEAD = Material("#a9b1bf", 0.3, 0.6, wear=0.6, plating=0.4)
FADED = Material("#48689a", 0.2, 0.65, wear=0.6, plating=0.4)
SUNLIT = tuple(Material(colour, 0.85, 0.3, 0.1, 0.1) for colour in ("#e8b04a", "#d18f2c", "#f2cf7c"))


@model(170)
def wreck(s: Ship) -> None:
    s.tube(p.IRON, -50, 0, -3, 3, -4, 1, -3, 2.6, 40, -5, -3, 3, curved=False)
    for x, up, down in ((-24, 27, 27), (-13, 26, 17), (-2, 13, 26), (9, 25, 10), (20, 22, 28)):
        rib = o.stroke(3.4, x - 3, up, x, up * 0.65, x, -down * 0.65, x + 3, -down)
        s.slab(rib, p.IRON if x % 2 else p.RUST, 3, 0.8, 0)
    s.tube(p.IRON, -36, 19, 1, 1, 12, 18, 1, 1)
    s.tube(p.COPPER, -34, -10, 2, 0.8, -16, -14, 2, 0.8, -8, -26, 2, 0.8, -14, -36, 2, 0.7)
    engine(s, -85, 13, 10, 34, FADED, p.BLACK)
    with s.at(-56, -14, turn=16):
        engine(s, -24, 0, 8.6, 28, p.RUST, p.BLACK)
    plated(s, o.poly(-38, 22, -50, 46, -56, 40, -60, 47, -66, 44, -62, 22), FADED, 3, 1.5, ys=(34,))
    shell(s, o.poly(-66, -22, -66, 23, -54, 28, -24, 28, -34, 19, -27, 12, -38, 5, -30, -3, -40, -12, -29, -20,
                    -36, -28, -56, -27), DEAD, 9, 2, xs=(-56, -43), ys=(-12, 12), reach=7)
    vent(s, -50, 0, 9, 13, 4)
    with s.at(0, 0, turn=-8):
        shell(s, o.poly(86, -3, 86, 5, 74, 18, 54, 27, 18, 28, 29, 20, 22, 12, 34, 6, 24, -4, 36, -12, 27, -25,
                        54, -25, 74, -16), DEAD, 10, 2, xs=(44, 60, 76), ys=(-11, 13), sweep=0.2, reach=9)
        s.paint(o.rect(50, 19, 60, 6) | o.rect(50, -17, 60, 6), FADED, DEAD)
        s.slab(o.rect(60, 1, 20, 17, 5), FADED, 4, 2)
        s.slab(o.sliced(o.rect(65, 1, 4, 11), ys=(-1, 3)), p.BLACK, 0.3, 0.1)
    for x, y, r in ((44, -16, 7), (-50, 19, 6), (42, 8, 5), (-47, -20, 5), (77, -8, 4)):
        for scale, colour in ((1.7, "#6d6664"), (1.2, "#463c38"), (0.65, "#0e0d12")):
            edge = [v for a in range(0, 360, 24) for v in o.polar(r * scale * s.random.uniform(0.55, 1.2), a)]
            s.paint(o.moved(o.poly(*edge), x, y), colour, DEAD)
    with s.at(-8, 6, turn=28, scale=0.66):
        container(s, 0, 0, 22, 27, p.RUST, 0)
    junk(s, o.rect(12, -4, 16, 14), 3, 4, (p.IRON, p.RUST), p.BLACK)


@model(44)
def crate(s: Ship) -> None:
    s.slab(o.rect(0, 0, 40, 36, 2), p.DARK, 4, 1, 0)
    s.slab(o.sliced(o.rect(0, 0, 35, 31), ys=(-9, -3, 3, 9)), p.CANVAS, 2, 0.6, 4)
    s.slab(o.rect(0, 0, 42, 38, 3) - o.rect(0, 0, 34, 30, 2), p.IRON, 4, 1.2, 4)
    s.paint(o.moved(paw_print(0, 0, 9), turn=90), "#4d3820", p.CANVAS)
    for _ in s.mirror():
        for x in (-17, 17):
            s.slab(o.rect(x, 15, 10, 10, 2), p.BRASS, 3, 1.2, 6.5)
            bolts(s, x, 15, r=1.5)
        strip(s, o.rect(0, 17, 9, 1.4), p.AMBER)


@model(70)
def bomb(s: Ship) -> None:
    s.slab(o.ring(30, 0, 3, 6), p.CHROME, 3, 1.4, 0)
    s.slab(o.sym(-12, 8, -26, 21, -35, 21, -35, 15, -30, 0), p.ORANGE, 2, 1.4, -1)
    s.rod(p.IRON, -33, 4, -20, 8)
    s.rod(p.STEEL, -26, 6, -16, 15, 0, 18, 16, 15, 26, 4, curved=True)
    s.rod(p.YELLOW, 8, 18, 16, 15.8)
    s.paint(o.stripes(o.rect(12, 0, 12, 40), 3.4), p.INK, p.YELLOW)
    s.rod(p.ORANGE, -16, 15.6, -12, 17)
    s.turned(p.DARK, -2, 0, 8.6, -4, 8.6, 1, 7.4, 2)
    with s.at(-2, 0, 20):
        s.slab(o.union([o.arc(4.6, 6.6, a, a + 32) for a in range(0, 360, 45)]), p.AMBER, 0.4, 0.1, 0)
        s.ball(p.AMBER, 0, 0, 2.6, 0)


@model(120)
def mirror(s: Ship) -> None:
    for _ in s.around(6, 30):
        truss(s, 8, 52, 0, 6, -4)
        lamp(s, 52, 0, 2, p.CYAN, -1)
    for index in range(7):
        with s.at(*o.polar(39 if index else 0, index * 60), 2, index * 60, pitch=9 if index else 0):
            s.slab(o.ngon(0, 0, 21.6, 6, 30), p.IRON, 2, 1, 0)
            s.slab(o.ngon(0, 0, 19.6, 6, 30), SUNLIT[index % 3], 1, 1, 2)
    for material in SUNLIT:
        for x, width, colour in ((-14, 22, "#f7d98e"), (-14, 9, "#fffaea"), (8, 3, "#fff3cf"), (-44, 4, "#fff3cf"),
                                 (52, 40, "#a8661e"), (42, 3, "#f2cf7c")):
            s.paint(o.moved(o.rect(x, 0, width, 200), turn=-35), colour, material)
    for _ in s.around(3, 30):
        s.tube(p.BLUE, 23, 0, 4, 1.6, 0, 0, 20, 1.3)
    s.turned(p.BLUE, 0, 0, 6, 0, 6, 2, 4.6, 3.4, z=19, sides=6)
    lamp(s, 0, 0, 2.6, p.AMBER)


@model(44)
def gate_post(s: Ship) -> None:
    for _ in s.around(4):
        s.slab(o.sym(23, 0, 17, 4.6, 8, 3.4), p.BLUE, 3, 1.6, 0)
        s.ball(p.CYAN, 18, 0, 1.5, 3)
    s.slab(o.ring(0, 0, 12.6, 14.6), p.CYAN, 1, 0.4, 0)
    for _ in s.around(4, 45):
        s.slab(o.arc(8, 13, -36, 36), p.PEARL, 4, 1.6, 2)
    lamp(s, 0, 0, 6, p.CYAN, 4)
    s.ball(p.WHITE_LIGHT, 0, 0, 3, 8.6)


@model(22)
def debris_1(s: Ship) -> None:
    s.slab(o.poly(-10, -6, -10, 6, 3, 7, 1, 3, 10, 2, 5, -1, 8, -6), p.STEEL, 2, 0.9, 0)
    s.paint(o.poly(12, 8, -1, 8, 0, 1, -3, -2, 2, -8, 12, -8), "#5a5250", p.STEEL)
    bolts(s, -7, 3, -7, -3, r=1.1, material=p.IRON)


@model(20)
def debris_2(s: Ship) -> None:
    truss(s, -10, 4, 0, 6.4)
    s.tube(p.STEEL, 3, 2.7, 1, 0.7, 8, 3, 1, 0.7, 10, 5, 1, 0.5, curved=False)


@model(10)
def debris_3(s: Ship) -> None:
    s.slab(o.ngon(0, 0, 5, 6) - o.disc(0, 0, 2), p.BRASS, 2, 0.8, 0)


@model(16)
def debris_4(s: Ship) -> None:
    s.slab(o.poly(-8, -4, -4, 6, 0, 3, 3, 5, 8, -2, 1, -2, -1, -5), p.IRON, 2, 1, 0)
    s.slab(o.stroke(1, -4, 5.4, 0, 2.6, 3, 4.6, 7.4, -1.6), p.AMBER, 0.6, 0.2, 1.6)


@model(13)
def debris_5(s: Ship) -> None:
    s.rod(p.STEEL, -6.5, 3.4, -3.5, 3.4, sides=6)
    s.rod(p.STEEL, *(v for i in range(13) for v in (-3.5 + i * 0.8, 1.3 + i % 2 * 0.6)))


@model(17)
def debris_6(s: Ship) -> None:
    s.slab(o.cog(0, -2, 9, 10) - o.disc(0, -2, 3.4) - o.poly(-11, -1, -4, -4, 0, -2, 5, -6, 11, -4, 9, -13, -9, -13),
           p.COPPER, 2, 0.7, 0)
