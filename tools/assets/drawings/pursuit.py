"""Story cards: from the raid on Radish to the Hearth."""

from random import Random

from PIL import Image

from . import crew
from .arms import tuppence_left, tuppence_right
from .canvas import mix
from .craft import barge, carrier, exhaust, fighter, kite, mite
from .faces import CREAM, Look
from .farmland import farm, field_gate, fields, radish, verge
from .figure import INK, Figure
from .greebles import ACID, BRASS, IRON, STEEL, arm, greeble
from .portraits import CAST
from .poses import forearms, headphones, tuppence_posed
from .props import boards, lighthouse, makers_mark, mug, tape_deck
from .scenery import (FRAME, LEFT, RIGHT, actor, beam, billows, boulder, bulkhead, card, finish, haze, rays, sparks,
                      stars)
from .shapes import bars, blob, box, brush, cog, join, move, oval, pair, poly, ring, scale, star, stroke, sym, turn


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
           | stroke("-120,70 -220,70 -250,110", 30) | pair(box(70, -210, 16, 80)))
    claw = brush("268,-130 298,-128 314,-104 308,-76", 15, 0.8) | brush("270,-132 256,-108 262,-86 282,-72", 15, 0.8)
    urn |= pair(oval(104, -126, 25) | brush("104,-126 202,-170", 27, 1, 0.6) | oval(202, -170, 16)
                | brush("202,-170 270,-130", 19, 1, 0.65) | oval(270, -130, 13) | claw)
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
    for x, y, size in ((676, 236, 0.36), (1216, 256, 0.45), (596, 256, 0.26), (1150, 340, 0.8), (560, 70, 0.25)):
        with c.group(alpha=0.25 + size * 0.5), actor(c, x, y, size, -8, True, tint="#284850", blur=1.5) as f:
            mite(f)
        c.glow(x - 52 * size, y + 9 * size, 40 * size, ACID)
        c.fill(oval(x - 52 * size, y + 9 * size, 8 * size), "#e8ff90", 1, 1)
    billows(c, 2, 380, 400, 56, "#d8f0e0", "#5c888c", 40, 1)
    haze(c, 7, "#c8e4d8", 0.6, -0.5, 1.2)
    with actor(c, 330, 130, 0.3, -3, rim="#e8fff0", tint="#b8d4dc") as f:
        fighter(f, "#6ca8f0", crew.WHITE, crew.biscuit, CAST["biscuit"].grim)
    with actor(c, 490, 196, 0.36, -6, rim="#e8fff0", tint="#e8f4f4") as f:
        kite(f, Look("flat", 0.3, 8, gaze=(0.3, -0.1)))
    with actor(c, 340, 346, 0.98, -4, rim="#e8fff0", tint="#c8e0e4") as f:
        carrier(f)
        f.solid(box(-62, 18, 60, 34, 7), "#ffd070", depth=0, cast=0)
        f.fill(move(scale(sym("0,-36 14,-34! 40,-58! 45,-20! 50,6 33,37! 60,70! 0,70!"), 0.2), -40, 38)
               | cog(-16, 42, 8), "#58341c")
        f.glow(-32, 35, 70, "#ffb040", 0.6)
        for x, y in ((236, -22), (226, 44)):
            f.solid(box(x - 22, y - 11, 26, 22, 8), BRASS, depth=3)
            beam(c, f"{x},{y - 9} {x},{y + 9} {x + 560},{y * 2.6 + 60} {x + 560},{y * 2.6 - 110}", "#fff0b8", 1, 5)
            f.solid(oval(x + 3, y, 6, 12), "#fffbe0", depth=0, cast=0)
            f.glow(x + 4, y, 64, "#ffd060")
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
    c.fill(poly("760,106 760,438 -90,578 -90,46"), c.linear(760, 0, 0, 0, "#0a0a1c/0.97", "#140c20/0.82"), 1, 7)
    for y, end in ((104, 36), (440, 580)):
        c.fill(brush(f"790,{y} -120,{end}", 20, 0.2), "#ff9030", 0.5, 9, "screen")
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


