"""Greek letters."""

from shapely.geometry import Polygon, box

from .capitals import WAIST, capital_o
from .cyrillic import ze
from .design import ASCENDER, DESCENDER, JOIN, OVERSHOOT
from .frame import CAP_OPEN, CAP_POINT, CAP_ROUND, OPEN, POINT, ROUND, STEM, Frame, lower, upper
from .lowercase import arch, bowl, vee
from .strokes import LEFT, MIDDLE, RIGHT, E, N, Node, S, Shape, W

# Each of these is the same glyph as the letter that it stands over.
TWINS = dict(zip("ΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧκμο",
                 "ABГEZHIKMNOПPTYФXĸµo"))

HIGH = ASCENDER + OVERSHOOT


@upper("Δ", 650, CAP_POINT + 6, CAP_POINT + 6, 1.2)
def capital_delta(f: Frame) -> list[Shape]:
    legs = f.flipped(*vee(f))
    return [legs, f.bar(0, f.width, f.floor).intersection(legs.convex_hull)]


@upper("Θ", 628, CAP_ROUND, CAP_ROUND, 1.1)
def capital_theta(f: Frame) -> list[Shape]:
    inset = f.v + f.mix(66, 46)
    return [*capital_o(f), f.bar(inset, f.width - inset, WAIST - 8, 0.94)]


@upper("Λ", 634, CAP_POINT, CAP_POINT, 1.2)
def capital_lambda(f: Frame) -> list[Shape]:
    return [f.flipped(*vee(f))]


@upper("Ξ", 510, 54, 54, 0.6)
def capital_xi(f: Frame) -> list[Shape]:
    return [f.bar(4, f.width - 4, f.roof), f.bar(52, f.width - 52, WAIST - 4, 0.96), f.bar(0, f.width, f.floor)]


@upper("Σ", 516, CAP_OPEN + 6, CAP_OPEN, 0.7)
def capital_sigma(f: Frame) -> list[Shape]:
    point = f.width * f.mix(0.64, 0.68)
    return [f.bar(6, f.width - 6, f.roof), f.bar(0, f.width, f.floor),
            f.diagonal((6, f.height - f.h, LEFT), (point, WAIST - 4, RIGHT), 0.92),
            f.diagonal((0, f.h, LEFT), (point, WAIST - 4, RIGHT), 0.92)]


def cup(f: Frame, bottom: float, turn: float) -> Shape:
    return f.stroke((f.left, f.height, S), (f.left, turn, S), (f.cx, bottom, E), (f.right, turn, N),
                    (f.right, f.height, N))


@upper("Ψ", 700, 58, 58, 2)
def capital_psi(f: Frame) -> list[Shape]:
    return [cup(f, 222, 470), f.stem(f.cx, factor=0.96)]


@upper("Ω", 650, 52, 52, 1)
def capital_omega(f: Frame) -> list[Shape]:
    foot = f.cx - f.mix(66, 54)
    half = [f.stroke((f.cx + 1, f.top, W), (f.left + 8, 390, S, 1.02), (foot - 34, f.floor + 24, 322, 0.8)),
            f.bar(0, foot, f.floor)]
    half = [part.intersection(Polygon([(-9, 0), (foot, 0), (foot, 300), (f.width, 800), (-9, 800)])) for part in half]
    return [*half, f.mirrored(*half)]


def footed_stem(f: Frame, x: float, top: float, end: float) -> Shape:
    """A stem that curls right on the baseline, as far as `end`."""
    low = f.floor - 4
    return f.stroke((x, top, S), (x, 160, S), (end - 22, low, E), (end, low, E))


@lower("α", 566, ROUND, 26, 1.1)
def alpha(f: Frame) -> list[Shape]:
    body = Frame(f.weight, f.nib, f.width - 84, f.height)
    return [body.mirrored(bowl(body)), footed_stem(f, body.right, f.height, f.width)]


