"""Light that is added to the scene: rings, shields, slashes and particles."""

import numpy as np

from space.noise import sample, seeded
from space.raster import Array, bell, light, mix, ramp, step, tint, unit

from .fire import wisps
from .frame import Frame, ease_out, fill, halo, polar, white
from .shots import BLUE, MINT


def _round_noise(frame: Frame, detail: float, offset: Array | float = 0) -> Array:
    """Noise that depends on the angle, without a seam."""
    return sample(wisps(), 128 + detail * np.cos(frame.angle) + offset, 128 + detail * np.sin(frame.angle))


def _sparkle(frame: Frame, x: float, y: float, size: float) -> Array:
    dx, dy = np.abs(frame.x - x) / size, np.abs(frame.y - y) / size
    return unit((1.1 - dx ** 0.55 - dy ** 0.55) * 2.2) + 0.4 * halo(np.hypot(dx, dy), 0.9)


def _rays(frame: Frame) -> Array:
    out, side = frame.sectors(4)
    cross_out, cross_side = frame.sectors(4, np.pi / 4)
    return (bell(side, 0.3 + 2.2 * unit(1 - out / 68) ** 2) * unit(1.6 - out / 42)
            + 0.7 * bell(cross_side, 0.9) * unit(1 - cross_out / 34))


def emp(frame: Frame) -> Array:
    radius = 14 + 102 * ease_out(frame.time, 2.2)
    front = frame.radius - radius
    heat = 0.6 * bell(front, 1.4) + 0.3 * step(-20, 0, front) * step(6, 0, front)
    random = seeded(f"emp {frame.index}")
    for arc in range(3):
        knots = np.linspace(-np.pi, np.pi, 30 + int(radius / 2), endpoint=False)
        jag = np.interp(frame.angle, knots, random.normal(0, 2.4, len(knots)), period=2 * np.pi)
        jag += 3.2 * _round_noise(frame, 40, random.uniform(0, 256)) - 2 * arc
        live = step(-0.6, 0.3, _round_noise(frame, 18, random.uniform(0, 256)) + 0.6 - frame.time)
        distance = np.abs(front - jag * (0.4 + radius / 170))
        heat += (0.55 * bell(distance, 0.9) + 0.25 * halo(distance, 6)) * live
    heat += 1.4 * bell(frame.radius, 26) * max(0, 1 - frame.time * 4)
    return light(ramp(heat * (1 - frame.time ** 2.6) * frame.margin(5), BLUE))


def warp(frame: Frame) -> Array:
    uniform, time = seeded("warp").uniform, frame.time
    heat = frame.blank()
    for i in range(26):
        angle, start, reach = i * 2.4, uniform(-0.15, 0.2), uniform(48, 68)
        age = (time - start) / (0.64 - start)
        if 0 < age < 1:
            head, tail = polar(reach * (1 - age ** 1.3) * 0.85, angle), polar(reach * (1 - age ** 3), angle)
            heat += halo(frame.stroke(head, tail, 0.6, -0.3), 2.2) * min(1, age * 2.2)
    if time < 0.6:
        heat += 0.6 * time * bell(frame.radius - 56 * (1 - (time / 0.62) ** 2), 1.2)
        heat += _sparkle(frame, 0, 0, 5 + 60 * time ** 2) * time * 1.7
    else:
        age = (time - 0.6) / 0.42
        heat += (1.3 * bell(frame.radius, 11) + 0.3 * halo(frame.radius, 56) + _rays(frame)) * (1 - age) ** 1.6
        heat += bell(frame.radius - 18 - 47 * ease_out(age, 2), 1.6) * (1 - age)
    return white(heat * frame.margin(5))


def gulp(frame: Frame) -> Array:
    time = frame.time
    change = float(step(0.15, 0.45, time))
    heat = (1 - change) * (1.2 * bell(frame.radius, 8 - 10 * time) + 0.6 * bell(frame.radius - 16 + 32 * time, 1.3))
    bloom = change * (1 - float(step(0.55, 1.1, time)))
    heat += _sparkle(frame, 0, 0, 6 + 16 * bloom) * bloom
    for i in range(5):
        heat += _sparkle(frame, *polar(20 * ease_out(time * 1.4 - 0.35, 2), i * 1.257 + time * 1.6), 4.5) * bloom
    pink = ramp(heat, "000000 700830 f5176b ff70b0 ffffff")
    return light(tint(frame.margin(), mix(pink, ramp(heat, MINT), change)))


def _honeycomb(x: Array, y: Array) -> Array:
    """Distance to the walls of hexagons one unit across."""
    def wall(u: Array, v: Array) -> Array:
        u, v = np.abs(u % 1 - 0.5), np.abs(v % 3 ** 0.5 - 3 ** 0.5 / 2)
        return 0.5 - np.maximum(u, u / 2 + v * 3 ** 0.5 / 2)
    return np.maximum(wall(x, y), wall(x + 0.5, y + 3 ** 0.5 / 2))


