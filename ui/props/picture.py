"""A prop as a picture, drawn from the same PDF that is printed."""

from PySide6.QtCore import QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from rustbelt_desktop.campaign.prop import Prop
from rustbelt_desktop.campaign.root import Campaign
from sheets.interface.printout import make_document
from sheets.kit.options import PrintOptions
from sheets.props.printouts import prop_alone
from ui.printing.documents import opened

MOST_PIECES = 4
BETWEEN = 8


def prop_pdf(players_campaign: Campaign, prop: Prop) -> bytes:
    """Safe on any thread. Links are looked up in the campaign given, so give the players'."""
    return make_document(prop_alone(prop), players_campaign, PrintOptions(), None, MOST_PIECES).pdf


def picture_of_pdf(pdf: bytes, within: QSize) -> QImage:
    """Its pieces side by side, as large as fits, and transparent around their edges."""
    with opened(pdf) as document:
        count, piece = document.pageCount(), document.pagePointSize(0)
        whole = QSizeF(count * (piece.width() + BETWEEN) - BETWEEN, piece.height())
        size = whole.scaled(
            QSizeF(within.expandedTo(QSize(8, 8))), Qt.AspectRatioMode.KeepAspectRatio
        )
        scale = size.width() / whole.width()
        picture = QImage(size.toSize(), QImage.Format.Format_ARGB32_Premultiplied)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            for page in range(count):
                left = round(page * (piece.width() + BETWEEN) * scale)
                painter.drawImage(left, 0, document.render(page, (piece * scale).toSize()))
    return picture
