"""Renders a hull and writes its whole and hurt pictures."""

import tempfile
import zlib
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image
from scipy import ndimage

from pipeline import ROOT

from ..kit import damage, finish, render
from ..kit.catalogue import Builder, recipe
from ..kit.ship import Ship
from . import drama
from .sockets import Socket, crater

HERE = Path(__file__).resolve().parent
WOUNDS = 13


@dataclass(frozen=True)
class Hull:
    name: str
    build: Builder
    canvas: tuple[int, int]
    rim: str  # the colour of the light from behind
    sockets: tuple[Socket, ...]


def outputs(hull: Hull) -> list[Path]:
    return [ROOT / "gfx" / "bosses" / f"{hull.name}{suffix}.webp" for suffix in ("", "_hurt")]


def sources(hull: Hull) -> list[Path | str]:
    files = [render.KIT / name for name in render.SHARED]
    files += [HERE / name for name in ("hull.py", "drama.py", "sockets.py")]
    return [*files, recipe(hull.build), recipe(lambda s: crater(s, hull.sockets[0])),
            repr((hull.canvas, hull.rim, hull.sockets))]


def expose(hull: Hull) -> finish.Passes:
    ship = Ship(hull.name)
    hull.build(ship)
    for socket in hull.sockets:
        crater(ship, socket)
    return render._expose(ship, ship.parts, render.Framing(np.eye(3), np.zeros(2), 1, hull.canvas))


def _wounds(hull: Hull, passes: finish.Passes, seed: int) -> list[damage.Wound]:
    """Places on solid hull, well away from the sockets and from each other."""
    generator = np.random.default_rng(seed)
    rows, columns = np.nonzero(ndimage.distance_transform_edt(passes.alpha > 0.5) > 11 * passes.density)
    spots = np.c_[columns, -rows] / passes.density + np.array(hull.canvas) * (-0.5, 0.5)
    taken = [(socket.x, socket.y, socket.radius) for socket in hull.sockets]
    for _ in range(WOUNDS):
        x, y = max(spots[generator.integers(len(spots), size=12)],
                   key=lambda spot: min(np.hypot(*(spot - (a, b))) - r for a, b, r in taken))
        taken.append((x, y, generator.uniform(11, 24)))
    return taken[len(hull.sockets):]


def _write(hull: Hull, passes: finish.Passes, path: Path) -> None:
    width, height = (side * render.AUTHORED_SCALE for side in hull.canvas)
    with tempfile.TemporaryDirectory() as folder:
        lossless = Path(folder) / "hull.png"
        finish.develop(passes, (width, height), lossless)
        Image.open(lossless).save(path, quality=88, exact=True)


def develop(hull: Hull, passes: finish.Passes) -> None:
    seed = zlib.crc32(hull.name.encode())
    drama.weather(passes, seed)
    drama.relight(passes, hull.rim)
    ravaged = deepcopy(passes)
    drama.ravage(ravaged, _wounds(hull, passes, seed), seed)
    for picture, path in zip((passes, ravaged), outputs(hull)):
        drama.smoulder(picture, hull.sockets)
        _write(hull, picture, path)


def make(hull: Hull) -> None:
    develop(hull, expose(hull))
