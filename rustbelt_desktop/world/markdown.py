"""The board in Markdown, and a note in the form that the import of a vault reads back."""

from rustbelt_desktop.campaign.board import SORTS
from rustbelt_desktop.campaign.note import FactionClock, Note
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.files.markdown import MarkdownFile, Markup
from rustbelt_desktop.prose.markdown import prose_markup, write_prose
from rustbelt_desktop.prose.syntax import link_to, linkable
from rustbelt_desktop.prose.targets import link_targets

WANTS = "What it wants"
SECRET_CLOCK = " (secret)"


def write_note(file: MarkdownFile, campaign: Campaign, note: Note) -> None:
    members = filter(None, map(link_targets(campaign).with_id, note.members))
    file.properties |= {
        "kind": note.kind,
        "aliases": note.aliases,
        "secret": note.secret,
        "closed": note.closed,
        "members": [link_to(linkable(member.title)) for member in members],
        "clocks": [_clock_line(clock) for clock in note.clocks],
    }
    write_prose(file, campaign, note.text)
    for title, text in (("", note.secret_text), (WANTS, note.secret_wants)):
        if text.strip():
            lines = (f"[!secret] {title}".strip(), *prose_markup(file, campaign, text).split("\n"))
            file.text(Markup("\n".join(f"> {line}" for line in lines)))


def _clock_line(clock: FactionClock) -> str:
    return f"{clock.text}: {clock.progress}{SECRET_CLOCK if clock.secret else ''}"


def write_board(file: MarkdownFile, campaign: Campaign) -> None:
    for sort, heading in SORTS.items():
        texts = (it.text.replace("\n", " ") for it in campaign.board if it.sort == sort)
        file.bullets(heading, (prose_markup(file, campaign, text) for text in texts))
