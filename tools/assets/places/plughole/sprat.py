"""Sprat: the General Post Office, the Night Mail's viaduct, and currents full of letters."""

import numpy as np
from PIL import Image

from drawings.shapes import bars, box, edge, join, move, oval, poly, scale
from places.finish import scenery, sky
from space.noise import Noise
from space.raster import Array, ramp, step, tint, unit

from . import BRASS, CREAM, IRON, LAMP, Model, arch, crag, fish, house, oblong, paw, signboard, sunk, windows

AIR, FILL = "0c1440", "6878d0"
RED, STONE, SLATE, PAPER, INK = "b83418", "8c8490", "38446c", "c0bcb0", "303858"


@sky
def currents(sky: Noise) -> Array:
    swell = 70 * np.sin(sky.x / sky.shape[1] * 2 * np.pi) + 34 * sky.fractal(800, 300, 2.5)
    lanes = sky.shift(sky.fractal(330, 50, 2, 5), 0, swell)
    threads = sky.shift(sky.fractal(40, 5, 1.3, 16), 0, swell)
    water = unit(0.42 + 0.16 * lanes + 0.05 * threads * step(-1, 1, lanes) + 0.06 * sky.fractal(500, 12))
    return ramp(water, "03041a 070a2c 0c1444 14245c 224078") + tint(step(1.4, 4.4, threads + lanes) * 0.1, "70a8ff")


def _envelope(model: Model, paper: str) -> None:
    """Its back, 200 wide."""
    model.block(0, -64, 0, 200, 128, 3, paper)
    model.slab(bars("-98,-62 -22,4", 3) | bars("98,-62 22,4", 3), 0, 2, "484858")
    model.slab(poly("-100,64 100,64 0,-14"), 0, 6, paper)
    model.slab(bars("-98,60 0,-16 98,60", 5), 0, 3, "505060")


def _pillar_box(model: Model) -> None:
    model.lathe("0,0 104,0! 104,36! 96,44! 96,52! 88,56", IRON)
    model.lathe("88,50! 88,252! 94,256 88,262! 88,322! 98,330", RED)
    model.lathe("94,326 104,334 104,346 96,352", RED, 36)
    model.lathe("110,348 108,356! 78,382 0,398", RED)
    for side in (-1, 1):
        model.slab(scale(poly("30,384 92,360 84,432"), side, 1), 10, 26, RED)
        model.slab(scale(poly("50,384 83,372 79,412"), side, 1), 26, 27, "581810")
    model.slab(box(-60, 274, 120, 38, 8), 50, 96, RED)
    model.slab(box(-52, 282, 104, 20, 5), 50, 97, "100808")
    with model.at(0, 222, 94):
        signboard(model, "POST", 112, 42, "20243c", "e0b06060")
    model.slab(paw(0, 168, 24), 70, 91, BRASS)
    for yaw in range(-80, 81, 16):
        with model.at(yaw=yaw):
            for y in (72, 98, 124, 156, 182, 214):
                if y < 130 or abs(yaw) > 40:
                    windows(model, [0], y, 88, 8, 15)
    model.slab(arch(0, 0, 30, 44), 90, 106, LAMP)


def _clock_tower(model: Model) -> None:
    model.block(0, 0, 0, 44, 190, 44, STONE)
    model.block(0, 140, 0, 52, 52, 52, STONE)
    for y in (70, 96, 118):
        windows(model, [-10, 10], y, 22, 6, 13)
    model.slab(oval(0, 166, 19), 26, 28, INK)
    model.slab(edge(oval(0, 166, 19), 3) | bars("-8,172 0,166 6,179", 2.5), 28, 29, BRASS)
    with model.at(0, 192):
        model.lathe("36,0 14,28 0,78", SLATE, 8)


@scenery(AIR, 0.26, 0.5)
def post_office() -> Image.Image:
    model = Model(0, 13)
    with model.at(size=(1, 1, 0.62)):
        crag(model, "0,0 262,0! 250,-40 180,-110 120,-230", "585878", "505870", 0.13)
    with model.at(yaw=-12):
        _pillar_box(model)
        for x, z, width, height in ((-160, -10, 130, 104), (165, 0, 140, 86), (-150, 70, 90, 52), (150, 76, 110, 38)):
            with model.at(x, 0, z):
                house(model, width, height, STONE, SLATE)
        with model.at(190, 0, -60):
            _clock_tower(model)
    for x, drop in ((-170, 150), (-120, 200), (110, 170), (190, 130)):
        model.tube([(x, 30, 110), (x * 1.05, 10, 165), (x * 1.1, -50, 160), (x * 0.8, -drop, 110)], 6, BRASS)
    for i in range(46):
        t, spread = (i / 46) ** 1.15, model.random.uniform
        with model.at(-20 - 520 * t, 296 + 70 * np.sin(t * 4.6) + spread(-50, 50) * t, 112, spread(-40, 40),
                      spread(-50, 10), spread(-35, 35), spread(0.09, 0.16)):
            _envelope(model, PAPER)
    return sunk(model.render(FILL), 0.24)


