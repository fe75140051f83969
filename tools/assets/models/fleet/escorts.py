"""The other small ships flown by cats."""

from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.palette import Material
from ..kit.parts import aerial, canopy, engine, gun, lamp, patch, paw_print, plated, shell, strip, vent
from ..kit.ship import Ship
from .player import ENAMEL, cat_head, paw, tail

SILVER = Material("#d5dae3", 0.4, 0.38, wear=0.4, plating=0.25)


@model(76, hurt=True)
def wingmate(s: Ship) -> None:
    for _ in s.mirror():
        plated(s, o.rounded(o.poly(2, 10, -6, 27, -13, 31, -22, 30, -19, 10), 2), p.BLUE, 2.6, 1.4, -2, ys=(26,))
        s.paint(o.rect(-14, 30, 24, 8), ENAMEL, p.BLUE)
        gun(s, -6, 23.5, 15, 1.3, 1.5, glow=p.CYAN)
        engine(s, -32, 11, 5.4, 20, p.PEARL, p.CYAN, 1)
        with s.at(3, 14.5, turn=22):
            paw(s, 4, 0, 4.2, ENAMEL, 1)
    tail(s, (p.NAVY, p.BLUE), ENAMEL, -20, 0, 4, 3.6, -29, 1, 4, 3.4, -35, -1, 6, 3.2)
    body = shell(s, o.oval(-6, 0, 20, 18), p.BLUE, 11, 0, xs=(-15, -4), ys=(-10, 10), sweep=0.2, gap=0.55)
    s.armour(o.rounded(o.sym(8, 9, -8, 7, -22, 0), 1), ENAMEL, body, 1.5)
    for _ in s.mirror():
        vent(s, -9, 13, 6, 2.6, 3)
    with s.at(18, 0, 3, scale=1.1):
        cat_head(s, ENAMEL, p.BLUE, p.NAVY)
    canopy(s, o.oval(13, 0, 9, 6), 4, 11.5, p.glass("#e8a42c"))
    s.slab(o.sym(-3, 0.8, -0.5, 4, -6.5, 4, -4, 0.8) | o.disc(-3.5, 0, 1.2), p.NAVY, 1.2, 0.4, 12.5)
    for x, y, r in ((-12, -13, 5.4), (-14, 25, 4.6), (29, 11.5, 3.8)):
        s.wound(x, y, r)


@model(62, hurt=True)
def militia(s: Ship) -> None:
    for _ in s.mirror():
        gun(s, -4, 20, 17, 1.2, -1, glow=p.CYAN)
        plated(s, o.poly(10, 4, -4, 23, -13, 24, -16, 4), p.BLUE, 2.4, 1.3, -1, ys=(14,))
        s.paint(o.stroke(2.6, -16, 18, 5, 18), ENAMEL, p.BLUE)
        s.slab(o.poly(-16, 4, -26, 14, -30, 14, -26, 4), p.SKY, 1.6, 0.9, 0)
        s.slab(o.poly(17, 7.6, 31, 7.4, 24, 1, 18, 1), p.BLUE, 3, 1.5, 1)
        s.slab(o.rect(-4, 9, 15, 5, 1.5), p.NAVY, 3, 1.2, 1)
        strip(s, o.rect(-1, 9, 4, 1), p.CYAN)
    engine(s, -31, 0, 5.6, 18, p.NAVY, p.CYAN, 1)
    shell(s, o.rounded(o.sym(25, 4, 18, 8, 9, 7.4, 2, 5.6, -18, 6.4), 2), p.PEARL, 6, 2, xs=(-8, 2), gap=0.5)
    canopy(s, o.oval(13, 0, 7, 3.8), 3)
    s.paint(paw_print(-3, 0, 3.6), p.NAVY, p.PEARL)
    vent(s, -13, 0, 5, 4, 3)


