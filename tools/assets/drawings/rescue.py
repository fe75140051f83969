"""Story cards: the end of the job."""

import math
from random import Random

from PIL import Image

from .canvas import mix
from .craft import kit_a, kite
from .faces import Look
from .figure import INK
from .greebles import BRASS, IRON, STEEL, arm, foreman, greeble, spanner
from .lettering import words
from .portraits import CAST
from .poses import onlooker
from .scenery import LEFT, RIGHT, actor, card, finish, haze, rays, sparks, stars
from .shapes import (bars, blob, box, brush, cog, edge, flip, join, move, oval, pair, poly, ring, scale, stroke, sym,
                     turn)
from .works import mender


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
        kit_a(f, CAST["sixpence"].glad)
    with actor(c, 990, 200, 1.2, -15, rim="#ffe8b0", light=(-3, -0.6)) as f:
        kite(f, Look("smirk", 0.24, 14, pupil=0.5, gaze=(0.25, 0), brows=(-3, -3)))
    return finish(c, 0.45, 0.2)


def sixth() -> Image.Image:
    c, rng = card("#0c1234", "#1c2c60", "#344880", "#987858"), Random(9)
    stars(c, 12, 220, 400)
    haze(c, 33, "#ffc890", 0.4, -0.2, 1, stretch=5)
    c.glow(640, 320, 560, "#ffb838", 0.8, "normal")
    rays(c, 4, 640, 330, 700, "#ffe0a0", 0.2)
    with c.group(640, 1180):
        scale_line = stroke(" ".join(f"{x},{-math.sqrt(1046 ** 2 - x * x)}" for x in range(0, 601, 100)), 2.4)
        c.fill(flip(scale_line) & box(-440, -1200, 440, 600), "#9cd8ff", 0.5)
        c.fill(scale_line, c.linear(0, 0, 600, 0, "#ffe090", "#ffe090/0"))
        for second in range(1, 10):
            with c.group(angle=(second - 6) * 5):
                c.fill(join(turn(box(-0.7, -1054, 1.4, 8), a) for a in range(5)), "#ffffff", 0.4)
                c.fill(box(-1.6, -1062, 3.2, 22), "#9cd8ff" if second < 6 else "#ffe090", 0.7)
                if second == 6:
                    c.glow(0, -1108, 170, "#ffb040", 0.9)
                    c.fill(words("6", 0, -1110, 76), "#fff8d8")
                else:
                    c.fill(words(str(second), 0, -1090, 30), "#9cd8ff" if second < 6 else "#ffe090",
                           0.6 if second < 6 else 0.8 - (second - 7) * 0.3)
    for _ in range(26):
        x, y, size = 640 + rng.choice([-1, 1]) * rng.uniform(300, 700), rng.uniform(450, 540), rng.uniform(5, 22)
        scrap = cog(0, 0, 1) - oval(0, 0, 0.35) if rng.random() < 0.4 else poly("-1,-.5 .8,-.7 1,.3 .2,.2 -.6,.8")
        c.fill(move(turn(scale(scrap, size), rng.uniform(0, 360)), x, y), "#302458", 0.25 + size / 50, 0.8)
    with actor(c, 352, 330, 1.46, -3, rim="#ffe0a0", tint="#f4ecf4", light=(1.6, 2)) as f:
        kit_a(f, Look("smile", 0, -10, 0.1, 0.8, (0.25, 0), (4, 4), -4, -4), "#ffd060")
    with actor(c, 928, 330, 1.46, 3, True, "#ffe0a0", "#fff4ec", light=(-1.6, 2)) as f:
        kite(f, Look("smile", 0.3, 0, 0.12, 0.72, (0.25, 0), (2, 3), tilt=4), False)
    rope = stroke("816,412 740,470 640,486 540,468 464,412", 4.5)
    c.fill(rope.buffer(4), "#ffc040", 0.9, 5)
    c.fill(rope, "#fff8e0")
    c.glow(566, 474, 120, "#ffb030")
    with actor(c, 566, 474, 0.66, 12) as f:
        f.solid(sym("0,-36 14,-34! 40,-58! 45,-20! 50,6 33,37 0,46"), "#fff0a0", depth=0, gloss=0.9)
        f.ink("10,4 20,-4 31,4", 5, "#8c4c10", both=True)
        f.ink("0,16 6,23 14,19", 3.4, "#8c4c10", both=True)
    sparks(c, 3, 566, 474, 40, 90, "#fff4c0", 26)
    return finish(c, 0.35, 0.2)


