"""Explosions, smoke and flames."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from space.noise import Noise, sample, seeded
from space.raster import Array, bell, blur, light, mix, paint, ramp, stack, step, tint, unit

from .frame import PIXELS_PER_UNIT, Frame, ease_out, fill, halo, polar, white

FIRE = "000000 3c1204 8e3006 dc6210 ff9c22 ffcf4c fff2ac ffffff"
GLOW = "000000 6a2c04 e07c18 ffc850 fff4c8 ffffff"
SMOKE = "100f12 282528 4c4748 807874"


@cache
def billows() -> Array:
    """A tiling height field of lumps upon lumps, with deviation 1."""
    noise = Noise("billows", 384, 384)
    height = sum(-noise.cells(count)[0] ** 2 * gain for count, gain in ((40, 1), (190, 0.42), (900, 0.16)))
    height = blur(noise.warp(np.asarray(height), 60, 2.5, 14), 1.1)
    return (height - height.mean()) / height.std()


@cache
def wisps() -> Array:
    return Noise("wisps", 256, 256).fractal(70, 5, 1.8)


@dataclass(frozen=True)
class Puff:
    """One ball of fire. Lengths are fractions of the frame's half-width, times fractions of the animation."""
    angle: float
    travel: float
    size: float
    birth: float
    cooling: float  # how long it burns
    lift: float  # height towards the viewer
    grain: tuple[float, float]  # where it reads the textures


def _puffs(name: str, lobes: int, jets: int) -> list[Puff]:
    uniform = seeded(name).uniform

    def puff(angle: float, travel: float, size: float, birth: float, cooling: float, lift: float) -> Puff:
        return Puff(angle, travel, size, birth, cooling, lift, (uniform(0, 384), uniform(0, 384)))

    puffs = [puff(0, 0.02, 0.38, -0.04, 0.8, 0.1)]
    for i in range(lobes):
        angle = (i + uniform(-0.35, 0.35)) * 2 * np.pi / lobes
        puffs.append(puff(angle, uniform(0.42, 0.6), uniform(0.19, 0.28), uniform(-0.03, 0.05), uniform(0.45, 0.7), 0))
        if i % 2:
            puffs.append(puff(angle + 0.4, uniform(0.2, 0.36), uniform(0.2, 0.27), uniform(0.02, 0.2), 0.68, 0.2))
    for i in range(jets):
        angle, reach = (i + uniform(-0.3, 0.3)) * 2 * np.pi / jets, uniform(0.72, 0.82)
        for link in range(4):
            puffs.append(puff(angle + uniform(-0.04, 0.04), reach - 0.085 * link, 0.045 + 0.027 * link, -0.02,
                              0.55 - 0.04 * link, 0))
    return puffs


