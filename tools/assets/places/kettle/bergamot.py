"""Bergamot: Needle Alley, a street of blue and white china on the way to the Infirmary."""

import numpy as np
from PIL import Image

from drawings.shapes import blob, box, brush, edge, join, move, oval, poly, ring, turn
from places.finish import scenery, sky
from space.noise import Noise
from space.raster import Array, mix, ramp, step

from . import BRASS, IRON, LAMP, SOOT, Model, Stuff, bands, from_above, skin_of, swatch

AIR = "123452"
COBALT = "#1c44a8"


def willow() -> Array:
    """Flowers and fish between borders, in cobalt on white."""
    canvas = swatch(132, 96, "#f0f6ff")
    canvas.fill(box(0, 3, 132, 5) | box(0, 86, 132, 2) | join(ring(x, 9, 5.5, 2) for x in range(0, 133, 11)), COBALT)
    petals = join(turn(oval(0, -12, 5, 9), angle) for angle in range(0, 360, 60)) | oval(0, 0, 3)
    canvas.fill(move(petals, 32, 48), canvas.radial(32, 48, 22, "#7ca0e0", COBALT))
    canvas.fill(blob("72,50! 88,38 108,48! 121,38! 118,50! 122,61! 108,53! 90,60") - oval(81, 48, 2), COBALT)
    for vine in ("0,72 20,78 46,72 66,64", "66,74 90,70 110,77 132,72", "52,30 72,23 96,28 124,22"):
        canvas.fill(brush(vine, 4), COBALT, 0.8)
    return skin_of(canvas)


def tartan() -> Array:
    sett = bands("b83818 b83818 b83818 14301c 14301c b83818 e0b840 b83818 14301c 14301c b83818", 5)
    return (sett + sett.transpose(1, 0, 2)) / 2


def china() -> Stuff:
    return Stuff("ffffff", willow(), 1, 0.12)


GLAZE = Stuff("e0ecff", shine=1, grime=0.15)
BLUE = Stuff("2450b0", shine=1, grime=0.1)
STEEL = Stuff("a8b8cc", shine=1, grime=0.2)
THREAD = Stuff("c89848", bands("ffffff b0b0b0", 2))


@sky
def glaze(sky: Noise) -> Array:
    """Cobalt that has run in the kiln, under a crazed glaze."""
    dx, dy = sky.eddies(520, 34, 8)
    wash = sky.shift(0.46 + 0.12 * sky.fractal(520, 12, 2, 0.5), dx, dy)
    crazing = step(0.035, 0, sky.warp(sky.cells(130)[1], 90, 3)) * step(-0.8, 1.4, sky.fractal(500, 80))
    return mix(ramp(wash, "020812 061628 0c2842 18425e"), "020812", crazing * 0.45)


def cup(model: Model, pattern: Stuff) -> None:
    """On its saucer, with lodgers."""
    model.lathe("30,0 70,5 92,16", GLAZE)
    model.hoop(0, 16, 0, 92, 2.5, BLUE)
    model.lathe("30,4 52,22 66,56 70,88", pattern)
    model.hoop(0, 88, 0, 70, 2.4, BRASS)
    model.drum(0, 76, 0, 66, 1, Stuff("50280c", shine=0.8))
    model.tube([(66, 74, 0), (94, 78, 0), (100, 52, 0), (56, 28, 0)], 5.5, GLAZE)


def needle(model: Model, length: float) -> None:
    """Its point is up, and its eye is at the origin."""
    with model.at(size=length / 300):
        model.tube(np.linspace((0, 16, 0), (0, 300, 0), 21), (5, 5.5, 5, 4, 0.3), STEEL)
        with model.at(size=(0.3, 1, 1)):
            model.hoop(0, 0, 0, 20, 6, STEEL, upright=True)


def tenement(model: Model, pattern: Stuff, storeys: int) -> None:
    """A leaning stack of cups, with a sniper's needle out of every other one."""
    for storey in range(storeys):
        with model.at(9 * np.sin(storey * 2.1), storey * 84, roll=5 * np.cos(storey * 2.7)):
            with model.at(yaw=storey * 160 - 20):
                cup(model, pattern)
            model.windows(-14, 14, 56, 67, 14)
            if storey % 2:
                with model.at(0, 92, 40, roll=58 if storey % 4 == 1 else -62):
                    needle(model, 170)


def teapot(model: Model, pattern: Stuff) -> None:
    model.lathe("56,0 96,44 100,92 76,138 50,152", pattern)
    model.lathe("56,150 40,168 10,178! 15,192 .1,202", BLUE)
    model.hoop(0, 151, 0, 55, 3, BRASS)
    model.tube([(-88, 50, 0), (-130, 70, 0), (-146, 120, 0), (-176, 146, 0)], (25, 15, 9), GLAZE)
    model.tube([(84, 122, 0), (140, 130, 0), (150, 76, 0), (92, 42, 0)], 9, GLAZE)
    model.windows(-24, 24, 78, 99, 16)


