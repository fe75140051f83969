"""Fittings shared by the missions' own ships."""

from collections.abc import Sequence

from ..kit import outline as o
from ..kit import palette as p
from ..kit.outline import Shape
from ..kit.palette import Material
from ..kit.parts import bolts, eye
from ..kit.ship import Ship

RUBBER = Material("#2b2d3c", 0, 0.7, wear=0.4)
WOOD = Material("#a87843", 0, 0.75, wear=0.5)
STRAW = Material("#dcb455", 0, 0.9, wear=0.5, bump=0.4)
PAPER = Material("#efe8d4", 0, 0.8, wear=0.15)
VIOLET = Material("#8a5ede", 0.45, 0.3, wear=0.25)  # unpanelled, for what is spun or cast in one piece
GRAPE = Material("#553c9c", 0.4, 0.36, wear=0.25)
LAVENDER = Material("#bba8ee", 0.35, 0.32, wear=0.2)


def rivets(s: Ship, radius: float, count: int, r: float = 1.2, material: Material = p.STEEL, start: float = 0) -> None:
    bolts(s, *(v for i in range(count) for v in o.polar(radius, start + 360 * i / count)), r=r, material=material)


def band(s: Ship, inner: float, outer: float, count: int, materials: Sequence[Material], h: float = 5,
         z: float = 0, start: float = 0) -> None:
    """A ring of separate plates on a dark frame, taking the materials in turn."""
    s.slab(o.ring(0, 0, inner, outer), p.DARK, 1, 0.4, z - 1)
    half = 180 / count - 30 / outer
    for index in s.around(count, start):
        s.slab(o.arc(inner + 0.3, outer - 0.3, -half, half), materials[index % len(materials)], h,
               min(3, (outer - inner) / 4), z, loose=True)


def hoop(s: Ship, material: Material, x: float, y: float, radius: float, r: float, z: float) -> None:
    s.dome(o.ring(x, y, radius - r, radius + r), material, r, z, r * 0.98)


def mount(s: Ship, x: float, y: float, r: float, z: float) -> None:
    """The seat of a part, which is seen once the part has been shot off."""
    with s.at(x, y, z):
        s.turned(p.IRON, 0, 0, r + 2, -z, r + 2, 2, r, 4, r * 0.78, 4, r * 0.74, 1, z=0, sides=16)
        s.slab(o.disc(0, 0, r * 0.74), p.BLACK, 0.5, 0.2, 1.2)
        s.slab(o.cog(0, 0, r * 0.5, 9) - o.disc(0, 0, r * 0.2), p.RUST, 1.5, 0.5, 1.7)
        rivets(s, r * 0.9, 8, r * 0.055, p.BRASS)


def wheel(s: Ship, x: float, y: float, r: float, width: float, z: float = 0) -> None:
    """A tyre that rolls along x."""
    with s.at(x, y, z, 90):
        s.rod(p.STEEL, -width / 2 - 2, r * 0.35, width / 2 + 2, r * 0.35)
        for i in range(3):
            a, b = width * (i / 3 - 0.5), width * ((i + 1) / 3 - 0.5)
            s.rod(RUBBER, a, r * 0.88, a + width / 14, r, b - width / 14, r, b, r * 0.88, sides=12)


def gauge(s: Ship, x: float, y: float, r: float, z: float | None = None) -> None:
    """Its face is dark, because a pale one would pass for a shot."""
    with s.at(x, y, s.top(x, y) if z is None else z, s.random.uniform(0, 360), r):
        s.turned(p.BRASS, 0, 0, 1.25, -1, 1.25, 0.4, 1.1, 0.55, 1, 0.4, z=0)
        s.turned(RUBBER, 0, 0, 1, 0, 1, 0.45, z=0)
        s.paint(o.arc(0.6, 0.9, 20, 110), "#5f9c10", RUBBER)
        s.paint(o.poly(0.55, 0.6, -0.25, -0.05, -0.05, -0.25) | o.disc(0, 0, 0.2), p.BRASS, RUBBER)


def handwheel(s: Ship, x: float, y: float, r: float, z: float, material: Material = p.BRASS, spokes: int = 5) -> None:
    hoop(s, material, x, y, r, r * 0.15, z)
    with s.at(x, y, z):
        for _ in s.around(spokes):
            s.rod(material, 0, r * 0.11, r, r * 0.09)
        s.ball(p.STEEL, 0, 0, r * 0.27, 0)


def boss_eye(s: Ship, r: float, z: float, x: float = 0, y: float = 0) -> None:
    """A great lens on a turret of its own."""
    s.turned(p.LILAC, x, y, r * 1.95, -r, r * 1.95, r * 0.2, r * 1.6, r * 0.55, z=z, sides=12)
    eye(s, x, y, r, z + r * 0.55, rim=p.BRASS)


def envelope(s: Ship, x: float, y: float, turn: float, w: float = 14, z: float | None = None) -> None:
    with s.at(x, y, s.top(x, y) if z is None else z, turn, w / 14):
        s.slab(o.rect(0, 0, 14, 9), PAPER, 0.8, 0.3, 0, loose=True)
        s.slab(o.stroke(0.7, -6.4, 4, 0, -1, 6.4, 4), p.RUST, 0.2, 0.1, 0.8, loose=True)


def ribbed(s: Ship, material: Material, r: float, z: float, *xy: float) -> None:
    """A concertina hose through some points."""
    path = o.spline(o.pairs(xy), steps=12)
    s.tube(material, *(v for i, (x, y) in enumerate(path) for v in (x, y, z, r * (1 if i % 2 else 0.76))))


def teeth(x0: float, y0: float, x1: float, y1: float, count: int, depth: float) -> Shape:
    """A row of triangles standing on a line, pointing along y."""
    dx, dy = (x1 - x0) / count, (y1 - y0) / count
    return o.union([o.poly(x0 + dx * i, y0 + dy * i, x0 + dx * (i + 0.9), y0 + dy * (i + 0.9),
                           x0 + dx * (i + 0.3), y0 + dy * (i + 0.5) + depth) for i in range(count)])
