"""The Wainscot's own ships."""

from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.parts import bolts, coil, engine, eye, gun, hazard, lamp, patch, plated, shell, strip, vent
from ..kit.ship import Ship
from .fittings import GRAPE, LAVENDER, VIOLET, band, boss_eye, gauge, handwheel, hoop, mount, rivets


@model(hurt=True)
def vault_door(s: Ship) -> None:
    """Round, with its bolts thrown."""
    for _ in s.around(12, 15):
        s.rod(p.CHROME, 60, 6, 104, 6, 108, 4, z=2)
    plated(s, o.rect(-90, 0, 36, 36, 4), p.LILAC, 14, 3, 6, ys=(0,))
    with s.at(-106, turn=90):
        s.rod(p.BRASS, -24, 3, -22, 8, 22, 8, 24, 3, z=12)
    band(s, 72, 92, 12, (p.STEEL,), 10, 4, 15)
    s.slab(o.disc(0, 0, 72), p.DARK, 4, 1, 2)
    hoop(s, p.ACID, 0, 0, 70, 1.6, 8)
    band(s, 34, 67, 6, (p.PURPLE,), 9, 6)
    rivets(s, 82, 24, 2.2, p.IRON, 7.5)
    for index in s.around(6, 30):
        s.rod(p.STEEL, 30, 3, 74, 3, z=16)
        s.slab(o.rect(60, 0, 9, 13, 2), p.BRASS, 6, 1.4, 15, loose=True)
        with s.at(turn=30):
            if index % 3 == 0:
                gauge(s, 54, 0, 7.4)
            elif index % 3 == 1:
                hazard(s, o.rect(56, 0, 9, 26), 3)
            else:
                s.slab(o.disc(57, 0, 4.6) | o.sym(56, 1.6, 45, 4), p.BLACK, 0.5, 0.2)
    s.slab(o.cog(0, 0, 33, 18), p.IRON, 5, 1, 10)
    handwheel(s, 0, 0, 36, 26, spokes=6)
    boss_eye(s, 9, 30)
    for x, y, r in ((38, 44, 17), (-48, -34, 19), (56, -48, 14), (-40, 62, 13), (84, 8, 11)):
        s.wound(x, y, r)


@model(hurt=True)
def door_hinge(s: Ship) -> None:
    """A strap hinge."""
    for _ in s.around(2):
        leaf = o.sym(56, 0.4, 44, 17, 36, 12, 24, 22, 20, 40, 6, 42)
        plated(s, leaf, p.PURPLE, 6, 2.6, ys=(-22, 22))
        bolts(s, 14, 32, 14, -32, 43, 0, r=3.6, material=p.BRASS)
        vent(s, 24, 0, 11, 18, 3, p.ACID)
    with s.at(turn=90):
        s.rod(p.ACID, -46, 8, 46, 8, z=6)
        for y in range(-45, 30, 18):
            s.rod(p.STEEL, y + 1, 9, y + 2.5, 11, y + 15.5, 11, y + 17, 9, z=6)
    for y in (-49, 49):
        s.ball(p.BRASS, 0, y, 7, 6)
    eye(s, 0, 0, 5.4)


@model()
def moth(s: Ship) -> None:
    for _ in s.mirror():
        s.dome(o.blob(-2, 2, -8, 16, -18, 15, -16, 3), VIOLET, 2, -1)
        s.dome(o.blob(7, 2, 11, 14, 6, 23, -4, 18, -4, 3), LAVENDER, 2, 1)
        s.paint(o.disc(4, 15, 4), GRAPE, LAVENDER)
        s.ball(p.ACID, 4, 15, 1.9, 3)
        s.slab(o.horn(11, 1, 0.5, 17, 4, 1.6, 21, 9, 0.3), p.BONE, 1, 0.6, 3)
    s.rod(p.BONE, -16, 0.6, -9, 3.6, 6, 4.4, 12, 2, z=2, curved=True)
    s.paint(o.stripes(o.rect(-7, 0, 14, 10), 1.6, 0), GRAPE, p.BONE)
    eye(s, 8, 0, 2.6)


