"""Note names, chord symbols, and the voicing of accompaniment figures."""

import re
from dataclasses import dataclass

from sounds.notes import octave, pitch_class

QUALITIES = {
    "": (0, 4, 7), "m": (0, 3, 7), "5": (0, 7), "dim": (0, 3, 6), "aug": (0, 4, 8), "sus2": (0, 2, 7),
    "sus4": (0, 5, 7), "6": (0, 4, 7, 9), "m6": (0, 3, 7, 9), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11), "m7b5": (0, 3, 6, 10), "dim7": (0, 3, 6, 9), "7sus4": (0, 5, 7, 10),
    "add9": (0, 4, 7, 14), "9": (0, 4, 7, 10, 14), "m9": (0, 3, 7, 10, 14), "maj9": (0, 4, 7, 11, 14),
}


def pitch(name: str) -> int:
    """The MIDI key of a name such as `C4`, which is 60."""
    return pitch_class(name) + 12 * (octave(name) + 1)


def spell(key: int) -> str:
    return "C C# D Eb E F F# G G# A Bb B".split()[key % 12] + str(key // 12 - 1)


def above(low: int, tone: int) -> int:
    return low + (tone - low) % 12


@dataclass(frozen=True)
class Chord:
    root: int
    intervals: tuple[int, ...]
    bass: int

    @classmethod
    def parse(cls, symbol: str, shift: int) -> "Chord":
        match = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", symbol)
        if not match or match[2] not in QUALITIES:
            raise ValueError(f"unknown chord {symbol}")
        return cls(pitch_class(match[1]) + shift, QUALITIES[match[2]], pitch_class(match[3] or match[1]) + shift)

    def has(self, key: int) -> bool:
        return any((key - tone) % 12 == 0 for tone in (self.bass, *(self.root + step for step in self.intervals)))

    def voicing(self, low: int) -> list[int]:
        """Close position in the octave from `low`, so that no voice moves far between chords.

        Major sevenths and ninths leave the root to the bass.
        """
        rootless = 11 in self.intervals or len(self.intervals) > 4
        return sorted(above(low, self.root + step) for step in self.intervals[rootless:])

    def figure(self, sign: str, low: int) -> list[int]:
        """The keys that one sign of a figure stands for."""
        bass, root, tones = above(low, self.bass), above(low, self.root), self.voicing(low)
        if sign.isdigit():
            octave, index = divmod(int(sign) - 1, len(tones))
            return [tones[index] + 12 * octave]
        fifth = self.intervals[min(2, len(self.intervals) - 1)]
        return {
            "R": [bass], "O": [bass + 12], "T": [above(bass + 1, root + self.intervals[1])],
            "V": [above(bass + 1, root + fifth)], "P": [root, root + fifth, root + 12], "X": tones,
            "W": [tones[0], *tones[2:], tones[1] + 12],
        }[sign]
