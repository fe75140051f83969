"""What the story cards need of the cast beyond their portraits: poses, backs, tears and sleep."""

from . import crew
from .arms import GINGER, SHIRT, Arm
from .canvas import Canvas
from .faces import CREAM, Look, ears, mouth, nose, paw, whiskers
from .figure import INK, Figure
from .greebles import STEEL
from .shapes import bars, blob, box, brush, edge, flip, join, move, oval, pair, poly, scale, stroke, sym, turn

SOOT = "#3c3444"


def tuppence_posed(f: Figure, look: Look, arms: tuple[Arm, Arm]) -> None:
    """All of her but the forearms. Chest and sleeves are one shape, so that no outline crosses a shoulder."""
    chest = crew.torso(78) & sym("0,40! 42,40! 42,80! 54,104! 49,140 56,330! 0,330!")
    sleeves = join(arm.upper_shape() for arm in arms)
    yoke = (oval(0, 76, 44, 16) | join(oval(*arm.shoulder, arm.width * 0.56) for arm in arms)).convex_hull
    stripes = join(box(-99, y, 200, 4) for y in range(82, 250, 14)) & chest - sleeves
    hoops = join(arm.upper_hoops() & arm.upper_shape() for arm in arms)
    f.solid((chest | yoke | sleeves).buffer(2).buffer(-2), SHIRT.cloth, [(stripes | hoops, SHIRT.trim)], 6)
    crew.tuppence(f, look, False)


def forearms(f: Figure, arms: tuple[Arm, Arm]) -> None:
    for arm in arms:
        arm.fore(f)


def tears(f: Figure, look: Look, falling: bool = True) -> None:
    """For Tuppence's face."""
    with f.head(look.tilt):
        f.fill(pair(brush("15,17 28,23.5 44,17", 4.2)), "#c8f0ff", 0.9)
        f.fill(pair(oval(36, 20.5, 2.6, 1.1, -20)), "#ffffff")
        if falling:
            f.fill(brush("-40,20 -44,30 -44,40", 3.4, 0.4, 1), "#c8f0ff", 0.7)
            f.solid(move(sym("0,-8! 4,1 0,5.5"), -44, 42), "#b8e8ff", [(oval(-45, 43, 1.2, 1.8), "#ffffff")], 0, 0,
                    line=0.35)


def headphones(f: Figure, look: Look) -> None:
    with f.head(look.tilt):
        f.solid(stroke("-74,-6 -66,-44 -40,-70", 7) | stroke("74,-6 66,-44 40,-70", 7), STEEL, depth=2, cast=2)
        f.solid(pair(oval(71, 0, 12, 27)), "#4c3428", depth=3)
        f.solid(pair(oval(80, 0, 11, 21)), "#2c8088", [(pair(oval(85, 0, 4, 10)), crew.GOLD)], 4, 2, 0.5)


def tuppence_from_behind(f: Figure, look: Look) -> None:
    f.solid(crew.torso(78), SHIRT.cloth, [(join(box(-99, y, 200, 4) for y in range(82, 330, 14)), SHIRT.trim)])
    crew.sleeves(f, 78)
    f.solid(pair(bars("42,72 -30,190", 14)) | box(-80, 184, 160, 150, 6), "#2c8088", depth=4)
    f.solid(oval(0, 62, 42, 17), "#f6c636", depth=4)
    f.solid(pair(blob("0,72! 22,80 26,102! 6,92")) | oval(0, 74, 9), "#f6c636", depth=3, cast=3)
    with f.head(look.tilt, 0):
        whiskers(f, look, 34, 46, 70)
        for side, colour in ((-1, SOOT), (1, GINGER)):
            ear = blob("-1,.35! -.86,-.25 -.42,-.76 .06,-1 .24,-.96 .76,-.5 1,0 .8,.4!")
            if side < 0:
                ear -= poly(".9,-.62 .42,-.46 1,-.42")
            f.solid(scale(move(turn(scale(ear, 27, 66), 20 + look.ears), 47, -46), side, 1), colour, depth=5)
        f.solid(poly("56,-20 90,-40 106,-42 95,-31 60,-11"), "#3c82e0",
                [(oval(106, -42, 16), "#f0d4a8"), (oval(106, -42, 6), INK)], depth=2)
        head = sym("0,-64 44,-56 66,-24 70,0 88,6! 78,15! 94,28! 76,32! 82,46! 58,49 30,58! 22,68! 12,61! 0,72!")
        quiff = flip(blob("-24,-56! -30,-78 -22,-94! -14,-78! -6,-96 12,-106! 8,-86! 28,-92! 20,-76 24,-56!"))
        f.solid(head | quiff, CREAM, [(blob("2,-120! 0,-40 10,8 34,34 64,30 110,36! 110,-120!"), GINGER),
                                      (blob("-8,-70 -10,-30 -26,6 -50,22 -70,18 -110,24! -110,-80!"), SOOT),
                                      (brush("92,10 50,12", 8, 1) | brush("74,-6 40,-2", 7, 1), "#c05c1e")])
        f.solid(stroke("-66,-30 -36,-20 0,-17 36,-20 66,-30", 12), "#6a4028", depth=3)
        f.solid(edge(box(-9, -25, 18, 16, 2), 3.4), crew.GOLD, depth=0, cast=2)


