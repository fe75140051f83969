"""Rebuilds the assets whose sources changed.

Each family of assets is a package beside this file with a `jobs()` function. A job's fingerprint is a
hash of its sources; the fingerprints of the committed results live in the package's `stamps.json`.
"""

import fnmatch
import hashlib
import importlib
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent


@dataclass(frozen=True)
class Job:
    name: str
    outputs: Sequence[Path]
    sources: Sequence[Path | str]  # files, or text that stands for a recipe
    make: Callable[[], None]

    def fingerprint(self) -> str:
        digest = hashlib.sha256()
        for source in self.sources:
            digest.update(source.read_bytes() if isinstance(source, Path) else source.encode())
        return digest.hexdigest()[:16]


def families() -> list[str]:
    return sorted(path.parent.name for path in HERE.glob("*/__init__.py"))


def build(family: str, pattern: str, force: bool) -> None:
    """Runs the family's stale jobs whose names match `pattern`."""
    jobs: list[Job] = importlib.import_module(family).jobs()
    stamp_file = HERE / family / "stamps.json"
    known = json.loads(stamp_file.read_text()) if stamp_file.exists() else {}
    stamps = {job.name: known[job.name] for job in jobs if job.name in known}
    for job in jobs:
        fingerprint = job.fingerprint()
        fresh = stamps.get(job.name) == fingerprint and all(path.exists() for path in job.outputs)
        if not fnmatch.fnmatch(job.name, pattern) or (fresh and not force):
            continue
        print(f"{family}: {job.name}", flush=True)
        for path in job.outputs:
            path.parent.mkdir(parents=True, exist_ok=True)
        job.make()
        stamps[job.name] = fingerprint
        stamp_file.write_text(json.dumps(stamps, indent=1, sort_keys=True) + "\n")
