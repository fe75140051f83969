"""The Kettle's own ships."""

from ..fleet.convoy import truss, windows
from ..fleet.player import ENAMEL
from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.palette import Material
from ..kit.parts import bolts, coil, engine, eye, gun, junk, lamp, patch, plated, shell, tank, vent
from ..kit.ship import Ship
from .fittings import (GRAPE, LAVENDER, VIOLET, band, boss_eye, gauge, handwheel, hoop, mount, ribbed, rivets, teeth)

VELVET = Material("#7a4fd0", 0, 0.85, wear=0.35, bump=0.15)


@model(hurt=True)
def false_ferry(s: Ship) -> None:
    """The ferry's skin, split open by what was wearing it."""
    for side in s.mirror():
        engine(s, -112, 20, 11, 40, p.COPPER if side < 0 else p.LILAC, p.ACID)
        s.tube(VIOLET, -30, 20, 0, 6, -48, 44, 2, 5, -66, 52, 0, 4, curved=False)
        with s.at(-98, 54, turn=-side * 7):
            engine(s, 0, 0, 9, 56, p.BLUE, p.ACID)
            s.rod(ENAMEL, 48, 9.6, 60, 9, 70, 6, 76, 1, curved=True)
        truss(s, 20, 70, 34, 10, -2)
        mount(s, 45, 48, 15, 1)
        for x in (-14, 6):
            s.tube(p.BONE, x, 26, 0, 3.6, x - 5, 46, 4, 3, x + 6, 60, 0, 0.4)
    shell(s, o.oval(-4, 0, 92, 31), p.PURPLE, 15, xs=(-70, -50, -30, -10, 10, 30, 50), sweep=0.4)
    for side in s.mirror():
        hull = o.blob(112, 0, 99, 18, 57, 31, -15, 34, -72, 25, -96, 0, -40, -30, 60, -30)
        torn = hull & o.poly(-100, 9, -66, 8, -54, 19, -38, 13, -22, 22, -4, 15, 14, 22, 34, 16, 52, 19, 62, 9, 120, 3,
                             120, 60, -100, 60)
        with s.at(0, 5, 10):
            s.slab(teeth(68, 9, 108, 4.5, 5, -9), p.BONE, 3, 2, -1)
            shell(s, torn, p.BLUE if side > 0 else p.NAVY, 7, xs=(-62, -30, 8, 45, 84))
            s.slab(o.sliced(torn & o.inset(hull, 9), (-44, -12, 24, 60)), ENAMEL, 3, 1.5, 6, loose=True)
            windows(s, -40, 48, 27.5, 8, p.ACID)
    boss_eye(s, 10, 17, 34)
    for x, y, r in ((2, 5, 6), (-18, -5, 5), (-38, 3, 4)):
        eye(s, x, y, r)
    vent(s, -72, 0, 16, 10, 4, p.ACID)
    patch(s, 76, -25, 12, 9, p.BRASS, 20)


@model(hurt=True)
def steward(s: Ship) -> None:
    """A Greeble too large for the escape pod that it has put on, with a bow tie."""
    engine(s, -34, 0, 7, 18, p.IRON, p.ACID)
    for _ in s.mirror():
        s.slab(o.poly(-6, 16, -22, 28, -30, 27, -22, 10), p.BLUE, 3, 1.5, 0)
        s.tube(p.STEEL, 4, 16, 2, 2, 14, 26, 2, 1.8, 25, 22, 2, 1.6, curved=False)
        s.ball(ENAMEL, 27, 21, 4.6, 2)
    shell(s, o.oval(6, 0, 25, 19), p.PURPLE, 10, xs=(4,))
    shell(s, o.oval(-4, 0, 24, 22) & o.poly(0, 30, -4, 14, 1, 8, -5, 0, 1, -8, -4, -14, 0, -30, -40, -30, -40, 30),
          ENAMEL, 10, 4, xs=(-15,))
    s.slab(o.both(o.poly(3, 0, -2, 11, 9, 11, 5, 0)) | o.disc(4, 0, 2.6), p.BLACK, 2, 1, 15)
    eye(s, 18, 0, 6)


