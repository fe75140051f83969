"""The Plughole's own ships."""

from ..fleet.convoy import bridge, truss, windows
from ..fleet.player import ENAMEL
from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.parts import aerial, canopy, coil, engine, eye, gun, hazard, lamp, patch, plated, shell, strip, tank, vent
from ..kit.ship import Ship
from .fittings import GRAPE, LAVENDER, PAPER, RUBBER, VIOLET, WOOD, band, boss_eye, envelope, hoop, rivets, wheel


@model(hurt=True)
def plug(s: Ship) -> None:
    """A bath plug, chain and all."""
    s.turned(RUBBER, 0, 0, 44, 0, 47, 6, 45, 9, 40, 9, 39, 6, z=0)
    band(s, 27, 40, 8, (p.PURPLE,), 5, 6)
    hoop(s, p.ACID, 0, 0, 25, 2, 8)
    s.turned(p.CHROME, 0, 0, 22, 0, 22, 3, 17, 6, z=6)
    rivets(s, 33.5, 8, 1.7, p.BRASS)
    eye(s, 0, 0, 8, rim=p.BRASS)
    hoop(s, p.BRASS, 15, 8, 8, 1.8, 18)
    for x, y in o.spline(o.pairs((24, 13, 40, 28, 34, 47, 10, 53, -18, 50)), steps=3):
        s.ball(p.CHROME, x, y, 3.5, 15)


@model(hurt=True)
def derrick(s: Ship) -> None:
    """A scrapyard crane on tracks, holding out its magnet."""
    for _ in s.mirror():
        s.slab(o.sliced(o.rect(-20, 44, 88, 20, 5), range(-58, 24, 7), gap=1.6), p.IRON, 6, 1.2, -4, loose=True)
        plated(s, o.rect(-20, 37, 62, 14, 3), p.PLUM, 4, 2, 3, xs=(-20,))
    s.slab(o.cog(-18, 0, 36, 18), p.BRASS, 3, 1, 2)
    with s.at(42):
        s.turned(p.COPPER, 0, 0, 24, 0, 24, 5, z=0)
        band(s, 22, 29, 6, (p.STEEL,), 6, 2)
        hoop(s, p.ACID, 0, 0, 18, 2.6, 6)
        s.turned(p.PURPLE, 0, 0, 14, 0, 14, 4, 9, 7, z=5)
    shell(s, o.rect(-28, 0, 56, 56, 9), p.PURPLE, 11, 6, xs=(-42,), ys=(-12, 12), reach=12)
    hazard(s, o.rect(-61, 0, 13, 52, 4), 3.6, 10, 6)
    truss(s, -8, 46, 0, 16, 22, p.YELLOW)
    boss_eye(s, 7, 20, -22)
    for y in (-19, 19):
        vent(s, -32, y, 14, 5, 4, p.ACID)


@model()
def passenger_deck(s: Ship) -> None:
    """The front of a liner, torn off, with the band's stand still lit."""
    hull = o.both(o.blob(106, 0, 84, 20, 36, 33, -40, 35, -130, 34, -130, 0, 0, -9))
    hull &= o.poly(120, 60, -84, 60, -78, 26, -96, 16, -82, 5, -98, -8, -80, -18, -90, -60, 120, -60)
    for y in (-27, -12, 10, 24):
        s.tube(p.RUST, -70, y, 0, 2, -94, y, 0, 1.8, -104, y + s.random.uniform(-7, 7), 2, 1.2)
    plated(s, hull, p.BLUE, 7, 3, xs=(-56, -24, 8, 40, 72))
    s.slab(o.sliced(o.inset(hull, 7), ys=range(-24, 25, 4), gap=0.4), WOOD, 1, 0.2, 7)
    for _ in s.mirror():
        for x in (-52, -24, 4):
            tank(s, x, 37, 22, 4.4, p.YELLOW, 5, ENAMEL)
    shell(s, o.rounded(o.rect(-18, 0, 100, 40), 10), ENAMEL, 7, 8, xs=(-44, -18, 8), reach=8)
    for _ in s.mirror():
        windows(s, -58, 22, 14, 6)
    for x in (-44, -14):
        s.turned(p.NAVY, x, 0, 9.5, 0, 9, 9, 7, 9, 6.6, 2, z=15)
    canopy(s, o.oval(14, 0, 9, 8), 4)
    s.turned(ENAMEL, 58, 0, 15, 0, 15, 2, 1, 9, z=10, sides=8)
    with s.at(58):
        for turn in range(0, 360, 90):
            s.paint(o.arc(0, 16, turn, turn + 45), p.BLUE, ENAMEL)
            s.ball(p.AMBER, *o.polar(15.5, turn), 1.8, 13)


