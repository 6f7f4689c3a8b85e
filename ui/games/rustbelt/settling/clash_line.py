"""A conflict's line: its malfunction, Give or Push, its Deadlock, and its correction."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.condition import Tracks
from rustbelt_desktop.campaign.rustbelt.play import HIGHEST_TOTAL, Act, Clash, ConflictType, Play
from rustbelt_desktop.games.rustbelt.cast import rustbelt_character
from rustbelt_desktop.games.rustbelt.checks import checks
from rustbelt_desktop.games.rustbelt.combat.malfunction import faults_for
from rustbelt_desktop.games.rustbelt.conflict.give_or_push import Deadlock, GiveOrPush, Outcome
from rustbelt_desktop.games.rustbelt.play.acts import actor_of
from rustbelt_desktop.games.rustbelt.play.correcting import (
    change_type,
    correct_total,
    drop_clash,
    move_clash,
    rework,
)
from rustbelt_desktop.games.rustbelt.play.countering import after_losing
from rustbelt_desktop.games.rustbelt.play.settling import (
    answer,
    choose_malfunction,
    reveal_bids,
    seal_bid,
)
from rustbelt_desktop.games.rustbelt.play.state import (
    awaits_spells,
    has_lost_someone,
    malfunctioning,
    members,
    state_of,
)
from rustbelt_desktop.games.rustbelt.play.telling import (
    actor_name,
    clash_kind,
    clash_line,
    side_name,
)
from rustbelt_desktop.games.rustbelt.price import as_a_bid, bid_of_shock, equal_shares
from rustbelt_desktop.model.records import find
from ui.games.rustbelt.goal_dialogs import ask_number, leave_effect
from ui.games.rustbelt.sealed_bids import Bidder, SealedBids
from ui.games.rustbelt.settling.line import Line, Wanted, small_button
from ui.state.desk import Desk
from ui.widgets.buttons import action
from ui.widgets.labels import as_caption, set_tip
from ui.widgets.layouts import Flow, holding

TYPE_NAMES: dict[ConflictType, str] = {
    1: "Type 1: only one goal can happen",
    3: "Type 3: both can",
    4: "Type 4: only one, and with a task",
    5: "Type 5: both, and with a task",
}


def clash_wanted(desk: Desk, campaign: Campaign, play: Play, clash: Clash, narrow: bool) -> Wanted:
    whole = find(desk.document.campaign.rustbelt.plays, play.id) or play
    broken = not clash.closed and has_lost_someone(whole, find(whole.clashes, clash.id) or clash)
    words = ". ".join(filter(None, (clash_kind(clash), clash_line(campaign, play, clash))))
    if broken:
        words = "Someone in this conflict has been deleted."
    make = partial(ClashLine, desk, campaign, play, clash, words, broken=broken, narrow=narrow)
    return clash.id, (clash, words), make


class ClashLine(Line):
    def __init__(
        self,
        desk: Desk,
        campaign: Campaign,
        play: Play,
        clash: Clash,
        words: str,
        *,
        broken: bool,
        narrow: bool,
    ) -> None:
        figure = str(max(side.total for side in clash.sides))
        held = awaits_spells(play, clash)
        super().__init__(
            desk, figure, words, waits=broken or not (clash.closed or held), narrow=narrow
        )
        self._campaign, self._play, self._clash = campaign, play, clash
        rolls = ((actor_name(campaign, act), act.roll) for act in members(play, clash))
        set_tip(self.words, "\n".join(f"{name}: {roll.working}" for name, roll in rolls if roll))
        state, faulty = state_of(clash), malfunctioning(play, clash)
        if broken:
            edit = (
                rework(play.id, [clash.id])
                if play.kind == "round"
                else drop_clash(play.id, clash.id)
            )
            self.offer(small_button("Go on without them", self.doing("Go on", edit)))
        elif faulty and not clash.closed:
            self.offer_below(holding(Flow(*self._faults(faulty[0]), spacing=3)))
        elif isinstance(state, GiveOrPush) and not held:
            self.offer(
                small_button("Give", self.doing("Give", answer(play.id, clash.id, "give"))),
                small_button("Push", self.doing("Push", answer(play.id, clash.id, "push"))),
            )
        elif isinstance(state, Deadlock) and not held:
            self.offer_below(self._bids(state))
        self.offer_menu("More for this conflict", self._fill_menu)

    def _faults(self, act: Act) -> list[QWidget]:
        """The player picks. Those of a worse bracket are in the line's menu."""
        gear, faults = (
            actor_of(self._campaign, act).gear,
            faults_for(act.roll.malfunction_by if act.roll else 0),
        )
        mildest = min((fault.up_to for fault in faults.values()), default=0)
        buttons: list[QWidget] = []
        for key, fault in faults.items():
            if fault.up_to == mildest:
                pick = self.doing("Malfunction", choose_malfunction(self._play.id, act.id, key))
                result = fault.result(gear.malfunction_rate if gear else None)
                buttons.append(
                    small_button(
                        fault.name if self._narrow else f"{fault.name}: {result}", pick, result
                    )
                )
                buttons[-1].setAccessibleName(fault.name)
        return buttons

    def _bids(self, deadlock: Deadlock) -> QWidget:
        ids, apply = (self._play.id, self._clash.id), self.desk.document.apply
        bids = SealedBids(self._bidder(0, deadlock), self._bidder(1, deadlock))
        bids.sealed.connect(lambda at, bid: apply("Seal a bid", seal_bid(*ids, at, bid)))
        bids.revealed.connect(self.doing("Reveal bids", reveal_bids(*ids)))
        if deadlock.may_give:
            bids.buttons.insertWidget(
                1, small_button("Both Give", self.doing("Give", answer(*ids, "give")))
            )
        self.setFocusProxy(bids)
        return bids

    def _bidder(self, at: int, deadlock: Deadlock) -> Bidder:
        side, owed = self._clash.sides[at], deadlock.owed[at]
        name, acts = side_name(self._campaign, self._play, side), self._play.acts_of(side)
        first = rustbelt_character(self._campaign, acts[0].who) if acts else None
        if first is None:
            return Bidder(name, side.sealed)
        terms, payers = checks()[self._clash.check].terms, len(acts)
        if self._clash.counter:
            note = "A look shows the least that losing would cost, as Blood."
            return Bidder(
                name, side.sealed, first.tracks, note, partial(after_losing, sum(deadlock.owed))
            )

        def after(tracks: Tracks, bid: int) -> Tracks:
            return as_a_bid(tracks, equal_shares(owed + bid, payers)[0], terms)

        shock = bid_of_shock(first.tracks, terms, owed, payers)
        notes = (
            f"Winning also costs the gap of {owed}." if owed else "",
            f"These are {first.own_name}'s tracks, with an equal share." if payers > 1 else "",
            f"Paid in Sweat and Blood, a bid of {shock} means shock.",
        )
        return Bidder(name, side.sealed, first.tracks, " ".join(filter(None, notes)), after)

    def _fill_menu(self, menu: QMenu) -> None:
        clash = self._clash
        play = find(self.desk.document.shown.rustbelt.plays, self._play.id) or self._play
        for act in malfunctioning(play, clash)[:1]:
            for key, fault in faults_for(act.roll.malfunction_by if act.roll else 0).items():
                pick = self.doing("Malfunction", choose_malfunction(play.id, act.id, key))
                action(menu, f"{fault.name}\t{fault.result()}", pick)
        if isinstance(outcome := state_of(clash), Outcome):
            for at in (at for at in (0, 1) if outcome.attains[at]):
                name = as_caption(side_name(self._campaign, play, clash.sides[at]))
                action(menu, f"Lasting Effect by {name}…", partial(self._leave_effect, at))
        menu.addSeparator()
        action(menu, "Answer Again", self.doing("Correct", rework(play.id, [clash.id])))
        if play.kind == "round" and clash.counter:
            return  # it follows from its two castings, which can be corrected
        if play.kind == "round":
            self._offer_corrections(menu, play)
        action(menu, "Call It Off", self.doing("Call off", drop_clash(play.id, clash.id)))

    def _offer_corrections(self, menu: QMenu, play: Play) -> None:
        clash = self._clash
        for act in members(play, clash):
            name = as_caption(actor_name(self._campaign, act))
            action(menu, f"Correct the Roll of {name}…", partial(self._correct, act))
        for key, name in TYPE_NAMES.items() if clash.type else ():
            item = action(
                menu, name, self.doing("Change type", change_type(play.id, clash.id, key))
            )
            item.setCheckable(True)
            item.setChecked(key == clash.type)
        at = [each.id for each in play.clashes].index(clash.id)
        for text, place in (("Go Earlier", at - 1), ("Go Later", at + 1)):
            action(menu, text, self.doing("Change the order", move_clash(play.id, clash.id, place)))

    def _correct(self, act: Act) -> None:
        was = act.roll.total if act.roll else 0
        total = ask_number(self, "Correct a roll", "Performance", was, HIGHEST_TOTAL)
        if total is not None:
            self.desk.document.apply("Correct", correct_total(self._play.id, act.id, total))

    def _leave_effect(self, at: int) -> None:
        targets = (
            each for act in self._play.acts_of(self._clash.sides[at]) for each in act.targets
        )
        leave_effect(self, self.desk, self._clash.sides[at].total, next(targets, None))
