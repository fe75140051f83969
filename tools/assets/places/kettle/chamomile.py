"""Chamomile: three enormous ears in the dead of night, above the masts and decks of a listening station."""

import numpy as np
from PIL import Image

from drawings.shapes import box, oval, poly, ring, spline
from places.finish import scenery, sky
from space.noise import Noise
from space.raster import Array, bell, ramp, step, tint

from . import BRASS, GREEBLE_LAMP, IRON, SOOT, Model, Stuff, bands, from_above, horn, plates, starlight

AIR = "161c3a"
DISH = Stuff("f0d8a0", plates(34, 24), 0.5, 0.3)
ARMOUR = Stuff("68709c", plates(38, 22), 0.4)
STEEL = Stuff("98a0b8", shine=0.4)
TUFT = Stuff("f0ecdc", shine=0.6)
FELT = Stuff("34305c", shine=0)
STENCIL = Stuff("c8b878", grime=0.8)


@sky
def night(sky: Noise) -> Array:
    """Clear and starry, with the ripples of an old signal passing through."""
    height, width = sky.shape
    gas = 0.36 + 0.13 * sky.warp(sky.fractal(600, 4, 1.75, 2), 300, 18)
    reach = np.hypot((sky.x - 380 + width / 2) % width - width / 2, (sky.y - 250 + height / 2) % height - height / 2)
    ripples = bell(np.sin(reach / 19), 0.4) * step(500, 120, reach) * step(-1.5, 1.5, sky.fractal(300, 30))
    picture = ramp(gas, "02030a 070a1c 101634 222c54") + tint(ripples * 0.075, "7888e8")
    return picture + starlight(sky, 1700, "c8d0ff", gas + 0.3) * 0.8


def ear(model: Model) -> None:
    """A dish in the shape of a cat's ear, open toward +z, with aerials for tufts."""
    rim = spline("0,185! 84,96 138,-30 134,-96 0,-116 -134,-96 -136,-24 -76,102", closed=True)
    rim = np.vstack([rim, rim[:1]])
    reach = np.linspace(0.02, 1, 16)[:, None, None]
    bowl = np.dstack([rim * reach, (reach ** 2.4 * 50 - 50).repeat(len(rim), 1)])
    model.sheet(bowl, DISH)
    model.sheet(bowl * [1.09, 1.07, 1.15] - [0, 0, 3], ARMOUR)
    model.tube(bowl[-1] * 1.04, 9, ARMOUR)
    for row in (6, 11):
        model.tube(bowl[row], 1.8, STEEL)
    for column in range(0, len(rim) - 1, 6):
        model.tube(bowl[3:, column], 1.6, STEEL)
        x, y = bowl[-1, column, :2] * 1.04
        model.ball(x, y, 9, 2.2, GREEBLE_LAMP)
    for column in (0, 34, 62):
        model.tube([bowl[13, column], (0, 0, 85)], 2.6, IRON)
    for side, y in ((side, y) for side in (-1, 1) for y in (-70, -44, -18, 8)):
        x = side * (128 - max(y + 30, 0) * 0.3)
        model.tube([(x, y, 4), (x * 0.76, y + 12, 14), (x * 0.58, y + 44, 16)], (4.5, 3, 0.6), TUFT)
    horn(model, 34, BRASS, z=90, yaw=180)
    for lean in (-16, 0, 14):
        model.tube([(0, 190, 0), (lean, 242 - abs(lean), 0)], (2.4, 0.8), STEEL)


def tower(model: Model, yaw: float, roll: float) -> None:
    model.lathe("112,0 98,104! 110,108! 110,116! 60,128! 44,160", ARMOUR)
    for turned in range(-70, 71, 10):
        with model.at(yaw=turned):
            model.windows(turned / 99, 1, 84, 101, 9, GREEBLE_LAMP)
            model.railing(-9, 9, 116, 108, STEEL)
    model.truss((0, 130, 0), (0, 240, -66), 44, STEEL, 0.7)
    model.ball(0, 260, -84, 38, ARMOUR)
    with model.at(0, 290, 30, yaw=yaw, roll=roll, pitch=-14):
        ear(model)


@scenery(AIR, 0.16, 0.6)
def ears() -> Image.Image:
    model = Model()
    for x, z, size, yaw, roll in ((-370, -60, 0.8, -8, 5), (0, 40, 1.04, -24, 12), (370, -110, 0.86, -38, 18)):
        with model.at(x, 0, z, size=size):
            tower(model, yaw, roll)
    for side in (-1, 1):
        model.truss((side * 90, 84, 30), (side * 310, 72, -80), 20, STEEL)
        for sag in (30, 55):
            model.tube([(side * 30, 200, 0), (side * 190, 170 - sag, -40), (side * 360, 170, -90)], 2, IRON)
    model.sign("QUIET PLEASE", 0, 152, 130, 17, FELT, Stuff("d8c878", glow=0.7))
    return model.render(AIR, 14, 0, 62)


