"""Paprika: five chairs on five rocks beside a red sun, and the Windowsill under her awnings."""

import numpy as np
from PIL import Image

from drawings.shapes import box, join, oval, poly, rounded, scale
from space.noise import Noise, seeded
from space.raster import Array, ramp, step, tint, unit

from ..finish import scenery, sky
from . import (BLUE, BRASS, CREAM, EMBER, IRON, LAMP, SOOT, STEEL, WOOD, Model, Paint, Point, circle, gores, patterned,
               plated, shining, slack, stars, sun)

AIR, SUNLIGHT = "2c0c0a", "ff4c20"
ROCK = Paint("74483a", 0.05, wear=2.2)
PARTY = [Paint(colour, 0.1) for colour in ("b03828", "c8a040", "3c7488", "c8b898", "66783c")]


@sky
def solar_wind(noise: Noise) -> Array:
    """Red dust, combed flat by the sun."""
    wind = noise.warp(noise.fractal(260, 5, 1.7, 7), 600, 16, 60)
    gas = unit(0.42 + 0.09 * wind + 0.1 * noise.fractal(700, 6, 1.8))
    picture = ramp(gas, "080305 170607 2c0b0a 48140e 662412") + stars(noise, "ffc8a8")
    return picture + tint(step(0.5, 0.95, noise.warp(noise.ridges(300, 4), 200, 14)) * gas * 0.16, "d84820")


@scenery(soft=0.8)
def flaring_sun() -> Image.Image:
    return shining(sun("paprika", 860, 300, "000000 240502 520e04 842006 c04c0c"))


def chair(model: Model, cushion: Paint) -> None:
    for x, y, _ in circle(4, 36, 45):
        with model.at(x, y):
            model.lathe("2.5,-14 4,10 3,16 6,24 3.5,32 5.5,44 5,54", WOOD, True, 12)
        model.tube([(x, y, 18), (-y, x, 18)], 2, WOOD)
    model.block((0, 0, 50), (68, 66, 8), WOOD)
    model.lathe("28,58 30,63 22,69 6,69 0,67", cushion, True)
    with model.at(0, -28, 56, tip=8):
        for x in (-28, -14, 0, 14, 28):
            model.tube([(x, 0, 0), (x, 0, 62)], 4.2 if abs(x) > 20 else 2.3, WOOD)
        rail = rounded(poly("-35,0 -35,-42 -16,-25 16,-25 35,-42 35,0"), 2)
        model.facade(rail - oval(-13, -12, 5, 3) - oval(13, -12, 5, 3), (0, -3, 58), 7, WOOD)


def bunting(model: Model, start: Point, end: Point, sag: float, flag: float) -> None:
    line = slack(start, end, sag, int(np.linalg.norm(np.subtract(end, start)) / flag))
    model.tube(line, flag / 22, CREAM)
    for i, (a, b) in enumerate(zip(line, line[1:])):
        point = (a + b) / 2 + (np.sin(i * 2.3) * 3 - 3, 4, -flag * 1.15)
        model.sheet(np.array([[a, a + (b - a) * 0.88], [point, point]]), PARTY[i % 5])


def gramophone(model: Model) -> None:
    model.block((0, 0, 0), (92, 84, 36), WOOD)
    model.block((0, 0, -4), (102, 94, 9), WOOD)
    model.drum(38, 36, 40, patterned("18161a", "343038", lambda x, y, z: np.hypot(x, y) % 6 < 2, 0.8))
    model.drum(12, 40, 41, PARTY[0])
    model.tube([(6, 12, 45), (36, -22, 50), (44, -30, 72), (40, -26, 92), (26, -16, 106)], np.linspace(3, 7, 5), BRASS)
    with model.at(30, -19, 102, turn=-48, lean=-62):
        model.lathe("6,0 11,36 24,72 48,98 66,104", gores("c8a048", "a07c30", 10), True, 40)
        model.hoop(66, 104, 2.5, BRASS)


