"""Offering back the work that a crash left unsaved."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.exchange.contents import in_brief
from rustbelt_desktop.interface.registry import Registry
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.wording import shorten
from rustbelt_desktop.storage.autosaves import AutosaveSlot, left_by_crashes
from rustbelt_desktop.storage.open_file import OpenFile
from ui.shell.campaign_files import CampaignFiles
from ui.widgets.dialogs import ask


def offer_recovery(window: QWidget, registry: Registry, files: CampaignFiles) -> bool:
    """Whether some work was recovered. Any other is offered at the next start."""
    for slot in left_by_crashes():
        try:
            if _offer(window, registry, files, slot):
                return True
        finally:
            slot.release()
    return False


def _offer(window: QWidget, registry: Registry, files: CampaignFiles, slot: AutosaveSlot) -> bool:
    try:
        campaign, origin = slot.read()
    except InputError as error:
        if (
            ask(
                window,
                "Some unsaved work cannot be read.",
                str(error),
                ["Discard", "Keep the file"],
            )
            == "Discard"
        ):
            slot.clear()
        return False
    name = shorten(campaign.title, LABEL_LIMIT) or Path(origin.path).stem or "an untitled campaign"
    answer = ask(
        window,
        f"The app stopped before {name} was saved.",
        f"The work as of {slot.made:%Y-%m-%d %H:%M} holds {in_brief(registry, campaign)}.",
        ["Recover", "Discard", "Ask me next time"],
    )
    if answer == "Recover":
        file = None
        with suppress(InputError):  # another window has the file, so the work comes back untitled
            file = OpenFile(Path(origin.path), origin.digest) if origin.path else None
        files.adopt(campaign, file, modified=True)
    if answer == "Discard" or (answer == "Recover" and files.autosaver.write_now()):
        slot.clear()
    return answer == "Recover"
