"""The places that missions start from, make for and defend."""

from ..fleet.convoy import LAWN, WINDOW, bridge, container, solar_panel, truss, windows
from ..fleet.player import ENAMEL
from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.palette import Material
from ..kit.parts import engine, hazard, lamp, paw_print, plated, shell, strip, tank, vent
from ..kit.ship import Ship
from .fittings import STRAW, WOOD, band, hoop, rivets

PAVING = Material("#a9a698", 0, 0.8, wear=0.35, plating=0.5)
HEDGE = Material("#2f7a42", 0, 0.9, wear=0.5, bump=0.6)
TILES = Material("#c9773c", 0, 0.6, wear=0.35)
SLATES = Material("#4f7fd0", 0.1, 0.5, wear=0.3)
PANSY = Material("#e8ecff", 0, 0.7)
BROTH = Material("#e8a830", 0, 0.25, 0.25, 0.3)


def cottage(s: Ship, w: float, d: float, roof: Material, z: float = 2) -> None:
    """A pitched roof in courses, a chimney, and a lit porch on the side towards -y."""
    s.slab(o.rect(0, 0, w - 1, d - 1), p.DARK, 5, 0.5, z)
    for _ in s.mirror():
        for course in range(4):
            near, far, top = d * course / 8, d * (course + 1) / 8 + 0.4, z + 15 - course * 2.2
            s.gem(roof, *(v for x in (-w / 2, w / 2) for v in (x, near, top, x, far, top - 1.4, x, far, z, x, near, z)))
    s.rod(ENAMEL, -w / 2, 1.1, w / 2, 1.1, z=z + 15)
    s.slab(o.rect(w * 0.28, d * 0.2, 6, 6) - o.rect(w * 0.28, d * 0.2, 3, 3), p.BONE, 6, 0.5, z + 13)
    for x in (-w / 4, w / 5):
        strip(s, o.rect(x, -d * 0.3, 4.4, 3.4), WINDOW, z + 12)


def tree(s: Ship, x: float, y: float, r: float) -> None:
    s.ball(HEDGE, x, y, r * 0.7, 9)
    for turn in range(0, 360, 60):
        dx, dy = o.polar(r * 0.6, turn + x)
        s.ball(HEDGE, x + dx, y + dy, r * s.random.uniform(0.4, 0.55), 7)


@model()
def little_marrow(s: Ship) -> None:
    """Cottages round a green, with a pond, a windmill and the prize marrow."""
    land = o.blob(*(v for i, r in enumerate((150, 138, 150, 132, 148, 152, 134, 148, 136, 146))
                    for v in o.polar(r, i * 36)))
    s.slab(land, LAWN, 3, 1, -3)
    s.slab(o.sliced(land.buffer(5) - land.buffer(-6), range(-120, 121, 40), range(-120, 121, 40), 1), p.BLUE, 6, 2, -1)
    s.slab(o.ring(0, 0, 56, 71) | o.rect(108, 0, 84, 15) | o.rect(-108, 0, 84, 15), PAVING, 1, 0.4, 0)
    for _ in s.around(2):
        plated(s, o.rect(156, 0, 24, 34, 5), p.PEARL, 5, 2, 4, xs=(156,))
        for y in (-11, 11):
            lamp(s, 162, y, 2.4, p.CYAN)
    for index, turn in enumerate((27, 62, 100, 152, 208, 244, 280, 332)):
        with s.at(*o.polar(97, turn), turn=turn - 90 + s.random.uniform(-8, 8)):
            cottage(s, s.random.uniform(36, 46), 30, (STRAW, SLATES, TILES)[index % 3])
            s.slab(o.rect(0, -21, 7, 14), PAVING, 1, 0.3, 0)
        tree(s, *o.polar(123, turn + 16), s.random.uniform(9, 13))
        lamp(s, *o.polar(54, turn), 2.2, WINDOW)
    pond = o.blob(-40, 6, -28, 32, -2, 38, 4, 20, -16, 8)
    s.slab(pond.buffer(2.4), p.BONE, 1, 0.5, 0)
    water = p.glass("#1f6cb0")
    s.slab(pond, water, 0.5, 0.2, 1)
    s.paint(o.ring(-20, 23, 5, 5.8) | o.ring(-20, 23, 8.4, 9), p.SKY, water)
    s.dome(o.oval(-20, 23, 3.6, 2.4), ENAMEL, 2, 1.5)
    for turn in (6, 46, 82, 172, 226, 262, 298):
        for row in range(3):
            for step in range(4):
                s.ball((p.YELLOW, HEDGE, PANSY)[row], *o.polar(114 + row * 5.4, turn + step * 2.7), 2.3, 1)
    marrow = Material("#2c7a30", 0, 0.3)
    with s.at(10, -18, turn=25):
        s.slab(o.rect(0, 0, 60, 32, 4), WOOD, 2, 1, 0)
        s.dome(o.rounded(o.rect(0, 0, 54, 24), 11), marrow, 11, 2)
        s.paint(o.union([o.oval(0, y, 25 - abs(y), 1.1) for y in (-7.5, -2.6, 2.6, 7.5)]), "#d4e878", marrow)
        s.slab(o.star(20, 13, 5, 7, 10), p.GOLD, 2, 1, 12)
    with s.at(*o.polar(104, 127), turn=20):
        s.turned(ENAMEL, 0, 0, 17, 0, 10, 24, z=0, sides=8)
        for _ in s.around(4):
            s.rod(WOOD, 0, 1.6, 38, 1.2, z=28)
            s.slab(o.sliced(o.rect(24, 6, 28, 10), range(14, 38, 5)), ENAMEL, 1, 0.3, 27)
        s.ball(p.BLUE, 0, 0, 5, 29)


