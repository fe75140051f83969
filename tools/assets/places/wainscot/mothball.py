"""Mothball: the Greebles' wardrobe, with its three doors, its coat rails, and everything that they have borrowed."""

import numpy as np
from PIL import Image

from drawings.lettering import words
from drawings.shapes import Shape, bars, blob, box, brush, join, move, oval, pair, poly, ring, stroke, sym
from space.noise import Noise
from space.raster import Array, bell, ramp, tint

from ..finish import scenery, sky
from . import (BRASS, CARD, CHINA, LAMP, METAL, PAINT, PLANK, PLUSH, POST, TISSUE, Relief, cat_head, coat, frame, gas,
               panel, rope, ruled, screw, shoe, windows)

AIR = "151c14"
MAHOGANY, MANILA, WRAPPING = "80452c", "b09c68", "98a094"
WOOLS = (("586c48", "c0b070"), ("84502c", ""), ("405478", ""), ("8c7c58", "402818"), ("70342c", "203828"),
         ("4c5c60", ""))
prop = scenery(AIR, 0.25, 0.6)


@sky
def backboard(noise: Noise) -> Array:
    """Cedar boards, seen through fumes of camphor."""
    board = noise.x // 192
    figure = noise.shift(noise.fractal(1500, 260, 2.4, 0.14), board * 310, board * 420)
    grain = np.sin(figure * 17) * 0.05 + noise.fractal(300, 40, 1.2, 0.07) * 0.035
    joint = bell((noise.x + 96) % 192 - 96, 3)
    wood = ramp((0.46 + grain + 0.08 * np.sin(board * 2.4)) * (1 - joint * 0.8), "040604 10160e 222816")
    return wood + tint(gas(noise, 3) ** 2 * 0.13, "78a878")


def label(art: Relief, x: float, y: float, size: float, angle: float, address: str) -> None:
    """Tied on at x,y."""
    with art.at(x, y, size, angle):
        art.solid(poly("26,-14 44,-32 210,-32 210,32 44,32 26,14") - oval(42, 0, 5), MANILA, CARD, 1.2, 4)
        art.solid(stroke("0,0 20,-7 42,0", 2.5), MANILA, PLUSH, 1, 1)
        art.dye(words("BORROWED", 130, -9, 18), "682014", 0.9)
        art.dye(words(address, 130, 17, 11), "282018", 0.8)


def moth(x: float, y: float, size: float) -> Shape:
    wings = pair(blob(f"0,0! {size * 0.5},{-size * 0.45} {size},{-size * 0.4}! {size * 0.66},{size * 0.1}! "
                      f"{size * 0.45},{size * 0.5}"))
    return move(wings | oval(0, 0, size * 0.11, size * 0.34), x, y)


def door(art: Relief, x: float, number: str) -> None:
    art.solid(box(x, 170, 216, 440), MAHOGANY, POST, 2, 5)
    panel(art, box(x + 22, 270, 172, 170) | oval(x + 108, 272, 86, 78), MAHOGANY, inset=10)
    panel(art, box(x + 22, 490, 172, 100), MAHOGANY, inset=10)
    art.solid(join(poly(f"{x},{y - 11} {x + 70},{y - 5} {x + 86},{y} {x + 70},{y + 5} {x},{y + 11}")
                   for y in (194, 464)) | ring(x + 190, 474, 14, 5), BRASS, METAL, 2, 2)
    frame(art, oval(x + 108, 320, 50, 62), "30241c", 7)
    art.solid(words(number, x + 108, 320, 66), BRASS, METAL, 2, 2)


