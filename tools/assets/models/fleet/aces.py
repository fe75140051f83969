"""Fighter-sized likenesses of the aces, in Greeble purple with gold trim, for missions to name."""

from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.palette import Material
from ..kit.parts import aerial, bolts, coil, engine, eye, gun, hazard, lamp, patch, plated, shell, strip, tank, vent
from ..kit.ship import Ship
from .player import cat_head, paw

CLOAK = Material("#5d4ba6", 0.15, 0.55, wear=0.4)


@model(114, hurt=True)
def ace_snag(s: Ship) -> None:
    for side in s.mirror():
        engine(s, -54, 12, 7.6, 28, p.IRON, p.ACID)
        for x, y in ((-30, 32), (-18, 37), (-6, 38)):
            s.slab(o.horn(x + 4, y - 8, 4, x, y, 2.6, x - 8, y + 7, 0.2), p.BONE, 3, 2.6, 0)
        with s.at(4, 27, scale=1 if side > 0 else 0.84):
            hook = o.horn(0, 0, 4, 18, 8, 4.4, 38, 11, 4.6, 51, 2, 4, 48, -11, 3, 34, -13, 0.4)
            s.slab(hook | o.poly(46, -12, 40, -4, 30, -13.4), p.CHROME, 4, 3.4, 0)
            with s.at(turn=24):
                s.rod(p.GOLD, 8, 5, 9, 6, 15, 6, 16, 5, z=2)
        gun(s, 12, 8, 22, 1.9, 0, glow=p.ACID)
        shell(s, o.rounded(o.poly(12, 18, 10, 33, -12, 35, -34, 27, -38, 12, -6, 10), 3), p.PURPLE, 7, 3,
              xs=(-14, 6), sweep=0.3)
        s.slab(o.stroke(2.4, 9, 19, 7.6, 31, -12, 33), p.GOLD, 2, 1, 7.6)
        vent(s, -10, 22, 9, 6, 4, p.ACID)
    shell(s, o.rounded(o.sym(27, 6, 16, 14, -20, 14, -42, 7), 2), p.PLUM, 10, 5, xs=(-26, -14, -2), sweep=0.5)
    eye(s, 11, 0, 6, rim=p.GOLD)
    s.slab(o.both(o.poly(9, 0, 5, 11, -1, 13, 3, 0)), p.LILAC, 3, 1.4, 19)
    for x in (-10, -21, -32):
        s.gem(p.GOLD, x + 4, 0, 14, x, 3.4, 13, x, -3.4, 13, x - 7, 0, 22)
    patch(s, -28, -20, 8, 7, p.RUST, 20)


@model(110, hurt=True)
def ace_murk(s: Ship) -> None:
    for side in s.mirror():
        engine(s, -36, 7, 4.4, 20, p.IRON, p.ACID)
        for index, (x, y) in enumerate(((-30, 50), (-46, 38), (-54, 23), (-50 - side * 5, 11))):
            rag = o.horn(22 - index * 5, 9 - index * 2, 5, 2 + x * 0.15, y * 0.66, 8.5 - index * 0.7,
                         x * 0.62, y * 0.95, 5 - index * 0.4, x, y, 0.3)
            s.slab(o.moved(rag, 0.6, 1.2), p.LILAC if index else p.GOLD, 1, 0.8, index * 2.6 - 0.4)
            s.slab(rag, CLOAK, 3.4, 5, index * 2.6, loose=True)
            lamp(s, x * 0.55, y * 0.92, 1.1, p.ACID)
        s.slab(o.horn(18, 17, 2.6, 36, 22, 2.8, 55, 13, 0.2), p.CHROME, 2, 2, -1)
    hood = o.blob(45, 0, 38, 11, 22, 17, 4, 13, -12, 5, -24, 0, -12, -5, 4, -13, 22, -17, 38, -11)
    mouth = o.rounded(o.sym(48, 6, 33, 11, 22, 8, 14, 0), 2)
    s.slab(o.inset(hood, 2), p.BLACK, 1, 0.5, 11)
    s.dome(hood - mouth, p.PURPLE, 8, 11)
    s.slab((mouth.buffer(1.5) - mouth) & hood, p.GOLD, 1.4, 0.7, 15.5)
    s.seam(p.PURPLE, 13, 0, -24, 0, width=0.8)
    for _ in s.mirror():
        s.dome(o.poly(34, 1.6, 31.5, 7.6, 28, 7, 29.6, 2.6), p.ACID_HOT, 1, 13)
    s.ball(p.ACID, 23, 0, 2, 13)


