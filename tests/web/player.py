"""Plays the game in a tab, by keys, and reads the screen through the page's `shooter3.describe`."""

from chromium import Tab, wait_until

SMALL = (640, 360)  # an emulated GPU pays for every pixel
MOST_STEPS = 60


class Player(Tab):
    def __init__(self, chromium, url, size=SMALL, script="", host_url=None):
        """`host_url` is a page that has `url` in a frame."""
        super().__init__(chromium, size, script)
        self.url = url
        self.enter(url, lambda: self.call("Page.navigate", url=host_url or url))

    def reload(self):
        self.enter(self.url, lambda: self.call("Page.reload"))

    def state(self):
        return self.evaluate("window.shooter3?.describe?.()") or {}

    def wait_for(self, check):
        return wait_until(lambda: (state := self.state()) and check(state) and state,
                          lambda: f"{self.state()} {self.errors()}")

    def wait_for_scene(self, scene):
        return self.wait_for(lambda state: state["scene"] == scene and not state["fading"])

    def wait_for_toast(self, words):
        self.wait_for(lambda state: any(words in toast for toast in state["toasts"]))

    def wait_frames(self, count):
        goal = self.state()["frames"] + count
        return self.wait_for(lambda state: state["frames"] >= goal)

    def tap(self, key):
        self.key(key, True)
        self.key(key, False)
        return self.wait_frames(3)

    def reach(self, widget):
        """Steps toward it with the arrow keys: across to its column, and then up or down."""
        state = self.wait_for(lambda state: widget in state["widgets"] and not state["fading"])
        for step in range(MOST_STEPS):
            if state["focus"] == widget:
                return
            (x, y), (goal_x, goal_y) = state["widgets"][state["focus"]], state["widgets"][widget]
            across = abs(goal_y - y) < 10 or (abs(goal_x - x) > 150 and step % 2 == 0)
            state = self.tap(("ArrowRight" if goal_x > x else "ArrowLeft") if across else
                             ("ArrowDown" if goal_y > y else "ArrowUp"))
        raise AssertionError(f"cannot reach {widget}: {state}")

    def press(self, widget):
        self.reach(widget)
        return self.tap("Enter")

    def press_enter_until(self, check):
        def check_or_press():
            if check(self.wait_for(lambda state: not state["fading"] or check(state))):
                return True
            self.tap("Enter")
            return False
        wait_until(check_or_press, lambda: f"Enter leads nowhere: {self.state()}")

    def start_campaign(self):
        self.press("new_game")
        self.press_enter_until(lambda state: state["scene"] == "story")
        self.wait_for_scene("story")
        self.tap("Escape")
        self.press_enter_until(lambda state: state["scene"] == "intermission")
        self.wait_for_scene("intermission")

    def launch(self):
        self.press_enter_until(lambda state: state["inPlay"])

    def resume(self):
        """A tab that has just come to the front may yet hear that it was left, and pause again."""
        self.reach("resume")
        self.launch()

    def fly(self, key, distance=60):
        """Holds a direction and the gun until the ship has gone that far. Enter moves any opening scene along."""
        x, y = self.state()["ship"]
        self.key(key, True)
        self.key("j", True)
        wait_until(lambda: abs(complex(*self.tap("Enter")["ship"]) - complex(x, y)) >= distance, self.state)
        self.key(key, False)
        self.key("j", False)

    def continue_flight(self):
        self.press("continue")
        return self.wait_for_scene("stage")

    def export(self, answer, name):
        """From the saves panel. Returns the downloaded file."""
        self.press("export")
        self.press(answer)
        path = self.chromium.downloads / name
        wait_until(lambda: path.exists() and path.stat().st_size, lambda: f"no {name}")
        return path

    def import_files(self, *paths):
        chooser = self.await_event("Page.fileChooserOpened", lambda: self.press("import"))
        self.call("DOM.setFileInputFiles", files=[str(path) for path in paths], backendNodeId=chooser["backendNodeId"])
