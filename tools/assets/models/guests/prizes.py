"""What Biscuit takes from the Greebles at Sencha, and what comes with it."""

from ..fleet.escorts import wingmate
from ..fleet.works import hauler_flank
from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.palette import Material
from ..kit.parts import engine, eye, paw_print, plated, shell, strip
from ..kit.ship import Ship
from .fittings import PAPER

TARPAULIN = Material("#2a58b4", 0, 0.8, wear=0.4, bump=0.15)


@model(hurt=True)
def prize(s: Ship) -> None:
    """A Hauler under a blue tarpaulin, with an L-plate, and Biscuit's own ship parked on the load."""
    s.slab(o.rect(-4, 0, 122, 64, 6), p.DARK, 2, 1, -3)
    for side in s.mirror():
        hauler_flank(s, side, p.CYAN)
        s.slab(o.horn(70, 15, 5, 85, 18, 4, 96, 10, 0.4), p.BONE, 4, 3, 0)
    engine(s, -90, -1, 7, 30, p.IRON, p.CYAN)
    plated(s, o.sym(-54, 18, -60, 24, -74, 20, -76, 0), p.PURPLE, 8, 3, 7, ys=(-9, 9))
    sheet = o.rect(-3, 0, 108, 82, 4) - o.both(o.union([o.oval(x, 45, 16, 9) for x in (-38, -3, 32)]))
    s.dome(sheet, TARPAULIN, 7, 8, 16)
    for x in (-21, 15):
        s.tube(p.CANVAS, x, -41, 9, 0.9, x, -27, 15, 0.9, x, 27, 15, 0.9, x, 41, 9, 0.9, curved=False)
    s.paint(paw_print(-41, 0, 11), p.SKY, TARPAULIN)
    shell(s, o.rounded(o.sym(87, 8, 74, 21, 50, 23), 5), p.PURPLE, 11, 2, xs=(60,), ys=(-11, 11))
    s.paint(o.rect(66, 0, 14, 50), p.BLUE, p.PURPLE)
    eye(s, 75, 0, 5, glow=p.CYAN, rim=p.DARK)
    with s.at(-67, 0, 16, 8):
        s.slab(o.rect(0, 0, 16, 18, 1), PAPER, 1, 0.4, 0)
        s.paint(o.stroke(3, -3, 6.4, -3, -4.6, 5, -4.6), p.GINGER, PAPER)
    with s.at(14, 0, 18, scale=0.85):
        wingmate(s)
    s.wounds = [(-38, 24, 10), (-20, -28, 9), (60, -12, 8), (38, 27, 8)]


@model()
def stowaway(s: Ship) -> None:
    """A Tinker hiding in one of the allies' crates, with its tools out and a white flag."""
    spanner = (o.disc(4, 0, 4.6) | o.rect(-1, 0, 7, 3)) - o.rect(7, 0, 7, 3.6)
    tools = (spanner, o.cog(3, 0, 5.4, 10) - o.disc(3, 0, 1.3), o.rect(4, 0, 4.6, 10, 1) | o.rect(0, 0, 6, 2))
    for index in s.around(4):
        s.slab(o.poly(14, 14, 23, 12, 23, -12, 14, -14), p.NAVY, 2, 1, 5)
        with s.at(turn=45):
            s.tube(p.STEEL, 12, 0, 0, 1.4, 23, 3, 2, 1.2, 28, 0, 1, 1, curved=False)
            s.ball(p.PURPLE, 23, 3, 2.2, 2.4)
            if index < len(tools):
                s.slab(o.moved(tools[index], 28), p.STEEL, 2, 0.8, 1.5)
            else:
                s.tube(p.BRASS, 27, -4, 3, 0.8, 32, 14, 3, 0.8)
                s.slab(o.poly(30, 5, 32, 14, 36, 11, 42, 11, 40, 2, 35, 2), p.PEARL, 1, 0.5, 3)
    s.slab(o.rect(0, 0, 28, 28), p.BLACK, 1, 0.4, 4)
    s.slab(o.rect(0, 0, 31, 31, 1) - o.rect(0, 0, 24, 24), p.BLUE, 5, 1, 5)
    s.dome(o.disc(0, 0, 11), p.PLUM, 3, 5)
    for y in (-5, 5):
        eye(s, 6, y, 2.8, glow=p.CYAN, rim=p.DARK)
    with s.at(-7, 0, 11, 10):
        plated(s, o.rect(0, 0, 17, 31, 1), p.BLUE, 2, 0.8)
        strip(s, o.rect(0, 0, 10, 3) | o.rect(0, 0, 3, 10), p.CYAN)
