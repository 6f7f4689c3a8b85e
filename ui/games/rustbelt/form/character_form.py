"""The whole form, in the order of the sheet. All but its head is built after the first paint."""

from functools import partial

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.rustbelt.character import KIND_NAMES, RustbeltCharacter
from rustbelt_desktop.cast.ideas import unused_name
from rustbelt_desktop.games.rustbelt.character_kinds import kind_guides
from ui.cast.identity import identity_panel, notes_panel
from ui.games.rustbelt.form.fresh_ideas import fresh_idea
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.fields import ChoiceField
from ui.widgets.labels import quiet, set_tip, show_if
from ui.widgets.layouts import STRETCH, column, holding
from ui.widgets.lazy import after_start
from ui.widgets.typed_form import TypedForm

GAP = 4


class RustbeltForm(TypedForm):
    def __init__(self, desk: Desk, character: Part[RustbeltCharacter]) -> None:
        kind = ChoiceField(character.field(lambda it: it.kind), "Kind", KIND_NAMES.items())
        concept_idea = partial(fresh_idea, desk, "concepts")
        identity = identity_panel(
            desk, character, kind, unused_name=unused_name, concept_idea=concept_idea
        )
        guidance = quiet()
        identity.body.addWidget(guidance)
        danger = column()
        parts = (after_start(desk, partial(make, desk, character)) for make in (_psyche, _body))
        stats = holding(column(*parts, spacing=GAP))
        notes = after_start(desk, partial(notes_panel, desk, character))
        layout = column(identity, danger, stats, notes, STRETCH, spacing=GAP)
        layout.setContentsMargins(0, 0, 4, 0)
        super().__init__(layout)

        def show_kind(key: str) -> None:
            guide = kind_guides()[key]
            guidance.setText(guide.guidance)
            set_tip(kind, guide.guidance)
            show_if(guidance, not guide.person)
            if guide.is_danger and not danger.count():
                danger.addWidget(_danger_panel(character))
            stats.setVisible(character.value.has_stats)

        character.field(lambda it: it.kind).watch(self, show_kind)


def _danger_panel(character: Part[RustbeltCharacter]) -> QWidget:
    from ui.games.rustbelt.form.danger import danger_panel

    return danger_panel(character)


def _psyche(desk: Desk, character: Part[RustbeltCharacter]) -> QWidget:
    from ui.games.rustbelt.form.psyche import psyche_panel

    return psyche_panel(desk, character)


def _body(desk: Desk, character: Part[RustbeltCharacter]) -> QWidget:
    from ui.games.rustbelt.form.abilities import abilities_panel
    from ui.games.rustbelt.form.condition import effects_section, tracks_panel
    from ui.games.rustbelt.form.gear import gear_section
    from ui.games.rustbelt.form.section import Pair, sheet_panel

    carried = Pair(effects_section(character), gear_section(desk, character))
    return holding(
        column(
            abilities_panel(desk, character),
            tracks_panel(character),
            sheet_panel("Effects and gear", carried),
            spacing=GAP,
        )
    )
