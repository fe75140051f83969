"""Things to collect. Each power-up has an outline, a colour and an emblem of its own."""

from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.outline import Shape
from ..kit.palette import Material
from ..kit.parts import bolts, lamp, paw_print, strip
from ..kit.ship import Ship

LEAF = Material("#22c484", 0.05, 0.35, 0.22, 0.05)


def sprig(s: Ship) -> None:
    s.tube(p.MINT, -11.5, -1.2, 0, 0.6, -8, -0.2, 0.5, 0.8, -3, 0, 1, 0.8)
    for turn, scale, z in ((62, 0.62, 0), (-62, 0.62, 0), (0, 1, 1.5)):
        with s.at(-6, 0, z, turn, scale):
            s.dome(o.sym(17, 0, 13.6, 2.6, 12.8, 2.2, 10.6, 4.6, 9.6, 4, 7, 5.8, 6.2, 5, 3.4, 5.4, 1, 3.4, 0, 0),
                   LEAF, 2, 0)
            veins = o.union([o.stroke(0.55, x, 0, x + 2.8, 3.4 - x * 0.14) for x in (2, 5.5, 9)])
            s.paint(o.both(veins) | o.sym(15, 0.1, 0, 0.6), "#dcffee", LEAF)


@model(22, folder="pickups")
def catnip(s: Ship) -> None:
    with s.at(turn=35):
        sprig(s)


@model(36, folder="pickups")
def catnip_bale(s: Ship) -> None:
    for count, reach, z in ((7, 8, -3), (5, 4, 1)):
        for _ in s.around(count, 10):
            with s.at(reach, 0, z, scale=0.95, pitch=10):
                sprig(s)
    s.slab(o.rect(0, 0, 25, 3.6, 1) | o.rect(0, 0, 3.6, 25, 1), p.BRASS, 1.4, 0.8, 7)
    s.turned(p.GOLD, 0, 0, 5.4, 0, 5.4, 1, 4.4, 2, z=8)
    s.ball(p.MINT_LIGHT, 0, 0, 3, 10, 0.6)


@model(32, folder="pickups")
def hull(s: Ship) -> None:
    s.slab(o.rect(0, 0, 32, 15, 2) | o.rect(0, 0, 15, 32, 2) | o.rect(0, 0, 31, 31, 7), p.WHITE, 3, 1.2, -1)
    s.slab(o.rect(0, 0, 27, 27, 6), p.NAVY, 5, 2.4, 0)
    strip(s, o.rect(0, 0, 18, 6) | o.rect(0, 0, 6, 18), p.light("#aeeaff", 1.5), border=0.8)


@model(32, folder="pickups")
def ammo(s: Ship) -> None:
    for y in (-9, 0, 9):
        s.slab(o.moved(o.sym(-7, 2, -14, 5, -16, 5, -14, 0), 0, y), p.ORANGE, 1, 0.5, 0)
        s.rod(p.WHITE, -14, 2.6, -12, 3.8, 6, 3.8, y=y)
        s.rod(p.ORANGE, 6, 3.9, 10, 3.4, 14, 1.8, 16, 0.2, y=y, curved=True)
    s.slab(o.rect(-3, 0, 8, 29, 1.5), p.IRON, 5, 1, 0)
    for y in (-9, 0, 9):
        strip(s, o.rect(-3, y, 3, 5), p.AMBER)


@model(38, folder="pickups")
def cargo(s: Ship) -> None:
    s.loft(p.GOLD, -16, 10, 7, 16, 10, 7, sides=8)
    for _ in s.around(2):
        s.rod(p.AMBER, 8.5, 10.4, 10.5, 10.4)
        s.loft(p.BRASS, 11, 11, 9, 12, 12.4, 10, 16, 12.4, 10, 18, 9, 7, sides=8)
        s.rod(p.STEEL, 18, 5, 20, 4.4)
        bolts(s, 14, 0, r=1.3)
    s.turned(p.DARK, 0, 0, 6.6, -3, 6.6, 1, 6, 1.5)
    s.slab(o.moved(paw_print(0, 0, 5), turn=90), p.AMBER, 0.4, 0.1, 8.6)


def badge(s: Ship, shape: Shape, colour: str, deep: str, emblem: Shape) -> None:
    """A glowing rim round an enamelled face with a raised emblem."""
    s.slab(shape, p.light(colour, 1.3), 2, 1, 0)
    s.slab(o.inset(shape, 2) - o.inset(shape, 4.2), p.CHROME, 2.4, 1.1, 2)
    s.dome(o.inset(shape, 4), Material(deep, 0.2, 0.3, 0.45, 0), 1.5, 2)
    s.slab(emblem.buffer(0.9), p.BLACK, 0.5, 0.2, 3.6)
    s.slab(emblem, Material("#ffffff", 0, 0.4, 0.35, 0), 1.4, 0.7, 4)


@model(44, folder="pickups")
def frenzy(s: Ship) -> None:
    bolt = o.poly(4.5, 11, -4.6, -1.6, -0.8, -1.6, -3.6, -11, 4.8, 2.6, 1, 2.6)
    badge(s, o.star(0, 0, 18, 23.5, 10, 18), "#ff9420", "#e05a00", o.moved(bolt, -4.6) | o.moved(bolt, 4.6))


@model(44, folder="pickups")
def bubble(s: Ship) -> None:
    shield = o.moved(o.sym(10.5, 0, 8, 4, 7.6, 8.6, 0, 8.4, -6, 5.6, -11, 0), turn=90)
    badge(s, o.disc(0, 0, 21), "#45d2ff", "#0c68dc", shield)
    s.slab(o.inset(shield, 2) & o.rect(10, 0, 20, 30), p.light("#2fa8ff", 1.1), 0.3, 0.1, 5.4)
    for _ in s.around(4, 45):
        lamp(s, 19, 0, 1.8, p.WHITE_LIGHT, 4)


@model(44, folder="pickups")
def fan(s: Ship) -> None:
    arrow = o.sym(24, 0, 17, 4, 17.6, 1.6, 5, 0.9)
    arrows = o.union([o.moved(arrow, 0, -12, 90 + turn) for turn in (-29, 0, 29)])
    badge(s, o.rounded(o.moved(o.arc(0, 42, 52, 128), 0, -22).buffer(1.5), 5), "#ffe23c", "#c08a00", arrows)


@model(44, folder="pickups")
def catnap(s: Ship) -> None:
    face = o.oval(0, -3, 21.5, 17.5) | o.moved(o.both(o.poly(21, 19, 0, 21, 6, 0, 12, 4)), turn=90)
    zed = o.stroke(2.9, -5.5, 5, 3, 5, -3, -5, 5.5, -5) & o.rect(0, 0, 11, 13)
    badge(s, o.rounded(face, 1), "#b8fff0", "#12888f",
          o.moved(zed, -5, -4.5) | o.moved(o.stroke(2, -3.4, 3, 1.8, 3, -1.8, -3, 3.4, -3), 7, 0.5))
