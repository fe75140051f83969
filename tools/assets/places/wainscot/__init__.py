"""The Wainscot: household things the size of moons, and the low relief in which they are all modelled."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from random import Random

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from drawings.shapes import (Shape, bars, blob, box, brush, edge, join, move, oval, pair, pieces, poly, scale, spline,
                             stroke, sym, turn)
from space.noise import Noise
from space.raster import Array, bell, mix, rgb, step, tint, unit

LIGHT = np.array([-0.5, -0.6, 0.62], np.float32)
HALFWAY = np.array([-0.28, -0.33, 0.9], np.float32)
SWATCH = 768
LAMP = "ffc070"
BRASS = "a8823c"
Window = tuple[slice, slice]


@dataclass(frozen=True)
class Stuff:
    """A surface, whose texture has features from `coarse` to `fine` pixels, drawn out by `stretch` along x."""
    coarse: float
    fine: float
    stretch: float = 1
    mottle: float = 0.05
    bump: float = 0
    gloss: float = 0


PAINT = Stuff(160, 6, gloss=0.06)
CHINA = Stuff(200, 30, mottle=0.025, gloss=0.35)
METAL = Stuff(130, 4, mottle=0.08, bump=0.12, gloss=0.5)
PLANK = Stuff(26, 3, 14, 0.11, 0.2, 0.08)
POST = Stuff(300, 36, 1 / 13, 0.11, 0.2, 0.08)
PLUSH = Stuff(90, 5, mottle=0.05, bump=0.4)
DRAPE = Stuff(420, 170, 1 / 8, 0.03, 4.5)
CARD = Stuff(220, 4, mottle=0.05, bump=0.15)
TISSUE = Stuff(70, 9, mottle=0.03, bump=1.7)


@cache
def swatch(stuff: Stuff) -> Array:
    return Noise(repr(stuff), SWATCH, SWATCH).fractal(stuff.coarse, stuff.fine, 1.7 if stuff.bump > 1 else 1.3,
                                                      stuff.stretch)


def soften(field: Array, reach: float) -> Array:
    """A blur whose cost does not grow with its reach."""
    if reach < 3:
        return ndimage.gaussian_filter(field, reach, mode="nearest")
    for _ in range(3):
        field = ndimage.uniform_filter(field, int(reach) * 2 + 1, mode="nearest")
    return field


def lit(height: Array) -> tuple[Array, Array]:
    """The diffuse light on a height field, which is 1 where it is flat, and its highlights."""
    down, across = np.gradient(height)
    normal = np.dstack([-across, -down, np.ones_like(down)]) / np.sqrt(1 + across ** 2 + down ** 2)[..., None]
    return 0.3 + 0.7 * unit(normal @ LIGHT) / LIGHT[2], unit(normal @ HALFWAY) ** 28


class Relief:
    """A picture built up from rounded solids, which are lit from the upper left and shade what lies behind them."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.random = Random(width * 7 + height)
        self.colour, self.light, self.shine = np.zeros((3, height, width, 3), np.float32)
        self.alpha = np.zeros((height, width), np.float32)
        self.frames: list[tuple[float, float, float, float]] = []

    @property
    def whole(self) -> Shape:
        return box(0, 0, self.width, self.height)

    @contextmanager
    def at(self, x: float, y: float, size: float = 1, angle: float = 0) -> Iterator[None]:
        """Places the shapes that are given inside. The light stays where it is."""
        self.frames.append((x, y, size, angle))
        yield
        self.frames.pop()

    def _scaled(self, length: float) -> float:
        return length * math.prod(frame[2] for frame in self.frames)

    def _mask(self, shape: Shape, margin: float) -> tuple[Window, Array]:
        for x, y, size, angle in reversed(self.frames):
            shape = move(turn(scale(shape, size), angle), x, y)
        bounds = np.array(shape.bounds if pieces(shape) else (0, 0, 0, 0))
        limit = np.array([self.width, self.height])
        left, top = np.clip(bounds[:2] - margin - 2, 0, limit - 2).astype(int)
        right, bottom = np.clip(bounds[2:] + margin + 3, (left + 2, top + 2), limit).astype(int)
        mask = Image.new("L", ((right - left) * 3, (bottom - top) * 3))
        pen = ImageDraw.Draw(mask)
        for part in sorted(pieces(shape), key=lambda part: -part.envelope.area):
            for i, loop in enumerate((part.exterior, *part.interiors)):
                pen.polygon(((np.array(loop.coords) - (left, top)) * 3).ravel().tolist(), 0 if i else 255)
        return (slice(top, bottom), slice(left, right)), np.asarray(mask.reduce(3), np.float32) / 255

    def _texture(self, stuff: Stuff, like: Array) -> Array:
        rows, columns = ((np.arange(side) + self.random.randrange(SWATCH)) % SWATCH for side in like.shape)
        return swatch(stuff)[np.ix_(rows, columns)]

    def solid(self, shape: Shape, colour: str, stuff: Stuff = PAINT, curve: float = 2, lift: float = 4) -> None:
        """Its edges turn away over `curve` pixels, or are sunk if that is negative; it stands `lift` pixels proud."""
        curve, lift = self._scaled(curve), self._scaled(lift)
        window, mask = self._mask(shape, max(abs(curve) * 2, lift * 4))
        if lift:
            shadow = ndimage.shift(soften(mask, lift), (lift, lift * 0.7), order=0, mode="nearest")
            for layer in (self.light, self.shine):
                layer[window] *= 1 - 0.62 * shadow[..., None]
        grain = self._texture(stuff, mask)
        height = curve * (3 * soften(mask, abs(curve)) + 0.7 * soften(mask, abs(curve) / 3))
        diffuse, highlight = lit(height + grain * stuff.bump)
        albedo = tint(1 + grain * stuff.mottle, colour)
        for layer, paint in ((self.colour, albedo), (self.light, diffuse[..., None]),
                             (self.shine, tint(highlight * stuff.gloss, rgb(colour) * 0.9 + 0.3))):
            layer[window] = mix(layer[window], paint, mask)
        self.alpha[window] += mask * (1 - self.alpha[window])

    def dye(self, shape: Shape, colour: str, amount: float = 1, soft: float = 0) -> None:
        """Colours what is there, and keeps its shading."""
        window, mask = self._mask(shape, soft * 3)
        self.colour[window] = mix(self.colour[window], tint(self.alpha[window], colour), soften(mask, soft) * amount)

    def shade(self, shape: Shape, amount: float = 0.5, soft: float = 0) -> None:
        """A negative `amount` lightens."""
        window, mask = self._mask(shape, soft * 3)
        for layer in (self.light, self.shine):
            layer[window] *= 1 - amount * soften(mask, soft)[..., None]

    def groove(self, shape: Shape, depth: float = 0.5) -> None:
        self.shade(move(shape, 1.2, 1.4) - shape, -depth * 0.5)
        self.shade(shape, depth)

    def glow(self, shape: Shape, colour: str = LAMP, amount: float = 0.5, soft: float = 0) -> None:
        window, mask = self._mask(shape, soft * 3)
        self.shine[window] += tint(soften(mask, soft) * amount * self.alpha[window], colour)

    def lamp(self, x: float, y: float, reach: float, colour: str = LAMP, amount: float = 1) -> None:
        """Throws more light on everything near a point of the whole picture."""
        down, across = np.ogrid[:self.height, :self.width]
        self.light *= 1 + tint(bell(np.hypot(across - x, down - y), reach) * amount, colour)

    def veil(self, shape: Shape, colour: str, amount: float, soft: float = 0) -> None:
        """Something unlit, that can be seen through."""
        window, mask = self._mask(shape, soft * 3)
        cover = soften(mask, soft) * amount
        for layer, paint in ((self.colour, colour), (self.light, "ffffff"), (self.shine, "000000")):
            layer[window] = mix(layer[window], paint, cover)
        self.alpha[window] += cover * (1 - self.alpha[window])

    def cut(self, shape: Shape, amount: float = 1, soft: float = 0) -> None:
        window, mask = self._mask(shape, soft * 3)
        kept = 1 - soften(mask, soft) * amount
        self.alpha[window] *= kept
        for layer in (self.colour, self.light, self.shine):
            layer[window] *= kept[..., None]

    def image(self, exposure: float) -> Image.Image:
        cover = np.maximum(self.alpha, 1e-3)[..., None]
        colour = (self.colour * self.light / cover + self.shine) / cover * exposure
        return Image.fromarray(np.rint(unit(np.dstack([colour, self.alpha])) * 255).astype(np.uint8))


