"""Signs drawn over the fight: sights, pointers, warnings and dials."""

import numpy as np

from space.raster import Array, bell, paint, ramp, stack, step, unit

from .frame import Frame, fill, halo, polar, white


def _outlined(shape: Array) -> Array:
    return stack(paint("080c18", fill(shape - 1.3) * 0.9), paint("ffffff", fill(shape)))


def _box(x: Array, y: Array, half_width: float, half_height: float) -> Array:
    return np.maximum(np.abs(x) - half_width, np.abs(y) - half_height)


def reticle(frame: Frame) -> Array:
    out, side = frame.sectors(4)
    ring = np.maximum(np.abs(frame.radius - 13.5) - 0.9, 4.6 - np.abs(side))
    ticks = np.maximum(np.abs(out - 14) - 6, np.abs(side) - 0.4 - (out - 8) * 0.1)
    return _outlined(np.min([ring, ticks, frame.radius - 1.5], 0))


def lock(frame: Frame) -> Array:
    x, y = np.abs(frame.x), np.abs(frame.y)
    outline = np.maximum(np.maximum(x, y) - 29, (x + y - 54) * 0.707)
    return _outlined(np.maximum(np.abs(outline) - 1.2, 16 - np.minimum(x, y)))


def arrow(frame: Frame) -> Array:
    return _outlined(frame.mirrored([(12.5, 0), (-10, 10), (-4.5, 0)]) - 0.8)


def mark(frame: Frame) -> Array:
    diamond = (np.abs(frame.x) + np.abs(frame.y)) * 0.707
    return _outlined(np.minimum(np.abs(diamond - 7.2) - 1.1, diamond - 2.8))


def warning(frame: Frame) -> Array:
    ring = np.maximum(np.abs(frame.radius - 24.5) - 1.3, 2.2 - np.abs(frame.sectors(3, -np.pi / 2)[1]))
    sign = frame.polygon([polar(16.5, -np.pi / 2 + i * 2 * np.pi / 3) for i in range(3)]) - 2.2
    shape = np.minimum(ring, sign)
    bang = np.minimum(frame.stroke((0, -8), (0, 0.2), 1.9, 1.2), frame.disc(0, 5.3, 1.8))
    return stack(paint("20010f", np.maximum(fill(shape - 1.4), 0.3 * fill(frame.radius - 24))),
                 paint(ramp(0.5 - frame.y / 44, "e0104e ff2c80 ff78b4"), fill(shape)),
                 paint("70042c", fill(bang - 0.9)), paint("ffffff", fill(bang)))


def clock(frame: Frame) -> Array:
    out, side = frame.sectors(9, -np.pi / 2)
    out, side = out - 139, np.abs(side)
    paw = np.min([np.hypot(out + 3, side) - 5.6, np.hypot(out + 6, side - 3.8) - 4.2,
                  np.hypot((out - 8.6) * 0.78, side - 3.7) - 2.8, np.hypot((out - 3) * 0.82, side - 9.8) - 2.6], 0)
    minute_out, minute_side = frame.sectors(45, -np.pi / 2)
    fine_out, fine_side = frame.sectors(180, -np.pi / 2)
    bold = np.min([paw, np.abs(frame.radius - 173) - 1, _box(minute_out - 163, minute_side, 4, 0.7),
                   _box(out - 23, side, 6, 1.6)], 0)
    faint = np.min([np.abs(frame.radius - 168.5) - 0.35, _box(fine_out - 166, fine_side, 2, 0.3),
                    np.maximum(np.abs(frame.radius - 139) - 0.4, 20 - side), np.abs(frame.radius - 119) - 0.35], 0)
    return white(fill(bold) * 0.8 + 0.28 * halo(bold, 6) + 0.5 * fill(faint))


def zone(frame: Frame) -> Array:
    dashes = np.maximum(np.abs(frame.radius - 124) - 1.1, np.abs(frame.sectors(36, np.pi / 36)[1]) - 7)
    out, side = frame.sectors(12)
    ticks = np.maximum(np.abs(out - 118) - 7, np.abs(side) - (out - 111) * 0.17)
    shape = np.minimum(dashes, ticks)
    wash = 0.13 * step(106, 124, frame.radius) * unit(124 - frame.radius)
    return white((fill(shape) * 0.85 + 0.2 * bell(np.maximum(shape, 0), 2) + wash) * frame.margin(1))
