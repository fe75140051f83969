"""The five systems' skies. Each tiles in both directions."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image

from .noise import Noise
from .raster import Array, bell, blur, mix, ramp, step, tint, unit

WIDTH, HEIGHT = 1536, 1024
CEILING = 0.5  # highlights roll off towards this, so that the fight is always brighter


def _veil(sky: Noise, size: float, reach: float, smallest: float = 14, stretch: float = 1) -> Array:
    """A crumpled sheet of gas, bright where it is seen edge-on."""
    x = sky.x + reach * stretch * sky.fractal(size, smallest, 2.35, stretch)
    y = sky.y + reach * sky.fractal(size, smallest, 2.35, stretch)
    mass = step(-0.5, 1.5, sky.fractal(size, 30))
    mass *= 0.4 + 2.4 * sky.ridges(size / 3, 3) ** 2
    density = np.zeros(WIDTH * HEIGHT)
    for _ in range(5):  # several samples a pixel, or thin parts of the sheet would be grainy
        dx, dy = sky.random.random(2)
        column, row = (sky.shift(field - own, dx, dy) + own + d for field, own, d in ((x, sky.x, dx), (y, sky.y, dy)))
        index = np.floor(row).astype(int) % HEIGHT * WIDTH + np.floor(column).astype(int) % WIDTH
        density += np.bincount(index.ravel(), mass.ravel(), WIDTH * HEIGHT)
    return 1 - np.exp(-blur(density.reshape(sky.shape).astype(np.float32), 1) / 16)


def _stars(sky: Noise, colour: str, density: Array) -> Array:
    dust = blur(sky.specks(70000, unit(density) ** 2 * 0.9 + 0.1, 4), 0.5) * 0.42
    bright = sky.specks(420)
    return tint(dust + blur(bright, 0.65) * 1.1 + blur(bright, 2.6) * 1.6, colour)


def _bank(picture: Array, density: Array, body: str, rim: str, shine: Array) -> Array:
    """Lays a bank of dust over the picture, its edges lit from the upper left."""
    depth = np.logaddexp(0, density * 9) / 9
    shade = np.mean([np.roll(blur(depth, k * 0.45), (k, k), (0, 1)) for k in (2, 4, 9, 20)], 0)
    relief = step(-0.14, 0.3, depth - shade)
    colour = tint(0.55 + 1.4 * relief, body) + tint(np.exp(-shade * 3.4) * shine * (0.14 + 1.25 * relief), rim)
    # Stray clumps stay thin, or they would pass for asteroids.
    mass = step(-0.3, 0.25, blur(density, 30))
    return mix(picture, colour, (1 - np.exp(-depth * (2 + 4 * mass))) * (0.3 + 0.62 * mass))


def _clumps(sky: Noise, size: float) -> Array:
    """Dust that curdles into rounded heaps at every scale."""
    heaps = 0.42 - sky.warp(sky.ridges(size / 2.5, 5, 0.6), 60, 2.5, 5)
    return 0.55 * sky.fractal(size, 3, 1.95) + 0.95 * heaps


def _band(sky: Noise, across: int, down: int, wander: float) -> Array:
    """A meandering diagonal wave, from -1 to 1."""
    return np.sin(2 * np.pi * (across * sky.x / WIDTH + down * sky.y / HEIGHT) + wander * sky.fractal(800, 150, 2.4))


def _offset(sky: Noise, x: float, y: float) -> tuple[Array, Array]:
    return (sky.x - x + WIDTH / 2) % WIDTH - WIDTH / 2, (sky.y - y + HEIGHT / 2) % HEIGHT - HEIGHT / 2


def allotment(sky: Noise) -> Array:
    """Hedges of mossy dust, edged with sunlight, along a teal river of gas."""
    river = _band(sky, 1, 1, 0.5)
    gas = unit(0.38 + 0.25 * river + 0.1 * sky.warp(sky.fractal(600, 2, 1.65), 300, 10))
    sunlight = step(-0.2, 1.5, sky.fractal(900, 250))
    picture = mix(ramp(gas, "03060e 05101e 072632 0a444c 1c6c64"), ramp(gas, "03060c 081214 202c1c 60501e b87c28"),
                  sunlight * 0.8)
    for size, reach, colour in ((500, 55, "249ca0"), (240, 24, "48a880")):
        picture += tint(_veil(sky, size, reach, 7) * (0.04 + 0.36 * gas), colour)
    picture += _stars(sky, "d0f0e8", gas)
    for size, body, rim, cover in ((420, "06141a", "307868", -0.42), (640, "040c0e", "e0a440", -0.45)):
        dust = _clumps(sky, size) - 0.75 * np.abs(river + 0.15) + 0.38 + cover
        picture = _bank(picture, dust, body, rim, 0.08 + 0.6 * gas * (0.55 + sunlight))
    return picture


def kettle(sky: Noise) -> Array:
    """Long sheets of steam that roll up into curls."""
    dx, dy = sky.eddies(620, 62, 16)
    sheets = unit(0.42 + 0.17 * _band(sky, 0, 2, 0.9) + 0.12 * sky.fractal(380, 3, 1.75, 3))
    gas = (sky.shift(sheets, dx, dy) + 0.045 * sky.fractal(160, 2, 1.5)) * (0.92 + 0.3 * _band(sky, 1, -1, 0.5))
    picture = ramp(gas, "04060e 0a111e 152334 26404a 487064") + _stars(sky, "e0ecf4", 0.8 - gas)
    for colour, size in (("5c9c84", 420), ("8c98ac", 300)):
        picture += tint(sky.shift(_veil(sky, size, 42, 22, 2.2), dx, dy) * (0.02 + 0.5 * gas), colour)
    dust = sky.shift(_clumps(sky, 460), dx * 0.15, dy * 0.15) - 0.55
    return _bank(picture, dust, "0a111a", "98b8b4", 0.06 + 0.5 * gas)


def hearth(sky: Noise) -> Array:
    """The solar wind combed into strands and loops, behind drifts of soot."""
    slant = sky.x * HEIGHT / WIDTH + 34 * sky.fractal(700, 200, 2.5)
    wind = sky.shift(sky.fractal(240, 3, 1.5, 9), 0, slant)
    gas = unit(0.36 + 0.2 * _band(sky, 1, 1, 0.7) + 0.1 * sky.fractal(500, 2, 1.65) + 0.055 * wind)
    picture = ramp(gas, "05040a 110809 2e1009 5c260a 94540e")
    picture += tint(sky.shift(_veil(sky, 300, 34, 12, 3), 0, slant) * gas * 0.42, "d87818")
    for x, y, size in ((380, 300, 250), (1180, 760, 310)):
        dx, dy = _offset(sky, x, y)
        shell = np.hypot(dx, dy * 1.15) / size + 0.05 * sky.fractal(400, 30, 2.4)
        strands = np.interp(shell, np.linspace(0, 1.5, 130), sky.random.random(130) ** 3)
        picture += tint(strands * bell(shell - 0.85, 0.24) * step(90, -220, dy + dx * 0.5) * 0.17, "e89028")
    picture += _stars(sky, "ffd8a8", gas)
    soot = _clumps(sky, 440) - 0.42
    return _bank(picture, soot, "0c0707", "f0781c", 0.1 + 0.8 * gas ** 1.5)


def plughole(sky: Noise) -> Array:
    """Swells of cold gas, netted with light like a sea bed. Nothing here spirals: that shape means a gravity well."""
    swell = 60 * sky.fractal(700, 260, 2.5) + sky.x * HEIGHT / WIDTH

    def wound(field: Array) -> Array:
        return sky.shift(field, 0, -swell)

    shallows = step(-0.7, 1.2, _band(sky, 1, -1, 0.6))
    gas = unit(0.22 + 0.11 * wound(sky.fractal(380, 4, 1.8, 3)) + 0.05 * sky.fractal(140, 2, 1.4) + 0.26 * shallows)
    picture = ramp(gas, "02030a 05091c 0c1438 122a54 165470")
    picture += tint(wound(_veil(sky, 330, 42, 16, 2)) * (0.06 + 0.45 * gas), "2098c0")
    picture += tint(_veil(sky, 150, 20, 30) * shallows * 0.2, "30b0c0")
    picture += tint(step(0, 2, sky.fractal(700, 6)) * 0.1, "4838c0") + _stars(sky, "c0dcff", gas + 0.3)
    lanes = 0.4 * wound(sky.fractal(300, 9, 1.9, 2)) + 0.5 * _clumps(sky, 170) - 0.45
    return _bank(picture, lanes, "03050f", "2c78b0", gas * 0.6)


def _scaffold(sky: Noise, bays: int, gauge: float) -> tuple[Array, Array]:
    """Broken lattice girders on a slanting grid, and the lamps on their joints."""
    u = (sky.x / WIDTH * 3 + sky.y / HEIGHT) * bays
    v = (sky.y / HEIGHT * 2 - sky.x / WIDTH) * bays
    girders, lamps = np.zeros((2, HEIGHT, WIDTH), np.float32)
    for along, across in ((u, v), (v, u)):
        side = (across % 1 - 0.5) / gauge
        brace = np.abs(along / gauge / 2 % 2 - 1) * 2 - 1
        rails = step(0.24, 0.14, np.abs(np.abs(side) - 1))
        truss = np.maximum(rails, step(0.26, 0.14, np.abs(side - brace)) * (np.abs(side) < 1))
        standing = step(-0.45, -0.3, sky.fractal(700 / bays, 90 / bays))
        girders = np.maximum(girders, truss * standing)
        lamps += bell(np.abs(side) - 1, 0.13) * bell((along * 5 % 1 - 0.5) / 5 / gauge, 0.13) * standing
    return girders, lamps


def wainscot(sky: Noise) -> Array:
    """Scaffolding the size of orbits, dark against a sickly haze."""
    gas = unit(0.4 + 0.13 * sky.warp(sky.fractal(700, 2, 1.65), 200, 8) + 0.14 * _band(sky, 1, -1, 0.6))
    sick = np.tanh(0.3 * np.exp(1.3 * _band(sky, 1, 1, 0.5) - 0.5 + 0.3 * sky.warp(sky.fractal(300, 2, 1.6), 160, 9)))
    picture = ramp(gas, "030208 08050f 130b24 20133c 301e54")
    picture = mix(picture, ramp(sick, "0a1018 12281e 345020"), step(0.1, 0.7, sick))
    picture += tint(_veil(sky, 380, 50, 7) * 0.34, mix(ramp(gas, "40288c 6848b8"), "70a830", step(0.1, 0.5, sick)))
    picture += _stars(sky, "d0c8f0", gas * 0.8) * 0.7
    picture = _bank(picture, _clumps(sky, 480) - 0.6, "06040c", "6c7c70", 0.12 + 0.4 * sick)
    for bays, gauge, shade in ((2, 1 / 44, 0.4), (1, 1 / 30, 0.8)):
        girders, lamps = _scaffold(sky, bays, gauge)
        picture = mix(picture, "030207", girders * shade)
        picture += tint(unit(girders - np.roll(girders, (1, 1), (0, 1))) * shade * 0.14, "9080d0")
        picture += tint((lamps * 0.16 + blur(lamps, 3) * 0.4) * shade, "90e030")
    return picture


SKIES = [allotment, kettle, hearth, plughole, wainscot]


def make(draw: Callable[[Noise], Array], path: Path) -> None:
    sky = Noise(draw.__name__, WIDTH, HEIGHT)
    picture = CEILING * np.tanh(draw(sky) / CEILING) * 255
    picture += sky.random.normal(0, 0.8, (HEIGHT, WIDTH, 1))  # grain that survives JPEG hides the steps
    Image.fromarray(np.rint(picture).clip(0, 255).astype(np.uint8)).save(path, quality=92, subsampling=0, optimize=True)
