"""The systems' hazards, and the dust that drifts in front of them."""

import numpy as np

from space.noise import Noise, sample
from space.raster import Array, bell, blur, light, paint, ramp, stack, step, unit

from .fire import billows, wisps
from .frame import Frame, fill, polar


def well(frame: Frame) -> Array:
    radius = np.maximum(frame.radius, 1)
    twist = frame.angle + 2.5 * np.log(radius)
    streaks = sample(Noise("well", 512, 128).fractal(60, 3, 1.35), twist / (2 * np.pi) * 512, radius * 0.22)
    arms = (0.5 + 0.5 * np.cos(3 * twist + 0.35 * streaks)) ** 2
    reach = step(178, 20, radius)
    heat = reach * (arms * (0.5 + 0.13 * streaks) + 0.05 * streaks * reach) + 0.42 * bell(radius - 30, 20)
    heat += 0.7 * bell(radius - 29, 1.8) + 0.22 * bell(radius - 36, 1)
    return stack(paint("01030c", step(130, 30, radius) * 0.8),
                 light(ramp(heat, "000000 082c58 1478a8 38c4e4 b0f4ff ffffff")),
                 paint("000004", step(28.2, 26.8, radius)))


def cloud(frame: Frame) -> Array:
    """Soft heaps of vapour, piled from the outside in over a thinner mist."""
    noise = Noise(f"cloud {frame.index}", frame.side, frame.side)
    colours = "2c4c54 44706c 6c9a8e a0c2b2 dce6da"
    mist = noise.shift(noise.fractal(240, 5, 1.9), *noise.eddies(380, 16, 4))
    picture = paint(ramp(0.3 + 0.06 * mist, colours), step(1, 0.58, frame.radius / frame.half - 0.06 * mist))
    for heap in range(34):
        x, y = polar(122 * np.sqrt(1 - heap / 34), heap * 2.4 + noise.random.uniform(-0.5, 0.5))
        size = noise.random.uniform(32, 58) + heap * 0.3
        dx, dy = (frame.x - x) / size, (frame.y - y) / size
        lumps = sample(billows(), dx * 62 + heap * 53 + frame.index * 90, dy * 62 + heap * 31)
        inside = 1 - np.hypot(dx, dy) + 0.055 * lumps + 0.04 * mist
        lit = -0.7 * (dx + dy)
        tone = 0.42 + 0.34 * lit + 0.035 * lumps + 0.045 * mist + 0.1 * heap / 34 - (x + y) / 2400
        picture = stack(picture, paint(ramp(tone, colours), step(0, 0.6 - 0.42 * unit(lit), inside) * 0.85))
    return picture * frame.margin(16)[..., None]


def flare(frame: Frame) -> Array:
    noise = Noise("flare", frame.side, frame.side)
    dx, dy = noise.eddies(260, 12, 4)
    tongues = noise.shift(noise.fractal(110, 6, 1.9, 3), dx, dy)
    veins = noise.shift(noise.ridges(190, 4), dx, dy)
    body = unit(1 - np.hypot(frame.x, frame.y) / frame.half + 0.06 * tongues)
    heat = step(0, 0.85, body) * (0.48 + 0.55 * veins + 0.05 * tongues) * frame.margin(24)
    return light(ramp(heat, "000000 401402 903c0a d07420 f8b858 fff0d0"))


def mote(frame: Frame) -> Array:
    noise = Noise(f"mote {frame.index}", frame.side, frame.side)
    uniform = noise.random.uniform
    haze = step(frame.half, 5, frame.radius) * unit(0.4 + 0.35 * sample(wisps(), noise.x + frame.index * 60, noise.y))
    layers = [paint("2c3444", step(0.1, 1, haze) * 0.25)]
    for _ in range(5 + frame.index * 2):
        (x, y), size = polar(uniform(4, 38), uniform(0, 7)), 0.6 + 2.4 * uniform() ** 3
        corners = [polar(size * uniform(0.6, 1.3), corner * 1.05) for corner in range(6)]
        grit = fill(frame.polygon([(x + dx, y + dy) for dx, dy in corners]))
        lit = 0.4 - (frame.x - x + frame.y - y) / size * 0.4
        layers.append(blur(paint(ramp(lit, "10141c 303846 707a8c"), grit * 0.7), uniform(0.5, 1.3)))
    return stack(*layers)
