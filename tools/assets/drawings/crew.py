"""The Windowsill's people and their friends. Each is drawn down to the waist, for use in the story cards."""

from .faces import CREAM, Look, brows, ears, eyes, mouth, nose, strands, whiskers
from .figure import INK, Figure
from .shapes import (Shape, bars, blob, box, brush, cornered, edge, join, move, oval, pair, poly, rounded, scale,
                     star, stroke, sym, turn)

ORANGE, WHITE, GOLD, STEEL, NAVY = "#ff8a2a", "#f2f4fa", "#f2bd4a", "#55607e", "#24356c"


def torso(half: float, top: float = 58) -> Shape:
    return sym(f"0,{top} {half * 0.4},{top + 6} {half * 0.8},{top + 26} {half},{top + 70} {half * 1.06},330! 0,330!")


def sleeves(f: Figure, half: float) -> None:
    f.ink(f"{half * 0.68},116 {half * 0.7},170 {half * 0.74},330", 2.6, alpha=0.5, both=True)


def pip(f: Figure, look: Look) -> None:
    f.solid(torso(84), WHITE, [(pair(blob("52,60! 56,100 66,134! 110,124! 110,60!")), ORANGE),
                               (pair(stroke("34,70 36,120 33,250", 12)), "#39446a"), (box(-1, 80, 2, 170), "#9aa4c0")])
    sleeves(f, 84)
    f.solid(pair(box(27, 104, 18, 13, 3)), GOLD, depth=3, cast=2)
    f.solid(sym("0,56 44,54! 48,72 30,88 0,93"), ORANGE, [(stroke("-48,66 -26,80 0,84 26,80 48,66", 2), "#b8501a")])
    with f.head(look.tilt):
        for side in (-1, 1):
            def put(shape: Shape) -> Shape:
                return scale(turn(shape, look.ears * 0.7, 48, -50), side, 1)

            f.solid(put(blob("16,-70! 42,-98 68,-113 75,-108 81,-76 72,-36!")), WHITE,
                    [(put(rounded(poly("38,-74 68,-103 71,-52"), 3)), ORANGE)], depth=5, gloss=0.8)
        f.solid(sym("0,-86 48,-73 77,-32 80,14 66,52 36,64 0,60"), WHITE,
                [(box(-11, -90, 22, 50), ORANGE), (pair(box(15, -90, 4, 50)), ORANGE)], gloss=0.9)
        f.solid(sym("0,-50 44,-44 66,-12 66,28 48,54 0,58"), "#2c2c48", depth=0, cast=0, gloss=0)
        f.solid(pair(oval(79, 0, 11, 23)), STEEL, [(pair(oval(83, 0, 5, 13)), ORANGE)], depth=4)
        face = sym("0,-46 42,-41 61,-12 64,10 77,20! 66,25! 77,38! 62,39! 65,51! 46,54 22,65 0,68")
        stripes = (brush("0,-48 0,-14", 10, 1) | pair(brush("17,-48 12,-24", 8, 1) | brush("76,14 62,17 50,24", 8, 1)
                                                      | brush("74,34 60,32 48,34", 7, 1)))
        f.solid(face, "#f89a3a", [(stripes, "#cf5f1e"), (pair(oval(31, 5, 21, 20)), "#ffbe70"),
                                  (sym("0,4! 7,18 24,26 36,42 30,70! 0,72!"), CREAM)], depth=7)
        strands(f, ["56,40 48,46 40,47", "58,-6 55,2", "22,54 16,60"], "#a84c18", 1.5, 0.5)
        eyes(f, look, 31, 2, 18, 19.5, "#4fd68a", "#e07a28")
        f.solid(sym("0,-68 40,-64 68,-44! 70,-24! 40,-39 0,-43"), "#2f6fb0",
                [(poly("-44,-80 -24,-80 -36,-30 -56,-30") | poly("-18,-80 -12,-80 -24,-30 -30,-30"), "#a8e4ff")],
                depth=4, gloss=0.6)
        f.solid(pair(oval(71, -32, 6)), GOLD, depth=2, cast=2)
        brows(f, look, 30, -23, "#8a3812", 11, 5)
        nose(f, 32, size=0.9)
        mouth(f, look, 32, 0.95)
        whiskers(f, look, 32, 38, 66)
        f.solid(stroke("-79,18 -70,48 -46,62", 3.5) | oval(-42, 63, 8, 5.5, 15), "#39446a", depth=2, cast=3)