def spanners() -> Image.Image:
    c, rng = card("#1c1444", "#684888", "#ffc078", "#ffc078"), Random(4)
    stars(c, 4, 120, 160)
    haze(c, 35, "#ffd0a0", 0.45, 0, 1.6, stretch=6)
    c.glow(900, 280, 620, "#ffc060")
    rays(c, 7, 900, 280, 900, "#ffe8b0", 0.3)
    c.fill(oval(900, 276, 40), "#fffbe8", 1, 3)
    for x, size, way in ((60, 1.2, 1), (420, 0.8, -1), (610, 0.55, 1), (1240, 0.9, -1)):
        zigzag = " ".join(f"{8 * (-1) ** i},{-i * 16}" for i in range(11))
        crane = pair(bars("9,0 9,-160", 3)) | bars(zigzag, 2) | bars("-40,-150 120,-170 0,-190 -40,-150", 4)
        c.fill(move(scale(crane | bars("110,-168 110,-110", 1.6) | ring(110, -102, 7, 3), size * way, size), x, 296),
               "#5c3c74", 0.7)
    c.fill(oval(640, 900, 2400, 620), c.linear(0, 280, 0, 540, "#a07080", "#3c2860", "#281c48"))
    for row, (y, size) in enumerate(((286, 0.07), (294, 0.1), (306, 0.15), (324, 0.21), (346, 0.28), (372, 0.34))):
        for x in range(LEFT, RIGHT, int(size * 170)):
            onlooker(c, x + rng.uniform(-30, 30) * size, y + (x - 640) ** 2 / 20000 + rng.uniform(-20, 20) * size,
                     size, rng.uniform(-14, 8), mix("#a8788c", "#38246c", (row + 1) / 6), "#ffd090")
    deck = oval(640, 900, 2600, 490)
    c.fill(deck, c.radial(800, 410, 760, "#a87890", "#503878", "#281c48"))
    c.fill((join(bars(f"{800 + d},400 {800 + d * 2.2},560", 2) for d in range(-900, 700, 130))
            | join(edge(move(deck, 0, d), 2) for d in (0, 26, 66, 120))) & deck, "#180e30", 0.5)
    c.fill(edge(deck, 7), c.radial(860, 410, 700, "#ffd090", "#8c6890", "#402c68"))
    with actor(c, 0, 0, rim="#ffe0a0", light=(-2, 0)) as f:
        f.solid(box(1168, 60, 16, 440) | box(1146, 486, 60, 16, 4), IRON, depth=5)
    with actor(c, 1150, 110, 1, -16, rim="#ffe0a0", light=(-1, 2)) as f:
        f.solid(box(-10, -24, 66, 48, 14), IRON)
        f.solid(blob("0,-16! -60,-28 -116,-68! -116,68! -60,28 0,16!"), BRASS, gloss=0.6)
        f.solid(oval(-116, 0, 24, 68), "#f0cc78", [(oval(-112, 0, 17, 56), "#6c4420"), (oval(-102, 0, 9, 22), INK)], 0)
        for i, r in enumerate((70, 106, 142)):
            c.fill(brush(f"{-104 - r * 0.8},{-r * 0.62} {-104 - r},0 {-104 - r * 0.8},{r * 0.62}", 7), "#fff8e0",
                   0.9 - i * 0.25)
    for x, y, size, look in ((470, 366, 0.5, Look("flat", 0, gaze=(0.35, -0.35), tilt=-8)),
                             (770, 362, 0.48, Look("smirk", 0, gaze=(0.3, -0.4), pupil=0.75, tilt=-12)),
                             (1066, 372, 0.52, Look("flat", 0, gaze=(0, -0.45), pupil=0.75, tilt=6)),
                             (620, 374, 0.76, Look("smirk", 0, -8, gaze=(0.3, -0.3), pupil=0.85, ears=10, tilt=-10)),
                             (916, 384, 0.72, Look("grin", 0, 0, 0.2, 0.85, (0.2, -0.3), tilt=-6))):
        c.fill(oval(x - 30 * size, y + 162 * size, 86 * size, 12 * size), "#140c28", 0.55, 3)
        with actor(c, x, y, size, rim="#ffe0a0", tint="#f4e4ec") as f:
            greeble(f, look, False)
            arm(f, "-38,88 -58,104 -60,128")
            arm(f, "38,86 78,76 96,40" if look.mouth == "grin" else "40,86 58,104 54,128")
    for x, y, angle, size in ((520, 478, 70, 0.6), (790, 462, -100, 0.55), (740, 512, 104, 0.95),
                              (1040, 508, -72, 0.9), (1086, 468, 80, 0.55), (520, 522, -80, 0.9)):
        with actor(c, x, y, rim="#ffe0a0", light=(0, -1.4)) as f:
            f.solid(scale(spanner(0, 0, angle), size, size * 0.6), STEEL, depth=3, gloss=0.6)
    c.fill(words("Thank you.", 720, 112, 40, -5), "#fff4d8", 0.92)
    with actor(c, 200, 316, 1.45, 2, rim="#ffe0a0", tint="#f0e0e8") as f:
        foreman(f, Look("grin", 0, -12, 0.22, 0.85, (0.3, -0.25), tilt=-7))
    return finish(c, 0.4, 0.15)
