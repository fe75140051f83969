"""Keyhole: the inside of a brass lock made of five star systems, with one small light left on beyond it."""

from PIL import Image

from drawings.lettering import words
from drawings.shapes import (Shape, bars, blob, box, brush, edge, join, move, oval, pair, poly, ring, scale, stroke,
                             sym, turn)
from space.noise import Noise
from space.raster import Array, ramp, step, tint

from ..finish import scenery, sky
from . import (BRASS, CHINA, LAMP, METAL, Relief, around, cat_head, crane, gas, radial, ruled, screw, stars, stitches,
               windows)

AIR = "160e24"
BRONZE, PLUM = "7c5c34", "504068"
SUNS = ("70a860", "80a8a8", "e08030", "4878d0", "8060d0")
KEYHOLE = oval(0, -70, 88) | poly("-36,-20 36,-20 84,210 -84,210")
prop = scenery(AIR, 0.25, 0.6)


@sky
def gloaming(noise: Noise) -> Array:
    """Violet dust, with brass filings in it."""
    cloud = gas(noise)
    gilt = noise.warp(noise.ridges(420, 4), 200, 14) ** 3 * step(0.4, 0.95, cloud)
    return ramp(cloud, "05030c 100922 1e123a 301c52") + tint(gilt * 0.26, "e09840") + stars(noise, "f0d8b0")


def wheel(radius: float, teeth: int, spokes: int) -> Shape:
    """A clockmaker's wheel, with curved spokes."""
    half = 1.7 / teeth
    rim = radial(poly(f"{-half},-.9 {-half * 0.55},-1 {half * 0.55},-1 {half},-.9"), teeth) | ring(0, 0, 0.84, 0.16)
    return scale(rim | radial(stroke("0,0 .4,.1 .8,0", 0.11), spokes) | oval(0, 0, 0.22), radius)


def gear(art: Relief, x: float, y: float, radius: float, colour: str = BRASS) -> None:
    art.solid(move(wheel(radius, int(radius / 7) + 10, 5), x, y), colour, METAL, 1.5 + radius / 70, 7)
    art.groove(ring(x, y, radius * 0.83, 2))
    screw(art, x, y, radius * 0.12, colour)


def scrollwork() -> Shape:
    vine = brush("20,268 110,262 168,190 150,110 186,30 176,-70 170,-150 110,-214 20,-222", 7)
    leaves = join(brush(f"{x},{y} {x + u * 0.7},{y + v * 0.2} {x + u},{y + v}", 11)
                  for x, y, u, v in ((168, 190, -46, -30), (150, 110, -40, -40), (170, 60, 44, 30), (186, 10, -56, 20),
                                     (176, -70, -46, -20), (170, -150, -50, -6), (110, 262, -10, -34),
                                     (110, -214, -44, 30), (154, 140, 44, 10), (178, -50, 36, -50)))
    return pair(vine | leaves)


def escutcheon(art: Relief) -> None:
    plate = sym("0,-284 84,-272! 196,-366! 222,-210 244,-60 250,50! 216,110 226,220 130,310 0,372!")
    art.solid(plate, BRASS, METAL, 6, 16)
    art.solid(plate.buffer(-22), BRONZE, METAL, -3, 0)
    art.shade(ruled(plate.buffer(-26), 9, 2, 45) | ruled(plate.buffer(-26), 9, 2, -45), 0.2)
    art.groove(stitches(plate.buffer(-11), 10, 5), 0.4)
    art.solid(scrollwork(), BRASS, METAL, 2.4, 2.5)
    for x, y in ((-172, -276), (172, -276), (0, 314)):
        screw(art, x, y, 17)
    art.solid(KEYHOLE.buffer(20), BRASS, METAL, 6, 7)
    art.veil(KEYHOLE, "58341c", 1)
    art.glow(KEYHOLE & move(KEYHOLE, 12, 12), "f0a040", 0.3, 2)
    art.glow(move(radial(poly("0,0 300,-14 300,14"), 18), 0, -66) & KEYHOLE, LAMP, 0.12, 2)
    art.glow(oval(0, -66, 46), LAMP, 0.45, 26)
    art.glow(edge(KEYHOLE, 3), LAMP, 0.3, 5)


@scenery(AIR, 0.26, 0.7)
def lock() -> Image.Image:
    """Its dial has five seconds on it, and a star is geared to each."""
    art = Relief(1100, 900)
    with art.at(550, 450):
        for cog in ((-390, 190, 150), (400, -170, 140), (390, 220, 110), (-400, -190, 100)):
            gear(art, *cog, PLUM)
        art.solid(ring(0, 0, 346, 70) | radial(box(0, -9, 330, 18), 20), PLUM, METAL, 5, 9)
        art.solid(ring(0, 0, 384, 9) | ring(0, 0, 310, 7), BRASS, METAL, 2, 2)
        art.dye(radial(box(364, -1.5, 14, 3), 100), BRASS, 0.8)
        windows(art, ring(0, 0, 326, 14), 300)
        for i, ((x, y), (u, v)) in enumerate(zip(around(0, 0, 350, 5, -90), around(0, 0, 344, 5, -54))):
            art.solid(words(str(i + 1), u, v, 34), BRASS, METAL, 1.4, 2)
            art.solid(move(wheel(72, 18, 5), x, y), BRASS, METAL, 2, 5)
            art.solid(oval(x, y, 52), SUNS[i], METAL, 18, 2)
            art.glow(oval(x, y, 34), SUNS[i], 0.2, 16)
        with art.at(0, 10, 0.9):
            escutcheon(art)
    art.lamp(430, 280, 320, amount=0.35)
    return art.image(0.5)


