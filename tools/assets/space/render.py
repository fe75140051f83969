"""Lights a painted globe and draws it, with its air, rings and exposed insides."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from .globe import REACH, SIDE, Globe, Rings
from .noise import Noise, sample, seeded
from .raster import Array, bell, blur, grid, light, mix, paint, ramp, resize, rgb, save, stack, step, tint, unit

NIGHT = "6078b8"


@dataclass(frozen=True)
class Lighting:
    sun: tuple[float, float, float]  # right, down, towards the viewer
    exposure: float
    ambient: float
    rim: float  # the depth of the air
    halo: float = 0  # how brightly the sunward limb burns


# A fight crosses the large picture. Lit from the side, most of it is quiet night and its day keeps its colour.
SCENERY = Lighting((-0.752, -0.654, 0.08), 0.82, 0.28, 0.024, 1)
ICON = Lighting((-0.63, -0.56, 0.54), 1.25, 0.42, 0.04)


class View:
    """Where each pixel of a picture falls on the globe. Lengths are in planet radii."""

    def __init__(self, globe: Globe, side: int, reach: float, sun: Array) -> None:
        self.sun = sun
        self.pixel = 2 * reach / side
        x, y = grid(side, reach)
        cos, sin = np.cos(globe.roll), np.sin(globe.roll)
        self.east, self.south = x * cos + y * sin, y * cos - x * sin
        south = self.south / globe.squash
        x, y = self.east * cos - south * sin, self.east * sin + south * cos
        bearing = np.arctan2(y, x)
        outline = np.sin(bearing * 3 + 1) + 0.7 * np.sin(bearing * 5) + 0.35 * np.sin(bearing * 8 + 2)
        swell = 1 + globe.knobbles * (outline * step(0, 1, np.hypot(x, y)) - 1)
        self.x, self.y = x / swell, y / swell
        self.radius = np.hypot(self.x, self.y)
        self.z = np.sqrt(unit(1 - self.radius ** 2))
        self.disc = unit((1 - self.radius) / self.pixel + 0.5)
        self.facing = (self.x * sun[0] + self.y * sun[1]) / np.maximum(self.radius, 1) + self.z * sun[2]

    def read(self, field: Array, shell: float = 1) -> Array:
        """Projects a map on to a sphere of radius `shell`."""
        if field.ndim == 3:
            return np.dstack([self.read(field[..., channel], shell) for channel in range(3)])
        scale = np.arcsin(unit(self.radius / shell)) / self.radius / np.pi / REACH * SIDE
        return sample(field.astype(np.float32), self.x * scale + SIDE / 2 - 0.5, self.y * scale + SIDE / 2 - 0.5)

    def within(self, shell: float) -> Array:
        return unit((shell - self.radius) / self.pixel + 0.5)

    def normals(self, height: Array) -> Array:
        down, across = (self.read(slope) for slope in np.gradient(height))
        outward = across * self.x + down * self.y
        bend = outward / (1 + self.z)
        normal = np.dstack([self.x - across + bend * self.x, self.y - down + bend * self.y, self.z + outward])
        return normal / np.linalg.norm(normal, axis=-1, keepdims=True)


def _ring_density(rings: Rings, radius: Array) -> tuple[Array, Array]:
    random = seeded(rings.colours)
    along = (radius - rings.inner) / (rings.outer - rings.inner)
    broad, fine = (np.interp(along, np.linspace(0, 1, count), random.random(count)) for count in (15, 80))
    density = step(rings.gaps - 0.1, rings.gaps + 0.12, broad * 0.75 + fine * 0.25) * (0.6 + 0.4 * fine)
    return density * step(0, 0.06, along) * step(1, 0.97, along) * rings.opacity, broad * 0.6 + fine * 0.4


def _ring_sun(globe: Globe, view: View) -> tuple[float, float, float]:
    """The sun's direction in the rings' frame: east, towards the viewer, north."""
    cos, sin = np.cos(globe.roll), np.sin(globe.roll)
    east, south = view.sun[0] * cos + view.sun[1] * sin, view.sun[1] * cos - view.sun[0] * sin
    cos, sin = np.cos(globe.nod), np.sin(globe.nod)
    return east, south * sin + view.sun[2] * cos, view.sun[2] * sin - south * cos


def _ring_shadow(globe: Globe, rings: Rings, view: View) -> Array:
    sun, cos, sin = _ring_sun(globe, view), np.cos(globe.nod), np.sin(globe.nod)
    travel = (view.south * cos - view.z * sin) / sun[2]
    radius = np.hypot(view.east + travel * sun[0], view.south * sin + view.z * cos + travel * sun[1])
    return blur(_ring_density(rings, radius)[0] * (travel > 0), 1.5)


def _rings(globe: Globe, rings: Rings, view: View, exposure: float) -> Array:
    near, sun = view.south / np.sin(globe.nod), _ring_sun(globe, view)
    density, tone = _ring_density(rings, np.hypot(view.east, near))
    if rings.rubble:
        lumps = Noise(rings.colours, *density.shape).fractal(9, 4)
        density = density * 0.75 + step(1.2, 1.6, lumps * np.sqrt(density)) * 0.4
        tone = tone * 0.6 + 0.2 + 0.3 * (lumps - np.roll(lumps, (1, 1), (0, 1)))
    sunward = view.east * sun[0] + near * sun[1]
    shadow = step(1.04, 0.92, view.east ** 2 + near ** 2 - sunward ** 2) * (sunward < 0)
    colour = tint((1 - 0.75 * shadow) * exposure * (0.8 - 0.14 * view.east), ramp(tone, rings.colours))
    return paint(colour, density * np.where(near > 0, 1, 1 - view.disc))


def _insides(globe: Globe, gap: Array, view: View, exposure: float) -> Array:
    """What shows where the crust is gone: the far wall, the core, decks, and the crust's cut edge."""
    seam, number = globe.panels(6)
    day = (0.34 + 0.85 * unit(view.facing)) * exposure
    wall = tint(view.read((0.4 + 0.6 * number) * step(0, 0.01, seam)), "1c1630")
    wall += tint(bell(view.radius - globe.core, 0.2) * 0.2, "78c828")
    layers = [paint(wall, view.disc * np.maximum(1 - view.read(gap), step(0.86, 0.7, view.radius) * 0.96))]
    veins = view.read(bell(seam, 0.009) * step(-1, 1.5, globe.fractal(300, 40)), globe.core)
    limb = unit(view.radius / globe.core)
    core_day = unit((view.x * view.sun[0] + view.y * view.sun[1]) / globe.core + np.sqrt(1 - limb ** 2) * view.sun[2])
    core = tint(view.read(0.5 + number, globe.core) * (0.25 + core_day * 0.6), "2c2840")
    shine = 0.05 + veins * 0.4 + limb ** 7 * 0.3 + globe.blaze * bell(limb, 0.6) * view.read(0.7 + number * 0.3)
    layers.append(paint(core + tint(shine, "88d828"), view.within(globe.core)))
    layers.append(paint(tint(day * 0.45, "505860"), view.read(globe.frame.T[::-1], 0.86) * view.within(0.86)))
    for deck, shell in enumerate(np.linspace(0.92, 0.995, 12)):
        colour = tint(day * (0.25 + 0.03 * deck), "585070") + rgb("487818") * (deck == 4)
        layers.append(paint(colour, (1 - view.read(gap, shell)) * view.within(shell)))
    bevel = unit(view.normals(blur(globe.frame, 2) * 7) @ view.sun)
    joints = view.read((0.7 + 0.5 * number) * (0.5 + 0.5 * step(0.001, 0.006, seam)))
    for shell, shade in ((0.985, day * 0.25), (0.992, day * 0.35), (1, (0.2 + 1.15 * bevel) * joints * exposure)):
        layers.append(paint(tint(shade, "788090"), view.read(globe.frame, shell) * view.within(shell)))
    return stack(*layers)


