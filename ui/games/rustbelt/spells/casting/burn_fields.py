"""The inputs that open under an entry of the Manaburn table."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.files.text import whole_text
from rustbelt_desktop.games.rustbelt.magic.manaburn import MOST_UNITS, Burn
from rustbelt_desktop.games.rustbelt.price import at_stake
from rustbelt_desktop.model.limits import NAME_LIMIT
from ui.widgets.gesture import Gesture
from ui.widgets.inputs import ChoiceInput, LineInput, NumberInput
from ui.widgets.labels import show_if
from ui.widgets.layouts import captioned, column, row


class BurnFields(QWidget):
    edited = Signal(object, object)
    """The Burn as it now is, and the key of the gesture."""

    def __init__(self, burn: Burn, bearer: RustbeltCharacter | None) -> None:
        super().__init__()
        self._burn, self._gesture = burn, Gesture()
        kind = burn.kind
        form = kind.form if kind.judged and kind.form else ""
        self._note, self._amount = LineInput(kind.asks), NumberInput("Amount", 1, MOST_UNITS)
        self._note.setMaxLength(NAME_LIMIT)
        self._item = ChoiceInput(f"Which {kind.name}", at_stake(bearer, form) if bearer else ())
        self._challenge = NumberInput("Injury's Challenge", 0, 99, prefix="Challenge ")
        amount = [captioned("Pays" if kind.judged else "Amount", self._amount)]
        note = captioned(kind.asks, self._note)
        self.setLayout(
            column(
                row(*(amount if kind.has_amount else ()), (note, 1), spacing=4),
                row((self._item, 1), self._challenge, spacing=4),
                spacing=4,
            )
        )
        show_if(self._item, self._item.count() > 1)
        show_if(self._challenge, kind.form == "injury")
        self.follow((burn,))
        self._amount.valueChanged.connect(self._store)
        self._challenge.valueChanged.connect(self._store)
        self._note.textEdited.connect(self._store)
        self._item.activated.connect(self._name_item)

    def follow(self, burns: Sequence[Burn]) -> None:
        self._burn = next((each for each in burns if each.id == self._burn.id), self._burn)
        self._amount.show_value(self._burn.amount)
        self._challenge.show_value(self._burn.challenge)
        self._challenge.setPrefix("Challenge +" if self._burn.item else "Challenge ")
        self._item.choose(self._burn.item)
        if self._burn.note != self._note.text():
            self._note.setText(self._burn.note)

    def _name_item(self) -> None:
        self._note.setText(self._item.currentText() if self._item.chosen else "")
        self._store()

    def _store(self) -> None:
        burn = replace(
            self._burn,
            amount=self._amount.value(),
            note=whole_text(self._note.text()),
            item=self._item.chosen,
            challenge=self._challenge.value(),
        )
        self.edited.emit(burn, self._gesture.key())