def _bubble(frame: Frame) -> Array:
    radius = unit(frame.radius / 51)
    bulge = (0.35 * radius + 0.65 * np.arcsin(radius)) / np.maximum(radius, 1e-3) / 12
    walls = _honeycomb(frame.x * bulge, frame.y * bulge)
    skin = (0.6 * bell(walls, 0.06) + 0.2 * bell(walls, 0.22)) * step(0.55, 1, radius) + 0.4 * radius ** 12
    return skin * fill(frame.radius - 51) + 0.7 * bell(frame.radius - 51, 0.9) + 0.25 * bell(frame.radius - 51, 3)


def shield(frame: Frame) -> Array:
    return white(_bubble(frame) * (0.85 + 0.15 * np.cos(frame.angle + 2.3)) * frame.margin())


def shield_arc(frame: Frame) -> Array:
    span = np.abs(frame.angle) / (np.pi / 3)
    edge = bell(frame.radius - 50.4, 0.4 + 2.2 * unit(1 - span ** 2))
    return white((_bubble(frame) * step(1.02, 0.7, span) + edge * step(1.02, 0.94, span)) * frame.margin())


def glow(frame: Frame) -> Array:
    return white(0.7 * step(frame.half, 0, frame.radius) ** 1.8 + 0.3 * bell(frame.radius, 8))


def spark(frame: Frame) -> Array:
    return white(halo(frame.stroke((6.5, 0), (-9, 0), 0.9, -0.3), 2.6) * step(-12, 3, frame.x))


def dot(frame: Frame) -> Array:
    return white(step(3.9, 0.8, frame.radius))


def star(frame: Frame) -> Array:
    core, spikes, colour = ((0.75, 0, "dce6ff"), (1.1, 0, "ffe8c8"), (0.9, 4.5, "c8e0ff"), (1.2, 6, "ffffff"))[
        frame.index]
    heat = 1.1 * bell(frame.radius, core) + 0.3 * halo(frame.radius, core * 4.5)
    if spikes:
        heat += 0.8 * bell(np.minimum(np.abs(frame.x), np.abs(frame.y)), 0.42) * unit(1 - frame.radius / spikes)
    return light(tint(heat, colour))


def pop(frame: Frame) -> Array:
    """The end of something small, in white for the game to tint: a star that opens into a ring and spokes."""
    uniform, time = seeded("pop").uniform, frame.time
    out = ease_out(time, 2.6)
    heat = 1.5 * bell(frame.radius, 11 + 12 * time) * (1 - time) ** 3.5
    heat += bell(frame.radius - 8 - 27 * out, 3.2 * (1 - time) + 0.5) * (1 - time) ** 1.3
    heat += 0.3 * step(-14, 0, frame.radius - 8 - 27 * out) * fill(frame.radius - 8 - 27 * out) * (1 - time) ** 2
    for i in range(10):
        angle, reach = i * np.pi / 5 + uniform(-0.15, 0.15), uniform(44, 50) if i % 2 else uniform(30, 38)
        spoke = frame.stroke(polar(reach * ease_out(time + 0.2, 2.6), angle), polar(reach * time ** 0.7, angle),
                             2 * (1 - time), 0)
        heat += (fill(spoke) + 0.4 * halo(spoke, 4)) * (1 - time ** 2)
    return white(heat * frame.margin(3))


def lamp(frame: Frame) -> Array:
    """The light that a blast throws on the dust round it."""
    return white(step(frame.half, -0.1 * frame.half, frame.radius) ** 1.7)


def vortex(frame: Frame) -> Array:
    """Arms of light that wind in toward the Hairball."""
    radius = frame.radius / frame.half
    wound = frame.angle + 2.6 * np.log(radius + 0.02)
    grain = sample(wisps(), 128 + 46 * np.cos(wound), 128 + 46 * np.sin(wound) + 12 * radius)
    arms = (0.5 + 0.5 * np.cos(5 * wound)) ** 3 * unit(0.75 + 0.3 * grain) + 0.14 * unit(grain)
    heat = (0.5 * arms * step(1, 0.45, radius) + 0.3 * bell(radius - 0.34, 0.16)) * step(0.15, 0.28, radius)
    heat += 0.22 * unit(grain - 0.5) * step(1, 0.5, radius) * step(0.2, 0.4, radius)
    return light(ramp(heat * frame.margin(8), MINT))


def maw(frame: Frame) -> Array:
    """The rush of air into a pouncing ship, as wide as it can eat."""
    ahead = step(-0.5, 0.75, np.cos(frame.angle))
    flow = (frame.radius / 34 + frame.time + 0.35 * _round_noise(frame, 70)) % 1
    threads = unit(0.2 + 0.55 * _round_noise(frame, 150, 60)) ** 2 * flow ** 2 * step(22, 44, frame.radius)
    lip = bell(frame.radius - 66, 0.8 + 2.6 * ahead ** 2)
    lip += 0.35 * step(40, 66, frame.radius) ** 2 * fill(frame.radius - 66)
    return white((0.8 * threads * step(80, 60, frame.radius) + lip) * ahead * frame.margin())
