"""The Greebles: the ordinary sort, their foreman and the five aces."""

from .canvas import mix
from .faces import Look, lids
from .figure import INK, Figure
from .shapes import (Shape, bars, blob, box, brush, cog, edge, join, move, oval, pair, poly, ring, rounded, scale,
                     star, stroke, sym, turn)

PURPLE, DARK, LILAC, ACID = "#8250c8", "#46307a", "#b48ce8", "#b4f52c"
IRON, STEEL, BRASS, TOOTH = "#4c4c68", "#aab2c8", "#c8a048", "#f4f0dc"


def lens(f: Figure, look: Look, x: float, y: float, r: float, bezel: str = IRON, lid: str = PURPLE) -> None:
    """A glowing eye with shutters for lids. One on the centre line cannot slant, so its lids meet in a V."""
    if bezel:
        f.solid(oval(x, y, r * 1.14 + 1.5), bezel, depth=r * 0.14, cast=3, gloss=0.45)
        f.fill(oval(x, y, r + 1), INK)
        f.fill(oval(x, y, r), mix(lid, INK, 0.25))
    gap = lids(look, r, r)
    if abs(x) < 6:
        gap = pair(gap & box(-0.1, -r * 2, r * 2, r * 4))
    opening = move(scale(oval(0, 0, r) & gap, -1 if x < 0 else 1, 1), x, y)
    f.fill(opening.buffer(1.1), INK)
    f.fill(opening, f.canvas.radial(x + f.yaw * 0.5, y + r * 0.3, r * 1.4, "#f8ffc0", ACID, "#3c9a1c"))
    cx, cy = x + look.gaze[0] * r, y + look.gaze[1] * r
    f.fill(ring(cx, cy, r * (look.pupil * 0.7 + 0.2), r * 0.06) & opening, "#3c8a1c", 0.6)
    f.fill(oval(cx, cy, r * look.pupil * 0.7) & opening, "#141026")
    f.fill(opening - move(opening, 0, r * 0.2), "#0c3018", 0.35)
    f.fill((oval(cx - r * 0.26, cy - r * 0.24, r * 0.18) | oval(cx + r * 0.24, cy + r * 0.24, r * 0.07)) & opening,
           "#ffffff")
    f.glow(x, y, r * 2.1, ACID, 0.18)


JAWS = {
    "flat": "-22,2 0,0 22,0 22,8 0,9 -22,10",
    "smirk": "-22,4! 4,4 28,-7! 18,10 -4,13",
    "grin": "-32,-6! 0,0 32,-6! 22,17 0,25 -22,17",
    "snarl": "-28,8 -16,-2 0,-3 16,-2 28,8 26,19 0,15 -26,19",
}


def jaw(f: Figure, look: Look, y: float, size: float = 1, fangs: bool = False) -> None:
    hole, snarl = blob(JAWS[look.mouth]), look.mouth == "snarl"
    teeth = join(poly(f"{x},-10 {x + 12},-10 {x + 11},2 {x + 6},11 {x + 1},2") if fangs
                 else box(x, -10, 10, 16 + x % 3, 2) for x in (range(-30, 30, 12) if fangs or snarl else (-17, -5, 9)))
    if snarl:
        teeth |= join(box(x, 10, 9, 14, 2) for x in range(-25, 25, 11)) - teeth.buffer(1)
    for shape, colour in ((move(hole.buffer(2), 0, 2), mix(PURPLE, LILAC, 0.7)), (hole.buffer(1.5), INK),
                          (hole & oval(3, 27, 17, 12), "#5ca82c"), (hole & teeth, TOOTH)):
        f.fill(move(scale(shape, size), 0, y), colour)


def rivets(f: Figure, places: str, r: float = 2.6, colour: str = STEEL) -> None:
    spots = [[float(v) for v in place.split(",")] for place in places.split()]
    f.solid(join(oval(x, y, r) for x, y in spots), colour, depth=r * 0.4, cast=1, gloss=0, line=0.5)


def aerial(f: Figure, points: str, r: float = 7) -> None:
    x, y = (float(v) for v in points.split()[-1].split(","))
    f.solid(stroke(points, 4), IRON, depth=1)
    f.solid(oval(x, y, r), ACID, [(oval(x - r * 0.3, y - r * 0.3, r * 0.35), "#ffffff")], depth=0, cast=0)
    f.glow(x, y, r * 3, ACID, 0.5)


def arm(f: Figure, points: str, width: float = 9) -> None:
    x, y = (float(v) for v in points.split()[-1].split(","))
    f.solid(stroke(points, width), DARK, depth=3)
    fingers = join(oval(x + 5, y + i * width * 0.72, width, width * 0.42) for i in (-1, 0, 1))
    f.solid(oval(x, y, width * 1.2) | fingers, LILAC, depth=3, cast=2)


