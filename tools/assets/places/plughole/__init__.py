"""What the Plughole's places share: a small renderer of solid models, seaside props, and the look of water.

In a model x runs right, y up and z toward the eye, in pixels. A paint is "rrggbb", or "rrggbbgg" if it glows by gg.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random

import numpy as np
from PIL import Image, ImageOps
from scipy import interpolate, ndimage
from scipy.spatial.transform import Rotation

from drawings.lettering import words
from drawings.shapes import Shape, blob, box, join, oval, pieces, poly, rounded, scale, spline, star
from space.noise import Noise, sample
from space.raster import Array, bell, blur, paint, rgb, stack, step, straighten, tint, unit

Point = tuple[float, float, float]
Paint = str | Array
LAMP, IRON, BRASS, TIMBER, CREAM = "f07020d0", "30343c", "b89048", "70523a", "c8c0a8"
FINE = 2  # samples to a pixel, each way
SUN = Rotation.from_euler("yx", (36, 42), degrees=True).as_matrix()  # its last row points to the light


def _runs(first: Array, end: Array) -> tuple[Array, Array]:
    """Every whole number in each of the ranges, with the index of its range."""
    first, end = np.ceil(first).astype(np.int32), np.ceil(end).astype(np.int32)
    owner = np.repeat(np.arange(len(first), dtype=np.int32), end - first)
    counted: Array = np.cumsum(end - first, dtype=np.int32)
    return owner, np.arange(len(owner), dtype=np.int32) + (end - counted)[owner]


def _scan(edges: Array, owner: Array, shape: tuple[int, int]) -> tuple[Array, Array]:
    """The nearest face at each pixel, or -1, and its z. `owner` is each edge's face."""
    start, end = edges[:, 0], edges[:, 1]
    edge, row = _runs(np.minimum(start[:, 1], end[:, 1]), np.maximum(start[:, 1], end[:, 1]))
    run = (end - start)[edge]
    crossing = start[edge] + run * ((row - start[edge, 1]) / run[:, 1])[:, None]
    order = np.lexsort((crossing[:, 0], row, owner[edge]))
    left, right, row, face = crossing[order[::2]], crossing[order[1::2]], row[order[::2]], owner[edge][order[::2]]
    inside = (row >= 0) & (row < shape[0])
    span, column = _runs(left[:, 0].clip(0, shape[1]) * inside, right[:, 0].clip(0, shape[1]) * inside)
    slope = (right[:, 2] - left[:, 2]) / (right[:, 0] - left[:, 0] + 1e-6)
    z = (left[span, 2] + (column - left[span, 0]) * slope[span]).astype(np.float32)
    order = np.argsort(((z - z.min()) / (np.ptp(z) + 1) * 65535).astype(np.uint16), kind="stable")
    pixel = (row[span] * shape[1] + column)[order]
    faces, depth = np.full(shape, -1, np.int32), np.full(shape, z.min(), np.float32)
    faces.ravel()[pixel], depth.ravel()[pixel] = face[span][order], z[order]
    return faces, depth


def _sunlight(edges: Array, owner: Array, places: Array) -> Array:
    """How much of the light reaches each place, past the model's own parts."""
    edges, places = edges @ SUN.T, places @ SUN.T
    corner = edges.min((0, 1)) - 4
    width, height, _ = (edges.max((0, 1)) - corner + 4).astype(int)
    depth = _scan(edges - corner, owner, (height, width))[1]
    x, y, z = (places - corner).T
    columns, rows = np.rint(x).astype(int).clip(1, width - 2), np.rint(y).astype(int).clip(1, height - 2)
    return np.mean([step(4, 1, depth[rows + dy, columns + dx] - z) for dx, dy in ((1, 0), (-1, 1), (0, -1))], 0)


def _openness(depth: Array, solid: Array) -> Array:
    """Falls from 1 in creases and behind whatever stands proud."""
    hidden = np.zeros_like(depth)
    for reach in (6 * FINE + 1, 22 * FINE + 1):
        around = ndimage.uniform_filter(depth * solid, reach) / (ndimage.uniform_filter(solid, reach) + 1e-4)
        hidden += np.tanh(np.maximum(around - depth, 0) / reach * 4)
    return 1 - 0.3 * hidden


def _weathering(places: Array) -> Array:
    """Blotches and downward streaks, with a deviation of about 1. They repeat every 512 pixels."""
    noise = Noise("weathering", 512, 512)
    field = 0.75 * noise.fractal(90, 2, 1.25) + 0.6 * noise.fractal(30, 3, 1.3, 7).T
    return sample(field, places[:, 0] + places[:, 2] * 0.3, places[:, 1] + places[:, 2] * 0.4)


