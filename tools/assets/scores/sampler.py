"""Plays one part's notes through FluidSynth, dry."""

import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import mido
import numpy as np
from sounds.meter import RATE, Wave

from .instruments import Instrument
from .performance import Note

SOUNDFONT = Path("/usr/share/sounds/sf3/MuseScore_General_Lite.sf3")  # Debian: musescore-general-soundfont-small
TICKS = 2000  # a second
MODULATION, EXPRESSION = 1, 11
SAMPLE_START, ATTACK, RELEASE = 0, 34, 38  # SoundFont generators


def generator(number: int, offset: int) -> list[tuple[float, int, int]]:
    """Offsets a generator for the whole part, by the SoundFont standard's non-registered parameter."""
    high, low = divmod(8192 + offset, 128)
    return [(0.0, 99, 120), (0.0, 98, number), (0.0, 38, low), (0.0, 6, high)]


def phrasing(notes: list[Note], instrument: Instrument) -> Iterator[tuple[float, int, int]]:
    """Controller moves for long notes: breath and bow swell and ease off, and a lone synth note gains vibrato."""
    for note in notes:
        length = note.end - note.start
        if length < 0.55:
            continue
        others = [other for other in notes if other is not note and note.start - 0.02 < other.start < note.end - 0.02]
        if any(other.key > note.key or other.start > note.start + 0.02 for other in others):
            continue
        for position in np.linspace(0, 1, 24):
            time = note.start + position * length
            if instrument.family == "held":
                yield time, EXPRESSION, int(np.interp(position, (0, 0.15, 0.55, 0.92, 1), (116, 113, 127, 108, 116)))
            elif instrument.family == "synth" and not others:
                yield time, MODULATION, int(np.interp(position, (0, 0.3, 0.95, 1), (0, 0, 55, 0)))


def midi(notes: list[Note], instrument: Instrument, seconds: float) -> mido.MidiFile:
    channel = 9 if instrument.drums else 0
    controls = [(0.0, 0, 0 if instrument.drums else instrument.bank), (0.0, EXPRESSION, 116), (seconds, MODULATION, 0)]
    if instrument.bowed:
        controls += generator(SAMPLE_START, 8000) + generator(ATTACK, -500) + generator(RELEASE, -500)
    events = [(time, mido.Message("control_change", control=control, value=value))
              for time, control, value in [*controls, *phrasing(notes, instrument)]]
    events.append((0.0, mido.Message("program_change", program=instrument.program)))
    for note in notes:
        events.append((note.start, mido.Message("note_on", note=note.key, velocity=note.velocity)))
        events.append((note.end, mido.Message("note_off", note=note.key)))
    track, now = mido.MidiTrack(), 0
    for time, message in sorted(events, key=lambda event: event[0]):
        tick = round(time * TICKS)
        track.append(message.copy(channel=channel, time=tick - now))
        now = tick
    return mido.MidiFile(ticks_per_beat=TICKS // 2, tracks=[track])  # MIDI's default tempo is two beats a second


def play(notes: list[Note], instrument: Instrument, size: int) -> Wave:
    with tempfile.TemporaryDirectory() as folder:
        source, output = Path(folder, "part.mid"), Path(folder, "part.raw")
        midi(notes, instrument, size / RATE).save(source)
        subprocess.run(["fluidsynth", "-niq", "-R0", "-C0", "-g0.5", f"-r{RATE}", "-Traw", "-Ofloat", f"-F{output}",
                        "-o", "synth.dynamic-sample-loading=1", "-o", "synth.lock-memory=0",
                        str(SOUNDFONT), str(source)], check=True, capture_output=True)
        wave = np.fromfile(output, np.float32).reshape(-1, 2)[:size].astype(np.float64)
    return np.pad(wave, ((0, size - len(wave)), (0, 0)))
