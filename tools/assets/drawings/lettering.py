"""Words as shapes, in the game's own typeface."""

from functools import cache

from fontTools.pens.basePen import decomposeQuadraticSegment
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.ttLib import TTFont
from shapely.geometry import Polygon

from pipeline import ROOT

from .shapes import Shape, join, move, scale, turn

FONT = ROOT / "fonts/whisker-bold.ttf"


@cache
def letter(character: str) -> tuple[Shape, float]:
    """Its outline and its advance, for capitals 1 high."""
    font = TTFont(FONT)
    glyphs, unit = font.getGlyphSet(), 1 / font["OS/2"].sCapHeight
    glyph, pen = glyphs[font.getBestCmap()[ord(character)]], DecomposingRecordingPen(glyphs)
    glyph.draw(pen)
    loops: list[list[tuple[float, float]]] = []
    for verb, points in pen.value:
        if verb == "moveTo":
            loops.append([])
        if verb != "qCurveTo":
            loops[-1] += points
            continue
        for (bx, by), (cx, cy) in decomposeQuadraticSegment(points):
            ax, ay = loops[-1][-1]
            loops[-1] += [((1 - t) ** 2 * ax + 2 * t * (1 - t) * bx + t * t * cx,
                           (1 - t) ** 2 * ay + 2 * t * (1 - t) * by + t * t * cy) for t in (0.25, 0.5, 0.75, 1)]
    outlines = [Polygon(loop) for loop in loops]
    ink = join(outline.buffer(0) for outline in outlines if not outline.exterior.is_ccw)
    counters = join(outline.buffer(0) for outline in outlines if outline.exterior.is_ccw)
    return scale(ink - counters, unit, -unit), glyph.width * unit


def words(text: str, x: float, y: float, height: float, angle: float = 0) -> Shape:
    """Centred on x,y, with capitals `height` high."""
    letters, width = [], 0.0
    for shape, advance in map(letter, text):
        letters.append(move(shape, width, 0.5))
        width += advance
    return move(turn(scale(move(join(letters), -width / 2, 0), height), angle), x, y)
