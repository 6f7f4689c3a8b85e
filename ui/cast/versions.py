"""The Yarns that a character is in, its other versions, and what changed between them."""

from functools import partial

from PySide6.QtWidgets import QMenu

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.interface.game import Played
from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import listed, shorten
from rustbelt_desktop.yarns.cast import yarns_with
from rustbelt_desktop.yarns.changes import changes
from rustbelt_desktop.yarns.versions import add_version, new_version, previous_version, versions_of
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.buttons import IconButton, action, button
from ui.widgets.campaign_view import CampaignView
from ui.widgets.labels import as_caption, label, quiet, show_if
from ui.widgets.layouts import Panel, captioned, column, holding, row
from ui.widgets.picker import Picker

MOST_YARNS = 20
MOST_LINES = 100


def make_version(desk: Desk, character_id: str, yarn: Yarn) -> None:
    campaign = desk.document.campaign
    if old := find(campaign.characters, character_id):
        version = new_version(campaign, old, yarn)
        if desk.document.apply("New version", add_version(desk.games, yarn.id, old, version)):
            desk.open_entry(version.id)


def change_lines(before: Character, after: Character) -> str:
    lines = changes(before, after)
    more = [f"… and {len(lines) - MOST_LINES:,} more"] if len(lines) > MOST_LINES else []
    return "\n".join((*lines[:MOST_LINES], *more)) or "Nothing has changed yet."


class VersionsView(CampaignView):
    def __init__(self, desk: Desk, character: Part[Played]) -> None:
        super().__init__(desk)
        self._character, self._compared_id = character, ""
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._offer_yarns)
        self._new = IconButton(
            "copy", "New version for a Yarn", text="New version", menu=self._menu
        )
        self._yarns, self._changes = quiet(), label(wrap=True)
        self._other = Picker(desk, "Compare with", self._others)
        self._other.activated.connect(self._show)
        other = row((self._other, 1), button("Open", self._open_other))
        chooser = captioned("Compared with", other)
        self._comparison = holding(column(chooser, self._changes))
        self.setLayout(column(Panel("Yarns", self._yarns, self._comparison, actions=(self._new,))))
        for part in (
            character,
            self.campaign.field(lambda it: it.characters),
            self.campaign.field(lambda it: it.yarns),
        ):
            part.watch(self, lambda _: self._show())

    def _others(self, campaign: Campaign) -> list[Character]:
        character = self._character.value
        return [it for it in versions_of(campaign.characters, character) if it.id != character.id]

    def _show(self) -> None:
        campaign, character = self.document.shown, self._character.value
        yarns = yarns_with(campaign, character.id)
        titles = listed(shorten(yarn.title, NAME_LIMIT) for yarn in yarns[:MOST_YARNS])
        self._yarns.setText(
            f"In the cast of {titles}."
            if yarns
            else "Someone who recurs can have a version for each Yarn."
        )
        self._new.setEnabled(bool(campaign.yarns))
        others = self._others(campaign)
        self._other.choose(self._other.chosen)
        if others and self._compared_id != character.id:
            self._other.choose((previous_version(campaign, character) or others[0]).id)
        self._compared_id = character.id if others else ""
        show_if(self._comparison, bool(others))
        if other := find(others, self._other.chosen):
            self._changes.setText(change_lines(other, character))

    def _offer_yarns(self) -> None:
        self._menu.clear()
        for yarn in self.document.shown.yarns:
            make = partial(make_version, self.desk, self._character.value.id, yarn)
            action(self._menu, f"For {as_caption(yarn.title)}", make)

    def _open_other(self) -> None:
        self.desk.open_entry(self._other.chosen)
