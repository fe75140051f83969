"""Clove: a fuel depot, whose great bottles stand in a row like dominoes and have begun to fall."""

import numpy as np
from PIL import Image

from drawings.lettering import words
from drawings.shapes import bars, blob, box, edge, join, move, oval, poly, ring, scale, turn
from space.noise import Noise
from space.raster import Array, bell, blur, mix, rgb, step, tint

from ..finish import scenery, sky
from . import (COPPER, EMBER, HAZARD, IRON, LAMP, PAW, PURPLE, SOOT, STEEL, Model, Paint, circle,
               lamplight, patterned, plated, relief)

AIR, FLARELIGHT = "101a18", "c87030"
OCHRE, RED, TANK = Paint("b09030", 0.5), Paint("983020", 0.4), plated("8c9888", 38)
PIPS = {1: [(0, 0)], 2: [(-1, -1), (1, 1)], 3: [(-1, -1), (0, 0), (1, 1)],
        4: [(-1, -1), (1, -1), (-1, 1), (1, 1)], 5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)]}


@sky
def tank_farm(noise: Noise) -> Array:
    """Oily concrete far below, with tanks in walled plots between the roads."""
    x, y = noise.x + 128 * (noise.y // 128 % 2), noise.y
    u, v = x % 256 - 128, y % 128 - 64
    plot = noise.random.random((8, 6))[(y // 128).astype(int), (x // 256 % 6).astype(int)]
    kerb = np.maximum(np.abs(u) - 114, np.abs(v) - 54)
    out = np.where(plot > 0.7, np.hypot(u, v * 1.7) / 66, np.hypot((u + 108) % 72 - 36, v * 1.7) / 28)
    lids = step(1.04, 0.96, out) * (kerb < -6) * (plot > 0.25)
    sides = np.max([np.roll(lids, drop, 0) for drop in range(0, 15, 2)], 0)
    pipes = bell(v % 16 - 8, 3) * (kerb < -10) * (plot <= 0.25)
    height = bell(kerb, 2) * 0.5 + lids * (1.3 - 0.5 * out) + pipes * 0.6
    shade = 0.72 + 0.2 * (kerb < 0) - 0.35 * sides + 0.62 * lids + 0.6 * relief(height)
    picture = tint(shade * lamplight(noise), mix(rgb("142420"), "262614", step(-0.5, 1.5, noise.fractal(600, 40))))
    lamps = noise.specks(3000, bell(kerb, 2), 1)
    return blur(picture, 1.1) + tint(blur(lamps, 1) * 0.8 + blur(lamps, 9) * 16, "d89030")


def bottle(model: Model, paint: Paint) -> None:
    """It is 240 high and 88 across."""
    model.lathe("0,0! 40,0! 44,8! 44,164! 34,192 15,206! 15,226!", paint, True)
    model.drum(20, 222, 240, COPPER)
    for z in (10, 164):
        model.hoop(44, z, 2.6, STEEL)


def domino(top: int, bottom: int) -> Paint:
    spots = [(x * 19, middle + z * 21) for count, middle in ((top, 126), (bottom, 48)) for x, z in PIPS[count]]

    def pattern(points: Array) -> Array:
        x, _, z = points.T
        ivory = (np.min([np.hypot(x - a, z - b) for a, b in spots], 0) < 7.5) | (np.abs(z - 87) < 2)
        return mix(mix(rgb("34323a"), "d8c898", ivory), "c09c30", (z > 164) | (z < 10))
    return Paint(pattern, 0.7)


def sphere_tank(model: Model) -> None:
    model.ball((0, 0, 116), 92, TANK)
    model.drum(94, 108, 124, HAZARD)
    for x, y, _ in circle(8, 90, 22):
        model.tube([(x, y, 0), (x, y, 112)], 4.5, IRON)
    model.railing(28, 204, STEEL)
    model.drum(12, 204, 220, PURPLE)


def column(model: Model, height: int) -> None:
    model.lathe(f"24,0 24,{height} 16,{height + 14} 5,{height + 18} 5,{height + 44}", TANK)
    model.tube([(30, 12, 0), (30, 12, height - 10)], 4, COPPER)
    for z in range(70, height, 74):
        model.drum(38, z, z + 4, IRON)
        model.railing(37, z + 4, OCHRE)
        model.windows(24, z + 14, 7)


def flare_stack(model: Model) -> None:
    model.truss((0, 0, 0), (0, 0, 330), 24, RED)
    model.tube([(0, 0, 0), (0, 0, 356)], 6, STEEL)
    model.facade(blob("0,0! 17,-22 12,-50 26,-88! -2,-62 -6,-44! -13,-56! -16,-24"), (0, 0, 354), 2, EMBER)
    model.facade(blob("0,-2! 8,-20 4,-46! -7,-20"), (0, 0, 354), 3, LAMP)


@scenery(AIR, 0.3, 0.7)
def depot() -> Image.Image:
    model = Model(22)
    model.block((0, -20, -34), (960, 290, 34), plated("4c5850", 56))
    model.block((0, 124, -8), (960, 8, 10), HAZARD)
    for x in range(-440, 441, 110):
        model.truss((x, 104, -34), (x, 104, -130), 26, IRON)
    for x, size in ((-340, 1.25), (-110, 0.95)):
        with model.at(x, -60, size=size):
            sphere_tank(model)
    for x, height in ((130, 300), (220, 350)):
        with model.at(x, -110):
            column(model, height)
    with model.at(400, -100):
        flare_stack(model)
    for i, (x, lean) in enumerate(((-440, 63), (-282, 52), (-140, 39), (-14, 24), (106, 9), (232, 0), (358, 0))):
        with model.at(x, 78, 40 * np.sin(np.radians(lean)), lean=lean):
            bottle(model, domino(i * 2 % 5 + 1, (i * 2 + 2) % 5 + 1))
    model.sign("FUEL DEPOT", (0, 130, -32), 25, SOOT, OCHRE)
    return model.render(FLARELIGHT, mist=60)


@scenery(AIR, 0.45, 1)
def rack() -> Image.Image:
    """Bottles, nose to tail, for as far as the eye can see."""
    model = Model(35)
    paint = patterned("a08430", "303038", lambda x, y, z: (np.abs(z - 88) < 50) & (np.abs(z - 88) + np.abs(y) > 22))
    model.truss((-800, 0, -44), (800, 0, -44), 24, IRON)
    for x in range(-800, 800, 160):
        with model.at(x, lean=90, size=0.65), model.at(turn=35):
            bottle(model, paint)
        for cradle in (22, 90):
            model.block((x + cradle, 0, -34), (9, 62, 26), IRON)
    return model.render(FLARELIGHT, 0.58, 1280)


@scenery(AIR, 0.35, 1.4)
def pipeline() -> Image.Image:
    """It runs down the screen."""
    model = Model(90)
    with model.at(turn=90):
        for y, radius, paint in ((-24, 19, Paint("586c64", 0.5)), (14, 11, COPPER), (36, 7, OCHRE)):
            model.tube([(-520, y, 0), (520, y, 0)], radius, paint)
            for x in (-310 + y * 2, 140 + y * 2):
                with model.at(x, y, lean=90):
                    model.drum(radius + 5, -7, 7, STEEL)
        for x in (-190, 330):
            model.block((x, 0, -26), (26, 112, 12), HAZARD)
        with model.at(-60, -24, 34):
            model.handwheel(50, RED)
    picture = model.render(FLARELIGHT, 0.52)
    return picture.crop((0, 84, picture.width, 984))


@scenery(AIR, 0.35, 0.8)
def warning() -> Image.Image:
    model = Model(90)
    cat = poly("-30,-4 -30,-40 -10,-22 10,-22 30,-40 30,-4") | oval(0, 2, 34, 28)
    cat -= oval(-13, 0, 6, 4) | oval(13, 0, 6, 4)
    model.slab(cat | words("NO CATS", 0, 100, 28), 0, 1, Paint("b0a888", 0, wear=3))
    model.slab(ring(0, 0, 62, 12) | turn(box(-60, -4, 120, 8), 45), 1, 2, Paint("a03420", 0, wear=3))
    return model.render(FLARELIGHT, 0.5)


@scenery(AIR, 0.35, 0.8)
def bay() -> Image.Image:
    model = Model(90)
    model.slab(edge(box(-170, -70, 340, 140, 10), 14), 0, 1, HAZARD)
    arrows = join(bars(f"{x},14 {x + 18},30 {x},46", 8) for x in range(-70, 60, 40))
    model.slab(arrows | words("NOSE TO TAIL", 0, -22, 26), 0, 1, Paint("b09030", 0, wear=3))
    return model.render(FLARELIGHT, 0.46)


@scenery(AIR, 0.3, 0.8)
def spill() -> Image.Image:
    """Someone has walked through it."""
    model, oil = Model(90), Paint("504828", 0.8, wear=2.5)
    model.slab(blob("-110,0 -80,-52 -20,-44 30,-66 84,-30 66,14 80,52 10,60 -30,38 -84,50"), 0, 2, oil)
    grating = oval(-14, 0, 32) & join(box(x, -40, 5, 80) for x in range(-44, 20, 11))
    model.slab(ring(-14, 0, 32, 7) | grating, 2, 5, SOOT)
    for i in range(5):
        model.slab(move(turn(scale(PAW, 15), 80), 112 + i * 42, 14 * (-1) ** i - i * 8), 0, 1, oil)
    return model.render(FLARELIGHT, 0.7)
