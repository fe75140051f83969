"""Cyrillic letters. Most small ones are built like their capitals, so one drawing serves both."""

from shapely import affinity
from shapely.geometry import box
from shapely.ops import unary_union

from .capitals import capital_c, capital_n, capital_t, em, lobe
from .design import ASCENDER, CAP_HEIGHT, DESCENDER, JOIN, Nib
from .frame import CAP_OPEN, CAP_POINT, CAP_ROUND, CAP_STEM, OPEN, POINT, ROUND, STEM, Frame, lower, upper
from .lowercase import arch, bowl, hook, k_arms, small_c
from .strokes import LEFT, MIDDLE, RIGHT, E, N, S, Shape, W

# Each of these is the same glyph as the letter that it stands over.
TWINS = dict(zip("АВЕКМНОРСТХЅІЈаекорсухѕіј",
                 "ABEKMHOPCTXSIJaeĸopcyxsij"))

TAIL_DEPTH = -160


def by_case(f: Frame, small: float, capital: float) -> float:
    return capital if f.height == CAP_HEIGHT else small


def waist(f: Frame) -> float:
    return f.height * 0.512


def crowded(f: Frame) -> float:
    """The factor on a bar that has one stroke above it and another below."""
    return by_case(f, f.mix(0.9, 0.76), 0.92)


def narrowed(f: Frame, width: float, factor: float = 1) -> Frame:
    """A frame for one part of a wide letter, with stems thinned by `factor`."""
    return Frame(f.weight, Nib(f.v * factor, f.h), width, f.height)


def at_right(f: Frame, part: Frame, shapes: list[Shape]) -> Shape:
    return affinity.translate(unary_union(shapes), f.width - part.width)


def tail(f: Frame, x: float) -> Shape:
    return f.stem(x, TAIL_DEPTH, f.h, 0.92)


def belly(f: Frame, left: float = 0) -> Shape:
    """The soft sign, from `left` to the right of the frame."""
    part = narrowed(f, f.width - left)
    thin = by_case(f, f.mix(0.94, 0.86), 0.96)
    return at_right(f, part, [part.stem(part.left), lobe(part, belly_top(f), f.h * thin / 2, part.right, thin, thin)])


def belly_top(f: Frame) -> float:
    return by_case(f, f.mix(322, 328), 396)


@upper("Б", 530, CAP_STEM, 44)
def capital_be(f: Frame) -> list[Shape]:
    return [belly(f), f.bar(0, f.width - 44, f.roof)]


@lower("б", 496, ROUND + 6, ROUND, 0.9)
def small_be(f: Frame) -> list[Shape]:
    flag = ASCENDER - f.floor
    return [f.stroke((f.width - 40, flag + 26, 208, 0.94), (f.cx + 20, flag - 22, 187, 0.96),
                     (f.left, 350, S, 0.94),
                     (f.left, 260, S), (f.cx, f.bottom, E), (f.right, 246, N, 1.02),
                     (f.cx + 24, f.top - f.mix(24, 34), W, 0.92), (f.left + f.v * 0.2, f.mix(366, 336), 240, JOIN))]


@lower("в", 448, STEM, 46)
def small_ve(f: Frame) -> list[Shape]:
    thin, outer = crowded(f) * 0.96, f.mix(0.96, 0.88)
    inset = f.h * outer / 2
    return [f.stem(f.left), lobe(f, f.height - inset, waist(f), f.right - 18, outer, thin),
            lobe(f, waist(f), inset, f.right, thin, outer)]


@upper("Г", 446, CAP_STEM, 20, 0.6)
@lower("г", 356, STEM, 24, 0.7)
def ghe(f: Frame) -> list[Shape]:
    return [f.stem(f.left), f.bar(0, f.width, f.roof)]


@upper("Ґ", 446, CAP_STEM, 24, 0.6)
@lower("ґ", 356, STEM, 28, 0.7)
def ghe_with_upturn(f: Frame) -> list[Shape]:
    return [*ghe(f), f.stem(f.width - f.v * 0.46, f.roof, f.height + 150, 0.92)]


