"""Pilchard: a tidal strait over rippled sand, and a reef that has grown into a question mark."""

import numpy as np
from PIL import Image

from drawings.shapes import blob, poly, spline
from places.finish import scenery, sky
from space.noise import Noise
from space.raster import Array, blur, mix, ramp, step, tint, unit

from . import (CREAM, IRON, LAMP, TIMBER, Model, awash, caustics, crag, house, hull, lighthouse, oblong, signboard,
               sunk)

AIR, FILL = "082424", "8090a0"
CORALS = ("c07030", "b89838", "a04828", "5888a0", "a89870", "888838")
STONE, SAND = "686858", "a09868"


@sky
def shallows(sky: Noise) -> Array:
    channel = np.cos(2 * np.pi * sky.y / sky.shape[0] + 0.55 * sky.fractal(700, 60, 2.2, 1.6))
    bank = unit(0.46 + 0.2 * channel + 0.08 * sky.fractal(300, 10))
    ripples = np.sin(2 * np.pi * (sky.x / 24 + sky.y / 64) + 5 * sky.fractal(260, 60, 2.3))
    picture = ramp(bank + ripples * 0.06 * step(0.15, 0.6, bank), "020a10 04181c 082a28 123c32 304c36")
    weed = blur(step(0.9, 1.7, sky.fractal(170, 9, 1.45) + channel * 0.4), 1)
    return mix(picture, "041814", weed * 0.6) + tint(caustics(sky, 260) * bank * 0.14, "a0e0b0")


def _antler(model: Model, length: float, colour: str, forks: int, spread: float = 1) -> None:
    """A branching coral. With no `spread` it grows flat, as a fan."""
    model.tube([(0, 0, 0), (0, length, 0)], length * (0.08 + 0.12 * spread), colour, length * (0.07 + 0.1 * spread))
    model.ball(0, length, 0, length * (0.07 + 0.12 * spread), colour)
    for side in (-1, 1) if forks else ():
        with model.at(0, length, yaw=model.random.uniform(-70, 70) * spread, roll=side * model.random.uniform(12, 38)):
            _antler(model, length * model.random.uniform(0.68, 0.86), colour, forks - 1, spread)


def _coral(model: Model) -> None:
    """One of four kinds, about 50 across."""
    colour, kind = model.random.choice(CORALS), model.random.randrange(4)
    if kind == 0:
        _antler(model, 21, colour, 3)
    elif kind == 1:
        model.ball(0, 4, 0, 17, colour, 0.13)
    for part in range(4 if kind > 1 else 0):
        x, z = (model.random.uniform(-12, 12) for _ in range(2))
        with model.at(x, part * 6 * (kind - 2), z, pitch=z, roll=-x, size=1 - part * 0.13):
            if kind == 2:
                model.lathe("3,0 7,22 6,36! 4,36! 3,20", colour)
            else:
                model.lathe("2,0 8,8 23,13! 22,15! 0,12", colour, 14)


def _islet(model: Model, radius: float, height: float, corals: int, size: float) -> None:
    crag(model, f"0,0 {radius * 0.8},-2! {radius},{-height * 0.4} {radius * 1.15},{-height}", STONE, SAND)
    for _ in range(corals):
        angle, out = model.random.uniform(0, 2 * np.pi), model.random.random() ** 0.5 * radius
        with model.at(out * np.cos(angle), -max(out / radius - 0.8, 0) * height * 2, out * np.sin(angle),
                      size=size * model.random.uniform(0.6, 1.2)):
            _coral(model)


def _barge(model: Model) -> None:
    with model.at(size=(1, 0.6, 1.3)):
        hull(model, [CREAM, "6858a0", "6858a0", "303040"], "686090")
    for x in (-20, 14, 48):
        model.block(x, 0, 0, 28, 14, 34, model.random.choice([TIMBER, "686878"]))
    with model.at(-66):
        house(model, 30, 20, "8878a8", IRON)


@scenery(AIR, 0.2, 0.6)
def question() -> Image.Image:
    model = Model(0, 48, seed=8)
    hook = spline("-165,-215 -120,-335 10,-380 140,-325 165,-200 80,-100 8,-20 0,70")
    for x, z in hook[::3]:
        with model.at(x + model.random.uniform(-6, 6), model.random.uniform(-5, 5), z):
            _islet(model, model.random.uniform(36, 46), 34, 6, 0.62)
    with model.at(0, 0, 290):
        _islet(model, 58, 38, 9, 0.55)
        with model.at(pitch=-22, size=0.5):
            lighthouse(model, "a04428")
    for x, z in ((-150, -270), (20, -384), (160, -240)):
        with model.at(x, 12, z, pitch=-16, yaw=-20):
            house(model, 34, 22, CREAM, "784030")
    return awash(model.render(FILL, gloss=0.05), "286858")


