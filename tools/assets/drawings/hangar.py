"""The hangar behind the shop, in one-point perspective."""

from PIL import Image

from .canvas import Canvas, mix
from .scenery import FRAME, actor, finish, haze, stars
from .shapes import Shape, bars, box, edge, join, move, oval, pair, poly, ring, scale, stroke, sym


def draw() -> Image.Image:
    """Kept dark and low in contrast, because the shop's panels are laid over it."""
    c = Canvas(1280, 720)

    def at(x: float, y: float, depth: float) -> str:
        return f"{640 + x / depth:.1f},{350 + y / depth:.1f}"

    def section(depth: float) -> Shape:
        return poly(" ".join(at(x, y, depth) for x, y in ((-760, 400), (-760, -230), (-540, -420), (540, -420),
                                                          (760, -230), (760, 400))))

    c.fill(FRAME, c.radial(640, 350, 760, "#243454", "#162038", "#0a0f1c"))
    c.fill(poly(f"{at(-760, 400, 2.6)} {at(760, 400, 2.6)} {at(760, 400, 0.9)} {at(-760, 400, 0.9)}"),
           c.linear(0, 500, 0, 720, "#2c4064", "#0e1526"))
    bay = section(2.6)
    with c.group(clip=bay):
        c.fill(FRAME, "#060a18")
        haze(c, 21, "#28588c", 0.6)
        stars(c, 9, 700)
        c.fill(oval(850, 640, 262), "#68b8e8", 0.6, 9)
        c.fill(oval(850, 640, 256), c.radial(900, 700, 340, "#060a18", "#0a1428", "#102848", "#3c80a8"))
    c.fill(edge(bay, 4), "#58b8f0", 0.6, 5)
    c.fill(edge(bay, 1.6), "#88d0f8", 0.6)
    c.fill(join(bars(f"{at(x, 400, 2.6)} {at(x, 400, 1)}", 1.2) for x in range(-570, 600, 190)), "#080c18", 0.5)
    c.fill(poly(f"{at(-700, 400, 2.6)} {at(700, 400, 2.6)} {at(520, 400, 1.1)} {at(-520, 400, 1.1)}"),
           c.linear(0, 500, 0, 700, "#5890c8/0.25", "#5890c8/0"), 1, 8)
    c.fill(move(scale(ring(0, 0, 250, 12) | ring(0, 0, 214, 3), 1, 0.2), 640, 618), "#c88838", 0.3)
    pad = oval(0, 40, 70, 56) | pair(oval(36, -64, 26, 34) | oval(94, -14, 24, 32))
    c.fill(move(scale(pad, 1.1, 0.26), 640, 620), "#93a3c0", 0.14)
    for depth in (2.45, 2.05, 1.7, 1.42, 1.2):
        with c.group(640, 350, 1 / depth):
            frame = move(section(1), -640, -350)
            rib = (frame.buffer(26, 1) - frame.buffer(-22)) & box(-900, -600, 1800, 1000) - box(-738, 300, 1476, 200)
            truss = bars(" ".join(f"{x},{-330 - 60 * (i % 2)}" for i, x in enumerate(range(-600, 601, 60))), 7)
            rib |= truss | box(-630, -336, 1260, 12) | pair(box(590, 30, 160, 16) | bars("600,44 740,170", 10)
                                                            | box(592, -44, 6, 76))
            c.fill(box(-760, 398, 1520, 2), "#080c18", 0.5)
            c.fill(rib, c.linear(0, -420, 0, 400, "#0a0f1e", "#101a30", "#0c1324"))
            c.fill((rib - rib.buffer(-2.5)) & frame, "#33456b", 0.55)
            for x in (-430, 430):
                c.fill(poly(f"{x - 24},-270 {x + 24},-270 {x + 170},400 {x - 170},400"),
                       c.linear(0, -270, 0, 400, "#ffc070/0.13", "#ffc070/0"), 1, 8)
                c.fill(oval(x, 400, 130, 16), "#ffb060", 0.1, 10)
                c.fill(move(sym("0,-60! 3,-60! 3,-24! 22,-16 32,0! 0,0!"), x, -272), "#080c18")
                c.fill(oval(x, -271, 26, 5), "#ffd8a0", 0.85)
                c.glow(x, -266, 90, "#ff9f3a", 0.4)
                c.fill(oval(x * 0.8, 400, 9, 3), "#78d0ff", 0.7)
                c.glow(x * 0.8, 400, 30, "#58b8f0", 0.35)
    for side in (-594, 594):
        for y, width in ((-44, 3), (-6, 2), (38, 9)):
            c.fill(bars(f"{at(side, y, 2.45)} {at(side, y, 0.9)}", width), "#1c2846")
    with actor(c, 0, 0, rim="#88b8f0", tint="#404c74", light=(1, -1.2)) as f:
        for x, y, size, colour in ((270, 520, 62, "#6888a8"), (950, 516, 54, "#b88848"), (1000, 500, 84, "#6888a8"),
                                   (10, 560, 140, "#6888a8"), (166, 590, 104, "#b88848"), (40, 464, 96, "#b88848"),
                                   (1130, 570, 140, "#b88848"), (1170, 480, 90, "#6888a8")):
            inner = box(x + size * 0.12, y + size * 0.12, size * 0.76, size * 0.76)
            brace = bars(f"{x},{y} {x + size},{y + size}", size * 0.12)
            c.fill(oval(x + size / 2, y + size, size * 0.75, size * 0.1), "#000000", 0.6, 5)
            back = box(x + (640 - x) * 0.07, y + (350 - y) * 0.07, size * 0.93, size * 0.93)
            f.solid((back | box(x, y, size, size)).convex_hull, mix(colour, "#c8e0ff", 0.35), depth=0)
            f.solid(box(x, y, size, size, 4), colour, [(inner.buffer(1.5), "#303850"), (inner, colour),
                                                       (brace.buffer(1.5) & inner, "#303850"), (brace, colour)], 6)
        hook = stroke("1080,206 1080,222 1092,236 1080,250 1067,238", 6)
        f.solid(bars("1080,-20 1080,190", 3) | box(1068, 180, 24, 28, 6) | hook, "#f0b858", depth=2)
        f.solid(stroke("290,660 350,676 420,650 380,632 330,650 450,700 560,730", 6), "#586080", depth=2)
    return finish(c, 0.6, 0.2, 1)
