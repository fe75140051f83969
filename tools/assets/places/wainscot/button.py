"""Button: the workroom where the Greebles run up their copies of the KIT-E, from paper patterns and scraps."""

import numpy as np
from PIL import Image

from drawings.lettering import words
from drawings.shapes import (Shape, bars, blob, box, brush, edge, join, move, oval, pair, poly, ring, rounded, scale,
                             stroke, sym, turn)
from space.noise import Noise
from space.raster import Array, bell, ramp, tint

from ..finish import scenery, sky
from . import (CARD, CHINA, METAL, PLANK, PLUSH, TISSUE, Relief, around, cat_head, crane, gas, rope, ruled, stars,
               stitches, windows)

AIR = "0a1e22"
CALICO, GINGER, THREAD, PAPER = "b0a890", "b86828", "c0a860", "988c68"

# The KIT-E in plan, nose up.
HEAD = cat_head(0, -170, 108)
BODY = oval(0, 40, 72, 170)
WINGS = pair(rounded(poly("50,-50 150,-10 280,110 290,190 160,150 50,150"), 14))
PODS = pair(box(76, 10, 62, 190, 28))
PAWS = pair(brush("96,20 112,-54", 40, 1, 1) | oval(114, -62, 30))
TAIL = stroke("0,190 10,260 70,296 130,270", 36)
PLAN = join([HEAD, BODY, WINGS, PODS, PAWS, TAIL])


@sky
def cutting_mat(noise: Noise) -> Array:
    """Teal gas, squared off in tailor's chalk."""
    cloud = gas(noise)
    chalk = sum(bell((along + pitch / 2) % pitch - pitch / 2, 1.1) * weight
                for along in (noise.x, noise.y) for pitch, weight in ((64, 0.4), (256, 0.8)))
    return ramp(cloud, "030a0e 06181e 0a2a30 124244") + tint(chalk * cloud * 0.08, "90c8e0") + stars(noise, "80b0b0")


def sewn_button(art: Relief, x: float, y: float, radius: float, colour: str) -> None:
    with art.at(x, y, radius / 100, 12):
        art.solid(oval(0, 0, 100), colour, CHINA, 5, 6)
        art.solid(oval(0, 0, 78), colour, CHINA, -5, 0)
        art.groove(ring(0, 0, 68, 1.2), 0.3)
        for u, v in around(0, 0, 36, 4, 45):
            art.solid(oval(u, v, 13), "101c20", CHINA, -3, 0)
        for way in (1, -1):
            for shift in (-4, 4):
                rope(art, f"{-27 + shift},{-27 * way} {shift * 1.5},0 {27 + shift},{27 * way}", 6, THREAD)


def stuffed(art: Relief, shape: Shape, colour: str, curve: float) -> None:
    art.solid(shape, colour, PLUSH, curve, 8)
    art.dye(stitches(shape.buffer(-7), 13, 3), "403020", 0.7)


def patch(art: Relief, shape: Shape, colour: str) -> None:
    art.dye(shape, colour)
    art.dye(ruled(shape, 14, 6) | ruled(shape, 14, 6, 90), CALICO, 0.25)
    art.groove(stitches(shape, 12, 2.4, 90), 0.7)


def rag_ship(art: Relief, fur: str, stripe: str) -> None:
    stuffed(art, TAIL, fur, 9)
    art.dye(ruled(TAIL, 40, 18, -50), stripe)
    stuffed(art, WINGS, fur, 11)
    art.dye(ruled(WINGS, 66, 26, 90) - box(-150, -99, 300, 400), stripe)
    patch(art, turn(box(168, 70, 66, 56), 30, 200, 100), "605088")
    stuffed(art, PAWS, fur, 10)
    art.groove(pair(bars("104,-90 106,-66", 3) | bars("124,-90 122,-66", 3)))
    stuffed(art, PODS, fur, 13)
    art.dye(ruled(PODS, 9, 6) & box(-200, 60, 400, 100), stripe)
    stuffed(art, BODY, fur, 22)
    art.dye(join(brush(f"-72,{y} 0,{y + 18} 72,{y}", 22) for y in (80, 120, 160)) & BODY, stripe)
    sewn_button(art, 0, 10, 40, "a88838")
    stuffed(art, HEAD, fur, 22)
    art.dye(pair(poly("52,-246 86,-282 90,-218") | brush("24,-244 18,-210", 13, 1)) | brush("0,-246 0,-200", 15, 1),
            stripe)
    patch(art, blob("-100,-150! -60,-128! -52,-92! -92,-118"), "507058")
    sewn_button(art, -44, -172, 29, "305878")
    sewn_button(art, 46, -174, 23, "607830")
    art.dye(sym("0,-144 13,-144! 0,-128!") | pair(stroke("0,-130 12,-112 32,-120", 4)), "402418")
    art.solid(pair(join(stroke(f"66,{-136 + i * 7} 120,{-146 + i * 18} 176,{-146 + i * 30}", 3) for i in (-1, 0, 1))),
              CALICO, METAL, 1, 3)


