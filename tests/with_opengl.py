"""Runs a command with SDL's OpenGL renderer, on an X server of its own. Mesa emulates the GPU."""

import os
import subprocess
import sys

# Larger than any window that a test asks for.
SERVER = ["Xvfb", "-displayfd", "1", "-screen", "0", "3600x1600x24", "-noreset", "-nolisten", "tcp"]

with subprocess.Popen(SERVER, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
    try:
        environment = os.environ | {
            "DISPLAY": f":{int(server.stdout.readline())}",
            "SDL_VIDEODRIVER": "x11",
            "SDL_RENDER_DRIVER": "opengl",
            "ASAN_OPTIONS": "detect_leaks=0",  # Xlib and Mesa keep memory to the end
        }
        status = subprocess.call(sys.argv[1:], env=environment)
    finally:
        server.terminate()
sys.exit(status)