def peaked_cap(f: Figure) -> None:
    f.solid(sym("0,-116 50,-112 90,-92 90,-76 66,-56! 0,-56!"), WHITE, depth=9, gloss=0.8)
    f.solid(sym("0,-76 40,-73 68,-65! 70,-42! 0,-46!"), NAVY, [(stroke("-70,-50 0,-58 70,-50", 4), GOLD)], 4)
    f.solid(sym("0,-53 44,-50 76,-40! 52,-31 0,-28"), "#1c2038", depth=0, cast=7, gloss=0.45)
    f.solid(move(pair(blob("8,2! 20,-9 34,-10! 28,-3! 30,-1! 22,4! 22,7!")) | oval(0, 0, 12, 13), 0, -82), GOLD,
            [(move(blob("-8,0! -1,-5 5,-1! 8,-4! 8,4! 5,1! -1,5"), 0, -82), NAVY)], depth=2, cast=2)


def bunting(f: Figure, look: Look, capped: bool = True) -> None:
    fur, pale = "#9a9eb2", "#dfe1ea"
    f.solid(torso(126, 44), NAVY, [(pair(bars("64,70 50,112 8,170", 3)), GOLD)])
    sleeves(f, 126)
    f.solid(pair(join(oval(30, y, 6) for y in (166, 200))), GOLD, depth=2, cast=2)
    fringe = join(stroke(f"{x},{x * 0.45 + 36} {x + 4},{x * 0.4 + 60}", 6) for x in range(88, 126, 8))
    f.solid(pair(fringe), GOLD, depth=2)
    f.solid(pair(oval(98, 76, 30, 10, 24)), GOLD, depth=4, gloss=0.6)
    f.solid(box(69, 96, 12, 14), "#5fb0e8", depth=0, cast=2)
    f.solid(star(75, 114, 11, 5.5), GOLD, depth=2, cast=2)
    f.solid(sym("0,50 56,56 52,90! 42,84! 34,108! 24,100! 14,120! 8,114! 0,130!"), pale)
    with f.head(look.tilt, 9):
        ears(f, look, 76, -26, 19, 36, 56, (fur, fur))
        head = sym("0,-60 56,-52 84,-22 104,-4! 95,0! 114,22! 101,22! 113,48! 97,44! 100,68! 83,61! 78,81! 62,73! "
                   "48,88! 34,82 0,86")
        f.solid(head, fur, [(pair(blob("30,20 66,26 90,46! 78,46! 82,62! 60,62 30,80 0,70")), "#b9bccb"),
                            (pair(oval(39, 4, 26, 21)), "#747892")], depth=10)
        strands(f, ["76,6 88,14 96,26", "70,30 82,40 86,52", "56,52 64,62 65,72", "22,24 40,29 58,22"], "#4a4c68")
        eyes(f, look, 39, 3, 18, 16.5, "#ffa030", "#80849c", -4)
        f.solid(sym("0,36 20,44 24,60 14,72! 9,68! 0,77!"), pale, depth=4, cast=3, line=0.6)
        if look.mouth == "grin":
            mouth(f, look, 36, 0.95)
        lift = {"grin": -24, "frown": 13}.get(look.mouth, 0)
        tache = turn(blob("0,16! 18,14 38,26 56,50! 42,46! 42,57! 28,50! 24,55! 10,46 0,34!"), lift, 0, 24)
        f.solid(pair(tache), "#f4f4f8", depth=4, cast=4, line=0.8)
        f.fill(pair(turn(brush("10,26 24,32 34,44", 1.6), lift, 0, 24)) | bars("0,22 0,34", 2.2), "#4a4c68", 0.7)
        nose(f, 22, "#5a4658", 1.1)
        if capped:
            peaked_cap(f)
        else:
            f.solid(join(brush(line, 7, 1) for line in ("-12,-54 -16,-68 -28,-74", "-2,-54 -2,-72 -10,-84",
                                                        "8,-54 12,-68 24,-74")), pale, depth=0, cast=0, line=0.6)
            strands(f, ["0,-38 14,-39 28,-35", "50,-42 64,-34 72,-22"], "#4a4c68")
        for side, raised in zip((-1, 1), look.brows):
            tuft = blob("-22,4 -16,-5 6,-8 30,-12! 22,-4! 32,-1! 20,3! 24,8! 0,6")
            f.solid(scale(move(turn(tuft, -look.slant), 39, -17 - raised), side, 1), "#f4f4f8", depth=3, cast=3,
                    line=0.7)


