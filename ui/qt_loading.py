"""Loading PySide."""

import builtins


def load_qt() -> None:
    """Call it before anything else imports PySide.

    PySide hooks `import`, and reads the source of every later module to see whether it says
    `from __feature__ import`. None here does, so the hook is taken out again.
    """
    plain_import = builtins.__import__
    import PySide6.QtWidgets  # noqa: F401

    builtins.__import__ = plain_import
