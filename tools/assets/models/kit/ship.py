"""A model under construction. Units are logical pixels: x forward, y up the picture, z towards the camera.

Wherever `z` is left out, the solid sits on top of whatever has been built so far.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation
from shapely import affinity

from . import mesh
from .mesh import Mesh
from .outline import Shape, pairs, pieces, spline, stroke
from .palette import INK, Material


@dataclass
class Part:
    mesh: Mesh
    material: Material
    smooth: float  # edges gentler than this many degrees are shaded smooth
    loose: bool = False  # may be shot away
    hidden: bool = False  # masks and shades other parts, but is not drawn


class Ship:
    def __init__(self, seed: str) -> None:
        self.parts: list[Part] = []
        self.decals: list[tuple[Material, Shape, str]] = []
        self.wounds: list[tuple[float, float, float]] = []
        self.random = random.Random(seed)
        self._frame = np.eye(4)

    @contextmanager
    def at(self, x: float = 0, y: float = 0, z: float = 0, turn: float = 0, scale: float = 1,
           pitch: float = 0, roll: float = 0, flip: bool = False) -> Iterator[None]:
        """Builds in a local frame; angles in degrees. Give `z` explicitly inside a pitched or rolled frame."""
        local = np.eye(4)
        local[:3, :3] = Rotation.from_euler("xyz", (roll, -pitch, turn), True).as_matrix() * scale
        local[:3, 1] *= -1 if flip else 1
        local[:3, 3] = x, y, z
        outer, self._frame = self._frame, self._frame @ local
        yield
        self._frame = outer

    def mirror(self) -> Iterator[int]:
        """Runs a loop's body for the upper side (1), then mirrored for the lower (-1)."""
        for side in (1, -1):
            with self.at(flip=side < 0):
                yield side

    def around(self, count: int, start: float = 0) -> Iterator[int]:
        for index in range(count):
            with self.at(turn=start + 360 * index / count):
                yield index

    def _world(self, points: np.ndarray) -> np.ndarray:
        return points @ self._frame[:3, :3].T + self._frame[:3, 3]

    def _surface(self, xy: np.ndarray, parts: Sequence[Part]) -> np.ndarray:
        world = self._world(np.c_[xy, np.zeros(len(xy))])[:, :2]
        z = np.max([np.full(len(xy), -np.inf)] + [mesh.heights(part.mesh, world) for part in parts], axis=0)
        return np.where(np.isfinite(z), (z - self._frame[2, 3]) / self._frame[2, 2], 0)

    def top(self, x: float, y: float) -> float:
        return float(self._surface(np.array([[x, y]], float), self.parts)[0])

    def _rest(self, shape: Shape, z: float | None) -> float:
        return self.top(*shape.representative_point().coords[0]) if z is None else z

    def add(self, solid: Mesh, material: Material, smooth: float = 32, loose: bool = False) -> Part:
        faces = solid.faces if np.linalg.det(self._frame) > 0 else solid.faces[:, ::-1]
        self.parts.append(Part(Mesh(self._world(solid.points), faces), material, smooth, loose))
        return self.parts[-1]

    def slab(self, shape: Shape, material: Material, h: float = 2, bevel: float = 0.8, z: float | None = None,
             loose: bool = False) -> list[Part]:
        """A flat plate `h` thick, with a chamfer `bevel` wide. A very wide chamfer makes a ridged blade."""
        drop = min(h, bevel * 0.8)
        contours = list(np.linspace(0, bevel, 3 if bevel < 1.5 else 7)[1:])
        return [self.add(mesh.sheet(piece, contours, lambda xy, d: base + h - drop * (1 - np.minimum(d / bevel, 1)),
                                    lambda xy: np.full(len(xy), base - 0.6)), material, 24, loose or z is None)
                for piece, base in [(p, self._rest(p, z)) for p in pieces(shape)]]

    def dome(self, shape: Shape, material: Material, h: float = 4, z: float | None = None,
             reach: float | None = None) -> list[Part]:
        """An outline puffed up like a cushion, levelling off `reach` from its edge."""
        made = []
        for piece, base in [(p, self._rest(p, z)) for p in pieces(shape)]:
            x0, y0, x1, y1 = piece.bounds
            r = reach or next(r for r in min(x1 - x0, y1 - y0) / 2 * 0.94 ** np.arange(1, 99)
                              if not piece.buffer(-r).is_empty)
            contours = [r * t for t in (0.03, 0.1, 0.2, 0.35, 0.5, 0.67, 0.84, 0.99)]
            made.append(self.add(mesh.sheet(
                piece, contours, lambda xy, d: base + h * (1 - (1 - np.minimum(d / r, 1)) ** 2) ** 0.65,
                lambda xy: np.full(len(xy), base - 0.6)), material, 50))
        return made

    def armour(self, shape: Shape, material: Material, on: Sequence[Part], h: float = 0.8,
               bevel: float = 0.6) -> list[Part]:
        """Plates bent to lie on the parts `on`. Keep the shape inside their outline."""
        return [self.add(mesh.sheet(piece, [bevel],
                                    lambda xy, d: self._surface(xy, on) + h - min(h, bevel) * 0.7
                                    * (1 - np.minimum(d / bevel, 1)),
                                    lambda xy: self._surface(xy, on) - 0.5, fill=True), material, 28, True)
                for piece in pieces(shape)]

    def loft(self, material: Material, *stations: float, y: float = 0, z: float = 0, square: float = 2,
             sides: int = 28, curved: bool = False) -> list[Part]:
        """A hull along x, from (x, half-width, half-height) triples in rising x."""
        rows = np.array(stations, float).reshape(-1, 3)
        with self.at(0, y, z):
            return [self.add(mesh.loft(spline(rows) if curved else rows, square, sides), material,
                             32 if sides > 12 else 12)]

    def rod(self, material: Material, *stations: float, y: float = 0, z: float = 0, sides: int = 24,
            curved: bool = False) -> list[Part]:
        """A round bar along x, from (x, radius) pairs in rising x."""
        return self.loft(material, *pairs(stations)[:, (0, 1, 1)].ravel(), y=y, z=z, sides=sides, curved=curved)

    def tube(self, material: Material, *path: float, curved: bool = True) -> list[Part]:
        """A pipe through (x, y, z, radius) quadruples."""
        rows = np.array(path, float).reshape(-1, 4)
        if curved:
            return [self.add(mesh.tube(spline(rows)), material, 50)]
        for x, y, z, r in rows[1:-1]:
            self.ball(material, x, y, r * 1.3, z)
        return [self.add(mesh.tube(rows[i:i + 2]), material, 50) for i in range(len(rows) - 1)]

    def turned(self, material: Material, x: float, y: float, *profile: float, z: float | None = None,
               sides: int = 40) -> list[Part]:
        """An upright solid of revolution, from (radius, height) pairs that run from its foot to its middle."""
        with self.at(x, y, self.top(x, y) if z is None else z):
            return [self.add(mesh.turned(pairs(profile), sides), material, 28 if sides > 12 else 10)]

    def ball(self, material: Material, x: float, y: float, r: float, z: float | None = None,
             squash: float = 1) -> list[Part]:
        angle = np.linspace(-1.55, 1.55, 19)
        return self.turned(material, x, y, *np.c_[np.cos(angle) * r, np.sin(angle) * r * squash].ravel(), z=z,
                           sides=40 if r > 3 else 16)

    def gem(self, material: Material, *xyz: float) -> list[Part]:
        """The faceted hull of some points."""
        return [self.add(mesh.convex(np.array(xyz, float).reshape(-1, 3)), material, 1)]

    def paint(self, shape: Shape, colour: Material | str, on: Material) -> None:
        """Sprays a shape from straight above. It sticks only to parts made of `on`."""
        (a, b, _, x), (c, d, _, y) = self._frame[:2]
        self.decals.append((on, affinity.affine_transform(shape, (a, b, c, d, x, y)),
                            colour if isinstance(colour, str) else colour.colour))

    def seam(self, on: Material, *xy: float, width: float = 0.45) -> None:
        self.paint(stroke(width, *xy), INK, on)

    def wound(self, x: float, y: float, r: float) -> None:
        """Chooses where the hurt picture is holed. Without any, places are picked at random."""
        self.wounds.append((x, y, r))

    def behind(self, build: Callable[["Ship"], None]) -> None:
        """Builds another model unseen, so that this one can be drawn over it as an overlay."""
        start = len(self.parts)
        build(self)
        for part in self.parts[start:]:
            part.hidden = True
