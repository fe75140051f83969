"""Capital letters."""

from .frame import CAP_OPEN, CAP_POINT, CAP_ROUND, CAP_STEM, Frame, upper
from .lowercase import arch, double_vee, hook, k_arms, saltire, spine, vee, zigzag
from .strokes import LEFT, MIDDLE, RIGHT, E, N, S, Shape, W

WAIST = 362


def lobe(f: Frame, top: float, bottom: float, right: float, top_factor: float = 1, bottom_factor: float = 1) -> Shape:
    """A bowl with a flat top and bottom, on the left stem."""
    turn = right - min((top - bottom) * 0.53, 245) - f.mix(0, 10)
    return f.stroke((f.left, top, E, top_factor), (turn, top, E, top_factor), (right, (top + bottom) / 2, S, 1.02),
                    (turn, bottom, W, bottom_factor), (f.left, bottom, W, bottom_factor))


@upper("A", 656, CAP_POINT, CAP_POINT, 1.2)
def capital_a(f: Frame) -> list[Shape]:
    legs = f.flipped(*vee(f))
    return [legs, f.bar(0, f.width, f.mix(212, 196), 0.94).intersection(legs.convex_hull.buffer(-10))]


@upper("B", 538, CAP_STEM, 46)
def capital_b(f: Frame) -> list[Shape]:
    return [f.stem(f.left), lobe(f, f.roof, WAIST, f.right - 22, 1, 0.9), lobe(f, WAIST, f.floor, f.right, 0.9, 1)]


@upper("C", 544, CAP_ROUND, CAP_OPEN + 2, 0.6)
def capital_c(f: Frame) -> list[Shape]:
    return [f.stroke((f.width - 18, f.top - 32, 163), (f.cx + 36, f.top, W), (f.left, f.cy, S, 1.03),
                     (f.cx + 36, f.bottom, E), (f.width - 12, f.bottom + 34, 18))]


@upper("D", 580, CAP_STEM, CAP_ROUND)
def capital_d(f: Frame) -> list[Shape]:
    return [f.stem(f.left), lobe(f, f.roof, f.floor, f.right)]


@upper("E", 478, CAP_STEM, CAP_OPEN + 8, 0.6)
def capital_e(f: Frame) -> list[Shape]:
    return [f.stem(f.left), f.bar(0, f.width - 4, f.roof), f.bar(0, f.width - 44, WAIST - 4, 0.96),
            f.bar(0, f.width, f.floor)]


@upper("F", 466, CAP_STEM, CAP_OPEN - 6, 0.6)
def capital_f(f: Frame) -> list[Shape]:
    return [f.stem(f.left), f.bar(0, f.width, f.roof), f.bar(0, f.width - 40, WAIST - 26, 0.96)]


@upper("G", 592, CAP_ROUND, CAP_ROUND + 4, 0.8)
def capital_g(f: Frame) -> list[Shape]:
    ledge = 340
    return [f.stroke((f.width - 42, f.top - 32, 164), (f.cx + 24, f.top, W), (f.left, f.cy, S, 1.03),
                     (f.cx + 10, f.bottom, E), (f.right, 240, N), (f.right, ledge, N)),
            f.bar(f.cx + 4, f.width, ledge, 0.92)]


@upper("H", 576, CAP_STEM, CAP_STEM)
def capital_h(f: Frame) -> list[Shape]:
    return [f.stem(f.left), f.stem(f.right), f.bar(0, f.width, WAIST - 4)]


@upper("I", 264, 52, 52)
def capital_i(f: Frame) -> list[Shape]:
    inset = f.h * 0.46
    return [f.stem(f.cx), f.bar(0, f.width, inset, 0.92), f.bar(0, f.width, f.height - inset, 0.92)]


@upper("J", 376, 24, CAP_STEM - 6)
def capital_j(f: Frame) -> list[Shape]:
    return [f.stroke((f.right, f.height, S), (f.right, 220, S), (f.cx - 40, f.bottom, W), (10, f.bottom + 20, 165))]


@upper("K", 570, CAP_STEM, CAP_POINT - 4, 1.2)
def capital_k(f: Frame) -> list[Shape]:
    return [f.stem(f.left), *k_arms(f)]


@upper("L", 452, CAP_STEM, 22, 0.6)
def capital_l(f: Frame) -> list[Shape]:
    return [f.stem(f.left), f.bar(0, f.width, f.floor)]


def em(f: Frame, vertex: float) -> list[Shape]:
    """The whole of M, whose middle comes down to `vertex`."""
    half = [f.stem(f.v * 0.48, factor=0.96), f.bar(0, f.v * 1.2, f.height - 10, 20 / f.h),
            f.diagonal((f.v * f.mix(1.36, 1.22), f.height, RIGHT), (f.cx - f.v * f.mix(0.5, 0.42), vertex, LEFT),
                       0.9, f.mix(0.78, 0.7))]
    return [*half, f.mirrored(*half)]


@upper("M", 742, CAP_STEM, CAP_STEM, 1.6)
def capital_m(f: Frame) -> list[Shape]:
    return em(f, 130)


