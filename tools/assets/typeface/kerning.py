"""Pair kerning between classes of glyphs with like sides. Digits are never kerned, to keep them tabular."""

import unicodedata
from collections.abc import Callable

# Classes by the side that faces the other glyph, each named by its first member.
# Accented letters join the class of their base letter.
FIRST = ["AАΑΔΛ", "BВЗΒ", "CСЄ", "EЕΕΞΣ", "F", "KXКХЖΚΧ", "LŁ", "ODQØÐĐОЭЮФΟΘΦ", "PРΡ", "R", "SЅ", "TТΤ", "V", "W",
         "YΥ", "ZΖ", "anmhаη", "obpeøþæœоерэюфορφω", "cсє", "f", "kxкхжκ", "l", "r", "t", "vywуγν", ".,…", "-–—",
         "’”'\"", "‘“", "/", "([", "ГҐΓ", "У", "ЬЪЉЊ", "ДЦЩ", "Б", "гґ", "т", "ьъљњ", "дцщ", "вз", "λ", "αιπ", "στ",
         "ζξ", "χ", "ƠƯ", "ї", "Ї", "іІ"]
SECOND = ["AÆАΑΔΛ", "JЈ", "OCGQØŒОСЄФΟΘΦ", "SЅ", "TТЪЋЂΤ", "U", "V", "W", "XХЖΧ", "YΥ", "ZΖ", "aæа",
          "ocdeqgøœоесєфοασςφω", "nmprвгґикмнпрцшщыьюњџηκμρειυ", "jј", "sѕ", "tf", "u", "vywуγν", "xхжχ", "z", ".,…",
          ":;", "-–—", "’”'\"", "/", "ДЛЉ", "У", "Ч", "ЗЭ", "длљ", "тъτπ", "ч", "зэя", "λ", "ї", "Ї"]
# A mark that reaches out beside a letter changes that side, so the letter stays out of its base's class.
MARKED_ON_THE_LEFT = "ΆΈΉΊΌΎΏϊΐїЇ"
MARKED_ON_THE_RIGHT = "ďľĽťїЇ"
HORN = "\u031b"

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

# Pairs in which at least one class has only Cyrillic, Greek or horned letters.
FURTHER_PAIRS: dict[str, dict[str, int]] = {
    "A": {"У": -40, "Ч": -66, "З": -10, "т": -40, "ч": -48},
    "B": {"Д": -12, "У": -22, "Ч": -12},
    "C": {"Ч": -14, "ч": -24, "т": -14},
    "K": {"З": -12, "т": -40, "ч": -52, "Ч": -20},
    "O": {"Д": -26, "У": -30, "д": -18, "λ": -14},
    "P": {"Д": -56, "У": -10, "д": -50, "λ": -30},
    "T": {"Д": -52, "д": -80, "т": -44, "ч": -64, "з": -68, "λ": -30},
    "Y": {"т": -36, "λ": -30},
    "a": {"т": -12, "ч": -14},
    "o": {"д": -14, "т": -12, "ч": -6, "λ": -8},
    "c": {"ч": -10},
    "k": {"з": -6, "ч": -16},
    "v": {"д": -34, "λ": -26},
    ".": {"У": -40, "Ч": -80, "т": -44, "ч": -50},
    "-": {"Д": -26, "У": -40, "д": -20, "т": -26},
    "‘": {"Д": -50, "д": -50},
    "Г": {"A": -88, "J": -70, "O": -24, "Д": -68, "a": -84, "o": -94, "n": -70, "v": -54, "x": -54, "д": -104, "т": -56,
          "ч": -76, "з": -80, "λ": -40, ".": -110, ":": -44, "-": -70},
    "У": {"A": -74, "O": -20, "Д": -62, "a": -56, "o": -62, "n": -42, "x": -24, "д": -80, "т": -20, "ч": -30, "з": -50,
          ".": -100, ":": -26, "-": -44},
    "Ь": {"T": -74, "У": -44, "Ч": -46, "X": -18, "A": -8, "v": -16, "т": -20, "’": -60},
    "Д": {"O": -14, "T": -28, "У": -16, "Ч": -36, "o": -6, "т": -20, "ч": -28},
    "Б": {"A": -10, "T": -22, "У": -20, "Ч": -16, "X": -14, "Д": -8, "v": -12, "т": -14},
    "г": {"a": -12, "o": -20, "д": -44, "з": -8, ".": -76, "-": -30},
    "т": {"a": -8, "o": -12, "д": -32, ".": -58, "-": -26},
    "ь": {"v": -32, "x": -10, "т": -48, "ч": -32, "’": -50},
    "д": {"o": -10, "т": -18, "ч": -24},
    "в": {"v": -10, "x": -8, "т": -8, "ч": -10},
    "λ": {"o": -12, "v": -40, "т": -34},
    "α": {"o": -6, "v": -16, "т": -12},
    "σ": {"o": -8, "λ": -18, "т": 8, ".": -36},
    "ζ": {"o": -22, "v": -16, "т": -14},
    "χ": {"o": -18},
    "ї": {"ї": 96, "’": 40},
    "Ї": {"ї": 50, "Ї": 30},
    "і": {"ї": 44},
    "’": {"ї": 60},
    "Ơ": {"A": -20, ".": -36},
}


def _base(char: str) -> str:
    return unicodedata.normalize("NFD", char)[0]


def _as_first(char: str) -> str:
    """The letter whose right side this one shares."""
    if HORN in unicodedata.normalize("NFD", char):
        return unicodedata.normalize("NFC", _base(char) + HORN)
    return char if char in MARKED_ON_THE_RIGHT else _base(char)


def _as_second(char: str) -> str:
    return char if char in MARKED_ON_THE_LEFT + MARKED_ON_THE_RIGHT else _base(char)


def feature(chars: list[str], name: Callable[[str], str]) -> str:
    """The kerning as an OpenType feature file.

    A marked small letter is kerned half as much as its base, so that its accent clears the arm of T, V or Y.
    """
    def group(members: list[str]) -> str:
        return "[" + " ".join(map(name, members)) + "]"

    firsts = {letters[0]: [char for char in chars if _as_first(char) in letters] for letters in FIRST}
    seconds, marked = {}, {}
    for letters in SECOND:
        members = [char for char in chars if _as_second(char) in letters]
        marked[letters[0]] = [char for char in members if letters.islower() and char not in letters]
        seconds[letters[0]] = [char for char in members if char not in marked[letters[0]]]
    rules = []
    for first, row in [*PAIRS.items(), *FURTHER_PAIRS.items()]:
        for second, value in row.items():
            rules.append(f"pos {group(firsts[first])} {group(seconds[second])} {value};")
            if marked[second]:
                rules.append(f"pos {group(firsts[first])} {group(marked[second])} {value // 2};")
    scripts = [f"languagesystem {script} dflt;" for script in ("DFLT", "cyrl", "grek", "latn")]
    return "\n".join([*scripts, "feature kern {", *rules, "} kern;"])
