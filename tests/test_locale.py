"""The templates are up to date, and every PO file is whole and passes msgfmt --check."""

import json
import subprocess
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


class PoFiles(unittest.TestCase):
    def test_the_check_passes(self):
        result = subprocess.run([ROOT / "tools/translations", "check"], capture_output=True, text=True)
        self.assertEqual((result.returncode, result.stderr[:3000]), (0, ""))

    def test_every_language_has_a_file_in_the_game_and_in_its_packs(self):
        codes = set(json.loads((ROOT / "data/locale/languages.json").read_text())["languages"]) - {"en"}
        for folder in [ROOT / "data", *ROOT.glob("data/packs/*")]:
            self.assertEqual({path.stem for path in folder.glob("locale/*.po")}, codes, folder)


if __name__ == "__main__":
    unittest.main()
