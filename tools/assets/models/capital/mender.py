"""The Mender: a ring of cranes, needles and clamps, stitched together round KIT-A."""

from ..kit import outline as o
from ..kit.palette import Material
from ..kit.ship import Ship
from . import paints as c
from .hull import Hull
from .plating import block, deck, machinery, plate
from .rigging import bar, crane, girder, glare, hub, pipe, piston, span, warning
from .sockets import Socket, pair

DARKS = (c.GUN, c.NIGHT, c.GUN, c.PLUM)
# Each sixth of the ring was cut from one of the worlds that it has taken apart.
SPOILS = (c.MOSS, c.JADE, c.COPPER, c.SEA, c.STOLEN_BLUE, c.BRONZE)


def needle(s: Ship, x0: float, y0: float, x1: float, y1: float, z: float, r: float) -> None:
    """Its eye is at the first point."""
    with span(s, x0, y0, x1, y1, z) as length:
        s.rod(c.BLADE, r * 2, r * 0.8, r * 4, r, length * 0.6, r * 0.8, length, 0.2)
        s.slab(o.oval(0, 0, r * 3.6, r * 1.4) - o.oval(-r * 0.3, 0, r * 2.2, r * 0.5), c.BLADE, r, r * 0.4, -r / 2)


def bobbin(s: Ship, thread: Material) -> None:
    s.rod(c.BRONZE, -22, 17, -18, 17, -16, 8, 16, 8, 18, 17, 22, 17)
    for x in range(-15, 16, 3):
        s.rod(c.GREEN if x % 15 == 0 else thread, x - 1.5, 11.5, x, 13, x + 1.5, 11.5)


def button(s: Ship, paint: Material) -> None:
    s.turned(paint, 200, 0, 12, 0, 12, 5, 10, 6, 8.5, 4, z=28)
    for side in (1, -1):
        bar(s, c.TILE, 196.5, side * 3.5, 203.5, -side * 3.5, 32, 1.8)


def stitches(s: Ship, start: float, end: float, z: float) -> None:
    for x in range(int(start), int(end), 13):
        for side in (1, -1):
            s.tube(c.TILE, x - 4, side * 9, z, 1.2, x, 0, z + 4 + side, 1.4, x + 4, -side * 9, z, 1.2)


def clamp_arm(s: Ship) -> None:
    """Reaches in from the ring to the edge of the berth."""
    deck(s, o.sym(156, 17, 112, 12, 98, 7), 6, 12, (c.GRAPE,), 4)
    for _ in s.mirror():
        s.slab(o.horn(102, 5, 4.5, 90, 18, 4.6, 76, 17, 3, 67, 9, 0.4), c.BLADE, 6, 3.4, 8)
        piston(s, 146, 30, 94, 19, 6, 3)
    hub(s, 102, 0, 17, 8)
    s.ball(c.DIM_GREEN, 88, 0, 4.5, 10)


def bastion(s: Ship) -> None:
    deck(s, o.sym(206, 30, 240, 52, 284, 42, 308, 14), 10, 20, bevel=9)
    for _ in s.mirror():
        s.slab(o.horn(262, 46, 11, 296, 45, 7.5, 326, 26, 0.3), c.BLADE, 8, 6, 6)
        s.slab(o.horn(256, 52, 7, 280, 53, 5, 304, 46, 0.5), c.GRAPE, 5, 3, 13)
        hub(s, 254, 52, 26, 7, c.BRONZE)
        bar(s, c.GREEN, 290, 27, 299, 15, 29, 2.2)


def shears(s: Ship) -> None:
    for _ in s.mirror():
        for t in range(7):
            with s.at(-252 - t * 10.4, 14 + t * 8.3, 24, -40):
                plate(s, o.poly(-6, 4, 6, 4, -1, -11 + t * 0.6), c.BLADE, 0, 4, 2)
        s.slab(o.poly(-226, -12, -214, 18, -250, 52, -290, 72, -330, 74, -286, 42), c.BLADE, 10, 11, 26)
        deck(s, o.poly(-230, 8, -216, 20, -250, 55, -290, 75, -314, 76, -270, 50), 32, 8, (c.GRAPE,), 3)
        s.slab(o.stroke(2, -240, 27, -264, 54, -292, 68), c.GREEN, 1, 0.4, 42)
    hub(s, -236, 0, 38, 13, c.BRASS)


def mender(s: Ship) -> None:
    s.slab(o.ring(0, 0, 116, 121), c.GUN, 4, 1.5, -8)
    s.slab(o.ring(0, 0, 139, 143), c.GREEN, 2, 0.6, -4)
    for _ in s.around(60):
        block(s, c.GUN, 142, 0, -4, 14, 8, 6, 1.5)
    for index in s.around(6):
        machinery(s, o.arc(144, 246, -30, 30), 0, 17)
        girder(s, c.GUN, *o.polar(118, 8), *o.polar(146, 24), -10, 9)
        deck(s, o.arc(158, 228, -28.6, 28.6), 4, 20, (*DARKS, *DARKS, SPOILS[index]), 8)
        clamp_arm(s)
        for angle in (-17, 17):
            with s.at(turn=angle):
                warning(s, o.rect(166, 0, 6, 26), 25, 3)
        pipe(s, c.COPPER, 3.5, *[v for a in (-22, -8, 8, 22) for v in (*o.polar(238, a), 9)])
    for index in s.around(6, 30):
        block(s, c.GREEN, 190, 0, 6, 70, 5, 8)
        bastion(s)
        stitches(s, 166, 216, 24)
        needle(s, 150, 0, 68, 0, 22, 3.6)
        s.tube(c.GREEN, 152, 0, 24, 0.9, 132, 22, 16, 0.9, 118, 56, 22, 0.9)
        if index != 2:
            with s.at(turn=12):
                button(s, SPOILS[index])
    for index in s.around(6):
        if index in (1, 5):
            with s.at(262, 0, 8, 90):
                bobbin(s, SPOILS[index])
            needle(s, 246, -44, 352, 30, 28, 5)
            s.tube(c.GREEN, 245, -45, 31, 1.1, 280, -40, 26, 1.1, 296, -14, 22, 1.1, 268, 0, 21, 1.1)
        elif index in (2, 4):
            crane(s, 246, -20, 330, 16, 14, width=18)
            crane(s, 244, 30, 296, 50, 6, c.ZINC, 11)
    shears(s)
    deck(s, o.moved(o.ngon(0, 0, 82, 8, 22.5), 214), 14, 22, bevel=9)
    for _ in s.mirror():
        for angle in (12, 36, 60):
            with s.at(214, turn=angle):
                needle(s, 70, 0, 116, 0, 20, 3.4)
        glare(s, -190, 56, 32, 13, c.GRAPE, -28)


HULL = Hull("mender", mender, (668, 668), "#9ae860", (
    *pair("mender_needle", -226, 130), *pair("mender_clamp", 0, 260), *pair("mender_needle", 226, 130),
    *pair("mender_spool", -97, 168), *pair("mender_spool", 97, 168), Socket("mender_clamp", -186, 0),
    Socket("mender_core", 214, 0)))
