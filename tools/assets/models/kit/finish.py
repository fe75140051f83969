"""Develops render passes into a sprite: shaded crevices, bright edges, glow and a dark keyline."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image
from scipy import ndimage

EXPOSURE = 1.22


@dataclass
class Passes:
    colour: np.ndarray  # linear, straight alpha
    alpha: np.ndarray
    height: np.ndarray  # logical pixels
    normal: np.ndarray  # in the camera's frame
    glow: np.ndarray
    density: float  # samples per logical pixel


def blur(picture: np.ndarray, sigma: float) -> np.ndarray:
    return ndimage.gaussian_filter(picture, (sigma, sigma, 0)[:picture.ndim], truncate=3)


def bleed(picture: np.ndarray, known: np.ndarray) -> np.ndarray:
    """Gives every pixel the value of the nearest known one."""
    return picture[tuple(ndimage.distance_transform_edt(~known, return_distances=False, return_indices=True))]


def _shaded(passes: Passes) -> np.ndarray:
    px = passes.density
    height = bleed(passes.height, (passes.alpha > 0.99) & (passes.height > -400))
    crevice = sum(weight * np.clip((blur(height, r * px) - height) / r, 0, 1)
                  for r, weight in ((0.45, 0.55), (1.4, 0.5), (4, 0.4)))
    bend = np.gradient(passes.normal[..., 0], axis=1) - np.gradient(passes.normal[..., 1], axis=0)
    edge = np.clip(blur(bend, 0.14 * px) * px * 0.8 - 0.25, 0, 1)[..., None]
    lit = np.maximum(passes.colour - passes.glow, 0)
    lit = lit * np.exp(-np.asarray(crevice)[..., None] * (1.45, 1.4, 1.1))
    rim = np.clip(2 - 2 * blur(passes.alpha, 0.9 * px), 0, 1)[..., None]
    lit = lit * (EXPOSURE + rim * 0.6) + rim * (0.04, 0.07, 0.13)
    return lit * (1 + 0.55 * edge) + edge * 0.1 * lit.max(2, keepdims=True) + passes.glow


def _toned(linear: np.ndarray) -> np.ndarray:
    """Rolls highlights off towards white, and encodes for the screen."""
    linear = linear + np.maximum(linear.max(2, keepdims=True) - 1.1, 0) * 0.16
    soft = np.where(linear < 0.7, linear, 1 - 0.3 * np.exp((0.7 - np.maximum(linear, 0.7)) / 0.3))
    return np.where(soft < 0.0031, soft * 12.92, 1.055 * np.maximum(soft, 0) ** (1 / 2.4) - 0.055)


def develop(passes: Passes, size: tuple[int, int], path: Path) -> None:
    px, alpha = passes.density, passes.alpha[..., None]
    glow = passes.glow * alpha
    colour = _toned(_shaded(passes) + blur(glow, 0.7 * px) * 0.14 + blur(glow, 2 * px) * 0.22) * alpha
    keyline = np.clip(0.55 * px + 0.7 - ndimage.distance_transform_edt(passes.alpha < 0.5), 0, 1)[..., None] * 0.8
    colour = colour + keyline * (1 - alpha) * (0.03, 0.03, 0.07)
    layers = np.dstack([colour, alpha + keyline * (1 - alpha)]).astype(np.float32)
    small = np.dstack([np.asarray(Image.fromarray(layers[..., i]).resize(size, Image.Resampling.HAMMING))
                       for i in range(4)])
    opacity = np.clip(small[..., 3], 0, 1)
    opacity[opacity < 0.03] = 0
    colour = bleed(small[..., :3] / np.maximum(small[..., 3:], 1e-3), opacity > 0)
    colour = np.clip(colour + (colour - blur(colour, 1.2)) * 0.3, 0, 1)
    colour[~ndimage.binary_dilation(opacity > 0, iterations=4)] = 0.04
    # Six bits a channel cannot be told from eight on these surfaces, and compress far better.
    pixels = np.dstack([np.round(colour * 63) / 63, opacity])
    Image.fromarray(np.round(pixels * 255).astype(np.uint8)).save(path, optimize=True)
