"""No modules of src/ include each other in a circle. NAME.c, NAME.h and NAME_private.h count as one module."""

import graphlib
import re
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "src"
# These still have cycles within them. test_layers.py keeps any from reaching into another folder.
UNCHECKED = {"content", "sim", "platform"}


def module_of(path):
    return str(Path(path).with_suffix("")).removesuffix("_private")


def find_cycle(files):
    """Takes each file's text by its path. Returns the modules of one cycle, or none."""
    graph = graphlib.TopologicalSorter()
    for path, text in files.items():
        included = {module_of(name) for name in re.findall(r'^\s*#\s*include\s*"([^"]+)', text, re.MULTILINE)}
        graph.add(module_of(path), *sorted(included - {module_of(path)}))
    try:
        graph.prepare()
    except graphlib.CycleError as error:
        return error.args[1][::-1]
    return []


class Cycles(unittest.TestCase):
    def test_the_source_has_none(self):
        paths = [path.relative_to(SOURCE) for path in sorted(SOURCE.rglob("*.[ch]"))]
        files = {path: (SOURCE / path).read_text() for path in paths if path.parts[0] not in UNCHECKED}
        self.assertGreater(len(files), 100)
        self.assertEqual(" -> ".join(find_cycle(files)), "")

    def test_one_through_a_source_file_is_caught(self):
        files = {"ui/a.c": '#include "ui/a.h"\n#include "ui/b.h"', "ui/b.h": '#include "ui/c.h"'}
        self.assertEqual(find_cycle(files), [])
        self.assertEqual(set(find_cycle(files | {"ui/c.c": '#include "ui/a.h"'})), {"ui/a", "ui/b", "ui/c"})


if __name__ == "__main__":
    unittest.main()
