"""The racks in the hangar's stores."""

import numpy as np

from space.raster import Array, bell, light, paint, ramp, stack, step, tint

from .frame import Frame, fill

PEG_PITCH = 10


def bay(frame: Frame) -> Array:
    """A pegboard between two uprights, under a lamp that is off in the first frame. It hangs from its top."""
    down, side = frame.y + frame.half, np.abs(frame.x)
    across, along = frame.x % PEG_PITCH - PEG_PITCH / 2, down % PEG_PITCH - PEG_PITCH / 2
    pool = frame.index * bell(side, 13 + 0.5 * down) * step(95, 0, down)
    board = 0.3 * step(-4, 22, down) + 0.62 * pool
    board *= 1 - 0.6 * fill(np.hypot(across, along) - 1.1)
    board += 0.07 * bell(np.hypot(across, along - 0.9) - 1.3, 0.5) * (along > 0)
    upright = 0.16 + 0.3 * bell(side - frame.half + 1, 1.5)
    lamp = np.maximum(side - 13, np.abs(down - 1.5) - 1) - 0.8
    return stack(paint(ramp(board, "070b16 141d33 3c3c48 8c6c4c"), np.ones_like(side)),
                 paint(ramp(upright, "0e1526 33456b 7388b4"), fill(frame.half - 2.5 - side)),
                 paint("ffe8c0" if frame.index else "33456b", fill(lamp)),
                 light(tint(0.4 * frame.index * bell(np.maximum(lamp, 0), 3.5), "ffb860")))


def ledge(frame: Frame) -> Array:
    """The striped lip of a shelf, which repeats along it."""
    lip = fill(np.abs(frame.y) - 1.5)
    stripe = fill(np.abs((frame.x + frame.y) % PEG_PITCH - PEG_PITCH / 2) - PEG_PITCH / 4)
    return paint(ramp(stripe, "10141f c48a2c"), lip)
