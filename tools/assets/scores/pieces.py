"""Renders a track's lull or surge as the game streams it: a chain of short Ogg streams in one file.

SDL_mixer streams only one file, but it can decode a short one at any time. Each piece runs on for OVERLAP samples,
fading out as the next fades in, so that their sum is the whole. One piece begins where the track's loop does, and the
last runs on into that one. src/platform/sound/layer.c is the reader.
"""

import re
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from sounds.meter import RATE, Wave, encode, gain

from . import arrangements, mixing, notation
from .arrangements import VOICINGS, Voicing
from .notation import Score

OVERLAP = 256
LONGEST_PIECE = 2 * RATE


@dataclass(frozen=True)
class Layer:
    arrange: Callable[[Score, Voicing], Score]
    loudness: float
    quality: float


LAYERS = {"lull": Layer(arrangements.lull, -22, 1), "surge": Layer(arrangements.surge, -21.5, 0)}


def loop_of(track: Path) -> tuple[int, int]:
    """The samples at which a rendered track's loop starts and ends."""
    comments = subprocess.run(["vorbiscomment", str(track)], capture_output=True, check=True, text=True).stdout
    tags = dict(re.findall(r"(LOOP\w+)=(\d+)", comments))
    return int(tags["LOOPSTART"]), int(tags["LOOPSTART"]) + int(tags["LOOPLENGTH"])


def cuts(start: int, end: int) -> list[int]:
    """Where the fewest equal pieces begin that fill a stretch."""
    count = -((start - end) // LONGEST_PIECE)
    return [start + (end - start) * index // count for index in range(count)]


def write(wave: Wave, loop: tuple[int, int], output: Path, quality: float) -> None:
    starts = cuts(0, loop[0]) + cuts(*loop)
    rise = ((np.arange(OVERLAP) + 0.5) / OVERLAP)[:, None]
    chain = b""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "piece.ogg")
        for start, end in zip(starts, [*starts[1:], loop[1]]):
            piece = wave[start:end + OVERLAP].copy()
            piece[:OVERLAP] *= rise
            piece[-OVERLAP:] *= 1 - rise
            encode(piece, path, quality, {}, serial=start)
            chain += path.read_bytes()
    output.write_bytes(chain)


def render(source: Path, layer: Layer, track: Path, output: Path) -> None:
    wave, length = mixing.looped(layer.arrange(notation.read(source), VOICINGS[source.stem]))
    start, end = loop_of(track)
    if end - start != length:
        raise ValueError(f"{track} was not made from {source.name} as it stands")
    write(wave * gain(layer.loudness - mixing.LOUDNESS), (start, end), output, layer.quality)
