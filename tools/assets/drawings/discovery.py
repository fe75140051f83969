"""Story cards: the night that Tuppence finds out what the Greebles are."""

import math
from random import Random

from PIL import Image

from . import crew
from .arms import COAT, GINGER, GREY, SHIRT, Arm, tuppence_left, tuppence_right
from .canvas import Canvas
from .craft import kit_a
from .faces import CREAM, Look
from .figure import Figure
from .greebles import ACID, BRASS, IRON, STEEL, arm, greeble, rivets, spanner
from .lettering import words
from .portraits import CAST
from .poses import forearms, pip_from_behind, tears, tuppence_from_behind, tuppence_posed
from .props import back_plate, boards, dial, lamp, makers_mark, mug, snapshot
from .scenery import FRAME, LEFT, RIGHT, actor, bulkhead, card, finish, haze, wash
from .shapes import bars, blob, box, brush, cog, edge, join, move, oval, pair, poly, ring, scale, stroke, sym, turn


def magnifier(c: Canvas, x: float, y: float) -> None:
    """Held over a back plate, with the maker's mark filling its lens."""
    c.fill(oval(x + 6, y + 12, 72), "#140c10", 0.4, 5)
    with actor(c, x, y) as f:
        f.solid(bars("60,28 176,84", 20), "#6a4028", [(oval(56, 26, 24), BRASS)], 5)
    with c.group(clip=oval(x, y, 64)), actor(c, x - 2, y + 18, 1.7, 5) as f:
        back_plate(f)
    with actor(c, x, y) as f:
        f.fill(oval(0, 0, 64), c.radial(-8, -8, 72, "#ffffff/0.2", "#d8f0ff/0.1", "#305070/0.4"))
        f.fill(brush("-52,-10 -38,-38 -10,-52", 7), "#ffffff", 0.8)
        f.solid(ring(0, 0, 67, 11), STEEL, depth=3, gloss=0.7)


def stamp() -> Image.Image:
    c = card("#0c1424", "#182c3c", "#101828")
    c.fill(join(box(x, 0, 3, 540) for x in range(30, RIGHT, 190)), "#080c18", 0.6)
    with actor(c, 0, 0, tint="#506c88", blur=1.2) as f:
        holes = join(oval(x, y, 1.6) for x in range(70, 440, 22) for y in range(76, 290, 22))
        f.solid(box(52, 58, 396, 240, 6), "#8c7458", [(holes, "#3c3028")])
        for i in range(5):
            f.solid(move(scale(spanner(0, 0, 0), 1 - i * 0.12), 100 + i * 48, 164 - i * 8), STEEL, depth=3)
        f.solid(cog(384, 130, 38) - oval(384, 130, 12), BRASS)
        f.solid(ring(370, 236, 34, 7) | ring(376, 240, 30, 6), "#d8742c", depth=2)
        f.solid(box(LEFT, 16, 1500, 16) | join(box(x, 11, 14, 26) for x in range(90, 1280, 210)), IRON, depth=4)
    door = box(1076, 96, 170, 420, 40)
    c.fill(door.buffer(12), "#080c18")
    c.fill(door, c.linear(0, 96, 0, 440, "#5c88b8", "#284068"))
    c.glow(1160, 220, 240, "#4878b0", 0.4)
    with c.group(clip=door), actor(c, 1176, 274, 0.76, 0, True, "#ffffff", "#485888", 0.9) as f:
        crew.bunting(f, Look("frown", 0.46, -14, gaze=(0.2, 0.25), ears=20, tilt=6))
    c.glow(640, 300, 480, "#e08838", 0.55)
    with c.group(tint="#b0a0a0", blur=0.5):
        snapshot(c, 1016, 270, 0.26, 6)
    arms = tuppence_right((-72, 154), (-142, 130)), tuppence_left((90, 152), (22, 166))
    with actor(c, 820, 212, 1.5, 0, False, "#ffe8b0", "#fff0dc", light=(-2, -2)) as f:
        f.facing = -1
        tuppence_posed(f, Look("gasp", 0, -16, 0, 0.3, (-0.3, 0.26), (3, 3), 30, -10), arms)
    c.fill(FRAME, c.radial(640, 280, 640, "#101830/0", "#101830/0", "#101830/0", "#101830/0.45", "#101830/0.3"))
    c.fill(box(LEFT, 440, 1500, 120), c.radial(560, 450, 640, "#e0a058", "#7c4c2c", "#1c141c"))
    c.fill(join(brush(f"{x},{y} {x + 200},{y + 2} {x + 460},{y}", 2) for x, y in
                ((0, 462), (380, 500), (700, 470), (820, 516), (120, 522))) | box(LEFT, 438, 1500, 3), "#24140c", 0.5)
    c.fill(oval(370, 478, 190, 14) | oval(1054, 484, 44, 8) | oval(890, 478, 90, 10), "#24140c", 0.55, 5)
    with actor(c, 280, 304, 1.08, -4, rim="#ffe8b0", tint="#fff0dc", light=(2, -3)) as f:
        greeble(f, Look("smirk", 0, gaze=(0.35, -0.2), pupil=0.75, tilt=-6), False)
        arm(f, "38,88 66,96 92,70")
    with actor(c, 472, 372, 1.04, 5, rim="#ffe8b0", tint="#fff0dc", light=(2, -3)) as f:
        back_plate(f)
    with actor(c, 280, 304, 1.08, -4, tint="#fff0dc") as f:
        arm(f, "-40,88 10,118 98,106")
    magnifier(c, 492, 352)
    with actor(c, 820, 212, 1.5, rim="#ffe8b0", tint="#fff0dc", light=(-2, -2)) as f:
        forearms(f, arms)
    with actor(c, 0, 0, tint="#c0a898") as f:
        mug(f, 1050, 484, CREAM)
        f.fill(makers_mark(1049, 461, 16), "#2c8088")
        f.solid(move(scale(spanner(0, 0, 80), 1.1, 0.55), 130, 492), STEEL, depth=3)
        f.solid(join(move(scale(cog(0, 0, 15, 6) - oval(0, 0, 5), 1, 0.5), x, y)
                     for x, y in ((540, 502), (1130, 506), (580, 516))), BRASS, depth=2)
    c.fill(poly("490,96 610,82 960,470 250,470"), c.linear(0, 80, 0, 470, "#ffe0a0/0.5", "#ffe0a0/0.1", "#ffe0a0/0"),
           1, 7, "screen")
    lamp(c, 548, 84, 1, -7)
    c.glow(550, 94, 150, "#ffd890", 0.8)
    return finish(c, 0.6, 0.15)


