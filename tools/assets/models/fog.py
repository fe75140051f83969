"""Wraps a finished picture in fog, which the studio's solid materials cannot do."""

import numpy as np
from PIL import Image
from scipy import ndimage

COLOUR = (176, 204, 196)
BORDER = 28  # pixels added on each side
THICKEST = 0.6


def wrap(picture: Image.Image) -> Image.Image:
    """The ship thins out towards its stern, and wisps lie under and over it there."""
    pixels = np.pad(np.array(picture), ((BORDER, BORDER), (BORDER, BORDER), (0, 0)))
    cover = pixels[..., 3] / 255
    generator = np.random.default_rng(1)

    def noise(*sigma: float) -> np.ndarray:
        field = ndimage.gaussian_filter(generator.standard_normal(cover.shape), sigma)
        return field / field.std()

    def sheet(opacity: np.ndarray) -> Image.Image:
        layer = Image.new("RGBA", (cover.shape[1], cover.shape[0]), COLOUR)
        layer.putalpha(Image.fromarray(np.round(opacity * 255).astype(np.uint8)))
        return layer

    y, x = np.indices(cover.shape)
    wisps = ndimage.map_coordinates(noise(6, 22) + 0.35 * noise(2, 10), (y + 7 * noise(18, 18), x), mode="reflect")
    inland = np.minimum.reduce([x, x[:, ::-1], y, y[::-1]]) / BORDER
    astern = np.clip(1.25 - 2 * x / cover.shape[1], 0, 1)
    fog = (np.clip(ndimage.gaussian_filter(cover, 17) * 2.6, 0, 1) * np.clip(0.55 + wisps * 0.3, 0, 1)
           * np.clip(inland, 0, 1) * THICKEST)
    pixels[..., 3] = pixels[..., 3] * (1 - 0.8 * astern ** 2.5)
    ship = Image.alpha_composite(sheet(fog * (0.3 + 0.7 * astern)), Image.fromarray(pixels))
    return Image.alpha_composite(ship, sheet(fog * astern ** 2 * 0.6))
