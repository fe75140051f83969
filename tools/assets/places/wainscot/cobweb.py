"""Cobweb: webs strung from one end of the sky to the other, and what has blundered into them."""

import math
from collections.abc import Sequence
from random import Random

import numpy as np
from PIL import Image

from drawings.shapes import Shape, bars, blob, box, brush, join, oval, pair, ring, stroke, sym
from space.noise import Noise
from space.raster import Array, ramp, step, tint

from ..finish import scenery, sky
from . import CHINA, METAL, PLUSH, Relief, gas, ruled, sag, stars, truss, windows

AIR = "141a26"
SILK, RUST = "b0c0d8", "686068"


@sky
def gossamer(noise: Noise) -> Array:
    """Moonlit dust, matted with old silk."""
    cloud = gas(noise, 2.5)
    picture = ramp(cloud, "05070d 0d121e 1a2232 303c50") + stars(noise, "d0dcf0")
    for count, strength in ((70, 0.05), (420, 0.03)):
        threads = step(0.0022 * count ** 0.5, 0, noise.warp(noise.cells(count)[1], 400, 16, 90))
        picture += tint(threads * strength * step(0.25, 0.8, cloud), SILK)
    return picture


def mesh(x: float, y: float, ends: Sequence[tuple[float, float]], rounds: int, width: float, seed: int) -> Shape:
    """The slack threads between spokes that run from x,y to each of `ends`. Some are broken."""
    rng = Random(seed)
    threads = []
    for i in range(2, rounds + 1):
        knots = np.array([(x, y)]) + (np.array(ends) - (x, y)) * [[((i + rng.uniform(-0.2, 0.2)) / rounds) ** 1.2]
                                                                  for _ in ends]
        for start, end in zip(knots, knots[1:]):
            middle = (start + end) / 2 * 0.94 + np.array([x, y]) * 0.06
            if rng.random() < 0.9:
                threads.append(stroke(" ".join(f"{u},{v}" for u, v in (start, middle, end)), width))
    return join(threads)


def spokes(x: float, y: float, ends: Sequence[tuple[float, float]], width: float) -> Shape:
    return join(brush(f"{x},{y} {u},{v}", width, 0.7, 0.5) for u, v in ends)


@scenery(soft=0.7)
def orb() -> Image.Image:
    """The great web. It is drawn on black, to be added as light."""
    art = Relief(1400, 900)
    art.veil(art.whole, "000000", 1)
    angles = [(i + art.random.uniform(-0.25, 0.25)) * math.tau / 19 for i in range(19)]
    ends = [(700 + math.cos(angle) * 640, 450 + math.sin(angle) * 500) for angle in angles]
    web = mesh(700, 450, ends + ends[:1], 13, 2.2, 1)
    web |= spokes(700, 450, [(x * 1.3 - 210, y * 1.3 - 135) for x, y in ends], 4.5)
    art.veil(web, "6880b0", 0.4, 7)
    art.veil(web, SILK, 0.7)
    art.lamp(520, 300, 330, "ffffff", 0.6)
    art.shade(art.whole - box(70, 50, 1260, 800, 300), 1, 22)
    return art.image(0.27)


def bind(art: Relief, shape: Shape) -> None:
    """Winds silk round a shape."""
    art.solid(shape, "8890a0", PLUSH, 14, 5)
    for angle, pitch in ((16, 13), (-24, 19), (48, 31)):
        art.solid(ruled(shape.buffer(1.5), pitch, 3.5, angle), "a0a8b8", PLUSH, 0, 1.5)
    art.shade(shape - shape.buffer(-14), 0.4, 8)


def fly(art: Relief) -> None:
    """Clockwork, and still ticking."""
    wings = pair(blob("14,-30! 80,-70 150,-64 140,-20 70,-6"))
    art.veil(wings, "7890b0", 0.4)
    art.solid(wings - wings.buffer(-3) | pair(stroke("14,-30 80,-44 146,-50", 2) | stroke("50,-36 90,-22 130,-18", 2)),
              "8890a0", METAL, 1, 0)
    art.solid(bars("30,40 76,52", 7) | ring(88, 40, 12, 6) | ring(82, 68, 12, 6), "94783c", METAL)
    art.solid(pair(oval(20, 116, 22, 26)), "785030", CHINA, 8)
    bind(art, oval(0, 10, 44, 100))


def teapot(art: Relief) -> None:
    art.solid(ring(-74, 10, 36, 13) | brush("50,40 96,10 120,-34", 28, 1, 0.5) | oval(0, 14, 76, 62), "4c6890", CHINA,
              12)
    bind(art, blob("0,-100! 50,-30 60,50 0,90 -48,40 -40,-30"))


def lighthouse(art: Relief) -> None:
    """Upside down, with its lamp on."""
    art.solid(sym("0,70 34,70! 34,82! 22,84! 22,116! 32,118! 0,150!"), "804838", METAL, 4)
    art.glow(box(-15, 90, 30, 20), amount=0.6, soft=3)
    bind(art, sym("0,-130! 44,-80 38,0 26,76! 0,80"))


@scenery(AIR, 0.34, 0.9)
def larder() -> Image.Image:
    """A broken gantry, hung with the catch."""
    art = Relief(900, 560)
    for x, y, angle, catch in ((180, 300, 5, teapot), (450, 380, -4, fly), (720, 330, 3, lighthouse)):
        art.veil(brush(f"{x + 6},70 {x + angle * 2},{y - 80}", 4, 1, 1), SILK, 0.6)
        with art.at(x, y, angle=angle):
            catch(art)
    for left in range(40, 760, 130):
        for drop in range(30, art.random.randint(70, 150), 22):
            art.veil(stroke(sag(left, 56 + left * 0.05, left + 190, 66 + left * 0.05, drop), 2), SILK, 0.3)
    truss(art, 30, 46, 840, 3, RUST, 44)
    windows(art, box(300, 60, 300, 16), 12)
    return art.image(0.52)


@scenery(AIR, 0.36, 1.2)
def corner() -> Image.Image:
    """Two girders, and the web in the angle between them."""
    art = Relief(640, 560)
    ends = [(600, 500), (500, 330), (400, 230), (280, 140), (100, 40)]
    art.veil(blob("60,520! 600,500! 300,330 100,40!"), SILK, 0.1, 10)
    art.veil(mesh(60, 520, ends, 9, 2.4, 2) | spokes(60, 520, ends, 3.5), SILK, 0.5)
    truss(art, 56, 545, 525, -85, RUST, 36)
    truss(art, 24, 524, 600, -2, RUST, 36)
    return art.image(0.46)


@scenery(AIR, 0.2, 2)
def tatters() -> Image.Image:
    art = Relief(700, 260)
    for i in range(7):
        art.veil(brush(sag(20 + i * 14, 40 + i * 3, 680 - i * 30, 24, 40 + i * 24), 3 + i % 3 * 3), SILK, 0.26)
    return art.image(0.5)
