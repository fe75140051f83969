"""Sprout: the great greenhouse, with a football pitch mown into its lawn."""

import numpy as np
from PIL import Image

from places.finish import scenery, sky
from space.noise import Noise
from space.raster import Array, mix, ramp, step, tint

from . import (BRASS, IRON, LEAVES, WOOD, Diorama, cat_head, coursed, crag, curve, girder, grain, island, mist,
               mottled, nebula, sign, tree, wave)

AIR = "12301e"
FRAME = "b0bca8"
CLAY = mottled("8c4828 b46c40", 16)
ZINC = mottled("5c7078 8ca0a0", 14)
LIGHT = "c8d098", "385450"


@sky
def shade(field: Noise) -> Array:
    """Green light in shafts, as if it came through leaves."""
    picture = nebula(field, 0.4 + 0.15 * wave(field, 1, -1, 0.6), "020806 06160e 0c2a18 1c4420 446028", "58a048",
                     "05120c", "90b050", -0.3)
    shafts = field.shift(field.fractal(170, 26, 1.3, 40), 0, -field.x * 2 / 3)
    return picture + tint(step(0, 2.2, shafts) * 0.07, "b0d060")


def pitch(points: Array) -> Array:
    x, y = np.abs(points[:, 0]), np.abs(points[:, 1] + 105)
    inside = (x < 272) & (y < 88)
    grass = ramp(0.4 + 0.12 * grain(points, 18, 3) + 0.3 * inside * (points[:, 0] // 34 % 2), "1c4020 38682c 5c8c38")
    lines = [np.maximum(x - 270, (y - 86) * 0.6), np.maximum(205 - x, (y - 48) * 0.6), (np.hypot(x, y) - 42) * 0.7, x]
    return mix(grass, "c0c8a8", inside * step(2, 0.9, np.abs(lines).min(0)))


def glaze(model: Diorama, mesh: Array, ribs: int, rings: int) -> None:
    """Glass, with a bar along every so many columns and rows of its mesh."""
    model.surface(mesh, "glass")
    for i, line in enumerate(mesh.swapaxes(0, 1)[::ribs]):
        model.tube(line, 0.6 if i % 3 else 1.4, FRAME)
    for line in mesh[::rings]:
        model.tube(line, 0.6, FRAME)


def dome(model: Diorama, radius: float, wall: float, rise: float) -> None:
    arc = np.linspace(0, 1.5, 17)
    out = np.r_[np.ones(8), np.cos(arc)][:, None] * radius
    z = np.r_[np.linspace(0, wall, 8, endpoint=False), wall + np.sin(arc) * rise][:, None]
    angle = np.linspace(0, 2 * np.pi, int(radius / 9) * 6 + 1)
    glaze(model, np.dstack([out * np.cos(angle), out * np.sin(angle), z + 0 * angle]), 2, 2)
    model.lathe([(radius + 1, wall - 3), (radius + 3, wall), (radius, wall + 2)], FRAME)
    model.lathe([(radius + 2, -4), (radius + 2, 9)], coursed("6a3c2c 8c5438", 8, 4))


def wing(model: Diorama, start: float, end: float) -> None:
    arc = np.linspace(0, np.pi, 25)[:, None]
    x = np.linspace(start, end, 16)
    glaze(model, np.dstack([x + 0 * arc, 52 * np.cos(arc) + 0 * x, 92 * np.abs(np.sin(arc)) ** 0.6 + 0 * x]), 1, 2)
    model.box(((start + end) / 2, -52, 0), (abs(end - start), 4, 12), coursed("6a3c2c 8c5438", 8, 4))
    for spike in x:
        model.tube([(spike, 0, 92), (spike, 0, 102)], 1.2, FRAME, 0.3)


def tomato_plant(model: Diorama, x: float, y: float, height: float) -> None:
    model.tube([(x, y, 0), (x, y, height + 8)], 1, WOOD)
    for z in np.arange(12, height, 9):
        model.ball((x + model.random.uniform(-6, 6), y, z), 9, LEAVES, 0.8, 0.4)
        model.ball((x + model.random.uniform(-9, 9), y - 10, z), 2.6, "c04820")


def palm(model: Diorama, x: float, height: float) -> None:
    model.tube(curve((x, 0, 0), (x + 6, 0, height / 2), (x, 0, height)), 4, WOOD, 0.6)
    for yaw in range(0, 360, 36):
        with model.at(x, 0, height, yaw=yaw):
            model.tube(curve((0, 0, 0), (26, 0, model.random.uniform(6, 20)), (54, 0, -14)), 5, LEAVES, 0.1)


def glasshouse(model: Diorama) -> None:
    dome(model, 108, 104, 92)
    with model.at(z=186):
        dome(model, 36, 24, 30)
    model.tube([(0, 0, 238), (0, 0, 262)], 1.5, BRASS)
    model.cutout(cat_head(0, -266, 9), 0, BRASS, 2)
    for x, height in ((-36, 104), (8, 150), (44, 84)):
        palm(model, x, height)
    for side in (-1, 1):
        wing(model, side * 100, side * 265)
        with model.at(side * 305):
            dome(model, 62, 66, 58)
    for x in range(-330, 331, 30):
        tomato_plant(model, x, -62 if abs(x) < 70 else -18, model.random.uniform(38, 66))
    for x in (-300, -190, -50, 50, 190, 300):
        model.lamp((x, -45, 60), 62, "f0c060")


def goal(model: Diorama) -> None:
    """Its mouth faces along -x."""
    model.tube([(0, -34, 0), (0, -34, 39), (0, -33, 40), (0, 33, 40), (0, 34, 39), (0, 34, 0)], 2, "d0d4c0")
    for y in range(-34, 35, 8):
        model.tube([(0, y, 40), (16, y, 36), (30, y, 0)], 0.5, FRAME)
    for x, z in ((8, 38), (16, 36), (20, 26), (23, 18), (27, 9), (30, 1)):
        model.tube([(0, -34, z), (x, -34, z), (x, 34, z)], 0.5, FRAME)


def floodlight(model: Diorama, x: float, y: float) -> None:
    girder(model, (x, y, 0), (x, y, 140), 8)
    model.box((x, y - 4, 136), (38, 4, 24), IRON)
    for i in range(8):
        model.box((x - 13.5 + i % 4 * 9, y - 7, 139 + i // 4 * 10), (6, 1, 7), "d8d8a0", 0.9)
    model.lamp((x * 0.6, -110, 50), 110, "687850")


@scenery(AIR, 0.28, 0.4)
def greenhouse() -> Image.Image:
    model = Diorama(980, 690, (490, 310), 28)
    island(model, 435, 245, 340, pitch, roots=20)
    with model.at(y=88):
        glasshouse(model)
    for side in (-1, 1):
        with model.at(side * 270, -105, yaw=90 - side * 90 + side * 22):
            goal(model)
        floodlight(model, side * 385, -15)
        tree(model, side * 345, -75, size=0.9)
    for x, y, radius in ((-130, -25, 13), (175, -60, 10), (120, -8, 8), (-215, -150, 9)):
        crag(model, (x, y, 3), radius, mottled("585450 8c8478"))
    with model.at(y=-222):
        sign(model, "NO BALL GAMES", 9, 8)
    return model.render(*LIGHT)


def flowerpot(model: Diorama, x: float, y: float, size: float) -> None:
    with model.at(x, y, 0, size):
        model.lathe([(15, 0), (21, 30), (24, 30), (24, 38), (20, 38), (20, 34)], CLAY)
        model.lathe([(20, 34), (0, 35)], "2c2018")
        tomato_plant(model, 0, 0, 84)


@scenery(AIR, 0.46, 0.8)
def potting() -> Image.Image:
    model = Diorama(320, 340, (160, 150), 28)
    island(model, 130, 80, 160)
    flowerpot(model, 78, 5, 1.1)
    flowerpot(model, 36, -38, 0.7)
    with model.at(-52, 5):
        model.lathe([(34, 0), (33, 5), (31, 6), (29, 66), (31, 68), (22, 72), (20, 60)], ZINC)
        model.tube([(26, 0, 14), (82, 0, 92)], 7, ZINC, 0.5)
        model.tube(curve((-30, 0, 14), (-56, 0, 48), (-34, 0, 92), (14, 0, 72)), 3, ZINC)
        with model.at(80, 0, 89, lean=40):
            model.lathe([(3, 0), (13, 13), (0, 16)], BRASS)
    return model.render(*LIGHT)


@scenery(AIR, 0.48, 0.8)
def cloches() -> Image.Image:
    model = Diorama(280, 260, (140, 100), 28)
    island(model, 115, 72, 135)
    for x, y, size in ((-55, 8, 1), (28, 20, 1.15), (60, -28, 0.6)):
        with model.at(x, y, 0, size):
            dome(model, 34, 24, 34)
            model.ball((0, 0, 22), 20, LEAVES, 1, 0.3)
            model.ball((0, 0, 62), 4, BRASS)
    return model.render(*LIGHT)


@scenery(soft=1.5)
def spray() -> Image.Image:
    return mist("sprout", 720, 250, "0c2418 305038 789868", 0.38)
