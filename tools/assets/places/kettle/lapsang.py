"""Lapsang: a straw in the planet, the still that boils it into fog, and the pipes that take the fog away."""

from PIL import Image

from drawings.shapes import box
from places.finish import scenery, sky
from space.noise import Noise
from space.raster import Array, bell, paint, ramp, step, straighten, tint

from . import BRASS, GREEBLE_LAMP, IRON, LAMP, SOOT, Model, Stuff, bands, clock, heaped, plates

AIR = "26262c"
COPPER = Stuff("d07840", plates(44, 30), 1.2, 0.6, crumple=0.035)
PIPE = Stuff("b86c40", plates(60, 90), 0.9, 0.7)
ARMOUR = Stuff("585080", plates(30, 18), 0.5)
STRAW = Stuff("ffffff", bands("e8e0d0 d06818", 26), 0.6, 0.3)
FIRE = Stuff("ff7818", glow=0.9)


@sky
def smoke(sky: Noise) -> Array:
    """Heaps of grey smoke, with embers in the hollows."""
    thickness, relief = heaped(sky, 230)
    embers = step(0.4, 0, thickness) * step(-0.4, 1.4, sky.fractal(600, 80))
    return ramp(0.12 + 0.44 * thickness + 0.15 * relief, "050508 121319 24262e 42454e") + tint(embers * 0.13, "e05814")


def valve(model: Model, x: float, y: float, z: float, radius: float) -> None:
    wheel = Stuff("b04420", shine=0.6)
    with model.at(x, y, z, size=radius / 30):
        model.hoop(0, 0, 0, 30, 4, wheel, upright=True)
        model.tube([(0, 0, -30), (0, 0, 3)], 5, BRASS)
        for turned in (10, 70, 130):
            with model.at(roll=turned):
                model.tube([(-30, 0, 0), (30, 0, 0)], 2.4, wheel)


def kettle(model: Model) -> None:
    model.lathe("170,110 212,128! 214,170 186,270 130,336 92,350", COPPER)
    model.lathe("98,348 70,376 18,390! 14,402 26,416 .1,432", BRASS)
    for y, radius in ((128, 214), (349, 97)):
        model.hoop(0, y, 0, radius, 6, BRASS)
    model.tube([(-142, 318, 0), (-150, 430, 0), (0, 505, 0), (150, 430, 0), (142, 318, 0)], (9, 11, 19, 11, 9), IRON)
    model.tube([(180, 175, 0), (262, 215, 0), (292, 300, 0), (345, 350, 0)], (52, 34, 23, 20), COPPER)
    with model.at(-24, 288, 180, yaw=-8, pitch=-22):
        clock(model, 0, 0, 8, 33, BRASS, 2.2)
    for turned in (-62, -36, 24, 50, 76):
        with model.at(yaw=turned):
            model.tube([(0, 192, 216), (0, 270, 189), (0, 334, 136), (0, 352, 94)], 3.6, BRASS)
            model.block(0, 250, 194, 20, 22, 18, ARMOUR)
            model.windows(0, 1, 257, 203, 9)
    model.lathe("214,186 236,186! 236,191! 210,191", IRON)
    for turned in range(-88, 89, 8):
        with model.at(yaw=turned):
            model.railing(-16, 16, 191, 234, BRASS)
            model.windows(turned / 99, 1, 212, 208, 9, GREEBLE_LAMP)
    for turned in (-42, -14, 14, 42):
        with model.at(yaw=turned):
            model.slab(box(-30, 138, 60, 38, 9), 222, 20, ARMOUR)
            model.slab(box(-24, 143, 48, 27, 6), 223, 0, SOOT)
            model.block(0, 145, 224, 38, 2, 1, GREEBLE_LAMP)


