"""What the Greebles keep in the house that they have made of Lint."""

from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.palette import Material
from ..kit.parts import bolts, engine, eye, hazard, lamp, patch, plated, shell, strip, vent
from ..kit.ship import Ship
from .fittings import (GRAPE, LAVENDER, RUBBER, STRAW, VIOLET, band, boss_eye, gauge, handwheel, hoop, ribbed, rivets,
                       wheel)

FLUFF = Material("#a79cc4", 0, 1, wear=0.5, bump=0.6)
TEST_CARD = ("#e8f0d0", "#d8e040", "#40d0c0", "#70e020", "#9060f0", "#3c50d0")


@model(hurt=True)
def vacuum_cleaner(s: Ship) -> None:
    """What every cat has always suspected it to be."""
    engine(s, -110, 0, 15, 40, p.IRON, p.ACID)
    for _ in s.mirror():
        wheel(s, -54, 60, 29, 17, -6)
        ribbed(s, p.STEEL, 9, 6, -14, 36, 14, 60, 46, 54, 70, 40)
        for y in range(3, 80, 5):
            s.rod(p.BONE, 92, 2.2, 110 - y * y / 900 + s.random.uniform(-2, 2), 0.8, y=y, sides=6)
    ribbed(s, RUBBER, 15, 4, 14, 0, 44, 0.1, 72, 0)
    shell(s, o.rounded(o.sym(98, 50, 92, 84, 72, 84, 62, 40, 54, 16), 5), p.PURPLE, 12, 4, ys=(-58, -28, 28, 58),
          reach=12)
    for _ in s.mirror():
        strip(s, o.moved(o.rect(0, 0, 4.6, 22), 85, 43, 6), p.ACID)
        hazard(s, o.rect(81, 71, 11, 16), 3)
        eye(s, 78, 14, 7, rim=p.BRASS)
    shell(s, o.oval(-36, 0, 62, 54), p.PURPLE, 24, 2, xs=(-76, 4), ys=(-34, 34), reach=34)
    with s.at(-34, z=24):
        band(s, 27, 36, 8, (p.LILAC,), 7, 0)
        s.ball(p.ACID, 0, 0, 27, 2, 0.15)
        for _ in s.around(5):
            s.slab(o.horn(6, 0, 2, 16, 7, 3.4, 17, 20, 1), GRAPE, 2, 1.4, 6)
        boss_eye(s, 6.4, 9)
    vent(s, -83, 0, 11, 26, 3, p.ACID)
    gauge(s, 13, 0, 6)
    patch(s, -46, -44, 17, 10, p.COPPER, -8)


@model(hurt=True)
def doorbell(s: Ship) -> None:
    """A push button, with a gong on either side."""
    for _ in s.mirror():
        s.ball(p.BRASS, 0, 33, 22, -2, 0.6)
        bolts(s, 0, 38, r=3)
        s.tube(p.STEEL, 28, 14, 0, 1.6, 30, 36, 2, 1.4)
        s.ball(p.CHROME, 29, 39, 5, 2)
    plated(s, o.sym(55, 8, 44, 14, 40, 25, -40, 25, -44, 14, -55, 8), p.PURPLE, 7, 3, 9, xs=(-30, 30))
    bolts(s, 44, 0, -44, 0, r=3.6, material=p.BRASS)
    s.turned(p.LILAC, 0, 0, 27, 0, 27, 4, 23, 8, 19, 8, 18, 4, z=14)
    s.ball(p.ACID, 0, 0, 17.5, 19, 0.5)
    s.paint(o.blob(9, 0, 5, 5, -3, 6, -6, 9, -6, -9, -3, -6, 5, -5) | o.disc(-8, 0, 2.4), "#143000", p.ACID)


@model(hurt=True)
def tap(s: Ship) -> None:
    """A mixer tap, polished to a mirror."""
    plated(s, o.rounded(o.rect(-16, 0, 50, 104), 20), p.PURPLE, 7, 3, -2, ys=(-16, 16))
    for side in s.mirror():
        with s.at(-16, 33, 12, 20 * side):
            s.turned(p.IRON, 0, 0, 12, -8, 9, 0, z=0)
            for _ in s.around(4):
                s.rod(p.CHROME, 0, 3.6, 15, 3, z=3)
                s.ball(p.CHROME, 16, 0, 4.8, 3)
            lamp(s, 0, 0, 4.6, p.ACID, 7)
    s.tube(p.CHROME, -18, 0, 4, 13, -8, 0, 22, 11, 20, 0, 24, 10, 38, 0, 12, 10)
    s.rod(VIOLET, 32, 11, 44, 24, 48, 24, z=8)
    s.rod(p.ACID, 48, 21, 52, 12, z=8)
    s.rod(p.BRASS, -52, 11, -46, 11, -46, 7, -36, 7, sides=8)
    eye(s, -4, 0, 6, rim=p.BRASS)


