"""The text formats of other generators: read where that can be done rightly, or else named."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial

from rustbelt_desktop.model.errors import InputError, quoted
from rustbelt_desktop.tables.found import FileTables, Line, attempt, link_to
from rustbelt_desktop.tables.lists import is_marked
from rustbelt_desktop.tables.table import Table

UNREAD = {
    "a Text Mapper map": r"\A(?=(?s:.*?)^\d{4}(?:\d\d)? [a-z].*\n\d{4}(?:\d\d)? [a-z])"
    r"(?=(?s:.*?)^(?:\d{4}(?:-\d{4})+ [a-z]|include \S+$|\d{4} [a-z -]+ \"|0101 .*\n0[12]0[12] ))",
    "an Inspiration Pad Pro file": r"\A(?=(?s:.*?)^table:[ \t]*\S)"
    r"(?=(?s:.*?)(?:\[[@!#]\w|^(?:type: *lookup|endtable|use:|set:|roll: *\d)|^\d+:\S))",
    "a TableSmith file": r"^[:;]start[ \t]*\n\d+(?:-\d+)?,(?=(?s:.*?)^:\w)|^:start[ \t]*\n\d",
    "a Roll20 table export": r"^!import-table(?:-item)? --",
    "a web page": r"\A\s*<(?:!doctype html|html)",
    "a Rich Text document": r"\A\{\\rtf",
    "a LaTeX document": r"^\\(?:documentclass|begin\{(?:tabular|longtable|dndtable))",
    "a MediaWiki table": r"^\{\|.*\n(?:.*\n){0,5}\|-",
}
CHARACTERS_SNIFFED = 20_000
CALL = re.compile(r"\[([^\[\]]{1,200})\]")
WEIGHED = re.compile(r"(\d{1,6}),(.*)")
PERCHANCE_ODDS = re.compile(r"(.*?)\s*\^\s*(\d{1,6}(?:\.\d{1,3})?(?:/[1-9]\d{0,3})?)")
Entries = list[tuple[Fraction, str]]


def read_other_program(lines: Sequence[str]) -> FileTables | None:
    """None if the text is in no such format. Raises InputError for one that is not read."""
    start = "\n".join(lines)[:CHARACTERS_SNIFFED]
    for name, sign in UNREAD.items():
        if re.search(sign, start, re.MULTILINE | re.IGNORECASE):
            raise InputError(f"this is {name}, which the app does not read")
    filled = [(number, line.rstrip()) for number, line in enumerate(lines, 1) if line.strip()]
    if re.search(r"^;\S.*\n(?:\s*\n|#.*\n)*\d+,", start, re.MULTILINE):
        return _tables(list(_hex_describe(filled)), "Hex Describe")
    code = [(number, re.sub(r"(?:^|\s)//.*", "", line).rstrip()) for number, line in filled]
    code = [line for line in code if line[1].strip()]
    return _tables(list(_perchance(code)), "Perchance") if _is_perchance(code) else None


def _hex_describe(lines: Sequence[Line]) -> Iterator[tuple[Line, Entries]]:
    """`;name`, and under it `weight,entry`. Abulafia's tables are the same."""
    entries: Entries | None = None
    for number, line in lines:
        if line.startswith(";"):
            yield (number, line[1:].strip()), (entries := [])
        elif entries is not None and (found := WEIGHED.fullmatch(line)):
            entries.append((Fraction(int(found[1])), found[2].strip()))
        elif entries and not line.startswith("#"):
            entries[-1] = (entries[-1][0], f"{entries[-1][1]} {line.strip()}")


def _is_perchance(lines: Sequence[Line]) -> bool:
    """Names at the margin, each over its indented entries."""
    names = [at for at, (_, line) in enumerate(lines) if not line[0].isspace()]
    lists = [at for at in names if "=" not in lines[at][1]]
    if not lists or names[0] or any(is_marked(lines[at][1]) or "#" in lines[at][1] for at in lists):
        return False
    heads = set(names)
    has_entries = all(at + 1 < len(lines) and at + 1 not in heads for at in lists)
    entries = [line.strip() for _, line in lines if line[0].isspace()]
    has_signs = any(CALL.search(line) or PERCHANCE_ODDS.fullmatch(line) for line in entries)
    is_listed = 2 * sum(map(is_marked, entries)) > len(entries)
    return has_entries and not is_listed and (has_signs or bool(lists[1:]))


def _perchance(lines: Sequence[Line]) -> Iterator[tuple[Line, Entries]]:
    entries: Entries = []
    depth = 0
    for number, line in lines:
        text, indent = line.strip(), len(line) - len(line.lstrip())
        is_nested = bool(entries) and indent > depth
        if is_nested or re.search(r"^[\w$]+ *=|\{[^{}]*[|:/-][^{}]*\}|\{[as]\}|\^\[", text, re.I):
            raise InputError(_beyond("Perchance", number, text))
        if not indent:
            yield (number, text), (entries := [])
        else:
            odds, depth = PERCHANCE_ODDS.fullmatch(text), indent
            share = [Fraction(it) for it in odds[2].split("/")] if odds else [Fraction(1)]
            entries.append((share[0] / (share[1] if share[1:] else 1), odds[1] if odds else text))


def _beyond(program: str, line: int, text: str) -> str:
    return (
        f"line {line}: this is a {program} generator, and {quoted(text)} is beyond the plain "
        "lists, weights and calls that the app reads of those"
    )


def _tables(lists: Sequence[tuple[Line, Entries]], program: str) -> FileTables:
    names, tables = {name for (_, name), _ in lists}, FileTables()

    def call(line: int, found: re.Match[str]) -> str:
        if found[1] in names:
            return link_to(f"#{found[1]}")
        if re.fullmatch(r"\d*d\d+(?:[-+x*]\d+)*", found[1]):
            return f"{{{found[1]}}}"
        raise InputError(_beyond(program, line, found[0]))

    def read(line: int, entries: Entries) -> tuple[Table, list[str]]:
        texts = (" ".join(CALL.sub(partial(call, line), text).split()) for _, text in entries)
        pairs = zip(entries, texts, strict=True)
        weighed = [(share, (text or "(nothing)",)) for (share, _), text in pairs]
        return Table.of_weights(weighed), []

    for (line, name), entries in lists:
        tables.found.append(found := attempt(line, partial(read, line, entries)))
        found.names, found.keys = [name], [f"#{name}"]
    return tables
