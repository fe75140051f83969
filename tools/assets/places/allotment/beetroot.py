"""Beetroot: Snag's water, with his fishing stage, his rods and his best catch."""

import numpy as np
from PIL import Image

from drawings.shapes import blob, join, move, oval, poly, scale, turn
from places.finish import scenery, sky
from space.noise import Noise
from space.raster import Array, paint, ramp, stack, step, straighten, tint

from . import (BRASS, IRON, PLUM, TIMBER, WOOD, Diorama, Point, banded, coursed, curve, fence, girder, house, lantern,
               mist, mottled, nebula, sign, wave, wheel, window)

AIR = "24162a"
LIGHT = "d8b8a0", "484060"
LINE = "a8a098"
REED = mottled("38482c 687440", 20)
SLANT = 26
FLAT = np.sin(np.radians(SLANT))  # how much the slant squashes a circle on the water


@sky
def water(field: Noise) -> Array:
    """The stars, reflected in a pool the colour of pickling vinegar."""
    picture = nebula(field, 0.42 + 0.14 * wave(field, 1, 1, 0.7), "060410 120a1c 241024 381828 502c30", "685090",
                     "0c0816", "b07858", -0.4)
    swell = field.fractal(26, 7, 1.5, 7)
    ripple = 5 * field.fractal(30, 9, 1.5, 6)
    picture = np.dstack([field.shift(picture[..., channel], 12 * swell, ripple) for channel in range(3)])
    glints = step(0.7, 2.2, swell) * step(-0.8, 1.4, field.fractal(600, 80, 2, 2))
    return tint(1 + 0.09 * swell, picture) + tint(glints * 0.12, "b09098")


def afloat(model: Diorama, waterline: float, *rings: Point) -> Image.Image:
    """Renders the model over ripples. A ring is its pixel and its reach; below `waterline` things fade."""
    pool = Noise("ripples", *model.size)
    picture = np.asarray(model.render(*LIGHT), np.float32) / 255
    crests = np.zeros(pool.shape, np.float32)
    for x, y, reach in rings:
        out = np.hypot(pool.x - x, (pool.y - y) / FLAT) / reach
        crests += step(0.3, 1, np.sin(out ** 0.8 * 24)) * step(1, 0.1, out)
    sunk = 1 - 0.5 * step(waterline, waterline + 8, pool.y)
    return straighten(stack(paint("907888", crests * 0.4), paint(picture[..., :3], picture[..., 3] * sunk)))


def bobber(model: Diorama, x: float, y: float, size: float) -> None:
    with model.at(x, y, 0, size, lean=8):
        model.lathe(curve((11, 0), (13, 9), (9, 20), (2, 27)), banded("c8bca0 b85020 b85020", 10))
        model.tube([(0, 0, 26), (0, 0, 58)], 1.6, banded("c8bca0 302830", 8))


def rod(model: Diorama, butt: Point, yaw: float, length: float, rise: float) -> None:
    """A winch with a rod on it, bent by whatever is on the line."""
    with model.at(butt[0], butt[1], butt[2], yaw=yaw):
        bend = curve((0, 0, 0), (length * 0.3, 0, rise * 0.6), (length * 0.68, 0, rise), (length, 0, rise * 0.86))
        model.tube(bend, 5.5, banded("8c6c38 a88448 a88448 443020", 9), 0.22)
        model.tube(bend[:5], 8, mottled("8c7050 b09468", 3))
        eyes = bend[9::6] - (0, 0, 8)
        for eye in eyes:
            wheel(model, eye, 4.5, BRASS, 2)
        model.tube([(22, -8, 34), *eyes, bend[-1], (length, 0, 40 - butt[2])], 0.7, LINE)
        model.box((8, 0, 0), (44, 26, 12), PLUM)
        with model.at(22, 2, 34, tip=90):
            model.lathe([(0, 12), (21, 12), (21, 0)], PLUM)
        wheel(model, (22, -13, 34), 22, BRASS, 7)
        model.tube([(22, -16, 34), (44, -18, 14), (44, -32, 14)], 2.4, IRON)
        with model.at(length, 0, -butt[2]):
            bobber(model, -6, 0, 0.85)


def trophy(model: Diorama) -> None:
    """A tanker, hung up by the tail to be weighed."""
    girder(model, (0, 0, 0), (0, 0, 250), 13, WOOD)
    girder(model, (14, 0, 244), (-92, 0, 244), 11, WOOD)
    model.tube([(-68, 0, 244), (-68, 0, 190)], 1.3, LINE)
    wheel(model, (-68, -2, 220), 12, BRASS, 3)
    with model.at(-68, 0, 20):
        model.lathe(curve((0, 0), (19, 18), (27, 60), (25, 115), (10, 160), (8, 172)),
                    coursed("38587c 54789c", 26, 19))
        model.cutout(poly("-8,-140 -34,-182 0,-168 34,-182 8,-140") | poly("-44,-105 0,-60 44,-105 0,-92"), 0,
                     "48688c", 3)
        for z in (34, 58, 82, 106):
            window(model, 0, -27, z, 8, 7)


