"""Text files in the encodings that editors and spreadsheets write."""

import codecs
import re

from rustbelt_desktop.model.errors import InputError

BYTES_SNIFFED = 400
CHARACTERS_SEARCHED = 200_000
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark starts the same
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def _declared_encoding(data: bytes) -> str | None:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:BYTES_SNIFFED]
    if start[1::2].count(0) > len(start) // 4:
        return "utf-16-le"
    if start[::2].count(0) > len(start) // 4:
        return "utf-16-be"
    return None


def decode_text(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, or else Windows-1252."""
    declared = _declared_encoding(data)
    try:
        try:
            text = data.decode(declared or "utf-8")
        except UnicodeDecodeError as error:
            # Good UTF-8 up to here means a damaged UTF-8 file, and not an older encoding.
            if declared or not data[: error.start].isascii():
                raise
            text = data.decode("cp1252")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"line {line}: not readable as text; save the file as UTF-8") from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(f"line {line}: not text (it holds a zero byte)")
    return text.lstrip("\ufeff").removesuffix("\x1a")


def guessed_encoding(data: bytes, text: str) -> tuple[str, ...]:
    """A warning, if `text` has accented letters and was read as Windows-1252 for want of better."""
    word = (
        None
        if data.isascii()
        else re.search(r"\w{0,20}[^\W\x00-\x7f]\w{0,20}", text[:CHARACTERS_SEARCHED])
    )
    if word is None or _declared_encoding(data) or word[0].encode() in data:
        return ()
    return (f'not UTF-8, so read as Windows-1252; if "{word[0]}" is wrong, save it as UTF-8',)


def whole_text(text: str) -> str:
    """Without any half of a surrogate pair, which no file can hold.

    A paste can bring one, and so can a file's name that is not in the system's encoding.
    """
    return text.encode(errors="replace").decode()
