"""Sprites modelled in code and rendered by Blender: `kit` is the parts and the studio, the rest the models."""

import importlib
import pkgutil
from functools import partial

from pipeline import Job

from . import aces, capital, closeups, fleet, guests, packing
from .kit import catalogue, render

# WebP qualities. The rest of the fleet is small, and stays lossless.
GUEST_QUALITY = 78
ACE_QUALITY = 90
GIANT_QUALITY = 90
GIANTS = ("ships/station", "ships/windowsill", "ships/collection_van", "ships/collection_van_hurt",
          "ships/parts_barge", "ships/parts_barge_hurt", "ships/hairball")


def _job(model: catalogue.Model) -> Job:
    if model.key in GIANTS:
        return packing.job(model, GIANT_QUALITY)
    if model.build.__module__.startswith(guests.__name__):
        return packing.job(model, GUEST_QUALITY)
    if model.build.__module__.startswith(aces.__name__):
        return packing.job(model, ACE_QUALITY)
    return Job(model.key, render.outputs(model), render.sources(model), partial(render.make, model))


def jobs() -> list[Job]:
    for package in (fleet, guests, aces):
        for module in pkgutil.iter_modules(package.__path__):
            importlib.import_module(f"{package.__name__}.{module.name}")
    return [_job(model) for model in catalogue.MODELS] + capital.jobs() + closeups.jobs()
