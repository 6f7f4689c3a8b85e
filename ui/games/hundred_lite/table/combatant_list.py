"""The combatants in their order of play, each with a gauge for Body, Mind and Will."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QStyleOptionViewItem

from rustbelt_desktop.campaign.hundred_lite.attributes import ATTRIBUTE_KEYS, Attribute
from rustbelt_desktop.campaign.hundred_lite.conflict import Combatant, Conflict
from rustbelt_desktop.model.wording import capitalised
from ui.games.hundred_lite.item_list import ItemList
from ui.theme import GRID, colours, font
from ui.widgets.entry_list import Index, TwoLines
from ui.widgets.two_lines import Row


class CombatantList(ItemList):
    def __init__(self) -> None:
        super().__init__("Combatants", self._row)
        self.conflict = Conflict()
        self.setItemDelegate(_WithGauges(self))

    def show_conflict(self, conflict: Conflict) -> None:
        self.conflict = conflict
        self.show_items(conflict.order)

    def _row(self, combatant: Combatant) -> Row:
        status = self.conflict.status(combatant)
        place = "player" if combatant.player else "NPC"
        if combatant.player and self.conflict.by_check:
            place = f"{combatant.initiative or 'not rolled'}, skill {combatant.skill}%"
        lingers = "persistent damage" if combatant.lingering else ""
        details = " · ".join(filter(None, (status, *combatant.attributes.states, lingers, place)))
        mark = {"acting": "→ ", "acted": "✓ "}.get(status, "")
        return combatant.id, mark + combatant.title, capitalised(details)


class _WithGauges(TwoLines):
    def __init__(self, view: CombatantList) -> None:
        super().__init__(view)
        self._list = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        combatant, look, box = self._list.items[index.row()], colours(), option.rect
        pitch = QFontMetrics(font("small")).horizontalAdvance("Body 100") + GRID
        words = QStyleOptionViewItem(option)
        words.rect = box.adjusted(0, 0, -pitch * len(ATTRIBUTE_KEYS), 0)
        acting = combatant.id == self._list.conflict.acting
        painter.save()
        if self._list.selectionModel().isSelected(index):
            painter.fillRect(box, look.wash)
        elif not acting and not combatant.is_due:
            painter.setOpacity(0.75)
        super().paint(painter, words, index)
        for at, key in enumerate(ATTRIBUTE_KEYS):
            cell = QRect(words.rect.right() + at * pitch, box.top(), pitch - GRID, box.height())
            _paint_gauge(painter, cell, key.title(), combatant.attributes[key])
        if acting:
            painter.setPen(look.accent)
            painter.drawRect(box.adjusted(0, 0, -1, -1))
        painter.restore()


def _paint_gauge(painter: QPainter, cell: QRect, name: str, attribute: Attribute) -> None:
    look = colours()
    painter.setFont(font("small"))
    painter.setPen(look.text)
    line = cell.adjusted(0, 6, 0, -cell.height() // 2)
    painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, f"{name} {attribute.current}")
    bar = QRectF(cell.left(), cell.center().y() + 5, cell.width(), 6)
    painter.fillRect(bar, look.line)
    bar.setWidth(bar.width() * attribute.current / max(1, attribute.rating))
    painter.fillRect(bar, look.accent if attribute.damage else look.quiet)