@lower("β", 490, STEM, 48, 1.1)
def beta(f: Frame) -> list[Shape]:
    y, thin = 424, f.mix(0.92, 0.84)
    return [f.stroke((f.left, DESCENDER, N), (f.left, 530, N), (f.cx - 10, HIGH - f.floor, E), (f.right - 36, 574, S),
                     (f.cx, y, W, thin), (f.cx - 40, y, W, thin)),
            f.stroke((f.cx, y, E, thin), (f.right, 226, S, 1.02), (f.cx + 26, f.bottom, W),
                     (f.left + f.v * 0.25, f.mix(112, 136), 132, JOIN))]


@lower("γ", 508, POINT, POINT)
def gamma(f: Frame) -> list[Shape]:
    arm = f.diagonal((0, f.height, LEFT), (f.cx - f.v / 2, 0, LEFT), 1.02, 0.82)
    return [arm, f.mirrored(arm), f.stem(f.cx, DESCENDER, 0)]


@lower("δ", 496, ROUND, ROUND, 0.9)
def delta(f: Frame) -> list[Shape]:
    high = ASCENDER - f.floor
    return [f.stroke((f.width - 60, high, W), (f.cx - 40, high, W), (f.left + 44, high - f.mix(84, 88), S, 0.92),
                     (f.cx + 30, f.mix(486, 462), -28, 0.96), (f.right, 232, S, 1.02), (f.cx, f.bottom, W),
                     (f.left, 232, N, 1.02), (f.cx + 10, f.mix(478, 456), 14, 0.7))]


@lower("ε", 424, 50, 40, 0.8)
def epsilon(f: Frame) -> list[Shape]:
    return [f.mirrored(*ze(f))]


def curl(f: Frame) -> list[Node]:
    """The end of ζ, ξ and ς, which runs along the baseline and turns under it."""
    low = DESCENDER + f.floor * 0.8 - 10
    return [(f.cx + 10, f.floor + f.mix(2, 8), -10, 0.96), (f.right, -66, S, 0.9), (f.right - 130, low, W, 0.8),
            (f.right - 160, low, W, 0.8)]


@lower("ζ", 420, ROUND, 26, 0.8)
def zeta(f: Frame) -> list[Shape]:
    high = ASCENDER - f.floor
    body = f.stroke((f.width - 30, high - 6, 222, 0.88), (f.left, 220, S), *curl(f))
    return [f.bar(36, f.width - 10, high), body.intersection(box(-50, -300, f.width, high))
            .difference(box(f.width - 10, 300, f.width, ASCENDER))]


@lower("ξ", 430, ROUND, 28, 0.8)
def xi(f: Frame) -> list[Shape]:
    y, thin, high = 412, f.mix(0.92, 0.82), ASCENDER - f.floor
    return [f.stroke((f.width - 40, high - 12, 168, 0.96), (f.cx + 20, high + 10, W, 0.96), (f.left + 22, 566, S, 0.96),
                     (f.cx + 30, y, E, thin), (f.width - 66, y, E, thin)),
            f.stroke((f.cx + 30, y, W, thin), (f.left, 222, S), *curl(f))]


@lower("η", 468, STEM, STEM - 5)
def eta(f: Frame) -> list[Shape]:
    return [f.stem(f.left), arch(f, f.left, f.right, DESCENDER)]


@lower("θ", 486, ROUND + 4, ROUND + 4)
def theta(f: Frame) -> list[Shape]:
    return [f.oval(f.left, f.bottom, f.right, HIGH - f.floor), f.bar(f.left, f.right, ASCENDER / 2 + 4, 0.92)]


@lower("ι", 200, STEM - 2, 32)
def iota(f: Frame) -> list[Shape]:
    return [footed_stem(f, f.left, f.height, f.width)]


@lower("λ", 516, POINT, POINT)
def small_lambda(f: Frame) -> list[Shape]:
    high, heading, run, fork = ASCENDER - f.floor + 6, 110, 0.364, 500
    back = f.stroke((f.right + 60 * run, -60, heading, 0.98), (f.right - 600 * run, 600, heading, 0.92),
                    (f.mix(110, 124), high, W), (66, high, W))
    return [back.intersection(box(0, 0, 2 * f.width, 2 * f.height)),
            f.diagonal((0, 0, LEFT), (f.right - fork * run - 10, fork, MIDDLE), 1.02, 0.76)]


