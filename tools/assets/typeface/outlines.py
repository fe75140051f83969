"""Traces finely sampled shapes with lines and quadratic curves, and softens their corners."""

import math

import numpy as np
from fontTools.pens.ttGlyphPen import TTGlyphPen
from shapely.geometry.polygon import orient

from .strokes import Shape, cross

CORNER_TURN = math.radians(14)  # a sharper turn between samples is a corner
STRAIGHT_LENGTH = 16  # a longer step between samples is a straight line
TOLERANCE = 0.45
SEAM = 0.2  # gaps and slivers this thin are left over from joining strokes

Segment = list[np.ndarray]  # the end of a line, or the control point and end of a curve


def _lengths(points: np.ndarray) -> np.ndarray:
    return np.hypot(*np.diff(points, axis=0).T)


def _turns(ring: np.ndarray) -> np.ndarray:
    """The angle turned at each point of a closed ring, positive to the left."""
    step = np.roll(ring, -1, axis=0) - ring
    heading = np.arctan2(step[:, 1], step[:, 0])
    return (heading - np.roll(heading, 1) + math.pi) % math.tau - math.pi


def _tidy(ring: np.ndarray) -> np.ndarray:
    """Drops points that repeat their neighbour or lie on a straight line."""
    ring = ring[np.hypot(*(ring - np.roll(ring, 1, axis=0)).T) > SEAM]
    return ring[abs(_turns(ring)) > 1e-6]


def _trim(run: np.ndarray, head: float, tail: float) -> np.ndarray:
    along = np.concatenate([[0], np.cumsum(_lengths(run))])
    start, end = head, along[-1] - tail
    stations = [start, *along[(along > start + SEAM) & (along < end - SEAM)], end]
    return np.column_stack([np.interp(stations, along, run[:, axis]) for axis in (0, 1)])


def _fit(points: np.ndarray, tangents: np.ndarray) -> list[Segment]:
    """Fits one curve to the points, or halves them until each part has one."""
    start, end = points[0], points[-1]
    chord = end - start
    if len(points) < 3 or max(abs(cross(chord, point - start)) for point in points) < 0.2 * math.hypot(*chord):
        return [[end]]
    turn = cross(tangents[0], tangents[-1])
    if abs(turn) > 1e-6:
        ahead, behind = cross(chord, tangents[-1]) / turn, cross(tangents[0], chord) / turn
        if ahead > 0 and behind > 0:
            control = start + tangents[0] * ahead
            t = np.linspace(0, 1, 2 + int(3 * (ahead + behind)))[:2000, None]
            curve = (1 - t) ** 2 * start + 2 * t * (1 - t) * control + t * t * end
            if np.linalg.norm(points[:, None] - curve, axis=2).min(axis=1).max() < TOLERANCE:
                return [[control, end]]
    half = len(points) // 2
    return _fit(points[:half + 1], tangents[:half + 1]) + _fit(points[half:], tangents[half:])


def _smooth_run(run: np.ndarray) -> list[Segment]:
    """Traces from one corner to the next, with points on the extremes, where hinting looks for them."""
    steps, lengths = np.diff(run, axis=0), np.maximum(_lengths(run), 1e-9)
    straight = lengths > STRAIGHT_LENGTH
    tangents = np.vstack([steps[0], steps[:-1] + steps[1:], steps[-1]])
    breaks = [0]
    for i in range(1, len(run) - 1):
        extreme = steps[i - 1] * steps[i] <= 0
        if straight[i - 1] or straight[i]:
            tangents[i] = steps[i - 1] if straight[i - 1] else steps[i]
            breaks.append(i)
        elif extreme.any():
            tangents[i][extreme] = 0
            breaks.append(i)
    breaks.append(len(run) - 1)
    tangents /= np.maximum(np.hypot(*tangents.T), 1e-9)[:, None]
    return [segment for a, b in zip(breaks, breaks[1:]) for segment in _fit(run[a:b + 1], tangents[a:b + 1])]


def _contour(ring: np.ndarray, rounding: float) -> list[Segment]:
    """Traces a ring that has the ink on its right. Outer corners are rounded; inner ones stay sharp."""
    turns = _turns(ring)
    corners = list(np.flatnonzero(abs(turns) > CORNER_TURN))
    if not corners:
        ring = np.roll(ring, -int(ring[:, 1].argmax()), axis=0)
        return _smooth_run(np.vstack([ring, ring[0]]))
    twice = np.vstack([ring, ring])
    runs = [twice[a:b + 1] for a, b in zip(corners, [*corners[1:], corners[0] + len(ring)])]
    room = [_lengths(run).sum() / 2 for run in runs]
    reach = [min(rounding, room[i - 1], room[i]) if turns[corner] < 0 else 0 for i, corner in enumerate(corners)]
    segments: list[Segment] = []
    for i, run in enumerate(runs):
        trimmed = _trim(run, reach[i], reach[(i + 1) % len(runs)])
        if reach[i]:
            segments.append([run[0], trimmed[0]])
        segments += _smooth_run(trimmed)
    return segments


def trace(shape: Shape, rounding: float, pen: TTGlyphPen) -> None:
    if shape.is_empty:
        return
    sealed = shape.buffer(SEAM, join_style=2).buffer(-SEAM, join_style=2)
    for polygon in sorted(getattr(sealed, "geoms", [sealed]), key=lambda part: part.bounds):
        clockwise = orient(polygon, -1)
        for ring in [clockwise.exterior, *clockwise.interiors]:
            segments = [[(round(x), round(y)) for x, y in segment]
                        for segment in _contour(_tidy(np.array(ring.coords)[:-1]), rounding)]
            position = segments[-1][-1]
            pen.moveTo(position)
            for segment in segments:
                if len(segment) == 2:
                    pen.qCurveTo(*segment)
                elif segment[0] != position:
                    pen.lineTo(segment[0])
                position = segment[-1]
            pen.closePath()
