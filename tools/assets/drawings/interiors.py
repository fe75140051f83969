"""The story cards that are set indoors."""

from PIL import Image

from . import crew
from .canvas import Canvas
from .exteriors import farm, fields
from .faces import CREAM, Look, paw
from .figure import Figure
from .greebles import BRASS, IRON, LILAC, STEEL, arm, greeble, rivets, spanner
from .portraits import CAST
from .scenery import FRAME, actor, card, finish, haze, rays
from .shapes import Shape, bars, blob, box, brush, cog, edge, join, move, oval, pair, poly, ring, scale, stroke, sym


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


def stamp() -> Image.Image:
    c = card("#0c1424", "#182c3c", "#101828")
    c.fill(join(box(x, 0, 3, 540) for x in range(30, 1280, 190)), "#080c18", 0.6)
    with actor(c, 0, 0, tint="#506c88", blur=1.2) as f:
        holes = join(oval(x, y, 1.6) for x in range(70, 440, 22) for y in range(76, 290, 22))
        f.solid(box(52, 58, 396, 240, 6), "#8c7458", [(holes, "#3c3028")])
        for i in range(5):
            f.solid(move(scale(spanner(0, 0, 0), 1 - i * 0.12), 100 + i * 48, 164 - i * 8), STEEL, depth=3)
        f.solid(cog(384, 130, 38) - oval(384, 130, 12), BRASS)
        f.solid(ring(370, 236, 34, 7) | ring(376, 240, 30, 6), "#d8742c", depth=2)
        f.solid(box(-10, 16, 1300, 16) | join(box(x, 11, 14, 26) for x in range(90, 1280, 210)), IRON, depth=4)
    door = box(1076, 96, 170, 420, 40)
    c.fill(door.buffer(12), "#080c18")
    c.fill(door, c.linear(0, 96, 0, 440, "#5c88b8", "#284068"))
    c.glow(1160, 220, 240, "#4878b0", 0.4)
    with c.group(clip=door), actor(c, 1176, 274, 0.76, 0, True, "#ffffff", "#485888", 0.9) as f:
        crew.bunting(f, Look("frown", 0.46, -14, gaze=(0.2, 0.25), ears=20, tilt=6))
    c.glow(640, 300, 480, "#e08838", 0.55)
    with c.group(tint="#b0a0a0", blur=0.5):
        snapshot(c, 990, 120, 0.34, 6)
    with actor(c, 770, 252, 1.5, -3, False, "#ffe8b0", "#fff0dc", light=(-2, -2)) as f:
        f.facing = -1
        crew.tuppence(f, Look("gasp", 0, -16, 0, 0.3, (-0.26, 0.24), (3, 3), 30, -7))
    c.fill(FRAME, c.radial(600, 280, 560, "#101830/0", "#101830/0", "#101830/0.45", "#101830/0.3"))
    c.fill(box(0, 440, 1280, 100), c.radial(560, 450, 640, "#e0a058", "#7c4c2c", "#1c141c"))
    c.fill(join(brush(f"{x},{y} {x + 200},{y + 2} {x + 460},{y}", 2) for x, y in
                ((0, 462), (380, 500), (700, 470), (820, 516), (120, 522))) | box(0, 438, 1280, 3), "#24140c", 0.5)
    c.fill(oval(410, 478, 130, 14) | oval(980, 484, 44, 8) | oval(820, 468, 50, 10), "#24140c", 0.55, 5)
    with actor(c, 390, 304, 1.08, -4, rim="#ffe8b0", tint="#fff0dc", light=(2, -3)) as f:
        greeble(f, Look("smirk", 0, gaze=(0.35, -0.2), pupil=0.75, tilt=-6), False)
        arm(f, "-40,88 -64,108 -62,134")
        arm(f, "40,84 72,80 88,56")
        f.solid(box(-6, 82, 44, 36, 4), BRASS, [(makers_mark(16, 101, 14), "#4c2c14")], depth=2)
    c.fill(poly("424,394 560,300 570,452 426,428"), "#fff0c8", 0.14, 2)
    with actor(c, 0, 0) as f:
        f.solid(stroke("650,426 730,470", 18), "#6a4028", depth=5)
        f.solid(oval(586, 380, 84), "#8c6c30", depth=4, gloss=0.6)
        f.solid(oval(586, 380, 73), LILAC, [(box(526, 322, 120, 116, 10).buffer(2), "#4c2c14"),
                                            (box(526, 322, 120, 116, 10), "#f0c868")], depth=6, cast=0)
        f.fill(makers_mark(587.5, 386, 46), "#fff4c8")
        f.fill(makers_mark(586, 384, 46), "#4c2c14")
        rivets(f, "536,428 636,428", 3.4, BRASS)
        f.fill(brush("524,364 540,332 574,316", 7), "#ffffff", 0.7)
        cuffs = join(bars(f"{x},410 {x + 8},490", 5) for x in range(846, 930, 20))
        f.solid(stroke("872,412 896,446! 830,456", 46), "#d8c4a0", [(cuffs, "#b08858")])
        paw(f, 700, 448, -56, CREAM, 1.6)
        paw(f, 802, 456, -98, "#ee8a34", 1.5)
    with actor(c, 0, 0, tint="#c0a898") as f:
        mug(f, 976, 484, CREAM)
        f.fill(makers_mark(975, 461, 16), "#2c8088")
        f.solid(move(scale(spanner(0, 0, 80), 1.1, 0.55), 190, 492), STEEL, depth=3)
        f.solid(join(move(scale(cog(0, 0, 15, 6) - oval(0, 0, 5), 1, 0.5), x, y)
                     for x, y in ((540, 502), (1050, 500), (580, 516))), BRASS, depth=2)
    c.fill(poly("490,96 610,82 960,470 250,470"), c.linear(0, 80, 0, 470, "#ffe0a0/0.5", "#ffe0a0/0.1", "#ffe0a0/0"),
           1, 7, "screen")
    with actor(c, 548, 84, 1, -7) as f:
        f.solid(bars("0,-50 0,-110", 6), IRON, depth=2)
        f.solid(sym("0,-62! 14,-62! 18,-46! 52,-30 72,4! 0,4!"), "#24584c", gloss=0.3)
        f.solid(oval(0, 4, 70, 10), "#fff4d0", depth=0, cast=0)
    c.glow(550, 94, 150, "#ffd890", 0.8)
    return finish(c, 0.6, 0.15)


