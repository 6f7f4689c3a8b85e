"""Real dice: the app asks for the faces instead of rolling."""

import re

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.model.errors import InputError, quoted
from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.wording import counted, shorten
from ui.state.threads import CancelledError
from ui.widgets.buttons import button
from ui.widgets.dialogs import FormDialog
from ui.widgets.inputs import LineInput
from ui.widgets.labels import label, quiet
from ui.widgets.layouts import row


def read_faces(text: str, count: int, sides: int) -> tuple[int, ...]:
    """On a real d10 or d100, the face marked 0 or 00 is the highest."""
    faces = []
    for word in re.findall(r"[^\s,;+]+", text):
        face = int(word) if word.isdecimal() and len(word) < 6 else -1
        if face == 0 and sides in (10, 100):
            face = sides
        if not 1 <= face <= sides:
            raise InputError(f"{quoted(word, 12)} is not a face of a d{sides}.")
        faces.append(face)
    if len(faces) != count:
        raise InputError(f"{len(faces)} of {counted(count, 'face')} typed, with spaces between.")
    return tuple(faces)


class TypedDice:
    def __init__(self, parent: QWidget, fallback: Dice) -> None:
        self._parent, self._fallback = parent, fallback

    def roll(self, count: int, sides: int, purpose: str = "") -> tuple[int, ...]:
        if not count:
            return ()
        faces, state = LineInput("Faces"), quiet()

        def roll_for_me() -> None:
            faces.setText(" ".join(map(str, self._fallback.roll(count, sides))))

        asking = label(
            f"Roll {count}d{sides}" + (f": {shorten(purpose, NAME_LIMIT)}" if purpose else ""),
            "bold",
            wrap=True,
        )
        dialog = FormDialog(
            self._parent,
            "Real dice",
            "Use these",
            asking,
            row((faces, 1), button("Roll for me", roll_for_me)),
            state,
        )
        dialog.setMinimumWidth(380)

        def check() -> None:
            trouble = ""
            try:
                read_faces(faces.text(), count, sides)
            except InputError as error:
                trouble = str(error)
            state.setText(trouble or " ")
            dialog.accept_button.setEnabled(not trouble)

        faces.textChanged.connect(check)
        faces.setFocus()
        check()
        if not dialog.run():
            raise CancelledError
        return read_faces(faces.text(), count, sides)