def gate() -> Image.Image:
    c, rng = card("#061020", "#0c2c40", "#28606c", "#28606c"), Random(2)
    stars(c, 21, 320, 380)
    c.glow(1120, 170, 560, "#a8e8d0", 0.9)
    for seed, left, right, lit, shade in ((4, 1150, -130, "#88c0b4", "#38686c"), (5, 1330, 0, "#e8fff0", "#6ca89c"),
                                          (7, 900, 210, "#c8ecdc", "#48807c")):
        billows(c, seed, left, right, 52, lit, shade, 0, 2)
    haze(c, 47, "#88c8b8", 0.3, 1, 0.4)
    with c.group(tint="#486c98"):
        fields(c, 384, "#78d8c0")
    trail = brush("560,230 740,250 920,210 1080,136", 90, 1, 0.05)
    c.fill(trail, ACID, 0.16, 14, "screen")
    for i in range(26, -1, -1):
        t = 1 - 0.88 ** i
        x, y = 720 + t * 370, 250 - t * t * 116 + rng.uniform(-60, 60) * (1 - t)
        c.glow(x - 22 * (1 - t), y + 4, 6 + 26 * (1 - t), ACID, 0.7)
        with actor(c, x, y, 0.03 + 0.27 * (1 - t), -8 - t * 20, tint="#90a8c8") as f:
            mite(f)
    c.fill(box(LEFT, 410, 1500, 160), c.linear(0, 410, 0, 540, "#24545c/0", "#1c4850", "#143840", "#0c2830"))
    lane = blob("474,392! 440,404 436,418 466,444 486,476 540,520 600,560! 220,560! 310,506 394,470 418,446 412,420 "
                "428,402")
    c.fill(lane, c.linear(0, 388, 0, 500, "#6c8c90/0.1", "#6c8c90/0.8", "#6c8c90"), 0.65, 0.8)
    c.fill(oval(274, 516, 44, 8) | oval(532, 516, 44, 8), "#04141c", 0.7, 3)
    with actor(c, 0, 0, rim="#b8f0d8", tint="#7898c0", light=(2, -2)) as f:
        for left, right in ((LEFT, 250), (570, 900)):
            for y, green in ((440, "#3c8858"), (470, "#2c7048"), (498, "#205838")):
                f.solid(join(oval(x, y + rng.uniform(-10, 10) + max(0, x - 600) ** 2 / 1100, rng.uniform(20, 30))
                             for x in range(left, right, 24)), green, line=0.5)
        for x in (262, 520):
            f.solid(box(x, 384, 32, 120, 3) | oval(x + 16, 372, 15) | box(x - 5, 382, 42, 10, 3), "#d8d0b8", depth=6)
            f.solid(box(x - 6, 494, 44, 40, 3), "#b8b098", depth=6, cast=0)
        f.solid(box(292, 408, 14, 7) | box(292, 466, 14, 7), IRON, depth=2)
    c.fill(bars("330,110 326,246", 2.4) | bars("560,70 548,212", 2.4), "#a8c0b8")
    with actor(c, 440, 272, 1, -9, rim="#d8ffe8", tint="#c8dcec", light=(1.6, -1.6)) as f:
        field_gate(f)
    with actor(c, 440, 160, 0.46, -6, rim="#d8ffe8", tint="#d0dcf0") as f:
        greeble(f, Look("grin", 0, 0, 0.2, 0.8, (-0.2, 0.3), tilt=-10), False)
        arm(f, "-38,88 -84,70 -108,20")
        arm(f, "38,88 64,104 70,130")
    for x, y in ((330, 92), (562, 56)):
        with actor(c, x, y, 0.62, -10, rim="#d8ffe8", tint="#c0d0f0") as f:
            exhaust(c, -76, 0, 110, 9, ACID)
            mite(f)
    verge(c, 508, "#0c2c30", "#68a898", 14)
    with c.group(blur=1.2):
        verge(c, 546, "#04141c", "#285858", 40)
    return finish(c, 0.4, 0.15)


def load_lighthouse(f: Figure) -> None:
    with f.canvas.group(-98, -28, 0.96, 92):
        lighthouse(Figure(f.canvas), False)
    f.fill(stroke("-50,-53 -44,-26 -46,0", 3) | stroke("10,-46 16,-24 14,0", 3), "#c8a060")


def load_cloud(f: Figure) -> None:
    cloud = join(oval(x, y, r) for x, y, r in ((-70, -26, 34), (-34, -58, 40), (18, -66, 44), (62, -32, 36),
                                               (0, -20, 50)))
    f.solid(cloud, "#d8f0e0", [(join(stroke(f"{x * 1.3},0 {x * 1.2},-60 {x * 0.7},-116", 3) for x in (-44, 0, 44))
                                | stroke("-110,-36 0,-54 110,-40", 3), "#8c6c40")], 14)


def load_crates(f: Figure) -> None:
    f.solid(cog(52, -34, 44, 10) - oval(52, -34, 12), BRASS)
    for x, y, colour in ((-96, -52, "#3c82e0"), (-34, -52, "#e8b830"), (-70, -102, "#2ca090")):
        f.solid(box(x, y, 60, 52, 3), colour,
                [(join(box(x + u, y + 7, 3, 38) for u in range(9, 54, 10)), mix(colour, INK, 0.4))], 5)


