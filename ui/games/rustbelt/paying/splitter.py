"""One character's Price, split over its forms until it adds up."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolButton, QWidget

from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import TRACK_KEYS
from rustbelt_desktop.campaign.rustbelt.stakes import ReservedPrice
from rustbelt_desktop.games.rustbelt.price import (
    HIGHEST_PRICE,
    SPECIAL_FORMS,
    Payment,
    Special,
    Terms,
    form_guides,
)
from rustbelt_desktop.prose.reading import plain_text
from ui.games.rustbelt.paying.special_row import SpecialRow
from ui.games.rustbelt.pickers.pool_picker import MOST_OFFERED
from ui.games.rustbelt.track_preview import TrackPreview
from ui.state.desk import Desk
from ui.theme import font
from ui.widgets.buttons import IconButton, Slot, action
from ui.widgets.inputs import NumberInput
from ui.widgets.labels import ElidedLabel, Hint, as_caption, set_tip
from ui.widgets.layouts import STRETCH, column, row


def _small_button(text: str, name: str, tip: str, slot: Slot) -> QToolButton:
    made = QToolButton()
    made.setText(text)
    made.setFont(font("small"))
    made.setAccessibleName(name)
    made.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
    set_tip(made, tip)
    made.clicked.connect(lambda: slot())
    return made


class Splitter(QWidget):
    changed = Signal()

    def __init__(self, desk: Desk, payer: RustbeltCharacter, due: int, noun: str) -> None:
        """`noun` is what the amount is called: Price, Damage or Share."""
        super().__init__()
        self.payer, self._desk = payer, desk
        self._rows: list[SpecialRow] = []
        self._name = ElidedLabel(payer.title, "bold")
        self.due = NumberInput(f"{noun} to pay", 0, HIGHEST_PRICE, due, prefix=f"{noun} ")
        self.due.setFont(font("bold"))
        self._amounts: dict[str, NumberInput] = {
            key: NumberInput(f"Paid in {key.title()}", 0, 999) for key in TRACK_KEYS
        }
        self._buttons = {
            key: _small_button(
                f"+ {guide.name}",
                f"Pay in {guide.name}",
                f"Put the rest into {guide.name}. {guide.when}",
                partial(self._put_rest, key),
            )
            for key, guide in form_guides().items()
        }
        self._tracks = TrackPreview(
            {key: (self._buttons[key], self._amounts[key]) for key in TRACK_KEYS}
        )
        self._specials, self._result = column(), Hint()
        self._sleeve = QMenu(self)
        self._sleeve.aboutToShow.connect(self._offer_reserved)
        sleeve = IconButton("eye-off", "Offer a reserved Price", menu=self._sleeve)
        self.top = row((self._name, 1), self.due, spacing=2)
        if desk.document.campaign.stage.secret_prices:
            self.top.addWidget(desk.gm_only(sleeve))
        others = row(*((self._buttons[key], 1) for key in SPECIAL_FORMS), spacing=2)
        self.setLayout(
            column(self.top, self._tracks, others, self._specials, self._result, STRETCH, spacing=4)
        )
        for number in (self.due, *self._amounts.values()):
            number.valueChanged.connect(self._show)
        for number in self._amounts.values():
            number.setFixedWidth(number.fontMetrics().horizontalAdvance("00") + 32)
        self._show()

    @property
    def payment(self) -> Payment:
        blood, sweat, tears = (number.value() for number in self._amounts.values())
        return Payment(blood, sweat, tears, tuple(each.special for each in self._rows))

    @property
    def left(self) -> int:
        return self.due.value() - self.payment.total

    def hold_to(self, terms: Terms) -> None:
        for key, each in self._buttons.items():
            each.setEnabled(terms.most(key) > 0)
        for key, number in self._amounts.items():
            number.setMaximum(terms.most(key))
            number.setEnabled(terms.most(key) > 0)

    def follow(self, payer: RustbeltCharacter) -> None:
        if payer is not self.payer:
            self.payer = payer
            self._name.setText(payer.title)
            self._show()

    def offer(self, price: ReservedPrice) -> None:
        if all(each.id != price.id for each in self.payment.reserved):
            value = min(price.value, self.due.value())
            self._add(Special(price.form, value, reserved=price))

    def _put_rest(self, form: str) -> None:
        rest = max(0, self.left)
        if form in SPECIAL_FORMS:
            self._add(Special(form, rest))
        else:
            self._amounts[form].setValue(self._amounts[form].value() + rest)

    def _add(self, special: Special) -> None:
        added = SpecialRow(self._desk, self.payer, special)
        added.changed.connect(self._show)
        added.removed.connect(partial(self._remove, added))
        self._rows.append(added)
        self._specials.addWidget(added)
        added.show()
        added.text.setFocus()
        self._show()

    def _remove(self, special: SpecialRow) -> None:
        self._rows.remove(special)
        special.hide()
        special.deleteLater()
        self._show()

    def _offer_reserved(self) -> None:
        self._sleeve.clear()
        campaign = self._desk.document.campaign
        for price in campaign.stage.secret_prices[:MOST_OFFERED]:
            words = as_caption(plain_text(campaign, price.text))
            action(self._sleeve, f"{words}\t{price.value}", partial(self.offer, price))

    def _show(self) -> None:
        tracks, payment = self.payer.tracks, self.payment
        self._tracks.show_tracks(tracks, payment.leaves(tracks))
        self._result.say(payment.consequences(tracks))
        self.changed.emit()
