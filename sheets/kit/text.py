"""Measuring and wrapping text. Nothing here reads markup, so users' text is only ever text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

from rustbelt_desktop.model.wording import one_line
from sheets.kit.direction import (
    RIGHT_TO_LEFT,
    RIGHT_TO_LEFT_TEXT,
    direction_of,
    from_left_to_right,
    levels_of,
)
from sheets.kit.fonts import PaperFace
from sheets.kit.setting import is_dressed
from sheets.kit.shaping import Run, runs_of, syllables

Colour = tuple[float, float, float]
"""Red, green and blue, from 0 to 1."""
TOKENS = re.compile(r"\r\n|[\n\r\u2028\u2029]|[ \t]+|[^ \t\n\r\u2028\u2029\u200b]+")
MOST_EVENED = 4
LINE_ENDS = "\r\n\u2028\u2029"


@dataclass(frozen=True, slots=True)
class Style:
    face: PaperFace = "regular"
    size: float = 9.5
    gray: float = 0.0
    struck: bool = False
    colour: Colour | None = None
    """In place of the gray."""
    page_of: str = ""
    """An anchor. The text only keeps room for the number of its page."""

    @property
    def leading(self) -> float:
        return self.size * 1.24

    @property
    def shown_face(self) -> PaperFace:
        return "slab" if self.face == "heading" and is_dressed() else self.face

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


@lru_cache(maxsize=256)
def _typed(style: Style) -> Style:
    if style.face == "regular":
        return replace(style, face="typed", size=max(SMALL.size, style.size * 0.92))
    return replace(style, face="typed bold") if style.face == "bold" else style


def filled_in(style: Style) -> Style:
    """For what is entered on a form: typewritten, in the dressed style."""
    return _typed(style) if is_dressed() else style


@lru_cache(maxsize=8192)
def _width(text: str, face: PaperFace) -> float:
    return sum(run.width for run in runs_of(text, face))


def text_width(text: str, style: Style) -> float:
    return _width(text, style.shown_face) * style.size


def set_line(line: Line) -> list[tuple[float, Run, Style]]:
    """Its runs in reading order, which is how they are copied, each after where it starts."""
    whole = "".join(text for text, _ in line)
    order: Iterable[int]
    if whole.isascii() or not RIGHT_TO_LEFT_TEXT.search(whole):
        runs = [(run, style) for text, style in line for run in runs_of(text, style.shown_face)]
        order = range(len(runs))
    else:
        levels = iter(levels_of(whole))
        stretches = [
            (level, run, style)
            for text, style in line
            for level, letters in groupby(text, lambda _: next(levels))
            for run in runs_of("".join(letters), style.shown_face, level % 2 == 1)
        ]
        runs = [(run, style) for _, run, style in stretches]
        order = from_left_to_right([(each[0], at) for at, each in enumerate(stretches)])
    placed, x = [(0.0, *each) for each in runs], 0.0
    for at in order:
        run, style = runs[at]
        placed[at] = x, run, style
        x += run.width * style.size
    return placed


def runs_backwards(line: Line) -> bool:
    """Whether a line from `wrap` is of a paragraph that runs from right to left."""
    return bool(line) and line[0][0].startswith(RIGHT_TO_LEFT)


def elided(text: str, style: Style, width: float) -> str:
    """One line at most. Only for running heads and the like, where the whole text is elsewhere."""
    text = one_line(text, 400)
    if text_width(text, style) <= width:
        return text
    return next(_chopped(text, style, width - text_width("…", style))).rstrip() + "…"


def _chopped(word: str, style: Style, width: float) -> Iterator[str]:
    piece, used = "", 0.0
    for syllable in syllables(word):
        step = text_width(syllable, style)
        if used + step > width and piece:
            yield piece
            piece, used = "", 0.0
        piece, used = piece + syllable, used + step
    yield piece


def wrap(spans: Iterable[Span], width: float) -> list[Line]:
    """Breaks at spaces and line ends, and inside a word only if it is wider than the line."""
    lines: list[Line] = [[]]
    paragraph, used, gap = 0, 0.0, ""
    for text, style in spans:
        face, size, joined = style.shown_face, style.size, True
        for token in TOKENS.findall(text):
            if token[0] in LINE_ENDS:
                _mark_direction(lines[paragraph:])
                paragraph, used, gap = len(lines), 0.0, ""
                lines.append([])
            elif token[0] in " \t":
                gap = " " * min(len(token), 8)
            else:
                fits = _width(token, face) * size <= width
                for word in (token,) if fits else _chopped(token, style, width):
                    step = (_width(gap, face) + _width(word, face)) * size
                    if used + step > width:
                        step = _width(word, face) * size
                        used = _break(lines, width - step if joined and not gap else 0)
                        gap = ""
                    if gap and style.struck and lines[-1]:  # the stroke starts at the word
                        _append(lines[-1], gap, lines[-1][-1][1])
                        gap = ""
                    _append(lines[-1], gap + word, style)
                    used, gap, joined = used + step, "", False
    _mark_direction(lines[paragraph:])
    return lines


def _break(lines: list[Line], room: float) -> float:
    """Start a line, and give how much of it is used. The last word comes down too if there is
    `room` for it, so that a comma after a link or a bold word does not open a line."""
    if not lines[-1]:
        return 0
    text, style = lines[-1][-1]
    before, space, word = text.rpartition(" ")
    if not (space and (before or lines[-1][:-1])) or text_width(word, style) > room:
        lines.append([])
        return 0
    lines[-1][-1] = (before, style)
    lines.append([(word, style)])
    return text_width(word, style)


def wrap_evenly(spans: Sequence[Span], width: float) -> list[Line]:
    """For a few centred lines: as many as `wrap` gives, but with no word left alone on the last."""
    lines = wrap(spans, width)
    if not 1 < len(lines) <= MOST_EVENED:
        return lines
    words = (text_width(word, style) for text, style in spans for word in text.split())
    longest = max(words, default=width)
    while (width := width * 0.94) > longest and len(narrower := wrap(spans, width)) == len(lines):
        lines = narrower
    return lines


def _mark_direction(paragraph: list[Line]) -> None:
    """A line cannot tell its direction by itself: it may open with a word of another script."""
    whole = "".join(text for line in paragraph for text, _ in line)
    if not whole.isascii() and RIGHT_TO_LEFT_TEXT.search(whole):
        mark = direction_of(whole)
        for line in filter(None, paragraph):
            line[0] = (mark + line[0][0], line[0][1])


def _append(line: Line, text: str, style: Style) -> None:
    if line and line[-1][1] is style:
        line[-1] = (line[-1][0] + text, style)
    else:
        line.append((text, style))