@model(hurt=True)
def spider(s: Ship) -> None:
    """Four of its legs are parts, and sit on the diagonals."""
    for _ in s.around(4, 45):
        s.tube(VIOLET, 36, 0, 4, 12, 70, 0, 12, 10, 96, 0, 2, 8)
        s.ball(p.BRASS, 72, 0, 12, 12)
        lamp(s, 72, 0, 3.4, p.ACID)
    for _ in s.mirror():
        for x, lean in ((14, 16), (-8, -16)):
            s.tube(LAVENDER, x, 30, 0, 6.4, x + lean * 0.3, 78, 14, 5.4, curved=False)
            s.ball(p.BRASS, x + lean * 0.3, 78, 7, 14)
            s.tube(p.STEEL, x + lean * 0.3, 78, 14, 5, x + lean, 98, 8, 3.6, x + lean * 2, 110, 0, 0.5)
        s.slab(o.horn(66, 14, 7, 90, 19, 6, 108, 6, 0.4), p.BONE, 7, 5, 4)
        s.rod(p.STEEL, -110, 1, -100, 4, -88, 6, y=8, z=4)
    body = shell(s, o.oval(-38, 0, 60, 54), p.PURPLE, 34, 8, xs=(-78, -58, -36, -14, 6), ys=(-30, 30), sweep=-0.25)
    s.armour(o.sym(-12, 17, -38, 3, -66, 19, -72, 0) - o.sym(-8, 9, -17, 0), p.ACID, body, 2.6, 1)
    patch(s, -50, -38, 17, 12, p.COPPER, 20)
    for _ in s.mirror():
        vent(s, -28, 39, 16, 7, 4, p.ACID)
    shell(s, o.oval(42, 0, 38, 37), p.LILAC, 22, 12, xs=(24,), ys=(0,))
    for _ in s.mirror():
        for x, y, r in ((58, 11, 7.5), (45, 25, 4.6), (38, 9, 4.2), (28, 22, 3)):
            eye(s, x, y, r, rim=p.BRASS)


@model(hurt=True)
def spider_leg(s: Ship) -> None:
    s.rod(p.STEEL, -50, 5, -10, 5)
    coil(s, -46, -26, 8, 1.6, 4)
    for _ in s.mirror():
        for x in (-16, 0, 16):
            s.slab(o.horn(x, 10, 3, x + 2, 18, 2, x + 11, 25 - abs(x) / 4, 0.3), p.BONE, 3, 2, 0)
        s.slab(o.horn(26, 7, 4.6, 40, 9, 3.4, 51, 4, 0.3), p.STEEL, 4, 3, 1)
    s.rod(p.ACID_HOT, 28, 4.6, 40, 3.6, 44, 0.6)
    shell(s, o.blob(33, 0, 22, 10, -8, 16, -28, 9, -30, 0, -28, -9, -8, -16, 22, -10), p.PURPLE, 10, 1, xs=(-18, 4, 18),
          sweep=0.5)
    eye(s, -8, 0, 5)


@model(hurt=True)
def press_ram(s: Ship) -> None:
    """The head of a hydraulic press, between its four pillars."""
    plated(s, o.rect(0, 0, 84, 84, 6), p.PLUM, 5, 2, -4, xs=(0,), ys=(0,))
    for _ in s.around(4):
        hazard(s, o.rect(43, 0, 11, 48, 2), 4, 5, 0)
        s.turned(p.LILAC, 36, 36, 14, 0, 14, 6, 11, 8, z=0, sides=6)
        s.ball(p.CHROME, 36, 36, 7, 9, 0.6)
        s.tube(p.COPPER, 30, 26, 6, 2.2, 30, 14, 10, 2.2, 20, 8, 14, 2.2)
    band(s, 20, 31, 6, (p.PURPLE,), 12, 2)
    hoop(s, p.ACID, 0, 0, 18.5, 2, 12)
    s.turned(p.CHROME, 0, 0, 16, 0, 16, 16, 13, 19, z=2)
    eye(s, 0, 0, 7)


@model()
def bearing(s: Ship) -> None:
    s.slab(o.ring(0, 0, 8, 20), p.BLACK, 1, 0.4, 0)
    s.slab(o.ring(0, 0, 17, 22) | o.ring(0, 0, 5.4, 9.6), p.STEEL, 5, 1.2, 0)
    for _ in s.around(9):
        s.ball(p.BRASS, 13.3, 0, 3.8, 2)


