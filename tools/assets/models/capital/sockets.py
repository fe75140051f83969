"""Where a hull carries its parts, and the crater that each part hides until it is destroyed."""

from dataclasses import dataclass

import numpy as np

from ..kit import mesh
from ..kit import outline as o
from ..kit.ship import Ship
from . import paints as c
from .plating import block, stud
from .rigging import rubble

# The radius of each part's round base, which covers its crater at any angle.
RADII = {"harrow_turret": 26, "harrow_saw": 34, "harrow_launcher": 30, "harrow_core": 48,
         "samovar_spout": 27, "samovar_hangar": 36, "samovar_valve": 27, "samovar_core": 50,
         "bellows_flamer": 28, "bellows_mortar": 29, "bellows_lens": 30, "bellows_core": 52,
         "dredger_harpoon": 26, "dredger_grab": 29, "dredger_well": 33, "dredger_core": 48,
         "mender_needle": 27, "mender_clamp": 30, "mender_spool": 30, "mender_core": 54}


@dataclass(frozen=True)
class Socket:
    part: str
    x: float
    y: float  # up the picture

    @property
    def radius(self) -> float:
        return RADII[self.part]


def pair(part: str, x: float, y: float) -> tuple[Socket, Socket]:
    return Socket(part, x, y), Socket(part, x, -y)


def crater(s: Ship, socket: Socket) -> None:
    """A barbette standing clear of everything under it, with its middle blown out."""
    r = socket.radius
    probes = np.array([o.polar(r * t, a) for t in (0.1, 0.5, 0.9) for a in range(0, 360, 20)]) + (socket.x, socket.y)
    z = max(float(mesh.heights(part.mesh, probes).max()) for part in s.parts) + 2
    with s.at(socket.x, socket.y, z):
        s.turned(c.GUN, 0, 0, r + 5.5, -z, r + 5.5, 0, r + 3, 3, r, 3, r - 1, 1, z=0, sides=48)
        for _ in s.around(8, 22.5):
            block(s, c.NIGHT, r + 4, 0, -6, 8, 8, 10, 2)
            stud(s, c.ZINC, r + 4.5, 0, 4, 1.3)
        s.turned(c.SOOT, 0, 0, r - 1, 1, r - 2, 5, r * 0.75, 4, r * 0.5, 1.5, z=0)
        for _ in s.around(13, s.random.uniform(0, 90)):
            reach, w, lift = r * s.random.uniform(0.48, 0.8), r * 0.24, s.random.uniform(6, 13)
            s.gem(s.random.choice((c.FRAME, c.RUST, c.GUN)), r * 0.92, -w, 5, r * 0.92, w, 5, r * 0.9, 0, 2,
                  r * 0.8, 0, lift, reach, s.random.uniform(-w, w), lift - 2)
        for _ in s.around(4, s.random.uniform(0, 90)):
            s.tube(c.FRAME, r * 0.85, 0, 5, 1.7, r * 0.5, s.random.uniform(-3, 3), 7, 1.5,
                   r * s.random.uniform(0.05, 0.35), s.random.uniform(-9, 9), 7, 1.1)
            rubble(s, c.SOOT, r * 0.35, r * 0.3, 4, r * 0.12)
