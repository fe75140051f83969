"""Punctuation, symbols, arrows, controller buttons and the missing-glyph box."""

from shapely import affinity
from shapely.geometry import Point, Polygon, box
from shapely.ops import unary_union

from .capitals import capital_c, capital_r
from .design import ASCENDER, X_HEIGHT, Nib
from .frame import Frame, light, lower, upper
from .strokes import LEFT, MIDDLE, RIGHT, E, N, S, Shape, W, unit

MISSING = "\ufffd"
FENCE_TOP, FENCE_BOTTOM = 780, -130
FENCE_MIDDLE = (FENCE_TOP + FENCE_BOTTOM) / 2
DASH_HEIGHT = 316


def dot_size(f: Frame) -> float:
    return f.mix(126, 170)


def stop(f: Frame, x: float, rise: float = 0) -> Shape:
    return f.dot(x, rise + dot_size(f) / 2 - 8, dot_size(f))


def tick(f: Frame, x: float, top: float, length: float) -> Shape:
    """The slanted wedge of commas and quotation marks."""
    return f.diagonal((x + 14, top, MIDDLE), (x - 44, top - length, MIDDLE), f.mix(1.32, 1.14), f.mix(0.68, 0.6))


def doubled(shape: Shape, step: float) -> list[Shape]:
    return [shape, affinity.translate(shape, step)]


def inverted(parts: list[Shape], height: float) -> list[Shape]:
    return [affinity.scale(unary_union(parts), -1, -1, origin=(0, height / 2))]


@lower(".", 0, 60, 60)
def period(f: Frame) -> list[Shape]:
    return [stop(f, 0)]


@lower(",", 0, 36, 58)
def comma(f: Frame) -> list[Shape]:
    return [tick(f, 0, dot_size(f) - 12, f.mix(256, 300))]


@lower(":", 0, 70, 66)
def colon(f: Frame) -> list[Shape]:
    return [stop(f, 0), stop(f, 0, f.height - dot_size(f))]


@lower(";", 0, 50, 64)
def semicolon(f: Frame) -> list[Shape]:
    return [*comma(f), stop(f, 10, f.height - dot_size(f))]


@lower("…", 0, 60, 60)
def ellipsis(f: Frame) -> list[Shape]:
    return [stop(f, i * (dot_size(f) + 110)) for i in range(3)]


@lower("·", 0, 64, 64)
def middle_dot(f: Frame) -> list[Shape]:
    return [f.dot(0, DASH_HEIGHT + 15, dot_size(f))]


@lower("•", 0, 70, 70)
def bullet(f: Frame) -> list[Shape]:
    return [f.dot(0, DASH_HEIGHT + 25, f.mix(230, 270))]


@upper("!", 0, 76, 72)
def exclamation(f: Frame) -> list[Shape]:
    return [stop(f, 0), f.diagonal((0, f.height, MIDDLE), (0, f.mix(215, 240), MIDDLE), 1.12, 0.78)]


@upper("¡", 0, 72, 72)
def inverted_exclamation(f: Frame) -> list[Shape]:
    return inverted(exclamation(f), X_HEIGHT)


@upper("?", 390, 36, 42)
def question(f: Frame) -> list[Shape]:
    x, thin = f.cx - 30, f.mix(0.94, 0.86)
    return [stop(f, x), f.stroke((14, f.top - 30, 18, 0.95), (f.cx - 6, f.top, E, 0.95), (f.right, 535, S, 0.95),
                                 (f.cx + 55, 390, 214, thin), (x, f.mix(255, 265), S, thin), (x, 226, S, thin))]


@upper("¿", 390, 42, 36)
def inverted_question(f: Frame) -> list[Shape]:
    return inverted(question(f), X_HEIGHT)


@lower("'", 0, 60, 60)
def straight_quote(f: Frame) -> list[Shape]:
    return [f.diagonal((0, ASCENDER - 10, MIDDLE), (0, 480, MIDDLE), f.mix(1.14, 1), 0.72)]


@lower('"', 0, 60, 60)
def straight_quotes(f: Frame) -> list[Shape]:
    return doubled(straight_quote(f)[0], f.v + 76)


@lower("’", 0, 44, 36)
def right_quote(f: Frame) -> list[Shape]:
    return [tick(f, 0, ASCENDER - 10, f.mix(246, 280))]


@lower("‘", 0, 44, 40)
def left_quote(f: Frame) -> list[Shape]:
    return [affinity.scale(right_quote(f)[0], -1, -1)]


@lower("”", 0, 44, 40)
def right_quotes(f: Frame) -> list[Shape]:
    return doubled(right_quote(f)[0], f.v + 84)


@lower("“", 0, 44, 40)
def left_quotes(f: Frame) -> list[Shape]:
    return doubled(left_quote(f)[0], f.v + 84)


@lower("„", 0, 36, 58)
def low_quotes(f: Frame) -> list[Shape]:
    return doubled(comma(f)[0], f.v + 84)


@light("‹", 200, 44, 50)
def left_guillemet(f: Frame) -> list[Shape]:
    return [f.diagonal((0, 280, LEFT), (f.width, 280 + side * 180, RIGHT), 1.08) for side in (-1, 1)]


