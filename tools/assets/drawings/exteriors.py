"""The story cards that are set out of doors."""

from random import Random

from PIL import Image
from shapely.geometry import Polygon

from . import crew
from .canvas import Canvas, mix
from .craft import carrier, fighter, mender, mite, plated_world
from .faces import CREAM, Look
from .figure import Figure
from .greebles import ACID, STEEL, arm, greeble
from .portraits import CAST
from .scenery import FRAME, actor, billows, boulder, card, finish, haze, rays, sparks, stars
from .shapes import bars, blob, box, brush, join, move, oval, pair, poly, ring, scale, star, stroke, sym, turn


def kite(f: Figure, look: Look) -> None:
    fighter(f, crew.WHITE, crew.ORANGE, crew.pip, look)


def fields(canvas: Canvas, horizon: float, mist: str) -> None:
    """Patchwork farmland on a small, visibly round world."""
    rng = Random(3)

    def at(u: float, v: float) -> tuple[float, float]:
        x = 560 + (u + v * 0.35) * 330 / v
        return x, horizon - 14 + 250 / v + (x - 640) ** 2 / 11000

    canvas.fill(Polygon([at(u / 4 - 6, 17) for u in range(-170, 190)] + [(1400, 700), (-200, 700)]).buffer(0), mist)
    for row in range(15, -1, -1):
        near, far = 0.9 * 1.2 ** row, 0.9 * 1.2 ** (row + 1)
        u, fog = -far * 2.6, min(0.92, (row / 15) ** 1.5)
        while u < far * 2.4:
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
    for x in range(-20, 1300, 6):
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


def farm(f: Figure) -> None:
    """A farm on its slab of turf, 480 wide, with the ground at y = 0."""
    for x in (-190, -130, -40, 50):
        f.solid(brush(f"{x},30 {x + 12},62 {x - 2},84 {x + 12},108", 6, 1), "#a88050", depth=0)
    f.solid(poly("-240,0 240,0 226,34 170,52 120,48 60,72 -10,62 -70,74 -130,52 -186,50 -226,26"), "#6c4428",
            [(stroke("-240,28 -90,40 60,34 240,30", 7), "#4c2c20"),
             (join(oval(x, 48 + x % 11, 9, 5) for x in range(-150, 160, 53)), "#94785c")], depth=12)
    f.solid(oval(0, -2, 246, 22) | join(oval(x, 16 - x * x / 4200, 14, 9) for x in range(-228, 230, 19)), "#6cac3c")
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
    f.solid(join(box(x, -16, 4, 24) for x in range(-76, 150, 14) if not 14 < x < 56), CREAM, depth=0, cast=2, line=0.6)
    for x in (-216, -190, -164):
        radish(f, x, 2, 0.45, x % 17 - 8)


