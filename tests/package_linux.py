"""The packages that `tools/package linux` has made, unpacked and played."""

import os
import re
import shutil
import sys
import tempfile
import unittest
from pathlib import Path

from commands import BUILT_IN_LIBRARIES, ROOT, licences_in, run, wait_for

DIST = ROOT / "build/dist/linux"
APPLICATION = "org.shooter3.KitE"
LAUNCHER = f"share/applications/{APPLICATION}.desktop"
NOBODY = 65534
# What a desktop's menu does. `gio launch` differs: it does not tell the launcher where it is.
LAUNCH_AS_A_MENU = """
import ctypes, os, sys
gio = ctypes.CDLL("libgio-2.0.so.0")
gio.g_desktop_app_info_new_from_filename.restype = ctypes.c_void_p
launcher = ctypes.c_void_p(gio.g_desktop_app_info_new_from_filename(os.fsencode(sys.argv[1])))
sys.exit(not gio.g_app_info_launch(launcher, None, None, None))
"""


class Packages(unittest.TestCase):
    def setUp(self):
        self.home = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.home)
        self.home.chmod(0o777)
        self.player = {"cwd": "/", "env": {"HOME": str(self.home), "TMPDIR": str(self.home), "PATH": "/usr/bin:/bin",
                                           "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}}
        if os.geteuid() == 0:
            self.player |= {"user": NOBODY, "group": NOBODY}

    def unpack_archive(self, folder):
        prefix = self.home / folder
        prefix.mkdir()
        run("tar", "-xf", *DIST.glob("*.tar.gz"), "--strip-components=1", "-C", prefix)
        return prefix

    def check_tree(self, prefix, program):
        """Plays it as an ordinary user, from a prefix that they cannot write, through a link."""
        run("desktop-file-validate", prefix / LAUNCHER)
        run("appstreamcli", "validate", "--no-net", prefix / f"share/metainfo/{APPLICATION}.metainfo.xml")
        for pattern in (f"icons/hicolor/256x256/apps/{APPLICATION}.png", "man/man6/shooter3.6*",
                        "bash-completion/completions/shooter3", "doc/shooter3/docs/screenshots/boss.jpg"):
            self.assertTrue(list((prefix / "share").glob(pattern)), pattern)
        run("chmod", "-R", "a-w", prefix)
        self.addCleanup(run, "chmod", "-R", "u+w", prefix)
        (self.home / "link").symlink_to(prefix / program)
        run(self.home / "link", "--smoke-test", **self.player)

    def check_launcher(self, prefix, program, *launch):
        """The game would run until it was closed, so a script that quits by itself stands in its place."""
        real = (prefix / program).rename(prefix / f"{program}-real")
        (prefix / program).write_text(f'#!/bin/sh\n"{real}" --frames 3 --user-dir "$HOME/user" && touch "$HOME/ran"\n')
        (prefix / program).chmod(0o755)
        run(*launch, prefix / LAUNCHER, **self.player)
        wait_for((self.home / "ran").exists)

    def test_the_archive_runs_anywhere_with_only_the_c_library(self):
        prefix = self.unpack_archive("Mes jeux préférés")
        needed = re.findall(r"NEEDED +(\S+)", run("objdump", "-p", prefix / "bin/shooter3"))
        self.assertEqual({name for name in needed if not name.startswith("ld-linux")}, {"libc.so.6", "libm.so.6"})
        self.assertEqual(licences_in(prefix / "share/doc/shooter3/licenses"), BUILT_IN_LIBRARIES)
        self.check_tree(prefix, "bin/shooter3")

    def test_the_archive_opens_a_real_window(self):
        program = self.unpack_archive("game") / "bin/shooter3"
        run(sys.executable, "-B", ROOT / "tests/test_desktop.py", env=os.environ | {"SHOOTER3": program})

    def test_the_archives_launcher_finds_it_anywhere(self):
        self.check_launcher(self.unpack_archive("Mes jeux préférés"), "bin/shooter3",
                            "/usr/bin/python3", "-c", LAUNCH_AS_A_MENU)

    def test_the_archives_launcher_finds_it_in_the_home_unaided(self):
        self.check_launcher(self.unpack_archive(".local"), "bin/shooter3", "gio", "launch")

    def unpack_debian_package(self):
        run("dpkg-deb", "--extract", *DIST.glob("*.deb"), self.home / "root")
        return self.home / "root/usr"

    def test_the_debian_package_follows_policy(self):
        package, = DIST.glob("*.deb")
        run("lintian", "--fail-on", "error", package)
        for library in ("libsdl2-2", "libsdl2-image", "libsdl2-mixer", "libsdl2-ttf", "libcjson"):
            self.assertIn(library, run("dpkg-deb", "--field", package, "Depends"))

    def test_the_debian_package_runs_from_the_games_folders(self):
        prefix = self.unpack_debian_package()
        self.assertTrue((prefix / "share/games/shooter3/data").is_dir())
        self.check_tree(prefix, "games/shooter3")

    def test_the_debian_packages_launcher(self):
        prefix = self.unpack_debian_package()
        self.player["env"]["PATH"] += f":{prefix}/games"
        self.check_launcher(prefix, "games/shooter3", "gio", "launch")


if __name__ == "__main__":
    unittest.main()
