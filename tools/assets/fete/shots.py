"""The pack's enemy shots: pink and outlined like the game's, each with a shape of its own."""

import numpy as np

from effects.frame import Frame
from effects.shots import _hostile
from space.raster import Array, step


def shot_rosette(frame: Frame) -> Array:
    tails = frame.mirrored([(0, 0), (-4, 6), (-15, 8), (-12.5, 4), (-15, 1.5), (-6, 0)])
    body = np.minimum(frame.radius - 7.8 - 0.8 * np.cos(frame.angle * 9), tails)
    return _hostile(frame, body, 0.3 + 0.7 * step(6.5, 3, frame.radius))


def shot_pennant(frame: Frame) -> Array:
    """A flag off a string of bunting, whose point flaps."""
    flap = 3.5 * np.sin(frame.phase)
    body = frame.polygon([(-7, -7.5), (-7, 7.5), (4, 4.5 - flap / 3), (14, flap), (4, -4.5 - flap / 3)]) - 0.6
    return _hostile(frame, body, 0.15 - body / 4)


def shot_quaver(frame: Frame) -> Array:
    stem = frame.path([(0, 5), (-16, 5), (-11, 10)]) - 1.7
    body = np.minimum(frame.disc(0, 0, 7), stem)
    return _hostile(frame, body, 0.2 - body / 4.8)


STRIPS = [(shot_rosette, 42, 1), (shot_pennant, 38, 6), (shot_quaver, 44, 1)]  # with their sizes and frames