@upper("Д", 680, 22, 26, 1.4)
@lower("д", 572, 20, 24, 1.5)
def de(f: Frame) -> list[Shape]:
    left, right = by_case(f, 128, 150) + f.mix(44, 56), f.right - by_case(f, 66, 74)
    leg = f.stroke((left, f.height, S, 0.94), (left, f.height * 0.74, S, 0.94),
                   (left - by_case(f, 92, 110), f.floor, 238, 0.88))
    return [leg.intersection(box(0, 0, f.width, f.height)), f.bar(left, right, f.roof), f.stem(right),
            f.bar(0, f.width, f.floor), tail(f, f.v * 0.46), tail(f, f.width - f.v * 0.46)]


@upper("Ж", 900, CAP_POINT - 4, CAP_POINT - 4, 2.4)
@lower("ж", 744, POINT - 2, POINT - 2, 2.6)
def zhe(f: Frame) -> list[Shape]:
    thin = f.mix(0.96, 0.9)
    part = narrowed(f, f.cx + f.v * thin / 2, thin)
    half = at_right(f, part, [part.stem(part.left), *k_arms(part)])
    return [half, f.mirrored(half)]


@upper("З", 540, 40, 48, 0.9)
@lower("з", 420, 40, 48, 0.9)
def ze(f: Frame) -> list[Shape]:
    y, thin, outer = waist(f) + 4, crowded(f), by_case(f, f.mix(0.98, 0.92), 1)
    drop, start = f.height * 0.044, f.width * 0.25
    return [f.stroke((26, f.top - drop, 16, outer), (f.cx - 10, f.top, E, outer),
                     (f.right - 18, (f.top + y) / 2 + 2, S), (f.cx - 10, y, W, thin), (start, y, W, thin)),
            f.stroke((f.cx - 10, y, E, thin), (f.right, (f.bottom + y) / 2, S), (f.cx - 16, f.bottom, W, outer),
                     (14, f.bottom + drop, 163, outer))]


@upper("И", 596, CAP_STEM, CAP_STEM, 1.2)
@lower("и", 478, STEM, STEM, 1.3)
def cyrillic_i(f: Frame) -> list[Shape]:
    thin = f.mix(0.97, 0.93)
    inset = f.v * thin / 2
    foot = f.v * f.mix(0.24, 0.36)
    return [f.stem(inset, factor=thin), f.stem(f.width - inset, factor=thin),
            f.diagonal((foot, 0, LEFT), (f.width - foot, f.height, RIGHT), f.mix(0.88, 0.76))]


def el_leg(f: Frame, right: float) -> list[Shape]:
    """The curved leg of Л, and its roof as far as `right`."""
    x, low = by_case(f, 118, 138) + f.mix(48, 68), f.floor - 6
    return [f.stroke((x, f.height, S, 0.96), (x, f.height * 0.76, S, 0.96), (x - 22, f.height * 0.34, 262, 0.94),
                     (22, low, W), (0, low, W)), f.bar(x, right, f.roof)]


@upper("Л", 610, 22, CAP_STEM, 1.3)
@lower("л", 510, 22, STEM, 1.5)
def el(f: Frame) -> list[Shape]:
    return [*el_leg(f, f.width), f.stem(f.right)]


@lower("м", 612, STEM, STEM, 2.2)
def small_em(f: Frame) -> list[Shape]:
    return em(narrowed(f, f.width, f.mix(0.98, 0.94)), 70)


@lower("н", 464, STEM, STEM)
def small_en(f: Frame) -> list[Shape]:
    return [f.stem(f.left), f.stem(f.right), f.bar(0, f.width, waist(f), 0.98)]


@upper("П", 568, CAP_STEM, CAP_STEM)
@lower("п", 458, STEM, STEM)
def pe(f: Frame) -> list[Shape]:
    return [f.stem(f.left), f.stem(f.right), f.bar(0, f.width, f.roof)]


@lower("т", 464, 22, 22, 0.8)
def small_te(f: Frame) -> list[Shape]:
    return capital_t(f)