def spanner(x: float, y: float, angle: float) -> Shape:
    tool = (oval(0, -56, 20) - box(-8, -80, 16, 28, 3)) | box(-7, -44, 14, 84) | ring(0, 46, 9, 8)
    return move(turn(tool, angle), x, y)


def greeble(f: Figure, look: Look, tool: bool = True) -> None:
    """Whole, with its feet at y = 160. Without its tool it has no arms, so that a scene can pose its own."""
    f.solid(pair(stroke("18,116 30,134 26,152", 10) | blob("14,160! 20,146 40,148 50,160!")), DARK, depth=3)
    f.solid(oval(0, 94, 44, 42), PURPLE, [(oval(0, 100, 26, 26), LILAC), (box(-50, 108, 100, 11), "#6a4828"),
                                          (box(-7, 106, 14, 15, 2), BRASS)])
    with f.head(look.tilt, 9):
        aerial(f, f"-24,-50 {-32 - look.ears / 2},-80 {-50 - look.ears},{-96 + look.ears}")
        aerial(f, f"22,-52 30,-72! 22,-80! {38 + look.ears},{-102 + look.ears}", 5.5)
        f.solid(pair(box(62, -2, 18, 28, 4)), STEEL, [(pair(box(62, 7, 20, 2) | box(62, 16, 20, 2)), IRON)], depth=3)
        patch = turn(box(22, -66, 50, 38, 4), 22, 40, -46)
        f.solid(sym("0,-62 44,-50 68,-10 70,30 46,64 0,74"), PURPLE,
                [(oval(0, 62, 50, 30), mix(PURPLE, LILAC, 0.5)), (patch.buffer(1.5), INK), (patch, "#5c8c98"),
                 (oval(-46, -32, 5) | oval(-56, -18, 3) | oval(-36, -43, 3), LILAC)], depth=10, gloss=0.3)
        rivets(f, "31,-46 52,-30", 2.2)
        lens(f, look, 0, -32, 13)
        lens(f, look, -29, 4, 22, BRASS)
        lens(f, look, 31, 7, 17)
        jaw(f, look, 44, 0.9)
    if tool:
        f.solid(spanner(-92, 66, -12 + look.tilt), STEEL, depth=4, gloss=0.7)
        arm(f, "-38,88 -62,102 -88,88")
        arm(f, "40,86 62,100 58,120")


def foreman(f: Figure, look: Look) -> None:
    f.solid(sym("0,30 70,36 116,66 134,130 136,250! 0,250!"), DARK,
            [(pair(box(44, 20, 54, 240)), "#c8d828"), (pair(box(62, 20, 16, 240)), "#e4e8f0")])
    with f.head(look.tilt, 8):
        f.solid(pair(cog(88, 4, 22)), IRON, depth=3)
        f.solid(sym("0,-66 60,-58 82,-16 90,40 80,80 44,96 0,98"), "#7444b4",
                [(sym("0,36 60,38 100,56! 100,110! 0,110!"), "#5c3c98")], depth=10)
        for x, y, r, bezel in ((-66, 20, 8, STEEL), (68, 22, 9, BRASS), (-58, -14, 12, IRON), (60, -12, 11, STEEL),
                               (0, -22, 9, STEEL), (-25, 8, 20, BRASS), (27, 8, 17, IRON)):
            lens(f, look, x, y, r, bezel)
        jaw(f, look, 56, 1.5 if look.mouth != "grin" else 1.3)
        rivets(f, "-66,62 -56,78 66,62 56,78", 3)

        def hat(shape: Shape) -> Shape:
            return turn(shape, -6, 0, -50)

        fish = blob("-28,-76! -8,-89 14,-79! 27,-88! 27,-64! 14,-73! -8,-63") - oval(-16, -78, 2.4)
        f.solid(hat(rounded(sym("0,-108! 62,-108! 72,-84 90,-48! 0,-48!"), 6) - poly("40,-112 48,-98 58,-112")),
                "#f4c430", [(hat(fish), "#3c74ac"), (hat(box(-99, -102, 200, 3)), "#c88c1c")], depth=11, gloss=0.7)
        f.solid(hat(box(-100, -54, 200, 14, 7)), "#f4c430", depth=4, cast=7, gloss=0.7)
    f.solid(turn(box(-122, 84, 62, 80, 5), 12, -90, 110), "#8c6238",
            [(turn(box(-116, 93, 50, 70), 12, -90, 110), "#f0ead8"),
             (turn(join(box(-110, y, 36, 2.4) for y in (104, 112, 120)), 12, -90, 110), IRON),
             (turn(box(-102, 82, 22, 14, 3), 12, -90, 110), STEEL)], depth=2)