@lower("ν", 480, POINT, 46)
def nu(f: Frame) -> list[Shape]:
    foot = f.cx - f.v * 0.56
    arm = f.stroke((f.right, f.height, S), (f.right, f.height - 30, S), (foot + f.v * 0.54, -20, 236, 0.8))
    left = f.diagonal((0, f.height, LEFT), (foot, 0, LEFT), 1.02, 0.84)
    return [left, arm.intersection(Polygon([(foot, 0), (0, f.height), (f.width, f.height), (f.width, 0)]))]


@lower("π", 600, 24, 26, 1.3)
def pi(f: Frame) -> list[Shape]:
    return [f.bar(0, f.width - 10, f.roof), f.stem(f.left + 70), footed_stem(f, f.right - 96, f.height, f.width)]


@lower("ρ", 490, STEM - 10, ROUND)
def rho(f: Frame) -> list[Shape]:
    return [f.stroke((f.left, DESCENDER, N), (f.left, 280, N), (f.cx, f.top, E), (f.right, f.cy, S, 1.03),
                     (f.cx + f.mix(30, 40), f.bottom, W), (f.left + f.v * 0.25, f.mix(140, 166), 122, JOIN))]


@lower("ς", 424, ROUND, OPEN - 4, 0.7)
def final_sigma(f: Frame) -> list[Shape]:
    return [f.stroke((f.width - 14, f.top - 24, 163), (f.cx + 32, f.top, W), (f.left, f.cy, S, 1.03), *curl(f))]


@lower("σ", 566, ROUND, 18)
def sigma(f: Frame) -> list[Shape]:
    right = f.right - 70
    x = (f.left + right) / 2
    return [f.stroke((f.width, f.roof, W), (x + 10, f.roof, W), (f.left, f.cy - 6, S, 1.02), (x, f.bottom, E),
                     (right, 250, N, 1.02), (right - 110, f.roof, 140, 0.7))]


@lower("τ", 448, 22, 30, 0.8)
def tau(f: Frame) -> list[Shape]:
    return [f.bar(0, f.width, f.roof), footed_stem(f, f.cx - 20, f.height, f.width - 50)]


@lower("υ", 466, STEM - 8, ROUND + 4)
def upsilon(f: Frame) -> list[Shape]:
    return [f.stroke((f.left, f.height, S), (f.left, 220, S), (f.cx - 4, f.bottom, E), (f.right, 270, N),
                     (f.right - 36, f.height + 30, 102, 0.98)).intersection(box(-9, -50, f.width + 9, f.height))]


@lower("φ", 660, ROUND, ROUND, 2)
def phi(f: Frame) -> list[Shape]:
    thin = f.mix(0.98, 0.92)
    return [f.stroke((f.left + 96, f.top - 10, 228, 0.9), (f.left, 270, S), (f.cx, f.bottom, E), (f.right, 286, N),
                     (f.cx + f.mix(116, 122), f.top, W, 0.94), (f.cx, 380, S, thin), (f.cx, 300, S, thin)),
            f.stem(f.cx, DESCENDER, 310, thin)]


@lower("χ", 510, POINT + 2, POINT + 2, 1.2)
def chi(f: Frame) -> list[Shape]:
    arm = f.diagonal((10, f.height, LEFT), (f.width, DESCENDER, RIGHT), 0.96)
    return [arm, f.mirrored(arm)]


@lower("ψ", 640, STEM - 10, STEM - 10, 2)
def psi(f: Frame) -> list[Shape]:
    return [cup(f, f.bottom, 250), f.stem(f.cx, DESCENDER, f.height + 110, f.mix(0.98, 0.92))]


@lower("ω", 716, ROUND, ROUND, 2.2)
def omega(f: Frame) -> list[Shape]:
    thin = f.mix(0.94, 0.88)
    half = f.stroke((f.left + 72, f.height + 24, 244, 0.96), (f.left, 240, S), ((f.left + f.cx) / 2, f.bottom, E),
                    (f.cx - f.v * 0.1, 200, N, thin - 0.2), (f.cx - f.v * 0.1, 210, N, thin - 0.2))
    half = half.intersection(box(-9, -50, f.width, f.height))
    return [half, f.mirrored(half), f.stem(f.cx, 200, 390, thin)]
