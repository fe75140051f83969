"""Ginger: a canteen where ammunition is cooked on a great range, and served on belts."""

import numpy as np
from PIL import Image

from drawings.lettering import words
from drawings.shapes import blob, box, join, move, oval, ring, scale, stroke
from space.noise import Noise
from space.raster import Array, blur, mix, rgb, step, tint

from ..finish import scenery, sky
from . import (BRASS, COPPER, CREAM, EMBER, IRON, LAMP, PAW, PURPLE, SOOT, STEEL, WOOD, Model, Paint, circle, fumes,
               lamplight, patterned, plated, relief)

AIR, FIRELIGHT = "20140c", "e86820"
ENAMEL, CHINA = Paint("3c5850", 0.7), Paint("b0a890", 0.6, wear=0.4)
GINGHAM = patterned("b8a888", "8c2818", lambda x, y, z: ((x % 44 < 22) * 1.0 + (y % 44 < 22)) / 2, 0)


@sky
def tiles(noise: Noise) -> Array:
    """A chequered floor, with the oven showing through its worst joints."""
    u, v = noise.x / 128 + noise.y / 64, noise.y / 64 - noise.x / 128
    joint = np.minimum(0.5 - np.abs(u % 1 - 0.5), 0.5 - np.abs(v % 1 - 0.5))
    column, row = np.floor(u).astype(int), np.floor(v).astype(int)
    shade = noise.random.uniform(0.82, 1.12, (24, 32))[(column - row) % 24, (column + row) % 32]
    height = step(0.01, 0.06, joint)
    picture = mix(rgb("1a120d"), "3a2816", (column + row) % 2)
    picture = tint(shade * (0.55 + 0.45 * height + 0.25 * relief(height)) * lamplight(noise), picture)
    heat = (1 - height) * step(0.9, 2.4, noise.fractal(420, 40))
    return blur(picture, 0.9) + tint(blur(heat, 1.2) * 0.16 + blur(heat, 12) * 0.5, "d85010")


def shell(model: Model) -> None:
    model.lathe("0,0 13,0 13,4 11,5 11,36", BRASS, sides=16)
    model.lathe("11,36 9,50 0,66", PURPLE, True, 16)


def pot(model: Model, radius: int, height: int) -> None:
    model.lathe(f"0,0 {radius - 6},0 {radius},8 {radius},{height}", COPPER)
    model.hoop(radius, height, 3, BRASS)
    model.drum(radius - 2, height - 12, height - 7, EMBER)
    for side in (-1, 1):
        with model.at(side * radius):
            model.hoop(13, height - 12, 2.5, IRON)


def oven_door(model: Model, x: float) -> None:
    model.facade(box(-72, 0, 144, 104, 12), (x, 75, 128), 7, ENAMEL)
    arch = (oval(0, 62, 50, 36) | box(-50, 62, 100, 26)) & box(-60, 0, 120, 88)
    model.facade(arch, (x, 75, 128), 8, EMBER)
    grille = arch.buffer(5) - arch | arch & join(box(bar, 0, 7, 90) for bar in range(-46, 50, 14))
    model.facade(grille, (x, 75, 128), 12, SOOT)
    model.tube([(x - 48, 90, 116), (x + 48, 90, 116)], 3.5, BRASS)
    for knob in (-44, -15, 15, 44):
        model.ball((x + knob, 76, 142), 6, BRASS)


def cutlery(model: Model, apart: float) -> None:
    """A fork and a knife, 200 long."""
    tines = join(box(x, -100, 4.5, 46, 2) for x in (-15, -6.5, 2, 10.5))
    fork = tines | blob("-15,-62! 15,-62! 12,-44 4,-28 8,88 0,100 -8,88 -4,-28 -12,-44")
    model.slab(move(fork, -apart, 0), 0, 5, STEEL)
    model.slab(move(blob("8,-100! 8,14! -12,10! -13,-50"), apart, 0), 0, 3, STEEL)
    model.block((apart + 1, 56, 0), (16, 88, 8), WOOD)


def chimney_breast(model: Model) -> None:
    breast = blob("-300,0! -300,-290! -230,-330 0,-376 230,-330 300,-290! 300,0!")
    model.facade(breast, (0, -105, 0), 26, plated("7c4830", 34))
    model.facade(breast.buffer(9) - breast.buffer(-9), (0, -105, 0), 38, plated("9c7850", 26))
    model.sign("ALL YOU CAN EAT", (0, -62, 312), 33, SOOT, Paint("e8b050", glow=0.5))
    with model.at(0, -40, 250, tip=-90, size=1.55):
        cutlery(model, 218)


