"""Derives two more arrangements from a fight's score, bar for bar the same length as it.

The lull takes the place of the track: its tunes on soft instruments, over held chords, with no drums. The surge is
played on top of the track: more percussion, and an arpeggio that follows the chords.
"""

import re
from dataclasses import dataclass, replace

from .notation import Bar, Score, Section, expand, read_part


@dataclass(frozen=True)
class Voicing:
    tunes: dict[str, str]  # the parts that a lull keeps, each with its new instrument
    pad: str
    arpeggio: str


VOICINGS = {
    "ace": Voicing({"ace": "clean_guitar", "pip": "tines", "twang": "clean_guitar"}, "halo", "square"),
    "allotment": Voicing({"fiddle": "soft_piano", "flute": "tines", "lead": "harp", "box": "music_box"},
                         "slow_strings", "saw"),
    "capital": Voicing({"horns": "soft_piano", "trumpet": "harp", "bells": "tubular_bells"}, "slow_strings", "saw"),
    "chase": Voicing({"trumpet": "tines", "violins": "harp", "hound": "soft_piano", "bones": "marimba"},
                     "halo", "saw"),
    "final": Voicing({"violins": "harp", "trumpet": "tines", "horns": "soft_piano", "box": "music_box",
                      "bells": "tubular_bells"}, "choir", "square"),
    "hearth": Voicing({"trumpet": "soft_piano", "solo": "nylon_guitar", "second": "harp", "box": "music_box"},
                      "slow_strings", "saw"),
    "kettle": Voicing({"pipe": "tines", "koto": "harp", "box": "music_box"}, "halo", "saw"),
    "plughole": Voicing({"squeeze": "harp", "lead": "tines", "sonar": "vibraphone", "box": "music_box"},
                        "halo", "square"),
    "siege": Voicing({"horns": "soft_piano", "trumpet": "tines", "violins": "harp", "oboe": "vibraphone",
                      "bones": "nylon_guitar", "box": "music_box"}, "slow_strings", "saw"),
    "sneak": Voicing({"clarinet": "tines", "mute": "soft_piano", "flute": "celesta", "bassoon": "pizzicato",
                      "box": "music_box"}, "halo", "square"),
    "survival": Voicing({"lead": "tines", "chip": "harp", "glint": "celesta"}, "halo", "square"),
    "wainscot": Voicing({"bassoon": "pizzicato", "lead": "tines", "violins": "soft_piano", "box": "music_box"},
                        "halo", "square"),
}


@dataclass(frozen=True)
class Metre:
    """What is played in a bar of some length: figures, and grooves in the notation's own words."""
    ripple: str
    climb: str
    tumble: str
    drive: str
    fill: str
    shimmer: str


METRES = {  # by sixteenths in a bar
    14: Metre("1:4 3 2:6", "1!:1 2 3 4 2! 3 4 5 3! 4 5 6 5 4", "6!:1 4 5 3 5! 3 4 2 4! 2 3 1 2 3",
              "floor=X..xX..xX.x.x. low=..x...x..o.o.x clap=....X.....X...",
              "floor=X..xX.......XX high=......XxXx.... low=..x.......Xx.. clap=....X.........",
              "tambourine=XoxoXoxoXoxoxo open=..x...x.....x."),
    16: Metre("1:4 3 2 4", "1!:1 2 3 4! 2 3 5! 3 4 6! 4 5 6! 5 4 3", "6!:1 4 3 5! 3 2 4! 2 1 3! 2 1 2! 3 4 5",
              "floor=X..x..X.X..x..x. low=..o..x....o..x.x clap=....X...",
              "floor=X..x..X.......XX high=........XxXx.... low=..o..x......Xx.. clap=....X...........",
              "tambourine=Xoxo open=..x."),
    20: Metre("1:6 3 2:4 4", "1!:1 2 3 4 3 2 2! 3 4 5 4 3 3! 4 5 6 6! 5 4 3",
              "6!:1 4 5 3 4 2 5! 3 4 2 3 1 4! 3 2 1 2! 3 4 5",
              "floor=X..x..X..x..X...X... low=..o..x..o..x..x...xx clap=......X.........X...",
              "floor=X..x..X..x........XX high=............XxXx.... low=..o..x..o..x....Xx..",
              "tambourine=XoxoxoXoxoxoXoxoXoxo"),
    24: Metre("1:6 3 2 4", "1!:1 2 3 4 3 2 2! 3 4 5 4 3 3! 4 5 6 5 4 6! 5 4 3 2 1",
              "6!:2 4:1 5 3:2 5! 3:1 4 2:2 4! 2:1 3 1:2 1!:1 2 3 4 5 6",
              "floor=X...x.X..... low=..o.....x.xx clap=......X.....",
              "floor=X...x.X...............XX high=............XxXxXx...... low=..o.....x.xx......XxXx..",
              "tambourine=Xoxoxo open=....x."),
}

