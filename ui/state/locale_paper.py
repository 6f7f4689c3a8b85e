"""The paper that is usual where the user lives."""

import os
import re

from sheets.kit.options import Paper, paper_for_country


def locale_paper() -> Paper:
    for variable in ("LC_ALL", "LC_PAPER", "LANG"):
        if setting := os.environ.get(variable):
            found = re.match(r"[a-z]+_([A-Z]{2})", setting)
            return paper_for_country(found[1] if found else "")
    from PySide6.QtCore import QLocale  # Windows and macOS keep the region elsewhere

    return paper_for_country(QLocale.territoryToCode(QLocale.system().territory()))
