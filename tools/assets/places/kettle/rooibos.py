"""Rooibos: five Biscuits made of foil loom out of a red fog, among loudspeakers, mirrors and empty tins."""

import numpy as np
from PIL import Image

from drawings.shapes import blob, box, edge, oval, poly
from places.finish import scenery, sky
from space.noise import Noise
from space.raster import Array, blur, ramp, step

from . import BRASS, IRON, SOOT, Model, Stuff, horn, wisp

AIR = "44190c"
FOIL = Stuff("e8f0e8", shine=1, grime=0.2, crumple=0.22)
TARNISH = Stuff("787c80", shine=1.3, grime=0.2, crumple=0.22)
JACKET = Stuff("5080c0", shine=1.1, grime=0.3, crumple=0.22)
GILT = Stuff("d89048", shine=1, grime=0.3, crumple=0.2)
TIN = Stuff("b8b0a4", shine=0.9)
WIRE = Stuff("60483c")
EYE = Stuff("f0c828", glow=1)


@sky
def curtains(sky: Noise) -> Array:
    """Hanging veils of rust-red fog, creased like foil where they are thickest."""
    folds = sky.warp(sky.fractal(260, 24, 2, 0.25), 520, 16, 160)
    gas = 0.42 + 0.11 * folds + 0.09 * sky.fractal(700, 100)
    creases = blur(sky.cells(420)[2].astype(np.float32) - 0.5, 1.2)
    return ramp(gas + 0.09 * creases * step(0.35, 0.7, gas), "0a0504 1e0c08 3e1a0e 643018")


def face(model: Model) -> None:
    model.ball(0, 0, 0, (86, 68, 66), TARNISH)
    model.ball(0, -30, 20, (66, 42, 50), FOIL)
    model.slab(poly("-15,-12 0,44 15,-12"), 68, 14, FOIL)
    model.tube([(-88, 10, 0), (-62, 52, 20), (0, 70, 20), (62, 52, 20), (88, 10, 0)], 5, JACKET)
    for side in (-1, 1):
        with model.at(size=(side, 1, 1)):
            with model.at(50, 42, roll=-22, size=(1, 1, 0.5)):
                model.lathe("34,0 22,34 1,66", TARNISH)
                model.slab(poly("-15,16 0,52 15,16"), 33, 0, GILT)
            model.ball(46, -28, 20, (42, 33, 42), FOIL)
            model.ball(88, 6, 8, (15, 29, 26), JACKET)
            model.ball(15, -23, 62, (20, 15, 14), FOIL)
            almond = blob("14,4! 30,22 56,18! 42,1")
            model.slab(almond.buffer(3), 64, 16, SOOT)
            model.slab(almond, 65, 0, EYE)
            model.slab(oval(35, 11, 3, 10), 66, 0, SOOT)
            for droop in (-16, 0, 14):
                model.tube([(26, -22, 74), (80, -18 + droop / 2, 74), (132, -22 + droop * 1.4, 66)], 1.2, TIN)
    model.slab(poly("-10,-7 10,-7 0,-19"), 78, 10, WIRE)


def effigy(model: Model, tilt: float) -> None:
    """A stout cat in a flying jacket and headphones, tacked together down the middle and holding a tin."""
    model.lathe("92,0 126,70 120,150 84,225 50,255", JACKET)
    model.hoop(0, 236, 6, 68, 15, GILT)
    model.tube([(100, 40, -20), (160, 80, -20), (152, 170, -20), (182, 215, -20)], (19, 17, 12), TARNISH)
    for side in (-1, 1):
        model.tube([(side * 84, 205, 24), (side * 104, 155, 70), (side * 48, 142, 120)], (27, 22, 19), JACKET)
        model.ball(side * 46, 143, 122, 21, FOIL)
    for y, z in ((50, 122), (68, 127), (86, 128), (104, 128), (190, 106), (206, 97)):
        model.block(0, y, z, 18, 2.5, 4, SOOT)
    model.slab(box(-38, 128, 76, 44, 12), 138, 14, GILT)
    model.slab(blob("-27,150! -8,160 14,152! 27,160! 27,140! 14,148! -8,140"), 139, 0, WIRE)
    with model.at(0, 296, 20, roll=tilt):
        face(model)