LULL_VELOCITIES, SURGE_VELOCITIES = (70, 70), (102, 102)


def lull(score: Score, voicing: Voicing) -> Score:
    parts = {"lull_pad": read_part(f"{voicing.pad} level=-5 low=G3 room=0.5 gate=1".split()),
             "lull_ripple": read_part("harp level=-9 low=G3 pan=-0.4 room=0.5 echo=0.4".split()),
             "lull_bass": read_part("finger_bass level=-7 low=E1 gate=0.98".split())}
    for index, (name, instrument) in enumerate(voicing.tunes.items()):
        part = read_part(f"{instrument} level={-2 - index} room=0.55 echo=0.3".split())
        parts[name] = replace(part, pan=score.parts[name].pan, low=score.parts[name].low)

    def thinned(section: Section) -> Section:
        lines = {name: bars for name, bars in section.lines.items() if name == "chords" or name in voicing.tunes}
        figures = {"lull_pad": f"W:{section.bar}", "lull_ripple": METRES[section.bar].ripple,
                   "lull_bass": f"R:{section.bar}"}
        lines |= {name: [expand(score, text, 0)] for name, text in figures.items()}
        return replace(section, velocities=LULL_VELOCITIES, lines=lines)

    return replace(score, parts=parts, sections={name: thinned(section) for name, section in score.sections.items()})


def surge(score: Score, voicing: Voicing) -> Score:
    parts = {"arpeggio": read_part(f"{voicing.arpeggio} level=-2 low=G4 gate=0.6 echo=0.45 pan=0.2".split()),
             "skins": read_part("power_kit level=-2 room=0.25".split()),
             "metals": read_part("standard_kit level=-6 pan=-0.25".split())}
    grooves = {"crash": {"crash": "X"}}
    for bar, metre in METRES.items():
        for name, lanes in (("drive", metre.drive), ("fill", metre.fill), ("shimmer", metre.shimmer)):
            grooves[f"{name}{bar}"] = dict(lane.split("=") for lane in lanes.split())

    def driven(section: Section) -> Section:
        """Four-bar phrases that end in a fill. The drums respect a bar in which the chords fall silent."""
        chords, metre = section.lines["chords"], METRES[section.bar]
        lines: dict[str, list[Bar]] = {"chords": chords, **{name: [] for name in parts}}
        for number, chord in enumerate(chords):
            hushed, last = any(word == "N" for word, _ in chord), number % 4 == 3
            crash = "+crash" if number % 4 == 0 else ""
            bare = any(re.match(r"[A-G][#b]?5", word) for word, _ in chord)  # two tones an octave climb too high
            lines["arpeggio"].append(expand(score, metre.tumble if number % 2 else metre.climb, -12 if bare else 0))
            lines["skins"].append([("-" if hushed else f"{'fill' if last else 'drive'}{section.bar}", 0)])
            lines["metals"].append([("-" if hushed else f"shimmer{section.bar}{crash}", 0)])
        return replace(section, velocities=SURGE_VELOCITIES, lines=lines)

    return replace(score, parts=parts, grooves=grooves,
                   sections={name: driven(section) for name, section in score.sections.items()})
