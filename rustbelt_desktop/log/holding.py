"""The log, as something that a campaign holds."""

from typing import TYPE_CHECKING

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import LOG
from rustbelt_desktop.interface.kinds import Holding
from rustbelt_desktop.log.lines import by_session

if TYPE_CHECKING:
    from rustbelt_desktop.files.markdown import MarkdownFile


class _Log(Holding):
    noun, address, markdown_title = "log", LOG, "Log"
    searched = False  # it has a search of its own

    def write_all(self, file: "MarkdownFile", campaign: Campaign) -> None:
        from rustbelt_desktop.files.markdown import joined
        from rustbelt_desktop.prose.reading import plain_text

        for title, entries in by_session(campaign):
            if title and entries:
                file.heading(title)
            rows = (
                (
                    it.when,
                    it.text,
                    joined(it.working, it.secret_working),
                    plain_text(campaign, it.note),
                )
                for it in entries
            )
            file.table(("When", "What", "Working", "Note"), rows)


LOG_HOLDING = _Log()
