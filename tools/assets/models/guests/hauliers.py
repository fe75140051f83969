"""The two mid-size ships that are fought at close quarters, plated like the capital hulls but painted brighter."""

from ..capital.plating import deck, machinery
from ..capital.rigging import pipe, piston
from ..fleet.convoy import container, truss
from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.palette import Material
from ..kit.parts import bolts, coil, engine, eye, hazard, lamp, plated, shell, strip, tank
from ..kit.ship import Ship
from .fittings import band, mount, teeth

# Green, so that the purple guns stand out, and pale, because the game dulls an armoured hull.
LIVERY = Material("#b4e68a", 0.05, 0.36, 0.08, 0.15)
CREAM = Material("#f0ecd8", 0.1, 0.36, wear=0.2)
ORCHID = Material("#9d72f0", 0.2, 0.36, wear=0.2)
HEATHER = Material("#cdbdf8", 0.15, 0.36, wear=0.2)
FIRES = (p.light("#f06a0c", 1.2), p.light("#ffb23e", 1.5))
GREENS = (LIVERY, LIVERY, LIVERY, CREAM, p.ACID_PAINT)
PURPLES = (ORCHID, ORCHID, ORCHID, HEATHER)


def seat(s: Ship, x: float, y: float, r: float, z: float) -> None:
    """A gun's seat inside a lit collar, so that it is not a dark hole once the gun has gone."""
    with s.at(x, y):
        band(s, r + 1, r + 6, 12, (p.YELLOW, p.DARK), 3, z)
        mount(s, 0, 0, r, z)
        s.slab(o.sliced(o.ring(0, 0, r * 0.57, r * 0.69), (0,), (0,), 3), p.ACID, 1, 0.3, z + 2)


def brush(s: Ship, x: float, y: float, r: float) -> None:
    with s.at(x, y, -4):
        for index in s.around(30):
            s.tube(p.YELLOW if index % 3 else CREAM, r * 0.3, 0, 3, 1.3, r, 3, 0, 0.7)
        s.turned(ORCHID, 0, 0, r * 0.5, 0, r * 0.5, 5, r * 0.35, 7, z=0, sides=10)
        lamp(s, 0, 0, r * 0.17, p.ACID, 7)


def gash(s: Ship, x: float, y: float, r: float, turn: float) -> None:
    """A breach with a hard torn edge, bare ribs, and fire behind them."""
    def ragged(size: float, corners: int) -> o.Shape:
        points = [o.polar(size * s.random.uniform(0.72, 1.1), 360 * i / corners) for i in range(corners)]
        return o.poly(*(v for a, b in points for v in (a * 1.35, b * 0.85)))

    with s.at(x, y, max(s.top(x + dx, y + dy) for dx in (-r / 2, 0, r / 2) for dy in (-r / 2, 0, r / 2)) + 0.5, turn):
        burn, singe = ragged(r * 1.45, 31), ragged(r * 1.9, 37)
        for paint in (LIVERY, ORCHID, HEATHER, CREAM, p.ACID_PAINT):
            s.paint(singe, "#" + "".join(f"{int(paint.colour[i:i + 2], 16) * 3 // 5:02x}" for i in (1, 3, 5)), paint)
            s.paint(burn, "#2e2628", paint)
        hole = ragged(r, 15)
        s.slab(hole, p.BLACK, 0.5, 0.2, 0)
        for _ in range(5):
            at = (s.random.uniform(-0.7, 0.7) * r, s.random.uniform(-0.3, 0.3) * r)
            s.slab(o.moved(ragged(r * 0.24, 7), *at), s.random.choice(FIRES), 0.3, 0.1, s.random.uniform(0.5, 0.9))
        ribs = [o.rect(i * r * 0.42, s.random.choice((-0.7, 0, 0.7)) * r, 1.3, r * 1.7) for i in range(-2, 3)]
        s.slab(o.union([*ribs, o.rect(0, r * 0.2, r * 3, 1)]) & hole, p.IRON, 1, 0.3, 1.3)
        s.slab(o.sliced(hole.buffer(0.8) - hole.buffer(-0.4), (-r * 0.6, r * 0.3), (0,), 2), p.STEEL, 2, 0.5, 1)


