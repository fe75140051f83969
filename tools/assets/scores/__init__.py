"""Music: each tracks/<name>.score becomes music/<name>.ogg. notation.py describes the format."""

from functools import partial
from pathlib import Path

from pipeline import ROOT, Job

from .mixing import render
from .notation import COMMON

HERE = Path(__file__).parent
TOOLS = [
    *(HERE / f"{name}.py" for name in ("harmony", "instruments", "mixing", "notation", "performance", "sampler")),
    *(HERE.parent / "sounds" / f"{name}.py" for name in ("catalogue", "meter", "notes", "synth")),
]


def tracks() -> list[Path]:
    return sorted(HERE.glob("tracks/*.score"))


def jobs() -> list[Job]:
    outputs = {source: ROOT / "music" / f"{source.stem}.ogg" for source in tracks()}
    return [Job(source.stem, [output], [*TOOLS, COMMON, source], partial(render, source, output))
            for source, output in outputs.items()]
