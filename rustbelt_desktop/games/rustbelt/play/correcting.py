"""Putting one result right, while those after it stand."""

from collections.abc import Callable, Collection

from msgspec.structs import replace

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.play import Clash, ConflictType, Play
from rustbelt_desktop.edits import Edit, in_one_step
from rustbelt_desktop.games.rustbelt.play.countering import still_holds, with_counters
from rustbelt_desktop.games.rustbelt.play.hits import drop_hits
from rustbelt_desktop.games.rustbelt.play.outcomes import about, advance
from rustbelt_desktop.games.rustbelt.play.pairing import pair_off
from rustbelt_desktop.games.rustbelt.play.refunds import take_back
from rustbelt_desktop.games.rustbelt.play.rolling import clash_of, put_in_play
from rustbelt_desktop.games.rustbelt.play.settling import unsealed
from rustbelt_desktop.games.rustbelt.play.state import PLAYS, members
from rustbelt_desktop.games.rustbelt.play.telling import scores
from rustbelt_desktop.log.lines import add_to_log
from rustbelt_desktop.model.records import find


def clashes_with(play: Play, act_ids: Collection[str]) -> list[Clash]:
    return [it for it in play.clashes if any(act.id in act_ids for act in members(play, it))]


def _unwind(campaign: Campaign, play: Play, clashes: Collection[Clash]) -> Edit:
    """Their hits and debts go, and what was paid for them is refunded."""
    ids = [clash.id for clash in clashes]
    lines = (
        LogEntry(text=f"Taken back: {scores(campaign, play, it)}", about=about(*members(play, it)))
        for it in clashes
    )
    hits = [hit.id for hit in campaign.rustbelt.hits if hit.source in ids]
    return in_one_step(drop_hits(hits), take_back(ids), *map(add_to_log, lines))


def _counters_after(play: Play, clash: Clash) -> list[Clash]:
    """The counter magic that hangs on how this conflict ends."""
    shared = clashes_with(play, [act.id for act in members(play, clash)])
    return [it for it in shared if it.counter and it is not clash]


def _afresh(play: Play, clashes: Collection[Clash]) -> Play:
    """With these back at their first question."""

    def again(clash: Clash) -> Clash:
        first, second = (replace(side, miscast=False) for side in unsealed(clash).sides)
        return replace(clash, first=first, second=second, choices=(), closed=False)

    return replace(play, clashes=tuple(again(it) if it in clashes else it for it in play.clashes))


def rework(play_id: str, clash_ids: Collection[str], also: Collection[str] = ()) -> Edit:
    """Work these conflicts out afresh, from the rolls and what their people say that they do.

    `also` are acts that are in no conflict, and may come into one.
    """

    def edit(campaign: Campaign) -> Campaign:
        play = find(campaign.rustbelt.plays, play_id)
        if play is None:
            return campaign
        old = [clash for clash in play.clashes if clash.id in clash_ids]
        if play.kind != "round":
            return in_one_step(*(reopen(play_id, clash.id) for clash in old))(campaign)
        # Counter magic that no longer holds lets go of its spells, so they are settled again.
        ended = [it for it in play.clashes if it.counter and not still_holds(play, it)]
        old += clashes_with(play, [act.id for it in ended for act in members(play, it)])
        old = [it for it in play.clashes if it in ended or (it in old and not it.counter)]
        people = {*also, *(act.id for clash in old for act in members(play, clash))}
        counters = [
            it
            for it in play.clashes
            if it.counter
            and it not in old
            and (it.id in clash_ids or it in clashes_with(play, people))
        ]
        kept = _afresh(
            replace(play, clashes=tuple(it for it in play.clashes if it not in old)), counters
        )
        rolled = (it for it in play.acts if it.id in people and it.roll and it.who)
        acting = [it for it in rolled if not it.out and it.does != "waits"]
        elsewhere = {act.id for it in kept.clashes if not it.counter for act in members(kept, it)}
        pairings = [it for it in pair_off(acting) if it.second or it.first[0].id not in elsewhere]
        fresh = [clash_of(campaign, each, play.check) for each in pairings]
        unwind = _unwind(campaign, play, [*old, *counters])
        campaign = in_one_step(PLAYS.item(play_id).set(kept), unwind)(campaign)
        # Read again, since undoing a spell's products may have cleared some of its links.
        kept = PLAYS.item(play_id).read(campaign) or kept
        kept, countered = with_counters(campaign, kept, acting)
        return put_in_play(kept, [*fresh, *countered])(campaign)

    return edit


def reopen(play_id: str, clash_id: str, change: Callable[[Clash], Clash] = lambda it: it) -> Edit:
    """Back to its first question, with the same people and the same rolls."""

    def edit(campaign: Campaign) -> Campaign:
        play = find(campaign.rustbelt.plays, play_id)
        clash = find(play.clashes, clash_id) if play else None
        if not play or not clash:
            return campaign
        undone = [clash, *_counters_after(play, clash)]
        stored = PLAYS.item(play_id)
        return in_one_step(
            stored.set(_afresh(play, undone)),
            stored.field(lambda it: it.clashes).item(clash_id).update(change),
            _unwind(campaign, play, undone),
            advance(play_id),
        )(campaign)

    return edit


def change_type(play_id: str, clash_id: str, new_type: ConflictType) -> Edit:
    return reopen(play_id, clash_id, lambda clash: replace(clash, type=new_type))


def correct_total(play_id: str, act_id: str, total: int) -> Edit:
    def edit(campaign: Campaign) -> Campaign:
        play = find(campaign.rustbelt.plays, play_id)
        act = find(play.acts, act_id) if play else None
        if not play or not act or not act.roll or act.roll.total == total:
            return campaign
        roll = replace(act.roll, total=total, faces=(), working=f"Corrected to {total}.")
        stored = PLAYS.item(play_id).field(lambda it: it.acts).item(act_id)
        affected = [clash.id for clash in clashes_with(play, [act_id])]
        return in_one_step(stored.set(replace(act, roll=roll)), rework(play_id, affected))(campaign)

    return edit


def drop_clash(play_id: str, clash_id: str) -> Edit:
    """The GM calls it off. Nothing comes of it."""

    def edit(campaign: Campaign) -> Campaign:
        play = find(campaign.rustbelt.plays, play_id)
        clash = find(play.clashes, clash_id) if play else None
        if not play or not clash:
            return campaign
        counters = _counters_after(play, clash)
        rest = replace(play, clashes=tuple(it for it in play.clashes if it is not clash))
        return in_one_step(
            PLAYS.item(play_id).set(_afresh(rest, counters)),
            _unwind(campaign, play, [clash, *counters]),
            advance(play_id),
        )(campaign)

    return edit


def move_clash(play_id: str, clash_id: str, index: int) -> Edit:
    """To order a tie, or to let another go first."""
    return PLAYS.item(play_id).field(lambda it: it.clashes).move(clash_id, index)
