"""Builds a model, frames it, has Blender render it, and writes its pictures."""

import math
import pickle
import subprocess
import tempfile
import zlib
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageColor, ImageDraw
from scipy.spatial.transform import Rotation

from pipeline import ROOT

from . import damage, finish
from .catalogue import Model, recipe
from .outline import pieces
from .palette import Material
from .ship import Part, Ship

KIT = Path(__file__).resolve().parent
# The rest of the kit counts towards a fingerprint only as far as the model uses it: see `recipe`.
SHARED = ("ship.py", "mesh.py", "studio.py", "finish.py", "render.py")
AUTHORED_SCALE = 2
MARGIN = 1.2
SAMPLES = {6: 16, 4: 16, 3: 14}  # by density


@dataclass(frozen=True)
class Framing:
    view: np.ndarray  # the camera's axes, as columns
    centre: np.ndarray
    zoom: float  # logical pixels per model unit
    canvas: tuple[int, int]

    @property
    def density(self) -> int:
        """Samples per logical pixel."""
        return 6 if max(self.canvas) <= 100 else 4 if max(self.canvas) <= 340 else 3


def outputs(model: Model) -> list[Path]:
    return [ROOT / "gfx" / f"{model.key}{suffix}.png" for suffix in (("", "_hurt") if model.hurt else ("",))]


def sources(model: Model) -> list[Path | str]:
    shared: list[Path | str] = [KIT / name for name in SHARED + (("damage.py",) if model.hurt else ())]
    return shared + [recipe(model.build), repr((model.size, model.canvas, model.three_quarter))]


def _frame(model: Model, ship: Ship) -> Framing:
    view = Rotation.from_euler("xz", (48, 35) if model.three_quarter else (0, 0), True).as_matrix()
    seen = (np.vstack([part.mesh.points for part in ship.parts if not part.hidden]) @ view)[:, :2]
    low, high = seen.min(0), seen.max(0)
    centre = (low + high) / 2 if model.three_quarter else np.zeros(2)
    zoom = model.size / max(high - low) if model.size else 1
    width, height = np.abs(seen - centre).max(0) * zoom + MARGIN
    return Framing(view, centre, zoom, model.canvas or (math.ceil(2 * width), math.ceil(2 * height)))


def _decal(ship: Ship, material: Material, reach: float, path: Path) -> str | None:
    layers = [(shape, colour) for on, shape, colour in ship.decals if on == material]
    if not layers:
        return None
    side = int(np.clip(reach * 16, 1024, 3072))
    picture = Image.new("RGB", (side, side), material.colour)
    for shape, colour in layers:
        for piece in pieces(shape):
            loops = [(np.array(loop.coords) * (1, -1) / reach + 1) * side / 2
                     for loop in (piece.exterior, *piece.interiors)]
            corner = loops[0].min(0).astype(int)
            width, height = (loops[0].max(0) - corner).astype(int) + 2
            mask = Image.new("L", (width, height))
            for index, loop in enumerate(loops):
                ImageDraw.Draw(mask).polygon((loop - corner).ravel().tolist(), 0 if index else 255)
            picture.paste(colour, (int(corner[0]), int(corner[1])), mask)
    picture.save(path, compress_level=1)
    return str(path)


def _linear(colour: str) -> list[float]:
    return [(channel / 255) ** 2.2 for channel in ImageColor.getrgb(colour)]


def _expose(ship: Ship, parts: list[Part], framing: Framing) -> finish.Passes:
    materials = list(dict.fromkeys(part.material for part in parts))
    reach = max(float(np.abs(part.mesh.points[:, :2]).max()) for part in parts) + 1
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "scene.pickle").write_bytes(pickle.dumps({
            "parts": [(part.mesh.points.tolist(), part.mesh.faces.tolist(), materials.index(part.material),
                       part.smooth, part.hidden) for part in parts],
            "materials": [asdict(m) | {"colour": _linear(m.colour),
                                       "decal": _decal(ship, m, reach, folder / f"{i}.png")}
                          for i, m in enumerate(materials)],
            "reach": reach, "view": framing.view.tolist(), "centre": framing.centre.tolist(),
            "pixels": [side * framing.density for side in framing.canvas],
            "density": framing.density * framing.zoom, "samples": SAMPLES[framing.density]}))
        run = subprocess.run(["blender", "-b", "--factory-startup", "--python-exit-code", "1",
                              "-P", str(KIT / "studio.py"), "--", name], capture_output=True, text=True)
        if run.returncode:
            raise RuntimeError(f"Blender failed:\n{run.stdout[-2000:]}{run.stderr[-2000:]}")
        image, depth, normal, glow = (np.load(folder / f"{n}.npy") for n in ("Image", "Depth", "Normal", "Emit"))
    cover = np.maximum(image[..., 3:], 1e-3)
    return finish.Passes(image[..., :3] / cover, image[..., 3], (500 - depth[..., 0]) * framing.zoom,
                         normal[..., :3] @ framing.view, glow[..., :3] / cover * (cover > 0.01), framing.density)


def make(model: Model) -> None:
    ship = Ship(model.name)
    model.build(ship)
    framing = _frame(model, ship)
    size = (framing.canvas[0] * AUTHORED_SCALE, framing.canvas[1] * AUTHORED_SCALE)
    passes = _expose(ship, ship.parts, framing)
    zoom, seed = framing.zoom, zlib.crc32(model.name.encode())
    wounds = [(x * zoom, y * zoom, r * zoom) for x, y, r in ship.wounds]
    finish.develop(passes, size, outputs(model)[0])
    if model.hurt:
        wounds = wounds or damage.choose(passes, seed)
        left = damage.survivors(ship.parts, [(x / zoom, y / zoom, r / zoom) for x, y, r in wounds])
        passes = _expose(ship, left, framing)
        damage.scorch(passes, wounds, seed)
        finish.develop(passes, size, outputs(model)[1])
