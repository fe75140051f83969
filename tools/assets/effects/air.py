"""The dust and steam that the player stirs up."""

import numpy as np

from space.noise import Noise, sample, seeded
from space.raster import Array, bell, blur, paint, ramp, stack, step, unit

from .brush import Strand, relief, strands
from .fire import billows, wisps
from .frame import Frame, ease_out, polar

WINDING = 2.1  # radians that the whirl's arms turn while their radius grows by a factor of e


def whirl(frame: Frame) -> Array:
    """Arms of dust that wind in to a clear eye, with golden grit carried along them."""
    noise = Noise("whirl", 512, 128)
    twist = frame.angle + WINDING * np.log(np.maximum(frame.radius, 1))
    streaks = sample(noise.fractal(50, 3, 1.3), twist / (2 * np.pi) * 512, frame.radius * 0.3)
    dust = sample(wisps(), frame.x * 2.2, frame.y * 2.2)
    arms = (0.5 + 0.5 * np.cos(4 * twist + 0.45 * streaks)) ** 2
    reach = step(frame.half, 66, frame.radius) * step(4, 20, frame.radius)
    density = (0.07 + arms * (0.36 + 0.08 * streaks + 0.03 * dust)) * reach + 0.16 * bell(frame.radius - 14, 3)
    gold = unit(step(75, 10, frame.radius) * 0.8 + 0.22 * streaks)
    uniform, grit = noise.random.uniform, []
    for i in range(150):
        out, lane, run = uniform(22, 97), i * np.pi / 2 + uniform(-0.5, 0.5), 0.008 + 0.2 * uniform() ** 4
        radii = out * np.exp(-np.linspace(0, run, 9))
        grit.append(Strand([polar(radius, lane - WINDING * np.log(radius)) for radius in radii], 0.3,
                           uniform(0.5, 1.1), "ffd870" if i % 3 else "f4f4f0"))
    return stack(paint(ramp(gold, "d0d6dc f0ece0 ffd068"), density), strands(frame, grit) * 0.7)


def steam(frame: Frame) -> Array:
    """Billows burst from the centre, open into a ring and fray away."""
    uniform, time = seeded("steam").uniform, frame.time
    growth = 0.3 + 0.78 * ease_out(time, 2.6)
    x, y = frame.x / growth, frame.y / growth
    x, y = (axis + 2.2 * sample(wisps(), x * 2 + shift + time * 12, y * 2) for axis, shift in ((x, 0), (y, 97)))
    height = frame.blank()
    for i in range(22):
        cx, cy = polar(uniform(28, 39) if i < 13 else uniform(5, 24), i * 2.4)
        height = np.maximum(height, uniform(14, 19) * (1 - ((x - cx) ** 2 + (y - cy) ** 2) / uniform(14, 18) ** 2))
    lumps = sample(billows(), x * 2.6 + time * 14, y * 2.6)
    tatters = sample(wisps(), x * 2.4, y * 2.4 + time * 22)
    thickness = height + 1.7 * lumps * step(0, 4, height) + time * (4 * tatters - 17 * step(40, 8, np.hypot(x, y)))
    alpha = step(-2, 10 + 14 * time, thickness) * step(0, 10, height) * 0.86 * (1 - time ** 2.6)
    lit = relief(blur(height * 0.5 + lumps * 0.9, 1.5) * growth)
    return paint(ramp(lit * 1.5, "c4dcf4 ecf6ff ffffff"), blur(alpha, 2) * frame.margin(4))