def flask(model: Model) -> None:
    """The monument at the head of the alley: tartan, with a medical cross and a dent."""
    model.lathe("62,0 62,215", Stuff("ffffff", tartan(), 0.7, 0.2))
    model.lathe("64,0 65,14! 62,16", STEEL)
    model.lathe("64,212 62,228 46,244! 46,252", STEEL)
    model.lathe("54,250 52,292 44,306! .1,308", Stuff("f0dcb0", shine=0.7))
    model.tube([(52, 294, 0), (80, 292, 0), (80, 266, 0), (52, 260, 0)], 5, GLAZE)
    model.slab(oval(0, 125, 44), 64, 22, GLAZE)
    model.slab(box(-10, 94, 20, 62) | box(-31, 115, 62, 20), 66, 2, BLUE)


@scenery(AIR, 0.22, 0.6)
def alley() -> Image.Image:
    model, pattern = Model(), china()
    for x, z, size, storeys in ((-500, 30, 0.95, 4), (-300, -90, 0.85, 6), (310, -90, 0.85, 6)):
        with model.at(x, 0, z, size=size):
            tenement(model, pattern, storeys)
    with model.at(500, 0, 40, size=0.82):
        tenement(model, pattern, 2)
        with model.at(y=168):
            teapot(model, pattern)
    model.lathe("130,0 112,60 100,100 140,122! .1,124", pattern)
    with model.at(y=124, roll=-5, size=1.05):
        flask(model)
    model.tube([(-280, 440, -60), (0, 505, -60), (290, 440, -60)], 4, BRASS)
    model.sign("NEEDLE ALLEY", 0, 508, -48, 27, BLUE, GLAZE)
    model.sign("SERVE HOT", 0, 104, 146, 17, SOOT, LAMP)
    return model.render(AIR, 15, 0, 80)


@scenery("0a2038", 0.62, 1.3)
def cups() -> Image.Image:
    model = Model()
    tenement(model, china(), 3)
    return model.render(AIR, 26, 0, 110)


@scenery("0a2038", 0.52, 1.1)
def fingerpost() -> Image.Image:
    model = Model()
    needle(model, 330)
    with model.at(y=235, roll=6):
        model.slab(poly("-104,-22 92,-22 122,0 92,22 -104,22"), 8, 5, GLAZE)
        model.label("INFIRMARY", 16, 0, 9, 19, BLUE)
        model.slab(box(-86, -14, 9, 28) | box(-95.5, -4.5, 28, 9), 9, 0, BLUE)
    model.sign("DUCK", 0, 172, 8, 17, BLUE, GLAZE)
    return model.render(AIR, 20, -18, 120)


@scenery("081a2e", 0.62, 1.7)
def bobbin() -> Image.Image:
    model = Model()
    with model.at(roll=-28, pitch=22):
        model.drum(0, -55, 0, 44, 110, THREAD)
        for y in (-66, 55):
            model.drum(0, y, 0, 60, 11, GLAZE)
        model.drum(0, 66, 0, 12, 1, SOOT)
    model.tube([(30, -20, 30), (110, -70, 30), (190, -20, 20), (240, 50, 0), (200, 100, 0)], 2.6, THREAD)
    with model.at(236, 42, roll=-112):
        needle(model, 300)
    return model.render(AIR)


@scenery("081a2e", 0.62, 0.8)
def saucer() -> Image.Image:
    """Broken in two."""
    model, pattern = Model(), china()
    crack = poly("-10,160 14,70 -18,20 20,-40 -4,-160 200,-160 200,160")
    scallops = join(turn(ring(0, 124, 11, 4) | oval(0, 100, 4, 9), angle) for angle in range(0, 360, 12))
    for half, x, roll in ((oval(0, 0, 140) - crack, -8, 3), (oval(0, 0, 140) & crack, 12, -6)):
        with model.at(x, roll=roll):
            model.slab(half & oval(0, 0, 84), 0, 0, pattern)
            model.slab(half - oval(0, 0, 82), 6, 6, GLAZE)
            model.slab(half & (scallops | ring(0, 0, 136, 8)), 7, 0, BLUE)
    return from_above(model, AIR)


@scenery("081a2e", 0.55, 0.8)
def spoon() -> Image.Image:
    model = Model()
    with model.at(roll=18):
        model.tube(np.linspace((-70, 0, 0), (190, 0, 0), 21), (7, 5, 7, 11, 16), STEEL)
        model.ball(190, 0, 0, (24, 17, 16), STEEL)
        with model.at(-125, pitch=90, size=(1.5, 1, 1)):
            model.lathe(".1,-20 26,-14 42,4", STEEL)
            model.hoop(0, 4, 0, 42, 2, STEEL)
            model.drum(0, -7, 0, 32, 1, Stuff("b88830", shine=0.8))
    return from_above(model, AIR)


@scenery("081a2e", 0.55, 0.8)
def heater() -> Image.Image:
    """A grating that keeps the lane warm."""
    model = Model()
    frame = box(-130, -76, 260, 152, 26)
    model.slab(frame, 0, 0, SOOT)
    model.slab(edge(frame, 18), 7, 7, china())
    for y in range(-48, 49, 24):
        model.tube([(-116, y, 1), (116, y, 1)], 5, Stuff("d06818", glow=0.6))
    for x in (-72, 0, 72):
        model.block(x, -68, 5, 7, 136, 2, IRON)
    return from_above(model, AIR)
