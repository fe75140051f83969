"""The Allotment's places are dioramas: small solid models, lit from the upper left and seen from above at a slant.

In a diorama x runs right, y away and z up, in pixels. A paint is a hex code, or a function from points to colours.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from random import Random

import numpy as np
from PIL import Image, ImageDraw
from scipy import interpolate, ndimage
from scipy.spatial.transform import Rotation

from drawings.lettering import words
from drawings.shapes import Shape, join, move, oval, pieces, poly, scale
from space.backdrops import _bank, _clumps, _stars, _veil
from space.noise import Noise, seeded
from space.raster import Array, bell, blur, mix, paint, ramp, rgb, stack, step, straighten, tint, unit

Point = Sequence[float] | Array
Paint = str | Callable[[Array], Array]
Lie = Callable[[Array, Array], Array]

FINE = 1.5  # buffer pixels to a picture's pixel
SPACING = 0.44  # between the points that stand for a surface: close enough to leave no buffer pixel empty
COARSE = 0.7  # shadow pixels to a picture's pixel
FAR = -1e4
SUN = np.array([-0.62, 0.42, 0.663], np.float32)  # right, up and towards the eye
SUN_VIEW = np.array([[0.561, 0.828, 0], [-0.549, 0.372, -0.749], SUN], np.float32)
LATTICE = seeded("allotment").standard_normal((32, 32, 32)).astype(np.float32)
WOOD, IRON, BRASS, PLUM, LAMPLIGHT = "7a5a3a", "56606a", "a88a48", "54407c", "ffb450"


def grain(points: Array, size: Point | float, octaves: int = 1) -> Array:
    """Solid noise, mostly between -1 and 1."""
    where = np.moveaxis(points / np.asarray(size, np.float32), -1, 0)
    return np.sum([ndimage.map_coordinates(LATTICE, (where * 2.1 ** i + 7.3 * i + 0.4) % 31, order=1) * 0.55 ** i
                   for i in range(octaves)], 0)


def mottled(codes: str, size: Point | float = 12) -> Paint:
    return lambda points: ramp(0.5 + 0.4 * grain(points, size, 2), codes)


def coursed(codes: str, length: float, height: float) -> Paint:
    """Bricks, tiles or planks, each of its own shade."""
    def colour(points: Array) -> Array:
        row = points[:, 2] / height + 0.01
        along = (points[:, 0] + points[:, 1]) / length + np.floor(row) * 0.5
        shade = LATTICE[np.floor(row).astype(int) % 32, np.floor(along).astype(int) % 32, 0]
        return tint(1 - 0.4 * ((row % 1 < 0.22) | (along % 1 < 0.7 / length)), ramp(0.5 + 0.25 * shade, codes))

    return colour


def banded(codes: str, pitch: float, axis: int = 2) -> Paint:
    colours = np.array([rgb(code) for code in codes.split()])
    return lambda points: colours[np.floor(points[:, axis] / pitch).astype(int) % len(colours)]


LEAVES = mottled("1c3a1c 3a6428 6a8c38", 3)
TURF = mottled("2c4c24 486c2c 6c8438", (30, 14, 10))
SOIL = mottled("2c2020 58402c 7a5c40 463840", (70, 70, 9))
TIMBER = coursed("5a4028 7a5a3a 8c7050", 34, 5)


def _resample(grid: Array, spacing: float) -> Array:
    """Adds rows wherever they are more than `spacing` apart."""
    gaps = np.linalg.norm(np.diff(grid, axis=0), axis=-1).reshape(len(grid) - 1, -1).max(1)
    along = np.r_[0, np.cumsum(gaps + 1e-6)]
    place = np.interp(np.linspace(0, along[-1], int(along[-1] / spacing) + 2), along, np.arange(len(grid)))
    row = np.minimum(place.astype(int), len(grid) - 2)
    part = (place - row).astype(np.float32).reshape(-1, *[1] * (grid.ndim - 1))
    return grid[row] * (1 - part) + grid[row + 1] * part


def curve(*knots: Point) -> Array:
    """A smooth line through points, in two dimensions or three."""
    line = np.array(knots, np.float32)
    along = np.r_[0, np.cumsum(np.linalg.norm(np.diff(line, axis=0), axis=1) ** 0.5)]
    return interpolate.CubicSpline(along, line, bc_type="natural")(np.linspace(0, along[-1], 10 * len(line)))


class Buffer:
    """The nearest surface at each pixel."""

    def __init__(self, width: float, height: float, origin: Point, zoom: float) -> None:
        self.shape, self.origin, self.zoom = (round(height * zoom), round(width * zoom)), origin, zoom
        self.depth = np.full(self.shape[0] * self.shape[1], FAR, np.float32)
        self.normal, self.colour = np.zeros((2, len(self.depth), 3), np.float32)
        self.glow = np.zeros(len(self.depth), np.float32)

    def locate(self, points: Array) -> Array:
        """The pixel of each point, or -1."""
        x = np.floor((self.origin[0] + points[..., 0]) * self.zoom).astype(np.int32)
        y = np.floor((self.origin[1] - points[..., 1]) * self.zoom).astype(np.int32)
        return np.where((x >= 0) & (x < self.shape[1]) & (y >= 0) & (y < self.shape[0]), y * self.shape[1] + x, -1)

    def claim(self, points: Array) -> tuple[Array, Array]:
        """Records the points that are nearest so far, and gives their indices and pixels."""
        pixel, depth = self.locate(points), points[:, 2]
        near = np.flatnonzero((pixel >= 0) & (depth > self.depth[pixel]))
        near = near[np.argsort(depth[near])]
        self.depth[pixel[near]] = depth[near]
        near = near[depth[near] == self.depth[pixel[near]]]
        return near, pixel[near]

    def points(self) -> Array:
        y, x = (np.indices(self.shape, np.float32) + 0.5) / self.zoom
        return np.dstack([x - self.origin[0], self.origin[1] - y, self.depth.reshape(self.shape)]).astype(np.float32)


class Diorama:
    """A picture whose pixel `origin` shows the model's origin, seen from `slant` degrees above the ground."""

    def __init__(self, width: int, height: int, origin: Point, slant: float = 30) -> None:
        self.size, self.random = (width, height), Random(width + height)
        self.solid, self.glass = (Buffer(width, height, origin, FINE) for _ in range(2))
        reach = 1.5 * max(width, height)
        self.shadow = Buffer(reach * 2, reach * 2, (reach, reach), COARSE)
        self.axes = Rotation.from_euler("x", slant - 90, degrees=True).as_matrix().astype(np.float32)
        self.place, self.zoom = np.zeros(3, np.float32), 1.0
        self.lamps: list[tuple[Array, float, str]] = []

    @contextmanager
    def at(self, x: float = 0, y: float = 0, z: float = 0, size: float = 1, yaw: float = 0, lean: float = 0,
           tip: float = 0) -> Iterator[None]:
        """Places what is built inside: tipped towards the eye, leant to the right, and then turned on the spot."""
        before = self.axes, self.place, self.zoom
        turn = Rotation.from_euler("xyz", [tip, lean, yaw], degrees=True).as_matrix()
        self.place = self.place + self.axes @ np.array([x, y, z], np.float32)
        self.axes, self.zoom = (self.axes @ turn * size).astype(np.float32), self.zoom * size
        yield
        self.axes, self.place, self.zoom = before

    def _view(self, points: Array) -> Array:
        return np.einsum("ij,...j->...i", self.axes, points) + self.place

    def _mark(self, points: Array, normals: Callable[[Array], Array], colour: Paint, glow: float) -> None:
        seen, buffer = self._view(points), self.glass if colour == "glass" else self.solid
        near, pixel = buffer.claim(seen)
        if len(near):
            normal = np.einsum("ij,nj->ni", self.axes, normals(near))
            buffer.normal[pixel] = normal / np.copysign(np.linalg.norm(normal, axis=1) + 1e-9, normal[:, 2])[:, None]
        if buffer is self.solid and len(near):
            buffer.colour[pixel] = rgb(colour) if isinstance(colour, str) else colour(points[near])
            buffer.glow[pixel] = glow
        if buffer is self.solid:
            self.shadow.claim(np.einsum("ij,nj->ni", SUN_VIEW, seen[::3]))

    def surface(self, mesh: Array | Sequence[Sequence[Point]], colour: Paint, glow: float = 0) -> None:
        """Rows and columns of points. The paint "glass" lets what is behind it show."""
        grid = np.asarray(mesh, np.float32)
        for _ in range(2):
            grid = _resample(grid, SPACING / self.zoom).swapaxes(0, 1)
        points, width = grid.reshape(-1, 3), grid.shape[1]

        def normals(index: Array) -> Array:
            corner = np.minimum(index // width, len(grid) - 2) * width + np.minimum(index % width, width - 2)
            return np.cross(points[corner + 1] - points[corner], points[corner + width] - points[corner])

        self._mark(points, normals, colour, glow)

    def cutout(self, shape: Shape, y: float, colour: Paint, thick: float = 0, glow: float = 0) -> None:
        """A flat shape stood up to face the eye. Its own y runs down, as in a drawing."""
        left, top, right, bottom = shape.bounds
        zoom = self.zoom / SPACING
        mask = Image.new("1", (int((right - left) * zoom) + 2, int((bottom - top) * zoom) + 2))
        for part in pieces(shape):
            for index, loop in enumerate((part.exterior, *part.interiors)):
                line = np.array(loop.coords)
                ImageDraw.Draw(mask).polygon(((line - (left, top)) * zoom).ravel().tolist(), index == 0)
                if thick:
                    self.surface([[(x, y + back, -z) for x, z in line] for back in (0, thick)], colour)
        down, across = np.nonzero(np.asarray(mask))
        points = np.c_[left + across / zoom, np.full(len(down), y), -top - down / zoom].astype(np.float32)
        self._mark(points, lambda index: np.tile((0.0, -1.0, 0.0), (len(index), 1)), colour, glow)

    def box(self, foot: Point, size: Point, colour: Paint, glow: float = 0) -> None:
        """`foot` is the middle of its underside."""
        for axis in range(3):
            for side in (-0.5, 0.5):
                face = np.roll([[(side, u, v) for u in (-0.5, 0.5)] for v in (-0.5, 0.5)], axis, -1)
                if self.axes[2, axis] * side > 0 or SUN @ self.axes[:, axis] * side > 0:
                    self.surface((face + (0, 0, 0.5)) * size + foot, colour, glow)

    def lathe(self, profile: Array | Sequence[Point], colour: Paint, rough: float = 0, lumps: Point | float = 30,
              sides: int = 0, glow: float = 0) -> None:
        """Turns (radius, height) pairs about the z axis. `rough` is in pixels."""
        line = np.array(profile, np.float32)
        radius, z = (_resample(line, 1.5 / self.zoom) if rough else line).T[..., None]
        angle = np.linspace(0, 2 * np.pi, (sides or int(radius.max() * self.zoom * (3 if rough else 1)) + 12) + 1)
        mesh = np.dstack([radius * np.cos(angle), radius * np.sin(angle), z + 0 * angle])
        if rough:
            swell = rough * (0.6 - np.abs(grain(mesh + self.random.uniform(0, 900), lumps, 4)) * 1.4)
            mesh += mesh / (np.linalg.norm(mesh, axis=-1, keepdims=True) + 1e-6) * swell[..., None]
        self.surface(mesh, colour, glow)

    def ball(self, centre: Point, radius: float, colour: Paint, tall: float = 1, rough: float = 0,
             glow: float = 0) -> None:
        """`rough` is a fraction of the radius."""
        angle = np.linspace(0, np.pi, int(radius * self.zoom) + 7)
        with self.at(*centre):
            self.lathe(np.c_[np.sin(angle), np.cos(angle) * tall] * radius, colour, rough * radius, radius * 0.7,
                       glow=glow)

    def tube(self, path: Array | Sequence[Point], radius: float, colour: Paint, end: float = 1) -> None:
        """It tapers to `end` times its radius."""
        line = np.array(path, np.float32)
        way = np.gradient(line, axis=0)
        side = np.cross(way, (0.13, 0.95, 0.27))
        side, over = (v / (np.linalg.norm(v, axis=1, keepdims=True) + 1e-9) for v in (side, np.cross(way, side)))
        angle = np.linspace(0, 2 * np.pi, int(radius * self.zoom * 2) + 6)[:, None]
        girth = radius * np.linspace(1, end, len(line))[:, None, None]
        self.surface(line[:, None] + girth * (side[:, None] * np.cos(angle) + over[:, None] * np.sin(angle)), colour)

    def lamp(self, where: Point, reach: float, colour: str = LAMPLIGHT) -> None:
        """Light only: it has no body, and casts no shadow."""
        self.lamps.append((self._view(np.array(where, np.float32)), reach * self.zoom, colour))

    def _sunlight(self, points: Array, normal: Array) -> Array:
        seen = np.einsum("ij,...j->...i", SUN_VIEW, points + normal * 1.8)
        clear = seen[..., 2] + 2 > self.shadow.depth[self.shadow.locate(seen)]
        return unit((normal * SUN).sum(-1)) * blur(clear.astype(np.float32), 1.6)

    def _lamplight(self, points: Array, normal: Array) -> Array:
        light = np.zeros_like(points)
        for where, reach, colour in self.lamps:
            near = np.nonzero(np.maximum(*(np.abs(points[..., i] - where[i]) for i in (0, 1))) < reach * 2)
            way = where - points[near]
            distance = np.linalg.norm(way, axis=1) + 1e-3
            light[near] += tint(bell(distance, reach) * (0.45 + unit((way * normal[near]).sum(1) / distance)), colour)
        return light

    def _glazing(self) -> Array:
        sheen = unit((self.glass.normal * SUN).sum(-1)) ** 3
        cover = (self.glass.depth > self.solid.depth) * (0.3 + 0.35 * sheen)
        return paint(ramp(sheen.reshape(self.glass.shape), "1c4448 3c7478 78a8a0"), cover.reshape(self.glass.shape))

    def render(self, sun: str = "e0bc88", shade: str = "38505c") -> Image.Image:
        shape, points = self.solid.shape, self.solid.points()
        normal, colour = (field.reshape(*shape, 3) for field in (self.solid.normal, self.solid.colour))
        cover, glow = (points[..., 2] > FAR).astype(np.float32), self.solid.glow.reshape(shape)
        depth = points[..., 2] * cover
        hollow = sum(unit((blur(depth, k) / (blur(cover, k) + 1e-4) - depth) / k / 1.6) for k in (2.5, 9))
        light = tint(1.3 * self._sunlight(points, normal), sun) + tint(1.05 + 0.2 * normal[..., 1], shade)
        wear = 1 + 0.09 * grain(points, 6, 2)
        lit = tint((1 - 0.3 * hollow) * wear, colour * (light + self._lamplight(points, normal)))
        picture = stack(paint(mix(lit, colour, glow), cover), self._glazing())
        small = np.dstack([np.asarray(Image.fromarray(channel).resize(self.size, Image.HAMMING))
                           for channel in np.moveaxis(picture.astype(np.float32), -1, 0)])
        return straighten(small)


# Skies and mists

def nebula(sky: Noise, gas: Array, colours: str, veil: str, dust: str, rim: str, cover: float) -> Array:
    """The system's gas, stars and hedges of dust, in a mission's own colours."""
    gas = unit(gas + 0.08 * sky.warp(sky.fractal(600, 4, 1.75), 300, 10))
    picture = ramp(gas, colours) + tint(_veil(sky, 460, 50, 10) * (0.03 + 0.26 * gas), veil)
    picture = _bank(picture + _stars(sky, "d0e8e8", gas * 0.3) * 0.6, _clumps(sky, 520) + cover - 0.9 * gas, dust,
                    rim, 0.1 + 0.5 * gas)
    return blur(picture, 0.7)


def wave(sky: Noise, across: int, down: int, wander: float = 0.4, phase: float = 0) -> Array:
    turns = across * sky.x / sky.shape[1] + down * sky.y / sky.shape[0] + phase
    return np.cos(2 * np.pi * turns + wander * sky.fractal(800, 150, 2.4))


def oval_falloff(field: Noise) -> Array:
    """1 in the middle, and 0 before any edge."""
    return step(1, 0.15, np.hypot(field.x / field.shape[1] * 2 - 1, field.y / field.shape[0] * 2 - 1))


def mist(name: str, width: int, height: int, colours: str, thick: float) -> Image.Image:
    """A wisp that is lit from the upper left."""
    air = Noise(name, width, height)
    body = air.warp(air.fractal(170, 7, 1.8, 2.2), 120, 7)
    relief = blur(body, 2) - np.roll(blur(body, 5), (7, 6), (0, 1))
    fall = oval_falloff(air)
    return straighten(paint(ramp(0.5 + 0.4 * relief, colours), step(-1.2, 2, body + fall - 0.6) * fall * thick))


# Country things

def level(x: Array, y: Array) -> Array:
    return 0 * x * y


def island(model: Diorama, width: float, length: float, deep: float, top: Paint = TURF, lie: Lie = level,
           under: Paint = SOIL, roots: int = 14) -> None:
    """A clod of land in the sky. `width` and `length` are its radii, and `lie` gives the height of its top."""
    angle, seed = np.linspace(0, 2 * np.pi, int(width * model.zoom * 2.4) + 20), model.random.uniform(0, 900)
    rim = np.c_[np.cos(angle) * width, np.sin(angle) * length, 0 * angle]
    rim *= 1 + 0.07 * grain(rim + seed, width / 3, 4)[:, None]
    mesh = rim * np.linspace(0.001, 1, 70)[:, None, None]
    mesh[..., 2] = lie(mesh[..., 0], mesh[..., 1])
    model.surface(mesh, top)
    down = np.linspace(0, 1, int(deep * model.zoom / 2) + 8)[:, None, None]
    keel = mesh[-1] * (1 - down ** 1.5) - down * (0, 0, deep)
    crags = np.abs(grain(keel + seed, (width / 5, width / 5, width / 2.2), 4))[..., None]
    keel += (0.5 - crags) * step(0, 0.12, down) * (rim * 0.15 * (1.1 - down) - down * (0, 0, deep * 0.2))
    model.surface(keel, under)
    model.surface([mesh[-1] * 1.003, mesh[-1] * 1.012 - tint(5 + 3 * grain(rim, 5), np.array([0, 0, 1]))], top)
    for _ in range(roots):
        start = keel[int(len(keel) * model.random.uniform(0.1, 0.6)), int(len(angle) * model.random.uniform(0.5, 0.99))]
        drop = deep * model.random.uniform(0.06, 0.13)
        model.tube(curve(*(start + (model.random.uniform(-7, 7), -min(i, 1) * 7, -drop * i) for i in range(4))),
                   1.8, "80684a", 0.15)


def crag(model: Diorama, centre: Point, radius: float, colour: Paint, tall: float = 0.8) -> None:
    x, y, z = centre
    with model.at(x, y, z, yaw=model.random.uniform(0, 360)):
        model.ball((0, 0, 0), radius, colour, tall, 0.3)


def lantern(model: Diorama, x: float, y: float, z: float, reach: float = 45) -> None:
    model.box((x, y, z), (4, 4, 6), LAMPLIGHT, 1)
    model.box((x, y, z + 6), (6, 6, 1.5), IRON)
    model.lamp((x, y - 6, z), reach)


def tree(model: Diorama, x: float, y: float, z: float = 0, size: float = 1, leaves: Paint = LEAVES) -> None:
    with model.at(x, y, z, size):
        model.tube([(0, 0, 0), (1, 0, 24)], 3, "4a3626", 0.6)
        for _ in range(8):
            model.ball([model.random.gauss(0, 7), model.random.gauss(0, 6), model.random.uniform(22, 42)],
                       model.random.uniform(8, 13), leaves, rough=0.25)


def fence(model: Diorama, path: Array | Sequence[Point], colour: str = "a09c88", height: float = 11) -> None:
    posts = _resample(np.array(path, np.float32), height)
    for post in posts:
        model.tube([post, post + (model.random.uniform(-1, 1), 0, height)], height / 11, colour)
    for rail in (0.4, 0.8):
        model.tube(posts + (0, 0, height * rail), height / 17, colour)


def window(model: Diorama, x: float, y: float, z: float, width: float = 7, height: float = 8) -> None:
    model.box((x, y, z - 1), (width + 2, 1, height + 2), "3a2c22")
    for dx in (-1, 1):
        for dz in (0, 0.55):
            model.box((x + dx * width * 0.27, y, z + dz * height), (width * 0.4, 1.6, height * 0.44), LAMPLIGHT, 0.9)


def roof(model: Diorama, width: float, length: float, rise: float, colour: Paint) -> None:
    """Its ridge runs along x."""
    for side in (-1, 1):
        model.surface([[(x * (width / 2 + 3), y, z) for x in (-1, 1)]
                       for y, z in ((side * (length / 2 + 4), -2), (0, rise + 1))], colour)
    model.tube([(x * (width / 2 + 3), 0, rise + 1) for x in (-1, 1)], 1.4, "4c3a30")


def house(model: Diorama, width: float, length: float, height: float, walls: Paint, tiles: Paint | None) -> None:
    """Without `tiles` it has only rafters."""
    rise = length * 0.55
    model.box((0, 0, -8), (width, length, height + 8), walls)
    for x in (-width / 2, width / 2):
        model.surface([[(x, -length / 2, height), (x, length / 2, height)], [(x, 0, height + rise)] * 2], walls)
    model.box((width * 0.36, 3, height), (7, 7, rise + 9), coursed("6a3c2c 8c5438", 5, 3))
    model.box((0, -length / 2, 0), (9, 1.5, 16), "2c4858")
    for x in (-width * 0.3, width * 0.3):
        window(model, x, -length / 2, height * 0.35)
    model.lamp((0, -length / 2 - 12, 10), width * 0.4, "a06c28")
    with model.at(z=height):
        if tiles:
            roof(model, width, length, rise, tiles)
            return
        model.box((0, 0, 0), (width - 5, length - 5, 0.5), "4a2c14", 0.6)
        for x in np.linspace(-width / 2, width / 2, 8):
            for y in (-length / 2, length / 2):
                model.tube([(x, y, 0), (x, 0, rise)], 1.3, "a88454")
        model.tube([(-width / 2, 0, rise), (width / 2, 0, rise)], 1.6, "a88454")


def sign(model: Diorama, text: str, height: float, legs: float, board: Paint = TIMBER, ink: str = "d0c098") -> None:
    """A board on two posts. `height` is that of its capitals."""
    lines = text.split("\n")
    letters = join(words(line, 0, -legs - height * 1.5 * (len(lines) - i - 0.35), height)
                   for i, line in enumerate(lines))
    width = letters.bounds[2] * 2 + height * 1.4
    model.box((0, 0, legs), (width, 3, height * (1.5 * len(lines) + 0.5)), board)
    model.cutout(letters, -2.2, ink, glow=0.2)
    for x in (-width * 0.36, width * 0.36):
        model.tube([(x, 3, 0), (x, 3, legs + height)], 1 + height / 9, WOOD)


def girder(model: Diorama, start: Point, end: Point, width: float, colour: Paint = IRON) -> None:
    line = np.linspace(start, end, max(int(np.linalg.norm(np.subtract(end, start)) / width), 2) + 1)
    side = np.cross(line[-1] - line[0], (0, 1, 0))
    side *= width / 2 / np.linalg.norm(side)
    for back in ((0, -width / 2, 0), (0, width / 2, 0)):
        for rail in (-1, 1):
            model.tube(line[[0, -1]] + side * rail + back, width / 10, colour)
        for i in range(len(line) - 1):
            model.tube([line[i] + side * (-1) ** i + back, line[i + 1] - side * (-1) ** i + back], width / 16, colour)


def wheel(model: Diorama, centre: Point, radius: float, colour: Paint, spokes: int = 10) -> None:
    """It faces the eye."""
    angle = np.linspace(0, 2 * np.pi, spokes * 5 + 1)
    rim = np.c_[np.cos(angle), 0 * angle, np.sin(angle)] * radius + centre
    model.tube(rim, radius / 10, colour)
    for end in rim[:-1:5]:
        model.tube([centre, end], radius / 24, colour)
    model.ball(centre, radius / 5, colour)


def cat_head(x: float, y: float, radius: float) -> Shape:
    head = oval(0, 0, 1, 0.82) | poly("-.95,-.2 -.85,-1.25 -.2,-.7") | poly(".95,-.2 .85,-1.25 .2,-.7")
    return move(scale(head, radius), x, y)


def rails(model: Diorama, path: Array | Sequence[Point], gauge: float) -> None:
    line = _resample(np.array(path, np.float32), gauge * 0.55)
    side = np.cross(np.gradient(line, axis=0), (0, 0, 1))
    side *= gauge / 2 / np.linalg.norm(side, axis=1, keepdims=True)
    for (x, y, z), across in zip(line[:-1], side):
        with model.at(x, y, z, yaw=np.degrees(np.arctan2(across[1], across[0])) + model.random.uniform(-4, 4)):
            model.box((0, 0, -gauge / 9), (gauge * model.random.uniform(1.4, 1.6), gauge / 4, gauge / 9),
                      model.random.choice(["5a4028", WOOD, "6a5038"]))
    for rail in (-1, 1):
        model.tube(line + side * rail, gauge / 18, "787c80")


def crane(model: Diorama, height: float, reach: float, drop: float, colour: Paint) -> None:
    """Its hook is `reach` along x and `drop` below the jib."""
    girder(model, (0, 0, 0), (0, 0, height + 14), 15, colour)
    girder(model, (-reach * 0.3, 0, height), (reach, 0, height), 11, colour)
    model.tube([(0, 0, height), (0, 0, height + 38)], 2, colour)
    for x in (-reach * 0.3, reach * 0.8):
        model.tube([(0, 0, height + 38), (x, 0, height + 5)], 0.7, IRON)
    model.box((-reach * 0.26, 0, height - 20), (22, 14, 18), "6a6a68")
    model.box((10, -6, height - 26), (22, 18, 19), colour)
    window(model, 12, -15, height - 20, 12)
    model.tube([(reach, 0, height), (reach, 0, height - drop)], 0.9, "8c8c88")