@scenery(AIR, 0.24, 0.7)
def wardrobe() -> Image.Image:
    art = Relief(860, 780)
    with art.at(430, 0):
        art.solid(pair(blob("270,690! 350,690! 356,730 376,762! 306,764! 296,730")), MAHOGANY, POST, 8)
        art.solid(box(-366, 140, 732, 560), "583020", POST, 4)
        art.solid(sym("0,20 60,34 110,80 230,92 350,70! 384,120! 384,150! 0,150"), MAHOGANY, PLANK, 7, 6)
        art.solid(pair(stroke("70,44 120,88 230,100 350,78", 12)) | box(-394, 138, 788, 22, 8)
                  | box(-384, 684, 768, 22, 8), "98583a", PLANK, 4, 5)
        art.solid(moth(0, 86, 78), BRASS, METAL, 5, 4)
        art.groove(pair(ring(48, 70, 9, 3) | stroke("10,86 30,96 34,112", 2)))
    for i in range(3):
        door(art, 94 + i * 228, str(i + 1))
        panel(art, box(94 + i * 228, 620, 216, 58), MAHOGANY, PLANK, 7)
        art.solid(stroke(f"{178 + i * 228},644 {202 + i * 228},660 {226 + i * 228},644", 5), BRASS, METAL)
        art.glow(box(94 + i * 228, 611, 216, 3) | box(311 + i * 228, 170, 3, 440), LAMP, 0.6, 3)
    art.solid(brush("544,400 566,470 558,560 580,650", 40, 0.6, 1), "586c48", PLUSH, 6, 5)
    art.dye(ruled(brush("544,400 566,470 558,560 580,650", 40, 0.6, 1), 30, 12), MANILA, 0.6)
    windows(art, box(50, 144, 760, 10) | box(60, 690, 740, 10), 500)
    art.lamp(300, 230, 330, amount=0.5)
    return art.image(0.58)


def eaten(art: Relief) -> None:
    """Moth holes in the coat that hangs from the origin."""
    x, y = art.random.uniform(-50, 50), art.random.uniform(230, 310)
    art.shade(join(oval(art.random.gauss(x, 13), art.random.gauss(y, 16), art.random.uniform(2, 7))
                   for _ in range(9)), 0.75)


@scenery(AIR, 0.3, 0.8)
def coats() -> Image.Image:
    """A rail, slung on chains that go up into the dark."""
    art = Relief(860, 660)
    for x in (30, 830):
        art.solid(join(ring(x, y, 8, 3.5) for y in range(10, 240, 15)), BRASS, METAL, 1, 0)
    art.cut(box(0, 0, 860, 70), 1, 22)
    art.solid(box(14, 232, 832, 16, 8) | oval(26, 240, 17) | oval(834, 240, 17), BRASS, METAL, 5)
    for i, (colour, check) in enumerate(WOOLS):
        with art.at(130 + i * 120, 240, 1.02, art.random.uniform(-3, 3)):
            coat(art, colour, art.random.uniform(300, 380), check)
            eaten(art)
    label(art, 376, 330, 0.7, 62, "from Radish")
    return art.image(0.52)


def parcel(art: Relief, shape: Shape, colour: str = WRAPPING) -> None:
    art.solid(shape, colour, TISSUE, 7, 6)
    middle = shape.centroid
    twine = (box(middle.x - 2, -999, 4, 1998) | box(-999, middle.y, 1998, 4)) & shape
    art.solid(twine | move(pair(stroke("0,0 20,-16 26,-2 0,0 14,26", 3)), middle.x, middle.y), "60482c", PLUSH, 1, 2)


def round_box(art: Relief, x: float, y: float, width: float, height: float, colour: str) -> None:
    drum = box(x - width / 2, y - height, width, height, 8)
    art.solid(drum, colour, CARD, 4, 6)
    art.dye(ruled(drum, 30, 13, 90), MANILA, 0.5)
    art.solid(box(x - width / 2 - 6, y - height - 6, width + 12, 26, 6), colour, CARD, 3, 4)
    art.shade(box(x + width * 0.28, y - height - 6, width * 0.25, height), 0.45, 12)


def bomb(art: Relief) -> None:
    """With a ring on the front for the rope."""
    art.solid(ring(-82, 0, 16, 7) | box(-14, -88, 28, 26, 4), BRASS, METAL)
    art.solid(stroke("0,-88 10,-110 34,-108 48,-122", 5), MANILA, PLUSH)
    art.solid(oval(0, 0, 70), "3c4448", CHINA, 24, 6)
    art.dye(words("LARGE", 0, 6, 20), MANILA, 0.6)


