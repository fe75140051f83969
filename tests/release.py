"""Checks of an optimised build, run by tools/test: the campaign, and the game as it is installed.

SHOOTER3 is the program in its build folder.
"""

import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = Path(os.environ["SHOOTER3"])
APPLICATION = "org.shooter3.KitE"
MISSIONS = sorted((ROOT / "data/missions").glob("*.json"))
NOBODY = 65534


def run(*command, check=True, **options):
    result = subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
    if check and result.returncode != 0:
        raise AssertionError(f"{command} exited with {result.returncode}:\n{result.stdout}{result.stderr}")
    return result.stdout


class Campaign(unittest.TestCase):
    def test_the_average_pilot_wins_it_just_as_the_golden_result_says(self):
        output = run(PROGRAM, "--simulate", "campaign")
        attempts = [json.loads(line) for line in output.splitlines()]
        self.assertEqual(sum(attempt["outcome"] == "won" for attempt in attempts), len(MISSIONS))
        self.assertLessEqual(max(attempt["longestLull"] for attempt in attempts), 8 * 60)
        self.assertEqual(output, (ROOT / "tests/golden/campaign.jsonl").read_text())

    def test_the_idle_pilot_wins_nothing(self):
        for mission in MISSIONS:
            output = run(PROGRAM, "--simulate", mission.stem, "--autopilot", "idle", "--difficulty", "easy",
                         check=False)
            self.assertIn(json.loads(output)["outcome"], ("lost", "timeout"), mission.stem)


class Packages(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        cls.folder.chmod(0o755)
        run("cpack", "-B", cls.folder / "packages", cwd=PROGRAM.parent)

    def check_tree(self, prefix):
        """Plays it as an ordinary user, from a prefix that they cannot write, through a link and from the launcher."""
        run("desktop-file-validate", prefix / f"share/applications/{APPLICATION}.desktop")
        run("appstreamcli", "validate", "--no-net", prefix / f"share/metainfo/{APPLICATION}.metainfo.xml")
        for name in (f"icons/hicolor/256x256/apps/{APPLICATION}.png", "man/man6/shooter3.6",
                     "bash-completion/completions/shooter3", "doc/shooter3/docs/screenshots/boss.jpg"):
            self.assertTrue((prefix / "share" / name).is_file(), name)
        run("chmod", "-R", "a-w", prefix)
        self.addCleanup(run, "chmod", "-R", "u+w", prefix)
        home = Path(tempfile.mkdtemp(dir=self.folder))
        home.chmod(0o777)
        (home / "link").symlink_to(prefix / "bin/shooter3")
        player = {"cwd": "/", "env": os.environ | {"HOME": str(home), "XDG_DATA_HOME": str(home), "TMPDIR": str(home)}}
        if os.geteuid() == 0:
            player |= {"user": NOBODY, "group": NOBODY}
        run(home / "link", "--smoke-test", **player)

        # The launcher starts whatever `shooter3` is on the PATH; this one quits by itself.
        wrapper = home / "bin/shooter3"
        wrapper.parent.mkdir(0o755)
        wrapper.write_text(f'#!/bin/sh\n"{prefix}/bin/shooter3" --frames 3 && touch "$HOME/ran"\n')
        wrapper.chmod(0o755)
        player["env"] |= {"PATH": f"{wrapper.parent}:/usr/bin:/bin"}
        run("gio", "launch", prefix / f"share/applications/{APPLICATION}.desktop", **player)
        deadline = time.monotonic() + 60
        while not (home / "ran").exists() and time.monotonic() < deadline:
            time.sleep(0.1)
        self.assertTrue((home / "ran").exists())

    def test_the_archive(self):
        prefix = self.folder / "Mes jeux préférés"
        prefix.mkdir()
        run("tar", "-xf", *self.folder.glob("packages/*.tar.gz"), "--strip-components=1", "-C", prefix)
        self.check_tree(prefix)

    def test_the_debian_package(self):
        package = next(self.folder.glob("packages/*.deb"))
        for library in ("libsdl2-2", "libsdl2-image", "libsdl2-mixer", "libsdl2-ttf", "libcjson"):
            self.assertIn(library, run("dpkg-deb", "--field", package, "Depends"))
        run("dpkg-deb", "--extract", package, self.folder / "root")
        self.check_tree(self.folder / "root/usr")


if __name__ == "__main__":
    unittest.main()
