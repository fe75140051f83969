"""Turbot: Gimbal's house and garden at dusk, laid for tea and a duel, with down in several directions."""

import numpy as np
from PIL import Image

from drawings.shapes import box, edge, join, oval, poly
from places.finish import scenery, sky
from space.noise import Noise
from space.raster import Array, blur, mix, ramp, step, tint, unit

from . import BRASS, CREAM, LAMP, Model, arch, crag, house, oblong, paw, windows

AIR, FILL = "18162c", "7484a8"
STONE, SLATE, YEW, LAWN, CHINA, CARPET = "b0a490", "485070", "487040", "507844", "c0c4d0", "903020"


@sky
def dusk(sky: Noise) -> Array:
    glow = unit(0.45 + 0.2 * np.sin(2 * np.pi * (sky.y / sky.shape[0] + 0.2)) + 0.08 * sky.fractal(700, 80))
    picture = ramp(glow, "06060f 0e0c20 1a1632 2a2440 443c48")
    for size, cover in ((260, 0.7), (460, 0.75)):
        clouds = sky.warp(sky.fractal(size, 4, 1.65, 3.2), 70, 3) - cover
        body = step(-0.4, 1.2, clouds)
        lit = unit(blur(body, 1) - np.roll(blur(body, 9), (18, 8), (0, 1)))
        picture = mix(picture, "141024", body * 0.7) + tint(lit * glow * 0.55, "b09048")
    return picture


def _lawn(model: Model, radius: float, depth: float) -> None:
    crag(model, f"0,0 {radius},0! {radius * 0.9},{-depth * 0.3} {radius * 0.5},{-depth * 0.7} 4,{-depth}", "908480",
         LAWN, 0.1)


def _topiary_cat(model: Model) -> None:
    """It sits 100 high."""
    model.lathe("0,10 24,10! 20,0", STONE)
    for y, radius in ((32, 25), (54, 18), (79, 17)):
        model.ball(0, y, 0, radius, YEW, 0.07)
    for side in (-1, 1):
        model.tube([(side * 9, 87, 0), (side * 15, 106, 0)], 8, YEW, 0.5)
    model.tube([(18, 18, 0), (38, 28, 0), (36, 52, 0), (44, 66, 0)], 5.5, YEW, 4)


def _stairs(model: Model, steps: int) -> None:
    """They climb to the right, 13 along and 9 up at each step."""
    for i in range(steps):
        model.block(i * 13, i * 9 - 9, 0, 15, 18, 44, STONE)
        model.block(i * 13 - 1, i * 9 + 1, 0, 15, 9, 24, CARPET)
        model.tube([(i * 13, i * 9 + 9, -20), (i * 13, i * 9 + 30, -20)], 1.6, STONE)
    model.tube([(0, 30, -20), (steps * 13 - 13, steps * 9 + 21, -20)], 2, BRASS)


def _manor(model: Model) -> None:
    for x in (-108, 108):
        with model.at(x):
            house(model, 116, 70, STONE, SLATE, 23)
    model.block(0, 0, 0, 108, 112, 90, STONE)
    for y in (44, 82):
        windows(model, range(-40, 41, 20), y, 45, 9, 18)
    model.slab(arch(0, 0, 20, 34), 45, 47, LAMP)
    for x in (-44, -22, 22, 44):
        model.tube([(x, 0, 64), (x, 70, 64)], 4.4, CREAM)
    model.slab(poly("-56,70 56,70 56,77 0,102 -56,77"), 45, 70, CREAM)
    with model.at(0, 112):
        model.lathe("44,0 44,10! 40,12 30,40 6,54 3,72", "508078", 16)
    with model.at(0, 216):
        for yaw, pitch, radius in ((20, 0, 34), (-50, 30, 28), (0, 66, 22)):
            with model.at(yaw=yaw, pitch=pitch):
                model.hoop(radius, 2.2, BRASS)
        model.ball(0, 0, 0, 6, BRASS)


def _rapier(model: Model) -> None:
    model.slab(poly("-9,0 9,0 6,470 0,510 -6,470"), -2, 2, "b0b8c8")
    model.tube([(0, 0, 2), (0, 490, 2)], 2.4, "d0d8e8", 0.6)
    model.lathe("0,14 20,8 32,-12! 30,-12 0,8", BRASS, 14)
    model.tube([(-52, -8, 0), (-24, -16, 0), (24, -16, 0), (52, -24, 0)], 3.4, BRASS)
    model.tube([(0, -10, 0), (0, -78, 0)], 7, CARPET)
    model.tube([(28, -14, 0), (34, -48, 0), (4, -82, 0)], 2.6, BRASS)
    model.ball(0, -85, 0, 11, BRASS)


