"""The fete's skies, from morning to night, and each stall's landmark and floor."""

import numpy as np
from PIL import Image

from drawings.canvas import Canvas
from drawings.lettering import words
from drawings.shapes import blob, poly, ring, star, turn
from places.allotment import (BRASS, IRON, LAMPLIGHT, TIMBER, WOOD, Diorama, Paint, banded, coursed, fence,
                              girder, island, lantern, nebula, sign, tree, wave, wheel)
from space.backdrops import CEILING, HEIGHT, WIDTH
from space.noise import Noise
from space.raster import bell, blur, grid, mix, paint, ramp, rgb, step, straighten, tint

CREAM, BLUE, GREEN, OCHRE, PLUM = "d8ccb0", "3860a8", "3c8458", "d08c30", "6848a0"
FLAGS = (BLUE, OCHRE, CREAM, GREEN, PLUM)


def _sky(name: str, colours: str, veil: str, rim: str) -> Image.Image:
    field = Noise(name, WIDTH, HEIGHT)
    picture = nebula(field, 0.42 + 0.22 * wave(field, 1, 1), colours, veil, colours.split()[1], rim, -0.55)
    return Image.fromarray(np.rint(CEILING * np.tanh(picture / CEILING) * 255).clip(0, 255).astype(np.uint8))


def morning() -> Image.Image:
    return _sky("morning", "040c14 081c28 103444 205058 48706c", "60a0a8", "a8b088")


def teatime() -> Image.Image:
    return _sky("teatime", "0c0808 1c1410 342418 503820 70542c", "b08850", "c0a060")


def night() -> Image.Image:
    return _sky("night", "04040e 0a0a20 161438 282050 443468", "7060b8", "9078a8")


def _far(image: Image.Image, air: str, haze: float, soft: float = 0.5) -> Image.Image:
    """Dims and blurs as the game's own scenery is."""
    pixels = np.asarray(image, np.float32) / 255
    colour = CEILING * np.tanh(pixels[..., :3] / CEILING) * (1 - haze) + tint(haze, air)
    return straighten(blur(paint(colour, pixels[..., 3]), soft))


def gores(first: str, second: str, count: int) -> Paint:
    """Stripes that meet at the z axis."""
    return lambda p: mix(np.tile(rgb(first), (len(p), 1)), second, np.sin(np.arctan2(p[:, 1], p[:, 0]) * count) > 0)


def flags(model: Diorama, start: tuple[float, float], end: tuple[float, float], y: float, size: float) -> None:
    """A string of bunting between two points (x, z)."""
    count = int(abs(end[0] - start[0]) / size / 1.15)
    t = np.linspace(0, 1, count + 1)
    x, z = (a + (b - a) * t for a, b in zip(start, end))
    z -= abs(end[0] - start[0]) * 0.5 * t * (1 - t)
    model.tube(np.c_[x, t * 0 + y, z], size / 18, CREAM)
    for i in range(count):
        flag = poly(f"{x[i]},{-z[i]} {x[i + 1] - 1},{-z[i + 1]} {(x[i] + x[i + 1]) / 2},{size * 1.3 - z[i]}")
        model.cutout(flag, y, FLAGS[i % 5], glow=0.35)


def tent(model: Diorama, x: float, y: float, size: float, colour: str) -> None:
    with model.at(x, y, 0, size):
        model.lathe([(50, 0), (47, 38)], gores(CREAM, colour, 10))
        model.lathe([(54, 31), (54, 38), (26, 54), (1, 80)], gores(colour, CREAM, 10))
        model.tube([(0, 0, 78), (0, 0, 100)], 1, WOOD)
        model.cutout(poly("0,-100 18,-95 0,-89"), 0, OCHRE)
        model.cutout(poly("-13,0 0,-30 13,0"), -52, LAMPLIGHT, glow=0.7)
        model.lamp((0, -66, 10), 40)


