"""Counter magic in a round. Each spell is cast by itself first, and then Power meets Power."""

from collections.abc import Sequence

from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.condition import Tracks
from rustbelt_desktop.campaign.rustbelt.play import Act, Clash, Play, Side, Stranger
from rustbelt_desktop.campaign.rustbelt.workshop import Lingering
from rustbelt_desktop.games.rustbelt.play.state import members

LINGERING_MAGIC = "The lingering magic"


def is_set_against(act: Act, other: Act) -> bool:
    """Whether two spells are being cast, and the first is to counter the second."""
    casting = all(it.does == "casts" and not it.out for it in (act, other))
    return casting and act.counters is not None and act.counters in (other.who, other.sustains)


def counter_of(play: Play, act: Act) -> Clash | None:
    """The counter magic that holds up this act's spell."""
    counters = (clash for clash in play.clashes if clash.counter)
    return next((it for it in counters if act.id in (*it.first.acts, *it.second.acts)), None)


def with_counters(campaign: Campaign, play: Play, acts: Sequence[Act]) -> tuple[Play, list[Clash]]:
    """The counter magic among these rolled acts, and the play with an act for lingering magic.

    A spell meets one other at most.
    """
    free = [it for it in acts if it.does == "casts" and not counter_of(play, it)]
    met = {it.sustains for it in play.acts if it.stranger and counter_of(play, it)}
    free += (_lingering(it) for it in campaign.workshop.lingering if it.id not in met)
    clashes = []
    for act in [it for it in free if it.counters]:
        rival = next((it for it in free if is_set_against(act, it)), None)
        if rival and act in free:
            free = [it for it in free if it not in (act, rival)]
            sides = sorted(map(_side, (act, rival)), key=lambda side: -side.total)
            clashes.append(Clash(type=1, counter=True, first=sides[0], second=sides[1]))
            if rival.stranger:
                play = replace(play, acts=(*play.acts, rival))
    return play, clashes


def _lingering(magic: Lingering) -> Act:
    """It goes by no name of its own, since that may be a secret."""
    return Act(
        stranger=Stranger(name=LINGERING_MAGIC),
        does="casts",
        using=magic.spell,
        sustains=magic.id,
        power=magic.power,
    )


def _side(act: Act) -> Side:
    may_push = not (act.stranger or act.always_gives)
    return Side(acts=(act.id,), total=act.power or 0, may_push=may_push)


def still_holds(play: Play, counter: Clash) -> bool:
    """Both magicians are still there, and one is still set against the other."""
    acts = members(play, counter)
    return any(is_set_against(one, other) for one in acts for other in acts if one is not other)


def after_losing(gap: int, tracks: Tracks, bid: int) -> Tracks:
    """The least that losing a Deadlock could cost, as Blood: the winner bids at least one more."""
    return tracks.hit(blood=gap + 2 * bid + 1)