@model()
def market(s: Ship) -> None:
    """Eight striped awnings round a clock, with a jetty at each quarter."""
    flags = tuple(range(-100, 101, 25))
    plated(s, o.ngon(0, 0, 136, 8, 22.5), PAVING, 2, 0.8, -2, xs=flags, ys=flags)
    for _ in s.around(4):
        s.slab(o.sliced(o.rect(143, 0, 48, 28), range(123, 168, 6)), WOOD, 3, 0.6, 0)
        container(s, 146, 4, 18, 14, s.random.choice((p.YELLOW, p.TEAL)), 3)
        for y in (-14, 14):
            lamp(s, 165, y, 2.6, p.CYAN, 4)
        with s.at(turn=45):
            solar_panel(s, 143, 0, 4, 7, 7.4)
    crops = (p.BONE, p.ORANGE, p.ACID_PAINT, p.YELLOW)
    for index in s.around(8):
        s.slab(o.rect(124, 0, 8, 103, 2), p.BLUE, 6, 2, 1)
        cloth = (p.BLUE, p.TEAL, p.BLUE, p.YELLOW)[index % 4]
        for stripe in range(9):
            with s.at(100, (stripe - 4) * 7, 12, pitch=8):
                s.loft(ENAMEL if stripe % 2 else cloth, -19, 1.5, 1, -16, 3.6, 2, 17, 3.6, 2, square=3)
        for tray in (-17, 0, 17):
            s.slab(o.rect(71, tray, 15, 15), WOOD, 3, 0.6, 0)
            crop = s.random.choice(crops)
            for dx, dy in ((-3, -3), (3, -3), (-3, 3), (3, 3)):
                s.ball(crop, 71 + dx, tray + dy, 3.3, 5)
        lamp(s, *o.polar(128, 22.5), 3, WINDOW, 9)
    s.turned(SLATES, 0, 0, 46, 0, 46, 6, 38, 12, 38, 14, 28, 22, z=0, sides=8)
    s.turned(ENAMEL, 0, 0, 25, 0, 25, 3, z=22)
    hoop(s, p.GOLD, 0, 0, 25, 2.6, 25)
    rivets(s, 19, 12, 1.6, p.NAVY)
    s.slab(o.stroke(2.6, -9, 8, 0, 0, 5, 16), p.BLACK, 1, 0.3, 26)


