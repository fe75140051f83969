"""The web release in build/dist/web, played in headless Chromium.

Flights are traded with the Linux program that SHOOTER3 names, and under Wine with the Windows one, SHOOTER3_EXE.
"""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

from chromium import EMULATED_GPU, Chromium, wait_until
from player import Player
from server import Server

ROOT = Path(__file__).resolve().parents[2]
RELEASE = ROOT / "build/dist/web"
FIXTURES = ROOT / "tests/fixtures"
TITLE_BUDGET = 6_000_000
EXPORT_CAMPAIGN, EXPORT_SLOT, EXPORT_EVERYTHING = "choose_export", "choose_export#1", "choose_export#2"

NOTE_LAST_STATE = 'addEventListener("pagehide", () => sessionStorage.last = JSON.stringify(shooter3.describe()))'
FILL_STORAGE = """for (let size = 1 << 22, count = 0; size >= 1; ) {
    try { localStorage.setItem(`another game ${count++}`, "x".repeat(size)); } catch { size >>= 1; }
}"""
LISTEN = """const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (destination) {
    connect.call(this, window.analyser ??= this.context.createAnalyser());
    return connect.call(this, destination);
};
function loudness() {
    const samples = new Float32Array(2048);
    window.analyser?.getFloatTimeDomainData(samples);
    return Math.max(...samples);
}"""
# DevTools cannot plug one in, so this stands in for the browser's side of a controller.
CONTROLLER = """const pad = {id: "Test pad", index: 0, connected: true, mapping: "standard", timestamp: 0,
    axes: [0, 0, 0, 0], buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))};
function plugIn() {
    navigator.getGamepads = () => [pad];
    dispatchEvent(Object.assign(new Event("gamepadconnected"), {gamepad: pad}));
}"""


class WebTest(unittest.TestCase):
    def setUp(self):
        self.server = self.serve()
        self.url = self.server.url + "index.html"
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def serve(self):
        server = Server(RELEASE)
        self.addCleanup(server.close)
        return server

    def browser(self, *arguments, **options):
        chromium = Chromium(*arguments, **options)
        self.addCleanup(chromium.close)
        return chromium

    def open(self, chromium=None, **options):
        player = Player(chromium or self.browser(), self.url, **options)
        player.wait_for_scene("title")
        return player

    def open_in_flight(self, **options):
        player = self.open(**options)
        player.start_campaign()
        player.launch()
        player.fly("d")
        return player


