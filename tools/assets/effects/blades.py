"""The player's cutting edges: slashes, claw marks and the boomerang."""

import numpy as np

from space.noise import sample
from space.raster import Array, bell, blur, paint, ramp, stack, step, unit

from .brush import dome, glint, glowing, relief
from .fire import wisps
from .frame import Frame, fill

BRASS = "8a4a08 d08812 ffc030 ffe484 ffffff"


def _slash(frame: Frame, front: float, span: float, sweep: float, thickness: float, trail: float) -> Array:
    """A crescent with a white edge at `front`, whose horns lie `sweep` behind it and `span` to each side."""
    across = np.minimum(np.abs(frame.y) / span, 1)
    behind = front - sweep * (0.75 * across ** 2 + 0.25 * across ** 5) - frame.x
    width = thickness * (1 - across ** 2) + 1e-3
    blade = fill(np.maximum(-behind, behind - width) * 0.7) * step(1, 0.94, across)
    grain = unit(0.55 + 0.3 * sample(wisps(), behind * 1.2 + 40, frame.y * 11))
    wake = step(trail * grain * (1 - across ** 2) + 0.1, -1, behind - width) * step(0, 1, behind) * step(1, 0.8, across)
    return stack(paint("ffb828", wake * 0.8), paint(ramp(1.22 - 0.72 * behind / width, BRASS), blade))


def bolt_sabre(frame: Frame) -> Array:
    """A slash, which thickens, is echoed by finer ones and at last catches the light."""
    level = frame.index
    span = 32 + 1.8 * level
    echoes = [_slash(frame, 2.5 - 0.6 * level - 5 * i, span * (0.76 - 0.2 * i), 13 - 4 * i, 2.4, 3) * 0.85
              for i in range(level // 2)]
    picture = stack(*echoes, _slash(frame, 13, span, 24 + level, 5.5 + 1.2 * level, 15 - level))
    if level >= 3:
        picture = stack(picture, glint(frame, 10, -13, 3 * level))
    return glowing(frame, picture, "ffb020", 4, 0.55 + 0.1 * level)


def bolt_scrabble(frame: Frame) -> Array:
    """A hooked scratch, which is joined by a second and a third."""
    level = frame.index
    count, reach = 1 + (level + 1) // 3 + level // 4, 8.5 + 0.6 * level
    marks = []
    for i in range(count):
        offset = (i - (count - 1) / 2) * 4.1
        along = unit((frame.x + abs(offset) * 0.4) / (2 * reach) + 0.5)
        half = (1.9 + 0.25 * level) / count ** 0.55 * np.sin(np.pi * along ** 2.1)
        body = np.abs(frame.y - offset + 1.4 - 7 * (along - 0.5) ** 2 - 3 * along ** 7) - half
        marks.append(paint(ramp(0.2 + 0.55 * along - body * 0.35, "f06a08 ff9c18 ffc850 fff4cc"),
                           fill(body) * step(0, 0.3, half)))
    return glowing(frame, stack(*marks), "ff7c10", 2.6, 0.9)


def boomerang(frame: Frame) -> Array:
    """Two banded arms, and the blur that their tips leave."""
    across = np.abs(frame.y)
    spine = 8.6 - 1.12 * (np.hypot(across, 3) - 3) + 0.012 * across ** 2 - 2.5
    body = np.hypot((frame.x - spine) / np.hypot(1, 0.85 * step(0, 5, across)), np.maximum(across - 11.5, 0))
    body -= 3.9 - 0.12 * across
    along = across - 0.7 * (frame.x - spine)
    gold = ramp(relief(blur(dome(body, 2.6), 0.7)) ** 1.5 * 0.95, BRASS)
    bands = step(0.75, 0.35, np.abs(np.abs(along - 8.2) - 1.15))
    trails = bell(frame.radius - 13.6, 1.3) * sum(step(1.7, 0, (turn - frame.angle) % (2 * np.pi))
                                                  for turn in (1.85, -1.85))
    picture = stack(paint("ffd868", trails * 0.55), paint(gold, fill(body)),
                    paint("c85808", bands * fill(body + 0.4) * 0.85))
    return glowing(frame, picture, "ffb020", 2.6, 0.6)
