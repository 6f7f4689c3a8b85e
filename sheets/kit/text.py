"""Measuring and wrapping text. Nothing here reads markup, so users' text is only ever text."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

from reportlab.pdfbase.pdfmetrics import stringWidth

from rustbelt_desktop.model.faces import Face
from rustbelt_desktop.model.wording import one_line
from sheets.kit.fonts import font_for, main_font


@dataclass(frozen=True, slots=True)
class Style:
    face: Face = "regular"
    size: float = 9.5
    gray: float = 0.0
    struck: bool = False

    @property
    def leading(self) -> float:
        return self.size * 1.24

    def but(self, *, size: float | None = None, struck: bool | None = None) -> "Style":
        return replace(
            self, size=size or self.size, struck=self.struck if struck is None else struck
        )


BODY = Style()
BOLD = Style("bold")
SMALL = Style(size=8.5)
SMALL_BOLD = Style("bold", 8.5)
CAPTION = Style(size=8.5, gray=0.3)
REMINDER = Style("italic", 8.5, gray=0.25)
HEADING = Style("heading", 10.5)
TITLE = Style("heading", 20)
NUMERAL = Style("bold", 16)

Span = tuple[str, Style]
Line = list[Span]


def _printable(character: str, face: Face) -> str:
    if unicodedata.category(character) in ("Cc", "Cf") or "\ufe00" <= character <= "\ufe0f":
        return " " if character.isspace() else ""
    # Better to spell out a glyph that no font has than to print a box.
    return character if font_for(character, face) else f"[U+{ord(character):04X}]"


@lru_cache(maxsize=8192)
def runs(text: str, face: Face) -> tuple[tuple[str, str, float], ...]:
    """The text in stretches of one font: (font, text, width at size 1)."""
    if text.isascii() and text.isprintable():
        return ((main_font(face), text, stringWidth(text, main_font(face), 1)),)
    text = "".join(_printable(each, face) for each in unicodedata.normalize("NFC", text))
    grouped = groupby(text, lambda each: font_for(each, face) or main_font(face))
    stretches = ((font, "".join(letters)) for font, letters in grouped)
    return tuple((font, part, stringWidth(part, font, 1)) for font, part in stretches)


def text_width(text: str, style: Style) -> float:
    return sum(width for _, _, width in runs(text, style.face)) * style.size


def elided(text: str, style: Style, width: float) -> str:
    """One line at most. Only for running heads and the like, where the whole text is elsewhere."""
    text = one_line(text, 400)
    if text_width(text, style) <= width:
        return text
    return next(_chopped(text, style, width - text_width("…", style))).rstrip() + "…"


def _chopped(word: str, style: Style, width: float) -> Iterator[str]:
    start, used = 0, 0.0
    for index, character in enumerate(word):
        step = text_width(character, style)
        if used + step > width and index > start:
            yield word[start:index]
            start, used = index, 0.0
        used += step
    yield word[start:]


def wrap(spans: Iterable[Span], width: float) -> list[Line]:
    """Breaks at spaces and line ends, and inside a word only if it is wider than the line."""
    lines: list[Line] = [[]]
    used = 0.0
    gap = ""
    for text, style in spans:
        for token in re.findall(r"\r\n|[\n\r\u2028\u2029]|[ \t]+|[^ \t\n\r\u2028\u2029]+", text):
            if token[0] in "\r\n\u2028\u2029":
                lines.append([])
                used, gap = 0.0, ""
            elif token[0] in " \t":
                gap = " " * min(len(token), 8)
            else:
                fits = text_width(token, style) <= width
                for word in (token,) if fits else _chopped(token, style, width):
                    step = text_width(gap, style) + text_width(word, style)
                    if used + step > width:
                        if lines[-1]:
                            lines.append([])
                        used, gap, step = 0.0, "", text_width(word, style)
                    _append(lines[-1], gap + word, style)
                    used, gap = used + step, ""
    return lines


def _append(line: Line, text: str, style: Style) -> None:
    if line and line[-1][1] is style:
        line[-1] = (line[-1][0] + text, style)
    else:
        line.append((text, style))
