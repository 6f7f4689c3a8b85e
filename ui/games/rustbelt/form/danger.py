"""What a monster is as a Danger."""

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.games.rustbelt.character_kinds import kind_guides
from ui.state.part import Part
from ui.theme import GRID
from ui.widgets.fields import NumberField, TextField
from ui.widgets.labels import show_if
from ui.widgets.layouts import STRETCH, Panel, captioned, holding, row


def danger_panel(character: Part[RustbeltCharacter]) -> Panel:
    def number(field: Part[int], name: str) -> QWidget:
        return holding(captioned(name, NumberField(field, name)))

    origin = number(character.field(lambda it: it.origin_rust), "Rust where it arose")
    panel = Panel(
        "Danger",
        TextField(
            character.field(lambda it: it.danger),
            "Danger",
            "What happens to those who do not get away",
        ),
        row(
            number(character.field(lambda it: it.fright), "Grizzled check on sight"),
            origin,
            STRETCH,
            spacing=2 * GRID,
        ),
    )

    def show(kind: str) -> None:
        show_if(panel, kind_guides()[kind].is_danger)
        show_if(origin, kind_guides()[kind].bound_by_rust)

    character.field(lambda it: it.kind).watch(panel, show)
    return panel
