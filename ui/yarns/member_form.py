"""One member of a Yarn's cast: their role, who plays them, and how."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QCheckBox, QMenu, QWidget

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.yarn import CastMember
from rustbelt_desktop.cast.secrets import reveal
from rustbelt_desktop.model.limits import BUTTON_LIMIT, NAME_LIMIT
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import shorten
from rustbelt_desktop.yarns.cast import ROLES
from rustbelt_desktop.yarns.versions import previous_version
from ui.cast.versions import change_lines, make_version
from ui.interface.yarn_tab import YarnTab
from ui.state.part import Part
from ui.widgets.buttons import IconButton, action
from ui.widgets.dialogs import FormDialog
from ui.widgets.fields import ChoiceField, TextField
from ui.widgets.labels import ElidedLabel, label, set_tip
from ui.widgets.layouts import STRETCH, Scrolled, captioned, column, row
from ui.widgets.picker import PickerField
from ui.widgets.text_area import TextArea

SECRET = "The players do not know that they are in this story. Untick it to reveal them."
NOTES = "What they want, and how to play them"


class MemberForm(QWidget):
    def __init__(self, tab: YarnTab, member: Part[CastMember], remove: QWidget) -> None:
        super().__init__()
        self._tab, self._desk, self.member = tab, tab.desk, member
        self._name, self._secret = ElidedLabel(role="bold"), QCheckBox("Secret")
        self._secret.setAccessibleName("Secret member")
        self._secret.clicked.connect(self._store_secret)
        set_tip(self._secret, SECRET)
        self._player = TextField(member.field(lambda it: it.player), "Player")
        role = ChoiceField(member.field(lambda it: it.secret_role), "Role", ROLES.items())
        opponent = member.field(lambda it: it.secret_opponent)
        against = PickerField(tab.desk, opponent, "Against", self._opponents, "Nobody")
        menu = QMenu(self)
        menu.aboutToShow.connect(lambda: self._offer_versions(menu))
        versions = IconButton("more", "Sheet and versions", menu=menu)
        self.setLayout(
            column(
                row((self._name, 1), self._secret, versions, remove, spacing=4),
                row((captioned("Role", role), 1), (captioned("Against", against), 1), spacing=4),
                captioned("Played by", self._player),
                TextArea(member.field(lambda it: it.secret_notes), "How to play them", NOTES),
                STRETCH,
                spacing=4,
            )
        )
        for part in (member, tab.campaign.field(lambda it: it.characters)):
            part.watch(self, lambda _: self._show())

    @property
    def _character(self) -> Character | None:
        return find(self._tab.campaign.value.characters, self.member.value.character)

    def _opponents(self, campaign: Campaign) -> Iterator[Character]:
        member = self.member.value
        others = {it.character for it in self._tab.yarn.value.cast} - {member.character}
        return (
            it for it in campaign.characters if it.id in others or it.id == member.secret_opponent
        )

    def _show(self) -> None:
        character = self._character
        self._name.setText(character.title if character else "Nobody")
        self._secret.setChecked(self.member.value.secret or bool(character and character.secret))
        if character:
            holder = "A player" if character.is_player_character else "The GM"
            self._player.setPlaceholderText(shorten(character.player, BUTTON_LIMIT) or holder)

    def _store_secret(self, on: bool) -> None:
        if on:
            self.member.field(lambda it: it.secret).set("Make secret", True)
        else:
            edit = reveal(self.member.value.character, self._tab.yarn.value.id)
            self._desk.document.apply("Reveal", edit)

    def _offer_versions(self, menu: QMenu) -> None:
        campaign, yarn = self._tab.campaign.value, self._tab.yarn.value
        menu.clear()
        if character := self._character:
            action(menu, "Open on the Cast page", partial(self._desk.open_entry, character.id))
            new_version = partial(make_version, self._desk, character.id, yarn)
            action(menu, "New version for this Yarn", new_version)
            if before := previous_version(campaign, character):
                action(menu, "What has changed…", partial(self._compare, before, character))

    def _compare(self, before: Character, after: Character) -> None:
        between = f"From {shorten(before.title, NAME_LIMIT)} to {shorten(after.title, NAME_LIMIT)}"
        lines = label(change_lines(before, after), wrap=True)
        dialog = FormDialog(
            self,
            "What has changed",
            "Open the sheet",
            label(between, "bold", wrap=True),
            (Scrolled(column(lines, STRETCH)), 1),
        )
        dialog.resize(560, 380)
        if dialog.run():
            self._desk.open_entry(after.id)
