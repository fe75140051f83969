"""Relights a hull's render passes. A hull never turns, so it can have a low sun, long shadows and pools of light."""

import numpy as np
from PIL import ImageColor
from scipy import ndimage

from ..kit.damage import Wound
from ..kit.finish import Passes, blur
from .sockets import Socket


def wide_blur(picture: np.ndarray, sigma: float) -> np.ndarray:
    box = int(sigma * 2) | 1
    for _ in range(3):
        picture = ndimage.uniform_filter(picture, (box, box, 1)[:picture.ndim])
    return np.maximum(picture, 0)


def _noise(passes: Passes, generator: np.random.Generator, along: float, across: float) -> np.ndarray:
    field = ndimage.gaussian_filter(generator.standard_normal(passes.alpha.shape, np.float32),
                                    (across * passes.density, along * passes.density), truncate=3)
    return field / field.std()


def weather(passes: Passes, seed: int) -> None:
    """Streaks the paint with grime and rust, swept back along the hull."""
    generator = np.random.default_rng(seed)
    streaks, patches = _noise(passes, generator, 7, 0.7), _noise(passes, generator, 9, 7)
    grime = np.clip(streaks * 0.22 + patches * 0.26 + _noise(passes, generator, 0.7, 0.7) * 0.1, 0, 0.7)[..., None]
    surface = np.maximum(passes.colour - passes.glow, 0)
    passes.colour = surface * (1 - grime) + surface.mean(2, keepdims=True) * grime * (0.9, 0.52, 0.3) + passes.glow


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
    y, x = np.linspace(-1, 1, rows)[:, None], np.linspace(-1, 1, columns)
    surface = np.maximum(passes.colour - passes.glow, 0)
    sun = _sunlit(height, px) * np.clip(passes.normal @ (-0.55, 0.55, 0.63) + 0.2, 0, 1) * (0.88 - 0.24 * x - 0.28 * y)
    hollow = np.clip((wide_blur(height + 30, 12 * px) - 30 - height) / 22, 0, 0.6)
    lighting = (np.array((0.25, 0.29, 0.43)) + sun[..., None] * (1.05, 0.92, 0.66)) * (1 - hollow[..., None])
    glow = passes.glow * passes.alpha[..., None]
    spill = np.minimum(wide_blur(glow, 4 * px) * 1.2 + wide_blur(glow, 15 * px) * 2.2, 0.9)
    grey = surface.mean(2, keepdims=True)
    back = np.clip(passes.normal @ (0.6, -0.75, -0.1) - 0.3, 0, 1)[..., None] ** 2
    tint = (np.array(ImageColor.getrgb(rim)) / 255) ** 2.2
    lip = np.clip(passes.alpha - np.roll(passes.alpha, (-int(px * 1.4),) * 2, (0, 1)), 0, 1)[..., None]
    back = back + lip * 0.7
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
        embers = np.maximum(heat, 0)[..., None] ** (1.7, 2.3, 4) * (1.45, 0.58, 0.06)
        passes.colour[window] = passes.colour[window] * np.clip(distance ** 2, 0.35, 1)[..., None] + embers
        passes.glow[window] += embers


def ravage(passes: Passes, wounds: list[Wound], seed: int) -> None:
    """Tears the plating open, with soot trailing aft of each hole, and puts out half of the lights."""
    px, generator = passes.density, np.random.default_rng(seed)
    rows, columns = passes.alpha.shape
    y, x = np.mgrid[:rows, :columns].astype(np.float32)
    x, y = (x - columns / 2) / px, (rows / 2 - y) / px
    fine, coarse, streaks = (_noise(passes, generator, *size) for size in ((0.8, 0.8), (3.4, 3.4), (9, 1.2)))
    hole, trail = np.full(x.shape, 9, np.float32), np.full(x.shape, 9, np.float32)
    for a, b, r in wounds:
        window = (np.abs(x - a) < r * 7) & (np.abs(y - b) < r * 3)
        dx, dy = (x[window] - a) / r, (y[window] - b) / r
        knots = np.sort(generator.uniform(-np.pi, np.pi, 21))
        edge = np.interp(np.arctan2(dy, dx), knots, generator.uniform(0.5, 1.2, 21), period=2 * np.pi)
        hole[window] = np.minimum(hole[window], np.hypot(dx * 0.8, dy + dx * generator.uniform(-0.5, 0.5)) / edge)
        trail[window] = np.minimum(trail[window], np.hypot(dx * np.where(dx > 0, 0.38, 0.85), dy))
    hole += fine * 0.04
    inside = np.clip((1 - hole) * 16, 0, 1)
    soot = np.clip(1.4 - trail * 0.72 + streaks * 0.12, 0, 0.92)
    ribs = np.maximum((x + coarse * 0.6) % 8 < 1.8, (y + coarse * 0.5) % 19 < 2.2)
    cracks = np.exp(-((coarse + fine * 0.18) / 0.2) ** 2)
    heat = (inside * ~ribs * np.clip(0.5 - hole * 0.75 + coarse * 0.24 + fine * 0.08, 0, 0.9)
            + (1 - inside) * cracks * np.clip(1.6 - hole, 0, 1) * 0.9
            + np.exp(-((hole - 1) / 0.05) ** 2) * np.clip(coarse * 0.5 + 0.1, 0, 0.9))
    embers = heat[..., None] ** (1.9, 2.4, 4) * (1.35, 0.55, 0.05)
    kept = ((1 - soot) * (1 - inside) * 0.88)[..., None]
    glow = passes.glow * kept * np.clip(0.7 + _noise(passes, generator, 12, 12), 0.15, 1)[..., None]
    bare = (inside * ribs * 0.035 + np.exp(-((hole - 1.08) / 0.04) ** 2) * 0.05)[..., None]
    passes.colour = np.maximum(passes.colour - passes.glow, 0) * kept + bare + glow + embers
    passes.glow = glow + embers
    passes.height = passes.height - inside * ~ribs * 3
