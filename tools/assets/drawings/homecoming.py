"""Story cards: everything back, mostly in the right places."""

from PIL import Image
from shapely.geometry import LineString

from . import crew
from .arms import COAT, GREY, PILOT, QUILT, SHIRT, SILVER, WINGMATE, Arm, tuppence_left, tuppence_right
from .canvas import Canvas
from .craft import kit_a, mite
from .faces import CREAM, Look, paw
from .farmland import farm, field_gate, fields, verge
from .figure import INK, Figure
from .greebles import BRASS, IRON, arm, greeble, rivets
from .lettering import words
from .portraits import CAST
from .poses import forearms, pip_asleep, tears, tuppence_from_behind, tuppence_posed
from .props import boards, lamp, makers_mark, mug, snapshot
from .scenery import FRAME, LEFT, RIGHT, actor, beam, billows, bulkhead, card, finish, haze, rays, stars
from .shapes import bars, blob, box, brush, edge, join, move, oval, pair, poly, ring, rounded, stroke, sym, turn


def home() -> Image.Image:
    c = card("#c88850", "#e0a868", "#a86838")
    c.fill(join(box(x, 0, 16, 540) for x in range(-88, RIGHT, 44)), "#fff0c8", 0.1)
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
    cloth = join(box(x, 470, 32, 80) for x in range(-64, RIGHT, 64))
    c.fill(box(LEFT, 470, 1500, 80), "#fff4e0")
    c.fill(cloth, "#58a0c8", 0.3)
    c.fill(join(box(LEFT, y, 1500, 11 + (y - 470) / 5) for y in (476, 502, 534)), "#58a0c8", 0.3)
    c.fill(box(LEFT, 468, 1500, 80), c.linear(0, 468, 0, 540, "#603020/0.4", "#603020/0", "#603020/0.15"))
    with actor(c, 0, 0, tint=warm) as f:
        paw(f, 748, 402, -150, "#ee8a34", 1.05)
        for arm_on_table in (Arm((58, 430), (50, 468), (128, 480), COAT, GREY, 40),
                             Arm((302, 450), (296, 470), (348, 482), PILOT, CREAM, 28),
                             Arm((454, 430), (446, 468), (512, 480), SHIRT, CREAM),
                             Arm((744, 430), (752, 468), (686, 480), QUILT, SILVER),
                             Arm((876, 440), (868, 468), (930, 476), WINGMATE, crew.WHITE),
                             Arm((1044, 440), (1052, 468), (990, 476), WINGMATE, crew.WHITE)):
            arm_on_table.fore(f)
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


def barn(f: Figure) -> None:
    f.solid(sym("0,-104! 42,-86! 60,-54! 60,0! 0,0!"), "#b8582c",
            [(join(box(x, -110, 1.4, 110) for x in range(-50, 60, 12)), "#8c401c"), (oval(0, -72, 9), CREAM),
             (edge(box(-24, -48, 48, 50), 4) | pair(bars("-24,-48 24,0", 4)), CREAM)])
    f.solid(pair(bars("0,-106 44,-88 66,-50", 8)), "#586078", depth=2)


def knoll(f: Figure) -> None:
    """The hill, 520 wide, with its foot at y = 0 and its roots below."""
    for x in (-190, -120, -30, 70, 170):
        f.solid(brush(f"{x},20 {x + 10},56 {x - 4},76 {x + 8},{104 - abs(x) / 8}", 6, 1), "#a88050", depth=0)
    f.solid(poly("-256,0 256,0 226,32 160,48 110,46 50,72 -10,60 -70,70 -130,48 -190,44"), "#7c5030",
            [(stroke("-250,22 -90,36 60,30 250,22", 7), "#58341c"),
             (join(oval(x, 44 + x % 11, 9, 5) for x in range(-120, 130, 47)), "#a88c6c")], depth=12)
    f.solid(brush("110,-90 116,-140 108,-180", 18, 1, 0.6), "#6c4428", depth=4)
    f.solid(oval(110, -200, 44, 36) | oval(70, -176, 32, 24) | oval(152, -176, 34, 25), "#3c9048",
            [(join(oval(x, y, 4.5) for x, y in ((76, -180), (104, -212), (128, -186), (156, -172))), crew.GOLD)], 12)
    turf = blob("-264,4! -190,-40 -100,-100 10,-122 120,-100 200,-44 264,4! 0,14")
    turf |= join(oval(x, 13 - x * x / 6000, 14, 9) for x in range(-247, 250, 19))
    daisies = join(oval(x, -12 - x * 37 % 60 * (1 - abs(x) / 260), 2.2) for x in range(-210, 220, 23))
    f.solid(turf, "#7cbc44", [(brush("-170,20 -130,-24 -50,-50 -40,-96", 22, 1, 0.2), "#e8d090"), (daisies, CREAM)], 16)


