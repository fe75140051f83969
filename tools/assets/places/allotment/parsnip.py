"""Parsnip: the mint mine, left in a hurry with its lamps still burning."""

import numpy as np
from PIL import Image

from drawings.shapes import box, oval
from places.finish import scenery, sky
from space.noise import Noise
from space.raster import Array, bell, blur, mix, ramp, step, tint

from . import (BRASS, IRON, TIMBER, WOOD, Diorama, Point, banded, cat_head, coursed, crag, curve, girder, grain, house,
               island, lantern, mist, mottled, rails, sign, wave, wheel)

AIR = "241a14"
ROCK = mottled("3c2c24 6c5034 94744c 54443c", (80, 80, 10))
RUST = mottled("5c3420 8c5430 6c6460", 9)
CRYSTAL = mottled("14503c 287c54", 14)
LIGHT = "d8b078", "484038"
SPAN = 1360  # the trestle repeats at this pitch


@sky
def cavern(field: Noise) -> Array:
    """The far wall: tilted beds of rock, with seams of ore."""
    beds = field.shift(field.fractal(190, 8, 1.7, 7), 0, field.x * 2 / 3 + 20 * field.fractal(500, 90))
    _, border, shade = (field.warp(part, 70, 5) for part in field.cells(150))
    height = blur(9 * beds + 34 * field.ridges(330, 5) + 5 * step(0, 0.25, border) + 5 * shade, 1.1)
    facing = np.tanh(0.8 * (height - np.roll(height, (1, 1), (0, 1))))
    depth = 0.46 + 0.13 * field.fractal(700, 60) + 0.05 * beds + 0.1 * wave(field, 1, 0, 0.5, -0.2)
    picture = tint(1 + 0.42 * facing, ramp(depth, "060506 120d0c 241810 3c2816 543c20"))
    seam = bell(beds - 0.7, 0.13) * step(0, 1.2, field.fractal(500, 40))
    return mix(picture, "1c4c38", seam * (0.6 + 0.4 * facing)) + tint(blur(seam, 14) * 0.3, "208058")


def crystals(model: Diorama, foot: Point, size: float) -> None:
    for _ in range(8):
        with model.at(foot[0], foot[1], foot[2], size * model.random.uniform(0.5, 1), model.random.uniform(0, 360),
                      model.random.uniform(5, 55)):
            model.lathe([(5, 0), (7, 36), (0, 47)], CRYSTAL, sides=5, glow=0.25)
    model.lamp(np.add(foot, (0, -14, 14)), 42 * size, "20a068")


def tub(model: Diorama, x: float, y: float, z: float, size: float = 1, tip: float = 0) -> None:
    with model.at(x, y, z, size, tip=tip):
        model.box((0, 0, 6), (32, 20, 16), RUST)
        model.box((0, 0, 21), (36, 23, 2.5), IRON)
        for side in (-9, 9):
            wheel(model, (side, -11, 5), 5, "8c8c88", 5)
            crag(model, (side * 0.8, 0, 24), 8, ROCK)
        crystals(model, (0, -2, 23), 0.36)


def adit(model: Diorama, x: float, y: float, z: float) -> None:
    """The mouth of a gallery, with a landing in front."""
    with model.at(x, y, z):
        model.cutout(box(-18, -38, 36, 38), -1, lambda points: ramp(
            np.hypot(points[:, 0], points[:, 2] - 10) / 26, "d08830 603410 180e08"), 50, 1)
        for side in (-20, 20):
            model.box((side, 0, 0), (6, 10, 40), WOOD)
            model.tube([(side * 2, -26, 0), (side, 30, -50)], 2, WOOD)
        model.box((0, 0, 38), (56, 12, 7), WOOD)
        model.box((0, 0, -4), (96, 60, 4), banded("5a4028 7a5a3a 6a5038", 6, 0))
        lantern(model, 30, -10, 28, 55)


def headframe(model: Diorama) -> None:
    for start, end in (((-34, 0, 0), (-22, 0, 170)), ((34, 0, 0), (22, 0, 170)), ((150, 0, 0), (26, 0, 165))):
        girder(model, start, end, 15, RUST)
    for z in (55, 110):
        girder(model, (-30, 0, z), (30, 0, z), 10, RUST)
    model.box((0, 0, 168), (92, 40, 5), IRON)
    for x, y in ((14, 14), (0, -14)):
        wheel(model, (x, y, 205), 42, BRASS, 12)
    model.tube([(24, -14, 240), (200, 0, 40)], 1, "8c8c88")
    model.tube([(-42, -14, 205), (-42, -14, 96)], 1, "8c8c88")
    model.box((-42, -20, 66), (26, 22, 30), banded("302420 8c7048", 3, 0))
    lantern(model, 0, -24, 150, 70)


def spoil(x: Array, y: Array) -> Array:
    return 70 * bell(np.hypot(x + 215, y - 45), 70) + 3 * grain(np.stack([x, y, 0 * x], -1), 14, 2)


