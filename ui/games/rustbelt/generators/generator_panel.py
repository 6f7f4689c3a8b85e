"""One generator, and its latest result. That is not in the campaign until it is kept."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from rustbelt_desktop.campaign.random_table import GeneratorKey, KeptResult, ResultPart
from rustbelt_desktop.games.rustbelt.generators.generating import (
    at_rust,
    generate,
    rerolled,
    sources,
)
from rustbelt_desktop.games.rustbelt.generators.library import Library, generator_guides
from rustbelt_desktop.maps.whereabouts import party_rust
from ui.state.desk import Desk
from ui.theme import GRID
from ui.widgets.buttons import IconButton, button
from ui.widgets.inputs import NumberInput
from ui.widgets.labels import label, quiet, set_tip, show_if
from ui.widgets.layouts import STRETCH, Panel, Scrolled, captioned, clear, column, row

LONGEST_SHOWN = 2000


class GeneratorPanel(QWidget):
    keep_requested = Signal(object)
    table_requested = Signal(str)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._key: GeneratorKey = "situation"
        self._drafts: dict[str, KeptResult] = {}
        self._texts: list[QLabel] = []
        self._title, self._about = label("", "title"), quiet()
        self._rust = NumberInput("Rust", 0, 99, prefix="Rust ")
        self._rust.setKeyboardTracking(False)
        self._rust.valueChanged.connect(self._rust_changed)
        set_tip(self._rust, "It starts at the Rust under the party's marker.")
        self._parts = column(spacing=GRID + 2)
        buttons = row(
            button("Roll again", self._roll, primary=True),
            self._rust,
            STRETCH,
            IconButton("copy", "Copy as text", self._copy),
            button("Keep", self._keep, tip="Save it in the campaign, to edit and to use."),
            spacing=4,
        )
        card = Panel("", column(self._title, self._about, spacing=2), buttons, self._parts)
        self.setLayout(column(Scrolled(column(card, STRETCH))))
        desk.document.replaced.connect(self._start_afresh)

    @property
    def _library(self) -> Library:
        return Library(self._desk.document.shown.tables)

    @property
    def _draft(self) -> KeptResult:
        return self._drafts[self._key]

    def show_generator(self, key: GeneratorKey) -> None:
        self._key, guide = key, generator_guides()[key]
        self._title.setText(guide.name)
        self._about.setText(guide.about)
        show_if(self._rust, guide.uses_rust)
        if key not in self._drafts:
            rust = party_rust(self._desk.document.shown)
            self._drafts[key] = generate(self._library, key, rust, self._desk.rng)
        self._rust.show_value(self._draft.rust)
        clear(self._parts)
        self._texts = []
        for at, part in enumerate(self._draft.parts):
            self._add_row(at, part)
        self._show(self._draft)

    def _start_afresh(self) -> None:
        self._drafts.clear()
        self.show_generator(self._key)

    def _add_row(self, at: int, part: ResultPart) -> None:
        text = label("", "body" if at else "bold", wrap=True)
        text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._texts.append(text)
        again = IconButton("dice", f"Reroll: {part.label}", partial(self._reroll, at))
        edit = IconButton("rules", f"Open the table: {part.label}", partial(self._open_table, at))
        source = sources(self._library, self._key, self._draft.rust)[part.label]
        again.setEnabled(source.varies)
        edit.setEnabled(source.table_key is not None)
        self._parts.addLayout(row((captioned(part.label, text), 1), again, edit, spacing=2))

    def _show(self, draft: KeptResult) -> None:
        self._drafts[self._key] = draft
        for text, part in zip(self._texts, draft.parts, strict=True):
            text.setText(part.text[:LONGEST_SHOWN])

    def _roll(self) -> None:
        self._show(generate(self._library, self._key, self._draft.rust, self._desk.rng))

    def _reroll(self, at: int) -> None:
        self._show(rerolled(self._library, self._draft, self._draft.parts[at].id, self._desk.rng))

    def _rust_changed(self, rust: int) -> None:
        self._show(at_rust(self._library, self._draft, rust, self._desk.rng))

    def _open_table(self, at: int) -> None:
        found = sources(self._library, self._key, self._draft.rust)
        self.table_requested.emit(found[self._draft.parts[at].label].table_key)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._draft.text)
        self._desk.notice.emit("Copied.")

    def _keep(self) -> None:
        self.keep_requested.emit(self._draft)
