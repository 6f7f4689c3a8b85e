"""The whole form, Psyche first."""

from functools import partial

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.rustbelt.character import KIND_NAMES, RustbeltCharacter
from rustbelt_desktop.cast.ideas import idea, unused_name
from rustbelt_desktop.games.rustbelt.character_kinds import kind_guides
from rustbelt_desktop.games.rustbelt.ideas import ideas
from ui.cast.identity import identity_panel, notes_panel
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.fields import ChoiceField
from ui.widgets.labels import quiet
from ui.widgets.layouts import STRETCH, Scrolled, captioned, column, holding
from ui.widgets.lazy import after_start


class RustbeltForm(Scrolled):
    def __init__(self, desk: Desk, character: Part[RustbeltCharacter]) -> None:
        kind = ChoiceField(character.field(lambda it: it.kind), "Kind", KIND_NAMES.items())
        identity = identity_panel(
            desk,
            character,
            (captioned("Kind", kind), 1),
            unused_name=unused_name,
            concept_idea=lambda: idea(ideas("concepts"), desk.rng, [character.value.concept]),
        )
        guidance = quiet()
        identity.body.addWidget(guidance)
        danger = after_start(desk, partial(_danger_panel, character))
        stats = holding(
            column(
                after_start(desk, partial(_psyche_panel, desk, character)),
                after_start(desk, partial(_abilities_panel, desk, character)),
                after_start(desk, partial(_traits_panel, desk, character)),
                after_start(desk, partial(_condition_panel, character)),
                after_start(desk, partial(_gear_panel, character)),
            )
        )
        layout = column(
            identity,
            danger,
            stats,
            after_start(desk, partial(notes_panel, desk, character)),
            STRETCH,
        )
        layout.setContentsMargins(0, 0, 4, 0)
        super().__init__(layout)

        def show_kind(key: str) -> None:
            guidance.setText(kind_guides()[key].guidance)
            danger.setVisible(kind_guides()[key].is_danger)
            stats.setVisible(character.value.has_stats)

        character.field(lambda it: it.kind).watch(self, show_kind)


def _danger_panel(character: Part[RustbeltCharacter]) -> QWidget:
    from ui.games.rustbelt.form.danger import danger_panel

    return danger_panel(character)


def _psyche_panel(desk: Desk, character: Part[RustbeltCharacter]) -> QWidget:
    from ui.games.rustbelt.form.psyche import psyche_panel

    return psyche_panel(desk, character)


def _abilities_panel(desk: Desk, character: Part[RustbeltCharacter]) -> QWidget:
    from ui.games.rustbelt.form.abilities import abilities_panel

    return abilities_panel(desk, character)


def _traits_panel(desk: Desk, character: Part[RustbeltCharacter]) -> QWidget:
    from ui.games.rustbelt.form.abilities import traits_panel

    return traits_panel(desk, character)


def _condition_panel(character: Part[RustbeltCharacter]) -> QWidget:
    from ui.games.rustbelt.form.condition import condition_panel

    return condition_panel(character)


def _gear_panel(character: Part[RustbeltCharacter]) -> QWidget:
    from ui.games.rustbelt.form.gear import gear_panel

    return gear_panel(character)
