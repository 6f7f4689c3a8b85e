"""The top and the foot of every character form."""

from collections.abc import Callable, Collection
from random import Random

from PySide6.QtWidgets import QBoxLayout, QCheckBox, QWidget

from rustbelt_desktop.campaign.character import PORTRAIT_SIDE
from rustbelt_desktop.interface.game import Played
from ui.state.desk import Desk
from ui.state.part import Part
from ui.theme import font
from ui.widgets.buttons import IconButton
from ui.widgets.fields import TextField
from ui.widgets.labels import set_tip
from ui.widgets.layouts import STRETCH, Child, Panel, captioned, column, holding, row
from ui.widgets.lazy import after_start
from ui.widgets.picture_field import PictureField
from ui.widgets.text_area import TextArea

Idea = Callable[[], str]


def with_idea(field: TextField, idea: Idea | None) -> QBoxLayout:
    """A text field, and a button that fills it with a suggestion."""
    if idea is None:
        return row(field)
    name = field.accessibleName()
    suggest = IconButton(
        "idea", f"Another idea for {name}", lambda: field.part.set(f"Change {name}", idea())
    )
    return row((field, 1), suggest, spacing=2)


def identity_panel(
    desk: Desk,
    character: Part[Played],
    *more: Child,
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
    player = captioned("Player", TextField(character.field(lambda it: it.player), "Player"))
    words = column(with_idea(name, name_idea), with_idea(concept, concept_idea))
    portrait = PictureField(
        desk, character.field(lambda it: it.portrait), "Portrait", PORTRAIT_SIDE, 72
    )
    secret = column(STRETCH, desk.gm_only(_secret_tick(desk, character)), spacing=0)
    top = row((words, 1), column(portrait, STRETCH, spacing=0))
    return Panel("", top, row((player, 1), *more, secret))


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
