"""The editor of one note."""

from PySide6.QtWidgets import QComboBox

from rustbelt_desktop.campaign.note import PICTURE_SIDE, USUAL_KINDS, Note
from rustbelt_desktop.campaign.screen import Exhibit
from rustbelt_desktop.files.text import whole_text
from rustbelt_desktop.model.records import name_key
from ui.state.desk import Desk
from ui.state.part import Part
from ui.theme import GRID, font
from ui.widgets.fields import CheckField, TextField
from ui.widgets.filing import WordsField, tags_field
from ui.widgets.gesture import Gesture
from ui.widgets.inputs import ChoiceInput, LineInput
from ui.widgets.labels import quiet, set_tip, show_if
from ui.widgets.layouts import STRETCH, Panel, Scrolled, captioned, column, holding, row
from ui.widgets.picture_field import PictureField
from ui.widgets.show_to_players import show_button
from ui.widgets.text_area import TextArea
from ui.world.faction_panel import faction_panel

MARKS = "Type [[ to link to anything. **bold**, *italic*, # heading, - list and | tables | work."


class _KindField(ChoiceInput):
    """Offers the kinds that are in use, and takes any other word."""

    def __init__(self, desk: Desk, part: Part[str]) -> None:
        super().__init__("Kind")
        self._desk, self.part = desk, part
        self._gesture = Gesture()
        words = LineInput("Kind of note", "Any word")
        self.setLineEdit(words)
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.setMinimumWidth(15 * GRID)
        self._list_kinds()
        part.watch(self, self._show)
        words.textEdited.connect(self._store)
        self.textActivated.connect(self._store)

    def showPopup(self) -> None:
        self._list_kinds()
        super().showPopup()

    def _list_kinds(self) -> None:
        used = sorted({name_key(note.kind) for note in self._desk.document.shown.notes})
        self.offer((kind, kind) for kind in dict.fromkeys((*USUAL_KINDS, *used)) if kind)
        self.choose(name_key(self.part.value))
        self._show(self.part.value)

    def _show(self, kind: str) -> None:
        if kind != self.currentText():
            self.setEditText(kind)

    def _store(self, kind: str) -> None:
        self.part.set("Change Kind", whole_text(kind), self._gesture.key())


class _LongText(TextArea):
    MOST_LINES = 400


class NoteForm(Scrolled):
    def __init__(self, desk: Desk, note: Part[Note]) -> None:
        name = TextField(note.field(lambda it: it.name), "Name", "Name")
        name.setFont(font("title"))
        aliases = WordsField(note.field(lambda it: it.aliases), "Also called", "Other names")
        secret = CheckField(note.field(lambda it: it.secret), "Secret", "Secret note")
        set_tip(secret, "The players have not heard of it, so nothing that they see names it.")
        closed = CheckField(note.field(lambda it: it.closed), "Closed", "Thread closed")
        picture = PictureField(desk, note.field(lambda it: it.picture), "Picture", PICTURE_SIDE)
        details = row(
            captioned("Kind", _KindField(desk, note.field(lambda it: it.kind))),
            (captioned("Tags", tags_field(note)), 1),
            (captioned("Also called", aliases), 1),
            column(STRETCH, row(closed, desk.gm_only(secret)), spacing=0),
        )
        text = _LongText(note.field(lambda it: it.text), "Text", "What the players may know", 5)
        secret_text = _LongText(
            note.field(lambda it: it.secret_text), "Secret text", "Never on the players' copy"
        )
        show = show_button(desk, lambda: Exhibit(aspect="note", entry=note.value.id))
        faction = faction_panel(desk, note)
        super().__init__(
            column(
                Panel("", row((column(name, details), 1), picture)),
                Panel("For the players", text, quiet(MARKS), actions=(show,)),
                faction,
                desk.gm_only(holding(column(Panel("For the GM only", secret_text)))),
                STRETCH,
            )
        )

        def suit_kind(_: str) -> None:
            show_if(closed, note.value.is_thread)
            show_if(faction, note.value.is_faction)

        note.field(lambda it: it.kind).watch(self, suit_kind)
