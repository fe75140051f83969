"""The packages that `tools/package windows` has made, under Wine. Run it through windows/with_wine.py.

SHOOTER3 is a Linux build, to trade saves with.
"""

import json
import os
import pty
import re
import shutil
import struct
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

from commands import BUILT_IN_LIBRARIES, GOLDEN_CAMPAIGN, PATIENCE, ROOT, licences_in, run, wait_for

DIST = ROOT / "build/dist/windows"
WINDOWS_HOME = Path(os.environ["WINEPREFIX"], "drive_c/users", os.environ["USER"])
SAVES = WINDOWS_HOME / "AppData/Roaming/shooter3"
NEW_SAVE = ROOT / "tests/fixtures/smallest.json"
APPS_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\shooter3"
WITH_WINDOW = {name: value for name, value in os.environ.items() if name != "SDL_VIDEODRIVER"}
SYSTEM_LIBRARIES = {"advapi32", "gdi32", "imm32", "kernel32", "msvcrt", "ole32", "oleaut32", "setupapi", "shell32",
                    "user32", "version", "winmm"}


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def find_window():
    return run("xdotool", "search", "--onlyvisible", "--name", "KIT-E", check=False).strip()


def saved_flight(folder):
    return json.loads((folder / "save01.json").read_text()).get("flight")


class Scratch(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(suffix=" Кошкина"))
        self.addCleanup(shutil.rmtree, self.folder)
        shutil.rmtree(SAVES, ignore_errors=True)
        SAVES.mkdir()
        shutil.copy(NEW_SAVE, SAVES / "save01.json")

    def start_flying(self, program):
        game = subprocess.Popen(["wine", program, "--load", "1", "--mission", "Radish", "--skip", "2"], env=WITH_WINDOW)
        self.addCleanup(game.wait)
        self.addCleanup(game.kill)
        wait_for(find_window)
        wait_for(lambda: saved_flight(SAVES))
        return game


