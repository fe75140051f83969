"""Story cards: into the Wainscot, and within earshot of Sixpence."""

import math
from random import Random

from PIL import Image

from . import crew
from .arms import COAT, GREY, QUILT, SILVER, Arm, tuppence_left, tuppence_right
from .craft import carrier, carrier_plan, kit_a, mite
from .faces import CREAM, Look
from .farmland import farm
from .figure import INK
from .greebles import ACID, BRASS, IRON, STEEL
from .lettering import words
from .portraits import CAST
from .poses import forearms, headphones, onlooker, tears, tuppence_posed
from .props import boards, dial, lighthouse, snapshot
from .scenery import FRAME, LEFT, actor, beam, card, finish, haze, rays, sparks, stars
from .shapes import bars, blob, box, cog, edge, join, move, oval, poly, ring, rounded, scale, star, stroke, turn
from .works import fortress, plated_world, plating


def wainscot() -> Image.Image:
    c = card("#08060f", "#1c1034", "#0c0818")
    stars(c, 6)
    haze(c, 14, "#5c34a0", 0.55)
    haze(c, 15, "#68902c", 0.3, 0, 1)
    c.glow(820, 250, 560, "#78a830", 0.75)
    rays(c, 9, 820, 250, 720, "#a0d040", 0.2)
    for x, y, r, teeth in ((250, 106, 104, 26), (1220, 60, 150, 36), (1210, 470, 94, 24), (500, 44, 48, 12)):
        spokes = join(turn(box(x - r * 0.85, y - 4, r * 1.7, 8), a, x, y) for a in (0, 60, 120))
        tooth = move(poly("-7,4 -4,-11 4,-11 7,4"), x, y - r * 0.9)
        wheel = join(turn(tooth, i * 360 / teeth, x, y) for i in range(teeth)) | ring(x, y, r * 0.86, r * 0.1) | spokes
        with actor(c, 0, 0, tint="#887880") as f:
            f.solid(wheel, BRASS, depth=2, gloss=0.5)
    plated_world(c, 1, 250, 106, 70, "#6c58a8", 20)
    plated_world(c, 2, 1220, 60, 104, "#54488c", 150)
    plated_world(c, 5, 1210, 470, 62, "#6c58a8", 200)
    plated_world(c, 6, 500, 44, 30, "#54488c", 60)
    plated_world(c, 7, 60, 50, 22, "#54488c", 40)
    for line in ("300,110 470,110 660,140", "1170,440 1100,430 1000,350", "1140,110 1080,170 990,190",
                 "360,540 520,450 660,340"):
        c.fill(stroke(line, 4), "#0c0818")
        c.fill(stroke(line, 1), ACID, 0.45)
    c.glow(820, 250, 190, "#ffb860")
    with actor(c, 820, 250, 0.8) as f:
        fortress(f)
    c.glow(820, 250, 130, "#ffb860", 0.7)
    with actor(c, 820, 253, 0.24, -14, rim="#fff0c0") as f:
        kit_a(f, CAST["sixpence"].calm, "#ffd060")
    rng = Random(2)
    for i in range(22):
        with actor(c, 470 + i * 11 + rng.uniform(-20, 20), 520 - i * 5 + rng.uniform(-26, 26), 0.17 - i * 0.005, -28,
                   tint="#9088b0") as f:
            mite(f)
    beam(c, "62,176 62,184 -80,250 -80,130", "#ffe890", 0.5, 3)
    for x, y, size, angle in ((60, 306, 0.8, 0), (352, 476, 0.6, 58)):
        with actor(c, x, y, size, angle, rim="#d8f890", tint="#c8c0e0") as f:
            lighthouse(f)
    with actor(c, 218, 334, 0.46, 28, rim="#d8f890", tint="#c0b8d8") as f:
        farm(f)
    plated_world(c, 4, 60, 640, 340, "#7058b0", -8)
    haze(c, 16, "#402878", 0.4, -0.6, 1)
    with actor(c, 384, 262, 0.28, -3, rim="#d8f890", tint="#d8d0f0") as f:
        carrier(f)
    return finish(c)