def hill() -> Image.Image:
    c = card("#3890d0", "#88ccec", "#e8f4d8", "#fff0c0")
    c.glow(130, 70, 420, "#fff4c0")
    rays(c, 3, 130, 70, 900, "#fff8d8", 0.22)
    c.fill(oval(130, 70, 36), "#ffffff", 1, 4)
    billows(c, 6, 270, 250, 44, "#ffffff", "#b8d8ec", 50, 1)
    fields(c, 372, "#dce8b8")
    c.fill(oval(260, 570, 640, 146), c.linear(0, 424, 0, 540, "#88bc48", "#4c8c3c"))
    c.fill(oval(880, 474, 250, 30), "#143828", 0.5, 7)
    c.fill(oval(130, 464, 76, 7) | oval(286, 456, 40, 5) | oval(420, 458, 84, 7) | oval(540, 453, 36, 5),
           "#245c2c", 0.5, 2)
    c.fill(brush("403,456 430,486 540,500 640,500", 26, 0.6, 1) | oval(640, 500, 44, 13), "#e0cc88")
    c.fill(bars("392,120 400,188", 1.6) | bars("508,108 500,178", 1.6), "#485868")
    with actor(c, 450, 208, 0.46, -5, rim="#fff8d8") as f:
        field_gate(f)
    for x, y in ((390, 108), (508, 96)):
        with actor(c, x, y, 0.36, -4, True, "#fff8d8", light=(-3, -2)) as f:
            mite(f)
    with actor(c, 92, 464, 0.95, 0, rim="#fff8d8", light=(-2, -2)) as f:
        barn(f)
    with actor(c, 370, 460, 0.9, 0, rim="#fff8d8", light=(-2, -2)) as f:
        farm(f, False)
    with actor(c, 0, 0, rim="#fff8d8", light=(-2, -2)) as f:
        f.solid(bars("1020,280 1026,392", 2.4) | bars("1076,280 1082,392", 2.4), "#e8d090", depth=0)
    with actor(c, 1054, 346, 0.3, -4) as f:
        greeble(f, CAST["greeble"].glad, False)
        arm(f, "-38,88 -76,76 -102,40")
        arm(f, "38,88 70,76 88,40")
        f.solid(box(-108, 146, 216, 18, 4), "#a86c38")
    with actor(c, 890, 252, 1, -2, rim="#fff8d8", light=(-2, -2)) as f:
        knoll(f)
    for x, y, draw, look in ((842, 112, crew.dray, Look("flat", 0.3, -12, 0.14, tilt=4)),
                             (924, 122, crew.biscuit, CAST["biscuit"].glad)):
        with c.group(clip=box(700, 0, 400, 176)), actor(c, x, y, 0.38, rim="#fff8d8", light=(-3, -2)) as f:
            draw(f, look)
    with actor(c, 0, 0) as f:
        checks = join(box(x, 160, 9, 50) for x in range(770, 1000, 18)) | box(760, 176, 260, 4) | box(760, 186, 260, 5)
        f.solid(rounded(poly("794,170 976,170 996,196 776,198"), 3), CREAM, [(checks, "#88bcd8")], 0)
        f.solid(box(866, 166, 36, 22, 4) | (ring(884, 166, 13, 3) & box(860, 140, 50, 28)), "#c8883c", depth=3)
        for x, colour in ((820, CREAM), (850, CREAM), (916, crew.WHITE), (954, crew.WHITE)):
            paw(f, x, 172, 180, colour, 0.45)
        rungs = join(bars(f"{630 + i * 5.3},{492 - i * 18} {656 + i * 5},{494 - i * 18}", 4) for i in range(1, 14))
        f.solid(rungs | bars("628,500 704,240", 5) | bars("655,502 726,244", 5), "#d8a860", depth=2)
    verge(c, 516, "#3c8038", "#c8e070", 14)
    with actor(c, 1180, 404, 0.72, 3, True, "#fff8d8", light=(-3, -2)) as f:
        greeble(f, Look("grin", 0, 0, 0.24, 0.8, (0.25, -0.3), tilt=-10))
    with c.group(blur=1.2):
        verge(c, 548, "#1c5030", "#78b048", 36)
    return finish(c, 0.2, 0.06)


