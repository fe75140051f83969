"""Radish at dawn: a hill farm, and the Greebles' airships taking it away a piece at a time."""

import numpy as np
from PIL import Image

from drawings.shapes import box, oval, poly, star
from places.finish import scenery, sky
from space.noise import Noise
from space.raster import Array, bell, mix, ramp, step, tint

from . import (IRON, LEAVES, PLUM, TIMBER, WOOD, Diorama, Point, banded, coursed, curve, fence, grain, house, island,
               mist, mottled, nebula, roof, sign, tree, wave, window)

AIR = "123440"
TILES = coursed("8c4428 b06034", 6, 3.4)
STRAW = mottled("8c6c28 c8a448", (2, 2, 9))


@sky
def dawn(field: Noise) -> Array:
    sunrise = wave(field, 1, 1, 0.25, -0.3)
    picture = nebula(field, 0.42 + 0.2 * sunrise, "040a14 081c2c 0c3844 2c4c48 6c5838", "40a0a0", "07161e", "e0a058",
                     -0.25)
    return picture + tint(step(0.2, 1.3, sunrise + 0.12 * field.fractal(300, 10, 2, 3)) * 0.19, "f87020")


def hillside(x: Array, y: Array) -> Array:
    return 62 * bell(np.hypot(x + 150, (y - 75) * 1.3), 125)


def farmland(points: Array) -> Array:
    x, y = points[:, 0], points[:, 1]
    colour = ramp(0.5 + 0.3 * grain(points, (34, 16, 12), 3), "2c5024 4c762c 7c9438")
    furrows = np.sin((x + y * 0.5) * 0.7) * 0.3 + 0.5
    colour = mix(colour, ramp(furrows, "30201a 6c4c30"), (x > -265) & (x < -55) & (y < -45) & (y > -150))
    colour = mix(colour, ramp(furrows, "806024 c8a448"), (x > 60) & (y < -62 + x * 0.12))
    colour = mix(colour, "9c8458", step(12, 8, np.abs(x - 5 - 26 * np.sin(y / 42))) * (y < 25))
    return mix(colour, ramp(furrows, "1c1412 38281e"), np.hypot(x - 245, (y - 45) * 0.9) < 52)


def airship(model: Diorama, where: Point, size: float, *loads: Point) -> None:
    """A line runs down to each of the `loads`."""
    for load in loads:
        model.tube([np.add(where, (0, 0, -22 * size)), load], 0.8, "8c8878")
    with model.at(where[0], where[1], where[2], size, yaw=-12):
        with model.at(lean=90):
            model.ball((0, 0, 0), 22, banded(f"{PLUM} 604c8c {PLUM} 3c3058", 7), 2.3)
        model.cutout(poly("-30,-8 -56,-28 -64,-26 -56,0 -64,24 -54,25 -30,8"), 0, "463868", 2)
        model.box((4, -6, -33), (34, 16, 12), IRON)
        for x in (-6, 4, 14):
            model.box((x, -14, -29), (4, 1, 4), "90a840", 0.7)


def bolt(model: Diorama, x: float, y: float, z: float, length: float, lean: float = 0, size: float = 1) -> None:
    with model.at(x, y, z, size, 14, lean):
        model.lathe([(8 + 2 * (i % 2), i * 2) for i in range(int(length / 2) + 1)], "8c9498")
        model.lathe([(0, length), (19, length), (19, length + 11), (16, length + 13), (0, length + 13)],
                    mottled("7c6858 98a0a4 a8b0b0", 9), sides=6)


def radish(model: Diorama, x: float, y: float, z: float, size: float, lean: float = 0) -> None:
    with model.at(x, y, z, size, lean=lean):
        model.lathe(curve((0, 11), (8, 8), (11, 0), (8, -8), (2.5, -14), (0.2, -26)),
                    lambda points: ramp((points[:, 2] + 16) / 22, "c8c0a0 a83c20 982818"))
        for yaw in range(0, 360, 72):
            with model.at(z=9, yaw=yaw + x, lean=model.random.uniform(14, 40)):
                model.tube([(0, 0, 0), (0, 0, 10)], 0.7, "6c8c38")
                model.ball((0, 0, 15), 4.2, LEAVES, 2.1, 0.25)


def haystack(model: Diorama, x: float, y: float, z: float = 0, size: float = 1) -> None:
    with model.at(x, y, z, size):
        model.lathe(curve((15, 0), (17, 12), (11, 25), (0, 34)), STRAW, 1.2, 5)


