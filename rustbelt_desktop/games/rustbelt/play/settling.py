"""Give or Push, for every kind of play: each answer."""

from collections.abc import Mapping

from msgspec.structs import replace

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.debt import Hit
from rustbelt_desktop.campaign.rustbelt.play import Act, Clash, Play, Side
from rustbelt_desktop.edits import Edit, in_one_step
from rustbelt_desktop.games.rustbelt.combat.malfunction import gun_malfunctions
from rustbelt_desktop.games.rustbelt.conflict.give_or_push import Answer, Outcome
from rustbelt_desktop.games.rustbelt.play.acts import actor_of
from rustbelt_desktop.games.rustbelt.play.debts import pay
from rustbelt_desktop.games.rustbelt.play.outcomes import about, advance
from rustbelt_desktop.games.rustbelt.play.state import (
    HITS,
    PLAYS,
    as_choice,
    awaits_spells,
    has_lost_someone,
    members,
    state_of,
)
from rustbelt_desktop.games.rustbelt.play.telling import (
    choice_words,
    outcome_words,
)
from rustbelt_desktop.games.rustbelt.price import Payment
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.log.lines import add_to_log
from rustbelt_desktop.model.records import find


def secret_words(act: Act) -> str:
    lines = (act.secret_goal, act.secret_danger and f"Danger: {act.secret_danger}")
    return "\n".join(filter(None, lines))


def answer(play_id: str, clash_id: str, given: Answer) -> Edit:
    """It does nothing if the conflict is not waiting for an answer."""

    def edit(campaign: Campaign) -> Campaign:
        play = find(campaign.rustbelt.plays, play_id)
        clash = find(play.clashes, clash_id) if play else None
        if not play or not clash or clash.closed or isinstance(state_of(clash), Outcome):
            return campaign
        if has_lost_someone(play, clash) or awaits_spells(play, clash):
            return campaign
        choice = as_choice(given)
        answered = replace(unsealed(clash), choices=(*clash.choices, choice))
        state = state_of(answered)
        entry = LogEntry(
            text=choice_words(campaign, play, clash, choice),
            working=outcome_words(campaign, play, clash, state)
            if isinstance(state, Outcome)
            else "",
            about=about(*members(play, clash)),
        )
        stored = PLAYS.item(play_id).field(lambda it: it.clashes).item(clash_id)
        return in_one_step(stored.set(answered), add_to_log(entry), advance(play_id))(campaign)

    return edit


def push_and_pay(
    play_id: str, clash_id: str, payments: Mapping[str, Payment], games: Games
) -> Edit:
    """For a Price that was split before the choice. Manaburn stays owed."""

    def pay_it(campaign: Campaign) -> Campaign:
        owed = (
            it for it in campaign.rustbelt.debts if it.source == clash_id and it.kind == "price"
        )
        return in_one_step(*(pay(debt.id, payments, games) for debt in owed))(campaign)

    return in_one_step(answer(play_id, clash_id, "push"), pay_it)


def unsealed(clash: Clash) -> Clash:
    first, second = (replace(side, sealed=False, secret_bid=None) for side in clash.sides)
    return replace(clash, first=first, second=second)


def seal_bid(play_id: str, clash_id: str, at: int, bid: int | None) -> Edit:
    """For side 0 or 1 of a Deadlock. None discards its bid."""
    clash = PLAYS.item(play_id).field(lambda it: it.clashes).item(clash_id)
    side = clash.field(lambda it: it.second) if at else clash.field(lambda it: it.first)
    return side.update(lambda old: replace(old, sealed=bid is not None, secret_bid=bid))


def reveal_bids(play_id: str, clash_id: str) -> Edit:
    def edit(campaign: Campaign) -> Campaign:
        clash = PLAYS.item(play_id).field(lambda it: it.clashes).item(clash_id).read(campaign)
        if clash is None or not (clash.first.sealed and clash.second.sealed):
            return campaign
        bids = clash.first.secret_bid or 0, clash.second.secret_bid or 0
        return answer(play_id, clash_id, bids)(campaign)

    return edit


def choose_malfunction(play_id: str, act_id: str, key: str) -> Edit:
    """`key` is a row of the table. Its damage is rolled and taken like any other."""

    def edit(campaign: Campaign) -> Campaign:
        play = find(campaign.rustbelt.plays, play_id)
        act = find(play.acts, act_id) if play else None
        if not act or not act.roll or act.roll.fault:
            return campaign
        fault, actor = gun_malfunctions()[key], actor_of(campaign, act)
        stored = PLAYS.item(play_id).field(lambda it: it.acts).item(act_id)
        edits: list[Edit] = [stored.set(replace(act, roll=replace(act.roll, fault=key)))]
        if (who := actor.who) and (gear := actor.gear):
            result = fault.result(gear.malfunction_rate)
            told = f"{who.title}'s {gear.name}: {fault.name}, {result}"
            edits += add_to_log(LogEntry(text=told, about=(who.id,))), fault.befall(who.id, gear)
            if fault.hurts:
                edits.append(
                    HITS.add(Hit(target=who.id, hazard=fault.name, arms_level=fault.hurts))
                )
        if fault.stops_the_shot and act.does == "attacks":
            edits.append(PLAYS.item(play_id).update(lambda it: _with_no_push_for(it, act)))
        return in_one_step(*edits, advance(play_id))(campaign)

    return edit


def _with_no_push_for(play: Play, act: Act) -> Play:
    """There is nothing to Push for with a gun that does not fire."""

    def side(old: Side) -> Side:
        return replace(old, may_push=False) if old.acts == (act.id,) else old

    clashes = (replace(it, first=side(it.first), second=side(it.second)) for it in play.clashes)
    return replace(play, clashes=tuple(clashes))