def sisters() -> Image.Image:
    c = card("#3c2838", "#583430", "#2c1c28")
    bulkhead(c, 560, "#180c18", "#ffc890")
    window = LineString([(390, 258), (890, 258)]).buffer(240, 48)
    with c.group(clip=window):
        c.fill(FRAME, c.linear(0, 0, 0, 400, "#383878", "#a86880", "#ffa860", "#ffd890"))
        stars(c, 15, 110, 130)
        haze(c, 37, "#ffd0a0", 0.6, 0.1, 1.2, stretch=7)
        with c.group(tint="#d89888"):
            fields(c, 350, "#ffe0a0")
        c.glow(300, 330, 420, "#ffc060")
        c.fill(oval(300, 326, 34) & box(0, 0, 600, 360), "#fffbe0", 1, 2)
        with actor(c, 1010, 316, 0.26, -2, rim="#ffd890", tint="#a87080", light=(-6, -3)) as f:
            knoll(f)
    with actor(c, 0, 0, tint="#e0b8a0") as f:
        f.solid(edge(window, 26), BRASS, depth=6, gloss=0.5)
        bolts = (window.exterior.interpolate(i / 30, True) for i in range(30))
        rivets(f, " ".join(f"{bolt.x},{bolt.y}" for bolt in bolts), 4.5, "#f0d890")
    c.glow(300, 330, 700, "#ff9840", 0.3)
    sun, warm = "#ffe8b0", "#ffe8d8"
    with c.group(tint="#e0b8a0"):
        snapshot(c, 84, 76, 0.32, -6)
    with actor(c, 0, 0, tint="#b098a8") as f:
        f.solid(blob("440,340! 630,356 820,346! 820,500! 440,500!"), "#3c6ca8")
    with actor(c, 750, 250, 1.46, -2, True, sun, warm, light=(-2, -2)) as f:
        crew.sixpence(f, Look("smile", 0.3, -16, 0.1, 0.76, (0.16, 0.36), (2, 2), 14, 9), False)
    look = Look("smile", 0.16, -15, 0.14, 0.76, (0.34, 0), (3, 3), 12, 9)
    with actor(c, 506, 244, 1.46, 1, rim=sun, tint=warm, light=(-2, -2)) as f:
        crew.tuppence(f, look)
        tears(f, look, False)
    with actor(c, 0, 0, rim=sun, tint=warm, light=(-2, -2)) as f:
        tartan = join(stroke(f"{x},330 {x + (x - 630) / 8},420 {x + (x - 630) / 6},520", 9)
                      for x in range(340, 930, 34))
        weft = join(stroke(f"320,{y + 30} 630,{y - 20} 940,{y + 30}", 3) for y in range(360, 520, 30))
        for side in ("446,334! 392,356 358,430 346,510! 500,510! 462,410",
                     "812,340! 868,362 902,430 914,510! 760,510! 800,410"):
            f.solid(blob(side), "#3c6ca8", [(tartan, "#2c4c84"), (weft, "#e8c878")], 10)
    c.fill(box(LEFT, 486, 1500, 80), c.radial(460, 486, 900, "#e8a860", "#8c542c", "#301c20"))
    boards(c, 5, 485, 80)
    c.fill(oval(660, 520, 190, 12) | oval(290, 520, 50, 7) | oval(1010, 522, 50, 7), "#301418", 0.5, 4)
    with actor(c, 0, 0, rim=sun, tint=warm, light=(-2, -2)) as f:
        f.solid(move(pair(poly("0,-72 142,-104 160,-92 6,-60")), 630, 490), CREAM, depth=0)
        f.solid(move(pair(poly("0,-66 160,-96 146,14 0,32")), 630, 490), "#2c7068",
                [(move(pair(edge(poly("22,-56 144,-80 134,4 22,18"), 2)) | box(-7, -70, 14, 110), 630, 490),
                  crew.GOLD), (words("YEAR", 710, 446, 17, -9) | words("ONE", 712, 472, 17, -9), crew.GOLD)], 5)
        forearms(f, (Arm((410, 400), (392, 484), (484, 456), SHIRT, CREAM, 48),
                     Arm((850, 400), (868, 484), (778, 456), QUILT, SILVER, 48)))
        for i in range(10):
            x, y = 1096 + i * 37 % 22, 504 - i * 21
            f.solid(box(x, y, 150, 20, 4), ("#a8542c", "#34589c", "#c89838", "#2c7068")[i % 4],
                    [(box(x + 14, y, 4, 20) | box(x + 132, y, 4, 20) | words(str(11 - i), x + 75, y + 10, 11),
                      crew.GOLD)], 4, 3)
        mug(f, 276, 520, CREAM)
        f.fill(makers_mark(275, 497, 16), "#2c8088")
        mug(f, 996, 522, "#6888b0")
        f.fill(words("6d", 995, 499, 18), CREAM)
    return finish(c, 0.45, 0.15)