@model(hurt=True)
def pincushion(s: Ship) -> None:
    """Six plump lobes on a stand, with a pin's socket between each two."""
    band(s, 74, 88, 18, (p.BRASS,), 5, -2)
    for index in s.around(6):
        s.rod(p.LILAC, 70, 11, 92, 10, 96, 12, 102, 12, 104, 6, sides=10, z=2)
        s.rod(p.ACID, 88, 10.6, 91, 10.6, z=2)
        with s.at(turn=30):
            s.dome(o.rounded(o.arc(8, 84, -29.5, 29.5), 6) | o.oval(62, 0, 27, 30), VELVET, 30, 4)
            for stitch in range(30, 84, 8):
                s.paint(o.rect(stitch, 0, 4, 1.2), LAVENDER, VELVET)
            if index in (1, 4):
                patch(s, 58, 9, 20, 16, p.TEAL if index == 1 else p.CANVAS, 20)
            for head in (p.ACID, p.PEARL, p.GOLD):
                x, y = o.polar(s.random.uniform(42, 74), s.random.uniform(-18, 18))
                dx, dy = o.polar(s.random.uniform(16, 30), s.random.uniform(-40, 40))
                s.tube(p.CHROME, x, y, 24, 1.1, x + dx, y + dy, 52, 1.1)
                s.ball(head, x + dx, y + dy, 4, 52)
        s.tube(p.GOLD, 14, 0, 26, 1.8, 50, 0, 22, 1.8, 78, 0, 12, 1.8)
    s.slab(o.star(0, 0, 17, 34, 6, 30), p.ACID_PAINT, 4, 4, 34)
    boss_eye(s, 10, 38)


@model(hurt=True)
def boiler(s: Ship) -> None:
    """A barge that is all kettle, and warm to fly behind."""
    for _ in s.mirror():
        engine(s, -95, 20, 10, 30, p.IRON, p.ACID)
        plated(s, o.poly(70, 20, 52, 41, -60, 41, -70, 20), p.PURPLE, 5, 2.4, -6, xs=(-36, -8, 20))
        s.tube(p.STEEL, -56, 30, 8, 2.6, -40, 37, 6, 2.6, 30, 37, 6, 2.6, 44, 26, 12, 2.6, curved=False)
    s.rod(p.COPPER, -52, 30, 46, 30, 60, 24, 68, 12, 71, 1)
    for x in (-34, -6, 22, 45):
        s.rod(p.BRASS, x - 2, 31.4, x + 2, 31.4)
        bolts(s, x, 0, x, 12, x, -12, x, 22, x, -22, r=1.3)
    s.tube(VIOLET, 60, 0, 12, 9, 80, 0, 14, 6.4, 94, 0, 20, 5)
    shell(s, o.rect(-62, 0, 32, 70, 8), p.PURPLE, 10, 22, ys=(-20, 20), reach=10)
    vent(s, -63, 0, 18, 26, 4, p.light("#ff9a2a", 1.5))
    gauge(s, -20, 0, 7)
    handwheel(s, 8, 0, 8, 36, p.ACID_PAINT)
    eye(s, 35, 0, 6)