def needle(art: Relief) -> None:
    art.solid(brush("0,0 0,-400", 17, 0, 0.85) - oval(0, -366, 3.5, 20) | oval(0, -399, 7), "98a4b0", CHINA, 4, 9)


@scenery(AIR, 0.27, 0.7)
def fair_copy() -> Image.Image:
    """A KIT-E the size of a moon, in calico and ginger, still sewn to its button."""
    art = Relief(1000, 860)
    crane(art, 130, 600, 370, 190, "587078")
    sewn_button(art, 470, 450, 380, "2c6c70")
    windows(art, ring(470, 450, 342, 24), 260)
    with art.at(490, 440, 1.1, 14):
        rag_ship(art, CALICO, GINGER)
    rope(art, "748,640 860,600 880,470 800,330 830,200 930,150 960,220", 6, THREAD)
    with art.at(760, 520, angle=25):
        needle(art)
    art.lamp(400, 280, 300, amount=0.25)
    return art.image(0.47)


@scenery(AIR, 0.42, 0.8)
def pattern() -> Image.Image:
    art = Relief(440, 480)
    with art.at(220, 240, angle=-11):
        art.solid(poly("-176,-200 176,-200 176,166 140,200 -176,200"), PAPER, TISSUE, 1)
        art.solid(poly("176,166 140,200 136,160"), CALICO, CARD, 1, 3)
        plan = move(scale(PLAN, 0.5), 0, -24)
        art.dye(edge(plan, 3) | stitches(plan.buffer(11), 14, 2.4) | edge(move(scale(HEAD | BODY, 0.5), 0, -24), 2)
                | words("PIP: CUT 9", -10, 166, 24), "203050", 0.85)
        art.shade(box(0, -200, 176, 400), 0.12)
        art.solid(bars("-160,-150 -110,-186", 3) | oval(-108, -187, 6), "708088", METAL)
    return art.image(0.44)


@scenery(AIR, 0.5, 1)
def rough_copies() -> Image.Image:
    """Pegged out on a tape measure."""
    art = Relief(980, 360)
    line = "20,40 250,84 490,96 730,84 960,40"
    for x, y, size, angle, fur in ((190, 180, 0.4, 8, "80709c"), (490, 220, 0.44, 176, CALICO),
                                   (790, 176, 0.38, -10, "788c68")):
        with art.at(x, y, size, angle):
            rag_ship(art, fur, GINGER)
    tape = brush(line, 30, 1, 1)
    art.solid(tape, "b09840", CARD, 1.5)
    art.dye(ruled(tape - move(tape, 0, 9), 10, 2, 90), "282010", 0.8)
    for i, x in enumerate(np.arange(70, 930, 70)):
        art.dye(words(str(i + 1), x, 101 - 56 * ((x - 490) / 470) ** 2, 12), "282010", 0.8)
    return art.image(0.55)


def shears() -> Shape:
    return turn(sym("0,-210! 17,-80 13,20! 7,90! 0,90") | ring(0, 130, 38, 15), 15)


@scenery(AIR, 0.4, 1.5)
def scissors() -> Image.Image:
    art = Relief(400, 400)
    with art.at(210, 196, 0.95, -50):
        for blade in (shears(), scale(shears(), -1, 1)):
            art.solid(blade, "788890", METAL, 5, 4)
        art.solid(oval(0, 0, 8), THREAD, METAL)
    return art.image(0.4)


@scenery(AIR, 0.4, 1.5)
def reel() -> Image.Image:
    art = Relief(420, 320)
    rope(art, "170,190 250,270 330,230 300,170 400,110", 5, GINGER)
    with art.at(130, 150, angle=-24):
        art.solid(box(-62, -90, 124, 180, 12), GINGER, PLANK, 18)
        art.shade(ruled(box(-62, -90, 124, 180), 8, 2.5, 4), 0.35)
        art.solid(box(-82, -112, 164, 26, 10) | box(-82, 86, 164, 26, 10), PAPER, PLANK, 6)
    return art.image(0.42)