def windmill(model: Diorama) -> None:
    """It is a sail short."""
    model.lathe([(30, -10), (19, 86)], coursed("a09478 c8bc9c", 9, 5))
    model.lathe(curve((23, 84), (18, 100), (0, 113)), TILES)
    for z in (14, 48):
        window(model, 0, z * 0.11 - 28, z)
    for lean in (35, 125, 305):
        with model.at(0, -30, 88, lean=lean):
            model.tube([(0, 0, -6), (0, 0, 86)], 2, WOOD)
            model.box((10, 0, 20), (18, 1, 64), coursed("b0a488 d0c4a4", 9, 8))
    model.ball((0, -32, 88), 5, IRON)


def spanner(model: Diorama) -> None:
    """It lies flat, with its jaws round the origin."""
    with model.at(tip=-90):
        jaws = oval(0, 0, 33) - star(0, 0, 20, 17.3, 6) - box(-40, -15, 40, 30)
        model.cutout(jaws | box(24, -10, 120, 20, 9) - oval(132, 0, 5), 0, mottled("787c80 a0a8ac"), 7)


def farmyard(model: Diorama) -> None:
    with model.at(-160, 75, 58):
        windmill(model)
    with model.at(-12, 52, 8, 1.25, 18):
        house(model, 74, 44, 30, mottled("b0a484 d0c4a0"), None)
    with model.at(130, 50, 0, 1.2, -20):
        house(model, 78, 52, 38, coursed("7c2c1c a04428", 5, 60), None)
    for x, y, size in ((-275, 40, 1.3), (-245, 90, 1), (-60, 140, 1.2), (60, 140, 1.4), (200, 115, 1)):
        tree(model, x, y, float(hillside(np.array(x), np.array(y))), size)
    for row in range(3):
        for column in range(6):
            if (row, column) not in ((0, 4), (0, 5), (1, 5)):
                radish(model, -238 + column * 30 + row * 14, -58 - row * 34, 6, 0.85)
    for x, y in ((100, -95), (160, -110), (215, -62)):
        haystack(model, x, y)
    fence(model, curve((-290, -25, 3), (-170, -28, 14), (-45, -30, 5)))
    fence(model, curve((45, -35, 0), (150, -22, 0), (290, -10, 0)))
    with model.at(25, -150, yaw=8):
        sign(model, "RADISH FARM", 10, 14)


@scenery(AIR, 0.26, 0.4)
def farm() -> Image.Image:
    model = Diorama(960, 720, (420, 390), 27)
    island(model, 335, 190, 300, farmland, hillside, roots=26)
    farmyard(model)
    for x, y, length, lean in ((-310, -45, 22, -8), (-62, -165, 8, 0), (285, -70, 44, 6)):
        bolt(model, x, y, 0, length, lean)
    with model.at(289, -70, 46, yaw=-12):
        spanner(model)
    with model.at(-10, 52, 170, 1.25, 18, -11):
        roof(model, 74, 44, 25, TILES)
    airship(model, (5, 52, 320), 1.1, (-48, 40, 192), (26, 64, 208))
    with model.at(160, 50, 150, 1.2, -20, 13):
        roof(model, 78, 52, 29, coursed("485460 687480", 7, 4))
    airship(model, (185, 50, 280), 0.95, (125, 62, 192), (205, 34, 174))
    with model.at(385, 60, 115, lean=-9):
        island(model, 62, 52, 70, roots=8)
        tree(model, -8, 10, size=1.1)
        haystack(model, 28, -14, size=0.7)
    airship(model, (400, 60, 305), 1.25, (328, 50, 107), (442, 50, 125))
    return model.render()


@scenery(AIR, 0.45, 0.7)
def plot() -> Image.Image:
    model = Diorama(290, 300, (145, 110), 27)
    island(model, 120, 78, 150)
    with model.at(-42, 22, yaw=24, size=0.9):
        house(model, 50, 36, 26, TIMBER, None)
    for x in range(15, 90, 14):
        for y in (-2, 30):
            model.tube([(x, y, 0), (x, 14, 46)], 0.8, "a89060")
        model.ball((x, 8, 18), 7, LEAVES, 2.2, 0.4)
    for x in range(-60, 70, 24):
        radish(model, x, -40, 5, 0.7)
    bolt(model, -95, -12, 0, 24, -14, 0.8)
    return model.render()


@scenery(AIR, 0.45, 0.7)
def haul() -> Image.Image:
    model = Diorama(240, 360, (120, 250), 27)
    radish(model, 0, 0, 0, 3.6, 14)
    airship(model, (6, 0, 215), 1.6, (-30, -14, 20), (38, -10, 5))
    return model.render()


@scenery(soft=1.5)
def morning_mist() -> Image.Image:
    return mist("radish", 760, 260, "143038 485858 b08858", 0.42)
