"""The visible half of a planet, as maps that a recipe paints on.

The maps are azimuthal equidistant about the point nearest the viewer, so flat noise wraps on to the sphere with
no seam or pinch.
"""

from dataclasses import dataclass

import numpy as np

from .noise import Noise
from .raster import Array, Value, bell, blur, grid, mix, ramp, rgb, step, tint, unit

SIDE = 1200
REACH = 1.06  # the limb is at 1


@dataclass(frozen=True)
class Rings:
    colours: str
    inner: float = 1.25  # in planet radii
    outer: float = 1.8
    opacity: float = 0.85
    gaps: float = 0.3  # the share of the width that is empty
    rubble: bool = False


class Globe(Noise):
    def __init__(self, name: str) -> None:
        super().__init__(name, SIDE, SIDE)
        self.u, self.v = grid(SIDE, REACH)
        self.colour: Array = np.zeros((SIDE, SIDE, 3), np.float32)
        self.glow: Array = np.zeros_like(self.colour)
        self.lamps: Array = np.zeros_like(self.colour)  # lit only at night
        self.height: Array = np.zeros_like(self.u)  # in map pixels
        self.gloss: Array = np.zeros_like(self.u)
        self.cloud: Array = np.zeros_like(self.u)
        self.cloud_colour = rgb("f4f6f8")
        self.gap: Array | None = None  # where the crust has been taken away
        self.frame: Array = np.zeros_like(self.u)  # girders left standing in the gap
        self.blaze = 0.0  # how brightly the core shines
        self.core = 0.6  # radius of what shows through the gap
        self.air, self.haze = "70b0ff", 1.0
        self.rings: Rings | None = None
        self.squash = 1.0  # polar over equatorial radius
        self.knobbles = 0.0
        self.turn(-0.35, 0.3)

    def turn(self, roll: float, nod: float) -> None:
        """Sets the axis: `roll` in the picture's plane, and `nod` of the north pole towards the viewer."""
        self.roll, self.nod = roll, nod
        distance = np.hypot(self.u, self.v)
        scale = np.sin(distance * np.pi / 2) / distance
        x, y, z = self.u * scale, self.v * scale, np.cos(distance * np.pi / 2)
        east, up = x * np.cos(roll) + y * np.sin(roll), x * np.sin(roll) - y * np.cos(roll)
        self.latitude = np.arcsin(np.clip(up * np.cos(nod) + z * np.sin(nod), -1, 1))
        self.longitude = np.arctan2(east, z * np.cos(nod) - up * np.sin(nod))

    def coat(self, colour: Array | str, amount: Value) -> None:
        self.colour = mix(self.colour, colour, amount)

    def shade(self, factor: Array) -> None:
        self.colour = tint(factor, self.colour)

    def about(self, u: float, v: float) -> tuple[Array, Array]:
        """Distance and bearing from a point on the map."""
        return np.hypot(self.u - u, self.v - v), np.arctan2(self.v - v, self.u - u)

    def twist(self, field: Array, u: float, v: float, size: float, turns: float) -> Array:
        distance, bearing = self.about(u, v)
        angle = bearing + turns * np.exp(-distance / size * 1.5) * step(size * 2.2, size, distance)
        scale = distance * SIDE / 2 / REACH
        return self.shift(field, scale * (np.cos(angle) - np.cos(bearing)), scale * (np.sin(angle) - np.sin(bearing)))

    def continents(self, size: float = 520) -> Array:
        return self.warp(self.fractal(size, 2.5, 1.95), size / 2, size / 36)

    def ground(self, colours: str, relief: float = 14, size: float = 200) -> Array:
        """Covers the globe in mountains, and returns their height from 0 to 1."""
        ranges = self.warp(self.ridges(size, 6), 100, 4) * (0.3 + 0.7 * step(-1, 1, self.fractal(500, 80)))
        self.colour = ramp(0.24 + 0.7 * ranges + 0.13 * self.continents(380), colours)
        self.height = ranges * relief + self.fractal(24, 2.5, 1.6) * relief * 0.014
        return ranges

    def flood(self, level: Array, colours: str = "3cb0a8 14687c 0c3c5c 082644", shelf: float = 0.8) -> Array:
        """Puts sea wherever `level` is negative, and returns the land's mask."""
        land = step(-0.015, 0.015, level)
        self.coat("d8c898", step(0.06, 0, level) * 0.45)
        self.coat(ramp(unit(-level / shelf) ** 0.55, colours), 1 - land)
        self.height *= step(0, 0.22, level)
        self.gloss = 1 - land
        return land

    def craters(self, count: int, largest: float, depth: float = 0.2) -> None:
        for _ in range(count):
            size = 3.5 + largest * self.random.random() ** 7
            x, y = self.random.uniform(0, SIDE, 2)
            near = np.s_[max(0, int(y - size * 2)):int(y + size * 2), max(0, int(x - size * 2)):int(x + size * 2)]
            bearing = np.arctan2(self.y[near] - y, self.x[near] - x)
            distance = np.hypot(self.x[near] - x, self.y[near] - y) / size
            distance *= 1 + 0.025 * np.sin(bearing * 5 + x) + 0.015 * np.sin(bearing * 11 + y)
            bowl, rim = step(1, 0.5, distance), bell(distance - 1, 0.2)
            self.height[near] += size * depth * (0.35 * rim - 0.7 * bowl + 0.3 * bell(distance, 0.14) * (size > 20))
            self.colour[near] *= (1 - 0.22 * bowl + 0.18 * rim)[..., None]

    def weather(self, cover: float, opacity: float = 0.92) -> None:
        """Adds swirling fronts of cloud. `cover` runs from about -1, nearly clear, to 1, overcast."""
        fronts = self.shift(self.fractal(260, 4, 1.7, 3), *self.eddies(520, 38, 8))
        puffs = self.fractal(22, 2.5, 1.3) * (0.06 + 0.24 * step(0, 1.2, self.fractal(300, 80)))
        self.cloud = step(-0.3, 2.1, fronts + puffs + cover) * opacity

    def hurricane(self, u: float, v: float, size: float) -> None:
        distance, bearing = self.about(u, v)
        arms = self.twist(0.45 * np.cos(bearing * 3) + 0.4 * self.fractal(90, 6, 1.6), u, v, size, 9)
        storm = step(0, 1.3, arms + 1.9 - 1.9 * distance / size + 0.16 * self.fractal(18, 2.5, 1.3))
        self.cloud = np.maximum(self.cloud, storm * 0.95) * step(size * 0.05, size * 0.15, distance)

    def bands(self, colours: str, count: float, unrest: float, storms: tuple[tuple[float, float, float], ...] = (),
              across: Array | None = None) -> Array:
        """Paints a gas giant's belts, with storms at (u, v, size), and returns their tone."""
        across = self.latitude if across is None else across
        knots = np.linspace(-3.3, 3.3, 900)
        profile = sum(blur(self.random.standard_normal((900, 1)), width)[:, 0] * width ** 0.8 for width in (0.8, 3))
        tone = 0.5 + 0.22 * np.sin(across * count + np.sin(across * 3.7)) + 0.075 * np.interp(across, knots, profile)
        tone = (tone + 0.035 * self.fractal(60, 4, 1.5, 4)).astype(np.float32)
        for u, v, size in storms:
            tone = self.twist(tone, u, v, size * 1.5, 8)
            tone += 0.3 * bell(self.about(u, v)[0], size * 0.5)
        shear = unrest * (0.15 + step(-0.3, 1, np.cos(across * count * 1.3 + 1)))
        for size, reach in ((130, 9), (44, 3)):
            dx, dy = self.eddies(size, reach, 8)
            tone = self.shift(tone, dx * shear * 1.3, dy * shear)
        self.colour, self.height = ramp(tone, colours), blur(tone, 1.5) * 5
        return tone

    def fields(self, where: Array, colours: str) -> None:
        """A patchwork of farms, with hedges."""
        _, border, crop = self.cells(7000)
        self.coat(tint(0.7 + 0.3 * step(0.02, 0.16, border), ramp(crop, colours)), where)

    def cities(self, where: Value, colour: str = "ffb858") -> None:
        people = step(0, 1.6, self.fractal(170, 10, 1.5)) * where
        roads = bell(self.warp(self.cells(700)[1], 40, 2), 0.035)
        lights = blur(self.specks(150000, people ** 2 * (0.25 + roads), 2), 0.7) * 3.5 + roads * people * 0.3
        self.lamps += tint(lights + blur(lights, 5) * 1.2, colour)

    def lava(self, heat: Array) -> None:
        self.shade(1 - unit(heat * 2))
        self.glow += ramp(heat, "000000 481404 943808 d07018 f8b848") + tint(blur(unit(heat), 9) * 0.25, "ff6810")

    def panels(self, scale: float = 5) -> tuple[Array, Array]:
        """Plates of mixed sizes: the distance to a seam in radians, and a number in 0..1 for each plate."""
        table = self.random.random((128, 128, 2)).astype(np.float32)
        seam, number = np.zeros_like(self.u), np.zeros_like(self.u)
        unsplit = np.ones(self.shape, bool)
        for level in range(3):
            row = self.latitude * scale * 2 ** level
            column = (self.longitude + np.floor(self.latitude * scale) * 0.37) * scale * 0.7 * 2 ** level
            luck = table[(np.floor(row).astype(int) + level * 41) % 128, np.floor(column).astype(int) % 128]
            edge = np.minimum(0.5 - np.abs(row % 1 - 0.5), (0.5 - np.abs(column % 1 - 0.5)) * np.cos(self.latitude))
            seam = np.where(unsplit, edge / scale / 2 ** level, seam)
            number = np.where(unsplit, luck[..., 0], number)
            unsplit &= luck[..., 1] < 0.68
        return seam, number

    def plate(self, colours: str, where: Value = 1.0, scale: float = 5) -> Array:
        """Bolts plates over the globe, whole plates at a time, and returns their mask."""
        seam, number = self.panels(scale)
        mask = unit((where - number * 0.999) * 1000)
        grime = 1 + 0.07 * self.fractal(120, 2.5, 1.4)
        self.coat(tint(grime * (0.45 + 0.55 * step(0.001, 0.005, seam)), ramp(number * 7 % 1, colours)), mask)
        fittings = self.panels(scale * 5)[1]
        plating = step(0, 0.007, seam) * (1 + number * 1.5) + 0.7 * (fittings > 0.86) * (seam > 0.012)
        self.height += mask * (blur(plating, 0.7) - self.height * 0.9)
        self.gloss = np.maximum(self.gloss, mask * (0.15 + 0.35 * number))
        live = bell(seam, 0.0028) * step(0.9, 1.6, self.fractal(200, 30)) * mask
        self.glow += tint(live * 0.45 + blur(live, 5) * 0.5, "88d828")
        self.lamps += tint(blur((fittings < 0.03) * mask * step(0, 1, self.fractal(240, 40)), 0.8) * 0.55, "98e838")
        return mask

    def strip(self, want: Array, scale: float = 7) -> None:
        """Takes the crust away in plate-sized bites where `want` nears 1, leaving the girders."""
        self.gap = blur(unit((want - self.panels(scale)[1]) * 1000), 0.6)
        row, column = self.latitude * scale, self.longitude * scale * 0.7
        ribs = np.minimum(np.abs(row % 1 - 0.5), np.abs(column % 1 - 0.5) * np.cos(self.latitude) / 0.7)
        braces = np.abs((row + column) % 1 - 0.5)
        standing = blur(unit(want), 30) < 0.9 + 0.13 * self.fractal(200, 60)
        self.frame = np.maximum(step(0.06, 0.04, ribs), step(0.04, 0.02, braces)) * standing
