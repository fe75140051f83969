"""Lint: mum's house in section, like a doll's house. A room is 900 by 700, and the front room is two storeys high."""

from functools import cache

from PIL import Image

from drawings.lettering import words
from drawings.shapes import (bars, blob, box, brush, edge, join, move, oval, pair, pieces, poly, ring,
                             rounded, stroke, sym)
from space.noise import Noise
from space.raster import Array, ramp, step, tint

from ..finish import scenery, sky
from . import (BRASS, CARD, CHINA, DRAPE, LAMP, METAL, PAINT, PLANK, PLUSH, POST, TISSUE, Relief, around, cat_head,
               coat, fish, frame, gas, panel, paw, radial, ruled, sag, shoe, stars, stitches, truss)

OAK, WALNUT, CREAM, ENAMEL, IRON = "86603a", "5c3c26", "b8ac8c", "a4b0ac", "484a52"
CLOTHS = ("9c5038", "4c6c90", "b09044", "58785c", "a89c84", "605488")
NIGHT = "141a2c"
indoors = scenery("1c1820", 0.16, 0.6)
EXPOSURE = 0.52


@sky
def night(noise: Noise) -> Array:
    cloud = gas(noise, 2)
    fluff = noise.warp(noise.ridges(170, 4), 70, 9) ** 3 * step(0.35, 0.9, cloud)
    return ramp(cloud, "070a16 0d1428 18223c 283452") + tint(fluff * 0.14, "a0a8d0") + stars(noise, "c8d0f0")


def wallpaper(art: Relief, ground: str, ink: str) -> None:
    """Mum's pattern: ribbon stripes, between which fishbones and paws take turns in wreaths."""
    art.solid(art.whole, ground, CARD, 0, 0)
    ribs = join(brush(f"-{10 - i},{i * 7} 0,{i * 7 - 5} {10 - i},{i * 7}", 3) for i in range(-1, 3))
    bone = ribs | box(-1, -16, 2, 34) | sym("0,-29! 8,-20 8,-15! 0,-15") | poly("0,15 9,27 0,23 -9,27")
    wreath = pair(brush("0,-50 22,-30 30,0 22,30 0,50", 3)
                  | join(oval(x, y, 6, 2.5, -50) for x, y in ((24, -36), (35, -12), (35, 14), (25, 38))))
    for column, x in enumerate(range(0, 1000, 100)):
        stripe = box(x + 45, 0, 10, art.height)
        art.dye(stripe, ink, 0.16)
        art.dye(edge(stripe.buffer(3), 1.4), ink, 0.3)
        for y in range(column % 2 * 70, art.height + 70, 140):
            art.dye(move(bone | wreath, x, y) | paw(x, y + 70, 10), ink, 0.46)


def shell(art: Relief, floor: str, dado: str, tiled: bool = False) -> None:
    """The lower wall, cornice and floor."""
    foot = art.height - 80
    rise = 280 if tiled else 150
    if tiled:
        tiles = [box(x, y, 54, 54, 4) for x in range(0, 900, 56) for y in range(foot - rise, foot, 56)]
        art.solid(box(0, foot - rise, 900, rise), IRON, PAINT, 0, 0)
        art.solid(join(tiles), dado, CHINA, 1.4, 0)
        art.shade(join(art.random.sample(tiles, 22)), 0.14)
    else:
        for x in range(0, 900, 100):
            panel(art, box(x, foot - rise, 100, rise - 14), dado)
    for y, height in ((foot - rise - 10, 14), (foot - 24, 24), (30, 16), (0, 32)):
        art.solid(box(0, y, 900, height), dado, PLANK, 3, 4)
    art.solid(box(0, foot, 900, 80), floor, PLANK, 0, 0)
    art.groove(join(bars(f"{x},{foot} {450 + (x - 450) * 1.16},{art.height}", 2) for x in range(0, 901, 50)))
    art.shade(box(0, foot - 6, 900, 16), 0.4, 8)