@model(hurt=True)
def trawler(s: Ship) -> None:
    hull = o.both(o.blob(75, 0, 52, 17, 8, 24, -44, 22, -66, 14, -66, 0, 0, -4))
    engine(s, -76, 0, 8, 20, p.IRON, p.CYAN)
    for _ in s.mirror():
        net = o.poly(-6, 22, -16, 41, -58, 36, -50, 20)
        s.slab(o.stripes(net, 2.2) - o.moved(o.stripes(o.moved(net, -1), 2.2), 1) | o.stripes(net, 1.6, -45),
               p.TEAL, 0.8, 0.2, 0)
        s.tube(p.STEEL, 0, 8, 12, 1.6, -16, 42, 6, 1.2)
        for x in (-16, -30, -44, -58):
            s.ball(p.YELLOW, x, 43 + x / 9, 2.6, 2)
    s.slab(o.sliced(hull, ys=range(-20, 21, 4), gap=0.4), WOOD, 3, 0.3, 1)
    plated(s, hull - o.inset(hull, 5.6) | hull & o.rect(68, 0, 28, 60), p.BLUE, 6, 2, 4, xs=(-40, -12, 16, 44))
    shell(s, o.rect(24, 0, 36, 26, 5), ENAMEL, 6, 5, reach=6)
    bridge(s, o.rect(28, 0, 20, 18, 3), 3)
    s.slab(o.rect(-26, 0, 34, 22, 2), p.NAVY, 2, 1, 4)
    for _ in range(16):
        with s.at(s.random.uniform(-37, -15), s.random.uniform(-7, 7), 7, s.random.uniform(0, 360)):
            s.rod(p.CHROME, -5, 1.4, -3, 0.5, 1, 1.8, 5, 0.3, sides=8)
    aerial(s, 12, 6, -10, 8, p.CYAN)


@model(hurt=True)
def sorting_office(s: Ship) -> None:
    """Pigeon-holes and four conveyors, all of them behind."""
    s.slab(o.rect(0, 0, 150, 150, 22), p.DARK, 3, 1, -4)
    for _ in s.around(4):
        s.slab(o.sliced(o.rect(70, 0, 80, 26), range(34, 110, 6), gap=0.8), RUBBER, 3, 0.6, 0)
        for _ in s.mirror():
            plated(s, o.poly(30, 13, 111, 13, 106, 20, 30, 22), p.LILAC, 8, 2.4, xs=(60, 88))
            lamp(s, 100, 16.5, 1.9, p.ACID)
        for x in (54, 76, 98):
            envelope(s, x, s.random.uniform(-3, 3), s.random.uniform(-40, 40), 17, 3)
        holes = [(x, y) for x in (33, 50, 67) for y in (33, 50, 67) if x + y < 130]
        rack = o.union([o.rect(x, y, 20, 20) for x, y in holes])
        s.slab(rack - o.union([o.rect(x, y, 13, 13) for x, y in holes]), p.PURPLE, 13, 1.4, 0)
        for x, y in holes:
            if s.random.random() < 0.6:
                envelope(s, x, y, s.random.uniform(0, 180), 12, 7)
            else:
                s.ball(p.ACID_DIM, x, y, 4.6, 4)
        s.dome(o.disc(69, 69, 11), p.CANVAS, 9, 0)
        s.dome(o.star(77, 77, 3, 6.4, 5).buffer(0.6), p.CANVAS, 3, 5)
    shell(s, o.rect(0, 0, 76, 76, 18), p.PURPLE, 12, 12, xs=(-16, 16), ys=(-16, 16), reach=16)
    hoop(s, p.GOLD, 0, 0, 27, 2.4, 25)
    boss_eye(s, 11, 26)


