"""Vietnamese marks, and how a tone is stacked on a letter that already has one."""

from shapely import affinity

from . import accents
from .design import Nib
from .frame import Frame
from .strokes import E, N, Shape

LETTERS = "ƠơƯư" + "".join(map(chr, range(0x1EA0, 0x1EFA)))
GRAVE, ACUTE, CIRCUMFLEX, TILDE, BREVE, HOOK = "\u0300", "\u0301", "\u0302", "\u0303", "\u0306", "\u0309"
HORN, DOT_BELOW = "\u031b", "\u0323"


def horn(f: Frame) -> Shape:
    """Grows to the right out of (0, 0), and turns up."""
    reach = f.mix(128, 150)
    return f.stroke((0, 0, E, 0.9), (10, 0, E, 0.9), (reach, 120, N, 1.06), (reach, 170, N, 1.06))


def dot_below(f: Frame) -> Shape:
    return f.dot(0, f.mix(-136, -142), f.mix(116, 146))


def _flattened(mark: accents.Mark, f: Frame, across: float, up: float) -> Shape:
    """A smaller mark, drawn with a nib that makes up for most of the reduction."""
    thin = f.mix(0.92, 0.82)
    broad = Frame(f.weight, Nib(f.v * thin / across, f.h * thin / up), 0, 0)
    shape = affinity.scale(mark(broad), across, up, origin=(0, 0))
    return affinity.translate(shape, 0, -shape.bounds[1])


def stacked(f: Frame, first: str, tone: str, capital: bool) -> Shape:
    """A circumflex or breve and its tone. All but the tilde go beside a circumflex, to keep the stack low."""
    up = 0.74 if capital else 0.88
    lower = _flattened(accents.ABOVE[first], f, 0.92, up)
    upper = _flattened(accents.ABOVE[tone], f, 0.9, up if tone == TILDE else up + 0.08)
    top = lower.bounds[3]
    if tone == TILDE:
        x, y = 0.0, top + 22
    elif first == BREVE:
        x, y = {ACUTE: 6, GRAVE: -6, HOOK: 0}[tone], top - (4 if tone == HOOK else -4)
    else:
        x, y = {ACUTE: f.mix(176, 200), GRAVE: f.mix(200, 226), HOOK: f.mix(178, 202)}[tone], top - 36
    return lower.union(affinity.translate(upper, x, y))
