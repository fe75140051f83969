"""Fittings shared by many models."""

import numpy as np
from shapely.geometry import Point

from . import outline as o
from . import palette as p
from .outline import Shape
from .palette import Material
from .ship import Part, Ship


def plated(s: Ship, shape: Shape, material: Material, h: float = 3, bevel: float = 1.5, z: float = 0,
           xs: tuple[float, ...] = (), ys: tuple[float, ...] = (), sweep: float = 0, gap: float = 0.6) -> list[Part]:
    """A dark frame clad in separate chamfered plates."""
    s.slab(shape, p.DARK, 1, 0.5, z - 1)
    return s.slab(o.sliced(o.inset(shape, gap / 2), xs, ys, gap, sweep), material, h, bevel, z, loose=True)


def shell(s: Ship, shape: Shape, material: Material, h: float = 6, z: float = 0, xs: tuple[float, ...] = (),
          ys: tuple[float, ...] = (), sweep: float = 0, gap: float = 0.7, reach: float | None = None) -> list[Part]:
    """A rounded dark body clad in curved plates; returns the body, for more armour."""
    body = s.dome(shape, p.DARK, h, z, reach)
    s.armour(o.sliced(o.inset(shape, 0.4), xs, ys, gap, sweep), material, body, gap * 1.2, gap)
    return body


def engine(s: Ship, x: float, y: float, r: float, length: float, body: Material, glow: Material,
           z: float = 0) -> None:
    """A nacelle whose nozzle ends at x."""
    with s.at(x, y, z):
        s.rod(glow, 0, r * 0.35, r * 0.14, r * 0.66, r * 0.5, r * 0.74)
        s.rod(p.IRON, r * 0.42, r * 0.86, r * 0.6, r * 0.98, r * 1.1, r * 0.84, sides=10)
        s.rod(p.BLACK, r, r * 0.7, r * 1.5, r * 0.7)
        s.rod(body, r * 1.3, r * 0.9, r * 1.5, r, max(length - r * 0.6, r * 1.6), r, max(length, r * 2), r * 0.6)


def gun(s: Ship, x: float, y: float, length: float, r: float = 1.3, z: float = 0, body: Material = p.IRON,
        glow: Material | None = None) -> None:
    """A barrel pointing forward from x."""
    with s.at(x, y, z):
        s.rod(p.STEEL, 0, r * 0.75, length - r, r * 0.75)
        s.rod(body, -r * 0.5, r, 0, r * 1.5, length * 0.4, r * 1.5, length * 0.46, r)
        s.rod(p.IRON, length - r * 2.6, r * 0.9, length - r * 2.2, r * 1.25, length - r * 0.3, r * 1.25, length, r)
        if glow:
            s.rod(glow, length * 0.5, r * 1.05, length * 0.5 + r, r * 1.05)


def eye(s: Ship, x: float, y: float, r: float, z: float | None = None, glow: Material = p.ACID,
        rim: Material = p.STEEL) -> None:
    """A Greeble lens in a bezel. Large ones have a pupil, which looks ahead."""
    with s.at(x, y, s.top(x, y) if z is None else z, scale=r):
        s.turned(rim, 0, 0, 1.42, -1, 1.42, 0.25, 1.28, 0.48, 1.16, 0.48, 1.14, 0.2, z=0)
        s.turned(p.BLACK, 0, 0, 1.15, 0, 1.15, 0.36, z=0)
        s.ball(glow, 0, 0, 1, 0.35, 0.6)
        if r >= 2.2:
            s.ball(p.BLACK, 0.24, 0, 0.42, 0.86, 0.4)
            s.ball(p.WHITE_LIGHT, 0.02, 0.26, 0.16, 1)


def lamp(s: Ship, x: float, y: float, r: float, glow: Material, z: float | None = None) -> None:
    base = s.top(x, y) if z is None else z
    s.turned(p.DARK, x, y, r * 1.45, -r, r * 1.45, r * 0.2, r * 1.2, r * 0.4, z=base, sides=16)
    s.ball(glow, x, y, r, base + r * 0.3, 0.7)


def strip(s: Ship, shape: Shape, glow: Material, z: float | None = None, border: float = 0.55) -> None:
    """A light in a dark recess."""
    for piece in o.pieces(shape):
        base = s.top(*piece.representative_point().coords[0]) if z is None else z
        s.slab(o.inset(piece, -border), p.BLACK, 0.4, 0.2, base)
        s.slab(piece, glow, 0.6, 0.2, base)


def bolts(s: Ship, *xy: float, r: float = 0.8, material: Material = p.STEEL) -> None:
    for x, y in o.pairs(xy):
        s.turned(material, x, y, r, -r, r, r * 0.5, r * 0.65, r * 0.8, sides=6)


def vent(s: Ship, x: float, y: float, w: float, h: float, slats: int = 4, glow: Material | None = None) -> None:
    z = s.top(x, y)
    s.slab(o.rect(x, y, w, h), glow or p.BLACK, 0.3, 0.2, z)
    bars = o.sliced(o.rect(x, y, w, h), [x + w * ((i + 0.5) / slats - 0.5) for i in range(slats)], gap=w / slats / 2)
    s.slab(bars | (o.rect(x, y, w + 1, h + 1, 0.4) - o.rect(x, y, w, h)), p.IRON, 0.7, 0.2, z)


