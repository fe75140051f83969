"""Seeded noise fields that tile, and ways to distort them."""

import zlib

import numpy as np
from scipy import fft, ndimage, spatial

from .raster import Array, Value


def seeded(name: str) -> np.random.Generator:
    return np.random.default_rng(zlib.crc32(name.encode()))


def sample(field: Array, x: Value, y: Value) -> Array:
    """Reads a tiling field at fractional pixel positions."""
    height, width = field.shape
    padded = np.pad(field, ((0, 1), (0, 1)), mode="wrap")
    return ndimage.map_coordinates(padded, [y % height, x % width], order=1, mode="nearest")


class Noise:
    """Makes fields of one size. Lengths are in pixels."""

    def __init__(self, name: str, width: int, height: int) -> None:
        self.random = seeded(name)
        self.shape = (height, width)
        self.x, self.y = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32))

    def fractal(self, largest: float, smallest: float = 2, slope: float = 1.9, stretch: float = 1) -> Array:
        """Power-law noise between two wavelengths, with deviation 1. `stretch` draws it out along x."""
        across = fft.rfftfreq(self.shape[1]).astype(np.float32)[None] * stretch
        down = fft.fftfreq(self.shape[0]).astype(np.float32)[:, None]
        frequency = np.hypot(across, down) + 1e-6
        gain = (frequency * largest) ** -slope * (1 - np.exp(-np.minimum(frequency * largest, 2) ** 4))
        gain *= np.exp(-np.minimum((frequency * smallest) ** 2, 30))
        white = self.random.standard_normal(self.shape, np.float32)
        field = fft.irfft2(fft.rfft2(white) * gain, self.shape)
        return (field - field.mean()) / field.std()

    def ridges(self, largest: float, octaves: int = 5, gain: float = 0.55) -> Array:
        """Branching crests, from 0 to 1. Negated, they are billows."""
        total, weight = np.zeros(self.shape, np.float32), np.ones(self.shape, np.float32)
        for octave in range(octaves):
            size = largest / 2.1 ** octave
            crest = np.exp(-np.abs(self.fractal(size, size / 3)) * 1.3)
            total += crest * weight * gain ** octave
            weight = 0.35 + 0.65 * crest
        return total / total.max()

    def shift(self, field: Array, dx: Value, dy: Value) -> Array:
        return sample(field, self.x + dx, self.y + dy)

    def warp(self, field: Array, size: float, reach: float, smallest: float = 8) -> Array:
        return self.shift(field, reach * self.fractal(size, smallest, 2.2), reach * self.fractal(size, smallest, 2.2))

    def eddies(self, size: float, reach: float, steps: int = 6) -> tuple[Array, Array]:
        """How far a swirling, incompressible flow carries each pixel: offsets for `shift`."""
        down, across = np.gradient(np.pad(self.fractal(size, size / 9, 2.5), 1, mode="wrap"))
        scale = reach / steps / down.std()
        dx, dy = down[1:-1, 1:-1] * scale, -across[1:-1, 1:-1] * scale
        for _ in range(int(np.ceil(np.log2(steps)))):  # each pass composes the flow with itself
            dx, dy = dx + self.shift(dx, dx, dy), dy + self.shift(dy, dx, dy)
        return dx, dy

    def cells(self, count: int) -> tuple[Array, Array, Array]:
        """Voronoi cells: the distance to the centre and to the border, in cell widths, and a number in 0..1 each."""
        box = np.array(self.shape[::-1])
        tree = spatial.cKDTree(self.random.random((count, 2)) * box, boxsize=box)
        distance, index = tree.query(np.dstack([self.x, self.y]), 2)
        distance = (distance / np.sqrt(box.prod() / count)).astype(np.float32)
        return distance[..., 0], distance[..., 1] - distance[..., 0], self.random.random(count)[index[..., 0]]

    def specks(self, count: int, density: Value = 1.0, rarity: float = 3) -> Array:
        """Single pixels, few of them bright, kept with the probability `density`."""
        field = np.zeros(self.shape, np.float32)
        rows, columns = (self.random.integers(0, side, count) for side in self.shape)
        field[rows, columns] = self.random.random(count) ** rarity
        return field * (self.random.random(self.shape, np.float32) < density)
