"""What the checks of a release share."""

import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
GOLDEN_CAMPAIGN = ROOT / "tests/golden/campaign.jsonl"
BUILT_IN_LIBRARIES = {"cjson", "freetype", "harfbuzz", "libsdl2", "libsdl2-image", "libsdl2-mixer", "libsdl2-ttf",
                      "libwebp"}
PATIENCE = 120  # seconds


def run(*command, check=True, **options):
    """Returns what it printed, with its line ends as they were."""
    result = subprocess.run(command, capture_output=True, timeout=1200, **options)
    if check and result.returncode != 0:
        output = (result.stdout + result.stderr).decode(errors="replace")
        raise AssertionError(f"{command} exited with {result.returncode}:\n{output}")
    return result.stdout.decode()


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"still false after {PATIENCE} seconds")
        time.sleep(0.1)
    return result


def licences_in(folder):
    return {path.stem for path in folder.glob("*.txt") if "Copyright" in path.read_text()}