def closed(art: Relief, *lamps: tuple[float, float]) -> Image.Image:
    """Adds the lamplight, the gloom in the corners, and the sawn ends of the walls."""
    art.shade(art.whole - art.whole.buffer(-30), 0.7, 44)
    for x, y in lamps:
        art.lamp(x, y, 250, amount=0.55)
    art.solid(box(0, 0, 12, art.height) | box(888, 0, 12, art.height), WALNUT, POST, 1, 5)
    art.solid(box(0, 0, 900, 12) | box(0, art.height - 12, 900, 12), WALNUT, PLANK, 1, 5)
    return art.image(EXPOSURE)


def lampshade(art: Relief, x: float, y: float, size: float = 1) -> None:
    with art.at(x, y, size):
        shade = sym("0,-30 26,-30! 36,0 58,28! 0,33")
        art.glow(oval(0, 40, 70, 50), LAMP, 0.2, 24)
        art.solid(ruled(box(-56, 26, 112, 17), 5, 2.5, 90), BRASS, PLUSH, 1, 0)
        art.solid(shade, "a87840", PLUSH, 8, 4)
        art.groove(pair(stroke("9,-30 12,0 20,32", 1.5) | stroke("19,-30 26,0 42,30", 1.5)), 0.3)
        art.glow(oval(0, 10, 26, 14), LAMP, 0.3, 9)


def pendant(art: Relief, x: float, y: float) -> None:
    art.solid(box(x - 2, 30, 4, y - 40) | oval(x, 44, 20, 9), WALNUT)
    lampshade(art, x, y)


def window(art: Relief, x: float, y: float, width: float, height: float, curtain: str) -> None:
    """The night shows through it."""
    glass = box(x, y, width, height)
    art.solid(glass.buffer(12, join_style=2), CREAM, PAINT, 3)
    art.cut(glass, 0.85)
    art.solid(ruled(glass, 110, 6) | ruled(glass, width, 6, 90), CREAM, PAINT, 1.5, 0)
    art.solid(box(x - 26, y + height + 6, width + 52, 14, 4), CREAM)
    half, tie = width / 2, height * 0.66
    with art.at(x + half, y):
        art.solid(pair(blob(f"{half * 0.3},-20! {half + 40},-20! {half + 36},{tie}! {half + 46},{height + 50}! "
                            f"{half - 10},{height + 54}! {half + 8},{tie}! {half * 0.55},{tie * 0.55}")),
                  curtain, DRAPE, 7, 7)
        art.solid(pair(box(half + 2, tie - 5, 40, 10, 5)), BRASS, PLUSH)
        art.solid(box(-half - 48, -40, width + 96, 30) | join(oval(i * (half + 48) / 3, -12, (half + 48) / 6, 16)
                  for i in (-2.5, -1.5, -0.5, 0.5, 1.5, 2.5)), curtain, DRAPE, 4, 5)


def shelf(art: Relief, x: float, y: float, width: float) -> None:
    """Jars and packets stand on it."""
    for left in range(int(x + 8), int(x + width - 36), 42):
        height = art.random.uniform(36, 68)
        art.solid(box(left, y - height, 34, height, 6), art.random.choice(CLOTHS), CHINA, 5, 3)
        art.solid(box(left + 3, y - height - 5, 28, 8, 2), IRON, METAL, 1, 1)
        art.dye(box(left, y - 28, 34, 19) - fish(left + 17, y - 18, 12), CREAM, 0.6)
    art.solid(box(x, y, width, 11) | join(poly(f"{end},{y} {end + 16},{y} {end + 8},{y + 36}")
                                          for end in (x + 20, x + width - 36)), OAK, PLANK, 2, 6)


