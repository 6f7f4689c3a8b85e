"""A character's Psyche, with a button for everything that can befall each entry."""

from functools import partial
from itertools import islice

from PySide6.QtWidgets import QLayout, QPushButton, QStackedWidget

from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import Tracks
from rustbelt_desktop.campaign.rustbelt.psyche import PsycheEntry
from rustbelt_desktop.games.rustbelt.dynamics.events import Event, events_for
from rustbelt_desktop.games.rustbelt.dynamics.status import entry_status
from rustbelt_desktop.model.limits import LABEL_LIMIT, LINE_LIMIT
from rustbelt_desktop.model.wording import clip, shorten
from ui.games.rustbelt.pickers.character_choice import CharacterChoice
from ui.games.rustbelt.table.dynamics.choice_form import ChoiceForm
from ui.games.rustbelt.track_preview import TrackPreview
from ui.state.desk import Desk
from ui.theme import GRID
from ui.widgets.buttons import button
from ui.widgets.campaign_view import CampaignView
from ui.widgets.labels import label, quiet
from ui.widgets.layouts import STRETCH, Panel, Scrolled, add_to, captioned, clear, column, row

ENTRIES_AT_FIRST = 50
NOBODY = "Nobody has a Psyche yet. Make a Rustbelt character on the Cast page."
NO_PSYCHE = "No Psyche yet. Write some on the Cast page, or let it come from what they do."


class DynamicsView(CampaignView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._most = ENTRIES_AT_FIRST
        self._opened = ("", "")
        self._buttons: dict[tuple[str, str], QPushButton] = {}
        self._who = CharacterChoice(
            desk, self.campaign.field(lambda it: it.characters), "Whose Psyche"
        )
        self._tracks = TrackPreview()
        self._entries = column(spacing=GRID + 2)
        self._overview = Scrolled(column(Panel("", self._entries), STRETCH))
        self._form = ChoiceForm(desk)
        self._stack = QStackedWidget()
        self._stack.addWidget(self._overview)
        self._stack.addWidget(self._form)
        who = column(captioned("Whose Psyche", self._who), STRETCH, spacing=0)
        top = row((who, 2), (self._tracks, 3), spacing=2 * GRID)
        self.setLayout(column(top, (self._stack, 1)))
        self._who.changed.connect(self._show)
        self._form.previewed.connect(self._show_tracks)
        self._form.closed.connect(self._show_overview)
        self._show()

    def show_character(self, character_id: str) -> None:
        self.catch_up()
        self._who.pick(character_id)

    def _show(self) -> None:
        character = self._who.character
        clear(self._entries)
        self._buttons = {}
        self._show_tracks()
        if character is None:
            self._entries.addWidget(quiet(NOBODY))
        else:
            self._list_entries(character)
        if shown := self._form.event_shown:
            same = self._event_again(shown)
            self._form.show_event(same) if same else self._form.close_event()

    def _list_entries(self, character: RustbeltCharacter) -> None:
        entries = [entry for _, entry in islice(character.psyche(), self._most + 1)]
        add_to(self._entries, *(self._row(character, entry) for entry in entries[: self._most]))
        if len(entries) > self._most:
            self._entries.addWidget(button("Show more", self._show_more))
        elif not entries:
            self._entries.addWidget(quiet(NO_PSYCHE))
        others = map(self._button, events_for(character, None))
        self._entries.addLayout(row(label("At any time", quiet=True), STRETCH, *others, spacing=4))

    def _show_more(self) -> None:
        self._most += ENTRIES_AT_FIRST
        self._show()

    def _row(self, character: RustbeltCharacter, entry: PsycheEntry) -> QLayout:
        text = label(
            clip(entry.text, LINE_LIMIT) or "Unnamed", "bold", quiet=entry.struck, wrap=True
        )
        face = text.font()
        face.setStrikeOut(entry.struck)
        text.setFont(face)
        words = column(text, quiet(entry_status(character, entry)), spacing=0)
        return row((words, 1), *map(self._button, events_for(character, entry)), spacing=4)

    def _button(self, event: Event) -> QPushButton:
        made = button(event.guide.button, partial(self._open, event), tip=event.guide.when)
        subject = f": {shorten(event.entry.text, LABEL_LIMIT)}" if event.entry else ""
        made.setAccessibleName(event.guide.title + subject)
        self._buttons[_place(event)] = made
        return made

    def _event_again(self, old: Event) -> Event | None:
        """The same event for the character as it now is, if it can still happen."""
        character = self._who.character
        if character is None or character.id != old.character.id:
            return None
        entries = (None, *(entry for _, entry in character.psyche()))
        events = (event for entry in entries for event in events_for(character, entry))
        return next((event for event in events if _place(event) == _place(old)), None)

    def _open(self, event: Event) -> None:
        self._opened = _place(event)
        self._stack.setCurrentWidget(self._form)
        self._form.open_event(event)

    def _show_overview(self) -> None:
        had_focus = self._form.isAncestorOf(self.window().focusWidget() or self)
        self._stack.setCurrentWidget(self._overview)
        self._show_tracks()
        if had_focus:
            self._buttons.get(self._opened, self._who).setFocus()

    def _show_tracks(self, coming: Tracks | None = None) -> None:
        character = self._who.character
        self._tracks.show_tracks(character.tracks if character else Tracks(), coming)


def _place(event: Event) -> tuple[str, str]:
    return event.key, event.entry.id if event.entry else ""
