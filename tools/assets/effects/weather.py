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
    noise = Noise(f"cloud {frame.index}", frame.side, frame.side)
    dx, dy = noise.eddies(420, 9, 4)
    lumps = sample(billows(), (noise.x + dx) * 0.36 + 130 * frame.index, (noise.y + dy) * 0.36 + 70 * frame.index)
    vapour = noise.shift(noise.fractal(260, 5, 2), dx, dy)
    inside = 0.9 - frame.radius / frame.half + 0.04 * lumps + 0.055 * vapour
    height = blur(lumps, 5) * 8 + blur(vapour, 2) * 4 + blur(np.sqrt(unit(inside + 0.1)), 8) * 90
    down, across = np.gradient(height)
    shade = 0.5 + 0.3 * np.tanh(across + down) + 0.05 * blur(lumps, 4) + 0.04 * vapour
    return paint(ramp(shade, "24404a 3c6464 628e86 94b8aa cfdfd2"), step(0, 0.36, inside) * frame.margin(16) * 0.98)


def flare(frame: Frame) -> Array:
    noise = Noise("flare", frame.side, frame.side)
    dx, dy = noise.eddies(260, 12, 4)
    tongues = noise.shift(noise.fractal(110, 6, 1.9, 3), dx, dy)
    veins = noise.shift(noise.ridges(190, 4), dx, dy)
    body = unit(1 - np.hypot(frame.x, frame.y) / frame.half + 0.06 * tongues)
    heat = step(0, 0.85, body) * (0.48 + 0.55 * veins + 0.05 * tongues) * frame.margin(24)
    return light(ramp(heat, "000000 4c1802 a8480a ec9020 ffd468 fff8dc"))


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
