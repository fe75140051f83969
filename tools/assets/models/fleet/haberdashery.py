"""Greebles from the sewing box, which come by the dozen: each has one bold outline and one bright colour."""

from collections.abc import Sequence

from ..kit import enamels as e
from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.outline import Shape
from ..kit.palette import Material
from ..kit.parts import coil, engine, eye, strip
from ..kit.ship import Ship

# Shades of one colour, for neighbouring facets and scales.
ACID_SHADES = (e.ACID_GREEN, e.enamel("#7cec14", 0.5), e.enamel("#3fae08"))
LILAC_SHADES = (e.enamel("#6a48e8", 0.55), e.enamel("#a488ff", 0.55), e.enamel("#3c2498"))
LIME_SHADES = (e.enamel("#b8e00c", 0.5), e.LIME)
AMETHYST_SHADES = (e.enamel("#5c1cd8", 0.5), e.enamel("#8444f8", 0.55), e.enamel("#38108c"))
COPPER_SHADES = (e.COPPER_RED, e.enamel("#e85418", 0.55))
TAPE = e.enamel("#6428dc", 0.35)  # a flat face of the usual violet catches so much light that it nears pink


def cut_stone(s: Ship, girdle: Shape, shades: Sequence[Material], h: float, table: float = 0.45) -> None:
    """A convex outline cut like a jewel: facets in alternating shades rise to a flat top, `table` times its size."""
    x, y = girdle.centroid.coords[0]
    corners = list(girdle.exterior.coords)
    top = [(x + (a - x) * table, y + (b - y) * table, h) for a, b in corners]
    for i in range(len(corners) - 1):
        s.gem(shades[i % len(shades)], *corners[i], 0, *corners[i + 1], 0, *top[i], *top[i + 1], x, y, h, x, y, -h / 2)


@model(42)
def pin(s: Ship) -> None:
    s.loft(e.ACID_GREEN, -8, 3.2, 3, 9, 2.7, 2.5, 21, 0.2, 0.2, sides=6)
    s.slab(o.sym(17, 0, 8, 0.8, -4, 0.9), e.LIME_LIGHT, 0.6, 0.2, 2.6)
    s.rod(e.BRIGHT_PURPLE, -5, 4.4, -2.5, 4.4, -1.5, 2.7, sides=8)
    cut_stone(s, o.sym(-3.5, 2.6, -14, 8.4, -21, 3), ACID_SHADES, 5, 0.5)
    eye(s, -12.6, 0, 2.4, 5, e.LIME_LIGHT, p.PLUM)


@model(30)
def sequin(s: Ship) -> None:
    s.slab(o.sym(-5, 1.6, -15, 8, -11.5, 0), LILAC_SHADES[1], 2, 1.6, 0)
    for _ in s.mirror():
        s.slab(o.poly(6, 5, -4, 11, -1.5, 3), LILAC_SHADES[1], 1.4, 1, -0.5)
    s.dome(o.blob(15, 0, 10, 4.8, 3, 7, -4, 4.4, -8, 0, -4, -4.4, 3, -7, 10, -4.8), LILAC_SHADES[0], 3, 0)
    for index, (x, y) in enumerate(((-4, 0), (-0.6, 2.8), (-0.6, -2.8), (3.6, 3.7), (3.6, -3.7), (2.8, 0))):
        with s.at(x, y, 3 + index * 0.2, pitch=-14, roll=-y * 4):
            s.slab(o.ngon(0, 0, 3.1, 6), LILAC_SHADES[(index + 1) % 2], 0.7, 0.7, 0)
    s.slab(o.star(0.6, 1.6, 0.8, 3.6, 4), e.LIME_LIGHT, 0.3, 0.1, 5.6)
    eye(s, 9.2, 0, 2.2, 3.4, rim=LILAC_SHADES[2])


