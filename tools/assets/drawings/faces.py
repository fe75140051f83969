"""Eyes, brows, mouths, ears and paws for the furred characters, driven by a `Look`."""

from dataclasses import dataclass

from .canvas import mix
from .figure import INK, Figure
from .shapes import Shape, blob, brush, join, move, oval, pair, poly, rounded, scale, sym, turn

SALMON = "#e89a84"
CREAM = "#fff4e2"


@dataclass(frozen=True)
class Look:
    mouth: str = "flat"
    lid: float = 0.15  # how much of the eye the upper lid covers; 1 shuts it happily
    slant: float = 0  # degrees; positive is cross, negative is worried
    cheek: float = 0  # how much of the eye the lower lid covers
    pupil: float = 0.6
    gaze: tuple[float, float] = (0.1, 0)
    brows: tuple[float, float] = (0, 0)  # lift, left and right of the picture
    ears: float = 0  # degrees flattened
    tilt: float = 0


def lids(look: Look, rx: float, ry: float) -> Shape:
    """What the lids leave open of a right-hand eye centred on 0,0."""
    top = -ry + 2 * ry * look.lid
    upper = turn(oval(0, top + ry * 4, rx * 4, ry * 4), -look.slant, 0, top)
    return upper - oval(0, ry * (3 - 2 * look.cheek), rx * 2, ry * 2) if look.cheek else upper


def eyes(f: Figure, look: Look, x: float, y: float, rx: float, ry: float, iris: str, lid: str, lean: float = 10,
         size: float = 0.84) -> None:
    for side in (-1, 1):
        def put(shape: Shape) -> Shape:
            return scale(move(shape, x, y), side, 1)

        if look.lid >= 1:
            f.fill(put(scale(brush("-1,.3 -.5,-.2 .3,-.3 1.15,.3", 0.32, 0.3, 0.2), rx, ry)), INK)
            f.fill(put(scale(brush("-.5,.62 .1,.45 .8,.65", 0.1), rx, ry)), INK, 0.3)
            continue
        socket = turn(scale(blob("-1,.3 -.7,-.62 .1,-1 .82,-.66 1.06,0 .7,.76 -.2,.95"), rx, ry), -lean)
        opening = put(socket & lids(look, rx, ry))
        if look.slant < 12:
            f.fill(put(socket.buffer(1.3) & oval(0, -ry, rx * 3, ry * 1.4)), lid)
        lash = join(move(opening, side * step * 0.9, -step) for step in (0, 1.3, 2.6)).buffer(1.1)
        f.fill(lash, INK)
        f.fill(opening, "#fffdf2")
        cx, cy, r = side * (x - rx * 0.1) + look.gaze[0] * rx, y + look.gaze[1] * ry, rx * size
        ball = oval(cx, cy, r, r * 1.1)
        f.fill(ball & opening, mix(iris, INK, 0.62))
        f.fill(ball.buffer(-1.3) & opening, f.canvas.linear(0, cy - r, 0, cy + r, mix(iris, INK, 0.45), iris, iris))
        f.fill((ball.buffer(-2.4) - move(ball, 0, -r * 0.5)) & opening, mix(iris, "#ffffd8", 0.6), 0.85)
        f.fill(oval(cx, cy, r * look.pupil, r * (0.84 - look.pupil * 0.12)) & opening, "#120c1e")
        f.fill(opening - move(opening, 0, ry * 0.26), "#2a1a50", 0.3)
        spark = max(cy - r * 0.42, opening.bounds[1] + r * 0.46)
        f.fill(oval(cx - r * 0.38, spark, r * 0.29, r * 0.25, -30) & opening, "#ffffff")
        f.fill(oval(cx + r * 0.4, cy + r * 0.42, r * 0.12) & opening, "#ffffff", 0.9)


def brows(f: Figure, look: Look, x: float, y: float, colour: str, length: float = 13, width: float = 5.5) -> None:
    for side, lift in zip((-1, 1), look.brows):
        arch = 2.5 if look.slant < -8 else -3
        brow = brush(f"{-length},1 0,{arch} {length},2", width, 0.8, 0.05) | oval(-length, 1, width * 0.4)
        f.fill(scale(move(turn(brow, -look.slant * 1.15), x, y - lift), side, 1), colour)


