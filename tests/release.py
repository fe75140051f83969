"""Checks of the whole campaign, which need an optimised build. SHOOTER3 is that program."""

import json
import os
import subprocess
import unittest

from commands import GOLDEN_CAMPAIGN, ROOT, run

PROGRAM = os.environ["SHOOTER3"]
MISSIONS = sorted((ROOT / "data/missions").glob("*.json"))


class Campaign(unittest.TestCase):
    def test_the_average_pilot_wins_it_just_as_the_golden_result_says(self):
        output = run(PROGRAM, "--simulate", "campaign")
        attempts = [json.loads(line) for line in output.splitlines()]
        self.assertEqual(sum(attempt["outcome"] == "won" for attempt in attempts), len(MISSIONS))
        self.assertLessEqual(max(attempt["longestLull"] for attempt in attempts), 8 * 60)
        self.assertEqual(output, GOLDEN_CAMPAIGN.read_text())

    def test_the_idle_pilot_wins_nothing(self):
        for mission in MISSIONS:
            output = run(PROGRAM, "--simulate", mission.stem, "--autopilot", "idle", "--difficulty", "easy",
                         check=False)
            self.assertIn(json.loads(output)["outcome"], ("lost", "timeout"), mission.stem)


class Benchmark(unittest.TestCase):
    def frames_by_scene(self, *arguments):
        rows = [line.split("|") for line in run(PROGRAM, "--benchmark", *arguments).splitlines()
                if line.startswith("| ")]
        return {row[1].strip(): int(row[2]) for row in rows[1:]}

    def test_it_reaches_every_menu_and_fight(self):
        frames = self.frames_by_scene()
        self.assertEqual(list(frames), ["Title", "Planets", "Comms", "Shop", "Stats", "Load/Save", "Options",
                                        "Light fight", "Stress, a tenth", "Stress", "Boss"])
        self.assertGreater(min(frames.values()), 0)

    def test_a_signal_ends_it(self):
        with subprocess.Popen([PROGRAM, "--benchmark", "--mission", "campaign"], text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE) as game:
            next(line for line in game.stdout if line.startswith("| Radish"))
            game.terminate()
            rest, errors = game.communicate()
        self.assertEqual((game.returncode, errors), (1, "shooter3: the benchmark was interrupted\n"))
        self.assertNotIn("Keyhole", rest)


if __name__ == "__main__":
    unittest.main()