def snag(f: Figure, look: Look) -> None:
    hook = brush("0,0 0,-30 12,-56 36,-60 48,-42 38,-24", 15, 0.9) | poly("36,-20 34,-42 48,-36")
    f.solid(sym("0,10 70,16 118,50 138,130 138,250! 0,250!"), DARK)
    spikes = join(move(turn(poly("-9,4 0,-28 9,4"), a), x, y) for x, y, a in ((92, 46, 14), (114, 58, 36)))
    f.solid(pair(spikes), STEEL, depth=3)
    f.solid(pair(blob("64,56 96,42 132,66 140,110! 80,104")), "#8c4c2c", gloss=0.35)
    for i in range(9):
        link = oval(-72 + i * 18, 118 - (i - 4) ** 2 * 1.4, 12, 4 if i % 2 else 8, (4 - i) * 8)
        f.solid(edge(link, 4.5), STEEL, depth=1, cast=2, line=0.7)
    with f.head(look.tilt):
        f.solid(pair(move(turn(hook, 14 + look.ears), 38, -46)), STEEL, depth=4, gloss=0.7)
        f.solid(sym("0,-64 42,-57 64,-26 76,20 70,60 0,80"), "#7c3cac", [(pair(oval(42, -52, 17, 12, 30)), IRON)])
        lens(f, look, 0, -36, 9)
        lens(f, look, -30, -6, 18, BRASS)
        f.solid(stroke("30,-8 70,4", 5) | stroke("18,-60 34,-6", 5) | oval(31, -5, 20, 18), "#2c2838", depth=3)
        f.fill(bars("24,-12 38,2", 3) | bars("38,-12 24,2", 3), STEEL)
        f.solid(move(turn(box(-25, -6, 50, 12, 5), look.slant + 4), -32, -28 + look.lid * 24), DARK, depth=3)
        drop = {"grin": 20, "snarl": 2}.get(look.mouth, 0)
        lip = {"grin": "0,30 36,26 64,13!", "snarl": "0,18 36,23 66,44!"}.get(look.mouth, "0,34 36,32 64,28!")
        teeth = join(poly(f"{x},10 {x + 13},10 {x + 13},32 {x + 7},43 {x},32") for x in range(-42, 40, 14))
        f.solid(sym(f"{lip} 56,{52 + drop} 0,{58 + drop}"), "#1c1428",
                [(teeth, TOOTH), (oval(0, 70, 26, 18), "#5ca82c")], 0, 0, 0)
        chin = {"grin": "0,46 40,40 78,16!", "snarl": "0,40 40,42 78,46!"}.get(look.mouth, "0,38 40,36 78,26!")
        f.solid(move(pair(blob("38,46! 42,24 54,4! 58,26 58,44!")), 0, drop * 0.7), TOOTH, depth=4)
        f.solid(move(sym(chin + " 80,56 52,80 0,86"), 0, drop * 0.8), "#6c6c8c",
                [(join(box(x, 54 + drop * 0.8, 5, 20, 2) for x in (-18, -2, 14)), INK)], gloss=0.4)
        rivets(f, f"-62,{54 + drop} 62,{54 + drop} -42,{64 + drop} 42,{64 + drop}", 3)


def murk(f: Figure, look: Look) -> None:
    f.solid(sym("0,40 50,52 88,92 104,250! 0,250!"), "#362c5c", [(pair(brush("40,90 60,130 64,200", 5)), "#201838")])
    with f.head(look.tilt):
        hood = blob("0,98! 52,80 88,46! 76,-10 52,-66 14,-104 -36,-116 -84,-96! -52,-92! "
                    "-52,-66 -76,-10 -88,46! -52,80")
        folds = brush("-48,-90 -20,-96 10,-84", 4) | pair(brush("62,-16 72,20 74,46", 4))
        f.solid(hood, "#4a3c78", [(folds, "#2a2048")], 10)
        gap = sym("0,-70! 34,-44 58,4 56,44 30,70 0,82!")
        f.solid(gap.buffer(6) - poly("50,20 70,14 70,28") - poly("-44,-26 -60,-40 -64,-26"), "#6c5ca4", depth=3)
        f.fill(gap, "#0a0814")
        f.glow(0, 10, 62, "#4c9a3c", 0.4)
        for x, y, r in ((0, -28, 9), (-26, 2, 17), (26, 2, 17), (-38, 28, 5), (38, 28, 5)):
            lens(f, look, x, y, r, "")
        lips = {"grin": "-30,38 -22,50 -15,44 -8,57 0,48 8,57 15,44 22,50 30,38",
                "snarl": "-24,60 -18,46 -12,57 -6,42 0,55 6,42 12,57 18,46 24,60"}
        f.fill(bars(lips.get(look.mouth, "-10,50 -5,53 0,50 5,53 10,50"), 2.6), ACID, 0.9)
    f.solid(cog(4, 102, 13), BRASS, [(oval(4, 102, 4.5), ACID)], depth=3)
    for wisp in ("-140,100 -96,84 -60,104 -10,122", "140,66 106,84 84,112 30,124", "-136,40 -106,30 -96,0 -108,-30"):
        f.fill(brush(wisp, 20), "#d0ece0", 0.35, 4)


