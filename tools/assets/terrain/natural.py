"""Walls of stone and coral."""

from collections.abc import Iterator

import numpy as np

from space.raster import Array, bell, mix, ramp, rgb, step

from .surface import Surface, band, dome, inside, profile, shoulder
from .tile import SIDE, Tile, centred, luck


def rock(t: Tile) -> Surface:
    """Ledges of bedded stone, split off along rows of drill holes."""
    _, crack, block = t.cells(24, 1)
    _, _, flake = t.cells(150, 0.6)
    _, parting, slab = t.cells(70, 0.7, 3)
    outline = t.depth + t.slack * np.clip((block - 0.5) * 5 + (flake - 0.5) * 2.5 - 2 * bell(crack, 1.4), -3.3, 3.3)
    bed = outline + step(0, 12, t.depth) * t.near * ((block - 0.5) * 13 + t.noise(40, 8))
    face = step(31, 27, bed) * step(39, 34, t.depth)
    height = profile(bed, (0, 0), (4.5, 6), (9, 6.4), (12.5, 10.6), (18, 11), (22, 15.5), (28, 16))
    height += t.noise(22, 2.5) * 0.26 + (flake - 0.5) * 0.7 * face - bell(crack, 0.8) * 1.8 * face
    height += (slab * 0.9 + shoulder(parting, 2.2) * 0.45) * (1 - face)
    strata = ramp(bed / 30, "8c8078 a39484 5c5450 b9a284 b08c60 64564c a89c8c 9c8c78 887e74")
    s = Surface(t, mix(ramp(slab, "78706c 7c746e 827870"), strata, face), height, 0.06, 0.2)
    s.mottle(((block - 0.5) * 0.25 + t.noise(4, 1.5) * 0.025 + 0.06 * np.sin(bed * 2.3)) * face)
    s.outline = outline
    across = centred(t.along - 40, 10)
    drilled = band(t.along, 40, 15) * t.odd * step(22, 20, t.depth)
    bore = np.hypot(across, np.maximum(t.depth - 15 - 3 * t.chance("bore", np.rint(t.along / 10) * 10), 0))
    s.lay(drilled * inside(2.8 - bore), "8a8076", np.minimum(height, 1 + t.depth * 0.68) - 2.6 * dome(bore, 3))
    s.wear(0.45 * t.near, "d8c8b0")
    return s


def _growths(t: Tile) -> Iterator[tuple[complex, float, np.random.Generator]]:
    """Where coral heads grow, how large, and dice for each. Those on a side belong to both of its tiles."""
    for edge in t.edges:
        for end, inward in edge.crossings():
            for depth, radius in ((22.0, 9.0), (9.0, 10.5)):
                dice = luck(f"head {inward:.0f}".replace("-0", "0"), end + inward * depth)
                yield end + inward * depth, radius, dice
        length = abs(edge.end - edge.start)
        dice = luck(f"heads {edge.end - edge.start}", edge.start)
        for _ in range(90):
            radius = dice.uniform(5, 15)
            depth = radius - 2 + dice.random() ** 2 * 14
            place = edge.point(dice.uniform(0, SIDE), depth * SIDE / length)
            clear = np.minimum(abs(centred(place.real, SIDE)), abs(centred(place.imag, SIDE)))
            if clear > radius + 2 and (depth + radius) * SIDE / length < 35:
                yield place, radius, np.random.default_rng(dice.integers(1 << 30))


def _coral(s: Surface, place: complex, radius: float, dice: np.random.Generator) -> None:
    t = s.tile
    offset = t.place - place
    bearing = np.angle(offset) + dice.uniform(0, 6)
    reach = np.abs(offset) * (1 + 0.11 * np.sin(bearing * 3) + 0.07 * np.sin(bearing * 5 + 1))
    height = 5 + dice.uniform(0, 2.5) + dome(reach, radius) * radius * 0.5
    kind = dice.choice(5, p=(0.22, 0.13, 0.2, 0.2, 0.25))
    relief: Array
    if kind == 0:  # brain coral
        relief = np.abs(t.noise(4.2, 5, name="brain")).clip(0, 1)
        colour = ramp(relief, "34401c 687438 84884c")
    elif kind == 1:  # star coral
        relief = step(0.3, 1.9, t.cells(1300)[0])
        colour = ramp(relief, "382010 7c5028 94642c")
    elif kind == 2:  # mushroom coral
        relief = (0.5 + 0.5 * np.cos(bearing * round(radius * 1.9))) * step(1, 4, reach)
        height -= 2.5 * bell(reach, radius * 0.3)
        colour = ramp(relief * 0.5 + reach / radius * 0.5, "0c3440 1c6470 48948c")
    elif kind == 3:  # tube sponges
        centre, border, _ = t.cells(420)
        relief = step(1, 2.1, centre) * step(0, 0.9, border) * 1.8
        colour = ramp(relief / 1.8, "101c30 284868 487498")
    else:  # a crust of barnacles
        centre, border, _ = t.cells(560)
        relief = profile(centre, (0.8, 0), (1.5, 2.2), (3.6, 0)) * step(0, 0.6, border)
        colour = mix(rgb("243838"), ramp(centre / 3.6, "101410 20241c b0b098 848c78 546458"), step(0, 0.7, border))
    height = height + relief * 0.8
    mask = inside(radius - reach) * inside((height - s.height) * 2) * inside(t.depth + 3)
    s.lay(mask, colour, height, 0.2)
    s.outline = np.maximum(s.outline, np.minimum(radius - reach, t.depth + 3 * t.slack))


def reef(t: Tile) -> Surface:
    """Coral heads and barnacles along a shelf of old brain coral."""
    centre, border, _ = t.cells(230, 0.7)
    outline = t.depth + t.slack * np.clip(1.6 - centre * 0.55, -3, 2)
    folds = shoulder(np.abs(t.noise(12, 15, name="folds")), 1.2)
    relief = folds * (1 - t.near) * 0.9 + shoulder(border, 4) * 1.8 * t.near
    s = Surface(t, ramp(folds, "385c60 446c6c"), 4.5 * shoulder(outline, 6) + relief, 0.1, 0.27)
    s.outline = outline
    grown: list[tuple[complex, float]] = []
    for place, radius, dice in _growths(t):
        shared = place.real % SIDE == 0 or place.imag % SIDE == 0
        if shared or all(abs(place - other) > 0.68 * (radius + size) for other, size in grown):
            grown.append((place, radius))
            _coral(s, place, radius, dice)
    return s