@model()
def torn_plate(s: Ship) -> None:
    plate = o.poly(-20, -17, 12, -19, 9, -11, 22, -7, 14, 0, 21, 9, 9, 10, 8, 20, -20, 17)
    plated(s, plate, p.STEEL, 3, 1.2, xs=(-9,))
    s.paint(o.stripes(o.rect(-15, 0, 10, 40), 3), p.IRON, p.STEEL)
    s.paint(plate - o.moved(plate, -4), p.RUST, p.STEEL)
    bolts(s, -4, -12, -4, -4, -4, 4, -4, 12, r=1.5, material=p.IRON)


@model(hurt=True)
def lock_pin(s: Ship) -> None:
    """A lock's pin, on its spring."""
    for _ in s.mirror():
        plated(s, o.poly(52, 22, 52, 36, 30, 45, -14, 45, -26, 34, -26, 22), p.PURPLE, 9, 3, xs=(0, 28))
        strip(s, o.rect(14, 34, 18, 3), p.ACID)
        bolts(s, -12, 34, 40, 31, r=2.4, material=p.BRASS)
    s.rod(p.ACID, 4, 11, 48, 11)
    coil(s, 8, 44, 16, 2.6, 4.5, p.CHROME)
    plated(s, o.rect(50, 0, 12, 56, 3), p.LILAC, 14, 3, 2)
    s.rod(p.BRASS, -56, 1, -38, 20, -24, 20, -23, 17, -20, 17, -19, 20, 6, 20, 8, 17)
    eye(s, -7, 0, 7)


@model(hurt=True)
def grasp(s: Ship) -> None:
    """The Mender's hand, come off at the wrist and still reaching."""
    for y, material in ((-14, p.COPPER), (-4, p.ACID), (7, p.STEEL), (15, p.COPPER)):
        s.tube(material, -44, y, 0, 2.6, -60, y * 1.2, 0, 2.4, -72, y * 1.3 + s.random.uniform(-7, 7), 0, 1.8)
    for y, turn, length in ((27, 26, 0.88), (10, 8, 1), (-9, -8, 0.97), (-26, -26, 0.8), (30, 84, 0.7)):
        with s.at(14 if turn < 80 else -14, y, 2, turn, length):
            s.rod(p.IRON, 0, 5, 46, 4)
            shell(s, o.rect(15, 0, 21, 17, 4), p.PURPLE, 7, 2)
            shell(s, o.rect(37, 0, 17, 15, 4), p.LILAC, 6, 2)
            s.slab(o.sym(66, 0.3, 54, 5.4, 46, 6), p.STEEL, 6, 5, 1)
            s.ball(p.BRASS, 27, 0, 4, 7)
    shell(s, o.rounded(o.sym(22, 34, -6, 40, -38, 24), 8), p.PURPLE, 14, 3, xs=(8,), ys=(-18, 18))
    hazard(s, o.rect(-42, 0, 14, 56, 3), 4, 12, 2)
    for y in (-26, -9, 9, 26):
        lamp(s, 15, y, 2.4, p.ACID)
    boss_eye(s, 9.5, 17, -11)


def draft(s: Ship, wings: tuple[float, float], ears: tuple[float, float]) -> None:
    """An attempt at a cat's ship, not yet painted. Wings and ears are given by size, upper first."""
    for side, wing, ear in zip(s.mirror(), wings, ears):
        if wing:
            with s.at(-8, 8, scale=wing):
                shape = o.poly(12, 0, 4, 14, -10, 26, -18, 26, -13, 13, -15, 0)
                plated(s, shape, p.LILAC if side > 0 else p.PURPLE, 2.4, 1.2, -2, xs=(-4,), ys=(14,))
                bolts(s, -12, 22, 3, 8, r=1.1, material=p.BRASS)
        with s.at(25, 8, 3, 24, ear):
            s.slab(o.sym(17, 0.3, 0, 7), VIOLET, 4, 2.4, 0)
            s.paint(o.sym(12, 0.2, 3, 3), p.ACID_PAINT, VIOLET)
        for lean in (-4, 5):
            s.tube(p.STEEL, 17, 12, 6, 0.6, 17 + lean, 25, 6, 0.4)
    engine(s, -42, 0, 6, 20, p.COPPER, p.ACID)
    shell(s, o.rect(-10, 0, 42, 24, 6), p.PURPLE, 8, xs=(-20, -10, 0))
    patch(s, -14, -3, 10, 8, p.RUST, 20)
    shell(s, o.rect(19, 0, 24, 30, 7), p.STEEL, 7, 4, ys=(0,))
    s.paint(o.stroke(0.9, 12, 7, 10, 3.5, 12, 0, 10, -3.5, 12, -7), p.INK, p.STEEL)
    eye(s, 21, 7, 4, rim=p.BRASS)
    eye(s, 22, -7, 2.6)


