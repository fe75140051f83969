"""Skies, weather and light for the story cards, which are laid out at 1280x540 and rendered at twice that.

A card runs on for `WING` beyond each side. The game glides in from one wing and comes to rest on the middle.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageFilter
from shapely.geometry import Polygon

from .canvas import Canvas, mix
from .figure import Figure
from .shapes import box, brush, join, move, oval, poly, rounded, star, turn

WING = 64
MARGIN = 20  # drawn and then cropped, because blurs fade at the document's edge
LEFT, RIGHT = -WING - MARGIN, 1280 + WING + MARGIN
FRAME = box(LEFT, -MARGIN, RIGHT - LEFT, 760)


class Card(Canvas):
    def render(self, zoom: float = 1, margin: int = 0) -> Image.Image:
        whole = Canvas(self.width + WING * 2, self.height)
        with whole.group(WING):
            whole.parts += self.parts
        return whole.render(zoom, margin)


def span(canvas: Canvas) -> tuple[int, int]:
    """The left and right edges of what will be seen."""
    return (-WING, 1280 + WING) if isinstance(canvas, Card) else (0, 1280)


def card(*sky: str) -> Canvas:
    canvas = Card(1280, 540)
    canvas.fill(FRAME, canvas.linear(0, 0, 0, 540, *sky))
    return canvas


@contextmanager
def actor(canvas: Canvas, x: float, y: float, size: float = 1, angle: float = 0, mirror: bool = False,
          rim: str = "", tint: str = "", blur: float = 0, light: tuple[float, float] = (3.4, -1.6)) -> Iterator[Figure]:
    """Places a figure in a scene, rim-lit from the direction `light`."""
    with canvas.group(x, y, size, angle, mirror, tint=tint, blur=blur):
        figure = Figure(canvas)
        yield figure
        if rim:
            figure.rim(rim, -light[0] if mirror else light[0], light[1])


def noise(seed: int, roughness: float = 1.7, stretch: float = 1) -> np.ndarray:
    """540x1280 cloudy values with a mean of 0 and a deviation of 1."""
    rng = np.random.default_rng(seed)
    frequency = np.hypot(np.fft.fftfreq(540, 1.0)[:, None], np.fft.rfftfreq(1280, 1.0)[None, :] * stretch) + 0.003
    field = np.fft.irfft2(np.fft.rfft2(rng.normal(size=(540, 1280))) / frequency ** roughness)
    return (field - field.mean()) / field.std()


def haze(canvas: Canvas, seed: int, colour: str, alpha: float, top: float = 1, bottom: float = 1,
         roughness: float = 1.8, stretch: float = 2) -> None:
    """A veil of cloud, thinning from `top` to `bottom`."""
    cover = np.clip(noise(seed, roughness, stretch) * 0.3 + 0.35, 0, 1) ** 1.5
    veil = Image.new("RGBA", (1280, 540), colour)
    strength = np.clip(np.linspace(top, bottom, 540), 0, 1)[:, None] * alpha
    veil.putalpha(Image.fromarray((cover * strength * 255).astype(np.uint8)))
    left, right = span(canvas)
    canvas.picture(veil, left, 0, right - left, 540)


def stars(canvas: Canvas, seed: int, count: int = 260, bottom: float = 540) -> None:
    rng = Random(seed)
    for i in range(count):
        x, y = rng.uniform(*span(canvas)), rng.uniform(0, bottom)
        shape = star(x, y, 5, 0.9, 4) if i % 40 == 0 else oval(x, y, 0.4 + rng.random() ** 4)
        canvas.fill(shape, rng.choice(["#ffffff", "#c8dcff", "#ffe8c8"]), rng.uniform(0.25, 0.9))


def rays(canvas: Canvas, seed: int, x: float, y: float, reach: float, colour: str, alpha: float) -> None:
    rng = Random(seed)
    beams = join(turn(poly(f"0,0 {reach},0 {reach},{reach * rng.uniform(0.015, 0.12)}"), rng.uniform(0, 360))
                 for _ in range(30))
    canvas.fill(move(beams, x, y), canvas.radial(x, y, reach, colour, colour + "/0.35", colour + "/0"), alpha, 2.5,
                "screen")


def billows(canvas: Canvas, seed: int, left: float, right: float, size: float, lit: str, shade: str,
            sag: float = 0, blur: float = 0) -> None:
    """A bank of cloud from height `left` to height `right`, filling the picture below."""
    rng = Random(seed)
    with canvas.group(blur=blur):
        for row in range(3):
            puffs, x = [], LEFT - 40.0
            while x < RIGHT + 60:
                t, r = x / 1280, size * rng.uniform(0.4, 1.1)
                y = left + (right - left) * t + sag * 4 * t * (1 - t) + row * size * 0.8 + rng.uniform(0, size * 0.6)
                puffs += [oval(x, y + r * 0.4, r * 1.25, r), box(x - r, y + r * 0.5, r * 2, 600)]
                puffs += [oval(x + math.cos(a) * r, y + r * 0.4 - math.sin(a) * r * 0.8, r * rng.uniform(0.2, 0.42))
                          for a in (0.5, 1.2, 1.9, 2.6)]
                x += r * 1.2
            bank = join(puffs)
            canvas.fill(bank, mix(lit, shade, 0.3 + row * 0.2))
            with canvas.group(clip=bank):
                canvas.fill(move(bank, -size * 0.1, size * 0.4), shade, 0.85, size * 0.2)
            canvas.fill(bank - move(bank, -size * 0.03, size * 0.06), lit, 0.7 - row * 0.2)


def boulder(canvas: Canvas, seed: int, x: float, y: float, r: float, colour: str, rim: str) -> None:
    """A cratered rock lit from the right."""
    rng = Random(seed)
    count = 17 + int(r / 4)
    corners = [(a, r * (0.95 + 0.06 * math.sin(a * 3 + seed) + 0.035 * math.sin(a * 7) + rng.uniform(-0.025, 0.025)))
               for a in np.linspace(0, math.tau, count, endpoint=False)]
    rock = rounded(Polygon([(x + math.cos(a) * d * 0.86, y + math.sin(a) * d) for a, d in corners]), r * 0.03)
    canvas.fill(rock, canvas.linear(x - r, y, x + r, y, mix(colour, "#0c1024", 0.7), colour))
    for reach, alpha in ((0.62, 0.07), (0.38, 0.13), (0.2, 0.3)):
        shade = Polygon([(x - r * reach + math.cos(a) * d * rng.uniform(0.82, 0.94), y + math.sin(a) * d * 1.15)
                         for a, d in corners]).buffer(0)
        canvas.fill(rock - shade, mix(rim, "#e04808", 0.7), alpha)
    dug = oval(0, 0, 1)
    for _ in range(int(r / 3)):
        size = r * (0.02 + 0.2 * rng.random() ** 3)
        crater = oval(x + rng.uniform(-0.7, 0.7) * r, y + rng.uniform(-0.85, 0.85) * r, size * 0.7, size)
        if not crater.intersects(dug):
            dug |= crater.buffer(3)
            canvas.fill(crater & rock, "#0c0610", 0.28)
            canvas.fill((crater - move(crater, size * 0.25, 0)) & rock, mix(rim, "#e04808", 0.6), 0.35)
    canvas.fill(rock - move(rock, -r * 0.12, 0), "#ff7020", 0.6, r * 0.04)
    canvas.fill(rock - move(rock, -1 - r * 0.025, 0), rim)


def sparks(canvas: Canvas, seed: int, x: float, y: float, near: float, far: float, colour: str, count: int) -> None:
    """Streaks flying away from x,y."""
    rng = Random(seed)
    for _ in range(count):
        start = rng.uniform(near, far)
        streak = brush(f"{start},0 {start * rng.uniform(1.02, 1.14)},0", rng.uniform(0.8, 2.6))
        canvas.fill(move(turn(streak, rng.uniform(0, 360)), x, y), colour, rng.uniform(0.3, 0.9))


def finish(canvas: Canvas, vignette: float = 0.5, bloom: float = 0.3, zoom: float = 2) -> Image.Image:
    """Darkens the corners, renders, and lets the highlights spill."""
    centre = canvas.width / 2, canvas.height / 2
    canvas.fill(FRAME, canvas.radial(*centre, 760, *["#080814/0"] * 3, "#080814/0.3", "#080814"), vignette)
    picture = canvas.render(zoom, MARGIN).convert("RGB")
    spill = picture.point(lambda v: int(max(0, v - 170) * 3 * bloom)).filter(ImageFilter.GaussianBlur(22))
    return ImageChops.screen(picture, spill)


def wash(canvas: Canvas, x: float, y: float, radius: float, colour: str, alpha: float) -> None:
    """Lets everything drawn so far fall into shadow, away from a light at x,y."""
    canvas.fill(FRAME, canvas.radial(x, y, radius, *(f"{colour}/{level}" for level in (0, 0.05, 0.45, 0.85, 1))), alpha)


def beam(canvas: Canvas, corners: str, colour: str, alpha: float, blur: float = 6) -> None:
    """A shaft of light that fades from its first two corners to its last two."""
    points = np.array([[float(v) for v in corner.split(",")] for corner in corners.split()])
    (x1, y1), (x2, y2) = points[:2].mean(0), points[2:].mean(0)
    canvas.fill(poly(corners), canvas.linear(x1, y1, x2, y2, colour, colour + "/0.4", colour + "/0"), alpha, blur,
                "screen")


def bulkhead(canvas: Canvas, bottom: float, dark: str, light: str) -> None:
    """The riveted plates of the Windowsill's walls, over whatever colour is there."""
    seams = join(box(x, -20, 3, bottom + 20) for x in range(-50, RIGHT, 176)) | box(LEFT, bottom * 0.7, 1500, 3)
    studs = join(oval(x + side, y, 2) for x in range(-49, RIGHT, 176) for side in (-11, 12)
                 for y in range(14, int(bottom), 38))
    canvas.fill(move(seams | studs, 1.5, 1.2), light, 0.22)
    canvas.fill(seams | studs, dark, 0.6)
