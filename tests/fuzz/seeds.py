"""The inputs that each reader's fuzzing starts from."""

import base64
import io
import json

import msgspec
from PIL import Image
from pypdf import PdfWriter
from pypdf.annotations import Text
from pypdf.generic import NameObject, TextStringObject

from rustbelt_desktop.files.pictures import READABLE
from rustbelt_desktop.interface.sheet_form import FieldName
from tests.fuzz import readers
from tests.fuzz.readers import BETWEEN, SAMPLE
from tests.support.stored import DATA

LONGEST = 4000
NOTE = (
    b"---\nkind: faction\ntags: [a]\naliases: b, c\nclocks: ['Strike: 1 of 4']\ncover: c.png\n---\n"
    b"# A\n[[B#h|b]] ![[c.png|9]] [x](In/B.md) #t %%c%%\n> [!secret] What it wants\n> d\n"
)
PROSE = b"# H\n1. **a** [[Vex|b]]\n   - ~~c~~ `d`\n\n> [[#vex]]\n\n|a|b|\n|-|-|\n|\\*|[[x\\|y]]|"
ANSWERS = b"\n7\n0\n-3\n99999\nGun (Wt 2, Arms 4)\nBite (2d10 Mind, lethal)\nint\nInjury: leg\n/Yes"


def _campaigns(indent=None):
    """Each holds one small part of the sample, or of the file of a format."""
    stored = [json.loads(path.read_bytes()) for path in sorted(DATA.glob("format-*.rustbelt"))]
    files = [
        json.dumps({"version": whole["version"], key: part}, indent=indent).encode()
        for whole in (*stored, json.loads(msgspec.json.encode(SAMPLE)))
        for key, value in whole.items()
        for part in ([[each] for each in value[:3]] if isinstance(value, list) else [value])
    ]
    return [each for each in files if len(each) < LONGEST]


def _tables(*patterns):
    paths = (path for pattern in patterns for path in (DATA / "inputs/tables").glob(pattern))
    return [path.read_bytes() for path in sorted(paths)]


def _picture(kind, mode="RGB"):
    Image.linear_gradient("L").resize((8, 6)).convert(mode).save(file := io.BytesIO(), kind)
    return file.getvalue()


def _site_plan():
    wall = [{"x": 0, "y": 0}, {"x": 2, "y": 1.5}]
    size = {"map_origin": wall[0], "map_size": {"x": 4, "y": 3}, "pixels_per_grid": 2}
    image = base64.b64encode(_picture("PNG")).decode()
    plan = {"resolution": size, "line_of_sight": [wall], "portals": [{"bounds": wall}]}
    return json.dumps(plan | {"image": image}).encode()


def _small_sheet():
    """With so little besides its fields, most mutations reach them."""
    writer = PdfWriter()
    writer.add_blank_page(9, 9)
    for key, typed in (("name", "Ode"), ("tough", "6"), ("gear/+1", "Gun (Wt 2)")):
        name = FieldName("rustbelt", readers.SHEETS["rustbelt"], 1, key, 1)
        field = Text(rect=(0, 0, 1, 1), text="")
        field[NameObject("/T")] = TextStringObject(str(name))
        field[NameObject("/V")] = TextStringObject(typed)
        writer.add_annotation(0, field)
    writer.write(file := io.BytesIO())
    return file.getvalue()


SEEDS = {
    readers.campaign: _campaigns,
    readers.edited_sample: lambda: [b"a"],
    readers.salvage: lambda: _campaigns(indent=1),
    readers.settings: lambda: [
        b'{"theme":"dark","text_percent":90,"new_games":["c2020"],"recent":["/a\\u00e9"],'
        b'"remembered":{"page":"map"}}'
    ],
    readers.own_files: lambda: [
        b'{"path":"a\\u00e9.rustbelt","digest":"00"}',
        b'{"Notes/A.md":"00","Notes":"","id":"a"}',
    ],
    readers.spells: lambda: [(it := (DATA / "spell.json").read_bytes()), b"[" + it + b"]"],
    readers.cells: lambda: [path.read_bytes()[:1500] for path in sorted(DATA.rglob("*.csv"))],
    readers.workbook: lambda: [
        name.encode() + BETWEEN + xml
        for name, xml in readers.workbook_parts().items()
        if name.startswith("xl/") and "theme" not in name
    ],
    readers.markdown: lambda: [b"**d2 Hats**\n1. a\n   - c\n2. b\n", *_tables("*.md")],
    readers.text: lambda: [b"# Weather\n2d6\n6- Rain\n7+ Ash\n", *_tables("*.txt", "b*.md")],
    readers.json: lambda: [
        b'{"name":"A","dice":"1d4","rows":[{"min":1,"max":4,"text":"a"}]}',
        *_tables("*.json"),
    ],
    readers.typed_table: lambda: [b"Rain\n{Ash} 2d4\n", b"d6\n1-4: a\n5,6: b", *_tables("b*.md")],
    readers.vault: lambda: [BETWEEN.join((NOTE, b"![[c.png]] [[A]]", _picture("PNG")))],
    readers.prose: lambda: [PROSE],
    readers.notation: lambda: [
        b"3d10+2",
        b"(d%!kh-2)x3/d4",
        b"{2d6ro<3,4dF}kl1",
        b"/r 5d8!r1min2max9k3>=8[a]#b",
    ],
    readers.typed_play: lambda: [b"four thugs with pistols and knives", b"a mob of men", b"=12, 3"],
    readers.picture: lambda: [
        *map(_picture, READABLE),
        *(_picture("PNG", mode) for mode in ("P", "LA", "I;16")),
        *(_picture("TIFF", mode) for mode in ("F", "CMYK")),
    ],
    readers.site_plan: lambda: [_site_plan()],
    readers.returned_pdf: lambda: [_small_sheet()],
    readers.typed_answers: lambda: [ANSWERS],
}
"""For each reader, a function that gives its seeds."""
