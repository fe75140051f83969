"""Shots. The enemy's are hard, outlined and pink; friendly ones are soft streaks of light. The guns' own are in
guns.py."""

import numpy as np

from space.raster import Array, bell, light, paint, ramp, stack, step, unit

from .frame import Frame, fill, halo, polar

PINK = "c40a3e f5176b ff3d94 ff9ccb ffffff ffffff"
GOLD = "000000 7a3c00 e88a10 ffc838 fff0a0 ffffff"
MINT = "000000 045238 18b880 62f5b8 c8ffe8 ffffff"
BLUE = "000000 0a2a80 1c6cf0 58b4ff c4eaff ffffff"


def _hostile(frame: Frame, body: Array, heat: Array) -> Array:
    return stack(paint("2a0214", fill(body - 2) * frame.margin(1)), paint(ramp(heat, PINK), fill(body)))


def shot_orb(frame: Frame) -> Array:
    body = frame.disc(0, 0, 7.4)
    return _hostile(frame, body, 0.05 - body / 4.8)


def shot_big(frame: Frame) -> Array:
    """A burr, white nearly to its edge: anything with a rim round it would pass for a pickup."""
    body = frame.polygon([polar(12.2 if i % 2 else 17, i * np.pi / 9) for i in range(18)])
    return _hostile(frame, body, 0.12 + 0.8 * step(16, 6, frame.radius))


def shot_dart(frame: Frame) -> Array:
    body = frame.mirrored([(12, 0), (-9, 7.4), (-6.5, 0)]) - 0.6
    return _hostile(frame, body, 0.15 - body / 3.4)


def shot_needle(frame: Frame) -> Array:
    """A pin through a bead: a plain streak would pass for exhaust."""
    body = np.minimum(frame.mirrored([(16, 0), (4, 3.4), (-20, 0)]) - 0.3, frame.disc(2, 0, 7.2))
    return _hostile(frame, body, 0.15 - body / 3)


def shot_star(frame: Frame) -> Array:
    body = frame.polygon([polar(6.1 if i % 2 else 11, i * np.pi / 5) for i in range(10)]) - 0.3
    return _hostile(frame, body, 0.3 * -body / 2 + 0.6 * step(9.5, 3.5, frame.radius))


def shot_crescent(frame: Frame) -> Array:
    body = np.minimum(np.maximum(frame.disc(-4, 0, 13), -frame.disc(-15.5, 0, 15)), frame.disc(1.5, 0, 7.4))
    return _hostile(frame, body, 0.15 - body / 3.6)


def shot_shell(frame: Frame) -> Array:
    outline = [(12, 0), (9.5, 3.2), (5, 5.4), (-4, 5.4), (-6, 4.4), (-10.5, 7.4), (-9.5, 0)]
    body = frame.mirrored(outline) - 0.5
    return _hostile(frame, body, -body / 5 * (1 - 0.95 * step(1.3, 0.6, np.abs(frame.x + 3.5))))


def shot_flame(frame: Frame) -> Array:
    body = frame.disc(5.5, 0, 7.6)
    for root, tip, width in (((4, 0), (-14, 0.5), 6), ((4, -3), (-8, -7.5), 4.4), ((4, 3), (-10, 6.5), 4.4)):
        body = np.minimum(body, frame.stroke(root, tip, width, 0.2))
    body += 0.7 * np.sin(frame.x * 0.75) * np.sign(frame.y) * step(3, -4, frame.x) * unit(np.abs(frame.y))
    return _hostile(frame, body, 0.1 - body / 14 + 0.75 * bell(np.hypot((frame.x - 5) * 0.7, frame.y), 4))


def shot_petal(frame: Frame) -> Array:
    body = np.maximum(frame.disc(1, 6.4, 13.4), frame.disc(1, -6.4, 13.4))
    return _hostile(frame, body, 0.08 - body / 7 + 0.45 * step(-8, 8, frame.x))


def shot_seed(frame: Frame) -> Array:
    body = frame.disc(0, 0, 6.2)
    return _hostile(frame, body, 0.2 - body / 4.2)


def shot_gem(frame: Frame) -> Array:
    body = frame.mirrored([(12, 0), (0, 8), (-12, 0)]) - 0.4
    return _hostile(frame, body, 0.22 - body / 9 + 0.5 * step(6, 4, np.abs(frame.x) * 0.67 + np.abs(frame.y)))


def friendly(frame: Frame, body: Array, core: float, reach: float, colours: str, fade: Array | float = 1) -> Array:
    heat = (0.42 * halo(body, reach) + 0.16 * fill(body) + 0.5 * unit(-body / core)) * fade
    return light(ramp(heat * frame.margin(1.5), colours))


def bolt_shard(frame: Frame) -> Array:
    return friendly(frame, frame.polygon([(9, 0), (-2, 3.8), (-8, 0.5), (-3.5, -3.2)]), 2.2, 4, GOLD)


def bolt_flak(frame: Frame) -> Array:
    points = [polar(4.6 if i % 2 else 7.5 if i % 4 else 11, i * np.pi / 8) for i in range(16)]
    return friendly(frame, frame.polygon(points), 3.6, 5, GOLD)


def bolt_spit(frame: Frame) -> Array:
    body = frame.stroke((6, 0), (-8, 0), 5, 0.8)
    for x, y, size in ((-11, 2, 1.3), (-6, -5, 1.2), (-3.5, 6, 0.9)):
        body = np.minimum(body, frame.disc(x, y, size))
    return friendly(frame, body, 4.2, 5, MINT)


def bolt_ally(frame: Frame) -> Array:
    body = frame.stroke((10, 0), (-16, 0), 3.2, 0.4)
    return friendly(frame, body, 2.2, 6, BLUE, step(-19, 1, frame.x) ** 0.5)
