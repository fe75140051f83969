"""Solid terrain: a strip of marching-squares tiles for each style of wall."""

from functools import partial
from pathlib import Path

from pipeline import HERE, ROOT, Job

from . import strip
from .household import cardboard, china, firebrick, tiles, timber
from .metal import brass, plating
from .natural import reef, rock

STYLES = [rock, reef, plating, brass, china, firebrick, tiles, timber, cardboard]
SHARED = ["space.noise", "space.raster", "terrain.tile", "terrain.surface", "terrain.strip"]


def jobs() -> list[Job]:
    found = []
    for style in STYLES:
        path = ROOT / f"gfx/terrain/{style.__name__}.webp"
        sources: list[Path] = [HERE / f"{module.replace('.', '/')}.py" for module in (*SHARED, style.__module__)]
        found.append(Job(style.__name__, [path], sources, partial(strip.make, style, path)))
    return found
