"""Ships as the story cards show them, facing right."""

from collections.abc import Callable
from itertools import pairwise
from random import Random

from shapely.geometry import LineString

from . import crew
from .canvas import Canvas, mix
from .faces import Look, paw
from .figure import INK, Figure
from .greebles import ACID, BRASS, DARK, IRON, PURPLE, STEEL, TOOTH, lens
from .lettering import words
from .shapes import (Shape, bars, blob, box, brush, edge, join, move, oval, pair, pieces, poly, ring, rounded, scale,
                     stroke, turn)


def exhaust(canvas: Canvas, x: float, y: float, length: float, width: float, colour: str) -> None:
    canvas.glow(x - width, y, width * 4, colour, 0.8)
    for part, paint in ((1.1, colour), (0.8, mix(colour, "#ffffff", 0.4)), (0.5, "#ffffff")):
        canvas.fill(brush(f"{x},{y} {x - length * part},{y}", width * 2 * part, 1),
                    canvas.linear(x, 0, x - length * part, 0, paint, paint + "/0.6", paint + "/0"), 1,
                    width * part * part * 0.3)


def fighter(f: Figure, hull: str, trim: str, pilot: Callable[[Figure, Look], None], look: Look | None,
            wrecked: bool = False, burning: bool = True) -> None:
    """A KIT, 420 long, with its pilot under the canopy unless there is no `look`."""
    canvas = f.canvas
    if burning:
        exhaust(canvas, -128, -10, 130, 12, "#ffb040")
    f.solid(rounded(poly("-10,-20 -74,-84 -112,-88 -84,-10"), 4), mix(hull, INK, 0.25),
            [(box(-130, -96, 90, 22), trim)])
    rings = join(bars(line, 9) for line in ("-150,-30 -144,10", "-164,-34 -190,-14", "-170,-52 -204,-52"))
    tail = "-110,0 -160,-10 -186,-48 " + ("-184,-58" if wrecked else "-180,-86 -204,-112")
    f.solid(stroke(tail, 17), hull, [(rings | oval(-204, -112, 24), trim)], depth=4)
    stripes = join(brush(f"{x},-50 {x - 4},-16 {x - 14},10", 17, 1) for x in (-96, -68, -40))
    scars = [(blob("10,44! 26,22 44,24 58,14 76,20 100,8! 96,44!"), "#8c8ca4"),
             (bars("78,-26 84,-12 78,-4 88,8", 1.6), IRON)] if wrecked else []
    seams = (bars("-20,-44 -24,44", 1.4) | bars("-140,16 100,20", 1.4) | edge(box(34, -10, 40, 20, 4), 1.2)
             | join(oval(x, -14, 1.3) for x in range(-14, 28, 9)) | join(box(x, -5, 2.4, 10) for x in range(42, 68, 7)))
    f.solid(blob("-136,0 -96,-30 0,-42 110,-28 130,10 90,40 -20,42 -100,26"), hull,
            [(stripes, trim), (seams, "#7c84a4"), *scars], gloss=0.7)
    dome = oval(34, -40, 58, 60) & box(-40, -110, 150, 84)
    f.solid(dome, "#1c3c70", depth=0, cast=0, gloss=0)
    with canvas.group(clip=dome), canvas.group(34, -54, 0.39):
        if look is None:
            Figure(canvas, 3).solid(box(-110, -50, 54, 160, 22), "#8c5c38")
        else:
            pilot(Figure(canvas, 2.2), look)
    f.fill(dome, canvas.radial(34, -46, 62, "#80d0ff/0", "#80d0ff/0", "#80d0ff/0.05", "#b8e8ff/0.6"))
    f.fill(brush("-14,-52 -4,-78 20,-93", 6), "#ffffff", 0.85)
    f.solid(stroke("-26,-28 34,-22 94,-26", 7), IRON, depth=2, cast=2)
    f.solid(rounded(poly("134,-24 140,-70 172,-16"), 2), mix(trim, INK, 0.25), depth=3)
    marks = join(brush(line, 10, 1) for line in ("92,-6 122,2", "92,14 120,14", "158,-36 150,-18", "172,-28 164,-17"))
    f.solid(blob("100,-22! 140,-36 174,-22 186,-2! 197,9 190,24 174,36 134,43 88,40! 102,28! "
                 "84,22! 100,8!"),
            hull, [(marks, trim), (stroke("193,12 184,22 170,20", 1.8), IRON)], gloss=0.7)
    f.solid(rounded(poly("104,-16 104,-76 148,-24"), 2), hull, [(poly("111,-26 111,-58 136,-28"), trim)], 3, 2)
    f.solid(blob("138,-10! 160,-13 174,1! 152,5"), "#48506c" if wrecked else "#60d8ff",
            [(oval(160, -4, 3, 10), INK)], 0, 0)
    f.solid(poly("186,2 198,5 194,14"), trim, depth=2, cast=0)
    f.fill(join(brush(f"164,{y} 136,{y + d} 104,{y + d * 3.4}", 2.4, 1) for y, d in ((18, 1), (22, 6), (26, 11))), IRON)
    wing = "10,34 -70,30 -108,66 -84,62 -80,78 -58,66 -40,76" if wrecked else "10,34 -70,30 -140,104 -92,104"
    f.solid(rounded(poly(wing), 2), hull, [(box(-160, 88, 120, 20) | box(-160, 74, 140, 7), trim)], gloss=0.7)
    if burning:
        exhaust(canvas, -112, 34, 200, 17, "#ffb040")
    if not wrecked:
        canvas.glow(166, -2, 34, "#80e0ff", 0.6)
    f.solid(box(-116, 17, 34, 34, 7), IRON, depth=5)
    f.solid(stroke("10,38 62,50", 17), hull, depth=4)
    f.solid(box(-92, 12, 112, 44, 18), hull, [(box(-60, 0, 50, 70), trim),
                                              (join(box(x, 24, 5, 18, 2) for x in (-50, -38, -26)), INK)], gloss=0.7)
    paw(f, 74, 52, 98, hull, 0.95)