def gallery() -> Image.Image:
    model = Diorama(900, 600, (450, 330), 20)
    island(model, 410, 170, 210)
    model.box((0, 50, 0), (420, 8, 170), banded("28405c 203450", 21, 0))
    model.box((0, -40, 0), (420, 14, 46), banded(f"{CREAM} {BLUE}", 30, 0))
    model.box((0, -40, 46), (436, 30, 5), TIMBER)
    for z in (52, 92):
        model.box((0, 30, z), (410, 18, 4), WOOD)
        for x in range(-175, 180, 50):
            model.ball((x, 26, z + 13), 11, OCHRE, 0.75)
            model.ball((x + 8, 24, z + 25), 6, OCHRE)
    for x in (-208, 208):
        model.tube([(x, -42, 0), (x, -42, 176)], 6, banded(f"{CREAM} {OCHRE}", 12))
        lantern(model, x * 0.6, -10, 130, 110)
    model.surface([[(x, y, z) for x in (-225, 225)] for y, z in ((-62, 160), (-62, 176), (55, 205))],
                  banded(f"{CREAM} {BLUE}", 37.5, 0))
    with model.at(0, 0, 190):
        sign(model, "EVERYONE A WINNER", 24, 16, coursed("284058 34506c", 400, 14))
    tent(model, -305, -10, 1.15, GREEN)
    tree(model, 320, 20, 0, 2.6)
    flags(model, (-305, 112), (-212, 170), -44, 11)
    fence(model, [(-250, -115, 0), (0, -135, 0), (250, -115, 0)], height=18)
    return _far(model.render(), "102c38", 0.42)


def helter_skelter() -> Image.Image:
    model = Diorama(560, 760, (280, 560), 18)
    island(model, 250, 140, 170)
    model.lathe([(92, 0), (50, 390)], gores(CREAM, OCHRE, 8))
    t = np.linspace(0, 1, 220)
    angle, radius, z = t * 7 * np.pi + 2, 52 + 44 * t, 380 * (1 - t) + 2
    model.surface([np.c_[np.cos(angle) * (radius + out), np.sin(angle) * (radius + out), z + up]
                   for out, up in ((-4, 0), (30, 0), (34, 22))], coursed("305090 4068b0", 12, 400))
    for i in range(0, 220, 5):
        model.ball((np.cos(angle[i]) * (radius[i] + 34), np.sin(angle[i]) * (radius[i] + 34), z[i] + 24), 2.6,
                   LAMPLIGHT, glow=1)
    model.lathe([(46, 390), (46, 430)], gores("302418", LAMPLIGHT, 6), glow=0.5)
    model.lathe([(70, 424), (70, 432), (30, 462), (1, 510)], gores(BLUE, CREAM, 8))
    model.tube([(0, 0, 505), (0, 0, 550)], 1.6, IRON)
    model.cutout(poly("0,-550 40,-540 0,-528"), 0, GREEN)
    tent(model, -175, -20, 0.9, GREEN)
    with model.at(178, -70, 0, yaw=-10):
        sign(model, "ONE WAY\nDOWN", 15, 22)
    return _far(model.render(), "302014", 0.25)


def tea_tent() -> Image.Image:
    model = Diorama(640, 460, (320, 230), 22)
    island(model, 290, 150, 190)
    for x, y, size, colour in ((-20, 30, 2, GREEN), (-190, -10, 1, BLUE), (165, 20, 1.15, OCHRE)):
        tent(model, x, y, size, colour)
    flags(model, (-190, 98), (-20, 190), -10, 12)
    flags(model, (-20, 190), (165, 112), -10, 12)
    for x, y in ((-110, -95), (70, -105), (150, -70)):
        with model.at(x, y):
            model.lathe([(17, 6), (16, 16), (0, 16.5)], CREAM)
            model.ball((0, 0, 21), 5, BLUE)
    with model.at(-20, -84, 66):
        sign(model, "TEAS", 15, 0)
    return _far(model.render(), "142c34", 0.3)


