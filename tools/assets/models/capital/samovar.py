"""Samovar: a fat urn of a carrier, flying lid first."""

import numpy as np

from ..kit import outline as o
from ..kit.palette import Material
from ..kit.ship import Ship
from . import paints as c
from .hull import Hull
from .plating import block, boiler, clad, deck, machinery, stud
from .rigging import chimney, face, gauge, girder, hub, pipe, thruster, warning
from .sockets import Socket, pair

SQUASH = 0.6
BRASSES = (c.BRASS, c.BRONZE, c.BRONZE, c.COPPER)
PROFILE = o.spline(o.pairs((-168, 76, -140, 92, -108, 136, -50, 160, 20, 154, 90, 116, 146, 62, 178, 44)), steps=12)


def girth(x: float) -> float:
    return float(np.interp(x, *PROFILE.T))


def skin_height(x: float, y: float) -> float:
    return SQUASH * float(np.sqrt(max(girth(x) ** 2 - y * y, 0)))


def course(start: float, end: float) -> np.ndarray:
    return np.array([(x, girth(x)) for x in np.linspace(start, end, 9)])


def belt(s: Ship, x: float, width: float, material: Material) -> None:
    s.loft(material, *[v for t, up in ((-0.5, 0), (-0.3, 4), (0.3, 4), (0.5, 0)) for r in [girth(x + t * width) + up]
                       for v in (x + t * width, r, r * SQUASH + up * 0.4)], sides=72)
    for angle in range(8, 180, 6):
        y, z = o.polar(girth(x) + 4, angle)
        stud(s, c.BRASS, x, y, z * SQUASH + 1.6, 1.5)


def urn(s: Ship) -> None:
    s.loft(c.FRAME, *np.c_[PROFILE[:, 0], PROFILE[:, 1] - 2, (PROFILE[:, 1] - 2) * SQUASH].ravel(), sides=64)
    clad(s, course(-168, -112), BRASSES, 18, SQUASH, 4, rivets=False)
    for index, x in enumerate(range(-108, 40, 30)):
        clad(s, course(x, x + 29.2), (*c.PURPLES, *c.PURPLES, c.JADE), 11, SQUASH, stagger=index % 2 / 2)
    clad(s, course(62, 178), (c.BRASS, c.BRONZE, c.BRONZE), 17, SQUASH, 7, rivets=False)
    for x, width, material in ((-110, 9, c.BRONZE), (41, 6, c.BRONZE), (62, 6, c.BRONZE), (-166, 10, c.GUN),
                               (150, 7, c.JADE)):
        belt(s, x, width, material)
    for angle in range(14, 170, 4):
        y, z = o.polar(girth(51), angle)
        block(s, c.DIM_STEAM if angle % 12 != 2 else c.GUN, 51.5, y, z * SQUASH - 2, 7, 4.6 * z / girth(51), 3)


def filigree(s: Ship) -> None:
    """Brass scrolls on the belly, and a row of portholes on the shoulder."""
    t = np.linspace(0, 1, 15)
    for _ in s.mirror():
        for cx, cy, r, start in ((-90, 26, 13, 1), (-38, 136, 15, 0), (-34, 90, 12, 3), (-2, 84, 9, 2)):
            xs, ys = cx + r * (1 - t * 0.85) * np.cos(start + t * 10), cy + r * (1 - t * 0.85) * np.sin(start + t * 10)
            s.tube(c.BRASS, *[v for x, y in zip(xs, ys) for v in (x, y, skin_height(x, y) + 2, 1.7)])
        for y in range(42, 112, 11):
            s.turned(c.GUN, -121, y, 4.4, -9, 4.4, 6, 3, 7, z=skin_height(-121, y), sides=16)
            s.ball(c.DIM_GREEN, -121, y, 2.6, skin_height(-121, y) + 7, 0.3)


