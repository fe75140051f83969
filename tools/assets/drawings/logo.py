"""The title logo and the window icon. The T is a cat looking over its own crossbar, and the E ends in a tail."""

from PIL import Image
from shapely import affinity

from .canvas import Canvas, bleed
from .shapes import (Shape, bars, blob, box, brush, flip, join, move, oval, pair, poly, rounded, scale, star, stroke,
                     sym)

NAVY = "#0e1526"
SMALL_LETTERS: dict[str, tuple[int, list[str]]] = {
    "N": (38, ["0,44 0,0 38,44 38,0"]),
    "I": (0, ["0,0 0,44"]),
    "E": (32, ["32,0 0,0 0,44 32,44", "0,22 26,22"]),
    "L": (28, ["0,0 0,44 30,44"]),
    "V": (40, ["-2,0 20,44 42,0"]),
    "S": (36, ["34,0 7,0 0,7 0,15 7,22 29,22 36,29 36,37 29,44 1,44"]),
    " ": (6, []),
}


def lean(shape: Shape) -> Shape:
    return affinity.skew(shape, -9, origin=(0, 110))


def subtitle() -> Shape:
    x, strokes = 0, []
    for letter in "NINE LIVES":
        width, lines = SMALL_LETTERS[letter]
        strokes += [move(bars(line, 13), x, 0) for line in lines]
        x += width + 36
    return move(join(strokes), 18 - x / 2, 0)


def extrude(shape: Shape, depth: int) -> Shape:
    return join(move(shape, step * 0.25, step) for step in range(0, depth + 1)).buffer(1).buffer(-1)


def eyes(canvas: Canvas, right: Shape, pupil: Shape, spark: Shape) -> None:
    _, top, _, bottom = right.bounds
    for side in (1, -1):
        eye = lean(scale(right, side, 1))
        canvas.fill(eye, canvas.linear(0, top, 0, bottom, "#22b58a", "#7df5b8", "#e6ffc4"))
        canvas.fill(eye & lean(scale(pupil, side, 1)), NAVY)
        canvas.fill(eye & lean(move(spark, side * pupil.centroid.x, 0)), "#ffffff")


