"""Relights a hull's render passes. A hull never turns, so it can have a low sun, long shadows and pools of light."""

import numpy as np
from PIL import ImageColor
from scipy import ndimage

from ..kit.finish import Passes, blur
from .sockets import Socket


def wide_blur(picture: np.ndarray, sigma: float) -> np.ndarray:
    box = int(sigma * 2) | 1
    for _ in range(3):
        picture = ndimage.uniform_filter(picture, (box, box, 1)[:picture.ndim])
    return np.maximum(picture, 0)


def _sunlit(height: np.ndarray, px: float) -> np.ndarray:
    """How much of a low sun, beyond the top left corner, reaches each pixel."""
    horizon = height.copy()
    for step in (1, 2, 4, 8, 16, 32, 64):
        horizon[step:, step:] = np.maximum(horizon[step:, step:], horizon[:-step, :-step] - step / px * 1.15)
    return blur(np.clip(1.15 - (horizon - height) / 5, 0, 1), 0.6 * px)


def relight(passes: Passes, rim: str) -> None:
    px, solid = passes.density, passes.alpha > 0.5
    height = np.where(solid & (passes.height > -400), passes.height, -30).astype(np.float32)
    rows, columns = height.shape
    y, x = np.mgrid[-1:1:rows * 1j, -1:1:columns * 1j].astype(np.float32)
    surface = np.maximum(passes.colour - passes.glow, 0)
    sun = _sunlit(height, px) * np.clip(passes.normal @ (-0.55, 0.55, 0.63) + 0.2, 0, 1) * (0.92 - 0.2 * x - 0.22 * y)
    hollow = np.clip((wide_blur(height + 30, 12 * px) - 30 - height) / 22, 0, 0.6)
    lighting = (np.array((0.3, 0.33, 0.52)) + sun[..., None] * (0.92, 0.8, 0.58)) * (1 - hollow[..., None])
    glow = passes.glow * passes.alpha[..., None]
    spill = np.minimum(wide_blur(glow, 4 * px) * 1.2 + wide_blur(glow, 15 * px) * 2.2, 0.9)
    grey = surface.mean(2, keepdims=True)
    back = np.clip(passes.normal @ (0.6, -0.75, -0.1) - 0.3, 0, 1)[..., None] ** 2
    tint = (np.array(ImageColor.getrgb(rim)) / 255) ** 2.2
    passes.colour = (surface * lighting + spill * (0.035 + grey * 1.3) + back * tint * (0.16 + grey * 1.6)
                     * (1 - hollow[..., None]) + passes.glow).astype(np.float32)


def smoulder(passes: Passes, sockets: tuple[Socket, ...]) -> None:
    """Fills the floor of each crater with cracked, glowing slag."""
    px, generator = passes.density, np.random.default_rng(1)
    rows, columns = passes.alpha.shape
    for socket in sockets:
        reach = int(socket.radius * px)
        row, column = int(rows / 2 - socket.y * px), int(columns / 2 + socket.x * px)
        window = np.s_[row - reach:row + reach, column - reach:column + reach]
        distance = np.hypot(*np.mgrid[-reach:reach, -reach:reach]) / reach
        coarse, fine = (blur(generator.standard_normal(distance.shape), size * px) for size in (2.6, 0.8))
        coarse, fine = coarse / coarse.std(), fine / fine.std()
        height = passes.height[window]
        floor = np.clip(1 - (height - np.percentile(height[distance < 0.5], 20)) / 3.2, 0, 1)
        cracks = np.exp(-((coarse + fine * 0.2) / 0.3) ** 2)
        heat = np.clip(1 - distance / 0.85, 0, 1) * (floor * (0.4 + cracks * 0.95 + fine * 0.08) + 0.16)
        embers = np.maximum(heat, 0)[..., None] ** (1.6, 2.6, 4) * (1.5, 0.55, 0.08)
        passes.colour[window] = passes.colour[window] * np.clip(distance ** 2, 0.35, 1)[..., None] + embers
        passes.glow[window] += embers
