"""The three medals, on a 256 px square whose centre is 0,0. Each has an outline of its own, so that they can be told
apart when they are small, and a vacant form: the hollow in the case where it will go."""

from dataclasses import dataclass

from PIL import Image

from .canvas import Canvas, bleed, mix
from .shapes import Shape, bars, blob, box, brush, edge, join, move, oval, pair, poly, rounded, star, sym, turn

SIZE = 256
INK = "#1c1205"
GOLD = ("#fff6c8", "#ffd866", "#e89a2a", "#9a5412")
SILVER = ("#ffffff", "#e2ebf8", "#9fb2d2", "#56688c")
RIBBON = poly("-46,-112 46,-112 46,-78 14,-46 -14,-46 -46,-78")
CLASP = box(-53, -122, 106, 15, 5)


@dataclass(frozen=True)
class Medal:
    behind: Shape  # rays, laurels or wings
    body: Shape
    enamel: Shape
    emblem: Shape
    colour: str  # of the enamel and the ribbon


def optional() -> Medal:
    """A star with a paw print."""
    paw = sym("0,-1 7,2 11,9 14,15 10,21 0,19") | pair(oval(7, -13, 5.6, 8, 10) | oval(17.5, -2, 5, 7, 25))
    body = rounded(star(0, 34, 106, 56), 4)
    return Medal(turn(rounded(star(0, 34, 82, 44), 2), 36, 0, 34), body, body.buffer(-11), move(paw, 0, 31), "#2f7fe0")


def unscathed() -> Medal:
    """A heart with a cat's face, in laurels."""
    heart = rounded(sym("0,-30! 18,-48 46,-52 72,-32 76,4 52,54 0,104!"), 3)
    face = rounded(sym("0,-15 9,-14! 18,-25 29,-31! 32,-18 30,-4! 34,9 24,24 0,30"), 1.5)
    face -= pair(blob("7,8! 12,-1 24,-2! 19,8")) | rounded(poly("-5.5,14 5.5,14 0,21"), 1)
    leaf = brush("0,0 0,-40", 19)
    laurel = join(turn(move(turn(leaf, 112), 84, 22), angle, 0, 22) for angle in range(-32, 70, 17))
    laurel |= join(turn(move(turn(leaf, 20), 82, 22), angle, 0, 22) for angle in range(0, 90, 17))
    return Medal(pair(laurel) & oval(0, 22, 104), heart, heart.buffer(-12), move(face, 0, 17), "#e0452f")


def par() -> Medal:
    """A winged stopwatch."""
    feathers = ["40,14 84,-12 122,-48", "40,30 88,14 122,-14", "40,46 84,38 113,20", "36,60 72,62 98,52"]
    case = oval(0, 38, 72) | box(-10, -48, 20, 20, 2) | pair(turn(box(-8, -46, 16, 16, 3), 40, 0, 38))
    hours = join(turn(box(-2.5, -13, 5, 11 if angle % 90 == 0 else 6, 1), angle, 0, 38) for angle in range(0, 360, 30))
    hands = bars("0,38 0,6", 7) | bars("0,38 22,52", 7) | oval(0, 38, 8)
    return Medal(pair(join(brush(line, 25, 0.7) for line in feathers)), case, oval(0, 38, 58), hours | hands, "#14a377")


MEDALS = {"optional": optional, "unscathed": unscathed, "par": par}


def strike(canvas: Canvas, shape: Shape, metal: tuple[str, ...], bevel: float) -> None:
    """Raised metal, lit from the top left."""
    left, top, right, bottom = shape.bounds
    canvas.fill(move(shape, 1, bevel), INK, 0.5, blur=bevel * 0.7)
    canvas.fill(shape.buffer(bevel / 2), mix(metal[-1], INK, 0.7))
    canvas.fill(shape, canvas.linear(left, top, (left + right * 3) / 4, bottom, *metal[:3]))
    canvas.fill(shape - move(shape, -bevel * 0.6, -bevel), metal[-1], 0.75)
    canvas.fill(shape - move(shape, bevel * 0.5, bevel * 0.7), "#ffffff", 0.85)


def paint_ribbon(canvas: Canvas, colour: str) -> None:
    canvas.fill(RIBBON.buffer(2), mix(colour, INK, 0.8))
    canvas.fill(RIBBON, colour)
    canvas.fill(RIBBON & pair(box(22, -128, 10, 128)), "#f4f7ff")
    canvas.fill(RIBBON & box(-6, -128, 12, 128), "#ffb347")
    canvas.fill(RIBBON & join(box(-50, y, 100, 1.5) for y in range(-112, -44, 5)), INK, 0.1)
    canvas.fill(RIBBON, canvas.linear(0, -108, 0, -46, f"{INK}/0.35", f"{INK}/0", f"{INK}/0.1", f"{INK}/0.6"))
    strike(canvas, CLASP, GOLD, 3)


def paint_earned(canvas: Canvas, medal: Medal) -> None:
    paint_ribbon(canvas, medal.colour)
    strike(canvas, medal.behind, SILVER, 3)
    strike(canvas, medal.body, GOLD, 4)
    canvas.fill(medal.enamel.buffer(2), GOLD[-1])
    canvas.fill(medal.enamel, canvas.radial(-14, 8, 96, mix(medal.colour, "#ffffff", 0.2), medal.colour,
                                            mix(medal.colour, "#0a0620", 0.65)))
    canvas.fill(medal.enamel - move(medal.enamel, 2, 5), INK, 0.35)
    canvas.fill(medal.enamel.buffer(-4) & oval(-40, -50, 110, 78, -20), "#ffffff", 0.17)
    strike(canvas, medal.emblem, GOLD, 2)
    glint = medal.body.boundary.intersection(box(-128, -128, 98, 128)).representative_point()
    canvas.glow(glint.x, glint.y, 20, "#fff6c8", 0.8, "")
    canvas.fill(star(glint.x, glint.y, 17, 2.6, 4), "#ffffff")


def paint_vacant(canvas: Canvas, medal: Medal) -> None:
    whole = join([RIBBON, CLASP, medal.behind, medal.body]).buffer(3).buffer(-2)
    canvas.fill(whole.buffer(3), "#4a5c86")
    canvas.fill(whole, "#1f2c49")
    canvas.fill(medal.body, "#111a2e")
    canvas.fill(edge(medal.body, 4), "#4a5c86")
    canvas.fill(medal.emblem, "#4a5c86")


def draw(name: str, earned: bool) -> Image.Image:
    canvas = Canvas(SIZE, SIZE)
    with canvas.group(SIZE / 2, SIZE / 2, 0.98):
        (paint_earned if earned else paint_vacant)(canvas, MEDALS[name]())
    return bleed(canvas.render(), (28, 18, 5))
