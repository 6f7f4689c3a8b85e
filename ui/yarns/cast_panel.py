"""A Yarn's cast: who is in it, in what role, and who plays them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QLayout, QMenu, QWidget

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.root import AnyCharacter
from rustbelt_desktop.campaign.yarn import CastMember
from rustbelt_desktop.cast.secrets import reveal
from rustbelt_desktop.edits import CHARACTERS, in_one_step
from rustbelt_desktop.model.limits import BUTTON_LIMIT, NAME_LIMIT
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import shorten
from rustbelt_desktop.yarns.cast import ROLES, add_to_cast, both_sides_hint, cast_of
from rustbelt_desktop.yarns.versions import previous_version
from ui.cast.versions import change_lines, make_version
from ui.interface.yarn_tab import YarnTab
from ui.state.part import Part
from ui.widgets.buttons import IconButton, action
from ui.widgets.character_ticks import pick_characters
from ui.widgets.dialogs import FormDialog
from ui.widgets.fields import ChoiceField, TextField
from ui.widgets.item_rows import ItemRows
from ui.widgets.labels import ElidedLabel, Hint, label, quiet, set_tip, show_if
from ui.widgets.layouts import STRETCH, Panel, Scrolled, column, holding, row
from ui.widgets.text_area import TextArea

EMPTY = "Who is caught up in this? Add characters of the campaign, or make new ones."


class CastPanel(Panel):
    def __init__(self, tab: YarnTab) -> None:
        new = QMenu(tab)
        add = IconButton("plus", "Add to the cast", lambda: self._add(), text="Add…")
        make = IconButton("cast", "Make a character for this Yarn", text="New", menu=new)
        super().__init__("Cast", actions=(make, add))
        self._tab, self._desk, self._add_button = tab, tab.desk, add
        self._make_button = make
        self._hint, self._empty, self._public = Hint(), quiet(EMPTY), label(wrap=True)
        rows = ItemRows(tab.yarn.field(lambda it: it.cast), "cast member", self._row, spacing=12)
        self.body.addWidget(self._empty)
        self.body.addWidget(self._public)
        self.body.addWidget(tab.desk.gm_only(holding(column(self._hint, rows))))
        new.aboutToShow.connect(partial(self._offer_new, new))
        for part in (
            tab.yarn.field(lambda it: it.cast),
            tab.campaign.field(lambda it: it.characters),
        ):
            part.watch(self, lambda _: self._show())
        tab.desk.secrets_toggled.connect(self._show)

    def _show(self) -> None:
        cast = cast_of(self._tab.campaign.value, self._tab.yarn.value)
        hidden = self._desk.secrets_hidden
        known = cast if hidden else []
        lines = (
            shorten(" · ".join(filter(None, (it.character.title, it.player))), NAME_LIMIT)
            for it in known
        )
        self._public.setText("\n".join(lines))
        show_if(self._public, hidden)
        show_if(self._empty, not cast)
        self._hint.say(both_sides_hint(cast))
        others = len(cast) < len(self._tab.campaign.value.characters)
        self._add_button.setEnabled(others and not hidden)
        self._make_button.setEnabled(not hidden)

    def _add(self) -> None:
        yarn, everyone = self._tab.yarn.value, self._tab.campaign.value.characters
        there = {member.character for member in yarn.cast}
        latest = {each.person: each.id for each in everyone if each.is_player_character}
        offered = [each for each in everyone if each.id not in there]
        ticked = () if there else set(latest.values())
        if chosen := pick_characters(
            self, self._tab.campaign.value, "Add to the cast", offered, ticked
        ):
            self._desk.document.apply("Add to the cast", add_to_cast(yarn.id, chosen))

    def _offer_new(self, menu: QMenu) -> None:
        campaign = self._tab.campaign.value
        game, names = self._desk.main_game, {it.name for it in campaign.characters}
        menu.clear()
        action(menu, "New character", partial(self._make, game.character_type, True))
        for text, make in game.ready_made().items():
            action(menu, text, partial(self._make, partial(make, self._desk.rng, names), False))

    def _make(self, make: Callable[[], AnyCharacter], then_open: bool) -> None:
        character = make()
        edit = in_one_step(
            CHARACTERS.add(character), add_to_cast(self._tab.yarn.value.id, [character])
        )
        if self._desk.document.apply("New character", edit) and then_open:
            self._open(character)

    def _open(self, character: Character) -> None:
        self._desk.open_entry(character.id)

    def _row(self, member: Part[CastMember], owner: QWidget) -> QLayout:
        tab = self._tab
        name, player = (
            ElidedLabel(role="bold"),
            TextField(member.field(lambda it: it.player), "Player"),
        )
        player.setMinimumWidth(80)

        def opponents() -> list[tuple[str | None, str]]:
            ids = {*(it.character for it in tab.yarn.value.cast), member.value.secret_opponent}
            others = (it for it in tab.campaign.value.characters if it.id in ids)
            return [(None, "Against nobody"), *((it.id, f"Against {it.title}") for it in others)]

        def show(_: object) -> None:
            if character := find(tab.campaign.value.characters, member.value.character):
                name.setText(character.title)
                holder = "Player" if character.is_player_character else "The GM"
                player.setPlaceholderText(shorten(character.player, BUTTON_LIMIT) or holder)
            else:
                name.setText("Nobody")
            secret.setChecked(member.value.secret or bool(character and character.secret))

        def store_secret(on: bool) -> None:
            if on:
                member.field(lambda it: it.secret).set("Make secret", True)
            else:
                self._desk.document.apply(
                    "Reveal", reveal(member.value.character, tab.yarn.value.id)
                )

        secret = QCheckBox("Secret")
        secret.setAccessibleName("Secret member")
        secret.clicked.connect(store_secret)

        for part in (
            member,
            tab.campaign.field(lambda it: it.characters),
        ):
            part.watch(owner, show)

        set_tip(
            secret, "The players do not know that they are in this story. Untick it to reveal them."
        )
        menu = QMenu(owner)
        menu.aboutToShow.connect(lambda: self._offer_versions(menu, member.value))
        notes = TextArea(
            member.field(lambda it: it.secret_notes),
            "How to play them",
            "What they want, and how to play them",
            lines=1,
        )
        return column(
            row((name, 1), secret, IconButton("more", "Sheet and versions", menu=menu), spacing=4),
            row(
                (ChoiceField(member.field(lambda it: it.secret_role), "Role", ROLES.items()), 2),
                (
                    tab.link_field(
                        member.field(lambda it: it.secret_opponent), "Against", opponents
                    ),
                    3,
                ),
                (player, 2),
                spacing=4,
            ),
            notes,
            spacing=4,
        )

    def _offer_versions(self, menu: QMenu, member: CastMember) -> None:
        campaign, yarn = self._tab.campaign.value, self._tab.yarn.value
        menu.clear()
        if character := find(campaign.characters, member.character):
            action(menu, "Open on the Cast page", partial(self._open, character))
            action(
                menu,
                "New version for this Yarn",
                partial(make_version, self._desk, character.id, yarn),
            )
            if before := previous_version(campaign, character):
                action(menu, "What has changed…", partial(self._compare, before, character))

    def _compare(self, before: Character, after: Character) -> None:
        heading = label(
            f"From {shorten(before.title, NAME_LIMIT)} to {shorten(after.title, NAME_LIMIT)}",
            "bold",
            wrap=True,
        )
        lines = label(change_lines(before, after), wrap=True)
        dialog = FormDialog(
            self,
            "What has changed",
            "Open the sheet",
            heading,
            (Scrolled(column(lines, STRETCH)), 1),
        )
        dialog.resize(560, 380)
        if dialog.run():
            self._open(after)