@light("›", 200, 50, 44)
def right_guillemet(f: Frame) -> list[Shape]:
    return [f.mirrored(*left_guillemet(f))]


@light("«", 200, 44, 50)
def left_guillemets(f: Frame) -> list[Shape]:
    return doubled(unary_union(left_guillemet(f)), f.v + 110)


@light("»", 200, 50, 44)
def right_guillemets(f: Frame) -> list[Shape]:
    return [f.mirrored(*left_guillemets(f))]


@lower("-", 260, 54, 54, 0.4)
@lower("–", 440, 50, 50, 0)
@lower("—", 820, 40, 40, 0)
def dash(f: Frame) -> list[Shape]:
    return [f.bar(0, f.width, DASH_HEIGHT, 1.04)]


@lower("_", 480, 10, 10)
def underscore(f: Frame) -> list[Shape]:
    return [f.bar(0, f.width, -110, 0.9)]


@lower("/", 350, 20, 20)
def slash(f: Frame) -> list[Shape]:
    return [f.diagonal((0, -80, LEFT), (f.width, ASCENDER, RIGHT), 0.88)]


@lower("\\", 350, 20, 20)
def backslash(f: Frame) -> list[Shape]:
    return [f.mirrored(*slash(f))]


@light("|", 0, 96, 96)
def vertical_bar(f: Frame) -> list[Shape]:
    return [f.stem(0, -200, FENCE_TOP, 1.1)]


@light("¦", 0, 96, 96)
def broken_bar(f: Frame) -> list[Shape]:
    return [f.stem(0, -200, 210, 1.1), f.stem(0, 370, FENCE_TOP, 1.1)]


@lower("(", 210, 64, 30)
def left_parenthesis(f: Frame) -> list[Shape]:
    x = f.width - 34
    return [f.stroke((x, FENCE_TOP - 20, 232, 0.84), (f.left, FENCE_MIDDLE, S, 0.96),
                     (x, FENCE_BOTTOM + 20, 308, 0.84))]


@lower(")", 210, 30, 64)
def right_parenthesis(f: Frame) -> list[Shape]:
    return [f.mirrored(*left_parenthesis(f))]


@light("[", 210, 80, 30)
def left_bracket(f: Frame) -> list[Shape]:
    return [f.stem(f.v * 0.58, FENCE_BOTTOM, FENCE_TOP, 1.16), f.bar(0, f.width, FENCE_TOP - f.floor),
            f.bar(0, f.width, FENCE_BOTTOM + f.floor)]


@light("]", 210, 30, 80)
def right_bracket(f: Frame) -> list[Shape]:
    return [f.mirrored(*left_bracket(f))]


@light("{", 290, 36, 30)
def left_brace(f: Frame) -> list[Shape]:
    y, high = FENCE_MIDDLE, FENCE_TOP - f.floor
    half = f.stroke((0, y, E), (20, y, E), (f.cx, y + 130, N, 1.1), (f.cx, high - 120, N, 1.1), (f.width - 20, high, E),
                    (f.width, high, E))
    return [half, affinity.scale(half, 1, -1, origin=(0, y))]


@light("}", 290, 30, 36)
def right_brace(f: Frame) -> list[Shape]:
    return [f.mirrored(*left_brace(f))]


@light("^", 400, 44, 44)
def caret(f: Frame) -> list[Shape]:
    arm = f.diagonal((0, 380, LEFT), (f.cx, f.height, MIDDLE), 1.08)
    return [arm, f.mirrored(arm)]


@light("*", 0, 40, 40)
def asterisk(f: Frame) -> list[Shape]:
    rays = [unit(90 + 72 * i) * f.mix(180, 200) for i in range(5)]
    return [f.line((0, 540), (x, 540 + y)) for x, y in rays]


@light("#", 540, 34, 34)
def number_sign(f: Frame) -> list[Shape]:
    parts = [f.diagonal((f.width * 0.24, 0, MIDDLE), (f.width * 0.41, f.height, MIDDLE), 1.06),
             f.bar(24, f.width, 470, 1.06)]
    return [*parts, f.turned(*parts)]


@light("%", 720, 40, 40, 1.6)
def percent(f: Frame) -> list[Shape]:
    ring = f.oval(f.left, 350 + f.floor, f.mix(280, 312) - f.left, f.top)
    return [ring, f.turned(ring), f.diagonal((f.cx - 190, 0, MIDDLE), (f.cx + 190, f.height, MIDDLE), 0.9)]


@light("°", 270, 44, 44, 0.6)
def degree(f: Frame) -> list[Shape]:
    return [f.oval(f.left, f.top - f.width + f.v, f.right, f.top, 0.92)]


@lower("&", 610, 48, 16, 1.2)
def ampersand(f: Frame) -> list[Shape]:
    high, thin, x = 710 - f.floor, f.mix(0.92, 0.8), f.mix(250, 275)
    ribbon = f.stroke((f.right - 30, 360, 264, thin), (x, f.bottom, W), (f.left, 180, N), (x - 30, 374, 31, thin),
                      (x + 140, 550, N, thin), (x + 4, high, W, thin), (x - 134, 556, S, thin),
                      (x - 60, 400, -47, 0.95), (x + 369, -60, -47, 1.02))
    return [ribbon.buffer(0).intersection(box(-50, -20, x + 150, 800)),
            ribbon.intersection(box(x + 100, 0, 900, 800))]


