"""What the Tool tab shows while nothing is selected: where the party is, and the keys."""

from PySide6.QtWidgets import QGridLayout, QWidget

from rustbelt_desktop.maps.whereabouts import party_rust
from rustbelt_desktop.model.limits import BUTTON_LIMIT
from rustbelt_desktop.model.wording import shorten
from ui.maps.editor import MapEditor
from ui.maps.panels.tables_here import TablesHere
from ui.maps.tools.toolbox import TOOLS, tools_for
from ui.theme import GRID
from ui.widgets.buttons import button
from ui.widgets.labels import label, show_if
from ui.widgets.layouts import captioned, clear, column

OTHER_KEYS = {"1 to 4": "Layer to paint", "[ and ]": "Brush size", "0": "Whole map"}


def party_text(editor: MapEditor) -> str:
    hex_map, at = editor.map, editor.party
    rust = f" The Rust in play is {party_rust(editor.campaign.value)}." if editor.with_rust else ""
    if at is None:
        return f"The party is not on this map.{rust}"
    place = hex_map.room_at(at) or next((it for it in hex_map.places if it.at == at), None)
    where = [f"at {shorten(place.title, BUTTON_LIMIT)}"] if place else []
    where += [f"in hex {hex_map.number(at)}"] if hex_map.sort == "hexes" else []
    return f"The party is {', '.join(where) or 'on this map'}.{rust}"


class AtAGlance(QWidget):
    def __init__(self, editor: MapEditor) -> None:
        super().__init__()
        self._editor = editor
        self._listed: list[str] = []
        self._party, self._keys = label(wrap=True), QGridLayout()
        self._tables = TablesHere(editor)
        self._keys.setHorizontalSpacing(2 * GRID)
        self._keys.setVerticalSpacing(1)
        self._keys.setColumnStretch(1, 1)
        self._scale = button(
            "Set the picture's scale", lambda: editor.take(tool="scale"), primary=True
        )
        self.setLayout(
            column(
                self._scale, self._party, self._tables, captioned("Keys", self._keys), spacing=GRID
            )
        )
        editor.map_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        if (shown := self._editor.shown) is None:
            return
        self._party.setText(party_text(self._editor))
        self._tables.show_spot(self._editor.party)
        show_if(self._scale, shown.sort == "picture" and not shown.grid.measured)
        if (offered := tools_for(self._editor)) != self._listed:
            self._listed = offered
            clear(self._keys)
            uses = {TOOLS[key].key: TOOLS[key].name for key in offered} | OTHER_KEYS
            for index, (key, use) in enumerate(uses.items()):
                self._keys.addWidget(label(key, "bold"), index, 0)
                self._keys.addWidget(label(use), index, 1)
