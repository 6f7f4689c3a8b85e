"""Each limit is refused within a second, by a process that may use at most 1 GB."""

import io
import json
import struct
import subprocess
import sys
import tempfile
import time
import zipfile
import zlib
from base64 import b64encode
from pathlib import Path

import openpyxl
from PIL import Image

from tests.benchmarks.harness import Figure

CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))
from ui.cli.main import main
sys.exit(main())
"""
PICTURE = """
from pathlib import Path
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.files.pictures import read_picture
def main():
    try:
        read_picture(Path(sys.argv[1]), 512)
    except InputError as error:
        print(error, file=sys.stderr)
        return 2
"""


def campaign(**fields):
    return json.dumps({"version": 1, **fields}).encode()


def png_header(side):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0))
        + chunk(b"IDAT")
    )


def jpeg_header(side):
    Image.new("L", (8, 8)).save(small := io.BytesIO(), "JPEG")
    return b64encode(
        small.getvalue().replace(b"\x08\x00\x08\x00\x08", b"\x08" + struct.pack(">HH", side, side))
    ).decode()


def cases(folder):
    """Each is a name, the limit that the message must name, and the command's words."""

    def file(name, data):
        (folder / name).write_bytes(data)
        return folder / name

    def checking(name, limit, **fields):
        return name, limit, ["check", file(f"{name}.rustbelt", campaign(**fields))]

    def importing(name, limit, data):
        return name, limit, ["import", folder / "new.rustbelt", file(name, data)]

    person, spell = {"ruleset": "rustbelt"}, {"name": "A", "power": 1, "components": []}
    yield checking("characters", "10,000", characters=[person] * 10_001)
    yield checking("spells", "10,000", spells=[{}] * 10_001)
    yield checking("hexes", "500", maps=[{"columns": 501}])
    yield checking(
        "log entries",
        "200,000",
        log=[{"entries": [{"text": "Roll", "id": "a", "at": ""}] * 200}] * 1001,
    )
    yield checking("text", "200,000", title="x" * 200_001)
    yield checking(
        "picture in a campaign",
        "100 megapixels",
        characters=[person | {"portrait": {"jpeg": jpeg_header(10_001)}}],
    )
    yield (
        "nesting",
        "50 levels",
        ["check", file("deep.rustbelt", b'{"version":1,"x":' + b"[" * 51 + b"]" * 51 + b"}")],
    )
    yield importing("nested.json", "50 levels", b"[" * 1_000_000)
    yield importing(
        "characters.csv", "10,000", b"Name\n" + b"".join(b"N%d\n" % n for n in range(10_001))
    )
    workbook, saved = openpyxl.Workbook(write_only=True), io.BytesIO()
    sheet = workbook.create_sheet()
    for number in range(10_002):
        sheet.append([f"N{number}", 5] if number else ["Name", "Tough"])
    workbook.save(saved)
    yield importing("characters.xlsx", "10,000", saved.getvalue())
    yield importing("text.csv", "200,000", b"Name,Notes\nA," + b"x" * 200_001)
    yield importing("spells.json", "10,000", json.dumps([spell] * 10_001).encode())
    yield importing(
        "components.json",
        "200",
        json.dumps(spell | {"components": [{"kind": "taboo"}] * 201}).encode(),
    )
    yield importing("table.txt", "200,000", b"An entry that goes on for a while\n" * 9_000)
    with (folder / "huge.rustbelt").open("wb") as huge:
        huge.truncate(200_000_001)
    yield "file size", "200 MB", ["check", folder / "huge.rustbelt"]
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("big", bytes(200_000_001))
    yield importing("unpacked.xlsx", "200 MB", packed.getvalue())
    yield "picture in", "100 megapixels", [file("huge.png", png_header(10_001))]
    large = file("large.rustbelt", campaign(maps=[{"columns": 500, "rows": 500}]))
    yield (
        "picture out",
        "100 megapixels",
        ["export", large, "-o", folder / "out.png", "--hex-size", "200"],
    )
    yield "dice", "1,000 dice", ["roll", "999999d999999"]
    yield "sides", "1,000 sides", ["roll", "d1001"]
    yield "odds", "2 seconds", ["odds", "100d100", "--at-least", "5000"]


def refusals():
    """For each limit: its name, the seconds taken, and anything wrong with the refusal."""
    with tempfile.TemporaryDirectory() as folder:
        for name, limit, words in cases(Path(folder)):
            program = (
                CAPPED.replace("from ui.cli.main import main", PICTURE)
                if name == "picture in"
                else CAPPED
            )
            began = time.perf_counter()
            done = subprocess.run(
                [sys.executable, "-c", program, *words], capture_output=True, text=True, timeout=120
            )
            refused = done.returncode == 2 and limit in done.stderr
            yield (
                name,
                time.perf_counter() - began,
                "" if refused else f"exit {done.returncode}: {done.stderr[-300:]}",
            )


def measure():
    found = list(refusals())
    assert not any(fault for _, _, fault in found), found
    name, seconds, _ = max(found, key=lambda each: each[1])
    yield Figure(
        f"Slowest of {len(found)} refusals, with Python's start",
        seconds,
        most=1,
        unit="s",
        detail=name,
    )
