"""Interface icons: white shapes on a 64 px square whose centre is 0,0."""

from PIL import Image

from .canvas import Canvas
from .shapes import (Shape, bars, blob, box, brush, cog, flip, join, move, oval, pair, poly, ring, rounded,
                     star, stroke, sym, turn)


def planets() -> Shape:
    hoop = oval(0, 0, 33, 12) - oval(0, -1.5, 26, 6)
    globe, near = oval(0, 0, 21), hoop & box(-40, 0, 80, 20)
    return turn((globe - near.buffer(3)) | near | (hoop - globe.buffer(2.5)), -26)


def catnip() -> Shape:
    leaf = sym("0,-35! 6,-27 9,-20! 12,-22! 15,-14 16,-8! 19.5,-9! 20,0 18,6! 21,7! 13,18 0,22!")
    veins = brush("0,19 0,-24", 5, 1) | pair(brush("0,12 13,1", 4.5, 1) | brush("0,-1 10,-11", 4, 1))
    return turn((leaf - veins) | stroke("0,22 0,28 -2,33", 5), 40)


def paw() -> Shape:
    pad = sym("0,-1 9,3 14,11 19,19 13,27 0,24")
    return pad | pair(oval(9.5, -17, 7.5, 10.5, 10) | oval(23, -2, 6.5, 9, 25))


def cat_head() -> Shape:
    head = rounded(sym("0,-15 8,-14! 16,-23 26,-28! 28,-16 26,-4! 30,8 21,22 0,27"), 1.5)
    return head - pair(blob("6,7! 11,-1 21,-2! 17,7")) - rounded(poly("-5.5,12 5.5,12 0,19"), 1)


def skull() -> Shape:
    bone = oval(0, -1, 26, 21) | box(-15, 10, 30, 19, 4) | pair(stroke("12,-16 19,-25", 4.5) | oval(20, -25, 4.5))
    return bone - pair(oval(12.5, 3, 7) | box(3, 20, 4, 12)) - oval(0, -10, 6.5)


def hairball() -> Shape:
    tuft = blob("-8,-15! -6,-22 1,-27! 0,-22.5! 7,-25! 6,-20 7,-15!")
    ball = oval(0, 0, 20) | join(turn(tuft, a) for a in range(10, 370, 60))
    swirl = brush("1,1 -3,-1 -1,-6 7,-4 8,5 0,11 -10,7 -13,-3 -8,-12", 4, 0.6)
    streaks = join(bars(run, 4) for run in ("-27,-18 -20,-18", "-29.5,0 -26,0", "-27,18 -20,18"))
    return move(ball - swirl, 4.5, 0) | streaks


def trophy() -> Shape:
    cup = sym("0,-27! 18,-27! 17,-8 11,4 4,9! 4,18! 14,20! 16,28! 0,28!")
    return rounded(cup, 1) - star(0, -12, 10, 4.5) | pair(stroke("18,-20! 27,-20! 24,-7 13,0", 5))


def sortie() -> Shape:
    ears = pair(rounded(poly("7,-17 27,-33 25,0"), 1.5))
    sight = (oval(0, 5, 25.5) | ears) - oval(0, 5, 19)
    return sight | move(oval(0, 0, 4.2) | join(turn(bars("0,12 0,21", 6), a) for a in range(0, 360, 90)), 0, 5)


def crown() -> Shape:
    points = rounded(sym("0,-22! 11,0! 26,-14! 21,15! 0,15!"), 1)
    return points | oval(0, -22, 5.5) | pair(oval(25.5, -14, 5)) | box(-21, 19.5, 42, 8, 2.5)


def nap() -> Shape:
    head = move(rounded(sym("0,-10 5,-9.5! 16,-20! 16,-4! 17.5,4 11,13 0,15"), 1), -13, 10)
    eyes = move(pair(stroke("3.8,1.5 7.5,4.6 11.4,1.5", 3.4)), -13, 10)
    back = blob("-4,29! -4,4 12,-2 27,5 31,18 22,29!") - stroke("4,20.5 16,20.5 22.5,14", 3.4)
    return (head - eyes) | (back - head.buffer(3)) | bars("10,-28 25,-28 10,-12 25,-12", 5.5)