def dustcart(s: Ship) -> None:
    """A jawed cab between two brushes, a narrow neck, a round belly hung with bins, and a finned tail."""
    machinery(s, o.rect(-14, 0, 250, 50, 6), 0, 11, p.ACID)
    for side in s.mirror():
        engine(s, -160, 27, 13, 48, HEATHER, p.ACID, 2)
        fin = o.poly(-76, 30, -104, 60, -152, 70, -128, 48, -122, 30)
        plated(s, fin, ORCHID, 6, 3, 2, xs=(-92,), ys=(46,), sweep=0.4)
        s.slab(o.stroke(4.4, -80, 35, -104, 59, -144, 67), CREAM, 3, 1.5, 7)
        strip(s, o.stroke(2.6, -108, 52, -128, 56), p.ACID)
        for turn, lid in ((58, p.BLUE if side < 0 else p.STEEL), (90, p.YELLOW), (122, p.TEAL if side < 0 else CREAM)):
            x, y = o.polar(59, turn)
            s.turned(lid, x - 10, y, 10.5, -4, 10.5, 6, 9, 7.5, 7.4, 6.4, 6, 8.5, 0.1, 10, z=0)
            s.slab(o.rect(x - 10, y, 8, 2.2), p.DARK, 2, 0.6, 10)
        pipe(s, p.COPPER, 2.6, -76, 28, 10, -58, 36, 8, -42, 30, 10, collar=p.BRASS)
        piston(s, 56, 24, 92, 50, 3, 3.8, p.YELLOW)
        brush(s, 94, 51, 19)
        s.slab(teeth(132, 32, 156, 19, 3, -15), p.CHROME, 4, 2, 0)
        shell(s, o.horn(112, 24, 8, 128, 38, 8, 148, 32, 6, 160, 15, 1), p.YELLOW, 7, 3, xs=(126, 143))
        bolts(s, 120, 33, 135, 38, r=2, material=p.DARK)
    deck(s, o.sym(-58, 18, -74, 37, -108, 37, -144, 12), 4, 10, GREENS, 4, 13, p.ACID)
    deck(s, o.ngon(-10, 0, 54, 12, 15), 4, 12, GREENS, 5, 13, p.ACID)
    deck(s, o.sym(104, 20, 86, 35, 56, 35, 42, 16), 4, 10, GREENS, 4, 13, p.ACID)
    with s.at(-10):
        for _ in s.around(4, 45):
            s.slab(o.arc(46, 52.5, -17, 17), CREAM, 4, 1.6, 15)
            strip(s, o.arc(48.2, 50.4, -10, 10), p.ACID, 19)
    for x in (70, -10, -90):
        seat(s, x, 0, 24, 19)
    strip(s, o.sliced(o.rect(-131, 0, 13, 15), (-133.5, -128.5), gap=2), p.ACID, 19)
    shell(s, o.rounded(o.sym(146, 8, 130, 28, 102, 33, 102, 0), 4), HEATHER, 12, 14, xs=(113,), ys=(-11, 11))
    for y, r in ((0, 9), (19, 5.6), (-19, 5.6)):
        eye(s, 128 - abs(y) * 0.5, y, r, rim=p.BRASS)
    for _ in s.mirror():
        s.slab(o.poly(126, 11, 112, 29, 106, 27, 116, 7), ORCHID, 4, 2, 31)
        lamp(s, 106, 8, 2.6, p.AMBER)


@model(canvas=(324, 144))
def collection_van(s: Ship) -> None:
    s.random.seed("van")
    dustcart(s)


@model(canvas=(324, 144))
def collection_van_hurt(s: Ship) -> None:
    s.random.seed("van")
    dustcart(s)
    for x, y, r, turn in ((28, 17, 12, -50), (-42, -23, 12, -45), (-112, 45, 10, -20), (-104, -42, 9, 30)):
        gash(s, x, y, r, turn)


