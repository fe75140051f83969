"""Thimble: an open cardboard box with a cushion in it, seen from above, on the bed of the press that flattens moons."""

import numpy as np
from PIL import Image

from drawings.lettering import words
from drawings.shapes import (Shape, bars, blob, box, brush, cog, edge, join, move, oval, pair, poly, ring, rounded,
                             star, sym)
from space.noise import Noise
from space.raster import Array, bell, ramp, step, tint

from ..finish import scenery, sky
from . import (BRASS, CARD, CHINA, METAL, PLUSH, TISSUE, Relief, cat_head, gas, lit, paw, radial, ruled, screw,
               stitches, windows)

AIR = "1c1612"
KRAFT, PRINT, STEEL, TAPE = "a87c48", "38220f", "586070", "c0985c"
prop = scenery(AIR, 0.2, 0.6)


@sky
def press_bed(noise: Noise) -> Array:
    """Riveted plates, with the heat of the furnace in the cracks."""
    across, down = (noise.x + noise.y // 256 % 2 * 192) % 384 - 192, noise.y % 256 - 128
    margin = np.minimum(192 - np.abs(across), 128 - np.abs(down))
    rivets = bell(np.hypot((across + 16) % 32 - 16, np.abs(down) - 110), 4)
    light, _ = lit(step(1, 7, margin) * 4 + rivets * 4)
    steel = ramp(0.25 + gas(noise, 4) * 0.5, "06080c 12161e 222834")
    heat = step(0, 1.8, noise.fractal(600, 100))
    return tint(light, steel) + tint((bell(margin, 3) * 0.16 + bell(margin, 20) * 0.06 + 0.03) * heat, "f07020")


def board(art: Relief, shape: Shape, flutes: float) -> None:
    """Corrugated card, whose ribs run at the angle `flutes`."""
    art.solid(shape, KRAFT, CARD, 1.2, 9)
    art.shade(ruled(shape, 11, 5, flutes), 0.1, 1.2)
    art.dye(shape - shape.buffer(-5), "c8a470", 0.6, 1)
    art.shade(stitches(shape.buffer(-3), 6, 2.6), 0.45)


def arrows() -> Shape:
    return pair(move(sym("0,-34! 17,-10! 6,-10! 6,22! 0,22"), 21, 0)) | box(-38, 27, 76, 7)


def wineglass() -> Shape:
    return sym("0,-34 19,-34! 17,-8 3,4! 3,26! 16,33! 0,33") - bars("4,-36 -3,-24 5,-18 0,-8", 2.5)


def tape(art: Relief, x: float, y: float, length: float, angle: float) -> None:
    with art.at(x, y, angle=angle):
        teeth = join(star(end, i, 8, 5, 4) for end in (-length / 2, length / 2) for i in range(-20, 21, 10))
        art.solid(box(-length / 2, -20, length, 40) - teeth, TAPE, TISSUE, 0.6, 1)


def cushion(art: Relief) -> None:
    """Buttoned velvet, with a dent in it of exactly the right size."""
    pad = blob("-200,-124! 0,-116 200,-124! 192,0 200,124! 0,118 -200,124! -192,0")
    for x in (-1, 1):
        for y in (-1, 1):
            art.solid(join(brush(f"{x * 196},{y * 120} {x * (226 + i * 5)},{y * (142 - i * 6)}", 6, 0.6, 0.6)
                           for i in range(-2, 3)), BRASS, PLUSH, 1.5, 3)
    art.solid(pad, "34547c", PLUSH, 26, 13)
    art.dye(edge(pad.buffer(-26), 3) | stitches(pad.buffer(-36), 12, 3), BRASS, 0.6)
    art.shade(radial(brush("30,6 110,20", 7), 9), 0.3, 3)
    art.shade(oval(-8, -8, 70, 44), 0.35, 16)
    art.shade(oval(30, 36, 70, 22), -0.3, 14)
    art.dye(paw(0, 0, 44), BRASS, 0.45)
    art.solid(edge(pad, 7), BRASS, PLUSH, 2, 1)
    art.shade(stitches(pad, 8, 2.4, 60), 0.4)


def inside(art: Relief) -> None:
    art.solid(box(-420, -240, 840, 480), KRAFT, CARD, 0, 0)
    art.groove(box(-330, -1, 660, 3))
    tape(art, 0, 0, 640, 0)
    walls = (("-420,-240 420,-240 325,-168 -325,-168", 90, 0.5), ("-420,-240 -325,-168 -325,168 -420,240", 0, 0.58),
             ("420,-240 325,-168 325,168 420,240", 0, 0.02), ("-420,240 420,240 325,168 -325,168", 90, 0.16))
    for corners, flutes, gloom in walls:
        art.shade(poly(corners), gloom)
        art.shade(ruled(poly(corners), 11, 5, flutes), 0.11, 1.2)
        art.shade(edge(poly(corners), 4), 0.3, 3)
    art.shade(box(-325, -168, 650, 336), 0.3)
    art.shade(poly("-325,-168 325,-168 325,-110 -250,-110 -250,168 -325,168"), 0.4, 12)
    art.shade(box(352, -52, 26, 104, 13) | box(-378, -52, 26, 104, 13), 0.85)
    with art.at(10, 8, 1.02, -5):
        cushion(art)


def flaps(art: Relief) -> None:
    clawed = join(brush(f"{300 + i * 15},376 {286 + i * 15},310", 7) for i in range(4))
    board(art, poly("-420,-238 420,-238 452,-372 -446,-362"), 90)
    board(art, poly("-420,238 420,238 448,356 410,374 -452,366") - clawed, 90)
    board(art, poly("-418,-240 -418,240 -590,262 -600,-256"), 0)
    board(art, poly("418,-240 418,240 596,258 590,-226 556,-262"), 0)
    for shape, gloom in ((box(-460, -380, 920, 140), -0.1), (box(-460, 240, 920, 140), 0.2)):
        art.shade(shape, gloom, 3)
    art.dye(words("THIS WAY UP", 0, -302, 52) | move(arrows(), -310, -302) | move(arrows(), 310, -302), PRINT, 0.7)
    art.dye(words("NOT A TRAP", -30, 304, 52), PRINT, 0.7)
    art.dye(words("FRAGILE", -510, 40, 44, -90) | move(wineglass(), -510, -160), "7c2814", 0.75)
    art.dye(cat_head(510, -110, 46) | words("1 CAT", 510, 60, 44, 90), PRINT, 0.7)
    art.dye(ring(-360, 312, 36, 6), PRINT, 0.25, 1.5)
    tape(art, 572, 0, 330, 90)
    tape(art, -578, 90, 240, 91)


@scenery(AIR, 0.2, 0.7)
def carton() -> Image.Image:
    art = Relief(1300, 850)
    with art.at(650, 425, angle=-3):
        art.veil(box(-540, -310, 1130, 680), "000000", 0.6, 14)
        inside(art)
        flaps(art)
        art.solid(edge(box(-420, -240, 840, 480), 7), "c09860", CARD, 2, 2)
    art.lamp(480, 260, 480, amount=0.3)
    return art.image(0.43)


def ram(across: bool, angle: float) -> Image.Image:
    """One of the four rams, whose tail is lost in the dark."""
    art = Relief(*((640, 400) if across else (400, 640)))
    with art.at(art.width / 2, art.height / 2, angle=angle):
        art.solid(box(-60, -44, 320, 88), "8890a0", CHINA, 18)
        art.solid(box(-100, -126, 360, 20) | box(-100, 106, 360, 20), "8890a0", CHINA, 5)
        barrel = box(-320, -100, 400, 200, 14)
        art.solid(barrel, "504868", METAL, 30, 8)
        for x in (-190, -70, 56):
            art.solid(box(x, -138, 34, 276, 8), STEEL, METAL, 6, 7)
            for y in range(-116, 120, 58):
                screw(art, x + 17, y, 7, STEEL)
        windows(art, box(-150, -70, 200, 140), 16)
        head = box(240, -190, 66, 380, 8)
        art.solid(head, "a08430", METAL, 5, 8)
        art.dye(ruled(head, 52, 26, 45), "1c1c20", 0.9)
        art.cut(box(-420, -220, 190, 440), 1, 26)
    return art.image(0.5)


machinery = scenery("12141a", 0.3, 0.9)


@machinery
def ram_left() -> Image.Image:
    return ram(True, 0)


@machinery
def ram_right() -> Image.Image:
    return ram(True, 180)


@machinery
def ram_top() -> Image.Image:
    return ram(False, 90)


@machinery
def ram_foot() -> Image.Image:
    return ram(False, -90)


@scenery("12141a", 0.3, 1.8)
def flywheel() -> Image.Image:
    art = Relief(480, 480)
    with art.at(240, 240):
        art.solid(cog(0, 0, 230, 22) - oval(0, 0, 140) | radial(box(0, -15, 150, 30), 5) | oval(0, 0, 50), STEEL, METAL,
                  7)
        screw(art, 0, 0, 28, STEEL)
    return art.image(0.36)


@prop
def flap_across() -> Image.Image:
    """Half of a long flap. Like `flap_down`, it suits either side of the box."""
    art = Relief(916, 220)
    board(art, rounded(poly("4,4 912,6 910,216 6,214"), 10), 90)
    art.dye(words("DO NOT SIT IN", 500, 110, 58) | move(arrows(), 130, 110), PRINT, 0.6)
    return art.image(0.36)


@prop
def flap_down() -> Image.Image:
    art = Relief(220, 616)
    board(art, rounded(poly("4,4 216,6 214,612 6,610"), 10), 0)
    art.dye(words("FRAGILE", 110, 350, 56, 90) | move(wineglass(), 110, 110), "7c2814", 0.7)
    return art.image(0.36)


@prop
def pressed_moon() -> Image.Image:
    """It has come out square, with its craters still on."""
    art = Relief(380, 340)
    for x, y, angle in ((196, 180, 9), (184, 164, -7)):
        with art.at(x, y, angle=angle):
            plate = rounded(box(-146, -122, 292, 244), 44)
            art.solid(plate, "787c84", METAL, 3, 6)
            for _ in range(14):
                art.solid(oval(art.random.uniform(-105, 105), art.random.uniform(-85, 85), art.random.uniform(8, 32)),
                          "6c7078", METAL, -2, 0)
            art.dye(words("MOON, FLAT", 0, 80, 24), PRINT, 0.7)
    return art.image(0.36)
