"""Saves a large strip with a palette fitted to it, which makes the file a third of the size."""

from pathlib import Path

import numpy as np
from PIL import Image
from scipy import spatial

from space.raster import Array, unit


def _fit(pixels: Array, count: int) -> Array:
    """K-means, started from colours as far apart as possible so that rare ones, such as embers, are kept."""
    centres, distance = [pixels[0]], np.full(len(pixels), np.inf)
    for _ in range(count - 1):
        distance = np.minimum(distance, np.square(pixels - centres[-1]).sum(1))
        centres.append(pixels[distance.argmax()])
    palette = np.array(centres)
    for _ in range(30):
        nearest = spatial.cKDTree(palette).query(pixels)[1]
        members = np.bincount(nearest, minlength=count)[:, None]
        sums = np.stack([np.bincount(nearest, channel, count) for channel in pixels.T], 1)
        palette = np.where(members > 0, sums / np.maximum(members, 1), palette)
    return palette


def save_indexed(picture: Array, path: Path) -> None:
    visible = picture[..., 3] > 1.5 / 255
    # Fitting square roots spends more of the palette on faint pixels, where steps would show.
    pixels = np.sqrt(unit(picture[visible]))
    fitted = _fit(pixels[::len(pixels) // 60000 + 1], 255)
    fitted = fitted[fitted.sum(1).argsort()]
    indices = np.zeros(visible.shape, np.uint8)
    indices[visible] = spatial.cKDTree(fitted).query(pixels)[1] + 1
    alpha = fitted[:, 3] ** 2
    colours = unit(fitted[:, :3] ** 2 / alpha[:, None])
    bleed = colours[alpha.argsort()[:8]].mean(0)
    image = Image.fromarray(indices, "P")
    image.putpalette(np.rint(np.vstack([bleed, colours]) * 255).astype(np.uint8).tobytes())
    image.save(path, optimize=True, transparency=np.rint(np.append(0, alpha) * 255).astype(np.uint8).tobytes())
