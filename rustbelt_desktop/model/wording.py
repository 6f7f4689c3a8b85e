"""Small pieces of English that messages, screens and sheets share."""

from collections.abc import Collection, Iterable
from itertools import chain, count
from typing import TYPE_CHECKING

from rustbelt_desktop.model.limits import NAME_LIMIT

if TYPE_CHECKING:
    from fractions import Fraction


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def signed(number: int) -> str:
    """+3, +0 or −3, with a true minus sign."""
    return f"{number:+}".replace("-", "−")


def listed(words: Iterable[str], last: str = "and") -> str:
    *first, final = list(words) or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def percent(chance: "float | Fraction") -> str:
    """Never rounded to certainty, nor to nothing."""
    if chance in (0, 1):
        return f"{float(chance):.0%}"
    if not 0.001 <= chance <= 0.999:
        return "<0.1%" if chance < 0.5 else ">99.9%"
    return f"{float(chance):.1%}".replace(".0%", "%")


def duration(seconds: int) -> str:
    """Such as "1 day 6 hours"."""
    words = []
    for unit, length in (("day", 86_400), ("hour", 3_600), ("minute", 60), ("second", 1)):
        whole, seconds = divmod(seconds, length)
        if whole:
            words.append(counted(whole, unit))
    return " ".join(words) or "no time"


def capitalised(text: str) -> str:
    """Unlike str.capitalize, it leaves the other letters as they are."""
    return text[:1].upper() + text[1:]


def one_line(text: str, most: int = NAME_LIMIT) -> str:
    """Only its first `most` characters are read, so it costs the same however long it is."""
    return " ".join(text[:most].split())


def shorten(text: str, most: int) -> str:
    """On one line of at most this many characters, with an ellipsis if any are left off."""
    text = one_line(text, 4 * most)
    return clip(text, most)


def clip(text: str, most: int) -> str:
    """As `shorten`, but its lines and spaces stay as they are."""
    return text if len(text) <= most else f"{text[: most - 1]}…"


def printable(text: str) -> str:
    """Without the control characters that a terminal would obey."""
    return "".join(each if each.isprintable() else " " for each in text)


def numbered(name: str, taken: Collection[str]) -> str:
    """The second Guard is Guard 2."""
    names = chain([name], (f"{shorten(name, NAME_LIMIT)} {number}" for number in count(2)))
    return next(each for each in names if each not in taken)


def has_words(text: str, words: str) -> bool:
    """All of them, in any order and any letter case."""
    text = text.casefold()
    return all(word in text for word in words.casefold().split())


def last_part(text: str, most: int) -> str:
    """As `clip`, for a text whose end matters more than its start."""
    return text if len(text) <= most else f"…{text[1 - most :]}"
