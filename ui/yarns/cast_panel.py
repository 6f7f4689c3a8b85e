"""A Yarn's cast: who is in it, in what role, and who plays them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from rustbelt_desktop.campaign.root import AnyCharacter
from rustbelt_desktop.cast.ideas import texts_in_use
from rustbelt_desktop.cast.present import party_of
from rustbelt_desktop.edits import CHARACTERS, in_one_step
from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.wording import shorten
from rustbelt_desktop.yarns.cast import ROLES, CastEntry, add_to_cast, both_sides_hint, cast_of
from ui.interface.yarn_tab import YarnTab
from ui.widgets.buttons import IconButton, action
from ui.widgets.character_ticks import pick_characters
from ui.widgets.labels import Hint, label, quiet, show_if
from ui.widgets.layouts import Panel, add_to, holding, row
from ui.widgets.two_lines import TwoLineList
from ui.yarns.member_form import MemberForm

EMPTY = "Who is caught up in this? Add characters of the campaign, or make new ones."


MOST_ROWS_IN_VIEW = 7


class CastPanel(Panel):
    """A list, and beside it the form of the chosen member."""

    def __init__(self, tab: YarnTab) -> None:
        new = QMenu(tab)
        add = IconButton("plus", "Add to the cast", lambda: self._add(), text="Add…")
        make = IconButton("cast", "Make a character for this Yarn", text="New", menu=new)
        super().__init__("Cast", actions=(make, add))
        self._tab, self._desk, self._add_button, self._make_button = tab, tab.desk, add, make
        self._cast = tab.yarn.field(lambda it: it.cast)
        self._form: MemberForm | None = None
        self._hint, self._empty, self._public = Hint(), quiet(EMPTY), label(wrap=True)
        self.list = TwoLineList("Cast members")
        self.list.current_changed.connect(self._open_current)
        action(self.list, "Remove", self._remove, QKeySequence.StandardKey.Delete, local=True)
        action(self.list, "Move up", lambda: self._move(-1), "Alt+Up", local=True)
        action(self.list, "Move down", lambda: self._move(1), "Alt+Down", local=True)
        self._beside = row((self.list, 2))
        self._members = holding(self._beside)
        add_to(self.body, self._empty, self._public, self._hint, self._members)
        new.aboutToShow.connect(partial(self._offer_new, new))
        for part in (self._cast, tab.campaign.field(lambda it: it.characters)):
            part.watch(self, lambda _: self._show())
        tab.desk.secrets_toggled.connect(self._show)

    def _show(self) -> None:
        cast = cast_of(self._tab.campaign.value, self._tab.yarn.value)
        hidden = self._desk.secrets_hidden
        lines = (
            shorten(" · ".join(filter(None, (it.character.title, it.player))), NAME_LIMIT)
            for it in (cast if hidden else ())
        )
        self._public.setText("\n".join(lines))
        members = [(it.member.id, it.character.title, _part(it)) for it in cast]
        if members != self.list.rows:
            self.list.show_rows(members, follow_first=True)
        rows = min(MOST_ROWS_IN_VIEW, len(cast))
        self.list.setMinimumHeight(rows * max(0, self.list.sizeHintForRow(0)) + 4)
        show_if(self._public, hidden)
        show_if(self._members, bool(cast) and not hidden)
        show_if(self._empty, not cast)
        self._hint.say("" if hidden else both_sides_hint(cast))
        others = len(cast) < len(self._tab.campaign.value.characters)
        self._add_button.setEnabled(others and not hidden)
        self._make_button.setEnabled(not hidden)

    def _open_current(self) -> None:
        member_id = self.list.current_id
        if member_id and self._form is None:
            remove = IconButton("close", "Remove cast member", self._remove)
            self._form = MemberForm(self._tab, self._cast.item(self, member_id), remove)
            self._beside.addWidget(self._form, 3)
        if member_id and self._form:
            self._form.member.follow(member_id)

    def _remove(self) -> None:
        if self.list.current_id:
            self._cast.remove("Remove cast member", self.list.current_id)

    def _move(self, by: int) -> None:
        if self.list.current_id:
            self._cast.move(
                "Move cast member", self.list.current_id, self.list.currentIndex().row() + by
            )

    def _add(self) -> None:
        yarn, everyone = self._tab.yarn.value, self._tab.campaign.value.characters
        there = {member.character for member in yarn.cast}
        offered = [each for each in everyone if each.id not in there]
        ticked = () if there else {each.id for each in party_of(self._tab.campaign.value)}
        if chosen := pick_characters(
            self, self._tab.campaign.value, "Add to the cast", offered, ticked
        ):
            self._desk.document.apply("Add to the cast", add_to_cast(yarn.id, chosen))

    def _offer_new(self, menu: QMenu) -> None:
        campaign = self._tab.campaign.value
        game, names = self._desk.main_game, texts_in_use(campaign.characters)
        menu.clear()
        action(menu, "New character", partial(self._make, game.new_character, True))
        for text, make in game.ready_made().items():
            action(menu, text, partial(self._make, partial(make, self._desk.rng, names), False))

    def _make(self, make: Callable[[], AnyCharacter], then_open: bool) -> None:
        character = make()
        edit = in_one_step(
            CHARACTERS.add(character), add_to_cast(self._tab.yarn.value.id, [character])
        )
        if self._desk.document.apply("New character", edit):
            self.list.setCurrentIndex(self.list.model().index(len(self.list.rows) - 1, 0))
            if then_open:
                self._desk.open_entry(character.id)


def _part(entry: CastEntry) -> str:
    role = ROLES[entry.member.secret_role]
    secret = "secret" if entry.member.secret or entry.character.secret else ""
    return " · ".join(filter(None, (role, entry.player, secret)))
