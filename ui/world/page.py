"""The World page: the notes, the situation's board, and the players' characters side by side."""

from functools import partial

from PySide6.QtWidgets import QBoxLayout, QWidget

from rustbelt_desktop.campaign.note import THREAD, USUAL_KINDS, Note
from rustbelt_desktop.model.wording import capitalised
from sheets.interface.printout import Printout
from sheets.world.printouts import notes_printout
from ui.interface.game import GameUis
from ui.interface.list_page import ListPage
from ui.interface.page import EntryView
from ui.interface.world_page import BOARD_TAB, NOTES_TAB, PARTY_TAB, WORLD_PAGE
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.entry_list import Listing
from ui.widgets.layouts import STRETCH, Child, Panel, Scrolled, column
from ui.widgets.lazy import LazyStack
from ui.widgets.panes import LEFT, RIGHT
from ui.widgets.tabs import PageTabs
from ui.world.note_form import NoteForm

TABS = {NOTES_TAB: "Notes", BOARD_TAB: "The situation", PARTY_TAB: "Side by side"}
ADVICE = (
    "No notes yet.\nKeep lore, factions, things and loose threads here, and link them with [[.\n"
    "File > Import a Folder takes an Obsidian vault."
)


def _subtitle(note: Note) -> str:
    state = ("closed" if note.closed else "open") if note.is_thread else ""
    tags = " ".join(f"#{tag}" for tag in note.tags)
    words = (capitalised(note.kind), state, "secret" if note.secret else "", tags)
    return " · ".join(filter(None, words))


def _group(note: Note) -> str:
    kind = note.kind.strip().casefold()
    return f"{kind}, {'closed' if note.closed else 'open'}" if kind == THREAD else kind


LISTING = Listing[Note](
    "note",
    _subtitle,
    {"By name": lambda it: it.title, "By kind": lambda it: f"{_group(it)} {it.title}"},
    lambda it: " ".join(it.aliases),
    _group,
)


def _board(desk: Desk, _: GameUis) -> EntryView:
    from ui.world.board_tab import BoardTab

    return BoardTab(desk)


def _party(desk: Desk, games: GameUis) -> EntryView:
    from ui.world.party_tab import PartyTab

    return PartyTab(desk, games)


class WorldPage(ListPage[Note]):
    editor_has_tags = True

    def __init__(self, desk: Desk, games: GameUis) -> None:
        super().__init__(desk, WORLD_PAGE, lambda it: it.notes, LISTING)
        self._games = games
        self.tabs = PageTabs("World", "Parts of the World", TABS.values())
        self._body = LazyStack()
        ways = {
            f"New {kind if at else 'note'}": partial(self._new, kind)
            for at, kind in enumerate(USUAL_KINDS)
        }
        side = Scrolled(column(Panel("Mentions", self.mentions), STRETCH))
        self.build("World", ADVICE, ways, ("the mentions", side), widths=(230, 440, 230))
        self.tabs.currentChanged.connect(self._show_tab)

    def lay_out(
        self,
        title: str,
        body: QWidget | QBoxLayout,
        before: tuple[Child, ...] = (),
        after: tuple[Child, ...] = (),
    ) -> None:
        """The list and editor share their place with the other tabs."""
        self._body.addWidget(self.panes)
        super().lay_out("", self._body, (*before, self.tabs.heading, self.tabs), after)

    def make_editor(self, part: Part[Note]) -> QWidget:
        return NoteForm(self.desk, part)

    def current_tab(self) -> str:
        return list(TABS)[self.tabs.currentIndex()]

    def show_tab(self, key: str) -> None:
        if key in TABS:
            self.tabs.setCurrentIndex(list(TABS).index(key))

    def printouts(self) -> list[Printout]:
        notes, chosen = self.entries.value, set(self.list.selected_ids)
        one = self.current if len(chosen) == 1 else None
        every = {note.id for note in notes if not note.archived}
        all_notes = f"{self.document.title}, notes"
        these = "This note" if one else "The selected notes"
        offers = (
            (chosen, notes_printout(these, chosen, one.title if one else all_notes, True)),
            (every, notes_printout("Every note", every, all_notes)),
        )
        return [printout for some, printout in offers if some]

    def _new(self, kind: str) -> None:
        self.show_tab(NOTES_TAB)
        self.add_and_name(Note(kind=kind))

    def _show_tab(self) -> None:
        tab, focus = self.current_tab(), self.window().focusWidget()
        if had_focus := focus is not None and self._body.isAncestorOf(focus):
            self.tabs.setFocus()  # or Qt searches all that is being hidden for somewhere to put it
        if tab == NOTES_TAB:
            self._body.setCurrentWidget(self.panes)
            self.setFocusProxy(self.list if self.entries.value else self._empty)
        else:
            make = _board if tab == BOARD_TAB else _party
            self.setFocusProxy(self._body.turn_to(make, self.desk, self._games))
        if had_focus and self.focusProxy() is self.list:
            self.list.setFocus()
        for side in (LEFT, RIGHT):
            self.panes.toggles[side].setEnabled(tab == NOTES_TAB)