def stars(noise: Noise, colour: str) -> Array:
    return tint(soften(noise.specks(1500), 0.7) * 0.9, colour)


def gas(noise: Noise, stretch: float = 1) -> Array:
    """Curdled cloud, from 0 to 1."""
    return step(-2.4, 3, noise.warp(noise.fractal(640, 5, 1.8, stretch), 240, 14))


def sag(x1: float, y1: float, x2: float, y2: float, drop: float) -> str:
    """The points of a line that hangs between two others."""
    return " ".join(f"{x1 + (x2 - x1) * t:.1f},{y1 + (y2 - y1) * t + drop * 4 * t * (1 - t):.1f}"
                    for t in (0, 0.25, 0.5, 0.75, 1))


def around(x: float, y: float, radius: float, count: int, start: float = 0) -> list[tuple[float, float]]:
    angles = np.radians(start) + np.arange(count) * math.tau / count
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def radial(shape: Shape, count: int) -> Shape:
    return join(turn(shape, 360 * i / count) for i in range(count))


def ruled(area: Shape, pitch: float, width: float, angle: float = 0) -> Shape:
    """Parallel lines over an area, level unless turned."""
    left, top, right, bottom = area.bounds
    reach = math.hypot(right - left, bottom - top) / 2
    lines = join(box(-reach, y, reach * 2, width) for y in np.arange(-(reach // pitch) * pitch, reach, pitch))
    return move(turn(lines, angle), (left + right) / 2, (top + bottom) / 2) & area


def stitches(shape: Shape, pitch: float, width: float, slant: float = 0) -> Shape:
    """Dashes round an outline, turned from it by `slant` degrees."""
    dashes = []
    for loop in (part.exterior for part in pieces(shape)):
        for along in np.arange(0, loop.length - pitch / 2, pitch):
            start, end = loop.interpolate(along), loop.interpolate(along + 2)
            heading = math.degrees(math.atan2(end.y - start.y, end.x - start.x))
            dashes.append(move(turn(oval(0, 0, pitch * 0.34, width / 2), heading + slant), start.x, start.y))
    return join(dashes)


def cat_head(x: float, y: float, radius: float) -> Shape:
    return move(scale(sym("0,-.72 .34,-.68! .86,-1.2! .95,-.3 1.08,.2 .66,.72 0,.86"), radius), x, y)


def paw(x: float, y: float, radius: float) -> Shape:
    toes = pair(oval(0.3, -0.62, 0.22, 0.3, 10) | oval(0.76, -0.18, 0.19, 0.27, 28))
    return move(scale(toes | sym("0,-.15 .34,.1 .56,.55 .3,.74 0,.66"), radius), x, y)


def fish(x: float, y: float, size: float, angle: float = 0) -> Shape:
    outline = blob("1,0! .4,-.36 -.5,-.08! -1,-.38! -.86,0! -1,.38! -.5,.08! .4,.36") - oval(0.62, -0.06, 0.06)
    return move(turn(scale(outline, size), angle), x, y)


def panel(art: Relief, shape: Shape, colour: str, stuff: Stuff = POST, inset: float = 14) -> None:
    """A door or a drawer, with a raised field."""
    art.solid(shape, colour, stuff, 1.6, 3)
    art.solid(shape.buffer(-inset), colour, stuff, -2.5, 0)
    art.shade(shape.buffer(-inset), 0.2)
    art.solid(shape.buffer(-inset * 1.6), colour, stuff, 2, 1.5)


def screw(art: Relief, x: float, y: float, radius: float, colour: str = BRASS) -> None:
    art.solid(oval(x, y, radius), colour, METAL, radius / 3, radius / 6)
    art.groove(turn(box(x - radius * 0.9, y - radius / 9, radius * 1.8, radius / 4.5), x * 7 + y, x, y), 0.7)


def windows(art: Relief, area: Shape, count: int, colour: str = LAMP) -> None:
    """Short rows of lit panes, which show how big a thing is."""
    left, top, right, bottom = area.bounds
    rows = [(art.random.uniform(left, right), art.random.uniform(top, bottom)) for _ in range(count)]
    panes = join(box(x + i * 6, y, 3, 3.5) for x, y in rows for i in range(art.random.randint(1, 5))) & area
    art.shade(panes.buffer(2), 0.5)
    art.glow(panes, colour, 0.7)
    art.glow(panes, colour, 0.6, 4)


def truss(art: Relief, x: float, y: float, length: float, angle: float, colour: str, gauge: float = 30) -> None:
    """A lattice girder, from one end."""
    bays = round(length / gauge)
    with art.at(x, y, angle=angle):
        zigzag = " ".join(f"{i * length / bays},{gauge * (i % 2 - 0.5)}" for i in range(bays + 1))
        art.solid(bars(zigzag, gauge / 10), colour, METAL, 1, 2)
        for side in (-0.5, 0.5):
            art.solid(box(0, gauge * (side - 0.08), length, gauge * 0.16), colour, METAL, 1.2, 2)


def coat(art: Relief, colour: str, length: float = 330, check: str = "") -> None:
    """An overcoat with a hole for the tail. It hangs from the origin."""
    art.solid(stroke("0,26 0,10 9,0 2,-11 -8,-5", 3.5), BRASS, METAL, 1, 2)
    body = sym(f"0,24 22,22! 66,46 68,150 88,{length}! 44,{length + 9} 0,{length + 6}")
    sleeves = pair(blob("58,42! 82,66 98,160 100,236! 68,240! 62,150"))
    art.solid(body, colour, DRAPE, 13, 8)
    art.solid(sleeves, colour, DRAPE, 8, 4)
    if check:
        art.dye(ruled(body | sleeves, 30, 9), check, 0.3)
        art.dye(ruled(body | sleeves, 30, 9, 90), check, 0.3)
    art.shade(poly("-20,24 20,24 0,98"), 0.7)
    art.groove(stroke(f"0,110 5,200 9,{length + 5}", 2) | pair(bars("70,216 99,213", 2)))
    art.solid(pair(poly("17,20 38,32 38,58 28,61 42,72 1,122 13,60")), colour, PLUSH, 2, 3)
    art.solid(pair(turn(box(24, 212, 36, 14, 3), -8, 40, 216)), colour, PLUSH, 1.5, 2.5)
    art.solid(join(oval(x, y, 4) for x in (-14, 20) for y in (134, 166, 198)), "70582c", METAL, 1.5, 1)


def shoe(art: Relief, colour: str) -> None:
    """A boot, 200 long, standing on the origin."""
    upper = blob("-92,-14! -98,-60 -88,-132! -50,-124 -14,-134! 0,-82 44,-58 92,-44 100,-12!")
    art.solid(upper, colour, CHINA, 12, 5)
    caps = stroke("52,-55 42,-36 44,-14", 2) | stroke("-96,-66 -60,-52 -48,-14", 2)
    art.groove(stitches(upper.buffer(-7), 9, 2) | caps)
    art.solid(poly("-95,-17 103,-15 100,-2 0,0 -42,-8 -44,2 -92,2"), "30241c", PLANK, 2, 2)
    art.solid(join(bars(f"{-30 + i * i * 2},{-120 + i * 14} {-12 + i * i * 2.4},{-124 + i * 13}", 3.5)
                   for i in range(5)) | stroke("-16,-124 16,-140 22,-118 -14,-122 -40,-84", 3), "a89878", PLUSH, 1, 2)


def rope(art: Relief, points: str, width: float, colour: str) -> None:
    art.solid(stroke(points, width), colour, PLUSH, width / 3.5, width / 3)
    line = spline(points)
    along = np.r_[0, np.cumsum(np.hypot(*np.diff(line, axis=0).T))]
    xs, ys = (np.interp(np.arange(0, along[-1], width * 0.8), along, axis) for axis in line.T)
    twist = brush(f"{-width * 0.45},{-width / 2} {width * 0.45},{width / 2}", width / 5)
    headings = np.degrees(np.arctan2(np.gradient(ys), np.gradient(xs)))
    art.shade(join(move(turn(twist, heading), x, y) for x, y, heading in zip(xs, ys, headings)), 0.45)


def crane(art: Relief, x: float, foot: float, height: float, reach: float, colour: str) -> None:
    """A tower crane, whose jib goes left if `reach` is negative."""
    top = foot - height
    truss(art, x, foot, height + 36, -90, colour, 20)
    truss(art, x - reach / 4, top, abs(reach) * 1.25, 0 if reach > 0 else 180, colour, 14)
    art.solid(bars(f"{x - reach / 4},{top} {x},{top - 38} {x + reach * 0.9},{top} {x + reach * 0.9},{top + 70}", 1.6)
              | box(x - 14, top + 8, 28, 20, 3), colour, METAL, 1, 1)
    art.glow(box(x - 9, top + 13, 18, 5), LAMP, 0.7, 1)


def frame(art: Relief, shape: Shape, ground: str, width: float = 12, colour: str = BRASS) -> None:
    art.solid(shape, ground, CARD, -5, 6)
    art.solid(edge(shape, width), colour, METAL, width / 4, 2)