# Each mouth hangs from the nose's tip at 0,0: the left and right lips, and the opening if there is one.
MOUTHS = {
    "flat": ("0,6 -7,10 -18,10", "0,6 7,10 18,10", ""),
    "smirk": ("0,6 -7,10 -16,10", "0,6 9,10 18,8 24,1", ""),
    "smile": ("0,6 -9,11 -19,8 -25,1", "0,6 9,11 19,8 25,1", ""),
    "frown": ("0,7 -9,9 -18,17", "0,7 9,9 18,17", ""),
    "grin": ("0,5 -10,8 -21,5 -27,-2", "0,5 10,8 21,5 27,-2", "0,5! 10,8 24,2! 17,20 0,28 -17,20 -24,2! -10,8"),
    "beam": ("0,5 -10,8 -21,4", "0,5 10,7 22,3 28,-4", "0,5! 10,7 25,0! 18,15 2,21 -12,16 -19,5! -10,8"),
    "snarl": ("0,6 -9,6 -19,15", "0,6 10,4 21,13", "0,6! 10,4 20,12 19,22 0,21 -17,23 -18,14 -9,6"),
    "gasp": ("0,5 -8,8 -16,16", "0,5 8,8 16,16", "0,6! 8,8 13,17 9,24 0,22 -9,24 -13,17 -8,8"),
}


def mouth(f: Figure, look: Look, y: float, size: float = 1, colour: str = "#3a1c22") -> None:
    def put(shape: Shape) -> Shape:
        return move(scale(shape, size), 0, y)

    left, right, gap = MOUTHS[look.mouth]
    if gap:
        hole = blob(gap)
        f.fill(put(hole.buffer(1.2)), colour)
        teeth = poly("0,0 17,0 12,19 8,10 0,10") if look.mouth == "snarl" else poly("9,4 17,2 13.5,12.5")
        f.fill(put(hole), "#54202a")
        f.fill(put(hole & oval(2, hole.bounds[3] + 1, 12, 9)), "#ee8a78")
        f.fill(put(hole & pair(teeth)), "#ffffff")
    else:
        f.fill(put(brush("-6,18 0,19.5 6,18", 1.8)), colour, 0.35)
    f.fill(put(join(brush(line, 2.5, 0.9, 0.45) for line in ("0,-1 0,7", left, right))), colour)
    for lip in (left, right):
        x, lift = (float(v) for v in lip.split()[-1].split(","))
        if lift < 3:
            f.fill(put(move(turn(brush("-4,1 0,-.5 4,1", 2), x * 1.4), x, lift)), colour)


def nose(f: Figure, y: float, colour: str = "#d9705c", size: float = 1) -> None:
    f.solid(move(scale(sym("0,-10 8,-9 8.5,-6 3,-2 0,0"), size), 0, y), colour, depth=2, cast=1.5, gloss=0, line=0.7)
    f.fill(oval(-2.5 * size, y - 7.6 * size, 3 * size, 1.2 * size), "#ffffff", 0.65)


def whiskers(f: Figure, look: Look, x: float, y: float, length: float = 62) -> None:
    droop = look.ears * 0.6
    for i in (-1, 0, 1):
        hair = brush(f"{x},{y + i * 4} {x + length / 2},{y + i * 8 - 3} {x + length - abs(i) * 5},"
                     f"{y + i * 14 + 2 + droop}", 1.5, 0.8)
        f.fill(pair(hair), "#ffffff", 0.85)


def ears(f: Figure, look: Look, x: float, y: float, width: float, height: float, angle: float,
         colours: tuple[str, str], fluff: str = CREAM, notch: bool = False) -> None:
    for side, colour in zip((-1, 1), colours):
        def put(shape: Shape) -> Shape:
            return scale(move(turn(scale(shape, width, height), angle + look.ears), x, y), side, 1)

        outer = blob("-1,.35! -.86,-.25 -.42,-.76 .06,-1 .24,-.96 .76,-.5 1,0 .8,.4!")
        if notch and side > 0:
            outer -= poly(".9,-.62 .42,-.46 1,-.42")
        hollow = blob("-.5,.2! -.36,-.36 .12,-.8! .52,-.38 .6,.2!")
        marks = [(put(hollow), SALMON), (put(hollow - move(hollow, 0.26, 0.08)), "#b8645e")]
        if fluff:
            marks.append((put(blob("-.6,.3! -.5,-.2 -.08,-.5! -.2,-.26! .3,-.34! .04,-.12! .46,-.08! .1,.3!")), fluff))
        f.solid(put(outer), colour, marks, depth=4)


def strands(f: Figure, lines: list[str], colour: str, width: float = 1.8, alpha: float = 0.55) -> None:
    f.fill(pair(join(brush(line, width) for line in lines)), colour, alpha)


def paw(f: Figure, x: float, y: float, angle: float, colour: str, size: float = 1) -> None:
    """A paw with its toes pointing up before it is turned."""
    def put(shape: Shape) -> Shape:
        return move(turn(scale(shape, size), angle), x, y)

    toes = oval(-11, -7, 7, 9) | oval(0, -11, 7.5, 9) | oval(11, -7, 7, 9)
    f.solid(put(rounded(oval(0, 3, 18, 16) | toes, 2)), colour, depth=4 * size)
    f.fill(put(pair(brush("6.3,-15 6,-9 5,-3", 1.8, 1))), mix(colour, INK, 0.7))