def _pigment(code: Paint) -> Array:
    colour = rgb(code) if isinstance(code, str) else code
    return colour if colour.shape[-1] == 4 else np.concatenate([colour, colour[..., :1] * 0], -1)


class Model:
    """Flat faces, gathered and then lit from the upper left. The angles are those from which it is seen."""

    def __init__(self, yaw: float = 0, pitch: float = 0, roll: float = 0, size: float = 1, seed: int = 1) -> None:
        self.matrix, self.origin = self._turned(yaw, pitch, roll) * size, np.zeros(3)
        self.batches: list[tuple[Array, Array, Array, Array]] = []
        self.random = Random(seed)

    @staticmethod
    def _turned(yaw: float, pitch: float, roll: float) -> Array:
        return Rotation.from_euler("yxz", (yaw, pitch, roll), degrees=True).as_matrix()

    @contextmanager
    def at(self, x: float = 0, y: float = 0, z: float = 0, yaw: float = 0, pitch: float = 0, roll: float = 0,
           size: float | Point = 1) -> Iterator[None]:
        before = self.matrix, self.origin
        self.origin = self.origin + self.matrix @ (x, y, z)
        self.matrix = self.matrix @ self._turned(yaw, pitch, roll) * size
        yield
        self.matrix, self.origin = before

    def sheet(self, grid: Array, colour: Paint) -> None:
        """A surface through a grid of points. An array of colours has one for each cell, row or column."""
        grid = grid @ self.matrix.T + self.origin
        quads = np.stack([grid[:-1, :-1], grid[1:, :-1], grid[1:, 1:], grid[:-1, 1:]], 2)
        colours = np.broadcast_to(_pigment(colour), (*quads.shape[:2], 4)).reshape(-1, 4)
        quads = quads.reshape(-1, 4, 3)
        normals = np.cross(quads[:, 2] - quads[:, 0], quads[:, 3] - quads[:, 1])
        edges = np.stack([quads, np.roll(quads, -1, 1)], 2).reshape(-1, 2, 3)
        self.batches.append((edges, np.full(len(quads), 4), normals, colours))

    def slab(self, shape: Shape, back: float, front: float, colour: str) -> None:
        """A flat shape, given thickness along z."""
        loops = [np.array(loop.coords) for part in pieces(shape) for loop in (part.exterior, *part.interiors)]
        rims = [np.stack([np.c_[loop, np.full(len(loop), z)] for z in (back, front)]) for loop in loops]
        for rim in rims:
            self.sheet(rim, colour)
        for side in (0, 1):
            edges = np.vstack([np.stack([rim[side, :-1], rim[side, 1:]], 1) for rim in rims])
            normal = np.cross(self.matrix[:, 0], self.matrix[:, 1])
            self.batches.append((edges @ self.matrix.T + self.origin, np.array([len(edges)]), normal[None],
                                 _pigment(colour)[None]))

    def block(self, x: float, y: float, z: float, width: float, height: float, depth: float, colour: str) -> None:
        """It stands on x, y, z."""
        self.slab(oblong(x, y, width, height), z - depth / 2, z + depth / 2, colour)

    def text(self, text: str, x: float, y: float, z: float, height: float, colour: str) -> None:
        self.slab(scale(words(text, x, -y, height), 1, -1), z, z + 1, colour)

    def circle(self, radius: float) -> Array:
        """Enough angles for a circle of that size to look smooth."""
        return np.linspace(0, 2 * np.pi, int(np.clip(radius * np.linalg.norm(self.matrix), 8, 200)))

    def lathe(self, profile: str, colour: Paint, flutes: int = 0) -> None:
        """Turns an outline of "radius,y" points about the y axis."""
        radius, y = spline(profile).T[..., None]
        angle = self.circle(max(radius.max(), flutes * 5))
        radius = radius * (1 + 0.05 * np.abs(np.sin(angle * flutes / 2)))
        self.sheet(np.dstack([radius * np.cos(angle), y + 0 * angle, radius * np.sin(angle)]), colour)

    def tube(self, points: Sequence[Point] | Array, radius: float, colour: Paint, end: float = 0) -> None:
        """A pipe that curves through the points, and tapers to the radius `end` if one is given."""
        count = len(points)
        along = np.linspace(0, count - 1, 2 if count == 2 else min(count * 14, 140))
        line = interpolate.CubicSpline(range(count), points)(along)
        way = _normalised(np.gradient(line, axis=0))
        side = _normalised(np.cross(way, (0.13, 0.21, 1)))
        angle = self.circle(radius)[:, None]
        around = side[:, None] * np.cos(angle) + np.cross(way, side)[:, None] * np.sin(angle)
        self.sheet(line[:, None] + around * np.linspace(radius, end or radius, len(line))[:, None, None], colour)

    def hoop(self, radius: float, gauge: float, colour: Paint) -> None:
        """A ring that faces along z."""
        self.tube([(radius * np.cos(a), radius * np.sin(a), 0) for a in np.linspace(0, 2 * np.pi, 13)], gauge, colour)

    def ball(self, x: float, y: float, z: float, radius: float, colour: str, lumps: float = 0) -> None:
        around = self.circle(radius * 1.5)
        down = np.linspace(0, np.pi, len(around) // 2 + 1)[:, None]
        way = np.dstack([np.sin(down) * np.cos(around), np.cos(down) + 0 * around, np.sin(down) * np.sin(around)])
        bumps: Array | float = self.bumps(way * (2.5 + radius / 12))[..., None] if lumps else 0
        self.sheet(way * radius * (1 + lumps * bumps) + (x, y, z), colour)

    def bumps(self, places: Array) -> Array:
        """Fresh solid noise from about -1 to 1, with a bump to each unit of length."""
        lattice = np.random.default_rng(self.random.getrandbits(32)).uniform(-1, 1, (12, 12, 12))
        return sum(ndimage.map_coordinates(lattice, np.moveaxis(places * 2.3 ** k, -1, 0), order=1, mode="grid-wrap")
                   * 0.5 ** k for k in range(3))

    def render(self, fill: str, wear: float = 0.12, gloss: float = 0.2, frame: Sequence[int] = ()) -> Image.Image:
        """`fill` lights the shadows. `frame` is the left, top, width and height, if it should not fit the model."""
        edges, counts, normals, colours = (np.concatenate(column) for column in zip(*self.batches))
        owner = np.repeat(np.arange(len(counts)), counts)
        low, high = edges.min((0, 1)) - 12, edges.max((0, 1)) + 12
        left, top, width, height = frame or (int(low[0]), int(high[1]), *(high - low)[:2].astype(int))
        faces, depth = _scan((edges - (left, top, 0)) * (FINE, -FINE, FINE), owner, (height * FINE, width * FINE))
        rows, columns = solid = np.nonzero(faces >= 0)
        places = np.c_[columns / FINE + left, top - rows / FINE, depth[solid] / FINE]
        normal = _normalised(normals * np.where(normals[:, 2:] < 0, -1, 1)).astype(np.float32)[faces[solid]]
        colour = colours[faces[solid]]
        sun = _sunlight(edges, owner, places + normal * 1.5)
        grime = _weathering(places)
        lit = tint(unit(normal @ SUN[2]) * (0.2 + 0.8 * sun) * 0.9, "fff0dc") + tint(0.5 + 0.2 * normal[:, 1], fill)
        shine = unit(normal @ _normalised(SUN[2] + (0, 0, 1))) ** 28 * sun * gloss * unit(1 + grime * 0.3)
        lit *= 1 + gloss * 0.45 * np.sin(normal[:, 1:2] * 4 - normal[:, :1] * 3)  # what a polished surface mirrors
        lit = colour[:, :3] * lit * (1 + wear * grime[:, None]) + tint(shine, "e0ecff")
        picture = np.zeros((*faces.shape, 7), np.float32)
        openness = _openness(depth, (faces >= 0).astype(np.float32))[solid]
        picture[solid] = np.c_[lit * openness[:, None], np.ones(len(lit)), colour[:, :3] * colour[:, 3:]]
        return _bloom(picture.reshape(height, FINE, width, FINE, 7).mean((1, 3)))


def _normalised(vectors: Array) -> Array:
    return vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9)


