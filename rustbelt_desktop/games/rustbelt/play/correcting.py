"""Putting one result right, while those after it stand."""

from collections.abc import Callable, Collection

from msgspec.structs import replace

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.play import Clash, ConflictType, Play
from rustbelt_desktop.edits import Edit, in_one_step
from rustbelt_desktop.games.rustbelt.play.debts import take_back
from rustbelt_desktop.games.rustbelt.play.hits import drop_hits
from rustbelt_desktop.games.rustbelt.play.pairing import pair_off
from rustbelt_desktop.games.rustbelt.play.rolling import clash_of, put_in_play
from rustbelt_desktop.games.rustbelt.play.settling import about, advance, unsealed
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
        people = {*also, *(act.id for clash in old for act in members(play, clash))}
        kept = replace(play, clashes=tuple(it for it in play.clashes if it not in old))
        acting = (it for it in play.acts if it.id in people and it.roll and it.who)
        pairings = pair_off([it for it in acting if not it.out and it.does != "waits"])
        elsewhere = {act.id for clash in kept.clashes for act in members(kept, clash)}
        pairings = [it for it in pairings if it.second or it.first[0].id not in elsewhere]
        fresh = [clash_of(campaign, each, play.check) for each in pairings]
        return in_one_step(_unwind(campaign, play, old), put_in_play(kept, fresh))(campaign)

    return edit


def reopen(play_id: str, clash_id: str, change: Callable[[Clash], Clash] = lambda it: it) -> Edit:
    """Back to its first question, with the same people and the same rolls."""

    def edit(campaign: Campaign) -> Campaign:
        play = find(campaign.rustbelt.plays, play_id)
        clash = find(play.clashes, clash_id) if play else None
        if not play or not clash:
            return campaign
        stored = PLAYS.item(play_id).field(lambda it: it.clashes).item(clash_id)
        again = stored.set(replace(change(unsealed(clash)), choices=(), closed=False))
        return in_one_step(_unwind(campaign, play, [clash]), again, advance(play_id))(campaign)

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
        rest = replace(play, clashes=tuple(it for it in play.clashes if it is not clash))
        return in_one_step(_unwind(campaign, play, [clash]), PLAYS.item(play_id).set(rest))(
            campaign
        )

    return edit


def move_clash(play_id: str, clash_id: str, index: int) -> Edit:
    """To order a tie, or to let another go first."""
    return PLAYS.item(play_id).field(lambda it: it.clashes).move(clash_id, index)