@model(hurt=True)
def tug(s: Ship) -> None:
    """All fenders and funnel."""
    hull = o.blob(92, 0, 70, 27, 20, 38, -50, 37, -80, 22, -84, 0, -80, -22, -50, -37, 20, -38, 70, -27)
    for _ in s.mirror():
        engine(s, -96, 21, 10, 30, p.IRON, p.ACID)
    s.slab(hull, p.DARK, 4, 1, -2)
    plated(s, hull - o.inset(hull, 9), p.PURPLE, 7, 3, 3, xs=(-60, -30, 0, 30, 60))
    for _ in s.mirror():
        for x, y in ((-46, 38), (-14, 40), (18, 39), (50, 34), (78, 20)):
            hoop(s, p.IRON, x, y, 5.6, 2.8, 10)
    with s.at(-52, turn=90):
        coil(s, -14, 14, 9, 1.7, 8, p.CANVAS, z=6)
        for y in (-17, 17):
            s.rod(p.BRASS, y - 2, 13, y + 2, 13, z=6)
    shell(s, o.rounded(o.sym(62, 12, 44, 22, -30, 22), 6), p.LILAC, 10, 3, xs=(14,), reach=10)
    s.turned(p.ACID_PAINT, -8, 0, 15, 0, 14, 14, 11, 14, 10, 4, z=12)
    s.ball(p.BLACK, -8, 0, 10.6, 20, 0.2)
    eye(s, 38, 0, 8, rim=p.BRASS)
    junk(s, o.rect(72, 0, 8, 16), 2, 5)


@model()
def ear(s: Ship) -> None:
    """An enormous one, modelled on a cat's."""
    band(s, 32, 46, 8, (p.PLUM, p.IRON), 4, -6)
    outer = o.rounded(o.blob(66, 0, 30, 25, -14, 46, -42, 34, -48, 0, -42, -34, -14, -46, 30, -25), 2)
    s.slab(outer, GRAPE, 2, 1, 0)
    shell(s, outer - o.moved(o.inset(outer, 11), -3), p.PURPLE, 9, 6, xs=(-24, 0, 24), ys=(0,))
    for step, r in enumerate((27, 19)):
        hoop(s, LAVENDER, -12, 0, r, 2.8, 3 - step)
    for y in (-9, 0, 9):
        s.tube(p.BONE, 16, y, 4, 2, 30, y * 0.8, 7, 1.5, 44 - abs(y), y * 0.3, 9, 0.3)
    s.turned(p.BRASS, -12, 0, 5, 0, 13, 8, 12, 8, 5, 3, z=1)
    s.ball(p.ACID, -12, 0, 6.4, 5)
    for y in (-22, 22):
        tank(s, -50, y, 16, 4.6, p.COPPER, 4)


@model()
def lighthouse(s: Ship) -> None:
    """A striped tower from above, with an arm for each lantern."""
    s.slab(o.cog(0, 0, 52, 14), p.IRON, 3, 1, -4)
    s.turned(LAVENDER, 0, 0, 44, 0, 24, 36, z=0)
    for turn in range(0, 360, 90):
        s.paint(o.union([o.arc(24 + i, 25.2 + i, turn + i * 2.4, turn + 45 + i * 2.4) for i in range(21)]), GRAPE,
                LAVENDER)
    truss(s, -52, 52, 0, 11, 34)
    band(s, 18, 27, 8, (p.BRASS,), 3, 37)
    s.ball(p.ACID, 0, 0, 18, 38, 0.5)
    for _ in s.around(8):
        s.tube(p.PLUM, 19, 0, 41, 1.4, 12, 0, 47, 1.4, 3, 0, 49, 1.4)
    s.ball(VIOLET, 0, 0, 7, 48)


@model(hurt=True)
def searchlight(s: Ship) -> None:
    s.slab(o.cog(0, 0, 25, 10), p.IRON, 2, 0.8, -10)
    s.slab(o.rect(0, 0, 9, 50, 2), p.BRASS, 4, 1.4, -2)
    s.rod(p.PURPLE, -24, 5, -20, 12, -8, 16, 14, 17)
    for x in (-14, -9, -4):
        s.rod(p.DARK, x, 16.8 + (x + 4) / 4, x + 1.6, 17 + (x + 4) / 4)
    s.rod(p.LILAC, 12, 18, 20, 20, 21, 18)
    s.rod(p.ACID_HOT, 21, 17, 26, 12, 29, 1, curved=True)
    for _ in s.mirror():
        s.slab(o.poly(18, 18, 30, 27, 32, 24, 21, 16), p.STEEL, 3, 1, 4)
    eye(s, 5, 0, 3.6)