def tuppence(f: Figure, look: Look, shirt: bool = True) -> None:
    """A card that poses her arms draws the `shirt` itself, first."""
    ginger, black, denim = "#ee8a34", "#3c3444", "#2c8088"
    if shirt:
        f.solid(torso(78), "#e8d8b4", [(join(box(-99, y, 200, 4) for y in range(82, 250, 14)), "#c09a68")])
    f.solid(box(-42, 108, 84, 142, 5) | pair(stroke("42,72 34,112", 14)), denim,
            [(edge(box(-20, 130, 40, 34, 4), 2), "#184a58")], depth=4)
    f.solid(pair(oval(34, 110, 6)), GOLD, depth=2, cast=2)
    f.solid(blob("-38,54! 38,54! 34,78 6,104! -30,80"), "#f6c636",
            [(join(oval(x, y, 2.6) for x, y in ((-20, 78), (-4, 86), (16, 80), (6, 95), (27, 72))), CREAM)], depth=4)
    with f.head(look.tilt):
        ears(f, look, 47, -46, 27, 66, 20, (ginger, black), notch=True)
        f.solid(poly("-56,-20 -90,-40 -106,-42 -95,-31 -60,-11"), "#3c82e0",
                [(oval(-106, -42, 16), "#f0d4a8"), (oval(-106, -42, 6), INK)], depth=2)
        head = sym("0,-64 44,-56 66,-24 70,0 88,6! 78,15! 94,28! 76,32! 82,46! 58,49 26,64 0,68")
        quiff = blob("-24,-56! -30,-78 -22,-94! -14,-78! -6,-96 12,-106! 8,-86! 28,-92! 20,-76 24,-56!")
        f.solid(head | quiff, CREAM, [(blob("-2,-120! -4,-40 -12,2 -34,28 -64,26 -110,36! -110,-120!"), ginger),
                                      (blob("8,-70 14,-40 44,-32 58,-10 66,16 110,24! 110,-80!"), black),
                                      (brush("-92,10 -62,10", 8, 1) | brush("-74,-12 -56,-6", 7, 1), "#c05c1e")])
        f.fill(brush("38,36 50,31 62,30", 8) | brush("42,44 58,39", 5) | oval(-8, 16, 6, 3, -20), black, 0.45, 1.2)
        strands(f, ["74,22 64,23", "66,38 56,38", "48,48 38,50"], "#7a5040", 1.6)
        eyes(f, look, 31, 4, 18, 20, "#f0b428", "#c89c74")
        f.solid(stroke("-66,-32 -40,-48 0,-54 40,-48 66,-32", 12), "#6a4028", depth=3)
        for x in (-27, 27):
            f.solid(oval(x, -54, 23, 21), "#d8a040", depth=4, gloss=0.7)
            f.solid(oval(x, -55, 16, 14.5), "#48b8c8", [(bars(f"{x - 14},-48 {x},-70", 7), "#d8fbff"),
                                                        (bars(f"{x - 3},-44 {x + 10},-66", 2.5), "#d8fbff")], 4, 0)
        brows(f, look, 31, -21, "#6a3018", 11, 4.5)
        nose(f, 33, size=0.9)
        mouth(f, look, 33)
        whiskers(f, look, 34, 40, 66)


