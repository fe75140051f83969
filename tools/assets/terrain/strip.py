"""Draws a style's 64 frames and saves them side by side."""

import io
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image
from scipy import ndimage

from space.raster import Array, mix, rgb, step, unit

from .surface import Surface, inside
from .tile import HALF, MARGIN, SCALE, SIDE, Tile

Style = Callable[[Tile], Surface]

FRAME = SIDE * SCALE
CROP = (slice(MARGIN * SCALE, -MARGIN * SCALE),) * 2
SHADOW = "030308"
LARGEST_FILE = 170_000


def _shadow(tile: Tile, case: int) -> Array:
    """Longer to the right of a wall and below it. On a side, that is where the side's first corner is solid."""
    u, v = (unit((line[CROP] % SIDE) / SIDE) for line in (tile.x, tile.y))
    top_left, top_right, bottom_left, bottom_right = (case >> bit & 1 for bit in range(4))
    sides = ((v, top_left - top_right), (1 - v, bottom_left - bottom_right),
             (u, top_left - bottom_left), (1 - u, top_right - bottom_right))
    weights = sum(abs(way) / gap for gap, way in sides)
    leeward = sum(way / gap for gap, way in sides) / np.maximum(weights, 1e-6)
    return 0.78 * unit(1 + tile.depth[CROP] / (30 + 7 * leeward)) ** 1.7


def frames(style: Style) -> Array:
    """The strip, with straight alpha."""
    strip = np.zeros((FRAME, 64 * FRAME, 4), np.float32)
    for first in range(0, 64, 16):
        middle = style(Tile(first + 15)).lit()[CROP]
        # Lossy colour leaks between neighbouring frames, so what is transparent takes the colour of the wall's top.
        hidden = middle.mean((0, 1))
        strip[:, first * FRAME:(first + 1) * FRAME, :3] = hidden
        for case in range(1, 16):
            tile = Tile(first + case)
            surface = style(tile)
            colour = mix(surface.lit()[CROP], middle, step(HALF - 4, HALF, tile.depth[CROP]))
            wall = inside(surface.outline[CROP])
            alpha = wall + (1 - wall) * _shadow(tile, case)
            colour = mix(mix(rgb(SHADOW), hidden, step(0.2, 0, alpha)), colour, wall / np.maximum(alpha, 1e-4))
            strip[:, (first + case) * FRAME:(first + case + 1) * FRAME] = np.dstack([colour, alpha])
    return strip


def _encode(strip: Array, quality: int) -> bytes:
    levels = np.rint(unit(strip) * 255)
    levels[..., 3] = np.rint(levels[..., 3] / 5) * 5  # alpha is lossless, so its levels are dear
    file = io.BytesIO()
    Image.fromarray(levels.astype(np.uint8), "RGBA").save(file, "WEBP", quality=quality, method=4, exact=True)
    return file.getvalue()


def _healed(strip: Array, quality: int) -> Array:
    """Leans the two columns at each side of a frame against the colour that still leaks in from the next frame."""
    healed = strip.copy()
    sides = [column for column in range(strip.shape[1]) if (column + 2) % FRAME < 4]
    for _ in range(2):
        decoded = np.asarray(Image.open(io.BytesIO(_encode(healed, quality))))[:, sides, :3] / 255
        error = (decoded - strip[:, sides, :3]).reshape(FRAME, -1, 2, 3).mean(2).repeat(2, 1)
        healed[:, sides, :3] -= ndimage.gaussian_filter1d(error, 2, 0)
    return healed


def make(style: Style, path: Path) -> None:
    """Saves at the best quality that fits."""
    strip = frames(style)
    for quality in range(94, 60, -2):
        if len(_encode(strip, quality)) <= LARGEST_FILE:
            data = _encode(_healed(strip, quality), quality)
            if len(data) <= LARGEST_FILE:
                path.write_bytes(data)
                return
    raise ValueError(f"{path.name} is too detailed to fit in {LARGEST_FILE} bytes")
