"""What the Kettle's places share: a small renderer of solid models, their surfaces, and mist.

In a model x is to the right, y is up and z is toward the viewer, in pixels. Tall things stand in mist at y = 0.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage
from scipy.interpolate import CubicSpline
from scipy.spatial.transform import Rotation

from drawings.canvas import Canvas
from drawings.lettering import words
from drawings.shapes import Shape, box, move, pieces, scale, spline
from space.backdrops import CEILING
from space.noise import Noise, sample, seeded
from space.raster import Array, bell, blur, mix, paint, ramp, rgb, step, straighten, tint, unit

Point = Sequence[float]
FINE = 2  # samples a pixel, each way
MARGIN = 24
SUN = np.array([-0.6, 0.6, 0.53], np.float32)


@dataclass(frozen=True, eq=False)
class Stuff:
    """A surface. Its `skin` multiplies its colour, and is tiled at a texel to the pixel."""
    colour: str
    skin: Array | None = None
    shine: float = 0.2
    grime: float = 0.5
    glow: float = 0
    crumple: float = 0


def skin_of(canvas: Canvas) -> Array:
    return np.asarray(canvas.render().convert("RGB"), np.float32) / 255


def swatch(width: int, height: int, colour: str) -> Canvas:
    canvas = Canvas(width, height)
    canvas.fill(box(0, 0, width, height), colour)
    return canvas


def plates(width: int, height: int) -> Array:
    """Riveted plates in staggered courses, no two of quite the same shade."""
    y, x = np.mgrid[:height * 6, :width * 6]
    x = (x + y // height % 2 * width // 2) % (width * 6)
    shade = seeded("plates").uniform(0.8, 1, (6, 6))[y // height, x // width]
    seams = (x % width == 0) | (y % height == 0)
    rivets = (x % 5 == 2) & (y % height == 3)
    return tint(shade * (1 - 0.5 * seams - 0.35 * rivets), "ffffff")


def bands(colours: str, width: int, upright: bool = False) -> Array:
    column = np.repeat([rgb(code) for code in colours.split()], width, 0)
    return column[None] if upright else column[:, None]


IRON = Stuff("4c5058", shine=0.35)
SOOT = Stuff("121418", grime=0)
BRASS = Stuff("c09848", shine=0.8)
LAMP = Stuff("ffc060", glow=1)
GREEBLE_LAMP = Stuff("b8d040", glow=0.7)


def _unit_length(vectors: Array) -> Array:
    return vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9)


def _runs(counts: Array) -> tuple[Array, Array]:
    """For runs of these lengths laid end to end: which run each place is in, and how far along it."""
    owner = np.repeat(np.arange(len(counts), dtype=np.int32), counts)
    return owner, np.arange(len(owner), dtype=np.int32) - (np.cumsum(counts) - counts).astype(np.int32)[owner]


def _planes(corners: Array, values: Array) -> Array:
    """For each triangle, the (a, b, c) for which its values are ax + by + c."""
    system = np.dstack([corners[..., :2], np.ones(corners.shape[:2])]).astype(np.float64)
    system[np.abs(np.linalg.det(system)) < 1e-6] = np.eye(3)
    return np.linalg.solve(system, values)


def _rasterise(corners: Array, width: int, height: int) -> tuple[Array, Array]:
    """The nearest triangle at each pixel (-1 for none), and its z."""
    top, bottom = (np.ceil(end(corners[..., 1], 1)).clip(0, height).astype(int) for end in (np.min, np.max))
    face, row = _runs(bottom - top)
    row = row + top[face]
    start, end = corners[face], np.roll(corners, 1, 1)[face]
    along = (row[:, None] - start[..., 1]) / (end[..., 1] - start[..., 1] + 1e-9)
    cuts, crosses = start[..., 0] + along * (end[..., 0] - start[..., 0]), (along >= 0) & (along <= 1)
    left = np.ceil(np.where(crosses, cuts, width).min(1)).clip(0, width).astype(int)
    right = np.ceil(np.where(crosses, cuts, 0).max(1)).clip(0, width).astype(int)
    slope, rise, base = _planes(corners, corners[..., 2:])[face, :, 0].T
    span, column = _runs(np.maximum(right - left, 0))
    z = (slope * left + rise * row + base)[span] + slope[span] * column
    nearest = np.full(width * height, -1, np.int64)
    np.maximum.at(nearest, (row * width + left)[span] + column, ((z + 8192) * 64).astype(np.int64) << 24 | face[span])
    nearest = nearest.reshape(height, width)
    return np.where(nearest < 0, -1, nearest & 0xFFFFFF), ((nearest >> 24) / 64 - 8192).astype(np.float32)


def _sunlight(corners: Array, points: Array) -> Array:
    """How much of the sun each point sees, from a shadow map."""
    side = _unit_length(np.cross([0, 1, 0], SUN))
    frame = np.array([side, np.cross(SUN, side), SUN], np.float32).T
    corners, points = corners @ frame, points @ frame
    least = corners.min((0, 1)) - 6
    width, height, _ = (corners.max((0, 1)) - least + 6).astype(int)
    _, depth = _rasterise(corners - least, width, height)
    x, y, z = (points - least).T
    taps = [depth[(y + dy).astype(int).clip(0, height - 1), (x + dx).astype(int).clip(0, width - 1)]
            for dx, dy in ((-1, 0), (2, 1), (1, -1), (0, 2))]
    return np.mean([step(6, 2, tap - z) for tap in taps], 0)


def _openness(depth: Array, solid: Array) -> Array:
    """Ambient occlusion: a pixel that lies behind its neighbours is in a crevice."""
    weight, shut = solid.astype(np.float32), np.zeros_like(depth)
    for reach in (9, 41):
        around = ndimage.uniform_filter(depth * weight, reach) / (ndimage.uniform_filter(weight, reach) + 1e-4)
        shut += unit((around - depth) / reach * 2.2)
    return 1 - 0.3 * shut[solid]


def _shade(stuff: Stuff, normal: Array, uv: Array, sun: Array, wear: Array, sky: Array) -> Array:
    colour = rgb(stuff.colour)
    if stuff.glow:
        return tint(stuff.glow * (1 + 0.12 * wear), colour)
    if stuff.skin is not None:
        rows, columns = stuff.skin.shape[:2]
        colour = colour * stuff.skin[-uv[:, 1].astype(int) % rows, uv[:, 0].astype(int) % columns]
    if stuff.crumple:
        facets = Noise("foil", 256, 256).cells(190)[2][uv[:, 1].astype(int) % 256, uv[:, 0].astype(int) % 256]
        normal = _unit_length(normal + stuff.crumple * np.sin(facets[:, None] * [91, 57, 33]))
    colour = mix(colour, colour * rgb("705038"), stuff.grime * step(-0.4, 2, wear))
    light = tint(unit(normal @ SUN) * sun * 0.68, "fff2dc") + tint(0.32 + 0.15 * normal[:, 1], sky)
    gleam = unit(normal @ _unit_length(SUN + [0, 0, 1]))
    gloss = (0.7 * gleam ** 60 + 0.2 * gleam ** 8) * sun * stuff.shine
    return colour * light + tint(gloss, 0.5 + 0.5 * colour) + tint((1 - normal[:, 2]) ** 3 * 0.2 * stuff.shine, sky)


def _keep_hue(colour: Array) -> Array:
    """`scenery` rolls off each channel alone, which turns lamps grey. This makes it roll off the three together."""
    peak = colour.max(-1, keepdims=True) + 1e-5
    return CEILING * np.arctanh(colour / peak * np.tanh(np.minimum(peak, 1) / CEILING))


def _coarsen(fine: Array) -> Array:
    total = sum(fine[i::FINE, j::FINE] for i in range(FINE) for j in range(FINE))
    return np.asarray(total) / np.float32(FINE ** 2)


def _trimmed(picture: Array) -> Image.Image:
    image = straighten(picture)
    bounds = image.getchannel("A").point(lambda alpha: alpha > 3).getbbox()
    assert bounds, "the picture is empty"
    left, top, right, bottom = bounds
    return image.crop((left - 8, top - 8, right + 8, bottom + 8))


class Model:
    """A heap of triangles. Each corner has a position, a normal and a place on its skin."""

    def __init__(self) -> None:
        self.frame, self.origin = np.eye(3), np.zeros(3)
        self.parts: list[tuple[Array, Stuff]] = []

    @contextmanager
    def at(self, x: float = 0, y: float = 0, z: float = 0, yaw: float = 0, roll: float = 0, pitch: float = 0,
           size: float | Point = 1) -> Iterator[None]:
        """Places what is built inside. Positive angles turn its front to the right, its top left, its top forward."""
        frame, origin = self.frame, self.origin
        self.origin = origin + frame @ [x, y, z]
        self.frame = frame @ (Rotation.from_euler("xzy", [pitch, roll, yaw], degrees=True).as_matrix() * size)
        yield
        self.frame, self.origin = frame, origin

    def quads(self, corners: Array, stuff: Stuff) -> None:
        corners = corners.reshape(-1, 4, 8)
        placed = np.dstack([corners[..., :3] @ self.frame.T + self.origin,
                            _unit_length(corners[..., 3:6] @ np.linalg.inv(self.frame)), corners[..., 6:]])
        self.parts.append((placed[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3, 8), stuff))

    def sheet(self, grid: Array, stuff: Stuff) -> None:
        """A smooth surface through rows and columns of points."""
        normal = _unit_length(np.cross(np.gradient(grid, axis=0), np.gradient(grid, axis=1)))
        u, v = (np.r_[0, np.linalg.norm(np.diff(grid, axis=axis), axis=2).max(1 - axis).cumsum()] for axis in (1, 0))
        mesh = np.dstack([grid, normal, *np.meshgrid(u, v)])
        self.quads(np.stack([mesh[:-1, :-1], mesh[:-1, 1:], mesh[1:, 1:], mesh[1:, :-1]], 2), stuff)

    def flats(self, corners: Array, stuff: Stuff) -> None:
        """Flat quadrilaterals, each skinned from the side that it most nearly faces."""
        normal = _unit_length(np.cross(corners[:, 2] - corners[:, 0], corners[:, 3] - corners[:, 1]))
        axes = np.array([[2, 1], [0, 2], [0, 1]])[np.abs(normal).argmax(1)]
        uv = np.take_along_axis(corners, axes[:, None].repeat(4, 1), 2) + 4096
        self.quads(np.dstack([corners, normal[:, None].repeat(4, 1), uv]), stuff)

    def block(self, x: float, y: float, z: float, width: float, height: float, depth: float, stuff: Stuff) -> None:
        """x,y,z is the middle of its base."""
        corners = (np.indices((2, 2, 2)).reshape(3, 8).T - [0.5, 0, 0.5]) * [width, height, depth] + [x, y, z]
        self.flats(corners[np.array([[0, 1, 3, 2], [4, 5, 7, 6], [0, 1, 5, 4], [2, 3, 7, 6], [0, 2, 6, 4],
                                     [1, 3, 7, 5]])], stuff)

    def slab(self, shape: Shape, z: float, depth: float, stuff: Stuff) -> None:
        """A flat shape (y up) with its face at z, drawn out behind. The face is made of narrow strips."""
        left, low, right, high = shape.bounds
        mask = Image.new("1", (int((right - left) * 3) + 3, int((high - low) * 3) + 2))
        for part in sorted(pieces(scale(move(shape, -left, -low), 3)), key=lambda piece: -piece.envelope.area):
            for loop, ink in ((part.exterior, 1), *((hole, 0) for hole in part.interiors)):
                ImageDraw.Draw(mask).polygon(list(loop.coords), ink)
        rows, columns = np.nonzero(np.diff(np.asarray(mask, np.int8), axis=1, prepend=0))
        x, y = columns.reshape(-1, 2)[:, [0, 1, 1, 0]] / 3 + left, (rows[::2, None] + [0, 0, 1, 1]) / 3 + low
        self.flats(np.dstack([x, y, np.full(x.shape, z)]), stuff)
        for loop in (loop for part in pieces(shape) for loop in (part.exterior, *part.interiors) if depth):
            points = np.array(loop.coords)
            walls = np.stack([points[:-1], points[1:], points[1:], points[:-1]], 1)
            self.flats(np.dstack([walls, np.tile([z, z, z - depth, z - depth], (len(walls), 1))]), stuff)

    def label(self, text: str, x: float, y: float, z: float, height: float, stuff: Stuff) -> None:
        self.slab(scale(words(text, x, -y, height), 1, -1), z, 0, stuff)

    def sign(self, text: str, x: float, y: float, z: float, height: float, board: Stuff, ink: Stuff) -> None:
        face = words(text, x, y, height).envelope.buffer(height * 0.5, 3)
        self.slab(face, z, 4, board)
        self.slab(face - face.buffer(-height * 0.09), z + 0.8, 0, ink)
        self.label(text, x, y, z + 0.8, height, ink)

    def lathe(self, profile: str, stuff: Stuff, x: float = 0, y: float = 0, z: float = 0) -> None:
        """Turns an outline of "radius,height" points about the upright through x,y,z."""
        radius, height = spline(profile)[..., None].transpose(1, 0, 2)
        angle = np.linspace(0, 2 * np.pi, 49)
        self.sheet(np.dstack([x - radius * np.sin(angle), y + height + 0 * angle, z - radius * np.cos(angle)]), stuff)

    def drum(self, x: float, y: float, z: float, radius: float, height: float, stuff: Stuff) -> None:
        self.lathe(f".1,0 {radius},0! {radius},{height}! .1,{height}", stuff, x, y, z)

    def ball(self, x: float, y: float, z: float, radii: float | Point, stuff: Stuff) -> None:
        count = 25 if np.max(radii) > 8 else 5
        around, up = np.meshgrid(np.linspace(0, 2 * np.pi, count * 2), np.linspace(-1.56, 1.56, count))
        globe = np.dstack([-np.sin(around) * np.cos(up), np.sin(up), -np.cos(around) * np.cos(up)])
        self.sheet(globe * radii + [x, y, z], stuff)

    def tube(self, points: Sequence[Point] | Array, radius: float | Point, stuff: Stuff) -> None:
        """Follows a smooth curve through the points. Several radii are spread evenly along it."""
        line = np.array(points, float)
        if 2 < len(line) < 20:
            line = CubicSpline(np.arange(len(line)), line, bc_type="natural")(np.linspace(0, len(line) - 1, 48))
        radii = np.interp(np.linspace(0, 1, len(line)), np.linspace(0, 1, np.size(radius)), np.atleast_1d(radius))
        way = _unit_length(np.gradient(line, axis=0))
        side = _unit_length(np.cross(way, np.linalg.svd(way)[2][2]))
        angle = np.linspace(0, 2 * np.pi, 25 if radii.max() > 4 else 7)[:, None]
        hoops = side[:, None] * np.cos(angle) + np.cross(way, side)[:, None] * np.sin(angle)
        self.sheet(line[:, None] + hoops * radii[:, None, None], stuff)

    def hoop(self, x: float, y: float, z: float, radius: float, gauge: float, stuff: Stuff,
             upright: bool = False) -> None:
        angle = np.linspace(0, 2 * np.pi, 49)
        circle = np.c_[np.cos(angle), np.sin(angle) * upright, np.sin(angle) * (not upright)]
        self.tube(circle * radius + [x, y, z], gauge, stuff)

    def truss(self, start: Point, end: Point, width: float, stuff: Stuff, taper: float = 1) -> None:
        way = np.subtract(end, start)
        side = _unit_length(np.cross(way, [0, 0.001, 1]))
        back = _unit_length(np.cross(way, side))
        t = np.linspace(0, 1, max(2, int(np.linalg.norm(way) / width)) + 1)[:, None]
        rails = [start + way * t + (side * i + back * j) * width / 2 * (1 + (taper - 1) * t)
                 for i, j in ((-1, -1), (-1, 1), (1, 1), (1, -1))]
        for rail, other in zip(rails, rails[1:] + rails[:1]):
            self.tube(rail[[0, -1]], width * 0.075, stuff)
            for bay in range(len(t) - 1):
                self.tube([rail[bay + bay % 2], other[bay + 1 - bay % 2]], width * 0.042, stuff)

    def railing(self, left: float, right: float, y: float, z: float, stuff: Stuff) -> None:
        for height in (5, 10):
            self.tube([(left, y + height, z), (right, y + height, z)], 0.7, stuff)
        for x in np.arange(left, right + 1, 11):
            self.block(x, y, z, 1.2, 10, 1.2, stuff)

    def windows(self, left: float, right: float, y: float, z: float, pitch: float, lamp: Stuff = LAMP) -> None:
        """A row of small panes, some of them dark."""
        luck = seeded(f"{left} {y} {z}")
        for x in np.arange(left, right + 1, pitch):
            self.block(x, y - 1, z, 8, 11, 1, IRON)
            self.block(x, y, z, 5.5, 8.5, 2, lamp if luck.random() < 0.62 else SOOT)

    def render(self, air: str, pitch: float = 18, yaw: float = 0, mist: float = 0) -> Image.Image:
        """Seen from `pitch` degrees above, in light of the colour `air`. It dissolves below the height `mist`."""
        mesh = np.concatenate([part for part, _ in self.parts])
        view = Rotation.from_euler("yx", [yaw, pitch], degrees=True).as_matrix().T
        corners = mesh[..., :3] @ view
        least = (corners * [1, -1, 1]).min((0, 1)) - MARGIN
        screen = (corners * [1, -1, 1] - least) * FINE
        width, height = (screen.max((0, 1))[:2] // FINE + MARGIN).astype(int)
        faces, depth = _rasterise(screen, width * FINE, height * FINE)
        solid = faces >= 0
        (y, x), face = np.nonzero(solid), faces[solid]
        planes = _planes(screen, np.dstack([corners, mesh[..., 3:6] @ view, mesh[..., 6:], mesh[..., 1]]))
        planes = planes.astype(np.float32)
        seen = tint(x, planes[face, 0]) + tint(y, planes[face, 1]) + planes[face, 2]
        normal = _unit_length(seen[:, 3:6]) * np.where(seen[:, 5:6] < 0, np.float32(-1), np.float32(1))
        noise = Noise(air, 512, 512)
        wear = sample(noise.fractal(90, 2, 1.2, 0.3), x / FINE + seen[:, 2], y / FINE)
        colour, glow = self._colours(face, normal, seen[:, 6:8], _sunlight(corners, seen[:, :3] + normal * 1.5), wear,
                                     rgb(air) / rgb(air).max() * 0.42 + 0.58)
        colour = _keep_hue(tint(np.maximum(_openness(depth, solid), glow), colour))
        alpha = np.ones(len(face), np.float32)
        if mist:
            level = seen[:, 8] / mist * (1 + 0.2 * sample(noise.fractal(90, 16, 2, 3), x / FINE, y / FINE))
            colour, alpha = mix(colour, air, 0.7 * step(1.7, 0.2, level)), step(0.05, 1, level)
        fine = np.zeros((*solid.shape, 7), np.float32)
        fine[solid] = tint(alpha, np.c_[colour, np.ones_like(alpha), tint(glow, colour)])
        picture = _coarsen(fine)
        halo = blur(picture[..., 4:], 5) * 0.8
        cover = unit(picture[..., 3] + halo.max(-1) * (1 - picture[..., 3]) * 2)
        return _trimmed(np.dstack([picture[..., :3] + halo, cover]))

    def _colours(self, face: Array, normal: Array, uv: Array, sun: Array, wear: Array,
                 sky: Array) -> tuple[Array, Array]:
        """Each sample's colour, and how much it glows."""
        stuffs = list(dict.fromkeys(stuff for _, stuff in self.parts))
        kind = np.repeat([stuffs.index(stuff) for _, stuff in self.parts], [len(part) for part, _ in self.parts])[face]
        colour = np.zeros_like(normal)
        for index, stuff in enumerate(stuffs):
            own = np.nonzero(kind == index)[0]
            colour[own] = _shade(stuff, normal[own], uv[own], sun[own], wear[own], sky)
        return colour, np.array([stuff.glow for stuff in stuffs], np.float32)[kind]


