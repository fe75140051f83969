"""The Hairball: locks of ginger fur combed round a ball, with some of what it has swallowed sticking out."""

import math
from collections import defaultdict

import numpy as np

from ..kit import enamels as e
from ..kit import mesh
from ..kit import outline as o
from ..kit import palette as p
from ..kit.catalogue import model
from ..kit.palette import Material
from ..kit.parts import coil
from ..kit.ship import Ship
from .pickups import sprig
from .swarm import mite

RADIUS = 84
SQUASH = 0.6  # flatter than a sphere, so that no side of it is dark as it spins
# From the darkest tabby stripe to cream. The glow stands in for light scattered between the hairs.
COAT = tuple(Material(colour, 0, 0.55, 0.38, 0.08)
             for colour in ("#b8480c", "#dc6610", "#f0861c", "#f5a844", "#f4d29a", "#f8e8c8"))
STEPS = 12  # points along a hair


def height(distance: np.ndarray) -> np.ndarray:
    """Of the ball's surface, at distances from its middle."""
    return np.sqrt(np.maximum(RADIUS ** 2 - distance ** 2, 0)) * SQUASH


def lock(s: Ship, distance: float, bearing: float, length: float, outward: float, curl: float) -> np.ndarray:
    """The (x, y) path of a lock that sets off `outward` radians from the way round the ball, and bends by `curl`."""
    t = np.linspace(0, 1, STEPS)
    heading = bearing + math.pi / 2 - outward + curl * t ** 1.5 + s.random.uniform(-0.25, 0.25)
    root = distance * np.array([math.cos(bearing), math.sin(bearing)])
    return root + np.cumsum(np.c_[np.cos(heading), np.sin(heading)], 0) * length / STEPS


def hairs(s: Ship, path: np.ndarray, width: float, count: int, thickness: float) -> list[mesh.Mesh]:
    """Hairs that arch over the ball along a lock's path, and gather at its tip."""
    t = np.linspace(0, 1, STEPS)
    along = np.gradient(path, axis=0)
    across = along[:, ::-1] * (1, -1) / np.linalg.norm(along, axis=1, keepdims=True)
    lift = s.random.uniform(2, 9)
    made = []
    for offset in np.linspace(-1, 1, count):
        xy = path + across * (offset * width * (1 - t ** 2) + s.random.uniform(-4, 4) * t ** 3)[:, None]
        z = height(np.hypot(*xy.T)) - 2 + np.sin(t * 2.1) * (lift + 2.5 * (1 - offset ** 2))
        made.append(mesh.tube(np.c_[xy, z, 0.15 + thickness * s.random.uniform(0.7, 1.3) * (1 - t ** 2)], 4))
    return made


def fur(s: Ship) -> None:
    by_shade: dict[int, list[mesh.Mesh]] = defaultdict(list)

    def grow(path: np.ndarray, width: float, count: int, thickness: float = 0.75) -> None:
        x, y = path[STEPS // 2]
        stripe = math.sin(3 * math.atan2(y, x) - math.hypot(x, y) / 15)  # three spiral arms
        shade = 3.7 + stripe * 1.6 - 1.9 * min(math.hypot(x, y) / RADIUS, 1) ** 3  # darker at the rim, to look round
        for hair in hairs(s, path, width, count, thickness):
            by_shade[int(np.clip(shade + s.random.uniform(-0.7, 0.7), 0, len(COAT) - 1))].append(hair)

    between = s.random.uniform
    s.ball(COAT[1], 0, 0, RADIUS, 0, SQUASH)
    for index in range(230):  # spread evenly, as a sunflower's seeds are
        distance = (RADIUS - 6) * math.sqrt((index + 0.5) / 230)
        grow(lock(s, distance, index * 2.39996, between(24, 30) + distance * 0.14, 0.3, between(0, 2.2)), 6, 12)
    for bearing in np.linspace(0, math.tau, 9, endpoint=False):  # the crown, which the rest are combed away from
        grow(lock(s, 13, bearing, 30, -1.3, 1), 5, 12)
    for bearing in np.linspace(0, math.tau, 38, endpoint=False):  # the ruff
        grow(lock(s, RADIUS - 12, bearing, between(24, 40), between(0.6, 1.1), between(-0.6, 1.1)), 8, 14)
    for bearing in np.linspace(0, math.tau, 17, endpoint=False):  # stray wisps
        grow(lock(s, RADIUS - 2, bearing, between(38, 50), between(1.1, 1.6), between(1.6, 3.4)), 2, 3, 1.3)
    for shade, solids in by_shade.items():  # one part for each shade, as thousands would be slow to render
        starts = np.cumsum([0] + [len(solid.points) for solid in solids])
        s.add(mesh.Mesh(np.vstack([solid.points for solid in solids]),
                        np.vstack([solid.faces + start for solid, start in zip(solids, starts)])), COAT[shade], 80)


@model(220)
def hairball(s: Ship) -> None:
    with s.at(36, 32, 54, 40, 1, -14):
        mite(s)
    with s.at(-40, 38, 56, 130, 2):
        sprig(s)
    with s.at(-52, -30, 50, pitch=18):
        s.slab(o.cog(0, 0, 13, 9) - o.disc(0, 0, 4.4), e.SILVER, 3, 1, 0)
    with s.at(44, -50, 42, -55):
        coil(s, -6, 40, 6.5, 1.5, 5, e.SILVER)
    with s.at(-80, 8, 38, 165):
        s.rod(e.SILVER, -10, 2.8, 18, 2.8)
        coil(s, -8, 14, 2.8, 0.8, 7, p.IRON)
        s.rod(e.BRIGHT_PURPLE, 17, 7.5, 23, 7.5, sides=6)
    with s.at(2, -42, 57, 20, roll=14):
        s.slab(o.disc(0, 0, 9.5) - o.union([o.disc(*o.polar(3.6, a), 1.5) for a in range(0, 360, 90)]),
               e.DEEP_TEAL, 2, 0.6, 0)
        s.dome(o.ring(0, 0, 7.4, 10), e.DEEP_TEAL, 1.6, 1.6)
    fur(s)
