"""Reading the fields of a fillable PDF that the app made."""

import io
import logging
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from pypdf import PdfReader
from pypdf.errors import DependencyError, FileNotDecryptedError
from pypdf.generic import StreamObject

from rustbelt_desktop import APP_NAME
from rustbelt_desktop.interface.sheet_form import FieldName
from rustbelt_desktop.model.errors import InputError

NOT_OURS = f"this PDF holds no character sheet made by {APP_NAME}"
NO_FIELDS = (
    "this PDF has no sheet that can be read back. Save the sheet with Fillable ticked, and ask "
    "the player to save it, not to print it to a new PDF"
)


class Answer(Struct, frozen=True):
    """One field, or one row of ticks, as it was printed and as it came back."""

    was: str = ""
    now: str = ""
    boxes: int = 0
    """How many ticks it has. Its values are then the number that are marked."""

    @property
    def changed(self) -> bool:
        return self.was.split() != self.now.split()


class FilledSheet(Struct, frozen=True):
    game: str
    """Empty for the fields that are on no character's sheet."""
    character: str
    answers: dict[str, Answer]


def read_filled_sheets(data: bytes) -> list[FilledSheet]:
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it reports what it has repaired
    try:
        reader = PdfReader(io.BytesIO(data))
        ours = reader.metadata is not None and reader.metadata.creator == APP_NAME
        fields = dict(_fields(reader))
    except (FileNotDecryptedError, DependencyError) as error:
        raise InputError("this PDF is locked with a password") from error
    except Exception as error:  # pypdf raises many kinds on a damaged file
        raise InputError("not a PDF, or a damaged one") from error
    parts: dict[tuple[str, str, int], dict[str, list[Answer]]] = defaultdict(dict)
    for name in sorted(fields, key=lambda each: each.part):
        sheet = parts[name.game, name.character, name.copy]
        sheet.setdefault(name.key, []).append(fields[name])
    if not any(game for game, _, _ in parts):
        raise InputError(NO_FIELDS if ours else NOT_OURS)
    return [
        FilledSheet(game, character, {key: _joined(each) for key, each in answers.items()})
        for (game, character, _), answers in parts.items()
    ]


def _fields(reader: PdfReader) -> Iterator[tuple[FieldName, Answer]]:
    """From the pages, since some viewers drop the form's own list when they save."""
    for page in reader.pages:
        for annotation in page.annotations or ():
            widget = annotation.get_object()
            if name := FieldName.parse(_value(widget, "/T")):
                was, now = _value(widget, "/DV"), _value(widget, "/V")
                if _value(widget, "/FT") == "/Btn":
                    yield name, Answer(_tick(was), _tick(now or _value(widget, "/AS")), 1)
                else:
                    yield name, Answer(was, now)


def _value(widget: Any, key: str) -> str:
    holder = widget if key in widget or "/Parent" not in widget else widget["/Parent"]
    value = holder[key] if key in holder else ""  # noqa: SIM401 (`get` leaves a reference as it is)
    if isinstance(value, StreamObject):
        value = value.get_data()
    if isinstance(value, bytes):
        value = value.decode("utf-16" if value.startswith(b"\xfe\xff") else "utf-8", "replace")
    text = value if isinstance(value, str) else ""
    return str(text).replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")


def _tick(state: str) -> str:
    return "0" if state.removeprefix("/") in ("", "Off") else "1"


def _joined(parts: list[Answer]) -> Answer:
    if all(each.boxes for each in parts):
        was, now = sum(int(it.was) for it in parts), sum(int(it.now) for it in parts)
        return Answer(str(was), str(now), len(parts))
    # A viewer may trim the space at which a text went on to the next page.
    now_parts = (it.now.rstrip() + it.was[len(it.was.rstrip()) :] for it in parts)
    return Answer("".join(it.was for it in parts).strip(), "".join(now_parts).strip())