class Playing(WebTest):
    def test_a_reload_in_flight_continues_on_the_same_tick(self):
        player = self.open_in_flight()
        player.evaluate(NOTE_LAST_STATE)
        flying = player.state()
        self.assertTrue(flying["inPlay"])
        self.assertEqual(flying["renderer"], "opengles2")
        player.reload()
        resumed = player.continue_flight()
        last = json.loads(player.evaluate("sessionStorage.last"))
        self.assertGreaterEqual(last["tick"], flying["tick"])
        self.assertEqual((resumed["tick"], resumed["ship"]), (last["tick"], last["ship"]))
        player.resume()
        player.fly("a")
        self.assertEqual(player.errors(), [])

    def test_the_page_speaks_the_language_of_the_browser(self):
        player = self.open(script='Object.defineProperty(navigator, "languages", {value: ["ja-JP", "en"]})')
        self.assertEqual(player.wait_for(lambda state: state["language"] == "ja")["toasts"], [])
        self.assertEqual(player.errors(), [])

    def test_a_hidden_tab_pauses_and_saves(self):
        first = self.open_in_flight()
        second = self.open(first.chromium)
        self.assertTrue(first.evaluate("document.hidden"))
        hidden = first.state()
        self.assertFalse(hidden["inPlay"])
        self.assertEqual(second.continue_flight()["tick"], hidden["tick"])
        first.bring_to_front()
        self.assertEqual(first.wait_frames(10)["tick"], hidden["tick"])

    def test_the_menus_leave_out_what_a_page_cannot_do(self):
        player = self.open()
        self.assertNotIn("quit", player.state()["widgets"])
        self.assertNotIn("open_folder", player.press("custom_missions")["widgets"])
        player.tap("Escape")
        player.press("options")
        widgets = player.tap("e")["widgets"]
        self.assertIn("fullscreen", widgets)
        self.assertNotIn("vsync", widgets)

    def test_an_imported_mission_is_kept_and_flown(self):
        player = self.open()
        player.press("custom_missions")
        player.import_files(FIXTURES / "missions/banquet.json")
        player.wait_for_toast("to Custom Missions")
        player.reload()
        player.press("custom_missions")
        player.press("fly")
        player.launch()
        player.fly("d")
        self.assertEqual(player.state()["slot"], 0)
        self.assertNotIn("workshop", player.tap("Escape")["widgets"])
        self.assertEqual(player.errors(), [])

    @unittest.skipUnless(any(ROOT.glob("data/packs/*")), "no pack comes with the game")
    def test_a_pack_that_comes_with_the_game_is_downloaded_and_flown(self):
        player = self.open()
        player.press("custom_missions")
        player.reach("fly")
        wait_until(lambda: player.tap("Enter")["slot"] == 1, player.state)
        player.launch()
        player.fly("d")
        self.assertEqual(player.errors(), [])

    def test_sound_starts_with_the_first_press(self):
        player = self.open(script=LISTEN)
        self.assertFalse(player.wait_frames(30)["sound"])
        player.tap("ArrowDown")
        player.wait_for(lambda state: state["sound"])
        wait_until(lambda: player.evaluate("loudness()") > 0.02, lambda: "silence")
        self.assertEqual(player.errors(), [])

    def test_a_controller_works_the_menus(self):
        player = self.open(script=CONTROLLER)
        player.evaluate("plugIn()")
        for travel in 0.02, 0.4, 1:  # SDL takes a stick's first reading for its place of rest
            player.wait_frames(3)
            player.evaluate(f"pad.axes[1] = {travel}")
        player.wait_for(lambda state: state["focus"] != "new_game")
        player.evaluate("pad.axes[1] = 0")
        player.reach("options")
        player.evaluate("pad.buttons[0] = {pressed: true, value: 1}")
        player.wait_for(lambda state: "master_volume" in state["widgets"])

    def test_the_canvas_has_every_pixel_of_the_display(self):
        player = self.open(self.browser([*EMULATED_GPU, "--force-device-scale-factor=1.5"]))
        for size, pixels in ((640, 360), [960, 540]), ((500, 402), [750, 603]):
            player.resize(size)
            wait_until(lambda: player.evaluate("[canvas.width, canvas.height]") == pixels,
                       lambda: player.evaluate("[canvas.width, canvas.height]"))

    def test_fullscreen_comes_and_goes(self):
        player = self.open()
        player.tap("ArrowDown")
        player.tap("F11")
        wait_until(lambda: player.evaluate("!!document.fullscreenElement"), player.state)
        player.wait_for(lambda state: state["fullscreen"])
        player.evaluate("document.exitFullscreen()")
        player.wait_for(lambda state: not state["fullscreen"])
        self.assertEqual(player.errors(), [])

    def test_it_plays_in_a_frame_on_another_origin(self):
        host = self.serve()
        host.pages["host.html"] = (f'<link rel="icon" href="data:,"><body style="margin: 0">'
                                   f'<iframe src="{self.url}" width="640" height="360" style="border: 0">').encode()
        player = self.open(host_url=host.url + "host.html", size=(700, 400))
        x, y = player.state()["widgets"]["options"]
        player.click(x / 2, y / 2)
        player.wait_for(lambda state: "master_volume" in state["widgets"])
        self.assertNotIn("fullscreen", player.tap("e")["widgets"])
        player.tap("Escape")
        player.start_campaign()
        player.reload()
        player.wait_for(lambda state: "continue" in state["widgets"])
        self.assertEqual(player.errors(), [])

    def test_it_plays_without_webgl(self):
        player = self.open_in_flight(chromium=self.browser(["--disable-gpu", "--disable-3d-apis"]))
        self.assertEqual(player.state()["renderer"], "software")
        # The meters at the top left are gold and orange, and would be blue if the channels were swapped.
        warm, cold = player.evaluate("""(() => {
          const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width / 5, canvas.height / 6);
          const count = (high, low) => data.filter((_, i) => i % 4 == 0 && data[i + high] - data[i + low] > 120).length;
          return [count(0, 2), count(2, 0)];
        })()""")
        self.assertGreater(warm, 4 * cold + 20)
        self.assertEqual(player.errors(), [])

    def test_the_rules_match_the_golden_campaign(self):
        script = 'shooter3 = {arguments: ["--simulate", "campaign"], lines: [], print: (l) => shooter3.lines.push(l)}'
        player = Player(self.browser(), self.url, script=script)
        wait_until(lambda: player.evaluate("'status' in shooter3"), player.errors)
        self.assertEqual(player.evaluate("shooter3.lines"),
                         (ROOT / "tests/golden/campaign.jsonl").read_text().splitlines())
        self.assertEqual(player.evaluate("shooter3.status"), 0)

    def test_the_libraries_licences_come_with_it(self):
        text = (RELEASE / "licenses.txt").read_text()
        for owner in "Sam Lantinga", "Dave Gamble", "FreeType", "HarfBuzz", "libwebp", "Rich Felker", "Vitaly Puzrin":
            self.assertTrue(owner in text, owner)


class Downloading(WebTest):
    def test_the_title_takes_input_within_its_budget(self):
        server = self.server
        server.fault = lambda name, attempt, size: "refuse" if server.bytes_sent + size > TITLE_BUDGET else None
        player = self.open()
        self.assertNotEqual(player.state()["focus"], player.tap("ArrowDown")["focus"])

    def test_failed_downloads_are_tried_again(self):
        faults = {1: "refuse", 2: "cut", 3: "replace"}
        spoilt = set()

        def spoil_the_first_bundles(name, attempt, size):
            if name.startswith("bundles/") and len(spoilt) < 4:
                spoilt.add(name)
            return faults.get(attempt) if name in spoilt else None

        self.server.fault = spoil_the_first_bundles
        player = self.open()
        wait_until(lambda: [self.server.requests[name] for name in spoilt] == [4] * 4, lambda: self.server.requests)
        player.start_campaign()
        self.assertEqual(player.events("Runtime.exceptionThrown"), [])

    def test_a_scene_waits_out_a_lost_connection(self):
        player = self.open()
        player.start_campaign()
        self.server.fault = lambda name, attempt, size: "refuse"
        player.press_enter_until(lambda state: state["waiting"])
        waiting = player.wait_frames(30)
        self.assertEqual((waiting["scene"], waiting["waiting"], waiting["tick"]), ("stage", True, 0))
        self.server.fault = lambda name, attempt, size: None
        player.launch()
        player.fly("d")


