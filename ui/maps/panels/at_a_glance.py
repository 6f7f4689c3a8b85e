"""What the Tool tab shows while nothing is selected: where the party is, and the keys."""

from PySide6.QtWidgets import QGridLayout, QWidget

from rustbelt_desktop.maps.whereabouts import party_rust
from rustbelt_desktop.model.limits import BUTTON_LIMIT
from rustbelt_desktop.model.wording import shorten
from ui.maps.editor import MapEditor
from ui.maps.tools.toolbox import TOOLS
from ui.theme import GRID
from ui.widgets.labels import label
from ui.widgets.layouts import captioned, column, holding

OTHER_KEYS = {"1 to 4": "Layer to paint", "[ and ]": "Brush size", "0": "Whole map"}


def party_text(editor: MapEditor) -> str:
    hex_map, at = editor.map, editor.party
    rust = f"The Rust in play is {party_rust(editor.campaign.value)}."
    if at is None:
        return f"The party is not on this map. {rust}"
    places = (
        f"at {shorten(place.title, BUTTON_LIMIT)}, " for place in hex_map.places if place.at == at
    )
    return f"The party is {next(places, '')}in hex {hex_map.number(at)}. {rust}"


def at_a_glance(party: QWidget) -> QWidget:
    keys = QGridLayout()
    keys.setHorizontalSpacing(2 * GRID)
    keys.setVerticalSpacing(2)
    keys.setColumnStretch(1, 1)
    uses = {spec.key: spec.name for spec in TOOLS.values()} | OTHER_KEYS
    for index, (key, use) in enumerate(uses.items()):
        keys.addWidget(label(key, "bold"), index, 0)
        keys.addWidget(label(use), index, 1)
    return holding(column(party, captioned("Keys", keys), spacing=2 * GRID))
