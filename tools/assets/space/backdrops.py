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
    density = np.zeros(WIDTH * HEIGHT)
    for _ in range(5):  # several samples a pixel, or thin parts of the sheet would be grainy
        dx, dy = sky.random.random(2)
        column, row = (sky.shift(field - own, dx, dy) + own + d for field, own, d in ((x, sky.x, dx), (y, sky.y, dy)))
        index = np.floor(row).astype(int) % HEIGHT * WIDTH + np.floor(column).astype(int) % WIDTH
        density += np.bincount(index.ravel(), mass.ravel(), WIDTH * HEIGHT)
    return 1 - np.exp(-blur(density.reshape(sky.shape).astype(np.float32), 1) / 16)


def _stars(sky: Noise, colour: str, density: Array) -> Array:
    dust = blur(sky.specks(60000, unit(density) ** 2 * 0.9 + 0.08, 4), 0.55) * 0.3
    bright = sky.specks(420)
    return tint(dust + blur(bright, 0.65) * 1.1 + blur(bright, 2.6) * 1.6, colour)


def _bank(sky: Noise, picture: Array, density: Array, body: str, rim: str, shine: Array) -> Array:
    """Lays a bank of dust over the picture, its edges lit from the upper left."""
    depth = np.logaddexp(0, density * 5) / 5
    shade = sum(np.roll(blur(depth, k * 0.45), (k, k), (0, 1)) for k in (2, 5, 11, 24)) / 4
    relief = step(-0.3, 0.5, depth - shade)
    colour = tint(0.55 + 1.3 * relief, body) + tint(np.exp(-shade * 3.2) * shine * (0.25 + relief), rim)
    return mix(picture, colour, 1 - np.exp(-depth * 3.6))


def _band(sky: Noise, across: int, down: int, wander: float) -> Array:
    """A meandering diagonal wave, from -1 to 1."""
    return np.sin(2 * np.pi * (across * sky.x / WIDTH + down * sky.y / HEIGHT) + wander * sky.fractal(800, 150, 2.4))


def _offset(sky: Noise, x: float, y: float) -> tuple[Array, Array]:
    return (sky.x - x + WIDTH / 2) % WIDTH - WIDTH / 2, (sky.y - y + HEIGHT / 2) % HEIGHT - HEIGHT / 2


def allotment(sky: Noise) -> Array:
    """Hedges of mossy dust, edged with sunlight, along a teal river of gas."""
    river = _band(sky, 1, 1, 0.55)
    gas = unit(0.4 + 0.22 * river + 0.11 * sky.warp(sky.fractal(600, 3, 1.8), 300, 14))
    sunlight = step(-0.3, 1.7, sky.fractal(900, 250))
    picture = ramp(gas, "03070e 05121c 08262f 0e4246 206458") + tint(sunlight * gas ** 2 * 0.42, "c88428")
    picture += tint(_veil(sky, 500, 60) * (0.08 + 0.36 * gas), "2c9c98") + _stars(sky, "d0f0e8", gas)
    for size, body, rim, cover in ((380, "081816", "5c7c38", -0.55), (560, "050c0c", "c08c38", -0.6)):
        dust = 0.62 * sky.warp(sky.fractal(size, 3, 1.85), 120, 6) - 0.42 * river + cover
        picture = _bank(sky, picture, dust, body, rim, 0.12 + 0.6 * gas * (0.4 + sunlight))
    return picture


def kettle(sky: Noise) -> Array:
    """Long sheets of steam that roll up into curls."""
    dx, dy = sky.eddies(620, 62, 16)
    sheets = unit(0.42 + 0.17 * _band(sky, 0, 2, 0.9) + 0.12 * sky.fractal(380, 3, 1.75, 3))
    gas = sky.shift(sheets, dx, dy) + 0.035 * sky.fractal(160, 3, 1.6)
    picture = ramp(gas, "06090f 0c131d 17232f 283a44 47605f") + _stars(sky, "e0ecf4", 0.8 - gas) * 0.8
    for colour, size in (("5c9c84", 420), ("8c98ac", 300)):
        picture += tint(sky.shift(_veil(sky, size, 42, 22, 2.2), dx, dy) * (0.06 + 0.36 * gas), colour)
    dust = 0.5 * sky.shift(sky.fractal(420, 4, 1.85, 2), dx * 0.4, dy * 0.4) - 0.45
    return _bank(sky, picture, dust, "0a1018", "84a8a0", 0.55 * gas)


def hearth(sky: Noise) -> Array:
    """The solar wind combed into strands and loops, behind drifts of soot."""
    slant = sky.x * HEIGHT / WIDTH + 34 * sky.fractal(700, 200, 2.5)
    wind = sky.shift(sky.fractal(240, 3, 1.5, 9), 0, slant)
    gas = unit(0.4 + 0.16 * sky.fractal(800, 5, 2.1) + 0.07 * wind)
    picture = ramp(gas, "070404 140906 2a1208 48220b 6c4212")
    picture += tint(sky.shift(_veil(sky, 300, 34, 12, 3), 0, slant) * gas * 0.42, "d87818")
    for x, y, size in ((380, 300, 250), (1180, 760, 310)):
        dx, dy = _offset(sky, x, y)
        shell = np.hypot(dx, dy * 1.15) / size + 0.05 * sky.fractal(400, 30, 2.4)
        strands = np.interp(shell, np.linspace(0, 1.5, 130), sky.random.random(130) ** 3)
        picture += tint(strands * bell(shell - 0.85, 0.24) * step(90, -220, dy + dx * 0.5) * 0.17, "e89028")
    picture += _stars(sky, "ffd8a8", gas) * 0.8
    soot = 0.7 * sky.warp(sky.shift(sky.fractal(420, 3, 1.8, 1.8), 0, slant), 90, 5) - 0.4
    return _bank(sky, picture, soot, "0b0605", "d06c1c", 0.08 + 0.75 * gas ** 1.5)


