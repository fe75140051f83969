"""Music: each tracks/<name>.score becomes music/<name>.ogg. notation.py describes the format."""

from functools import partial
from pathlib import Path

from pipeline import ROOT, Job

from . import pieces
from .arrangements import VOICINGS
from .mixing import render
from .notation import COMMON

HERE = Path(__file__).parent
TOOLS = [
    *(HERE / f"{name}.py" for name in ("harmony", "instruments", "mixing", "notation", "performance", "sampler")),
    *(HERE.parent / "sounds" / f"{name}.py" for name in ("catalogue", "meter", "notes", "synth")),
]
LAYER_TOOLS = [HERE / "arrangements.py", HERE / "pieces.py"]


def tracks() -> list[Path]:
    return sorted(HERE.glob("tracks/*.score"))


def track_jobs(source: Path) -> list[Job]:
    """The track, and then the layers that are cut to fit it."""
    track, sources = ROOT / "music" / f"{source.stem}.ogg", [*TOOLS, COMMON, source]
    result = [Job(source.stem, [track], sources, partial(render, source, track))]
    if source.stem in VOICINGS:
        for name, layer in pieces.LAYERS.items():
            output = track.parent / name / track.name
            result.append(Job(f"{name}/{source.stem}", [output], [*sources, *LAYER_TOOLS],
                              partial(pieces.render, source, layer, track, output)))
    return result


def jobs() -> list[Job]:
    return [job for source in tracks() for job in track_jobs(source)]
