"""The pack's story pages."""

from PIL import Image

from drawings.canvas import Canvas
from drawings.craft import kite, mite
from drawings.crew import GOLD
from drawings.faces import CREAM
from drawings.farmland import fields, verge
from drawings.figure import INK, Figure
from drawings.greebles import greeble
from drawings.lettering import words
from drawings.portraits import CAST
from drawings.scenery import FRAME, actor, card, finish, haze, rays, sparks, stars
from drawings.shapes import bars, blob, box, join, move, oval, poly, ring, stroke, sym, turn

from .thrift import THRIFT, rosette, thrift

FLAGS = ("#3c82e0", "#ffd43a", "#f2f4fa", "#58b868", "#ff8a2a")


def marquee(f: Figure, colour: str, inside: str) -> None:
    """340 wide, standing on y = 0."""
    f.solid(poly("-150,-100 150,-100 160,0 -160,0"), CREAM,
            [(join(box(x, -100, 25, 100) for x in range(-162, 160, 50)), colour),
             (sym("0,-92! 16,-44 48,0! 0,0!"), inside)])
    f.solid(bars("0,-190 0,-236", 4) | poly("0,-236 40,-226 0,-214"), GOLD, depth=2)
    roof = sym("0,-200! 70,-142 170,-104! 0,-104!") | join(oval(x, -104, 21, 16) for x in range(-147, 148, 42))
    f.solid(roof, CREAM, [(join(poly(f"0,-204 {x},-106 {x},-80 {x + 42},-80 {x + 42},-106")
                                for x in range(-168, 160, 84)), colour)], cast=9)


def bunting(c: Canvas, left: float, top: float, right: float, end: float, sag: float, size: float) -> None:
    count = int((right - left) / size / 1.3)
    points = [(left + (right - left) * t, top + (end - top) * t + sag * 4 * t * (1 - t))
              for t in (i / count for i in range(count + 1))]
    with actor(c, 0, 0) as f:
        f.fill(stroke(" ".join(f"{x},{y}" for x, y in points), size / 12), INK)
        for i, ((x, y), (u, v)) in enumerate(zip(points, points[1:])):
            f.solid(poly(f"{x},{y} {u - 3},{v} {(x + u) / 2},{y + size * 1.3}"), FLAGS[i % 5],
                    depth=3, cast=0, line=0.6)


def borrowed() -> Image.Image:
    c = card("#102c4c", "#2c6484", "#88b8b0", "#ffe0a0", "#ffe0a0")
    stars(c, 3, 80, 140)
    haze(c, 5, "#fff0d0", 0.5, -0.2, 1.8, stretch=5)
    c.glow(700, 350, 460, "#ffb860", 0.8)
    rays(c, 4, 700, 350, 700, "#ffe8b0", 0.2)
    fields(c, 350, "#f0d898")
    c.fill(blob("-100,430! 400,396 900,400 1400,430! 1400,580! -100,580!"),
           c.linear(0, 390, 0, 540, "#6c9c40", "#1c4028"))
    c.fill(poly("720,428 1060,428 1130,482 690,482"), "#c8c868", 0.6, 2)
    c.fill(bars("850,44 812,192", 2.4) | bars("1120,70 1128,236", 2.4), INK)
    with actor(c, 955, 308, 0.95, 8, rim="#ffe0a0", light=(-3, -1)) as f:
        marquee(f, "#3c82e0", "#28203c")
    for x, y in ((850, 44), (1120, 66)):
        with actor(c, x, y, 0.55, -8, rim="#ffe0a0") as f:
            mite(f)
    bunting(c, 520, 250, 800, 214, 50, 17)
    with actor(c, 520, 268, 0.24, -24, rim="#ffe0a0") as f:
        greeble(f, CAST["greeble"].glad)
    with actor(c, 900, 458, rim="#ffe0a0") as f:
        f.solid(bars("-50,0 -40,-34", 5) | bars("50,0 40,-34", 5) | box(-66, -42, 132, 9, 2), "#a87843", depth=2)
        f.solid(box(-14, -62, 24, 20, 5) | ring(13, -53, 5, 3) | oval(-2, -43, 20, 3), CREAM, depth=3)
    with actor(c, 610, 486, 1, -4, rim="#ffe0a0") as f:
        f.solid(box(-5, -40, 10, 70), "#a87843", depth=3)
        f.solid(box(-84, -112, 168, 80, 5), CREAM, [(words("FETE TODAY", 0, -88, 18), "#24356c"),
                                                    (words("RAIN OR SHINE", 0, -56, 12), "#b8501a")], depth=4)
    with actor(c, 250, 310, 1.5, rim="#ffe0a0") as f:
        thrift(f, THRIFT.grim)
    verge(c, 540, "#0c2820", "#88b060", 30)
    return finish(c)


def rosettes() -> Image.Image:
    c = card("#080c28", "#1c1c50", "#48347c", "#b86c60", "#b86c60")
    stars(c, 8, 200, 300)
    for seed, (x, y, r, colour) in enumerate(((160, 110, 95, "#ffd070"), (700, 100, 80, "#80d8ff"),
                                              (1190, 130, 100, "#b8f070"))):
        c.glow(x, y, r * 1.7, colour, 0.4)
        sparks(c, seed, x, y, r * 0.3, r, colour, 260)
    wheel = ring(0, 0, 150, 6) | ring(0, 0, 104, 3) | join(turn(box(-150, -1.5, 300, 3), a) for a in range(0, 180, 30))
    c.fill(move(wheel | bars("-80,220 0,0 80,220", 9), 1060, 250), "#20183c")
    for angle in range(0, 360, 15):
        spot = turn(oval(1210, 250, 3), angle, 1060, 250)
        c.glow(spot.centroid.x, spot.centroid.y, 16, "#ffc860", 0.7)
        c.fill(spot, "#fff0c0")
    c.fill(FRAME & box(-200, 420, 1700, 200), c.linear(0, 420, 0, 540, "#385038", "#101c20"))
    for x, size, colour in ((70, 0.9, "#58b868"), (640, 0.75, "#3c82e0"), (1240, 0.7, "#ff8a2a")):
        with actor(c, x, 432, size, tint="#a890b0") as f:
            marquee(f, colour, "#ffe090")
        c.glow(x, 410, 130, "#ffb050", 0.6)
    with actor(c, 560, 150, 0.26, -14, rim="#ffe0a0") as f:
        kite(f, CAST["pip"].glad)
    bunting(c, -90, 0, 640, -10, 46, 26)
    bunting(c, 640, -10, 1370, 0, 46, 26)
    for x, y, size, angle in ((1040, 440, 0.5, 8), (1160, 470, 0.56, -6), (660, 462, 0.45, -8)):
        with actor(c, x, y, size, angle, True, "#ffd090", "#d0c0e0") as f:
            greeble(f, CAST["greeble"].glad)
    with actor(c, 850, 362, 1.08, 3, True, "#ffd090") as f:
        greeble(f, CAST["greeble"].glad)
        rosette(f, 12, 92, "#ffd43a")
    with actor(c, 380, 322, 1.42, rim="#ffd090") as f:
        thrift(f, THRIFT.glad)
    return finish(c)


CARDS = [borrowed, rosettes]
