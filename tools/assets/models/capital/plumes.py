"""Exhaust, flame and steam, painted behind a finished hull."""

import math
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageColor

from ..kit.finish import blur


@dataclass(frozen=True)
class Plume:
    x: float
    y: float
    radius: float
    length: float
    colour: str = "#84f020"
    bearing: float = 0
    billow: float = 0.07  # a jet is nearly smooth; steam is about 0.3


def underlay(picture: Image.Image, plumes: tuple[Plume, ...], scale: int) -> Image.Image:
    y, x = np.mgrid[:picture.height, :picture.width].astype(np.float32)
    x, y = (x - picture.width / 2) / scale, (picture.height / 2 - y) / scale
    noise = blur(np.random.default_rng(2).standard_normal(x.shape), 3.2 * scale)
    noise /= noise.std()
    layer = np.array(picture, np.float32) * (1, 1, 1, 0)
    for plume in plumes:
        cos, sin = math.cos(math.radians(plume.bearing)), math.sin(math.radians(plume.bearing))
        t = ((x - plume.x) * cos + (y - plume.y) * sin) / plume.length
        across = ((y - plume.y) * cos - (x - plume.x) * sin) / plume.radius
        width = np.maximum(1 + t * (plume.billow * 5 - 0.8), 0.1)
        heat = np.clip(1 - t, 0, 1) * np.clip(1 - (across / width) ** 2, 0, 1) * (t > -0.1)
        heat = np.clip(heat * (1 + noise * plume.billow), 0, 1)
        tint = np.array(ImageColor.getrgb(plume.colour))
        colour = tint + ((255, 255, 225) - tint) * heat[..., None] ** 2.5
        layer[heat > 0] = np.dstack([colour, np.minimum(heat * (1.6 - plume.billow * 2), 1) * 255])[heat > 0]
    behind = Image.fromarray(layer.astype(np.uint8))
    behind.alpha_composite(picture)
    return behind