@model(hurt=True)
def draft_backward(s: Ship) -> None:
    with s.at(-12, turn=180):
        for y in (-17, 17):
            gun(s, 0, y, 34, 3.2, 4, glow=p.ACID)
    draft(s, (1, 1), (1, 0.7))


@model(hurt=True)
def draft_dizzy(s: Ship) -> None:
    engine(s, -30, 33, 5, 26, p.IRON, p.ACID, 3)
    with s.at(-4, -20, turn=180):
        engine(s, -14, 0, 6, 28, p.LILAC, p.ACID)
    draft(s, (1.35, 0), (0.6, 1.2))


@model(hurt=True)
def draft_jumpy(s: Ship) -> None:
    for _ in s.mirror():
        with s.at(-4, 9, turn=128):
            coil(s, 0, 32, 5.4, 1.4, 5, p.CHROME)
            s.dome(o.oval(36, 0, 5.4, 9), p.GOLD, 5, 0)
    draft(s, (0, 0), (1.25, 1.25))


@model(hurt=True)
def draft_litterer(s: Ship) -> None:
    tray = o.rect(-20, 0, 34, 66, 5)
    s.slab(tray, p.CANVAS, 2, 1, -3)
    s.slab(tray - o.inset(tray, 3.4), p.TEAL, 6, 1.4, -2)
    for x, y in ((-27, 22), (-14, 21), (-26, -21), (-13, -23)):
        s.slab(o.star(x, y, 3.6, 6.4, 6), p.IRON, 3, 1.6, 0)
        lamp(s, x, y, 2, p.ACID)
    draft(s, (0, 0), (0.8, 0.8))


@model(hurt=True)
def draft_outsize(s: Ship) -> None:
    """Drawn in the wrong units, and still in its scaffolding."""
    for _ in s.mirror():
        gun(s, 20, 42, 52, 5, 0, glow=p.ACID)
        s.tube(p.YELLOW, -70, 14, -2, 2, -70, 52, -2, 2, 24, 52, -2, 2, 24, 20, -2, 2, curved=False)
        mount(s, 4, 42, 10, 4)
    with s.at(scale=2.2):
        draft(s, (0.95, 0.85), (1.1, 1.1))
    for x in (-54, -10):
        vent(s, x, 12, 11, 9, 3, p.ACID)
    gauge(s, -56, -12, 5)


@model(hurt=True)
def knot(s: Ship) -> None:
    """Three loops of cable, pulled tight."""
    for _ in s.around(3):
        s.tube(VIOLET, -8, 10, 2, 4.4, 10, 14, 9, 4.4, 24, 8, 4, 4.4, 24, -8, 0, 4.4, 10, -14, 0, 4.4, -8, -10, 8, 4.4)
        s.rod(p.BRASS, 21, 5.6, 30, 5.6, z=3, sides=8)
        s.rod(p.ACID, 30, 3.4, 34, 0.6, z=3)
    eye(s, 0, 0, 6.4, 12, rim=p.BRASS)