def _fireball(frame: Frame, puffs: list[Puff], lumpiness: float) -> Array:
    """Merges the puffs into one lumpy surface, lit from outside where it is smoke and from inside where it burns."""
    x, y, time = frame.x / frame.half, frame.y / frame.half, frame.time
    spread = 95 / (0.45 + ease_out(time))
    for scale, reach in ((0.6, 0.014), (2, 0.006)):  # turbulence, which tears the puffs more as they age
        dx, dy = (sample(wisps(), x * spread * scale + offset, y * spread * scale + time * 14) for offset in (0, 97))
        x, y = x + dx * reach * (0.6 + time), y + dy * reach * (0.6 + time)
    total, heat, lumps, cover = frame.blank() + 1e-6, frame.blank(), frame.blank(), frame.blank()
    for puff in puffs:
        age = time - puff.birth
        if age <= 0:
            continue
        growth = 0.84 * (1 - np.exp(-age * 11)) + 0.24 * age
        cx, cy = polar(puff.travel * growth, puff.angle)
        size = puff.size * (0.12 + growth * 0.92)
        near = (np.abs(x - cx) < size * 1.35) & (np.abs(y - cy) < size * 1.35)
        u, v = (x[near] - cx) / size, (y[near] - cy) / size
        reach = np.hypot(u, v)
        zoom = lumpiness * (puff.size / 0.25) ** 0.7 * (1 + 0.28 * reach ** 2)
        roll_x, roll_y = polar(age * 45, puff.angle)
        lump = sample(billows(), puff.grain[0] + u * zoom - roll_x, puff.grain[1] + v * zoom - roll_y)
        inside = 1 - reach + 0.085 * lump
        dome = np.sqrt(unit(inside * (2 - np.minimum(inside, 1))))
        mask = step(0, 0.16 + 0.75 * age ** 1.4, inside)
        weight = mask * np.exp((size * (dome + 0.075 * lump) + puff.lift * growth * dome) * 42)
        burn = 1 - age / puff.cooling
        total[near] += weight
        heat[near] += weight * (burn * (0.5 + 0.64 * dome) + 0.05 * dome)
        lumps[near] += weight * lump
        cover[near] += mask * (1 - cover[near])
    heat, lumps = heat / total, lumps / total
    height = np.log(total + 1) / 42
    down, across = np.gradient(blur(height, frame.side / 260), 2 / frame.side)
    lit = unit((0.55 * across + 0.6 * down + 0.55) / np.sqrt(1 + across ** 2 + down ** 2))
    # Young fire is brightest on its bulges; later they crust over with soot, and only the creases glow.
    tatters = sample(wisps(), x * spread * 1.4, y * spread * 1.4 - time * 20)
    curds = sample(billows(), x * spread * lumpiness / 24, y * spread * lumpiness / 24)
    hollow = np.tanh((blur(height, frame.side / 45) - height) * 45)
    heat = unit(heat + 0.36 * bell(frame.radius / frame.half, 0.45) * (1 - time ** 2))
    bulge = 0.4 * lumps + 0.36 * curds + 0.36 * tatters - 0.6 * hollow
    soot = step(-1.7, 1.5, bulge + (0.34 + 0.2 * time - heat) * 3.6)
    mottle = 1 + 0.05 * (lumps + curds + tatters) - 0.07 * hollow
    heat = (0.3 * step(0, 0.25, heat) + 0.62 * heat) * mottle * (1 - 0.88 * soot)
    spill = blur(unit(heat) * cover, frame.side / 30)
    smoke = ramp(0.12 + lit * 0.3 + 0.05 * (curds + tatters) - 0.1 * hollow + 0.3 * time - spill * 0.6, SMOKE)
    smoke += tint(spill * 0.34, "ff6c10")
    colour = unit(mix(smoke, "000000", step(0.05, 0.4, heat)) + ramp(heat, FIRE))
    thickness = 0.5 + 0.08 * lumps + 0.16 * tatters + 0.35 * (frame.radius / frame.half - 0.4)
    decay = float(unit((time - 0.5) / 0.56))
    alpha = cover * step(decay * 1.15 - 0.55, decay * 1.15 + 0.05, thickness) * (1 - decay ** 2.2)
    alpha *= 0.78 + 0.22 * step(0, 0.3, heat)
    return stack(paint("ff7c1c", unit(spill * 1.5 - 0.03) * 0.85), paint(colour, alpha))


def _embers(frame: Frame, count: int) -> Array:
    uniform = seeded(f"embers {count}").uniform
    heat = frame.blank()
    for _ in range(count):
        angle, reach, life, size = uniform(0, 7), uniform(0.5, 0.98), uniform(0.45, 1.05), uniform(0.5, 1.15)
        age = frame.time / life
        if age < 1:
            head, tail = (polar(reach * frame.half * ease_out(at, 3.5), angle) for at in (age, age * 0.9 - 0.03))
            streak = frame.stroke(head, tail, size * (1 - 0.5 * age), 0)
            heat = np.maximum(heat, (0.6 * fill(streak) + 0.4 * halo(streak, 2.5)) * (1 - age ** 2.5))
    return light(ramp(heat * 0.9, GLOW))


def _flash(frame: Frame) -> Array:
    strength = max(0.0, 1 - frame.index / (1.6 + frame.half / 45))
    radius = frame.radius / frame.half
    rays = unit(0.35 + 0.3 * sample(wisps(), 128 + 50 * np.cos(frame.angle), 128 + 50 * np.sin(frame.angle))) ** 2
    heat = 1.5 * bell(radius, 0.26 + frame.time) + rays * unit(1 - radius) ** 1.5 * 1.3
    return light(ramp(heat * strength, GLOW))


def _blast(frame: Frame, puffs: list[Puff], lumpiness: float, embers: int) -> Array:
    front = frame.radius / frame.half - 0.97 * ease_out(frame.time / 0.42, 2.2)
    wave = np.where(front > 0, bell(front, 0.012), bell(front, 0.028)) * max(0, 1 - frame.time / 0.3)
    picture = stack(paint("ffc070", wave), _fireball(frame, puffs, lumpiness))
    for shine in (_embers(frame, embers), _flash(frame)):
        picture = 1 - (1 - picture) * (1 - shine)
    return picture * frame.margin(frame.half * 0.06)[..., None]