@model(hurt=True)
def tumble_dryer(s: Ship) -> None:
    plated(s, o.rect(0, 0, 92, 84, 7), p.LILAC, 10, 3.4, xs=(28,))
    with s.at(-8, z=10):
        band(s, 25, 35, 4, (p.PURPLE,), 6, 0, 45)
        s.ball(p.ACID, 0, 0, 25, 0, 0.1)
        for index in s.around(3):
            s.dome(o.horn(7, -4, 3.4, 17, 1, 4, 15, 11, 3.6, 9, 13, 3), (p.BLUE, GRAPE, p.YELLOW)[index], 3, 3)
        eye(s, 0, 0, 4.4, 4)
        rivets(s, 30, 4, 1.8, p.BRASS, 45)
    gauge(s, 37, 26, 5)
    vent(s, 37, -20, 8, 22, 2)
    for y in (2, 11):
        lamp(s, 37, y, 2.2, p.ACID)
    ribbed(s, p.STEEL, 6, 2, -40, 24, -53, 14, -53, -14, -42, -28)


@model(hurt=True)
def whisk(s: Ship) -> None:
    """Three balloon whisks on one gear."""
    for _ in s.around(3):
        s.rod(p.BRASS, 14, 5, 27, 4.4)
        s.ball(p.ACID, 44, 0, 6, -2)
        for width, z in ((18, 0), (11, 8), (4, 11)):
            s.tube(p.CHROME, 24, 2, 0, 1.5, 44, width, z, 1.5, 54, width * 0.7, z * 0.7, 1.5, 58, 0, 0, 1.5,
                   54, -width * 0.7, z * 0.7, 1.5, 44, -width, z, 1.5, 24, -2, 0, 1.5)
        with s.at(turn=60):
            shell(s, o.rect(30, 0, 26, 20, 6), p.PURPLE, 7)
            vent(s, 33, 0, 9, 8, 3, p.ACID)
    s.slab(o.cog(0, 0, 27, 16), p.BRASS, 3, 1, 6)
    band(s, 12, 21, 6, (p.PURPLE,), 5, 10)
    eye(s, 0, 0, 8.4, 14)


@model(hurt=True)
def television(s: Ship) -> None:
    """Showing the test card."""
    for x in (-1, 1):
        s.tube(p.CHROME, 0, 34, 2, 1.5, x * 24, 55, 2, 1.1)
        s.ball(p.ACID, x * 24, 55, 2.8, 2)
        s.slab(o.poly(x * 24, -34, x * 36, -34, x * 40, -50, x * 36, -50), p.BRASS, 3, 1.4, 0)
    s.ball(p.IRON, 0, 36, 8, 0)
    plated(s, o.rect(0, 0, 102, 76, 8), p.PURPLE, 10, 3.4, xs=(28,))
    screen, glow = o.rounded(o.rect(-11, 0, 64, 56), 11), p.light("#d0e8c0", 1)
    s.slab(screen.buffer(3), p.BLACK, 2, 1, 10)
    s.dome(screen, glow, 4, 12)
    for index, colour in enumerate(TEST_CARD):
        s.paint(o.rect(-38 + index * 10.8, 0, 11, 60), colour, glow)
    s.paint(o.rect(-11, -21, 66, 6), p.INK, glow)
    eye(s, -11, 3, 9)
    for y in (23, 6):
        handwheel(s, 39, y, 5, 12, p.STEEL, 2)
    vent(s, 39, -19, 11, 20, 3)


@model()
def dust_bunny(s: Ship) -> None:
    for _ in s.mirror():
        s.dome(o.moved(o.oval(0, 0, 15, 5.4), -15, 14, 150), LAVENDER, 3, 10)
        s.paint(o.moved(o.oval(0, 0, 10, 2.2), -16, 14.6, 150), VIOLET, LAVENDER)
    s.ball(FLUFF, 3, 0, 17, 0, 0.7)
    for _ in range(90):
        with s.at(3, 0, 0, s.random.uniform(0, 360), pitch=s.random.uniform(0, 35)):
            s.rod(s.random.choice((FLUFF, FLUFF, VIOLET)), 10, 3, s.random.uniform(19, 25), 0.3, sides=5)
    for y in (-6, 6):
        eye(s, 9, y, 3.4, 13)
    hoop(s, p.ACID_PAINT, 17, 0, 1.4, 1, 12)


@model()
def sock_basket(s: Ship) -> None:
    wool = Material("#f0ead8", 0, 0.9, wear=0.2)
    s.slab(o.disc(0, 0, 19), GRAPE, 2, 1, 0)
    band(s, 16, 22, 14, (STRAW, p.CANVAS), 5, 2)
    with s.at(-1, 1, 7, -20):
        s.dome(o.horn(-4, 17, 6, -4, 2, 5.6, -3, -8, 6.4, 12, -11, 5), wool, 4, 0)
        s.paint(o.stripes(o.rect(-4, 10, 16, 22), 3, 90) | o.disc(-9, -12, 7) | o.disc(17, -11, 7), p.BLUE, wool)
