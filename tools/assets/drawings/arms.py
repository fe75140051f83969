"""Arms for the story cards. The upper arm is drawn before its body, and the forearm after whatever it rests on."""

import math
from dataclasses import dataclass

from . import crew
from .canvas import mix
from .faces import CREAM
from .figure import INK, Figure
from .shapes import NOTHING, Shape, box, brush, join, move, oval, rounded, scale, turn

Spot = tuple[float, float]
GINGER, SILVER, GREY = "#ee8a34", "#c8ceda", "#9a9eb2"
CREASES = "16.6,-7.2 11.5,-5.3 5.5,-4.4", "16.6,7.2 11.5,5.3 5.5,4.4", "2.6,17.4 -0.4,13.6 -5,10.6"


@dataclass(frozen=True)
class Sleeve:
    cloth: str
    trim: str
    striped: bool
    reach: float  # how much of the way from the elbow to the paw it covers


SHIRT = Sleeve("#e8d8b4", "#c09a68", True, 0.3)
QUILT = Sleeve("#8c98a8", "#5c6880", True, 0.66)
COAT = Sleeve(crew.NAVY, crew.GOLD, False, 0.62)
PILOT = Sleeve(crew.WHITE, crew.ORANGE, False, 0.55)
WINGMATE = Sleeve("#3c82e0", crew.WHITE, False, 0.55)


def along(shape: Shape, start: Spot, end: Spot) -> Shape:
    """Lays a shape that was drawn along the x axis from `start` toward `end`."""
    return move(turn(shape, math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))), *start)


def taper(length: float, first: float, last: float) -> Shape:
    return (oval(0, 0, first) | oval(length, 0, last)).convex_hull


@dataclass(frozen=True)
class Arm:
    shoulder: Spot
    elbow: Spot
    paw: Spot
    sleeve: Sleeve
    fur: str
    width: float = 34
    thumb: int = 1  # on the upper side of the paw, or -1 for the lower

    def hoops(self, start: float, end: float) -> Shape:
        if not self.sleeve.striped:
            return NOTHING
        half = self.width * 0.6
        return join(brush(f"{x},{-half} {x + half / 6},0 {x},{half}", self.width / 8, 0.6, 0.6)
                    for x in range(round(start), round(end), round(self.width * 0.41)))

    def upper_shape(self) -> Shape:
        return along(taper(math.dist(self.shoulder, self.elbow), self.width * 0.56, self.width * 0.48),
                     self.shoulder, self.elbow)

    def upper_hoops(self) -> Shape:
        return along(self.hoops(0, math.dist(self.shoulder, self.elbow) - self.width * 0.3), self.shoulder, self.elbow)

    def upper(self, f: Figure) -> None:
        f.solid(self.upper_shape(), self.sleeve.cloth, [(self.upper_hoops(), self.sleeve.trim)], self.width / 6)

    def fore(self, f: Figure) -> None:
        length, width, sleeve = math.dist(self.elbow, self.paw), self.width, self.sleeve
        thumb_side = -self.thumb if self.paw[0] > self.elbow[0] else self.thumb

        def put(shape: Shape) -> Shape:
            return along(shape, self.elbow, self.paw)

        def at_paw(shape: Shape) -> Shape:
            return put(move(scale(shape, width / 34, thumb_side * width / 34), length, 0))

        toes = oval(8, -10.5, 9, 6.6) | oval(12, 0, 9, 7) | oval(8, 10.5, 9, 6.6) | oval(-5, 16, 8.5, 5.6, 40)
        bare = put(taper(length - width * 0.3, width * 0.44, width * 0.33)) | at_paw(oval(-1, 0, 16, 16) | toes)
        cuff = length * sleeve.reach
        f.solid(rounded(bare, 1) - put(box(-width, -width, width + cuff, 2 * width)), self.fur, depth=width / 7)
        # Each crease carries the outline on from a notch, so it is as heavy as that line whatever the paw's size.
        weight = f.line * (34 / width) ** 0.7
        creases = join(brush(line, weight, 0.8) for line in CREASES)
        f.fill(at_paw(creases) & bare.buffer(f.line * 0.7), mix(self.fur, INK, 0.8))

        cloth = put(taper(cuff, width * 0.48, width * 0.46) & box(-width, -width, width + cuff, 2 * width))
        # No line crosses the joint, so that both halves are one sleeve.
        joint = self.upper_shape() & oval(*self.elbow, width * 0.66)
        f.fill(cloth.buffer(f.line) - joint, mix(sleeve.cloth, INK, 0.8))
        f.solid(cloth, sleeve.cloth, [(put(self.hoops(width * 0.3, cuff)), sleeve.trim)], width / 7, 0, 0, 0)
        band = box(cuff - width * 0.16, -width * 0.52, width * 0.32, width * 1.04, width * 0.14)
        f.solid(put(band), mix(sleeve.cloth, "#ffffff", 0.35) if sleeve.striped else sleeve.trim, depth=width / 12,
                cast=width / 12)


def tuppence_right(elbow: Spot, paw: Spot) -> Arm:
    """Her white arm, which is at the left of the picture when she faces us."""
    return Arm((-55, 101), elbow, paw, SHIRT, CREAM)


def tuppence_left(elbow: Spot, paw: Spot) -> Arm:
    return Arm((55, 101), elbow, paw, SHIRT, GINGER)
