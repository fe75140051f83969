"""Backdrops, planets and suns."""

import inspect
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pipeline import HERE, ROOT, Job

from . import backdrops, planets, render, suns
from .globe import Globe

GFX = ROOT / "gfx"


def _sources(*modules: str) -> list[Path | str]:
    return [HERE / "space" / f"{module}.py" for module in ("raster", "noise", *modules)]


def _planet(recipe: Callable[[Globe], None]) -> Job:
    name = recipe.__name__
    large, small = GFX / "planets" / f"{name}.webp", GFX / "planets" / f"{name}_small.png"

    def make() -> None:
        globe = Globe(name)
        recipe(globe)
        render.make(globe, large, small)

    # A planet depends on its own recipe and on what the recipes share, but not on the other recipes.
    text = inspect.getsource(planets).partition("\nPLANETS")[0]
    for other in planets.PLANETS:
        if other is not recipe:
            text = text.replace(inspect.getsource(other), "")
    return Job(f"planet_{name}", [large, small], [*_sources("globe", "render"), " ".join(text.split())], make)


def jobs() -> list[Job]:
    found = [_planet(recipe) for recipe in planets.PLANETS]
    for sky in backdrops.SKIES:
        path = GFX / "backdrops" / f"{sky.__name__}.jpg"
        found.append(Job(f"backdrop_{sky.__name__}", [path], _sources("backdrops"), partial(backdrops.make, sky, path)))
    for system in suns.SUNS:
        path = GFX / "suns" / f"{system}.webp"
        found.append(Job(f"sun_{system}", [path], _sources("suns"), partial(suns.make, system, path)))
    return found
