"""Flat shapes, as shapely geometry: `|` joins them, `&` overlaps them and `-` cuts one from another.

Outlines are written as points, "0,0 10,5 20,0!". A smooth curve runs through them, with a corner at each `!`.
"""

import math
from collections.abc import Iterable
from typing import Any

import numpy as np
from shapely import affinity
from shapely.geometry import LineString, Point, Polygon
from shapely.ops import unary_union

Shape = Any
NOTHING: Shape = Polygon()


def spline(points: str, closed: bool = False) -> np.ndarray:
    words = points.split()
    knots = np.array([[float(v) for v in word.rstrip("!").split(",")] for word in words])
    count = len(knots)
    sharp = [word.endswith("!") or (not closed and i in (0, count - 1)) for i, word in enumerate(words)]

    def heading(i: int) -> np.ndarray:
        before, after = knots[i] - knots[i - 1], knots[(i + 1) % count] - knots[i]
        way = before / (np.hypot(*before) + 1e-9) + after / (np.hypot(*after) + 1e-9)
        return way / (np.hypot(*way) + 1e-9)

    t = np.linspace(0, 1, 12, endpoint=False)[:, None]
    runs = []
    for i in range(count if closed else count - 1):
        j = (i + 1) % count
        a, d = knots[i], knots[j]
        reach = np.hypot(*(d - a)) * 0.36
        b, c = a + heading(i) * reach, d - heading(j) * reach
        if sharp[i] and sharp[j]:
            b, c = a + (d - a) / 3, d - (d - a) / 3
        elif sharp[i]:
            b = (a + c) / 2
        elif sharp[j]:
            c = (b + d) / 2
        runs.append((1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t ** 2 * c + t ** 3 * d)
    return np.vstack(runs if closed else runs + [knots[-1:]])


def cornered(points: str) -> str:
    return " ".join(word + "!" for word in points.split())


def blob(points: str) -> Shape:
    return Polygon(spline(points, True)).buffer(0)


def poly(points: str) -> Shape:
    return blob(cornered(points))


def sym(points: str) -> Shape:
    """A shape mirrored about x = 0, from its right half: the first and last points lie on the axis."""
    words = points.split()
    return blob(" ".join(words + [("-" + word).replace("--", "") for word in words[-2:0:-1]]))


def stroke(points: str, width: float) -> Shape:
    return LineString(spline(points)).buffer(width / 2, 6)


def bars(points: str, width: float) -> Shape:
    """A stroke of straight runs."""
    return stroke(cornered(points), width)


def brush(points: str, width: float, start: float = 0.0, end: float = 0.0) -> Shape:
    """A stroke that swells to `width` in the middle; `start` and `end` are its ends' widths as fractions of that."""
    line = spline(points)
    along = np.r_[0, np.cumsum(np.hypot(*np.diff(line, axis=0).T))]
    t = along / along[-1]
    base = start + (end - start) * t
    half = (base + (1 - max(start, end)) * np.abs(np.sin(np.pi * t)) ** 0.8) * width / 2 + 0.02
    way = np.gradient(line, axis=0)
    side = way[:, ::-1] * [1, -1] / (np.hypot(*way.T)[:, None] + 1e-9) * half[:, None]
    return Polygon(np.vstack([line + side, (line - side)[::-1]])).buffer(0)


def oval(x: float, y: float, rx: float, ry: float = 0, angle: float = 0) -> Shape:
    return move(turn(scale(Point(0, 0).buffer(1, 16), rx, ry or rx), angle), x, y)


def ring(x: float, y: float, radius: float, width: float) -> Shape:
    return oval(x, y, radius + width / 2) - oval(x, y, radius - width / 2)


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> Shape:
    shape = poly(f"{x},{y} {x + width},{y} {x + width},{y + height} {x},{y + height}")
    return rounded(shape, min(radius, width / 2.02, height / 2.02)) if radius else shape


def star(x: float, y: float, outer: float, inner: float, points: int = 5) -> Shape:
    return Polygon([(x + math.sin(math.pi * i / points) * (inner if i % 2 else outer),
                     y - math.cos(math.pi * i / points) * (inner if i % 2 else outer)) for i in range(points * 2)])


def cog(x: float, y: float, radius: float, teeth: int = 8) -> Shape:
    tooth = scale(poly("-.24,-.6 -.15,-1 .15,-1 .24,-.6"), radius)
    return move(join(turn(tooth, 360 * i / teeth) for i in range(teeth)) | oval(0, 0, radius * 0.74), x, y)


def rounded(shape: Shape, radius: float) -> Shape:
    return shape.buffer(-radius, 8).buffer(radius, 8)


def edge(shape: Shape, width: float) -> Shape:
    return shape.boundary.buffer(width / 2, 4)


def join(shapes: Iterable[Shape]) -> Shape:
    return unary_union(list(shapes))


def move(shape: Shape, x: float, y: float) -> Shape:
    return shape if shape.is_empty else affinity.translate(shape, x, y)


def turn(shape: Shape, degrees: float, x: float = 0, y: float = 0) -> Shape:
    return shape if shape.is_empty else affinity.rotate(shape, degrees, (x, y))


def scale(shape: Shape, x: float, y: float = 0) -> Shape:
    return shape if shape.is_empty else affinity.scale(shape, x, y or x, origin=(0, 0))


def flip(shape: Shape) -> Shape:
    return scale(shape, -1, 1)


def pair(shape: Shape) -> Shape:
    return shape | flip(shape)


def pieces(shape: Shape) -> list[Shape]:
    return [part for part in getattr(shape, "geoms", [shape]) if part.geom_type == "Polygon" and not part.is_empty]