def biscuit(f: Figure, look: Look) -> None:
    black, blue = "#38384e", "#3c82e0"
    f.solid(torso(122, 42), blue, [(pair(stroke("92,70 100,130 104,250", 9)), WHITE), (box(-2, 90, 4, 160), GOLD)])
    sleeves(f, 122)
    f.solid(pair(join(oval(x, y, 17, 15) for x, y in ((80, 60), (68, 78), (48, 91), (24, 98)))), "#ead8b0", depth=5)
    with f.head(look.tilt):
        f.solid(stroke("-80,-14 -60,-62 0,-84 60,-62 80,-14", 9), blue, depth=3)
        ears(f, look, 48, -56, 24, 48, 26, (black, black))
        head = sym("0,-74 48,-63 76,-26 90,10 102,22! 95,26! 103,42! 93,43! 93,58! 82,60 48,82 0,90")
        f.solid(head | blob("-12,-70! -10,-90! -1,-78! 10,-94! 12,-70!"), black,
                [(pair(oval(34, -9, 23, 24)), "#5c5c7a"), (sym("0,-44! 7,-14 18,10 48,22 66,46 58,96! 0,96!"), WHITE),
                 (oval(22, 70, 7, 5, -20), black)], depth=9, gloss=0.22)
        f.ink("-30,74 0,81 30,74", 2, alpha=0.25)
        f.fill(pair(oval(46, 36, 12, 7)), "#ffa080", 0.45, 3)
        eyes(f, look, 34, -8, 18, 20, "#ffd43a", "#62627e", 0, size=0.78)
        brows(f, look, 34, -38, "#e8e8f4", 9, 6)
        f.solid(pair(oval(84, -8, 12, 23, -14)), blue, [(pair(oval(88, -9, 5, 13, -14)), WHITE)], depth=4, gloss=0.5)
        nose(f, 24, "#e8907c", 1.15)
        mouth(f, look, 24, 1.4)
        f.fill(join(oval(x, y, 2.2, 1.6, x) for x, y in ((-34, 52), (-41, 46), (-29, 60), (38, 56))), "#c8883c")
        whiskers(f, look, 42, 32, 72)


