"""Cayenne: a sky patched shut with plate, a cat welded from ships, and a rock sliced like a loaf."""

import numpy as np
from PIL import Image

from drawings.shapes import bars, blob, box, join, oval, poly, rounded, scale, turn
from space.noise import Noise, seeded
from space.raster import Array, bell, blur, mix, ramp, step, tint

from ..finish import scenery, sky
from . import (BLUE, BRASS, COPPER, HAZARD, IRON, LAMP, PURPLE, SOOT, STEEL, Model, Paint, Point, circle,
               lamplight, plated, relief, shining, slack, stars)

AIR, ARCLIGHT = "101626", "5080e0"
BEAD, ARC = Paint("b87038", 0.6, glow=0.2), Paint("a0d0ff", glow=1, wear=0)
SCRAP = [plated(colour, 34) for colour in ("4870a8", "9098a8", "84543c", "586070", "3c5488", "a08c58")]


def patches(noise: Noise) -> tuple[Array, Array]:
    """Crooked rectangles, one over another: the distance to the nearest seam, and a number in 0..1 for each."""
    height, width = noise.shape
    seam, number = np.full(noise.shape, 99, np.float32), np.full(noise.shape, -1, np.float32)
    for i in noise.random.permutation(30):
        x = (noise.x - i % 6 * width / 6 - noise.random.normal(0, 34)) % width - width / 2
        y = (noise.y - i // 6 * height / 5 - noise.random.normal(0, 30)) % height - height / 2
        slant, (across, down) = noise.random.normal(0, 0.16), noise.random.uniform((125, 95), (190, 150))
        outside = np.maximum(np.abs(x + y * slant) - across, np.abs(y - x * slant) - down)
        seam = np.where(outside < 0, -outside, np.minimum(seam, outside))
        number = np.where(outside < 0, noise.random.random(), number)
    return seam, number


@sky
def welded_sky(noise: Noise) -> Array:
    """Plates, blued by the heat along their seams. The red sky shows where they do not quite meet."""
    seam, number = patches(noise)
    picture = ramp(number, "0e1422 18243a 141a26 1c2c44 201e2a")
    picture = mix(picture, ramp(seam / 34 + 0.08 * noise.fractal(90, 8), "30241a 2c2030 142850 142038"),
                  step(36, 12, seam) * 0.7)
    bead = bell(seam, 5) * (1 + 0.3 * np.sin((noise.x + noise.y) * np.pi / 4))
    picture = tint(lamplight(noise) * (1 + 0.5 * bead + 0.9 * relief(bead)), picture)
    beyond = ramp(0.5 + 0.2 * noise.fractal(200, 5), "100404 300c06 58200a") + stars(noise, "ffd8a8")
    picture = mix(picture, beyond, (number < 0) * step(3, 8, seam))
    heat = bead * step(0.8, 2.2, noise.fractal(380, 90))
    return blur(picture, 0.7) + tint(heat * 0.15 + blur(heat, 10) * 0.3, "e05410")


def weld(model: Model, path: list[Point] | Array, gauge: float = 4) -> None:
    """A rippled bead along straight runs."""
    line = np.vstack([np.linspace(a, b, int(np.linalg.norm(np.subtract(b, a)) / 2) + 1, endpoint=False)
                      for a, b in zip(path, path[1:])])
    model.tube(line, gauge * (1 + 0.25 * np.sin(np.arange(len(line)) * 1.6)), BEAD)


def ship(model: Model, paint: Paint) -> None:
    """A patrol boat, 200 long, with its nose up and its back to the viewer."""
    model.lathe("0,-80! 22,-80! 29,-40 29,30 20,78 0,106", paint, True, 20)
    wing = poly("20,-20 72,36 72,66 20,54") | poly("6,-84 24,-116 25,-60")
    model.facade(wing | scale(wing, -1, 1), (0, 0, 0), 8, BLUE)
    model.ball((0, 17, 44), 16, Paint("b88830", 1))
    model.facade(join(box(-2, z, 4, 5) for z in range(-16, 50, 11)), (0, 28, 0), 2, LAMP)
    for x in (-17, 17):
        with model.at(x, 8):
            model.lathe("11,-60 11,-84 8,-88 13,-102 0,-98", IRON, sides=14)


def patchwork(model: Model, centre: Point, radius: float) -> None:
    """A ball of odd plates."""
    def point(down: Array, around: Array, lift: float = 0) -> Array:
        return np.stack([np.sin(down) * np.cos(around), np.sin(down) * np.sin(around), np.cos(down)],
                        -1) * (radius + lift) + centre

    random, levels = seeded(str(radius)), np.linspace(0, np.pi, 6)
    for top, bottom in zip(levels, levels[1:]):
        seams = np.linspace(-0.9, 4, 7) + random.normal(0, 0.17, 7)
        for left, right in zip(seams, seams[1:]):
            down, around = np.meshgrid(np.linspace(top, bottom, 7), np.linspace(left, right, 7))
            panel = point(down, around, random.uniform(0, 2))
            model.sheet(panel, SCRAP[random.integers(len(SCRAP))])
            weld(model, np.vstack([panel[0], panel[1:, -1]]), 2.2)


def head(model: Model) -> None:
    patchwork(model, (0, 0, 0), 104)
    for side in (-1, 1):
        with model.at(side * 60, 10, 78, lean=side * 24):
            model.facade(rounded(poly("-46,14 0,-84 46,14"), 5), (0, 0, 0), 14, SCRAP[1])
            model.facade(poly("-24,0 0,-54 24,0"), (0, 0, 0), 16, SCRAP[2])
        with model.at(side * 42, 90, 26, turn=side * -20, tip=-80, size=1 + side * 0.16):
            model.drum(21, 0, 8, Paint("c09030", glow=0.35))
            model.hoop(22, 8, 4, STEEL)
            model.slab(oval(0, 0, 5, 17), 8, 10, SOOT)
        for z in (-36, -8, 20):
            model.tube([(side * 34, 104, -16 + z / 5), (side * 168, 90, z * 1.4 - 14)], 2.2, STEEL)
    model.facade(poly("-14,0 14,0 0,16"), (0, 100, 4), 10, COPPER)
    weld(model, [(-30, 98, -26), (-14, 102, -32), (0, 106, -16), (14, 102, -32), (30, 98, -26)], 3)


@scenery(AIR, 0.3, 0.7)
def big_one() -> Image.Image:
    model = Model(12, 0.95)
    patchwork(model, (0, 0, 130), 138)
    with model.at(-14, 30, 330, lean=-10):
        head(model)
    limbs = ((-52, 140, 82, 176), (48, 140, 82, 186), (-140, 70, 22, -98), (150, 60, 22, 96), (272, 20, 90, 32),
             (300, 10, 236, -10))
    for i, (x, y, z, lean) in enumerate(limbs):
        with model.at(x, y, z, lean=lean, size=0.92):
            ship(model, SCRAP[(1, 0, 4)[i % 3]])
            weld(model, [(x, y, -56) for x, y, _ in circle(12, 29)], 4.5)
    for x in (-210, 196):
        model.truss((x, -70, -30), (x, -70, 400), 24, IRON)
    for z in (-30, 250):
        model.truss((-250, -70, z), (240, -70, z), 22, IRON)
    return model.render(ARCLIGHT)


def torch(model: Model) -> None:
    """Its flame is at the origin, pointing down."""
    model.lathe("0,-8 6,22 4,44", ARC, True, 12)
    model.lathe("4,42 11,62 11,84 6,88", COPPER)
    model.tube([(0, 0, 84), (0, 0, 110), (14, 0, 132), (44, 0, 144), (90, 0, 150)], 6, BRASS)
    model.tube([(84, 0, 149), (170, 0, 160)], 13, PURPLE)
    for sag, paint in ((30, Paint("903424")), (56, BLUE)):
        model.tube(slack((168, 0, 160), (230, -30, sag - 110), -sag * 1.4), 4, paint)


@scenery(AIR, 0.36, 0.7)
def sliced_rock() -> Image.Image:
    model, crust = Model(20, 0.9), Paint("786458", 0.05, wear=2.4)
    cut = Paint(lambda points: ramp(np.hypot(*points.T[:2]) / 100, "d86018 8c3814 5c4034 786458 584840"), glow=0.25)
    outline = blob("-86,-30 -56,-78 6,-92 66,-66 90,-8 74,56 20,84 -48,76 -84,30")
    with model.at(turn=-32):
        model.ball((66, 0, 0), 112, crust, 0.25)
        for i in range(4):
            with model.at(-34 - i * 40 - i * i * 5, 0, -i * i * 4, lean=-90 - i * 11, size=1 - i * 0.05):
                model.slab(turn(outline, i * 8), 0, 20, crust)
                model.slab(turn(outline, i * 8).buffer(-4), 20, 21, cut)
        weld(model, [(26, y, z) for y, z, _ in circle(24, 96)[:8]], 3)
        model.block((-20, 0, -122), (440, 150, 14), SCRAP[3])
        model.block((-20, 76, -122), (440, 5, 14), HAZARD)
    with model.at(26, 0, 96):
        torch(model)
    return model.render(ARCLIGHT)


@scenery(AIR, 0.45, 1.1)
def girders() -> Image.Image:
    """A crooked run, with a patch over each joint."""
    model = Model(8)
    joints = [(-930, 0, 60), (-700, 0, 0), (-260, 0, 90), (90, 0, -30), (470, 0, 60), (700, 0, 0), (1140, 0, 90)]
    for start, end in zip(joints, joints[1:]):
        model.truss(start, end, 34, Paint("68748c"))
    for i, (x, _, z) in enumerate(joints[2:5]):
        with model.at(x, 20, z, lean=i * 25 - 20):
            model.block((0, 0, -34), (104, 6, 68), SCRAP[i + 2])
            weld(model, [(-52, 4, -34), (-52, 4, 34), (52, 4, 34), (52, 4, -34)], 3)
    return model.render(ARCLIGHT, 0.7, 1400)


@scenery(AIR, 0.4, 1.5)
def clamp() -> Image.Image:
    """It holds two offcuts together, to no purpose."""
    model = Model(14)
    with model.at(lean=-28, turn=12):
        frame = bars("40,-78 -80,-78 -80,70 40,70", 26).buffer(16).buffer(-16)
        model.facade(frame, (0, -10, 0), 22, Paint("8c3c28", 0.4))
        model.facade(frame.buffer(-8), (0, -10, 0), 24, Paint("5c281c"))
        model.tube(np.linspace((34, 0, -14), (34, 0, -150), 70), 8 + 1.6 * np.sin(np.arange(70) * 1.6), STEEL)
        model.tube([(-8, 0, -146), (80, 0, -146)], 4.5, STEEL)
        with model.at(34):
            model.drum(22, -16, -6, STEEL)
        model.facade(box(-30, 0, 190, 34, 3), (0, -14, 64), 30, SCRAP[0])
        model.facade(box(-50, 0, 150, 34, 3), (0, -14, 29), 36, SCRAP[1])
        weld(model, [(-28, 22, 30), (100, 22, 30)])
    return model.render(ARCLIGHT, 0.58)


@scenery()
def arc_glare() -> Image.Image:
    noise = Noise("arc", 300, 300)
    x, y = noise.x - 150, noise.y - 150
    out = np.hypot(x, y)
    rays = np.interp(np.arctan2(y, x), np.linspace(-np.pi, np.pi, 120), noise.random.random(120) ** 6)
    return shining(tint(step(150, 20, out) * np.exp(-out / 50) * (0.5 + 0.5 * rays), "5890f0"))
