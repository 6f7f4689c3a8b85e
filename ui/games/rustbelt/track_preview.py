"""Blood, Sweat and Tears as they are, with what is coming hatched in."""

from collections.abc import Mapping

from PySide6.QtWidgets import QGridLayout, QWidget

from rustbelt_desktop.campaign.rustbelt.condition import TRACK_KEYS, TRACK_LENGTH, Tracks
from ui.widgets.labels import label
from ui.widgets.layouts import column
from ui.widgets.marks import Marks


class TrackPreview(QWidget):
    """`controls` gives each track a widget for either end, in place of its name and its figure."""

    def __init__(self, controls: Mapping[str, tuple[QWidget, QWidget]] | None = None) -> None:
        super().__init__()
        self.marks = {key: Marks(f"{key.title()} preview", TRACK_LENGTH, key) for key in TRACK_KEYS}
        self._figures = {} if controls else {key: label("", "small") for key in TRACK_KEYS}
        grid = QGridLayout()
        grid.setHorizontalSpacing(4)
        grid.setVerticalSpacing(2)
        for at, (key, marks) in enumerate(self.marks.items()):
            marks.make_read_only()
            marks.setFixedHeight(18)
            if controls:
                before, after = controls[key]
            else:
                before, after = label(key.title(), "small"), self._figures[key]
                after.setMinimumWidth(after.fontMetrics().horizontalAdvance("20 → 20"))
            for place, widget in enumerate((before, marks, after)):
                grid.addWidget(widget, at, place)
        self.setLayout(column(grid))

    def show_tracks(self, now: Tracks, coming: Tracks | None = None) -> None:
        for key, marks in self.marks.items():
            before, after = now[key], (coming or now)[key]
            marks.show_value(before, after)
            if self._figures:
                self._figures[key].setText(
                    f"{before} → {after}" if after != before else str(before)
                )
