"""Headless Chromium, driven through its DevTools pipe. The input that it sends is the same to a page as a person's."""

import base64
import json
import os
import select
import subprocess
import tempfile
import time
from pathlib import Path

PATIENCE = 300  # seconds; only a hang takes this long, even with WebGL emulated on a busy machine
EMULATED_GPU = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
QUIET = ["--headless", "--no-first-run", "--disable-background-networking", "--disable-component-update",
         "--disable-sync", "--disable-quic", "--no-proxy-server", "--mute-audio",
         "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
KEY_CODES = {"Enter": 13, "Escape": 27, "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40, "F11": 122}


def wait_until(check, what):
    """Returns the first result of `check` that is true. `what` is called to describe a failure."""
    deadline = time.monotonic() + PATIENCE
    while not (result := check()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting: {what()}")
        time.sleep(0.03)
    return result


class Chromium:
    def __init__(self, flags=EMULATED_GPU, preferences=None):
        self.folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        profile = Path(self.folder.name) / "profile"
        (profile / "Default").mkdir(parents=True)
        (profile / "Default/Preferences").write_text(json.dumps(preferences or {}))
        self.downloads = Path(self.folder.name) / "downloads"
        self.events = []
        self.last_id = 0
        self.unread = b""
        # It reads commands from descriptor 3 and answers on 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", "chromium", "--remote-debugging-pipe",
             f"--user-data-dir={profile}", *QUIET, *flags, *(["--no-sandbox"] if os.geteuid() == 0 else [])],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        self.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.downloads))

    def close(self):
        self.process.terminate()
        self.process.communicate()
        self.folder.cleanup()

    def receive(self):
        while b"\0" not in self.unread:
            ready = select.select([self.process.stdout], [], [], 3 * PATIENCE)[0]
            if not ready or not (more := self.process.stdout.read(1 << 20)):
                raise AssertionError("Chromium has stopped answering")
            self.unread += more
        message, self.unread = self.unread.split(b"\0", 1)
        return json.loads(message)

    def call(self, method, session=None, **params):
        self.last_id += 1
        command = {"id": self.last_id, "method": method, "params": params} | ({"sessionId": session} if session else {})
        self.process.stdin.write(json.dumps(command).encode() + b"\0")
        while (message := self.receive()).get("id") != self.last_id:
            self.events.append(message)
        if "error" in message:
            raise AssertionError(f"{method}: {message['error']}")
        return message["result"]


class Tab:
    def __init__(self, chromium, size, script=""):
        """`script` runs before any page's own."""
        self.chromium = chromium
        self.target = chromium.call("Target.createTarget", url="about:blank")["targetId"]
        self.session = chromium.call("Target.attachToTarget", targetId=self.target, flatten=True)["sessionId"]
        self.context = None
        for domain in "Page", "Runtime", "Log":
            self.call(f"{domain}.enable")
        self.call("Page.addScriptToEvaluateOnNewDocument", source=script)
        self.call("Page.setInterceptFileChooserDialog", enabled=True)
        self.resize(size)

    def call(self, method, **params):
        return self.chromium.call(method, self.session, **params)

    def events(self, method):
        return [event["params"] for event in self.chromium.events
                if event.get("sessionId") == self.session and event.get("method") == method]

    def await_event(self, method, action, accept=lambda event: True):
        """Does `action`, and returns the first such event that follows."""
        seen = len(self.events(method))
        action()

        def news():
            self.chromium.call("Browser.getVersion")  # events come in with answers
            return [event for event in self.events(method)[seen:] if accept(event)]
        return wait_until(news, lambda: method)[0]

    def enter(self, url, action):
        """From now on scripts run in the page or frame that `action` loads from `url`'s origin."""
        event = self.await_event("Runtime.executionContextCreated", action,
                                 lambda event: url.startswith(event["context"]["origin"] + "/"))
        self.context = event["context"]["id"]

    def evaluate(self, expression):
        answer = self.call("Runtime.evaluate", expression=expression, contextId=self.context, returnByValue=True,
                           awaitPromise=True)
        assert "exceptionDetails" not in answer, answer["exceptionDetails"]
        return answer["result"].get("value")

    def errors(self):
        """All that the console shows as an error."""
        return ([event["exceptionDetails"] for event in self.events("Runtime.exceptionThrown")]
                + [event["args"] for event in self.events("Runtime.consoleAPICalled") if event["type"] == "error"]
                + [event["entry"] for event in self.events("Log.entryAdded") if event["entry"]["level"] == "error"])

    def resize(self, size):
        self.call("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1], deviceScaleFactor=0,
                  mobile=False)

    def bring_to_front(self):
        self.call("Page.bringToFront")

    def key(self, name, down):
        letter = len(name) == 1
        self.call("Input.dispatchKeyEvent", type="rawKeyDown" if down else "keyUp", key=name,
                  code=f"Key{name.upper()}" if letter else name,
                  windowsVirtualKeyCode=ord(name.upper()) if letter else KEY_CODES[name])

    def click(self, x, y):
        self.call("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=y)
        for kind in "mousePressed", "mouseReleased":
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def screenshot(self):
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])
