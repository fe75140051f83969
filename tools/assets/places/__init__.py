"""Each mission's own sky, and the landmarks and layers that go in front of it. A module draws one mission."""

import importlib
import pkgutil
from functools import partial
from pathlib import Path

from pipeline import HERE, ROOT, Job

from .finish import PICTURES

FOLDER = Path(__file__).resolve().parent
SHARED = [FOLDER / "finish.py", HERE / "drawings/canvas.py", HERE / "drawings/shapes.py", HERE / "space/noise.py",
          HERE / "space/raster.py"]


def sources(module: str) -> list[Path]:
    """A mission's module, and the props that its system's missions share."""
    path = HERE / f"{module.replace('.', '/')}.py"
    return [*SHARED, path, path.parent / "__init__.py"]


def jobs() -> list[Job]:
    for module in pkgutil.walk_packages([str(FOLDER)], f"{__name__}."):
        importlib.import_module(module.name)
    outputs = {picture.name: ROOT / f"gfx/{picture.name}.webp" for picture in PICTURES}
    return [Job(picture.name, [outputs[picture.name]], sources(picture.module),
                partial(picture.save, outputs[picture.name])) for picture in PICTURES]
