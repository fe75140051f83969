"""Halibut: an ocean pouring into a pit, the door that it has uncovered, and harbours left a mile in the air."""

import numpy as np
from PIL import Image

from drawings.shapes import blob, box, edge, join, oval
from places.finish import scenery, sky
from space.noise import Noise, sample
from space.raster import Array, bell, blur, mix, paint, ramp, stack, step, straighten, tint

from . import (BRASS, CREAM, IRON, LAMP, TIMBER, Model, arch, cloud, crag, house, lighthouse, oblong, paw, signboard,
               sunk, trawler)

AIR, FILL = "182028", "8090a8"
SEA = "06090e 0c1219 151f28 223039 384850"
ROCK, TURF = "787068", "607050"


@sky
def sea(sky: Noise) -> Array:
    waves = blur(sky.warp(-np.abs(sky.fractal(44, 7, 1.9, 3.4)), 200, 7, 30), 0.8) + 0.9 * sky.fractal(130, 40, 2, 3)
    slope = waves - np.roll(waves, (3, 1), (0, 1))
    weather = sky.fractal(700, 90, 2, 2)
    foam = step(0.9, 1.9, waves + 0.3 * sky.fractal(12, 4) + weather * 0.25)
    return ramp(0.47 + 0.13 * slope + 0.03 * waves + 0.1 * weather, SEA) + tint(foam * 0.1, "b0c8d0")


@scenery(soft=0.6)
def cataract() -> Image.Image:
    """Seen aslant: the sea races in from every side, and the far lip falls as a curtain."""
    noise = Noise("cataract", 1300, 720)
    x, y = (noise.x - 650) / 490, (noise.y - 370) / 235
    angle = np.arctan2(y, x) / (2 * np.pi) * 1300
    lip = np.interp(angle, np.linspace(-650, 650, 1300), noise.fractal(160, 26, 2)[0]) * 0.018
    out = np.hypot(x, y) + lip
    rush = sample(noise.fractal(170, 24, 1.3, 0.09), angle, out * 200)
    rapids = ramp(0.22 + 0.5 * bell(out - 1, 0.09) + 0.14 * rush, "101c24 243c48 486870 8ca4a8")
    edges = np.argmax(out < 1, 0)
    drop = noise.y - edges
    threads = noise.shift(noise.fractal(900, 70, 1.35, 0.05), x * drop * 0.12, -edges)
    curtain = ramp((0.7 + 0.14 * threads + 0.12 * x) * np.exp(-np.maximum(drop, 0) / 300) - 0.2 * bell(drop - 9, 9),
                   "060c14 122834 284c5c 547c88 98b0b4")
    spray = noise.warp(noise.fractal(170, 7, 1.8, 1.8), 80, 6)
    curtain = mix(curtain, ramp(0.5 + 0.17 * spray, "101820 283844 506470"), step(170, 300, drop + spray * 26))
    curtain = mix(curtain, "05080c", step(280, 450, drop + spray * 20) * 0.85)
    return straighten(stack(paint(rapids, step(1.3, 1.0, out - rush * 0.02) * 0.9), paint(curtain, step(1, 0.99, out))))


@scenery(AIR, 0.26, 0.6)
def door() -> Image.Image:
    """The way in, which has a cat flap."""
    model = Model(-14, 16, size=0.86)
    leaf = arch(0, -60, 170, 370)
    for plank in range(-72, 73, 24):
        model.slab(oblong(plank, -60, 22, 380) & leaf, -8, 0, model.random.choice(["884828", "7c4024", "905030"]))
    model.slab(leaf.buffer(5) - leaf.buffer(-1), -12, -6, "f08828ff")
    for course in range(9):
        for side in (-1, 1):
            model.block(side * 108, course * 32 - 62, 0, 38 + course % 2 * 8, 30, 56, ROCK)
    for stone in range(11):
        with model.at(0, 225, roll=stone * 16.4 - 82):
            model.block(0, 89, 0, 28, 38 + (stone == 5) * 12 + (stone in (2, 8)) * 24, 56, ROCK)
    for hinge in (130, 226):
        model.slab(box(-84, hinge, 110, 11, 4) | oval(30, hinge + 5.5, 10), 0, 4, IRON)
    model.slab(edge(box(-36, 40, 72, 70, 10), 8) | paw(0, 76, 18), 0, 6, BRASS)
    model.ball(58, 160, 10, 9, BRASS)
    with model.at(0, 186, 5):
        signboard(model, "WAY IN", 88, 26, "203040")
    for _ in range(40):
        x, y = model.random.choice((-1, 1)) * model.random.uniform(90, 128), model.random.uniform(20, 250)
        model.tube([(x, y, 30), (x + 2, y - 14, 32), (x - 1, y - model.random.uniform(22, 50), 31)], 2.6, "405030", 0.6)
    return sunk(model.render(FILL, 0.2), 0.3)


