"""Covers large areas with patchwork armour and machinery, using few triangles."""

from collections.abc import Iterator, Sequence

import numpy as np
from shapely.geometry import Point
from shapely.geometry import box as bounds_box

from ..kit import mesh
from ..kit import outline as o
from ..kit.palette import Material
from ..kit.ship import Ship
from . import paints as c

Paints = Sequence[Material]


def block(s: Ship, material: Material, x: float, y: float, z: float, w: float, d: float, h: float,
          bevel: float = 0.7) -> None:
    bevel = min(bevel, w * 0.45, d * 0.45)
    corners = ((1, -1), (1, 1), (-1, 1), (-1, -1))
    rings = [[(x + i * (w / 2 - by), y + j * (d / 2 - by), z + up) for i, j in corners]
             for by, up in ((0, 0), (0, max(h - bevel, 0.01)), (bevel, h))]
    s.add(mesh.skin(np.array(rings)), material, 10)


def stud(s: Ship, material: Material, x: float, y: float, z: float, r: float = 1) -> None:
    s.turned(material, x, y, r, -1, r, r * 0.4, r * 0.5, r * 0.9, z=z, sides=6)


def along(shape: o.Shape, step: float) -> Iterator[tuple[float, float]]:
    """Evenly spaced points round a shape."""
    for piece in o.pieces(shape):
        count = max(1, round(piece.exterior.length / step))
        for index in range(count):
            yield piece.exterior.interpolate(index / count, normalized=True).coords[0]


def cells(s: Ship, shape: o.Shape, size: float) -> Iterator[o.Shape]:
    """Splits a shape into uneven rectangles no longer than about `size`."""
    for piece in o.pieces(shape):
        x0, y0, x1, y1 = piece.bounds
        if max(x1 - x0, (y1 - y0) * 1.3) < size * s.random.uniform(0.8, 1.5):
            yield piece
            continue
        t = s.random.uniform(0.35, 0.65)
        first = (bounds_box(x0 - 1, y0 - 1, x0 + (x1 - x0) * t, y1 + 1) if x1 - x0 > (y1 - y0) * 1.3
                 else bounds_box(x0 - 1, y0 - 1, x1 + 1, y0 + (y1 - y0) * t))
        yield from cells(s, piece & first, size)
        yield from cells(s, piece - first, size)


def plate(s: Ship, shape: o.Shape, material: Material, z: float, h: float, bevel: float = 0.9) -> None:
    for piece in o.pieces(shape):
        top = o.pieces(o.inset(piece, bevel))
        if top and piece.area > piece.convex_hull.area * 0.97:
            layers = ((piece, z), (piece, z + max(h - bevel * 0.8, 0.01)), (top[0], z + h))
            s.gem(material, *[v for part, up in layers for x, y in part.exterior.coords for v in (x, y, up)])
        elif top:
            s.slab(piece, material, h, bevel, z)


def gadget(s: Ship, x: float, y: float, z: float, w: float, d: float, glow: Material) -> None:
    """One piece of machinery that fills a w by d rectangle."""
    metal, kind = s.random.choice(c.METALS), s.random.randrange(7)
    with s.at(x, y, z, 90 if d > w else 0):
        w, d = max(w, d), min(w, d)
        if kind < 2:
            count = max(2, int(d / 3))
            for index in range(count):
                r = d / count * 0.42
                s.rod(metal, -w / 2, r, w / 2, r, y=d * ((index + 0.5) / count - 0.5), z=2, sides=13)
            for end in (-0.3, 0.3):
                block(s, c.GUN, w * end, 0, 0, 1.8, d, 4.2)
        elif kind == 2:
            r = d * 0.45
            s.rod(metal, -w / 2, r * 0.4, -w / 2 + r * 0.4, r, w / 2 - r * 0.4, r, w / 2, r * 0.4, z=1, sides=16)
            for end in (-0.22, 0.22):
                s.rod(c.ZINC, w * end - 0.6, r + 0.4, w * end + 0.6, r + 0.4, z=1, sides=16)
        elif kind < 5:
            block(s, glow if kind == 3 and d < 9 else c.SOOT, 0, 0, 0, w - 1.5, d * 0.6, 1)
            for at in np.linspace(1 - w / 2, w / 2 - 1, max(2, int(w / 2.6))):
                block(s, metal, at, 0, 0, 1.6, d, 2.6, 0.4)
        elif kind == 5:
            r = d * 0.46
            block(s, c.GUN, 0, 0, 0, w, d, 1.5)
            s.turned(metal, 0, 0, r, 0, r, 3.5, r * 0.8, 4.2, r * 0.65, 4.2, r * 0.6, 2, z=0, sides=16)
            stud(s, c.ZINC, 0, 0, 2.5, r * 0.3)
        else:
            block(s, metal, 0, 0, 0, w, d, 3.5, 1.2)
            block(s, c.GUN, -w * 0.15, 0, 3.5, w * 0.4, d * 0.55, 1.5)
            block(s, glow, w * 0.28, 0, 3.5, 1.3, d * 0.35, 0.4, 0.1)


