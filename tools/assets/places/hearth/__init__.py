"""What the Hearth's places share: a small orthographic renderer, paints, props, suns and fumes.

In a `Model`, x is to the right, y is towards the viewer and z is up. A length is a logical pixel.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from PIL import Image
from scipy.spatial import Delaunay
from scipy.spatial.transform import Rotation
from shapely import vectorized
from shapely.geometry import LineString

from drawings.lettering import words
from drawings.shapes import Shape, cornered, oval, pair, pieces, spline
from space.noise import Noise, sample, seeded
from space.raster import Array, bell, blur, mix, ramp, rgb, step, straighten, tint, unit

Point = Sequence[float] | Array
Pattern = Callable[[Array], Array]
FINENESS = 1.5  # samples to a pixel, each way
KEY = np.array([-0.6, -0.62, 0.5])  # towards the light, in the viewer's frame


@dataclass(frozen=True)
class Paint:
    """`colour` is a hex code, or a function of points in the frame of the part that wears it."""
    colour: str | Pattern
    gloss: float = 0.25
    glow: float = 0
    wear: float = 1


IRON, SOOT, STEEL = Paint("4c4a50"), Paint("1e1c20", 0.1), Paint("8c9098", 0.6)
BRASS, COPPER, WOOD = Paint("b08c40", 0.7), Paint("b0623a", 0.7), Paint("84522e")
CREAM, PURPLE, BLUE = Paint("d0c09c"), Paint("54468c", 0.5), Paint("3868b0", 0.5)
LAMP, EMBER = Paint("ffc870", glow=0.7), Paint("e85410", glow=0.8, wear=2)
PAW = oval(0, 0.35, 0.55, 0.45) | pair(oval(0.26, -0.55, 0.2, 0.28) | oval(0.72, -0.15, 0.19, 0.26))


def patterned(first: str, second: str, where: Callable[[Array, Array, Array], Array], gloss: float = 0.2) -> Paint:
    """The second colour shows `where` a function of x, y and z says so."""
    return Paint(lambda points: mix(rgb(first), second, where(*points.T)), gloss)


def gores(first: str, second: str, count: int) -> Paint:
    return patterned(first, second, lambda x, y, z: np.sin(np.arctan2(y, x) * count) > 0)


def plated(colour: str, size: float) -> Paint:
    """Staggered plates or bricks, no two of quite the same shade."""
    def pattern(points: Array) -> Array:
        x, y, z = points.T / size + 0.31
        row = z * 2
        column = x + y * 0.6 + np.floor(row) * 0.5
        shade = 0.8 + np.sin(np.floor(row) * 12.9 + np.floor(column) * 78.2) * 437 % 0.35
        return tint(shade * np.where((row % 1 < 2.6 / size) | (column % 1 < 1.3 / size), 0.5, 1), colour)
    return Paint(pattern, 0.35)


HAZARD = patterned("24201c", "b09028", lambda x, y, z: (x + y + z) % 28 < 14)


def circle(count: int, radius: float, start: float = 0) -> list[tuple[float, float, float]]:
    """The x, y and bearing of places evenly spaced round the origin."""
    return [(radius * np.cos(np.radians(bearing)), radius * np.sin(np.radians(bearing)), bearing)
            for bearing in start + np.arange(count) * 360 / count]


def slack(start: Point, end: Point, sag: float, count: int = 16) -> Array:
    """Points along a hanging line."""
    along = np.linspace(0, 1, count)
    return np.linspace(start, end, count) - np.outer(4 * along * (1 - along), (0, 0, sag))


def _normalised(vectors: Array) -> Array:
    return vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9)


def _corner_normals(points: Array, faces: Array) -> Array:
    """Smooth, except across creases."""
    a, b, c = points[faces].transpose(1, 0, 2)
    flat, shared = np.cross(b - a, c - a)[:, None], np.zeros_like(points)
    np.add.at(shared, faces, flat)
    smooth, flat = _normalised(shared)[faces], _normalised(flat)
    return np.where((smooth * flat).sum(-1, keepdims=True) > 0.85, smooth, flat)


class Model:
    """Triangles, seen from `elevation` degrees above the horizon."""

    def __init__(self, elevation: float = 30, size: float = 1) -> None:
        sine, cosine = np.sin(np.radians(elevation)), np.cos(np.radians(elevation))
        self.view = np.array([[1, 0, 0], [0, sine, -cosine], [0, cosine, sine]])
        self.axes, self.origin = self.view * size, np.zeros(3)
        self.meshes: list[tuple[Array, Paint]] = []

    @contextmanager
    def at(self, x: float = 0, y: float = 0, z: float = 0, turn: float = 0, lean: float = 0, tip: float = 0,
           size: float = 1) -> Iterator[None]:
        """What is added inside is tipped about x, leant to the right, turned about z, and then moved."""
        before = self.axes, self.origin
        self.origin = self.origin + self.axes @ (x, y, z)
        self.axes = self.axes @ Rotation.from_euler("xyz", (tip, lean, turn), degrees=True).as_matrix() * size
        yield
        self.axes, self.origin = before

    def mesh(self, points: Array, faces: Array, paint: Paint) -> None:
        """Each corner keeps its place on the screen, its normal, and its place in the part."""
        seen = points @ self.axes.T + self.origin
        self.meshes.append((np.dstack([seen[faces], _corner_normals(seen, faces), points[faces]]), paint))

    def sheet(self, points: Array, paint: Paint) -> None:
        """A surface through rows and columns of points."""
        index = np.arange(points.shape[0] * points.shape[1]).reshape(points.shape[:2])
        quads = np.dstack([index[:-1, :-1], index[1:, :-1], index[1:, 1:], index[:-1, 1:]])
        self.mesh(points.reshape(-1, 3).astype(float), quads[..., [0, 1, 2, 0, 2, 3]].reshape(-1, 3), paint)

    def lathe(self, profile: str, paint: Paint, smooth: bool = False, sides: int = 32) -> None:
        """Spins an outline of "radius,z" points about z."""
        radius, z = np.array(LineString(spline(profile if smooth else cornered(profile))).simplify(0.15).coords).T
        self.sheet(np.array([np.c_[radius * x, radius * y, z] for x, y, _ in circle(sides, 1, -90) + [(0, -1, 0)]]),
                   paint)

    def drum(self, radius: float, low: float, high: float, paint: Paint) -> None:
        bevel = min(2.0, radius / 4, (high - low) / 3)
        self.lathe(f"0,{low} {radius},{low} {radius},{high - bevel} {radius - bevel},{high} 0,{high}", paint)

    def ball(self, centre: Point, radius: float, paint: Paint, lumps: float = 0) -> None:
        """With `lumps`, it is a rock, chipped flat here and there."""
        count = int(np.clip(radius * 0.7, 6, 44))
        down, around = np.meshgrid(np.linspace(0, np.pi, count), np.linspace(0, 2 * np.pi, count * 2))
        ways = np.dstack([np.sin(down) * np.sin(around), -np.sin(down) * np.cos(around), np.cos(down)])
        if lumps:
            random = seeded(f"{centre}{radius}")
            facing = np.maximum(ways @ _normalised(random.normal(size=(46, 3))).T, 0.01)
            ripples = np.sin(ways @ random.normal(0, 11, (3, 14))).mean(-1)
            ways *= (np.minimum((random.uniform(1 - lumps, 1, 46) / facing).min(-1), 1) + ripples * 0.05)[..., None]
        self.sheet(ways * radius + centre, paint)

    def block(self, foot: Point, size: Point, paint: Paint) -> None:
        """A chamfered box that stands on `foot`."""
        bevel = min(2.5, min(size) / 4)

        def level(inset: float, z: float) -> list[Point]:
            x, y = size[0] / 2 - inset, size[1] / 2 - inset
            half = [(x, y - bevel), (x - bevel, y), (bevel - x, y), (-x, y - bevel)]
            return [(a, b, z) for a, b in half + [(-a, -b) for a, b in half] + half[:1]]

        levels = [[(0, 0, 0)] * 9, level(0, 0), level(0, size[2] - bevel), level(bevel, size[2]), [(0, 0, size[2])] * 9]
        self.sheet(np.array(levels) + foot, paint)

    def tube(self, path: Sequence[Point] | Array, radius: float | Array, paint: Paint) -> None:
        line = np.array(path, float)
        ahead = _normalised(np.gradient(line, axis=0))
        side = _normalised(np.cross(ahead, np.eye(3)[np.abs(ahead).max(0).argmin()] + 0.01))
        around = np.linspace(0, 2 * np.pi, 15 if np.max(radius) > 4 else 6)[:, None, None]
        rim = np.cos(around) * side + np.sin(around) * np.cross(ahead, side)
        self.sheet(line + rim * np.reshape(radius, (-1, 1)), paint)

    def hoop(self, radius: float, z: float, gauge: float, paint: Paint) -> None:
        self.tube([(x, y, z) for x, y, _ in circle(36, radius, -90) + [(0, -radius, 0)]], gauge, paint)

    def slab(self, shape: Shape, low: float, high: float, paint: Paint) -> None:
        """A flat shape, given thickness."""
        for part in pieces(shape.simplify(0.2)):
            loops = [np.array(loop.coords) for loop in (part.exterior, *part.interiors)]
            for loop in loops:
                self.sheet(np.array([np.c_[loop, np.full(len(loop), z)] for z in (low, high)]), paint)
            spacing = max(1.5, part.area / part.length / 2)
            rim = np.vstack([np.linspace(a, b, int(np.hypot(*(b - a)) / spacing) + 1, endpoint=False)
                             for loop in loops for a, b in pairwise(loop)])
            faces = Delaunay(rim).simplices
            faces = faces[vectorized.contains(part, *rim[faces].mean(1).T)]
            self.mesh(np.c_[rim, np.full(len(rim), high)], faces, paint)

    def facade(self, shape: Shape, place: Point, depth: float, paint: Paint) -> None:
        """A slab stood up to face the viewer."""
        x, y, z = place
        with self.at(x, y, z, tip=-90):
            self.slab(shape, 0, depth, paint)

    def sign(self, text: str, place: Point, height: float, board: Paint, ink: Paint) -> None:
        letters = words(text, 0, 0, height)
        panel = letters.envelope.buffer(height * 0.45)
        self.facade(panel, place, 3, board)
        self.facade(panel.buffer(2.5) - panel, place, 6, BRASS)
        self.facade(letters, place, 4.5, ink)

    def truss(self, start: Point, end: Point, width: float, paint: Paint) -> None:
        way = np.subtract(end, start)
        side = _normalised(np.cross(way, (0.03, 1, 0.02))) * width / 2
        back = _normalised(np.cross(way, side)) * width / 2
        joints = np.linspace(start, end, int(np.linalg.norm(way) / width) + 2)
        for face in (back, -back):
            for chord in (side, -side):
                self.tube(joints[[0, -1]] + face + chord, width / 13, paint)
            for i, (a, b) in enumerate(pairwise(joints + face)):
                self.tube([a + side * (-1) ** i, b - side * (-1) ** i], width / 20, paint)

    def railing(self, radius: float, z: float, paint: Paint) -> None:
        self.hoop(radius, z + 9, 0.9, paint)
        for x, y, _ in circle(int(radius / 2.5), radius):
            self.tube([(x, y, z), (x, y, z + 9)], 0.7, paint)

    def windows(self, radius: float, z: float, count: int) -> None:
        """Round a drum. Some are dark."""
        random = seeded(f"{radius}{z}")
        for x, y, bearing in circle(count, radius):
            with self.at(x, y, z, bearing):
                self.block((0, 0, 0), (2.5, 4, 6), LAMP if random.random() < 0.7 else SOOT)

    def handwheel(self, radius: float, paint: Paint) -> None:
        self.hoop(radius, 0, radius / 8, paint)
        self.ball((0, 0, 0), radius / 4.5, BRASS)
        for x, y, _ in circle(5, radius):
            self.tube([(0, 0, 0), (x, y, 0)], radius / 12, paint)

    def render(self, fill: str, exposure: float = 1, period: int = 0, mist: float = 0) -> Image.Image:
        """`fill` lights the shaded side. With a `period`, the picture is that wide and tiles across.

        With `mist`, it fades out over that many pixels at the bottom.
        """
        corners = np.vstack([mesh for mesh, _ in self.meshes]).astype(np.float32)
        low, high = corners[..., :2].min((0, 1)) - 14, corners[..., :2].max((0, 1)) + 14
        if period:
            low[0], high[0] = -period / 2, period / 2
        size = np.ceil((high - low) / 2).astype(int) * 2
        corners[..., :2] -= low
        corners[..., :3] *= FINENESS
        picture = _shade(corners, self.meshes, (size * FINENESS).astype(int), fill, exposure)
        if mist:
            picture *= step(0, mist, np.arange(len(picture))[::-1] / FINENESS - 14)[:, None, None]
        return straighten(picture).resize((size[0], size[1]), Image.LANCZOS)


def _runs(starts: Array, ends: Array) -> tuple[Array, Array]:
    """Every whole number in each half-open range, after the index of its range."""
    counts = np.maximum(ends - starts, 0).astype(int)
    owner = np.repeat(np.arange(len(counts)), counts)
    return owner, np.arange(len(owner)) + (starts.astype(int) - counts.cumsum() + counts)[owner]


def _slopes(corners: Array) -> Array:
    """How every value at the corners changes with x and with y, across each triangle."""
    a, b = corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]
    area = a[:, :1] * b[:, 1:2] - b[:, :1] * a[:, 1:2]
    area[np.abs(area) < 1e-4] = np.inf
    return np.array([a * b[:, 1:2] - b * a[:, 1:2], b * a[:, :1] - a * b[:, :1]]) / area


def _rasterise(places: Array, width: int, height: int) -> tuple[Array, Array]:
    """The nearest triangle at each pixel, or -1, and its height towards the viewer."""
    face, row = _runs(*(np.ceil(end).clip(0, height) for end in (places[..., 1].min(1), places[..., 1].max(1))))
    a, b, level = places[face], np.roll(places, 1, 1)[face], row[:, None]
    crosses = (a[..., 1] < level) != (b[..., 1] < level)
    x = a[..., 0] + (level - a[..., 1]) * (b[..., 0] - a[..., 0]) / np.where(crosses, b[..., 1] - a[..., 1], 1)
    ends = np.where(crosses, x, width).min(1), np.where(crosses, x, 0).max(1)
    span, column = _runs(*(np.ceil(end).clip(0, width) for end in ends))
    face, row = face[span], row[span]
    (across, down), first = _slopes(places)[..., 2], places[face, 0]
    z = first[:, 2] + across[face] * (column - first[:, 0]) + down[face] * (row - first[:, 1])
    order = np.argsort(z)
    nearest, depth = np.full((height, width), -1), np.full((height, width), -1e4, np.float32)
    nearest[row[order], column[order]], depth[row[order], column[order]] = face[order], z[order]
    return nearest, depth


def _sunlit(places: Array, points: Array) -> Array:
    """How much of the key light reaches each point, past the triangles at `places`."""
    side = _normalised(np.cross(KEY, (0, 0, 1)))
    frame = np.array([side, np.cross(KEY, side), KEY]).T * 0.6
    low = (places @ frame).min((0, 1)) - 4
    places, (x, y, z) = places @ frame - low, (points @ frame - low).T
    depth = _rasterise(places, *(places.max((0, 1))[:2].astype(int) + 5))[1]
    return np.mean([depth[(y + dy + 0.5).astype(int), (x + dx + 0.5).astype(int)] < z + 3
                    for dx, dy, _ in circle(5, 1.3)], 0)


def _openness(depth: Array, solid: Array) -> Array:
    """Less than 1 in crevices."""
    hollow = np.zeros_like(depth)
    for reach in (4, 12):
        for dx, dy, _ in circle(6, reach, reach * 7):
            shift = (round(dy), round(dx))
            rise = (np.roll(depth, shift, (0, 1)) + np.maximum(np.roll(depth, np.negative(shift), (0, 1)),
                                                               depth - reach * 2)) / 2 - depth
            hollow += unit(rise / reach) * step(160, 40, rise) * solid
    return 1 - unit(blur(hollow, 1.3) / 8) * 0.8


def _coats(meshes: list[tuple[Array, Paint]], faces: Array, local: Array) -> tuple[Array, Array]:
    """The colour at each point, and its gloss, glow and wear."""
    paints = list(dict.fromkeys(paint for _, paint in meshes))
    coat = np.repeat([paints.index(paint) for _, paint in meshes], [len(mesh) for mesh, _ in meshes])[faces]
    colour = np.zeros_like(local)
    for index, paint in enumerate(paints):
        here = coat == index
        colour[here] = rgb(paint.colour) if isinstance(paint.colour, str) else paint.colour(local[here])
    return colour, np.array([(paint.gloss, paint.glow, paint.wear) for paint in paints], np.float32)[coat].T


def _shade(corners: Array, meshes: list[tuple[Array, Paint]], size: Array, fill: str, exposure: float) -> Array:
    nearest, depth = _rasterise(corners[..., :3], *size)
    solid = nearest >= 0
    faces, (row, column) = nearest[solid], np.nonzero(solid)
    (across, down), first = _slopes(corners), corners[faces, 0]
    values = first + across[faces] * (column - first[:, 0])[:, None] + down[faces] * (row - first[:, 1])[:, None]
    normal = _normalised(values[:, 3:6]) * np.where(values[:, 5:6] < 0, -1, 1)
    colour, (gloss, glow, wear) = _coats(meshes, faces, values[:, 6:])
    noise = Noise("grime", 512, 512)
    stains = noise.fractal(110, 3, 1.3) + 0.6 * noise.fractal(14, 3, 1.2, 0.14)
    grime = sample(stains, column * 1024 / size[0] if size[0] > 900 else column * 512 / size[0], row + depth[solid] / 2)
    colour = mix(colour * (1 + 0.06 * grime * wear)[:, None], "38241a", step(0.7, 2.4, -grime) * 0.3 * wear)
    lit, openness = _sunlit(corners[..., :3], values[:, :3] + normal * 2), _openness(depth, solid)[solid]
    light = tint(unit(normal @ KEY) * (0.2 + 0.8 * lit) * 0.8 + 0.2 + 0.07 * normal[:, 2], "fff0dc")
    light += tint(unit(normal @ (0.7, 0.6, 0.1) + 0.25) * 0.55, fill)
    shine = unit(normal @ _normalised(KEY + (0, 0, 1))) ** 22 * gloss * lit * (0.6 + 0.15 * grime)
    picture, bloom = np.zeros((*solid.shape, 4), np.float32), np.zeros((*solid.shape, 3), np.float32)
    surface = tint(openness * exposure, colour * light + tint(shine, colour * 0.6 + 0.3))
    picture[solid], bloom[solid] = np.c_[mix(surface, colour, glow), np.ones(len(faces))], tint(glow, colour)
    picture[..., :3] += blur(bloom, 7) * 0.55 * picture[..., 3:]
    return picture


def shining(picture: Array) -> Image.Image:
    """Light on black, for a piece that `glows`. Having no alpha, it fades without bands."""
    return Image.fromarray(np.rint(unit(picture) * 255).astype(np.uint8))


def fumes(name: str, width: int, height: int, colour: str, stretch: float = 2) -> Image.Image:
    """A ragged wisp, for a piece that `glows`."""
    noise = Noise(name, width, height)
    body = step(1, 0.1, np.hypot(noise.x / width * 2 - 1, noise.y / height * 2 - 1))
    wisps = noise.shift(noise.fractal(150, 5, 1.7, stretch), *noise.eddies(220, 16))
    return shining(tint(body * step(-0.8, 2.4, wisps), colour))


def sun(name: str, side: int, radius: float, colours: str) -> Array:
    """A boiling disc, with a corona and loops of flame that fade to black within the square."""
    noise = Noise(name, side, side)
    x, y = noise.x - side / 2, noise.y - side / 2
    out, bearing = np.hypot(x, y) / radius, np.arctan2(y, x)
    bulge = np.arcsin(unit(out)) / np.maximum(out, 1e-3)
    boil = noise.warp(noise.ridges(70, 4, 0.7), 50, 4) * 0.6 + 0.06 * noise.fractal(200, 20)
    face = 0.42 + sample(boil, x * bulge, y * bulge) + 0.22 * unit(out) ** 10
    rays = sample(noise.fractal(70, 4, 1.5), bearing / np.pi * side, out * 60)
    flames = np.exp(-np.maximum(out - 1, 0) * (10 - 2 * rays.clip(-3, 3))) * 0.66
    strands = noise.fractal(50, 5, 1.6)
    for foot_x, foot_y, _ in circle(9, radius, 14):
        arch = np.hypot(x - foot_x, y - foot_y) / (noise.random.uniform(0.25, 0.65) * (side / 2 - radius))
        flames += bell(arch - 1 + 0.06 * strands, 0.15) * (0.2 + 0.06 * np.sin(arch * 34 + strands * 2))
    return ramp(np.where(out < 1, face, flames * step(side / 2, side / 2 - 70, out * radius)), colours)


def stars(noise: Noise, colour: str) -> Array:
    return tint(blur(noise.specks(1100), 0.7) * 0.9, colour)


def relief(height: Array, reach: int = 2) -> Array:
    """Positive on slopes that face the upper left."""
    return height - np.roll(height, (reach, reach), (0, 1))


def lamplight(noise: Noise) -> Array:
    """Pools of light and soot, about 1, that break up a regular floor."""
    return (0.45 + 0.8 * step(-1.6, 1.8, noise.fractal(700, 120, 2.2))) * (1 + 0.08 * noise.fractal(120, 5, 1.4))
