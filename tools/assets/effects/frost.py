"""The player's ice and snow."""

from collections.abc import Iterator

import numpy as np

from space.noise import sample, seeded
from space.raster import Array, bell, blur, paint, ramp, stack, step

from .brush import Strand, curl, dome, glint, glowing, relief, strands
from .fire import billows, wisps
from .frame import Frame, Point, fill, polar

SNOW = "5c88c0 88b0dc b8d4f0 e4f0fc ffffff"


def icicle(frame: Frame) -> Array:
    """Three faceted spikes from one broken root."""
    layers = []
    for tip, root, y, width in ((2, -12.5, -3.7, 2.2), (-2, -13, 3.8, 2), (16, -15, 0, 3.9)):
        point = y * 1.35
        body = frame.polygon([(tip, point), (root + 4, y - width), (root, y - 0.6), (root + 2.5, y + width)])
        ridge = frame.y - y - (point - y) * (frame.x - root) / (tip - root)
        rings = 0.08 * np.sin(frame.x * 1.2 + 1.6 * np.abs(ridge))
        tone = 0.74 - 0.46 * step(-0.3, 0.3, ridge) + rings + 0.4 * step(-0.9, 0, body) + frame.x / 90
        layers.append(paint(ramp(tone, "70b0d8 acdff4 e0f8ff ffffff"), fill(body) * 0.95))
    return glowing(frame, stack(*layers, glint(frame, -4, -1.4, 4.5)), "68c4ff", 2.6, 0.55)


def snowball(frame: Frame) -> Array:
    lumps = sample(billows(), frame.x * 2.3 + 50, frame.y * 2.3 + 120)
    powder = sample(wisps(), frame.x * 15, frame.y * 15)
    body = frame.radius - 30 - 0.9 * lumps - 0.25 * powder
    lit = relief(dome(frame.disc(0, 0, 33), 33) * 0.8 + 0.75 * lumps + 0.1 * powder)
    uniform = seeded("snowball").uniform
    crumbs = np.min([frame.disc(*polar(uniform(31, 33.5), uniform(0, 7)), uniform(0.3, 1)) for _ in range(26)], 0)
    sparkles = [glint(frame, *polar(uniform(6, 25), i * 2.4), uniform(2, 4)) for i in range(7)]
    return stack(paint("d4e8fc", fill(crumbs) * 0.8),
                 paint(ramp(lit * 0.98 + 0.04 * lumps, SNOW), fill(body * 0.7) * 0.8), *sparkles)


def snowflake(frame: Frame) -> Array:
    spokes = []
    for arm in np.arange(6) * np.pi / 3:
        spokes.append(frame.stroke((0, 0), polar(7.8, arm), 0.6, 0.35))
        for out, length in ((3, 2.2), (5.2, 2.1)):
            spokes += [frame.path(curl(polar(out, arm), arm + side, length, 0, 1)) - 0.34 for side in (-0.95, 0.95)]
    return glowing(frame, paint("f0faff", fill(np.min(spokes, 0))), "68c4ff", 1.5, 0.5)


def _fern(root: Point, heading: float, length: float, bend: float, forks: int) -> Iterator[Strand]:
    """A curling stem, with smaller ferns down both sides."""
    steps = max(2, int(length / (1.1 + 1.3 * forks)))
    stem = curl(root, heading, length, bend, steps)
    for i in range(1, steps) if forks else ():
        along = i / steps
        for side in (-1, 1):
            yield from _fern(stem[i], heading + bend * along + side * 0.85,
                             length * 0.36 * (1 - along) * min(1, 0.55 + 2 * along) + 0.6, -side * 0.3, forks - 1)
    yield Strand(stem, 0.25 + 0.28 * forks, 0.2, ("a0d8ff", "c4eaff", "f0faff")[forks])


def frost_field(frame: Frame) -> Array:
    uniform = seeded("frost_field").uniform
    ferns: list[Strand] = []
    for i in range(54):
        angle, lean = (i + uniform(-0.25, 0.25)) * np.pi / 27, uniform(-0.5, 0.5)
        length = uniform(40, 58) if i % 3 == 0 else uniform(15, 28)
        ferns += _fern(polar(126, angle), angle + np.pi + lean, length, -lean * 2 + uniform(-0.5, 0.5), 2)
    rime = step(80, 128, frame.radius) ** 2 * (0.15 + 0.03 * sample(wisps(), frame.x * 3, frame.y * 3))
    crystals = blur(strands(frame, ferns), 0.4) * (0.2 + 0.38 * step(65, 125, frame.radius))[..., None]
    picture = stack(paint("70c0ff", 0.015 + rime + 0.16 * bell(frame.radius - 126, 1.2)), crystals)
    return picture * frame.margin(2)[..., None]