def kite(f: Figure, look: Look, burning: bool = True) -> None:
    fighter(f, crew.WHITE, crew.ORANGE, crew.pip, look, burning=burning)


def kit_a(f: Figure, look: Look | None, drive: str = "#9cf0ff") -> None:
    """The first prototype, patched by Greebles, with the window of its drive glowing in the colour `drive`."""
    f.solid(bars("-84,58 -104,98", 5) | bars("-60,62 -76,106", 5) | bars("-104,84 -60,88", 4), "#b87858", depth=2)
    fighter(f, "#c4ccdc", "#6c7898", crew.sixpence, look, True, False)
    for x, y, angle, colour in ((124, -6, 14, PURPLE), (-106, -2, -12, "#c8824c"), (-84, -62, 20, PURPLE)):
        bolts = join(oval(u, v, 1.3) for u in (-7, 7) for v in (-5, 5))
        f.solid(move(turn(box(-11, -9, 22, 18, 2), angle), x, y), colour, [(move(turn(bolts, angle), x, y), INK)], 2, 2)
    if look is not None:
        f.solid(blob("138,-10! 160,-13 174,1! 152,5"), drive, [(oval(160, -4, 3, 10), INK)], 0, 0)
    f.fill(words("A", -76, 34, 20), "#d8581c")
    f.solid(oval(-52, -14, 21), BRASS, depth=3, cast=3, gloss=0.6)
    f.solid(oval(-52, -14, 14), drive, [(oval(-54, -16, 8), mix(drive, "#ffffff", 0.7))], 0, 0)
    f.glow(-52, -14, 60, drive, 0.6)


def sides(shape: Shape) -> list[Shape]:
    """The straight runs of its outline."""
    return [LineString(run) for part in pieces(shape) for run in pairwise(part.simplify(0.02).exterior.coords)]


