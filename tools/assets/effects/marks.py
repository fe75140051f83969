"""Signs drawn over the fight: sights, pointers, warnings and dials."""

import numpy as np

from space.raster import Array, bell, paint, ramp, stack, step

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
    """Solid for an objective; and open for a mere enemy, where a small solid one would pass for a shot."""
    if frame.index == 1:
        return _outlined(frame.path([(-4, -11), (8, 0), (-4, 11)]) - 1.9)
    return _outlined(frame.mirrored([(12.5, 0), (-10, 10), (-4.5, 0)]) - 0.8)


def mark(frame: Frame) -> Array:
    """The four corners of a diamond, round a target. Shots and machinery are round."""
    x, y = np.abs(frame.x), np.abs(frame.y)
    tips = np.maximum(np.abs(x + y - 54) * 0.707 - 1.1, np.minimum(x, y) - 9)
    return stack(paint("04060e", 0.6 * fill(tips - 1.2)), paint("ffffff", fill(tips)))


def cell(frame: Frame) -> Array:
    """One hexagon of the field at the arena's edge."""
    wall = frame.sectors(6)[0] - 15.5
    return white(0.8 * bell(wall, 0.8) + 0.3 * step(-12, 0, wall) ** 2 * fill(wall))


def ward(frame: Frame) -> Array:
    half = [(0, -10), (4, -8), (8.5, -7.5), (8.2, 1), (5, 6.8), (0, 10.5)]
    shield = frame.polygon([*half, *((-x, y) for x, y in reversed(half[1:-1]))])
    return stack(_outlined(shield), paint("080c18", fill(np.maximum(shield + 2.2, frame.x)) * 0.75))


def heart(frame: Frame) -> Array:
    """The dot that shows where the ship can be hit."""
    return stack(paint("04060e", 0.9 * fill(frame.radius - 7.6)), paint("38e0ff", fill(frame.radius - 6)),
                 paint("ffffff", fill(frame.radius - 3.9)))


def radar(frame: Frame) -> Array:
    """Its brackets are the corners of the view."""
    face = fill(frame.radius - 66)
    out, side = frame.sectors(36)
    ticks = _box(out - 60, side, 1.6, 0.35)
    out, side = frame.sectors(4)
    spokes = _box(out - 46, side, 16, 0.3)
    x, y = np.abs(frame.x), np.abs(frame.y)
    corners = np.maximum(np.abs(_box(x, y, 24.8, 14)) - 0.5, np.maximum(18 - x, 8 - y))
    return stack(paint(ramp(frame.radius / 66, "122242 0b1428 080c18"), face * 0.88),
                 paint("33456b", 0.8 * fill(np.minimum(spokes, np.abs(frame.radius - 44) - 0.3))),
                 paint("5c6d92", fill(np.minimum(ticks, corners))),
                 paint(ramp(0.5 + frame.y / 130, "8ea3cc 45587f 2a3a5c"), fill(np.abs(frame.radius - 64.6) - 1.4)))


def blip(frame: Frame) -> Array:
    diamond = (np.abs(frame.x) + np.abs(frame.y)) * 0.707
    shapes = (diamond - 1.9, diamond - 3.7, np.maximum(np.abs(frame.x), np.abs(frame.y)) - 2.2,
              np.abs(frame.radius - 5) - 0.8, frame.mirrored([(5.8, 0), (-4.2, 4.2), (-2, 0)]))
    return _outlined(shapes[frame.index])


def warning(frame: Frame) -> Array:
    ring = np.maximum(np.abs(frame.radius - 24.5) - 1.3, 2.2 - np.abs(frame.sectors(3, -np.pi / 2)[1]))
    sign = frame.polygon([polar(16.5, -np.pi / 2 + i * 2 * np.pi / 3) for i in range(3)]) - 2.2
    shape = np.minimum(ring, sign)
    bang = np.minimum(frame.stroke((0, -8), (0, 0.2), 1.9, 1.2), frame.disc(0, 5.3, 1.8))
    return stack(paint("20010f", np.maximum(fill(shape - 1.4), 0.3 * fill(frame.radius - 24))),
                 paint(ramp(0.5 - frame.y / 44, "ff4a90 ff8cbe ffc8e0"), fill(shape)),
                 paint("38021a", fill(bang - 0.4)))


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