def opening() -> Image.Image:
    c = card("#08202e", "#14505c", "#58a090", "#ffd890", "#ffd890")
    stars(c, 1, 150, 200)
    haze(c, 2, "#ffe0b0", 0.55, -0.3, 1.8, stretch=5)
    c.glow(520, 345, 460, "#ffb050", 0.9)
    rays(c, 2, 520, 345, 700, "#ffe0a0", 0.25)
    c.fill(oval(520, 342, 30), "#fffbe8", 1, 2)
    fields(c, 345, "#f0cc88")
    c.fill(FRAME, c.linear(0, 360, 0, 540, "#082028/0", "#082028/0.6"))
    c.glow(520, 345, 170, "#fff0c0", 0.8)
    with actor(c, 290, 150, 0.8, 4, rim="#ffe0a0", tint="#d8e4f0", light=(1.4, 1.6)) as f:
        carrier(f)
    with actor(c, 610, 214, 0.25, 14, rim="#ffe0a0") as f:
        kite(f, CAST["pip"].calm)
    pit = move(scale(star(0, 0, 276, 250, 23).buffer(8), 1, 0.17), 980, 452)
    c.fill(move(pit.buffer(5), 0, -1), "#78a03c")
    c.fill(pit, "#6c4428")
    c.fill(pit & move(pit, 0, 16), c.linear(0, 420, 0, 500, "#341e18", "#140c10"))
    for x, y, size in ((700, 60, 0.2), (1230, 210, 0.26), (760, 120, 0.15)):
        with actor(c, x, y, size, -10, True, tint="#a0c0c8") as f:
            mite(f)
    c.fill(bars("820,70 768,292", 2.4) | bars("1120,66 1180,392", 2.4) | bars("820,70 930,320", 2), "#1c1830")
    with actor(c, 980, 356, 1.06, 14, rim="#ffe0a0", light=(-3, -1)) as f:
        farm(f)
    for x, y in ((820, 56), (1120, 52)):
        with actor(c, x, y, 0.62, 8, True, "#ffe0a0", light=(-3, 2)) as f:
            mite(f)
    with actor(c, 0, 0, rim="#ffe0a0", light=(-2, -2)) as f:
        for x, y, angle in ((850, 420, 140), (905, 440, 60), (790, 396, -40)):
            radish(f, x, y, 0.36, angle)
        f.solid(blob("632,530! 642,468! 682,432! 716,446! 742,490! 748,536!"), "#686c7c",
                [(poly("682,432 692,480 660,530 760,540 730,440"), "#505468")], depth=6)
        f.solid(bars("548,510 790,366 822,362", 11), STEEL, depth=4, gloss=0.6)
    verge(c, 512, "#1c4430", "#d8c060", 16)
    with actor(c, 584, 392, 0.56, -14, rim="#ffe0a0", light=(-3, -2)) as f:
        greeble(f, CAST["greeble"].glad, False)
        arm(f, "-38,88 -70,60 -92,30")
        arm(f, "38,88 76,84 104,56")
    with actor(c, 390, 414, 0.74, 3, rim="#ffe0a0") as f:
        greeble(f, Look("smirk", 0, gaze=(0.35, -0.25), tilt=-8))
    with c.group(blur=1.2):
        verge(c, 540, "#081c1c", "#4c6c38", 44)
    return finish(c, 0.4, 0.2)


def kettle() -> Image.Image:
    c = card("#24404c", "#6c9c98", "#a8ccc0", "#40646c")
    c.glow(830, 150, 560, "#f0fff0", 0.95)
    c.fill(oval(230, 130, 96), c.linear(320, 90, 170, 170, "#d8f0e0/0.8", "#6c9498/0.3", "#40646c/0"))
    c.fill(move(turn(scale(ring(0, 0, 160, 22), 1, 0.16) - oval(0, -30, 94, 40), -16), 230, 130), "#d8f0e0", 0.3)
    haze(c, 5, "#e8f8ec", 0.6)
    billows(c, 1, 300, 250, 44, "#f0fcf0", "#8cb4ac", 60, 2)
    urn = (sym("0,-250! 10,-226 26,-214 18,-196! 60,-176 76,-146! 104,-140! 104,-124! 146,-70 150,20 100,110 50,150! "
               "90,230! 0,230!") | pair(stroke("130,-90 200,-110 214,-40 146,20", 18))
           | stroke("-120,70 -220,70 -250,110", 30) | pair(box(70, -210, 16, 80) | bars("150,40 260,-10 300,30", 7)))
    with c.group(930, 250, 1, 5):
        c.fill(urn, c.linear(0, -250, 0, 200, "#54787c", "#2c4454", "#40646c"), 0.92, 1.6)
        c.fill(join(stroke(f"-140,{y} 0,{y + 16} 140,{y}", 3) for y in (-116, -92, 30)) & urn, "#a8ccc0", 0.25, 1)
        ports = join(box(x, y + 14 - x * x / 1300, 3, 5) for x in range(-128, 130, 9) for y in (-108, 44, 58)
                     if (x * 7 + y) % 5)
        c.fill(ports & urn.buffer(-5), ACID, 0.6, 0.5)
    haze(c, 6, "#c8e4d8", 0.75, 0.4, 1.4)
    for x, y, r in ((872, 214, 25), (968, 224, 19), (924, 180, 11)):
        c.glow(x, y, r * 4, ACID, 0.6)
        c.fill((oval(x, y, r) & oval(x + (924 - x) * -0.25, y + r * 2.5, r * 3)) - oval(x - 6, y + 3, r * 0.2, r * 0.6),
               "#e0ff70", 1, 0.8)
    for x, y, size in ((660, 130, 0.4), (1190, 120, 0.55), (610, 220, 0.34), (1150, 340, 0.8), (560, 70, 0.25)):
        with c.group(alpha=0.25 + size * 0.5), actor(c, x, y, size, -8, True, tint="#284850", blur=1.5) as f:
            mite(f)
        c.glow(x - 52 * size, y + 9 * size, 40 * size, ACID)
        c.fill(oval(x - 52 * size, y + 9 * size, 8 * size), "#e8ff90", 1, 1)
    billows(c, 2, 380, 400, 56, "#d8f0e0", "#5c888c", 40, 1)
    haze(c, 7, "#c8e4d8", 0.6, -0.5, 1.2)
    with actor(c, 400, 160, 0.46, -3, rim="#e8fff0", tint="#b8d4dc") as f:
        fighter(f, "#6ca8f0", crew.WHITE, crew.biscuit, CAST["biscuit"].grim)
    c.fill(poly("500,340 1000,180 1000,380"), c.linear(490, 0, 960, 0, "#ffffff/0.7", "#ffffff/0"), 1, 5)
    with actor(c, 330, 358, 1.02, -6, rim="#e8fff0", tint="#e8f4f4") as f:
        kite(f, Look("flat", 0.3, 8, gaze=(0.3, -0.1)))
    billows(c, 3, 490, 450, 70, "#78a4a4", "#1c3440", 60, 3)
    return finish(c, 0.5, 0.1)


