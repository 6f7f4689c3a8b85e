"""Describing a custom art."""

from collections.abc import Iterable

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QDialogButtonBox, QGridLayout, QWidget

from rustbelt_desktop.campaign.rustbelt.abilities import ABILITY_KEYS
from rustbelt_desktop.campaign.rustbelt.spell import EFFECT_TYPES
from rustbelt_desktop.campaign.rustbelt.workshop import Art, Workshop
from rustbelt_desktop.files.text import whole_text
from rustbelt_desktop.games.rustbelt.magic.arts import art_named
from rustbelt_desktop.games.rustbelt.magic.complexity import categories
from ui.widgets.dialogs import FormDialog
from ui.widgets.inputs import ChoiceInput, LineInput
from ui.widgets.labels import Hint
from ui.widgets.layouts import captioned, row

MOST_TYPED = 400
COLUMNS = 4


def _ticks(names: Iterable[tuple[str, str]], ticked: Iterable[str]) -> dict[str, QCheckBox]:
    boxes = {key: QCheckBox(name) for key, name in names}
    for key in ticked:
        boxes[key].setChecked(True)
    return boxes


def _grid(boxes: Iterable[QCheckBox]) -> QGridLayout:
    grid = QGridLayout()
    for at, box in enumerate(boxes):
        grid.addWidget(box, *divmod(at, COLUMNS))
        grid.setColumnStretch(at % COLUMNS, 1)
    return grid


class ArtDialog(FormDialog):
    def __init__(self, parent: QWidget, art: Art, workshop: Workshop) -> None:
        self.deleted = False
        self._art, self._workshop = art, workshop
        self._name = LineInput("Name of the art", "Numerology, dowsing…")
        self._advice = LineInput("Advice", "How it works, in a line")
        for field, text in ((self._name, art.name), (self._advice, art.advice)):
            field.setMaxLength(max(MOST_TYPED, len(text)))
            field.setText(text)
        self._ability = ChoiceInput("It rolls", ((key, key.title()) for key in ABILITY_KEYS))
        self._ability.choose(art.ability)
        self._usual = _ticks(((key, it.name) for key, it in categories().items()), art.usual)
        self._barred = _ticks(((key, key.title()) for key in EFFECT_TYPES), art.barred)
        self._sustained = QCheckBox("It is a state, kept up with Thorough checks")
        self._sustained.setChecked(art.sustained)
        self._clash = Hint()
        super().__init__(
            parent,
            "Custom art",
            "Keep it",
            row((captioned("Name", self._name), 1), captioned("It rolls", self._ability)),
            self._clash,
            self._advice,
            captioned("Usual components", _grid(self._usual.values())),
            captioned("Barred effects", _grid(self._barred.values())),
            self._sustained,
        )
        if art in workshop.arts:
            delete = self.buttons.addButton("Delete", QDialogButtonBox.ButtonRole.DestructiveRole)
            delete.clicked.connect(self._delete)
        self.setMinimumWidth(560)
        self._name.textChanged.connect(self._check)
        self._check()

    @property
    def art(self) -> Art:
        return replace(
            self._art,
            name=" ".join(whole_text(self._name.text()).split()),
            advice=whole_text(self._advice.text()),
            ability=self._ability.chosen,
            usual=tuple(key for key, box in self._usual.items() if box.isChecked()),
            barred=tuple(key for key, box in self._barred.items() if box.isChecked()),
            sustained=self._sustained.isChecked(),
        )

    def _check(self) -> None:
        other = art_named(self._name.text(), self._workshop)
        clash = other is not None and other.id != self._art.id
        self._clash.say("Another art has that name." if clash else "")
        self.accept_button.setEnabled(bool(self._name.text().strip()) and not clash)

    def _delete(self) -> None:
        self.deleted = True
        self.accept()