def blueprint(c: Canvas) -> None:
    chalk = "#e0f0ff"
    c.fill(box(-146, -182, 310, 390), "#140c10", 0.5, 6)
    c.fill(box(-155, -195, 310, 390, 3), c.linear(-150, -190, 150, 190, "#3c78c0", "#24508c"))
    c.fill(join(box(v, -180, 0.8, 360) for v in range(-140, 141, 20))
           | join(box(-140, v, 280, 0.8) for v in range(-180, 181, 20)), chalk, 0.16)
    head = sym("0,-62 44,-50 68,-10 70,30 46,64 0,74")
    body = oval(0, 94, 44, 42) | pair(stroke("18,116 30,134 26,152", 10) | blob("14,160! 20,146 40,148 50,160!")
                                      | stroke("38,88 66,100 84,82", 9) | oval(88, 76, 11))
    lines = edge(head | pair(box(62, -2, 18, 28, 4)), 3) | (edge(body, 3) - head) | stroke("-20,44 0,52 22,42", 3)
    lines |= join(ring(x, y, r, 3) | oval(x, y, r * 0.4) for x, y, r in ((0, -32, 13), (-29, 4, 22), (31, 7, 17)))
    lines |= pair(bars("24,-58 40,-92", 3) | ring(43, -98, 6, 3)) | bars("122,-62 134,-62 128,-62 128,160 122,160", 1.4)
    c.fill(move(scale(lines, 0.86), 0, -44) | edge(box(-142, -182, 284, 364), 2) | box(-142, 112, 284, 2), chalk, 0.9)
    c.fill(words("KIT-A REPAIR MITE", 0, -158, 17) | words("QUANTITY", -38, 147, 21) | words("1", 90, 147, 26), chalk)
    c.fill(stroke("100,122 72,124 62,148 82,172 110,162 112,134 88,118", 3.4), "#ffb040")


