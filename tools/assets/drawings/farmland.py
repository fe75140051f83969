"""The fields and farms of Radish."""

from random import Random

from shapely.geometry import Polygon

from .canvas import Canvas, mix
from .faces import CREAM
from .figure import Figure
from .scenery import LEFT, RIGHT
from .shapes import bars, blob, box, brush, join, move, oval, pair, poly, scale, stroke, sym, turn


def fields(canvas: Canvas, horizon: float, mist: str) -> None:
    """Patchwork farmland on a small, visibly round world."""
    rng = Random(3)

    def at(u: float, v: float) -> tuple[float, float]:
        x = 560 + (u + v * 0.35) * 330 / v
        return x, horizon - 14 + 250 / v + (x - 640) ** 2 / 11000

    canvas.fill(Polygon([at(u / 4 - 6, 17) for u in range(-170, 190)] + [(1400, 700), (-200, 700)]).buffer(0), mist)
    for row in range(15, -1, -1):
        near, far = 0.9 * 1.2 ** row, 0.9 * 1.2 ** (row + 1)
        u, fog = -far * 2.8, min(0.92, (row / 15) ** 1.5)
        while u < far * 2.5:
            width = rng.uniform(0.6, 1.3) * (1 + row * 0.1)
            plot = Polygon([at(u, near), at(u + width, near), at(u + width, far), at(u, far)]).buffer(0)
            colour = rng.choice(["#4c8c3c", "#78a03c", "#c0a040", "#2c6c48", "#a05c34", "#3c7c44"])
            canvas.fill(plot.buffer(1.6 / near), mix("#143828", mist, fog))
            canvas.fill(plot.buffer(-1.2 / near), mix(colour, mist, fog))
            if row < 8:
                for i in range(1, 9):
                    (x1, y1), (x2, y2) = at(u + width * i / 9, near), at(u + width * i / 9, far)
                    canvas.fill(bars(f"{x1},{y1} {x2},{y2}", 4 / near), "#143828", 0.25)
            if rng.random() < 0.5:
                tree = scale(oval(0, -14, 13) | oval(12, -8, 10) | oval(-12, -7, 9), 1.3 / near)
                canvas.fill(move(tree, *at(u, far)), mix("#184430", mist, fog))
            u += width


def verge(canvas: Canvas, y: float, colour: str, rim: str, height: float) -> None:
    """A bank of grass across the foreground, taller towards the sides."""
    rng, blades = Random(int(y)), []
    for x in range(LEFT, RIGHT, 6):
        rise = ((x - 680) / 640) ** 2
        root, tall, sway = y + 6 - rise * 22, height * rng.uniform(0.3, 1) * (0.7 + rise * 1.6), rng.uniform(-0.4, 0.5)
        blade = f"{x},{root} {x + tall * sway * 0.3},{root - tall * 0.6} {x + tall * sway},{root - tall}"
        blades += [brush(blade, 6, 1), box(x - 4, root - 2, 9, 90)]
    bank = join(blades)
    canvas.fill(move(bank, 0.6, -1.2), rim)
    canvas.fill(bank, colour)


def radish(f: Figure, x: float, y: float, size: float, angle: float) -> None:
    leaves = join(turn(sym("0,-74 13,-54 6,-26 0,-10"), a, 0, -12) for a in (-28, 0, 28))
    f.solid(move(turn(scale(leaves, size), angle), x, y), "#58a844", depth=5 * size)
    f.solid(move(turn(scale(sym("0,-18 20,-6 14,16 3,28 0,46!"), size), angle), x, y), "#d85c34",
            [(move(turn(scale(oval(0, 36, 22, 20), size), angle), x, y), CREAM)], depth=5 * size)


def slab(f: Figure) -> None:
    for x in (-190, -130, -40, 50):
        f.solid(brush(f"{x},30 {x + 12},62 {x - 2},84 {x + 12},108", 6, 1), "#a88050", depth=0)
    f.solid(poly("-240,0 240,0 226,34 170,52 120,48 60,72 -10,62 -70,74 -130,52 -186,50 -226,26"), "#6c4428",
            [(stroke("-240,28 -90,40 60,34 240,30", 7), "#4c2c20"),
             (join(oval(x, 48 + x % 11, 9, 5) for x in range(-150, 160, 53)), "#94785c")], depth=12)
    f.solid(oval(0, -2, 246, 22) | join(oval(x, 16 - x * x / 4200, 14, 9) for x in range(-228, 230, 19)), "#6cac3c")


def farm(f: Figure, uprooted: bool = True) -> None:
    """480 wide, with the ground at y = 0."""
    if uprooted:
        slab(f)
    f.solid(bars("168,-10 170,-60", 10), "#6c4428", depth=3)
    f.solid(oval(170, -92, 36) | oval(142, -66, 26) | oval(198, -68, 27), "#3c8844", depth=12)
    f.solid(poly("-146,-6 -134,-108 -106,-108 -94,-6"), CREAM, [(box(-127, -32, 14, 28, 6), "#6c4428")])
    f.solid(oval(-120, -110, 19, 17), "#b85c30")
    sails = join(turn(box(-2, -70, 4, 70) | box(2, -70, 15, 52), a) for a in range(24, 384, 90))
    f.solid(move(sails, -120, -106), "#f0dcb0", depth=2)
    f.solid(box(66, -126, 16, 44), "#a8583c", depth=4)
    f.solid(box(-30, -64, 136, 60), CREAM, [(box(26, -42, 22, 40, 8), "#2c6c88")])
    f.solid(box(-14, -46, 22, 20) | box(66, -46, 22, 20), "#ffd060", depth=0, cast=0)
    f.fill(join(box(x + 10, -46, 2, 20) | box(x, -37, 22, 2) for x in (-14, 66)), "#8c401c")
    f.solid(blob("-44,-56! -18,-106! 94,-106! 120,-56! 38,-60"), "#c8682c",
            [(join(box(-50, y, 180, 1.6) for y in range(-96, -56, 10)), "#8c401c")])
    f.solid(join(box(x, -16, 4, 24) for x in range(-76, 150, 14) if not 14 < x < 56)
            | box(-76, -9, 88, 3) | box(64, -9, 88, 3), CREAM, depth=0, cast=2, line=0.6)
    for x in (-216, -190, -164):
        radish(f, x, 2, 0.45, x % 17 - 8)


def field_gate(f: Figure) -> None:
    """Five bars, 236 wide."""
    f.solid(bars("-108,44 108,-44", 9), "#d8d0b8", depth=3)
    f.solid(join(box(-116, y, 232, 10, 2) for y in range(-48, 50, 22)) | pair(box(104, -56, 14, 114, 3)), CREAM,
            depth=3)
