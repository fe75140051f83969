"""The Gallopers: a steam roundabout, its horses, its organ pipes and its boiler."""

from models.guests.fittings import GRAPE, LAVENDER, PAPER, VIOLET, WOOD, band, boss_eye, hoop, mount, rivets
from models.kit import enamels as e
from models.kit import outline as o
from models.kit import palette as p
from models.kit.parts import bolts, eye, lamp, patch, strip
from models.kit.ship import Ship


def gallopers(s: Ship) -> None:
    """Horses stand 168 from the middle, and pipes 88."""
    s.slab(o.disc(0, 0, 212), p.DARK, 2, 1, -4)
    for _ in s.around(36):
        s.slab(o.arc(128, 206, -4.7, 4.7), s.random.choice((p.PLUM, GRAPE)), 2, 0.8, -1)
    for index in s.around(24):
        s.dome(o.disc(208, 0, 25) & o.arc(206, 240, -7.3, 7.3), VIOLET if index % 2 else PAPER, 5, 1)
        lamp(s, 219, 0, 2.8, p.ACID if index % 2 else p.AMBER)
    hoop(s, p.BRASS, 0, 0, 206, 3.4, 5)
    for _ in s.around(6):
        mount(s, 168, 0, 15, 2)
        with s.at(turn=30):
            s.tube(p.BRASS, 126, 0, 9, 3, 204, 0, 8, 3)
            s.slab(o.star(168, 0, 6, 14, 5), p.GOLD, 3, 2, 10)
    for index in s.around(18):
        s.dome(o.arc(48, 120, -9.7, 9.7) | o.disc(117, 0, 19), VIOLET if index % 2 else LAVENDER, 7, 8 + index % 2, 12)
        s.ball(p.GOLD, 130, 0, 2.6, 15)
    for turn, material in ((58, p.CANVAS), (195, p.TEAL)):
        patch(s, *o.polar(104, turn), 20, 15, material, turn + 20)
    for _ in s.around(3):
        mount(s, 88, 0, 20, 17)
    band(s, 44, 58, 12, (p.BRASS, p.COPPER), 6, 16)
    rivets(s, 52, 12, 1.8, start=15)
    s.slab(o.disc(0, 0, 45), p.BLACK, 1, 0.4, 17)
    s.slab(o.cog(0, 0, 36, 12) - o.disc(0, 0, 12), p.IRON, 4, 1.2, 18)


def horse(s: Ship) -> None:
    """In profile, at full stretch."""
    s.dome(o.horn(-24, 4, 3, -34, 9, 5, -42, 0, 4, -46, -9, 0.6), e.ACID_GREEN, 3, 0)
    for leg in ((14, -6, 28, -9, 27, -21), (10, -8, 20, -17, 13, -25), (-18, -6, -25, -16, -37, -20),
                (-13, -7, -15, -18, -25, -26)):
        s.dome(o.horn(*leg[:2], 5.4, *leg[2:4], 2.8, *leg[4:], 2.2), PAPER, 3, 0)
        s.ball(p.GOLD, leg[4], leg[5], 3.2, 2)
    s.dome(o.union([o.disc(x, y, 5) for x, y in ((5, 13), (8, 19), (12, 25), (18, 29))]), e.ACID_GREEN, 3, 1)
    s.dome(o.oval(-3, 0, 24, 11.5) | o.horn(12, 2, 9, 18, 15, 6.6, 24, 23, 6)
           | o.horn(24, 23, 6.6, 32, 18, 5, 38, 13, 4) | o.poly(19, 27, 22, 36, 26, 27), PAPER, 7, 2)
    s.dome(o.rounded(o.rect(-5, 4, 19, 17), 4), e.VIOLET, 3, 7.5)
    s.tube(p.GOLD, 9, 10, 7, 1.4, 15, 4, 9.4, 1.6, 21, 1, 6, 1.4)
    s.tube(GRAPE, 30, 13, 6, 1, 33, 17, 8.4, 1, 36, 20, 5, 1)
    s.turned(p.BRASS, -5, 4, 4.4, 0, 4.4, 3, 2, 5)
    eye(s, 25, 23, 3.2)


def pipes(s: Ship) -> None:
    """A rank of organ pipes, which are its guns."""
    s.slab(o.rect(-12, 0, 28, 58, 6), WOOD, 5, 2, 0)
    for y in range(-21, 22, 7):
        end = 36 - abs(y) * 0.9
        s.rod(p.GOLD, -20, 1.4, -12, 3.3, end - 3, 3.3, end, 4, y=y, z=7)
        s.rod(p.ACID, end, 2.8, end + 1.6, 1.6, y=y, z=7)
    s.slab(o.rect(-10, 0, 16, 56, 4), p.PURPLE, 4, 1.6, 10)
    for _ in s.mirror():
        strip(s, o.rect(-10, 17, 3, 10), p.ACID)
    eye(s, -10, 0, 5.4, rim=p.BRASS)


def crown(s: Ship) -> None:
    """The top of the boiler, with a whistle at each point."""
    s.slab(o.star(0, 0, 36, 52, 8), p.GOLD, 5, 3, 0)
    for _ in s.around(8):
        s.ball(e.VIOLET, 49, 0, 4.6, 4)
        bolts(s, 38, 0, r=2)
    band(s, 26, 35, 8, (p.PURPLE, p.LILAC), 6, 5)
    boss_eye(s, 15, 10)


PIECES = [gallopers, horse, pipes, crown]