@scenery(AIR, 0.45, 1.1)
def mast() -> Image.Image:
    model = Model()
    model.truss((0, 0, 0), (0, 340, 0), 40, STEEL, 0.3)
    for y, half in ((325, 40), (295, 62)):
        model.tube([(-half, y, 0), (half, y, 0)], 2, STEEL)
        for x in np.linspace(-half, half, 7):
            model.tube([(x, y, -26), (x, y, 26)], 1.3, STEEL)
    horn(model, 70, DISH, y=235, yaw=-25, pitch=-15)
    model.sign("SHH", 0, 140, 24, 24, FELT, STENCIL)
    for x in (-95, 95):
        model.tube([(0, 280, 0), (x, 0, 0)], 1, STEEL)
    return model.render(AIR, 22, -24, 100)


@scenery("0a0d20", 0.58, 1.5)
def gantry() -> Image.Image:
    """A length of cable bridge, cut so that it repeats across every 480 pixels."""
    model = Model()
    model.truss((-720, 0, 0), (720, 0, 0), 39.9, STEEL)
    for x in (-480, 0, 480):
        model.block(x, -32, 0, 74, 64, 56, ARMOUR)
        model.windows(x - 18, x + 18, 4, 28, 18, GREEBLE_LAMP)
        for sag in (62, 84):
            model.tube([(x, -26, 20), (x + 240, -sag, 20), (x + 480, -26, 20)], 3.5, ARMOUR)
    whole = model.render(AIR, 24)
    return whole.crop((560, 0, 1040, whole.height))


@scenery("0c1024", 0.45, 0.7)
def recorder() -> Image.Image:
    model = Model()
    model.slab(box(-170, -110, 340, 220, 14), 0, 8, ARMOUR)
    for x, wound in ((-82, 58), (82, 34)):
        model.slab(oval(x, 26, wound), 3, 3, Stuff("583820"))
        model.slab(ring(x, 26, 68, 7) | oval(x, 26, 14), 6, 2, STEEL)
        for turned in (0, 120, 240):
            with model.at(x, 26, roll=turned + x):
                model.slab(poly("-7,0 7,0 20,66 -20,66"), 6, 2, STEEL)
    model.tube([(-120, -18, 3), (-50, -58, 3), (50, -58, 3), (104, 0, 3)], 2, BRASS)
    model.block(0, -70, 3, 56, 26, 8, IRON)
    for x in range(-140, -40, 24):
        model.block(x, -98, 2, 19, 18, 6, STEEL)
    model.label("00:05", 104, -88, 1, 17, STENCIL)
    return from_above(model, AIR)


@scenery("0c1024", 0.45, 0.7)
def headphones() -> Image.Image:
    model = Model()
    with model.at(roll=-20):
        model.tube([(-84, -20, 0), (-76, 62, 0), (0, 112, 0), (76, 62, 0), (84, -20, 0)], 9, STEEL)
        for side in (-1, 1):
            model.ball(side * 78, -34, 0, (26, 46, 30), ARMOUR)
            model.ball(side * 54, -34, 0, (17, 52, 36), FELT)
            model.slab(poly(f"{side * 26},110 {side * 80},146 {side * 78},66"), 4, 8, ARMOUR)
    model.tube([(70, -100, 0), (90, -150, 0), (160, -130, 0), (170, -70, 0), (240, -90, 0)], 3.5, STEEL)
    return from_above(model, AIR)


@scenery("0c1024", 0.45, 0.7)
def doormat() -> Image.Image:
    model = Model()
    model.slab(box(-170, -70, 340, 140, 10), 0, 3, Stuff("504878", bands("ffffff c8c8c8", 3, upright=True), 0))
    model.slab(box(-160, -60, 320, 120, 6) - box(-156, -56, 312, 112, 4), 1, 0, STENCIL)
    model.label("NO CATS", 0, 16, 1, 40, STENCIL)
    model.label("THIS MEANS YOU", 0, -32, 1, 18, STENCIL)
    return from_above(model, AIR)


@scenery("0c1024", 0.45, 0.7)
def baffle() -> Image.Image:
    """A panel of soundproofing wedges."""
    model = Model()
    model.slab(box(-154, -94, 308, 188, 6), 0, 4, ARMOUR)
    model.block(0, -88, 0, 296, 176, 1, SOOT)
    for column, row in np.ndindex(5, 3):
        with model.at(column * 58 - 116, row * 58 - 58, roll=(column + row) % 2 * 90, pitch=90):
            model.slab(poly("-27,0 -18,12 -9,2 0,12 9,2 18,12 27,0"), 27, 54, Stuff("585490", shine=0))
    return from_above(model, AIR)