def pip_from_behind(f: Figure, look: Look) -> None:
    f.solid(crew.torso(84), crew.WHITE, [(pair(blob("52,60! 56,100 66,134! 110,124! 110,60!")), crew.ORANGE),
                                         (pair(stroke("34,70 30,120 6,250", 12)), "#39446a")])
    f.solid(sym("0,56 44,54! 48,72 30,84 0,87"), crew.ORANGE)
    with f.head(look.tilt, 0):
        whiskers(f, look, 40, 44, 70)
        f.solid(pair(poly("60,10 90,24 78,29 88,42 74,43 74,54 50,54")), "#f89a3a", depth=3)
        f.solid(pair(turn(blob("16,-70! 42,-98 68,-113 75,-108 81,-76 72,-36!"), look.ears * 0.7, 48, -50)),
                crew.WHITE, [(pair(oval(80, -112, 26)), crew.ORANGE)], depth=5, gloss=0.8)
        f.solid(pair(oval(79, 0, 11, 23)), crew.STEEL, depth=4)
        f.solid(sym("0,-86 48,-73 77,-32 78,14 62,50 34,62 0,64"), crew.WHITE,
                [(box(-11, -90, 22, 160) | pair(box(15, -90, 4, 160)), crew.ORANGE),
                 (pair(join(box(30, y, 22, 3.4, 1.6) for y in (22, 30, 38))), crew.STEEL)], 12, gloss=0.9)


def pip_asleep(f: Figure) -> None:
    """Curled up, helmet off, on a surface at y = 0, and 260 wide."""
    fur, stripe = "#f89a3a", "#cf5f1e"
    tabby = join(brush(line, 17, 1) for line in ("-128,-66 -106,-52 -92,-50", "-96,-106 -80,-78 -72,-66",
                                                 "-54,-118 -46,-86 -46,-66", "-12,-114 -12,-84 -18,-64"))
    f.solid(blob("-130,-20 -108,-80 -36,-108 36,-88 70,-30 40,4 -90,6"), fur,
            [(tabby, stripe), (brush("-92,-34 -58,-48 -32,-26 -34,0", 3.4), "#8a3812")], 10)
    paw(f, -40, -4, 95, CREAM, 0.9)
    rings = join(bars(line, 10) for line in ("-150,4 -110,-6", "-136,36 -106,16", "-126,52 -92,52", "-124,84 -90,76"))
    f.solid(stroke("-118,-22 -128,10 -110,50 -106,84 -86,102", 23), fur, [(rings, stripe), (oval(-84, 104, 19), CREAM)])
    with f.canvas.group(62, -46, 0.86, 12):
        head = Figure(f.canvas, 2)
        ears(head, Look(ears=10), 42, -38, 25, 56, 20, (fur, fur))
        stripes = brush("0,-60 0,-20", 10, 1) | pair(brush("18,-58 12,-28", 8, 1) | brush("78,12 62,15 50,22", 8, 1)
                                                     | brush("76,32 60,30 48,32", 7, 1))
        head.solid(sym("0,-56 42,-49 62,-20 66,6 80,18! 68,23! 79,36! 63,38! 65,49! 46,52 22,60 0,62"), fur,
                   [(stripes, stripe), (sym("0,4! 7,18 24,26 36,42 30,70! 0,72!"), CREAM)])
        head.ink("14,2 30,12 49,2", 5.5, both=True)
        nose(head, 30, size=0.9)
        mouth(head, Look("smile"), 30, 0.8)
        whiskers(head, Look(ears=10), 32, 36, 62)
    paw(f, 8, 4, 150, CREAM, 1)
    paw(f, 92, 14, 200, CREAM, 1)


def onlooker(canvas: Canvas, x: float, y: float, size: float, angle: float, colour: str, rim: str) -> None:
    """A Greeble far back in a crowd: an outline and three eyes."""
    with canvas.group(x, y, size, angle):
        body = oval(0, 4, 70, 68) | oval(0, 100, 44, 46) | pair(
            box(60, -2, 20, 28) | bars("22,-50 42,-98", 6) | bars("38,88 60,104 60,130", 12)
            | bars("20,130 26,166 42,168", 14))
        canvas.fill(move(body, 5, -5), rim)
        canvas.fill(body, colour)
        canvas.fill(oval(4, -32, 12) | oval(-25, 4, 21) | oval(35, 7, 16) | pair(oval(42, -98, 7)), "#c8f850")
        canvas.fill(oval(8, -35, 5) | oval(-19, -2, 10) | oval(40, 2, 7), colour)
