"""Ships and Greeble works as the story cards show them: from the side, facing right."""

import math
from collections.abc import Callable
from random import Random

from shapely.geometry import LineString, Polygon

from .canvas import Canvas, mix
from .faces import Look, paw
from .figure import INK, Figure
from .greebles import ACID, DARK, IRON, PURPLE, STEEL, TOOTH, lens
from .shapes import (Shape, bars, blob, box, brush, cog, edge, join, move, oval, poly, ring, rounded, scale,
                     star, stroke)


def exhaust(canvas: Canvas, x: float, y: float, length: float, width: float, colour: str) -> None:
    canvas.glow(x - width, y, width * 4, colour, 0.8)
    for part, paint in ((1.1, colour), (0.8, mix(colour, "#ffffff", 0.4)), (0.5, "#ffffff")):
        canvas.fill(brush(f"{x},{y} {x - length * part},{y}", width * 2 * part, 1),
                    canvas.linear(x, 0, x - length * part, 0, paint, paint + "/0.6", paint + "/0"), 1,
                    width * part * part * 0.3)


def fighter(f: Figure, hull: str, trim: str, pilot: Callable[[Figure, Look], None], look: Look,
            wrecked: bool = False) -> None:
    """A KIT, 420 long, with its pilot under the canopy."""
    canvas = f.canvas
    if not wrecked:
        exhaust(canvas, -128, -10, 130, 12, "#ffb040")
    f.solid(rounded(poly("-10,-20 -74,-84 -112,-88 -84,-10"), 4), mix(hull, INK, 0.25),
            [(box(-130, -96, 90, 22), trim)])
    rings = join(bars(line, 9) for line in ("-150,-30 -144,10", "-164,-34 -190,-14", "-170,-52 -204,-52"))
    tail = "-110,0 -160,-10 -186,-48 " + ("-184,-58" if wrecked else "-180,-86 -204,-112")
    f.solid(stroke(tail, 17), hull, [(rings | oval(-204, -112, 24), trim)], depth=4)
    stripes = join(brush(f"{x},-50 {x - 4},-16 {x - 14},10", 17, 1) for x in (-96, -68, -40))
    scars = [(star(-50, -6, 34, 16, 9) | poly("20,40 36,4 48,20 62,-4 70,18 96,8 84,44"), "#64647c"),
             (poly("-66,-10 -52,-18 -36,-8 -46,4 -58,2"), INK)] if wrecked else []
    seams = (bars("-20,-44 -24,44", 1.4) | bars("-140,16 100,20", 1.4) | edge(box(34, -10, 40, 20, 4), 1.2)
             | join(oval(x, -14, 1.3) for x in range(-14, 28, 9)) | join(box(x, -5, 2.4, 10) for x in range(42, 68, 7)))
    f.solid(blob("-136,0 -96,-30 0,-42 110,-28 130,10 90,40 -20,42 -100,26"), hull,
            [(stripes, trim), (seams, "#7c84a4"), *scars], gloss=0.7)
    dome = oval(34, -40, 58, 60) & box(-40, -110, 150, 84)
    f.solid(dome, "#1c3c70", depth=0, cast=0, gloss=0)
    with canvas.group(clip=dome), canvas.group(34, -54, 0.39):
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
    if not wrecked:
        exhaust(canvas, -112, 34, 200, 17, "#ffb040")
        canvas.glow(166, -2, 34, "#80e0ff", 0.6)
    f.solid(box(-116, 17, 34, 34, 7), IRON, depth=5)
    f.solid(stroke("10,38 62,50", 17), hull, depth=4)
    f.solid(box(-92, 12, 112, 44, 18), hull, [(box(-60, 0, 50, 70), trim),
                                              (join(box(x, 24, 5, 18, 2) for x in (-50, -38, -26)), INK)], gloss=0.7)
    paw(f, 74, 52, 98, hull, 0.95)


def carrier(f: Figure, burning: bool = True) -> None:
    """The Windowsill, 620 long, seen from a little above."""
    blue, pale, rng = "#3474d4", "#c8d2e6", Random(4)
    f.line = 0.9

    def deck(plan: Shape, top: float, height: int, colour: str) -> None:
        lid = move(scale(plan, 1, 0.42), 0, -top)
        wall = join(move(lid, 0, step) for step in range(0, height + 1, 2)).buffer(1).buffer(-1)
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