@upper("У", 590, CAP_POINT - 4, CAP_POINT - 4, 1.2)
def capital_u(f: Frame) -> list[Shape]:
    low, heading, run, knee = f.floor - 8, 247, 0.4245, f.mix(150, 180)
    arm = f.stroke((f.right + 56 * run, f.height + 60, heading, 0.98),
                   (f.right - (f.height + 4 - knee) * run, knee, heading, 0.92), (f.mix(160, 170), low, W),
                   (96, low, W))
    return [arm.intersection(box(0, -50, 2 * f.width, f.height)),
            f.diagonal((0, f.height, LEFT), (f.right - (f.height - 220) * run + 6, 220, MIDDLE), 1.02, 0.8)]


@upper("Ф", 760, CAP_ROUND - 12, CAP_ROUND - 12, 2)
def capital_ef(f: Frame) -> list[Shape]:
    return [f.stem(f.cx, -16, f.height + 16, 0.96),
            f.oval(f.left, f.floor + f.mix(78, 68), f.right, f.roof - f.mix(66, 56), f.mix(0.98, 0.92))]


@lower("ф", 744, ROUND, ROUND, 2.2)
def small_ef(f: Frame) -> list[Shape]:
    thin = f.mix(0.97, 0.92)
    part = narrowed(f, f.cx + f.v * thin / 2, thin)
    half = at_right(f, part, [part.stem(part.left, DESCENDER, ASCENDER), bowl(part)])
    return [half, f.mirrored(half)]


def comb(f: Frame, teeth: int, tailed: bool) -> list[Shape]:
    """Stems that stand on one bar."""
    thin = f.mix(1, 0.95) if teeth > 2 else 1
    left = f.v * thin / 2
    right = f.width - left - (by_case(f, 72, 80) if tailed else 0)
    parts = [f.stem(left + (right - left) * i / (teeth - 1), factor=thin) for i in range(teeth)]
    return [*parts, f.bar(0, f.width, f.floor), *([tail(f, f.width - f.v * 0.46)] if tailed else [])]


@upper("Ц", 644, CAP_STEM, 26)
@lower("ц", 530, STEM, 24)
def tse(f: Frame) -> list[Shape]:
    return comb(f, 2, True)


@upper("Ш", 836, CAP_STEM, CAP_STEM, 2)
@lower("ш", 702, STEM, STEM, 2)
def sha(f: Frame) -> list[Shape]:
    return comb(f, 3, False)


@upper("Щ", 916, CAP_STEM, 26, 2)
@lower("щ", 774, STEM, 24, 2)
def shcha(f: Frame) -> list[Shape]:
    return comb(f, 3, True)


@upper("Џ", 568, CAP_STEM, CAP_STEM)
@lower("џ", 458, STEM, STEM)
def dzhe(f: Frame) -> list[Shape]:
    return [*comb(f, 2, False), tail(f, f.cx)]


@upper("Ч", 536, 58, CAP_STEM)
@lower("ч", 440, 54, STEM)
def che(f: Frame) -> list[Shape]:
    low = f.height * 0.41
    return [f.stem(f.right), f.stroke((f.left, f.height, S), (f.left, low + f.height * 0.28, S),
                                      (f.cx - 16, low, E, 0.98), (f.right, low + 44, 22, 0.86))]


@upper("Ь", 522, CAP_STEM, 40)
@lower("ь", 436, STEM, 38)
def soft_sign(f: Frame) -> list[Shape]:
    return [belly(f)]


@upper("Ъ", 670, 20, 40)
@lower("ъ", 560, 22, 38)
def hard_sign(f: Frame) -> list[Shape]:
    arm = by_case(f, 134, 160)
    return [belly(f, arm), f.bar(0, arm + f.v, f.roof)]


@upper("Ы", 716, CAP_STEM, CAP_STEM, 2.2)
@lower("ы", 604, STEM, STEM, 2.2)
def yeru(f: Frame) -> list[Shape]:
    thin = f.mix(1, 0.96)
    return [belly(narrowed(f, f.width - f.v * thin - by_case(f, f.mix(84, 62), f.mix(104, 76)), thin)),
            f.stem(f.width - f.v * thin / 2, factor=thin)]


