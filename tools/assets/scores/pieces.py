"""Renders a track's lull or surge as the game streams it: a chain of short Ogg streams in one file.

SDL_mixer streams only one file, but it can decode a short one at any time. Each piece runs on for OVERLAP samples,
fading out as the next fades in, so that their sum is the whole. One piece begins where the track's loop does, and the
last runs on into that one. src/platform/sound/layer_file.c is the reader.
"""

import re
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import signal
from sounds.meter import RATE, Wave, encode, gain

from . import arrangements, mixing, notation
from .arrangements import VOICINGS, Voicing
from .notation import Score

OVERLAP = 256
LONG_HOP = 2048  # samples from one Vorbis block to the next, at a quality below 0
# Every piece repeats 4 kB of headers, so they are as long as the reader allows, less what `cuts` may add.
LONGEST_PIECE = 4 * RATE - OVERLAP - LONG_HOP


@dataclass(frozen=True)
class Layer:
    arrange: Callable[[Score, Voicing], Score]
    loudness: float
    quality: float
    channels: int
    top: float | None = None  # Hz; nothing above it is kept


LAYERS = {
    "lull": Layer(arrangements.lull, -22, quality=-0.6, channels=2, top=9000),  # wide, and soft
    "surge": Layer(arrangements.surge, -21.5, quality=-1, channels=1),  # the track under it supplies the width
}


def loop_of(track: Path) -> tuple[int, int]:
    """The samples at which a rendered track's loop starts and ends."""
    comments = subprocess.run(["vorbiscomment", str(track)], capture_output=True, check=True, text=True).stdout
    tags = dict(re.findall(r"(LOOP\w+)=(\d+)", comments))
    return int(tags["LOOPSTART"]), int(tags["LOOPSTART"]) + int(tags["LOOPLENGTH"])


def cuts(start: int, end: int) -> list[int]:
    """Where the fewest near-equal pieces begin that fill a stretch.

    They are whole Vorbis blocks back from its end, so that the two ends of the loop are coded alike.
    """
    count = -((start - end) // LONGEST_PIECE)
    return [start, *(end - (end - start) * left // count // LONG_HOP * LONG_HOP for left in range(count - 1, 0, -1))]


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


def trimmed(wave: Wave, layer: Layer) -> Wave:
    """Drops what is not worth its bytes, without moving the rest in time."""
    if layer.top:
        taps = signal.firwin(511, layer.top, window=("kaiser", 10), fs=RATE)
        wave = signal.oaconvolve(wave, taps[:, None], "same", axes=0)
    return wave.mean(axis=1, keepdims=True) if layer.channels == 1 else wave


def render(source: Path, layer: Layer, track: Path, output: Path) -> None:
    wave, length = mixing.looped(layer.arrange(notation.read(source), VOICINGS[source.stem]))
    start, end = loop_of(track)
    if end - start != length:
        raise ValueError(f"{track} was not made from {source.name} as it stands")
    write(trimmed(wave, layer) * gain(layer.loudness - mixing.LOUDNESS), (start, end), output, layer.quality)