def plated_world(canvas: Canvas, seed: int, x: float, y: float, r: float, colour: str, angle: float) -> None:
    """A planet under riveted plates, with its core showing where they have been taken off."""
    rng = Random(seed)

    def at(lat: float, lon: float, lift: float = 1) -> tuple[float, float]:
        return math.sin(lon) * math.cos(lat) * r * lift, math.sin(lat) * r * lift

    with canvas.group(x, y, 1, angle):
        canvas.fill(ring(0, 0, r, r * 0.05), "#6c9c3c", 0.4, r * 0.04)
        canvas.fill(oval(0, 0, r * 0.985), canvas.radial(r * 0.5, -r * 0.3, r * 1.2, "#a8e030", "#2c4c1c", "#08060f"))
        rows = 20 if r < 200 else 34
        for row in range(rows):
            south, north = (math.pi * (edge_at / rows - 0.5) for edge_at in (row, row + 1))
            west = -math.pi / 2
            while west < math.pi / 2:
                east = min(west + rng.uniform(2.4, 7.2) / rows, math.pi / 2)
                lift = 1 + rng.choice([0, 0, 0, 1.5, 3]) / r
                steps = [west + (east - west) * i / 4 for i in range(5)]
                plate = Polygon([at(south, s, lift) for s in steps] + [at(north, s, lift) for s in steps[::-1]])
                girders = LineString([at(north, west), at(south, west), at(south, east), at(north, west)])
                canvas.fill(girders.buffer(r * 0.004, 2), "#140c24")
                plate = plate.buffer(-r * 0.002)
                lit = max(0, math.sin(west) * math.cos(south) * 0.8 - math.sin(south) * 0.45 + 0.2)
                if rng.random() > 0.05 + 0.7 * (math.hypot(west - 0.55, south + 0.3) < 0.3):
                    canvas.fill(plate, mix("#0c0818", colour, min(1, lit * rng.uniform(0.6, 1) + 0.07)))
                    canvas.fill(plate - move(plate, -0.8, 1), "#c8b0ff", min(1, lit * 0.45))
                    if r > 200:
                        inset = plate.buffer(-6)
                        if inset.geom_type == "Polygon" and not inset.is_empty:
                            bolts = [inset.exterior.interpolate(i / 10, True) for i in range(0, 10, 2)]
                            canvas.fill(join(bolt.buffer(1, 3) for bolt in bolts), "#c8b0ff", 0.05 + lit * 0.2)
                    if rng.random() < 0.25:
                        canvas.fill(oval(*at((south + north) / 2, (west + east) / 2), 0.5 + r * 0.003), ACID, 0.8)
                west = east
        canvas.fill(oval(0, 0, r + 3), canvas.radial(r * 0.75, -r * 0.75, r * 1.3, "#080610/0", "#080610/0.3",
                                                     "#080610/0.85"))


def mender(canvas: Canvas, seed: int, burst: float = 0) -> None:
    """The fortress, 300 in radius, in rings about an empty heart. `burst` throws its pieces outwards."""
    rng = Random(seed)
    warm = "#ffd890" if burst else "#e0a060"
    if not burst:
        canvas.fill(cog(0, 0, 262, 22), "#0e0a1c")
    for inner, outer, count in ((200, 262, 22), (142, 206, 16), (92, 148, 12), (52, 96, 9)):
        for i in range(count):
            half, angle = math.tan(math.pi / count) * 0.95, 360 * i / count + inner
            top = outer + rng.uniform(-10, 16)
            piece = poly(f"{inner},{-inner * half} {top - 8},{-top * half} {top},{-top * half + 8} "
                         f"{top},{top * half - 8} {top - 8},{top * half} {inner},{inner * half}")
            if inner == 200:
                reach = top + rng.uniform(20, 120)
                piece |= box(top - 4, -11, (reach - top) * 0.55, 22) | bars(f"{top},0 {reach},0", 6)
                if i % 3 == 0:
                    piece |= bars(f"{reach},0 {reach + 30},26 {reach + 22},56", 5) | oval(reach, 0, 8)
            bits = [box(rng.uniform(inner + 6, top - 14), rng.uniform(-1, 0.6) * inner * half, rng.uniform(6, 24),
                        rng.uniform(4, 16), 1) & piece.buffer(-3) for _ in range(7)]
            lamps = join(box(top - 14, v, 5, 2.2) for v in range(-14, 15, 7) if rng.random() < 0.6)
            throw, spin = burst * rng.uniform(0.25, 1.3) * (outer * 0.6 + 50), burst * rng.uniform(-34, 34)
            if burst and math.cos(math.radians(angle)) > 0.86:
                continue
            base = mix("#181030", "#5c4098", rng.uniform(0.45, 1))
            base = mix(base, "#080612", 0.3 + 0.3 * math.sin(math.radians(angle + 20)))
            with canvas.group(angle=angle), canvas.group(throw + inner, 0, 1, spin), canvas.group(-inner):
                canvas.fill(move(piece.buffer(2), 0 if burst or inner == 200 else 7, 0), "#080612", 0.6)
                canvas.fill(piece.buffer(2), "#080612")
                canvas.fill(piece, canvas.linear(inner, 0, top, 0, mix(base, warm, 14 / inner + burst * 0.14), base,
                                                 mix(base, "#080612", 0.4)))
                for bit in bits:
                    canvas.fill(move(bit, 2, 1), "#080612", 0.6)
                    canvas.fill(bit, mix(base, rng.choice([STEEL, PURPLE, INK, "#a87838"]), 0.28))
                canvas.fill(edge(piece.buffer(-2), 0.8), "#a890e8", 0.25)
                canvas.fill(piece - move(piece, 2.4, 0), warm, min(1, 56 / inner + burst))
                canvas.fill(lamps, ACID, 0.9 - burst * 0.5)
                if inner == 142 and i % 2:
                    canvas.fill(oval(174, 0, 15), "#080612")
                    canvas.fill(oval(174, 0, 11) - oval(170, 0, 5), ACID)
                    canvas.glow(174, 0, 40, ACID, 0.4)