def carrier(f: Figure, burning: bool = True) -> None:
    """The Windowsill, 620 long, seen from a little above."""
    blue, pale, rng = "#3474d4", "#c8d2e6", Random(4)
    f.line = 0.9

    def deck(plan: Shape, top: float, height: int, colour: str) -> None:
        lid = move(scale(plan, 1, 0.42), 0, -top)
        wall = join((side | move(side, 0, height)).convex_hull.buffer(0.05, 1) for side in sides(lid)) | lid
        wall = wall.simplify(0.1)
        seams = join(box(x, -200, 0.9, 400) for x in range(-290, 300, 42))
        f.solid(wall, mix(colour, "#182050", 0.42), [(seams, mix(colour, INK, 0.7))], depth=4, gloss=0)
        f.solid(lid, colour, [(seams, mix(colour, INK, 0.3))], depth=0, cast=0, gloss=0.5, line=0)

    def windows(left: int, right: int, y: float) -> None:
        f.fill(join(box(x, y, 4, 2.6) for x in range(left, right, 7) if rng.random() < 0.75), "#ffe8a0")

    def engine(x: float, y: float, r: float) -> None:
        if burning:
            exhaust(f.canvas, x, y, r * 12, r * 0.8, "#58c8ff")
        f.solid(box(x - 3, y - r * 0.75, 12, r * 1.5, 4), "#9cf0ff", depth=0, cast=0)
        f.solid(box(x + 2, y - r, 56, r * 2, 7), "#6c7898", [(box(x + 18, y - r, 4, r * 2), INK)], r * 0.7, gloss=0.4)

    pod = poly("-220,88 100,88 136,100 96,132 -200,132 -220,122")
    engine(-258, -36, 11)
    deck(scale(pod, 1, -1), 0, 20, blue)
    engine(-308, 4, 17)
    engine(-300, 34, 19)
    f.solid(poly("-230,40 200,40 150,82 -180,88"), "#28345c", depth=5)
    deck(poly("200,10 212,70 322,60") | poly("200,-10 212,-70 322,-60"), 6, 18, blue)
    deck(poly("-262,-72 150,-60 176,-76 220,-70 258,0 220,70 176,76 150,60 -262,72"), 8, 40, pale)
    windows(-240, 140, 30)
    windows(-240, 140, 40)
    deck(poly("-150,-34 224,-34 246,0 224,34 -150,34"), 11, 2, "#444e6c")
    f.fill(join(box(x, -12, 18, 1.6) for x in range(-60, 150, 32)), "#ffffff", 0.8)
    f.fill(join(bars(f"{x},-19 {x + 14},-11 {x},-3", 3) for x in (168, 184, 200)), "#ffc840")
    f.fill(join(oval(x, y, 1.4) for x in range(-140, 230, 22) for y in (-24, 2)), "#9cf0ff")
    for x in range(-120, 130, 66):
        f.solid(join(oval(x + 5 + i * 8, -41 - rng.random() * 3, 6) for i in range(5)), "#4ca848", depth=2, cast=0)
        f.solid(box(x, -39, 43, 8, 1), "#c8703c", depth=2, cast=2)
    deck(poly("-250,-44 -170,-44 -152,0 -170,44 -250,44"), 40, 30, blue)
    deck(rounded(box(-226, -22, 50, 44), 10), 66, 26, pale)
    deck(rounded(box(-236, -32, 76, 64), 16), 82, 14, pale)
    f.fill(box(-222, -67, 50, 6, 2), "#9cf0ff")
    windows(-244, -172, -12)
    f.solid(bars("-222,-84 -222,-128", 2) | bars("-196,-84 -194,-98", 3) | oval(-192, -102, 15, 5, 32), pale, depth=2)
    engine(-258, 62, 13)
    deck(pod, 0, 22, blue)
    windows(-180, 80, 64)
    for x, y in ((-170, 42), (60, 42), (196, 12)):
        f.solid(bars(f"{x},{y - 2} {x + 26},{y - 10}", 3) | oval(x, y, 11, 7), pale, depth=3, cast=3)
    f.fill(join(brush(f"{200 + d},34 {200 + d * 2},64 {196 + d * 5},92", 2.2, 1) for d in (-8, 0, 8)), pale)


def mite(f: Figure) -> None:
    for x in (-30, -4, 22):
        f.solid(brush(f"{x},14 {x - 14},44! {x - 2},72", 10, 0.8), DARK, depth=2)
    f.solid(brush("56,14 88,22 102,0", 13, 1), TOOTH, depth=3)
    f.solid(box(-78, -12, 30, 24, 5), IRON, depth=4)
    f.solid(oval(-8, 0, 54, 38), PURPLE, [(bars("-30,-40 -36,40", 2) | bars("0,-40 -4,40", 2), DARK),
                                          (box(-26, -20, 18, 15, 2), "#c8a048")], gloss=0.35)
    f.solid(oval(48, 4, 27), PURPLE)
    lens(f, Look(lid=0.12, gaze=(0.2, 0.3)), 52, 2, 15)


