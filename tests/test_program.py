"""The real executable, as a player's scripts would run it."""

import json
import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = os.environ["SHOOTER3"]


class Program(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def command(self, *arguments):
        return [PROGRAM, "--user-dir", self.folder / "user", *arguments]

    def run_game(self, *arguments, status=0, **environment):
        result = subprocess.run(self.command(*arguments), capture_output=True, text=True, timeout=240,
                                env=os.environ | environment)
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def give_save(self):
        (self.folder / "user").mkdir()
        (self.folder / "user/save01.json").write_bytes((ROOT / "tests/fixtures/smallest.json").read_bytes())

    def flight(self):
        return json.loads(self.run_game("--list-saves").stdout.splitlines()[0])["flight"]

    def test_the_manuals_examples_check_and_can_be_won(self):
        for example in (ROOT / "docs/examples").glob("*.json"):
            self.run_game("--check", example)
            self.run_game("--simulate", example)
        self.assertIn((ROOT / "docs/examples/first.json").read_text(),
                      (ROOT / "docs/mission-tutorial.md").read_text())

    def test_the_names_that_the_manual_lists_exist(self):
        listed = (ROOT / "docs/missions.md").read_text().split("## Names")[1].split("## ")[0]
        data = "".join(path.read_text() for path in ROOT.glob("data/**/*.json"))
        names = re.findall(r"`([\w/]*\w)`", listed)
        self.assertGreater(len(names), 100)
        unknown = [name for name in names if f'"{name}"' not in data and not any(ROOT.glob(f"gfx/{name}.*"))]
        self.assertEqual(unknown, [])

    def test_every_option_and_planet_is_documented(self):
        options = set(re.findall(r"--[a-z-]+", self.run_game("--help").stdout))
        for page in ("docs/command-line.md", "packaging/linux/shooter3.6"):
            self.assertEqual(set(re.findall(r"--[a-z][a-z-]+", (ROOT / page).read_text().replace("\\-", "-"))), options)
        systems = json.loads((ROOT / "data/campaign.json").read_text())["systems"].values()
        completions = re.search(r'planets="(.*?)"', (ROOT / "packaging/linux/completion.bash").read_text(), re.DOTALL)
        self.assertEqual(completions.group(1).split(), [name for system in systems for name in system["planets"]])

    def test_play_is_silent_and_needs_no_sound_device(self):
        picture = self.folder / "last.png"
        result = self.run_game("--mission", "Radish", "--frames", "20", "--screenshot", picture, SDL_AUDIODRIVER="none")
        self.assertEqual(result.stdout + result.stderr, "")
        self.assertEqual(picture.read_bytes()[:4], b"\x89PNG")

    def test_a_sound_device_that_never_opens_does_not_block_quitting(self):
        os.mkfifo(self.folder / "device")
        self.run_game("--frames", "30", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(self.folder / "device"))

    def test_no_display_is_an_error(self):
        result = self.run_game("--frames", "1", status=1, SDL_VIDEODRIVER="", DISPLAY="", WAYLAND_DISPLAY="none")
        self.assertIn("display", result.stderr)

    def test_a_missing_data_file_is_named(self):
        for missing in ("data/shop.json", "data/missions/kipper.json", "gfx/ui/logo.png", "fonts/whisker-bold.ttf"):
            root = self.folder / missing.replace("/", "-")
            for folder in ("data", "gfx", "fonts", "music", "sound"):
                for path in (ROOT / folder).rglob("*.*"):
                    link = root / path.relative_to(ROOT)
                    link.parent.mkdir(parents=True, exist_ok=True)
                    link.symlink_to(path)
            (root / missing).unlink()
            self.assertIn(Path(missing).stem, self.run_game("--data-dir", root, "--frames", "3", status=1).stderr)

    def test_additions_that_the_game_cannot_hold_are_refused(self):
        def problems(name, content):
            root = Path(tempfile.mkdtemp(dir=self.folder))
            shutil.copytree(ROOT / "data", root / "data")
            for folder in ("gfx", "fonts", "music", "sound"):
                (root / folder).symlink_to(ROOT / folder)
            (root / "data" / name).write_text(json.dumps(content))
            return self.run_game("--data-dir", root, "--check", status=1).stderr

        fleet = {"ships": {f"extra{number}": {"like": "mite"} for number in range(250)}}
        self.assertRegex(problems("catalog/zz.json", fleet), "zz.json: ships: .* the limit is 256")
        shop = json.loads((ROOT / "data/shop.json").read_text())
        shop["items"]["hiss"]["pattern"] = "hatch"
        self.assertIn('items.hiss: a gun\'s pattern must have a "shot"', problems("shop.json", shop))

    def test_a_flight_resumes_paused_on_the_tick_at_which_it_was_left(self):
        self.give_save()
        self.run_game("--load", "1", "--mission", "Radish", "--autopilot", "average", "--skip", "9", "--frames", "5")
        left = self.flight()
        self.assertGreaterEqual(left["tick"], 9 * 60)
        self.run_game("--load", "1", "--frames", "20")
        self.assertEqual(self.flight(), left)

    def test_each_signal_saves_the_flight(self):
        self.give_save()
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            (self.folder / "user/save01.json").write_bytes((ROOT / "tests/fixtures/smallest.json").read_bytes())
            with subprocess.Popen(self.command("--load", "1", "--mission", "Radish", "--skip", "2")) as game:
                while game.poll() is None and not self.flight():
                    time.sleep(0.05)
                game.send_signal(number)
                self.assertEqual(game.wait(60), 0)
            self.assertGreaterEqual(self.flight()["tick"], 2 * 60)


if __name__ == "__main__":
    unittest.main()