def barges() -> Image.Image:
    c = card("#0c1820", "#0c1820")
    c.fill(FRAME, c.linear(0, 300, 1280, 100, "#1c4048", "#141c30", "#381418", "#882c0c"))
    stars(c, 23)
    haze(c, 49, "#c86830", 0.3, 1, 0, stretch=5)
    c.glow(1170, 120, 620, "#ff7018")
    rays(c, 6, 1170, 120, 900, "#ffb050", 0.3)
    c.glow(1170, 120, 150, "#ffe090")
    c.fill(oval(1170, 120, 40), "#fff8d0", 1, 3)
    with c.group(170, 140, 1, 18):
        world = oval(0, 0, 116)
        c.fill(world.buffer(3), "#a8e0d0", 0.5, 6)
        c.fill(world, "#88bcac")
        c.fill(join(brush(f"-130,{y} 0,{y + 16} 130,{y}", 10 + y % 13, 0.6, 0.6) for y in range(-110, 110, 31)) & world,
               "#e0f4e0", 0.5, 1)
        c.fill(world, c.radial(70, -50, 230, "#0c1c28/0", "#0c1c28/0.3", "#0c1c28/0.9"))
        # A segment has gone, as from an orange.
        for width, shade in ((0.8, 0.1), (-0.3, 0.5)):
            for r, colour in ((116, "#d8f0e0"), (108, "#589888"), (82, "#e8d8a0"), (56, "#e0a050"), (28, "#fff0b0")):
                c.fill(scale(oval(0, 0, r) & box(0, -120, 120, 240), width, 1), mix(colour, "#14242c", shade))
    loads = (load_lighthouse, load_cloud, load_crates)
    for i in range(17, -1, -1):
        size = 1.3 / (1 + i * 0.62) ** 1.25
        t = 1 - (size / 1.3) ** 0.86
        tint = mix("#f0f0f8", "#e08858", t * t)
        with actor(c, 270 + t * 930, 408 - t * 60 - t ** 3 * 270, size, -5 - t * t * 34, rim="#ffc070", tint=tint) as f:
            barge(f, loads[i % 3])
    with actor(c, 1080, 450, 0.42, -12, rim="#ffc070", tint="#c8b0c0") as f:
        carrier(f)
    return finish(c, 0.4, 0.15)


def tape() -> Image.Image:
    c, rng = card("#281418", "#48241c", "#201018"), Random(4)
    bulkhead(c, 460, "#10080c", "#ffb070")
    c.glow(1060, 190, 640, "#e86018", 0.7)
    runs = join(stroke(f"{x},-20 {x},{y}", 9 + x % 7) | oval(x, y, 7 + x % 7 / 2, 10) for x, y in
                ((x, 34 + rng.random() ** 2 * (30 + max(0, x) / 7)) for x in range(LEFT, RIGHT, 37)))
    with actor(c, 0, 0, rim="#ffb060", tint="#a88890", light=(1.6, 0)) as f:
        f.solid((runs | box(LEFT, -20, 1500, 50)).buffer(7).buffer(-7), "#3474d4", depth=3, gloss=0.4)
    with c.group(clip=oval(1060, 230, 140)):
        c.fill(FRAME, c.radial(1170, 200, 290, "#fffce0", "#ffe070", "#ff9420", "#b8380c"))
        sparks(c, 5, 1200, 200, 100, 300, "#fff0b0", 120)
        boulder(c, 5, 984, 290, 88, "#3c2024", "#ffd878")
        boulder(c, 2, 1090, 150, 15, "#50241c", "#ffe8a0")
    with actor(c, 1060, 230, tint="#f0c8a8") as f:
        f.solid(ring(0, 0, 150, 28), BRASS, depth=6, gloss=0.6)
        f.solid(join(turn(oval(150, 0, 5), a) for a in range(0, 360, 30)), "#f0d890", depth=2, cast=2)
    look = Look("flat", 0.4, -15, 0, 0.66, (-0.3, 0.2), (0, 0), 22, 7)
    arms = tuppence_right((-88, 150), (-156, 142)), tuppence_left((102, 148), (70, 72))
    with actor(c, 690, 236, 1.5, rim="#ffc070", tint="#f0d4c4", light=(2.6, -0.6)) as f:
        f.facing = -1
        tuppence_posed(f, look, arms)
        headphones(f, look)
    c.fill(box(LEFT, 462, 1500, 100), c.radial(860, 462, 900, "#d88840", "#6c3820", "#1c1014"))
    boards(c, 3, 461, 52)
    c.fill(oval(270, 494, 220, 14) | oval(720, 486, 150, 12) | oval(1010, 508, 50, 7), "#140808", 0.6, 5)
    with actor(c, 0, 0, rim="#ffc070", tint="#f0d4c4", light=(2.6, -0.6)) as f:
        f.solid(stroke("570,264 524,370 540,480 500,504 470,470", 4), "#302838", depth=0)
        mug(f, 1030, 508, CREAM)
        f.fill(makers_mark(1029, 485, 16), "#2c8088")
    with actor(c, 280, 492, 1.12, rim="#ffc070", tint="#e0c4bc", light=(2, -1)) as f:
        tape_deck(f)
    with actor(c, 690, 236, 1.5, rim="#ffc070", tint="#f0d4c4", light=(2.6, -0.6)) as f:
        forearms(f, arms)
    c.glow(232, 455, 80, "#ffa030", 0.4)
    beam(c, "1010,100 1090,366 380,620 180,330", "#ff9840", 0.25, 12)
    return finish(c, 0.55, 0.12)
