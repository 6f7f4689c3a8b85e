"""Coverage-guided fuzzing of one reader. Anything but a result or an InputError is a finding.

.venv/bin/pip install atheris
.venv/bin/python -m tests.fuzz READER SECONDS

With no arguments, it lists the readers.
"""

import os
import sys
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["rustbelt_desktop"]):
    from rustbelt_desktop.dice import chances
    from rustbelt_desktop.model.errors import InputError
    from tests.fuzz.seeds import SEEDS


def main(name, seconds):
    reader = next(each for each in SEEDS if each.__name__ == name)
    chances.MOST_SECONDS = 0.02  # so that the time goes on many inputs
    folder = Path(tempfile.mkdtemp(prefix="fuzz-"))
    os.environ["RUSTBELT_HOME"] = str(folder / "profile")
    findings = set()

    def one(data):
        """Each place that fails is reported once, and the run goes on."""
        try:
            with suppress(InputError):
                reader(data)
        except Exception as error:
            last = traceback.extract_tb(error.__traceback__)[-1]
            if (last.filename, last.lineno) not in findings:
                findings.add((last.filename, last.lineno))
                (kept := folder / f"finding-{len(findings)}").write_bytes(data)
                print(f"FINDING {kept}\n{traceback.format_exc(-6)}", file=sys.stderr)

    (corpus := folder / "corpus").mkdir()
    seeds = SEEDS[reader]()
    with atheris.instrument_imports(include=["rustbelt_desktop"]):  # most readers load lazily
        for number, seed in enumerate(seeds):
            (corpus / str(number)).write_bytes(seed)
            one(seed)
    options = [
        f"-max_total_time={seconds}",
        "-timeout=25",
        f"-max_len={max(64, 2 * max(map(len, seeds)))}",
        f"-artifact_prefix={folder}/",
    ]
    atheris.Setup([sys.argv[0], *options, str(corpus)], one)
    atheris.Fuzz()


if sys.argv[2:]:
    main(*sys.argv[1:])
else:
    print(*(each.__name__ for each in SEEDS))