def solder(f: Figure, look: Look) -> None:
    f.solid(pair(box(58, 10, 34, 120, 16)), "#6c8c3c", [(pair(box(50, 36, 50, 8)), BRASS)], gloss=0.4)
    f.solid(sym("0,50 44,58 74,86 86,250! 0,250!"), PURPLE,
            [(box(-44, 98, 88, 160, 6) | pair(bars("36,100 40,56", 10)), "#7c4c28")])
    with f.head(look.tilt):
        for x, lean, colour in ((-36, -34, BRASS), (-14, -12, "#d8742c"), (10, 14, ACID), (34, 40, "#d8742c")):
            wire = bars(f"{x},-60 {x + lean * 0.3 - 6},-88 {x + lean * 0.6 + 7},-94 {x + lean},-114", 5)
            f.solid(wire, colour, depth=2)
        f.solid(oval(0, 24, 64, 64), PURPLE)
        jaw(f, look, 52, 1.25, True)
        scorch = pair(blob("70,30! 36,34! 44,24! 38,16! 54,18 70,-4!"))
        f.solid(rounded(sym("0,-80 44,-74 66,-46! 70,14! 56,36! 0,32!"), 5), "#5a5470",
                [(scorch, "#d8742c"), (box(-5, -90, 10, 50), IRON),
                 (join(bars(f"{x},-50 {x + 10},-66", 6) for x in (-46, -32, 18, 32)), "#f4c430")], 9, gloss=0.4)
        f.solid(pair(cog(72, -20, 13, 6)), BRASS, depth=3)
        f.solid(box(-56, -42, 112, 56, 9), BRASS, depth=3, gloss=0.6)
        f.fill(box(-50, -36, 100, 44, 5), "#0e2014")
        lens(f, look, -25, -14, 20, "")
        lens(f, look, 14, -8, 12, "")
        lens(f, look, 37, -22, 9, "")
        f.fill(poly("4,-36 22,-36 -2,8 -20,8"), "#ffffff", 0.13)
        rivets(f, "-20,23 0,22 20,23")
    f.solid(stroke("-84,140 -90,90 -100,68", 10), STEEL, depth=3)
    f.solid(turn(box(-110, 62, 20, 18, 3), -16, -100, 70), BRASS, depth=3)
    arm(f, "-60,140 -74,128 -90,108")
    reach = {"grin": 1.5, "snarl": 1.2}.get(look.mouth, 0.8)
    f.glow(-104, 46, 64 * reach, "#70c0ff", 0.75)
    for size, colour in ((1, "#3c8cf0"), (0.7, "#a8e8ff"), (0.4, "#ffffff")):
        f.fill(move(turn(scale(sym("0,-56! 6,-34 12,-14 0,2"), size, size * reach), -10), -101, 64), colour)
    f.fill(star(-78, 20, 7, 1.5, 4) | star(-116, -20, 5, 1.2, 4) | star(-66, 66, 5, 1.2, 4), "#fff4c0")


