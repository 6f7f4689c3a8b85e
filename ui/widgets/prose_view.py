"""A long text, shown to be read."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.prose.reading import Paragraph, ProseTable, Run, Runs, read_prose
from ui.state.desk import Desk
from ui.theme import GRID, FontRole, font


def prose_html(campaign: Campaign, text: str) -> str:
    """Every word is escaped, and the only addresses in it are the ids of entries."""
    return "".join(map(_block, read_prose(campaign, text)))


class ProseView(QLabel):
    """A click on a link opens its entry."""

    def __init__(self, desk: Desk, name: str, role: FontRole = "body") -> None:
        super().__init__()
        self._desk = desk
        self.setAccessibleName(name)
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setWordWrap(True)
        self.setMinimumWidth(1)
        self.setFont(font(role))
        self.linkActivated.connect(lambda address: desk.open_entry(bytes.fromhex(address).decode()))

    def show_prose(self, text: str) -> None:
        self.setText(prose_html(self._desk.document.shown, text))


def _block(block: Paragraph | ProseTable) -> str:
    if isinstance(block, ProseTable):
        rows = ("".join(f"<td>{_runs(cell)}</td>" for cell in row) for row in block.rows)
        return f'<table cellpadding="3"><tr>{"</tr><tr>".join(rows)}</tr></table>'
    words = f"{escape(block.marker)} {_runs(block.runs)}" if block.marker else _runs(block.runs)
    words = f"<b>{words}</b>" if block.heading else words
    return f'<p style="margin: 2px 0 2px {block.depth * GRID}px">{words}</p>'


def _runs(runs: Runs) -> str:
    return "".join(map(_run, runs))


def _run(run: Run) -> str:
    words = escape(run.text).replace("\n", "<br>")
    for tag, on in (("b", run.bold), ("i", run.italic), ("s", run.struck), ("code", run.code)):
        words = f"<{tag}>{words}</{tag}>" if on else words
    return f'<a href="{run.link.encode().hex()}">{words}</a>' if run.link else words