@model(112, hurt=True)
def ace_solder(s: Ship) -> None:
    for side in s.mirror():
        engine(s, -55, 9, 6.4, 24, p.COPPER, p.ACID)
        with s.at(-22, 26, turn=-24):
            tank(s, 0, 0, 44 if side > 0 else 34, 7.6, p.ACID_PAINT if side > 0 else p.LILAC, 0, p.PLUM)
        s.tube(p.BLACK, -6, 22, 5, 1.4, -1, 36, 3, 1.4, 12, 40, 2, 1.4, 16, 31, 2, 1.4)
        s.tube(p.IRON, -2, 12, 1, 3, 10, 29, 1, 2.6)
        with s.at(8, 30, 2, -11):
            s.rod(p.PURPLE, -4, 3, -1, 6, 12, 5.4, 14, 4, sides=8)
            s.rod(p.ACID, 14, 2.6, 28, 2.6)
            coil(s, 15, 28, 3.6, 1, 4)
            s.rod(p.GOLD, 28, 4, 31, 4, 42, 1.6, sides=8)
            s.rod(p.ACID_HOT, 42, 1.8, 49, 0.2)
    shell(s, o.rounded(o.sym(6, 17, -24, 17, -44, 10), 4), p.PURPLE, 9, 2, xs=(-32, -16), ys=(-8, 8))
    vent(s, -24, 0, 10, 9, 4, p.ACID)
    s.slab(o.rect(-2, 0, 7, 41, 2), p.GOLD, 7, 1.5, 4)
    mask = o.rounded(o.sym(33, 7, 24, 16, -2, 18, -9, 11), 3)
    shell(s, mask, p.STEEL, 7, 9, xs=(21,), reach=8)
    s.slab(o.rect(8, 0, 13, 26, 2), p.PLUM, 2, 1, 16.5)
    strip(s, o.rect(8, 0, 7, 20, 1), p.ACID)
    s.slab(o.disc(8.6, 5, 2.2) | o.disc(7.4, -5, 1.4), p.BLACK, 0.3, 0.1)
    bolts(s, -3, 9, -3, 0, -3, -9, 18, 11, 18, -11, r=1.1, material=p.GOLD)
    for y in (-4.5, -1.5, 1.5, 4.5):
        s.paint(o.rect(27, y, 5.6, 1.3), p.INK, p.STEEL)
    hazard(s, o.rect(-38, 0, 4, 13), 1.6)