def berth(c: Canvas) -> None:
    """The hangar at night, with its floor from y = 400 and its door open on the stars."""
    bulkhead(c, 400, "#04060e", "#6888b8")
    bay = poly("420,400 420,130 490,70 1210,70 1280,130 1280,400")
    with c.group(clip=bay):
        c.fill(FRAME, "#070c20")
        haze(c, 21, "#28588c", 0.6)
        stars(c, 9, 420, 400)
        c.fill(oval(1160, 560, 272), "#a8f0e8", 0.8, 3)
        c.fill(oval(1160, 560, 270), c.radial(1220, 640, 380, "#060a18", "#0a1428", "#103040", "#3c9098"))
    c.fill(edge(bay, 18), "#0a1020")
    c.fill(edge(bay.buffer(-9), 1.6), "#58b8f0", 0.5)
    c.fill(box(LEFT, 400, 1500, 160), c.linear(0, 400, 0, 540, "#1c2848", "#0c1224"))
    c.fill(join(bars(f"{800 + d},400 {800 + d * 2.4},560", 1.4) for d in range(-900, 600, 110))
           | join(box(LEFT, y, 1500, 1.4) for y in (400, 424, 460, 514)), "#04060e", 0.6)
    truss = bars(" ".join(f"{x},{4 + 34 * (i % 2)}" for i, x in enumerate(range(LEFT, RIGHT + 40, 40))), 5)
    c.fill(truss | box(LEFT, 36, 1500, 9), "#060a16")


def parked(c: Canvas, x: float, y: float, size: float, rim: str, tint: str) -> None:
    """KIT-A on trestles, with Pip on the warm part."""
    c.fill(oval(x, y + 112 * size, 200 * size, 13 * size), "#080610", 0.65, 6)
    with actor(c, x, y, size, rim=rim, tint=tint, light=(0, -1.6)) as f:
        for at in (-8, 124):
            f.solid(move(pair(bars("8,40 26,110", 8)) | box(-20, 82, 40, 6) | box(-28, 36, 56, 10), at, 0), "#b88040",
                    depth=3)
        kit_a(f, None, "#ffb050")
    with actor(c, x - 78 * size, y - 36 * size, size * 0.5, -7, tint=tint) as f:
        pip_asleep(f)


def nightlight() -> Image.Image:
    c = card("#0c1428", "#14203c", "#101828")
    berth(c)
    c.fill(oval(820, 478, 390, 54), c.radial(820, 478, 400, "#ffd088", "#d89850", "#885830"), 0.85, 9)
    c.glow(820, 280, 460, "#e08838", 0.4)
    beam(c, "766,84 874,84 1230,520 410,520", "#ffc070", 0.6, 8)
    parked(c, 830, 326, 1.4, "#fff0c0", "#fff0dc")
    with actor(c, 1090, 486, 0.34, 8, tint="#f0d8c0") as f:
        f.solid(pair(blob("16,-70! 42,-98 68,-113 75,-108 81,-76 72,-36!")), crew.WHITE, depth=5)
        f.solid(sym("0,-86 48,-73 77,-32 80,14 66,52 36,64 0,60"), crew.WHITE, [(box(-11, -90, 22, 50), crew.ORANGE)])
        f.solid(sym("0,-44 44,-38 62,-8 62,28 46,50 0,54"), "#2c2c48", [(box(-70, -50, 140, 30), "#2f6fb0")], 0, 0)
    beam(c, "766,84 874,84 1230,520 410,520", "#ffd898", 0.14, 8)
    lamp(c, 820, 80, 0.8)
    c.glow(820, 88, 170, "#ffd890", 0.9)
    with actor(c, 200, 300, 1.8, 2, rim="#ffe8b0", tint="#8880a0", light=(3.4, -0.8)) as f:
        tuppence_from_behind(f, Look(ears=4, tilt=8))
    return finish(c, 0.5, 0.15)