def _bloom(picture: Array) -> Image.Image:
    """Adds the last three channels, which are the lamps, and a halo for them."""
    lamps = picture[..., 4:] * 0.8 + blur(picture[..., 4:], 4) * 0.55
    return straighten(np.dstack([picture[..., :3] + lamps, np.maximum(picture[..., 3], lamps.max(-1))]))


def oblong(x: float, y: float, width: float, height: float) -> Shape:
    """A rectangle that stands on x, y."""
    return oval(x, y + height / 2, width / 2, height / 2).envelope


def arch(x: float, y: float, width: float, height: float) -> Shape:
    return (oblong(x, y, width, height - width / 2) | oval(x, y + height - width / 2, width / 2)).simplify(0.2)


def windows(model: Model, xs: Sequence[float], y: float, z: float, width: float, height: float) -> None:
    """A row of them, most with somebody in."""
    for x in xs:
        model.slab(arch(x, y, width, height), z, z + 1, model.random.choice([LAMP, LAMP, "b0501880", "141820"]))


def house(model: Model, width: float, height: float, wall: str, roof: str, floor: float = 17) -> None:
    """Its ridge runs along x, and ends in a pair of ears."""
    depth = min(width * 0.8, 70)
    model.block(0, 0, 0, width, height, depth, wall)
    for yaw, face, out in ((0, width, depth), (90, depth, width), (-90, depth, width)):
        bays = max(int(face / floor * 1.15), 1)
        with model.at(yaw=yaw):
            for y in np.arange(floor * 0.25, height - floor * 0.6, floor):
                windows(model, [(i + 0.5 - bays / 2) * face / (bays + 0.3) for i in range(bays)], y, out / 2,
                        floor * 0.32, floor * 0.52)
    with model.at(0, height, yaw=90, size=(depth, depth, 1)):
        for course in range(6):
            half, y = 0.58 - course * 0.095, course * 0.085
            model.slab(poly(f"{-half},{y} {half},{y} {half - 0.08},{y + 0.085} {0.08 - half},{y + 0.085}"),
                       -width / 2 - 2, width / 2 + 2, roof)
    for side in (-1, 1):
        with model.at(side * width / 2, height + depth * 0.42, size=(-side * depth, depth, depth)):
            model.slab(poly("0,0 .32,0 .05,.34"), -0.06, 0.06, roof)


