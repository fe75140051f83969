"""What stands beside the Allotment's roads and pitches, and what Snag leaves in its water."""

from ..fleet.convoy import WINDOW
from ..fleet.player import ENAMEL
from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.parts import bolts, eye, gun, plated, strip
from ..kit.ship import Ship
from .fittings import GRAPE, LAVENDER, VIOLET, band, hoop


@model(hurt=True)
def toll_post(s: Ship) -> None:
    """A basket for the correct change, on a striped kerb, with guns for the incorrect."""
    for _ in s.around(8, 22.5):
        gun(s, 36, 0, 19, 3, 0, glow=p.ACID)
    band(s, 37, 46, 16, (p.YELLOW, p.DARK), 5, 1)
    s.slab(o.disc(0, 0, 38), p.BLACK, 1, 0.4, 0)
    for _ in range(70):
        x, y = o.polar(s.random.uniform(14, 27), s.random.uniform(0, 360))
        with s.at(x, y, s.random.uniform(3, 8), s.random.uniform(0, 360), pitch=s.random.uniform(0, 24)):
            s.turned(s.random.choice((p.GOLD, p.GOLD, p.COPPER, p.STEEL)), 0, 0, 4.4, 0, 4.4, 1, 3.4, 1, 3.2, 0.6, z=0)
    plated(s, o.ngon(0, 0, 41, 8, 22.5) - o.disc(0, 0, 29), p.PURPLE, 8, 2.4, 6, xs=(0,), ys=(0,))
    plated(s, o.rect(0, 0, 22, 72, 5), p.LILAC, 6, 2.4, 14, ys=(-15, 15))
    for _ in s.mirror():
        strip(s, o.rect(0, 25, 3, 12), p.ACID)
    eye(s, 0, 0, 7.4, rim=p.BRASS)


@model(hurt=True)
def tackle_box(s: Ship) -> None:
    """Open, with its trays swung out."""
    plated(s, o.rect(0, 0, 56, 26, 3), p.TEAL, 5, 1.6, -4)
    for side in s.mirror():
        tray = o.rect(0, 16, 50, 19, 2)
        cells = o.sliced(o.inset(tray, 2), (-8, 8), gap=1.6)
        s.slab(tray, p.CANVAS, 1, 0.4, 2)
        s.slab(tray - cells, p.TEAL, 4, 0.7, 3)
        s.tube(p.DARK, -21, 19, 5, 1.2, -13, 20, 5, 1.2, -11, 15, 5, 1.2, -17, 12, 5, 0.3)
        if side > 0:
            s.ball(ENAMEL, 0, 16, 5, 4)
            s.paint(o.rect(3, 16, 6, 12), p.YELLOW, ENAMEL)
            s.dome(o.oval(15, 16, 5, 3) | o.poly(18, 16, 22.5, 20, 22.5, 12), p.GOLD, 3, 3)
        else:
            hoop(s, p.BLUE, 0, 16, 3.8, 1.8, 4)
            for x, y in ((13, 13), (19, 15), (14, 19)):
                s.ball(p.MINT, x, y, 2.8, 4)
    s.tube(p.BRASS, -15, 0, 1, 2, -13, 0, 9, 2, 13, 0, 9, 2, 15, 0, 1, 2, curved=False)
    bolts(s, -24, 0, 24, 0, r=2, material=p.BRASS)


@model()
def maggot(s: Ship) -> None:
    for index, (x, r) in enumerate(((-19, 5), (-13, 8), (-5, 10.5), (3, 11))):
        for _ in s.mirror():
            s.slab(o.horn(x, r - 2, 1.8, x - 1, r + 3, 1.3, x - 4, r + 6, 0.3), p.STEEL, 2, 1, 0)
        s.dome(o.oval(x, 0, 6, r), LAVENDER if index % 2 else VIOLET, r * 0.7, index)
    s.slab(o.both(o.horn(15, 5, 2.2, 20, 6, 1.6, 24, 2, 0.3)), p.BONE, 3, 1.6, 3)
    s.ball(GRAPE, 12, 0, 8.6, 5, 0.8)
    eye(s, 13, 0, 3.8)


@model()
def road_lamp(s: Ship) -> None:
    """A cat's eye."""
    plated(s, o.rounded(o.sym(21, 6, 11, 16, -11, 16, -21, 6), 3), p.BLUE, 4, 2, 0, xs=(0,))
    almond = o.disc(0, 9, 18) & o.disc(0, -9, 18)
    s.slab(almond.buffer(2), ENAMEL, 2, 1, 4)
    s.dome(almond, p.CYAN, 3, 6)
    s.dome(o.oval(0, 0, 2.4, 7.6), p.BLACK, 2, 8.4)


@model()
def corner_flag(s: Ship) -> None:
    band(s, 9, 16, 6, (p.BLUE, ENAMEL), 3, 0)
    s.slab(o.disc(0, 0, 9), p.DARK, 2, 1, 0)
    s.dome(o.blob(-1, 0, -1, 13, 0, 20, 10, 16, 23, 12, 11, 6), p.SKY, 2, 8)
    s.paint(o.stripes(o.rect(11, 11, 24, 22), 4, 0), p.NAVY, p.SKY)
    s.tube(p.CHROME, -1, -2, 2, 1.6, -1, 20, 12, 1.2)
    s.ball(WINDOW, -1, 20, 2.4, 12)
