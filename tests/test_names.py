"""No type, enum constant or macro that a header of src/ defines is defined a second time, and no name of base/,
platform/ or app/ is. The build checks that the headers compile together; see all_headers in CMakeLists.txt."""

import re
import unittest
from collections import defaultdict
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "src"
SHARED_FOLDERS = {"base", "platform", "app"}
# Each of these defines the parameters of kernels/lanes.h.
TEMPLATE_USERS = {"portable.c", "wide.c"}


def defined_names(text):
    text = re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)
    names = set(re.findall(r"^#define (\w+)", text, re.MULTILINE))
    names |= set(re.findall(r"^(?:typedef .*)?\} (\w+);", text, re.MULTILINE))
    names |= set(re.findall(r"^typedef (?!struct)\w+ (\w+)[ ;(]", text, re.MULTILINE)) - {"enum", "union"}
    for members in re.findall(r"^(?:typedef )?enum \w* ?\{(.*?)\}", text, re.MULTILINE | re.DOTALL):
        names |= set(re.findall(r"(?:^|,)\s*([A-Z]\w*)", members))
    return names


class Names(unittest.TestCase):
    def test_shared_names_are_defined_once(self):
        places = defaultdict(list)
        for path in SOURCE.glob("*/**/*.[ch]"):
            for name in defined_names(path.read_text()):
                places[name].append(path.relative_to(SOURCE))
        self.assertGreater(len(places), 1000)
        twice = {name: [str(path) for path in paths] for name, paths in places.items()
                 if len(paths) > 1 and {path.name for path in paths} != TEMPLATE_USERS
                 and any(path.suffix == ".h" or path.parts[0] in SHARED_FOLDERS for path in paths)}
        self.assertEqual(twice, {})

    def test_each_kind_of_name_is_found(self):
        text = "#define A 1\nenum { B = 2, C };\ntypedef enum D { E } D;\ntypedef struct F {\n} F;\ntypedef int G;\n"
        self.assertEqual(defined_names(text), set("ABCDEFG"))


if __name__ == "__main__":
    unittest.main()
