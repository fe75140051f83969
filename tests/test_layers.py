"""Each folder of src/ includes only what it may: platform/ alone sees SDL, and a system's folders alone its headers."""

import re
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "src"
RULES = ["base", "content", "sim", "flight", "campaign", "prowl", "storage"]
ALLOWED = {name: set(RULES[:index + 1]) for index, name in enumerate(RULES)} | {
    "cli": {*RULES, "cli"},
    "platform": {"base", "platform"},
    "ui": {"base", "platform", "ui"},
    "app": {*RULES, "cli", "platform", "ui", "app"},
    "scenes": {*RULES, "cli", "platform", "ui", "app", "scenes"},
    "web": {*RULES, "cli", "platform", "ui", "app", "scenes", "web"},
}
PRIVATE = {
    "sim/sim.h": "sim",
    "sim/grid.h": "sim",
    "storage/game_private.h": "storage",
}
SYSTEM_FOLDERS = {"posix", "windows", "web"}
COMPILERS = {"immintrin.h", "wasm_simd128.h"}
PORTABLE = COMPILERS | {"cjson/cJSON.h", "pthread.h"} | {
    f"{name}.h" for name in "assert ctype errno float inttypes limits math stdarg stdbool stddef stdint stdio stdlib "
    "string time".split()
}


def violations(path, text):
    folder = path.parts[0]
    for bracket, name in re.findall(r'^\s*#\s*include\s*([<"])([^>"]+)', text, re.MULTILINE):
        if bracket == "<":
            allowed = folder == "platform" if "SDL" in name else SYSTEM_FOLDERS.intersection(path.parts)
            if name not in PORTABLE and not allowed:
                yield name
        elif name.split("/")[0] not in ALLOWED[folder] or ".." in name or PRIVATE.get(name, folder) != folder:
            yield name


class Layers(unittest.TestCase):
    def test_every_include_points_down(self):
        files = list(SOURCE.glob("*/**/*.[ch]"))
        self.assertGreater(len(files), 100)
        found = [f"{path}: {name}" for path in files
                 for name in violations(path.relative_to(SOURCE), path.read_text())]
        self.assertEqual(found, [])

    def test_wrong_includes_are_caught(self):
        text = '#include <SDL.h>\n#include "storage/game.h"\n#include "base/vec.h"\n#include "sim/sim.h"\n'
        self.assertEqual(list(violations(Path("flight/a.c"), text)), ["SDL.h", "storage/game.h", "sim/sim.h"])
        self.assertEqual(list(violations(Path("base/a.c"), "#include <unistd.h>")), ["unistd.h"])


if __name__ == "__main__":
    unittest.main()