@model(hurt=True)
def carriage(s: Ship) -> None:
    """A mail coach."""
    engine(s, -57, 0, 7, 18, p.IRON, p.ACID)
    for _ in s.mirror():
        for x in (-28, 28):
            wheel(s, x, 24, 11, 7, -4)
        s.rod(p.STEEL, 44, 2, 53, 2, 54, 4.6, 56, 4.6, y=12)
    shell(s, o.rect(0, 0, 94, 44, 6), p.PURPLE, 9, 2, xs=(-32, 24), reach=12)
    for _ in s.mirror():
        windows(s, -26, 20, 17, 9, p.ACID)
    for x, y in ((-22, 2), (-10, -4)):
        s.dome(o.oval(x, y, 9, 8), p.CANVAS, 6, 12)
    envelope(s, 10, 0, 90, 19, 13)
    eye(s, 35, 0, 5)


@model(hurt=True)
def special_delivery(s: Ship) -> None:
    """A rocket with a fish-shaped parcel tied to it."""
    engine(s, -38, 0, 6, 20, p.IRON, p.ACID)
    for _ in s.mirror():
        plated(s, o.poly(2, 6, -20, 25, -32, 27, -22, 6), p.PURPLE, 3, 1.6, -1, ys=(16,))
        strip(s, o.stroke(1.6, -17, 19, -26, 23), p.ACID)
    shell(s, o.both(o.blob(38, 0, 24, 9, 0, 12, -24, 9, -24, 0, 0, -3)), p.LILAC, 7, 1, xs=(27,), sweep=0.5)
    s.slab(o.sym(-12, 2, -27, 10, -23, 0), p.TEAL, 2, 1.4, 9)
    s.dome(o.blob(13, 0, 4, 8, -7, 6.4, -17, 0, -7, -6.4, 4, -8), p.CANVAS, 5, 9)
    for x in (-6, 3):
        s.tube(GRAPE, x, -12, 4, 0.9, x, -6, 12.6, 0.9, x, 6, 12.6, 0.9, x, 12, 4, 0.9)
    envelope(s, 2, -15, 24, 10, 6)
    eye(s, 21, 0, 3.6, rim=p.DARK)


@model(hurt=True)
def pillar_box(s: Ship) -> None:
    """Seen from above, with its gun through the slot."""
    gun(s, 14, 0, 20, 3, 0, glow=p.ACID)
    s.slab(o.rect(22, 0, 12, 26, 2), p.BRASS, 3, 1, 3)
    envelope(s, 22, 13, 30, 13, 7)
    s.turned(GRAPE, 0, 0, 25, 0, 25, 8, z=0)
    for _ in s.around(18):
        s.ball(VIOLET, 24, 0, 4, 7)
    s.ball(VIOLET, 0, 0, 22, 8, 0.45)
    s.paint(o.ring(0, 0, 13, 15), p.GOLD, VIOLET)
    eye(s, 0, 0, 6, rim=p.GOLD)


@model(hurt=True)
def gyro(s: Ship) -> None:
    """A flywheel in two gimbals."""
    for _ in s.around(4, 45):
        s.slab(o.sym(52, 0.4, 42, 7, 36, 5), p.LILAC, 5, 4, 0)
    band(s, 35, 42, 4, (p.PURPLE,), 6, 0)
    s.ball(p.ACID, 0, 0, 27, -4, 0.05)
    s.slab(o.ring(0, 0, 23, 31) | o.star(0, 0, 9, 27, 6), p.BRASS, 4, 1.4, 0)
    for turn in (0, 90):
        with s.at(turn=turn, z=6):
            s.dome(o.oval(0, 0, 40, 19) - o.oval(0, 0, 35.5, 14.5), p.CHROME if turn else VIOLET, 3, turn / 30)
            for x in (-39, 39):
                lamp(s, x, 0, 2.6, p.ACID, 6)
    eye(s, 0, 0, 6.4, 10)