@model(110, hurt=True)
def ace_gimbal(s: Ship) -> None:
    engine(s, -58, 0, 5.4, 20, p.PURPLE, p.ACID)
    for _ in s.mirror():
        s.slab(o.poly(-36, 14, -56, 22, -46, 5), p.LILAC, 2, 1.4, -1)
    s.slab(o.ring(0, 0, 38.5, 45), p.DARK, 1, 0.5, -1)
    for _ in s.around(8):
        s.slab(o.arc(38, 45.5, 1, 44), p.PURPLE, 4, 2, 0, loose=True)
        lamp(s, *o.polar(41.7, 22.5), 1.3, p.ACID)
    for turn, roll, r, material in ((45, 56, 37, p.GOLD), (-45, 56, 33, p.CHROME), (0, 18, 21, p.LILAC)):
        with s.at(turn=turn, roll=roll):
            s.tube(material, *(v for a in range(-90, 286, 15) for v in (*o.polar(r, a), 0, 2.2)))
    for _ in s.around(4, 45):
        s.rod(p.STEEL, 30, 1.6, 38, 1.6)
        s.slab(o.rect(42, 0, 12, 9, 2.4), p.GOLD, 5, 1.5, 1)
        bolts(s, 42, 0, r=2)
    for _ in s.mirror():
        s.tube(p.STEEL, 0, 10, 0, 1.6, 0, 40, 0, 1.6)
        gun(s, 0, 46, 24, 1.6, 3, glow=p.ACID)
        s.dome(o.moved(o.sym(11, 0, 2, 5, -13, 2), 0, 46), p.LILAC, 4, 4)
    s.slab(o.sym(60, 0, 45, 6.6, 36, 0), p.LILAC, 5, 4, 3)
    s.ball(p.PURPLE, 0, 0, 14, 0)
    eye(s, 0, 0, 7, 12, rim=p.GOLD)


@model(104, hurt=True)
def ace_copycat(s: Ship) -> None:
    for side in s.mirror():
        wing = o.poly(3, 7, -4, 19, -17, 30.5, -24, 31, -19.5, 21, -21, 7)
        if side < 0:
            wing = o.poly(2, 7, -5, 22, -12, 23, -15, 32, -23, 29, -19, 24, -23, 19, -20, 7)
        plated(s, wing, p.LILAC if side > 0 else p.PURPLE, 2.4, 1.2, -2, xs=(-11,), ys=(23.5,))
        for x, y in ((-5, 19), (-11, 24)):
            s.paint(o.poly(x + 2, y - 1, x - 9, y - 3, x - 1, y + 2), p.ACID_PAINT, p.LILAC if side > 0 else p.PURPLE)
        bolts(s, -19, 27.5, r=1, material=p.GOLD)
        engine(s, -29 - side, 11.5, 4.6 + side * 0.6, 27, p.PURPLE if side > 0 else p.COPPER, p.ACID, 1)
        s.rod(p.IRON, -12, 5.5, -9.6, 5.5, y=11.5, z=1)
        vent(s, -17, 11.5, 4, 2.6, 3)
        with s.at(-3, 12.5, turn=20):
            s.rod(p.IRON, 0, 1.6, 8, 1.6, z=1)
            paw(s, 9, 0, 3.7 - side * 0.5, p.STEEL if side > 0 else p.GOLD, 1)
        gun(s, 24, 3, 13 + side * 2, 1.3, 1, glow=p.ACID)
    coil(s, -33, -22, 2, 0.7, 5, p.STEEL, z=4)
    s.tube(p.GOLD, -33, 1, 4, 1.2, -37, 0, 4, 1.2, -36, -6, 4, 1, curved=False)
    s.ball(p.ACID, -36, -7, 2.2, 4)
    shell(s, o.rect(-6, 0, 36, 15.4, 4), p.PURPLE, 7, xs=(-15, -7, 1), sweep=0.2)
    for x in (-18, -10):
        s.paint(o.sym(x + 2, 0, x - 2, 7, x - 1, 0), p.ACID_PAINT, p.PURPLE)
    with s.at(19, 0, 1, 5):
        cat_head(s, p.LILAC, p.PURPLE, p.ACID_PAINT)
    patch(s, 27.5, -7.4, 5, 4, p.STEEL, 30)
    eye(s, 19.5, 5, 3.1, rim=p.GOLD)
    eye(s, 20, -4.6, 2.3)
    eye(s, 3, 0, 2.2)
    s.paint(o.stroke(0.7, 14.5, 6, 12.4, 4, 14, 2, 12, 0, 14, -2, 12.4, -4, 14.5, -6), p.INK, p.LILAC)
    aerial(s, -20, 4, -13, 17)