def goodnight() -> Image.Image:
    c = card("#080e20", "#0e1830", "#0a1020")
    with c.group(-500, 0, tint="#b0b8e0"):
        berth(c)
    beam(c, "300,70 760,70 520,560 -120,560", "#5888d8", 0.25, 14)
    parked(c, 330, 372, 0.92, "#c8e4ff", "#8088c0")
    c.glow(282, 359, 60, "#ff9840", 0.6)
    with c.group(tint="#6878a8"):
        lamp(c, 330, 130, 0.6, 0, "#585060")
    c.fill(stroke("320,133 325,137 330,132 335,137 340,133", 1.6), "#ff9040")
    c.glow(330, 134, 30, "#ff7020", 0.6)
    for i in range(3):
        c.fill(words("z", 306 + i * 15, 268 - i * 22, 13 + i * 5, 10), "#b8d4ff", 0.8 - i * 0.2)
    c.fill(box(640, -20, 760, 580), c.linear(640, 0, 1000, 0, "#1c2440", "#48405c"))
    with actor(c, 0, 0, rim="#88b8f0", tint="#707098", light=(-2, 0)) as f:
        jamb = poly("500,-20 668,-20 668,560 560,560 622,470 622,110")
        f.solid(jamb, crew.STEEL, [(join(bars(f"610,{y} 680,{y + 40}", 14) for y in range(380, 560, 36)), BRASS)])
        rivets(f, " ".join(f"646,{y}" for y in range(20, 370, 48)), 4)
    door = box(940, 20, 380, 700, 80)
    c.fill(door.buffer(18), "#241c30")
    c.fill(door, c.linear(0, 20, 0, 540, "#ffe0a0", "#e89850"))
    stairs = join(box(1090 + i * 36, 470 - i * 50, 400, 200) for i in range(8))
    c.fill(stairs & door, "#b86c38", 0.75)
    c.fill((stairs - move(stairs, 5, 8)) & door, "#8c4c28")
    c.fill((bars("1070,370 1360,-32", 7) | join(box(1104 + i * 36, 322 - i * 50, 4, 150) for i in range(7))) & door,
           "#8c4c28", 0.7)
    c.glow(1140, 200, 520, "#ffa850", 0.45)
    with actor(c, 0, 0, tint="#e0d0d0") as f:
        f.solid(box(748, -20, 12, 320), IRON, depth=3)
        f.solid(box(714, 284, 80, 104, 12), BRASS, [(box(744, 306, 20, 60, 9), INK)], 5, gloss=0.5)
        rivets(f, "726,296 782,296 726,376 782,376", 3)
        f.solid(bars("754,336 754,362", 11) | oval(754, 364, 10), "#2c8088", depth=3)
        f.solid(turn(box(692, 150, 124, 100, 2), -5, 754, 200), "#f0e0b0",
                [(words("LEAVE", 752, 186, 22, -5) | words("ON", 755, 220, 26, -5), "#58381c")], 3)
        f.fill(turn(box(678, 146, 44, 15), -34, 700, 153) | turn(box(786, 138, 44, 15), 28, 808, 145), "#c8a860", 0.85)
    with actor(c, 1020, 240, 1.55, 0, rim="#fff0c0", tint="#f0dcdc", light=(2.6, -1)) as f:
        f.facing = -1
        arms = tuppence_right((-98, 138), (-150, 88)), tuppence_left((104, 138), (54, 170))
        tuppence_posed(f, Look("smile", 0.2, -12, 0.16, 0.78, (-0.3, 0.06), (4, 4), 6, -6), arms)
        forearms(f, arms)
    return finish(c, 0.5, 0.12)
