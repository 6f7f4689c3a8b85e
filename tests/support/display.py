"""A real X display of our own."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

HAS_XVFB = sys.platform == "linux" and bool(shutil.which("Xvfb") and shutil.which("xdotool"))


@contextmanager
def virtual_display(size="1366x768"):
    """Yields an environment whose programs open their windows there.

    Without Xvfb it is this machine's own display.
    """
    environment = {key: value for key, value in os.environ.items() if key != "QT_QPA_PLATFORM"}
    if not HAS_XVFB:
        yield environment
        return
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            number = int(server.stdout.readline())
            yield environment | {"DISPLAY": f":{number}", "QT_QPA_PLATFORM": "xcb"}
        finally:
            server.terminate()


def xdotool(environment, *words):
    command = ["xdotool", *map(str, words)]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=30)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()
