"""The racks in the hangar's stores."""

import numpy as np

from space.raster import Array, bell, light, paint, ramp, stack, step, tint

from .frame import Frame, fill

PEG_PITCH = 10


def bay(frame: Frame) -> Array:
    """A pegboard under a lamp that is off in the first frame. It hangs from its top."""
    down, side = frame.y + frame.half, np.abs(frame.x)
    across, along = frame.x % PEG_PITCH - PEG_PITCH / 2, down % PEG_PITCH - PEG_PITCH / 2
    pool = frame.index * bell(side, 15 + 0.6 * down) * step(95, 0, down)
    board = 0.3 * step(-4, 22, down) + 0.75 * pool
    board *= 1 - 0.35 * fill(np.hypot(across, along) - 1.1)
    lamp = np.maximum(side - 13, np.abs(down - 1.5) - 1) - 0.8
    return stack(paint(ramp(board, "070b16 141d33 3c3c48 8c6c4c"), np.ones_like(side)),
                 paint("ffe8c0" if frame.index else "33456b", fill(lamp)),
                 light(tint(0.4 * frame.index * bell(np.maximum(lamp, 0), 3.5), "ffb860")))
