"""The real executable in a real window, on an X server of the test's own."""

import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = os.environ["SHOOTER3"]
TIMEOUT = 60


@unittest.skipUnless(all(map(shutil.which, ["Xvfb", "xdotool", "xprop"])), "needs Xvfb, xdotool and xprop")
class Desktop(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        shutil.copy(ROOT / "tests/fixtures/smallest.json", self.folder / "save01.json")
        # Xlib keeps memory to the end, and ends the game itself when the display is lost.
        self.environment = os.environ | {"SDL_VIDEODRIVER": "x11", "ASAN_OPTIONS": "detect_leaks=0"}
        server = self.start("Xvfb", "-displayfd", "1", "-screen", "0", "1024x600x24", "-noreset",
                            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.environment["DISPLAY"] = ":" + server.stdout.readline().strip()

    def start(self, *command, **streams):
        process = subprocess.Popen(command, env=self.environment, text=True, **streams)
        self.addCleanup(process.communicate)
        self.addCleanup(process.terminate)
        return process

    def output(self, *command):
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, timeout=TIMEOUT).stdout

    def wait_for(self, condition):
        deadline = time.monotonic() + TIMEOUT
        while not (result := condition()):
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.05)
        return result

    def open_game(self, *arguments):
        self.game = self.start(PROGRAM, "--user-dir", self.folder, *arguments, stderr=subprocess.PIPE)
        search = ["xdotool", "search", "--onlyvisible", "--name", "KIT-E"]
        self.window = self.wait_for(lambda: self.output(*search)).strip()

    def numbers(self, *command):
        lines = self.output("xdotool", command[0], "--shell", *command[1:]).split()
        return {name: int(value) for name, value in (line.split("=") for line in lines)}

    def pointer_can_leave(self):
        self.output("xdotool", "mousemove", "512", "300", "mousemove_relative", "0", "1000")
        return self.numbers("getmouselocation")["Y"] == 599

    def fly(self):
        self.open_game("--load", "1", "--mission", "Radish")
        self.output("xdotool", "windowfocus", self.window)
        self.wait_for(lambda: not self.pointer_can_leave())

    def pause_and_resume(self):
        self.output("xdotool", "key", "Escape")
        self.wait_for(self.pointer_can_leave)
        self.output("xdotool", "key", "Escape")
        self.wait_for(lambda: not self.pointer_can_leave())

    def saved_tick(self):
        listed = self.output(PROGRAM, "--user-dir", self.folder, "--list-saves")
        return json.loads(listed.splitlines()[0])["flight"]["tick"]

    def test_the_pointer_is_confined_in_flight_and_free_in_the_pause_menu(self):
        self.fly()
        self.pause_and_resume()

    def test_losing_the_display_saves_the_flight(self):
        self.fly()
        self.pause_and_resume()
        before = self.saved_tick()
        self.output("xdotool", "windowkill", self.window)
        self.assertEqual(self.game.wait(TIMEOUT), 1)
        self.assertIn("shooter3: the display was lost\n", self.game.stderr.read())
        self.assertGreater(self.saved_tick(), before)

    def test_the_first_window_leaves_room_for_its_frame_and_keeps_the_compositor(self):
        self.open_game()
        size = self.numbers("getwindowgeometry", self.window)
        self.assertEqual((size["WIDTH"], size["HEIGHT"]), (953, 536))
        properties = self.output("xprop", "-id", self.window)
        self.assertIn("WM_CLASS", properties)
        self.assertNotIn("_NET_WM_BYPASS_COMPOSITOR(CARDINAL) = 1", properties)

    def test_a_monitor_that_is_gone_gives_way_to_the_first_but_is_remembered(self):
        (self.folder / "config.json").write_text('{"monitor": 3}')
        self.open_game()
        self.assertEqual(self.numbers("getwindowgeometry", self.window)["WIDTH"], 953)
        self.wait_for(lambda: "minimum size" in self.output("xprop", "-id", self.window, "WM_NORMAL_HINTS"))
        self.game.terminate()
        self.assertEqual(self.game.wait(TIMEOUT), 0)
        self.assertEqual(json.loads((self.folder / "config.json").read_text())["monitor"], 3)


if __name__ == "__main__":
    unittest.main()
