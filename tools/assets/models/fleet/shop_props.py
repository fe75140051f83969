"""Poses, paints and props shared by the shop's pictures, which are modelled about 90 across."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.palette import Material, light
from ..kit.ship import Ship

item = model(91, folder="items", canvas=(96, 96), three_quarter=True)

WHITE = Material("#f4f4f6", 0, 0.32, 0.06, 0)
ORANGE = Material("#ff8a1c", 0, 0.3, 0.08, 0)
GOLD = Material("#ffc93a", 0.4, 0.28, 0.1, 0)
SILVER = Material("#c9d6ea", 0.45, 0.3, 0.05, 0.05)
SLATE = Material("#63739f", 0.2, 0.3, 0.05, 0)
BLUE = Material("#2f8cff", 0.05, 0.28, 0.1, 0)
TEAL = Material("#1fc9c0", 0.05, 0.3, 0.08, 0)
LIME = Material("#cdee3a", 0, 0.6, 0.1, 0)
CREAM = Material("#ffe2ae", 0, 0.6, 0.06, 0.08)
CRUST = Material("#dd9140", 0, 0.6, 0.06, 0.15)
SPARK = light("#ffd84a", 1.2)
FIRE = light("#ff7a14", 1.15)
HOT = light("#fff6cf", 1.4)


@contextmanager
def facing(s: Ship, turn: float = 0, yaw: float = -20, tip: float = -16) -> Iterator[None]:
    """A frame whose x and y run nearly right and up the picture, angled just enough to show thickness."""
    with s.at(turn=35, roll=48), s.at(pitch=yaw, roll=-tip), s.at(turn=turn):
        yield


@contextmanager
def standing(s: Ship, turn: float = 0, lean: float = 0, above: float = 26) -> Iterator[None]:
    """A frame whose z runs up the picture, seen from `above` degrees over the horizon."""
    with s.at(turn=35, roll=48), s.at(turn=lean), s.at(roll=above - 90), s.at(turn=turn):
        yield


def hoop(s: Ship, material: Material, r: float, wire: float, z: float = 0, start: float = 0, end: float = 362) -> None:
    s.tube(material, *[v for a in np.linspace(start, end, 13) for v in (*o.polar(r, a), z, wire)])


def twinkle(s: Ship, x: float, y: float, r: float, z: float = 10, glow: Material = SPARK) -> None:
    s.slab(o.star(x, y, r * 0.33, r, 4), glow, 1, 0.5, z)


def burst(s: Ship, x: float, y: float, r: float, z: float = 0, points: int = 9) -> None:
    for layer, (glow, size) in enumerate(((FIRE, 1), (SPARK, 0.72), (HOT, 0.4))):
        s.slab(o.star(x, y, r * size * 0.56, r * size, points, layer * 17), glow, 1, 0.5, z + layer)


def flame(s: Ship, length: float, r: float, z: float = 0) -> None:
    """An exhaust that trails from the origin towards -x."""
    for layer, (glow, size) in enumerate(((FIRE, 1), (SPARK, 0.72), (HOT, 0.42))):
        s.slab(o.horn(0, 0, r * size * 0.7, -length * size * 0.3, 0, r * size, -length * size, 0, 0.2),
               glow, 1, 0.5, z + layer)


def missile(s: Ship, body: Material = WHITE, trim: Material = ORANGE) -> None:
    s.rod(body, -26, 8, -12, 12.5, 4, 13.5, 18, 11.5, curved=True)
    s.rod(trim, 18, 11.8, 29, 7.6, 39, 0.4, curved=True)
    s.rod(SLATE, -31, 8.5, -26, 6.5)
    s.slab(o.both(o.poly(-6, 11, -20, 23, -34, 25, -25, 7)), trim, 3, 1.6, -1)
    s.gem(trim, *[v for y in (-1.5, 1.5) for v in (-6, y, 11, -20, y, 22, -33, y, 24, -25, y, 6)])


def bullet(s: Ship, tip: Material = ORANGE) -> None:
    s.rod(GOLD, -26, 11.5, -23, 11.5, -22.5, 9, -20, 9, -19.5, 11, 4, 11, 7, 9.6)
    s.rod(WHITE, 6, 9.9, 10, 9.9)
    s.rod(tip, 10, 9.6, 21, 7, 31, 0.5, curved=True)


def paw(s: Ship, fur: Material = WHITE, pads: Material = ORANGE, claws: float = 0) -> None:
    """A paw about 40 across, pads showing, toes towards +x."""
    s.ball(fur, -2, 0, 17, 0, 0.55)
    s.dome(o.rounded(o.ngon(-5, 0, 13, 3), 4.6), pads, 3.5, 8)
    for angle in (-60, -21, 21, 60):
        with s.at(turn=angle):
            s.ball(fur, 15, 0, 7.4, 2, 0.9)
            s.dome(o.oval(14.5, 0, 4.6, 3.5), pads, 2.4, 7.6)
            if claws:
                s.rod(SILVER, 19, 3.4, 22 + claws * 0.5, 2.4, 22 + claws, 0.2, z=2)


def features(s: Ship, z: float, asleep: bool) -> None:
    """Eyes, nose and mouth for a face about 50 across."""
    for side in (1, -1):
        if asleep:
            s.slab(o.moved(o.arc(4.2, 7, 200, 340), side * 12, 5), p.BLACK, 1, 0.4, z)
        else:
            s.dome(o.oval(side * 12, 3, 6.6, 7), LIME, 2, z - 0.5)
            s.slab(o.oval(side * 12, 3, 2.2, 5.6), p.BLACK, 1, 0.4, z + 1)
        s.ball(WHITE, side * 4.8, -9, 6, z - 0.5, 0.5)
        for dy in (-3, 3):
            s.tube(WHITE, side * 13, -9 + dy / 3, z, 1.1, side * 35, -9 + dy * 1.7, z, 0.6)
    s.dome(o.rounded(o.ngon(0, -4.4, 5, 3, 30), 1.2), p.BLACK, 1.5, z + 2)


def cat_face(s: Ship, fur: Material = ORANGE, asleep: bool = False) -> None:
    for side in (1, -1):
        s.dome(o.rounded(o.poly(side * 5, 16, side * 26, 37, side * 27, 4), 2), fur, 6, 0)
        s.dome(o.rounded(o.poly(side * 14, 18, side * 23, 28, side * 23.5, 13), 1), CREAM, 1.5, 5)
    s.dome(o.oval(0, 0, 29, 23), fur, 11, 0, 15)
    for x in (-6, 0, 6):
        s.slab(o.poly(x - 2, 18, x + 2, 18, x, 10), p.GINGER, 1, 0.3, 10.2)
    features(s, 11, asleep)


def fish(s: Ship, skin: Material, fins: Material) -> None:
    s.dome(o.rounded(o.sym(-14, 2, -36, 16, -30, 0), 1), fins, 3, 0)
    s.dome(o.both(o.poly(10, 11, -10, 22, -9, 7)), fins, 2.5, 0)
    s.loft(skin, -22, 3, 2, -8, 11.5, 7, 8, 14, 9, 21, 9, 6.5, 28, 1, 1, curved=True)
    s.ball(WHITE, 16, 3, 4.8, 6.5, 0.6)
    s.ball(p.BLACK, 17, 3, 2.5, 8.6, 0.6)
    s.dome(o.poly(6, -1, -7, 3, -5, -7), fins, 2, 8.5)


def sea_mine(s: Ship, body: Material = ORANGE) -> None:
    s.ball(body, 0, 0, 27, 0)
    for pitch, count in ((0, 8), (48, 4)):
        for _ in s.around(count, 22):
            with s.at(pitch=pitch):
                s.rod(SILVER, 24, 7, 29, 6.4, 29.5, 4.6, 43, 0.8)
    s.turned(SLATE, 0, 0, 10, 24, 10, 28, 8, 29, z=0)
    s.ball(SPARK, 0, 0, 7, 28, 0.6)


def lightning() -> o.Shape:
    return o.poly(-2, 42, 22, 42, 7, 12, 26, 12, -16, -46, -4, -6, -23, -6)
