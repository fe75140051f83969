"""Writes a weight as a TrueType file, and its advances as JSON."""

import json
from pathlib import Path

from fontTools.agl import UV2AGL
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from . import kerning, outlines
from .design import CAP_HEIGHT, EM, LINE_ASCENT, LINE_DESCENT, X_HEIGHT, Weight
from .punctuation import MISSING
from .repertoire import Glyphs

FAMILY = "Whisker"
TIMESTAMP = 3_850_000_000  # seconds since 1904; fixed, so that a rebuild gives the same bytes
SELECT_BOLD, SELECT_REGULAR, USE_TYPO_METRICS = 0x20, 0x40, 0x80


def _name(char: str) -> str:
    return ".notdef" if char == MISSING else UV2AGL.get(ord(char), f"uni{ord(char):04X}")


def _encoded(glyphs: Glyphs) -> list[str]:
    return sorted(char for char in glyphs if char != MISSING)


def write_font(path: Path, weight: Weight, glyphs: Glyphs) -> None:
    chars = _encoded(glyphs)
    traced = {}
    for char in [MISSING, *chars]:
        pen = TTGlyphPen(None)
        outlines.trace(glyphs[char].shape, weight.corner, pen)
        traced[_name(char)] = pen.glyph()

    bold = weight.css_weight >= 700
    builder = FontBuilder(EM, isTTF=True)
    builder.setupGlyphOrder(list(traced))
    builder.setupCharacterMap({ord(char): _name(char) for char in chars})
    builder.setupGlyf(traced)
    builder.setupHorizontalMetrics({_name(char): (glyph.advance, getattr(traced[_name(char)], "xMin", 0))
                                    for char, glyph in glyphs.items()})
    builder.setupHorizontalHeader(ascent=LINE_ASCENT, descent=-LINE_DESCENT)
    builder.setupNameTable({
        "copyright": "Part of KIT-E: Nine Lives, under the same licence",
        "familyName": FAMILY, "styleName": weight.name, "fullName": f"{FAMILY} {weight.name}",
        "psName": f"{FAMILY}-{weight.name}", "uniqueFontIdentifier": f"{FAMILY}-{weight.name}",
        "version": "Version 1.000",
    }, mac=False)
    tallest = max(getattr(glyph, "yMax", 0) for glyph in traced.values())
    builder.setupOS2(version=4, usWeightClass=weight.css_weight, fsType=0, sxHeight=X_HEIGHT, sCapHeight=CAP_HEIGHT,
                     fsSelection=USE_TYPO_METRICS | (SELECT_BOLD if bold else SELECT_REGULAR),
                     sTypoAscender=LINE_ASCENT, sTypoDescender=-LINE_DESCENT, sTypoLineGap=0,
                     usWinAscent=max(LINE_ASCENT, tallest), usWinDescent=LINE_DESCENT)
    builder.setupPost(underlinePosition=-110, underlineThickness=round(weight.light.bar))
    builder.addOpenTypeFeatures(kerning.feature(chars, _name))
    builder.updateHead(created=TIMESTAMP, modified=TIMESTAMP, macStyle=int(bold))
    builder.font.recalcTimestamp = False
    builder.save(str(path))


def write_metrics(path: Path, glyphs: Glyphs) -> None:
    advances = [[ord(char), glyphs[char].advance] for char in _encoded(glyphs)]
    path.write_text(json.dumps({"unitsPerEm": EM, "advances": advances}, separators=(",", ":")) + "\n")
