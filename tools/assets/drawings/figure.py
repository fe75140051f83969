"""Cel shading: outlined, shaded solids that cast shadows on each other and share one rim light."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
from shapely.ops import transform

from .canvas import Canvas, mix
from .shapes import NOTHING, Shape, brush, flip, move, oval, rounded, turn

INK = "#1a1226"
SHADOW = "#8f7fb8"
Marks = Sequence[tuple[Shape, str]]


class Figure:
    """A character or prop lit from the upper left. A head is about 160 wide, centred on 0,0."""

    def __init__(self, canvas: Canvas, line: float = 1.7, facing: int = 1) -> None:
        self.canvas, self.line, self.facing = canvas, line, facing
        self.outline = NOTHING
        self.yaw = self.tilt = 0.0

    @contextmanager
    def head(self, tilt: float, yaw: float = 11) -> Iterator[None]:
        """Turns a face drawn from the front to three-quarter view, and tips it about the neck."""
        self.yaw, self.tilt = yaw * self.facing, tilt
        yield
        self.yaw = self.tilt = 0

    def posed(self, shape: Shape) -> Shape:
        def bulge(xs: Sequence[float], ys: Sequence[float]) -> tuple[np.ndarray, np.ndarray]:
            x, y = np.array(xs), np.array(ys)
            skull = np.exp(-(x / 62) ** 2 - ((y - 10) / 120) ** 2)
            muzzle = np.exp(-(x / 30) ** 2 - ((y - 30) / 24) ** 2)
            return x + self.yaw * (skull + 0.3 * muzzle - 0.3), y

        if self.yaw and not shape.is_empty:
            shape = transform(bulge, shape).buffer(0)
        return turn(shape, self.tilt, 0, 50)

    def fill(self, shape: Shape, paint: str, alpha: float = 1, blur: float = 0, blend: str = "") -> None:
        self.canvas.fill(self.posed(shape), paint, alpha, blur, blend)

    def ink(self, points: str, width: float = 2, colour: str = INK, alpha: float = 1, both: bool = False) -> None:
        line = brush(points, width, 0.15, 0.15)
        self.fill(line | flip(line) if both else line, colour, alpha)

    def glow(self, x: float, y: float, radius: float, colour: str, alpha: float = 1) -> None:
        centre = self.posed(oval(x, y, 1)).centroid
        self.canvas.glow(centre.x, centre.y, radius, colour, alpha)

    def solid(self, shape: Shape, colour: str, marks: Marks = (), depth: float = 8, cast: float = 5,
              gloss: float = 0.16, line: float = 1) -> None:
        """`depth` is the width of its own shadow, `cast` how far its shadow falls on what is behind."""
        canvas, shape = self.canvas, self.posed(shape)
        if shape.is_empty:
            return
        width = self.line * line
        border = shape.buffer(width * 0.8, 4) | move(shape.buffer(width * 0.8, 4), width * 0.3, width * 0.5)
        if cast:
            canvas.fill(move(border, cast * 0.4, cast) & self.outline, SHADOW, 0.7, blend="multiply")
        if line:
            canvas.fill(border, mix(colour, INK, 0.8))
        canvas.fill(shape, colour)
        for mark, paint in marks:
            canvas.fill(self.posed(mark) & shape, paint)
        left, top, right, bottom = shape.bounds
        canvas.fill(shape, canvas.linear(left, top, (left + right * 2) / 3, bottom, "#fff3d0/0.2", "#fff3d0/0",
                                         "#3a2060/0.16"))
        if depth:
            lit = rounded(move(shape, -depth, -depth * 0.7), depth * 0.25)
            canvas.fill(shape - lit, SHADOW, 0.6, blend="multiply")
        if depth >= 7:
            with canvas.group(clip=shape):
                far_side = shape.buffer(9, 2) - move(shape, -depth * 2.2, -depth)
                canvas.fill(far_side, mix(colour, "#30184c", 0.6), 0.26, 7)
        if gloss:
            inner = shape.buffer(-1.2)
            canvas.fill(inner - move(inner, 1.2 + depth * 0.2, 1.5 + depth * 0.25), "#ffffff", gloss)
        self.outline = self.outline | border

    def rim(self, colour: str, x: float = 3.4, y: float = -1.2) -> None:
        """Lights the whole figure's edge from direction x,y."""
        inner = rounded(self.outline, 5.5).buffer(-self.line)
        self.canvas.fill(inner - move(inner, -x * 2.6, -y * 2.6), colour, 0.2, blend="screen")
        self.canvas.fill(inner - move(inner, -x, -y), colour, 0.85)
