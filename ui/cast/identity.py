"""The top and the foot of every character form."""

from collections.abc import Callable, Collection
from random import Random

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QWidget

from rustbelt_desktop.campaign.character import PORTRAIT_SIDE, Fate
from rustbelt_desktop.campaign.screen import Exhibit
from rustbelt_desktop.interface.game import Played
from ui.state.desk import Desk
from ui.state.part import Part
from ui.theme import font
from ui.widgets.buttons import IconButton
from ui.widgets.fields import ChoiceField, TextField
from ui.widgets.folding_row import FoldingRow
from ui.widgets.labels import set_tip, show_if
from ui.widgets.layouts import STRETCH, Panel, captioned, column, holding, row
from ui.widgets.lazy import after_start
from ui.widgets.picture_field import PictureField
from ui.widgets.show_to_players import show_button

Idea = Callable[[], str]
NARROWEST_CHOICE = 64
LETTERS_FOR_A_PORTRAIT = 44
FATES: dict[Fate | None, str] = {
    None: "Not met yet",
    "met": "Met",
    "missing": "Missing",
    "dead": "Dead",
}


def idea_button(field: TextField, idea: Idea) -> IconButton:
    """It fills the field with a suggestion."""
    name = field.accessibleName()
    return IconButton(
        "idea", f"Another idea for {name}", lambda: field.part.set(f"Change {name}", idea())
    )


def with_idea(field: TextField, idea: Idea | None) -> QBoxLayout:
    return row((field, 1), idea_button(field, idea), spacing=2) if idea else row(field)


class _Identity(Panel):
    """In a very narrow form, such as one of four side by side, the name has the portrait's room."""

    def __init__(self, words: QBoxLayout, portrait: QWidget) -> None:
        super().__init__("", row((words, 1), portrait, spacing=4))
        self._portrait = portrait

    def resizeEvent(self, event: QResizeEvent) -> None:
        letters = self.width() / self.fontMetrics().horizontalAdvance("n")
        self._portrait.setVisible(letters >= LETTERS_FOR_A_PORTRAIT)


def identity_panel(
    desk: Desk,
    character: Part[Played],
    *more: QWidget,
    unused_name: Callable[[Random, Collection[str]], str],
    concept_idea: Idea | None = None,
) -> Panel:
    """`more` stands in one row with the player."""

    def name_idea() -> str:
        return unused_name(desk.rng, {each.name for each in desk.document.campaign.characters})

    name = TextField(character.field(lambda it: it.name), "Name", "Name")
    name.setFont(font("title"))
    concept = TextField(
        character.field(lambda it: it.concept), "Concept", "Concept: who they are, in a line"
    )
    player = TextField(character.field(lambda it: it.player), "Player", "Player")
    fate = ChoiceField(character.field(lambda it: it.fate), "Met, missing or dead", FATES.items())
    character.watch(fate, lambda it: show_if(fate, not it.is_player_character or bool(it.fate)))
    secret = desk.gm_only(_secret_tick(desk, character))
    facts = FoldingRow(player, *more, fate, secret, letters=8)
    for each in (*more, fate):
        each.setMinimumWidth(NARROWEST_CHOICE)
    words = column(with_idea(name, name_idea), with_idea(concept, concept_idea), facts, spacing=2)
    panel = _Identity(words, holding(_portrait(desk, character)))
    panel.body.setSpacing(2)
    panel.body.setContentsMargins(10, 7, 6, 7)
    return panel


def _portrait(desk: Desk, character: Part[Played]) -> QBoxLayout:
    picture = character.field(lambda it: it.portrait)
    frame = PictureField(desk, picture, "Portrait", PORTRAIT_SIDE, 88)
    show = show_button(desk, lambda: Exhibit(aspect="portrait", entry=character.value.id))
    return row(column(frame, STRETCH, spacing=0), column(show, STRETCH, spacing=0), spacing=0)


def _secret_tick(desk: Desk, character: Part[Played]) -> QCheckBox:
    def store(secret: bool) -> None:
        from rustbelt_desktop.cast.secrets import mark_secret, reveal

        if secret:
            desk.document.apply("Make secret", mark_secret(character.value.id))
        else:
            desk.document.apply("Reveal", reveal(character.value.id))

    tick = QCheckBox("Secret")
    tick.setAccessibleName("Secret character")
    set_tip(tick, "The players have not met them, so nothing that they see or hold names them.")
    character.field(lambda it: it.secret).watch(tick, tick.setChecked)
    tick.clicked.connect(store)
    return tick


def notes_panel(desk: Desk, character: Part[Played]) -> QWidget:
    from ui.widgets.text_area import TextArea

    secret = TextArea(
        character.field(lambda it: it.secret_notes), "Secret notes", "Never on the player's copy."
    )
    notes = Panel(
        "Notes",
        TextArea(character.field(lambda it: it.notes), "Notes"),
        desk.gm_only(holding(captioned("Secret notes, for the GM only", secret))),
    )

    def versions() -> QWidget:
        from ui.cast.versions import VersionsView

        return VersionsView(desk, character)

    return holding(column(notes, after_start(desk, versions)))