@scenery(AIR, 0.52, 0.6)
def viaduct() -> Image.Image:
    model = Model(0, 8)
    spans = range(-384, 385, 128)
    model.slab(oblong(0, -230, 900, 230) - join(arch(x, -240, 100, 212) for x in spans), -18, 18, STONE)
    model.block(0, -8, 0, 900, 8, 46, STONE)
    for x in spans:
        model.slab(edge(arch(x, -300, 106, 275), 7) & oblong(x, -80, 130, 80), 18, 21, "a09098")
        model.block(x + 64, -230, 20, 12, 222, 10, STONE)
        model.block(x + 64, -86, 20, 34, 6, 14, STONE)
        model.block(x + 64, 0, 22, 2, 22, 2, IRON)
        model.ball(x + 64, 23, 22, 2.4, LAMP)
    return sunk(model.render(FILL, frame=(-256, 40, 512, 260)), 0.62)


@scenery(AIR, 0.45, 0.6)
def night_mail() -> Image.Image:
    model = Model(0, 8)
    for x in range(-420, -60, 78):
        model.slab(box(x - 36, 5, 72, 24, 5), -10, 10, RED)
        model.slab(box(x - 37, 25, 74, 7, 3), -11, 11, SLATE)
        windows(model, range(x - 27, x + 28, 11), 13, 10, 6, 9)
    for x in range(-446, 20, 26):
        model.slab(oval(x, 5, 5), -11, 11, IRON)
    model.block(-54, 5, 0, 26, 32, 22, RED)
    windows(model, [-54], 20, 11, 10, 11)
    model.slab(box(-44, 7, 66, 21, 9) | poly("6,26 14,26 17,42 3,42"), -8, 8, "585c70")
    for i in range(12):
        model.ball(6 - i * 11, 48 + 7 * i ** 0.6, 0, 5 + 7 * np.sin(i / 3.6), "8088b0", 0.2)
    return model.render(FILL)


@scenery(AIR, 0.62, 0.7)
def letters() -> Image.Image:
    model, spread = Model(), np.random.default_rng(4)
    for t in spread.uniform(-1, 1, 90):
        y = 46 * np.sin(t * 3.6) + spread.normal(0, 20) * (1.1 - t * t)
        z = spread.uniform(0, 90)
        yaw, pitch, roll = spread.uniform(-50, 40, 3)
        with model.at(t * 520, y, z, yaw, pitch, roll, 0.17 - 0.1 * abs(t)):
            _envelope(model, PAPER)
    return model.render(FILL, gloss=0)


@scenery(AIR, 0.46, 1.1)
def parcels() -> Image.Image:
    model = Model(-28, 26, 14)
    for x, y, z, width, height, depth in ((0, 0, 0, 150, 84, 100), (-10, 84, 0, 96, 44, 70)):
        model.block(x, y, z, width, height, depth, "a07848")
        model.block(x - 14, y - 1, z, 4, height + 2, depth + 2, CREAM)
        model.block(x, y - 1, z, width + 2, height + 2, 4, CREAM)
    model.block(32, 18, 51, 62, 42, 1, PAPER)
    model.slab(move(scale(fish(), 23), 32, 39), 51, 53, INK)
    for side in (-1, 1):
        model.tube([(-24, 128, 0), (-24 + side * 26, 146, 4), (-24 + side * 32, 132, 12), (-24, 129, 0)], 2, CREAM)
    return model.render(FILL)


@scenery(AIR, 0.58, 1.3)
def airmail() -> Image.Image:
    model = Model(-18, -14, 16, 1.15)
    with model.at(-70, 50, -30, roll=26):
        _envelope(model, "b09868")
    face = oblong(0, -64, 200, 128)
    model.slab(face, -2, 0, PAPER)
    for i, x in enumerate(range(-230, 110, 20)):
        stripe = poly(f"{x},-64 {x + 12},-64 {x + 140},64 {x + 128},64") & (face - face.buffer(-8))
        if not stripe.is_empty:
            model.slab(stripe, 0, 0.6, RED if i % 2 else "2848a0")
    model.block(66, 12, 0, 36, 40, 2, "306888")
    model.slab(paw(66, 31, 13), 1, 2, PAPER)
    model.text("MEND HER", -22, 26, 0, 15, INK)
    with model.at(-6, -22, 1, roll=7):
        model.slab(edge(box(-76, -18, 152, 36, 4), 3), 0, 1, "902810")
        model.text("TRY AGAIN", 0, 0, 0, 18, "902810")
    return model.render(FILL, gloss=0)
