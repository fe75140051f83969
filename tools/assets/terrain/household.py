"""Walls made of what a house is made of, or keeps in its cupboards."""

import numpy as np

from space.raster import Array, bell, mix, ramp, rgb, step, tint, unit

from .surface import Surface, band, dome, inside, profile, shoulder
from .tile import Tile, centred

COBALT = "1c3c9c"


def _blossom(offset: Array, radius: float) -> Array:
    """Five petals about a dotted heart."""
    reach = np.abs(offset)
    petal = np.abs(np.cos(2.5 * np.angle(offset)))
    wash = inside(radius * (0.5 + 0.5 * petal ** 0.6) - reach) * (0.65 + 0.35 * step(0.3, 0.8, reach / radius))
    return wash * (1 - band(reach, radius * 0.3, 0.45))


def china(t: Tile) -> Surface:
    """A rolled rim and a flowered border round a cobalt ground of waves."""
    waves = np.zeros_like(t.x)
    for back in (-1, 0, 1, 2):
        row = np.floor(t.y / 10) + back
        reach = np.hypot(centred(t.x + row % 2 * 20, 40), t.y - row * 10)
        waves += (band(centred(reach - 19.2, 5), 0, 0.7) - waves) * inside(20 - reach)
    height = profile(t.depth, (7, 7.5), (10, 6.6), (22, 8.4), (25, 9.6), (28, 8.6)) + t.noise(30, 14) * 0.12 * t.near
    height = height * shoulder(t.depth, 6.5) + 1.2 * bell(t.depth - 5, 2.6)
    s = Surface(t, mix(rgb("304884"), "4864a8", waves), height, 0.3 + 1.2 * t.near, 0.26)
    s.stain(inside(26.5 - t.depth), "c4ccd8")

    sway = np.sin(t.fan * np.pi / 20)
    ink = band(t.depth, 16 + 3 * sway, 0.6)
    leaf = (centred(t.fan - 10, 20) + 1j * ((t.depth - 16) * np.sign(sway) + 1.6)) * np.exp(0.55j)
    ink = np.maximum(ink, 0.85 * inside(1.9 * (1 - (leaf.real / 4.6) ** 2) - np.abs(leaf.imag)))
    for edge in t.edges:
        for place in (edge.point(40, 16), *(end + inward * 16 for end, inward in edge.crossings())):
            ink = np.maximum(ink * inside(np.abs(t.place - place) - 5), _blossom(t.place - place, 5.6))
    ink = np.maximum(ink * band(t.depth, 16, 7.5), band(t.depth, 8, 1.1) + band(t.depth, 23.8, 0.55))
    s.stain(ink * (0.92 + 0.08 * t.noise(5)), COBALT)
    s.stain(band(t.depth, 27, 0.9), "b89848")
    s.stain(bell(t.cells(90, 1)[1], 0.3) * 0.22 * t.near, "484438")

    where, size = 28 + 24 * t.chance("chip"), 5 + 7 * t.chance("size")
    chip = size - np.hypot((t.along - where) * 0.8, t.depth) + t.noise(9, 3) * 0.9 - (0 if t.odd else 20)
    s.lay(inside(chip), tint(1 + 0.05 * t.noise(2), "a4987c"), np.minimum(height - 0.9, height - chip * 0.3), 0)
    s.outline = t.depth - np.clip(chip * 0.35, 0, 3)
    return s