@model()
def watchman(s: Ship) -> None:
    """A bull's-eye lantern in a cape."""
    for _ in s.mirror():
        engine(s, -31, 12, 4.6, 16, p.IRON, p.ACID)
        cape = o.poly(13, 0, 9, 12, -8, 26, -27, 31, -21, 21, -25, 15, -19, 7, -24, 0)
        s.slab(cape, p.DARK, 1, 0.4, 3)
        for fold, cloth in enumerate((GRAPE, VIOLET, GRAPE)):
            s.slab(cape & o.moved(o.arc(0, 70, 180 - 19 * fold - 18.4, 180 - 19 * fold), 22), cloth, 4, 3, 4)
        s.slab(o.stroke(2.4, 9, 12, -8, 26, -27, 31), p.LILAC, 3, 1, 6)
    s.rod(p.BRASS, 10, 6, 15, 7, 21, 11, 24, 11, z=6, sides=8)
    s.rod(p.ACID_HOT, 24, 9.6, 30, 7.4, 34, 1, z=6, curved=True)
    s.slab(o.rect(2, 0, 22, 20, 3), p.PURPLE, 8, 3, 8)
    s.slab(o.star(2, 0, 6.4, 10.5, 8), p.CHROME, 2, 1, 16)
    eye(s, 2, 0, 4)
    lamp(s, -15, 0, 2.6, p.ACID)


@model()
def puff(s: Ship) -> None:
    """A steam buoy, turned by its three spouts, that makes the cloud in which it drifts."""
    for _ in s.around(3):
        s.tube(p.COPPER, 10, 0, 2, 4.4, 20, 1, 2, 3.4, 23, 8, 2, 2.8, 23, 12, 2, 3.4)
    band(s, 13, 18, 6, (p.BLUE, ENAMEL), 4, 2)
    s.ball(p.SKY, 0, 0, 13.5, 4, 0.7)
    hoop(s, p.BRASS, 0, 0, 7, 1.2, 12)
    lamp(s, 0, 0, 3.4, p.CYAN)


@model(hurt=True)
def loudspeaker(s: Ship) -> None:
    """Three horns on a pole."""
    band(s, 18, 36, 6, (p.PLUM,), 4, -8)
    for index in s.around(3):
        s.rod(p.BRASS if index == 1 else VIOLET, 12, 6, 28, 8, 42, 14, 53, 27, curved=True)
        s.rod(p.LILAC, 52, 28, 56, 28)
        s.rod(p.ACID, 56, 24, 58, 16, 61, 3)
        coil(s, 18, 29, 8.6, 1.3, 3)
        with s.at(turn=60):
            plated(s, o.rect(33, 0, 20, 20, 3), p.LILAC, 6, 2, -3)
            vent(s, 34, 0, 10, 10, 3, p.ACID)
    boss_eye(s, 8, 12)


@model(hurt=True)
def fat_biscuit(s: Ship) -> None:
    """Biscuit's ship as an inflatable, overfilled, with a Greeble at the window."""
    skin = Material("#3584ee", 0.05, 0.25, wear=0.1)
    for _ in s.mirror():
        s.dome(o.blob(4, 30, -8, 56, -34, 64, -38, 48, -30, 26), skin, 9, -2)
        s.paint(o.stroke(5, -8, 44, -38, 46), ENAMEL, skin)
        s.dome(o.oval(22, 42, 15, 10), ENAMEL, 7, 0)
        s.dome(o.rounded(o.poly(46, 28, 78, 30, 60, 4), 2), skin, 6, 10)
        for spread in (-8, 4):
            s.tube(p.STEEL, 36, 24, 18, 0.8, 38 + spread * 2, 50, 18, 0.5)
    engine(s, -70, 0, 11, 30, p.PURPLE, p.ACID)
    s.dome(o.oval(-10, 0, 48, 44), skin, 26, 0)
    for y in (-26, 0, 26):
        s.paint(o.union([o.rect(x, y, 4, 1.1) for x in range(-52, 20, 7)]), p.INK, skin)
    s.dome(o.oval(38, 0, 26, 30), ENAMEL, 18, 12)
    s.ball(p.glass("#d8a028"), 38, 0, 15, 27, 0.4)
    eye(s, 40, 0, 5.6)
    patch(s, -22, 16, 18, 13, p.CANVAS, 25)
    patch(s, -4, -22, 13, 11, p.LILAC, -15)
    handwheel(s, -36, -10, 5, 24)


