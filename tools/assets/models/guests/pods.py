"""The escape pods that are larger than the standard one, or have someone in particular aboard."""

from ..fleet.convoy import LAWN
from ..fleet.player import ENAMEL
from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.parts import canopy, engine, hazard, lamp, paw_print, plated, shell, tank
from ..kit.ship import Ship
from .fittings import STRAW, WOOD, band, hoop


@model(hurt=True)
def twin_pod(s: Ship) -> None:
    """Two berths, side by side."""
    plated(s, o.rect(-3, 0, 22, 20, 2), p.NAVY, 4, 1.5, 0)
    for _ in s.mirror():
        engine(s, -24, 10, 4.4, 12, p.IRON, p.CYAN)
        s.slab(o.poly(-4, 16, -15, 22, -19, 22, -14, 12), p.BLUE, 2, 1, 0)
        body = shell(s, o.oval(3, 10, 20, 9), ENAMEL, 8, 1, xs=(-9, -3), gap=0.5)
        s.armour(o.oval(3, 10, 19.6, 8.7) & o.rect(-6, 10, 5, 30), p.BLUE, body, 1.2)
        canopy(s, o.oval(10, 10, 7, 4.6), 3)
    lamp(s, -10, 0, 1.8, p.CYAN)


@model(hurt=True)
def family_pod(s: Ship) -> None:
    """A drum with a porthole for each of six, inside a fender."""
    for _ in s.mirror():
        engine(s, -33, 10, 5.4, 14, p.IRON, p.CYAN)
        s.slab(o.poly(14, 23, 32, 19, 25, 7), p.BLUE, 4, 2, 1)
    band(s, 23, 29, 8, (p.BLUE, ENAMEL), 5, 0, 22.5)
    s.ball(ENAMEL, 0, 0, 23.5, 2, 0.5)
    for _ in s.around(6):
        canopy(s, o.disc(15.5, 0, 4), 2.4)
    s.turned(p.BLUE, 0, 0, 9, 0, 9, 2, 7.6, 3, z=13)
    s.paint(paw_print(0, 0, 6), ENAMEL, p.BLUE)


@model(hurt=True)
def biscuit_pod(s: Ship) -> None:
    """As round as its owner, with his lunch strapped on."""
    engine(s, -33, 0, 7, 16, p.IRON, p.CYAN)
    for _ in s.mirror():
        s.slab(o.poly(0, 18, -18, 28, -26, 27, -20, 8), p.BLUE, 3, 1.5, 0)
        s.slab(o.poly(11, 20, 33, 19, 24, 3), p.NAVY, 5, 2.4, 3)
        s.paint(o.poly(19, 17, 29, 17, 24, 10), p.SKY, p.NAVY)
        lamp(s, -20, 24, 1.6, p.CYAN)
    body = shell(s, o.oval(1, 0, 26, 23), p.BLUE, 13, 1, xs=(-14, -2), gap=0.5)
    s.armour(o.oval(1, 0, 25.4, 22.4) & o.sym(30, 30, 4, 17, -2, 0), ENAMEL, body, 1.6)
    canopy(s, o.disc(13, 0, 7.6), 4)
    s.slab(o.rect(-12, 0, 13, 20, 2), STRAW, 5, 1.4, 12, loose=True)
    s.paint(o.both(o.rect(-12, 5, 14, 2)), p.RUST, STRAW)


@model()
def band_pod(s: Ship) -> None:
    """The tuba would not fit inside."""
    engine(s, -24, 0, 5, 12, p.IRON, p.CYAN)
    for _ in s.mirror():
        s.slab(o.poly(-3, 9, -15, 19, -21, 19, -15, 5), p.BLUE, 2, 1, 0)
    shell(s, o.oval(2, 0, 20, 14), p.NAVY, 9, 1, xs=(-8,), gap=0.5)
    hoop(s, p.GOLD, -3, 0, 12, 2.2, 9)
    canopy(s, o.disc(-2, 0, 6), 3.4)
    s.turned(p.GOLD, 14, 8, 2, 0, 5, 4, 11, 7, 10, 7.6, 4.6, 5, 3, 2, z=9)
    s.ball(p.BLACK, 14, 8, 3.8, 13.4, 0.2)
    for x in (-7, -3, 1):
        s.ball(ENAMEL, x, -14, 1.6, 11)


@model()
def farm_pod(s: Ship) -> None:
    """A garden shed that was never meant to leave the ground."""
    for _ in s.mirror():
        engine(s, -27, 8, 4.6, 12, p.IRON, p.CYAN)
    tank(s, -4, -18, 24, 4.6, p.BLUE, 0)
    s.slab(o.rect(-3, 18, 26, 8, 1), WOOD, 3, 0.8, 0)
    for x in (-11, -3, 5):
        s.ball(LAWN, x, 18.5, 3.8, 4)
    shell(s, o.oval(14, 0, 12, 12), ENAMEL, 7, 0)
    canopy(s, o.disc(18, 0, 5), 3)
    roof = s.slab(o.rect(-4, 0, 30, 29), p.DARK, 9, 14, 4)
    s.armour(o.sliced(o.rect(-4, 0, 30, 29), (-13, -7, -1, 5), (0,), 0.6), p.BLUE, roof, 1.2, 0.5)
    s.turned(p.COPPER, -11, 7, 2.6, 0, 2.6, 6, 1.6, 6, 1.6, 2)


@model()
def kitten_pod(s: Ship) -> None:
    """A dodgem with ears, and L-plates."""
    engine(s, -24, 0, 5, 12, p.IRON, p.CYAN)
    s.dome(o.oval(0, 0, 20, 17) - o.oval(0, 0, 15, 12), p.YELLOW, 3, 0)
    for _ in s.mirror():
        s.slab(o.poly(6, 15, 24, 16, 17, 2), p.SKY, 4, 2, 3)
        s.paint(o.poly(13, 13, 21, 14, 17, 7), p.NAVY, p.SKY)
    shell(s, o.oval(0, 0, 16.5, 13.5), p.BLUE, 8, 2)
    canopy(s, o.disc(6, 0, 6), 3.4)
    hazard(s, o.rect(-19, 0, 3, 12), 1.5, 2, 4)
    s.slab(o.rect(-7, 0, 9, 9, 1), ENAMEL, 1, 0.4, 10.4)
    s.paint(o.stroke(1.7, -9, 3.4, -9, -2.4, -4, -2.4), p.NAVY, ENAMEL)