@model(40)
def pod(s: Ship) -> None:
    engine(s, -20, 0, 5, 12, p.IRON, p.CYAN)
    for _ in s.mirror():
        s.slab(o.poly(-2, 8, -13, 16, -18, 16, -13, 5), p.BLUE, 2, 1, 0)
        s.slab(o.poly(8, 11, 20, 10, 15, 2), p.BLUE, 3, 1.5, 1)
        lamp(s, -14, 13.5, 1.1, p.CYAN)
    body = shell(s, o.oval(2, 0, 16, 12.5), ENAMEL, 9, 1, xs=(-8, -3), gap=0.5)
    s.armour(o.oval(2, 0, 15.6, 12.2) & o.rect(-5.5, 0, 4.4, 30), p.BLUE, body, 1.2)
    canopy(s, o.disc(7, 0, 5.8), 3.4)


def prototype(s: Ship, wrecked: bool) -> None:
    """The KIT-A. Wrecked, she has lost a paw and half a wing, her glass is starred and her engines are cold."""
    for side in s.mirror():
        wing = o.blob(4, 6, -2, 20, -10, 30, -17, 29, -19, 18, -20, 6)
        if wrecked and side < 0:
            for x, y in ((-5, 24), (-11, 29), (-17, 25)):
                s.tube(p.RUST, x, 8, -1, 0.8, x - 1, y, -1, 0.6)
            s.tube(p.IRON, -3, 21, -1, 0.5, -18, 22, -1, 0.5)
            wing &= o.poly(9, 0, 2, 18, -4, 15, -8, 19, -12, 14, -16, 18, -25, 15, -25, 0)
        plated(s, wing, SILVER, 2.4, 1.3, -1, xs=(-9,), ys=(22,))
        engine(s, -29, 10.5, 4.6, 26, SILVER, p.BLACK if wrecked else p.CYAN, 1)
        s.rod(p.BRASS, -12, 4.9, -10, 4.9, y=10.5, z=1)
    for side in s.mirror():
        if wrecked and side < 0:
            s.tube(p.COPPER, -4, 11, 1, 0.6, 3, 13, 1, 0.6, 5, 18, 1, 0.5)
        else:
            with s.at(0, 12.5, turn=20):
                paw(s, 5, 0, 3.6, SILVER, 1)
    tail(s, (SILVER, p.IRON), p.IRON, -20, 0, 4, 2.6, -29, 1, 4, 2.4, -35, -2, 4, 2.2, -37, -8, 4, 1.8)
    shell(s, o.oval(-4, 0, 21, 8.4), SILVER, 7, xs=(-18, 0), gap=0.6)
    with s.at(19, 0, 1):
        cat_head(s, SILVER, p.IRON if wrecked else p.BLUE, p.BLACK)
    glass = p.glass("#4d8496") if wrecked else p.CANOPY
    canopy(s, o.oval(14, 0, 8, 4.6), 3.4, 8.6, glass)
    if wrecked:
        s.paint(o.star(16, -1, 0.5, 5, 5, 10), "#eaffff", glass)
    s.turned(p.BRASS, -9, 0, 5.8, -3, 5.8, 1, 4.6, 1.6, 4.4, 0.4)
    s.ball(p.light("#9fe8ff"), -9, 0, 3.8, squash=0.6)
    s.paint(o.stroke(1.1, -15, 12, -11, 20, -7, 12) | o.rect(-11, 15, 5, 1), p.GINGER, SILVER)


@model(80)
def kit_a(s: Ship) -> None:
    prototype(s, wrecked=True)
    for x, y in ((22, -8), (-14, -11), (-8, 26)):
        s.paint(o.star(x, y, 2.4, 5, 7, x), "#4b423f", SILVER)
    patch(s, -12, 24, 6, 5, p.PURPLE, 20)
    patch(s, 19, 8, 5, 4, p.PURPLE, -25)
    patch(s, -18, -10.5, 5, 4, p.COPPER, 12)
    aerial(s, -21, 3, -4, 14)


@model(80)
def kit_a_mended(s: Ship) -> None:
    prototype(s, wrecked=False)
    s.paint(o.both(o.rect(-12, 28.5, 20, 5)), p.BLUE, SILVER)