def flame() -> Shape:
    fire = blob("-2,-32! 10,-20 13,-7! 19,-14! 24,6 17,24 0,30 -17,24 -24,8 -17,-10! -12,-3! -5,-16")
    return fire - blob("1,0! 9,12 8,21 0,24 -8,21 -8,11")


def dice() -> Shape:
    pips = oval(0, 0, 5.4) | pair(oval(13, -13, 5.4) | oval(13, 13, 5.4))
    return turn(box(-26, -26, 52, 52, 9) - pips, 14)


def shapes() -> dict[str, Shape]:
    shield = sym("0,-29! 12,-24 25,-22! 24,2 15,19 0,30!")
    chevron = bars("-9,-21 12,0 -9,21", 11)
    shell = sym("0,-27! 5.5,-19 7.5,-7! 7.5,16! 0,16!") | box(-7.5, 20, 15, 7, 1.5)
    return {
        "planets": planets(),
        "comms": (box(-29, -25, 58, 41, 11) | poly("-17,9 -19,29 4,9")) - join(oval(x, -4.5, 5) for x in (-15, 0, 15)),
        "shop": (bars("-27,-23 -19,-23 -11,11 22,11", 6) | rounded(poly("-18,-17 30,-17 24,4 -13,4"), 2)
                 | oval(-7, 23, 5.5) | oval(18, 23, 5.5)),
        "stats": box(-27, 2, 15, 25, 3) | box(-7.5, -27, 15, 54, 3) | box(12, -12, 15, 39, 3),
        "saves": (rounded(poly("-26,-26 15,-26 26,-15 26,26 -26,26"), 4) - box(-16, -20, 27, 14, 2) - oval(0, 10, 9)),
        "options": rounded(cog(0, 0, 29), 1.5) - oval(0, 0, 10),
        "catnip": catnip(),
        "hull": rounded(shield, 1.5) - (shield.buffer(-6.5) & box(0, -40, 40, 80)),
        "ammo": join(move(shell, x, 0) for x in (-20, 0, 20)),
        "life": cat_head(),
        "pounce": paw(),
        "hairball": hairball(),
        "lock": ((box(-23, -5, 46, 34, 6) | (box(-17, -29, 34, 50, 17) - box(-9.5, -21.5, 19, 40, 9.5)))
                 - oval(0, 8, 5.5) - box(-2.8, 8, 5.6, 13, 2)),
        "tick": bars("-22,2 -8,17 23,-17", 11),
        "cross": pair(bars("-19,-19 19,19", 11)),
        "star": rounded(star(0, 3, 34, 15.5), 2),
        "clock": ring(0, 0, 25, 7) | bars("0,-14 0,1 11,8", 6.5),
        "skull": skull(),
        "target": ring(0, 0, 20, 6) | oval(0, 0, 6) | join(turn(bars("0,15 0,27", 6), a) for a in range(0, 360, 90)),
        "mark": (poly("0,-32 32,0 0,32 -32,0") - poly("0,-22 22,0 0,22 -22,0")) | poly("0,-9 9,0 0,9 -9,0"),
        "trophy": trophy(),
        "play": rounded(poly("-18,-29 29,0 -18,29"), 4),
        "pause": pair(box(5, -24, 15, 48, 4)),
        "replay": move((ring(0, 0, 22, 8.5) - poly("0,0 -40,-34 -40,4")) | oval(-21.9, 2.2, 4.25)
                       | rounded(poly("-28,-31 -28,-6 -3,-8"), 1.5), 1, 2),
        "left": flip(chevron),
        "right": chevron,
        "warning": (rounded(poly("0,-33 34,26 -34,26"), 5) - rounded(poly("-4.5,-11 4.5,-11 3,9 -3,9"), 2)
                    - oval(0, 16.5, 4.2)),
        "sortie": sortie(),
        "crown": crown(),
        "nap": nap(),
        "flame": flame(),
        "dice": dice(),
    }


def draw(name: str) -> Image.Image:
    canvas = Canvas(64, 64)
    canvas.fill(move(shapes()[name], 32, 32), "#ffffff")
    icon = Image.new("RGBA", (64, 64), "white")
    icon.putalpha(canvas.render().getchannel("A"))
    return icon
