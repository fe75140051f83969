"""Keeps a model's pictures as WebP, at a fifth of the size of the PNG that the kit writes."""

from functools import partial
from pathlib import Path

from PIL import Image

from pipeline import Job

from . import fog
from .kit import render
from .kit.catalogue import Model

FOGGY = ("ships/murk",)


def _make(model: Model, quality: int) -> None:
    render.make(model)
    for path in render.outputs(model):
        with Image.open(path) as picture:
            finished = fog.wrap(picture) if model.key in FOGGY else picture
            finished.save(path.with_suffix(".webp"), quality=quality, method=6, exact=True)
        path.unlink()


def job(model: Model, quality: int) -> Job:
    weather = [Path(fog.__file__)] if model.key in FOGGY else []
    return Job(model.key, [path.with_suffix(".webp") for path in render.outputs(model)],
               [*render.sources(model), *weather, f"WebP {quality}"], partial(_make, model, quality))
