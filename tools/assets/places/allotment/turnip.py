"""Turnip: the market road through the asteroid belt, the old quarry, and the floor of its cutting."""

import numpy as np
from PIL import Image

from drawings.lettering import words
from drawings.shapes import Shape, box, join, move, oval, poly, star, turn
from places.finish import scenery, sky
from space.noise import Noise
from space.raster import Array, bell, blur, mix, paint, ramp, step, straighten, tint, unit

from . import (IRON, TIMBER, Diorama, Paint, banded, coursed, crag, crane, fence, girder, grain, house, island,
               lantern, level, mist, mottled, nebula, sign, wave)

AIR = "20243c"
STONE = mottled("48444c 7c7468 a89878 68606c", (90, 90, 7))
RUBBLE = mottled("484450 787070 988c78", 14)
OCHRE = mottled("8c5c24 c09430 c8a040", 7)
ROAD_PAINT = mottled("484650 8c887c a09c88", 6)
SPAN = 1380  # the viaduct repeats at this pitch


@sky
def belt(field: Noise) -> Array:
    band = wave(field, 0, 1, 0.22, -0.36)
    picture = nebula(field, 0.4 + 0.24 * band + 0.04 * field.fractal(200, 6, 1.6, 12),
                     "05060e 0e1226 1e2240 383850 5c5458", "7078b8", "0c0e1c", "a89878", -0.45)
    for count, size in ((2600, 1.3), (420, 2.8), (60, 5.5)):
        seeds = field.specks(count, step(-0.3, 0.8, band), 0.4)
        heap = field.warp(blur(seeds, size), size * 4, size * 0.25, 3) * 6.3 * size ** 2
        facing = heap - np.roll(heap, (int(size / 2) + 1,) * 2, (0, 1))
        picture = mix(picture, ramp(0.4 + 1.5 * facing, "101222 24263c 585468"), step(0.22, 0.36, heap) * 0.8)
    return picture


def benches(x: Array, y: Array) -> Array:
    """A hill that has been cut back in steps."""
    rough = grain(np.stack([x, y, 0 * x], -1), 46, 3)
    hill = 235 * bell(x + 50, 250) * bell(y - 105, 135) * (1 - 0.75 * bell(x + 10, 130) * step(130, -30, y))
    steps = (hill + 6 * rough) / 36
    return 36 * (np.floor(steps) + step(0.62, 0.98, steps % 1)) + rough


def quarried(points: Array) -> Array:
    tread = step(7, 3, np.abs((points[:, 2] + 18) % 36 - 18))
    face = ramp(0.5 + 0.3 * grain(points, (7, 7, 40), 2) + 0.2 * grain(points, (90, 90, 4)), "48404c 84745c b09c74")
    return mix(face, ramp(0.5 + 0.3 * grain(points, 20, 3), "746c68 a09480"), tread)


def hoarding(model: Diorama) -> None:
    sign(model, "DRAY'S EGGS\nEVENTUALLY", 15, 26, coursed("284058 34506c", 200, 9))
    model.box((0, 6, 80), (150, 34, 9), "8c7c60")
    for x in (-48, 0, 48):
        model.ball((x, 6, 110), 22, mottled("b89468 e0cca4", 30), 1.32)
    lantern(model, -60, -14, 20)
    lantern(model, 60, -14, 20)


@scenery(AIR, 0.3, 0.5)
def quarry() -> Image.Image:
    model = Diorama(880, 620, (440, 340), 24)
    island(model, 390, 200, 250, quarried, benches, STONE, 0)
    with model.at(-215, 30, 60, yaw=-10):
        crane(model, 200, 170, 62, OCHRE)
        model.box((170, 0, 112), (38, 26, 26), RUBBLE)
    with model.at(245, -30, 0, 1.1, -8):
        hoarding(model)
    with model.at(-265, -75, 2, yaw=20):
        house(model, 60, 36, 24, TIMBER, banded("586068 444c54", 3, 0))
    girder(model, (-60, 10, 50), (50, -95, 62), 11, OCHRE)
    girder(model, (20, -70, 0), (20, -70, 54), 8)
    with model.at(62, -105):
        model.lathe([(52, 0), (0, 42)], RUBBLE, 2.5, 6)
    for x, y, z in ((-150, -115, 0), (-118, -120, 0), (-86, -125, 0), (-134, -118, 20), (-100, -122, 20)):
        model.box((x, y, z), (28, 22, 19), mottled("8c8070 b8a888"))
    for _ in range(36):
        crag(model, (model.random.uniform(-220, 220), model.random.uniform(-160, -70), 3), model.random.uniform(3, 8),
             RUBBLE)
    for x, y, z in ((-70, 20, 80), (60, 50, 116), (-190, -60, 24)):
        lantern(model, x, y, z)
    return model.render("dcc8a0", "404868")