def home() -> Image.Image:
    c = card("#c88850", "#e0a868", "#a86838")
    c.fill(join(box(x, 0, 16, 540) for x in range(0, 1280, 44)), "#fff0c8", 0.1)
    window = box(150, 26, 860, 390, 50)
    with c.group(clip=window):
        c.fill(FRAME, c.linear(0, 20, 0, 270, "#58b0d8", "#b0e0e0", "#fff0c0"))
        haze(c, 4, "#ffffff", 0.9, stretch=4)
        fields(c, 236, "#e8e8b0")
        c.fill(oval(900, 262, 84, 10), "#6c4428")
        with actor(c, 904, 240, 0.34, -13, tint="#f0f8e8") as f:
            farm(f)
        c.glow(580, 110, 330, "#fff0b0")
        c.fill(oval(580, 110, 38), "#ffffff", 1, 4)
    with actor(c, 0, 0) as f:
        f.solid(edge(window, 20) | box(404, 26, 10, 390) | box(746, 26, 10, 390), CREAM, depth=4)
        curtain = blob("380,-10! 420,120 478,270! 452,470! 520,470! 510,270! 520,-10!")
        folds = join(brush(f"{x},-10 {x + 14},130 {470 + x / 20},268", 7) for x in (420, 452, 486))
        f.solid(move(pair(curtain), 580, 0), "#3c8c88", [(move(pair(folds), 580, 0), "#286c70")], depth=12)
        f.solid(move(pair(box(472, 262, 44, 13, 5)), 580, 0), crew.GOLD, depth=3)
    c.glow(580, 200, 620, "#ffc860", 0.25)
    rays(c, 6, 580, 110, 760, "#fff0c0", 0.35)
    sun, warm = "#fff8d8", "#fff4e4"
    with actor(c, 300, 232, 0.78, -2, rim=sun, tint=warm) as f:
        crew.dray(f, Look("flat", 0.3, -12, 0.14, gaze=(0.3, 0.1), tilt=4))
    with actor(c, 796, 262, 0.74, 3, True, sun, warm, light=(-3, -2)) as f:
        crew.fennel(f, Look("smirk", 0.4, 0, pupil=0.45, gaze=(-0.4, -0.1), brows=(6, -2), tilt=3))
    with actor(c, 150, 336, 0.9, 2, rim=sun, tint=warm) as f:
        crew.bunting(f, CAST["bunting"].glad)
    with actor(c, 960, 366, 0.86, -2, True, sun, warm, light=(-3, -2)) as f:
        crew.biscuit(f, CAST["biscuit"].glad)
    with actor(c, 680, 322, 1.02, -5, True, sun, warm, light=(0, -3.5)) as f:
        crew.sixpence(f, Look("beam", 0.06, -10, 0.22, 0.76, (0.2, 0), (4, 4), -4, 5), False)
    with actor(c, 516, 322, 1.02, 3, rim=sun, tint=warm, light=(0, -3.5)) as f:
        crew.tuppence(f, Look("grin", 1, -10, brows=(2, 2), ears=4, tilt=6))
    with actor(c, 356, 376, 0.8, 0, rim=sun, tint=warm) as f:
        crew.pip(f, Look("smile", 0.26, 0, 0.1, 0.7, (0.3, -0.1), (2, 4), tilt=-3))
    with actor(c, 1196, 300, 0.56, -4, True, sun, light=(-3, -2)) as f:
        steps = join(box(-56, y, 112, 12) for y in (160, 230, 300))
        f.solid(pair(bars("44,164 70,440", 12)) | steps, "#8c5c30", depth=4)
        greeble(f, CAST["greeble"].glad, False)
        arm(f, "40,88 110,30 130,-110")
        arm(f, "-40,88 -96,30 -84,-126")
    c.fill(bars("1130,130 1176,84 1226,150", 2) | oval(1176, 84, 4), "#4c2c14")
    snapshot(c, 1184, 182, 0.4, -17)
    cloth = join(box(x, 470, 32, 80) for x in range(0, 1280, 64))
    c.fill(box(0, 470, 1280, 80), "#fff4e0")
    c.fill(cloth, "#58a0c8", 0.3)
    c.fill(join(box(0, y, 1280, 11 + (y - 470) / 5) for y in (476, 502, 534)), "#58a0c8", 0.3)
    c.fill(box(0, 468, 1280, 80), c.linear(0, 468, 0, 540, "#603020/0.4", "#603020/0", "#603020/0.15"))
    with actor(c, 0, 0, tint=warm) as f:
        paw(f, 748, 402, -150, "#ee8a34", 1.05)
        for x, colour in ((100, "#9a9eb2"), (318, CREAM), (394, CREAM), (500, CREAM), (690, "#c8ceda"),
                          (890, crew.WHITE), (1016, crew.WHITE)):
            paw(f, x, 470, 180, colour, 1.05)
        c.fill(oval(596, 520, 70, 8) | oval(220, 512, 34, 6) | oval(950, 516, 72, 9) | oval(800, 508, 34, 6),
               "#603020", 0.35, 3)
        mug(f, 216, 510, "#24356c")
        mug(f, 796, 506, "#5c7c3c")
        pot = oval(596, 486, 44, 35) | ring(644, 482, 18, 8) | brush("560,498 538,484 526,460", 18, 1, 0.5)
        f.solid(pot | oval(596, 448, 7), crew.ORANGE, [(stroke("550,484 596,494 640,484", 9), CREAM)], gloss=0.5)
        f.solid(oval(950, 508, 66, 12), crew.WHITE, depth=3)
        for x, y in ((922, 502), (974, 502), (948, 494)):
            f.solid(oval(x, y, 22, 9), "#e0a850", [(oval(x - 6, y - 2, 2) | oval(x + 7, y, 2), "#6a4028")], 3, 2)
    return finish(c, 0.3, 0.12)
