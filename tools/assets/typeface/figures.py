"""Digits, currency and arithmetic, all of one width so that numbers line up in columns."""

from shapely import affinity
from shapely.geometry import Polygon

from .design import JOIN
from .frame import Frame, figure
from .lowercase import spine
from .strokes import LEFT, RIGHT, E, N, S, Shape, W

AXIS = 330  # the height of the middle of arithmetic signs


@figure("0", 498)
def zero(f: Frame) -> list[Shape]:
    """Its narrowness tells it from O. Any mark inside would clog at small sizes, and pass for an 8."""
    return [f.loop((f.left, 300, N), (f.left, 400, N), (f.cx, f.top, E), (f.right, 400, S), (f.right, 300, S),
                   (f.cx, f.bottom, W))]


@figure("1", 450)
def one(f: Frame) -> list[Shape]:
    x = f.cx + 14
    edge, drop = x - f.v / 2, f.h * 1.16
    flag = Polygon([(x, f.height), (edge + 8, f.height), (8, 596), (8, 596 - drop), (x, f.height - drop + 22)])
    return [f.stem(x), f.bar(0, f.width, f.floor), flag]


@figure("2", 474)
def two(f: Frame) -> list[Shape]:
    return [f.stroke((30, f.top - 36, 20), (f.cx - 6, f.top, E), (f.right - 10, 505, S), (f.cx + 10, 310, 212, 1.04),
                     (f.left, 90, S), (f.left, 0, S)), f.bar(0, f.width, f.floor)]


@figure("3", 474)
def three(f: Frame) -> list[Shape]:
    waist = 366
    return [f.stroke((30, f.top - 30, 17), (f.cx - 8, f.top, E), (f.right - 18, 520, S), (f.cx - 20, waist, W, 0.92),
                     (120, waist, W, 0.92)),
            f.stroke((f.cx - 20, waist, E, 0.92), (f.right, 200, S), (f.cx - 12, f.bottom, W),
                     (14, f.bottom + 32, 163))]


@figure("4", 526)
def four(f: Frame) -> list[Shape]:
    y = 192
    return [f.diagonal((0, y + f.floor, LEFT), (f.mix(316, 356), f.height, RIGHT), 0.94),
            f.bar(0, f.width, y), f.stem(f.right - 72, 0, 450)]


@figure("5", 470)
def five(f: Frame) -> list[Shape]:
    x, y = f.left + 26, 400
    return [f.bar(x, f.width - 30, f.roof), f.stem(x, y - f.floor),
            f.stroke((x, y, E), (f.cx - 10, y, E), (f.right, 220, S), (f.cx - 16, f.bottom, W),
                     (14, f.bottom + 32, 163))]


@figure("6")
def six(f: Frame) -> list[Shape]:
    return [f.stroke((f.width - 50, f.top - 18, 167), (f.cx + 36, f.top, W), (f.left, 380, S), (f.left, 270, S),
                     (f.cx + 2, f.bottom, E), (f.right, 220, N), (f.cx + 22, 405, W, 0.94),
                     (f.left + f.v * 0.25, f.mix(335, 322), 226, JOIN))]


@figure("7", 474)
def seven(f: Frame) -> list[Shape]:
    return [f.bar(0, f.width, f.roof), f.diagonal((90, 0, LEFT), (f.width, f.height - f.h, RIGHT), 1.06, 0.98)]


@figure("8", 498)
def eight(f: Frame) -> list[Shape]:
    waist = 366
    return [f.loop((f.left + 20, 520, N, 0.97), (f.cx, f.top, E), (f.right - 20, 520, S, 0.97), (f.cx, waist, W, 0.9)),
            f.loop((f.left, 196, N), (f.cx, waist, E, 0.9), (f.right, 196, S), (f.cx, f.bottom, W))]


@figure("9")
def nine(f: Frame) -> list[Shape]:
    return [f.turned(*six(f))]


@figure("$", 470)
def dollar(f: Frame) -> list[Shape]:
    return [spine(f, 16), f.stem(f.cx, -110, f.bottom, 0.8), f.stem(f.cx, f.top, f.height + 110, 0.8)]


