"""Growing up: the life stages, the talent points, and Stats that are simply typed."""

from collections.abc import Iterator
from itertools import groupby

from msgspec.structs import replace

from rustbelt_desktop.campaign.c2020.character import LONGEST_LIST, C2020Character
from rustbelt_desktop.campaign.c2020.stats import (
    AT_BIRTH,
    CAUSES,
    HIGHEST_RATING,
    UNREMARKABLE,
    Adjustment,
    Cause,
    LifeStage,
    StatKey,
)
from rustbelt_desktop.games.c2020.guides import stage_guides
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.wording import counted, listed, shorten, signed

MOST_LINES = 30


def talent_points(character: C2020Character) -> int:
    """GEN as early childhood left it, so that talent put into GEN buys no more talent."""
    early = (each for each in character.adjustments if each.cause == "childhood")
    return max(0, AT_BIRTH + sum(each.amount for each in early if each.stat == "gen"))


def talent_left(character: C2020Character) -> int:
    spent = sum(each.amount for each in character.adjustments if each.cause == "talent")
    return talent_points(character) - spent


def _adjusted(character: C2020Character, cause: Cause, key: StatKey, by: int) -> C2020Character:
    """Each cause keeps one adjustment without a reason for a Stat."""
    kept = list(character.adjustments)
    plain = (at for at, it in enumerate(kept) if (it.cause, it.stat, it.reason) == (cause, key, ""))
    at = next(plain, len(kept))
    old = kept[at] if at < len(kept) else Adjustment(cause=cause, stat=key, amount=0)
    amount = max(-HIGHEST_RATING, min(HIGHEST_RATING, old.amount + by))
    kept[at : at + 1] = [replace(old, amount=amount)] if amount else []
    if len(kept) > LONGEST_LIST:
        raise InputError(f"The limit is {LONGEST_LIST:,} adjustments.")
    return replace(character, adjustments=tuple(kept))


def with_talent(character: C2020Character, key: StatKey) -> C2020Character:
    return _adjusted(character, "talent", key, 1)


def cause_at(stage: LifeStage) -> Cause:
    """Of an adjustment that is made at this stage."""
    return next((cause for cause in CAUSES if cause == stage), "typed")


def with_stat(character: C2020Character, key: StatKey, rating: int) -> C2020Character:
    """One more adjustment makes up the difference. It belongs to the life stage being lived."""
    inborn = character.stage == "birth" and key == "gen"  # so that talent follows it
    cause: Cause = "childhood" if inborn else cause_at(character.stage)
    return _adjusted(character, cause, key, rating - character.unclamped_stat(key))


def with_written_stat(character: C2020Character, key: StatKey, rating: int) -> C2020Character:
    """From a roster or a returned sheet, where a rating for both WIL and PNK gives them both."""
    if key not in character.stat_keys:
        character = replace(character, attitude="both")
    return character if rating == character.stat(key) else with_stat(character, key, rating)


def in_order_lived(adjustments: tuple[Adjustment, ...]) -> list[Adjustment]:
    return sorted(adjustments, key=lambda each: CAUSES.index(each.cause))


def adjustment_words(adjustment: Adjustment) -> str:
    change = f"{adjustment.stat.upper()}\N{NO-BREAK SPACE}{signed(adjustment.amount)}"
    return f"{adjustment.reason} ({change})" if adjustment.reason else change


def life_story(character: C2020Character) -> Iterator[tuple[str, str]]:
    """Each stage's name and what it did. Typing is no part of the story unless it has a reason."""
    told = tuple(each for each in character.history if each.cause != "typed" or each.reason)
    for cause, adjustments in groupby(in_order_lived(told), lambda each: each.cause):
        yield stage_guides()[cause].name, "; ".join(map(adjustment_words, adjustments))


def stat_working(character: C2020Character, key: StatKey) -> str:
    lines = [f"{AT_BIRTH} at birth"]
    for each in in_order_lived(character.history):
        if each.stat == key:
            why = ": ".join(
                filter(None, (stage_guides()[each.cause].name, shorten(each.reason, LABEL_LIMIT)))
            )
            lines.append(f"{signed(each.amount)} {why}")
    return "\n".join(lines[:MOST_LINES])


def talent_hint(character: C2020Character) -> str:
    left, points = talent_left(character), talent_points(character)
    if left < 0:
        return f"{counted(-left, 'point')} more than the {points} that GEN gives."
    return f"{left} of {counted(points, 'talent point')} left." if left else "All talent is spent."


def stats_hint(character: C2020Character) -> str:
    hints = []
    if character.attitude == "both":
        hints.append("WIL and PNK pull against each other, and wear each other down.")
    unused = {each.stat for each in character.history} - set(character.stat_keys)
    hints += (f"Adjustments to {key.upper()} are kept, but not in use." for key in unused)
    odd = [key.upper() for key in character.stat_keys if character.stat(key) not in UNREMARKABLE]
    if odd and character.stage == "adult":
        usual = f"{UNREMARKABLE[0]} to {UNREMARKABLE[-1]}"
        hints.append(f"People notice a Stat outside {usual}: {listed(odd)}.")
    return " ".join(hints)