@model(hurt=True)
def slipknot(s: Ship) -> None:
    """One slack loop, and an end that asks to be pulled."""
    s.tube(LAVENDER, -6, 3, 0, 3, 6, 15, 0, 3, 21, 16, 0, 3, 29, 0, 0, 3, 21, -16, 0, 3, 6, -15, 0, 3, -6, -3, 0, 3)
    s.tube(LAVENDER, -16, 2, 0, 3, -25, 6, 0, 3, -25, 17, 0, 3, -15, 23, 0, 3)
    s.tube(LAVENDER, -16, -2, 0, 3, -25, -8, 0, 3, -24, -19, 0, 3)
    for x, y, turn in ((-15, 23, 20), (-24, -19, -70)):
        with s.at(x, y, turn=turn):
            s.rod(p.BRASS, -1, 3.8, 4, 3.8, sides=8)
            s.rod(p.ACID, 4, 2.6, 9, 0.4)
    coil(s, -18, -1, 7, 2.6, 3.5, VIOLET)
    eye(s, -8, 0, 4.4, 10, rim=p.BRASS)
    for x, y, r in ((22, 15, 5), (9, -16, 4.6), (-23, 5, 4.4)):
        s.wound(x, y, r)


@model(hurt=True)
def torpedo_boat(s: Ship) -> None:
    """A narrow launch between two loaded tubes."""
    engine(s, -38, 0, 6.4, 20, p.IRON, p.ACID)
    for _ in s.mirror():
        plated(s, o.poly(8, 6, -2, 22, -20, 22, -18, 6), p.PLUM, 3, 1.4, -2)
        s.slab(o.poly(-22, 19, -33, 33, -37, 32, -32, 19), p.LILAC, 2, 1.2, -1)
        s.rod(p.STEEL, 8, 5, 22, 5, y=22, z=2)
        s.rod(p.ACID_PAINT, 22, 5, 28, 4, 32, 0.5, y=22, z=2, curved=True)
        s.rod(VIOLET, -31, 4, -27, 7, 12, 7, 13, 6, y=22, z=2)
        for x in (-20, 5):
            s.rod(p.BRASS, x, 7.5, x + 2.6, 7.5, y=22, z=2)
    shell(s, o.both(o.blob(42, 0, 24, 9, -4, 13, -28, 10, -28, 0, 0, -3)), p.PURPLE, 8, 2, xs=(-12, 20), sweep=0.4)
    vent(s, -19, 0, 8, 9, 3, p.ACID)
    hazard(s, o.sym(33, 1.6, 22, 5), 1.8)
    eye(s, 4, 0, 5, rim=p.DARK)


@model(hurt=True)
def die(s: Ship) -> None:
    """A thread-cutting die in its stock, behind a row of punches."""
    for _ in s.mirror():
        engine(s, -64, 22, 9, 28, p.IRON, p.ACID)
        for y in (9, 27, 45):
            s.rod(p.CHROME, 40, 5, 56, 5, 57, 3.4, 66, 2.4, y=y, z=2)
            s.rod(p.ACID, 49, 5.4, 52, 5.4, y=y, z=2)
        s.rod(p.STEEL, -18, 4, 34, 4, y=48)
        coil(s, -8, 30, 6.4, 1.5, 5, p.BRASS, 48)
        plated(s, o.rect(-18, 45, 20, 26, 4), p.LILAC, 8, 2.4, 2)
    plated(s, o.rect(37, 0, 18, 116, 4), p.PURPLE, 10, 2.6, 2, ys=(-36, -18, 18, 36))
    hazard(s, o.rect(37, 0, 10, 30), 3)
    with s.at(-10):
        band(s, 31, 43, 6, (p.PURPLE,), 10, 4)
        s.slab(o.disc(0, 0, 31), p.PLUM, 1, 0.4, 4)
        clover = o.union([o.disc(*o.polar(18, turn), 8.4) for turn in range(45, 360, 90)])
        s.slab(clover, p.ACID, 1, 0.4, 5)
        s.slab(o.disc(0, 0, 31) - clover - o.disc(0, 0, 12), p.STEEL, 8, 1.4, 5)
        rivets(s, 37, 6, 2.2, p.BRASS)
        eye(s, 0, 0, 7.4, 11, rim=p.BRASS)


