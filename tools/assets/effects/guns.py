"""The bolts of the four guns. Each strip has a frame for each level of damage, heavier than the one before."""

import numpy as np

from space.noise import sample
from space.raster import Array, bell, light, paint, ramp, stack, step, unit

from .fire import wisps
from .frame import Frame, fill, halo, polar
from .shots import GOLD, friendly

EMBER = "000000 6a1c00 e85c08 ff9c22 ffe27a ffffff"
ICE = "000000 083c60 1aa0d8 74e4ff d8faff ffffff"


def _talon(frame: Frame, x: float, y: float, length: float, width: float) -> Array:
    """A hooked blade that points right, with its tip at x."""
    along = (x - frame.x) / length
    bow = 0.09 * length * np.sign(y) * (np.sin(np.pi * unit(along) ** 0.6) - 0.6)
    half = width * np.sin(np.pi * unit(along) ** 0.62)
    return np.hypot(frame.y - y - bow, np.maximum(np.abs(along - 0.5) - 0.5, 0) * length) - half


def bolt_claw(frame: Frame) -> Array:
    """One talon, then a paw of three, and at last a paw behind a bow wave."""
    level = frame.index
    tip, length = 25 + 3.2 * level, 62 + 8 * level
    body = _talon(frame, tip, 0, length, 5.4 + 0.25 * level)
    for side in (-1, 1):
        if level == 0:
            body = np.minimum(body, frame.stroke((11, side * 4.0), (-14, side * 8.5), 1.7, 0))
        else:
            body = np.minimum(body, _talon(frame, tip - 7, side * (6.5 + 1.5 * level), length * 0.7, 1.4 + 0.5 * level))
    if level >= 3:
        size = 8 + 4 * level
        wave = np.maximum(frame.disc(tip + 4 - size, 0, size), -frame.disc(tip - size - 5 - level / 2, 0, size + 4.5))
        body = np.minimum(body, wave)
    return friendly(frame, body, 2.8, 7 + level, GOLD, step(tip - length - 4, tip - 20, frame.x) ** 0.5)


def bolt_hiss(frame: Frame) -> Array:
    """A spark, which grows into a tongue of flame."""
    level = frame.index
    head, tail, width = 6 + 3 * level, -15 - 6 * level, 4 + 1.15 * level
    body = frame.stroke((head, 0), (tail, 0), width, 0.2)
    for side in (-1, 1) if level >= 2 else ():
        body = np.minimum(body, frame.stroke((head - 3, side * 2), (tail * 0.55, side * (5 + 2 * level)), width / 2, 0))
    body += 0.4 * level * sample(wisps(), frame.x * 2.2 + 90, frame.y * 9) * step(head, tail / 2, frame.x)
    return friendly(frame, body, 2.4 + level, 5 + level, EMBER, step(tail - 8, head - 6, frame.x))


def bolt_stare(frame: Frame) -> Array:
    """A lance through a row of lenses, round which a coil winds at the higher levels."""
    level = frame.index
    reach = 53 + 10 * level
    body = frame.mirrored([(reach, 0), (reach - 15, 4.4 + 0.8 * level), (10, 3 + 0.7 * level), (-reach, 0)])
    for i in range(3 + level):
        size = (9.5 + 2.6 * level) * (1 - i / (4.5 + level))
        lens = np.abs(np.hypot((frame.x - reach + 25 + 18 * i) * 3, frame.y) - size) / 2 - 0.3
        body = np.minimum(body, lens)
    for side in (-1, 1) if level >= 3 else ():
        coil = side * (2 + 2.6 * level) * np.sin(frame.x * 0.11) * step(reach - 8, reach - 50, frame.x)
        body = np.minimum(body, np.maximum(np.abs(frame.y - coil) - 0.7, np.abs(frame.x) - reach + 8))
    return friendly(frame, body, 2.2 + 0.4 * level, 8 + level, ICE, step(-reach - 5, 5, frame.x) ** 0.5)


def bolt_yarn(frame: Frame) -> Array:
    """A ball, which grows, comes loose in more places and catches light."""
    level = frame.index
    radius = 9.2 + 1.3 * level
    ball = frame.disc(0, 0, radius)
    depth = np.sqrt(unit(1 - (frame.radius / (radius + 0.2)) ** 2))
    heat = frame.blank()
    for angle, width in ((0.2, 40), (2.2, 0.59 * radius), (0.9, 0.34 * radius)):
        across = (frame.x * np.cos(angle) + frame.y * np.sin(angle)) * (1.25 - 0.25 * depth) + 2.2 * depth - 1.5
        strands = 0.3 + 0.38 * np.abs(np.cos(across * np.pi / 2.1)) + 0.34 * depth
        heat = np.where(np.abs(across) < width, strands, heat * (1 - 0.4 * halo(np.abs(across) - width, 2)))
    body = ball
    for end in range(1 + level):
        start = 2 * np.pi * end / (1 + level)
        thread = [polar(radius - 1 + i * (0.4 + 0.13 * level), start - i * 0.1) for i in range(13)]
        body = np.minimum(body, frame.path(thread) - 0.7 - 0.05 * level)
    corona = light(ramp(0.09 * level * bell(frame.radius - radius, 7) * frame.margin(), EMBER))
    return stack(corona, friendly(frame, body, 1, 5.5, GOLD), paint(ramp(heat, GOLD), fill(ball)))