def sitter(art: Relief, x: float, y: float, size: float, fur: str, dress: str) -> None:
    """A cat in a family portrait."""
    with art.at(x, y, size):
        art.solid(sym("0,20 30,30 46,80! 0,80"), dress, PLUSH, 8, 2)
        art.solid(cat_head(0, 0, 38), fur, PLUSH, 8, 3)
        art.dye(pair(oval(8, 15, 12, 10)), "d8ccb4", 0.8)
        art.shade(pair(poly("20,-26 30,-37 31,-18") | brush("8,-1 16,-8 24,-1", 4) | stroke("0,12 4,18 11,17", 1.6)
                       | bars("22,12 46,8", 1) | bars("22,16 45,19", 1)) | poly("-5,7 5,7 0,13"), 0.7)


def stairs(art: Relief) -> None:
    """They rise to the right, over the cupboard where the vacuum cleaner lives."""
    under = poly("290,640 900,190 900,640")
    art.solid(under, OAK, POST, 2, 9)
    art.groove(ruled(under, 34, 2, 90))
    panel(art, poly("640,450 790,340 790,632 640,632"), WALNUT)
    art.solid(oval(656, 530, 6), BRASS, METAL)
    art.glow(bars("640,634 792,634 792,345", 2), LAMP, 0.5, 3)
    steps = [(280 + i * 52, 602 - i * 38) for i in range(12)]
    art.solid(join(box(x + 23, y - 138, 7, 140) | oval(x + 26.5, y - 40, 7, 20) for x, y in steps), CREAM, PAINT, 2, 6)
    art.solid(join(box(x, y, 72, 40) for x, y in steps), WALNUT, PLANK, 2)
    art.solid(join(box(x - 6, y - 6, 58, 11, 5) | box(x - 4, y, 8, 34) for x, y in steps), "9c4430", PLUSH, 2, 2)
    art.solid(bars("270,490 900,30", 15), OAK, PLANK, 4, 7)
    art.solid(box(256, 478, 28, 168, 4) | cat_head(270, 460, 21), OAK, POST, 5, 6)


@indoors
def hall() -> Image.Image:
    art = Relief(900, 700)
    wallpaper(art, "3c6058", "c8b878")
    shell(art, OAK, WALNUT)
    door = box(44, 270, 180, 356)
    art.solid(door.buffer(12, join_style=2) | oval(134, 270, 102), CREAM, PAINT, 3)
    art.solid(oval(134, 262, 84) - box(0, 262, 300, 100), "405c88", CHINA, -3, 0)
    art.groove(move(radial(box(0, -1.5, 84, 3), 10), 134, 262) - door, 0.7)
    art.solid(door, "8c3c2c", POST)
    for x in (56, 138):
        panel(art, box(x, 286, 74, 170), "8c3c2c", inset=8)
    art.solid(box(100, 470, 68, 16, 3) | oval(208, 478, 7), BRASS, METAL)
    frame(art, box(94, 526, 80, 80, 12), "4c382c", 8)
    art.dye(paw(134, 568, 20), CREAM, 0.5)
    art.solid(poly("44,636 226,636 218,682 20,682"), "94743c", PLUSH, 3, 2)
    art.dye(words("WIPE PAWS", 126, 659, 19), "302014", 0.8)
    art.solid(box(256, 166, 210, 18, 5), OAK, PLANK)
    for x, colour in ((310, CLOTHS[2]), (410, CLOTHS[1])):
        with art.at(x, 174, 0.58):
            coat(art, colour, 300)
    for x, y, fur in ((540, 150, "a8a8b0"), (660, 100, "c88848")):
        frame(art, oval(x, y - 4, 44, 54), "50483c", 8)
        sitter(art, x, y - 8, 0.6, fur, CLOTHS[1])
    stairs(art)
    for x in (470, 545):
        with art.at(x, 668, 0.45):
            shoe(art, "a08030")
    pendant(art, 250, 92)
    return closed(art, (250, 160))


