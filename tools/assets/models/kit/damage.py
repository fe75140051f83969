"""Turns a model into its hurt version: plates are shot off the meshes, holes and soot go onto the render."""

import numpy as np
from scipy import ndimage

from .finish import Passes, blur
from .ship import Part

Wound = tuple[float, float, float]  # x, y, radius


def choose(passes: Passes, seed: int) -> list[Wound]:
    """Well-spread places on solid hull, in logical pixels from the centre of the picture."""
    generator = np.random.default_rng(seed)
    px = passes.density
    span = float(np.sqrt(passes.alpha.sum())) / px
    radius = 1.2 + span ** 0.72 * 0.19
    depth = ndimage.distance_transform_edt(passes.alpha > 0.5) / px
    rows, columns = np.nonzero(depth > min(radius * 0.7, depth.max() * 0.6))
    spots = np.c_[columns - depth.shape[1] / 2, depth.shape[0] / 2 - rows] / px
    chosen = [spots[generator.integers(len(spots))]]
    for _ in range(2 + int(span / 36)):
        tries = spots[generator.integers(len(spots), size=8)]
        chosen.append(max(tries, key=lambda spot: min(np.hypot(*(spot - other)) for other in chosen)))
    return [(x, y, radius * generator.uniform(0.7, 1.25)) for x, y in chosen]


def survivors(parts: list[Part], wounds: list[Wound]) -> list[Part]:
    def lost(part: Part) -> bool:
        low, high = part.mesh.points[:, :2].min(0), part.mesh.points[:, :2].max(0)
        return part.loose and any(np.hypot(*((low + high) / 2 - (x, y))) < r * 1.8 and max(high - low) < r * 3.8
                                  for x, y, r in wounds)
    return [part for part in parts if not lost(part)]


def scorch(passes: Passes, wounds: list[Wound], seed: int) -> None:
    generator = np.random.default_rng(seed)
    px = passes.density
    rows, columns = passes.alpha.shape
    y, x = np.mgrid[:rows, :columns].astype(np.float32)
    x, y = (x - columns / 2) / px, (rows / 2 - y) / px
    grain = float(np.mean([r for _, _, r in wounds]))

    def noise(scale: float) -> np.ndarray:
        field = blur(generator.standard_normal((rows, columns), np.float32), scale * px)
        return field / field.std()

    fine, coarse = noise(grain * 0.1), noise(grain * 0.35)
    hole, soot = np.full(x.shape, 9.0), np.zeros(x.shape)
    for a, b, r in wounds:
        angle, distance = np.arctan2(y - b, x - a), np.hypot(x - a, y - b) / r
        knots = np.sort(generator.uniform(-np.pi, np.pi, 17))
        gash = 1 + 0.3 * np.cos(2 * angle + generator.uniform(0, 6))
        edge = np.interp(angle, knots, generator.uniform(0.6, 1.25, 17), period=2 * np.pi) * gash
        hole = np.minimum(hole, distance / edge)
        trail = np.hypot((x - a) * np.where(x < a, 0.55, 1), y - b) / r
        soot = np.maximum(soot, np.clip(1.45 - trail * 0.6 + coarse * 0.13 + fine * 0.07, 0, 1))
    hole = hole + fine * 0.05
    inside = np.clip((1 - hole) * 14, 0, 1)
    burn = (1 - soot[..., None] * (0.88, 0.92, 0.95)) * np.clip(0.88 + coarse * 0.05, 0, 1)[..., None]
    pitch = max(2.4, grain * 0.42)
    spars = np.maximum(((x + coarse * 0.25) / pitch % 1 < 0.3) * (noise(grain * 0.25) > -0.2) * 1.0,
                       (y / pitch % 1.3 < 0.25) * (coarse < 0.3) * 0.45)[..., None]
    torn = np.exp(-((hole - 1.05) / 0.06) ** 2)
    fire = inside * np.clip(fine * 0.6 + coarse * 0.3 - 0.65, 0, 1) * (1 - spars[..., 0]) * 1.8
    embers = (torn * np.clip(coarse * 0.9 + fine * 0.5 - 0.3, 0, 1.4) + fire)[..., None] * (1.5, 0.45, 0.04)
    keep = 1 - inside[..., None]
    passes.glow = passes.glow * burn * keep + embers
    passes.colour = ((passes.colour * burn + torn[..., None] * 0.2) * keep
                     + (1 - keep) * (0.003 + spars * (0.1, 0.11, 0.14)) + embers)
    passes.normal = passes.normal * keep
    passes.height = passes.height - inside * 2
    margin = ndimage.distance_transform_edt(passes.alpha > 0.5) / px < grain * (0.55 + fine * 0.12)
    passes.alpha = passes.alpha * (1 - inside * margin)