def _surface(globe: Globe, view: View, exposure: float, ambient: float) -> Array:
    normal = view.normals(globe.height)
    dusk = step(-0.14, 0.22, view.facing)
    sunlight = tint(dusk, mix(rgb("ffb880"), "fff8ec", step(-0.05, 0.4, view.facing))) * exposure
    if globe.rings:
        sunlight = tint(1 - 0.7 * _ring_shadow(globe, globe.rings, view), sunlight)
    fill = tint(ambient * (0.7 + 0.5 * unit(normal @ np.array([0.7, 0.5, 0.5], np.float32))), NIGHT)
    clear = 1 - 0.62 * view.read(np.roll(blur(globe.cloud, 2.5), (7, 8), (0, 1)))
    diffuse = unit(normal @ view.sun * 0.92 + 0.1) ** 0.9 * clear
    colour: Array = view.read(globe.colour) * (tint(diffuse, sunlight) + fill)
    halfway = (view.sun + [0, 0, 1]) / np.linalg.norm(view.sun + [0, 0, 1])
    gleam = unit(view.normals(globe.height + globe.fractal(12, 3) * 0.035) @ halfway)
    colour += tint(view.read(globe.gloss) * clear * (0.42 * gleam ** 110 + 0.16 * gleam ** 16), sunlight)
    colour += view.read(globe.glow) * min(1, exposure * 0.8)
    colour += tint(step(0.3, -0.05, view.facing), view.read(globe.lamps))
    tops = unit(view.normals(blur(globe.cloud, 1.6) * 2.2) @ view.sun * 0.9 + 0.2)
    return mix(colour, globe.cloud_colour * (tint(tops, sunlight) + fill), view.read(globe.cloud))


