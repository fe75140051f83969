"""Kipper: the ferry, in two halves and without a rivet, sinking through her own smoke toward the drains."""

import numpy as np
from PIL import Image

from drawings.shapes import bars, box, edge, join, oval, pair, poly, sym
from places.finish import scenery, sky
from space.noise import Noise
from space.raster import Array, ramp, rgb, tint, unit

from . import BRASS, CREAM, IRON, LAMP, TIMBER, Model, cloud, hull, oblong, paw, shafts, sunk, windows

AIR, FILL = "201410", "9090a0"
BLUE, RUST, WHITE = "38608c", "8c4424", "c8c4b8"


@sky
def smoke(sky: Noise) -> Array:
    billows = sky.warp(sky.fractal(520, 7, 1.9, 1.6), 260, 22, 16)
    murk = unit(0.4 + 0.13 * billows + 0.2 * shafts(sky))
    return ramp(murk, "04080e 0e1016 221614 422412 6c3c14") + tint(unit(-billows * 0.4) * 0.05, "2070a0")


def _decks(model: Model, left: int, right: int, bow: bool) -> None:
    """Three tiers of cabins, which step back from the unbroken end."""
    for tier in range(3):
        start, end = (left + tier * 7, right - tier * 34) if bow else (left + tier * 30, right - tier * 9)
        y, beam = tier * 27 - 6, 70 - tier * 9
        model.slab(oblong((start + end) / 2, y, end - start, 27), -beam, beam, WHITE)
        model.block((start + end) / 2, y + 24, 0, end - start + 12, 3, beam * 2 + 14, "a09078")
        windows(model, range(start + 10, end - 6, 14), y + 7, beam, 7, 12)
        rails = join(oblong(x, y + 27, 1, 8) for x in range(start, end, 9))
        model.slab(rails | oblong((start + end) / 2, y + 34, end - start, 1.2), beam + 5, beam + 6, WHITE)
        with model.at(start if bow else end, yaw=-90 if bow else 90):
            windows(model, range(14 - beam, beam - 10, 20), y + 3, 0, 15, 19)


def _funnel(model: Model, x: float, y: float, lean: float) -> None:
    with model.at(x, y, roll=lean):
        model.lathe("29,0 27,66", "c07828")
        model.lathe("28,66! 28,84! 23,84! 23,60! 0,60", IRON)
        model.slab(paw(0, 38, 15), 18, 29, WHITE)


def _half(model: Model, start: float, end: float) -> None:
    with model.at(size=(4.4, 3.4, 3.6)):
        hull(model, [WHITE, BLUE, BLUE, BLUE, RUST, RUST, RUST, RUST], "a08058", start, end)
    for x in range(max(int(start * 440) + 14, -340), min(int(end * 440), 130), 22):
        model.slab(oval(x, -30, 3.4), 70, 87, model.random.choice([LAMP, LAMP, IRON]))
    for rib in range(3):
        x = rib * (-15 if end else 15)
        model.tube([(x, -rib * 16, 84), (x, -70, 74), (x, -106, 0), (x, -70, -74), (x, -rib * 9, -84)], 2.6, RUST)
    for y in (-38, -70):
        model.block(30 if end else -30, y, 0, 100, 3, 130, TIMBER)
    with model.at(14 if end else -14, yaw=-90 if end else 90):
        model.slab(sym("0,-4! 82,-4! 70,-76 0,-106"), -2, 0, "302018")
        for y in (-32, -64):
            windows(model, range(-50, 51, 25), y, 0, 15, 22)


def _plate(model: Model, colour: str) -> None:
    """It is 160 wide, and has a hole for every rivet."""
    holes = join(oval(x, y, 3.6).simplify(0.3) for x in range(-70, 71, 20) for y in (-38, 38))
    model.slab(box(-80, -48, 160, 96, 4) - holes - oval(20, 0, 19), -3, 0, colour)
    with model.at(20):
        model.hoop(21, 4, BRASS)


def _pod(model: Model) -> None:
    model.slab(box(-8, -5, 16, 10, 4.5), -4, 4, "c07828")
    model.slab(oval(1, 0, 2), 4, 5, LAMP)