def salvage() -> Image.Image:
    c, rng = card("#a8703c", "#8c5830"), Random(6)
    boards(c, 1, -16, 112)
    with c.group(190, 272, 1.08, -8):
        blueprint(c)
    heap = [(x + rng.uniform(-26, 26) + row % 2 * 60, y + rng.uniform(-18, 18))
            for row, y in enumerate(range(10, 600, 104)) for x in range(480, RIGHT, 136)]
    rng.shuffle(heap)
    for x, y in heap:
        if math.hypot((x - 700) / 1.3, y - 290) > 130:
            c.fill(oval(x - 8, y + 9, 70, 58), "#140c10", 0.55, 5)
            angle, tarnish = rng.uniform(-34, 34), rng.choice(["#e0d0d8", "#c8b8d0", "#b0b0c8", "#c0c8c8"])
            with actor(c, x, y, 0.68, angle, tint=tarnish) as f:
                back_plate(f)
    wash(c, 560, 250, 900, "#101430", 0.8)
    panes = join(poly(f"{x},-20 {x + 190},-20 {x - 130},560 {x - 320},560") for x in (790, 1016, 1242))
    c.fill(panes, c.linear(1280, 0, 500, 540, "#b0b098", "#b0b098/0.3"), 0.6, 5, "color-dodge")
    c.fill(oval(676, 290, 200, 160), "#0c0818", 0.7, 20)
    with actor(c, 700, 250, 1.72, -5, rim="#ffe8b0", light=(1.6, -1.2)) as f:
        back_plate(f)
    with actor(c, 0, 0, rim="#ffe8b0") as f:
        # Seen through her own eyes, so the ginger arm is at the left.
        forearms(f, (Arm((440, 800), (420, 570), (526, 352), SHIRT, GINGER, 104, -1),
                     Arm((990, 800), (1000, 560), (884, 326), SHIRT, CREAM, 104, -1)))
    return finish(c, 0.45, 0.12)


def sister() -> Image.Image:
    c, rng = card("#101a30", "#141c34"), Random(3)
    bulkhead(c, 560, "#060a14", "#6888b8")
    window = box(20, 30, 800, 420, 110)
    with c.group(clip=window):
        c.fill(FRAME, "#0a0820")
        haze(c, 31, "#48288c", 0.7)
        c.glow(500, 190, 420, "#508828", 0.55)
        for i in range(3000):
            far = (i / 3000) ** 1.7
            angle = i % 2 * math.pi + 8.5 * far ** 0.5 + rng.gauss(0, 0.42)
            u, v = math.cos(angle) * (14 + far * 560), math.sin(angle) * (6 + far * 240)
            size = (0.5 + far * 1.9) * (0.4 + rng.random() ** 4 * 1.3)
            eyes = oval(0, -1.7, 0.6) | oval(-1.2, 0, 1) | oval(1.3, 0.2, 0.8)
            c.fill(move(scale(eyes, size), 500 + u + v * 0.3, 190 + v - u * 0.14), ACID, rng.uniform(0.35, 0.95))
        c.glow(500, 190, 170, "#ffb050")
        c.glow(500, 190, 90, "#fff0c0")
        with actor(c, 502, 192, 0.22, -14, rim="#fff0c0") as f:
            kit_a(f, CAST["sixpence"].calm, "#ffd060")
    with actor(c, 0, 0, tint="#8088b0") as f:
        f.solid(edge(window, 24), crew.STEEL, depth=5, gloss=0.3)
        rivets(f, "200,30 340,30 480,30 620,30 20,170 20,310", 4)
    with actor(c, 220, 346, 1.25, 2, rim="#d0f890", tint="#a8a8d0", light=(2.4, -2)) as f:
        crew.pip(f, Look("frown", 0.06, -12, 0, 0.72, (0.36, -0.08), (3, 3), 20, 5))
    c.glow(1000, 260, 520, "#c87030", 0.4)
    look = Look("frown", 0.1, -22, 0.04, 0.76, (-0.22, -0.06), (3, 3), 34, -4)
    arms = tuppence_right((-80, 140), (-142, 120)), tuppence_left((88, 138), (22, 144))
    with actor(c, 980, 230, 1.92, 0, rim="#ffd898", tint="#ffecdc", light=(-1.6, -0.8)) as f:
        f.facing = -1
        tuppence_posed(f, look, arms)
        tears(f, look)
    c.fill(box(LEFT, 498, 1500, 60), c.radial(660, 500, 760, "#b87840", "#5c3824", "#18121c"))
    boards(c, 2, 497, 60)
    c.fill(oval(622, 520, 130, 14), "#140c10", 0.6, 5)
    with actor(c, 612, 452, 0.92, -9, rim="#ffd898", tint="#f0dcd0", light=(-2, -2)) as f:
        back_plate(f)
    with actor(c, 980, 230, 1.92, rim="#ffd898", tint="#ffecdc", light=(-2, -2)) as f:
        forearms(f, arms)
    return finish(c, 0.6, 0.12)