@model()
def harbour(s: Ship) -> None:
    """A horseshoe of quays under gold sunshades, with boats at their moorings and a lamp in the middle."""
    plated(s, o.disc(0, 0, 122), p.NAVY, 2, 0.8, -12, xs=tuple(range(-96, 97, 24)), ys=tuple(range(-96, 97, 24)))
    for radius in (56, 80):
        s.slab(o.sliced(o.ring(0, 0, radius, radius + 1.6), range(-90, 91, 18), gap=5), p.CYAN, 0.5, 0.2, -10)
    for side in s.mirror():
        for index, turn in enumerate(range(13, 150, 26)):
            with s.at(turn=turn):
                plated(s, o.arc(98, 130, -12.8, 12.8), p.PEARL if index % 2 else p.BLUE, 8, 3)
                truss(s, 128, 146, 0, 14, -2)
                plated(s, o.arc(140, 155, -11.6, 11.6), p.GOLD, 4, 3, 0, ys=(-10, 10))
                if index % 2:
                    container(s, 114, -10, 20, 14, p.TEAL, 8)
                    container(s, 114, 8, 20, 14, p.YELLOW, 8)
                else:
                    with s.at(114, 0, 8, 90):
                        cottage(s, 36, 21, SLATES, -2)
                if index in ((1, 3) if side > 0 else (2, 4)):
                    shell(s, o.rounded(o.sym(96, 9, 68, 10, 52, 0.5), 2), ENAMEL, 6, -6, xs=(80,))
                    s.ball(p.CANOPY, 72, 0, 5.4, 0, 0.6)
                    strip(s, o.rect(88, 0, 3, 10), p.CYAN)
                with s.at(turn=13):
                    s.slab(o.sliced(o.rect(82, 0, 36, 7), range(66, 100, 5)), WOOD, 2, 0.5, -3)
        x, y = o.polar(118, 158)
        s.turned(ENAMEL, x, y, 22, 0, 22, 8, 15, 14, z=0, sides=8)
        lamp(s, x, y, 8, p.CYAN)
        hazard(s, o.arc(116, 124, 168, 180), 4, 3, -8)
    truss(s, 20, 100, 0, 16, 0)
    band(s, 24, 38, 8, (p.BLUE, ENAMEL), 8, 2)
    s.ball(WINDOW, 0, 0, 23, 10, 0.6)
    for _ in s.around(8):
        s.tube(p.BRASS, 24, 0, 12, 1.6, 16, 0, 22, 1.6, 4, 0, 26, 1.6)
    s.ball(p.BLUE, 0, 0, 8, 25)


@model()
def kitchen(s: Ship) -> None:
    """A galley with two pots on the hob, one of them open, and a ladle."""
    hull = o.rounded(o.sym(110, 10, 88, 32, -80, 34, -94, 24), 5)
    for _ in s.mirror():
        engine(s, -110, 14, 9, 28, p.BLUE, p.CYAN)
    plated(s, hull, p.BLUE, 6, 3, xs=(-70, -40, -8, 24, 56, 84))
    s.slab(o.sliced(o.rect(-8, 0, 132, 52, 4), range(-66, 60, 9), range(-18, 19, 9)), ENAMEL, 1, 0.3, 6)
    for x in (-42, 24):
        s.slab(o.star(x, 0, 29, 33, 22), p.CYAN, 1, 0.3, 7)
        for y in (-32, 32):
            hoop(s, p.BRASS, x, y, 6, 1.8, 16)
        s.turned(p.COPPER, x, 0, 27, 0, 29, 14, 27, 15, 25, 14, 25, 9, z=7)
    s.ball(p.STEEL, -42, 0, 26, 21, 0.3)
    s.paint(paw_print(-42, 0, 14), p.NAVY, p.STEEL)
    s.slab(o.disc(24, 0, 25), BROTH, 1, 0.3, 17)
    for index in range(14):
        dx, dy = o.polar(6 + index * 1.15, index * 137)
        s.ball((p.ORANGE, LAWN, p.BONE)[index % 3], 24 + dx, dy, 2.6, 18, 0.5)
    s.tube(p.CHROME, 28, -4, 20, 2, 44, 16, 26, 1.8, 60, 38, 28, 2.2)
    s.ball(p.CHROME, 26, -6, 7, 19, 0.5)
    bridge(s, o.rounded(o.sym(102, 8, 86, 21, 68, 21), 3), 7, 6)
    s.dome(o.oval(82, 0, 7, 11), p.CANOPY, 4, 15)
    vent(s, -83, 0, 10, 26, 3, p.AMBER)
    tank(s, -9, -34, 26, 5, p.YELLOW, 6)
    windows(s, -22, 6, 30, 7)
