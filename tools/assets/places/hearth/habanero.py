"""Habanero: the sun in a grate, with bellows at its side, chimneys round it and coal on the way."""

import numpy as np
from PIL import Image

from drawings.shapes import blob, join, move, oval, scale
from space.noise import Noise, seeded
from space.raster import Array, blur, ramp, step, tint, unit

from ..finish import scenery, sky
from . import (BRASS, COPPER, EMBER, IRON, PAW, PURPLE, SOOT, STEEL, Model, Paint, circle, fumes, plated, relief,
               shining, sun)

AIR, FIRELIGHT = "18161a", "d05820"
COAL, LEATHER = Paint("38363c", 0.8), Paint("7c4030", 0.35, wear=1.6)


@sky
def smoke(noise: Noise) -> Array:
    """Heaps of ash-grey smoke, with fire in the gaps."""
    heaps = blur(noise.warp(0.2 * noise.fractal(520, 60) - noise.ridges(260, 5, 0.5), 90, 5), 1.6)
    level = (heaps - heaps.mean()) / heaps.std()
    picture = ramp(0.42 + 0.1 * level + 0.3 * np.tanh(relief(blur(level, 2), 6)), "070609 121116 201e25 34313a")
    fire = step(-0.7, -2.8, level) * unit(0.6 + 0.4 * noise.fractal(600, 100))
    return picture + tint(fire * 0.2 + blur(fire, 26) * 0.22, "e04810")


@scenery(soft=0.7)
def stoked_sun() -> Image.Image:
    return shining(sun("habanero", 700, 205, "000000 2c0a02 6c2404 b85c0c ffb838"))


def grate(model: Model) -> None:
    """An iron basket round a sun of radius 205 at the origin. Only its near side is there to hide it."""
    for x, y, bearing in circle(20, 1):
        if bearing <= 180:
            bends = np.radians(np.linspace(-72, -4, 12))
            model.tube(np.c_[np.outer(np.cos(bends), (x, y)), np.sin(bends)] * 222, 6.5, IRON)
            with model.at(x * 222, y * 222, -18):
                model.lathe("6,0 11,12 0,44", IRON, sides=10)
    for radius, z in ((220, -34), (176, -138)):
        model.tube([(x, y, z) for x, y, _ in circle(48, radius, -15)[:29]], 9, IRON)
    with model.at(z=-270):
        model.lathe("0,-50 150,-30 168,-24 168,0 110,6 70,30 84,62 0,62", plated("64504c", 30))
        model.windows(168, -16, 48)


def bellows(model: Model) -> None:
    """The nozzle is at the origin, pointing left."""
    board = blob("110,-26! 220,-78 340,-128 440,-90 470,0 440,90 340,128 220,78 110,26!")
    outline = np.array(board.exterior.coords)
    folds = []
    for i, opening in enumerate(np.linspace(-0.24, 0.24, 11)):
        x, y = ((outline - (290, 0)) * (0.87 if i % 2 else 0.98) + (290, 0)).T
        folds.append(np.c_[x, y, (x - 80) * opening])
    for fold in zip(folds, folds[1:]):
        model.sheet(np.array(fold), LEATHER)
    handle = blob("450,-22! 540,-14 590,-26 610,0 590,26 540,14 450,22!")
    planks = Paint(lambda points: tint(np.where(points[:, 1] % 36 < 2.5, 0.5, 1), "8c6038"), wear=1.8)
    for side in (-1, 1):
        with model.at(80, lean=side * 13.5), model.at(-72):
            model.slab(board | handle, -7, 7, planks)
            model.slab(board - board.buffer(-11), 7, 9, BRASS)
            model.slab(join(oval(x, y, 3.5) for x, y in outline[::3] * 0.96 + (12, 0)), 9, 12, STEEL)
            model.slab(move(oval(0, 0, 62) - scale(PAW, 46), 340, 0), 7, 11, PURPLE)
    with model.at(lean=90):
        model.lathe("9,0 13,0 12,10 22,84 30,88 30,98 26,100 34,128 0,128", BRASS)


@scenery(AIR, 0.26, 0.7)
def forge() -> Image.Image:
    model = Model(14)
    grate(model)
    with model.at(232, 40, 10, lean=-10, tip=-24):
        bellows(model)
    model.truss((150, 0, -284), (640, 0, -284), 30, IRON)
    for x, z in ((380, -30), (610, -50)):
        model.truss((x, 0, -284), (x, 0, z), 28, IRON)
    with model.at(495, 20, -268):
        anvil = blob("-56,0! -24,-24 -28,-46! -100,-78! 62,-80! 62,-62! 26,-46! 24,-24 56,0!")
        model.facade(anvil, (0, -20, 0), 44, STEEL)
        model.block((6, 6, 80), (56, 20, 11), EMBER)
    return model.render(FIRELIGHT)


def wagon(model: Model) -> None:
    random = seeded(str(model.origin))
    model.block((0, 0, 14), (124, 58, 40), plated("54487c", 34))
    model.block((0, 0, 50), (130, 64, 6), IRON)
    model.tube([(-76, 0, 20), (76, 0, 20)], 3, IRON)
    for x, y in random.uniform((-50, -18), (50, 18), (26, 2)):
        model.ball((x, y, 70 - abs(x) * 0.3 - abs(y) * 0.4), random.uniform(9, 15), COAL, 0.5)
    for x in (-38, 38):
        with model.at(x, 32, 14, tip=-90):
            model.handwheel(13, STEEL)


@scenery(AIR, 0.45, 1)
def coal_train() -> Image.Image:
    model = Model(26, 0.8)
    model.truss((-960, 0, -16), (960, 0, -16), 28, IRON)
    for x in range(-600, 301, 150):
        with model.at(x):
            wagon(model)
    return model.render(FIRELIGHT, 0.85, 1400)


@scenery(AIR, 0.38, 1.3)
def chimneys() -> Image.Image:
    model = Model(30)
    for x, y, height in ((-72, -30, 330), (6, 20, 420), (84, -10, 270)):
        with model.at(x, y):
            model.lathe(f"42,0 30,{height - 34} 39,{height - 24} 39,{height} 28,{height} 26,{height - 40}",
                        plated("7c4838", 20))
            model.drum(27, height - 20, height - 12, Paint("802408", glow=0.7, wear=3))
            model.hoop(37, height, 4, SOOT)
            for z in range(height - 70, 60, -80):
                model.hoop(43 - 12 * z / height, z, 2.6, COPPER)
    return model.render(FIRELIGHT, 0.6, mist=230)


@scenery(soft=1.2)
def draught() -> Image.Image:
    return fumes("draught", 800, 220, "30241e", 6)
