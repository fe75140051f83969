"""Whisker, the game's typeface: a softly squared sans in two weights."""

from pathlib import Path

from pipeline import ROOT, Job

FONTS = ROOT / "fonts"
REGULAR_FILE = FONTS / "whisker-regular.ttf"
BOLD_FILE = FONTS / "whisker-bold.ttf"
METRICS_FILE = FONTS / "metrics.json"


def make() -> None:
    from . import repertoire, truetype
    from .design import BOLD, REGULAR

    regular = repertoire.draw(REGULAR)
    truetype.write_font(REGULAR_FILE, REGULAR, regular)
    truetype.write_font(BOLD_FILE, BOLD, repertoire.draw(BOLD))
    truetype.write_metrics(METRICS_FILE, regular)


def jobs() -> list[Job]:
    sources = sorted(Path(__file__).parent.glob("*.py"))
    return [Job("whisker", [REGULAR_FILE, BOLD_FILE, METRICS_FILE], sources, make)]
