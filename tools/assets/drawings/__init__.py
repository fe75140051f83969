"""Everything that is drawn rather than modelled: icons, the logo, portraits, story cards and the hangar."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PIL import Image

from pipeline import ROOT, Job

from . import icons, logo, portraits

HERE = Path(__file__).resolve().parent
CAST = ["figure", "faces", "crew", "greebles", "portraits"]


def job(name: str, output: str, modules: list[str], draw: Callable[[], Image.Image]) -> Job:
    def make() -> None:
        draw().save(ROOT / output, optimize=True)

    return Job(name, [ROOT / output], [HERE / f"{module}.py" for module in ["shapes", "canvas", *modules]], make)


def jobs() -> list[Job]:
    return [
        *(job(f"icon_{name}", f"gfx/icons/{name}.png", ["icons"], partial(icons.draw, name))
          for name in icons.shapes()),
        job("logo", "gfx/ui/logo.png", ["logo"], logo.title),
        job("logo_window", "gfx/ui/icon.png", ["logo"], partial(logo.badge, 128)),
        *(job(f"logo_{size}", f"packaging/icons/{size}.png", ["logo"], partial(logo.badge, size))
          for size in (48, 128, 256)),
        *(job(f"portrait_{name}_{mood}", f"gfx/portraits/{name}_{mood}.png", CAST, partial(portraits.draw, name, mood))
          for name in portraits.CAST for mood in portraits.MOODS),
    ]