@model()
def dress_pin(s: Ship) -> None:
    """A safety pin, undone."""
    s.tube(p.CHROME, -13, 4, 0, 1.5, 18, 10, 0, 1.3, 20, 10.4, 0, 0.2, curved=False)
    s.tube(p.CHROME, -13, -5, 0, 1.5, 8, -7, 0, 1.5)
    hoop(s, p.CHROME, -13, 0, 4.6, 1.5, 1)
    s.ball(p.ACID, -13, 0, 2.6, 0)
    shell(s, o.rounded(o.rect(8, -4, 20, 16), 6), p.PURPLE, 5, 1)
    eye(s, 9, -4, 3.6)


@model()
def door_bolt(s: Ship) -> None:
    """A barrel bolt, shot along the door that it holds."""
    plated(s, o.rect(0, 0, 78, 88, 10), p.PURPLE, 6, 2.6, 0, ys=(-15, 15))
    with s.at(turn=90):
        s.rod(p.CHROME, -56, 9, -52, 13, 50, 13, 56, 7, z=10)
        for x in (-29, 29):
            s.rod(p.BRASS, x - 10, 15, x - 8, 17, x + 8, 17, x + 10, 15, z=10)
    for _ in s.mirror():
        s.slab(o.rect(0, 29, 66, 17, 4), p.BRASS, 3, 1.2, 6)
        bolts(s, -26, 29, 26, 29, r=3.4)
    strip(s, o.rect(-27, 0, 5, 20), p.ACID)
    s.rod(p.CHROME, 0, 6, 38, 5, z=18)
    s.ball(VIOLET, 41, 0, 14, 18, 0.8)
    eye(s, 41, 0, 6, rim=p.BRASS)


@model()
def girder(s: Ship) -> None:
    """A length of lattice, torn out at both ends."""
    s.slab(o.stroke(7, -72, -30, -36, 30, 0, -30, 36, 30, 70, -28), p.IRON, 4, 1.4, 0)
    s.slab(o.stroke(7, -60, 12, -36, -30, 0, 30, 36, -30, 62, 14), p.RUST, 3, 1.2, -3)
    for side in s.mirror():
        with s.at(side * -5):
            beam = o.poly(-80, 25, -72, 30, -78, 34, -70, 40, 72, 40, 80, 35, 73, 31, 78, 25)
            plated(s, beam, p.STEEL, 5, 1.6, 4, xs=(-20, 20))
            s.paint(beam - o.rect(0, 32, 124, 20), p.RUST, p.STEEL)
        for x in (-36, 0, 36):
            s.slab(o.poly(x - 13, 37, x + 13, 37, x + 7, 19, x - 7, 19), p.PLUM, 2, 0.8, 9)
            bolts(s, x - 7, 33, x + 7, 33, x, 24, r=1.7)


@model(hurt=True)
def moth_nest(s: Ship) -> None:
    """A ball of wool, eaten into, with cocoons stuck all round it."""
    for _ in s.around(7):
        with s.at(turn=s.random.uniform(-8, 8)):
            s.rod(p.BONE, 70, 10, 86, 15, 100, 12, 110, 2, curved=True)
            coil(s, 82, 101, 14, 1.1, 4, LAVENDER)
    s.ball(p.PLUM, 0, 0, 80, 0, 0.5)
    s.paint(o.stripes(o.disc(0, 0, 80), 2.4, 70), "#281c50", p.PLUM)
    for layer, (turn, wool) in enumerate(((0, GRAPE), (65, VIOLET), (130, LAVENDER), (20, VIOLET))):
        r = 80 + layer * 2
        with s.at(turn=turn):
            for y in ((-70, -62, -54, 54, 62, 70), (-56, -48, -40, 40, 48, 56), (-8, 0, 8, 16), (-30, -22, 26))[layer]:
                chord = (r * r - y * y) ** 0.5
                bow = [o.polar(chord, degrees) for degrees in range(0, 181, 20)]
                s.tube(wool, *(v for x, z in bow for v in (x, y, z * 0.5 + layer * 2, 4)))
    for x, y, r in ((46, 22, 10), (-40, 38, 8), (-28, -50, 11), (38, -44, 7)):
        z = s.top(x, y) + 3
        hoop(s, GRAPE, x, y, r, 2.6, z)
        s.ball(p.ACID_DIM, x, y, r, z, 0.2)
    boss_eye(s, 11, 54)
