"""Turns a score into timed notes: realises the figures, then adds swing, dynamics and a player's unevenness."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from .harmony import Chord, pitch, spell
from .instruments import LANES
from .notation import Bar, Part, Score, Section

NOTE = re.compile(r"([A-G][#b]?\d|[ROTVPXW1-9r_])([!?'~]*)(?::(\d+))?")
STROKES = {"X": 1.14, "x": 1.0, "o": 0.66, "r": 0.72}

Harmony = list[Chord | None]  # one for each sixteenth of a section


@dataclass(frozen=True)
class Written:
    step: float  # sixteenths into the section
    length: float
    key: int
    weight: float
    marks: str = ""


@dataclass(frozen=True)
class Note:
    part: str
    start: float  # seconds
    end: float
    key: int
    velocity: int
    place: str  # section and bar
    consonant: bool  # belongs to the chord, or is marked as a dissonance that is meant


@dataclass
class Performance:
    notes: list[Note] = field(default_factory=list)
    loop_start: float = 0
    end: float = 0


def harmony_of(section: Section) -> Harmony:
    chords: Harmony = []
    for bar in section.lines["chords"]:
        if section.bar % len(bar):
            raise ValueError(f"{len(bar)} chords do not share a bar evenly")
        for word, shift in bar:
            chord = chords[-1] if word == "." else None if word == "N" else Chord.parse(word, shift + section.shift)
            chords += [chord] * (section.bar // len(bar))
    return chords


def realise(sign: str, step: int, length: int, low: int, chords: Harmony) -> Iterator[tuple[int, int, int]]:
    """The step, length and key of a figure's notes. One held across a change of chord moves with it."""
    changes = [at for at in range(step, step + length) if at == step or chords[at] != chords[at - 1]]
    for start, end in zip(changes, [*changes[1:], step + length]):
        chord = chords[start]
        for key in chord.figure(sign, low) if chord else []:
            yield start, end - start, key


def pitched(bars: list[Bar], part: Part, section: Section, chords: Harmony) -> list[Written]:
    notes: list[Written] = []
    length, touch = 4, 1.0
    for number, bar in enumerate(bars):
        step = number * section.bar
        for word, shift in bar:
            if word == "soft":
                touch = 0.8
                continue
            match = NOTE.fullmatch(f"r:{section.bar}" if word == "-" else word)
            if not match:
                raise ValueError(f"cannot read {word}")
            sign, marks, length = match[1], match[2], int(match[3] or length)
            weight = touch * (1.12 if "!" in marks else 0.75 if "?" in marks else 1.0)
            if sign == "_":
                notes[-1] = replace(notes[-1], length=notes[-1].length + length)
            elif len(sign) > 1:
                notes.append(Written(step, length, pitch(sign) + shift + section.shift, weight, marks))
            elif sign != "r" and step + length <= len(chords):
                notes += [Written(at, held, key + shift, weight, marks)
                          for at, held, key in realise(sign, step, length, part.low, chords)]
            step += length
        if step != (number + 1) * section.bar:
            raise ValueError(f"bar {number + 1} has {step - number * section.bar} sixteenths")
    for note in notes:
        if note.key not in part.instrument.compass:
            raise ValueError(f"{spell(note.key)} is out of range")
    return notes


def drummed(bars: list[Bar], score: Score, section: Section) -> list[Written]:
    notes = []
    for number, ((names, _),) in enumerate(bars):
        lanes = {lane: grid for name in names.split("+") if name != "-" for lane, grid in score.grooves[name].items()}
        for lane, grid in lanes.items():
            if section.bar % len(grid) and grid != "X":
                raise ValueError(f"the {lane} lane of {names} does not fit the bar")
            key, weight = LANES[lane]
            for index, sign in enumerate(grid if grid == "X" else grid * (section.bar // len(grid))):
                for offset in {".": (), "r": (0, 0.5)}.get(sign, (0,)):
                    notes.append(Written(number * section.bar + index + offset, 0.45, key, weight * STROKES[sign]))
    return notes


def swung(step: float, swing: float) -> float:
    beat, within = divmod(step / 4, 1)
    return 4 * (beat + (within * 2 * swing if within < 0.5 else swing + (within - 0.5) * 2 * (1 - swing)))


def play_line(score: Score, title: str, name: str, origin: float, chords: Harmony) -> Iterator[Note]:
    section, part = score.sections[title], score.parts[name]
    repeats, spare = divmod(len(chords) // section.bar, len(section.lines[name]))
    if spare:
        raise ValueError(f"{len(section.lines[name])} bars do not fit the section")
    bars = section.lines[name] * repeats
    written = drummed(bars, score, section) if part.instrument.drums else pitched(bars, part, section, chords)
    player = random.Random(f"{score.title} {name} {origin:.2f}")
    looseness = 0.005 if part.instrument.family in ("held", "struck") else 0.002
    centre = sum(note.key for note in written) / max(1, len(written))
    first, last = section.velocities
    for note in written:
        start, end = (origin + swung(step, score.settings["swing"]) * 15 / section.tempo
                      for step in (note.step, note.step + note.length))
        end = start + (end - start) * (0.5 if "'" in note.marks else part.gate)
        velocity = (first + (last - first) * note.step / len(chords)) * note.weight + player.gauss(0, 2.5)
        velocity += 3 if note.step % section.bar == 0 else -4 if note.step % 2 else 0
        if not part.instrument.drums:
            velocity += max(-4, min(4, (note.key - centre) / 2))  # a line leans into its high notes
        chord = chords[int(note.step)]
        yield Note(name, max(origin, start + player.uniform(-looseness, looseness)), end - 2 * looseness, note.key,
                   max(1, min(127, round(velocity))), f"{title} bar {int(note.step) // section.bar + 1}",
                   "~" in note.marks or bool(chord and chord.has(note.key)))


def perform(score: Score, gap: float = 0) -> Performance:
    """Plays the score once through, with `gap` seconds between the intro and the loop."""
    result = Performance()
    for index, title in enumerate(score.intro + score.loop):
        section = score.sections[title]
        chords = harmony_of(section)
        for name in (name for name in section.lines if name != "chords"):
            try:
                result.notes += play_line(score, title, name, result.end, chords)
            except (KeyError, ValueError) as error:
                raise ValueError(f"{score.title}, section {title}, {name}: {error}") from error
        result.end += len(chords) * 15 / section.tempo
        if index == len(score.intro) - 1:
            result.end += gap
            result.loop_start = result.end
    return result
