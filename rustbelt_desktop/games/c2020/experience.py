"""Practical Experience: its Study Rating, and spending it."""

from collections import Counter

from msgspec.structs import replace

from rustbelt_desktop.campaign.c2020.character import LONGEST_LIST, C2020Character
from rustbelt_desktop.campaign.c2020.records import RatedRelationship
from rustbelt_desktop.campaign.c2020.traits import MOST_POINTS, Experience, Trait, on
from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.edits import CAMPAIGN, CHARACTERS, Edit, in_one_step, no_change
from rustbelt_desktop.games.c2020.check import Outcome
from rustbelt_desktop.games.c2020.ratings import Rated, sheet_at
from rustbelt_desktop.log.lines import add_to_log
from rustbelt_desktop.model.address import Address
from rustbelt_desktop.model.records import Record
from rustbelt_desktop.model.shape import rewrite
from rustbelt_desktop.model.wording import counted

COOL_STUDY = 2


def _experience(character_id: str) -> Address[tuple[Experience, ...]]:
    return sheet_at(character_id).field(lambda it: it.experience)


def note_experience(character_id: str, trait: Rated, roll_id: str, outcome: Outcome) -> Edit:
    """A Cool success adds to the Study Rating, in place of what the same roll added before."""
    reason = f"A Cool success against TN {outcome.check.tn}"
    gain = Experience(id=roll_id, study_rating=COOL_STUDY, reason=reason, **on(trait.id))
    gains = (gain,) if outcome.degree == "cool" else ()
    return _experience(character_id).update(
        lambda old: (*(it for it in old if it.id != roll_id), *gains)[-LONGEST_LIST:]
    )


def study_ratings(character: C2020Character) -> Counter[str]:
    """The unspent total of each Trait that has any."""
    totals = Counter[str]()
    for each in character.experience:
        totals[each.source] += each.study_rating
    return totals


def spend_experience(character: C2020Character, trait: Rated, on_what: str) -> Edit:
    """All of one Trait's."""
    if not (total := study_ratings(character)[trait.id]):
        return no_change
    entry = LogEntry(
        text=f"{character.title} spends Practical Experience of {trait.name} on {on_what}",
        working=f"Study Rating {total}",
        about=(character.id,),
        secret=trait.secret,
    )
    spent: Edit = _experience(character.id).update(
        lambda old: tuple(it for it in old if it.source != trait.id)
    )
    return in_one_step(spent, add_to_log(entry))


def spend_on_points(character: C2020Character, trait: Rated, points: int) -> Edit:
    """The players work out the points, since that formula is in Part I."""

    def improve(record: Record) -> Record:
        if isinstance(record, Trait | RatedRelationship) and record.id == trait.id:
            return replace(record, points=min(MOST_POINTS, record.points + points))
        return record

    return in_one_step(
        CHARACTERS.item(character.id).update(lambda it: rewrite(it, improve) or it),
        CAMPAIGN.field(lambda it: it.c2020).update(lambda it: rewrite(it, improve) or it),
        spend_experience(character, trait, counted(points, "Improvement point")),
    )
