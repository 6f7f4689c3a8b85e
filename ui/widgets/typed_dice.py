"""Real dice: their faces are typed beside the Roll button, and asked for when there is none."""

import re
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.model.errors import InputError, quoted
from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.wording import counted, shorten
from ui.state.desk import Desk
from ui.state.threads import CancelledError
from ui.theme import GRID
from ui.widgets.buttons import button
from ui.widgets.dialogs import FormDialog
from ui.widgets.inputs import LineInput
from ui.widgets.labels import label, quiet, set_tip, show_if
from ui.widgets.layouts import row

Rolled = TypeVar("Rolled")


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,;+]+", text)


def read_faces(text: str, count: int, sides: int) -> tuple[int, ...]:
    """On a real d10 or d100, the face marked 0 or 00 is the highest."""
    faces = []
    for word in _words(text):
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
    """It uses the faces that were `typed` beforehand, in order, and asks for any more."""

    def __init__(self, parent: QWidget, fallback: Dice, typed: str = "") -> None:
        self._parent, self._fallback = parent, fallback
        self.unused = _words(typed)

    def roll(self, count: int, sides: int, purpose: str = "") -> tuple[int, ...]:
        if not count:
            return ()
        typed, self.unused = self.unused[:count], self.unused[count:]
        if len(typed) == count:
            return read_faces(" ".join(typed), count, sides)
        faces, state = LineInput("Faces"), quiet()
        faces.setText("".join(f"{word} " for word in typed))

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


class RealDiceField(LineInput):
    """It stands beside a Roll button, and is there only while the table rolls real dice."""

    def __init__(self, desk: Desk, name: str, placeholder: str, tip: str) -> None:
        super().__init__(name, placeholder)
        self._desk = desk
        self.setFixedWidth(self.fontMetrics().horizontalAdvance(placeholder) + 3 * GRID)
        set_tip(self, tip)
        if not desk.settings.value.real_dice:
            self.hide()
        desk.settings.changed.connect(self._follow_settings)

    def _follow_settings(self) -> None:
        show_if(self, self._desk.settings.value.real_dice)
        if self.isHidden():
            self.clear()


class FacesField(RealDiceField):
    """For a rule that needs every face."""

    def __init__(self, desk: Desk) -> None:
        tip = "What the real dice show, in order, with spaces between. Enter rolls."
        super().__init__(desk, "Real dice", "Faces", tip)

    def roll(self, rule: Callable[[Dice], Rolled]) -> Rolled | None:
        """As `Desk.roll`. None also if the faces do not fit the roll, which the GM is told."""
        if not self.text().strip():
            return self._desk.roll(self, rule)
        dice = TypedDice(self, self._desk.dice, self.text())
        try:
            rolled = rule(dice)
            if dice.unused:
                raise InputError(f"{counted(len(dice.unused), 'face')} too many for this roll.")
        except CancelledError:
            return None
        except InputError as error:
            self._desk.notice.emit(str(error))
            self.selectAll()
            return None
        self.clear()
        return rolled