class Saving(WebTest):
    def test_two_tabs_never_overwrite_each_other(self):
        first = self.open_in_flight()
        second = self.open(first.chromium)
        second.continue_flight()
        second.resume()
        second.fly("w")
        first.bring_to_front()
        first.resume()
        first.fly("s")
        second.bring_to_front()
        first.bring_to_front()
        first.wait_for_toast("Another copy of the game has saved to slot 1")
        ticks = [second.state()["tick"], first.state()["tick"]]

        third = self.open(first.chromium)
        third.press("load")
        with zipfile.ZipFile(third.export(EXPORT_EVERYTHING, "kit-e-saves.zip")) as archive:
            saves = [json.loads(archive.read(f"save0{slot}.json")) for slot in (1, 2)]
        self.assertEqual([save["flight"]["world"]["tick"] for save in saves], ticks)

    def test_full_storage_is_reported_and_loses_nothing(self):
        player = self.open()
        player.start_campaign()
        player.evaluate(FILL_STORAGE)
        player.launch()
        player.wait_for_toast("storage for this site is full")
        player.fly("d")
        player.tap("Escape")
        tick = player.state()["tick"]

        player.await_event("Page.javascriptDialogOpening",
                           lambda: player.evaluate("void setTimeout(() => location.reload())"))
        player.call("Page.handleJavaScriptDialog", accept=False)
        player.evaluate('localStorage.removeItem("another game 0")')
        player.wait_for_toast("Saving works again")
        player.reload()
        self.assertEqual(player.continue_flight()["tick"], tick)

    def test_forbidden_storage_is_reported_and_export_still_works(self):
        block_site_data = {"profile": {"default_content_setting_values": {"cookies": 2}}}
        player = self.open(self.browser(preferences=block_site_data))
        player.wait_for_toast("does not let this page store anything")
        player.start_campaign()
        player.launch()
        player.wait_for_toast("Could not save to slot 1")
        player.tap("Escape")
        tick = player.press("saves")["tick"]
        save = json.loads(player.export(EXPORT_CAMPAIGN, "save01.json").read_text())
        self.assertEqual(save["flight"]["world"]["tick"], tick)
        self.assertEqual(player.errors(), [])


class Exchanging(WebTest):
    def run_desktop(self, desktop, *arguments):
        """In `self.folder`, by a relative path, which every platform spells alike."""
        environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        return subprocess.run([*desktop, "--user-dir", "user", *arguments], cwd=self.folder, env=environment,
                              stdout=subprocess.PIPE, text=True, check=True).stdout

    def saved_tick(self, desktop):
        return json.loads(self.run_desktop(desktop, "--list-saves").splitlines()[0])["flight"]["tick"]

    def test_a_flight_goes_to_each_desktop_and_back(self):
        player = self.open_in_flight()
        player.tap("Escape")
        save = self.folder / "user/save01.json"
        desktops = [os.environ["SHOOTER3"]], ["wine", os.environ["SHOOTER3_EXE"]]
        for slot, desktop in enumerate(desktops, 2):
            tick = player.press("saves")["tick"]
            shutil.rmtree(save.parent, ignore_errors=True)
            save.parent.mkdir()
            shutil.move(player.export(EXPORT_CAMPAIGN, f"save0{slot - 1}.json"), save)
            self.assertEqual(self.saved_tick(desktop), tick)
            self.run_desktop(desktop, "--load", "1", "--autopilot", "average", "--skip", "3", "--frames", "1")
            later = self.saved_tick(desktop)
            self.assertGreaterEqual(later, tick + 180)

            player.import_files(save)
            player.wait_for_toast(f"Imported save01.json into slot {slot}")
            player.press(f"slot#{slot}")
            player.press("load")
            state = player.wait_for(lambda state: state["slot"] == slot and not state["fading"])
            self.assertEqual(state["tick"], later)
            player.resume()
            player.fly("a" if state["ship"][0] > 0 else "d")
            player.tap("Escape")
        self.assertEqual(player.errors(), [])

    def test_a_slot_comes_out_as_it_went_in(self):
        player = self.open()
        player.press("load")
        player.import_files(FIXTURES / "flight-1.0.0.json")
        player.wait_for_toast("into slot 1")
        self.assertEqual(player.export(EXPORT_SLOT, "save01.json").read_bytes(),
                         (FIXTURES / "flight-1.0.0.json").read_bytes())


if __name__ == "__main__":
    unittest.main()