@model(36)
def eyelet(s: Ship) -> None:
    for _ in s.around(8, 22.5):
        s.slab(o.poly(11, -5.4, 19, 3.4, 11, 4.6), e.VIOLET, 3, 1.8, 0)
    s.dome(o.ring(0, 0, 8.4, 14), e.VIOLET, 3, 1.4)
    s.slab(o.ring(0, 0, 7.6, 9.1), e.VIOLET_LIGHT, 1, 0.3, 3)
    eye(s, 12, 0, 2.7, 4.4, rim=p.PLUM)


@model(40)
def brad(s: Ship) -> None:
    s.slab(o.sym(0, 7, -12, 5, -19, 0), p.PLUM, 3, 3, 0)
    s.slab(o.sym(-6, 1.4, -15, 0.8), e.LIME_LIGHT, 1, 0.3, 3)
    for _ in s.mirror():
        s.slab(o.poly(2, 3, 19, 7, 3, 11), e.SILVER, 2.4, 2, 0)
        s.slab(o.poly(-3, 11, 13, 18.5, -6, 19.5), e.SILVER, 2.4, 2, 0)
        cut_stone(s, o.poly(8, 0, 3, 14, -11, 20, -5, 0), LIME_SHADES, 4.5, 0.4)
    s.dome(o.ngon(1, 0, 8.5, 6), e.BRIGHT_PURPLE, 3, 3)
    eye(s, 2, 0, 5.5, 5.4, rim=p.PLUM)


@model(34)
def bead(s: Ship) -> None:
    for _ in s.mirror():
        s.slab(o.poly(-2, 7, -13, 15, -10, 3), e.LIME, 1.6, 1.2, -1)
    s.rod(p.ACID, -17, 1.2, -14, 2.4, -11, 2.4)
    cut_stone(s, o.sym(17, 0, 9, 6.6, 1, 12, -7, 6.6, -15, 0), AMETHYST_SHADES, 4.5, 0.42)
    eye(s, 1, 0, 2.6, 4.5, e.LIME_LIGHT, AMETHYST_SHADES[2])


@model(30)
def burr(s: Ship) -> None:
    for _ in s.around(3):
        for side in s.mirror():
            shade = COPPER_SHADES[side > 0]
            s.gem(shade, 19, 0, 0, 3.2, 5.5, 0, 0, 0, 4, 0, 0, -2)
            s.gem(shade, 4.5, 1, 2, 10, 1, 1, 12.4, 6.4, 0, 6, 2, -1)
    eye(s, 0, 0, 2.8, 4, rim=p.PLUM)


@model(48)
def popper(s: Ship) -> None:
    """Four lobes, barely held together over the charge."""
    s.dome(o.rounded(o.rect(0, 0, 33, 33), 6), p.PLUM, 4, 0)
    for _ in s.around(4):
        s.slab(o.sym(22, 0, 17, 2, 4, 1.4), e.LIME_LIGHT, 1.4, 0.8, 4)
        s.dome((o.disc(10.5, 10.5, 11.5) & o.rect(16.8, 16.8, 30, 30)) - o.disc(0, 0, 8), e.LAVENDER, 7, 3)
        s.ball(p.PLUM, 13, 13, 2.6, 9.8, 0.3)
    s.slab(o.star(0, 0, 7.4, 11, 4), e.LIME_LIGHT, 3, 2, 5)
    eye(s, 0, 0, 3.8, 8, e.LIME_LIGHT, e.COPPER_RED)


@model(58, hurt=True)
def bobbin(s: Ship) -> None:
    engine(s, -30, 0, 4.4, 10, p.IRON, p.ACID)
    s.rod(p.PLUM, -18, 12, 18, 12)
    coil(s, -16, 16, 12.5, 1.7, 8, e.INDIGO)
    for _ in s.around(2):
        s.rod(e.INDIGO, 15, 14, 19, 23, 24, 23, 25.5, 19, sides=16)
        s.rod(e.VIOLET_LIGHT, 20.6, 23.3, 22.2, 23.3, sides=16)
    s.rod(e.SILVER, 25, 6, 27.5, 5.4, 28.5, 3)
    for x, y, z, turn in ((-4, 18, 13, 60), (-4, -18, 13, 60), (3, 0, 16, 0)):
        with s.at(x, y, z, turn, 0.68):
            burr(s)