def big_wheel() -> Image.Image:
    model = Diorama(760, 760, (380, 560), 14)
    island(model, 350, 150, 170)
    for y in (24, -4):
        wheel(model, (0, y, 290), 150, BRASS, 12)
    angle = np.linspace(0, 2 * np.pi, 73)
    rim = np.c_[np.cos(angle) * 235, angle * 0, np.sin(angle) * 235 + 290]
    model.tube(rim, 4, CREAM)
    for i, point in enumerate(rim[:-1]):
        model.ball(point + (0, -6, 0), 3, LAMPLIGHT, glow=1)
        if i % 6 == 0:
            model.tube([(0, 0, 290), point], 2.2, CREAM)
            with model.at(point[0], -16, point[2] - 44):
                model.lathe([(0, 0), (17, 2), (21, 18)], FLAGS[i // 6 % 5])
                model.lathe([(12, 18), (12, 30)], LAMPLIGHT, glow=0.8)
                model.lathe([(23, 30), (0, 44)], gores(CREAM, FLAGS[i // 6 % 5], 5))
    for x in (-120, 120):
        girder(model, (x, -30, 0), (0, -30, 290), 18, BLUE)
    model.cutout(star(0, -290, 40, 18, 8), -44, LAMPLIGHT, 4, 0.7)
    model.lamp((0, -80, 290), 150)
    tent(model, -240, -30, 1.2, PLUM)
    tent(model, 235, -30, 1, GREEN)
    return _far(model.render("9890c0", "303860"), "181438", 0.25)


def bunting() -> Image.Image:
    """It repeats across."""
    model = Diorama(640, 150, (0, 8), 0)
    flags(model, (0, 0), (640, 0), 0, 27)
    return _far(model.render(), "182030", 0.35, 1.1)


def waves() -> Image.Image:
    """The painted water that the ducks run behind. It repeats across."""
    model = Diorama(480, 80, (0, 40), 0)
    for y, shift, top, colour in ((14, 40, 22, "4888a8"), (0, 0, 4, "305c98")):
        crest = " ".join(f"{x + shift},{-top}! {x + shift + 40},{18 - top}" for x in range(-160, 560, 80))
        model.cutout(blob(f"{crest} 600,30! -160,30!"), y, colour)
        line = [(x + shift, y - 1, top - 18 * abs(np.sin(np.pi * x / 80)) ** 0.8) for x in range(-80, 560, 4)]
        model.tube(line, 1.6, CREAM)
    model.box((240, -6, -34), (560, 4, 7), TIMBER)
    return _far(model.render(), "102838", 0.3)


def rink() -> Image.Image:
    """Steel plates, scuffed by years of turning. It repeats both ways."""
    field = Noise("rink", 320, 320)
    x, y = np.abs(field.x % 160 - 80), np.abs(field.y % 160 - 80)
    check = (field.x // 160 + field.y // 160) % 2
    scuffs = bell(field.fractal(260, 90), 0.025) * step(0, 1, field.fractal(160, 40))
    colour = ramp(0.3 + 0.3 * check + 0.06 * field.fractal(90, 3) + 0.25 * scuffs, "0c1020 1c2440 343c5c")
    colour = mix(colour, "686040", step(2, 0, x + y - 26) * check * 0.4)
    colour = mix(mix(colour, "06080e", step(77, 79, np.maximum(x, y))), "444c68", bell(np.hypot(x - 68, y - 68), 2.6))
    return straighten(paint(colour, 0.86 + 0 * x))


def no_bumping() -> Image.Image:
    """Painted on the rink, round its pillar."""
    canvas = Canvas(560, 560)
    with canvas.group(280, 280):
        canvas.fill(ring(0, 0, 268, 8) | ring(0, 0, 164, 5), "#b09048", 0.4)
        for text, middle in (("NO BUMPING", 0), ("BY ORDER", 180)):
            for i, letter in enumerate(text):
                if letter != " ":
                    angle = middle + (i - len(text) / 2 + 0.5) * 15
                    canvas.fill(turn(words(letter, 0, -216, 54), angle), "#b09048", 0.4)
    return canvas.render()


def lawn() -> Image.Image:
    """Mown in rings, with a chalk line for each set of dancers. It is shown at twice its size."""
    field = Noise("lawn", 640, 640)
    x, y = grid(640, 640)
    radius = np.hypot(x, y)
    mown = np.tanh(6 * np.sin(radius / 22))
    colour = ramp(0.45 + 0.11 * mown + 0.05 * field.fractal(120, 3, 1.3), "08180e 16341c 2c5028")
    colour = mix(colour, "889878", (bell(radius - 260, 3.5) + bell(radius - 420, 3.5)) * 0.45)
    return straighten(paint(colour, step(620, 540, radius + 8 * field.fractal(60, 8))))


SKIES = [morning, teatime, night]
SCENERY = [gallery, helter_skelter, tea_tent, big_wheel, bunting, waves, rink, no_bumping, lawn]