@scenery(AIR, 0.05, 0.6)
def effigies() -> Image.Image:
    model = Model()
    for place, tilt in ((-2, 12), (-1, -7), (0, 4), (1, 14), (2, -10)):
        rank = abs(place)
        with model.at(place * 205, 0, -rank * 230, yaw=-place * 9, size=1.02 - rank * 0.1):
            effigy(model, tilt)
    return model.render(AIR, 11, 0, 135)


@scenery(AIR, 0.5, 1.1)
def tannoy() -> Image.Image:
    """A fog lamp that has gone out, with loudspeakers lashed to it."""
    model = Model()
    with model.at(roll=-7):
        model.lathe("15,0 11,110! 14,114! 7,122! 5,280! 18,292", IRON)
        model.lathe("18,292 28,338", Stuff("786850", shine=1))
        model.lathe("35,338 14,356 3,362! 1,378", IRON)
        for x in (-1, 1):
            model.tube([(x * 11, 292, 15), (x * 17, 338, 24)], 1.8, SOOT)
        for y, yaw in ((245, -52), (205, 48), (165, -20)):
            horn(model, 70, TIN, y=y, yaw=yaw)
        model.tube([(0, 240, 6), (40, 130, 10), (110, 20, 0)], 1.6, SOOT)
    return model.render(AIR, 18, 0, 120)


@scenery(AIR, 0.5, 1.1)
def mirrors() -> Image.Image:
    """Each shows a pair of eyes that nothing in front of it has."""
    model = Model()
    glass = oval(0, 170, 56, 96)
    for x, yaw, roll, size in ((-70, 24, 7, 1), (72, -28, -9, 0.82)):
        with model.at(x, yaw=yaw, roll=roll, size=size):
            model.slab(glass, 0, 4, Stuff("584840", shine=1, crumple=0.12))
            model.slab(edge(glass, 12) | oval(0, 274, 16, 11), 5, 10, GILT)
            model.slab(glass & poly("-60,180 60,270 60,246 -60,156"), 1, 0, WIRE)
            model.slab(blob("8,172! 20,183 36,182! 25,171") | blob("-8,172! -20,183 -36,182! -25,171"), 2, 0, EYE)
            model.tube([(0, 0, 0), (0, 74, 0)], 7, GILT)
    return model.render(AIR, 14, 0, 70)


@scenery("200b06", 0.6, 1.7)
def tin() -> Image.Image:
    """Licked clean, but for the bones."""
    model = Model()
    body = box(-115, -66, 230, 132, 40)
    with model.at(roll=22, pitch=-32, yaw=8):
        model.slab(body, -30, 2, TIN)
        model.slab(edge(body, 7), 0, 34, BRASS)
        model.slab(body & box(40, -70, 90, 140), 1, 2, Stuff("a85c28", shine=0.6))
        model.tube([(40, -64, 14), (40, 64, 14)], 16, TIN)
        model.tube([(40, 60, 14), (40, 100, 14)], 3.5, TIN)
        model.hoop(40, 116, 14, 17, 3.5, TIN, upright=True)
        model.tube([(-70, 0, -26), (20, 0, -26)], 2.5, SOOT)
        model.slab(poly("-98,0 -68,20 -68,-20") - oval(-78, 4, 3), -26, 0, SOOT)
        for x in range(-56, 10, 14):
            model.tube([(x + 7, 21, -26), (x, 0, -26), (x + 7, -21, -26)], 2, SOOT)
    return model.render(AIR)


@scenery()
def breath() -> Image.Image:
    return wisp("breath", 820, 220, "48180a 843a16", 0.6)
