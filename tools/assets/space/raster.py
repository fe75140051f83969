"""Float pictures: colour ramps, compositing and saving. Four-channel arrays are premultiplied."""

from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image
from scipy import ndimage

Array = np.ndarray[Any, Any]
Value = Array | float


def rgb(code: str) -> Array:
    return np.array(list(bytes.fromhex(code)), np.float32) / 255


def unit(value: Value) -> Array:
    return np.asarray(np.clip(value, 0, 1), np.float32)


def step(low: Value, high: Value, value: Value) -> Array:
    """Smoothstep. It falls instead of rising if `low` is above `high`."""
    t = unit((value - low) / (high - low))
    return t * t * (3 - 2 * t)


def bell(value: Value, width: Value) -> Array:
    return np.exp(-np.minimum(np.square(np.asarray(value / width, np.float32)), 40))


def ramp(value: Value, codes: str) -> Array:
    """Maps 0..1 on to evenly spaced colours, given as hex codes between spaces."""
    stops = np.array([rgb(code) for code in codes.split()])
    along = np.linspace(0, len(stops) - 1, 2048)
    table = np.stack([np.interp(along, np.arange(len(stops)), channel) for channel in stops.T], -1)
    return table.astype(np.float32)[(unit(value) * 2047).astype(np.int32)]


def tint(amount: Value, colour: Array | str) -> Array:
    return np.asarray(amount, np.float32)[..., None] * (rgb(colour) if isinstance(colour, str) else colour)


def mix(base: Array, colour: Array | str, amount: Value) -> Array:
    return tint(1 - unit(amount), base) + tint(unit(amount), colour)


def paint(colour: Array | str, alpha: Array) -> Array:
    return np.dstack([tint(unit(alpha), colour), unit(alpha)])


def light(colour: Array) -> Array:
    """The most transparent picture that shows `colour` on black."""
    return np.dstack([unit(colour), unit(colour).max(-1)])


def stack(*layers: Array) -> Array:
    """Composites layers, the bottom one first."""
    picture = layers[0]
    for layer in layers[1:]:
        picture = layer + picture * (1 - layer[..., 3:])
    return picture


def blur(field: Array, sigma: float) -> Array:
    return ndimage.gaussian_filter(field, (sigma, sigma, 0)[:field.ndim], mode="wrap", truncate=3)


def resize(field: Array, side: int) -> Array:
    if field.ndim == 3:
        return np.dstack([resize(field[..., channel], side) for channel in range(field.shape[2])])
    return np.asarray(Image.fromarray(field.astype(np.float32)).resize((side, side), Image.BICUBIC))


def grid(side: int, reach: float) -> tuple[Array, Array]:
    """The x and y of each pixel centre in a square that runs from -reach to reach."""
    line = ((np.arange(side, dtype=np.float32) + 0.5) / side * 2 - 1) * reach
    x, y = np.meshgrid(line, line)
    return x, y


def straighten(picture: Array, colour_step: int = 1) -> Image.Image:
    """Converts to straight alpha, with colour bled under the transparent pixels next to the shape."""
    alpha = np.rint(unit(picture[..., 3]) * 255)
    colour = unit(picture[..., :3] / np.maximum(picture[..., 3:], 1e-4)) * 255
    # Faint pixels need fewer colour levels, and compress far better with them.
    quantum = colour_step * np.where(alpha < 24, 4, np.where(alpha < 96, 2, 1))[..., None]
    colour = np.minimum(np.rint(colour / quantum) * quantum, 255)
    distance, (rows, columns) = ndimage.distance_transform_edt(alpha == 0, return_indices=True)
    colour = colour[rows, columns] * (distance < 5)[..., None]
    return Image.fromarray(np.dstack([colour, alpha]).astype(np.uint8), "RGBA")


def save(picture: Array, path: Path, colour_step: int = 1) -> None:
    image = straighten(picture, colour_step)
    if path.suffix == ".webp":
        image.save(path, quality=88, method=4)
    else:
        image.save(path, optimize=True)
