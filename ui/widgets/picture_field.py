"""A picture in a form: click or drop a file to choose one."""

from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QDragEnterEvent,
    QDropEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import QAbstractButton

from rustbelt_desktop.files.pictures import ENDINGS, read_picture
from rustbelt_desktop.model.picture import Picture
from ui.state.desk import Desk
from ui.state.part import Part
from ui.theme import colours, font
from ui.widgets.buttons import action
from ui.widgets.dialogs import choose_file, reporting
from ui.widgets.labels import set_tip
from ui.widgets.work import wait_for


def pixmap_of(picture: Picture) -> QPixmap:
    pixmap = QPixmap()
    pixmap.loadFromData(picture.jpeg)
    return pixmap


class PictureField(QAbstractButton):
    def __init__(
        self, desk: Desk, part: Part[Picture | None], name: str, longest_side: int, side: int = 88
    ) -> None:
        super().__init__()
        self.part = part
        self._desk, self._longest_side = desk, longest_side
        self._pixmap = QPixmap()
        self.setAccessibleName(name)
        self.setFixedSize(side, side)
        self.setAcceptDrops(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        set_tip(self, "Click to choose a picture, or drop one here. Right-click to remove it.")
        action(self, "Choose a picture…", self._choose)
        self._remove = action(
            self,
            "Remove",
            lambda: part.set(f"Remove {name}", None),
            QKeySequence.StandardKey.Delete,
            local=True,
        )
        self.clicked.connect(self._choose)
        part.watch(self, self._show)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, frame = colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            if self._pixmap.isNull():
                painter.setPen(look.quiet)
                painter.setFont(font("small"))
                painter.drawText(
                    frame, Qt.AlignmentFlag.AlignCenter, f"Add\n{self.accessibleName().lower()}"
                )
            else:
                size = (
                    self._pixmap.size()
                    .toSizeF()
                    .scaled(frame.size(), Qt.AspectRatioMode.KeepAspectRatio)
                )
                place = QRectF(frame.topLeft(), size)
                place.moveCenter(frame.center())
                painter.drawPixmap(place, self._pixmap, QRectF(self._pixmap.rect()))
            style = Qt.PenStyle.DashLine if self._pixmap.isNull() else Qt.PenStyle.SolidLine
            painter.setPen(QPen(look.accent if self.hasFocus() else look.quiet, 1, style))
            painter.drawRoundedRect(frame, 4, 4)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(self._dropped(event) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        if path := self._dropped(event):
            event.acceptProposedAction()
            self._take(path)

    def _dropped(self, event: QDropEvent) -> Path | None:
        paths = (Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile())
        return next((path for path in paths if path.suffix.lower() in ENDINGS), None)

    def _choose(self) -> None:
        if path := choose_file(
            self, self._desk.settings, "Choose a picture", {"Pictures": ENDINGS}
        ):
            self._take(path)

    def _take(self, path: Path) -> None:
        with reporting(self, "The picture could not be used."):
            if picture := wait_for(
                self, "Reading the picture", lambda _: read_picture(path, self._longest_side)
            ):
                self.part.set(f"Change {self.accessibleName()}", picture)

    def _show(self, picture: Picture | None) -> None:
        self._pixmap = pixmap_of(picture) if picture else QPixmap()
        self._remove.setEnabled(picture is not None)
        self.update()