def _stack(model: Model, radius: float, height: float) -> None:
    crag(model, f"0,0 {radius},0! {radius * 0.8},-50 {radius * 0.7},{-height / 2} {radius},{-height}", ROCK, TURF, 0.17)


@scenery(AIR, 0.2, 0.6)
def harbour() -> Image.Image:
    """Its boats still hang from their moorings."""
    model = Model(0, 18, seed=7)
    _stack(model, 84, 330)
    with model.at(-30, 0, -24, size=0.7):
        lighthouse(model, "304868")
    for x, z in ((24, -20), (-46, 32), (0, 44), (48, 24)):
        with model.at(x, 0, z, yaw=model.random.uniform(-40, 10)):
            house(model, 36, model.random.choice([22, 36]), model.random.choice([CREAM, "a07850"]), "585868", 16)
    model.block(0, -6, 30, 290, 5, 22, TIMBER)
    for x, drop, colour in ((-134, 46, "386890"), (132, 84, "a06828"), (94, 30, "487868")):
        model.tube([(x, 14, 42), (x, -6, 42)], 2, TIMBER)
        model.ball(x, 16, 42, 2.6, LAMP)
        model.tube([(x, -6, 42), (x, -drop, 42)], 0.9, CREAM)
        model.tube([(x, -6, 30), (x * 0.45, -56, 20)], 1.8, TIMBER)
        with model.at(x, -drop - 40, 60, roll=88, size=(0.46, 0.46 * -np.sign(x), 0.46)):
            trawler(model, colour)
    return sunk(model.render(FILL), 0.36)


@scenery(AIR, 0.4, 1)
def stranded() -> Image.Image:
    model = Model(0, 18, seed=2)
    _stack(model, 34, 210)
    with model.at(6, 26, 0, yaw=-20, roll=-11, size=0.95):
        trawler(model, "386890")
    net = join(edge(oval(x, y, 8), 1) for x in range(-80, -30, 9) for y in range(-70, 30, 9))
    model.slab(net & blob("-82,30! -36,24! -46,-30 -62,-66 -76,-20"), 30, 31, "908868")
    return sunk(model.render(FILL), 0.45)


@scenery(AIR, 0.62, 1.5)
def flatfish() -> Image.Image:
    """A halibut, on its way down with the rest of the sea."""
    model = Model(-10, -14, -28)
    for x in np.linspace(-84, 70, 44):
        half = 52 * np.sqrt(1 - (x / 98) ** 2)
        for side in (-1, 1):
            model.tube([(x, 0, 0), (x - 12, side * (half + 20 * bell(x + 10, 70)), 0)], 4.5, "685838", 1.6)
    for ray in np.linspace(-1, 1, 13):
        model.tube([(-84, ray * 6, 0), (-146 - ray * ray * 9, ray * 38, 0)], 3.6, "887850", 3)
    with model.at(size=(1, 0.52, 0.16)):
        model.ball(0, 0, 0, 102, "807458")
    for _ in range(26):
        model.slab(oval(model.random.uniform(-62, 44), model.random.uniform(-28, 28), 3.4), 8, 16.5, "504430")
    for x, y in ((66, 18), (76, 2)):
        model.ball(x, y, 12, 6.5, "a89860")
        model.ball(x + 1, y, 16, 3.6, "101010")
    model.tube([(98, -6, 6), (86, -12, 10), (78, -22, 10)], 1.6, "302818")
    return model.render(FILL, 0.25)


@scenery(soft=2)
def spray() -> Image.Image:
    return cloud("halibut", 800, 240, "788c98", 0.3)
