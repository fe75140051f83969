"""Oolong: the ferry pier in a sea of amber fog, with buoys and lost luggage adrift."""

import numpy as np
from PIL import Image

from drawings.shapes import box, poly
from places.finish import scenery, sky
from space.noise import Noise
from space.raster import Array, blur, mix, ramp, step

from . import BRASS, IRON, LAMP, SOOT, Model, Stuff, bands, clock, horn, plates, wisp

AIR = "46341a"
HULL = Stuff("4878c0", plates(46, 17), 0.4)
WHITE = Stuff("fff4dc", plates(40, 26), 0.3, 0.4)
PAINT = Stuff("fff4dc", grime=0.3)
PLANKS = Stuff("b88c58", plates(60, 6))
ORANGE = Stuff("e87820", shine=0.4)
BELT = Stuff("ffffff", bands("e87820 f0e4c8", 47))
NAVY = Stuff("1c3058")


@sky
def swell(sky: Noise) -> Array:
    """Rank behind rank of fog, each lit along its crest."""
    picture = ramp(0.4 + 0.1 * sky.fractal(500, 20), "100c08 2a2012 524022")
    for ranks in (5, 8):
        phase = (sky.y / sky.shape[0] * ranks + 0.27 * sky.fractal(210, 5, 2.05, 2.6)) % 1
        crest = step(0, 0.09, phase) * (1 - phase) ** 1.6
        glow = step(-1.6, 1.6, sky.fractal(620, 60, 2, 2))
        picture = mix(picture, ramp(crest * glow, "281c10 584020 8c6c38"), crest * 0.62)
    return blur(picture, 1.6)


def hull(model: Model) -> None:
    along, up = np.meshgrid(np.linspace(-1, 1, 90), np.linspace(0, 1, 14))
    beam = 78 * (1 - np.abs(along) ** np.where(along > 0, 2.6, 7)) * (0.6 + 0.4 * up ** 0.6)
    x, y = along * (350 + 55 * up), up * (150 + 34 * np.maximum(along, 0) ** 3)
    side = np.dstack([x, y, beam])
    for half in (side, side * [1, 1, -1]):
        model.sheet(half, HULL)
        model.tube(half[-1], 4, PAINT)
        model.tube(half[6], 3, ORANGE)
    model.sheet(np.stack([side[-1], side[-1] * [1, 1, -1]]), PLANKS)
    model.label("OOLONG FERRY", -20, 112, 80, 34, PAINT)
    model.hoop(305, 135, 42, 8, 3, BRASS, upright=True)
    model.tube([(305, 135, 44), (340, 60, 70), (420, 0, 90)], 2.5, IRON)


def davit(model: Model, number: int) -> None:
    """An empty cradle, with its falls hanging."""
    model.slab(box(-21, 5, 42, 30, 12), 1, 0, SOOT)
    model.label(str(number), 0, 20, 2, 17, ORANGE)
    for side in (-23, 23):
        model.tube([(side, 0, 8), (side, 36, 10), (side, 48, 24), (side, 42, 38)], 2.6, ORANGE)
        model.tube([(side, 42, 38), (side + 3, 14 - number * 7 % 16, 38)], 0.9, PAINT)


def ferry(model: Model) -> None:
    hull(model)
    for left, right, y, height, half in ((-340, 240, 150, 48, 60), (-300, 215, 198, 32, 50), (-240, 190, 230, 30, 40)):
        model.block((left + right) / 2, y, 0, right - left, height, half * 2, WHITE)
        model.block((left + right) / 2, y + height - 2, 0, right - left + 14, 3, half * 2 + 8, PLANKS)
        model.railing(left - 5, right + 5, y + height, half + 3, PAINT)
        if y > 150:
            model.windows(left + 14, right - 10, y + 12, half, 15)
    for i in range(9):
        with model.at(-302 + i * 63, 150, 60):
            davit(model, i + 1)
    model.block(140, 260, 0, 84, 30, 96, WHITE)
    model.block(140, 290, 0, 98, 4, 106, HULL)
    model.windows(108, 174, 271, 48, 11)
    for x in (-150, -15):
        with model.at(x, 258, roll=8, size=(1.25, 1, 1)):
            model.lathe("30,0 27,78", Stuff("f09830", plates(30, 26), 0.5))
            model.lathe("28,76 27,100! 22,100! 22,80", NAVY)
            model.ball(0, 36, 27, (10, 10, 3), PAINT)
            for toe, lift in ((-12, 49), (-4.5, 57), (4.5, 57), (12, 49)):
                model.ball(toe, lift, 26, (3.6, 5, 3), PAINT)
    model.tube([(160, 290, 0), (152, 400, 0)], (3, 1.5), PAINT)
    horn(model, 34, BRASS, x=160, y=320, yaw=60)
    for end in ((398, 186), (-395, 160)):
        model.tube([(152, 398, 0), (*end, 0)], 0.8, PAINT)
        for i, (x, y) in enumerate(np.linspace((152, 398), end, 22)[1:-1]):
            model.slab(poly(f"{x - 5},{y} {x + 5},{y} {x},{y - 13}"), 0, 0, (ORANGE, PAINT, HULL)[i % 3])


