"""The fields for one Injury, Loss, Time or Danger in a Price."""

from typing import get_args

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.clock import DAY, HOUR, MINUTE
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import Wound
from rustbelt_desktop.games.rustbelt.price import (
    FATES,
    HIGHEST_PRICE,
    USUAL_INJURY,
    Special,
    at_stake,
)
from rustbelt_desktop.model.wording import capitalised
from rustbelt_desktop.prose.reading import plain_text
from ui.games.rustbelt.short_text import LONGEST, ShortText
from ui.state.desk import Desk
from ui.widgets.buttons import IconButton
from ui.widgets.inputs import ChoiceInput, NumberInput
from ui.widgets.labels import label, quiet, show_if
from ui.widgets.layouts import STRETCH, add_to, column, row

EXAMPLES = {
    "injury": "Broken rib, torn hand…",
    "loss": "The cash, the last of the water…",
    "time": "What takes so long…",
    "danger": "Someone saw…",
}


class SpecialRow(QWidget):
    changed = Signal()
    removed = Signal()

    def __init__(self, desk: Desk, payer: RustbeltCharacter, start: Special) -> None:
        super().__init__()
        self._start, name = start, start.form.title()
        self._value = NumberInput(
            f"{name} is worth", 0, HIGHEST_PRICE, start.value, prefix="Worth "
        )
        self.text = ShortText(f"The {name}", EXAMPLES[start.form])
        self._item = ChoiceInput(f"Which {name}", at_stake(payer, start.form))
        self._fate = ChoiceInput(
            "What becomes of it",
            ((key, capitalised(words)) for key, words in FATES.items()),
        )
        self._challenge = NumberInput(
            "Injury's Challenge", 0, 99, USUAL_INJURY, prefix="Challenge "
        )
        self._wound = ChoiceInput(
            "Open wound", ((each, each.title() or "No blood loss") for each in get_args(Wound))
        )
        self._length = NumberInput("How long the Time is", 0, 999)
        self._unit = ChoiceInput(
            "Unit of the Time", ((MINUTE, "minutes"), (HOUR, "hours"), (DAY, "days"))
        )
        remove = IconButton("close", f"Take out the {name}", self.removed.emit)
        layout = column(
            row(label(name, "bold"), STRETCH, self._value, remove, spacing=2),
            self._item,
            self.text,
            spacing=2,
        )
        if start.reserved:
            self.text.setPlaceholderText("What the player is told")
            words = plain_text(desk.document.campaign, start.reserved.text)
            layout.insertWidget(1, desk.gm_only(quiet(words[:LONGEST])))
        if start.form == "injury":
            add_to(layout, row(self._challenge, (self._wound, 1), spacing=4))
        elif start.form == "loss":
            add_to(layout, self._fate)
        elif start.form == "time":
            add_to(layout, row(self._length, (self._unit, 1), spacing=4))
        self.setLayout(layout)
        self._show()
        self._item.activated.connect(self._show)
        self._value.valueChanged.connect(self.changed)

    @property
    def special(self) -> Special:
        return Special(
            self._start.form,
            self._value.value(),
            self.text.words,
            self._challenge.value(),
            self._wound.chosen,
            self._item.chosen,
            self._fate.chosen,
            self._start.reserved,
            self._length.value() * self._unit.chosen // MINUTE,
        )

    def _show(self) -> None:
        existing = self._item.chosen is not None
        show_if(self._item, self._item.count() > 1)
        show_if(self.text, not existing)
        show_if(self._fate, existing and self._start.form == "loss")
        self._challenge.setPrefix("Challenge +" if existing else "Challenge ")