def plughole(sky: Noise) -> Array:
    """Currents of cold gas wound into whirlpools."""
    x, y, eyes = sky.x, sky.y, np.zeros_like(sky.x)
    for cx, cy, size, turn in ((520, 430, 500, 7.5), (1270, 880, 290, 5.5)):
        dx, dy = _offset(sky, cx, cy)
        radius = np.hypot(dx / 1.3, dy) / size
        angle = turn * unit(1 - radius) ** 2.2
        x = x + dx * (np.cos(angle) - 1) - dy * 1.3 * np.sin(angle)
        y = y + dx / 1.3 * np.sin(angle) + dy * (np.cos(angle) - 1)
        eyes += bell(radius, 0.33)

    def wound(field: Array) -> Array:
        return sky.shift(field, x - sky.x, y - sky.y)

    gas = unit(0.36 + 0.15 * wound(sky.fractal(380, 4, 1.8, 1.6)) + 0.035 * sky.fractal(140, 3, 1.5) + 0.2 * eyes)
    picture = ramp(gas, "02030a 050920 0c1440 122a5c 165078")
    picture += tint(wound(_veil(sky, 330, 42, 16, 2)) * (0.06 + 0.45 * gas), "2098c0")
    picture += tint(step(0, 2, sky.fractal(700, 6)) * 0.1, "4838c0") + _stars(sky, "c0dcff", gas + eyes * 0.4)
    lanes = 0.55 * wound(sky.fractal(300, 5, 1.8, 2)) + 0.14 * sky.fractal(70, 3, 1.6) - 0.45
    return _bank(sky, picture, lanes, "03050f", "2c78b0", gas * 0.6)


def _scaffold(sky: Noise, bays: int, gauge: float) -> tuple[Array, Array]:
    """Broken lattice girders on a slanting grid, and the lamps on their joints."""
    u = (sky.x / WIDTH * 3 + sky.y / HEIGHT) * bays
    v = (sky.y / HEIGHT * 2 - sky.x / WIDTH) * bays
    girders, lamps = np.zeros_like(u), np.zeros_like(u)
    for along, across in ((u, v), (v, u)):
        side = (across % 1 - 0.5) / gauge
        brace = np.abs(along / gauge / 2 % 2 - 1) * 2 - 1
        truss = np.maximum(bell(np.abs(side) - 1, 0.24), bell(side - brace, 0.3) * (np.abs(side) < 1))
        standing = step(-0.1, 0.5, sky.fractal(520 / bays, 120 / bays))
        girders = np.maximum(girders, truss * standing)
        lamps += bell(np.abs(side) - 1, 0.22) * bell((along * 5 % 1 - 0.5) / 5 / gauge, 0.22) * standing
    return girders, lamps


def wainscot(sky: Noise) -> Array:
    """Scaffolding the size of orbits, dark against a sickly haze."""
    gas = unit(0.42 + 0.17 * sky.warp(sky.fractal(700, 3, 1.9), 200, 12))
    sick = step(0.1, 2.2, sky.warp(sky.fractal(650, 4, 2), 160, 14))
    picture = ramp(gas, "030208 08050f 130b24 20133c 301e54") + tint(sick * 0.2, "609420")
    picture += tint(_veil(sky, 380, 50, 7) * 0.26, mix(ramp(gas, "40288c 6848b8"), "70a830", sick * 1.6))
    picture += _stars(sky, "d0c8f0", gas * 0.8) * 0.7
    picture = _bank(sky, picture, 0.6 * sky.fractal(480, 3, 1.85) - 0.5, "06040c", "587c2c", 0.1 + 0.6 * sick)
    for bays, gauge, shade in ((2, 1 / 50, 0.4), (1, 1 / 40, 0.75)):
        girders, lamps = _scaffold(sky, bays, gauge)
        picture = mix(picture, "030207", girders * shade)
        picture += tint(unit(girders - np.roll(girders, (1, 1), (0, 1))) * shade * 0.09, "9080d0")
        picture += tint((lamps * 0.25 + blur(lamps, 3) * 0.6) * shade, "90e030")
    return picture


SKIES = [allotment, kettle, hearth, plughole, wainscot]


def make(draw: Callable[[Noise], Array], path: Path) -> None:
    sky = Noise(draw.__name__, WIDTH, HEIGHT)
    picture = CEILING * np.tanh(draw(sky) / CEILING) * 255
    picture += sky.random.normal(0, 0.8, (HEIGHT, WIDTH, 1))  # grain that survives JPEG hides the steps
    Image.fromarray(np.rint(picture).clip(0, 255).astype(np.uint8)).save(path, quality=92, subsampling=0, optimize=True)