def machinery(s: Ship, shape: o.Shape, z: float, size: float = 15, glow: Material = c.GREEN) -> None:
    """A dark floor crowded with pipes, tanks and grilles."""
    plate(s, shape, c.FRAME, z - 4, 4)
    for cell in cells(s, o.inset(shape, 1.5), size):
        x0, y0, x1, y1 = cell.bounds
        if cell.area > (x1 - x0) * (y1 - y0) * 0.8 and min(x1 - x0, y1 - y0) > 3:
            gadget(s, (x0 + x1) / 2, (y0 + y1) / 2, z, x1 - x0 - 1, y1 - y0 - 1, glow)
        else:
            plate(s, o.inset(cell, 0.4), c.GUN, z, 1.5)


def deck(s: Ship, shape: o.Shape, z: float, h: float = 8, paints: Paints = c.PURPLES, bevel: float = 6,
         size: float = 21, glow: Material = c.GREEN) -> None:
    """An armoured block with sloping sides, roofed with riveted plates that do not quite match."""
    s.slab(shape, paints[0], h, bevel, z)
    roof, z = o.inset(shape, bevel + 0.6), z + h
    for x, y in along(o.inset(shape, bevel * 0.5), 9):
        stud(s, c.ZINC, x, y, z - min(h, bevel * 0.8) / 2, 0.85)
    rim = list(along(o.inset(shape, 0.3), 1.5)) if bevel >= 6 else []
    for index in range(0, len(rim) - 8, 17):
        (ax, ay), (bx, by) = rim[index], rim[index + 3]
        dx, dy = np.array(roof.boundary.interpolate(roof.boundary.project(Point(ax, ay))).coords[0]) - (ax, ay)
        if np.hypot(dx, dy) < bevel * 1.3:
            s.gem(c.GUN, *[v for x, y in ((ax, ay), (bx, by)) for v in (
                x, y, z - h, x, y, z - min(h, bevel * 0.8) + 2, x + dx, y + dy, z + 2.6, x + dx, y + dy, z - h)])
    for cell in cells(s, roof, size):
        x0, y0, x1, y1 = cell.bounds
        x, y, w, d = (x0 + x1) / 2, (y0 + y1) / 2, x1 - x0, y1 - y0
        square, luck, up = cell.area > w * d * 0.93 and min(w, d) > 7, s.random.random(), s.random.uniform(1, 2)
        stolen = s.random.random() < 0.14
        paint = s.random.choice((c.RUST, c.GUN, c.STOLEN_BLUE, c.ZINC) if stolen else paints)
        plate(s, o.inset(cell, 0.35), paint, z, up)
        if square and luck < 0.24:
            block(s, c.SOOT, x, y, z + up, w * 0.7, d * 0.62, 0.2)
            gadget(s, x, y, z + up, w * 0.62, d * 0.52, glow)
        elif square and luck < 0.36:
            block(s, c.SOOT, x, y, z + up, w * 0.75, 4, 0.3)
            for at in np.arange(2 - w * 0.36, w * 0.34, 3.4):
                block(s, glow, x + at, y, z + up, 1.8, 2, 0.6, 0.1)
        elif square and luck < 0.8:
            for i, j in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
                stud(s, c.ZINC, x + i * (w / 2 - 2.6), y + j * (d / 2 - 2.6), z + up, 0.75)


def clad(s: Ship, rows: np.ndarray, paints: Paints, sectors: int, squash: float = 1, bulge: float = 0,
         stagger: float = 0, rivets: bool = True) -> None:
    """One course of curved plates over the top half of a body turned about x, through (x, radius) rows."""
    cuts = np.clip((np.arange(sectors + 2) - stagger) / sectors, 0, 1) * np.pi
    gap = 0.5 / rows[:, 1].max()
    across = np.linspace(0, 1, 7)
    for start, end in zip(cuts, cuts[1:]):
        if end - start < 3 * gap:
            continue
        angle = start + gap + (end - start - 2 * gap) * np.r_[0, across, 1]
        lift = np.r_[-3, np.sin(across * np.pi) * bulge + s.random.uniform(0, 1), -3]
        rings = np.array([np.c_[np.full(9, x), (r + lift) * np.cos(angle), (r + lift) * np.sin(angle) * squash]
                          for x, r in rows])
        s.add(mesh.skin(rings), s.random.choice(paints), 40)
        for row in (0, -1) if rivets else ():
            for x, y, z in (rings[row] * 0.9 + rings[-1 - row] * 0.1)[2:7:2]:
                stud(s, c.ZINC, x, y, z + 0.5, 0.9)


def boiler(s: Ship, *stations: float, paints: Paints = c.PURPLES, sectors: int = 5, squash: float = 1,
           band: Material = c.GUN) -> None:
    """A plated body along x, with a hoop at each of its (x, radius) stations."""
    rows = o.spline(o.pairs(stations))
    s.loft(c.FRAME, *np.c_[rows[:, 0], rows[:, 1] - 1, (rows[:, 1] - 1) * squash].ravel())
    for index in range(0, len(rows) - 1, 6):
        clad(s, rows[index:index + 7], paints, sectors, squash, stagger=index // 6 % 2 / 2)
    for x, r in o.pairs(stations):
        s.loft(band, *[v for dx, dr in ((-1.8, 0), (-1, 2), (1, 2), (1.8, 0))
                       for v in (x + dx, r + dr, (r + dr) * squash)], sides=48)
