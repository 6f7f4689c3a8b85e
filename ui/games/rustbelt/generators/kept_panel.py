"""A kept result: edited, rerolled in part, and put into play."""

from functools import partial
from itertools import islice

from PySide6.QtWidgets import QApplication, QLayout, QMenu, QWidget

from rustbelt_desktop.campaign.random_table import KeptResult, ResultPart
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.edits import CHARACTERS, STAGE
from rustbelt_desktop.games.rustbelt.cast import rustbelt_cast, sheet_at
from rustbelt_desktop.games.rustbelt.generators import into_play
from rustbelt_desktop.games.rustbelt.generators.generating import rerolled, sources
from rustbelt_desktop.games.rustbelt.generators.library import Library, generator_guides
from rustbelt_desktop.model.address import Address
from rustbelt_desktop.model.limits import BUTTON_LIMIT
from rustbelt_desktop.model.links import AnyEntry
from rustbelt_desktop.model.wording import shorten
from rustbelt_desktop.yarns.cast import YARNS
from ui.state.desk import Desk
from ui.state.part import Part
from ui.theme import font
from ui.widgets.buttons import IconButton, action, button
from ui.widgets.fields import TextField
from ui.widgets.item_rows import ItemRows
from ui.widgets.labels import ElidedLabel, as_caption, quiet, show_if
from ui.widgets.layouts import STRETCH, Panel, Scrolled, captioned, column, row
from ui.widgets.text_area import TextArea

MOST_IN_MENU = 200


class KeptPanel(Scrolled):
    def __init__(self, desk: Desk, result: Part[KeptResult]) -> None:
        self._desk, self.result = desk, result
        name = TextField(result.field(lambda it: it.name), "Name of the result", "Name")
        name.setFont(font("title"))
        self._origin = quiet()
        give = button("Give as gear to")
        self._takers = QMenu(give)
        self._takers.aboutToShow.connect(self._offer_takers)
        give.setMenu(self._takers)
        self._uses = {
            button("Add to the cast", self._join_cast, primary=True): tuple(into_play.MONSTERS),
            give: into_play.GEAR,
            button("Hold in reserve", self._reserve, primary=True): ("price",),
            button("Start a Yarn from it", self._start_yarn, primary=True): ("situation",),
        }
        for use in self._uses:
            use.hide()  # or the panel is first measured with them all
        copy = IconButton("copy", "Copy as text", self._copy)
        card = Panel(
            "",
            name,
            row((self._origin, 1), *self._uses, copy, spacing=4),
            ItemRows(result.field(lambda it: it.parts), "part", self._row),
            captioned(
                "Notes", TextArea(result.field(lambda it: it.notes), "Notes on the result", lines=2)
            ),
        )
        super().__init__(column(card, STRETCH))
        result.watch(self, self._show)

    @property
    def _library(self) -> Library:
        return Library(self._desk.document.shown.tables)

    def _row(self, part: Part[ResultPart], owner: QWidget) -> QLayout:
        caption, text = (
            ElidedLabel("", "small"),
            TextArea(part.field(lambda it: it.text), "Part", lines=1),
        )
        caption.setForegroundRole(caption.palette().ColorRole.PlaceholderText)
        again = IconButton("dice", "Reroll this part", lambda: self._reroll(part.value.id))

        def show(_: object) -> None:
            label, result = part.value.label, self.result.value
            caption.setText(label)
            text.setAccessibleName(shorten(label, BUTTON_LIMIT) or "Part")
            again.setAccessibleName(f"Reroll: {shorten(label, BUTTON_LIMIT)}")
            source = sources(self._library, result.generator, result.rust).get(label)
            again.setEnabled(bool(source and source.varies))

        for watched in (
            part.field(lambda it: it.label),
            self.result.field(lambda it: it.generator),
        ):
            watched.watch(owner, show)
        return column(row((caption, 1), again), text, spacing=0)

    def _show(self, result: KeptResult) -> None:
        guide = generator_guides().get(result.generator or "")
        rust = f", at Rust {result.rust}" if guide and guide.uses_rust else ""
        self._origin.setText(f"{guide.name}{rust}" if guide else "Rolled on a table")
        for use, generators in self._uses.items():
            show_if(use, result.generator in generators)

    def _reroll(self, part_id: str) -> None:
        self.result.update(
            "Reroll", lambda old: rerolled(self._library, old, part_id, self._desk.rng)
        )

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.result.value.text)
        self._desk.notice.emit("Copied.")

    def _add_and_show(
        self, label: str, entries: Address[tuple[AnyEntry, ...]], entry: AnyEntry
    ) -> None:
        if self._desk.document.apply(label, entries.add(entry)):
            self._desk.open_entry(entry.id)

    def _join_cast(self) -> None:
        self._add_and_show("Add to the cast", CHARACTERS, into_play.as_monster(self.result.value))

    def _start_yarn(self) -> None:
        self._add_and_show("New Yarn", YARNS, into_play.as_yarn(self.result.value))

    def _reserve(self) -> None:
        prices = STAGE.field(lambda it: it.secret_prices)
        if self._desk.document.apply(
            "Reserve a Price", prices.add(into_play.as_price(self.result.value))
        ):
            self._desk.notice.emit("The Price is in reserve on the Table page.")

    def _offer_takers(self) -> None:
        self._takers.clear()
        cast = (it for it in rustbelt_cast(self._desk.document.shown) if not it.archived)
        for character in islice(cast, MOST_IN_MENU):
            action(self._takers, as_caption(character.title), partial(self._give, character))
        if self._takers.isEmpty():
            self._takers.addAction("Make a character on the Cast page first").setEnabled(False)

    def _give(self, character: RustbeltCharacter) -> None:
        gear = into_play.as_gear(self.result.value)
        if self._desk.document.apply(
            "Add gear", sheet_at(character.id).field(lambda it: it.gear).add(gear)
        ):
            self._desk.notice.emit(
                f"Added to the gear of {shorten(character.title, BUTTON_LIMIT)}."
            )
