"""The five small worlds that the fete has been spread over."""

import numpy as np

from space.globe import Globe, Rings
from space.planets import CROPS
from space.raster import ramp, step


def chive(g: Globe) -> None:
    """Meadows in purple flower, and a great many duck ponds."""
    peaks = g.ground("2c5c28 4c8434 88a848 c8c880", 10)
    g.coat(ramp(peaks * 1.6, "60449c a080d0 d8c8f0"), step(0.6, 0.9, g.continents(240)))
    g.cities(g.flood(g.continents(150) + 0.6))
    g.weather(-0.8)


def sorrel(g: Globe) -> None:
    """One hill, with a road that winds all the way down it."""
    g.turn(0.3, 0.7)
    g.ground("80381c b0602c d09858", 12)
    road = step(0.2, 0.5, np.sin(g.latitude * 9 + g.longitude + 0.12 * g.fractal(200)))
    g.coat("f0e0b0", road * 0.85)
    g.height += road * 4
    g.weather(-1.2, 0.6)
    g.air = "f0c890"


def borage(g: Globe) -> None:
    """Blue, dented all over, and ringed like a bumper."""
    g.ground("203c88 3c68c0 80a8e0 d0e0f8", 8)
    g.craters(160, 110)
    g.rings = Rings("807860 d8c890 585870", 1.15, 1.42)


def lovage(g: Globe) -> None:
    """A lawn, mown in stripes from pole to pole."""
    g.turn(-0.3, 0.6)
    g.ground("2c6c2c 4c9038 78b050", 5)
    g.shade(1 + 0.22 * np.tanh(5 * np.sin(g.longitude * 9)))
    g.flood(g.continents(300) + 1.2)
    g.weather(-0.9)
    g.air = "a0e8c0"


def tansy(g: Globe) -> None:
    """Stubble fields, with every lamp lit."""
    g.ground("80581c c09428 e8c850 f8ecb0", 14)
    level = g.continents() + 0.7
    g.fields(step(0.9, 0.4, level) * 0.7, CROPS)
    g.cities(g.flood(level, "6860b0 383080 201850"))
    g.weather(-0.5)
    g.air = "c8a0f8"


PLANETS = [chive, sorrel, borage, lovage, tansy]
