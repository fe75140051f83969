"""The cast, large and with no frame, for scenes and cut-ins. They stand on the bottom edge."""

from PIL import Image

from .canvas import Canvas, mix
from .figure import Figure
from .portraits import CAST

SIDE = 290  # of the drawing: a portrait's 256, with room for shoulders, ears and hats
PIXELS = 800


def draw(name: str, mood: str) -> Image.Image:
    character, canvas = CAST[name], Canvas(SIDE, SIDE)
    with canvas.group(SIDE / 2, SIDE - 126):
        figure = Figure(canvas, line=1.3)
        character.draw(figure, getattr(character, mood))
        figure.rim(mix(character.colour, "#ffffff", 0.68))
    return canvas.render(PIXELS / SIDE)