@scenery(AIR, 0.18, 0.5)
def at_home() -> Image.Image:
    model = Model(0, 15, seed=6)
    for side in (-1, 1):
        with model.at(side * 320, -150, -150 + side * 6, roll=side * 43, size=1.15):
            _rapier(model)
    with model.at(size=(1, 1, 0.7)):
        _lawn(model, 235, 130)
    with model.at(0, 0, -40, yaw=-12):
        _manor(model)
    model.block(-10, 0, 96, 26, 2, 130, CARPET)
    for x, z in ((-196, 56), (196, 50)):
        with model.at(x, 0, z, size=(0.72 * np.sign(x), 0.72, 0.72)):
            _topiary_cat(model)
    for x in (-140, -104, -68, 50, 86, 122):
        model.ball(x, 7, 100, 13, YEW, 0.1)
    with model.at(0, -84, 70, yaw=-20, roll=180):
        house(model, 110, 70, STONE, SLATE, 23)
    for side, y in ((-1, 96), (1, 40)):
        with model.at(side * 226, 0, 10, size=(side, 1, 1)):
            with model.at(roll=0 if side < 0 else -20):
                _stairs(model, 11)
            with model.at(150, y + 34, -20, roll=-90 if side < 0 else -118):
                _lawn(model, 62, 40)
                with model.at(yaw=-24):
                    house(model, 66, 48, STONE, SLATE, 23)
    return model.render(FILL, gloss=0.3)


def _cup(model: Model) -> None:
    model.lathe("0,0 20,0! 58,8 62,12! 22,5", CHINA)
    model.lathe("16,5 19,12! 34,28 40,56! 37,56! 35,46", CHINA, 12)
    model.lathe("0,47 36,47", "704018")
    model.tube([(38, 48, 0), (58, 48, 0), (56, 30, 0), (32, 22, 0)], 3.4, BRASS)
    with model.at(0, 56, pitch=90):
        model.hoop(40, 1.8, BRASS)


@scenery(AIR, 0.44, 0.9)
def tea() -> Image.Image:
    """It pours upward."""
    model = Model(0, 18, 8, 0.8)
    with model.at(roll=14):
        model.lathe("0,-52 36,-52! 38,-46! 66,-14 62,28 34,50! 36,54! 20,66 5,70! 9,80 0,88", CHINA, 16)
        model.tube([(54, -20, 0), (90, -4, 0), (100, 32, 0), (118, 54, 0)], 15, CHINA, 6)
        model.tube([(-58, 30, 0), (-102, 38, 0), (-104, -6, 0), (-58, -28, 0)], 6, BRASS)
        model.slab(paw(0, 4, 22), 50, 71, "3858a0")
    model.tube([(100, 78, 0), (124, 104, 0), (140, 150, 0), (142, 200, 0)], 4, "a06424", 2.6)
    with model.at(140, 244, pitch=4, roll=176, size=0.95):
        _cup(model)
    return model.render(FILL, 0.05, 0.5)


@scenery(AIR, 0.48, 1)
def cake() -> Image.Image:
    model = Model(0, 16, 24, 0.95, 4)
    _lawn(model, 104, 90)
    with model.at(-24, 0, 10):
        model.lathe("0,44 54,44! 57,20 60,14", CHINA, 18)
        model.lathe("16,0 4,6 4,20", BRASS)
        for tier in range(3):
            with model.at(0, 44 + tier * 19, size=(1 - tier * 0.27, 1, 1 - tier * 0.27)):
                model.lathe("38,0 38,13", "a87038")
                model.lathe("39,11 40,17 34,19! 0,19", CREAM, 14)
        model.ball(0, 105, 0, 4.5, CARPET)
    with model.at(62, 0, -20, size=0.9):
        _topiary_cat(model)
    return model.render(FILL)


@scenery(AIR, 0.58, 1.4)
def staircase() -> Image.Image:
    model = Model(-38, 24, -32, 1.5)
    _stairs(model, 12)
    with model.at(170, 108):
        model.block(0, -18, 0, 44, 18, 50, STONE)
        model.slab(arch(0, 0, 36, 62), -2, 2, "b0501860")
        model.slab(edge(arch(0, 0, 36, 62), 7), -6, 6, STONE)
        model.slab(oval(0, 68, 5), -3, 3, BRASS)
    return model.render(FILL)


@scenery(AIR, 0.62, 1.3)
def invitation() -> Image.Image:
    model = Model(-16, -16, -14)
    deckle = [oval(x, y, 6) for x in range(-110, 111, 10) for y in (-66, 66)]
    deckle += [oval(x, y, 6) for x in (-110, 110) for y in range(-60, 61, 10)]
    model.slab(join([oblong(0, -66, 220, 132), *deckle]), -3, 0, "b0a488")
    model.slab(edge(box(-100, -56, 200, 112, 10), 2), 0, 1, "806020")
    for text, y, height in (("Gimbal", 34, 15), ("AT HOME", 4, 24), ("Duel at three. Cake.", -32, 12)):
        model.text(text, 0, y, 0, height, "302848")
    return model.render(FILL, 0.06, 0)