@model(84, hurt=True)
def doily(s: Ship) -> None:
    scallops = [o.polar(30, a) for a in range(15, 360, 30)]
    lace = o.union([o.disc(0, 0, 31)] + [o.disc(x, y, 8.4) for x, y in scallops])
    holes = [o.disc(x * 1.06, y * 1.06, 3.7) for x, y in scallops]
    holes += [o.moved(o.oval(20, 0, 5.6, 2.9), turn=a) for a in (b + c for b in range(30, 390, 60) for c in (-11, 11))]
    s.slab(lace - o.union(holes), e.LAVENDER, 2.4, 1.2, 0)
    for _ in s.around(6):
        s.rod(e.ACID_GREEN, 10, 1.8, 28, 2.2, 33, 3, 39, 4.8, z=3, sides=10)
        s.rod(p.PLUM, 38.5, 5, 40, 5, z=3, sides=10)
        s.rod(e.LIME_LIGHT, 40, 3.8, 42, 2.4, z=3)
        s.dome(o.moved(o.oval(9.5, 0, 5.4, 4.4), turn=30), e.BRIGHT_PURPLE, 3, 3)
    eye(s, 0, 0, 5.6, 6)


@model(92, hurt=True)
def zipper(s: Ship) -> None:
    s.slab(o.rect(-3, 0, 17, 88, 2), TAPE, 3, 1.4, -1)
    s.slab(o.rect(3.6, 0, 3.4, 82), p.ACID, 0.6, 0.2, 2)
    for _ in s.mirror():
        engine(s, -17, 26, 3.4, 10, p.IRON, p.ACID, -2)
        for y in (13, 21, 29, 37):
            s.slab(o.moved(o.sym(15, 1.4, 12.5, 3, 9.5, 3, 8, 2, 0, 2), 0, y), e.SILVER, 3, 1, 2.4)
            s.slab(o.rect(-2.5, y - 4, 8, 3.2, 0.8), e.SILVER, 2.4, 1, 2)
        s.slab(o.rect(0, 43.4, 24, 5.2, 1.6), TAPE, 6, 2, 0)
        strip(s, o.rect(1, 43.4, 12, 1.4), e.VIOLET_LIGHT, 6, 0.3)
    s.slab(o.rounded(o.sym(-4, 3.4, -24, 5.6), 2.4) - o.rect(-18.5, 0, 5.6, 5, 1.4), e.SILVER, 2, 1, 6)
    s.slab(o.sym(15, 5, 10, 9.6, 2, 9.6, -9, 5.6), e.SILVER, 6, 2.4, 3)
    eye(s, 4, 0, 4.2, 9, rim=p.PLUM)


@model(76, hurt=True)
def balloon_whisk(s: Ship) -> None:
    """Lies flat, so that its handle swings round as it spins."""
    s.dome(o.blob(-10, 0, 2, 9, 17, 15, 28, 10, 31, 0, 28, -10, 17, -15, 2, -9), e.INDIGO, 7, -2)
    for _ in s.mirror():
        for width, z in ((24, 0), (16, 9), (7.5, 14)):
            s.tube(e.LIME, -13, width * 0.1, z * 0.1, 1.4, 0, width * 0.55, z * 0.55, 1.5, 17, width, z, 1.6,
                   31, width * 0.72, z * 0.72, 1.6, 37, 0, 0, 1.6)
    s.rod(e.INDIGO, -38, 3, -36, 6.4, -29, 7.2, -17, 5.4, z=1)
    for x in (-33, -27):
        s.rod(e.LIME_LIGHT, x, 7.3, x + 1.4, 7.3, z=1)
    s.rod(e.SILVER, -18, 5.6, -17, 6.6, -11, 6.6, -10, 5, z=1, sides=10)
    eye(s, 16, 0, 4.6, 9, rim=p.PLUM)