def tarmac(points: Array) -> Array:
    x, y = points[:, 0] % SPAN, np.abs(points[:, 1])
    colour = ramp(0.5 + 0.12 * grain(points, (5, 5, 5)) - 0.3 * bell(y - 20, 9), "282830 4c4c54")
    return mix(colour, "b8b090", ((y < 2.6) & (x % 69 < 36)) | (np.abs(y - 39) < 1.5))


@scenery(AIR, 0.42, 0.7)
def viaduct() -> Image.Image:
    model = Diorama(SPAN, 300, (0, 92), 28)
    model.box((SPAN / 2, 0, -5), (SPAN + 60, 92, 5), tarmac)
    for y in (-46, 46):
        fence(model, [(-23, y, 0), (SPAN + 23, y, 0)], "8c8c90", 11.6)
    girder(model, (-23, -36, -18), (SPAN + 23, -36, -18), 22.9)
    for x, size, text in ((190, 1, "MARKET →"), (660, 0.7, ""), (1090, 0.86, "SLOW: EGGS")):
        with model.at(x, 0, -62, size):
            island(model, 135, 95, 140, RUBBLE, level, STONE, 0)
            model.box((0, -20, 0), (54, 70, 42 / size), coursed("605c60 8c8474", 16, 9))
        model.tube([(x + 130, 48, 0), (x + 130, 48, 50), (x + 130, 20, 54)], 1.3, IRON)
        lantern(model, x + 130, 20, 44, 55)
        if text:
            with model.at(x, 50):
                sign(model, text, 13, 26, "2c4868")
    return model.render("dcc8a0", "404868")


@scenery(soft=1.5)
def dust() -> Image.Image:
    return mist("turnip", 900, 170, "1c2038 484860 988c80", 0.4)


@scenery()
def cutting() -> Image.Image:
    """Bare rock, rutted by carts. Its ends crumble, so that lengths of it can overlap."""
    floor = Noise("cutting", 1400, 800)
    y = floor.y - 400
    beds = floor.fractal(420, 7, 1.9, 2.5) * 1.7
    wander = np.abs(y + 7 * floor.fractal(600, 200))
    ruts = bell(wander - 92, 20)
    stones = step(1.1, 2, floor.fractal(16, 7) + np.abs(y) / 300 - 1)
    height = (np.floor(beds) + step(0.7, 1, beds % 1)) * step(60, 260, np.abs(y)) * 3 + stones * 2
    height += 0.5 * floor.fractal(50, 4, 1.5) - ruts * (6 + 0.6 * np.sin(floor.x * 0.35 + wander * 0.2))
    light = unit(0.5 + 0.2 * (height - np.roll(height, (1, 1), (0, 1))))
    colour = tint(0.35 + 1.3 * light, ramp(0.5 + 0.1 * beds - 0.2 * ruts, "1c1c28 302c34 443c3c"))
    colour = mix(colour, "585448", step(6, 4, np.abs(y)) * (floor.x % 200 < 90) * unit(0.6 + floor.fractal(20) * 0.3))
    inside = np.minimum(700 - np.abs(floor.x - 700), 400 - np.abs(y)) + 11 * floor.fractal(130, 6, 1.7)
    return straighten(paint(tint(step(480, 130, np.abs(y)), colour), step(36, 62, inside)))


def daub(width: int, height: int, *marks: tuple[Shape, Paint]) -> Image.Image:
    """Flat marks on the floor, the first underneath."""
    model = Diorama(width, height, (width / 2, height / 2), 0)
    for layer, (shape, colour) in enumerate(marks):
        model.cutout(shape, -layer, colour)
    return model.render()


@scenery("302c34", 0.6, 0.6)
def waymark() -> Image.Image:
    arrow = poly("90,-9 150,-9 150,-28 200,0 150,28 150,9 90,9")
    return daub(420, 100, (words("MARKET", -60, 0, 46) | arrow, ROAD_PAINT))


@scenery("302c34", 0.55, 0.6)
def dropped_egg() -> Image.Image:
    white = join([oval(0, 0, 74, 52, 20), oval(-55, 30, 42, 26), oval(50, -34, 38, 22, -30)]).buffer(14).buffer(-14)
    shell = oval(0, 0, 36, 27) - star(-22, 0, 38, 24, 9) - box(-60, -40, 46, 80)
    return daub(280, 170, (white, mottled("787468 94907c", 30)), (oval(-6, 2, 27, 24), "b08428"),
                (move(turn(shell, 20), 92, 34) | move(turn(shell, 200), -86, -38), "a08058"))
