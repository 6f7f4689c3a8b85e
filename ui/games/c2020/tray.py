"""This game's tab of the dice tray."""

from msgspec.structs import replace

from rustbelt_desktop.campaign.c2020.records import OpenCheck
from rustbelt_desktop.campaign.c2020.roll import Roll
from rustbelt_desktop.campaign.c2020.setup import Setup
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.games.c2020.ratings import c2020_cast
from rustbelt_desktop.games.c2020.situation import setup_after_roll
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
        self._stored: tuple[OpenCheck | None, Roll | None] = None, None
        self._check = CheckPanel(self._draft)
        self.setLayout(column(self._check))
        self.campaign.watch(self, self._follow)
        self.document.replaced.connect(self._start_afresh)

    def load(self, request: TrayRequest) -> None:
        match request:
            case RollFor(character):
                if self.document.campaign.c2020.secret_check:
                    self._set_up(Setup(character.id))
                else:  # saying whose turn it is needs no undo step
                    self._draft.propose(Setup(character.id))
            case SetUpCheck(setup):
                self._set_up(setup)
                self._check.focus_roll()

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
        cast, draft = [each.id for each in c2020_cast(campaign)], self._draft
        records = self.document.campaign.c2020  # with any circumstance that is still secret
        check, last = records.secret_check, records.last_roll
        was_check, was_last = self._stored
        self._stored = check, last
        closed = was_check and not check
        rolled = last and not (was_last and was_last.id == last.id)
        if check and check.setup.character in ("", *cast):
            draft.propose(check.setup, check.waiting)
        elif (
            last
            and campaign.c2020.last_roll
            and cast
            and (closed or rolled or not self._had_a_cast)
        ):
            draft.propose(setup_after_roll(last.setup), last.waiting, spent=True)
        elif draft.setup.character not in ("", *cast) or (cast and not self._had_a_cast):
            in_use = (each.id for each in c2020_cast(campaign) if not each.archived)
            draft.propose(Setup(next(in_use, "")))
        elif closed:
            draft.propose(Setup(draft.setup.character))
        else:
            draft.propose(draft.setup, draft.situation.waiting, spent=draft.spent)
        self._had_a_cast = bool(cast)
        self._check.result.follow(campaign)

    def _start_afresh(self) -> None:
        self._had_a_cast = False
        self._draft.propose(Setup())
        self._follow(self.document.shown)