def crag(model: Model, profile: str, stone: str, turf: str, rough: float = 0.2) -> None:
    """Bedded rock, turned like `lathe` from the middle of its top. Whatever lies level is turfed."""
    outline = spline(profile)
    along = np.r_[0, np.cumsum(np.hypot(*np.diff(outline, axis=0).T))]
    radius, y = (np.interp(np.arange(0, along[-1], 2.5), along, axis)[:, None] for axis in outline.T)
    angle = model.circle(radius.max() * 1.5)
    grid = np.dstack([radius * np.cos(angle), y + 0 * angle, radius * np.sin(angle)])
    beds = model.bumps(grid / (160, 12, 160))
    grid[..., ::2] *= (1 + rough * model.bumps(grid / radius.max() * (3, 0.9, 3)) + rough * 0.22 * beds)[..., None]
    level = np.abs(np.diff(y, axis=0)) < 0.7
    colour = np.where(level[..., None], rgb(turf), rgb(stone)) * (1 + 0.25 * beds[1:, 1:, None])
    model.sheet(grid, colour)


def hull(model: Model, paints: Sequence[str], deck: str, start: float = -1, end: float = 1) -> None:
    """From x = -100 to the bow at 100, in strakes from the rail down. `start` and `end` cut it short."""
    t = np.linspace(start, end, 70)[:, None]
    beam = 24 * np.sqrt(unit(1 - np.abs(t) ** np.where(t > 0, 2.2, 7))) ** np.where(t > 0, 1.7, 1)
    down = np.linspace(0, np.pi / 2, 25)
    x = t * 100 * (1 - 0.12 * np.sin(down) * t * t)
    y = 7 * unit(t) ** 3 * np.cos(down) - 32 * np.sin(down) ** 1.1
    strakes = np.array([rgb(paints[i * len(paints) // 24]) * (0.72 if i % 3 == 2 else 1) for i in range(24)])
    for side in (-1, 1):
        model.sheet(np.dstack([x, y, side * beam * unit(np.cos(down)) ** 0.45]), strakes)
    across = np.linspace(-1, 1, 13)
    model.sheet(np.dstack([x[:, :1] + 0 * across, y[:, :1] - 2 + 0 * across, beam * across]),
                tint(1 - np.arange(12) % 2 * 0.2, deck))


def trawler(model: Model, colour: str) -> None:
    hull(model, [CREAM, colour, colour, "603428", "603428", "603428"], TIMBER)
    with model.at(-42, -2):
        house(model, 42, 28, CREAM, colour, 24)
    model.tube([(25, 0, 0), (25, 92, 0)], 2.4, TIMBER)
    model.tube([(25, 16, 0), (78, 52, 0)], 1.8, TIMBER)
    for foot in ((98, 7, 0), (78, 52, 0), (-92, 0, 0)):
        model.tube([(25, 88, 0), foot], 0.7, "908878")
    for x in (-60, -20, 20):
        with model.at(x, -9, 25):
            model.hoop(5, 2.2, IRON)


def lighthouse(model: Model, stripe: str) -> None:
    """It is 190 high."""
    for band in range(5):
        model.lathe(f"{26 - band * 2},{band * 27} {24 - band * 2},{band * 27 + 27}", stripe if band % 2 else CREAM)
        windows(model, [0], band * 27 + 8, 25 - band * 2, 5, 9)
    model.lathe("16,130 25,137! 25,141! 0,141", IRON)
    model.lathe("13,141 13,163", LAMP)
    model.lathe("19,163 13,173 0,179", stripe)
    for side in (-1, 1):
        model.slab(scale(poly("4,174 17,166 16,191"), side, 1), -2, 2, stripe)
        model.tube([(side * 6, 141, 13), (side * 6, 163, 13)], 1, IRON)


def fish() -> Shape:
    """It is 2 long, and faces right."""
    return blob("1,0! .4,.27 -.3,.17 -.65,.05! -1,.3! -.88,0! -1,-.3! -.65,-.05! -.3,-.17 .4,-.25")


def paw(x: float, y: float, size: float) -> Shape:
    toes = (oval(x + dx * size, y + dy * size, size * 0.2, size * 0.26)
            for dx, dy in ((-0.7, 0.25), (-0.27, 0.68), (0.27, 0.68), (0.7, 0.25)))
    return join(toes) | rounded(star(x, y - size * 0.3, -size * 0.9, -size * 0.5, 3), size * 0.25)


def signboard(model: Model, text: str, width: float, height: float, ground: str, ink: str = CREAM) -> None:
    board = box(-width / 2, -height / 2, width, height, height / 6)
    model.slab(board, -3, 0, ground)
    model.slab(board - board.buffer(-height / 14), 0, 1.5, ink)
    model.text(text, 0, 0, 0, height * 0.5, ink)


def sunk(image: Image.Image, share: float) -> Image.Image:
    """Loses that share of the picture, at its foot, in mist."""
    pixels = np.array(image)
    down = np.linspace(0, 1, image.height)[:, None]
    wisps = Noise("mist", *image.size).fractal(120, 14, 1.9, 3) * 0.07 * share
    pixels[..., 3] = pixels[..., 3] * step(1 - share * 0.2, 1 - share, down + wisps)
    return Image.fromarray(pixels)


def awash(image: Image.Image, shallows: str) -> Image.Image:
    """Surrounds an island with pale water and broken lines of surf."""
    image = ImageOps.expand(image, 60)
    noise = Noise("surf", *image.size)
    land = np.roll(ndimage.binary_opening(np.array(image)[..., 3] > 128, iterations=5), 8, 0)
    out = ndimage.distance_transform_edt(~land) * (1 + 0.14 * noise.fractal(60, 8).clip(-1, 3))
    surf = bell(np.sin(np.sqrt(out) * 2.3), 0.4) * step(-0.8, 1, noise.fractal(50, 6)) * step(40, 4, out) * (out > 0)
    water = straighten(stack(paint(shallows, step(50, -10, out) * 0.6), paint("a0c0b8", surf * 0.4)))
    return Image.alpha_composite(water, image)


def caustics(sky: Noise, cells: int) -> Array:
    """The net of light that ripples throw on whatever is under them."""
    net = sky.warp(sky.cells(cells)[1], 110, 9, 30)
    return blur(bell(net, 0.06) * 0.6 + bell(net, 0.22) * 0.5, 1.6) * step(-1.2, 1.6, sky.fractal(420, 90))


def shafts(sky: Noise) -> Array:
    """Beams that slant down from the upper left."""
    beams = sky.shift(sky.fractal(150, 22, 1.5, 14), 0, -sky.x * sky.shape[0] / sky.shape[1] * 2)
    return step(-0.4, 2.4, beams)


def cloud(name: str, width: int, height: int, colour: str, density: float) -> Image.Image:
    """A bank of vapour that thins to nothing at its edges."""
    noise = Noise(name, width, height)
    reach = np.hypot(noise.x / width * 2 - 1, noise.y / height * 2 - 1)
    body = step(-0.8, 2, noise.warp(noise.fractal(200, 8, 1.8, 3), 120, 9)) * step(1, 0.2, reach)
    return straighten(paint(colour, body * density))