def doorway() -> Image.Image:
    c = card("#0a1020", "#142038", "#101828")
    bulkhead(c, 440, "#04060e", "#6888b8")
    with actor(c, 0, 0, tint="#485c80") as f:
        f.solid(box(LEFT, 40, 1500, 14) | box(LEFT, 66, 1500, 7) | box(930, 40, 14, 400), IRON, depth=4)
        dial(f, 937, 170, 22, -50)
    with c.group(tint="#7880a8"):
        snapshot(c, 1090, 170, 0.34, 5)
    c.fill(box(LEFT, 436, 1500, 130), c.linear(0, 436, 0, 540, "#080c18", "#141c30"))
    door = box(526, 22, 288, 480, 64) & box(0, 0, 1280, 438)
    c.glow(670, 230, 520, "#5888c8", 0.55)
    with actor(c, 0, 0, tint="#6878a0") as f:
        f.solid(door.buffer(20) & box(0, -20, 1280, 460), crew.STEEL, depth=5)
        rivets(f, " ".join(f"{x},{y}" for x in (516, 824) for y in range(100, 430, 52)), 3)
    c.fill(door, c.radial(670, 170, 320, "#ffffff", "#d8ecff", "#88b4e0"))
    c.fill(join(edge(box(526 + d, 22 + d, 288 - d * 2, 600, 64 - d / 2), 5) for d in (22, 48)) & door, "#6c98c8", 0.25)
    c.fill(poly("526,438 814,438 1040,560 260,560"), c.linear(0, 438, 0, 560, "#c0dcf8", "#587cb0"), 1, 1.5)
    c.fill(join(bars(f"{670 + d},438 {660 + d * 2.8},560", 1.4) for d in range(-120, 121, 48)), "#284068", 0.4)
    c.fill(blob("596,440! 744,440! 800,470 900,570! 420,570! 540,470"), "#0c1224", 0.9, 3)
    with actor(c, 670, 192, 0.98, 0, rim="#ffffff", tint="#a4acd4", light=(0, -2.6)) as f:
        arms = (Arm((-104, 108), (-122, 170), (-58, 184), COAT, GREY, 38),
                Arm((104, 108), (122, 166), (60, 172), COAT, GREY, 38))
        for side in arms:
            side.upper(f)
        f.solid(pair(box(14, 190, 62, 60)), "#1c2448", depth=0)
        f.solid(pair(blob("16,258! 22,240 56,236 86,246 90,258!")), "#24243c", depth=3, gloss=0.4)
        with c.group(clip=sym("0,-200! 200,-200! 200,110! 130,124! 120,170 112,212! 60,226 0,230")):
            body = Figure(c, facing=-1)
            crew.bunting(body, Look("frown", 0.5, -15, 0.05, 0.6, (-0.2, 0.3), (1, 1), 24, -3))
            body.rim("#ffffff", 2.4, -1.6)
            body.rim("#ffffff", -2.4, -1.6)
        f.solid(sym("0,160! 119,160! 114,214! 60,228 0,232"), crew.NAVY,
                [(stroke("-114,206 0,224 114,206", 3), crew.GOLD)], 0, 0, 0, 0)
        f.solid(turn(box(-58, 128, 116, 84, 4) | box(-58, 120, 44, 14, 4), -6, 0, 170), "#f0cc84",
                [(words("KIT-A", -2, 153, 19, -6), "#4c2c14"), (turn(box(-60, 182, 120, 7), -6, 0, 170), "#8c401c")], 4)
        f.solid(cog(2, 186, 14, 11).buffer(2), "#c85820", [(ring(2, 186, 8, 2), "#7c3010")], 3, 2)
        forearms(f, arms)
    with actor(c, 200, 340, 2, 3, rim="#c8e4ff", tint="#686c98", blur=1, light=(2.2, -0.6)) as f:
        tuppence_from_behind(f, Look(ears=26, tilt=3))
    with actor(c, 1120, 410, 1.5, -3, rim="#c8e4ff", tint="#505888", blur=1, light=(-2.6, -0.8)) as f:
        pip_from_behind(f, Look(ears=8, tilt=-6))
    return finish(c, 0.55, 0.2)
