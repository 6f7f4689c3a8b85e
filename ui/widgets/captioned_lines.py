"""Lines of a form, each with a quiet caption at its left."""

from PySide6.QtWidgets import QGridLayout

from ui.widgets.labels import label
from ui.widgets.layouts import Child, row


def captioned_lines(*lines: tuple[str, Child]) -> QGridLayout:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setVerticalSpacing(2)
    grid.setColumnStretch(1, 1)
    for at, (caption, child) in enumerate(lines):
        grid.addWidget(label(caption, "small", quiet=True), at, 0)
        grid.addLayout(row(child), at, 1)
    return grid