def from_above(model: Model, air: str) -> Image.Image:
    """For a prop that is built facing the viewer, and so lies in the plane of the fight."""
    return model.render(air, pitch=0)


def horn(model: Model, length: float, stuff: Stuff, **place: Any) -> None:
    """A loudspeaker or a foghorn, with its mouth along +z."""
    with model.at(**place), model.at(pitch=90, size=length / 100):
        model.lathe(".1,-14 13,-12! 13,8! 7,10! 13,50 28,84 48,100", stuff)
        model.hoop(0, 100, 0, 48, 2.5, stuff)
        model.drum(0, 62, 0, 15, 2, SOOT)


def clock(model: Model, x: float, y: float, z: float, radius: float, case: Stuff, hour: float) -> None:
    """Also serves as a gauge. Its face is dark, so that it cannot pass for a shot."""
    with model.at(x, y, z, size=radius / 20):
        model.ball(0, 0, -2, (20, 20, 2), SOOT)
        model.hoop(0, 0, 0, 20, 2.6, case, upright=True)
        for turned, start, length in (*((30 * i, 13, 4) for i in range(12)), (-30 * hour, 0, 10), (-360 * hour, 0, 15)):
            with model.at(roll=turned):
                model.block(0, start, 1, 1.8, length, 1, BRASS)