@upper("N", 592, CAP_STEM, CAP_STEM)
def capital_n(f: Frame) -> list[Shape]:
    shoulder = f.v * f.mix(1.18, 1.04)
    return [f.stem(f.v * 0.47, factor=0.94), f.stem(f.width - f.v * 0.47, factor=0.94),
            f.diagonal((shoulder, f.height, RIGHT), (f.width - shoulder, 0, LEFT), f.mix(0.96, 0.86))]


@upper("O", 628, CAP_ROUND, CAP_ROUND, 0.9)
def capital_o(f: Frame) -> list[Shape]:
    return [f.oval(f.left, f.bottom, f.right, f.top, 1.02)]


@upper("P", 522, CAP_STEM, CAP_OPEN - 4)
def capital_p(f: Frame) -> list[Shape]:
    return [f.stem(f.left), lobe(f, f.roof, f.mix(292, 282), f.right, 1, 0.96)]


@upper("Q", 628, CAP_ROUND, CAP_ROUND, 0.9)
def capital_q(f: Frame) -> list[Shape]:
    return [*capital_o(f), f.diagonal((f.cx + 20, f.mix(250, 275), MIDDLE), (f.width - 10, -100, RIGHT), 0.8, 0.96)]


@upper("R", 548, CAP_STEM, CAP_OPEN - 6)
def capital_r(f: Frame) -> list[Shape]:
    knee = f.mix(322, 308)
    return [f.stem(f.left), lobe(f, f.roof, knee, f.right - 18, 1, 0.94),
            f.diagonal((f.cx + 26, knee, MIDDLE), (f.width, 0, RIGHT), 0.94, 1.02)]


@upper("S", 522, 44, 44, 0.9)
def capital_s(f: Frame) -> list[Shape]:
    return [spine(f, 16)]


@upper("T", 564, 20, 20, 0.7)
def capital_t(f: Frame) -> list[Shape]:
    return [f.stem(f.cx), f.bar(0, f.width, f.roof)]


@upper("U", 576, CAP_STEM - 6, CAP_STEM - 6)
def capital_u(f: Frame) -> list[Shape]:
    return [f.stroke((f.left, f.height, S), (f.left, 260, S), (f.cx, f.bottom, E), (f.right, 260, N),
                     (f.right, f.height, N))]


@upper("V", 634, CAP_POINT, CAP_POINT, 1.2)
def capital_v(f: Frame) -> list[Shape]:
    return vee(f)


@upper("W", 956, CAP_POINT + 4, CAP_POINT + 4, 1.4)
def capital_w(f: Frame) -> list[Shape]:
    return double_vee(f)


@upper("X", 612, CAP_POINT, CAP_POINT, 1.2)
def capital_x(f: Frame) -> list[Shape]:
    return saltire(f)


@upper("Y", 606, CAP_POINT - 4, CAP_POINT - 4, 1.2)
def capital_y(f: Frame) -> list[Shape]:
    fork = 264
    arm = f.diagonal((0, f.height, LEFT), (f.cx - f.v / 2, fork, LEFT), 1, 0.84)
    return [arm, f.mirrored(arm), f.stem(f.cx, 0, fork)]


@upper("Z", 532, CAP_OPEN + 4, CAP_OPEN + 4, 0.7)
def capital_z(f: Frame) -> list[Shape]:
    return zigzag(f)


@upper("Þ", 522, CAP_STEM, CAP_OPEN)
def capital_thorn(f: Frame) -> list[Shape]:
    return [f.stem(f.left), lobe(f, 535, 175, f.right, 0.94, 0.94)]


@upper("Ŋ", 592, CAP_STEM, CAP_STEM)
def capital_eng(f: Frame) -> list[Shape]:
    return [f.stem(f.left), arch(f, f.left, f.right), hook(f, f.right, 100)]


@upper("ẞ", 600, CAP_STEM, 40, 1.3)
def capital_sharp_s(f: Frame) -> list[Shape]:
    x, y = f.cx - 50, f.mix(384, 356)
    return [f.stroke((f.left, 0, N), (f.left, 460, N), (f.left + 210, f.roof, E), (f.width - 44, f.roof, E)),
            f.diagonal((x, y + f.h * 0.45, LEFT), (f.width - 44, f.height - f.h, RIGHT), f.mix(0.9, 0.8)),
            f.stroke((x, y, E, 0.9), (x + 80, y, E, 0.9), (f.right, 206, S), (f.cx + 50, f.bottom, W),
                     (f.v + 84, f.bottom + 16, 168))]


@upper("Æ", 914, CAP_POINT, CAP_OPEN + 8, 1.4)
def capital_ash(f: Frame) -> list[Shape]:
    x = f.width * 0.54
    return [f.diagonal((0, 0, LEFT), (x - f.v * 1.4, f.height, LEFT), 1, 0.86), f.stem(x),
            f.bar(x - f.v, f.width - 4, f.roof), f.bar(x, f.width - 44, WAIST - 4, 0.96), f.bar(x, f.width, f.floor),
            f.bar(150, x, 204, 0.94)]


@upper("Œ", 914, CAP_ROUND, CAP_OPEN + 8, 1.4)
def capital_ethel(f: Frame) -> list[Shape]:
    x = f.width * 0.55
    return [f.stroke((f.width - 4, f.roof, W), (300, f.roof, W), (f.left, f.cy, S, 1.03), (300, f.floor, E),
                     (f.width, f.floor, E)), f.stem(x), f.bar(x, f.width - 44, WAIST - 4, 0.96)]
