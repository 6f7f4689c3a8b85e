"""Group magic: how many a spell needs, who they are, and who brings which component."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.components import AnyComponent
from rustbelt_desktop.campaign.rustbelt.spell import MOST_CASTERS, Spell
from rustbelt_desktop.games.rustbelt.cast import can_roll, rustbelt_cast
from rustbelt_desktop.games.rustbelt.magic.describing import title
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import counted, listed


def _able(campaign: Campaign, ids: Sequence[str]) -> list[RustbeltCharacter]:
    found = (find(campaign.characters, each) for each in dict.fromkeys(ids))
    return [each for each in found if can_roll(each)]


def named_group(campaign: Campaign, spell: Spell) -> list[RustbeltCharacter]:
    """Those whom the spell names, the leader first; or else as many as it needs who know it."""
    return _able(campaign, spell.group) or _able(campaign, spell.known_by)[: spell.casters]


def group_of(campaign: Campaign, spell: Spell) -> list[RustbeltCharacter]:
    """Who would cast it just now. For a spell that is nobody's, it is the first in the cast."""
    return named_group(campaign, spell) or rustbelt_cast(campaign)[:1]


def bringer(component: AnyComponent, caster_ids: Sequence[str]) -> str | None:
    """The id of the caster who brings it. The leader brings whatever nobody else does."""
    if component.brought_by in caster_ids:
        return component.brought_by
    return next(iter(caster_ids), None)


def group_shortfall(spell: Spell, casting: int) -> str:
    """Why so few cannot cast it; empty if they can."""
    if casting >= spell.casters:
        return ""
    return f"It needs {counted(spell.casters, 'caster')}, and has {casting}."


def group_line(campaign: Campaign, spell: Spell) -> str:
    """Such as "Needs 3 casters: Ann, Bo and one more". Empty for a spell that one person casts."""
    names = [each.title for each in named_group(campaign, spell)]
    if spell.casters == 1:
        return f"Cast together by {listed(names)}" if len(names) > 1 else ""
    needs, lacking = f"Needs {spell.casters} casters", spell.casters - len(names)
    more = [f"{lacking} more"] if lacking > 0 else []
    return f"{needs}: {listed((*names, *more))}" if names else needs


def bringing_lines(campaign: Campaign, spell: Spell) -> Iterator[str]:
    """Such as "Ann brings: A black hen; Candles", for each caster who was given something."""
    for caster in named_group(campaign, spell):
        if things := [title(it) for it in spell.components if it.brought_by == caster.id]:
            yield f"{caster.title} brings: {'; '.join(things)}"


def with_group(spell: Spell, caster_ids: Sequence[str]) -> Spell:
    """Whoever leaves the group stops bringing things to it."""
    group = tuple(dict.fromkeys(caster_ids))[:MOST_CASTERS]
    components = (
        each if each.brought_by in (None, *group) else replace(each, brought_by=None)
        for each in spell.components
    )
    laymen = tuple(each for each in spell.laymen if each in group)
    return replace(spell, group=group, laymen=laymen, components=tuple(components))


def with_stand_in(spell: Spell, caster_ids: Sequence[str], old: str, new: str) -> Spell:
    """`new` takes the place of `old` among these casters, and brings what `old` brought."""
    components = (
        replace(each, brought_by=new) if each.brought_by == old else each
        for each in spell.components
    )
    handed_over = replace(spell, components=tuple(components))
    return with_group(handed_over, [new if each == old else each for each in caster_ids])
