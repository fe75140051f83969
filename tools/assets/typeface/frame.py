"""The drawing board of one glyph, and the register of drawn glyphs."""

from collections.abc import Callable
from dataclasses import dataclass

from shapely import affinity
from shapely.geometry import LineString, box
from shapely.ops import unary_union

from . import strokes
from .design import CAP_HEIGHT, OVERSHOOT, X_HEIGHT, Nib, Weight
from .strokes import E, End, N, Node, S, Shape, W

# Side bearings by the form of the side, for lower case and for capitals.
STEM, ROUND, OPEN, POINT = 78, 55, 38, 20
CAP_STEM, CAP_ROUND, CAP_OPEN, CAP_POINT = 85, 62, 42, 22
FIGURE_ADVANCE = 604


class Frame:
    """A box from (0, 0) to (width, height), and the centre lines of strokes that touch its sides from within.

    `left` and `right` are for stems, `floor` and `roof` for flat bars, `bottom` and `top` for curves, which overshoot.
    """

    def __init__(self, weight: Weight, nib: Nib, width: float, height: float) -> None:
        self.weight, self.nib, self.width, self.height = weight, nib, width, height
        self.v, self.h = nib.stem, nib.bar
        self.left, self.right = self.v / 2, width - self.v / 2
        self.floor, self.roof = self.h / 2, height - self.h / 2
        self.bottom, self.top = self.floor - OVERSHOOT, self.roof + OVERSHOOT
        self.cx, self.cy = width / 2, height / 2

    def mix(self, regular: float, bold: float) -> float:
        return regular + (bold - regular) * self.weight.boldness

    def stem(self, x: float, y0: float = 0, y1: float | None = None, factor: float = 1) -> Shape:
        return box(x - self.v * factor / 2, y0, x + self.v * factor / 2, self.height if y1 is None else y1)

    def bar(self, x0: float, x1: float, y: float, factor: float = 1) -> Shape:
        return box(x0, y - self.h * factor / 2, x1, y + self.h * factor / 2)

    def stroke(self, *nodes: Node) -> Shape:
        return strokes.stroke(self.nib, nodes)

    def loop(self, *nodes: Node) -> Shape:
        return strokes.loop(self.nib, nodes)

    def oval(self, left: float, bottom: float, right: float, top: float, factor: float = 1) -> Shape:
        x, y = (left + right) / 2, (bottom + top) / 2
        return self.loop((left, y, N, factor), (x, top, E, factor), (right, y, S, factor), (x, bottom, W, factor))

    def diagonal(self, start: End, end: End, start_factor: float = 1, end_factor: float | None = None) -> Shape:
        return strokes.diagonal(self.nib, start, end, start_factor, end_factor or start_factor)

    def line(self, *points: tuple[float, float], factor: float = 1) -> Shape:
        """An even stroke through the points, with square ends and mitred bends."""
        return LineString(points).buffer(self.h * factor / 2, cap_style=2, join_style=2)

    def dot(self, x: float, y: float, size: float) -> Shape:
        return strokes.dot(x, y, size, size)

    def mirrored(self, *parts: Shape) -> Shape:
        return affinity.scale(unary_union(parts), -1, 1, origin=(self.cx, 0))

    def flipped(self, *parts: Shape) -> Shape:
        return affinity.scale(unary_union(parts), 1, -1, origin=(0, self.cy))

    def turned(self, *parts: Shape) -> Shape:
        return self.mirrored(self.flipped(*parts))


Drawing = Callable[[Frame], list[Shape]]


@dataclass(frozen=True)
class Glyph:
    shape: Shape
    advance: int


@dataclass(frozen=True)
class Recipe:
    drawing: Drawing
    nib: str  # a field of Weight
    height: float
    width: float
    bearings: tuple[float, float] | None  # None centres the glyph in the width of a figure
    growth: float  # its share of the weight's widening

    def shape(self, weight: Weight) -> Shape:
        frame = Frame(weight, getattr(weight, self.nib), self.width + self.growth * weight.widening, self.height)
        return unary_union(self.drawing(frame))

    def glyph(self, weight: Weight) -> Glyph:
        shape = self.shape(weight)
        if self.bearings is None:
            advance = round(FIGURE_ADVANCE + weight.widening * 0.8)
            return Glyph(affinity.translate(shape, round((advance - shape.bounds[0] - shape.bounds[2]) / 2)), advance)
        return spaced(shape, self.bearings[0] * weight.bearing_scale, self.bearings[1] * weight.bearing_scale)


def spaced(shape: Shape, left: float, right: float) -> Glyph:
    placed = affinity.translate(shape, round(left - shape.bounds[0]))
    return Glyph(placed, round(placed.bounds[2] + right))


RECIPES: dict[str, Recipe] = {}
Registrar = Callable[[Drawing], Drawing]


def _register(char: str, nib: str, height: float, width: float, bearings: tuple[float, float] | None,
              growth: float) -> Registrar:
    def add(drawing: Drawing) -> Drawing:
        if char in RECIPES:
            raise ValueError(f"{char!r} is drawn twice")
        RECIPES[char] = Recipe(drawing, nib, height, width, bearings, growth)
        return drawing
    return add


def lower(char: str, width: float, left: float, right: float, growth: float = 1) -> Registrar:
    """Registers a drawing on a frame of x-height."""
    return _register(char, "lower", X_HEIGHT, width, (left, right), growth)


def upper(char: str, width: float, left: float, right: float, growth: float = 1) -> Registrar:
    """Registers a drawing on a frame of cap height."""
    return _register(char, "upper", CAP_HEIGHT, width, (left, right), growth)


def light(char: str, width: float, left: float, right: float, growth: float = 1) -> Registrar:
    """Registers a drawing on a frame of cap height, with the thin nib."""
    return _register(char, "light", CAP_HEIGHT, width, (left, right), growth)


def figure(char: str, width: float = 490) -> Registrar:
    """Registers a drawing on a frame of cap height, with the advance that all digits share."""
    return _register(char, "figure", CAP_HEIGHT, width, None, 1)
