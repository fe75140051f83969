"""The player's shots that are made of light or sound."""

import numpy as np

from space.noise import sample, seeded
from space.raster import Array, bell, paint, ramp, stack, step, unit

from .brush import glint, glowing
from .fire import wisps
from .frame import Frame, fill

RAINBOW = "ff5a14 ff9a14 ffe838 68e060 28d0ff 3870ff"  # it stops short of violet and crimson, which are the enemy's


def bolt_yowl(frame: Frame) -> Array:
    """Two wave fronts and then three, which thicken and begin to quaver."""
    level = frame.index
    radius, angle = np.hypot(frame.x + 28, frame.y), np.arctan2(frame.y, frame.x + 28)
    taper = unit(1 - (angle / (0.76 + 0.02 * level)) ** 2)
    layers = []
    for i in range(2 if level < 2 else 3):
        front = 44 - 11 * i
        behind = front - radius + 0.16 * level * np.cos(angle * front * 0.72) * (i == 1)
        width = (3 + 0.5 * level) * (1 - 0.14 * i) * taper ** 0.8 + 1e-3
        ends = step(0, 0.2, taper) * (1 - 0.13 * i)
        layers += [paint("30c4f0", step(-2.5, 0.5, behind) * step(width * 2.6 + 1, 0, behind) * ends * 0.42),
                   paint(ramp(behind / width, "fff6d4 fff8e0 68dcf4"),
                         fill(np.maximum(-behind, behind - width)) * ends * (0.92 - 0.4 * unit(behind / width)))]
    return stack(*layers)


def bolt_prism(frame: Frame) -> Array:
    """A white lance, which splits toward its tail into a spectrum that is wider at each level."""
    level = frame.index
    reach = 42 + 3 * level
    back = unit((reach - frame.x) / (2 * reach))
    spread = (7 + 1.5 * level) * back ** 0.5 + 0.1
    across = frame.y / spread
    ragged = back - 0.07 * np.abs(np.sin(across * np.pi * 3)) + 0.12 * across ** 2 + 0.07
    fringe = step(1.12, 0.85, np.abs(across)) * step(1.02, 0.45, ragged) * step(0, 0.04, back)
    core = frame.mirrored([(reach, 0), (reach - 14, 3 + 0.4 * level), (0, 1 + 0.2 * level), (-reach * 0.7, 0)])
    for i in range(1 + level):
        size = (7 + 1.3 * level) * (1 - i / (3 + level))
        core = np.minimum(core, (np.abs(frame.x - reach + 15 + 11 * i) * 4.5 + np.abs(frame.y) - size) / 4.5)
    lance = glowing(frame, paint("ffffff", fill(core)), "d8f4ff", 2.4, 0.8)
    return stack(paint(ramp(0.5 + 0.54 * across, RAINBOW), fringe * 0.95), lance)


def great_bolt(frame: Frame) -> Array:
    """A comet behind a bow wave, whose tail is thin enough to see through."""
    behind = 62 - frame.x
    back = unit(behind / 124)
    half = 27 * np.sqrt(1 - (1 - unit(behind / 42)) ** 2) * (1 - 0.62 * step(0.25, 1.1, back)) + 0.01
    across = frame.y / half
    streaks = sample(wisps(), behind * 0.55, across * 62 + 70)
    tail = step(1.05, 0.6, np.abs(across)) * step(1, 0.1, back + 0.3 * across ** 2 - 0.13 * streaks * back ** 0.5)
    tail *= step(1, 0.85, back)
    core = bell(np.hypot((frame.x - 42) / np.where(frame.x > 42, 14, 46), frame.y / (13 - 10 * back)), 1)
    heat = (tail * (0.5 + 0.1 * streaks) + 0.8 * core) * step(0, 3, behind)
    bow = frame.x - 63 + frame.y ** 2 / 34 + frame.y ** 4 / 26000
    wave = np.where(bow > 0, bell(bow, 1.2), bell(bow, 2.5 + 0.2 * np.abs(frame.y))) * step(30, 14, np.abs(frame.y))
    uniform = seeded("great_bolt").uniform
    sparkles = [glint(frame, 12 - 11 * i, (-1) ** i * uniform(7, 20 - i), uniform(3, 6)) for i in range(6)]
    picture = stack(paint(ramp(heat, "ff8c08 ffa810 ffd040 fff0b0 ffffff"), unit(heat * 1.5) * 0.9),
                    paint("fff6d0", wave), *sparkles)
    return glowing(frame, picture, "ffb020", 4, 0.3)


def returned(frame: Frame) -> Array:
    """A folded dart with speed lines."""
    body = frame.mirrored([(16, 0), (-8, 6.6), (-2.5, 1.4), (-7, 0)])
    lines = np.min([frame.stroke((-4, y), (end, y), 0.9, 0.1) for y, end in ((0, -17), (3.3, -14), (-3.3, -14))], 0)
    tone = 1.15 - np.abs(frame.y) / 7 - 0.3 * step(0, 0.6, frame.y) + frame.x / 50
    picture = stack(paint("70ccff", fill(lines) * step(-19, -6, frame.x)),
                    paint(ramp(tone, "38a8ff 90dcff ffffff"), fill(body)))
    return glowing(frame, picture, "38a8ff", 3, 0.9)
