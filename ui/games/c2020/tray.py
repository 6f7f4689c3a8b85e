"""This game's tab of the dice tray."""

from msgspec.structs import replace

from rustbelt_desktop.campaign.c2020.setup import Setup
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.games.c2020.ratings import c2020_cast
from rustbelt_desktop.games.c2020.situation import Situation
from ui.games.c2020.checks.check_panel import CheckPanel
from ui.games.c2020.checks.draft import Draft
from ui.games.c2020.requests import SetUpCheck
from ui.interface.tray_panel import TrayPanel
from ui.state.desk import Desk
from ui.state.requests import RollFor, TrayRequest
from ui.widgets.layouts import column


class C2020Tray(TrayPanel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._draft = Draft(desk, self)
        self._had_a_cast = False
        self._check = CheckPanel(self._draft)
        self.setLayout(column(self._check))
        self.campaign.watch(self, self._follow)
        self.document.replaced.connect(self._start_afresh)

    def load(self, request: TrayRequest) -> None:
        match request:
            case RollFor(character):
                self._set_up(Setup(character.id))
            case SetUpCheck(setup):
                self._set_up(setup)

    def _set_up(self, setup: Setup) -> None:
        old = self._draft.setup
        described = old.purpose == "check" and not (old.task or self._draft.spent)
        if setup.difficulty is None and described:
            # The GM may describe the task first, and only then pick a Trait on the form.
            setup = replace(
                setup,
                difficulty=old.difficulty,
                circumstances=old.circumstances,
                prepared=old.prepared,
            )
        self._draft.begin(setup)
        self._check.scroll_to_top()

    def _follow(self, campaign: Campaign) -> None:
        cast, setup = c2020_cast(campaign), self._draft.setup
        gone = setup.character and all(each.id != setup.character for each in cast)
        last = self.document.campaign.c2020.last_roll  # with any circumstance that is still secret
        if last and campaign.c2020.last_roll and cast and not self._had_a_cast:
            self._draft.take(Situation(campaign, last.setup, last.waiting))
            self._draft.spend()
        elif gone or (cast and not self._had_a_cast):
            self._draft.begin(Setup(cast[0].id if cast else ""))
        else:
            self._draft.refresh()
        self._had_a_cast = bool(cast)
        self._check.result.follow(campaign)

    def _start_afresh(self) -> None:
        self._had_a_cast = False
        self._draft.begin(Setup())
        self._follow(self.document.shown)