def gimbal(f: Figure, look: Look) -> None:
    f.solid(sym("0,70 40,76 78,98 90,250! 0,250!"), "#30245c",
            [(poly("-30,70 30,70 0,150"), "#f0ecf8"), (pair(bars("32,76 38,104 26,108 4,150", 2.4)), LILAC)])
    f.solid(box(-10, 40, 20, 44), STEEL, [(join(box(-12, y, 24, 2) for y in range(50, 84, 6)), IRON)], depth=3)
    hoops = [(turn(edge(oval(0, -12, rx, ry), 7), angle + look.tilt, 0, -12),
              turn(box(-130, -12, 260, 130), angle + look.tilt, 0, -12), colour)
             for rx, ry, angle, colour in ((98, 96, 0, BRASS), (114, 62, -22, STEEL), (92, 72, 58, "#e0c070"))]
    for hoop, _, colour in hoops:
        f.solid(hoop, mix(colour, DARK, 0.3), depth=2, cast=0, gloss=0.5)
    f.solid(move(pair(rounded(poly("0,0 26,-13 26,13"), 3)) | oval(0, 0, 6), 0, 98), "#8cd028", depth=3, cast=3)
    with f.head(look.tilt):
        f.solid(sym("0,-108! 7,-84 16,-72! 0,-70!"), BRASS, depth=3)
        f.solid(oval(0, -12, 58, 64), "#8c64d8", [(oval(0, -82, 70, 32), DARK), (oval(-28, -56, 12, 5, -32), LILAC)],
                depth=10, gloss=0.3)
        lens(f, look, 0, -44, 8, BRASS)
        lens(f, look, -24, -16, 14)
        lens(f, look, 24, -16, 18, "#f0cc60")
        jaw(f, look, 29, 0.6)
        curl = {"grin": -14, "snarl": 20}.get(look.mouth, 0)
        f.solid(pair(turn(brush("0,15 14,19 32,21 44,13 40,4", 10, 0.5), curl, 0, 15)), "#e8e8f4", depth=2, cast=2,
                line=0.7)
    for hoop, near, colour in hoops[1:]:
        f.solid(hoop & near, colour, depth=2, cast=3, gloss=0.7)
    rivets(f, "-98,-12 98,-12", 7, ACID)


def copycat(f: Figure, look: Look) -> None:
    rust, tin = "#d87c30", "#c4c4d0"
    f.solid(sym("0,56 36,62 70,86 84,130 88,250! 0,250!"), PURPLE,
            [(blob("-90,70! -30,66! -26,130! -90,140!"), tin), (poly("44,60 100,70 100,120 54,112"), rust),
             (bars("30,66 -10,160", 10), IRON)])
    rivets(f, "-38,92 -36,114 -62,110 62,100")
    with f.head(look.tilt):
        aerial(f, "4,-60 0,-92 14,-108", 6)
        f.solid(oval(0, 2, 80, 74), PURPLE)
        f.solid(poly("-72,-36 -74,-108 -18,-68"), tin, [(poly("-63,-54 -65,-92 -36,-68"), rust)], depth=4)
        f.solid(turn(poly("22,-68 70,-104 74,-36"), 14 + look.ears, 50, -50), "#8c94a8",
                [(turn(join(box(x, -110, 3, 80) for x in range(30, 76, 9)), 14 + look.ears, 50, -50), IRON)], depth=4)
        f.solid(poly("-76,-26 -56,-64 -8,-80 50,-68 74,-30 60,-30 0,-46 -62,-24"), tin,
                [(poly("-12,-84 10,-84 14,-40 -8,-40"), rust)], depth=4, gloss=0.5)
        stripes = join(bars(line, 6) for line in ("-16,-44 -13,-30", "0,-46 1,-24", "-70,20 -54,24", "-66,34 -52,35"))
        f.solid(poly("-62,-28 -30,-46 4,-48 0,66 -30,62 -66,48 -60,38 -80,34 -66,24 -78,14 -64,8"), rust,
                [(stripes, "#8c401c")], depth=5)
        f.solid(poly("2,-46 40,-44 64,-26 66,8 80,20 66,26 74,42 50,38 40,30 2,34"), "#e8a448",
                [(bars("17,-42 14,-30", 6) | bars("70,22 54,25", 6), "#8c401c")], depth=5)
        f.fill(join(bars(f"-3,{y} 8,{y + 2}", 2) for y in (-16, -6, 4)), STEEL)
        lens(f, look, -31, 0, 18, "#3c3048", rust)
        lens(f, look, 33, -4, 15, STEEL, rust)
        f.solid(poly("-10,18 10,18 30,32 28,60 0,70 -30,60 -34,32"), "#e8e0d0", depth=4)
        jaw(f, look, 44, 0.78, True)
        f.solid(poly("-10,20 10,20 0,34"), "#8c4c3c", [(bars("-4,23 3,27", 1.6), INK)], depth=2, cast=2)
        wires = ("-32,40 -70,42 -100,30", "-32,48 -64,58 -76,54 -96,68", "32,36 84,30 98,10", "32,42 76,48 104,46")
        f.solid(join(bars(line, 2) for line in wires), STEEL, depth=0, cast=2, gloss=0, line=0.5)
        lens(f, look, 47, 55, 8)
        rivets(f, "-52,-26 -44,50 52,-26 -50,-52 44,-56 -24,-64")
