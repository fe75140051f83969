"""The soundfont's presets that the scores use, and the drum lanes."""

from dataclasses import dataclass

from .harmony import pitch


@dataclass(frozen=True)
class Instrument:
    bank: int
    program: int
    compass: range
    family: str
    bowed: bool

    @property
    def drums(self) -> bool:
        return self.family == "drums"


# Each family's share of reverb, and how much of its written length a note lasts.
ROOM = {"bass": 0.04, "drums": 0.14, "struck": 0.3, "held": 0.34, "synth": 0.25}
GATE = {"bass": 0.88, "drums": 1.0, "struck": 0.98, "held": 0.96, "synth": 0.9}

# These samples take a fifth of a second to speak, so quick lines start part of the way into them.
BOWED = {"basses", "celli", "fiddle", "strings", "violins"}

PRESETS = {
    "bass": """upright 0 32 E1 G3, finger_bass 0 33 E1 G3, pick_bass 0 34 E1 G3, synth_bass 0 38 E1 C4,
        rubber_bass 0 39 E1 C4, basses 50 48 E1 G3""",
    "struck": """soft_piano 8 0 A1 C7, tines 0 4 C2 C7, harpsichord 0 6 C2 F6, celesta 0 8 C4 C8,
        glockenspiel 0 9 F4 C8, music_box 0 10 C4 C8, vibraphone 0 11 F3 F6, marimba 0 12 C3 C7,
        xylophone 0 13 F4 C8, tubular_bells 0 14 C4 G5, nylon_guitar 0 24 E2 B5, steel_guitar 0 25 E2 B5,
        jazz_guitar 0 26 E2 B5, clean_guitar 0 27 E2 E6, overdrive 0 29 D2 E6,
        distortion 0 30 D2 E6, pizzicato 0 45 C2 C6, harp 0 46 C2 G7, timpani 0 47 D2 A3, banjo 0 105 C3 C6,
        koto 0 107 D3 E6""",
    "held": """rock_organ 0 18 C2 C7, church_organ 0 19 C2 C7, accordion 0 21 F3 A6,
        tremolo 0 44 C2 C7, strings 0 48 C2 C7, slow_strings 0 49 C2 C7, violins 20 48 G3 E7, celli 40 48 C2 A5,
        choir 0 52 E2 A5, trumpet 0 56 F#3 D6, trombone 0 57 E2 D5, horns 0 60 B1 F5, brass 0 61 E2 D6,
        oboe 0 68 Bb3 G6, bassoon 0 70 Bb1 D5, clarinet 0 71 D3 G6, flute 0 73 C4 D7, pan_flute 0 75 C4 C7,
        fiddle 0 110 G3 E7, muted_trumpet 0 59 A3 D6""",
    "synth": """synth_strings 0 50 C2 C7, square 0 80 C2 C7, saw 0 81 C2 C7, polysynth 0 90 C2 C7,
        halo 0 94 C2 C7""",
    "drums": """standard_kit 128 0 C1 C7, room_kit 128 8 C1 C7, power_kit 128 16 C1 C7, brush_kit 128 40 C1 C7,
        orchestra_kit 128 48 C1 C7""",
}

INSTRUMENTS = {
    name: Instrument(int(bank), int(program), range(pitch(low), pitch(high) + 1), family, name in BOWED)
    for family, table in PRESETS.items()
    for name, bank, program, low, high in map(str.split, table.split(","))
}

# A lane's General MIDI key and its weight in the kit.
LANES = {
    "kick": (36, 1.1), "rim": (37, 0.9), "snare": (38, 1.0), "clap": (39, 0.85), "swirl": (40, 0.8),
    "floor": (41, 0.95), "low": (45, 0.92), "high": (48, 0.9), "hat": (42, 1.0), "pedal": (44, 0.8),
    "open": (46, 0.85), "crash": (57, 0.9), "ride": (51, 0.8), "bell": (53, 0.75), "tambourine": (54, 0.52),
    "cowbell": (56, 0.65), "conga": (63, 0.8), "tumba": (64, 0.8), "shaker": (70, 0.62), "tick": (76, 0.72),
    "tock": (77, 0.72), "triangle": (81, 0.65), "castanets": (85, 0.85),
}
