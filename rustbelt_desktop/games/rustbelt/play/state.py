"""Where play in progress is kept, and how it stands."""

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.play import Act, Choice, Clash, Play
from rustbelt_desktop.edits import CAMPAIGN
from rustbelt_desktop.games.rustbelt.conflict.give_or_push import (
    UNOPPOSED,
    Answer,
    Conflict,
    OpenChoice,
    Outcome,
)

RECORDS = CAMPAIGN.field(lambda it: it.rustbelt)
PLAYS = RECORDS.field(lambda it: it.plays)
HITS = RECORDS.field(lambda it: it.hits)
DEBTS = RECORDS.field(lambda it: it.debts)
SETTLED = RECORDS.field(lambda it: it.settled)


def as_choice(answer: Answer) -> Choice:
    if isinstance(answer, tuple):
        return Choice(said="bids", first_bid=answer[0], second_bid=answer[1])
    return Choice(said=answer)


def _as_answer(choice: Choice) -> Answer:
    return (choice.first_bid, choice.second_bid) if choice.said == "bids" else choice.said


def conflict_of(clash: Clash) -> Conflict:
    first, second = clash.sides
    actor = 1 if second.challenge and not first.challenge else 0
    return Conflict(
        clash.type,
        (first.total, second.total),
        clash.sides[actor].challenge,
        actor,
        (first.may_push, second.may_push),
        tuple(map(_as_answer, clash.choices)),
        (first.last_push, second.last_push),
        (first.hindrance, second.hindrance),
        clash.sides[1 - actor].challenge,
    )


def state_of(clash: Clash) -> OpenChoice | Outcome:
    """What it asks next, or how it ends."""
    if clash.first.miscast or clash.second.miscast:
        return Outcome((not clash.first.miscast, not clash.second.miscast))
    return conflict_of(clash).state


def members(play: Play, clash: Clash) -> list[Act]:
    return [*play.acts_of(clash.first), *play.acts_of(clash.second)]


def own_clash(play: Play, act: Act) -> Clash | None:
    """Someone who is in several conflicts does what is unopposed, such as a spell, in the first."""
    own = (it for it in play.clashes if act.id in (*it.first.acts, *it.second.acts))
    return next((it for it in own if it.check != "magic" and not it.counter), None)


def awaits_spells(play: Play, clash: Clash) -> bool:
    """It is counter magic, and one of its spells has not been settled."""
    castings = (own_clash(play, act) for act in members(play, clash))
    return clash.counter and any(it and not it.closed for it in castings)


def malfunctioning(play: Play, clash: Clash) -> list[Act]:
    """Those whose malfunction is still to be picked. The conflict waits for that."""
    acts = members(play, clash)
    return [it for it in acts if it.roll and it.roll.malfunction_by and not it.roll.fault]


def has_lost_someone(play: Play, clash: Clash) -> bool:
    """One of its people has been deleted, so its totals no longer hold."""
    sides = (clash.first,) if clash.type == UNOPPOSED else clash.sides
    return any(not side.acts or len(play.acts_of(side)) < len(side.acts) for side in sides)


def open_clashes(play: Play) -> list[Clash]:
    return [clash for clash in play.clashes if not clash.closed and members(play, clash)]


def awaits_roll(play: Play) -> bool:
    """A casting has begun, and the spell itself is still to be rolled."""
    casters = (act for act in play.acts if act.who or act.stranger)
    return play.kind == "casting" and any(it.does == "casts" and not it.roll for it in casters)


def is_open(play: Play) -> bool:
    return bool(open_clashes(play)) or awaits_roll(play)


def open_plays(campaign: Campaign) -> list[Play]:
    return [play for play in campaign.rustbelt.plays if is_open(play)]
