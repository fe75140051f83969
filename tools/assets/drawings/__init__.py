"""Everything that is drawn rather than modelled: icons, the logo, portraits, story cards and the hangar."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PIL import Image

from pipeline import ROOT, Job

from . import exteriors, hangar, icons, interiors, logo, portraits

HERE = Path(__file__).resolve().parent
CAST = ["figure", "faces", "crew", "greebles", "portraits"]
SCENES = [*CAST, "scenery", "craft", "exteriors", "interiors"]
CARDS = [exteriors.opening, exteriors.kettle, exteriors.hearth, interiors.stamp, exteriors.wainscot, exteriors.rescue,
         interiors.home]


def job(name: str, output: str, modules: list[str], draw: Callable[[], Image.Image]) -> Job:
    def make() -> None:
        if output.endswith(".webp"):
            draw().save(ROOT / output, quality=90, method=6)
        else:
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
        *(job(f"story_{card.__name__}", f"gfx/story/{card.__name__}.webp", SCENES, card) for card in CARDS),
        job("hangar", "gfx/backdrops/hangar.webp", ["figure", "scenery", "hangar"], hangar.draw),
    ]
