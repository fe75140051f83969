"""The colours of the Greebles' small ships, by which they are told apart in a crowd.

The studio's key light is warm, so the purples are mixed bluer and the lime greener than they come out.
"""

from .palette import Material, light


def enamel(colour: str, glow: float = 0.4) -> Material:
    """Clean and faintly luminous, so that a small ship keeps its colour on a dark sky."""
    return Material(colour, 0.45, 0.42, glow, 0.06)


ACID_GREEN = enamel("#52d008")
LIME = enamel("#9ccc08", 0.3)
EMERALD = enamel("#04a038")
DEEP_TEAL = enamel("#02908c")
INDIGO = enamel("#4a36e8", 0.5)
VIOLET = enamel("#7a30f5", 0.55)
BRIGHT_PURPLE = enamel("#7c54ec")
LAVENDER = enamel("#9482e4", 0.28)
COPPER_RED = enamel("#c43c10")
SILVER = enamel("#a0aabe", 0.2)

# Lights that keep their hue: one that burns out to white passes for the core of a shot.
LIME_LIGHT = light("#ccff20", 1.1)
VIOLET_LIGHT = light("#b494ff", 1.1)