def hearth() -> Image.Image:
    c, rng = card("#200808", "#481408", "#200808"), Random(8)
    stars(c, 3, 120)
    haze(c, 9, "#d85810", 0.6, stretch=6)
    c.glow(1250, 230, 1250, "#ff6010")
    rays(c, 5, 1250, 230, 1400, "#ffa030", 0.5)
    for angle, size in ((168, 70), (203, 96), (146, 44), (186, 36), (222, 50), (156, 50), (212, 70)):
        with c.group(1250, 230, 1, angle):
            for _ in range(6):
                high, foot = size * rng.uniform(0.7, 2), rng.uniform(-30, 30)
                tongue = brush(f"366,{foot} {380 + high * 0.4},{foot - 10} {380 + high * 0.8},{foot + high * 0.12} "
                               f"{380 + high},{foot + high * 0.45}", rng.uniform(8, 30), 1)
                c.fill(tongue, rng.choice(["#ffd860", "#ff9828"]), 0.55, 2.5)
    c.fill(oval(1250, 230, 392), "#ffc040", 1, 14)
    with c.group(clip=oval(1250, 230, 380)):
        c.fill(FRAME, c.radial(1250, 230, 380, "#fffce0", "#fff0a0", "#ffd050", "#ff9420"))
        haze(c, 11, "#e85c08", 0.6, roughness=1.05, stretch=1)
        haze(c, 12, "#fffce0", 0.7, roughness=1.5, stretch=1)
    sparks(c, 2, 1250, 230, 400, 1200, "#ffd070", 420)
    c.fill(poly("760,106 760,438 -40,570 -40,50"), c.linear(760, 0, 0, 0, "#0a0a1c/0.97", "#140c20/0.82"), 1, 7)
    for y, end in ((104, 36), (440, 580)):
        c.fill(brush(f"790,{y} -60,{end}", 20, 0.2), "#ff9030", 0.5, 9, "screen")
    boulder(c, 5, 765, 272, 192, "#3c2024", "#ffd878")
    with actor(c, 300, 290, 0.8, -3, rim="#ff9848", tint="#a0a4d0", light=(0.6, -1.4)) as f:
        carrier(f, False)
    for x, y in ((142, 246), (60, 306), (66, 330), (100, 350)):
        c.glow(x, y, 34, "#58c8ff", 0.6)
    with actor(c, 520, 176, 0.24, -10, rim="#ffd878", tint="#d0c0d0") as f:
        kite(f, CAST["pip"].calm)
    for seed, (x, y, r) in enumerate(((1010, 440, 30), (930, 60, 18), (1100, 130, 11), (600, 30, 22), (880, 500, 13))):
        boulder(c, seed, x, y, r, "#50241c", "#ffe8a0")
    with c.group(blur=2.5):
        boulder(c, 21, 1200, 560, 110, "#2c1418", "#ffc860")
        boulder(c, 22, 30, 570, 100, "#180e18", "#a84820")
    return finish(c, 0.3)


