"""Bellows: a furnace between two boards, behind a huge nozzle and its heat shields."""

import numpy as np

from ..kit import outline as o
from ..kit.parts import coil
from ..kit.ship import Ship
from . import paints as c
from .hull import Hull
from .plating import block, boiler, deck, machinery, plate, stud
from .rigging import bar, chimney, face, gauge, hub, pipe, piston, rubble, thruster, warning
from .sockets import Socket, pair

HINGE = -250
TILES = (c.TILE, c.TILE, c.painted("#776d60", 0.05), c.painted("#574d48", 0.05))


def pleat(s: Ship, angle: float) -> None:
    """One fold of leather, fanning out from the hinge, with fire showing in the crease beside it."""
    with s.at(HINGE, turn=angle):
        stations = np.linspace(130, 480, 8)
        for near, far in zip(stations, stations[1:]):
            s.gem(c.LEATHER, *[v for x in (near + 0.4, far - 0.4) for y, z in ((-0.029, 0), (0.029, 0), (0, 0.05))
                               for v in (x, x * y, x * z)])
        s.gem(c.LEATHER, 480, -14, 0, 480, 14, 0, 480, 0, 24, 512, 0, 0)
        s.tube(c.BRONZE, 130, 0, 6.5, 1.2, 480, 0, 24, 2, 512, 0, 1, 1.4, curved=False)
        for x in stations:
            stud(s, c.BRASS, x, 0, x * 0.05 + 1.5, 2.4)
    with s.at(HINGE, turn=angle + 1.8):
        block(s, c.FURNACE, 304, 0, -3, 348, 6, 2)
        for x in range(136, 480, 11):
            block(s, c.SOOT, x, 0, -1, 2 + (x / 480) ** 3 * 7, 7, 1.5)


def board(s: Ship) -> None:
    with s.at(HINGE, turn=18.2):
        machinery(s, o.poly(130, -12, 130, 20, 430, 38, 470, -12), 6, glow=c.FURNACE)
        deck(s, o.poly(120, -10, 126, 14, 230, 16, 250, 30, 420, 34, 490, 10, 500, -12, 440, -20, 260, -20, 240, -10),
             12, 20, bevel=7)
        with s.at(490, -6, 18, -14):
            boiler(s, 0, 12, 36, 9, 72, 15, 106, 19, 126, 10, paints=(c.LEATHER, c.RUST), sectors=2, band=c.BRASS)
        warning(s, o.rect(352, 22, 64, 6), 34)
        for x in (338, 364):
            chimney(s, x, 0, 32, 8.5, c.DIM_FURNACE, c.GUN)
    piston(s, 268, 50, 292, 164, 16, 7, c.BRONZE)
    with s.at(268, 50, 16, 78):
        coil(s, 10, 104, 11, 2, 9, c.ZINC)


def shield(s: Ship, x: float, r: float, start: float, end: float, z: float) -> None:
    """A curved wall of tiles, scorched hot along its leading edge."""
    with s.at(x + r, 0, z):
        s.slab(o.arc(r - 38, r + 1, 180 - end, 180 - start), c.PLUM, 9, 4, -6)
        s.slab(o.arc(r, r + 2.4, 181 - end, 179 - start), c.FURNACE, 2, 0.6, -2)
        tip = [*o.polar(r + 2, 180 - end), *o.polar(r - 38, 180 - end), *o.polar(r - 8, 180 - end - 2600 / r)]
        plate(s, o.poly(*tip), c.GRAPE, -4, 10, 7)
        for row in range(3):
            cuts = np.linspace(180 - end, 180 - start, int((end - start) * r / 1000) + row % 2 + 1)
            for a, b in zip(cuts, cuts[1:]):
                tile = o.arc(r - 10 * row - 10, r - 10 * row - 0.6, a + 0.15, b - 0.15).convex_hull
                plate(s, tile, s.random.choice(TILES[2:] if row == 0 else TILES), 0, 5 + row * 3, 1.6)


def nozzle(s: Ship) -> None:
    with s.at(z=8):
        boiler(s, -318, 28, -282, 30, -240, 38, -196, 47, -150, 54, paints=(c.BRASS, c.BRONZE, c.BRONZE), band=c.GUN)
        coil(s, -276, -244, 38, 2.8, 4, c.COPPER)
        s.rod(c.FURNACE, -352, 52, -334, 35, -312, 25)
        for roll in range(-90, 91, 20):
            with s.at(roll=roll):
                s.gem(c.GUN, *[v for x, w, z in ((-362, 1, 60), (-350, 7, 55), (-332, 4.4, 39), (-308, 4.6, 31))
                               for y in (-w, w) for up in (0, -3) for v in (x, y, z + up)])
        s.rod(c.BRASS, -348, 55, -343, 51, sides=36)


def bellows(s: Ship) -> None:
    for _ in s.mirror():
        for angle in np.arange(1.8, 17, 3.6):
            pleat(s, angle)
        board(s)
        pipe(s, c.COPPER, 5, -290, 24, 6, -250, 52, 4, -200, 66, 4, -140, 60, 6)
        for x0, y0, x1, y1 in ((-150, 50, -186, 110), (-100, 60, -130, 140), (-60, 70, -110, 150)):
            bar(s, c.GUN, x0, y0, x1, y1, -8, 9)
        shield(s, -252, 190, 17, 41, -4)
        shield(s, -212, 210, 15, 52, 12)
        deck(s, o.ngon(-118, 92, 46, 6, 10), 16, 16)
        thruster(s, 318, 36, 12, 19, 96)
    nozzle(s)
    machinery(s, o.sym(-160, 40, -60, 34, 150, 30, 262, 46, 280, 0), 24, glow=c.FURNACE)
    deck(s, o.sym(-190, 20, -164, 56, -112, 50, -60, 26, -56, 0), 30, 32, bevel=11)
    face(s, -168, 0, 65, 13, 28)
    with s.at(z=24):
        boiler(s, -58, 24, -30, 36, 4, 42, paints=(c.GUN, c.ZINC), band=c.BRASS, squash=0.7)
    deck(s, o.ngon(62, 0, 80, 8, 22.5) - o.disc(62, 0, 30), 24, 22, bevel=7)
    for _ in s.mirror():
        for angle in (45, 90, 135):
            with s.at(62, 0, 48, angle):
                block(s, c.FURNACE, 65, 0, 0, 5, 30, 1)
                for y in range(-15, 16, 6):
                    block(s, c.FRAME, 65, y, 0, 8, 2.4, 2.4)
    firebox = o.rect(170, 0, 66, 56, 8)
    s.slab(firebox - o.inset(firebox, 7), c.GRAPE, 20, 3, 26)
    plate(s, o.inset(firebox, 6), c.FURNACE, 30, 4)
    for _ in range(90):
        rubble(s, c.SOOT, s.random.uniform(146, 194), s.random.uniform(-19, 19), 35, 4)
    for x in range(150, 196, 10):
        block(s, c.GUN, x, 0, 42, 3.5, 46, 3)
    deck(s, o.sym(206, 0, 206, 36, 268, 44, 296, 16), 28, 16)
    gauge(s, -28, 16, 54, 10, 0)
    hub(s, -24, -16, 52, 8, c.COPPER)


HULL = Hull("bellows", bellows, (848, 404), "#ff9440", (
    *pair("bellows_flamer", -118, 92), *pair("bellows_mortar", 32, 100), *pair("bellows_lens", 168, 140),
    Socket("bellows_flamer", -98, 0), Socket("bellows_mortar", 248, 0), Socket("bellows_core", 62, 0)))