def firebrick(t: Tile) -> Surface:
    """Two courses of coping round a sooty bond, with embers in the joints."""
    upright, level, number = t.bond(5, 10, 0.5)
    joint = np.minimum(np.minimum(upright, level), t.depth - 23)
    head, outer = t.course(3)
    is_outer, is_inner = t.depth < 12, t.depth < 23
    third = np.clip(np.floor(t.along / 80 * 3), 0, 2)
    inner_joint = np.minimum(np.abs(np.abs(t.along - 40) - 40 / 3), t.to_side)
    joint = np.where(is_inner, np.minimum(inner_joint, 5.5 - np.abs(t.depth - 17.5)), joint)
    joint = np.where(is_outer, np.minimum(head, 12 - t.depth), joint) + t.noise(7, 1.5) * 0.24
    number = np.where(is_outer, outer, np.where(is_inner, t.chance("inner", third * 20 + 20),
                                                0.45 + (number - 0.5) * 0.35))
    outline = t.depth + t.slack * (t.noise(9, 2) * 0.35 - 1.6 * bell(head, 1.5))
    bed = np.where(is_outer, 7.5, np.where(is_inner, 10, 8.5))
    height = (bed + 2 * shoulder(joint - 0.7, 2)) * shoulder(outline, 5) + t.noise(6) * (0.07 + 0.11 * t.near)
    s = Surface(t, ramp(number, "54301e 784024 884e2c 98683c a48454"), height, 0.05, 0.24)
    s.outline = outline
    s.mottle(t.noise(2.5) * 0.04 * t.near)
    s.wear(0.3 * t.near, "b89c70")
    s.stain(step(-1.1, 1.3, t.noise(26, 3)) * 0.8 * t.near * step(0, 10, t.depth) + 0.5 * (1 - t.near), "302e2e")
    s.stain(inside(0.9 - joint), "1c1614")
    heat = step(0, 1.3, t.noise(34, 5, name="heat") + 0.3 * t.noise(4)) * step(3, 10, t.depth) * t.near
    s.kindle(bell(joint.clip(0), 0.75) * (heat + 0.02 * step(3, 10, t.depth)), ramp(heat, "e05408 f87410 ffb030"))
    s.kindle(bell(joint, 2.8) * heat * 0.09, "f06c10")
    return s


def tiles(t: Tile) -> Surface:
    """Bullnose tiles and a cream liner round a field of square ones."""
    upright, level, number = t.bond(6, 6)
    joint = np.minimum(np.minimum(upright, level), t.depth - 21)
    pillow = shoulder(upright - 0.8, 3.5) * shoulder(level - 0.8, 3.5) * shoulder(t.depth - 21.8, 2.5)
    glaze = ramp(0.45 + (number - 0.5) * (0.16 + 0.4 * t.near) + (1 - pillow) * 0.25, "245c60 347878 549c94")
    s = Surface(t, glaze, 8 + pillow * 1.3 + t.noise(20, 10) * 0.1 * t.near, 0.7 + 0.3 * t.near, 0.2)
    s.lay(inside(0.8 - joint), "88a098", 8.5)

    s.lay(inside(21 - t.depth), "7c8478", 8.1 * shoulder(t.depth - 1, 8))
    liner = np.minimum(2.7 - np.abs(t.depth - 17.7), np.abs(t.along - 40) - 0.5)
    s.lay(inside(liner), "b8b898", 8.2 + shoulder(liner, 2.7) * 1.8, 1)
    head, block = t.course(2)
    nose = np.minimum(head, 14.3 - t.depth) - 0.7
    height = (8 + 1.8 * shoulder(nose, 3.2)) * shoulder(t.depth, 9.5) + t.noise(16, 8) * 0.12
    glaze = ramp(0.2 + block * 0.45 + 0.3 * step(2, 0, nose) + t.noise(12, 4) * 0.05, "1c7070 349488 74b8a4")
    s.lay(inside(nose), glaze, height, 1.5)
    s.stain(bell(t.cells(22, 1.2)[1], 0.32) * step(0.2, 0.8, t.noise(40, 12)) * t.near * 0.7, "0c2c2c")
    s.stain(unit(1 - s.gloss) * t.near * step(-0.3, 1.6, t.noise(14, 2)) * 0.6, "3c4430")
    s.outline = t.depth - bell(head, 1.2)
    return s


