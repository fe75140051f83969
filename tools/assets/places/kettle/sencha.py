"""Sencha: the freight yard, where whatever the Greebles take is weighed, listed and loaded."""

import numpy as np
from PIL import Image

from drawings.lettering import words
from drawings.shapes import bars, box, oval, poly
from places.finish import scenery, sky
from space.noise import Noise, seeded
from space.raster import Array, bell, blur, ramp, step, tint

from . import BRASS, GREEBLE_LAMP, IRON, LAMP, SOOT, Model, Stuff, bands, clock, plates, skin_of, swatch

AIR = "22321a"
CRANE = Stuff("d8b030", shine=0.4, grime=0.7)
BARGE = Stuff("64589c", plates(44, 20), 0.4)
CHALK = Stuff("e8e4c8")
TIMBER = Stuff("b08850", plates(50, 8))
RIBBED = bands("ffffff e8e8e8 909090 b8b8b8", 2, upright=True)
CONTAINERS = [Stuff(colour, RIBBED, grime=0.8) for colour in ("b06030", "408080", "a89838", "586898", "688848")]


@sky
def smog(sky: Noise) -> Array:
    """Green smog, with the lamps and sidings of the yard far below it."""
    height, width = sky.shape
    gas = 0.42 + 0.13 * sky.warp(sky.fractal(520, 6, 1.85, 2), 260, 20)
    along, across = sky.x / width * 4 - sky.y / height * 5, sky.y / height * 9 + sky.x / width * 3
    clear = step(0.55, 0.25, gas)
    sidings = bell(np.abs(across % 1 - 0.5) - 0.06, 0.02)
    sheds = step(0.36, 0.33, np.abs((across + 0.5) % 1 - 0.5)) * step(0.42, 0.38, np.abs(along * 3 % 1 - 0.5))
    lamps = sidings * bell(along * 9 % 1 - 0.5, 0.07) * step(-0.4, 1, sky.fractal(200, 30))
    relief: Array = sheds - np.roll(sheds, (4, 3), (0, 1))
    return (ramp(gas, "040804 0e1a0c 223216 48541e") + tint((sidings * 0.03 + relief * 0.022) * clear, "b0c880")
            + tint((lamps * 0.3 + blur(lamps, 4) * 1.2) * clear, "f0c850"))


def containers(model: Model, name: str, columns: int, rows: int, tallest: int) -> None:
    luck = seeded(name)
    for column, row in np.ndindex(columns, rows):
        for level in range(luck.integers(max(1, tallest - 2), tallest + 1)):
            x, y, z = column * 92 + luck.uniform(-4, 4), level * 37, -row * 42
            model.block(x, y, z, 86, 35, 38, CONTAINERS[luck.integers(5)])
            model.block(x + 26, y + 20, z + 19, 16, 9, 1, CHALK)
            for end in (-42, 42):
                model.block(x + end, y, z, 3, 36, 40, IRON)


def barn(model: Model) -> None:
    model.slab(poly("-44,0 -44,48 -30,74 0,90 30,74 44,48 44,0"), 40, 80, Stuff("b04828", RIBBED))
    model.slab(bars("-49,44 -32,76 0,93 32,76 49,44", 6), 45, 90, Stuff("808890", plates(10, 10)))
    model.slab(bars("-20,2 -20,42 20,42 20,2 -20,42", 3) | bars("-20,2 20,42", 3) | oval(0, 63, 6), 41, 0, CHALK)


def barge(model: Model) -> None:
    """One roof, some barns, most of a hill, the clocks and the stairs."""
    model.slab(poly("-400,112 -380,0 340,0 430,90 430,124 350,112"), 75, 150, BARGE)
    model.tube([(-400, 110, 76), (350, 110, 76), (430, 122, 76)], 4, IRON)
    model.label("TO: THE CUSTOMER", -10, 82, 76, 24, CHALK)
    for x in (-350, -300, 270, 320):
        model.hoop(x, 84, 80, 12, 5, SOOT, upright=True)
    model.block(-345, 112, 0, 80, 96, 110, BARGE)
    model.block(-345, 208, 0, 96, 6, 124, IRON)
    for y in (150, 186):
        model.windows(-372, -316, y, 55, 14, GREEBLE_LAMP)
    model.ball(-205, 112, -14, (96, 104, 58), Stuff("68a040", shine=0, grime=1, crumple=0.2))
    for x, y in ((-232, 208), (-196, 214), (-170, 204)):
        model.block(x, y, -10, 3, 16, 3, TIMBER)
        model.ball(x, y + 24, -10, 13, Stuff("407830", crumple=0.5))
    for x, size in ((-120, 0.85), (-30, 1)):
        with model.at(x, 112, 32, size=size):
            barn(model)
    for i, (x, y) in enumerate(((52, 136), (102, 134), (148, 138), (76, 176), (124, 180), (100, 218))):
        model.block(x, y - 24, 30, 46, 46, 56, TIMBER)
        clock(model, x, y, 61, 19, BRASS, i * 1.7)
    with model.at(226, 112, 50):
        containers(model, "deck", 2, 3, 2)
    for stair in range(8):
        model.block(215 + stair * 12, 186, 0, 12, 72 - stair * 9, 44, CHALK)


