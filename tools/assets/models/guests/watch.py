"""What guards Chamomile's listening posts, and the pipe that runs to Lapsang."""

from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.parts import bolts, engine, eye, lamp, plated, shell, strip
from ..kit.ship import Ship
from .fittings import LAVENDER, PAPER, VIOLET, WOOD, boss_eye, envelope, handwheel, hoop, mount


@model()
def mail_boat(s: Ship) -> None:
    """A paddle steamer, with seats for an ear and a masthead lamp."""
    hull = o.rounded(o.sym(98, 0.5, 76, 19, 40, 31, -60, 31, -84, 24), 2)
    s.slab(hull, WOOD, 4, 1, -2)
    for y in range(-24, 25, 6):
        s.seam(WOOD, -84, y, 90, y)
    plated(s, hull - o.inset(hull, 6), p.PURPLE, 6, 2, 2, xs=(-60, 44, 72))
    for side in s.mirror():
        engine(s, -96, 16, 8, 22, p.IRON, p.ACID)
        s.slab(o.rect(8, 38, 60, 16) - o.rect(8, 38, 55, 11), p.BRASS, 2, 0.6, 0)
        for x in (-19, -13, 29, 35):
            s.slab(o.rect(x, 38, 3.4, 13), p.BONE, 4, 1, 1)
        shell(s, o.rect(8, 37, 36, 20, 4), p.LILAC, 8, 5, xs=(-1, 17))
        strip(s, o.rect(8, 38, 9, 3), p.ACID)
        for x, y, turn in ((-72, 10, 150), (-61, 18, 20 + 30 * side)):
            s.dome(o.moved(o.oval(0, 0, 8, 6.4) | o.poly(6, 0, 12, 4, 12, -4), x, y, turn), p.CANVAS, 5)
        envelope(s, 27, 17, 25 * side, 13)
    mount(s, -30, 0, 20, 3)
    mount(s, 50, 0, 10, 3)
    s.turned(p.ACID_PAINT, 14, 0, 11, 0, 10, 14, 8, 14, 7, 4, z=3)
    s.ball(p.BLACK, 14, 0, 7.6, 13, 0.2)
    eye(s, 77, 0, 5.4, 8, rim=p.BRASS)


@model()
def hound(s: Ship) -> None:
    """Nearly all head, since at this size a dog is known by its muzzle, its nose and its hanging ears."""
    engine(s, -27, 0, 4, 10, p.IRON, p.ACID)
    s.dome(o.horn(-19, 0, 2.6, -26, 6, 2.2, -27, 14, 1.4), p.BONE, 3, 7)
    for _ in s.mirror():
        s.dome(o.oval(-22, 9, 6, 3.4), p.BONE, 3, -2)
    shell(s, o.oval(-12, 0, 12, 9), p.PURPLE, 7, xs=(-16,))
    s.slab(o.arc(10, 15, 125, 235), p.ACID_PAINT, 3, 1, 7)
    s.dome(o.oval(3, 0, 14, 13), LAVENDER, 8, 7)
    s.paint(o.sym(16, 4, 4, 1.6, -9, 1), p.BONE, LAVENDER)
    s.dome(o.rounded(o.sym(29, 7, 20, 8.6, 9, 5), 4), PAPER, 5, 12)
    s.dome(o.rounded(o.sym(31, 2, 23, 5.6, 22, 0), 1.8), p.BLACK, 3, 17)
    s.ball(p.WHITE_LIGHT, 25, 1.6, 0.9, 20)
    for _ in s.mirror():
        s.paint(o.disc(18, 4.6, 0.7) | o.disc(15.5, 3.6, 0.7), p.INK, PAPER)
        s.dome(o.horn(-6, 9, 3, -2, 15.5, 4.6, 9, 17.4, 4.6), WOOD, 4, 12)
        eye(s, 5, 5.6, 2.9)


@model(hurt=True)
def gate_pier(s: Ship) -> None:
    """A pillar with railings for spikes, an insulator at each end, and a knocker."""
    for _ in s.mirror():
        with s.at(turn=90):
            s.rod(p.ACID, 30, 4, 56, 3, z=3)
            for x, r in ((38, 14), (44, 11), (50, 8)):
                s.rod(PAPER, x - 2, r * 0.5, x, r, x + 1.6, r, x + 2, r * 0.5, z=3)
    for _ in s.around(2):
        s.slab(o.rect(42, 0, 3, 62), p.IRON, 3, 1, 2)
        for y in (-27, -13.5, 0, 13.5, 27):
            s.rod(p.IRON, 30, 1.8, 47, 1.8, y=y)
            s.slab(o.moved(o.sym(10, 0.2, 3, 4, 0, 1), 45 - abs(y) / 9, y), p.BRASS, 3, 2.4, 0, loose=True)
    plated(s, o.rect(0, 0, 72, 72, 3), p.LILAC, 6, 2, 2, xs=(-12, 12), ys=(-12, 12))
    cap = s.slab(o.rect(0, 0, 56, 56), p.DARK, 16, 20, 8)
    for _ in s.around(4):
        s.armour(o.poly(27.5, 26, 27.5, -26, 9, -8, 9, 8), p.PURPLE, cap, 1.6, 0.8)
        lamp(s, 31, 31, 2.4, p.ACID)
    hoop(s, p.GOLD, 0, -11, 17, 3, 25)
    boss_eye(s, 7, 29, 0, 6)


@model()
def pipe(s: Ship) -> None:
    """One length, with a stopcock."""
    s.rod(p.COPPER, -22, 9, 22, 9)
    for _ in s.around(2):
        s.rod(p.BRASS, 16, 13, 17, 14, 21, 14, 22, 13, sides=12)
        bolts(s, 19, 0, 19, 8, 19, -8, r=1.3)
    s.ball(VIOLET, 0, 0, 13, 0)
    handwheel(s, 0, 0, 8, 15, p.STEEL, 4)


@model()
def drip(s: Ship) -> None:
    """A falling drop, with a Greeble inside it."""
    tea = p.glass("#7a4fd0")
    engine(s, -26, 0, 3.4, 12, p.BRASS, p.ACID)
    s.dome(o.blob(26, 0, 19, 15, 3, 19, -12, 9, -22, 0, -12, -9, 3, -19, 19, -15), tea, 12, 0)
    s.paint(o.moved(o.arc(11, 14, 80, 150), 7), LAVENDER, tea)
    for x, y, r in ((-19, 13, 3.6), (-26, -11, 2.6), (-15, -18, 3)):
        s.ball(tea, x, y, r, 0)
    eye(s, 10, 0, 6, rim=p.BRASS)


@model()
def lantern(s: Ship) -> None:
    """A bull's-eye in an iron cage, which no shot gets through."""
    s.slab(o.ring(-12, 0, 2.4, 4.4), p.BRASS, 2, 0.9, 2)
    s.rod(p.ACID, 8, 6.4, 14, 7.4, 17, 1, z=2)
    s.rod(p.BRASS, 5, 7, 12, 9, 13.4, 9, z=2)
    s.turned(p.IRON, -1, 0, 12, -2, 12, 7, 10.4, 9, z=0, sides=6)
    s.turned(p.ACID, -1, 0, 9, 9, 4, 13, z=0, sides=6)
    with s.at(-1):
        for _ in s.around(6):
            s.tube(p.DARK, 10, 0, 9.6, 1.5, 3, 0, 14, 1.5)
    s.turned(VIOLET, -1, 0, 5.4, 0, 5, 2, 1, 4, z=13, sides=6)
