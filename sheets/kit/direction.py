"""Which way text runs, by the Unicode bidirectional algorithm."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar
from unicodedata import bidirectional

Thing = TypeVar("Thing")

LEFT_TO_RIGHT, RIGHT_TO_LEFT = "\u200e", "\u200f"
"""The invisible marks. One at the start of a wrapped line carries its paragraph's direction."""
RIGHT_TO_LEFT_TEXT = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc]")
BRACKETS = {")": "(", "]": "[", "}": "{"}
# python-bidi drops joiners, and knows neither isolates nor unassigned characters.
STAND_INS = {"BN": "\u0300"} | dict.fromkeys(
    ("", "B", "LRI", "RLI", "FSI", "PDI", "LRE", "RLE", "LRO", "RLO", "PDF"), "*"
)


def _strong(character: str) -> str | None:
    kind = bidirectional(character)
    return LEFT_TO_RIGHT if kind == "L" else RIGHT_TO_LEFT if kind in ("R", "AL") else None


def direction_of(text: str) -> str:
    """The mark for a paragraph: its first letter decides."""
    return next(filter(None, map(_strong, text)), LEFT_TO_RIGHT)


def _with_brackets_paired(text: str, base: str) -> list[str]:
    """Both brackets of a pair run one way. python-bidi lacks this rule (N0)."""
    letters = [STAND_INS.get(bidirectional(each), each) for each in text]
    opened: list[int] = []
    for end, character in enumerate(text):
        if character in BRACKETS.values():
            opened.append(end)
        elif opened and BRACKETS.get(character) == text[opened[-1]]:
            start = opened.pop()
            if inside := set(map(_strong, text[start:end])) - {None}:
                before = next(filter(None, map(_strong, reversed(text[:start]))), base)
                letters[start] = letters[end] = base if base in inside else before
    return letters


def levels_of(line: str) -> list[int]:
    """For each character: an odd level runs from right to left."""
    if not RIGHT_TO_LEFT_TEXT.search(line):
        return [0] * len(line)
    from bidi import algorithm

    base = direction_of(line)
    storage = algorithm.get_empty_storage()
    storage["base_level"], storage["base_dir"] = (1, "R") if base == RIGHT_TO_LEFT else (0, "L")
    algorithm.get_embedding_levels("".join(_with_brackets_paired(line, base)), storage)
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return [each["level"] for each in storage["chars"]]


def from_left_to_right(stretches: Sequence[tuple[int, Thing]]) -> list[Thing]:
    """Stretches of a line, each after its level, in the order in which they stand on the page."""
    order = list(stretches)
    for level in range(max((own for own, _ in order), default=0), 0, -1):
        groups = groupby(order, lambda each: each[0] >= level)  # noqa: B023
        order = [each for high, group in groups for each in list(group)[:: -1 if high else 1]]
    return [thing for _, thing in order]
