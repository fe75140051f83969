"""The allies' working boats."""

from ..fleet.convoy import WINDOW, bridge, truss, windows
from ..fleet.player import ENAMEL
from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.palette import Material
from ..kit.parts import aerial, coil, engine, lamp, patch, paw_print, plated, shell, tank, vent
from ..kit.ship import Ship
from .fittings import RUBBER, WOOD, hoop

GRAVEL = (Material("#77716c", 0, 0.9), Material("#57545a", 0, 0.9), Material("#8f8370", 0, 0.9))
BUTTER = Material("#f0d070", 0, 0.6, wear=0.1)
SHRIMP = Material("#d9924e", 0, 0.5)


def gravel_barge(s: Ship, holds: tuple[float, ...]) -> None:
    """Dray's own: a wheelhouse aft, old tyres down each side, and a heap in each hold."""
    hull = o.rounded(o.sym(92, 14, 74, 33, -72, 33, -84, 24), 6)
    for _ in s.mirror():
        engine(s, -98, 16, 8.6, 30, p.NAVY, p.CYAN)
        for along in range(-58, 70, 24):
            hoop(s, RUBBER, along, 35, 4.4, 2.2, 1)
    s.slab(o.sliced(hull, ys=range(-30, 31, 5), gap=0.4), WOOD, 3, 0.3, 1)
    plated(s, hull - o.inset(hull, 7), p.BLUE, 6, 2, 4, xs=(-60, -32, -4, 24, 52, 80))
    for x in holds:
        hold = o.rect(x, 0, 44, 46, 4)
        s.slab(hold, p.DARK, 1, 0.4, 4)
        s.slab(hold - o.inset(hold, 3), p.NAVY, 7, 1, 4)
        for _ in range(110):
            a, b = s.random.uniform(-16, 16), s.random.uniform(-17, 17)
            with s.at(x + a, b, 14 - (a * a + b * b) / 70):
                s.gem(s.random.choice(GRAVEL), *(s.random.uniform(-3.6, 3.6) for _ in range(24)))
    shell(s, o.rect(-59, 0, 34, 42, 6), p.PEARL, 6, 6, xs=(-68,), reach=6)
    bridge(s, o.rect(-53, 0, 20, 26, 4), 3)
    s.turned(p.NAVY, -70, 10, 5, 0, 4.6, 9, 3.4, 9, 3.2, 2)
    patch(s, -69, -12, 8, 7, p.RUST, 14)
    aerial(s, -62, -17, -12, -8, p.CYAN)


@model()
def drays_boat(s: Ship) -> None:
    """With his father's winch on the foredeck."""
    gravel_barge(s, (-16,))
    with s.at(28, 0, 12, 90):
        coil(s, -14, 14, 9, 1.8, 8, p.CANVAS)
        for y in (-18, 18):
            s.rod(p.YELLOW, y - 2, 14, y + 2, 14)
        s.tube(p.STEEL, 20, 0, 0, 1.4, 25, 0, 2, 1.4, 25, 11, 4, 1.4, 31, 11, 4, 1.8, curved=False)
    truss(s, 44, 92, 0, 15, 14, p.YELLOW)
    s.tube(p.CANVAS, 30, 0, 23, 1, 92, 0, 18, 1)
    s.slab(o.horn(90, 0, 2.4, 96, 0, 2.2, 101, 5, 2.4, 106, 0, 2.4, 103, -6, 1.8, 97, -6, 0.4), p.STEEL, 3, 2, 17)
    for _ in s.mirror():
        lamp(s, 66, 18, 1.8, p.CYAN)


@model()
def drays_ram(s: Ship) -> None:
    """Fully laden, with a plough bolted on."""
    gravel_barge(s, (-16, 32))
    for _ in s.mirror():
        for y in (10, 24):
            s.tube(p.STEEL, 56, y, 11, 2.6, 94 - y, y, 11, 2.6)
        blade = o.poly(108, 0.3, 72, 45, 58, 45, 86, 0.3)
        plated(s, blade, p.IRON, 7, 3, 10, ys=(15, 30))
        s.slab(o.poly(100, 0.3, 67, 44, 59, 44, 87, 0.3), p.YELLOW, 2, 0.6, 17)
        s.paint(o.union([o.rect(80, y, 50, 4.4) for y in range(5, 44, 9)]), p.INK, p.YELLOW)


