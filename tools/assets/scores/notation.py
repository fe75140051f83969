"""Reads a score. `#` after a space or at the start of a line opens a comment; a line ending in `|` continues.

    title Nine Lives
    tempo 116                   quarter notes a minute
    bar 16                      sixteenths in a bar (the default)
    swing 0.6                   where the second eighth of a beat falls (default 0.5)
    hall 2.0                    seconds of reverb
    part lead trumpet level=-2  options: level (dB), pan (-1 to 1), room, echo, duck (0 to 1), gate,
                                low (the note that figures are voiced from)
    phrase hook D5:3 E5 D5:2    used as $hook, or $hook+5 to transpose; may hold notes, chords or grooves
    groove rock kick=x...x...   a bar of drums, a sign a sixteenth, repeated to fill it: X accent, x, o ghost, r roll;
                                a lone X is one stroke on the downbeat
    section verse mp<f          a dynamic or a ramp; options: like=<section>, shift=<semitones>, tempo, bar
      chords: D | G . . A | N   a bar is shared evenly; `.` holds a chord and N silences the figures
      lead, flute+12: $hook     parts, each with an optional transposition; a short line repeats, `-` is tacet
      kit: rock+crash | rock *3 grooves, layered with `+`
    intro opening               sections played once
    loop verse chorus           sections that repeat; a sting has none

A note is `F#5:4`, its length in sixteenths; with no length it keeps the last one. `r` rests, `_` ties, `-` is an
empty bar and `*3` at the end of a bar plays it three times. Marks follow the note: `!` accent, `?` ghost,
`'` staccato, `~` a dissonance that is meant. `soft` plays the rest of a line more gently.

Figures follow the chords: R the bass, O its octave, T the third, V the fifth, P a power chord, X the close chord,
W the open chord, and 1 to 9 the chord's tones counted upward.

The phrases and grooves of common.txt are known to every score.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path

from .harmony import pitch
from .instruments import GATE, INSTRUMENTS, ROOM, Instrument

COMMON = Path(__file__).with_name("common.txt")
DYNAMICS = {"pp": 62, "p": 72, "mp": 81, "mf": 90, "f": 100, "ff": 110}

Bar = list[tuple[str, int]]  # words, each with its transposition


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    low: int
    room: float
    gate: float
    level: float = 0
    pan: float = 0
    echo: float = 0
    duck: float = 0


@dataclass
class Section:
    velocities: tuple[int, int]
    tempo: float
    bar: int
    shift: int
    lines: dict[str, list[Bar]]


@dataclass
class Score:
    title: str = ""
    settings: dict[str, float] = field(default_factory=lambda: {"tempo": 120, "bar": 16, "swing": 0.5, "hall": 1.8})
    parts: dict[str, Part] = field(default_factory=dict)
    phrases: dict[str, str] = field(default_factory=dict)
    grooves: dict[str, dict[str, str]] = field(default_factory=dict)
    sections: dict[str, Section] = field(default_factory=dict)
    intro: list[str] = field(default_factory=list)
    loop: list[str] = field(default_factory=list)


def options(words: list[str]) -> dict[str, str]:
    return dict(word.split("=") for word in words)


def transposed(word: str) -> tuple[str, int]:
    match = re.fullmatch(r"(\w+)([+-]\d+)?", word.strip())
    if not match:
        raise ValueError(f"cannot read {word}")
    return match[1], int(match[2] or 0)


def expand(score: Score, text: str, shift: int) -> Bar:
    words: Bar = []
    for word in text.split():
        if word.startswith("$"):
            name, interval = transposed(word[1:])
            words += expand(score, score.phrases[name], shift + interval)
        else:
            words.append((word, shift))
    return words


def split_bars(words: Bar) -> list[Bar]:
    bars: list[Bar] = [[]]
    for word, shift in words:
        if word == "|":
            bars.append([])
        elif word.startswith("*"):
            bars += [bars[-1]] * (int(word[1:]) - 1)
        else:
            bars[-1].append((word, shift))
    return bars


def read_part(words: list[str]) -> Part:
    instrument, given = INSTRUMENTS[words[0]], options(words[1:])
    low = pitch(given.pop("low", "G1" if instrument.family == "bass" else "G3"))
    values = {"room": ROOM[instrument.family], "gate": GATE[instrument.family]}
    return Part(instrument, low, **(values | {key: float(value) for key, value in given.items()}))


def read_section(score: Score, words: list[str]) -> Section:
    marks, given = re.split("[<>]", words[0]), options(words[1:])
    lines = dict(score.sections[given["like"]].lines) if "like" in given else {}
    return Section((DYNAMICS[marks[0]], DYNAMICS[marks[-1]]), float(given.get("tempo", score.settings["tempo"])),
                   int(given.get("bar", score.settings["bar"])), int(given.get("shift", 0)), lines)


def read_line(score: Score, line: str) -> None:
    keyword, *words = line.split()
    if line[0].isspace():
        names, text = line.split(":", 1)
        section = list(score.sections.values())[-1]
        for name, shift in map(transposed, names.split(",")):
            if name != "chords" and name not in score.parts:
                raise ValueError(f"unknown part {name}")
            section.lines[name] = split_bars(expand(score, text, shift))
    elif keyword == "title":
        score.title = " ".join(words)
    elif keyword in score.settings:
        score.settings[keyword] = float(words[0])
    elif keyword == "part":
        score.parts[words[0]] = read_part(words[1:])
    elif keyword == "phrase":
        score.phrases[words[0]] = " ".join(words[1:])
    elif keyword == "groove":
        score.grooves[words[0]] = options(words[1:])
    elif keyword == "section":
        score.sections[words[0]] = read_section(score, words[1:])
    elif keyword == "intro":
        score.intro = words
    elif keyword == "loop":
        score.loop = words
    else:
        raise ValueError(f"unknown keyword {keyword}")


def read(path: Path) -> Score:
    score = Score()
    text = re.sub(r"(^| )#.*", "", COMMON.read_text() + path.read_text(), flags=re.MULTILINE)
    for line in filter(str.strip, re.sub(r"\|\s*\n", "| ", text).splitlines()):
        try:
            read_line(score, line)
        except (KeyError, IndexError, TypeError, ValueError) as error:
            raise ValueError(f"{path.name}: {error!r} in: {line.strip()}") from error
    return score