@scenery(AIR, 0.34, 0.9)
def borrowings() -> Image.Image:
    """A shelf, with a windmill, a lighthouse and a barn on it."""
    art = Relief(900, 400)
    parcel(art, poly("60,320 84,150 120,116 156,150 180,320"))
    for angle in (30, 120, 210, 300):
        with art.at(120, 140, angle=angle):
            art.solid(box(0, -3, 112, 5) | ruled(box(26, 0, 86, 26), 10, 3, 90) | box(26, 24, 86, 3), MANILA, PLANK, 1)
    parcel(art, poly("220,320 220,220 256,166 320,146 384,166 420,220 420,320"), "94744c")
    round_box(art, 520, 320, 160, 96, "405478")
    round_box(art, 514, 218, 116, 72, "70342c")
    art.solid(box(650, 64, 44, 46) | poly("638,68 672,30 706,68"), "70342c", METAL)
    art.glow(box(658, 74, 28, 22), LAMP, 0.4, 4)
    parcel(art, poly("626,320 646,106 698,106 718,320"))
    with art.at(810, 262, 0.82):
        bomb(art)
    art.solid(box(14, 318, 872, 24, 5) | join(blob(f"{x},340! {x + 70},340! {x + 30},358 {x},394!") for x in (90, 740)),
              MAHOGANY, PLANK, 4)
    label(art, 320, 240, 0.8, 24, "from Radish")
    label(art, 672, 200, 0.6, 70, "from Halibut")
    return art.image(0.56)


@scenery(AIR, 0.3, 1.6)
def ticket() -> Image.Image:
    art = Relief(260, 600)
    rope(art, "110,0 114,140 104,250", 5, MANILA)
    art.cut(box(0, 0, 260, 70), 1, 22)
    label(art, 104, 240, 1.6, 78, "with thanks")
    return art.image(0.3)


@prop
def radish_roof() -> Image.Image:
    art = Relief(600, 340)
    art.solid(blob("20,200! 60,90! 150,110! 260,40! 380,84! 520,50! 580,190! 540,310! 300,326! 50,306!"), WRAPPING,
              TISSUE, 5)
    slope = poly("70,260 150,110 450,110 530,260")
    art.solid(box(380, 50, 44, 80) | box(374, 44, 56, 14), "80503c")
    for row in range(6, -1, -1):
        art.solid(join(box(x + row % 2 * 14, 96 + row * 22, 27, 34, 9) for x in range(60, 540, 28)) & slope, "a05434",
                  PAINT, 2, 2)
    parcel(art, poly("36,296 56,170 170,236 300,210 420,244 556,176 546,304 300,322"))
    label(art, 300, 266, 0.9, -10, "from Radish")
    return art.image(0.44)


@prop
def wheelhouse_door() -> Image.Image:
    art = Relief(340, 420)
    with art.at(130, 210, angle=7):
        panel(art, box(-90, -190, 180, 380, 26), "406080", METAL)
        frame(art, oval(0, -86, 46), "20303c")
        art.dye(words("DRAY", 0, 80, 28), MANILA, 0.7)
        for y in (-130, 130):
            screw(art, -78, y, 9)
        art.solid(box(34, 0, 46, 11, 5), BRASS, METAL)
    label(art, 196, 224, 0.7, 40, "oiled")
    return art.image(0.46)


@prop
def shoes() -> Image.Image:
    art = Relief(600, 230)
    for x, colour in ((130, "584030"), (220, "684c38"), (400, "70342c"), (480, "803c30")):
        with art.at(x, 196, 1.08):
            shoe(art, colour)
    art.solid(box(10, 196, 580, 16, 8), BRASS, METAL, 4)
    return art.image(0.46)


@prop
def hatboxes() -> Image.Image:
    art = Relief(340, 380)
    round_box(art, 170, 370, 290, 130, "586c48")
    round_box(art, 160, 234, 220, 100, "405478")
    with art.at(166, 124, angle=-5):
        art.solid(cat_head(0, -30, 62) - box(-90, 0, 180, 90) | oval(0, 0, 104, 12), "584030", PLUSH, 9)
        art.dye(bars("-60,-18 60,-18", 14), "70342c")
    return art.image(0.46)