def bath(art: Relief) -> None:
    art.solid(stroke("440,470 440,190 424,150 380,146 364,172", 10)
              | poly("354,170 374,170 396,198 332,198"), BRASS, METAL, 3, 6)
    art.solid(box(40, 96, 440, 7), BRASS, METAL)
    curtain = blob("50,100! 230,100! 196,280 160,500! 50,500!")
    art.solid(curtain, "b0a468", DRAPE, 6, 8)
    art.dye(join(fish(70 + x * 56 + y % 2 * 26, 130 + y * 46, 17, -15) for x in range(3) for y in range(8)) & curtain,
            CLOTHS[1], 0.6)
    art.solid(join(oval(art.random.uniform(160, 420), art.random.uniform(462, 484), art.random.uniform(14, 30))
                   for _ in range(24)), "90a0a8", TISSUE, 6, 2)
    art.solid(blob("250,452 262,424! 282,438 302,432 300,408 320,400 332,414! 346,418! 330,426! 332,452 292,468"),
              "b89838", CHINA, 6)
    with art.at(270, 480):
        art.solid(pair(blob("120,120 170,116 168,160 188,180! 144,182! 142,156")), BRASS, METAL, 5)
        art.solid(sym("0,0 216,0! 200,90 140,148 0,154"), ENAMEL, CHINA, 24, 10)
        art.solid(box(-230, -8, 460, 22, 11), ENAMEL, CHINA, 5, 5)
        art.solid(box(40, -11, 90, 112, 6), CLOTHS[0], DRAPE, 4)
        art.dye(box(40, 70, 90, 7) | box(40, 83, 90, 4), CREAM, 0.7)


@indoors
def bathroom() -> Image.Image:
    art = Relief(900, 700)
    wallpaper(art, "385874", "a8c4cc")
    shell(art, "687078", "4c8088", tiled=True)
    bath(art)
    frame(art, oval(590, 230, 66, 92), "587080")
    art.glow(ruled(oval(590, 230, 56, 82), 52, 16, -50), "b0d0e0", 0.12, 2)
    with art.at(590, 450):
        art.solid(sym("0,20 26,20! 20,130 40,200! 0,202"), ENAMEL, CHINA, 10, 7)
        art.solid(pair(stroke("26,0 26,-28 12,-24", 8) | box(16, -40, 22, 6, 3)), BRASS, METAL)
        art.solid(sym("0,-6 82,-6! 70,36 0,62"), ENAMEL, CHINA, 12, 7)
    with art.at(780, 540):
        art.solid(box(-6, -330, 12, 330) | box(62, -370, 3, 170) | oval(63, -190, 6, 14), BRASS, METAL, 3, 5)
        art.solid(box(-62, -400, 124, 80, 10) | box(-68, -408, 136, 16, 6), ENAMEL, CHINA, 8, 8)
        art.solid(oval(0, -56, 50, 62), OAK, POST, 6, 6)
        art.solid(sym("0,0 60,0! 50,44 28,72 40,116! 0,118"), ENAMEL, CHINA, 12, 7)
        art.solid(box(-64, -8, 128, 15, 7), OAK, PLANK, 3)
    art.solid(brush("694,470 698,560 690,640 630,672 560,660 480,678", 22, 1, 1), CREAM, TISSUE, 2, 3)
    art.solid(box(678, 452, 36, 34, 7), CREAM, CARD, 6)
    return closed(art, (590, 150), (260, 300))


