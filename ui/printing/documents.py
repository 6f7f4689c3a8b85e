"""Opening a PDF that is in memory."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QByteArray

if TYPE_CHECKING:
    from PySide6.QtPdf import QPdfDocument


@contextmanager
def opened(pdf: bytes) -> Iterator["QPdfDocument"]:
    from PySide6.QtPdf import QPdfDocument

    file = QBuffer()
    file.setData(QByteArray(pdf))
    file.open(QBuffer.OpenModeFlag.ReadOnly)
    document = QPdfDocument()
    document.load(file)
    try:
        yield document
    finally:
        document.close()