def fennel(f: Figure, look: Look) -> None:
    skin, crease, wool = "#e6b8a2", "#94605c", "#5c7c3c"
    zigzag = " ".join(f"{x},{116 + 7 * (i % 2)}" for i, x in enumerate(range(-90, 91, 10)))
    f.solid(torso(70, 78), wool, [(bars(zigzag, 4), "#e8d48c")])
    sleeves(f, 70)
    f.solid(box(-21, 30, 42, 50), skin)
    f.solid(sym("0,72 30,66 36,74 37,94 26,102 0,105"), wool,
            [(join(box(x, 60, 2, 50) for x in range(-33, 36, 8)), "#405c2c")], depth=6)
    with f.head(look.tilt):
        ears(f, look, 42, -36, 32, 84, 30, (skin, skin), "")
        f.solid(sym("0,-68 36,-60 55,-30 58,-6 64,12 48,32 28,52 16,66 0,69"), skin,
                [(sym("0,-10 9,6 18,28 0,36"), "#c89c94"), (pair(oval(28, -2, 23, 19, -15)), "#cf9c90")])
        for y, half in ((-55, 17), (-47, 25), (-39, 19)):
            f.ink(f"{-half},{y - 1} {-half / 2},{y - 2} 0,{y + 2 + look.slant / 6} {half / 2},{y - 2} {half},{y - 1}",
                  2.2, crease)
        strands(f, ["56,16 42,24 33,40", "4,-30 4,-18", "12,28 23,34 26,44"], crease, 2.2, 0.8)
        eyes(f, look, 28, -6, 18, 16, "#6cc4f4", "#bc8884", 16, size=0.72)
        brows(f, look, 29, -27, crease, 13, 4)
        nose(f, 39, "#96605e", 0.9)
        mouth(f, look, 39, 0.82)
        f.fill(pair(oval(22, 21, 13, 9.5)), "#d8f4ff", 0.5)
        f.fill(join(bars(f"{x - 7},23 {x - 2},17", 2.4) for x in (-22, 22)), "#ffffff", 0.8)
        f.solid(pair(edge(oval(22, 21, 13, 9.5), 2.2)) | stroke("-9,19 0,13 9,19", 2.4), GOLD, depth=0, cast=0,
                gloss=0, line=0.6)
        f.fill(stroke("36,23 50,50 52,84 38,104", 1.6), GOLD)


def dray(f: Figure, look: Look) -> None:
    tan, brown, cap = "#c8823e", "#74401f", "#2f5c8c"
    f.solid(torso(104, 56), "#e8b02c", [(sym("0,50! 44,50! 30,130 24,330! 0,330!"), "#e6dcc4")])
    sleeves(f, 104)
    f.solid(pair(blob("36,56! 70,68! 62,112! 30,122!")), "#f2c440", depth=4)
    with f.head(look.tilt):
        for side in (-1, 1):
            ear = turn(blob("38,-58 64,-50 82,-6 100,54 96,98 72,108 56,76 50,10"), look.ears * 0.5, 50, -50)
            f.solid(scale(ear, side, 1), brown, [(scale(brush("66,-10 76,40 76,88", 5), side, 1), "#54280f")])
        f.solid(sym("0,-78 40,-66 56,-30 58,14 56,54 36,88 0,98"), tan,
                [(sym("0,-70! 7,-50 9,-12 24,16 44,50 40,100! 0,100!"), CREAM)])
        f.fill(pair(oval(29, -4, 17, 21, 10)), "#8a4c24")
        f.fill(pair(oval(29, 1, 12, 11.5)), "#e0907c")
        strands(f, ["16,16 32,23 48,12", "34,30 48,26 54,18"], "#5c3018", 2.4, 0.7)
        eyes(f, look, 29, -9, 15, 16.5, "#a8642c", "#a86430", -16, size=0.72)
        brows(f, look, 28, -32, "#4a2410", 12, 6.5)
        happy = look.mouth == "grin"
        f.solid(oval(0, 76, 23, 19 if happy else 11), "#54202a" if happy else "#e6d4bc", depth=3)
        if happy:
            f.solid(sym("0,70 12,72 14,96 0,108"), "#ee8a78", [(brush("0,74 0,98", 2), "#b0504c")], depth=3)
        flews = {"grin": "36,32 54,44 46,66 22,74 0,60!", "frown": "34,36 46,74 38,96 20,80 0,64!"}
        f.solid(sym("0,10 18,14 " + flews.get(look.mouth, "35,34 47,62 38,84 16,81 0,66!")), CREAM, depth=6, line=0.7)
        f.ink("0,44 0,66", 2.6)
        f.fill(pair(join(oval(x, y, 1.5) for x, y in ((18, 58), (27, 54), (26, 64), (34, 60)))), "#a87850")
        f.solid(sym("0,20 17,22 22,33 12,45 0,49"), "#34283a",
                [(pair(oval(10, 36, 5, 3.5, -25)), "#0c0812"), (oval(-5, 26, 9, 3), "#a8a0bc")], depth=3, cast=3)
        f.solid(oval(8, -108, 13, 11) | star(8, -108, 15, 10, 11), CREAM, depth=4)
        ribs = join(stroke(f"{x * 0.3},-110 {x * 0.85},-86 {x},-40", 2) for x in range(-60, 61, 12))
        f.solid(sym("0,-103 36,-95 56,-66! 0,-66!"), cap,
                [(ribs, "#20406c"), (stroke("-60,-78 0,-88 60,-78", 5), CREAM)])
        f.solid(rounded(sym("0,-77 36,-73 62,-63! 63,-38! 36,-48 0,-52"), 4), "#3c74ac",
                [(join(box(x, -80, 2.4, 50) for x in range(-58, 60, 8)), "#284e80")], depth=4)