@upper("Є", 544, CAP_ROUND, CAP_OPEN + 2, 0.7)
@lower("є", 432, ROUND, OPEN + 4, 0.7)
def ukrainian_ie(f: Frame) -> list[Shape]:
    curve = capital_c(f) if f.height == CAP_HEIGHT else small_c(f)
    return [*curve, f.bar(f.left, f.width * 0.8, f.cy + 4, crowded(f))]


@upper("Э", 544, CAP_OPEN + 2, CAP_ROUND, 0.7)
@lower("э", 432, OPEN + 4, ROUND, 0.7)
def reversed_e(f: Frame) -> list[Shape]:
    return [f.mirrored(*ukrainian_ie(f))]


@upper("Ю", 836, CAP_STEM, CAP_ROUND, 1.8)
@lower("ю", 684, STEM, ROUND, 1.9)
def yu(f: Frame) -> list[Shape]:
    left = f.v * 1.5 + by_case(f, f.mix(112, 84), f.mix(134, 100))
    return [f.stem(f.left), f.bar(0, left, waist(f), 0.96), f.oval(left, f.bottom, f.right, f.top)]


@upper("Я", 548, CAP_OPEN - 6, CAP_STEM)
@lower("я", 456, 34, STEM)
def ya(f: Frame) -> list[Shape]:
    knee, thin = by_case(f, f.mix(236, 230), f.mix(316, 304)), by_case(f, f.mix(0.96, 0.88), 1)
    return [f.mirrored(f.stem(f.left), lobe(f, f.height - f.h * thin / 2, knee, f.right - 18, thin, thin * 0.94),
                       f.diagonal((f.cx + 30, knee, MIDDLE), (f.width, 0, RIGHT), 0.94, 1.02))]


@upper("Љ", 950, 22, 40, 2)
@lower("љ", 790, 22, 38, 2.2)
def lje(f: Frame) -> list[Shape]:
    left = by_case(f, 378, 464) + f.mix(0, 34)
    return [*el_leg(f, left + f.v), belly(f, left)]


@upper("Њ", 924, CAP_STEM, 40, 1.8)
@lower("њ", 752, STEM, 38, 1.9)
def nje(f: Frame) -> list[Shape]:
    left = by_case(f, 340, 438) + f.mix(0, 20)
    return [f.stem(f.left), f.bar(0, left + f.v, belly_top(f), by_case(f, f.mix(0.94, 0.86), 0.96)), belly(f, left)]


def shouldered_te(f: Frame, foot: float) -> list[Shape]:
    x = 160 + f.left
    return [f.stem(x), f.bar(0, f.width - 140, f.roof),
            f.stroke((x, 376, 18, 0.86), ((x + f.right) / 2 + 20, 414, E, 0.96), (f.right, 240, S), (f.right, foot, S))]


@upper("Ћ", 700, 20, CAP_STEM - 16)
def capital_tshe(f: Frame) -> list[Shape]:
    return shouldered_te(f, 0)


@upper("Ђ", 700, 20, 50)
def capital_dje(f: Frame) -> list[Shape]:
    low = f.floor - 6
    return [*shouldered_te(f, 200), f.stroke((f.right, 210, S), (f.right - 170, low, W), (f.right - 210, low, W))]


@lower("ћ", 528, 18, STEM - 5)
def small_tshe(f: Frame) -> list[Shape]:
    x, body = 60 + f.left, Frame(f.weight, f.nib, f.width, f.height - 44)
    return [f.stem(x, 0, ASCENDER), arch(body, x, f.right), f.bar(0, f.width * 0.68, 630, f.mix(0.82, 0.76))]


@lower("ђ", 528, 18, STEM - 5)
def small_dje(f: Frame) -> list[Shape]:
    return [*small_tshe(f), hook(f, f.right, 100)]


@upper("№", 950, CAP_STEM, 40, 2)
def numero(f: Frame) -> list[Shape]:
    letter = narrowed(f, f.mix(540, 580), 0.94)
    left, thin = letter.width + f.mix(90, 70), f.mix(0.8, 0.68)
    inset = f.v * thin / 2
    return [*capital_n(letter), f.bar(left + 6, f.width - 6, f.mix(200, 180), thin),
            f.oval(left + inset, f.mix(350, 340), f.width - inset, 620, thin)]