def title() -> Image.Image:
    canvas = Canvas(1120, 440)
    k = poly("-480,0 -412,0 -412,72 -350,0 -268,0 -356,98 -262,206 -348,206 -412,130 -412,206 -480,206")
    i = box(-246, 0, 68, 206)
    t = sym("0,0! 52,0! 92,-44 146,-74! 156,-36 156,0! 156,58! 36,74! 36,206! 0,206!")
    dash = box(166, 96, 68, 46)
    e = poly("254,0 424,0 424,54 322,54 322,78 404,78 404,128 322,128 322,152 400,152 400,206 254,206")
    tail = brush("380,179 400,178.6! 440,170 474,134 476,84 474,44 496,6", 54, 1, 0.72) | oval(496, 6, 19.4)
    letters = lean(rounded(join([k, i, t, dash, e, tail]), 6))
    eye = blob("52,90! 146,77! 134,120 96,138 62,122")
    whiskers = lean(pair(brush("54,164 104,160 156,166", 8, 1) | brush("54,184 100,187 146,202", 8, 1)))
    words = move(lean(subtitle()), -14, 254)
    streaks = move(pair(poly("388,0 490,0 478,9 383,9") | poly("378,19 454,19 442,28 373,28")), -14, 254)
    with canvas.group(540, 102):
        solid = extrude(letters, 17)
        plate = lean(box(-480, 0, 904, 222) | poly("-385,200 409,200 345,305 -321,305"))
        backing = (solid | plate).buffer(44).buffer(-31)
        canvas.fill(move(backing, 0, 4), "#000000", 0.5, 4)
        canvas.fill(backing.buffer(2.5), "#4a6398")
        canvas.fill(backing, canvas.linear(0, -60, 0, 320, "#18233c", NAVY))
        canvas.fill(lean(pair(eye)), "#40e0a0", 0.45, 11)
        canvas.fill(solid, canvas.linear(0, 0, 0, 220, "#b04a16", "#7a2a12"))
        canvas.fill(letters, canvas.linear(0, -50, 0, 206, "#ffe9a8", "#ffc45a", "#ff9f3a", "#f77a22"))
        stripes = [brush(f"{x - 4},{y} {x + 20},{y + 2} {x + 46},{y + 12}", 19, 1)
                   for x in (-480, -246, 254) for y in (40, 78, 116)]
        stripes += [brush(f"{x},-4 {x * 0.8},{length}", 19, 1) for x, length in ((-30, 40), (0, 54), (30, 40))]
        stripes += [brush(line, 20, 1) for line in ("464,196 436,146", "514,140 462,120", "508,82 458,84")]
        canvas.fill(lean(join(stripes)) & letters, "#d4561a", 0.85)
        socks = join(poly(f"{x},172 {x + 17},160 {x + 34},172 {x + 34},210 {x},210") for x in range(-493, 60, 34))
        tip = poly("430,30 456,44 466,30 480,50 490,40 520,56 540,-30 440,-30")
        canvas.fill(lean(socks | tip | dash) & letters, canvas.linear(0, 90, 0, 210, "#ffffff", "#ffffff", "#ffe8cf"))
        ears = lean(pair(rounded(blob("84,4! 108,-22 134,-42! 138,-18 136,10! 120,0! 116,12! 104,2!"), 1.5)))
        canvas.fill(ears, canvas.linear(0, -40, 0, 10, "#7a2a12", "#d4561a"))
        canvas.fill(letters - move(letters, 3, 5), "#fffbe8", 0.85)
        canvas.fill(letters - move(letters, -3, -4), "#c2500f", 0.5)
        eyes(canvas, eye, oval(96, 102, 10, 31), oval(-13, 100, 7))
        canvas.fill(whiskers, "#eaf0fa")
        canvas.fill(words, canvas.linear(0, 255, 0, 310, "#ffffff", "#bfd2f5"))
        canvas.fill(streaks.buffer(3), NAVY)
        canvas.fill(streaks, "#ff9f3a")
        canvas.fill(star(-459, 4, 20, 3, 4), "#ffffff")
    return bleed(canvas.render(), (14, 21, 38))


def badge(size: int) -> Image.Image:
    """Pip's helmet on a tile, simple enough for a task bar."""
    canvas = Canvas(128, 128)
    tile = box(2, 2, 124, 124, 27)
    canvas.fill(tile, canvas.radial(64, 56, 86, "#35589c", "#1c2c52", NAVY))
    canvas.fill(tile - tile.buffer(-2), "#5f7cb8", 0.6)
    with canvas.group(65, 71, 0.96, -7):
        helmet = rounded(sym("0,-37 14,-35! 28,-48 45,-55! 49,-36 45,-16! 51,8 39,35 0,46"), 2)
        face = sym("0,-19 28,-17 41,4 32,28 0,38")
        canvas.fill(helmet.buffer(3), NAVY)
        canvas.fill(helmet, "#ffffff")
        canvas.fill(helmet - move(helmet, -5, -5), "#b9c6e6")
        canvas.fill(pair(rounded(poly("23,-33 40,-46 40,-21"), 1.5)) | (box(-6, -40, 12, 24) & helmet), "#ff8a2a")
        canvas.fill(face.buffer(2.6), NAVY)
        canvas.fill(face, canvas.linear(0, -20, 0, 30, "#ee7420", "#ffb04a"))
        canvas.fill(face & sym("0,8! 9,16 22,22 20,40! 0,40!"), "#fff6e8")
        eye = blob("8,10! 12,-2 33,-7! 31,7 20,13")
        canvas.fill(pair(eye.buffer(2.2)), NAVY)
        canvas.fill(eye | flip(eye), "#a8ffcf")
        canvas.fill(pair(oval(20, 3, 4, 10) & eye), NAVY)
        canvas.fill(rounded(poly("-6.5,15 6.5,15 0,23"), 1) | pair(stroke("0,22 4,28 11,27", 2.4)), "#5a2416")
    return bleed(canvas.render(size / 128), (14, 21, 38))