def spout(s: Ship) -> None:
    rows = o.spline(np.array([(-84, 112, 10, 30), (-140, 146, 12, 24), (-190, 128, 14, 17), (-228, 136, 16, 12),
                              (-254, 160, 18, 11)], float))
    for index in range(0, len(rows) - 1, 3):
        s.tube(s.random.choice((c.COPPER, c.COPPER, c.BRASS)), *rows[index:index + 4].ravel())
        ahead = (rows[index + 1] - rows[index]) * 0.3
        s.tube(c.GUN, *(rows[index] + (0, 0, 0, 1.6)), *(rows[index] + ahead + (0, 0, 0, 1.6)), curved=False)
    with s.at(-252, 158, 18, 138, pitch=32):
        s.rod(c.BRASS, 0, 12, 10, 14, 17, 20, 20, 20, 20.2, 16)
        s.rod(c.SOOT, 20, 16, 20.4, 16)
        s.rod(c.DIM_STEAM, 20, 8, 21, 8)
    girder(s, c.GUN, -186, 60, -206, 124, 0, 12)


def handle(s: Ship) -> None:
    pipe(s, c.BRASS, 8, 66, 120, 6, 92, 188, 8, 150, 214, 8, 206, 186, 8, 204, 132, 8, 168, 112, 8, 150, 136, 8,
         170, 152, 8, collar=c.BRONZE)
    hub(s, 170, 152, 10, 13, c.JADE)
    pipe(s, c.BRONZE, 6, 186, 116, 2, 176, 84, 2, 140, 56, 2, collar=c.BRASS)
    with s.at(150, 212, 10, -3):
        boiler(s, -34, 9, -14, 14, 14, 14, 34, 9, sectors=2, band=c.BRASS)


def flight_deck(s: Ship) -> None:
    machinery(s, o.poly(-100, 130, -92, 190, 60, 196, 84, 110), -6, glow=c.STEAM)
    deck(s, o.poly(-126, 186, -110, 222, 30, 226, 62, 200, 56, 160, -84, 164), 0, 14, (c.JADE, c.JADE, c.SEA))
    block(s, c.FRAME, -74, 196, 16, 76, 28, 5, 1.5)
    for x in range(-106, -44, 12):
        s.slab(o.moved(o.sym(0, 0, 6, 7, 9, 7, 3, 0), x, 196), c.GREEN, 0.6, 0.2, 21)
    for y in (184, 208):
        warning(s, o.rect(-74, y, 72, 3.5), 21, 3)


def samovar(s: Ship) -> None:
    for _ in s.mirror():
        flight_deck(s)
        handle(s)
        spout(s)
        thruster(s, 258, 66, -4, 19, 70, BRASSES)
    urn(s)
    boiler(s, -232, 20, -216, 48, -194, 68, -172, 78, paints=c.PURPLES, sectors=7, squash=0.7, band=c.BRASS)
    s.rod(c.BRASS, -278, 0.5, -262, 7, -254, 17, -245, 17, -238, 8, -230, 14, curved=True)
    boiler(s, 176, 44, 196, 52, 214, 76, 226, 98, paints=c.PURPLES, sectors=7, squash=0.4, band=c.BRASS)
    thruster(s, 262, 0, 16, 26, 62, BRASSES)
    face(s, -202, 0, 46, 13, 29, c.BRASS)
    filigree(s)
    for _ in s.mirror():
        for lane in (0, 7):
            path = ((-104, 30 + lane), (-84, 52 + lane), (-30, 70 + lane), (24, 52 + lane), (60, 44 + lane))
            pipe(s, c.COPPER, 2.6, *[v for x, y in path for v in (x, y, skin_height(x, y) + 4)], collar=c.BRASS)
        for x, y in ((-22, 112), (4, 104), (16, 128)):
            chimney(s, x, y, skin_height(x, y), 9, c.DIM_STEAM, c.BRONZE)
    gauge(s, 22, 76, skin_height(22, 76) + 10, 13, 10)
    gauge(s, 22, -76, skin_height(22, 76) + 10, 10, 130)
    gauge(s, -138, 48, skin_height(-138, 48) + 10, 9, 70)


HULL = Hull("samovar", samovar, (624, 464), "#8fd8e8", (
    *pair("samovar_hangar", 2, 186), *pair("samovar_spout", -78, 104), Socket("samovar_spout", -134, 0),
    *pair("samovar_valve", 94, 70), Socket("samovar_valve", 168, 0), Socket("samovar_core", -26, 0)))
