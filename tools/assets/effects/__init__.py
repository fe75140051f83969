"""Shots, explosions and other effects, each a horizontal strip of square frames in gfx/fx/."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pipeline import HERE, ROOT, Job
from space.raster import Array, save

from . import (air, blades, clutter, energy, fence, fire, flames, frost, guns, insects, marks, rays, shots, stores,
               weather, wool)
from .frame import Frame
from .palette import save_indexed

INDEXED_AREA = 60000  # strips of more logical pixels than this are saved with a palette


@dataclass(frozen=True)
class Strip:
    draw: Callable[[Frame], Array]  # its name is the file's name
    size: int  # logical pixels
    frames: int = 1

    @property
    def path(self) -> Path:
        return ROOT / "gfx" / "fx" / f"{self.draw.__name__}.png"

    def make(self) -> None:
        frames = [self.draw(Frame(self.size, index, self.frames)) for index in range(self.frames)]
        if self.size ** 2 * self.frames > INDEXED_AREA:
            save_indexed(np.hstack(frames), self.path)
        else:
            save(np.hstack(frames), self.path)


STRIPS = [
    Strip(shots.shot_orb, 34), Strip(shots.shot_big, 52), Strip(shots.shot_dart, 42), Strip(shots.shot_needle, 60),
    Strip(shots.shot_star, 40), Strip(shots.shot_crescent, 44), Strip(shots.shot_shell, 42),
    Strip(shots.shot_flame, 44), Strip(shots.shot_petal, 44), Strip(shots.shot_seed, 32),
    Strip(shots.shot_gem, 44),

    Strip(guns.bolt_claw, 112, 5), Strip(guns.bolt_hiss, 84, 5), Strip(guns.bolt_stare, 196, 5),
    Strip(guns.bolt_yarn, 60, 5),
    Strip(shots.bolt_shard, 20), Strip(shots.bolt_flak, 26), Strip(shots.bolt_spit, 30), Strip(shots.bolt_ally, 34),

    Strip(fire.blast_small, 80, 14), Strip(fire.blast_medium, 150, 18), Strip(fire.blast_large, 256, 16),
    Strip(fire.muzzle, 44, 4), Strip(fire.impact, 44, 6), Strip(fire.smoke, 48, 10), Strip(fire.fire, 36, 8),
    Strip(fire.flame, 56, 4),

    Strip(energy.emp, 256, 12), Strip(energy.warp, 140, 12),
    Strip(energy.gulp, 48, 8), Strip(energy.shield, 110),
    Strip(energy.shield_arc, 110), Strip(energy.glow, 64), Strip(energy.spark, 20), Strip(energy.dot, 8),
    Strip(energy.star, 12, 4), Strip(energy.pop, 104, 10), Strip(energy.lamp, 128), Strip(energy.vortex, 300),
    Strip(energy.maw, 164, 4),

    Strip(marks.reticle, 44), Strip(marks.lock, 64), Strip(marks.arrow, 32, 2), Strip(marks.mark, 120),
    Strip(marks.warning, 56), Strip(marks.clock, 360), Strip(marks.ward, 26),
    Strip(marks.heart, 18), Strip(marks.radar, 134), Strip(marks.blip, 16, 5),
    Strip(marks.cell, 40),

    Strip(fence.arc, 106, 6), Strip(fence.terminal, 42, 2),

    Strip(stores.bay, 100, 2),

    Strip(weather.well, 360), Strip(weather.cloud, 360, 3), Strip(weather.flare, 256),
    Strip(weather.mote, 90, 4),

    Strip(blades.bolt_sabre, 88, 5), Strip(blades.bolt_scrabble, 28, 5), Strip(blades.boomerang, 36),
    Strip(rays.bolt_yowl, 70, 5), Strip(rays.bolt_prism, 112, 5), Strip(rays.great_bolt, 140),
    Strip(rays.returned, 38),
    Strip(flames.bolt_temper, 58, 5), Strip(flames.flame_lick, 32), Strip(flames.feather, 50),
    Strip(flames.fire_patch, 78, 8), Strip(flames.heat_field, 256, 6),
    Strip(frost.icicle, 36), Strip(frost.snowball, 70), Strip(frost.snowflake, 18), Strip(frost.frost_field, 256),
    Strip(wool.bolt_tangle, 34, 5), Strip(wool.bolt_pompom, 54, 5), Strip(wool.furball, 42),
    Strip(clutter.crockery, 26), Strip(clutter.hurled, 52), Strip(clutter.balloon, 60, 6),
    Strip(insects.moth, 42, 6), Strip(insects.flea, 22, 6),
    Strip(air.whirl, 204), Strip(air.steam, 120, 8),
]


def jobs() -> list[Job]:
    # The shots' palettes and the fire's textures are used by the other modules too.
    shared = [HERE / name for name in ("space/raster.py", "space/noise.py", "effects/frame.py", "effects/shots.py",
                                       "effects/fire.py", "effects/palette.py", "effects/brush.py")]
    return [Job(strip.path.stem, [strip.path],
                [*shared, Path(inspect.getfile(strip.draw)), f"{strip.size} {strip.frames}"],
                strip.make) for strip in STRIPS]
