"""PDF form fields that hold any text, under names that let a sheet be read back.

ReportLab's own fields stop at 100 characters and refuse anything outside Latin-1. These store the
value as Unicode, and show it through an appearance drawn with the app's fonts. What was printed
stays in each field as its default value, which is how a change is told.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFString
from reportlab.pdfgen.canvas import Canvas

from rustbelt_desktop.interface.sheet_form import SPARE, FieldName, SheetForm
from sheets.kit.field_font import CROSS, DISC, embed_field_font, embed_tick_font

Rectangle = tuple[float, float, float, float]

PRINTED = 4
MULTILINE = 1 << 12
TWO_LINES = 26
TYPED = "Wingdings3"
"""Only the form's name for the app's font. Under any name but a symbol font's, PDFium sets what is
not Western European in one of the computer's fonts, or leaves it out."""


def _unicode(text: str) -> str:
    return f"<FEFF{text.encode('utf-16-be').hex()}>"


@dataclass
class _Sheet:
    game: str = ""
    character: str = ""
    copy: int = 1
    form: SheetForm = field(default_factory=SheetForm)
    used: Counter[str] = field(default_factory=Counter)


class FormFields:
    def __init__(self, canvas: Canvas) -> None:
        # ReportLab has no public way to add an annotation of one's own.
        self._canvas: Any = canvas
        self._fields: list[Any] = []
        self._appearances: set[str] = set()
        self._sheet = _Sheet()
        self._copies: Counter[tuple[str, str]] = Counter()
        self._line = ""
        self.topic = "Notes"
        """The latest heading or caption. It names a field that no form knows."""

    @contextmanager
    def sheet(self, game: str, character: str, form: SheetForm) -> Iterator[None]:
        """The fields inside are this character's. A blank sheet's has no id."""
        self._copies[game, character] += 1
        before = self._sheet
        self._sheet = _Sheet(game, character, self._copies[game, character], form)
        yield
        self._sheet = before

    def part_blank_sheets(self) -> None:
        """A game may print several blank sheets together, and each is another character's."""
        sheet = self._sheet
        if sheet.game and not sheet.character and sheet.used:
            self._copies[sheet.game, ""] += 1
            sheet.copy, sheet.used = self._copies[sheet.game, ""], Counter()

    @contextmanager
    def line(self, key: str) -> Iterator[None]:
        """The keys inside are columns of this line. One that ends in `SPARE` gets a number."""
        if key.endswith(SPARE):
            self._sheet.used[key] += 1
            key += str(self._sheet.used[key])
        self._line = key
        yield
        self._line = ""

    def add_text(
        self,
        key: str,
        at: Rectangle,
        value: str,
        size: float,
        centered: bool,
        draw: Callable[[], None],
    ) -> None:
        name, label = self._name(key)
        # Each has an appearance of its own: a viewer may write what is typed into it.
        look = f"text{len(self._fields)}"
        self._add(
            at,
            name,
            label,
            FT="/Tx",
            V=_unicode(value),
            DV=_unicode(value),
            DA=PDFString(f"/{TYPED} {size:.1f} Tf 0 g"),
            Q=int(centered),
            Ff=MULTILINE if at[3] - at[1] > max(TWO_LINES, 2.2 * size) and not centered else 0,
            AP=PDFDictionary({"N": self._appearance(look, at, draw)}),
        )

    def add_ticks(
        self,
        key: str,
        places: Sequence[Rectangle],
        marked: int,
        pips: bool,
        draw: Callable[[], None],
    ) -> None:
        for index, at in enumerate(places):
            name, label = self._name(key)
            states = {
                "Yes": self._appearance(f"tick{pips}-{at[2] - at[0]:.0f}", at, draw),
                "Off": self._appearance("nothing", at, lambda: None),
            }
            state = "/Yes" if index < marked else "/Off"
            self._add(
                at,
                name,
                f"{label}, box {index + 1} of {len(places)}" if len(places) > 1 else label,
                FT="/Btn",
                V=state,
                DV=state,
                AS=state,
                DA=PDFString("/ZaDb 0 Tf 0 g"),
                MK=PDFDictionary({"CA": PDFString(DISC if pips else CROSS)}),
                AP=PDFDictionary({"N": PDFDictionary(states)}),
            )

    def finish(self) -> None:
        if not self._fields:
            return
        document = self._canvas._doc
        fonts = {TYPED: embed_field_font(document), "ZaDb": embed_tick_font(document)}
        form = {
            "Fields": PDFArray(self._fields),
            "DR": PDFDictionary({"Font": PDFDictionary(fonts)}),
            "DA": PDFString(f"/{TYPED} 0 Tf 0 g"),
        }
        self._canvas.setCatalogEntry("AcroForm", PDFDictionary(form))

    def _name(self, key: str) -> tuple[FieldName, str]:
        """With its label for a screen reader."""
        sheet, key = self._sheet, "/".join(filter(None, (self._line, key)))
        label = sheet.form.label(key) or self.topic
        key = key or self.topic.lower()
        sheet.used[key] += 1
        return FieldName(sheet.game, sheet.character, sheet.copy, key, sheet.used[key]), label

    def _appearance(self, name: str, at: Rectangle, draw: Callable[[], None]) -> Any:
        if name not in self._appearances:
            self._appearances.add(name)
            self._canvas.beginForm(name, 0, 0, at[2] - at[0], at[3] - at[1])
            draw()
            self._canvas.endForm()
        return pdfdoc.PDFObjectReference(pdfdoc.xObjectName(name))

    def _add(self, at: Rectangle, name: FieldName, label: str, **entries: Any) -> None:
        common = {
            "Type": "/Annot",
            "Subtype": "/Widget",
            "F": PRINTED,
            "Rect": PDFArray(at),
            "T": PDFString(str(name)),
            "TU": _unicode(label),
        }
        widget = PDFDictionary(common | entries)
        self._canvas._addAnnotation(widget)
        self._fields.append(self._canvas._doc.Reference(widget))
