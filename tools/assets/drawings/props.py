"""Things that turn up in more than one story card."""

from random import Random

from . import crew
from .canvas import Canvas
from .faces import CREAM
from .figure import INK, Figure
from .greebles import BRASS, DARK, IRON, PURPLE, STEEL, rivets
from .lettering import words
from .portraits import CAST
from .scenery import LEFT, actor
from .shapes import Shape, bars, box, brush, edge, join, move, oval, pair, poly, ring, rounded, scale, stroke, sym, turn


def makers_mark(x: float, y: float, radius: float) -> Shape:
    """Tuppence's stamp: twopence, written "2d", in a cat's head."""
    head = edge(sym("0,-36 14,-34! 40,-54! 43,-20! 48,6 32,36 0,45"), 5.5)
    two = stroke("-28,-6 -18,-15 -7,-6 -14,7 -28,21! -6,21", 5.5)
    return move(scale(head | two | ring(15, 11, 10, 5.5) | bars("26,-16 26,21", 5.5), radius / 50), x, y)


def snapshot(canvas: Canvas, x: float, y: float, size: float, angle: float) -> None:
    """The sisters, eleven years ago."""
    with canvas.group(x, y, size, angle):
        Figure(canvas, 3).solid(box(-190, -140, 380, 280, 6), "#b8843c", depth=6)
        with canvas.group(clip=box(-168, -118, 336, 236)):
            canvas.fill(box(-170, -120, 340, 240), "#a8d0d8")
            with canvas.group(-74, 14, 0.92, 6):
                crew.tuppence(Figure(canvas, 2.4), CAST["tuppence"].glad)
            with canvas.group(76, 14, 0.92, -6, True):
                crew.sixpence(Figure(canvas, 2.4), CAST["sixpence"].glad, False)


def mug(f: Figure, x: float, y: float, colour: str) -> None:
    f.solid(box(x - 22, y - 48, 44, 48, 7) | ring(x + 25, y - 25, 12, 7), colour, depth=6, gloss=0.5)
    f.fill(brush(f"{x},{y - 54} {x - 8},{y - 72} {x + 6},{y - 92} {x - 2},{y - 114}", 9), "#ffffff", 0.3, 2.5)


def lamp(canvas: Canvas, x: float, y: float, size: float = 1, angle: float = 0, bulb: str = "#fff4d0") -> None:
    with actor(canvas, x, y, size, angle) as f:
        f.solid(bars("0,-50 0,-260", 6), IRON, depth=2)
        f.solid(sym("0,-62! 14,-62! 18,-46! 52,-30 72,4! 0,4!"), "#24584c", gloss=0.3)
        f.solid(oval(0, 4, 70, 10), bulb, depth=0, cast=0)


def back_plate(f: Figure) -> None:
    """The inside of a Greeble's back, 200 wide."""
    shell = sym("0,-76 60,-68 94,-34 100,24 76,66 0,78")
    f.solid(shell, PURPLE, [(shell.buffer(-13), DARK), (move(shell.buffer(-15), 3, 4) & shell.buffer(-13), "#6c48ac")],
            5, gloss=0.45)
    rivets(f, "-80,-36 80,-36 -78,52 78,52 0,-69", 3.6)
    f.solid(box(-52, -48, 104, 100, 9), "#e8bc5c", depth=3, cast=3, gloss=0.6)
    stamped = makers_mark(0, -11, 27) | words("0001", 0, 31, 22)
    f.fill(move(stamped, 0.8, 1), "#fff4c8")
    f.fill(stamped, "#4c2c14")


def dial(f: Figure, x: float, y: float, r: float, reading: float, face: str = "#ffe0a0") -> None:
    """A gauge whose needle is `reading` degrees from upright."""
    f.solid(oval(x, y, r * 1.2), BRASS, depth=r * 0.12, cast=3, gloss=0.6)
    ticks = join(turn(box(x - r * 0.03, y - r * 0.86, r * 0.06, r * 0.2), a, x, y) for a in range(-120, 121, 30))
    needle = turn(brush(f"{x},{y} {x},{y - r * 0.8}", r * 0.14, 1), reading, x, y) | oval(x, y, r * 0.13)
    f.solid(oval(x, y, r), face, [(ticks, "#5c4030"), (needle, "#38202c")], 0, 0)


def lighthouse(f: Figure, lit: bool = True) -> None:
    """200 tall, standing on y = 0."""
    f.solid(sym("0,-136! 19,-136! 31,0! 0,0!"), CREAM,
            [(join(poly(f"-40,{y} 40,{y - 14} 40,{y - 38} -40,{y - 24}") for y in (-8, -56, -104)), "#2c8c80"),
             (box(-7, -22, 14, 24, 6), INK)], 7)
    f.solid(box(-15, -168, 30, 30), "#fff0a0" if lit else "#6c98a8", [(pair(box(4, -170, 2, 34)), IRON)], 0, 0)
    f.solid(box(-27, -142, 54, 8, 2) | sym("0,-200! 3,-188! 16,-180 22,-166! 0,-166!"), "#2c6c68", depth=3, cast=2)
    if lit:
        f.glow(0, -153, 70, "#ffe890", 0.8)


def boards(canvas: Canvas, seed: int, top: float, width: float) -> None:
    """The joints and grain of planks, over whatever colour is there."""
    rng = Random(seed)
    grain = []
    for _ in range(int(540 - top) // 5):
        x, y, run = rng.uniform(-300, 1280), rng.uniform(top + 6, 540), rng.uniform(80, 260)
        grain.append(brush(f"{x},{y} {x + run},{y + rng.uniform(-3, 3)} {x + run * 2},{y}", 1.8))
    canvas.fill(join(grain), "#24140c", 0.25)
    canvas.fill(join(box(LEFT, y, 1500, 3) for y in range(int(top), 540, int(width))), "#24140c", 0.6)


def tape_deck(f: Figure) -> None:
    """340 wide, standing on y = 0."""
    f.solid(box(-170, -190, 340, 190, 14), "#587078", [(box(-170, -66, 340, 70), "#34444c")], gloss=0.4)
    f.fill(bars("-128,-122 -44,-74 44,-74 112,-138", 3), "#38200c")
    for x, wound, angle in ((-86, 60, 10), (86, 36, 50)):
        f.solid(oval(x, -162, wound), "#58341c", depth=0)
        holes = join(turn(rounded(poly("18,-7 62,-30 68,0 62,30 18,7"), 6), a + angle) for a in (0, 120, 240))
        f.solid(move(oval(0, 0, 76) - holes, x, -162), STEEL, [(oval(x, -162, 8), IRON)], 3, 4, 0.7)
    f.solid(box(-34, -88, 68, 26, 5), STEEL, depth=3, cast=3)
    dial(f, -126, -33, 19, 30)
    f.solid(box(-84, -48, 84, 30, 4), "#181420", [(words("0:05", -42, -33, 18), "#ffb040")], 0, 0)
    for i in range(4):
        f.solid(box(22 + i * 34, -46 + 7 * (i == 0), 28, 26, 4), crew.ORANGE if i == 0 else CREAM, depth=3, cast=2)