def dryer(art: Relief) -> None:
    art.solid(box(190, 70, 520, 584, 26), "74807c", CHINA, 9, 12)
    art.groove(box(194, 140, 512, 3) | ruled(box(230, 612, 150, 28), 8, 3))
    art.dye(words("TUMBLE-O-MATIC", 360, 108, 22), "303838", 0.8)
    for knob in (570, 650):
        art.solid(oval(knob, 107, 21), IRON, METAL, 5)
        art.groove(bars(f"{knob},107 {knob + 9},92", 3), -0.8)
    art.solid(oval(450, 370, 206), "3c444c", METAL, -36, 0)
    art.shade(join(oval(x, y, 3.2) for radius in (70, 100, 130, 160, 186)
                   for x, y in around(450, 370, radius, radius // 4)), 0.55)
    for i, (x, y) in enumerate(around(450, 380, 138, 14, 20)[:6]):
        art.solid(oval(x, y, 66, 44, i * 50) & oval(450, 370, 200), CLOTHS[i], TISSUE, 10, 6)
    art.shade(oval(450, 370, 206), 0.25)
    art.glow(brush("300,340 336,256 420,214", 30), "b0d0e0", 0.14, 3)
    art.solid(ring(450, 370, 212, 30) | box(650, 330, 36, 80, 10), "8c9498", METAL, 7, 6)


def sock(art: Relief, x: float, y: float, colour: str) -> None:
    with art.at(x, y, 1.15, art.random.uniform(-7, 7)):
        shape = blob("-14,0! 14,0! 14,56 42,76 38,96 16,92 -14,72")
        art.solid(shape, colour, PLUSH, 5, 6)
        art.dye(ruled(box(-20, 2, 40, 52), 16, 7) & shape | oval(42, 90, 18) & shape, CREAM, 0.55)
        art.solid(box(-3, -12, 6, 22, 2), OAK, POST, 1, 1)


@indoors
def laundry() -> Image.Image:
    art = Relief(900, 700)
    wallpaper(art, "50486c", "b8b0c8")
    shell(art, "706458", "686c78")
    dryer(art)
    for left, y in ((10, 110), (10, 270), (710, 110)):
        art.solid(stroke(sag(left, y, left + 180, y, 14), 3), CREAM)
        for i in range(3):
            sock(art, left + 36 + i * 50, y + 12, art.random.choice(CLOTHS))
    shelf(art, 722, 350, 156)
    art.solid(bars("760,660 850,440", 7) | bars("850,660 760,440", 7), IRON, METAL)
    art.solid(move(sym("0,-290 30,-240 46,-120 46,0! 0,0"), 806, 650), CLOTHS[1], PLUSH, 6, 8)
    art.dye(move(sym("0,-60! 18,-30 22,0! 0,0"), 808, 540), "201410", 0.6, 1.5)
    for i in range(4):
        art.solid(oval(62 + i * 28, 516 - i % 2 * 18, 36, 28, i * 40), CLOTHS[i], TISSUE, 8)
    basket = poly("26,526 184,526 168,664 42,664")
    art.solid(basket | box(20, 518, 170, 16, 8), "98784c", PLANK, 9, 6)
    art.groove(ruled(basket, 13, 2.5, 30) | ruled(basket, 13, 2.5, -30), 0.4)
    return closed(art, (330, 110))


def fridge(art: Relief) -> None:
    """Open, and empty."""
    art.solid(box(690, 240, 180, 420, 26), "8ca498", CHINA, 9, 10)
    art.solid(box(708, 264, 144, 350, 10), "708898", CHINA, -12, 0)
    art.solid(ruled(box(708, 290, 144, 310), 80, 5), ENAMEL, METAL, 1, 5)
    art.glow(oval(780, 290, 40, 20), "c0e0f0", 0.3, 20)
    art.solid(rounded(poly("696,246 618,220 618,684 696,654"), 12), "8ca498", CHINA, 7, 7)
    art.solid(join(poly(f"626,{y} 688,{y + 2} 688,{y + 20} 626,{y + 22}") for y in (340, 450, 560)), ENAMEL, CHINA)


def cooker(art: Relief) -> None:
    art.solid(poly("400,40 500,40 500,170 560,250 340,250 400,170") | box(334, 244, 232, 20, 4), "a0643c", METAL, 7, 9)
    art.solid(box(340, 450, 220, 206, 8), CREAM, CHINA, 5, 8)
    frame(art, box(368, 524, 164, 100, 14), "2c1c14", 8, IRON)
    art.glow(oval(450, 596, 56, 12), "f08030", 0.4, 10)
    art.shade(fish(450, 582, 46), 0.7)
    art.solid(join(oval(x, 484, 8) for x in range(378, 530, 36)) | box(334, 440, 232, 16, 4), IRON, METAL)
    art.solid(stroke("372,392 378,350 414,350 420,392", 6) | stroke("420,420 440,402 448,384", 10)
              | blob("356,440! 360,396 396,376 432,396 436,440!"), CLOTHS[0], CHINA, 7)
    art.solid(box(466, 394, 76, 46, 6) | box(536, 398, 48, 7, 3) | oval(504, 394, 38, 9), "808890", METAL, 6)


@indoors
def kitchen() -> Image.Image:
    art = Relief(900, 700)
    wallpaper(art, "806834", "e0d0a0")
    shell(art, "84503c", "7c8474", tiled=True)
    window(art, 90, 140, 170, 190, CLOTHS[0])
    for x in (24, 128, 232):
        panel(art, box(x, 512, 102, 138), "4c7068")
        panel(art, box(x, 464, 102, 46), "4c7068", PLANK, 8)
        art.solid(oval(x + 51, 487, 5) | oval(x + 88, 540, 5), BRASS, METAL)
    art.solid(box(14, 446, 324, 18, 4), OAK, PLANK, 3)
    art.solid(stroke("150,446 150,396 174,384 188,406", 8), BRASS, METAL)
    art.solid(join(box(230 + i % 2 * 4, 438 - i * 9, 74, 7, 3) for i in range(5)), ENAMEL, CHINA, 2, 2)
    cooker(art)
    shelf(art, 590, 150, 280)
    fridge(art)
    for x, name in ((130, "TUP"), (250, "SIX")):
        art.solid(rounded(poly(f"{x - 38},646 {x + 38},646 {x + 52},684 {x - 52},684"), 5), CLOTHS[1], CHINA, 6)
        art.dye(words(name, x, 666, 18), CREAM, 0.8)
    return closed(art, (450, 330), (170, 420))


def bookcase(art: Relief, x: float, top: int, bottom: int) -> None:
    art.solid(box(x, top, 200, bottom - top), "38261c", POST, -12, 10)
    for y in range(top + 110, bottom + 1, 110):
        left = x + 14
        while left < x + art.random.choice((140, 170, 170)):
            width, height = art.random.uniform(13, 24), art.random.uniform(60, 88)
            art.solid(box(left, y - height, width, height, 2), art.random.choice(CLOTHS), PAINT, 3, 2)
            art.dye(box(left, y - height + 10, width, 3) | box(left, y - 18, width, 3), BRASS, 0.8)
            left += width + 1
        art.solid(box(x, y - 4, 200, 12), WALNUT, PLANK, 2, 7)
    art.solid(edge(box(x, top, 200, bottom - top), 16) | box(x - 18, top - 22, 236, 22, 5), WALNUT, POST, 3, 5)


def fireplace(art: Relief) -> None:
    art.solid(box(-150, -250, 300, 250), "8c8068", PAINT, 4, 8)
    hearth = box(-90, -130, 180, 130) | oval(0, -130, 90, 64)
    art.solid(hearth.buffer(24) & box(-150, -250, 300, 250), "3c6058", CHINA, -2, 0)
    art.groove(ruled(hearth.buffer(24) - hearth - box(-150, 0, 300, 40), 30, 2))
    art.solid(hearth, "20140e", CARD, -10, 0)
    art.glow(oval(0, -36, 56, 26), "e86820", 0.7, 16)
    art.solid(bars("-56,-24 50,-44", 20) | bars("-44,-46 56,-20", 18), "382418", PLANK, 5, 0)
    art.solid(ruled(box(-74, -44, 148, 44), 16, 4, 90) | box(-80, -44, 160, 5), IRON, METAL, 1, 0)
    art.solid(box(-176, -270, 352, 24, 6), WALNUT, PLANK, 4, 8)
    art.solid(sym("0,-366 36,-348 54,-296 86,-270! 0,-270"), OAK, PLANK, 6, 6)
    frame(art, oval(0, -320, 28), "686050", 5)
    art.shade(bars("-20,-320 0,-320 2,-343", 3), 0.8)
    art.solid(pair(box(128, -350, 10, 80, 3) | oval(133, -274, 18, 6) | oval(133, -306, 12, 5)), BRASS, METAL, 3)


def sofa(art: Relief, half: float, colour: str) -> None:
    """It has been used to sharpen claws."""
    art.solid(pair(box(half - 26, -24, 18, 26, 5)), WALNUT, POST)
    art.solid(sym(f"0,-206 {half * 0.6},-194 {half - 12},-164 {half - 8},-60! 0,-60"), colour, PLUSH, 16, 10)
    art.shade(ruled(box(-half + 36, -180, half * 2 - 72, 90), 40, 3, 50)
              | ruled(box(-half + 36, -180, half * 2 - 72, 90), 40, 3, -50), 0.4, 2)
    art.solid(sym("0,-204 40,-200! 34,-160 0,-142!"), CREAM, TISSUE, 1, 2)
    art.solid(box(-half, -62, half * 2, 44, 8), colour, PLUSH, 7)
    art.solid(pair(box(1, -98, half - 30, 42, 16)), colour, PLUSH, 9)
    art.solid(pair(oval(half - 14, -116, 30) | box(half - 38, -116, 44, 98, 8)), colour, PLUSH, 9, 6)
    art.dye(join(brush(f"{half - 28 + i * 9},-100 {half - 24 + i * 9},-40", 3) for i in range(3)), CREAM, 0.7)


@cache
def front_room() -> Image.Image:
    art = Relief(900, 1400)
    wallpaper(art, "683830", "d0a868")
    shell(art, OAK, WALNUT)
    art.shade(box(606, 40, 20, 1280), 0.45, 9)
    art.shade(box(296, 40, 6, 1280), -0.3, 2)
    window(art, 76, 150, 160, 380, "48684c")
    window(art, 76, 760, 160, 330, "48684c")
    bookcase(art, 660, 550, 1320)
    frame(art, box(336, 560, 232, 290, 6), "384440", 22)
    art.groove(stitches(box(336, 560, 232, 290, 6), 13, 7, 60), 0.35)
    for x, y, size, fur, dress in ((452, 676, 1.5, "a89884", 5), (402, 770, 0.85, "c88848", 3),
                                   (502, 766, 0.9, "a8a8b0", 1)):
        sitter(art, x, y, size, fur, CLOTHS[dress])
    for i in range(3):
        art.solid(fish(690 + i * 62, 420 - i * 84, 62 - i * 8, -28), "5c8890", CHINA, 7, 6)
    frame(art, box(670, 90, 170, 96), "988c6c", 9, OAK)
    art.dye(words("HOME SWEET", 755, 122, 15) | words("HOME", 755, 154, 22), "683020", 0.9)
    with art.at(452, 300):
        art.solid(box(-3, -260, 6, 260) | sym("0,-40 18,0 8,40 22,70 0,106!")
                  | pair(stroke("0,50 50,92 108,70 120,20", 8) | stroke("0,40 30,30 44,-10", 7)), BRASS, METAL, 4, 12)
    for x, y in ((332, 300), (408, 268), (496, 268), (572, 300)):
        lampshade(art, x, y, 0.62)
    rug = oval(450, 1356, 330, 28)
    art.solid(rug, "405070", PLUSH, 2, 2)
    art.dye(edge(oval(450, 1356, 296, 19), 4), BRASS, 0.7)
    with art.at(452, 1322):
        fireplace(art)
    for x, half in ((170, 140), (740, 124)):
        with art.at(x, 1372):
            sofa(art, half, "587050")
    return closed(art, (452, 330), (452, 1240), (452, 760))


@indoors
def parlour_top() -> Image.Image:
    """The halves overlap, so that no seam opens when the camera pulls back."""
    return front_room().crop((0, 0, 900, 704))


@indoors
def parlour_foot() -> Image.Image:
    return front_room().crop((0, 696, 900, 1400))


@scenery(NIGHT, 0.2, 0.6)
def roof() -> Image.Image:
    """A gable with ears, as wide as a room."""
    art = Relief(960, 380)
    art.solid(box(690, 70, 90, 220) | box(680, 60, 110, 22) | box(702, 20, 26, 44) | box(742, 20, 26, 44), "80503c")
    art.groove(ruled(box(690, 84, 90, 200), 16, 2))
    slope = poly("4,380 110,170 850,170 956,380")
    for row in range(7, -1, -1):
        slates = join(box(x + row % 2 * 22, 150 + row * 27, 42, 44, 12) for x in range(0, 960, 44))
        art.solid(slates & slope, "545c78", METAL, 2, 3)
    art.solid(cat_head(400, 250, 110), OAK, POST, 5, 9)
    frame(art, oval(400, 256, 52), "806030", 10, CREAM)
    art.glow(oval(400, 256, 40), LAMP, 0.25, 8)
    art.solid(box(397, 204, 6, 104) | box(348, 253, 104, 6) | box(0, 362, 960, 18, 6), WALNUT, PLANK)
    return art.image(EXPOSURE)


@scenery(NIGHT, 0.25, 0.7)
def garden() -> Image.Image:
    """A length of fence and the ground under it, which fades into the night. Lengths overlap by 20."""
    art = Relief(920, 460)
    art.solid(box(0, 60, 920, 12) | box(0, 120, 920, 12), OAK, PLANK)
    art.solid(join(move(sym("0,16 8,16! 16,0! 17,170! 0,170"), x, 4) for x in range(40, 900, 60)), "8c8878", POST)
    art.solid(box(0, 166, 920, 294), "38302c", TISSUE, 0, 0)
    art.solid(join(box(x + row % 2 * 45 - 80, 168 + row * 38, 86, 34, 4) for x in range(0, 1080, 90)
                   for row in range(4)), "6c4838", CARD, 2, 2)
    art.cut(box(0, 380, 920, 80), 1, 30)
    return art.image(0.4)


@scenery(NIGHT, 0.45, 1)
def street() -> Image.Image:
    """The same house again and again, since the mite had only one plan, on a bank of fluff."""
    art = Relief(1100, 460)
    for x, y, size in ((200, 290, 0.8), (900, 300, 0.7), (420, 270, 1), (680, 290, 0.9)):
        with art.at(x, y, size):
            truss(art, 130, 40, 270, -90, IRON, 18)
            art.solid(box(-100, -120, 200, 170) | box(40, -210, 24, 70), "706060", CARD)
            art.solid(poly("-116,-116 -76,-184 76,-184 116,-116") | cat_head(-10, -160, 30), "545c78", PLANK, 3)
            panes = join(box(i * 60 - 74, j * 62 - 96, 28, 36) for i in range(3) for j in range(2))
            art.shade(panes, 0.7)
            art.glow(join(art.random.sample(pieces(panes), 4)), LAMP, 0.6, 1)
    bank = join(oval(art.random.uniform(150, 950), art.random.uniform(330, 370), art.random.uniform(60, 120), 50)
                for _ in range(30))
    art.veil(move(bank, 0, 10), "484e6c", 1, 14)
    return art.image(0.55)


@scenery(NIGHT, 0.3, 1.4)
def fluff() -> Image.Image:
    art = Relief(420, 260)
    art.veil(oval(210, 130, 110, 46), "707898", 0.45, 22)
    for _ in range(60):
        points = " ".join(f"{art.random.gauss(210, 62):.0f},{art.random.gauss(130, 32):.0f}" for _ in range(4))
        art.veil(brush(points, 2), art.random.choice(("8890b0", "7880a0", "988878")), 0.3)
    return art.image(0.55)