def tank(s: Ship, x: float, y: float, length: float, r: float, material: Material, z: float | None = None,
         band: Material = p.IRON) -> None:
    """A strapped pressure tank, centred on (x, y)."""
    a = length / 2
    angle = np.linspace(0.15, np.pi / 2, 7)
    cap = np.c_[a - r * 0.8 + np.cos(angle) * r * 0.8, np.sin(angle) * r]
    with s.at(x, y, s.top(x, y) + r * 0.5 if z is None else z):
        s.rod(material, *np.vstack([cap * (-1, 1), cap[::-1]]).ravel())
        for at in (-0.48 * a, 0.48 * a):
            s.rod(band, at - r * 0.15, r * 1.08, at + r * 0.15, r * 1.08)


def coil(s: Ship, x0: float, x1: float, r: float, wire: float, turns: float, material: Material = p.COPPER,
         y: float = 0, z: float = 0) -> None:
    t = np.linspace(0, 1, int(turns * 8) + 1)
    angle = t * turns * 2 * np.pi
    s.tube(material, *np.c_[x0 + (x1 - x0) * t, y + r * np.cos(angle), z + r * np.sin(angle), t * 0 + wire].ravel())


def canopy(s: Ship, shape: Shape, h: float = 3, z: float | None = None, glass: Material = p.CANOPY) -> None:
    x0, y0, x1, y1 = shape.bounds
    base = s.top(shape.centroid.x, shape.centroid.y) - 0.4 if z is None else z
    s.slab(shape.buffer(0.8), p.DARK, 0.8, 0.4, base)
    s.dome(shape, glass, h, base + 0.5)
    glint = o.inset(shape, min(x1 - x0, y1 - y0) * 0.13)
    s.paint(glint - o.moved(glint, (x1 - x0) * 0.07, (y0 - y1) * 0.17), "#d9f6ff", glass)


def patch(s: Ship, x: float, y: float, w: float, h: float, material: Material, turn: float = 0) -> None:
    """A plate taken from something else, riveted on askew."""
    under = list(s.parts)
    with s.at(x, y, turn=turn):
        s.armour(o.rect(0, 0, w, h, min(w, h) * 0.1), material, under, 0.7, 0.35)
        r = min(w, h) * 0.11
        for dx, dy in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            s.paint(o.disc(dx * (w / 2 - 2 * r), dy * (h / 2 - 2 * r), r), p.DARK, material)


def hazard(s: Ship, shape: Shape, width: float = 2, h: float = 0.8, z: float | None = None,
           material: Material = p.YELLOW) -> None:
    s.slab(shape, material, h, 0.4, z)
    s.paint(o.stripes(shape, width), p.INK, material)


def aerial(s: Ship, x: float, y: float, dx: float, dy: float, glow: Material = p.ACID, r: float = 0.45) -> None:
    z = s.top(x, y)
    s.ball(p.IRON, x, y, r * 2.6, z)
    s.tube(p.STEEL, x, y, z, r * 1.2, x + dx, y + dy, z + 4, r)
    s.ball(glow, x + dx, y + dy, r * 2.3, z + 4)


def paw_print(x: float, y: float, r: float) -> Shape:
    toes = [o.moved(o.oval(r * 0.78, 0, r * 0.27, r * 0.2), -r * 0.1, 0, a) for a in (-58, -20, 20, 58)]
    return o.moved(o.union([o.rounded(o.ngon(-r * 0.3, 0, r * 0.78, 3), r * 0.27), *toes]), x, y)


def junk(s: Ship, area: Shape, count: int, size: float = 3,
         materials: tuple[Material, ...] = (p.STEEL, p.IRON, p.BRASS, p.LILAC, p.COPPER),
         glow: Material = p.ACID) -> None:
    """Scatters machinery over an area without overlaps."""
    x0, y0, x1, y1 = area.bounds
    placed: list[tuple[float, float]] = []
    for _ in range(count * 30):
        x, y = s.random.uniform(x0, x1), s.random.uniform(y0, y1)
        if len(placed) == count or not area.contains(Point(x, y)):
            continue
        if any(max(abs(x - a), abs(y - b)) < size * 1.45 for a, b in placed):
            continue
        placed.append((x, y))
        material, kind = s.random.choice(materials), s.random.randrange(6)
        with s.at(x, y, s.top(x, y), s.random.choice((0, 0, 90)), size * s.random.uniform(0.8, 1.15) / 3):
            if kind == 0:
                tank(s, 0, 0, 5.5, 1.3, material, 0.8)
            elif kind == 1:
                s.turned(material, 0, 0, 2, -1, 2, 1.2, 1.6, 1.6, 1.1, 1.6, 1, 0.2, z=0, sides=6)
            elif kind == 2:
                s.slab(o.rect(0, 0, 4.6, 3.2, 0.5), material, 1.4, 0.5, 0)
                s.slab(o.rect(0.6, 0, 1, 1.8), glow, 0.3, 0.1, 1.4)
            elif kind == 3:
                s.slab(o.sliced(o.rect(0, 0, 4.6, 3.4), (-1.2, 0, 1.2), gap=0.5), material, 1.2, 0.2, 0)
            elif kind == 4:
                s.turned(material, 0, 0, 1.9, -1, 1.9, 0.6, 1.4, 1, z=0)
                s.ball(p.DARK, 0, 0, 0.9, 1)
            else:
                for offset in (-0.8, 0.8):
                    s.tube(material, -2.6, offset, -0.4, 0.6, -1.6, offset, 1, 0.6, 1.6, offset, 1, 0.6,
                           2.6, offset, -0.4, 0.6)
