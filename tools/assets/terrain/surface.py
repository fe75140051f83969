"""A height field with its materials, and the lights that it is seen by."""

import numpy as np
from scipy import ndimage

from space.raster import Array, Value, mix, rgb, step, tint, unit

from .tile import SCALE, Tile

KEY = np.array([-0.54, -0.58, 0.61], np.float32)  # right, down, towards the viewer
RIM = np.array([0.66, 0.72, 0.2], np.float32)
HALFWAY = (KEY + [0, 0, 1]) / np.linalg.norm(KEY + [0, 0, 1])
WARM = np.array([1.45, 1.32, 1.1], np.float32)
COOL = np.array([0.3, 0.58, 1.0], np.float32)
SKY = np.array([0.17, 0.2, 0.27], np.float32)
GAMMA = 2.2
SWELL = 8  # the whole border climbs by this much, so that a wall has a lit side and a dark one


def inside(distance: Value) -> Array:
    """A smooth-edged mask of where `distance` is positive."""
    return step(-0.45, 0.45, distance)


def band(value: Array, middle: Value, radius: Value) -> Array:
    return inside(radius - np.abs(value - middle))


def dome(distance: Value, radius: Value) -> Array:
    """The height of a ball or pipe at a distance from its axis, from 1 to 0."""
    return np.sqrt(unit(1 - np.square(distance / radius)))


def shoulder(distance: Value, radius: float) -> Array:
    """A rounded edge that rises from 0 to 1 within `radius`."""
    return 1 - unit(1 - distance / radius) ** 2.4


def profile(depth: Array, *points: tuple[float, float]) -> Array:
    """A moulding through (depth, height) points."""
    depths, heights = zip(*points)
    return np.interp(depth, depths, heights).astype(np.float32)


class Surface:
    def __init__(self, tile: Tile, colour: Array | str, height: Value, gloss: Value = 0, dusk: float = 0.3) -> None:
        blank = np.zeros_like(tile.x)
        self.tile = tile
        self.colour = tint(blank + 1, colour)
        self.height = blank + height
        self.gloss = blank + gloss
        self.metal = blank.copy()
        self.glow = tint(blank, "000000")
        self.outline = tile.depth  # positive where there is wall
        self.dusk = dusk  # how much of the light reaches the middle of a mass

    def lay(self, mask: Array, colour: Array | str, height: Value, gloss: Value = 0, metal: float = 0) -> None:
        """Puts another material in place of what is there."""
        self.stain(mask, colour)
        self.height = self.height + (height - self.height) * mask
        self.gloss = self.gloss + (gloss - self.gloss) * mask
        self.metal = self.metal + (metal - self.metal) * mask
        self.glow = tint(1 - mask, self.glow)

    def stain(self, amount: Value, colour: Array | str) -> None:
        self.colour = mix(self.colour, colour, amount)

    def mottle(self, amount: Value) -> None:
        self.colour = tint(1 + amount, self.colour)

    def wear(self, amount: Value, colour: str) -> None:
        """Rubs the crests and corners."""
        self.stain(step(0.08, 0.5, self.height - _soften(self.height, 0.9)) * amount, colour)

    def kindle(self, amount: Array, colour: Array | str) -> None:
        self.glow = self.glow + tint(amount, (rgb(colour) if isinstance(colour, str) else colour) ** GAMMA)

    def lit(self) -> Array:
        height = _soften(self.height, 0.25) + SWELL * (1 - unit(1 - self.tile.depth / 37) ** 1.6)
        down, across = np.gradient(height, 1 / SCALE)
        normal = np.dstack([-across, -down, np.ones_like(height)])
        normal /= np.linalg.norm(normal, axis=-1, keepdims=True)
        hollow = unit(_soften(height, 1.2) - height) * 0.45 + unit((_soften(height, 3) - height) / 3) * 0.6
        sunny, open_sky = _sunlight(height), 1 - 0.85 * unit(hollow)
        facing, rim, gleam = unit(normal @ KEY), unit(normal @ RIM * 1.4 - 0.42) ** 2.2, unit(normal @ HALFWAY)
        albedo = unit(self.colour) ** GAMMA
        diffuse = tint(facing ** (1.25 + self.metal) * sunny, WARM) + tint(rim * 0.95, COOL) + SKY
        shine = (tint((1.1 * gleam ** 90 + 0.12 * gleam ** 16) * sunny, WARM) + tint(0.3 * rim ** 2, COOL))
        colour = albedo * diffuse + tint(self.gloss, shine * mix(np.full(3, 0.6), albedo * 3.2, self.metal))
        colour += tint(rim * 0.035, COOL)
        dusk = self.dusk ** step(14, 40, self.tile.depth)
        colour = tint(open_sky * dusk * (0.2 + 0.8 * step(0.1, 1.1, self.outline)), colour) + self.glow
        return unit(colour / (1 + (colour / 0.9) ** 3) ** (1 / 3)) ** (1 / GAMMA)


def _soften(field: Array, sigma: float) -> Array:
    return ndimage.gaussian_filter(field, sigma * SCALE, mode="nearest", truncate=3)


def _sunlight(height: Array) -> Array:
    """How far each point is out of the shadow of what lies to its upper left."""
    rise = KEY[2] / np.hypot(KEY[0], KEY[1]) * 2 ** 0.5 / SCALE
    hidden = np.zeros_like(height)
    for pixels in range(1, 9):
        above = np.roll(height, (pixels, pixels), (0, 1)) - height - pixels * rise
        hidden = np.maximum(hidden, above / (0.6 + pixels * 0.15))
    return 1 - 0.85 * _soften(unit(hidden), 0.4)