@scenery(AIR, 0.3, 0.6)
def chairs() -> Image.Image:
    """The nearest rock has been blown up, and its chair is going over."""
    model = Model(30)
    model.ball((0, 0, -62), 88, ROCK, 0.3)
    with model.at(turn=14):
        gramophone(model)
    seats = circle(5, 275, 52)
    for (x, y, bearing), cushion in zip(seats[1:], PARTY):
        model.ball((x, y, -54), 80, ROCK, 0.33)
        with model.at(x, y, turn=-35 * np.cos(np.radians(bearing)), size=1.1):
            chair(model, cushion)
    for (x, y, _), (next_x, next_y, _) in zip(seats[1:], seats[2:]):
        bunting(model, (x, y - 34, 135), (next_x, next_y - 34, 135), 36, 19)
    x, y, _ = seats[0]
    model.ball((x, y, -50), 34, EMBER, 0.4)
    for count, reach, radius in ((6, 44, 31), (11, 92, 11)):
        for dx, dz, bearing in circle(count, reach, 20):
            model.ball((x + dx, y + 24, dz * 0.8 - 44), radius * (1 + 0.3 * np.sin(bearing * 9)), ROCK, 0.5)
    with model.at(x + 14, y, 26, turn=-20, lean=38):
        chair(model, PARTY[4])
    return model.render(SUNLIGHT)


def awning(model: Model, x: float) -> None:
    stripes = patterned("d8c8a8", "b83020", lambda x, y, z: x % 24 < 12)
    along, over = np.meshgrid(np.linspace(-60, 60, 41), np.linspace(-1.1, 1.1, 14))
    cloth = np.dstack([along + x, np.sin(over) * 66, 44 + np.cos(over) * 44])
    hem = cloth[-1] - np.outer(6 + 6 * np.abs(np.sin(along[0] * np.pi / 12)), (0, 0, 1))
    model.sheet(np.vstack([cloth, hem[None]]), stripes)
    for side in (-57, 57):
        model.tube([(x + side, 52, 10), (x + side, 58, 64)], 1.6, STEEL)


@scenery(AIR, 0.45, 0.7)
def windowsill() -> Image.Image:
    model = Model(24, 0.66)
    with model.at(turn=-14):
        model.slab(poly("-274,-50 -250,-72 220,-70 258,0 220,70 -250,72 -274,50"), -34, 10, plated("a8b0c4", 44))
        flank = poly("-220,88 100,88 136,100 96,132 -200,132 -220,122") | poly("200,10 212,70 322,60")
        model.slab(flank | scale(flank, 1, -1), -28, -2, plated("3868b0", 50))
        model.facade(join(box(x, 0, 6, 5) for x in range(-190, 90, 13) if x % 5), (0, 132, -11), 1, LAMP)
        for z, size in ((10, (84, 96, 34)), (44, (58, 70, 26))):
            model.block((-220, 0, z), size, BLUE)
            model.block((-220, 0, z + 13), (size[0] - 14, size[1] + 1, 4), LAMP)
        model.tube([(-225, 0, 70), (-225, 0, 124)], 2, STEEL)
        for y in (-50, 0, 50, 110):
            with model.at(-215 if y > 60 else -268, y, -14, lean=-90):
                model.lathe("17,0 17,26 11,32 18,48 0,44", IRON)
        for x in (-106, 20, 146):
            awning(model, x)
    return model.render(SUNLIGHT)


@scenery(AIR, 0.45, 1)
def weather_balloon() -> Image.Image:
    """Its thermometer is reading off the top."""
    model = Model(14)
    with model.at(lean=-12):
        model.lathe("9,0 30,28 56,70 48,112 22,130 0,133", gores("a89878", "8c3020", 6), True)
        for x, y, _ in circle(6, 30):
            model.tube([(x, y, 28), (x / 3, y / 3, -34)], 0.8, CREAM)
        model.facade(box(-15, 0, 30, 130, 10), (0, 0, -30), 5, CREAM)
        model.facade(join(box(-11, y, 22, 1.6) for y in range(12, 100, 9)), (0, 0, -30), 6, SOOT)
        model.tube([(0, 8, -38), (0, 8, -140)], 3.6, PARTY[0])
        model.ball((0, 7, -142), 10, PARTY[0])
    return model.render(SUNLIGHT, 0.62)


@scenery(AIR, 0.6, 1.4)
def gravel() -> Image.Image:
    model, random = Model(), seeded("gravel")
    for x in random.normal(0, 150, 90).clip(-330, 330):
        model.ball((x, 0, x * 0.22 + random.normal(0, 24)), 2.5 + 9 * random.random() ** 3, ROCK, 0.45)
    return model.render(SUNLIGHT, 0.8)


@scenery(AIR, 0.35, 1.7)
def pennants() -> Image.Image:
    model = Model(10)
    for left, right, sag in ((-700, -100, 80), (-100, 700, 120)):
        bunting(model, (left, 0, 0), (right, 0, 0), sag, 44)
    return model.render(SUNLIGHT, 0.5, 1400)
