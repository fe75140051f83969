"""The player's fire. It is kept to orange and yellow, and has no edge, so that it is unlike the enemy's."""

import numpy as np

from space.noise import sample, seeded
from space.raster import Array, bell, paint, ramp, stack, step, unit

from .brush import Strand, curl, glowing, strands, turned
from .fire import billows, wisps
from .frame import Frame, Point, polar

FLAME = "ff500a ff7c10 ffac24 ffd84c fff0a0 fffde8"


def _tongue(frame: Frame, root: Point, heading: float, length: float, width: float, sway: float) -> Array:
    """The heat, from 0 to 1, of one flame that is round at its root and waves toward its tip."""
    ahead, aside = turned(frame, root, heading)
    along = unit(ahead / length)
    aside = aside - 0.13 * length * along * np.sin(along * 6 + sway)
    half = width * (1 - along ** 1.25) + 1e-3
    return unit(1 - (np.hypot(aside, np.minimum(ahead, 0)) / half) ** 1.7) * (1 - along ** 1.5 * 0.8)


def _together(heats: list[Array]) -> Array:
    """Flames are a little hotter where they overlap."""
    return np.sum(np.array(heats) ** 3, 0) ** (1 / 3)


def _burning(frame: Frame, heat: Array, opacity: float = 1, solid: float = 0.26) -> Array:
    """Fire, which is see-through where its heat is under `solid`."""
    picture = paint(ramp(heat, FLAME), step(0, solid, heat) * (0.88 + 0.12 * unit(heat)))
    return glowing(frame, picture, "ff6410", 3, 0.45) * opacity


def bolt_temper(frame: Frame) -> Array:
    """A rolling head of fire, which trails more tongues and burns whiter at each level."""
    level = frame.index
    size, count = 1 + 0.07 * level, 3 + level
    x, y = frame.x / size, frame.y / size
    lumps = sample(billows(), x * 5.5 + 9 * level + 122, y * 5.5 + 30)
    head = 1 - np.hypot((x - 7) / 12, y / 11) + 0.09 * lumps
    heats = [np.sqrt(unit(head)) * (0.88 + 0.03 * level + 0.09 * lumps)]
    for i, side in enumerate(np.linspace(-1, 1, count)):
        heats.append(_tongue(frame, (3 * size, side * 6 * size), np.pi - side * 0.12,
                             (26 - 8 * abs(side) - 3 * (i % 2)) * size, 4.6 * size, 2.1 * i + level) * 0.62)
    return _burning(frame, _together(heats) * (1 + 0.08 * sample(wisps(), x * 4, y * 9)), 0.92, 0.45)


def flame_lick(frame: Frame) -> Array:
    """It flies tip first, since the enemy's flame flies round end first."""
    return _burning(frame, _together([_tongue(frame, (-9, 0), 0, 23, 5, 0.6),
                                      _tongue(frame, (-7, -1.5), -0.42, 15, 2.8, 3.2) * 0.55,
                                      _tongue(frame, (-6, 2), 0.45, 12, 2.6, 5.6) * 0.55]))


def feather(frame: Frame) -> Array:
    """It flies quill first, and its barbs turn to flame."""
    shaft = curl((22, 2), np.pi + 0.3, 35, -0.5, 26)
    barbs, heats = [], []
    for i, root in enumerate(shaft[6:]):
        along = i / 20
        for side in (-1, 1):
            heading = np.pi + 0.18 - 0.38 * along + side * (0.85 - 0.65 * along ** 2)
            length = 4 + 6 * np.sin(np.pi * along ** 0.7 * 0.92)
            if (i + 2 * side) % 7 != 5:
                barb = curl(root, heading, length, -side * 0.4)
                barbs.append(Strand(barb, 1.15, 0.5, ramp(0.92 - 0.5 * along - 0.24 * (i % 2), FLAME)))
            if i % 4 == 2:
                heats.append(_tongue(frame, root, heading - side * 0.25, length * 1.9 + 1, 3.6, i + side) * 0.5)
    return stack(_burning(frame, _together(heats)), strands(frame, [*barbs, Strand(shaft, 1.5, 0.6, "fffbe8")]))


def _streaming(frame: Frame, across: Array, outward: Array, travel: float) -> Array:
    """Noise that flows outward and yet loops: two copies, half a loop apart, each fade while they jump back."""
    total = frame.blank()
    for copy in (0, 1):
        age = (frame.time + copy / 2) % 1
        total += np.sin(np.pi * age) * sample(wisps(), across + 97 * copy, outward - travel * age)
    return total


def fire_patch(frame: Frame) -> Array:
    """Flames rise from a glowing pool, lean outward and die."""
    uniform = seeded("fire_patch").uniform
    licks = _streaming(frame, (frame.angle / np.pi + 1) * 256, frame.radius * 1.8, 34) * step(2, 20, frame.radius)
    pool = unit(1 - frame.radius / 35 + 0.1 * licks)
    heats = [pool * 0.3, bell(frame.radius - 1.5 * licks, 10) * 0.9]
    for i in range(26):
        angle, age = i * 2.4, (frame.time + i * 0.29) % 1
        swell = np.sin(np.pi * age) ** 0.6
        heats.append(_tongue(frame, polar(3 + 0.6 * i + 9 * age, angle), angle + uniform(-0.35, 0.35), 8 + 9 * swell,
                             1.2 + 3.2 * swell, i - frame.phase) * swell * (0.95 - 0.014 * i))
    return stack(paint("ff4c08", step(0, 0.45, pool) * 0.42 * frame.margin(6)),
                 _burning(frame, _together(heats) * (1 + 0.14 * licks) * frame.margin(4), 0.8, 0.55))


def heat_field(frame: Frame) -> Array:
    """Ripples spread to a ring of low flames."""
    around = (frame.angle / np.pi + 1) * 128
    shimmer = _streaming(frame, around * 2, frame.radius * 0.6, 8)
    ripples = (0.5 + 0.5 * np.sin(frame.radius * 0.6 + 0.9 * shimmer - frame.phase)) ** 6
    corona = step(68, 112, frame.radius) * (0.07 + 0.2 * ripples) + 0.12 * bell(frame.radius - 115, 6)
    uniform, heats = seeded("heat_field").uniform, []
    for i in range(96):
        angle, age, size = (i + uniform(-0.4, 0.4)) * np.pi / 48, (frame.time + i * 0.382) % 1, uniform(0.6, 1.1)
        swell = np.sin(np.pi * age)
        heats.append(_tongue(frame, polar(108 + 8 * age, angle), angle + uniform(-0.2, 0.3), (8 + 8 * swell) * size,
                             (1.5 + 2.4 * swell) * size, i - frame.phase) * swell * 0.68)
    picture = stack(paint("ff6810", corona * frame.margin(10)), _burning(frame, _together(heats), 0.6, 0.6))
    return picture * frame.margin(3)[..., None]
