"""Triangle meshes from outlines, sections and paths."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.spatial import ConvexHull, Delaunay
from shapely import vectorized

from .outline import Shape, inset, pieces


@dataclass
class Mesh:
    points: np.ndarray
    faces: np.ndarray


def _loops(shape: Shape) -> list[np.ndarray]:
    return [np.array(loop.coords) for p in pieces(shape) for loop in (p.exterior, *p.interiors)]


def _dotted(loop: np.ndarray, step: float) -> np.ndarray:
    return np.vstack([np.linspace(a, b, int(np.linalg.norm(b - a) / step) + 1, endpoint=False)
                      for a, b in zip(loop, loop[1:])])


def edge_distance(shape: Shape, xy: np.ndarray) -> np.ndarray:
    nearest = np.full(len(xy), np.inf)
    for loop in _loops(shape):
        for a, b in zip(loop, loop[1:]):
            t = np.clip((xy - a) @ (b - a) / max((b - a) @ (b - a), 1e-12), 0, 1)
            nearest = np.minimum(nearest, np.hypot(*(xy - a - t[:, None] * (b - a)).T))
    return nearest


def sheet(shape: Shape, contours: list[float], top: Callable[[np.ndarray, np.ndarray], np.ndarray],
          floor: Callable[[np.ndarray], np.ndarray], fill: bool = False) -> Mesh:
    """A solid with upright walls, under a roof of height top(xy, distance from the edge).

    The roof has vertices along each inset in `contours`, and all over if `fill` is set.
    """
    step = float(np.clip(shape.length / 260, 0.3, 1.6))
    rims = [_dotted(loop, step) for loop in _loops(shape)]
    inner = [_dotted(loop, step) for by in contours for loop in _loops(inset(shape, by))]
    if fill:
        x0, y0, x1, y1 = shape.bounds
        grid = np.array(np.meshgrid(np.arange(x0, x1, step * 2), np.arange(y0, y1, step * 2))).reshape(2, -1).T
        inner.append(grid[edge_distance(shape, grid) > max(contours, default=0) + step])
    xy = np.vstack(rims + inner)
    faces = Delaunay(xy).simplices
    faces = faces[vectorized.contains(shape.buffer(-1e-4), *xy[faces].mean(1).T)]
    rim = np.vstack(rims)
    points = np.vstack([np.c_[xy, top(xy, edge_distance(shape, xy))], np.c_[rim, floor(rim)]])
    walls, start = [faces], 0
    for index, loop in enumerate(rims):
        a = start + np.arange(len(loop))
        b = np.roll(a, -1)
        if (np.cross(loop, np.roll(loop, -1, 0)).sum() > 0) != (index == 0):
            a, b = b, a
        walls += [np.c_[a, a + len(xy), b], np.c_[b, a + len(xy), b + len(xy)]]
        start += len(loop)
    return Mesh(points, np.vstack(walls))


def skin(rings: np.ndarray) -> Mesh:
    """Joins rings of points, shaped (rings, sides, 3), and caps both ends."""
    count, sides, _ = rings.shape
    a = np.arange(count * sides).reshape(count, sides)
    b = np.roll(a, -1, 1)
    first, last = np.full(sides, a.size), np.full(sides, a.size + 1)
    faces = [np.stack(corners, -1).reshape(-1, 3) for corners in
             ((a[:-1], b[:-1], b[1:]), (a[:-1], b[1:], a[1:]), (first, b[0], a[0]), (last, a[-1], b[-1]))]
    return Mesh(np.vstack([rings.reshape(-1, 3), rings[0].mean(0), rings[-1].mean(0)]), np.vstack(faces))


def loft(stations: np.ndarray, square: float, sides: int) -> Mesh:
    """A hull along x through (x, half-width, half-height) stations; `square` above 2 makes it boxier."""
    angle = (np.arange(sides) + 0.5) * 2 * np.pi / sides
    y, z = (np.sign(v) * np.abs(v) ** (2 / square) for v in (np.cos(angle), np.sin(angle)))
    return skin(np.array([np.c_[np.full(sides, x), y * w / y.max(), z * h / z.max()] for x, w, h in stations]))


def tube(path: np.ndarray, sides: int = 14) -> Mesh:
    """A pipe through (x, y, z, radius) rows."""
    angle = np.arange(sides)[:, None] * 2 * np.pi / sides
    side = np.array([0.013, 0.027, 1.0])
    rings = []
    for row, along in zip(path, np.gradient(path[:, :3], axis=0)):
        along = along / np.linalg.norm(along)
        side = side - along * (side @ along)
        side /= np.linalg.norm(side)
        rings.append(row[:3] + max(row[3], 0.02) * (np.cos(angle) * side + np.sin(angle) * np.cross(along, side)))
    return skin(np.array(rings))


def turned(profile: np.ndarray, sides: int) -> Mesh:
    """A (radius, z) profile revolved about the z axis."""
    angle = np.arange(sides) * 2 * np.pi / sides
    return skin(np.array([np.c_[r * np.cos(angle), r * np.sin(angle), np.full(sides, z)] for r, z in profile]))


def convex(points: np.ndarray) -> Mesh:
    hull = ConvexHull(points)
    a, b, c = points[hull.simplices].transpose(1, 0, 2)
    inward = (np.cross(b - a, c - a) * hull.equations[:, :3]).sum(1) < 0
    return Mesh(points, np.where(inward[:, None], hull.simplices[:, ::-1], hull.simplices))


def heights(mesh: Mesh, xy: np.ndarray) -> np.ndarray:
    """The height of the mesh above each point; -inf where it is missed."""
    result = np.full(len(xy), -np.inf)
    if (mesh.points[:, :2].max(0) < xy.min(0)).any() or (mesh.points[:, :2].min(0) > xy.max(0)).any():
        return result
    corners = mesh.points[mesh.faces]
    low, high = corners[:, :, :2].min(1), corners[:, :, :2].max(1)
    area = np.cross(corners[:, 1, :2] - corners[:, 0, :2], corners[:, 2, :2] - corners[:, 0, :2])
    for chunk in np.array_split(np.argsort(xy[:, 0]), len(xy) // 64 + 1):
        p = xy[chunk]
        near = (high >= p.min(0)).all(1) & (low <= p.max(0)).all(1) & (np.abs(area) > 1e-9)
        if near.any():
            a, b, c = corners[near].transpose(1, 0, 2)
            offset = p[:, None] - a[:, :2]
            u = np.cross(offset, (c - a)[:, :2]) / area[near]
            v = np.cross((b - a)[:, :2], offset) / area[near]
            z = a[:, 2] + u * (b - a)[:, 2] + v * (c - a)[:, 2]
            result[chunk] = np.where((u >= -1e-6) & (v >= -1e-6) & (u + v <= 1 + 1e-6), z, -np.inf).max(1)
    return result