@model(hurt=True)
def cake_stand(s: Ship) -> None:
    for r, z, cakes in ((42, 0, 9), (25, 12, 0)):
        s.slab(o.union([o.disc(0, 0, r - 3)] + [o.disc(*o.polar(r - 5, a), 5) for a in range(0, 360, 720 // r)]),
               LAVENDER if z else VIOLET, 3, 1.6, z)
        for index in s.around(cakes):
            s.slab(o.cog(32, 0, 7.4, 10), p.BRASS, 2, 0.5, 3, loose=True)
            s.ball((PAPER, p.YELLOW, p.TEAL)[index % 3], 32, 0, 5.8, 5, 0.7)
            s.ball(p.ACID, 32, 0, 1.9, 9.6)
    for _ in s.around(5):
        s.slab(o.arc(7, 20, -27, 27), PAPER, 5, 1, 15, loose=True)
        s.paint(o.arc(17, 21, -30, 30), p.RUST, PAPER)
    eye(s, 0, 0, 5.4, 23, rim=p.GOLD)


@model(hurt=True)
def bailiff(s: Ship) -> None:
    """A flamer in a bowler hat, with a writ."""
    engine(s, -45, 0, 6, 22, p.IRON, p.ACID)
    for _ in s.mirror():
        tank(s, -16, 24, 42, 8, p.LILAC, 0, p.BRASS)
        s.tube(p.COPPER, 4, 24, 1, 2, 18, 20, 2, 2, 26, 5, 2, 2)
    s.rod(p.BRASS, 14, 5, 30, 5, 40, 11, 42, 11, sides=10)
    s.rod(p.ACID, 42, 9, 45, 3)
    coil(s, 20, 30, 6, 1.2, 3, p.STEEL)
    s.turned(GRAPE, -7, 0, 24, 0, 26, 3, 24, 3.4, 20, 1.6, z=8)
    hoop(s, p.ACID_PAINT, -7, 0, 18, 2, 11)
    s.ball(VIOLET, -7, 0, 17, 11, 0.9)
    envelope(s, -24, -20, 50, 17, 14)
    patch(s, -13, 5, 8, 7, p.LILAC, 20)
    eye(s, 3, 0, 4.6, rim=p.BRASS)
    strip(s, o.rect(-30, 24, 6, 2), p.ACID)


@model(hurt=True)
def chute(s: Ship) -> None:
    """A tipper full of sea, with a trough to pour it down."""
    sea = p.glass("#2a86b0")
    for _ in s.mirror():
        engine(s, -96, 16, 10, 30, p.IRON, p.ACID)
        plated(s, o.poly(20, 14, 94, 24, 90, 32, 20, 26), p.LILAC, 8, 2.6, xs=(46, 70))
        s.tube(p.BRASS, -10, 42, 4, 2.6, 56, 31, 6, 2)
    s.slab(o.sliced(o.sym(92, 25, 16, 15), range(26, 92, 11), sweep=0.5), p.IRON, 2, 0.8, 0)
    skip = o.rounded(o.sym(26, 28, 4, 42, -74, 42), 6)
    s.dome(o.inset(skip, 5), sea, 3, 4)
    plated(s, skip - o.inset(skip, 9), p.PURPLE, 9, 3, 4, xs=(-50, -24, 2), ys=(0,))
    for x, y, turn in ((-48, 14, 20), (-30, -16, 140), (-8, 12, 250)):
        with s.at(x, y, 8, turn):
            s.rod(p.CHROME, -10, 3, -6, 1, 2, 3.6, 10, 0.4, sides=8)
    boss_eye(s, 7, 12, 22)


@model()
def dinghy(s: Ship) -> None:
    """An outboard motor, a thwart and the hat."""
    hull = o.rounded(o.sym(32, 0.5, 20, 12, 2, 17, -22, 15), 1.5)
    engine(s, -31, 0, 5, 14, p.IRON, p.CYAN, 4)
    s.slab(hull, WOOD, 2, 1, 0)
    for y in range(-12, 13, 4):
        s.seam(WOOD, -22, y, 30, y)
    plated(s, hull - o.inset(hull, 4), p.BLUE, 5, 1.4, 2, xs=(-6, 14))
    s.slab(o.rect(-11, 0, 6, 27), ENAMEL, 2, 0.6, 3)
    s.turned(p.YELLOW, 7, 0, 9, 0, 8.6, 1, 5.4, 2.4, 4.6, 6, z=3)
    for _ in s.mirror():
        s.tube(p.BONE, -2, 9, 8, 1, -14, 24, 6, 1)
        s.dome(o.moved(o.oval(0, 0, 5.4, 2.6), -16, 26, 128), p.BONE, 1.4, 6)
