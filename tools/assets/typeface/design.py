"""The proportions and weights that every glyph shares, in font units."""

from dataclasses import dataclass

EM = 1000
CAP_HEIGHT = 700
X_HEIGHT = 544
ASCENDER = 750
DESCENDER = -200
OVERSHOOT = 10

# The same room above and below the capitals centres them in the line box.
LINE_DESCENT = 275
LINE_ASCENT = CAP_HEIGHT + LINE_DESCENT

# Bézier handle lengths on the two edges of a bend. A circle has 0.55; more is squarer.
OUTER_SQUARENESS = 0.71
INNER_SQUARENESS = 0.75
# A bend that thins into a stem is rounder, which opens the notch beside the stem.
JOIN_SQUARENESS = 0.56
JOIN = 0.5  # the factor on the thickness of a stroke where it leaves a stem


@dataclass(frozen=True)
class Nib:
    stem: float  # thickness of a vertical stroke
    bar: float  # thickness of a horizontal stroke


@dataclass(frozen=True)
class Weight:
    name: str
    css_weight: int
    boldness: float
    lower: Nib
    upper: Nib
    figure: Nib
    light: Nib  # accents and intricate symbols
    corner: float  # how far the rounding of a corner reaches along its edges
    widening: float  # added to the width of a glyph with two stems
    bearing_scale: float


REGULAR = Weight("Regular", 400, 0, Nib(96, 85), Nib(102, 90), Nib(100, 88), Nib(76, 68), 28, 0, 1)
BOLD = Weight("Bold", 700, 1, Nib(144, 116), Nib(154, 132), Nib(149, 126), Nib(106, 92), 40, 46, 0.85)