def _halo(globe: Globe, view: View, rim: float) -> Array:
    """Sunlight scattered along the limb, which parts the planet from a sky of its own colour."""
    depth = np.abs(view.radius - 1) / rim
    sunward = 0.16 + 0.84 * step(-0.3, 1, view.facing)
    whole = np.ones_like(depth) if globe.gap is None else 1 - view.read(blur(globe.gap, 12))
    strength = sunward * whole * (0.55 + 0.45 * min(globe.haze, 1))
    halo = light(tint(strength * (0.3 * np.exp(-depth * 1.2) + 0.14 * unit(1 - depth / 3.5) ** 2), globe.air)
                 + tint(strength * sunward * 0.1 * np.exp(-depth * 3.5), "ffffff"))
    halo[..., 3] *= 1 - view.disc
    return halo


def draw(globe: Globe, side: int, reach: float, lighting: Lighting) -> Array:
    exposure, ambient, rim = lighting.exposure, lighting.ambient, lighting.rim
    view = View(globe, side, reach, np.array(lighting.sun, np.float32))
    solid = view.disc if globe.gap is None else view.disc * (1 - view.read(globe.gap))
    lit_air = (0.14 + 0.86 * step(-0.4, 0.7, view.facing)) * globe.haze
    veil = lit_air * (0.03 + 0.62 * (1 - view.z) ** 2.4 + 0.36 * np.exp((np.minimum(view.radius, 1) - 1) / rim * 2))
    picture = paint(mix(_surface(globe, view, exposure, ambient), rgb(globe.air) * min(1, exposure * 1.2), veil), solid)
    if globe.gap is not None:
        picture = stack(_insides(globe, globe.gap, view, exposure), picture)
    glow = unit(1 - (view.radius - 1) / rim / 3.5) ** 3.5 * lit_air * 0.8 * (1 - view.disc)
    if globe.gap is not None:
        glow *= 1 - view.read(blur(globe.gap, 12))
    picture = picture + light(tint(glow * min(1, exposure * 1.1), globe.air))
    picture = picture + _halo(globe, view, rim) * lighting.halo
    return stack(picture, _rings(globe, globe.rings, view, exposure)) if globe.rings else picture


def make(globe: Globe, large: Path, small: Path) -> None:
    rings = globe.rings.outer if globe.rings else 0
    save(draw(globe, 960, max(4 / 3, rings * 1.01), SCENERY), large)
    icon = draw(globe, 640, max(1.16, rings), ICON)
    grey = icon[..., :3].mean(-1, keepdims=True)
    icon[..., :3] = grey + (icon[..., :3] - grey) * 1.18
    save(resize(icon, 160), small, 3)
