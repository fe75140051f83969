"""Pair kerning between classes of glyphs with like sides. Digits are never kerned, to keep them tabular."""

import unicodedata
from collections.abc import Callable, Iterable

# Classes by the side that faces the other glyph, each named by its first member.
# Accented letters join the class of their base letter.
FIRST = ["A", "B", "C", "E", "F", "KX", "LŁ", "ODQØÐĐ", "P", "R", "S", "T", "V", "W", "Y", "Z", "anmh", "obpeøþæœ", "c",
         "f", "kx", "l", "r", "t", "vyw", ".,…", "-–—", "’”'\"", "‘“", "/", "(["]
SECOND = ["AÆ", "J", "OCGQØŒ", "S", "T", "U", "V", "W", "X", "Y", "Z", "aæ", "ocdeqgøœ", "nmpr", "j", "s", "tf", "u",
          "vyw", "x", "z", ".,…", ":;", "-–—", "’”'\"", "/"]

PAIRS: dict[str, dict[str, int]] = {
    "A": {"O": -18, "T": -66, "U": -16, "V": -58, "W": -42, "Y": -74, "o": -8, "t": -20, "v": -36, "’": -70, "-": -20,
          "S": -6},
    "B": {"A": -10, "T": -16, "V": -16, "W": -10, "X": -12, "Y": -28},
    "C": {"O": -18, "o": -10, "v": -20, "-": -36},
    "E": {"O": -12, "o": -8, "v": -16},
    "F": {"A": -52, "J": -70, "O": -12, "a": -34, "o": -26, "n": -20, "u": -18, "s": -20, ".": -90},
    "K": {"O": -30, "o": -22, "u": -14, "v": -38, "t": -16, "-": -48},
    "L": {"O": -24, "T": -88, "U": -18, "V": -78, "W": -56, "Y": -96, "v": -44, "’": -100, "-": -50},
    "O": {"A": -18, "J": -14, "T": -20, "V": -18, "W": -12, "X": -26, "Y": -32, "Z": -12, ".": -28},
    "P": {"A": -52, "J": -64, "X": -16, "Y": -8, "a": -12, "o": -12, ".": -100},
    "R": {"O": -8, "T": -16, "V": -16, "W": -10, "Y": -28, "o": -14},
    "S": {"A": -8, "V": -12, "Y": -18, "v": -12},
    "T": {"A": -66, "J": -70, "O": -20, "a": -74, "o": -80, "n": -60, "s": -72, "u": -60, "v": -38, "x": -38, "z": -46,
          ".": -84, ":": -44, "-": -44},
    "V": {"A": -58, "J": -56, "O": -18, "S": -10, "a": -42, "o": -46, "n": -28, "s": -36, "u": -24, ".": -80, "-": -34},
    "W": {"A": -42, "J": -42, "O": -12, "a": -30, "o": -32, "n": -18, "s": -24, "u": -16, ".": -58, "-": -22},
    "Y": {"A": -74, "J": -74, "O": -32, "S": -18, "a": -70, "o": -78, "n": -50, "s": -66, "u": -48, "v": -28, "x": -32,
          "z": -38, ".": -90, ":": -38, "-": -66},
    "Z": {"O": -14, "v": -16, "-": -30},
    "a": {"T": -60, "V": -36, "W": -24, "Y": -60, "v": -10, "’": -20},
    "o": {"T": -72, "V": -42, "W": -28, "Y": -70, "v": -10, "x": -16, "z": -6, "’": -22},
    "c": {"o": -12, "-": -24},
    "f": {"a": -10, "o": -16, ".": -54, "’": 18},
    "k": {"o": -20, "a": -6, "-": -36},
    "l": {"v": -16, "t": -10, "’": -20},
    "r": {"a": -14, "o": -16, ".": -68, "-": -26, "t": 6, "v": 8},
    "t": {"o": -10, "t": -8},
    "v": {"A": -30, "a": -10, "o": -10, ".": -56},
    ".": {"T": -84, "V": -80, "W": -58, "Y": -90, "O": -24, "v": -46, "’": -50},
    "-": {"A": -20, "T": -64, "V": -34, "W": -22, "X": -40, "Y": -66, "Z": -20, "x": -30},
    "’": {"A": -70, "J": -70, "a": -20, "o": -36, "s": -34, "n": -12, ".": -70},
    "‘": {"A": -70, "J": -70, "a": -20, "o": -30, ".": -70},
    "/": {"A": -44, "o": -30, "a": -24, "/": -70},
    "(": {"j": 60, "O": -14, "o": -14},
}


def _members(letters: str, chars: Iterable[str], plain_only: bool) -> list[str]:
    def base(char: str) -> str:
        return char if plain_only or char in "ďľĽť" else unicodedata.normalize("NFD", char)[0]
    return [char for char in chars if base(char) in letters]


def feature(chars: list[str], name: Callable[[str], str]) -> str:
    """The kerning as an OpenType feature file.

    A marked small letter is kerned half as much as its base, so that its accent clears the arm of T, V or Y.
    """
    def group(members: list[str]) -> str:
        return "[" + " ".join(map(name, members)) + "]"

    firsts = {letters[0]: _members(letters, chars, False) for letters in FIRST}
    seconds = {letters[0]: _members(letters, chars, letters.islower()) for letters in SECOND}
    marked = {letters[0]: [char for char in _members(letters, chars, False) if char not in seconds[letters[0]]]
              for letters in SECOND}
    rules = []
    for first, row in PAIRS.items():
        for second, value in row.items():
            rules.append(f"pos {group(firsts[first])} {group(seconds[second])} {value};")
            if marked[second]:
                rules.append(f"pos {group(firsts[first])} {group(marked[second])} {value // 2};")
    return "\n".join(["languagesystem DFLT dflt;", "languagesystem latn dflt;", "feature kern {", *rules, "} kern;"])
