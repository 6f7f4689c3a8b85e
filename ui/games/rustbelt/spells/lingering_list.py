"""The magic that has been cast and still holds."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.workshop import Lingering
from rustbelt_desktop.games.rustbelt.magic.aftermath import end_lingering
from rustbelt_desktop.maps.kinds import PLACE_KIND
from rustbelt_desktop.model.limits import BUTTON_LIMIT
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import shorten
from ui.state.part import Part
from ui.widgets.buttons import IconButton
from ui.widgets.labels import ElidedLabel, quiet, set_tip, show_if
from ui.widgets.layouts import Panel, clear, column, row

MOST_LISTED = 50


class LingeringList(Panel):
    """It takes no room while nothing lingers. The latest is first."""

    countered = Signal(Lingering)

    def __init__(self, campaign: Part[Campaign]) -> None:
        self._campaign, self._rows = campaign, column(spacing=4)
        self._shown: Sequence[tuple[Lingering, str]] = ()
        super().__init__("Lingering", self._rows)
        self.body.setSpacing(0)
        self.body.setContentsMargins(12, 6, 6, 6)
        self.hide()
        campaign.field(lambda it: it.workshop.lingering).watch(self, lambda _: self._show())
        campaign.field(lambda it: it.characters).watch(self, lambda _: self._show())

    def _facts(self, magic: Lingering) -> str:
        campaign = self._campaign.value
        place = find(PLACE_KIND.entries(campaign), magic.place) if magic.place else None
        named = (find(campaign.characters, magic.caster), place)
        names = (shorten(each.title, BUTTON_LIMIT) for each in named if each)
        return " · ".join((f"Power {magic.power}", *names))

    def _show(self) -> None:
        latest = self._campaign.value.workshop.lingering[::-1][:MOST_LISTED]
        shown = [(magic, self._facts(magic)) for magic in latest]
        if shown == self._shown:
            return
        self._shown = shown
        clear(self._rows)
        for magic, facts in shown:
            name = shorten(magic.title, BUTTON_LIMIT)
            duel = partial(self.countered.emit, magic)
            counter = IconButton("against", f"Counter {name}", duel, text="Counter")
            set_tip(counter, "Pit the open spell against it")
            end = IconButton("close", f"End {name}", partial(self._end, magic))
            top = row((ElidedLabel(magic.title, "bold"), 1), counter, end, spacing=0)
            self._rows.addLayout(column(top, quiet(facts), spacing=0))
        show_if(self, bool(shown))

    def _end(self, magic: Lingering) -> None:
        self._campaign.document.apply("End the spell", end_lingering(magic.id))