def sixpence(f: Figure, look: Look, helmet: bool = True) -> None:
    silver, stripe, brass = "#c8ceda", "#5a6280", "#c49a4c"
    quilting = join(stroke(f"-99,{y + 10} 0,{y} 99,{y + 10}", 2) for y in range(96, 250, 15))
    f.solid(torso(82), "#8c98a8", [(quilting, "#5c6880")])
    sleeves(f, 82)
    f.solid(oval(-52, 112, 11), "#2c4470", [(bars("-57,118 -52,105 -47,118", 2.4) | box(-55, 113, 6, 2), CREAM)], 2, 2)
    bowl = oval(0, -12, 106, 104)
    if helmet:
        f.fill(bowl, "#0c2038", 0.35)
    f.solid(oval(0, 66, 42, 20), "#f6c636", depth=4)
    with f.head(look.tilt):
        ears(f, look, 40, -40, 24, 54, 18, (silver, silver))
        stripes = brush("0,-62 0,-20", 8, 1) | pair(join(brush(line, 7, 1) for line in (
            "16,-62 14,-42 9,-28", "36,-58 28,-40", "72,-12 54,-6", "84,16 64,14 50,20", "78,36 60,30 48,34")))
        f.solid(sym("0,-58 42,-51 62,-22 66,2 82,14! 72,20! 83,34! 67,36! 69,48! 50,50 24,63 0,67"), silver,
                [(stripes, stripe), (sym("0,4! 7,18 24,26 34,42 28,70! 0,72!") | pair(oval(30, 4, 21, 22)), WHITE)])
        eyes(f, look, 30, 2, 17.5, 20, "#f0b428", "#a0a8bc")
        brows(f, look, 30, -25, "#3c425c", 11, 4.5)
        nose(f, 32, "#c8807c", 0.88)
        mouth(f, look, 32, 0.92)
        whiskers(f, look, 32, 38, 58)
    if not helmet:
        return
    f.fill(bowl, f.canvas.radial(-8, -18, 112, *["#a8e0ff/0"] * 4, "#a8e0ff/0.1", "#c8f0ff/0.55"))
    f.fill(edge(bowl, 2.4), "#e0f6ff", 0.9)
    f.fill(brush("-92,-26 -76,-70 -38,-100", 9) | oval(-93, -10, 3, 6), "#ffffff", 0.75)
    cracks = join(brush(cornered(line), 2.8, 1, 0.15) for line in (
        "28,-112 20,-96 30,-84 14,-70 18,-56 6,-40", "20,-96 2,-92 -8,-80", "14,-70 32,-62 40,-46",
        "103,-32 88,-26 86,-12 72,-4", "88,-26 76,-34"))
    f.fill(move(cracks, 1, 1.2), INK, 0.6)
    f.fill(cracks, "#ffffff")
    f.solid(sym("0,78 40,73 68,60! 73,80! 42,95 0,100"), brass, depth=5, gloss=0.6)
    f.solid(join(oval(x, 89 - x * x / 240, 3.4) for x in (-58, -32, 0, 32, 58)), "#f0d890", depth=1, cast=1, line=0.5)
