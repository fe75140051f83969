"""The schemas in data/ are what the field tables give, and agree with --check."""

import copy
import json
import os
import random
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from jsonschema import Draft7Validator

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = os.environ["SHOOTER3"]


def load(path):
    string_or_comment = r'("(?:\\.|[^"\\])*")|//.*|/\*(?s:.*?)\*/'
    return json.loads(re.sub(string_or_comment, lambda found: found[1] or "", path.read_text()))


def validator(what):
    return Draft7Validator(load(ROOT / f"data/{what}.schema.json"))


def slots(owner):
    for key in owner if isinstance(owner, dict) else range(len(owner)):
        yield owner, key
        if isinstance(owner[key], (dict, list)):
            yield from slots(owner[key])


class Schema(unittest.TestCase):
    def test_the_files_are_up_to_date(self):
        for what in ("mission", "pack"):
            printed = subprocess.run([PROGRAM, "--schema", what], capture_output=True, check=True).stdout
            self.assertTrue(printed == (ROOT / f"data/{what}.schema.json").read_bytes(),
                            f"run: shooter3 --schema {what} > data/{what}.schema.json")
            Draft7Validator.check_schema(json.loads(printed))

    def test_every_mission_and_pack_of_the_games_is_valid(self):
        patterns = ("data/missions/*.json", "data/modes/*.json", "docs/examples/*.json", "data/packs/**/*.json")
        paths = [path for pattern in patterns for path in ROOT.glob(pattern)]
        self.assertGreater(len(paths), 30)
        for path in paths:
            errors = validator("pack" if path.name == "pack.json" else "mission").iter_errors(load(path))
            self.assertEqual([error.json_path for error in errors], [], path)

    def test_it_finds_the_mistakes_of_form_that_the_game_does_and_no_others(self):
        mission = load(ROOT / "docs/examples/milk-run.json") | {"$schema": "mission.schema.json"}
        schema, dice = validator("mission"), random.Random(1)
        with tempfile.TemporaryDirectory() as folder:
            valid = {}
            for number in range(300):
                changed = copy.deepcopy(mission)
                owner, key = dice.choice(list(slots(changed)))
                if isinstance(owner[key], dict) and dice.random() < 0.5:
                    owner[key]["nonsense"] = 1
                else:
                    owner[key] = dice.choice([True, 1, 0.5, -1e7, 1e7, [], [1, 2], {}])
                path = Path(folder, f"{number}.json")
                path.write_text(json.dumps(changed))
                valid[str(path)] = schema.is_valid(changed)
            lines = subprocess.run([PROGRAM, "--check", *valid], capture_output=True, text=True).stderr.splitlines()
        refused = {line.split(": ")[0] for line in lines}
        of_form = {line.split(": ")[0] for line in lines
                   if re.search(r": (must be (a |an |text|true|two|from)|there is no key|is missing$)", line)}
        self.assertGreater(len(of_form), 100)
        self.assertGreater(len(valid) - len(refused), 10)
        self.assertEqual([path for path in valid if not valid[path] and path not in refused], [])
        self.assertEqual([line for line in lines if valid[line.split(": ")[0]] and line.split(": ")[0] in of_form], [])


if __name__ == "__main__":
    unittest.main()
