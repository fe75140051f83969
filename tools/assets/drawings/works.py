"""What the Greebles have built in the Wainscot."""

import math
from random import Random

from shapely.geometry import LineString, Polygon

from .canvas import Canvas, mix
from .faces import Look
from .figure import INK, Figure
from .greebles import ACID, BRASS, PURPLE, STEEL, lens
from .shapes import (Shape, bars, blob, box, brush, cog, edge, join, move, oval, poly, ring, rounded, scale, star,
                     stroke, turn)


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
    """The fortress's rings of workshops, 300 in radius. `burst` throws them outwards."""
    rng = Random(seed)
    warm = "#ffd890" if burst else "#e0a060"
    if not burst:
        canvas.fill(cog(0, 0, 262, 22) - oval(0, 0, 142), "#0e0a1c")
    for inner, outer, count in ((200, 262, 22), (142, 206, 16), (92, 148, 12), (52, 96, 9))[:4 if burst else 2]:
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
            base = mix("#181030", "#5c4098" if burst else "#7858b8", rng.uniform(0.45, 1))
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
                if burst and inner == 142 and i % 2:
                    canvas.fill(oval(174, 0, 15), "#080612")
                    canvas.fill(oval(174, 0, 11) - oval(170, 0, 5), ACID)
                    canvas.glow(174, 0, 40, ACID, 0.4)


def fortress(f: Figure) -> None:
    """The Mender whole, 330 in radius: a ring of workshops, with needles pointing at its empty middle."""
    canvas = f.canvas
    for angle in (58, 122, 238, 302):
        jib = bars("250,-10 400,0 250,10", 3) | bars("270,8 286,-7 304,6 322,-5 340,4 358,-2", 2)
        f.solid(turn(jib | stroke("400,0 410,20 400,34 390,26", 3), angle + 12), BRASS, depth=0, cast=0)
    for side in (-1, 1):
        teeth = join(poly(f"{x},{(x + 250) * -0.34 + 8} {x - 16},{(x + 266) * -0.34 + 8} {x},{(x + 250) * -0.34 - 10}")
                     for x in range(-360, -260, 18))
        f.solid(scale(teeth | blob("-240,4! -396,56! -330,74 -240,60!"), 1, side), STEEL,
                [(scale(blob("-240,30! -390,60! -330,80 -240,70!"), 1, side), PURPLE)], 5)
    for i in range(14):
        f.solid(turn(brush(f"150,0 {70 + i % 2 * 22},0", 9, 1), i * 360 / 14), STEEL, depth=2, cast=0)
    mender(canvas, 3)
    canvas.fill(ring(0, 0, 141, 3), ACID, 0.8)
    canvas.fill(ring(0, 0, 141, 8), ACID, 0.5, 5)
    for angle in (36, 90, 144, 216, 270, 324):
        x, y = 252 * math.cos(math.radians(angle)), 252 * math.sin(math.radians(angle))
        horn = brush("10,36 52,42 84,18", 17, 1)
        f.solid(move(turn(horn | scale(horn, 1, -1), angle), x, y), STEEL, depth=3)
        f.solid(rounded(star(x, y, 48, 48, 4), 3), "#5c3c9c", [(ring(x, y, 31, 3), BRASS)], gloss=0.3)
        lens(f, Look(lid=0, pupil=0.45, gaze=(-x / 700, -y / 700)), x, y, 17)
    f.solid(star(226, 0, 108, 56, 8), STEEL, depth=3)
    f.solid(oval(226, 0, 76), "#6844b0", [(move(join(turn(oval(62, 0, 6), a) for a in range(0, 360, 45)), 226, 0),
                                           ACID)], gloss=0.3)
    lens(f, Look(lid=0.1, pupil=0.5, gaze=(-0.35, 0)), 226, 0, 42, BRASS)


def plating(canvas: Canvas, seed: int, area: Shape, size: float, dark: str, lit: str) -> None:
    """Fills `area` with odd plates, bolted on in courses."""
    rng, (left, y, right, bottom) = Random(seed), area.bounds
    canvas.fill(area, "#080612")
    with canvas.group(clip=area):
        while y < bottom:
            x, height = left - rng.uniform(0, size), size * rng.uniform(0.5, 0.9)
            while x < right:
                width = size * rng.uniform(0.7, 2.2)
                plate = box(x + 1.2, y + 1.2, width - 2.4, height - 2.4, 3)
                colour = mix(mix(dark, lit, rng.uniform(0.3, 1)), rng.choice([lit] * 6 + ["#8c6838", "#3c6878"]), 0.4)
                canvas.fill(plate, canvas.linear(0, y, 0, y + height, colour, mix(colour, dark, 0.5)))
                bolts = join(oval(u, v, 1.7) for u in (x + 8, x + width - 8) for v in (y + 8, y + height - 8))
                canvas.fill(bolts | (plate - move(plate, 1, 1.4)), "#c8b0ff", 0.3)
                middle, fitting = (x + width / 2, y + height / 2), rng.random()
                if fitting < 0.2:
                    canvas.fill(move(join(box(u, -7, 3.5, 14, 1) for u in range(-16, 16, 7)), *middle), "#080612", 0.7)
                elif fitting < 0.3:
                    canvas.fill(move(box(-10, -2, 20, 4, 2), *middle), ACID)
                    canvas.glow(*middle, 30, ACID, 0.35)
                x += width
            y += height
