"""A button for each random table that is tied to a spot on the map."""

from functools import partial

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.model.hex_grid import Hex
from rustbelt_desktop.model.wording import shorten
from rustbelt_desktop.tables.ties import tables_in_hex
from ui.maps.editor import MapEditor
from ui.tables.rolling import roll_and_log
from ui.widgets.buttons import IconButton
from ui.widgets.labels import as_caption, show_if
from ui.widgets.layouts import Flow, clear

MOST_SHOWN = 12
LONGEST_NAME = 24


class TablesHere(QWidget):
    def __init__(self, editor: MapEditor) -> None:
        super().__init__()
        self._editor = editor
        self._listed: list[tuple[str, str]] = []
        self._buttons = Flow(spacing=2)
        self.setLayout(self._buttons)
        self.hide()

    def show_spot(self, at: Hex | None) -> None:
        editor = self._editor
        room = editor.map.room_at(at) if at else None
        tied = (
            tables_in_hex(editor.campaign.value, editor.map, room.at if room else at) if at else []
        )
        listed = [(each.id, shorten(each.title, LONGEST_NAME)) for each in tied[:MOST_SHOWN]]
        if listed != self._listed:
            self._listed = listed
            clear(self._buttons)
            for table_id, name in listed:
                roll = partial(roll_and_log, editor.desk, self, table_id)
                self._buttons.addWidget(
                    IconButton("dice", f"Roll on {name}", roll, text=as_caption(name))
                )
            show_if(self, bool(listed))
