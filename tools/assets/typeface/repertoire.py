"""Assembles the whole character set of a weight: the drawn glyphs, and those composed from them."""

import unicodedata
from dataclasses import replace

from shapely import affinity
from shapely.geometry import Polygon, box
from shapely.ops import unary_union

from . import accents, cyrillic, greek, vietnamese
from . import capitals, figures, lowercase, punctuation  # noqa: F401 (importing registers their glyphs)
from .design import ASCENDER, CAP_HEIGHT, X_HEIGHT, Nib, Weight
from .frame import RECIPES, Frame, Glyph, spaced
from .strokes import MIDDLE, Shape

SPACE, NARROW_SPACE = 296, 160
LATIN = [chr(code) for code in [*range(0x20, 0x7F), *range(0xA0, 0x180)]]
ROMANIAN = "ȘșȚț"
ACCENTED_CYRILLIC = "ЀЁЃЇЌЍЎЙѐёѓїќѝўй"
ACCENTED_GREEK = "ΆΈΉΊΌΎΏΪΫάέήίόύώϊϋΐΰ"
ALIASES = {"\u00a0": " ", "\u00ad": "-", "‚": ",", "Đ": "Ð", "\u02bc": "’", "\u037e": ";"}

Glyphs = dict[str, Glyph]


def _with(glyph: Glyph, mark: Shape, x: float = 0, y: float = 0, wider: float = 0) -> Glyph:
    return Glyph(glyph.shape.union(affinity.translate(mark, round(x), round(y))), glyph.advance + round(wider))


def _span(glyph: Glyph, y0: float, y1: float) -> tuple[float, float]:
    """The left and right limits of the ink between two heights."""
    x0, _, x1, _ = glyph.shape.intersection(box(-1000, y0, 2000, y1)).bounds
    return x0, x1


def _middle(glyph: Glyph, y0: float = 0, y1: float = ASCENDER) -> float:
    return sum(_span(glyph, y0, y1)) / 2


def _accented(char: str, glyphs: Glyphs, f: Frame) -> Glyph:
    letter, mark = list(unicodedata.normalize("NFD", char))
    base = glyphs[letter]
    if char in "ďľťĽ":
        return _with(base, accents.side_caron(f), _span(base, 600, 670)[1] + 36, 30 if char == "ť" else 0,
                     {"ď": f.v + 30, "ľ": f.v - 30}.get(char, 0))
    if char == "ģ":
        return _with(base, accents.comma_above(f), _middle(base), X_HEIGHT + 66)
    if mark == accents.CEDILLA:
        below = accents.cedilla(f) if letter in "CcSsTt" else accents.comma_below(f)
        return _with(base, below, _middle(base, -20, 8))
    if mark == accents.COMMA_BELOW:
        return _with(base, accents.comma_below(f), _middle(base, -20, 8))
    if mark == accents.OGONEK:
        return _with(base, accents.ogonek(f), _span(base, -20, 26)[1] - (16 if letter in "Ue" else 6))
    return _topped(letter, accents.ABOVE[mark](f), glyphs)


def _topped(letter: str, mark: Shape, glyphs: Glyphs) -> Glyph:
    base = glyphs[{"i": "ı", "j": "ȷ"}.get(letter, letter)]
    if letter.isupper() or letter in "hl":
        top = CAP_HEIGHT if letter.isupper() else ASCENDER
        x = _middle(base, top - 100, top) if letter in "JLhl" else _middle(base)
        return _with(base, mark, x, top + 58)
    above = affinity.scale(mark, 0.84 if letter in "ij" else 1, 1, origin=(0, 0))
    return _with(base, above, _middle(base, 200, X_HEIGHT), X_HEIGHT + 76)


def _accented_cyrillic(char: str, glyphs: Glyphs, f: Frame) -> Glyph:
    letter, mark = list(unicodedata.normalize("NFD", char))
    draw_mark = accents.cyrillic_breve if mark == vietnamese.BREVE else accents.ABOVE[mark]
    return _topped(cyrillic.TWINS.get(letter, letter), draw_mark(f), glyphs)


def _accented_greek(char: str, glyphs: Glyphs, f: Frame) -> Glyph:
    letter, *marks = list(unicodedata.normalize("NFD", char))
    base = glyphs[letter]
    mark = {"\u0301": accents.tonos, "\u0308": accents.diaeresis,
            "\u0308\u0301": accents.dialytika_tonos}["".join(marks)](f)
    if letter == "ι":
        narrow = affinity.scale(mark, 0.86 if "\u0308" in marks else 1, 1, origin=(0, 0))
        return _with(base, narrow, _middle(base, 300, X_HEIGHT), X_HEIGHT + 76)
    if letter.islower() or "\u0308" in marks:
        return _topped(letter, mark, glyphs)
    # A capital has its tonos before it.
    low = CAP_HEIGHT - 160
    marked = _with(base, mark, _span(base, low, CAP_HEIGHT)[0] - mark.bounds[2] - (24 if letter in "ΑΟΩ" else 48), low)
    shift = max(0, round(10 - marked.shape.bounds[0]))
    return Glyph(affinity.translate(marked.shape, shift), marked.advance + shift)