@scenery(AIR, 0.22, 0.6)
def wharf() -> Image.Image:
    """Five berths, and four barges."""
    model = Model(-18, 36, size=1.12, seed=2)
    with model.at(-190, 0, -40):
        _islet(model, 80, 50, 16, 0.7)
        house(model, 84, 52, "989078", "485068")
    for x in range(-130, 220, 7):
        model.block(x, 0, -40, 6, 4, 36, model.random.choice([TIMBER, "806040"]))
    for berth, x in enumerate(range(-80, 220, 68)):
        model.tube([(x - 30, -40, -20), (x - 30, 30, -20)], 2.4, TIMBER)
        model.ball(x - 30, 32, -20, 3, LAMP)
        if berth == 2:
            model.tube([(x, 2, -22), (x + 6, -18, 10), (x - 8, -20, 40), (x + 6, -20, 66)], 1.4, CREAM)
            continue
        with model.at(x, -10, 56, yaw=-90 + model.random.uniform(-5, 5), size=0.72):
            _barge(model)
    with model.at(50, 52, -56, pitch=-20):
        signboard(model, "PILCHARD STRAIT", 224, 30, "203848")
    for x in (-30, 130):
        model.tube([(x, 0, -58), (x, 44, -58)], 2, TIMBER)
    return awash(model.render(FILL), "1c5448")


def _outcrop(seed: int, radius: float, size: float) -> Image.Image:
    model = Model(0, 42, seed=seed)
    for x, z, share in ((0, 0, 1), (radius * 1.2, 30, 0.62), (-radius * 1.1, 50, 0.5)):
        with model.at(x, (share - 1) * 50, z):
            _islet(model, radius * share, radius, int(36 * share ** 2), size)
    return sunk(model.render(FILL, gloss=0.05), 0.36)


@scenery(AIR, 0.48, 0.9)
def shoal() -> Image.Image:
    return _outcrop(4, 76, 0.8)


@scenery("041a1a", 0.56, 1.7)
def bommie() -> Image.Image:
    return _outcrop(6, 112, 1.5)


@scenery(AIR, 0.48, 0.6)
def sea_fan() -> Image.Image:
    model = Model(0, 20, seed=3)
    for roll in (-34, 0, 30):
        with model.at(roll=roll):
            _antler(model, 42, CORALS[0], 7, 0)
    model.ball(0, -6, 0, 22, STONE, 0.2)
    return model.render(FILL, gloss=0)


@scenery(AIR, 0.5, 0.6)
def anchor() -> Image.Image:
    model, rust = Model(-14, -14, 32), "886040"
    model.tube([(0, -84, 0), (0, 84, 0)], 9, rust, 7)
    model.tube([(-74, -34, 0), (-48, -72, 0), (0, -88, 0), (48, -72, 0), (74, -34, 0)], 8, rust)
    model.block(0, 54, 0, 110, 14, 22, TIMBER)
    for side in (-1, 1):
        with model.at(side * 74, -34, roll=-side * 24):
            model.slab(blob("0,30! 17,-12! 0,-6 -17,-12!"), 2, 10, rust)
    with model.at(0, 98):
        model.hoop(16, 4, rust)
    for x, y in ((-30, -84), (6, -90), (36, -76)):
        with model.at(x, y, 8, roll=-32, size=0.7):
            _coral(model)
    return model.render(FILL, 0.3, 0.05)


@scenery(AIR, 0.46, 0.6)
def tide_gauge() -> Image.Image:
    model = Model(0, 24, -4, seed=9)
    _islet(model, 46, 50, 7, 0.8)
    model.block(0, 0, 0, 46, 210, 8, "a0a088")
    for mark in range(2, 20):
        model.slab(oblong(-15, mark * 10, 14 if mark % 4 == 0 else 8, 3), 4, 5, IRON)
    for y, word in ((62, "PAW"), (122, "CHIN"), (182, "EAR")):
        model.text(word, 7, y + 8, 4, 8, IRON)
    model.slab(poly("-30,210 30,210 26,244 12,228 -12,228 -26,244"), -6, 8, "a04428")
    return sunk(model.render(FILL, 0.2), 0.15)
