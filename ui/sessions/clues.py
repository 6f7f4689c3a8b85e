"""A scene's clues, in any game."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QCheckBox, QLayout, QWidget

from rustbelt_desktop.campaign.clue import Clue
from rustbelt_desktop.sessions.knowledge import is_known, learn, unlearn
from ui.state.part import Part
from ui.widgets.campaign_view import CampaignView
from ui.widgets.item_rows import ItemRows
from ui.widgets.labels import quiet, set_tip, show_if
from ui.widgets.layouts import Panel, column, row
from ui.widgets.text_area import TextArea

ClueControls = Mapping[str, Callable[[Part[Clue]], QWidget | None]]
"""By each game's key, what makes that game's controls for a clue."""
ADVICE = "What there is to find out here. Tick a clue when the players have it."


def clues_panel(view: CampaignView, clues: Part[tuple[Clue, ...]], controls: ClueControls) -> Panel:
    rows = ItemRows(clues, "clue", partial(_clue_row, view, controls), spacing=16)
    return Panel("Clues", quiet(ADVICE), rows, actions=(rows.add_button(Clue),))


def _clue_row(
    view: CampaignView, controls: ClueControls, clue: Part[Clue], owner: QWidget
) -> QLayout:
    known = QCheckBox("Known")
    set_tip(known, "Its words go into the journal, and into the list of what the players know.")

    def show(_: object) -> None:
        known.setChecked(is_known(view.campaign.value, clue.value.id))
        known.setEnabled(known.isChecked() or bool(clue.value.text.strip()))

    def store(on: bool) -> None:
        if on:
            view.document.apply("Reveal clue", learn(clue.value.text, clue.value.id))
        else:
            view.document.apply("Take clue back", unlearn(clue.value.id))

    def offer_controls(rulesets: tuple[str, ...]) -> None:
        for key in rulesets:
            if key not in made:
                made[key] = widget = controls[key](clue)
                if widget:
                    layout.addWidget(widget)
        for key, widget in made.items():
            if widget:
                show_if(widget, key in rulesets)

    made: dict[str, QWidget | None] = {}
    text = TextArea(clue.field(lambda it: it.text), "Clue", "What is found", lines=1)
    layout = column(row((text, 1), known), spacing=4)
    known.clicked.connect(store)
    for part in (clue, view.campaign.field(lambda it: it.known)):
        part.watch(owner, show)
    view.campaign.field(lambda it: it.rulesets).watch(owner, offer_controls)
    return layout
