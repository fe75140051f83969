"""What stands at the centre of each system's star map."""

from pathlib import Path

import numpy as np

from .noise import Noise, sample
from .raster import Array, bell, blur, grid, light, mix, paint, ramp, resize, save, stack, step, unit

SIDE = 768
X, Y = grid(SIDE, 1)
RADIUS, BEARING = np.hypot(X, Y), np.arctan2(Y, X)


def _on_sphere(field: Array, size: float) -> Array:
    scale = np.arcsin(unit(RADIUS / size)) / RADIUS * SIDE * 0.3
    return sample(field, X * scale + SIDE / 2, Y * scale + SIDE / 2)


def _star(noise: Noise, colours: str, size: float, unrest: float, loops: int, curl: float = 0) -> Array:
    """A granulated disc in a streaming corona, with loops of gas standing on its limb."""
    above = np.maximum(RADIUS - size, 0)
    streamers = sample(noise.fractal(90, 5, 1.6), (BEARING + curl * above) / np.pi / 2 * SIDE, above * 45)
    corona = 0.5 * np.exp(-above / (0.2 + 0.045 * streamers).clip(0.05)) + 0.24 * np.exp(-above / 0.035)
    for _ in range(loops):
        bearing, span = noise.random.uniform(0, 7), noise.random.uniform(0.05, 0.15)
        arch = np.hypot(X - size * np.cos(bearing), Y - size * np.sin(bearing)) + 0.006 * noise.fractal(60, 8)
        corona += (bell(arch - span, 0.008) + 0.6 * bell(arch - span * 0.8, 0.018)) * 0.17 * step(0, 0.03, above)
    corona = noise.warp(corona.astype(np.float32), 70, 3.5 * unrest) * step(1, 0.55, RADIUS)
    grain = -blur(noise.cells(1500)[0], 1) * 0.2 + 0.08 + 0.04 * noise.warp(noise.fractal(170, 6, 1.6), 90, 9)
    spots = step(2, 2.9, noise.fractal(130, 8))
    depth = np.sqrt(unit(1 - (RADIUS / size) ** 2))
    face = 0.68 + 0.28 * depth + _on_sphere(grain - spots * 0.3 * unrest, size) * unrest + 0.22 * bell(depth, 0.2)
    return stack(light(ramp(corona, colours)), paint(ramp(face, colours), step(size + 0.005, size - 0.005, RADIUS)))


def allotment(noise: Noise) -> Array:
    return _star(noise, "000000 583008 c07818 f8b838 ffe488 fffcec", 0.44, 0.6, 4)


def kettle(noise: Noise) -> Array:
    return _star(noise, "000000 183c3c 488878 94d0b4 d8f4e4 ffffff", 0.37, 0.45, 0, 3.5)


def hearth(noise: Noise) -> Array:
    return _star(noise, "000000 501402 b03c06 f07814 ffb838 fff0b0", 0.55, 1.35, 11)


def plughole(noise: Noise) -> Array:
    """A black hole. The far side of its disc is bent into view above and below it."""
    colours = "000000 101c60 1858b0 38b0e8 b8f0ff ffffff"
    x, y = X * 0.96 - Y * 0.28, Y * 0.96 + X * 0.28
    grooves = noise.fractal(60, 3, 1.2, 7)

    def disc(radius: Array, bearing: Array) -> Array:
        streaks = sample(grooves, (bearing + radius * 3) / np.pi / 2 * SIDE, radius * 330)
        return step(0.33, 0.38, radius) * unit(1.55 * (1 - radius)) ** 0.9 * (0.92 + 0.11 * streaks) * (1 - 0.3 * x)

    flat = disc(np.hypot(x, y / 0.24), np.arctan2(y / 0.24, x))
    bent = disc(0.33 + (RADIUS - 0.29) * (3.9 + 1.7 * y / RADIUS), BEARING)
    behind = np.maximum(bent, flat) + 0.25 * bell(RADIUS - 0.3, 0.25) * step(1, 0.6, RADIUS)
    hole = mix(np.zeros(3, np.float32), "d8f4ff", bell(RADIUS - 0.272, 0.007))
    return stack(light(ramp(behind, colours)), paint(hole, step(0.288, 0.28, RADIUS)),
                 light(ramp(flat * step(-0.01, 0.03, y), colours)) * step(0.42, 0.3, RADIUS)[..., None])


def wainscot(noise: Noise) -> Array:
    """A sick star, half boarded up."""
    star = _star(noise, "000000 241448 406828 88c030 d0f068 f8ffd8", 0.44, 0.9, 3)
    row, column = np.arcsin(np.clip((Y * 0.94 + X * 0.34) / 0.5, -1, 1)), X * 0.94 - Y * 0.34
    column = np.arcsin(np.clip(column / 0.5 / np.maximum(np.cos(row), 1e-3), -1, 1)) * 3 + np.floor(row * 4.5) / 2
    luck = noise.random.random((32, 32))[np.floor(row * 4.5).astype(int), np.floor(column).astype(int)]
    seam = np.minimum(0.5 - np.abs(row * 4.5 % 1 - 0.5), (0.5 - np.abs(column % 1 - 0.5)) * 1.5)
    shell = step(0.5, 0.495, RADIUS)
    plates = (luck < 0.55 + np.floor(column) * 0.1 + np.floor(row * 4.5) * 0.04) * step(0.03, 0.06, seam) * shell
    colour = mix(ramp(luck - X - Y, "140e24 2c2248 4c4070"), "88c030", step(0.17, 0.02, seam) * 0.55)
    return stack(star, paint("201834", step(0.05, 0.03, seam) * shell * step(0.1, 0.3, blur(plates, 20))),
                 paint(colour, plates))


SUNS = {draw.__name__: draw for draw in (allotment, kettle, hearth, plughole, wainscot)}


def make(system: str, path: Path) -> None:
    save(resize(SUNS[system](Noise(f"{system} sun", SIDE, SIDE)), 512), path)