def burner(model: Model) -> None:
    model.lathe("150,0 196,40! 196,66! 150,70", ARMOUR)
    model.drum(0, 66, 0, 160, 46, FIRE)
    for turned in range(-90, 91, 12):
        with model.at(yaw=turned):
            model.block(0, 60, 182, 15, 60, 22, IRON)


def straw(model: Model) -> None:
    """The bendy kind. It tapers with distance, down to the planet."""
    model.tube([(-480, 150, 0), (-372, 395, 0)], (5, 17), STRAW)
    bend = [(-372, 395, 0), (-350, 424, 0), (-316, 428, 0), (-288, 408, 0)]
    model.tube(bend, (17, 21) * 7 + (18,), Stuff("e8e0d0", shine=0.6))
    model.tube([(-288, 408, 0), (-150, 270, 0)], (18, 22), STRAW)
    with model.at(-176, 296, roll=45):
        model.drum(0, -20, 0, 31, 26, BRASS)


@scenery(AIR, 0.26, 0.6)
def still() -> Image.Image:
    model = Model()
    burner(model)
    kettle(model)
    straw(model)
    model.sign("FOG: FULL ON", 0, 60, 214, 17, SOOT, LAMP)
    for x, z in ((270, 90), (360, 10)):
        model.lathe("38,0 38,110 26,136 .1,144", ARMOUR, x, 0, z)
        model.tube([(x, 100, z), (x - 60, 104, z), (x - 150, 60, z - 20)], 10, PIPE)
        valve(model, x, 96, z + 46, 17)
    return model.render(AIR, 13, 0, 55)


@scenery(AIR, 0.1, 1)
def plume() -> Image.Image:
    """The steam from the spout, which leaves from the lower left."""
    noise = Noise("plume", 620, 420)
    thickness, relief = heaped(noise, 85)
    along = ((noise.x - 30) / 560).clip(0, 1.1)
    jet = bell(noise.y - 385 + 205 * along ** 0.5, 14 + 135 * along ** 0.7)
    body = jet * step(20, 45, noise.x) * step(1.04, 0.5, along)
    alpha = step(0.3, 0.75, body * (0.62 + 0.8 * thickness)) * step(0, 30, noise.y) * step(419, 400, noise.y)
    return straighten(paint(ramp(0.4 + 0.3 * thickness + 0.24 * relief, "24262e 50545e 9498a0"), alpha * 0.9))


@scenery(AIR, 0.56, 1.1)
def chimneys() -> Image.Image:
    model = Model()
    for x, z, height in ((-62, 0, 210), (0, -40, 290), (66, 10, 160)):
        model.lathe(f"27,0 21,{height}! 30,{height + 14}! 19,{height + 14}! 19,{height - 30}", PIPE, x, 0, z)
        model.drum(x, height, z, 19, 4, Stuff("c05014", glow=0.5))
        for y in range(70, height, 60):
            model.hoop(x, y, z, 25, 3, IRON)
    model.tube([(-62, 150, 20), (-20, 130, 44), (30, 110, 44), (66, 120, 24)], 9, BRASS)
    valve(model, 4, 120, 66, 22)
    return model.render(AIR, 22, 0, 100)


@scenery("121216", 0.7, 2)
def pipeline() -> Image.Image:
    """A length of the main, cut so that it repeats across every 1200 pixels."""
    model = Model()
    for y, radius in ((0, 26), (-42, 10)):
        model.tube([(-750, y, 0), (750, y, 0)], radius, PIPE)
        for x in range(-600, 601, 400):
            with model.at(x + 75, y, roll=90):
                model.drum(0, -7, 0, radius + 7, 14, IRON)
    model.ball(-90, 0, 0, (48, 38, 38), ARMOUR)
    valve(model, -90, 4, 60, 46)
    model.tube([(230, 0, 0), (230, 50, 0)], 6, BRASS)
    clock(model, 230, 78, 4, 34, BRASS, 1.8)
    whole = model.render(AIR, 16)
    return whole.crop((110, 0, 1310, whole.height))
