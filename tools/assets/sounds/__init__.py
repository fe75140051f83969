"""Sound effects, synthesised into sound/. A recipe is a function marked with `@effect`."""

import inspect
from functools import partial
from pathlib import Path

from pipeline import ROOT, Job

from . import animals, arsenal, combat, eating, elements, enemies, guns, household, interface, moves, signals, weapons
from .catalogue import EFFECTS, Effect
from .meter import encode

# Importing them fills EFFECTS.
RECIPE_MODULES = (animals, arsenal, combat, eating, elements, enemies, guns, household, interface, moves, signals,
                  weapons)
TOOLS = [Path(__file__).with_name(f"{name}.py")
         for name in ("__init__", "catalogue", "layers", "meter", "notes", "synth")]


def write(effect: Effect, path: Path) -> None:
    encode(effect.render(), path, 6, {})


def jobs() -> list[Job]:
    result = []
    for name, effect in EFFECTS.items():
        path = ROOT / "sound" / f"{name}.ogg"
        result.append(Job(name, [path], [*TOOLS, Path(inspect.getfile(effect.recipe))], partial(write, effect, path)))
    return result
