"""Saffron: the ferry lane across the face of the sun, and the harbour under its parasol."""

import numpy as np
from PIL import Image

from drawings.shapes import box, join, poly, scale
from space.noise import Noise, seeded
from space.raster import Array, bell, blur, mix, ramp, step, tint

from ..finish import scenery, sky
from . import (BLUE, BRASS, CREAM, IRON, LAMP, PAW, SOOT, STEEL, WOOD, Model, Paint, circle, fumes, gores, patterned,
               plated, slack)

AIR, SUNLIGHT = "382a08", "e8b030"
CANVAS, BUTTER = gores("d8cca0", "2c6484", 8), Paint("e0c050", 0.4, wear=0.4)
WALLS = [Paint(colour) for colour in ("c8b890", "7898a8", "c09858", "a86848")]


@sky
def photosphere(noise: Noise) -> Array:
    """Granules of dull gold, and sunspots."""
    centre, border, shade = noise.cells(1500)
    grains = noise.warp(blur(step(0, 0.55, border) * (1.1 - centre * 0.6) * (0.6 + 0.4 * shade), 2), 60, 4.5)
    heat = 0.46 + 0.2 * grains + 0.075 * noise.fractal(600, 14, 1.8)
    picture = ramp(heat, "0e0a03 221804 3a2b06 58420a 806414")
    picture += tint(step(0.55, 1, noise.ridges(420, 3)) * 0.09, "e0b830")
    ragged = noise.fractal(90, 8)
    for x, y, radius in ((250, 720, 74), (380, 790, 34), (1130, 230, 56), (820, 880, 40), (560, 160, 44)):
        out = np.hypot(noise.x - x, (noise.y - y) * 1.25) / radius + 0.12 * ragged
        combed = np.sin(np.arctan2(noise.y - y, noise.x - x) * 38 + ragged * 4)
        picture = mix(picture, "160c04", step(1.5, 0.7, out) * (0.42 + 0.09 * combed) + bell(out, 0.6) * 0.5)
    return picture


def parasol(model: Model, radius: float, height: float) -> None:
    around, out = np.meshgrid(np.linspace(0, 2 * np.pi, 129), np.linspace(0, 1, 14))
    dip = np.abs(np.sin(around * 8)) * out ** 2
    reach, z = radius * out * (1 - 0.055 * dip), height - radius * (0.42 * out ** 2 + 0.02 * dip)
    cloth = np.dstack([reach * np.cos(around), reach * np.sin(around), z])
    model.sheet(np.vstack([cloth, cloth[-1:] - (0, 0, radius * 0.06)]), CANVAS)
    for rib in range(0, 128, 8):
        model.tube(cloth[:, rib], radius / 150, BRASS)
    model.tube([(0, 0, 0), (0, 0, height + radius * 0.13)], np.array([radius / 30, radius / 55]), WOOD)
    model.ball((0, 0, height + radius * 0.13), radius / 26, BRASS)


def lighthouse(model: Model) -> None:
    model.drum(48, -26, 8, plated("908468", 20))
    model.lathe("36,0 23,190 36,200 36,205 0,205", patterned("d8cca8", "a04028", lambda x, y, z: z % 76 < 38))
    for z in (52, 128):
        model.windows(36 - z * 0.068, z, 7)
    model.railing(35, 205, IRON)
    model.drum(19, 205, 242, LAMP)
    for x, y, _ in circle(8, 20, 10):
        model.tube([(x, y, 205), (x, y, 242)], 1.4, SOOT)
    model.lathe("28,242 20,255 8,263 0,264", BLUE, True)
    model.facade(poly("-24,0 -22,-32 -4,-14 4,-14 22,-32 24,0"), (0, 0, 246), 4, BLUE)


def house(model: Model, height: float, wall: Paint) -> None:
    model.block((0, 0, 0), (38, 34, height), wall)
    model.facade(poly("-23,0 0,-20 23,0"), (0, -19, height), 38, Paint("7c402c"))
    model.block((11, -4, height), (6, 6, 24), IRON)
    panes = join(box(x, -z, 6, 8) for x in (-12, 5) for z in range(18, int(height), 17))
    model.facade(panes, (0, 17, 0), 1, LAMP)


def quay(model: Model) -> None:
    model.lathe("0,-120 40,-112 120,-74 196,-40 214,-34", plated("585048", 40))
    model.drum(222, -36, 0, plated("908468", 30))
    model.windows(222, -24, 70)
    model.railing(219, 0, IRON)
    model.block((-290, 50, -16), (190, 46, 14), plated("846038", 24))
    model.truss((-360, 50, -24), (-130, 50, -76), 18, IRON)
    for x in (-350, -318, -286):
        model.block((x, 50, -2), (27, 20, 13), BUTTER)
    model.block((-334, 50, 11), (27, 20, 13), BUTTER)


@scenery(AIR, 0.3, 0.6)
def harbour() -> Image.Image:
    model, random = Model(17), seeded("harbour")
    quay(model)
    model.drum(112, 0, 38, plated("908468", 30))
    for count, radius, z in ((17, 170, 0), (8, 76, 38)):
        for i, (x, y, _) in enumerate(circle(count, radius, 5)):
            with model.at(x, y, z, random.uniform(-10, 35)):
                house(model, random.uniform(34, 68), WALLS[i % 4])
    with model.at(10, lean=-9, tip=5):
        parasol(model, 262, 330)
    with model.at(276, 70, -10):
        lighthouse(model)
    model.sign("FERRY", (-20, 226, -20), 24, BLUE, CREAM)
    return model.render(SUNLIGHT)


@scenery(AIR, 0.45, 0.9)
def buoy() -> Image.Image:
    model = Model(20)
    with model.at(lean=9):
        model.lathe("0,-58 8,-40 36,-20 44,-4 40,4 0,8", gores("a04028", "c8bc98", 4), True)
        model.hoop(44, -4, 4, SOOT)
        for x, y, _ in circle(4, 28, 30):
            model.tube([(x, y, 4), (x / 4, y / 4, 66)], 2, IRON)
        model.lathe("13,24 9,31 7,44 0,48", BRASS, True)
        parasol(model, 78, 128)
        model.tube(slack((0, 0, -56), (-46, 0, -130), 16), np.linspace(2, 0.5, 16), IRON)
    return model.render(SUNLIGHT, 0.7)


@scenery(AIR, 0.4, 1.2)
def signpost() -> Image.Image:
    model = Model(18)
    with model.at(lean=-6, turn=8):
        model.lathe("0,-50 30,-34 52,-8 48,2 0,6", gores("2c6484", "c8bc98", 4), True)
        model.hoop(52, -8, 5, SOOT)
        model.truss((0, -10, 0), (0, -10, 150), 18, STEEL)
        model.sign("NO SHADE", (0, 4, 128), 21, BLUE, CREAM)
        model.sign("FOR MILES", (0, 4, 78), 21, BLUE, CREAM)
        model.facade(scale(PAW, 17), (0, 4, 172), 5, BRASS)
    return model.render(SUNLIGHT, 0.6)


@scenery(soft=1.2)
def shimmer() -> Image.Image:
    return fumes("shimmer", 760, 260, "382c08", 4)
