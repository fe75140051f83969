"""The cast: who is drawn by what, in which colour, with which three expressions."""

from collections.abc import Callable
from dataclasses import dataclass

from PIL import Image

from . import crew, greebles
from .canvas import Canvas, mix
from .faces import Look
from .figure import Figure
from .shapes import box, oval, poly

MOODS = ("calm", "glad", "grim")


@dataclass(frozen=True)
class Character:
    draw: Callable[[Figure, Look], None]
    colour: str
    calm: Look
    glad: Look
    grim: Look
    zoom: float = 1.04


CAST = {
    "pip": Character(
        crew.pip, "#e06c24",
        Look("flat", 0.3, brows=(-1, 3), tilt=-2),
        Look("beam", 0.03, -3, 0.14, 0.72, brows=(4, 5), ears=-5, tilt=-8),
        Look("snarl", 0.3, 20, 0.1, 0.3, brows=(-5, -5), ears=16, tilt=4), 1.1),
    "bunting": Character(
        crew.bunting, "#3c60c0",
        Look("flat", 0.42, 0, pupil=0.5, brows=(-1, 4)),
        Look("grin", 1, -10, brows=(3, 3), ears=-8, tilt=-5),
        Look("frown", 0.36, 18, 0.15, 0.26, brows=(-5, -5), ears=18, tilt=3)),
    "tuppence": Character(
        crew.tuppence, "#24a098",
        Look("smirk", 0.14, 3, gaze=(0.2, -0.05), brows=(-1, 4), tilt=3),
        Look("grin", 0, -3, 0.2, 0.72, brows=(4, 4), ears=-6, tilt=-7),
        Look("frown", 0.16, -20, 0, 0.42, (0, 0.1), (1, 1), 30, 5), 1.14),
    "biscuit": Character(
        crew.biscuit, "#58b0f0",
        Look("smile", 0.04, -3, pupil=0.68, tilt=-3),
        Look("grin", 0, -6, 0.3, 0.8, brows=(4, 4), ears=-8, tilt=-9),
        Look("gasp", 0.02, -20, 0, 0.34, (0, 0), (3, 3), 32, 4), 1.08),
    "fennel": Character(
        crew.fennel, "#7c8448",
        Look("flat", 0.44, 2, pupil=0.36, brows=(-2, 6), tilt=-4),
        Look("beam", 0.1, -2, 0.22, 0.66, brows=(5, 5), ears=-7, tilt=6),
        Look("frown", 0.36, 19, 0.16, 0.2, (0, 0), (-5, -5), 17, 0), 1.12),
    "dray": Character(
        crew.dray, "#508c74",
        Look("flat", 0.42, -14, gaze=(0.1, 0.05), tilt=2),
        Look("grin", 0.08, -8, 0.14, 0.7, brows=(4, 4), ears=-20, tilt=-8),
        Look("frown", 0.44, 15, 0, 0.45, brows=(-8, -8), ears=10, tilt=0)),
    "sixpence": Character(
        crew.sixpence, "#6888b0",
        Look("flat", 0.2, -8, gaze=(0.2, -0.08), tilt=-3),
        Look("beam", 0.06, -10, 0.22, 0.76, brows=(4, 4), ears=-4, tilt=-8),
        Look("gasp", 0.04, -20, 0, 0.28, (0, 0), (2, 2), 26, 4)),
    "foreman": Character(
        greebles.foreman, "#789428",
        Look("flat", 0.4),
        Look("grin", 0, 0, 0.22, 0.7, tilt=-5),
        Look("snarl", 0.3, 24, 0.08, 0.3, tilt=4)),
    "greeble": Character(
        greebles.greeble, "#58a858",
        Look("flat", 0, gaze=(0.2, -0.1), tilt=5),
        Look("grin", 0, 0, 0.26, 0.8, ears=-6, tilt=-10),
        Look("snarl", 0.3, 24, 0, 0.34, ears=24), 1.1),
    "snag": Character(
        greebles.snag, "#a86c30",
        Look("flat", 0.34, 6, tilt=-3),
        Look("grin", 0.04, -4, 0.24, tilt=-9),
        Look("snarl", 0.3, 26, 0.1, 0.26, ears=12, tilt=5)),
    "murk": Character(
        greebles.murk, "#6c9c94",
        Look("flat", 0.48, pupil=0.4),
        Look("grin", 0.1, 4, 0.4, 0.4, (0.1, -0.2), tilt=-8),
        Look("snarl", 0.36, 28, 0.1, 0.2, tilt=5)),
    "solder": Character(
        greebles.solder, "#c85820",
        Look("smirk", 0.1, pupil=0.34, tilt=5),
        Look("grin", 0, 0, 0.1, 0.2, (0, -0.1), tilt=-11),
        Look("snarl", 0.36, 26, 0.1, 0.26, tilt=2)),
    "gimbal": Character(
        greebles.gimbal, "#2878b8",
        Look("smirk", 0.38, -4, tilt=-2),
        Look("grin", 0.02, 0, 0.3, 0.7, tilt=-9),
        Look("snarl", 0.36, 22, 0.1, 0.3, tilt=6), 1.1),
    "copycat": Character(
        greebles.copycat, "#4c3c84",
        Look("flat", 0.34, pupil=0.4, tilt=5),
        Look("grin", 0, 0, 0.1, 0.26, ears=-10, tilt=-13),
        Look("snarl", 0.3, 24, 0.1, 0.24, ears=22, tilt=3), 1.12),
}


def draw(name: str, mood: str) -> Image.Image:
    character, canvas = CAST[name], Canvas(256, 256)
    colour = mix(character.colour, "#1c1038", {"calm": 0.14, "glad": 0, "grim": 0.42}[mood])
    frame = box(0, 0, 256, 256)
    canvas.fill(frame, canvas.radial(100, 96, 210, mix(colour, "#fff4d8", 0.3), colour, mix(colour, "#10142c", 0.74)))
    canvas.fill(poly("30,0 96,0 0,190 0,60") | poly("116,0 136,0 6,256 -14,256"), "#ffffff", 0.07, 3)
    canvas.fill(oval(146, 160, 92, 104), "#0c0c24", 0.3, 14)
    with canvas.group(128, 130 + (character.zoom - 1) * 60, character.zoom):
        figure = Figure(canvas)
        character.draw(figure, getattr(character, mood))
        figure.rim(mix(character.colour, "#ffffff", 0.68))
    portrait = canvas.render(2).resize((256, 256), Image.LANCZOS)
    corners = Canvas(256, 256)
    corners.fill(box(0, 0, 256, 256, 28), "#ffffff")
    portrait.putalpha(corners.render().getchannel("A"))
    return portrait.quantize(256, Image.LIBIMAGEQUANT)
