"""One PDF's canvas, with what all of its pages share: glyphs, stamps, anchors and fields.

Operators are written out directly, since ReportLab's own calls take several times as long.
"""

import io
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from sheets.kit.fillable import FormFields
from sheets.kit.fonts import EMBEDDED, main_font
from sheets.kit.shaping import Mark, Run, outline_of_glyph

MOST_REMEMBERED = 20_000
STAMP_REACH = 2_000

rl_config.useA85 = 0  # a text encoding of the streams, which is slow and makes them larger


@dataclass(frozen=True, slots=True)
class _PageNumber:
    anchor: str
    draw: Callable[[int], None]


class Surface:
    def __init__(self, fillable: bool, colour: bool) -> None:
        self.file = io.BytesIO()
        # Without a first font of ours, every page would name Helvetica, which is not embedded.
        first_font: Any = main_font("regular")
        self.canvas = Canvas(self.file, initialFontName=first_font, lang="en")
        self.colour = colour
        self.fields = FormFields(self.canvas) if fillable else None
        self.pages = 0
        self.anchors: dict[str, int] = {}
        """The page that each names, from 1."""
        self._numbers: list[_PageNumber] = []
        self._stamps: dict[Hashable, str] = {}
        self._encoded: dict[tuple[str, str, float], str] = {}

    def show(self, run: Run, size: float, x: float, y: float) -> None:
        """`y` is from the foot of the page."""
        if run.glyphs:
            shown = f"BT {self._place(run, size, x, y)} ET"
            copied = f"/Span <</ActualText <FEFF{run.text.encode('utf-16-be').hex()}>>> BDC"
            self.canvas.addLiteral(f"{copied} {shown} EMC" if run.reordered else shown)
            for mark in run.marks:
                self._draw_mark(run.font, mark, size, x, y)
        elif run.font in EMBEDDED:
            encoded = self._encode(run.font, run.text, size)
            self.canvas.addLiteral(f"BT {x:.2f} {y:.2f} Td {encoded} ET")
        else:
            self.canvas.setFont(run.font, size)
            self.canvas.drawString(x, y, run.text)

    def _place(self, run: Run, size: float, x: float, y: float) -> str:
        """Glyphs stay in one string where they can, or a reader takes each for a word."""
        face: Any = EMBEDDED[run.font].face
        parts, state, reached = [f"{x:.2f} {y:.2f} Td ["], "", 0.0
        for glyph in run.glyphs:
            ((subset, code),) = self._subsets(run.font, glyph.code)
            if state != subset:
                state = subset
                parts.append(f"] TJ {subset} {size:.2f} Tf [")
            if abs(reached - glyph.x) > 0.0005:
                parts.append(f"{(reached - glyph.x) * 1000:.0f}")
            parts.append(f"<{code}>")
            reached = glyph.x + face.getCharWidth(ord(glyph.code)) / 1000
        return " ".join((*parts, "] TJ")).replace("[ ] TJ", "")

    def _draw_mark(self, font: str, mark: Mark, size: float, x: float, y: float) -> None:
        if outline := outline_of_glyph(font, mark.glyph):
            scale, place = f"{size / 100:.4f}", f"{x + mark.x * size:.2f} {y + mark.y * size:.2f}"
            self.canvas.addLiteral(f"q {scale} 0 0 {scale} {place} cm {outline} f Q")

    def _subsets(self, name: str, text: str) -> list[tuple[str, str]]:
        """Each stretch in hexadecimal, after the name of the part of the font that holds it."""
        font: Any = EMBEDDED[name]
        canvas: Any = self.canvas
        return [
            (font.getSubsetInternalName(subset, canvas._doc), codes.hex())
            for subset, codes in font.splitString(text, canvas._doc)
        ]

    def _encode(self, name: str, text: str, size: float) -> str:
        key = (name, text, size)
        if key not in self._encoded:
            if len(self._encoded) > MOST_REMEMBERED:
                self._encoded.clear()
            self._encoded[key] = " ".join(
                f"{subset} {size:.2f} Tf <{codes}> Tj"
                for subset, codes in self._subsets(name, text)
            )
        return self._encoded[key]

    def stamp(self, key: Hashable, placing: str, draw: Callable[[], None]) -> None:
        """What `draw` makes is in the file once. `placing` is the matrix that puts it here."""
        if key not in self._stamps:
            self._stamps[key] = f"stamp{len(self._stamps)}"
            self._form(self._stamps[key], draw)
        self.canvas.addLiteral(f"q {placing} cm")
        self.canvas.doForm(self._stamps[key])
        self.canvas.addLiteral("Q")

    def _form(self, name: str, draw: Callable[[], None]) -> None:
        self.canvas.beginForm(name, -STAMP_REACH, -STAMP_REACH, STAMP_REACH, STAMP_REACH)
        draw()
        self.canvas.endForm()

    def anchor(self, key: str) -> None:
        if key not in self.anchors:
            self.anchors[key] = self.pages
            self.canvas.bookmarkPage(_destination(key))

    def page_number(
        self, anchor: str, area: tuple[float, float, float, float], draw: Callable[[int], None]
    ) -> None:
        """`area` becomes a link, and `draw` is given the anchor's page as the book is finished."""
        self.canvas.doForm(f"number{len(self._numbers)}")
        self._numbers.append(_PageNumber(anchor, draw))
        self.canvas.linkRect("", _destination(anchor), area, thickness=0)

    def finish(self) -> bytes:
        reached = dict(self.anchors)
        for number in self._numbers:
            self.anchor(number.anchor)  # a link with no destination would spoil the whole file
        self.canvas.showPage()
        for index, number in enumerate(self._numbers):
            self.canvas.beginForm(f"number{index}", 0, 0, STAMP_REACH, STAMP_REACH)
            if number.anchor in reached:
                number.draw(reached[number.anchor])
            self.canvas.endForm()
        if self.fields:
            self.fields.finish()
        self.canvas.save()
        return self.file.getvalue()


def _destination(key: str) -> str:
    return f"a{key.encode().hex()}"
