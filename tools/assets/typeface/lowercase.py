"""Small letters."""

import math

from shapely import affinity
from shapely.geometry import box
from shapely.ops import unary_union

from .design import ASCENDER, DESCENDER, JOIN
from .frame import OPEN, POINT, ROUND, STEM, Frame, lower
from .strokes import LEFT, MIDDLE, RIGHT, E, N, Node, S, Shape, W


def branch(f: Frame, stem: float) -> Node:
    """Where an arch or a bowl grows out of the stem centred at `stem`."""
    return (stem + f.v * 0.25, f.height - f.mix(150, 176), 62, JOIN)


def arch(f: Frame, left: float, right: float, foot: float = 0) -> Shape:
    crest = (left + right) / 2 + f.mix(38, 48)
    return f.stroke(branch(f, left), (crest, f.top, E), (right, f.height - 200, S), (right, foot, S))


def bowl(f: Frame) -> Shape:
    """The bowl of b and p."""
    x, y, heading, thin = branch(f, f.left)
    crest = f.cx + f.mix(32, 44)
    return f.stroke((x, y, heading, thin), (crest, f.top, E), (f.right, f.cy, S, 1.03), (crest, f.bottom, W),
                    (x, f.height - y, 180 - heading, thin))


def hook(f: Frame, x: float, top: float) -> Shape:
    """A stem that curls left below the baseline."""
    low = DESCENDER + f.floor - 6
    return f.stroke((x, top, S), (x, -30, S), (x - f.mix(125, 135), low, W), (x - f.mix(160, 175), low, W))


def tittle(f: Frame, x: float) -> Shape:
    size = f.mix(116, 156)
    return f.dot(x, ASCENDER + 8 - size / 2, size)


@lower("a", 456, 51, STEM - 6)
def small_a(f: Frame) -> list[Shape]:
    waist, thin = f.mix(284, 278), f.mix(0.9, 0.78)
    return [
        f.stroke((48, f.top - 26, 15), (f.cx + 5, f.top, E), (f.right, 340, S), (f.right, 0, S)),
        f.stroke((f.right, waist, W, thin), (f.cx - 20, waist, W, thin), (f.left, 150, S),
                 (f.cx - 56, f.bottom - f.h * 0.03, E, 0.94), (f.right - f.v * 0.25, f.mix(136, 156), 58, JOIN)),
    ]


@lower("b", 486, STEM, ROUND)
def small_b(f: Frame) -> list[Shape]:
    return [f.stem(f.left, 0, ASCENDER), bowl(f)]


@lower("c", 428, ROUND, OPEN + 4, 0.6)
def small_c(f: Frame) -> list[Shape]:
    return [f.stroke((f.width - 14, f.top - 24, 163), (f.cx + 32, f.top, W), (f.left, f.cy, S, 1.03),
                     (f.cx + 32, f.bottom, E), (f.width - 10, f.bottom + 26, 18))]


@lower("d", 486, ROUND, STEM)
def small_d(f: Frame) -> list[Shape]:
    return [f.mirrored(*small_b(f))]


@lower("e", 478, ROUND, ROUND - 2, 0.8)
def small_e(f: Frame) -> list[Shape]:
    waist, thin = 272, f.mix(0.9, 0.76)
    return [
        f.stroke((f.right, waist - f.h * thin / 2, N), (f.right, 305, N), (f.cx + 2, f.top, W), (f.left, f.cy, S, 1.03),
                 (f.cx + 16, f.bottom, E), (f.width - 34, f.bottom + 26, 15, 0.97)),
        f.bar(f.left, f.right, waist, thin),
    ]


@lower("f", 350, 28, 20)
def small_f(f: Frame) -> list[Shape]:
    x, high = 72 + f.left, ASCENDER - f.floor + 6
    return [f.stroke((x, 0, N), (x, 590, N), (x + 140, high, E), (f.width, high, E)), f.bar(0, f.width - 16, f.roof)]


@lower("g", 486, ROUND, STEM)
def small_g(f: Frame) -> list[Shape]:
    low, lift = DESCENDER + f.floor - 10, f.mix(12, 22)
    body = Frame(f.weight, f.nib, f.width, f.height - lift)
    return [affinity.translate(f.mirrored(bowl(body)), 0, lift),
            f.stroke((f.right, f.height, S), (f.right, 20, S), (f.cx - 10, low, W), (50, low + 24, 166, 0.97))]