@model()
def shrimper(s: Ship) -> None:
    """A tubby boat with a push net at the bow, and the catch in baskets."""
    hull = o.both(o.blob(42, 0, 28, 19, -8, 27, -46, 22, -62, 10, -62, 0, 0, -4))
    net = o.sym(73, 33, 30, 14)
    s.slab(o.stripes(net, 1.5) | o.stripes(net, 1.5, -45), p.TEAL, 0.8, 0.2, 0)
    s.tube(p.BRASS, 73, -34, 2, 1.8, 73, 34, 2, 1.8)
    engine(s, -74, 0, 7, 20, p.IRON, p.CYAN)
    s.slab(o.sliced(hull, ys=range(-24, 25, 4), gap=0.4), WOOD, 3, 0.3, 1)
    plated(s, hull - o.inset(hull, 6), p.BLUE, 6, 2, 4, xs=(-40, -16, 8, 28))
    for _ in s.mirror():
        s.tube(p.STEEL, 14, 17, 12, 1.6, 73, 33, 3, 1.4)
        hoop(s, RUBBER, -20, 29, 3.8, 1.8, 2)
    for x, y in ((-6, 10), (-6, -10), (16, 0)):
        s.turned(p.NAVY, x, y, 8, 0, 9.6, 5, 8.4, 5, 8, 2, z=4)
        for index in range(12):
            dx, dy = o.polar(1.5 * index ** 0.5, index * 137)
            with s.at(x + dx, y + dy, 9 - index * 0.2, s.random.uniform(0, 360)):
                s.dome(o.horn(-2, -1.6, 1.3, 1, -1.4, 1.2, 1.6, 1.2, 0.8, -0.6, 2, 0.3), SHRIMP, 1.4, 0)
    shell(s, o.rect(-37, 0, 30, 26, 6), p.PEARL, 6, 5, reach=6)
    bridge(s, o.rect(-33, 0, 18, 18, 3), 3)
    aerial(s, -47, 6, -10, 8, p.CYAN)


@model(hurt=True)
def school_ferry(s: Ship) -> None:
    """A school bus with four lifeboats, and the butter on the roof rack."""
    for _ in s.mirror():
        engine(s, -75, 14, 7, 24, p.NAVY, p.CYAN)
        for x in (-36, 6):
            s.slab(o.rect(x, 25, 16, 10), p.DARK, 2, 0.6, -1)
            tank(s, x, 30, 25, 5, p.SKY, 2, p.NAVY)
        s.slab(o.poly(42, 18, 54, 34, 58, 14), p.BLUE, 4, 2, 1)
        s.slab(o.poly(47, 20, 53, 29, 55, 18), p.NAVY, 0.6, 0.3, 5)
    s.slab(o.rect(72, 0, 6, 36, 2), p.STEEL, 4, 1.6, 0)
    shell(s, o.rect(58, 0, 28, 32, 7), p.BLUE, 8, 1, ys=(-8, 8), reach=8)
    vent(s, 63, 0, 9, 10, 3)
    shell(s, o.rect(-6, 0, 114, 50, 7), p.BLUE, 10, 2, xs=(-42, -18, 6, 30), reach=9)
    s.paint(o.both(o.rect(-6, 23, 114, 3)), p.YELLOW, p.BLUE)
    for _ in s.mirror():
        windows(s, -54, 30, 17, 7.6)
        lamp(s, 67, 11, 1.8, WINDOW)
    bridge(s, o.rect(39, 0, 20, 32, 4), 2)
    s.paint(paw_print(17, 0, 8), ENAMEL, p.BLUE)
    s.slab(o.rect(-26, 0, 62, 25, 2), p.DARK, 1.6, 0.6, 13)
    for x in (-46, -26, -6):
        for y in (-5.6, 5.6):
            s.slab(o.rect(x, y, 17, 9.6), BUTTER, 5, 1, 14.6, loose=True)
        s.paint(o.rect(x, 0, 3, 24), p.NAVY, BUTTER)
    for x, y, r in ((-40, 12, 9), (4, -15, 8), (54, 9, 6)):
        s.wound(x, y, r)