@scenery(AIR, 0.3, 0.7)
def cooker() -> Image.Image:
    """One pot is pouring into a tray of shells."""
    model = Model(26, 0.95)
    with model.at(turn=9):
        chimney_breast(model)
        model.block((0, 20, -18), (680, 250, 18), plated("54402e", 40))
        model.block((0, 0, 0), (540, 150, 156), ENAMEL)
        model.block((0, 0, 156), (566, 168, 12), IRON)
        for x in (-172, 0, 172):
            oven_door(model, x)
        for x, radius, height in ((-190, 58, 72), (-56, 44, 46)):
            with model.at(x, 14, 168):
                pot(model, radius, height)
        with model.at(62, 16, 222, lean=48):
            pot(model, 38, 50)
        model.tube([(122, 24, 230), (138, 26, 222), (148, 30, 200), (151, 32, 170)], np.linspace(7, 3.5, 4), LAMP)
        model.truss((50, -10, 168), (50, -10, 232), 16, IRON)
        for x in range(176, 270, 27):
            with model.at(x, 40, 168):
                shell(model)
        for i in range(11):
            with model.at(-308 + 3 * np.sin(i * 2), 100, i * 8, size=0.5):
                plate(model)
    return model.render(FIRELIGHT)


def plate(model: Model) -> None:
    model.lathe("0,3 46,3 54,9 72,13 72,10 48,0", CHINA)
    model.hoop(64, 11.5, 1.6, PURPLE)


def dinner(model: Model, course: int) -> None:
    """Shells, cannonballs, or something under a cover."""
    plate(model)
    if course == 0:
        for row in (-25, 0, 25):
            with model.at(-32, row, 15, lean=90):
                shell(model)
    elif course == 1:
        for x, y, _ in circle(6, 29):
            model.ball((x, y, 17), 15, IRON)
        model.ball((0, 0, 34), 16, IRON)
    else:
        model.lathe("54,9 48,34 26,54 4,60! 8,70 0,75", COPPER, True)


@scenery(AIR, 0.45, 1)
def belt() -> Image.Image:
    model = Model(42)
    model.block((0, 0, -8), (1400, 96, 8), patterned("403a36", "1c1816", lambda x, y, z: x % 20 < 3))
    for y in (-50, 50):
        model.block((0, y, -20), (1400, 7, 25), ENAMEL)
    for x in range(-600, 601, 60):
        model.ball((x, 54, -9), 4, BRASS)
    for i, x in enumerate((-520, -390, -200, -70, 60, 290, 420)):
        with model.at(x, turn=i * 37, size=0.66):
            dinner(model, i % 3)
    return model.render(FIRELIGHT, 0.68, 1200)


@scenery(AIR, 0.4, 1.3)
def table() -> Image.Image:
    model = Model(44)
    with model.at(turn=20):
        around, down = np.meshgrid(np.linspace(0, 2 * np.pi, 140), np.linspace(0, 1, 6))
        reach = 150 + down ** 0.6 * (12 + 7 * np.sin(around * 15))
        model.sheet(np.dstack([reach * np.cos(around), reach * np.sin(around), -down * 56]), GINGHAM)
        model.drum(151, -4, 1, GINGHAM)
        for course, (x, y, bearing) in enumerate(circle(3, 88, 80)):
            with model.at(x, y, 1, bearing - 90, size=0.5):
                dinner(model, course)
                cutlery(model, 96)
    model.lathe("30,-10 18,-170 32,-200 16,-230 24,-380", WOOD, True)
    return model.render(FIRELIGHT, 0.56, mist=110)


@scenery(soft=1.5)
def steam() -> Image.Image:
    return fumes("steam", 380, 480, "30261c", 0.5)


@scenery(AIR, 0.45, 0.8)
def place_setting() -> Image.Image:
    model = Model(90)
    plate(model)
    cutlery(model, 100)
    ribs = join(stroke(f"{x + 5},{-y} {x},0 {x + 5},{y}", 3) for x, y in ((-8, 17), (3, 15), (14, 11)))
    bones = blob("-42,0! -18,-16! -18,16!") | box(-20, -2, 50, 4) | ribs | blob("26,0! 42,-14! 42,14!")
    model.slab(bones - oval(-26, -3, 2.5), 3, 6, WOOD)
    return model.render(FIRELIGHT, 0.42)


@scenery(AIR, 0.4, 0.8)
def hob() -> Image.Image:
    model = Model(90)
    model.slab(ring(0, 0, 96, 16), 0, 6, IRON)
    for radius in (30, 50, 70):
        model.hoop(radius, 3, 5, Paint("70220c", glow=0.5, wear=2))
    for x, y, _ in circle(4, 96, 45):
        model.tube([(x / 5, y / 5, 10), (x, y, 8)], 5, IRON)
    return model.render(FIRELIGHT, 0.5)


@scenery(AIR, 0.4, 0.7)
def menu() -> Image.Image:
    model = Model(90)
    with model.at(turn=-8):
        card = box(-86, -110, 172, 220, 8)
        model.slab(card, 0, 2, SOOT)
        model.slab(card - card.buffer(-8), 0, 5, WOOD)
        model.slab(words("MENU", 0, -74, 26) | move(scale(PAW, 14), 0, 82), 2, 2.5, CREAM)
        for row, dish in enumerate(("SHOT", "SHELLS", "MORE SHOT", "PUDDING")):
            model.slab(words(dish, 0, row * 26 - 32, 14), 2, 2.5, CREAM)
    return model.render(FIRELIGHT, 0.5)