def terminal(model: Model) -> None:
    for x in range(-130, 131, 52):
        model.truss((x, 0, 50), (x, 120, 50), 14, IRON)
    model.block(0, 120, 0, 300, 10, 130, PLANKS)
    model.railing(-148, 148, 130, 63, PAINT)
    model.block(40, 130, 0, 170, 62, 70, WHITE)
    model.windows(-30, 112, 146, 35, 16)
    with model.at(40, 192, yaw=90):
        model.slab(poly("-46,0 0,32 46,0"), 92, 184, Stuff("487868", plates(9, 9)))
    model.sign("DELAYED", 40, 214, 50, 17, NAVY, LAMP)
    model.lathe("42,0 27,230", Stuff("ffffff", bands("f0e4c8 d06c18", 46), 0.4), -95, 130)
    clock(model, -88, 290, 34, 19, BRASS, 4)
    model.drum(-95, 360, 0, 39, 5, IRON)
    model.hoop(-95, 376, 0, 38, 1, IRON)
    model.drum(-95, 365, 0, 19, 32, LAMP)
    for x in (-14, 0, 14):
        model.block(x - 95, 365, 21 - abs(x) / 2, 2, 32, 2, IRON)
    model.lathe("29,0 19,14 4,24 1,42", ORANGE, -95, 397)


@scenery(AIR, 0.04, 0.5)
def pier() -> Image.Image:
    model = Model()
    with model.at(-440, 10, -110):
        terminal(model)
    with model.at(90, 14, 30, roll=-3.5, size=1.1):
        ferry(model)
    return model.render(AIR, 15, -14, 75)


@scenery(AIR, 0.42, 1)
def buoy() -> Image.Image:
    model = Model()
    with model.at(y=20, roll=11):
        model.lathe("30,-20 66,10 70,40! 60,50! .1,54", Stuff("c86428", plates(30, 18), 0.4))
        model.hoop(0, 40, 0, 71, 5, SOOT)
        model.truss((0, 50, 0), (0, 200, 0), 62, IRON, 0.35)
        model.lathe("22,0 15,10 12,30 .1,38", BRASS, y=95)
        model.drum(0, 200, 0, 20, 4, IRON)
        model.drum(0, 204, 0, 5, 26, Stuff("ffa838", glow=0.8))
        model.lathe("16,0 .1,16", ORANGE, y=230)
        model.sign("FOG", 0, 76, 44, 20, NAVY, PAINT)
    return model.render(AIR, 24, 14, 44)


def suitcase(model: Model, colour: str) -> None:
    model.slab(box(-62, -42, 124, 84, 9), 16, 34, Stuff(colour, shine=0.4))
    for x in (-36, 36):
        model.block(x, -43, -1, 9, 86, 37, Stuff("40281c"))
        model.block(x, 14, 18, 13, 9, 2, BRASS)
    model.tube([(-17, 42, 0), (-13, 56, 0), (13, 56, 0), (17, 42, 0)], 3.5, SOOT)
    model.slab(poly("-22,-20 10,-27 16,-5 -16,2"), 17, 0, PLANKS)


def deckchair(model: Model) -> None:
    sling = np.array([(0, 120, -55), (0, 75, -35), (0, 40, -5), (0, 34, 25), (0, 46, 58)])
    model.sheet(sling[:, None] + np.linspace((-34, 0, 0), (34, 0, 0), 2),
                Stuff("ffffff", bands("4878c0 f0e4c8", 10, upright=True)))
    for x in (-37, 37):
        for start, end in (((122, -56), (0, 50)), ((47, 60), (0, -70)), ((90, -30), (5, -62))):
            model.tube([(x, *start), (x, *end)], 3.4, PLANKS)
    for y, z in ((122, -56), (47, 60), (0, 50)):
        model.tube([(-37, y, z), (37, y, z)], 3.4, PLANKS)


@scenery("281c0e", 0.42, 1.6)
def luggage() -> Image.Image:
    model = Model()
    with model.at(yaw=-30, roll=20, size=1.3):
        deckchair(model)
    for x, y, roll, colour in ((115, 10, -24, "a86030"), (60, -60, 12, "58786c")):
        with model.at(x, y, y, yaw=-22, roll=roll):
            suitcase(model, colour)
    return model.render(AIR)


@scenery("281c0e", 0.52, 1.8)
def lifebelt() -> Image.Image:
    model = Model()
    with model.at(roll=18, pitch=22):
        model.hoop(0, 0, 0, 60, 18, BELT)
        model.tube([(76, 0, 0), (130, 0, 40), (190, 0, -20), (150, 0, -60), (170, 0, 30), (280, 0, 50)], 3, PLANKS)
    return model.render(AIR)


@scenery()
def fret() -> Image.Image:
    return wisp("fret", 900, 190, "503818 94702c", 0.6)
