"""Runs a command with a new Wine prefix and an X server of its own. The Windows user's name is not in ASCII."""

import os
import subprocess
import sys
import tempfile

SERVER = ["Xvfb", "-displayfd", "1", "-screen", "0", "3000x1800x24", "-noreset", "-nolisten", "tcp"]

with (tempfile.TemporaryDirectory() as home,
      subprocess.Popen(SERVER, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server):
    environment = os.environ | {
        "DISPLAY": f":{int(server.stdout.readline())}",
        "HOME": home,
        "USER": "Zoë Кошкина 猫",
        "LC_ALL": "C.UTF-8",
        "WINEPREFIX": f"{home}/wine",
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",  # the first two would ask for downloads
    }
    try:
        # Wine's own services must outlast each test, or they would hold its output open.
        quietly = {"env": environment, "check": True, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        os.mkdir(environment["WINEPREFIX"])
        subprocess.run(["wineserver", "--persistent"], **quietly)
        subprocess.run(["wine", "wineboot", "--init"], **quietly)
        status = subprocess.call(sys.argv[1:], env=environment)
    finally:
        subprocess.run(["wineserver", "--kill"], env=environment)
        server.terminate()
sys.exit(status)