@scenery(soft=3)
def rays() -> Image.Image:
    """On black, to be added as light behind the lock."""
    art = Relief(350, 250)
    art.veil(art.whole, "000000", 1)
    beams = join(turn(poly(f"0,0 200,0 200,{art.random.uniform(6, 24)}"), i * 15) for i in range(24))
    art.glow(move(beams, 175, 125), "e09840", 0.2)
    art.shade(art.whole - oval(175, 125, 135, 88), 1, 12)
    return art.image(0.8).resize((1400, 900), Image.BICUBIC)


def tumbler(art: Relief, length: float) -> None:
    """A sprung pin in its chamber, which opens downward."""
    art.solid(box(-52, 0, 104, 250, 10), BRONZE, METAL, 4, 6)
    art.solid(box(-38, 14, 76, 236), "241a20", METAL, -6, 0)
    pitch = (length - 150) / 7
    for i in range(7):
        art.solid(stroke(f"-29,{22 + i * pitch} 0,{30 + i * pitch} 29,{22 + (i + 0.7) * pitch}", 7), "8888a0", METAL, 2)
    art.solid(box(-33, length - 130, 66, 56, 5), "8888a0", CHINA, 11)
    art.solid(move(sym("0,-72 33,-72! 33,-26! 8,0! 0,0"), 0, length), BRASS, CHINA, 11)


@scenery(AIR, 0.42, 1)
def pins() -> Image.Image:
    art = Relief(720, 460)
    art.solid(box(14, 60, 692, 150, 30), PLUM, METAL, 6)
    windows(art, box(30, 70, 660, 130), 60)
    for i, length in enumerate((330, 400, 300, 380, 340)):
        with art.at(100 + i * 130, 30):
            tumbler(art, length)
    return art.image(0.52)


@scenery(AIR, 0.42, 1)
def works() -> Image.Image:
    art = Relief(760, 520)
    crane(art, 560, 330, 240, 150, PLUM)
    for x, y, radius, colour in ((440, 350, 120, PLUM), (220, 300, 200, BRASS), (630, 380, 110, BRONZE)):
        gear(art, x, y, radius, colour)
    art.solid(brush("220,300 430,400 630,380", 34, 1, 1) | oval(220, 300, 38) | oval(630, 380, 30), BRONZE, METAL, 5, 8)
    for x, y in ((220, 300), (630, 380)):
        screw(art, x, y, 18)
    return art.image(0.5)


@scenery(AIR, 0.35, 1.8)
def key() -> Image.Image:
    art = Relief(620, 260)
    with art.at(120, 120, angle=4):
        bit = box(350, 0, 110, 86) - join([box(372, 50, 16, 40), box(406, 30, 14, 60), box(440, 26, 30, 18)])
        art.solid(cat_head(0, 10, 92) - cat_head(0, 12, 58) | box(84, -14, 396, 28, 12) | bit, BRASS, METAL, 7)
        art.solid(join(box(x, -24, 14, 48, 7) for x in (110, 132, 316)), BRASS, METAL, 4)
    return art.image(0.34)


@prop
def pin_chamber() -> Image.Image:
    art = Relief(130, 330)
    with art.at(62, 6):
        tumbler(art, 310)
    return art.image(0.42)


@prop
def makers_plate() -> Image.Image:
    art = Relief(460, 170)
    art.solid(blob("40,14! 420,14! 450,85 420,156! 40,156! 10,85"), BRASS, METAL, 4)
    art.groove(words("REPAIR IN PROGRESS", 230, 64, 24) | words("VERY NEARLY THERE", 230, 110, 18), 0.7)
    for x in (38, 422):
        screw(art, x, 85, 11)
    return art.image(0.4)


@prop
def hangar_light() -> Image.Image:
    """It has been on the whole time."""
    art = Relief(560, 640)
    for spread in (110, 190):
        art.veil(poly(f"240,190 320,190 {280 + spread},560 {280 - spread},560"), LAMP, 0.16, 18)
    art.solid(bars("280,0 280,120", 6), PLUM, METAL)
    art.cut(box(0, 0, 560, 30), 1, 12)
    art.solid(move(sym("0,0 20,2! 26,26! 70,44 96,86! 0,90"), 280, 104), "48785c", CHINA, 10)
    art.veil(oval(280, 192, 88, 9), LAMP, 0.9, 2)
    return art.image(0.6)
