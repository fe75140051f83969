"""Everything that is drawn rather than modelled: icons, the logo, portraits, story cards and the hangar."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PIL import Image

from pipeline import ROOT, Job

from . import (arrival, busts, discovery, hangar, homecoming, icons, installer, lettering, logo, medals, portraits,
               pursuit, rescue)

HERE = Path(__file__).resolve().parent
CAST = ["figure", "faces", "crew", "greebles", "portraits"]
SCENES = [*CAST, "scenery", "lettering", "craft", "works", "farmland", "props", "poses", "arms"]
CARDS = [
    pursuit.opening, pursuit.gate, pursuit.kettle, pursuit.barges, pursuit.hearth, pursuit.tape,
    discovery.stamp, discovery.salvage, discovery.sister, discovery.doorway,
    arrival.gap, arrival.wainscot, arrival.loop, arrival.answer,
    rescue.rescue, rescue.sixth, rescue.spanners,
    homecoming.home, homecoming.hill, homecoming.sisters, homecoming.nightlight, homecoming.goodnight,
]
CARD_QUALITY = 82


def job(name: str, output: str, modules: list[str], draw: Callable[[], Image.Image]) -> Job:
    def make() -> None:
        if output.endswith(".webp"):
            draw().save(ROOT / output, quality=90, method=6)
        else:
            draw().save(ROOT / output, optimize=True)

    return Job(name, [ROOT / output], [HERE / f"{module}.py" for module in ["shapes", "canvas", *modules]], make)


def card_job(draw: Callable[[], Image.Image]) -> Job:
    output = ROOT / f"gfx/story/{draw.__name__}.webp"
    modules = ["shapes", "canvas", *SCENES, draw.__module__.rpartition(".")[2]]
    return Job(f"story_{draw.__name__}", [output],
               [*(HERE / f"{module}.py" for module in modules), lettering.FONT, str(CARD_QUALITY)],
               lambda: draw().save(output, quality=CARD_QUALITY, method=6))


def bust_job(name: str, mood: str) -> Job:
    output = ROOT / f"gfx/busts/{name}_{mood}.webp"
    return Job(f"bust_{name}_{mood}", [output],
               [HERE / f"{module}.py" for module in ["shapes", "canvas", *CAST, "busts"]],
               lambda: busts.draw(name, mood).save(output, quality=CARD_QUALITY, alpha_quality=80, method=4))


def jobs() -> list[Job]:
    return [
        *(job(f"icon_{name}", f"gfx/icons/{name}.png", ["icons"], partial(icons.draw, name))
          for name in icons.shapes()),
        job("logo", "gfx/ui/logo.png", ["logo"], logo.title),
        job("logo_window", "gfx/ui/icon.png", ["logo"], partial(logo.badge, 128)),
        job("logo_ico", "packaging/icons/shooter3.ico", ["logo"], partial(logo.badge, 256)),
        job("installer", "packaging/windows/side.bmp", ["logo", "installer"], installer.side),
        *(job(f"logo_{size}", f"packaging/icons/{size}.png", ["logo"], partial(logo.badge, size))
          for size in (48, 128, 256)),
        *(job(f"portrait_{name}_{mood}", f"gfx/portraits/{name}_{mood}.png", CAST, partial(portraits.draw, name, mood))
          for name in portraits.CAST for mood in portraits.MOODS),
        *(bust_job(name, mood) for name in portraits.CAST for mood in portraits.MOODS),
        *map(card_job, CARDS),
        *(job(f"medal_{name}{form}", f"gfx/ui/medal_{name}{form}.webp", ["medals"],
              partial(medals.draw, name, not form)) for name in medals.MEDALS for form in ("", "_vacant")),
        job("hangar", "gfx/backdrops/hangar.webp", ["figure", "scenery", "hangar"], hangar.draw),
    ]