@scenery(AIR, 0.26, 0.5)
def pithead() -> Image.Image:
    model = Diorama(800, 720, (400, 290), 22)
    island(model, 320, 150, 430, mottled("54402c 806444", 16), spoil, ROCK, 0)
    with model.at(-30, 20, yaw=6):
        headframe(model)
    with model.at(185, 25, 0, 1.35, -16):
        house(model, 84, 50, 42, coursed("643828 8c5438", 8, 4), coursed("40444c 606468", 6, 4))
        with model.at(56, 14):
            model.lathe([(11, 0), (7, 125), (9, 126), (9, 131), (0, 131)], coursed("643828 8c5438", 8, 4))
    with model.at(-165, -50, yaw=10):
        sign(model, "PARSNIP\nMINT MINE", 14, 16)
        model.cutout(cat_head(0, -76, 12), 0, BRASS, 2)
    rails(model, curve((-40, -10, 5), (0, -75, 5), (110, -92, 5), (260, -70, 5), (370, -70, -6)), 15)
    for x, y in ((50, -88), (96, -92), (215, -78)):
        tub(model, x, y, 6)
    for x, y, z in ((-165, -135, -85), (25, -150, -120), (175, -115, -95), (-70, -112, -225), (75, -85, -275)):
        adit(model, x, y, z)
    for foot, size in (((-275, -50, 0), 1.5), ((-75, -140, -75), 1.2), ((135, -100, -205), 1.4), ((290, -20, 0), 1),
                       ((-160, -75, -190), 1.2), ((-15, -60, -350), 1)):
        crystals(model, foot, size)
    for start, end in (((-120, -160, -85), (-100, -138, -225)), ((55, -176, -120), (50, -112, -275))):
        girder(model, start, end, 9, WOOD)
    return model.render(*LIGHT)


@scenery(AIR, 0.46, 0.8)
def trestle() -> Image.Image:
    model = Diorama(SPAN, 190, (0, 96), 24)
    x = np.linspace(-40, SPAN + 40, 73)
    sag = 14 * np.sin(2 * np.pi * x / SPAN)
    rails(model, np.c_[x, 0 * x, sag], 36)
    for i in range(0, 72, 4):
        for y in (-22, 22):
            deep = (0, y, -44)
            here, there = np.array([x[i], 0, sag[i]]), np.array([x[i + 4], 0, sag[i + 4]])
            for start, end in ((here + (0, y, -4), here + deep), (here + deep, there + (0, y, -4)),
                               (here + (0, y, -4), there + deep), (here + deep, there + deep)):
                model.tube([start, end], 2.8, WOOD)
    for i in (12, 15, 18, 49):
        tub(model, x[i], 0, sag[i], 1.55)
    for i in (8, 32, 60):
        model.tube([(x[i], 26, sag[i]), (x[i], 26, sag[i] + 62), (x[i] + 16, 26, sag[i] + 62)], 2, WOOD)
        lantern(model, x[i] + 14, 24, sag[i] + 50, 70)
    return model.render(*LIGHT)


@scenery(AIR, 0.45, 0.9)
def outcrop() -> Image.Image:
    model = Diorama(300, 380, (150, 130), 22)
    island(model, 115, 70, 230, ROCK, under=ROCK, roots=0)
    crystals(model, (-30, 5, 0), 2.6)
    with model.at(55, -20, lean=14):
        model.tube([(0, 0, 0), (0, 0, 58)], 2.4, WOOD)
        model.cutout(oval(0, -44, 30, 18) - oval(0, -38, 34, 17), -2, "8c9094", 3)
    lantern(model, 30, -45, 2, 60)
    return model.render(*LIGHT)


@scenery(soft=1.5)
def dust() -> Image.Image:
    return mist("parsnip", 700, 280, "140e0c 40301c 886838", 0.4)


@scenery(AIR, 0.5, 0.5)
def tramway() -> Image.Image:
    """One length of track, seen from above."""
    model = Diorama(240, 100, (120, 50), 90)
    rails(model, [(-118, 0, 0), (119, 0, 0)], 54)
    return model.render(*LIGHT)


@scenery(AIR, 0.5, 0.6)
def tea_break() -> Image.Image:
    """A landing on which the miners have left their tea."""
    model = Diorama(240, 190, (120, 100), 62)
    for x in range(-96, 97, 24):
        model.box((x, model.random.uniform(-7, 7), -5), (22, 150, 5), mottled("4c3824 7a5a3a", (4, 60, 9)))
    model.box((-20, 15, 0), (96, 56, 22), TIMBER)
    model.ball((-30, 18, 34), 15, "38587c", 0.85)
    model.tube(curve((-18, 18, 30), (-7, 18, 35), (-2, 18, 46)), 3.4, "38587c", 0.6)
    wheel(model, (-47, 18, 36), 8, "38587c", 3)
    with model.at(55, -35, lean=-20):
        model.lathe(curve((27, 0), (19, 3), (15, 17), (0, 23)), BRASS)
    lantern(model, 16, 8, 24, 80)
    return model.render(*LIGHT)
