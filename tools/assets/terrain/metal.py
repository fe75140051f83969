"""Walls of metal."""

import numpy as np

from space.raster import bell, mix, ramp, rgb, step, tint, unit

from .surface import Surface, band, dome, inside, profile, shoulder
from .tile import Tile, centred


def plating(t: Tile) -> Surface:
    """A Greeble hull: an armoured kerb, a trench of pipes, and riveted plates."""
    turned = (t.x // 80 + t.y // 80) % 2 == 0
    lengthways, crossways = np.where(turned, t.x, t.y), np.where(turned, t.y, t.x)
    ends, sides = np.abs(centred(lengthways, 80)), np.abs(centred(crossways, 40))
    seam = np.minimum(ends, sides)
    s = Surface(t, mix(rgb("565474"), "5e5a7c", crossways // 40 % 2), 9 + shoulder(seam - 0.3, 1.8), 0.2, 0.27)
    rivet = np.hypot(sides - 5, centred(lengthways - 5, 10))
    s.height += dome(rivet, 1.7) * 1.2
    vent = np.hypot(np.maximum(14 - sides, 0), centred(lengthways - 40, 6))
    s.height -= inside(1.2 - vent) * inside(ends - 25) * (crossways // 40 % 2) * turned * 0.8
    s.mottle(0.2 * inside(1.5 - rivet) - 0.4 * bell(seam, 0.7))

    s.lay(inside(28.5 - t.depth), "605e80", 10 + shoulder(1.6 - np.abs(t.depth - 26.9), 1.2) * 1.2, 0.4)
    s.lay(inside(25.5 - t.depth), "1a1722", 4)
    s.lay(band(t.depth, 17, 3.1), "6c7484", 6 + 3.2 * dome(t.depth - 17, 3.3), 0.8, 0.7)
    s.lay(band(t.depth, 22.8, 1.7), "a06a44", 7.5 + 1.8 * dome(t.depth - 22.8, 1.9), 0.7, 0.8)
    off = np.abs(t.along - 40)
    ribbed = inside(13 - off) * band(t.depth, 17, 3.5) * t.odd
    s.lay(ribbed, "45434f", 6.4 + 3.2 * dome(t.depth - 17, 3.8) + 0.5 * np.cos(t.along * 2), 0.4)
    s.lay(band(off, 13, 1.6) * band(t.depth, 19.3, 5.8) * t.odd, "7c8098", 10.5, 0.5, 0.5)
    box = np.minimum(12 - off, 5.8 - np.abs(t.depth - 19.3))
    s.lay(inside(box) * (not t.odd), "444460", 9.5 + 1.8 * unit(box / 1.6), 0.4)
    slits = inside(box - 2.6) * band(centred(t.along - 40, 5), 0, 1.3) * (not t.odd)
    s.lay(slits, "101408", 10.8)
    s.kindle(slits * 0.7 + 0.03 * step(-5, 4, box) * (not t.odd), "62b010")

    joint, block = t.course(2)
    kerb = profile(t.depth, (0, 0), (0.8, 2.5), (5.5, 10), (11.6, 10.6), (13, 9)) - 1.6 * bell(joint, 0.8)
    s.lay(inside(13 - t.depth), ramp(block, "504884 5c5690 64667c 564e8c"), kerb, 0.45, 0.2)
    s.mottle(-0.6 * bell(joint, 0.6) * inside(13 - t.depth))
    bolt = np.hypot(joint - 5, t.depth - 8.6)
    s.lay(inside(1.6 - bolt), "9094ac", kerb + 1.4 * dome(bolt, 1.8), 0.6, 0.6)
    s.wear(t.near * unit(0.4 + 0.25 * t.noise(9)), "a8acc8")
    s.mottle(t.noise(16) * 0.04 * t.near)
    return s


def brass(t: Tile) -> Surface:
    """The wards of a lock: stepped, toothed and screwed down on a plate milled into a maze."""
    u, v = np.abs(centred(t.x - 40, 80)), np.abs(centred(t.y - 40, 80))
    ring = np.maximum(u, v)
    gate = np.where((ring // 13.34 + t.x // 80 + t.y // 80) % 2 == 0, u, v)
    slot = np.minimum(2.6 - np.abs(centred(ring - 20 / 3, 40 / 3)), gate - 4)
    s = Surface(t, mix(rgb("80683c"), "685430", inside(slot)), 9 - step(-0.8, 0.8, slot) * 0.6, 0.3, 0.17)
    s.metal += 1

    height = profile(t.depth, (0, 0), (0.6, 2), (4.5, 7), (8, 7.3), (8.8, 4.5), (16.2, 4.5), (17, 9), (19, 11),
                     (26, 11), (28, 9))
    tooling = np.sin(t.depth * 3.3) * 0.03 + np.sin(t.depth * 1.7 + 1) * 0.025
    polish = tint(1 + tooling + t.noise(50, 25) * 0.11, "b08c44")
    s.lay(inside(28 - t.depth), polish, height, 0.9, 1)
    s.stain(band(t.depth, 12.5, 4.2), "3c2e14")
    off = np.abs(t.along - 40)
    tooth = np.minimum(np.maximum(7 - off, 3.5 - np.abs(off - 19)), 14.2 - t.depth)
    s.lay(inside(tooth) * inside(t.depth - 7.5), polish, 6 + 1.3 * unit(tooth / 1.2), 0.9, 1)
    screw = t.along - 40 + 1j * (t.depth - 22.5)
    s.lay(inside(4.6 - np.abs(screw)), "30240e", 11.4)
    s.lay(inside(3.7 - np.abs(screw)), "545c68", 11.6 + 1.5 * dome(np.abs(screw), 4), 0.7, 1)
    kerf = band((screw * np.exp(3j * t.chance("slot"))).imag, 0, 0.7) * inside(3.7 - np.abs(screw))
    s.lay(kerf, "14141a", 11.6)
    s.stain(step(0.7, 2.2, t.noise(12)) * t.near * 0.3, "4c5430")
    s.wear(0.5 * t.near, "f0dc9c")
    return s