def rack(s: Ship, x: float, y: float, kind: int) -> None:
    """A tray of sorted parts."""
    tray = o.rect(x, y, 46, 38, 7)
    s.slab(tray, p.IRON, 2, 1, 0)
    s.slab(tray - o.inset(tray, 2.6), HEATHER, 7, 1, 2)
    if kind == 0:
        container(s, x, y, 34, 27, p.BLUE, 2)
    elif kind == 1:
        for dx, dy, r, metal in ((-6, 1, 14, p.GOLD), (12, -6, 9, p.CHROME), (12, 9, 7, p.COPPER)):
            s.slab(o.cog(x + dx, y + dy, r, 10) - o.disc(x + dx, y + dy, r / 3), metal, 4, 1, 2 + r / 4)
    elif kind == 2:
        for dy in (-10, 0, 10):
            tank(s, x, y + dy, 37, 5, CREAM if dy else p.TEAL, 6)
    else:
        for dy in (-8, 8):
            coil(s, x - 16, x + 16, 5.6, 1.8, 6, p.GOLD, y + dy, 6)


def barge(s: Ship) -> None:
    """A forklift's prow and a winged stern, joined by a spine with racks of parts slung from it."""
    machinery(s, o.rect(0, 0, 300, 50, 6), -1, 12, p.ACID)
    for side in s.mirror():
        engine(s, -190, 32, 17, 64, HEATHER, p.ACID, 2)
        for x, kind in ((-42, 1 + side), (12, 2 + side)):
            rack(s, x, 37, kind)
            s.slab(o.rect(x, 58, 22, 7, 2), ORCHID, 8, 2, 2)
            strip(s, o.rect(x, 58, 14, 2.4), p.ACID)
        deck(s, o.poly(-68, 12, -84, 72, -112, 84, -162, 80, -132, 56, -136, 12), 6, 8, PURPLES, 4, 15, p.ACID)
        hazard(s, o.poly(-122, 83, -162, 80, -146, 67, -122, 70), 3.4, 2, 16)
        deck(s, o.poly(46, 12, 44, 50, 56, 78, 84, 80, 116, 50, 140, 12), 4, 8, PURPLES, 4, 15, p.ACID)
        s.slab(o.stroke(5, 88, 74, 116, 49, 128, 30), CREAM, 4, 2, 13)
        strip(s, o.sliced(o.stroke(3, 88, 61, 112, 38), (94, 100, 106), gap=2), p.ACID, 16)
        for x in (70, -100):
            seat(s, x, 69, 13, 17)
        pipe(s, p.COPPER, 2.6, -76, 16, 16, -40, 15, 13, 20, 15, 13, 56, 18, 15, collar=p.BRASS)
        s.slab(o.poly(140, 17, 182, 17, 190, 21, 182, 27, 140, 30), p.CHROME, 5, 2.4, 0)
        hazard(s, o.poly(134, 30, 166, 30, 158, 50, 142, 60, 128, 54), 3.6, 5, 2)
        piston(s, 106, 56, 138, 50, 6, 3.6, ORCHID)
        lamp(s, 146, 46, 3.2, p.ACID)
    deck(s, o.sym(124, 24, 84, 30, 56, 11, -70, 11, -92, 27, -146, 27, -176, 6), 12, 8, (HEATHER, HEATHER, CREAM), 3,
         15, p.ACID)
    for y in (-12, 12):
        strip(s, o.sliced(o.rect(-124, y, 28, 8), range(-134, -110, 5), gap=2), p.ACID, 25)
    with s.at(-15, turn=90):
        truss(s, -70, 70, 0, 13, 26, p.YELLOW)
        for y in (-68, 68):
            s.slab(o.rect(y, 0, 10, 19, 3), p.YELLOW, 5, 2, 26)
            lamp(s, y, 0, 2.6, p.AMBER)
    hazard(s, o.rect(-15, 18, 20, 16, 2), 3, 4, 28)
    shell(s, o.rounded(o.sym(172, 9, 148, 32, 112, 34, 102, 0), 5), ORCHID, 14, 17, xs=(124,), ys=(-14, 14))
    eye(s, 146, 0, 11, rim=p.BRASS)
    for y in (-22, 22):
        eye(s, 130, y, 5.4, rim=p.BRASS)


@model()
def parts_barge(s: Ship) -> None:
    s.random.seed("barge")
    barge(s)


@model()
def parts_barge_hurt(s: Ship) -> None:
    s.random.seed("barge")
    barge(s)
    for x, y, r, turn in ((76, 35, 14, 20), (-102, -38, 12, 10), (-100, 12, 13, -30), (80, -16, 14, -40)):
        gash(s, x, y, r, turn)
