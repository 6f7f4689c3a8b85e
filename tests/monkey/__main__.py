"""Starts the monkey on a display and a profile of its own. Exits with 1 if it finds a fault."""

import subprocess
import sys
import tempfile

from tests.support.display import virtual_display

USUAL_SECONDS = 300


def main():
    if sys.argv[1:2] == ["--inside"]:
        from tests.monkey.monkey import let_loose

        let_loose(float(sys.argv[2]), int(sys.argv[3]))
    seconds = sys.argv[1] if sys.argv[1:] else str(USUAL_SECONDS)
    seed = sys.argv[2] if sys.argv[2:] else "1"
    with virtual_display() as environment, tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-m", "tests.monkey", "--inside", seconds, seed]
        status = subprocess.call(command, env=environment | {"RUSTBELT_HOME": home})
    sys.exit(1 if status else 0)


main()
