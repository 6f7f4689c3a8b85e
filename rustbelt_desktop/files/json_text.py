"""JSON into typed values, with faults that a person can find and mend."""

import codecs
import re
from typing import Any, TypeVar

import msgspec

from rustbelt_desktop.files.text import decode_text
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError, quoted

BYTES_SEARCHED = 2_000_000

Value = TypeVar("Value")

TOO_DEEP = f"nested over the limit of {limits.NESTING} levels"
PLAIN_WORDS = (
    (r"Expected `array` of length <= (\d+)", r"over the limit of \1 entries"),
    (r"Expected `array` of length >= (\d+)", r"its length must be at least \1"),
    (r"Expected `str` of length >= 1", r"it is empty"),
    (r"Expected `str` of length <= (\d+)", r"over the limit of \1 characters"),
    (r"Expected `(?:int|float)` <= (\S+)", r"must be at most \1"),
    (r"Expected `(?:int|float)` >= (\S+)", r"must be at least \1"),
    (r"Object contains unknown field `(.{0,60}).*`", r'unknown field "\1"'),
    (r"Object missing required field `(.*)`", r'the field "\1" is missing'),
    (r"Invalid (?:enum )?value (.{0,60}).*", r"unknown value \1"),
    (r"Expected `str` matching regex .*", r"not in the form that the app writes"),
    (r"Expected `(.*)`, got `(.*)`", r"expected \1, found \2"),
)
TYPE_WORDS = {
    "int": "a whole number",
    "float": "a number with a fraction",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "an object",
}


def as_utf8(data: bytes) -> bytes:
    """The file as plain UTF-8, however an editor saved it. The usual file is not copied."""
    data = data.removeprefix(codecs.BOM_UTF8)
    if data.isascii() and b"\0" not in data[:4] and not data.endswith(b"\x1a"):
        return data
    return decode_text(data).encode()


def decode_json(data: bytes, kind: type[Value]) -> Value:
    """`data` is UTF-8. Numbers may be written as 5, 5.0 or "5"."""
    try:
        return msgspec.json.decode(data, type=kind, strict=False)
    except RecursionError:
        raise InputError(TOO_DEEP) from None
    except msgspec.ValidationError as error:
        raise InputError(TOO_DEEP if _too_deep(data) else _explain(error, data)) from None
    except msgspec.DecodeError as error:
        raise InputError(TOO_DEEP if _too_deep(data) else _locate(error, data)) from None


def _too_deep(data: bytes) -> bool:
    """Asked only of a file that has already failed: no valid file comes near the limit."""
    outside_strings = re.sub(rb'"(?:[^"\\]|\\.)*+"', b"", data[:BYTES_SEARCHED])
    depth = 0
    for bracket in re.sub(rb"[^][{}]+", b"", outside_strings):
        depth += 1 if bracket in b"[{" else -1
        if depth > limits.NESTING:
            return True
    return False


def _locate(error: msgspec.DecodeError, data: bytes) -> str:
    if not data.strip():
        return "the file is empty"
    found = re.fullmatch(r"JSON is malformed: (.*) \(byte (\d+)\)", str(error), re.DOTALL)
    cause, offset = (found[1], int(found[2])) if found else ("it ends too soon", len(data))
    line = data.count(b"\n", 0, offset) + 1
    column = offset - data.rfind(b"\n", 0, offset)
    return f"line {line}, column {column}: not valid JSON ({cause})"


def _explain(error: msgspec.ValidationError, data: bytes) -> str:
    cause, at, path = str(error).rpartition(" - at `$")
    if not at:
        cause, path = path, ""
    for pattern, plain in PLAIN_WORDS:
        if found := re.fullmatch(pattern, cause, re.DOTALL):
            cause = found.expand(plain)
            break
    if cause.startswith("expected "):
        cause = re.sub(r"\w+", lambda word: TYPE_WORDS.get(word[0], word[0]), cause)
    if "limit" in cause:
        cause = re.sub(r"\d{4,}", lambda number: f"{int(number[0]):,}", cause)
    place = _place(path.removesuffix("`"), data)
    return f"{place}: {cause}" if place else cause


def _place(path: str, data: bytes) -> str:
    """`.characters[2].vices[0].grip` as `characters 3 ("Mara") > vices 1 > grip`."""
    try:
        node: Any = msgspec.json.decode(data) if len(data) < 10_000_000 else None
    except (ValueError, RecursionError):
        node = None
    words: list[str] = []
    for name, index in re.findall(r"\.(\w+)|\[(\d+)\]", path):
        if name:
            node = node.get(name) if isinstance(node, dict) else None
            words.append(name)
            continue
        node = node[int(index)] if isinstance(node, list) and int(index) < len(node) else None
        words.append(entry_label(words.pop() if words else "entry", int(index), node))
    return " > ".join(words)


def entry_label(list_name: str, index: int, entry: object) -> str:
    """Such as `characters 3 ("Mara")`."""
    fields = entry if isinstance(entry, dict) else {}
    called = next(filter(None, map(fields.get, ("name", "label", "text", "kind"))), None)
    return f"{list_name} {index + 1}" + (f" ({quoted(called)})" if isinstance(called, str) else "")