@model()
def tin(s: Ship) -> None:
    """Sardines, with the lid half rolled back."""
    can = o.rounded(o.rect(0, 0, 44, 30), 8)
    s.slab(can, p.IRON, 2, 1, 0)
    s.slab(can - o.inset(can, 2.4), p.CHROME, 5, 1, 1)
    s.slab(o.inset(can, 2) & o.rect(-12, 0, 24, 40), p.BLUE, 1, 0.4, 4)
    s.paint(o.oval(-9, 0, 3.6, 7) | o.poly(-9, -5, -13, -11, -5, -11), ENAMEL, p.BLUE)
    with s.at(2, turn=90):
        s.rod(p.STEEL, -14, 4, 14, 4, z=7)
        s.rod(p.BRASS, 14, 1, 19, 1, z=7)
    hoop(s, p.BRASS, 2, 21, 3, 1, 7)
    s.slab(o.rect(13, 0, 1, 20) | o.union([o.rect(13, y, 7, 1) for y in (-5, -1, 3)]), p.BONE, 1, 0.3, 2)


@model(hurt=True)
def pump(s: Ship) -> None:
    """A snail-shell pump with its pipework."""
    s.slab(o.rect(0, 0, 74, 74, 14), p.DARK, 3, 1, -6)
    for _ in s.around(2):
        s.tube(VIOLET, -8, 26, 4, 11, 20, 29, 4, 11, 48, 29, 4, 10)
        s.rod(p.BRASS, 46, 14, 52, 14, y=29, z=4, sides=12)
        s.rod(p.ACID, 52, 9, 55, 6, y=29, z=4)
        ribbed(s, p.STEEL, 4.6, 0, 20, 10, 44, 0, 44, -24, 22, -40)
        gauge(s, 32, 30, 5.4)
    band(s, 21, 36, 8, (p.PURPLE, p.PURPLE, p.LILAC), 10, 10)
    rivets(s, 29, 8, 1.7, p.BRASS)
    s.ball(p.ACID, 0, 0, 21, 10, 0.2)
    for _ in s.around(6):
        s.slab(o.horn(3, 0, 2.4, 12, 3, 2.4, 18, 11, 1), p.PLUM, 3, 1, 14)
    eye(s, 0, 0, 5, 18)


@model(hurt=True)
def pot(s: Ship) -> None:
    """A teapot."""
    s.tube(VIOLET, 30, 0, 0, 14, 50, 0, 8, 9, 64, 0, 22, 6)
    s.ball(p.ACID, 64, 0, 5, 23)
    s.dome(o.ring(-46, 0, 12, 20), p.BRASS, 5, 4)
    body = s.ball(p.DARK, 0, 0, 47, 0, 0.6)
    for _ in s.around(8):
        s.armour(o.arc(24, 46, -21.6, 21.6), VIOLET, body, 1.4, 1)
        s.paint(o.disc(36, 0, 4) | o.moved(o.disc(41, 0, 2), turn=14), LAVENDER, VIOLET)
    hoop(s, p.ACID, 0, 0, 24, 1.6, 26)
    s.turned(p.LILAC, 0, 0, 22, 0, 22, 3, 16, 7, 8, 9, z=25)
    eye(s, 0, 0, 7, rim=p.BRASS)
    with s.at(18, -30, 18, -40):
        gun(s, 0, 0, 16, 1.6)