def stage(model: Diorama) -> None:
    for x in range(-230, 171, 10):
        model.box((x, model.random.uniform(-3, 3), 50), (9, 170, 5), model.random.choice([WOOD, "5a4430", "8c7050"]))
    for x in range(-225, 171, 65):
        for y in (-80, 80):
            model.tube([(x, y, 0), (x, y, 68)], 5.5, lambda points: ramp(points[:, 2] / 50, "24302c 5a4430"))
        if x < 150:
            model.tube([(x, -84, 8), (x + 65, -84, 48)], 2.2, WOOD)
    fence(model, [(-225, 82, 55), (165, 82, 55)], WOOD, 22)
    with model.at(-110, 30, 62, 1.6, 14):
        house(model, 80, 52, 40, TIMBER, banded(f"{PLUM} 3c3058", 3, 0))
        with model.at(0, -8, 58):
            sign(model, "SNAG'S WATER", 9, 9)
    for x, y, z in ((-40, -55, 55), (-6, -60, 55), (-26, -56, 71)):
        model.box((x, y, z), (30, 18, 15), banded("3c5c48 3c5c48 3c5c48 283830", 3))
    for x in (-225, 35, 165):
        lantern(model, x, -80, 70, 60)
    with model.at(-235, -40, 50):
        trophy(model)


def bulrushes(model: Diorama, x: float, y: float, height: float, count: int) -> None:
    for i in range(count):
        foot = np.array([x + model.random.gauss(0, 20), y + model.random.gauss(0, 16), 0])
        sway, tall = model.random.gauss(0.06, 0.17), height * model.random.uniform(0.55, 1)
        stem = curve(foot, foot + (sway * tall * 0.3, 0, tall * 0.55), foot + (sway * tall, 0, tall))
        model.tube(stem, height / 60, REED, 0.15)
        if i % 3 == 0:
            model.tube(stem[21:27], height / 34, "74482c")


@scenery(AIR, 0.28, 0.5)
def fishing_stage() -> Image.Image:
    model = Diorama(1040, 580, (420, 400), SLANT)
    stage(model)
    rings = [(420 + x, 400 + 80 * FLAT, 62) for x in range(-225, 171, 65)]
    for x, y, yaw, length, rise in ((10, 55, 20, 330, 270), (85, 0, 0, 420, 250), (115, -55, -26, 300, 190)):
        rod(model, (x, y, 55), yaw, length, rise)
        way = np.radians(yaw)
        rings.append((420 + x + length * np.cos(way), 400 - (y + length * np.sin(way)) * FLAT, 105))
    bulrushes(model, -330, -120, 110, 22)
    return afloat(model, 580, *rings)


@scenery(AIR, 0.42, 0.8)
def baited_hook() -> Image.Image:
    model = Diorama(300, 400, (150, 130), SLANT)
    bobber(model, 0, 0, 2.2)
    model.tube([(0, 0, 0), (0, 0, -120)], 1, LINE)
    model.ball((0, 0, -70), 7, IRON, 1.7)
    wheel(model, (0, 0, -126), 7, "b0b4b8", 2)
    model.tube(curve((0, 0, -132), (2, 0, -200), (-4, 0, -255), (-38, 0, -276), (-68, 0, -248), (-66, 0, -200)), 5,
               "b0b4b8", 0.5)
    model.cutout(poly("-67,186 -52,222 -68,214"), -2, "b0b4b8", 2)
    model.tube(curve((34, 0, -165), (8, -9, -180), (-14, 0, -198), (14, 6, -216), (6, -10, -244), (30, 0, -268)), 7,
               banded("a87858 8c6048", 4), 0.6)
    return afloat(model, 146, (150, 130, 145))


@scenery(AIR, 0.46, 0.9)
def reed_bed() -> Image.Image:
    model = Diorama(420, 320, (210, 220), SLANT)
    bulrushes(model, -40, 20, 200, 36)
    for x, y, radius in ((70, -30, 46), (130, 30, 34), (5, -95, 38), (-115, -60, 30)):
        with model.at(x, y, 1, yaw=x * 3, tip=-90):
            model.cutout(scale(oval(0, 0, 1) - poly("0,0 1.2,-.25 1.2,.25"), radius), 0, REED, 2)
    return afloat(model, 320, (190, 220, 185))


@scenery(soft=2)
def shoal() -> Image.Image:
    """Shadows of fish."""
    model = Diorama(520, 220, (260, 110), 0)
    fish = blob("60,0! 25,-16 -20,-9 -42,-2! -64,-17! -57,0! -64,17! -42,2! -20,9 25,16") | poly("20,-14 -8,-28 -8,-9")
    model.cutout(join(move(turn(scale(fish, size), angle), x, y) for x, y, size, angle in (
        (150, -10, 1.4, -5), (-20, -62, 1.05, 4), (-40, 55, 1.15, -8), (-175, -8, 0.9, 6))), 0, "000000")
    return straighten(paint("05030a", np.asarray(model.render())[..., 3] / 255 * 0.42))


@scenery(soft=1.5)
def marsh_mist() -> Image.Image:
    return mist("beetroot", 860, 170, "1c1228 40304c 887078", 0.4)
