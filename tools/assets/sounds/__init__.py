"""Sound effects, synthesised into sound/. A recipe is a function marked with `@effect`."""

import inspect
from functools import partial
from pathlib import Path

from pipeline import ROOT, Job

from . import combat, eating, enemies, guns, interface, signals, weapons
from .catalogue import EFFECTS, Effect
from .meter import encode

RECIPE_MODULES = (combat, eating, enemies, guns, interface, signals, weapons)  # importing them fills EFFECTS
TOOLS = [Path(__file__).with_name(f"{name}.py")
         for name in ("__init__", "catalogue", "layers", "meter", "notes", "synth")]


def write(effect: Effect, path: Path) -> None:
    encode(effect.render(), path, 6, {})


def jobs() -> list[Job]:
    result = []
    for name, effect in EFFECTS.items():
        path = ROOT / "sound" / f"{name}.ogg"
        result.append(Job(name, [path], [*TOOLS, inspect.getsource(effect.recipe)], partial(write, effect, path)))
    return result