def heaped(sky: Noise, size: float) -> tuple[Array, Array]:
    """Billows: their thickness from 0 to 1, and how squarely they face the upper left, from -1 to 1."""
    heaps = 0.12 * sky.fractal(size * 2.5, size)
    for octave in range(4):
        count = int(sky.x.size / size ** 2 * 5 ** octave)
        heaps += (0.33 - sky.cells(count)[0] ** 2) * 0.42 ** octave
    heaps = blur(sky.warp(heaps, 50, size / 130, 4), 1.8)
    relief = sum(heaps - np.roll(heaps, (reach, reach), (0, 1)) for reach in (int(size / 50) + 1, int(size / 14)))
    return unit(0.5 + 0.5 * heaps + 1.2 * (heaps - blur(heaps, size / 14))), np.tanh(relief * 2.6)


def starlight(sky: Noise, count: int, colour: str, density: Array | float = 1.0) -> Array:
    points = sky.specks(count, density)
    return tint(blur(points, 0.7) * 1.1 + blur(points, 2.5) * 1.5, colour)


def wisp(name: str, width: int, height: int, colours: str, strength: float) -> Image.Image:
    """A flat streak of mist, unlike the puffs of the fog that hides ships."""
    noise = Noise(name, width, height)
    strands = noise.warp(noise.fractal(70, 5, 1.7, 6), 240, 9, 40)
    body = bell(noise.x / width - 0.5, 0.3) * bell(noise.y / height - 0.5, 0.27)
    alpha = step(0.08, 1, body) * step(-1.6, 1.8, strands) * strength
    return straighten(paint(ramp(0.5 + 0.25 * strands, colours), alpha))
