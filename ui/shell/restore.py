"""File > Restore: the dated backups, and what each holds."""

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.exchange.contents import contents, in_brief
from rustbelt_desktop.interface.registry import Registry
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.limits import BUTTON_LIMIT
from rustbelt_desktop.model.wording import listed, shorten
from rustbelt_desktop.storage.backups import Backup, backups_of
from rustbelt_desktop.storage.campaign_file import read_campaign
from ui.state.desk import Desk
from ui.state.threads import Report
from ui.widgets.dialogs import FormDialog, ask, reporting
from ui.widgets.labels import quiet
from ui.widgets.two_lines import TwoLineList
from ui.widgets.work import wait_for

NAMES_SHOWN = 12


def _describe(registry: Registry, backup: Backup) -> tuple[str, str]:
    """In a line, and with names."""
    try:
        campaign = read_campaign(backup.path)
    except InputError as error:
        return "This backup cannot be read.", str(error)
    lines = []
    for count, names in contents(registry, campaign):
        shown = [shorten(name, BUTTON_LIMIT) for name in names[:NAMES_SHOWN]] + (
            ["more"] if len(names) > NAMES_SHOWN else []
        )
        lines += [f"{count}: {listed(shown)}"] if names else []
    return in_brief(registry, campaign), "\n".join(lines)


def restore_backup(window: QWidget, desk: Desk) -> None:
    backups = backups_of(desk.document.campaign.id)
    if not backups:
        ask(
            window,
            "This campaign has no backups yet.",
            "One is kept each time it is saved.",
            ["Close"],
        )
        return

    def describe_all(report: Report) -> list[tuple[str, str]]:
        lines = []
        for count, backup in enumerate(backups, 1):
            report(count)
            lines.append(_describe(desk.registry, backup))
        return lines

    described = wait_for(window, "Reading the backups", describe_all, "backup")
    if described is None:
        return
    choices, details = TwoLineList("Backups"), quiet()
    choices.current_changed.connect(
        lambda: details.setText(described[choices.currentIndex().row()][1])
    )
    choices.show_rows(
        [
            (str(at), f"{each.made:%A %Y-%m-%d %H:%M:%S} · {each.file_stem}", described[at][0])
            for at, each in enumerate(backups)
        ]
    )
    note = quiet("Restoring can be undone, and the file does not change until you save.")
    dialog = FormDialog(window, "Restore a backup", "Restore", (choices, 1), details, note)
    choices.activated.connect(dialog.accept)
    dialog.resize(620, 460)
    with reporting(window, "The backup was not restored."):
        if dialog.run():
            restored = read_campaign(backups[choices.currentIndex().row()].path)
            desk.document.replace("Restore backup", replace(restored, id=desk.document.campaign.id))
