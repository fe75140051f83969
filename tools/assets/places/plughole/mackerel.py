"""Mackerel: the inside of a great sink, with a fishing town on its soap dish and shoals passing the taps."""

import numpy as np
from PIL import Image

from drawings.shapes import bars, box, edge, join, move, oval, scale, stroke, turn
from places.finish import scenery, sky
from space.noise import Noise
from space.raster import Array, blur, mix, ramp, step, tint, unit

from . import (BRASS, CREAM, IRON, TIMBER, Model, caustics, fish, house, lighthouse, oblong, paw, signboard, sunk,
               trawler)

AIR, FILL = "0c2034", "7890a8"
CHROME, CHINA, TILE = "8ca0ac", "b8c4c4", 64


@sky
def tiles(sky: Noise) -> Array:
    row = (sky.y // TILE).astype(int)
    x = (sky.x + row % 2 * TILE) % sky.shape[1]
    inset = np.minimum(TILE - np.abs(x % (TILE * 2) - TILE), TILE / 2 - np.abs(sky.y % TILE - TILE / 2))
    height = blur(step(1, 9, inset), 1.2)
    relief = height - np.roll(height, (1, 1), (0, 1))
    firing = sky.random.normal(0, 1, (16, 12))[row, (x // (TILE * 2)).astype(int)]
    shade = 0.5 + 0.045 * firing + 0.13 * sky.fractal(800, 60) + relief * 0.55
    glaze = ramp(shade, "040a12 081826 0e283c 183c54 2c5870")
    picture = mix(glaze, "08161c", step(3, 1, inset) * 0.55)
    picture = mix(picture, "141c14", step(0.5, 2.6, sky.fractal(240, 8, 1.6, 0.2)) * 0.5)
    return picture + tint(unit(caustics(sky, 110)) * 0.14, "80c8e8")


def _tap(model: Model, letter: str, colour: str) -> None:
    with model.at(pitch=90):
        model.lathe("58,0 56,8! 42,14 34,26! 28,30 28,96", CHROME)
    with model.at(0, 0, 110):
        model.ball(0, 0, 0, 46, CHROME)
        model.lathe("34,24 34,48! 40,50! 40,60! 30,64 18,88 11,96 11,122", CHROME)
        with model.at(0, 124, pitch=-52):
            for yaw in range(20, 380, 90):
                with model.at(yaw=yaw):
                    model.tube([(0, 0, 0), (58, 0, 0)], 12, CHROME, 8)
                    model.ball(62, 0, 0, 15, CHROME)
            model.lathe("27,-10 27,12! 22,15!", BRASS)
        with model.at(0, 136, 16, pitch=-14):
            model.slab(oval(0, -4, 21), 0, 10, CHINA)
            model.text(letter, 0, -4, 10, 22, colour)
    model.tube([(0, 0, 120), (0, 6, 180), (0, -22, 232), (0, -84, 246)], 27, CHROME, 23)
    with model.at(0, -96, 246):
        model.lathe("0,0 27,0! 28,14 23,18", BRASS)


def _chain(model: Model, points: Array) -> None:
    for point, ahead in zip(points, points[1:]):
        x, y, z = point
        model.ball(x, y, z, 5.5, CHROME)
        model.tube([point, ahead], 1.6, CHROME)


@scenery(AIR, 0.22, 0.6)
def taps() -> Image.Image:
    model = Model(0, 12)
    for x, letter, colour in ((-150, "H", "a03818"), (150, "C", "2050a0")):
        with model.at(x, yaw=-20):
            _tap(model, letter, colour)
    plate = box(-122, -150, 124, 54, 24)
    model.slab(plate, 0, 5, CHROME)
    model.slab(join(box(x - 64, -140, 8, 34, 3.5) for x in range(-40, 41, 16)), 5, 6, "081014")
    t = np.linspace(0, 1, 15)
    _chain(model, np.c_[-60 - t ** 1.8 * 24, -152 - 170 * t, 14 + 0 * t])
    with model.at(-100, -362, 14, pitch=24, roll=-22):
        model.lathe("0,10 54,8 72,0! 72,-8! 66,-10! 58,-42! 0,-42", "785040")
        model.lathe("0,20 16,17 24,9", BRASS)
        with model.at(0, 30):
            model.hoop(15, 3.4, BRASS)
    for y, radius in ((-126, 9), (-166, 6), (-222, 4)):
        with model.at(66, y, 231, size=(1, 1.7, 1)):
            model.ball(0, 0, 0, radius, "58a0c0")
    return model.render(FILL, 0.05, 0.85)


@scenery(AIR, 0.22, 0.6)
def town() -> Image.Image:
    model = Model(0, 14, seed=5)
    with model.at(size=(1, 1, 0.55)):
        model.lathe("0,-6 170,-6 192,8! 202,6 190,-22 130,-62 40,-84 24,-110 0,-122", CHINA, 30)
    with model.at(-20, 14, -34, size=(1, 0.36, 0.4)):
        model.lathe("0,170 100,164 134,110 138,0", "b8a858")
    walls = ["b0a890", "a86840", "5880a0", "b09048"]
    for x, y, z in [(x, 72, -34) for x in (-96, -48, 2, 50)] + [(x, -4, 56 - abs(x) / 5) for x in range(-140, 110, 47)]:
        with model.at(x, y, z, yaw=model.random.uniform(-40, 20)):
            house(model, 36, model.random.choice([22, 38]), model.random.choice(walls), "585868", 16)
    with model.at(148, -4, 0, size=0.85):
        lighthouse(model, "a04428")
    model.block(-240, 0, 20, 120, 4, 26, TIMBER)
    for x in range(-294, -190, 22):
        model.tube([(x, 10, 34), (x, 0, 34)], 1.6, TIMBER)
        model.tube([(x, 0, 30), (-160, -34, 30)], 1.3, TIMBER)
    for x, y in ((-270, -52), (-190, -116)):
        model.tube([(x + 34, y, 40), (x + 44, y / 2, 40), (x + 40, 0, 34)], 0.7, CREAM)
        with model.at(x, y, 50, yaw=-14, size=0.36):
            trawler(model, "386890")
    with model.at(0, -8, 122):
        signboard(model, "FRESH FISH", 124, 28, "203848")
    return model.render(FILL, gloss=0.35)


def _shoal(seed: int, count: int, size: float) -> Image.Image:
    """A ribbon of fish, all following the one in front."""
    model, spread = Model(), np.random.default_rng(seed)
    for t in np.tanh(spread.normal(0, 0.7, count)):
        y = 52 * np.sin(t * 3 + seed) + spread.normal(0, 30) * (1.08 - t * t)
        with model.at(t * 470, y, spread.uniform(0, 9), spread.uniform(-40, 30), spread.uniform(-50, 30),
                      np.degrees(0.33 * np.cos(t * 3 + seed)) + spread.normal(0, 5), size * spread.uniform(0.7, 1.2)):
            model.slab(fish().simplify(0.02), 0, 0.05, "6890a0")
    return model.render(FILL, gloss=0.1)


@scenery(AIR, 0.42, 0.6)
def far_shoal() -> Image.Image:
    return _shoal(1, 300, 9)


@scenery("020a10", 0.9, 1.2)
def near_shoal() -> Image.Image:
    return _shoal(3, 110, 13)


@scenery(AIR, 0.45, 0.6)
def soap() -> Image.Image:
    model = Model(0, -12, 18)
    bar = box(-110, -64, 220, 128, 40)
    for lift in range(12):
        model.slab(bar.buffer(-16 * (lift / 11) ** 2.4), -20, lift * 1.5, "a89c58")
    model.slab(edge(bar.buffer(-26), 3) | paw(0, 20, 13), 16, 19, "988c4c")
    model.text("SOAP", 0, -12, 18, 28, "585028")
    for _ in range(70):
        angle = model.random.gauss(3.7, 0.5)
        model.ball(112 * np.cos(angle), 62 * np.sin(angle) + model.random.gauss(0, 9), model.random.uniform(-10, 14),
                   model.random.uniform(4, 13), "7898a0")
    return model.render(FILL, 0.06)


@scenery(AIR, 0.5, 0.6)
def brush() -> Image.Image:
    model = Model(0, -32, -24)
    with model.at(pitch=-90):
        back = box(-130, -40, 260, 80, 38)
        model.slab(back, 0, 18, "987040")
    for x in range(-116, 117, 4):
        for z in (-28, -10, 10, 30):
            reach = z * (1 - (abs(x) / 135) ** 6)
            model.tube([(x, 0, reach), (x * 1.1 + model.random.gauss(0, 3), -52, reach * 1.3)], 1.6, "a89868")
    model.slab(move(scale(fish(), 16, 22), 0, 9), 39, 41, "503820")
    return model.render(FILL, 0.2)


@scenery(AIR, 0.55, 0.6)
def sluice_gate() -> Image.Image:
    model = Model(-10, 10)
    for y in range(-120, 40, 23):
        model.block(0, y, 0, 200, 21, 12, TIMBER)
    model.slab(bars("-90,-110 90,30", 9) | bars("-90,30 90,-110", 9) | oblong(0, 30, 12, 90), 6, 10, IRON)
    for x in (-110, 110):
        model.block(x, -170, 0, 24, 260, 34, "586870")
    model.block(0, 84, 0, 264, 22, 40, "586870")
    with model.at(0, 96, 28):
        model.hoop(42, 5, "904828")
        model.slab(join(turn(stroke("-40,0 40,0", 5), angle) for angle in (15, 75, 135)), -2, 2, "904828")
    return sunk(model.render(FILL, 0.2), 0.25)