def wainscot() -> Image.Image:
    c = card("#08060f", "#1c1034", "#0c0818")
    stars(c, 6)
    haze(c, 14, "#5c34a0", 0.55)
    haze(c, 15, "#68902c", 0.3, 0, 1)
    c.glow(820, 250, 560, "#78a830", 0.75)
    rays(c, 9, 820, 250, 720, "#a0d040", 0.2)
    plated_world(c, 1, 250, 106, 70, "#6c58a8", 20)
    plated_world(c, 2, 1220, 60, 104, "#54488c", 150)
    for line in ("300,130 470,170 630,160", "1140,110 1080,170 990,190", "330,470 520,440 660,340"):
        c.fill(stroke(line, 4), "#0c0818")
        c.fill(stroke(line, 1), ACID, 0.45)
    with c.group(820, 250, 0.84):
        mender(c, 3)
        c.fill(oval(0, 0, 50), c.radial(0, 0, 50, "#ffe8b0", "#a86030", "#241420"))
    with actor(c, 820, 253, 0.13, -20, tint="#806060") as f:
        fighter(f, "#b8c0d0", "#6c7898", crew.sixpence, CAST["sixpence"].grim, True)
    c.glow(820, 246, 150, "#ffb860", 0.6)
    c.fill(star(822, 244, 26, 2.4, 4) | oval(822, 244, 130, 0.8), "#fff8e0", 0.9, 0.6)
    rng = Random(2)
    for i in range(22):
        with actor(c, 470 + i * 11 + rng.uniform(-20, 20), 520 - i * 5 + rng.uniform(-26, 26), 0.17 - i * 0.005, -28,
                   tint="#9088b0") as f:
            mite(f)
    plated_world(c, 4, 60, 640, 340, "#7058b0", -8)
    haze(c, 16, "#402878", 0.4, -0.6, 1)
    with actor(c, 330, 262, 0.46, -6, rim="#d8f890", tint="#c8c0e0") as f:
        kite(f, Look("flat", 0.26, 14, gaze=(0.3, 0)))
    return finish(c)


def rescue() -> Image.Image:
    c, rng = card("#0a0c20", "#141838", "#0a0c20"), Random(5)
    stars(c, 7)
    haze(c, 18, "#4c3c98", 0.45)
    c.glow(270, 290, 900, "#ff9810", 1, "normal")
    rays(c, 3, 270, 290, 1200, "#ffd060", 0.45)
    c.glow(270, 290, 420, "#ffe070")
    c.fill(oval(270, 290, 70), "#ffffff", 1, 22)
    with c.group(270, 290, 0.96):
        mender(c, 3, 0.26)
    rays(c, 8, 270, 290, 520, "#ffe090", 0.6)
    c.glow(270, 290, 240, "#ffe8b0", 0.8)
    sparks(c, 4, 270, 290, 90, 1000, "#ffe8a8", 300)
    for _ in range(34):
        shard = turn(scale(poly("-10,-6 8,-9 12,4 0,3 -6,10"), rng.uniform(0.3, 1.3)), rng.uniform(0, 360))
        shard = move(shard, rng.uniform(380, 1260), rng.uniform(0, 540))
        c.fill(shard, "#281848")
        c.fill(shard - move(shard, 2, 0), "#ffc878")
    tow = stroke("762,384 820,342 890,272", 4)
    c.fill(tow.buffer(3), "#ffc860", 0.8, 4)
    c.fill(tow, "#fff8e0")
    with actor(c, 620, 402, 0.78, -10, rim="#ffe8b0", light=(-3.4, -1)) as f:
        fighter(f, "#b8c0d0", "#6c7898", crew.sixpence, CAST["sixpence"].glad, True)
    with actor(c, 990, 200, 1.2, -15, rim="#ffe8b0", light=(-3, -0.6)) as f:
        kite(f, Look("smirk", 0.24, 14, pupil=0.5, gaze=(0.25, 0), brows=(-3, -3)))
    return finish(c, 0.45, 0.2)