def moon(model: Model) -> None:
    """One moon, small, in slings."""
    canvas, luck = swatch(360, 180, "#d0d0c0"), seeded("moon")
    for x, y, radius in luck.uniform((15, 15, 3), (345, 165, 13), (60, 3)):
        canvas.fill(oval(x + 1, y + 1, radius + 1), "#f0f0e0")
        canvas.fill(oval(x, y, radius), canvas.linear(x - radius, y - radius, x + radius, y, "#686860", "#b8b8a8"))
    model.ball(0, 0, 0, 56, Stuff("ffffff", skin_of(canvas), 0))
    for turned in (-40, 60):
        with model.at(yaw=turned):
            model.hoop(0, 0, 0, 57, 2.2, CRANE, upright=True)


def manifest(model: Model) -> None:
    """It runs off its roll and down into the smog."""
    canvas = swatch(150, 420, "#f4ecd0")
    canvas.fill(words("MANIFEST", 75, 44, 17) | box(10, 62, 130, 3), "#282820")
    for row, item in enumerate(("1 ROOF", "6 BARNS", "1 HILL", "CLOCKS", "1 MOON", "STAIRS", "KNOBS", "PLEASE")):
        line = 88 + row * 30
        canvas.fill(words(item, 58, line, 13) | box(10, line + 14, 130, 1), "#484838")
        canvas.fill(bars(f"116,{line} 122,{line + 6} 134,{line - 8}", 3), "#a04018")
    y = np.linspace(0, 420, 40)
    fall = np.c_[np.zeros(40), y, 22 + 13 * np.sin(y / 42) + (420 - y) * 0.12]
    model.sheet(fall[:, None] + np.linspace((-75, 0, 0), (74, 0, 0), 2), Stuff("ffffff", skin_of(canvas), 0, 0.3))
    with model.at(0, 428, roll=90):
        model.drum(0, -78, 0, 24, 156, CHALK)
        model.drum(0, -96, 0, 5, 192, IRON)


@scenery(AIR, 0.2, 0.6)
def yard() -> Image.Image:
    model = Model()
    with model.at(-70):
        barge(model)
    for x in (-520, 410, 610):
        model.truss((x, 0, -70), (x, 450, -70), 34, CRANE)
    model.truss((-570, 465, -70), (640, 465, -70), 40, CRANE)
    model.sign("SENCHA YARD", -250, 468, -42, 27, SOOT, CRANE)
    model.block(170, 420, -50, 96, 42, 80, BARGE)
    model.windows(138, 204, 434, -10, 13)
    model.tube([(170, 420, -30), (170, 380, -30)], 3, IRON)
    with model.at(170, 335, -30):
        moon(model)
    for x in range(-440, 380, 135):
        model.block(x, 438, -46, 16, 4, 6, LAMP)
    with model.at(512, 0, -10):
        manifest(model)
    return model.render(AIR, 17, -13, 62)


@scenery(AIR, 0.5, 1.1)
def stacks() -> Image.Image:
    model = Model()
    containers(model, "stacks", 3, 3, 4)
    return model.render(AIR, 30, -32, 60)


@scenery(AIR, 0.5, 1.1)
def derrick() -> Image.Image:
    model = Model()
    model.truss((0, 0, 0), (0, 250, 0), 30, CRANE)
    model.truss((-70, 262, 0), (190, 262, 0), 22, CRANE, 0.6)
    model.block(-58, 226, 0, 44, 34, 34, IRON)
    model.block(8, 215, 20, 38, 32, 30, BARGE)
    model.windows(0, 18, 230, 35, 14)
    for x in (-68, 160):
        model.tube([(0, 320, 0), (x, 270, 0)], 1.4, IRON)
    model.tube([(0, 250, 0), (0, 322, 0)], 4, CRANE)
    model.tube([(160, 255, 0), (160, 190, 0)], 1.5, IRON)
    with model.at(160, 115, yaw=-14, roll=5, size=0.85):
        barn(model)
    return model.render(AIR, 24, -16, 90)


@scenery("101a0c", 0.52, 1.7)
def crates() -> Image.Image:
    model = Model()
    frame = box(-75, 0, 150, 110) - box(-63, 12, 126, 86)
    for x, y, yaw, roll, text in ((0, 0, 24, 8, "KNOBS"), (150, -70, -28, -12, "MISC")):
        with model.at(x, y, y, yaw=yaw, roll=roll):
            model.block(0, 2, 0, 146, 106, 100, TIMBER)
            for z in (54, -44):
                model.slab(frame, z, 10, Stuff("987040"))
            model.label(text, 0, 55, 51, 23, SOOT)
    return model.render(AIR, 26)
