"""Sessions as a kind of entry, and what the players know."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.session import Session
from rustbelt_desktop.edits import CAMPAIGN
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.interface.kinds import Holding, Kind

if TYPE_CHECKING:
    from rustbelt_desktop.files.markdown import MarkdownFile


class _Sessions(Kind[Session]):
    """A session is exported as its recap. Its journal goes with the log."""

    key, noun, address = "sessions", "session", CAMPAIGN.field(lambda it: it.sessions)
    exported = True

    def to_copy(self, source: Campaign, ids: Collection[str]) -> tuple[Session, ...]:
        return tuple(replace(it, running=False, sheets=()) for it in super().to_copy(source, ids))

    def properties(self, games: Games, entry: Session) -> dict[str, str | int]:
        return {"date": entry.date}

    def write(self, file: "MarkdownFile", games: Games, campaign: Campaign, entry: Session) -> None:
        from rustbelt_desktop.files.markdown import SECRET_HEADING
        from rustbelt_desktop.prose.markdown import write_prose

        file.text(file.link(entry.yarn), "Yarn")
        write_prose(file, campaign, entry.recap)
        write_prose(file, campaign, entry.secret_recap, heading=SECRET_HEADING)


class _Known(Holding):
    noun, address = "what the players know", CAMPAIGN.field(lambda it: it.known)
    markdown_title = "What the players know"

    def write_all(self, file: "MarkdownFile", campaign: Campaign) -> None:
        from rustbelt_desktop.prose.markdown import write_prose

        for known in campaign.known:
            write_prose(file, campaign, known.text)


SESSION_KIND, KNOWN_HOLDING = _Sessions(), _Known()
SESSION_HOLDINGS = (SESSION_KIND, KNOWN_HOLDING)