@figure("¢", 400)
def cent(f: Frame) -> list[Shape]:
    x, high, low = f.cx + 30, 605 - f.floor, 95 + f.floor
    return [f.stroke((f.width, high - 24, 163), (x, high, W), (f.left, f.cy, S), (x, low, E), (f.width, low + 24, 17)),
            f.stem(x, -20, low, 0.8), f.stem(x, high, 720, 0.8)]


@figure("£", 500)
def pound(f: Frame) -> list[Shape]:
    x = f.left + 76
    return [f.stroke((x, f.floor, N), (x, 500, N), (f.cx + 66, f.top, E), (f.width - 24, f.top - 20, -15)),
            f.bar(0, f.width, f.floor), f.bar(0, f.width - 100, 350, 0.9)]


@figure("€", 520)
def euro(f: Frame) -> list[Shape]:
    return [f.stroke((f.width - 10, f.top - 20, 165), (f.cx + 90, f.top, W), (f.left + 62, f.cy, S),
                     (f.cx + 90, f.bottom, E), (f.width - 10, f.bottom + 20, 15)),
            f.bar(0, f.width - 110, 420, 0.74), f.bar(0, f.width - 130, 280, 0.74)]


@figure("¥", 510)
def yen(f: Frame) -> list[Shape]:
    arm = f.diagonal((0, f.height, LEFT), (f.cx - f.v / 2, 320, LEFT), 1, 0.84)
    return [arm, f.mirrored(arm), f.stem(f.cx, 0, 320), *(f.bar(56, f.width - 56, y, 0.74) for y in (160, 305))]


@figure("¤")
def currency(f: Frame) -> list[Shape]:
    rays = [f.line((f.cx + x * 125, f.cy + y * 125), (f.cx + x * 215, f.cy + y * 215), factor=0.8)
            for x in (-1, 1) for y in (-1, 1)]
    return [f.oval(f.cx - 155, f.cy - 155, f.cx + 155, f.cy + 155, 0.8), *rays]


@figure("−", 440)
def minus(f: Frame) -> list[Shape]:
    return [f.bar(0, f.width, AXIS)]


@figure("+", 440)
def plus(f: Frame) -> list[Shape]:
    return [*minus(f), f.stem(f.cx, AXIS - f.cx, AXIS + f.cx, f.h / f.v)]


@figure("±", 420)
def plus_minus(f: Frame) -> list[Shape]:
    return [*(affinity.translate(part, 0, 80) for part in plus(f)), f.bar(0, f.width, f.floor)]


@figure("×", 340)
def times(f: Frame) -> list[Shape]:
    arm = f.line((0, AXIS - f.cx), (f.width, AXIS + f.cx))
    return [arm, f.mirrored(arm)]


@figure("÷", 440)
def divide(f: Frame) -> list[Shape]:
    return [*minus(f), *(f.dot(f.cx, AXIS + side * f.mix(175, 195), f.v * 1.2) for side in (-1, 1))]


@figure("=", 440)
def equals(f: Frame) -> list[Shape]:
    return [f.bar(0, f.width, AXIS + side * f.mix(105, 115)) for side in (-1, 1)]


@figure("<", 400)
def less(f: Frame) -> list[Shape]:
    arms = f.line((f.width + 60, AXIS + 225), (20, AXIS), (f.width + 60, AXIS - 225))
    return [arms.intersection(f.bar(0, f.width, AXIS, 10))]


@figure(">", 400)
def greater(f: Frame) -> list[Shape]:
    return [f.mirrored(*less(f))]


@figure("¬", 440)
def logical_not(f: Frame) -> list[Shape]:
    return [*minus(f), f.stem(f.right, AXIS - 200, AXIS)]


@figure("~", 420)
def ascii_tilde(f: Frame) -> list[Shape]:
    return [f.stroke((0, AXIS - 40, 62, 0.8), (f.width * 0.26, AXIS + 44, E), (f.width * 0.74, AXIS - 44, E),
                     (f.width, AXIS + 40, 62, 0.8))]
