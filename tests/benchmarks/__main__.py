"""python3 dev.py bench [NAME...]. Exits with 1 if a figure is out of bounds."""

import os
import pkgutil
import platform
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from tests.support.display import virtual_display


def report(name):
    holds = True
    for figure in import_module(f"tests.benchmarks.{name}").measure():
        bounds = (("at most", figure.most), ("at least", figure.least))
        bound = ", ".join(f"{word} {limit:g}" for word, limit in bounds if limit is not None)
        verdict = "ok  " if figure.holds else "MISS"
        print(
            f"{verdict} {figure.name:58}{figure.value:8.2f} {figure.unit:3}{bound:14}",
            figure.detail,
            flush=True,
        )
        holds &= figure.holds
    return holds


def main():
    if sys.argv[1:2] == ["--one"]:
        os._exit(not report(sys.argv[2]))
    found = {each.name for each in pkgutil.iter_modules([str(Path(__file__).parent)])}
    print(
        f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}",
        flush=True,
    )
    failed = False
    for name in sys.argv[1:] or sorted(found - {"__main__", "harness"}):
        size = "3286x1080" if name == "screen" else "1366x768"  # a laptop beside a television
        with virtual_display(size) as environment, tempfile.TemporaryDirectory() as home:
            command = [sys.executable, "-m", "tests.benchmarks", "--one", name]
            failed |= bool(subprocess.call(command, env=environment | {"RUSTBELT_HOME": home}))
    sys.exit(failed)


main()
