"""Ways of painting that several effects share: fine strands, relief and a glow round a picture."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw

from space.raster import Array, blur, paint, rgb, stack, unit

from .frame import PIXELS_PER_UNIT, Frame, Point

OVERSAMPLING = 4


@dataclass(frozen=True)
class Strand:
    """A line whose width runs from `first` to `last`."""
    points: Sequence[Point]
    first: float
    last: float
    colour: Array | str


def strands(frame: Frame, lines: Iterable[Strand]) -> Array:
    """Paints each strand over those before it. For thousands, this is far quicker than measuring distances."""
    scale = PIXELS_PER_UNIT * OVERSAMPLING
    image = Image.new("RGBA", (frame.side * OVERSAMPLING,) * 2)
    pen = ImageDraw.Draw(image)
    for line in lines:
        colour = rgb(line.colour) if isinstance(line.colour, str) else unit(line.colour)
        red, green, blue = (int(channel * 255) for channel in colour)
        points = [((x + frame.half) * scale, (y + frame.half) * scale) for x, y in line.points]
        for start, end, width in zip(points, points[1:], np.linspace(line.first, line.last, len(points) - 1)):
            pen.line([start, end], (red, green, blue, 255), max(1, round(width * scale)))
    pixels = np.asarray(image, np.float32) / 255
    return pixels.reshape(frame.side, OVERSAMPLING, frame.side, OVERSAMPLING, 4).mean((1, 3))


def curl(start: Point, heading: float, length: float, bend: float, steps: int = 6) -> list[Point]:
    """Points along an arc that sets off toward `heading` and turns by `bend` in all."""
    moves = np.exp(1j * (heading + bend * (np.arange(steps) + 0.5) / steps)) * length / steps
    return [start, *((start[0] + move.real, start[1] + move.imag) for move in np.cumsum(moves))]


def turned(frame: Frame, origin: Point, heading: float) -> tuple[Array, Array]:
    """Coordinates (ahead, sideways) of something at `origin` that faces `heading`."""
    x, y = frame.x - origin[0], frame.y - origin[1]
    return x * np.cos(heading) + y * np.sin(heading), y * np.cos(heading) - x * np.sin(heading)


def oval(x: Array, y: Array, long: float, wide: float) -> Array:
    """Roughly the distance to an ellipse with these radii."""
    return (np.hypot(x / long, y / wide) - 1) * min(long, wide)


def dome(body: Array, radius: float) -> Array:
    """The height of a shape whose edges are rounded off at `radius`."""
    return radius * np.sqrt(1 - (1 - unit(-body / radius)) ** 2)


def relief(height: Array) -> Array:
    """How brightly, from 0 to 1, a light above and to the left strikes a surface."""
    down, across = np.gradient(height, 1 / PIXELS_PER_UNIT)
    return unit((0.42 * across + 0.52 * down + 0.74) / np.sqrt(1 + across ** 2 + down ** 2))


def glint(frame: Frame, x: float, y: float, reach: float) -> Array:
    """A four-pointed twinkle."""
    spread = np.sqrt(np.abs(frame.x - x) / reach) + np.sqrt(np.abs(frame.y - y) / reach)
    return paint("ffffff", unit((1.05 - spread) * 3))


def glowing(frame: Frame, picture: Array, colour: str, reach: float, strength: float) -> Array:
    """The picture over a soft light of its own shape."""
    spill = blur(picture[..., 3], reach * PIXELS_PER_UNIT / 2) * strength
    return stack(paint(colour, spill * frame.margin(reach)), picture)