def gap() -> Image.Image:
    c = card("#060a20", "#101c48", "#060a20")
    stars(c, 17)
    haze(c, 41, "#2858a8", 0.6)
    c.glow(1300, 240, 760, "#68a828", 0.85)
    rays(c, 2, 1420, 220, 1000, "#c8f060", 0.25)
    c.glow(1380, 220, 360, "#e0ff90", 0.8)
    plated_world(c, 3, 1130, 170, 44, "#6c58a8", 10)
    plated_world(c, 8, 1216, 300, 24, "#6c58a8", -20)
    with c.group(130, 130, 1, -16):
        c.glow(0, 0, 330, "#3890e0", 0.9)
        for r, width, alpha in ((210, 16, 0.2), (170, 22, 0.4), (132, 20, 0.7), (104, 14, 1)):
            c.fill(scale(ring(0, 0, r, width), 1, 0.26), "#b8f0ff", alpha, 1.6)
        c.fill(ring(0, 0, 62, 9), "#d8f8ff", 1, 3)
        c.fill(oval(0, 0, 58), "#02030a")
        c.fill(scale(ring(0, 0, 110, 30), 1, 0.26) & box(-200, 0, 400, 99), "#d8f8ff", 0.95, 1.6)
    with c.group(640, 280, 1, -5):
        for seed, side in ((1, 1), (2, -1)):
            wall = scale(poly("-250,420 -230,300 -150,290 -130,236 -20,226 10,186 330,186 350,214 520,222 560,262 "
                              "800,280 800,420"), 1, side)
            for x, y, r in ((-190, 280, 52), (440, 232, 46), (640, 290, 62)):
                with actor(c, x, y * side, rim="#d8f890", tint="#9888a0") as f:
                    f.solid(cog(0, 0, r, 10) - oval(0, 0, r * 0.3), BRASS)
            c.fill(wall.buffer(8), "#04030a", 0.7, 8)
            plating(c, seed, wall, 52, "#140c28", "#543c90")
            with actor(c, 0, 0, rim="#d8f890", light=(1, -2 * side)) as f:
                f.solid(edge(wall, 12), "#483870", depth=3)
                f.solid(box(10, 192 * side - 9, 320, 18, 3), BRASS,
                        [(join(bars(f"{x},{192 * side - 14} {x + 20},{192 * side + 14}", 11)
                               for x in range(0, 340, 30)), INK)], 3)
        with actor(c, 10, 0, 1.07, rim="#e0ffa0", tint="#d8dcf4", light=(1.6, 0)) as f:
            carrier_plan(f)
        for seed, y in enumerate((-182, 182)):
            c.glow(200, y, 90, "#ffc060")
            sparks(c, seed, 200, y, 12, 90, "#fff0b0", 60)
            c.fill(star(214, y, 22, 3, 4) | star(170, y, 13, 2, 4), "#ffffff")
    return finish(c, 0.5, 0.2)


def loop() -> Image.Image:
    c, rng = card("#0c0820", "#201440", "#0c0820"), Random(7)
    haze(c, 43, "#5c34a0", 0.6)
    with c.group(blur=2):
        for x, y, size in ((1130, 120, 0.62), (1236, 250, 0.7), (1090, 300, 0.46), (1260, 50, 0.4), (60, 70, 0.45),
                           (200, 50, 0.34), (1010, 40, 0.34)):
            onlooker(c, x, y, size, rng.uniform(-24, 10), "#2c1c54", "#583c98")
    c.glow(780, 250, 560, "#3890d8", 0.7)
    with c.group(780, 244):
        for second in range(5):
            arc = ring(0, 0, 212, 12) & turn(poly("0,0 10,-400 372,-146"), second * 72)
            c.fill(arc, "#58c8ff", 0.8, 7)
            c.fill(arc, "#ffc860" if second == 4 else "#c8f0ff", 0.9)
        c.fill(join(turn(box(-1, -236, 2, 10), a) for a in range(0, 360, 6)), "#c8f0ff", 0.5)
    look = Look("beam", 0.04, -4, 0.18, 0.74, (0.3, 0.16), (4, 5), -4, 4)
    for x, size, alpha in ((70, 0.8, 0.22), (200, 0.96, 0.32), (356, 1.14, 0.44), (544, 1.36, 0.58)):
        with c.group(alpha=alpha), actor(c, x, 420 - size * 96, size, rim="#ffffff", tint="#70c0ff") as f:
            crew.sixpence(f, look)
    reaching = Arm((56, 98), (100, 122), (156, 104), QUILT, SILVER)
    with actor(c, 780, 256, 1.66, rim="#ffd080", tint="#fff4ec", light=(2, 1.4)) as f:
        reaching.upper(f)
        crew.sixpence(f, look)
    with actor(c, 0, 0, rim="#9cd8ff", tint="#b8b8d8", light=(0, -2)) as f:
        f.solid(stroke("-70,440 -30,150 110,-30", 30) | stroke("1350,440 1310,150 1170,-30", 30), "#78809c")
        f.solid(blob("-90,430! 240,462 640,474 1040,440 1370,410! 1370,570! -90,570!"), "#48506c", depth=0)
        f.solid(stroke("-90,430 240,462 640,474 1040,440 1370,410", 18), "#8c5c38", depth=5, gloss=0.3)
        for x, y, r, reading in ((90, 504, 28, -30), (176, 512, 22, 20), (520, 522, 24, -10), (1220, 480, 28, 110)):
            dial(f, x, y, r, reading, "#c8ecf0")
        for x in range(600, 860, 46):
            f.solid(oval(x, 516, 11), IRON, depth=2, cast=2)
            f.solid(bars(f"{x},516 {x + 3},{500 if x % 4 else 532}", 6), STEEL, depth=2, cast=2)
    snapshot(c, 350, 484, 0.32, -7)
    with actor(c, 1060, 462, 1, -5) as f:
        f.solid(box(-56, 26, 112, 34, 5), BRASS, [(words("DRIVE", 0, 43, 18), "#38200c")], 3)
        f.solid(oval(0, -14, 38), STEEL, depth=4, gloss=0.6)
        f.solid(oval(0, -14, 29), "#ffa020", [(oval(-3, -17, 19), "#ffe080"), (oval(-6, -20, 9), "#ffffff")], 0, 0)
    with actor(c, 780, 256, 1.66, rim="#ffd080", tint="#fff4ec", light=(2, 1.4)) as f:
        reaching.fore(f)
    c.glow(1058, 446, 230, "#ff9820", 0.75)
    return finish(c, 0.5, 0.15)


