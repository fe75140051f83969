"""The player's shots of wool and fur."""

import numpy as np

from space.noise import seeded
from space.raster import Array, paint, ramp, stack, step, unit

from .brush import Strand, curl, glowing, strands
from .frame import Frame, fill, polar

TEAL = "065468 0c8ca4 20bcd0 78e4f0 dcfcff"
ORANGE = "b04c04 ec780c ff9c1c ffc050"
CREAM = "c8a058 f0dca0 fff4cc fffce8"
GINGER = "7c3208 b85812 e48428 f8b058 ffe0a8"


def _thread(frame: Frame, x: Array, y: Array, height: Array, radius: float) -> Array:
    """Twisted yarn along closely spaced points, which passes over itself where it is higher."""
    along = np.cumsum(np.hypot(np.gradient(x), np.gradient(y)))
    distance = np.hypot(frame.x[..., None] - x, frame.y[..., None] - y)
    nearest = np.where(distance < radius + 0.3, height - distance * 2, -99 - distance).argmax(-1)
    aside = np.take_along_axis(distance, nearest[..., None], -1)[..., 0] / radius
    twist = np.sin(along[nearest] * 2.3 + 1.6 * (frame.x - x[nearest] + frame.y - y[nearest]))
    tone = 0.72 - 0.46 * aside ** 2 + 0.1 * twist + 0.09 * height[nearest]
    return paint(ramp(tone, TEAL), fill(distance.min(-1) - radius))


def bolt_tangle(frame: Frame) -> Array:
    """A knot, which gains a loop at each level."""
    level = frame.index
    loops, turns = ((3, 2), (4, 3), (5, 3), (5, 4), (7, 4))[level]
    size, thickness = 7 + 0.7 * level, 1.55 + 0.03 * level
    time = np.linspace(0, 2 * np.pi, 500)
    out = size * (0.64 + 0.36 * np.cos(loops * time) + 0.06 * np.sin(2 * time + 1))
    knot = _thread(frame, 3 + out * np.cos(turns * time), out * np.sin(turns * time), np.sin(loops * time) * 1.6,
                   thickness)
    run = np.linspace(0, 1, 90)
    end = _thread(frame, -1 - (11.5 + 0.35 * level) * run, 3.4 * run * np.sin(run * 7), run * 0, thickness * 0.75)
    return glowing(frame, stack(end, knot), "20bcd8", 2.4, 0.55)


def _ball(count: int) -> list[tuple[float, float, float]]:
    """Points spread evenly over the near side of a ball, the farthest first: angle, distance out and lighting."""
    points = []
    for i in range(count):
        near, angle = i / count, i * 2.39996
        out = np.sqrt(1 - near ** 2)
        points.append((angle % (2 * np.pi), out, 0.42 + 0.3 * near - 0.3 * out * np.cos(angle - 0.9)))
    return points


def bolt_pompom(frame: Frame) -> Array:
    """Cream tufts among the orange, in more patches at each level."""
    level = frame.index
    radius, uniform = 18.5 + 1.3 * level, seeded("pompom").uniform
    patches = [complex(*polar(np.sqrt((i + 0.3) / (6 + level)), i * 2.4 + 4)) for i in range(6 + level)]
    tufts = []
    for angle, out, lit in _ball(2200 + 250 * level):
        pale = min(abs(complex(*polar(out, angle)) - patch) for patch in patches) < uniform(0.1, 0.38)
        reach = radius * out * (uniform(0.78, 1.02) + 0.14 * uniform() ** 4)
        tuft = curl(polar(reach * 0.76, angle), angle + uniform(-0.5, 0.5), reach * 0.22 + 1.2, uniform(-1, 1), 3)
        tufts.append(Strand(tuft, 0.85, 0.3, ramp(lit + uniform(-0.14, 0.18), CREAM if pale else ORANGE)))
    picture = stack(paint("e86810", fill(frame.disc(0, 0, radius * 0.75))), strands(frame, tufts))
    return glowing(frame, picture, "ff9830", 3, 0.45 + 0.1 * level)


def furball(frame: Frame) -> Array:
    """Tabby fur that is wound round and round, with hairs flying loose."""
    uniform = seeded("furball").uniform
    hairs = []
    for i in range(150):
        hair = curl(polar(11, i * 2.4), i * 2.4 + uniform(0, 1.1), 3.5 + 5 * uniform() ** 2, uniform(-1.2, 1.8))
        hairs.append(Strand(hair, 0.6, 0.15, ramp(uniform(0.45, 0.95), GINGER)))
    for angle, out, lit in _ball(620):
        x, y = polar(12 * out, angle)
        stripe = step(0.1, 0.7, np.sin(x * 0.7 + 0.03 * y * y + 0.3 * y))
        hair = curl((x, y), angle + uniform(0.7, 1.3), uniform(2.5, 4.5), 0.5, 3)
        hairs.append(Strand(hair, 0.75, 0.25, ramp(unit(lit + 0.24 - 0.5 * stripe + uniform(-0.1, 0.1)), GINGER)))
    picture = stack(paint("c86418", fill(frame.disc(0, 0, 12))), strands(frame, hairs))
    return glowing(frame, picture, "ff9830", 2.4, 0.3)
