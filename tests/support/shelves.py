"""Choosing from a list in groups, with the mouse."""

from PySide6.QtCore import Qt


def pick_from(user, name, title):
    shelf = user.find(name)
    item = shelf.findItems(title, Qt.MatchFlag.MatchRecursive)[-1]
    shelf.scrollToItem(item)
    user.click(shelf.viewport(), at=shelf.visualItemRect(item).center())