def answer() -> Image.Image:
    c = card("#0c0820", "#281850", "#181030")
    stars(c, 19, 200, 420)
    haze(c, 45, "#5c34a0", 0.6)
    c.glow(1130, 200, 380, "#78a830", 0.6)
    with actor(c, 1130, 200, 0.42, tint="#9890b8", blur=1.4) as f:
        fortress(f)
    c.glow(1130, 200, 90, "#ffb860")
    c.fill(star(1130, 200, 20, 2.6, 4), "#fff8e0")
    panes = join(rounded(poly(pane), 26) for pane in (
        "-120,36 400,36 430,390 -120,390", "436,36 900,36 880,390 462,390", "936,36 1400,36 1400,390 912,390"))
    c.fill(FRAME - panes, c.linear(0, 0, 0, 540, "#101830", "#202c50"))
    c.fill(edge(panes, 4), "#6878b0", 0.6)
    c.glow(620, 420, 560, "#e08838", 0.5)
    look = Look("flat", 0.06, -20, 0.04, 0.78, (0.34, -0.14), (3, 3), 26, -4)
    arms = tuppence_right((-108, 126), (-94, 42)), tuppence_left((80, 148), (14, 158))
    with actor(c, 210, 292, 1.25, 0, rim="#ffd898", tint="#d0c4d8", light=(2.6, 1)) as f:
        tuppence_posed(f, look, arms)
        tears(f, look)
        headphones(f, look)
    resting = Arm((-100, 98), (-128, 146), (-50, 158), COAT, GREY, 44)
    holding = Arm((100, 98), (140, 144), (68, 120), COAT, GREY, 44)
    with actor(c, 730, 196, 1.85, 0, rim="#ffd898", tint="#fff0e4", light=(-1.6, 1.2)) as f:
        resting.upper(f)
        holding.upper(f)
        crew.bunting(f, Look("flat", 0.3, -17, 0.08, 0.74, (0.3, -0.04), (3, 3), 12, 3), False)
    c.fill(box(LEFT, 478, 1500, 90), c.radial(600, 478, 800, "#a87040", "#503424", "#18121c"))
    boards(c, 7, 477, 90)
    c.fill(oval(1162, 512, 130, 13) | oval(418, 528, 96, 9), "#140c10", 0.6, 5)
    with actor(c, 0, 0, rim="#ffd898", tint="#fff0e4", light=(-2, 1)) as f:
        coil = " ".join(f"{496 + t * 3.8 + 9 * math.sin(t * math.pi / 2):.1f},"
                        f"{512 + 18 * math.sin(t / 25) + 9 * math.cos(t * math.pi / 2):.1f}" for t in range(96))
        f.solid(stroke(coil, 3.4), "#484058", depth=0, cast=0, line=0.5)
        f.solid(oval(862, 484, 46, 13), STEEL, depth=4)
        f.solid(bars("836,372 861,478", 20), BRASS, depth=5, gloss=0.6)
        head = turn(box(792, 282, 68, 98, 32), -14, 826, 331)
        grille = turn(join(box(790, y, 72, 3.4) for y in range(294, 352, 9)), -14, 826, 331)
        f.solid(head, STEEL, [(grille, IRON), (turn(box(790, 354, 72, 10), -14, 826, 331), BRASS)], gloss=0.7)
    with actor(c, 210, 292, 1.25, rim="#ffd898", tint="#d0c4d8", light=(2.6, 1)) as f:
        forearms(f, arms)
    with actor(c, 730, 196, 1.85, rim="#ffd898", tint="#fff0e4", light=(-1.6, 1.2)) as f:
        forearms(f, (resting, holding))
    with actor(c, 36, 90, 0.85, rim="#ffd898", tint="#fff0e4", light=(-2, 1)) as f:
        f.solid(box(350, 404, 196, 112, 16), "#7c4c2c", [(join(box(x, 420, 4, 80, 2) for x in range(366, 430, 10)),
                                                          "#301c14")], gloss=0.3)
        wave = bars("446,444 458,444 464,430 472,458 480,426 488,454 494,444 528,444", 2.4)
        f.solid(box(440, 420, 92, 48, 6), "#ffc860", [(wave, "#6c3410")], 0, 0)
        f.solid(oval(462, 492, 12) | oval(510, 492, 12), CREAM, depth=3, cast=3)
    c.glow(449, 467, 120, "#ffa030", 0.6)
    with actor(c, 1170, 548, 1.3, 3, rim="#ffd898", tint="#d8ccd8", light=(-2, 0)) as f:
        crew.peaked_cap(f)
    return finish(c, 0.5, 0.12)