def _accented_vietnamese(char: str, glyphs: Glyphs, f: Frame) -> Glyph:
    letter, *marks = list(unicodedata.normalize("NFD", char))
    base, capital = glyphs[letter], letter.isupper()
    top = CAP_HEIGHT if capital else X_HEIGHT
    above = [mark for mark in marks if mark in accents.ABOVE]
    glyph = base
    if len(above) == 2:
        glyph = _with(base, vietnamese.stacked(f, above[0], above[1], capital), _middle(base, 200, top),
                      top + (44 if capital else 66))
    elif above:
        glyph = _topped(letter, accents.ABOVE[above[0]](f), glyphs)
    if vietnamese.HORN in marks:
        y = top - (70 if letter in "Oo" else 60)
        x = _span(base, y - 1, y + 1)[1] - (56 if letter in "Oo" else 40)
        glyph = _with(glyph, vietnamese.horn(f), x, y, 24 if letter in "Oo" else f.mix(66, 96))
    if vietnamese.DOT_BELOW in marks:
        x = base.advance * 0.76 if letter == "y" else _middle(base, 0, top)
        glyph = _with(glyph, vietnamese.dot_below(f), x)
    return glyph


def _joined(first: Glyph, second: Glyph, overlap: float = 0) -> Glyph:
    return _with(first, second.shape, first.advance - overlap, 0, second.advance - overlap)


def _ligature(first: Glyph, second: Glyph, stem: float) -> Glyph:
    """Two letters that share a stem."""
    return _joined(first, second, first.advance - first.shape.bounds[2] + second.shape.bounds[0] + stem)


def _struck(g: Glyphs, f: Frame) -> Glyphs:
    """Letters with a stroke through them."""
    def slashed(letter: str, height: float) -> Glyph:
        x0, x1 = _span(g[letter], 0, height)
        return _with(g[letter], f.diagonal((x0 + 44, -56, MIDDLE), (x1 - 44, height + 56, MIDDLE), 0.86))

    def barred(letter: str, y: float, before: float, after: float) -> Glyph:
        x0, x1 = _span(g[letter], y - 1, y + 1)
        return _with(g[letter], f.bar(x0 - before, x1 + after, y))

    def crossed(letter: str, before: float, after: float) -> Glyph:
        x0, x1 = _span(g[letter], 380, 400)
        return spaced(g[letter].shape.union(f.line((x0 - before, 320), (x1 + after, 460))), 4, 16)

    return {
        "Ø": slashed("O", CAP_HEIGHT), "ø": slashed("o", X_HEIGHT), "Ł": crossed("L", 66, 150),
        "ł": crossed("l", 76, 92), "Ð": _with(g["D"], f.bar(10, 330, 355, 1.1)), "đ": barred("d", 645, 140, 56),
        "Ħ": barred("H", 545, 60, 60), "ħ": barred("h", 645, 56, 140), "Ŧ": barred("T", 340, 115, 115),
        "ŧ": barred("t", 300, 66, 130),
    }


def _small(char: str, weight: Weight) -> Shape:
    """A reduced glyph, drawn with a broader nib so that it keeps the colour of the text."""
    broad = Nib(weight.lower.stem + 24, weight.lower.bar + 22)
    reduced = replace(weight, lower=broad, figure=broad, widening=weight.widening + 30)
    return affinity.scale(RECIPES[char].shape(reduced), 0.56, 0.56, origin=(0, 0))


def _reduced(f: Frame) -> Glyphs:
    """Superscripts, ordinals and fractions."""
    def raised(char: str, rise: float) -> Glyph:
        return spaced(affinity.translate(_small(char, f.weight), 0, rise), 36, 36)

    glyphs = {char: raised(digit, 370) for char, digit in zip("¹²³", "123")}
    glyphs |= {char: raised(letter, 404) for char, letter in zip("ªº", "ao")}
    slash = spaced(f.diagonal((0, 0, MIDDLE), (400, CAP_HEIGHT, MIDDLE), 0.9), -130, -130)
    for char, (above, below) in zip("¼½¾", zip("113", "424")):
        glyphs[char] = _joined(_joined(raised(above, 308), slash), raised(below, 0))
    return glyphs


def draw(weight: Weight) -> Glyphs:
    f = Frame(weight, weight.light, 0, 0)
    g = {char: recipe.glyph(weight) for char, recipe in RECIPES.items()}
    g[" "] = Glyph(Polygon(), SPACE)
    g["\u202f"] = Glyph(Polygon(), NARROW_SPACE)
    g |= _struck(g, f) | _reduced(f)
    g |= {char: spaced(affinity.translate(mark(f), 0, X_HEIGHT + 76), 60, 60)
          for char, mark in accents.STANDALONE.items()}
    g |= {
        "¸": spaced(accents.cedilla(f), 60, 60),
        "œ": _ligature(g["o"], g["e"], weight.lower.stem),
        "Ĳ": _joined(g["I"], g["J"]), "ĳ": _joined(g["i"], g["j"]), "ŉ": _joined(g["’"], g["n"], 40),
        "Ŀ": _with(g["L"], accents.dot_above(f), g["L"].advance - 130, 300),
        "ŀ": _with(g["l"], accents.dot_above(f), g["l"].advance - 6, 300, 70),
        "₫": _with(g["đ"], f.bar(*_span(g["d"], 0, X_HEIGHT), -120)),
        "\u0387": Glyph(affinity.translate(g["."].shape, 0, X_HEIGHT - round(g["."].shape.bounds[3])), g["."].advance),
    }
    g |= {alias: g[char] for alias, char in (ALIASES | cyrillic.TWINS | greek.TWINS).items()}
    g |= {char: _accented(char, g, f) for char in [*LATIN, *ROMANIAN] if char not in g}
    g |= {char: _accented_cyrillic(char, g, f) for char in ACCENTED_CYRILLIC}
    g |= {char: _accented_greek(char, g, f) for char in ACCENTED_GREEK}
    g |= {char: _accented_vietnamese(char, g, f) for char in vietnamese.LETTERS}
    return {char: Glyph(unary_union([g[char].shape]), g[char].advance) for char in sorted(g)}
