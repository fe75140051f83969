"""A barrier: the arc, which repeats along it, and the terminal at each end."""

import numpy as np

from space.noise import seeded
from space.raster import Array, bell, light, paint, ramp, stack, step

from .frame import Frame, fill, halo

ACID = "000000 143c00 4c9c08 9ae02c d4ff70 f0ffc0"
HALF_LENGTH = 48


def arc(frame: Frame) -> Array:
    """Every strand meets the axis at both ends, so that any frame can follow any other."""
    random = seeded(f"arc {frame.index}")
    heat = frame.blank()
    xs = np.linspace(-HALF_LENGTH - 4, HALF_LENGTH + 4, 27)
    pinch = step(HALF_LENGTH, HALF_LENGTH - 16, np.abs(xs))
    for swing, width, strength in ((3.2, 1.3, 0.8), (7.5, 0.7, 0.5), (10, 0.55, 0.36)):
        wander = np.interp(xs, np.linspace(xs[0], xs[-1], 7), random.uniform(-swing, swing, 7))
        distance = frame.path(list(zip(xs, (wander + random.normal(0, 1.5, len(xs))) * pinch)))
        heat += strength * (bell(distance, width) + 0.36 * halo(distance, 9))
    return light(ramp(heat, ACID) * step(HALF_LENGTH + 4, HALF_LENGTH - 4, np.abs(frame.x))[..., None])


def terminal(frame: Frame) -> Array:
    """A coil on a hexagonal nut: dead in the first frame, and live in the second."""
    out, side = frame.sectors(6, np.pi / 6)
    nut = out - 16
    lit = -(frame.x + frame.y) / (1.42 * frame.radius + 1e-3)
    facet = np.cos(np.round((frame.angle - np.pi / 6) * 3 / np.pi) * np.pi / 3 - np.pi / 12)
    plate = 0.42 - (frame.x + frame.y) / 150 - 0.4 * facet * step(-3.6, -2.8, nut)
    coil = 0.42 + 0.34 * lit + 0.22 * np.cos(frame.angle * 18)
    lens = (0.35 + 0.65 * frame.index) * (1.1 - np.hypot(frame.x + 1, frame.y + 1) / 9)
    return stack(paint("0a0614", fill(nut - 1.2)),
                 paint(ramp(plate, "1c1236 3d2a72 6a4cb4 b79cf0"), fill(nut)),
                 paint("d8d4e8", fill(np.hypot(out - 12.4, side) - 1.1)),
                 paint("0a0614", fill(frame.radius - 10.4)),
                 paint(ramp(coil, "2a1408 8a4e1c d8a050 ffe8b0"), fill(np.abs(frame.radius - 8) - 1.6)),
                 paint(ramp(lens, ACID), fill(frame.radius - 5.4)),
                 paint("b6f03c", 0.55 * frame.index * halo(frame.radius - 3, 15)))