class Zip(Scratch):
    @classmethod
    def setUpClass(cls):
        parent = Path(tempfile.mkdtemp(suffix=" Mes jeux 猫"))
        cls.addClassCleanup(shutil.rmtree, parent)
        with zipfile.ZipFile(*DIST.glob("*.zip")) as archive:
            archive.extractall(parent)
        cls.game, = parent.iterdir()
        cls.program = cls.game / "shooter3.exe"
        cls.builds = {"windows": ["wine", cls.program], "linux": [os.environ["SHOOTER3"]]}

    def play(self, *arguments, **options):
        return run("wine", self.program, *arguments, **options)

    def test_the_smoke_test_passes(self):
        self.play("--smoke-test")

    def test_the_title_has_the_same_pixels_as_on_linux(self):
        for name, command in self.builds.items():
            run(*command, "--user-dir", self.folder, "--frames", "1", "--screenshot", self.folder / f"{name}.png")
        run("compare", "-metric", "AE", self.folder / "windows.png", self.folder / "linux.png", "null:")

    def test_the_campaign_is_the_golden_one(self):
        self.assertEqual(self.play("--simulate", "campaign"), GOLDEN_CAMPAIGN.read_text())

    def test_a_flight_saved_by_each_build_goes_on_alike_in_both(self):
        flying = ["--load", "1", "--autopilot", "average", "--skip", "15", "--frames", "0"]
        ends = []
        for first, first_command in self.builds.items():
            for second, second_command in self.builds.items():
                folder = self.folder / f"{first} to {second}"
                folder.mkdir()
                shutil.copy(NEW_SAVE, folder / "save01.json")
                run(*first_command, "--user-dir", folder, "--mission", "Radish", "--seed", "5", *flying)
                left = saved_flight(folder)["world"]
                run(*second_command, "--user-dir", folder, "--load", "1", "--frames", "20")
                self.assertEqual(saved_flight(folder)["world"], left)
                run(*second_command, "--user-dir", folder, *flying)
                ends.append(saved_flight(folder)["world"])
                self.assertEqual(ends[-1]["tick"], left["tick"] + 15 * 60)
        self.assertEqual(ends, 4 * ends[:1])

    def test_saves_are_in_the_users_application_data(self):
        self.assertEqual(json.loads(self.play("--list-saves").splitlines()[0])["state"], "ready")

    def test_signing_out_saves_the_flight(self):
        game = self.start_flying(self.program)
        launched = saved_flight(SAVES)["world"]["tick"]
        run("wine", "wineboot", "--end-session")
        self.assertEqual(game.wait(PATIENCE), 0)
        self.assertGreater(saved_flight(SAVES)["world"]["tick"], launched)

    def test_arguments_and_errors_are_unicode_and_wildcards_expand(self):
        (self.folder / "猫.json").write_text("[]")
        result = subprocess.run(["wine", self.program, "--check", windows_path(self.folder / "*.json")],
                                capture_output=True)
        self.assertEqual(result.returncode, 1)
        self.assertIn("Кошкина\\猫.json: ", result.stderr.decode())

    def test_both_programs_print_in_a_console(self):
        for name in ("shooter3.exe", "shooter3.com"):
            ours, theirs = pty.openpty()
            with open(ours, "rb", buffering=0) as terminal:
                subprocess.run(["wine", "cmd", "/c", "start", "/b", "/wait", name, "--check", "Кошка.json"],
                               cwd=self.game, stdin=theirs, stdout=theirs, stderr=theirs, timeout=PATIENCE)
                os.close(theirs)
                self.assertIn("Кошка.json:", terminal.read(4096).decode(), name)

    def test_the_picture_has_every_pixel_of_the_window_on_a_scaled_desktop(self):
        scale = [r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/f"]
        run("wine", "reg", "add", *scale, "/t", "REG_DWORD", "/d", "192")
        self.addCleanup(run, "wine", "reg", "delete", *scale)
        picture = self.folder / "title.png"
        # Only the GPU's window is scaled, so the first also shows that the GPU is the default.
        for settings, size in (({}, (2560, 1440)), ({"SDL_RENDER_DRIVER": "software"}, (1280, 720))):
            with subprocess.Popen(["wine", self.program, "--screenshot", windows_path(picture)],
                                  env=WITH_WINDOW | settings) as game:
                window = wait_for(find_window)
                geometry = run("xdotool", "getwindowgeometry", window)
                run("wine", "wineboot", "--end-session")
                game.wait(PATIENCE)
            self.assertIn("{}x{}".format(*size), geometry)
            self.assertEqual(struct.unpack(">II", picture.read_bytes()[16:24]), size)

    def test_the_program_is_made_for_the_desktop(self):
        headers = run("x86_64-w64-mingw32-objdump", "-p", self.program)
        self.assertRegex(headers, r"Subsystem.*Windows GUI")
        self.assertRegex(headers, r"SizeOfStackReserve\s+0*800000\n")
        self.assertEqual(set(re.findall(r"dll name: (\w+)", headers.lower())), SYSTEM_LIBRARIES)
        content = self.program.read_bytes()
        self.assertIn(self.play("--version").split()[1].encode("utf-16-le"), content)
        self.assertIn((ROOT / "packaging/icons/shooter3.ico").read_bytes()[-1000:], content)

    def test_no_avx_register_is_moved_as_if_the_stack_were_aligned(self):
        code = run("x86_64-w64-mingw32-objdump", "-d", "--no-show-raw-insn",
                   ROOT / "build/windows/CMakeFiles/screen.dir/src/platform/software/kernels/wide.c.obj")
        self.assertIn("%ymm", code)
        self.assertEqual(re.findall(r"vmov(?:dqa|ap[sd]) .*ymm.*", code), [])

    def test_it_has_the_licences(self):
        self.assertEqual(licences_in(self.game / "licenses"), BUILT_IN_LIBRARIES | {"mingw-w64"})


class Installer(Scratch):
    def test_installing_upgrading_and_removing_leave_what_is_the_players(self):
        setup, = DIST.glob("*-setup.exe")
        home = WINDOWS_HOME / "AppData/Local/Programs/KIT-E Nine Lives"
        shortcut = WINDOWS_HOME / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/KIT-E Nine Lives.lnk"
        run("wine", setup, "/S")
        self.assertIn(b"shooter3.exe", shortcut.read_bytes())
        self.assertIn(b"KIT-E: Nine Lives", subprocess.check_output(["wine", "reg", "query", APPS_KEY]))

        players_own = home / "music/mine.txt"
        players_own.write_text("")
        (home / "data/shop.json").write_text("")
        run("wine", setup, "/S")
        run("wine", home / "shooter3.exe", "--check")

        game = self.start_flying(home / "shooter3.exe")
        self.assertNotEqual(subprocess.call(["wine", setup, "/S"]), 0)
        game.kill()
        game.wait(PATIENCE)

        run("wine", home / "uninstall-shooter3.exe", "/S")
        wait_for(lambda: subprocess.run(["wine", "reg", "query", APPS_KEY], capture_output=True).returncode != 0)
        self.assertEqual(set(home.rglob("*")), {players_own, players_own.parent})
        self.assertFalse(shortcut.exists())
        self.assertTrue(saved_flight(SAVES))


if __name__ == "__main__":
    unittest.main()
