"""Marrow at dusk: cornfields far below, the last village, and the swathe that is being mown towards it."""

import numpy as np
from PIL import Image

from drawings.shapes import poly
from places.finish import scenery, sky
from space.noise import Noise
from space.raster import Array, bell, blur, mix, paint, ramp, stack, step, straighten, tint

from . import (BRASS, IRON, Diorama, banded, cat_head, coursed, curve, fence, grain, house, lantern, mist, mottled,
               oval_falloff, roof, sign, tree, window)

AIR = "2c2818"
LIGHT = "f0bc78", "404c58"
STONE = coursed("847c68 b0a488", 9, 5)
THATCH = mottled("8c6c34 c09c50", (1.6, 8, 8))
TILES = coursed("843c24 ac5c34", 6, 3.4)
SLATE = coursed("48505c 68707c", 6, 3.4)
AUTUMN = mottled("3c401c 7c6c28 b07c2c", 4)
SLANT = 34


@sky
def fields(land: Noise) -> Array:
    """A patchwork of crops and hedges, under evening haze."""
    height, width = land.shape
    row = (land.y / height * 12 + land.x / width * 3 + 0.1 * land.fractal(600, 150)) % 12
    along = land.x / width * 8 - land.y / height * 8 + 0.06 * land.fractal(400, 120)
    along = (along + land.random.random(3)[row.astype(int) % 3]) % 8
    crop, drill = land.random.random((2, 3, 8))[:, row.astype(int) % 3, along.astype(int) % 8]
    crop = (crop + 0.25 * np.sin(2 * np.pi * (np.floor(row) / 12 + along.astype(int) * 3 / 8))) % 1
    furrows = np.sin(2 * np.pi * np.where(drill > 0.5, row * 11, along * 17))
    picture = tint(1 + 0.07 * furrows + 0.05 * land.fractal(90, 5, 1.4, 2),
                   ramp(crop, "242c16 383818 544420 483418 302216 5c4c24"))
    gap = np.minimum(np.abs((row + 0.5) % 1 - 0.5) * 85, np.abs((along + 0.5) % 1 - 0.5) * 115)
    bush = step(5, 1, gap + 1.1 * land.fractal(12, 5) - 2.4 * step(0.6, 1.8, land.fractal(50, 16)))
    picture = mix(picture, "100e0c", np.roll(bush, (3, 5), (0, 1)) * 0.45)
    picture = mix(picture, ramp(0.4 + bush - np.roll(bush, (2, 2), (0, 1)), "10160e 1c2412 383c18"), bush)
    picture = mix(picture, "10181a", 0.3 + 0.42 * step(-0.8, 1.6, land.fractal(700, 40, 2, 2)))
    return blur(picture, 0.8)


def green(points: Array) -> Array:
    x, y = points[:, 0], points[:, 1]
    colour = ramp(0.5 + 0.3 * grain(points, 22, 3), "2c401c 485c24 6c7430")
    lane = np.minimum(np.abs(np.hypot(x / 1.7, y + 35) - 66), np.abs(y + 35) + 99 * (np.abs(x) < 112))
    colour = mix(colour, "947c54", step(10, 7, lane))
    return mix(colour, ramp(0.5 + 0.4 * grain(points, (16, 3, 3)), "284050 507080"), np.hypot(x / 1.6, y + 42) < 32)


def church(model: Diorama) -> None:
    model.box((22, 0, 0), (100, 48, 44), STONE)
    with model.at(22, 0, 44):
        roof(model, 100, 48, 30, SLATE)
    for x in (-8, 14, 36, 58):
        window(model, x, -24, 13, 8, 20)
    model.box((-46, 0, 0), (40, 44, 108), STONE)
    window(model, -46, -22, 78, 9, 16)
    model.cutout(cat_head(-46, -50, 10), -23, BRASS)
    with model.at(-46, 0, 108, yaw=45):
        model.lathe([(32, 0), (20, 12), (0, 84)], SLATE, sides=4)
    model.cutout(poly("-58,-203 -50,-199 -42,-204 -33,-199 -42,-194 -50,-198 -58,-194"), 0, BRASS, 1)


def bunting(model: Diorama, left: float, right: float, y: float) -> None:
    for x in (left, right):
        model.tube([(x, y, 0), (x, y, 46)], 1.2, "a09c88")
        lantern(model, x, y, 46, 50)
    for i, (x, _, z) in enumerate(curve((left, y, 45), ((left + right) / 2, y, 30), (right, y, 45))[1:-1:2]):
        model.cutout(poly(f"{x - 5},{-z} {x + 5},{-z} {x},{10 - z}"), y, ("c08030", "5078a0", "c8bc90")[i % 3])