@scenery(AIR, 0.16, 0.5)
def ferry() -> Image.Image:
    model = Model(0, 16, seed=3)
    spread = model.random.uniform
    with model.at(70, -20, 0, yaw=24, roll=21):
        _half(model, 0, 1)
        _decks(model, 16, 260, True)
        _funnel(model, 90, 76, 9)
        model.tube([(330, 0, 0), (322, 140, 0)], 2.6, TIMBER)
        for foot in ((436, 22, 0), (190, 84, 0)):
            model.tube([(322, 134, 0), foot], 0.8, CREAM)
        with model.at(215, -34, 77, yaw=10):
            model.text("KIPPER", 0, 0, 0, 24, WHITE)
    with model.at(-70, -30, 0, yaw=-22, roll=-25):
        _half(model, -1, 0)
        _decks(model, -340, -14, False)
        _funnel(model, -205, 76, 5)
        _funnel(model, -92, 92, -17)
        for blade in range(4):
            with model.at(-392, -92, 50, yaw=-50), model.at(roll=blade * 90 + 20):
                model.slab(oval(0, 22, 11, 22), -2, 2, BRASS)
    for _ in range(26):
        y = spread(-230, 190)
        with model.at(spread(-1, 1) * (30 + abs(y) * 0.42), y, 110, spread(-60, 60), spread(-60, 60), spread(0, 180),
                      spread(0.08, 0.2)):
            _plate(model, model.random.choice([BLUE, WHITE, RUST]))
    for x, y in ((-210, -110), (-260, -170), (-150, -190), (220, -120), (170, -200), (300, -160), (-330, -90)):
        with model.at(x, y, 90, roll=spread(-50, 50)):
            _pod(model)
        for bubble in range(1, 6):
            model.ball(x + spread(-4, 4), y + 6 + bubble * 9, 90, 1.9 - bubble * 0.2, CREAM)
    return model.render(FILL, 0.15)


@scenery(AIR, 0.42, 0.8)
def drains() -> Image.Image:
    """Three gullies on the tops of their pipes, which run down out of sight."""
    model = Model(0, 30)
    for x, y, size in ((-350, 20, 0.8), (-20, -20, 1.15), (320, 34, 0.66)):
        with model.at(x, y, size=size):
            model.lathe("104,-10 108,4! 126,4! 126,-12! 116,-16! 92,-56 60,-84! 68,-86! 68,-100! 56,-102! 56,-250",
                        "587068", 20)
            model.lathe("0,-30 104,-10", "080808")
            with model.at(pitch=90):
                grate = join(oblong(dx, -110, 9, 220) for dx in range(-96, 97, 24)) | oblong(0, -6, 220, 12)
                model.slab(grate & oval(0, 0, 108), -2, 6, RUST)
            for angle in np.linspace(0, 2 * np.pi, 20, endpoint=False):
                model.ball(118 * np.cos(angle), 5, 118 * np.sin(angle), 4, BRASS)
    return sunk(model.render(FILL, 0.22), 0.5)


@scenery(AIR, 0.42, 1.2)
def cello() -> Image.Image:
    model = Model(-24, -10, -38, 0.9)
    body = sym("0,-70 36,-62 46,-34 34,-10! 25,4 32,20! 36,40 24,58 0,62")
    for inset in range(3):
        model.slab(body.buffer(-inset * 3), -20, inset * 1.5, "a85824")
    model.slab(pair(bars("17,-30 14,-22 15,-4 11,4", 2.6)) | poly("-7,-34 7,-34 3,-66 -3,-66"), 3, 4, "181008")
    model.slab(poly("-7,6 7,6 4,126 -4,126"), 3, 9, "30241c")
    model.slab(box(-6, 122, 12, 32, 5) | bars("-13,130 13,132", 4) | bars("-13,142 13,140", 4), -2, 8, "a85824")
    model.block(0, -16, 8, 22, 3, 9, CREAM)
    for x in (-3, 0, 3):
        model.tube([(x * 1.5, -36, 12), (x, 124, 10)], 0.5, CREAM)
    model.tube([(0, -68, -8), (0, -96, -8)], 1.5, CREAM)
    return model.render(FILL)


@scenery(AIR, 0.42, 1.2)
def deckchair() -> Image.Image:
    model = Model(-42, 14, 24, 0.95)
    for side in (-32, 32):
        for start, end in (((0, 50), (104, -44)), ((0, -56), (38, 56)), ((0, -48), (76, -20))):
            model.tube([(side, *start), (side, *end)], 3, "a07848")
    t, x = np.linspace(0, 1, 24)[:, None], np.linspace(-29, 29, 8)
    model.sheet(np.dstack([x + 0 * t, 102 - 64 * t - 36 * np.sin(t * np.pi) + 0 * x, -42 + 96 * t + 0 * x]),
                np.array([rgb(WHITE if i % 2 else BLUE) for i in range(7)]))
    with model.at(130, -30, 0, yaw=30, roll=-40):
        model.slab(box(-48, -32, 96, 64, 7), -15, 15, "885030")
        model.slab(pair(oblong(28, -33, 7, 66)) | edge(box(-13, 28, 26, 15, 5), 4), -16, 16, "402818")
        model.slab(paw(0, 0, 14), 15, 16, CREAM)
    return model.render(FILL)


@scenery(AIR, 0.56, 1.7)
def lifebelt() -> Image.Image:
    model = Model(-25, -35, 20, 0.8)
    with model.at(-90, 50, -40, yaw=10, roll=-30, size=1.3):
        _plate(model, BLUE)
    model.hoop(60, 19, np.array([[rgb(WHITE if i * 8 // 139 % 2 else "c85820")] for i in range(139)]))
    model.tube([(70, 30, 10), (120, 0, 0), (130, -60, 0), (190, -90, 0)], 2, CREAM)
    return model.render(FILL)


@scenery(soft=2)
def fumes() -> Image.Image:
    return cloud("kipper", 760, 280, "70502c", 0.4)
