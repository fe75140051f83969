"""Diacritical marks. Each is drawn around x = 0; those that go above a letter stand on y = 0."""

from collections.abc import Callable

from shapely import affinity
from shapely.ops import unary_union

from .frame import Frame
from .strokes import LEFT, MIDDLE, E, N, S, Shape, W

HEIGHT = 150


def acute(f: Frame) -> Shape:
    return f.diagonal((-24, 0, MIDDLE), (80, HEIGHT, MIDDLE), 0.96, 1.3)


def grave(f: Frame) -> Shape:
    return f.mirrored(acute(f))


def double_acute(f: Frame) -> Shape:
    step = f.mix(78, 94)
    return unary_union([f.diagonal((x - 24, 0, MIDDLE), (x + 56, HEIGHT, MIDDLE), 0.86, 1.14) for x in (-step, step)])


def circumflex(f: Frame) -> Shape:
    arm = f.diagonal((-f.mix(160, 184), 0, LEFT), (0, HEIGHT, MIDDLE), 0.98)
    return arm.union(f.mirrored(arm))


def caron(f: Frame) -> Shape:
    return affinity.scale(circumflex(f), 1, -1)


def tilde(f: Frame) -> Shape:
    return f.stroke((-150, 36, 62, 0.8), (-70, 96, E), (70, 46, E), (150, 106, 62, 0.8))


def macron(f: Frame) -> Shape:
    return f.bar(-145, 145, 60, 1.08)


def breve(f: Frame) -> Shape:
    return f.stroke((-122, HEIGHT, S, 0.9), (0, f.floor, E), (122, HEIGHT, N, 0.9))


def dot_above(f: Frame) -> Shape:
    return f.dot(0, 76, f.mix(116, 150))


def diaeresis(f: Frame) -> Shape:
    return unary_union([f.dot(side * f.mix(100, 112), 72, f.mix(110, 138)) for side in (-1, 1)])


def ring(f: Frame) -> Shape:
    return f.oval(-76, 4, 76, 146, f.mix(0.76, 0.66))


def hook_above(f: Frame) -> Shape:
    thin = f.mix(0.8, 0.68)
    return f.stroke((-70, 148, 16, thin), (0, 160, E, thin), (68, 108, S, thin * 1.1), (-6, 44, 214, thin),
                    (-14, 0, S, thin))


def cyrillic_breve(f: Frame) -> Shape:
    """Wider than the Latin one, and heaviest at its ends."""
    reach = f.mix(132, 146)
    return f.stroke((-reach, HEIGHT - 6, S, 1.1), (0, f.floor - 4, E, 0.94), (reach, HEIGHT - 6, N, 1.1))


def tonos(f: Frame) -> Shape:
    return f.diagonal((-12, 0, MIDDLE), (44, HEIGHT + 24, MIDDLE), 0.94, 1.3)


def dialytika_tonos(f: Frame) -> Shape:
    dots = [f.dot(side * f.mix(140, 166), 62, f.mix(100, 120)) for side in (-1, 1)]
    return unary_union([*dots, f.diagonal((-10, 30, MIDDLE), (34, HEIGHT + 70, MIDDLE), 0.8, 1.14)])


def cedilla(f: Frame) -> Shape:
    return unary_union([f.stem(0, -90, 20, 0.8),
                        f.stroke((-f.v * 0.4, -72, E, 0.76), (14, -72, E, 0.76), (88, -134, S, 0.84),
                                 (4, -198, W, 0.8), (-74, -198, W, 0.8))])


def ogonek(f: Frame) -> Shape:
    return f.stroke((-24, 24, 218, 0.8), (-116, -106, S), (-36, -172, E, 0.94), (14, -172, E, 0.94))


def comma_below(f: Frame) -> Shape:
    return f.diagonal((10, -66, MIDDLE), (-34, -236, MIDDLE), 1.3, 0.86)


def comma_above(f: Frame) -> Shape:
    return f.diagonal((-10, 0, MIDDLE), (34, 170, MIDDLE), 1.3, 0.86)


def side_caron(f: Frame) -> Shape:
    """The apostrophe that stands for a caron beside an ascender."""
    return f.diagonal((f.v * 0.7, 750, MIDDLE), (f.v * 0.4, 570, MIDDLE), 1.14, 0.8)


Mark = Callable[[Frame], Shape]

ABOVE: dict[str, Mark] = {
    "\u0300": grave, "\u0301": acute, "\u0302": circumflex, "\u0303": tilde, "\u0304": macron, "\u0306": breve,
    "\u0307": dot_above, "\u0308": diaeresis, "\u0309": hook_above, "\u030a": ring, "\u030b": double_acute,
    "\u030c": caron,
}
COMMA_BELOW, CEDILLA, OGONEK = "\u0326", "\u0327", "\u0328"
STANDALONE: dict[str, Mark] = {"`": grave, "´": acute, "¨": diaeresis, "¯": macron, "΄": tonos,
                               "΅": dialytika_tonos}