def blast_small(frame: Frame) -> Array:
    return _blast(frame, _puffs("small", 9, 3), 30, 16)


def blast_medium(frame: Frame) -> Array:
    return _blast(frame, _puffs("medium", 12, 5), 42, 34)


def blast_large(frame: Frame) -> Array:
    return _blast(frame, _puffs("large", 16, 8), 54, 70)


def smoke(frame: Frame) -> Array:
    size = frame.half * (0.48 + 0.5 * ease_out(frame.time, 2))
    x, y = frame.x / size, frame.y / size
    lump = sample(billows(), x * 75 + 100 + frame.time * 16, y * 75 + 60)
    lump += 0.7 * sample(wisps(), x * 45, y * 45 + frame.time * 20)
    inside = 1 - np.hypot(x, y) + 0.1 * lump
    down, across = np.gradient(blur(inside, 1), 1 / (size * PIXELS_PER_UNIT))
    alpha = step(0, 0.35 + 0.7 * frame.time, inside) * (1 - frame.time) ** 1.1 * 0.9
    return paint(ramp(0.85 + 0.09 * (across + down), SMOKE), alpha * frame.margin())


def fire(frame: Frame) -> Array:
    """Tongues stream outward from the centre, and the strip loops."""
    radius = frame.radius / frame.half
    flow = sample(wisps(), (frame.angle / np.pi + 1) * 128, radius * 26 + 20 * np.cos(frame.phase))
    churn = sample(wisps(), frame.x * 3.5 + 14 * np.cos(frame.phase), frame.y * 3.5 + 14 * np.sin(frame.phase))
    heat = (1.02 - radius * (1.25 - 0.26 * flow) + 0.1 * churn) * frame.margin(5)
    return stack(paint("ff6a10", halo(frame.radius, frame.half) * 0.9),
                 paint(ramp(0.28 + heat * 0.74, FIRE), step(0, 0.5, heat)))


def flame(frame: Frame) -> Array:
    length = (26, 22.5, 27.5, 24)[frame.index]
    along = unit(-frame.x / length)
    width = 6.6 * (1 - along) ** 0.55 * (0.85 + 0.4 * step(0, 0.3, along)) + 0.1
    across = frame.y + 0.7 * along * np.sin(frame.x * 0.45 + frame.phase)
    diamonds = 0.5 + 0.5 * np.cos(along * 24 - frame.index * 0.5)
    heat = 0.85 * bell(across, width) * step(13, 6, np.abs(across))
    heat += (0.35 + 0.45 * diamonds) * bell(across, width * 0.4)
    return white(heat * (1 - along ** 2.2) * step(3, -1, frame.x + frame.y ** 2 * 0.06)
                 + 0.4 * halo(frame.disc(-2, 0, 0), 12))


def muzzle(frame: Frame) -> Array:
    size, strength = ((0.8, 1.15), (1, 1), (0.85, 0.62), (0.6, 0.3))[frame.index]
    body = frame.stroke((5, 0), (21 * size, 0), 3.8 * size, 0)
    for angle, length in ((0.6, 14), (-0.6, 14), (1.45, 8), (-1.45, 8)):
        body = np.minimum(body, frame.stroke((2, 0), polar(length * size + frame.index, angle), 2.2 * size, 0))
    return light(ramp((0.5 * halo(body, 5) + 0.6 * unit(0.3 - body / 2)) * strength * frame.margin(), GLOW))


def impact(frame: Frame) -> Array:
    uniform, time = seeded("impact").uniform, frame.time
    heat = 1.7 * bell(frame.radius, 6 + 4 * time) * (1 - time) ** 3
    heat += 0.45 * bell(frame.radius - 15 * ease_out(time), 1) * (1 - time) ** 2
    for i in range(9):
        angle, reach = i * 0.7 + uniform(-0.25, 0.25), uniform(13, 21)
        head, tail = polar(reach * ease_out(time + 0.15), angle), polar(reach * time ** 0.8, angle)
        heat += halo(frame.stroke(head, tail, 0.6, 0), 2) * (1 - time ** 1.5)
    return light(ramp(heat * frame.margin(), GLOW))
