"""Mrs Thrift, a badger, who chairs the Fete Committee."""

from collections.abc import Callable

from PIL import Image

from drawings.crew import GOLD, sleeves, torso
from drawings.faces import CREAM, Look, brows, eyes, mouth
from drawings.figure import Figure
from drawings.portraits import CAST, Character
from drawings.shapes import blob, box, brush, join, move, oval, pair, poly, ring, star, stroke, sym

FUR, BLACK, WHITE, TWEED, STRAW = "#8c8c9c", "#403c50", "#f6f2ea", "#3c8c78", "#ecc878"


def rosette(f: Figure, x: float, y: float, colour: str) -> None:
    f.solid(move(pair(poly("1,0 12,0 19,40 11,34 5,42")), x, y), colour, depth=2, cast=3)
    f.solid(star(x, y, 20, 16, 14), colour, [(oval(x, y, 10), CREAM), (ring(x, y, 10, 2), GOLD)], depth=3, cast=3)


def hat(f: Figure) -> None:
    f.solid(oval(0, -54, 108, 21), STRAW, [(oval(0, -56, 92, 15) - oval(0, -57, 90, 14), "#c09848")], depth=4, cast=8)
    f.solid(sym("0,-104 36,-100 52,-82 56,-58! 0,-52"), STRAW, [(stroke("-58,-68 0,-61 58,-68", 15), "#3c60c0")], 6)
    f.solid(oval(-66, -76, 17, 7, 35) | oval(-8, -72, 14, 6, -20), "#58a048", depth=2, cast=2)
    for x, y, r, colour in ((-48, -70, 14, WHITE), (-26, -66, 12, "#ffd43a"), (-38, -88, 11, "#ff9a48")):
        f.solid(star(x, y, r - 3, r - 9, 7).buffer(3), colour, [(oval(x, y, r * 0.32), "#b86820")], depth=2, cast=2)


def thrift(f: Figure, look: Look) -> None:
    f.solid(torso(108, 46), TWEED, [(sym("0,50 44,56! 24,120 0,170!"), CREAM),
                                    (pair(stroke("46,58 26,122 3,172 3,330", 5)), "#246054")])
    sleeves(f, 108)
    f.solid(join(oval(x, 106 - x * x / 62, 5.6) for x in range(-40, 41, 10)), "#ffffff", depth=2, cast=2, line=0.6)
    rosette(f, 66, 102, "#3c82e0")
    with f.head(look.tilt, 13):
        f.solid(pair(oval(76 + look.ears * 0.2, -26 + look.ears * 0.4, 18, 19)), WHITE,
                [(pair(oval(73 + look.ears * 0.2, -22 + look.ears * 0.4, 12, 13)), BLACK)], depth=3)
        head = sym("0,-64 48,-56 72,-24 84,8 96,24! 84,28! 90,44! 72,46! 70,60! 48,62 24,78 0,84")
        band = blob("16,-70! 14,-20 11,18 12,44! 34,34 58,14 74,-20 70,-70!")
        f.solid(head, WHITE, [(pair(blob("100,30! 70,40 40,66 20,90! 100,90!")), FUR), (pair(band), BLACK)], depth=9)
        f.fill(pair(brush("66,22 74,28 78,36", 1.6) | brush("50,38 58,44 60,52", 1.6)), FUR, 0.8)
        eyes(f, look, 37, 2, 16, 16, "#d89848", "#6c6880", 2)
        f.fill(pair(ring(37, 6, 22, 2.6)) | stroke("-15,2 0,-3 15,2", 2.6), GOLD)
        f.fill(pair(oval(37, 6, 21)), "#c8e8ff", 0.1)
        brows(f, look, 37, -24, "#d8d4e0", 12, 5)
        mouth(f, look, 49, 0.9)
        f.solid(sym("0,29 13,30 17,38 9,47 0,50"), "#302c3c", depth=2, cast=2, gloss=0.3)
        f.fill(box(-9, 32, 10, 3.4, 2), "#ffffff", 0.6)
        hat(f)


THRIFT = Character(
    thrift, "#b8843c",
    Look("flat", 0.36, 3, pupil=0.45, brows=(-1, 5), tilt=-3),
    Look("beam", 0.06, -6, 0.24, 0.72, brows=(4, 4), ears=-8, tilt=-8),
    Look("frown", 0.34, 21, 0.14, 0.26, (0, 0), (-4, -4), 18, 3), 1)


def draw(frame: Callable[[str, str], Image.Image], mood: str) -> Image.Image:
    """Frames her as the game's cast are. She joins them only meanwhile, or their family would draw her too."""
    CAST["thrift"] = THRIFT
    try:
        return frame("thrift", mood).convert("RGBA")
    finally:
        del CAST["thrift"]
