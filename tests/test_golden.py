"""The rules do what they did when tests/golden was last renewed. tools/renew-golden renews it."""

import os
import subprocess
import unittest
from pathlib import Path

GOLDEN = Path(__file__).resolve().parent / "golden"


class Golden(unittest.TestCase):
    def test_the_rules_have_not_changed(self):
        for target in "campaign", "survival":
            result = subprocess.run([os.environ["SHOOTER3"], "--simulate", target], capture_output=True, text=True)
            expected = (GOLDEN / f"{target}.jsonl").read_text()
            self.assertEqual(result.stdout.splitlines(), expected.splitlines(),
                             "if this is meant, run tools/renew-golden")


if __name__ == "__main__":
    unittest.main()
