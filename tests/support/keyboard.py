"""Getting about with the keyboard alone."""

from PySide6.QtWidgets import QAbstractButton


def tab_to(user, name):
    passed = set()
    for _ in range(300):
        focus = user.front.focusWidget()
        text = focus.text() if isinstance(focus, QAbstractButton) else ""
        if focus and name in (focus.accessibleName(), text):
            return
        passed.add(focus and (focus.accessibleName() or text or repr(focus)))
        user.press("Tab")
    raise AssertionError(f"Tab never reaches {name!r}, only {passed}")


def push(user, name):
    tab_to(user, name)
    user.press("Space")