@light("@", 780, 50, 50)
def at_sign(f: Frame) -> list[Shape]:
    x, low = f.cx + 130, 100
    return [f.oval(f.cx - 145, low + 10, x, 470),
            f.stroke((x, 500, S), (x, 220, S), ((x + f.right) / 2, low, E), (f.right, 320, N), (f.cx, f.top, W),
                     (f.left, 280, S), (f.cx, -120, E), (f.cx + 190, -96, 14))]


@light("§", 410, 50, 50)
def section(f: Frame) -> list[Shape]:
    half = f.stroke((f.width - 44, f.top - 22, 166), (f.cx, f.top, W), (f.left + 14, 560, S), (f.cx, 430, -18),
                    (f.right, 280, S), (f.cx + 50, 155, 196, 0.8))
    return [half, *inverted([affinity.translate(half, -f.width)], 600)]


@light("¶", 460, 40, 70)
def pilcrow(f: Frame) -> list[Shape]:
    x = f.right - f.v - 80
    return [f.stem(x, -120), f.stem(f.right, -120), f.bar(x, f.width, f.roof),
            f.dot(190, 510, 380).union(box(190, 320, x + 1, 700)).intersection(box(0, 0, x, 700))]


def ringed(f: Frame, letter: list[Shape]) -> list[Shape]:
    shape = unary_union(letter)
    x0, y0, x1, y1 = shape.bounds
    return [f.oval(f.left, f.bottom, f.right, f.top, 0.8),
            affinity.translate(shape, f.cx - (x0 + x1) / 2, f.cy - (y0 + y1) / 2)]


def miniature(f: Frame) -> Frame:
    return Frame(f.weight, Nib(f.v * 1.7, f.h * 1.7), 540, 700)


@light("©", 720, 50, 50, 0.4)
def copyright_sign(f: Frame) -> list[Shape]:
    return ringed(f, [affinity.scale(unary_union(capital_c(miniature(f))), 0.52, 0.52)])


@light("®", 720, 50, 50, 0.4)
def registered_sign(f: Frame) -> list[Shape]:
    return ringed(f, [affinity.scale(unary_union(capital_r(miniature(f))), 0.5, 0.5)])


def arrow(f: Frame, degrees: float) -> list[Shape]:
    """An arrow centred on the capitals; 0 degrees points right."""
    tip, wing = f.width - f.h * 0.7, 235
    head = f.line((tip - wing, f.cy + wing), (tip, f.cy), (tip - wing, f.cy - wing))
    return [affinity.rotate(head.union(f.bar(0, tip, f.cy)), degrees, origin=(f.cx, f.cy))]


@lower("→", 680, 56, 56, 0.4)
def right_arrow(f: Frame) -> list[Shape]:
    return arrow(Frame(f.weight, f.nib, f.width, 700), 0)


@lower("↑", 680, 56, 56, 0.4)
def up_arrow(f: Frame) -> list[Shape]:
    return arrow(Frame(f.weight, f.nib, f.width, 700), 90)


@lower("←", 680, 56, 56, 0.4)
def left_arrow(f: Frame) -> list[Shape]:
    return arrow(Frame(f.weight, f.nib, f.width, 700), 180)


@lower("↓", 680, 56, 56, 0.4)
def down_arrow(f: Frame) -> list[Shape]:
    return arrow(Frame(f.weight, f.nib, f.width, 700), 270)


def hollow(f: Frame, shape: Shape) -> list[Shape]:
    return [shape.difference(shape.buffer(-f.h, join_style=2))]


@upper("✕", 640, 56, 56, 0.4)
def cross_button(f: Frame) -> list[Shape]:
    rising = f.line((f.cx - 290, f.cy - 290), (f.cx + 290, f.cy + 290))
    return [rising, f.mirrored(rising)]


@upper("○", 740, 56, 56, 0.4)
def circle_button(f: Frame) -> list[Shape]:
    return hollow(f, Point(f.cx, f.cy).buffer(380))


@upper("□", 660, 56, 56, 0.4)
def square_button(f: Frame) -> list[Shape]:
    return hollow(f, box(f.cx - 335, f.cy - 335, f.cx + 335, f.cy + 335))


@upper("△", 840, 40, 40, 0.4)
def triangle_button(f: Frame) -> list[Shape]:
    return hollow(f, Polygon([(f.cx - 440, 0), (f.cx + 440, 0), (f.cx, 760)]))


@light(MISSING, 500, 60, 60)
def missing(f: Frame) -> list[Shape]:
    outline = Polygon([(0, 0), (f.width, 0), (f.width, f.height), (0, f.height)])
    rising = f.line((f.left, f.floor), (f.right, f.roof), factor=0.7)
    return [outline.difference(outline.buffer(-f.h)), rising, f.mirrored(rising)]