@lower("h", 468, STEM, STEM - 5)
def small_h(f: Frame) -> list[Shape]:
    return [f.stem(f.left, 0, ASCENDER), arch(f, f.left, f.right)]


@lower("ı", 0, STEM + 2, STEM + 2)
def dotless_i(f: Frame) -> list[Shape]:
    return [f.stem(f.left)]


@lower("i", 0, STEM - 12, STEM - 12)
def small_i(f: Frame) -> list[Shape]:
    return [f.stem(f.left), tittle(f, f.left)]


@lower("ȷ", 0, -30, STEM + 2)
def dotless_j(f: Frame) -> list[Shape]:
    return [hook(f, f.left, f.height)]


@lower("j", 0, -30, STEM - 12)
def small_j(f: Frame) -> list[Shape]:
    return [*dotless_j(f), tittle(f, f.left)]


def k_arms(f: Frame) -> list[Shape]:
    """The arms of k and K, which meet the stem through a short bar."""
    x, y = f.v + f.mix(62, 34), f.height * 0.52
    return [f.bar(f.left, x + f.v / 2, y, 0.92),
            f.diagonal((x, y, LEFT), (f.width - 12, f.height, RIGHT), 0.88, 0.96),
            f.diagonal((x, y, LEFT), (f.width, 0, RIGHT), 0.9, 1.02)]


@lower("k", 466, STEM, POINT - 4, 1.2)
def small_k(f: Frame) -> list[Shape]:
    return [f.stem(f.left, 0, ASCENDER), *k_arms(f)]


@lower("l", 204, STEM - 2, 34)
def small_l(f: Frame) -> list[Shape]:
    low = f.floor - 4
    return [f.stroke((f.left, ASCENDER, S), (f.left, 160, S), (f.width - 30, low, E), (f.width, low, E))]


@lower("m", 764, STEM, STEM - 5, 1.5)
def small_m(f: Frame) -> list[Shape]:
    return [f.stem(f.left), arch(f, f.left, f.cx), arch(f, f.cx, f.right)]


@lower("n", 468, STEM, STEM - 5)
def small_n(f: Frame) -> list[Shape]:
    return [f.stem(f.left), arch(f, f.left, f.right)]


@lower("o", 500, ROUND, ROUND, 0.9)
def small_o(f: Frame) -> list[Shape]:
    return [f.oval(f.left, f.bottom, f.right, f.top, 1.02)]


@lower("p", 486, STEM, ROUND)
def small_p(f: Frame) -> list[Shape]:
    return [f.stem(f.left, DESCENDER), bowl(f)]


@lower("q", 486, ROUND, STEM)
def small_q(f: Frame) -> list[Shape]:
    return [f.mirrored(*small_p(f))]


@lower("r", 318, STEM, 26)
def small_r(f: Frame) -> list[Shape]:
    high = f.top - 8
    x, y, heading, thin = branch(f, f.left)
    return [f.stem(f.left), f.stroke((x, y - 16, heading, thin), (f.width - 40, high, E, 1.1), (f.width, high, E, 1.1))]


def spine(f: Frame, slope: float) -> Shape:
    """The whole of s and S."""
    knee = f.height * 0.27 + f.mix(0, 8)
    return f.stroke((f.width - 34, f.top - f.height * 0.045, 165, 0.98), (f.cx + 2, f.top, W),
                    (f.left + 8, f.height - knee, S), (f.cx, f.cy + 4, -slope, f.mix(1.06, 1.02)),
                    (f.right, knee + 4, S), (f.cx - 10, f.bottom, W), (14, f.bottom + f.height * 0.052, 164, 0.98))


@lower("s", 430, 49, 47, 0.8)
def small_s(f: Frame) -> list[Shape]:
    return [spine(f, 14)]


@lower("t", 346, 26, 42)
def small_t(f: Frame) -> list[Shape]:
    x, low = 70 + f.left, f.floor - 4
    return [f.stroke((x, 675, S), (x, 170, S), (x + 140, low, E), (f.width, low, E)), f.bar(0, f.width - 2, f.roof)]


@lower("u", 468, STEM - 5, STEM)
def small_u(f: Frame) -> list[Shape]:
    return [f.turned(*small_n(f))]


def vee(f: Frame) -> list[Shape]:
    arm = f.diagonal((0, f.height, LEFT), (f.cx - f.v * 0.62, 0, LEFT), 1.02, 0.84)
    return [arm, f.mirrored(arm)]


