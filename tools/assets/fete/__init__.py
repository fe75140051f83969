"""Everything in the bundled pack, Rain or Shine, made with the other families' tools and saved smaller."""

import inspect
import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

import scores
import sounds
from drawings import SCENES, busts, portraits
from effects.frame import Frame
from models import packing
from models.kit.catalogue import Builder, Model
from pipeline import HERE, ROOT, Job
from scores import mixing, notation
from sounds.catalogue import Effect
from sounds.meter import decode, encode
from space import render
from space.globe import Globe
from space.raster import Array, straighten

from . import cards, gallopers, grounds, noises, planets, ships, shots, thrift

PACK = ROOT / "data/packs/rain-or-shine"
SCORE = HERE / "fete/galop.score"
TUNE_QUALITY = 0
SHIP_QUALITY = 74


def files(family: str, *modules: str) -> list[Path]:
    return [HERE / family / f"{module}.py" for module in modules]


RASTER = files("space", "raster", "noise")
DRAWING = [*files("drawings", "shapes", "canvas", "busts", *SCENES), *files("fete", "thrift")]
DIORAMA = [*RASTER, *files("places", "allotment/__init__"), *files("fete", "grounds")]


def picture(name: str, sources: list[Path], quality: int, draw: Callable[[], Image.Image]) -> Job:
    path = PACK / "gfx" / f"{name}.webp"
    return Job(name, [path], [*sources, str(quality)],
               lambda: draw().save(path, quality=quality, alpha_quality=60 if quality < 90 else 100, method=5))


def ship(build: Builder, folder: str, hurt: bool) -> Job:
    """The kit names a model's folder from the game's gfx/."""
    place = os.path.relpath(PACK / "gfx" / folder, ROOT / "gfx")
    job = packing.job(Model(build, build.__name__, place, None, None, hurt, False), SHIP_QUALITY)
    return replace(job, name=f"{folder}/{build.__name__}", sources=[*job.sources, Path(inspect.getfile(build))])


def planet(recipe: Callable[[Globe], None]) -> Image.Image:
    """Lit as an icon, because these are seen on the star map and not in the sky."""
    globe = Globe(recipe.__name__)
    recipe(globe)
    return straighten(render.draw(globe, 480, max(1.16, globe.rings.outer if globe.rings else 0), render.ICON))


def strip(draw: Callable[[Frame], Array], size: int, count: int) -> Image.Image:
    return straighten(np.hstack([draw(Frame(size, index, count)) for index in range(count)]))


def sound(effect: Effect) -> Job:
    path = PACK / "sound" / f"{effect.recipe.__name__}.ogg"
    return Job(f"sound/{path.stem}", [path], [*sounds.TOOLS, *files("fete", "noises")],
               partial(sounds.write, effect, path))


def tune() -> Job:
    path = PACK / "music" / f"{SCORE.stem}.ogg"

    def make() -> None:
        score = notation.read(SCORE)
        wave, length = mixing.looped(score)
        encode(wave, path, TUNE_QUALITY, {})
        start = mixing.best_loop_start(decode(path, 2), length)
        encode(wave, path, TUNE_QUALITY, {"TITLE": score.title, "LOOPSTART": str(start), "LOOPLENGTH": str(length)})

    return Job(f"music/{path.stem}", [path], [*scores.TOOLS, notation.COMMON, SCORE, str(TUNE_QUALITY)], make)


def jobs() -> list[Job]:
    return [
        *(picture(f"portraits/thrift_{mood}", DRAWING, 90, partial(thrift.draw, portraits.draw, mood))
          for mood in portraits.MOODS),
        *(picture(f"busts/thrift_{mood}", DRAWING, 60, partial(thrift.draw, busts.draw, mood))
          for mood in portraits.MOODS),
        *(picture(f"story/{draw.__name__}", [*DRAWING, *files("fete", "cards")], 55, draw) for draw in cards.CARDS),
        *(picture(f"backdrops/{draw.__name__}", DIORAMA, 85, draw) for draw in grounds.SKIES),
        *(picture(f"scenery/{draw.__name__}", DIORAMA, 72, draw) for draw in grounds.SCENERY),
        *(picture(f"planets/{recipe.__name__}", [*RASTER, *files("space", "globe", "render"),
                                                 *files("fete", "planets")], 70, partial(planet, recipe))
          for recipe in planets.PLANETS),
        *(picture(f"fx/{draw.__name__}", [*RASTER, *files("effects", "frame", "shots"), *files("fete", "shots")], 98,
                  partial(strip, draw, size, count)) for draw, size, count in shots.STRIPS),
        *(ship(build, "ships", build in ships.HOLED) for build in ships.SHIPS),
        *(ship(build, "bosses", False) for build in gallopers.PIECES),
        *map(sound, noises.EFFECTS),
        tune(),
    ]
