"""Sprites modelled in code and rendered by Blender: `kit` is the parts and the studio, `fleet` the models."""

import importlib
import pkgutil
from functools import partial

from pipeline import Job

from . import capital, fleet
from .kit import catalogue, render


def jobs() -> list[Job]:
    for module in pkgutil.iter_modules(fleet.__path__):
        importlib.import_module(f"{fleet.__name__}.{module.name}")
    return [Job(model.key, render.outputs(model), render.sources(model), partial(render.make, model))
            for model in catalogue.MODELS] + capital.jobs()