@lower("v", 508, POINT, POINT)
def small_v(f: Frame) -> list[Shape]:
    return vee(f)


def double_vee(f: Frame) -> list[Shape]:
    foot, flat = f.width * f.mix(0.262, 0.275), f.v * 0.6
    half = [f.diagonal((0, f.height, LEFT), (foot - flat, 0, LEFT), 0.98, 0.8),
            f.diagonal((foot + flat, 0, RIGHT), (f.cx - flat * 0.88, f.height, LEFT), 0.76, 0.72)]
    return [*half, f.mirrored(*half)]


@lower("w", 782, POINT + 4, POINT + 4, 1.4)
def small_w(f: Frame) -> list[Shape]:
    return double_vee(f)


def saltire(f: Frame) -> list[Shape]:
    arm = f.diagonal((10, f.height, LEFT), (f.width, 0, RIGHT), 0.96)
    return [arm, f.mirrored(arm)]


@lower("x", 498, POINT + 2, POINT + 2, 1.2)
def small_x(f: Frame) -> list[Shape]:
    return saltire(f)


@lower("y", 508, POINT, POINT)
def small_y(f: Frame) -> list[Shape]:
    low, heading = DESCENDER + f.floor - 6, 250
    high, run = f.height + 60, 1 / math.tan(math.radians(heading))
    x = f.right + 60 * run
    tail = f.stroke((x, high, heading, 0.98), (x - (high + 50) * run, -50, heading, 0.9),
                    (f.mix(96, 116), low, W), (54, low, W))
    return [tail.intersection(box(0, -f.height, 2 * f.width, f.height)),
            f.diagonal((0, f.height, LEFT), (f.right - (f.height - 10) * run + 14, 10, MIDDLE), 1.02, 0.76)]


def zigzag(f: Frame) -> list[Shape]:
    return [f.bar(12, f.width - 6, f.roof), f.bar(0, f.width, f.floor),
            f.diagonal((0, f.h, LEFT), (f.width - 6, f.height - f.h, RIGHT), 0.96)]


@lower("z", 430, 44, 42, 0.7)
def small_z(f: Frame) -> list[Shape]:
    return zigzag(f)


@lower("æ", 820, 51, ROUND - 2, 1.2)
def ash(f: Frame) -> list[Shape]:
    half = Frame(f.weight, f.nib, f.cx + f.v / 2, f.height)
    hood, belly = small_a(half)
    return [hood.difference(box(0, -20, f.width, 200)), belly,
            affinity.translate(unary_union(small_e(half)), f.cx - f.v / 2)]


@lower("ĸ", 466, STEM, POINT - 4, 1.2)
def kra(f: Frame) -> list[Shape]:
    return [f.stem(f.left), *k_arms(f)]


@lower("ſ", 350, STEM, -60)
def long_s(f: Frame) -> list[Shape]:
    return small_f(f)[:1]


@lower("ŋ", 468, STEM, STEM - 5)
def eng(f: Frame) -> list[Shape]:
    return [*small_n(f), hook(f, f.right, 100)]


@lower("þ", 486, STEM, ROUND)
def thorn(f: Frame) -> list[Shape]:
    return [f.stem(f.left, DESCENDER, ASCENDER), bowl(f)]


@lower("µ", 468, STEM, STEM)
def micro(f: Frame) -> list[Shape]:
    return [*small_u(f), f.stem(f.left, DESCENDER)]


@lower("ð", 500, ROUND, ROUND)
def eth(f: Frame) -> list[Shape]:
    return [f.oval(f.left, f.bottom, f.right, f.top - 50),
            f.stroke((110, ASCENDER - 40, -18, 0.9), (f.right, 290, S), (f.right, 240, S)),
            f.line((160, 570), (f.width - 40, 730), factor=0.72)]


@lower("ß", 518, STEM, 34, 1.3)
def sharp_s(f: Frame) -> list[Shape]:
    high = ASCENDER + 10 - f.floor
    return [f.stroke((f.left, 0, N), (f.left, 540, N), (f.cx - 14, high, E), (f.right - 44, 580, S, 0.95),
                     (f.cx + 10, 420, S, 0.9), (f.cx + 110, 290, -36), (f.right, 150, S), (f.cx + 40, f.bottom, W),
                     (f.v + 70, f.bottom + 14, 168))]
