"""What can be opened in place of a file that cannot."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.exchange.contents import in_brief
from rustbelt_desktop.interface.registry import Registry
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.wording import shorten
from rustbelt_desktop.storage.backups import newest_good_backup
from rustbelt_desktop.storage.salvage import salvage
from ui.widgets.dialogs import CANCEL, FormDialog, ask
from ui.widgets.work import wait_for

LINES_SHOWN = 8


class StandIn(NamedTuple):
    """A campaign that is offered, with its button and what is said of it."""

    answer: str
    detail: str
    campaign: Campaign
    left_out: Sequence[str] = ()


def stand_ins(window: QWidget, registry: Registry, path: Path) -> list[StandIn]:
    found = []
    if backup := newest_good_backup(path):
        detail = f"Its newest good backup is from {backup[0].made:%Y-%m-%d %H:%M}."
        found.append(StandIn("Open the backup", detail, backup[1]))
    with suppress(InputError):
        if saved := wait_for(window, "Reading what is left", lambda _: salvage(path)):
            lines = [shorten(line, NAME_LIMIT) for line in saved.left_out[:LINES_SHOWN]]
            if more := len(saved.left_out) - len(lines):
                lines.append(f"and {more:,} more, which are listed when it opens")
            detail = f"What can be read holds {in_brief(registry, saved.campaign)}."
            detail += "".join((" Left out:" if lines else "", *(f"\n• {it}" for it in lines)))
            found.append(StandIn("Open what can be read", detail, *saved))
    return found


def choose_stand_in(window: QWidget, trouble: str, offered: list[StandIn]) -> Campaign | None:
    detail = "\n\n".join(("The file is left as it is.", *(it.detail for it in offered)))
    answer = ask(window, trouble, detail, [*(it.answer for it in offered), CANCEL], "Warning")
    chosen = next((it for it in offered if it.answer == answer), None)
    if chosen and len(chosen.left_out) > LINES_SHOWN:
        listing = QPlainTextEdit("\n".join(chosen.left_out), readOnly=True)
        listing.setAccessibleName("Left out")
        dialog = FormDialog(window, "Left out", "Open", (listing, 1))
        dialog.resize(720, 460)
        if not dialog.run():
            return None
    return chosen.campaign if chosen else None