@scenery(AIR, 0.22, 0.4)
def village() -> Image.Image:
    model = Diorama(760, 480, (380, 270), SLANT)
    with model.at(-10, 80, yaw=12):
        church(model)
    for i, (x, y, yaw) in enumerate(((-170, 62, 24), (150, 70, -22), (-235, 5, 16), (225, 10, -14), (-185, -105, -16),
                                     (175, -112, 20), (-85, -160, -8), (-110, 150, 10), (95, 165, -10))):
        with model.at(x, y, yaw=yaw):
            house(model, 54 + i % 3 * 7, 36, 25, (mottled("b0a484 d0c4a0"), STONE)[i % 2],
                  (THATCH, TILES, THATCH, SLATE)[i % 4])
    for x, y in ((-290, 55), (-235, 120), (-180, 175), (10, 200), (180, 155), (245, 95), (-275, -70), (-250, -125),
                 (275, -85), (-150, -180), (-110, 30), (110, 25)):
        tree(model, x, y, 0, model.random.uniform(0.9, 1.3), AUTUMN)
    bunting(model, -100, 100, -25)
    model.ball((-10, -92, 9), 11, banded("3c6428 94a048", 3, 0), 0.8)
    with model.at(75, -195):
        sign(model, "LITTLE MARROW", 12, 12, "b8b098", "282420")
    fence(model, curve((165, -175, 0), (265, -125, 0), (305, -55, 0)))
    model.surface([[(x, y, 0) for x in (-380, 380)] for y in (-374, 480)], green)
    picture = np.asarray(model.render(*LIGHT), np.float32) / 255
    plan = Noise("village", *model.size)
    standing = np.asarray(Image.fromarray(heights(model)).resize(model.size)) > 1.5
    ground = step(1, 0.86, np.hypot((plan.x - 380) / 355, (plan.y - 272) / 160) + 0.02 * plan.fractal(90, 8))
    return straighten(paint(picture[..., :3], np.maximum(ground, blur(standing.astype(np.float32), 0.5))))


def heights(model: Diorama) -> Array:
    """How far above the ground each pixel of the buffer is."""
    return (model.solid.points() * model.axes[:, 2]).sum(-1)


def cube(model: Diorama, name: str = "") -> None:
    """A building, as it is returned."""
    def scrap(points: Array) -> Array:
        return ramp(0.5 + 0.42 * grain(np.floor(points / (13, 13, 7)), 0.77), "48505c 843c24 b0a488 8c6c34 3c5428")

    model.box((0, 0, 0), (84, 84, 84), scrap)
    for x in (-24, 24):
        model.box((x, 0, -1), (3, 86, 86), IRON)
    with model.at(0, -42, 22, lean=12):
        window(model, -6, 0, 0, 16, 18)
    with model.at(8, 5, 80, lean=24):
        model.box((0, 0, 0), (13, 13, 28), TILES)
    if name:
        with model.at(0, -44, 52, lean=-7):
            sign(model, name, 9, 0, "8c2c1c")


@scenery(AIR, 0.24, 0.5)
def swathe() -> Image.Image:
    """Bare earth, with a row of cubes on it. It runs out of the dust on the left, and fades on the right."""
    model = Diorama(1100, 300, (0, 150), SLANT)
    for x, y in ((330, 10), (450, -20), (575, 15), (700, -12), (830, 8)):
        with model.at(x, y, 0, 0.55, model.random.uniform(15, 40)):
            cube(model)
    cubes = np.asarray(model.render(*LIGHT), np.float32) / 255
    plan = Noise("swathe", *model.size)
    side = np.abs(plan.y - 150)
    tracks = step(15, 12, np.abs(side - 66)) * (0.6 + 0.4 * np.sin(plan.x * 0.5 + np.abs(side - 66) * 0.4))
    earth = ramp(0.55 + 0.1 * plan.fractal(30, 3, 1, 12) - 0.45 * tracks + 0.5 * bell(plan.y - 252, 4)
                 - 0.6 * bell(plan.y - 48, 7), "100c0c 30201a 584028")
    earth = mix(earth, "0c0a0a", blur(np.roll(cubes[..., 3], (6, 16), (0, 1)), 3) * 0.6)
    cut = step(109, 105, side + plan.fractal(12, 4)) * step(30, 70, plan.x) * step(1100, 900, plan.x)
    return straighten(stack(paint(earth, cut), paint(cubes[..., :3], cubes[..., 3])))


@scenery(AIR, 0.1, 0.8)
def dust_cloud() -> Image.Image:
    air = Noise("dust cloud", 380, 460)
    heaps = blur(oval_falloff(air) * 1.5 - 0.85 * air.ridges(150, 4), 1.5)
    facing = heaps - np.roll(blur(heaps, 3), (6, 6), (0, 1))
    colour = ramp(0.42 + 1.7 * facing, "201a14 4c3c24 94743c")
    glare = sum(bell(np.hypot(air.x - 140, air.y - y), 42) for y in (180, 280))
    alpha = step(0, 0.6, heaps) * step(0, 0.2, oval_falloff(air))
    return straighten(paint(colour + tint(glare * 0.35, "e08828"), alpha))


@scenery(AIR, 0.42, 0.9)
def post_office() -> Image.Image:
    model = Diorama(220, 230, (110, 165), SLANT)
    with model.at(size=1.25, yaw=20, lean=-9):
        cube(model, "POST OFFICE")
    return model.render(*LIGHT)


@scenery(soft=1.5)
def chaff() -> Image.Image:
    return mist("marrow", 820, 230, "242018 585030 b09458", 0.42)
