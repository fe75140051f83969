"""Turns skeletons into filled shapes."""

import math
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from shapely.geometry import Polygon
from shapely.geometry.base import BaseGeometry

from .design import INNER_SQUARENESS, JOIN, JOIN_SQUARENESS, OUTER_SQUARENESS, Nib

Shape: TypeAlias = BaseGeometry

# A point on a stroke's centre line: x, y, heading in degrees and, optionally, a factor on its thickness.
Node = tuple[float, ...]
E, N, W, S = 0, 90, 180, 270

# The end of a diagonal: x, y, and which part of the stroke passes through that point.
End = tuple[float, float, int]
LEFT, MIDDLE, RIGHT = -1, 0, 1

STEPS = np.linspace(0, 1, 97)[1:, None]


def unit(degrees: float) -> np.ndarray:
    return np.array([math.cos(math.radians(degrees)), math.sin(math.radians(degrees))]).round(12)


def cross(a: np.ndarray, b: np.ndarray) -> float:
    return float(a[0] * b[1] - a[1] * b[0])


def thickness(nib: Nib, degrees: float) -> float:
    return nib.bar + (nib.stem - nib.bar) * math.sin(math.radians(degrees)) ** 2


def _bend(start: np.ndarray, start_heading: float, end: np.ndarray, end_heading: float, side: int,
          joining: bool) -> np.ndarray:
    """Samples one edge of a stroke between two nodes, leaving out the start."""
    out, into, chord = unit(start_heading), unit(end_heading), end - start
    turn = cross(out, into)
    if abs(turn) < 1e-6 and abs(cross(out, chord)) < 1:
        return end[None]
    lead = trail = 0.36 * math.hypot(*chord)
    if abs(turn) > 1e-6:
        ahead, behind = cross(chord, into) / turn, cross(out, chord) / turn
        if ahead > 0 and behind > 0:
            outer = JOIN_SQUARENESS if joining else OUTER_SQUARENESS
            squareness = INNER_SQUARENESS if turn * side > 0 else outer
            lead, trail = ahead * squareness, behind * squareness
    t, u = STEPS, 1 - STEPS
    return u**3 * start + 3 * u * u * t * (start + out * lead) + 3 * u * t * t * (end - into * trail) + t**3 * end


def _edge(nib: Nib, nodes: Sequence[Node], side: int) -> np.ndarray:
    points = []
    for x, y, heading, *factor in nodes:
        reach = thickness(nib, heading) * math.prod(factor) / 2
        points.append(np.array([x, y]) + unit(heading + 90) * reach * side)
    bends = [_bend(points[i], a[2], points[i + 1], b[2], side, JOIN in (*a[3:], *b[3:]))
             for i, (a, b) in enumerate(zip(nodes, nodes[1:]))]
    return np.vstack([points[0], *bends])


def stroke(nib: Nib, nodes: Sequence[Node]) -> Shape:
    """An open stroke with square ends. Each edge is a curve of its own, so counters stay smooth at any weight."""
    return Polygon(np.vstack([_edge(nib, nodes, 1), _edge(nib, nodes, -1)[::-1]])).buffer(0)


def loop(nib: Nib, nodes: Sequence[Node]) -> Shape:
    """A closed stroke whose nodes run clockwise."""
    closed = [*nodes, nodes[0]]
    return Polygon(_edge(nib, closed, 1)).difference(Polygon(_edge(nib, closed, -1)))


def diagonal(nib: Nib, start: End, end: End, start_factor: float, end_factor: float) -> Shape:
    """A straight, tapering stroke whose ends are cut level."""
    (x0, y0, anchor0), (x1, y1, anchor1) = start, end
    half0 = half1 = 0.0
    for _ in range(12):  # the level width depends on the slope, and the slope on the width
        centre0, centre1 = x0 - anchor0 * half0, x1 - anchor1 * half1
        slope = math.atan2(y1 - y0, centre1 - centre0)
        half = thickness(nib, math.degrees(slope)) / abs(math.sin(slope)) / 2
        half0, half1 = half * start_factor, half * end_factor
    return Polygon([(centre0 - half0, y0), (centre0 + half0, y0), (centre1 + half1, y1), (centre1 - half1, y1)])


def dot(x: float, y: float, width: float, height: float) -> Shape:
    """A filled, slightly squared oval."""
    nodes = [(x - width / 2, y, N), (x, y + height / 2, E), (x + width / 2, y, S), (x, y - height / 2, W)]
    return Polygon(_edge(Nib(0, 0), [*nodes, nodes[0]], 1))
