"""Bergamot Infirmary."""

from ..fleet.convoy import LAWN, WINDOW, windows
from ..fleet.player import ENAMEL
from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.palette import Material
from ..kit.parts import lamp, paw_print, plated, shell, strip, tank, vent
from ..kit.ship import Ship
from .fittings import band, hoop

LINO = Material("#6a5238", 0, 0.8, 0.1)
BLANKETS = (p.SKY, p.BLUE, p.TEAL, p.YELLOW)
KITTENS = (p.ORANGE, p.DARK, p.STEEL, p.RUST)


def ward(s: Ship) -> None:
    """Two rows of cots, under glazing bars."""
    walls = o.rounded(o.rect(100, 0, 112, 70), 16)
    room = o.rounded(o.rect(96, 0, 80, 48), 4)
    s.slab(walls, LINO, 2, 1, 4)
    plated(s, walls - room, p.PEARL, 9, 3, 6, xs=(78, 108, 138))
    for _ in s.mirror():
        for x in range(66, 130, 15):
            s.slab(o.rect(x, 15, 10, 16, 1), ENAMEL, 2, 0.6, 6)
            s.dome(o.rect(x, 12, 10.4, 10, 1), s.random.choice(BLANKETS), 2, 8)
            s.slab(o.disc(x, 19, 2.8) | o.poly(x - 3, 23, x, 20, x + 3, 23, x + 2.6, 18, x - 2.6, 18),
                   s.random.choice(KITTENS), 2, 1, 8)
        s.slab(o.rect(96, 35, 76, 5, 1), p.BLUE, 4, 1.2, 12)
        windows(s, 64, 130, 29, 8)
        lamp(s, 144, 20, 2.2, p.CYAN)
    s.rod(p.PEARL, 56, 1.2, 136, 1.2, z=18)
    plated(s, o.rect(150, 0, 20, 28, 4), p.BLUE, 6, 2, 14)
    strip(s, o.rect(151, 0, 4, 15) | o.rect(151, 0, 13, 4), p.WHITE_LIGHT)


@model()
def infirmary(s: Ship) -> None:
    """Four wards in a cross, joined by a cloister, with something different in each court."""
    band(s, 108, 126, 24, (p.PEARL, p.BLUE, p.PEARL), 6, -4)
    for _ in s.around(48, 3.75):
        strip(s, o.rect(117, 0, 3, 5), WINDOW, 2)
    for index in s.around(4):
        with s.at(turn=45):
            s.rod(p.PEARL, 50, 6, 110, 6, z=-8)
            with s.at(86):
                band(s, 20, 25, 8, (p.NAVY,), 4, 0)
                s.slab(o.disc(0, 0, 20), p.DARK if index % 2 else LAWN, 2, 1, 0)
                if index == 1:
                    hoop(s, p.YELLOW, 0, 0, 16, 1, 2)
                    s.slab(paw_print(0, 0, 11), ENAMEL, 0.6, 0.3, 2)
                elif index == 3:
                    for y in (-10, 0, 10):
                        tank(s, 0, y, 34 - abs(y) * 0.6, 4.6, p.SKY if y else p.COPPER, 5)
                else:
                    for _ in s.around(5):
                        s.ball(LAWN, 13, 0, s.random.uniform(3.6, 6), 4)
                    hoop(s, ENAMEL, 0, 0, 5, 1.2, 3)
                    s.ball(p.CYAN, 0, 0, 4, 2, 0.3)
        ward(s)
    band(s, 42, 57, 12, (p.BLUE,), 10, 12)
    for _ in s.around(4, 45):
        vent(s, 50, 0, 6, 13, 2, p.CYAN)
    dome = shell(s, o.disc(0, 0, 42), p.PEARL, 16, 20, xs=(-20, 20), ys=(-20, 20))
    cross = o.rect(0, 0, 58, 20, 2) | o.rect(0, 0, 20, 58, 2)
    s.armour(cross, p.BLUE, dome, 3, 1.2)
    s.armour(o.inset(cross, 6.4), p.CYAN, dome, 3.8, 0.5)
