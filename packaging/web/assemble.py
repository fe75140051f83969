"""Makes the web release from the linked program: index.html, the licences, and the game's files in bundles.

A bundle is some files end to end, gzipped, and named by its content. So any host can serve it, no cache can mix two
releases, and there are few enough files for hosts that count them. index.html holds every script and the list of
bundles, which leaves no download that the page cannot try again by itself.
"""

import argparse
import gzip
import hashlib
import json
import shutil
from collections.abc import Iterator
from fnmatch import fnmatch
from itertools import groupby
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
PAKO = Path("/usr/share/nodejs/pako/dist/pako.min.js")

ASSET_FOLDERS = ["data", "fonts", "gfx", "music", "sound"]
# What the game reads without asking download_request first, and what the title's menu shows.
AT_START = ["data/*.json", "fonts/whisker-*.ttf", "fonts/*.json", "gfx/icons/*", "gfx/ui/*"]
# But a pack is asked for as a whole, so its missions need not be.
PACKS = "data/packs/*"
# A bundle of other files is closed at this size, so that one picture brings few that are not wanted.
BUNDLE_BYTES = 128 << 10
# The sound effects are all needed together.
WHOLE_FOLDERS = ["sound"]


def find_assets(noto: Path) -> dict[str, Path]:
    """By the names that the game knows them by, a folder at a time."""
    paths = [path for folder in ASSET_FOLDERS for path in (ROOT / folder).rglob("*")
             if path.is_file() and not path.match("*.pot")]
    paths.sort(key=lambda path: (path.parent, path.name))
    return ({path.relative_to(ROOT).as_posix(): path for path in paths}
            | {f"fonts/noto/{path.name}": path for path in sorted(noto.glob("*.otf"))})


def group_for_bundles(assets: dict[str, Path]) -> Iterator[list[str]]:
    for folder, members in groupby(assets, lambda name: Path(name).parent):
        group: list[str] = []
        group_bytes = 0
        for name in members:
            size = assets[name].stat().st_size
            if group and group_bytes + size > BUNDLE_BYTES and folder.name not in WHOLE_FOLDERS:
                yield group
                group, group_bytes = [], 0
            group.append(name)
            group_bytes += size
        yield group


def write_bundle(output: Path, files: dict[str, bytes]) -> dict[str, object]:
    packed = gzip.compress(b"".join(files.values()), mtime=0)
    url = f"bundles/{hashlib.sha256(packed).hexdigest()[:16]}.bin"
    (output / url).write_bytes(packed)
    return {"url": url, "size": len(packed), "files": [[name, len(content)] for name, content in files.items()]}


def write_bundles(output: Path, program: Path, assets: dict[str, Path]) -> dict[str, object]:
    def bundle(names: list[str]) -> dict[str, object]:
        return write_bundle(output, {name: assets[name].read_bytes() for name in names})

    (output / "bundles").mkdir()
    first = [name for name in assets
             if any(fnmatch(name, pattern) for pattern in AT_START) and not fnmatch(name, PACKS)]
    later = {name: path for name, path in assets.items() if name not in first}
    return {
        "program": write_bundle(output, {program.name: program.read_bytes()}),
        "start": bundle(first),
        "later": [bundle(group) for group in group_for_bundles(later)],
    }


def write_page(output: Path, runtime: Path, manifest: dict[str, object]) -> None:
    own = sorted((HERE / "page").glob("*.js"), key=lambda path: (path.name == "main.js", path.name))
    scripts = [PAKO.read_text(), runtime.read_text(), f"const MANIFEST = {json.dumps(manifest)};",
               "\n".join(['"use strict";', *(path.read_text() for path in own)])]
    tags = "\n".join(f"<script>\n{script}\n</script>" for script in scripts)
    (output / "index.html").write_text((HERE / "page/index.html").read_text().replace("<!-- scripts -->", tags))
    for picture in "icon.png", "logo.png":
        shutil.copy(ROOT / "gfx/ui" / picture, output)


def write_licenses(output: Path, libraries: Path, noto: Path) -> None:
    texts = {"KIT-E: Nine Lives": ROOT / "LICENSE", "Its music": ROOT / "music/CREDITS.txt"}
    texts |= {path.stem: path for path in sorted((libraries / "licenses").glob("*.txt"))}
    texts["Emscripten, with its C library"] = Path("/usr/share/doc/emscripten/copyright")
    texts["Noto Sans CJK"] = noto / "LICENSE.txt"
    texts["pako"] = Path("/usr/share/doc/node-pako/copyright")
    sections = (f"{'=' * 79}\n{name}\n{'=' * 79}\n\n{path.read_text()}\n" for name, path in texts.items())
    # The mark tells a browser the encoding where the host does not.
    (output / "licenses.txt").write_text("".join(sections), encoding="utf-8-sig")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="holds shooter3.js and shooter3.wasm")
    parser.add_argument("libraries", type=Path, help="the folder that packaging/libraries/build prints")
    parser.add_argument("noto", type=Path, help="the folder that packaging/subset-fonts prints")
    parser.add_argument("output", type=Path, help="is replaced")
    arguments = parser.parse_args()
    shutil.rmtree(arguments.output, ignore_errors=True)
    arguments.output.mkdir(parents=True)
    manifest = write_bundles(arguments.output, arguments.build / "shooter3.wasm", find_assets(arguments.noto))
    write_page(arguments.output, arguments.build / "shooter3.js", manifest)
    write_licenses(arguments.output, arguments.libraries, arguments.noto)


if __name__ == "__main__":
    main()
