"""Flat outlines, as shapely geometry: combine them with |, & and -. Points are flat lists: x0, y0, x1, y1, ..."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.interpolate import CubicSpline
from shapely import affinity
from shapely.geometry import LineString, MultiPoint, Point, Polygon, box
from shapely.ops import unary_union

Shape = Any


def pairs(xy: Sequence[float]) -> np.ndarray:
    return np.array(xy, float).reshape(-1, 2)


def spline(points: np.ndarray, closed: bool = False, steps: int = 6) -> np.ndarray:
    """A smooth curve through rows of any width."""
    if closed:
        points = np.vstack([points, points[:1]])
    knots = np.r_[0, np.cumsum(np.linalg.norm(np.diff(points, axis=0), axis=1) ** 0.5)]
    at = np.interp(np.linspace(0, len(points) - 1, (len(points) - 1) * steps + 1), range(len(points)), knots)
    return CubicSpline(knots, points, bc_type="periodic" if closed else "natural")(at)


def poly(*xy: float) -> Shape:
    return Polygon(pairs(xy)).buffer(0)


def sym(*xy: float) -> Shape:
    """A polygon symmetrical about the x axis, from its upper half."""
    half = pairs(xy)
    return Polygon(np.vstack([half, half[::-1] * (1, -1)])).buffer(0)


def blob(*xy: float) -> Shape:
    return Polygon(spline(pairs(xy), closed=True)[:-1]).buffer(0)


def oval(x: float, y: float, rx: float, ry: float) -> Shape:
    return affinity.translate(affinity.scale(Point(0, 0).buffer(1, 14), rx, ry), x, y)


def disc(x: float, y: float, r: float) -> Shape:
    return oval(x, y, r, r)


def ring(x: float, y: float, inner: float, outer: float) -> Shape:
    return disc(x, y, outer) - disc(x, y, inner)


def rect(x: float, y: float, w: float, h: float, cut: float = 0) -> Shape:
    """A rectangle about its centre, with the corners cut off."""
    a, b = w / 2, h / 2
    if not cut:
        return box(x - a, y - b, x + a, y + b)
    return moved(sym(a, b - cut, a - cut, b, cut - a, b, -a, b - cut), x, y)


def polar(r: float, degrees: float) -> tuple[float, float]:
    return r * math.cos(math.radians(degrees)), r * math.sin(math.radians(degrees))


def ngon(x: float, y: float, r: float, sides: int, turn: float = 0) -> Shape:
    return moved(Polygon([polar(r, turn + 360 * i / sides) for i in range(sides)]), x, y)


def star(x: float, y: float, inner: float, outer: float, points: int, turn: float = 0) -> Shape:
    corners = [polar(inner if i % 2 else outer, turn + 180 * i / points) for i in range(2 * points)]
    return moved(Polygon(corners), x, y)


def cog(x: float, y: float, r: float, teeth: int) -> Shape:
    tooth = sym(r, r * 1.1 / teeth, r * 0.7, r * 1.7 / teeth)
    return moved(union([disc(0, 0, r * 0.8)] + [moved(tooth, turn=360 * i / teeth) for i in range(teeth)]), x, y)


def arc(inner: float, outer: float, start: float, end: float) -> Shape:
    """Part of a ring about the origin; angles in degrees."""
    angles = np.linspace(start, end, max(3, int(abs(end - start) / 5)))
    return Polygon([polar(outer, a) for a in angles] + [polar(inner, a) for a in angles[::-1]]).buffer(0)


def stroke(width: float, *xy: float) -> Shape:
    return LineString(pairs(xy)).buffer(width / 2, cap_style=2, join_style=2)


def horn(*xyr: float) -> Shape:
    """A curved, tapering stroke through (x, y, half-width) triples."""
    dots = [Point(x, y).buffer(max(r, 0.12), 5) for x, y, r in spline(np.array(xyr, float).reshape(-1, 3))]
    return union([MultiPoint([*a.exterior.coords, *b.exterior.coords]).convex_hull
                  for a, b in zip(dots, dots[1:])]).simplify(0.03)


def union(shapes: Sequence[Shape]) -> Shape:
    return unary_union(list(shapes))


def moved(shape: Shape, x: float = 0, y: float = 0, turn: float = 0) -> Shape:
    return affinity.translate(affinity.rotate(shape, turn, origin=(0, 0)), x, y)


def both(shape: Shape) -> Shape:
    """The shape and its mirror image."""
    return shape | affinity.scale(shape, 1, -1, origin=(0, 0))


def inset(shape: Shape, by: float) -> Shape:
    return shape.buffer(-by, join_style=2)


def rounded(shape: Shape, r: float) -> Shape:
    return shape.buffer(-r).buffer(r, 5)


def sliced(shape: Shape, xs: Sequence[float] = (), ys: Sequence[float] = (), gap: float = 0.7,
           sweep: float = 0) -> Shape:
    """Cuts a shape into plates. The cuts at `xs` are chevrons that trail by `sweep` per unit of width."""
    far = 1000
    cuts = [stroke(gap, x - sweep * far, far, x, 0, x - sweep * far, -far) for x in xs]
    return shape - union(cuts + [rect(0, y, 2 * far, gap) for y in ys])


def stripes(shape: Shape, width: float, turn: float = 45) -> Shape:
    count = int(max(abs(v) for v in shape.bounds) * 0.75 / width) + 2
    bars = union([rect(2 * i * width, 0, width, 5 * count * width) for i in range(-count, count + 1)])
    return shape & moved(bars, turn=turn)


def pieces(shape: Shape) -> list[Shape]:
    return [p for p in getattr(shape, "geoms", [shape]) if p.geom_type == "Polygon" and p.area > 0.01]
