"""Marks the functions that draw skies and scenery, and gives them all the same haze and grain."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from space.backdrops import CEILING, HEIGHT, WIDTH
from space.noise import Noise
from space.raster import Array, blur, straighten, tint


@dataclass(frozen=True)
class Picture:
    name: str
    module: str
    save: Callable[[Path], None]


PICTURES: list[Picture] = []


def _mission(module: str) -> str:
    return module.rpartition(".")[2]


def sky(draw: Callable[[Noise], Array]) -> Callable[[Noise], Array]:
    """Makes backdrops/MISSION, which must tile both ways."""
    mission = _mission(draw.__module__)

    def save(path: Path) -> None:
        picture = CEILING * np.tanh(draw(Noise(mission, WIDTH, HEIGHT)) / CEILING) * 255
        Image.fromarray(np.rint(picture).clip(0, 255).astype(np.uint8)).save(path, quality=90, method=6)

    PICTURES.append(Picture(f"backdrops/{mission}", draw.__module__, save))
    return draw


Drawing = Callable[[], Image.Image]


def scenery(air: str = "000000", haze: float = 0, soft: float = 0) -> Callable[[Drawing], Drawing]:
    """Makes scenery/MISSION_FUNCTION from an RGBA image at its logical size.

    Distance takes it `haze` of the way to the colour `air`, and blurs it by `soft` pixels. The blur wraps round.
    """
    def mark(draw: Drawing) -> Drawing:
        def save(path: Path) -> None:
            pixels = np.asarray(draw().convert("RGBA"), np.float32) / 255
            colour, alpha = pixels[..., :3], pixels[..., 3]
            colour = CEILING * np.tanh(colour / CEILING) * (1 - haze) + tint(haze, air)
            picture = np.dstack([tint(alpha, colour), alpha])
            straighten(blur(picture, soft) if soft else picture).save(path, quality=84, alpha_quality=70, method=4)

        PICTURES.append(Picture(f"scenery/{_mission(draw.__module__)}_{draw.__name__}", draw.__module__, save))
        return draw

    return mark