def carrier_plan(f: Figure) -> None:
    """The Windowsill from above, 620 long. Her whiskers end at x = 190, y = 170 either side."""
    blue, pale = "#3474d4", "#c8d2e6"
    f.line = 1.1

    def both(shape: Shape) -> Shape:
        return shape | scale(shape, 1, -1)

    for x, y, r in ((-262, -108, 11), (-262, 108, 11), (-304, -60, 13), (-304, 60, 13), (-312, -21, 17),
                    (-312, 21, 17)):
        exhaust(f.canvas, x, y, r * 11, r * 0.8, "#58c8ff")
        f.solid(box(x - 3, y - r * 0.75, 12, r * 1.5, 4), "#9cf0ff", depth=0, cast=0)
        f.solid(box(x + 3, y - r, 60, r * 2, 7), blue, [(box(x, y - r, 20, r * 2), "#545c78")], r * 0.6, gloss=0.4)
    f.solid(poly("-220,-92 110,-92 140,-60 140,60 110,92 -220,92"), "#28304c",
            [(both(join(box(x, 76, 12 + x % 23, 5, 2) for x in range(-200, 90, 41))), "#8c98b8")], 0)
    f.solid(both(poly("200,10 212,70 322,60")), blue, [(both(poly("224,28 228,58 292,55")), "#1c3c80")], 4, gloss=0.5)
    seams = join(box(x, -200, 1.2, 400) for x in range(-290, 200, 52))
    f.solid(both(poly("-220,90 100,90 136,100 96,130 -200,130 -220,122")), blue,
            [(seams, "#1c3c80"), (both(bars("86,96 112,118", 5)), pale)], 6, gloss=0.5)
    f.solid(both(box(-96, 102, 104, 15, 4)), pale, [(both(join(box(x, 107, 5, 5) for x in range(-88, 2, 10))),
                                                     "#f0b848")], 2, 2)
    f.solid(poly("-274,-50 -250,-72 150,-60 176,-76 220,-70 258,0 220,70 176,76 150,60 -250,72 -274,50"), pale,
            [(seams, "#7c88a8")], 7, gloss=0.6)
    pad = oval(0, 4, 7, 6) | pair(oval(3.6, -7, 2.6, 3.4) | oval(9, -2, 2.6, 3.2))
    f.solid(poly("-160,-33 224,-33 244,0 224,33 -160,33"), "#4c5674",
            [(join(box(x, -1.2, 18, 2.4) for x in range(-60, 150, 32)) | both(box(-150, 26, 370, 1.4))
              | ring(-106, 0, 18, 2.4) | move(turn(pad, 90), -106, 0), "#ffffff"),
             (join(bars(f"{x},-16 {x + 14},0 {x},16", 5) for x in (164, 182, 200)), "#ffc840")], 0, 0)
    for x in range(-130, 100, 66):
        f.solid(box(x, -56, 48, 16, 2), "#c8703c", depth=2, cast=2)
        f.solid(join(oval(x + 8 + i * 8, -48 + i % 2 * 3 - 1.5, 5.5) for i in range(5)), "#4ca848", depth=2, cast=0)
    f.solid(poly("-258,-30 -244,-44 -174,-44 -156,-24 -156,24 -174,44 -244,44 -258,30"), blue,
            [(join(box(-246, y, 20, 3) for y in range(-16, 17, 7)), "#9cf0ff")], 6, 8, 0.5)
    f.solid(box(-216, -25, 48, 50, 12), pale, [(oval(-192, 0, 15), "#6c88b8"), (oval(-192, 0, 4), pale)], 4)
    for x, y in ((-180, 110), (54, 110), (194, 54)):
        f.solid(both(bars(f"{x},{y} {x + 22},{y + 6}", 4) | oval(x, y, 10)), pale, depth=3, cast=3)
    whiskers = join(brush(f"{196 + d * 0.15},72 {194 + d * 0.7},124 {184 + d * 1.3},158 {168 + d * 1.6},170", 4, 1, 0.4)
                    for d in (-30, 0, 30))
    f.fill(both(whiskers), "#ffffff")


def barge(f: Figure, load: Callable[[Figure], None]) -> None:
    """A Greeble hauler, 340 long. Its `load` stands on a deck at y = 0."""
    exhaust(f.canvas, -172, 26, 120, 11, ACID)
    load(f)
    f.solid(box(-176, 2, 50, 22, 6), STEEL, [(box(-180, 0, 18, 30), IRON)], 4)
    f.solid(box(-172, 26, 54, 26, 6), "#b87040", [(box(-180, 20, 22, 40), IRON)], 4)
    f.solid(brush("130,40 176,56 206,30", 17, 1) | brush("130,2 172,-6 196,12", 12, 1), TOOTH, depth=3)
    f.solid(poly("-140,-14 -112,-14 -102,0 92,0 104,-16 140,-10 158,20 140,54 100,66 -116,66 -140,44"), PURPLE,
            [(box(-150, 48, 320, 30), DARK), (join(box(x, -20, 2, 90) for x in (-102, -38, 26, 92)), DARK),
             (join(box(x, 14, 30, 6, 3) for x in (-84, -20, 44)), ACID), (box(-30, 28, 26, 17, 2), BRASS)], gloss=0.35)
    lens(f, Look(lid=0.3, gaze=(0.3, 0)), 124, 18, 15)