def timber(t: Tile) -> Surface:
    """A moulded skirting on an iron-strapped beam, round raised panels."""
    upright, level, _ = t.bond(4, 2)
    frame = np.minimum(upright, level)
    rail = level < 5.5
    grain = np.where(rail, t.noise(4, 1.2, 10), np.sin(t.x * np.pi * 0.55 + t.noise(60, 25) * 2))
    s = Surface(t, ramp(0.5 + grain * 0.09, "4c3624 644830 7c5c3c"),
                profile(frame, (5, 9), (6.5, 7.4), (7.5, 7.4), (11.5, 8.9)), 0.15, 0.27)

    flow = t.depth + t.noise(55, 22) * 0.9
    knot = np.hypot((t.along - 34 - 12 * t.chance("knot")) * 0.5, t.depth - 20.5)
    knotted, strapped = not t.odd, t.odd
    flow += bell(knot, 4.5) * 5 * knotted
    grain = np.sin(flow * 2.9) * 0.5 + np.sin(flow * 1.3 + 2) * 0.5 + t.noise(3) * 0.25
    beam = 9 + 3.5 * shoulder(7 - np.abs(t.depth - 20.5), 2.4) + grain * 0.16 + t.noise(14, 6) * 0.15
    s.lay(inside(27.5 - t.depth), ramp(0.5 + grain * 0.2, "463424 705638 8c7048"), beam, 0.12)
    s.stain(bell(knot, 1.9) * knotted * 0.8, "28180c")
    shake = bell(flow - 19, 0.45) * step(0.2, 0.9, t.noise(40, 14, name="shake"))
    s.lay(shake, "1c1008", beam - 1.2)
    skirting = profile(t.depth, (0, 0), (0.7, 2.5), (2, 4.4), (3.6, 5), (5, 4.4), (5.8, 4), (7.5, 4.8), (9, 6.6),
                       (10.5, 8.6), (12, 9.2), (13.5, 8.4))
    s.lay(inside(13.5 - t.depth), ramp(0.5 + grain * 0.14, "603c20 885c34 a47848"), skirting, 0.8)
    s.wear(t.near * unit(0.3 + 0.2 * t.noise(10)), "c8ac80")

    strap = np.minimum(4.5 - np.abs(t.along - 40), 8.5 - np.abs(t.depth - 20.5))
    s.lay(inside(strap) * strapped, ramp(0.4 + t.noise(6) * 0.2, "383a44 4c4c54 68442c"), beam + 1.2, 0.5, 0.5)
    nail = np.hypot(t.along - 40, np.abs(t.depth - 20.5) - 3.8)
    s.lay(inside(1.7 - nail) * strapped, "8c8c94", beam + 1.2 + 1.3 * dome(nail, 1.9), 0.6, 0.6)
    return s


def cardboard(t: Tile) -> Surface:
    """A cut edge that shows its flutes, a torn face, and parcel tape."""
    ribs = np.cos(t.x * np.pi / 4)
    kraft = ramp(0.5 + t.noise(2.5, 1.5) * 0.06 + t.noise(30, 4) * 0.05 * t.near, "80644c 9c7c58 b49468")
    score = np.abs(centred(t.y - 40, 80))
    s = Surface(t, kraft, 10 + ribs * 0.24 * step(0, 4, score) - bell(score, 1.6) * 0.7, 0.03, 0.16)
    torn = np.minimum(14 + 9 * t.noise(60, 22, name="tear"), 30) - t.depth + t.noise(5, 2) * 0.6
    s.stain(step(-2.4, -1.4, torn) * 0.8, "c8b088")
    s.lay(inside(torn), ramp(0.5 + ribs * 0.3, "705434 a07c50"), 8.8 + ribs * 0.9)

    depth = t.depth + t.slack * t.noise(22, 6) * 0.4
    slope = profile(depth, (0, 0), (1, 3), (14, 8.5))
    s.lay(inside(14 - depth), ramp(np.abs(depth - 7.5) / 7, "584024 80603c"), slope - 1.6)
    phase = np.clip(t.along, 0, 80) * np.pi * 4 / 40
    flute = np.abs(depth - 7.3 + 4.3 * np.cos(phase)) / np.hypot(1, 1.35 * np.sin(phase))
    s.lay(inside(1.1 - flute), "bc9c6c", slope + 0.5 * dome(flute, 1.4))
    s.lay(inside(2.6 - depth), "b8986c", 4.2 * shoulder(depth, 2.2))
    s.lay(band(depth, 13.4, 1.3), "d0ac78", 9.6 + 0.9 * dome(depth - 13.4, 1.5))
    s.outline = depth

    if t.odd:
        strip = (t.along - 40 + 1j * (t.depth - 14)) * np.exp(0.3j * (t.chance("skew") - 0.5))
        tape = np.minimum(12 - np.abs(strip.real), 11 + np.abs(centred(strip.real, 4)) - strip.imag)
        creases = bell(strip.imag + strip.real * 0.5 - 2, 0.9) + bell(strip.imag - strip.real * 0.3 + 5, 0.8)
        s.lay(inside(tape), mix(s.colour, "b89048", 0.72), 10.8 * shoulder(depth, 13) + creases * 0.45, 1.2)
    return s
