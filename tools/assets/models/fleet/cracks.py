"""Branching cracks, for stone."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from ..kit import outline as o


class Grain(NamedTuple):
    """How a stone cracks. Angles are in degrees."""
    stride: float  # the longest step
    wander: float  # how far a step may stray from the heading
    taper: float  # the share of its width that is left after a step
    finest: float  # the width at which it ends
    forking: float  # the chance of a branch at each step
    fork: float  # the angle of a branch
    overlap: float  # added round each step, so that they join


def crack(chance: random.Random, grain: Grain, x: float, y: float, heading: float, width: float) -> Iterator[o.Shape]:
    """The steps of a crack and of its branches."""
    while width > grain.finest:
        dx, dy = o.polar(chance.uniform(3, grain.stride), heading + chance.uniform(-grain.wander, grain.wander))
        yield o.stroke(width, x, y, x + dx, y + dy).buffer(grain.overlap, 1)
        x, y, width = x + dx, y + dy, width * grain.taper
        if chance.random() < grain.forking:
            yield from crack(chance, grain, x, y, heading + chance.choice((-grain.fork, grain.fork)), width * 0.8)
