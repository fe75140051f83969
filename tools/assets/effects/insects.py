"""The insects that fight for the player."""

from copy import copy

import numpy as np

from space.raster import Array, bell, mix, paint, ramp, stack, step

from .brush import Strand, curl, dome, glowing, oval, relief, strands, turned
from .frame import Frame, fill

WING = "b89860 e4cc98 fcf0cc fffdf0"
RUSSET = "8c3008 d0600c f8a428 ffe488"


def moth(frame: Frame) -> Array:
    """From above, its wings seem to narrow as they rise."""
    spread = 0.73 + 0.27 * np.cos(frame.phase)
    wings = copy(frame)
    wings.y = np.abs(frame.y) / spread
    wings.x = frame.x - 0.13 * wings.y * np.sin(frame.phase)
    out, fan = np.hypot(wings.x - 2, wings.y), np.arctan2(wings.y, wings.x - 2)
    layers = []
    hind = wings.polygon([(0, 2), (-3, 8), (-7, 7.5), (-7.5, 4)]) - 2.6
    fore = wings.polygon([(3, 1), (6, 8), (6, 14.6), (1, 12), (-1, 6)]) - 1.7
    for outline, tone, eye in ((hind, 0.5, (-6, 6.6, 1.1)), (fore, 0.72, (3, 9.6, 1.6))):
        wing = outline + 0.22 * np.cos(fan * 22) * step(6, 12, out)
        shade = tone + 0.07 * np.cos(fan * 22) + 0.25 * spread - 0.14 + 0.25 * step(-1, 0, wing)
        shade -= 0.3 * bell(out - 6 - 0.5 * np.cos(fan * 11), 0.7)
        colour = mix(ramp(shade, WING), "c89440", step(0.7, 0.2, np.abs(wings.disc(*eye))))
        layers.append(paint(colour, fill(wing * spread)))
    body = np.min([frame.stroke((2.5, 0), (-8, 0), 2.3, 1), frame.disc(5.6, 0, 1.7)], 0)
    fur = ramp(relief(dome(body, 2)) * 0.7 - 0.16 * np.cos(frame.x * 3) * step(1, -1, frame.x), WING)
    feelers = [Strand(curl((6.5, side * 0.6), side * 0.25, 7, side * 1.1), 0.5, 1, "f4e0b0") for side in (-1, 1)]
    return glowing(frame, stack(*layers, strands(frame, feelers), paint(fur, fill(body))), "ffe0a0", 4, 0.55)


def flea(frame: Frame) -> Array:
    """From the side, as that shows its hunched back and long hind legs."""
    legs = []
    for hip, reach, lag in ((-1.5, 1, 0), (0.6, 0.7, 1.6), (2.8, 0.5, 3.2)):
        kick = 0.5 + 0.5 * np.sin(frame.phase + lag)
        knee = (hip + reach * (1.2 - 3.8 * kick), 2.4 + 1.8 * reach)
        foot = (knee[0] - reach * (3.8 - 0.6 * kick) + 4 * (1 - reach), knee[1] + 2.6 - 1.2 * kick * reach)
        legs.append(frame.path([(hip, 0.5), knee, foot]) - 0.25 - 0.3 * reach)
    ahead, aside = turned(frame, (-0.6, -1.6 + 0.4 * np.sin(frame.phase)), -0.2)
    back, head = oval(ahead, aside, 5.2, 3.7), oval(ahead - 5.2, aside - 1.5, 2.3, 2)
    plates = 0.2 * np.cos((ahead + 0.1 * aside ** 2) * 2.7)
    picture = stack(paint("ffd460", fill(np.min(legs, 0))),
                    paint(ramp(relief(dome(head, 2)) * 0.9, RUSSET), fill(head)),
                    paint(ramp(relief(dome(back, 3.5)) * 0.72 + plates, RUSSET), fill(back)),
                    paint("401404", fill(oval(ahead - 5.9, aside - 1.1, 0.7, 0.7))))
    return glowing(frame, picture, "ffb030", 1.6, 0.7)
