"""What a cast uses up, and what it leaves behind."""

from collections.abc import Iterator, Sequence

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.components import AnyComponent
from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.campaign.rustbelt.workshop import Lingering
from rustbelt_desktop.edits import CAMPAIGN, CHARACTERS, Edit, in_one_step, no_change
from rustbelt_desktop.games.rustbelt.cast import rustbelt_character, sheet_at
from rustbelt_desktop.games.rustbelt.magic.carrying import (
    gear_for,
    take_one,
    with_gear,
    with_one_fewer,
)
from rustbelt_desktop.games.rustbelt.magic.costing import at_hand
from rustbelt_desktop.games.rustbelt.magic.describing import is_consumed
from rustbelt_desktop.games.rustbelt.magic.products import (
    familiar_bound,
    gear_made,
    product_kind,
    product_line,
    product_name,
)
from rustbelt_desktop.log.lines import add_to_log
from rustbelt_desktop.model.records import find

LINGERING = CAMPAIGN.field(lambda it: it.workshop.lingering)


def _holder(
    campaign: Campaign, spell: Spell, component: AnyComponent, caster_ids: Sequence[str]
) -> tuple[RustbeltCharacter, Gear] | None:
    """Whoever brings it is asked first. Free spellcraft also takes from others in the scene."""
    bystanders = campaign.stage.present if spell.art == "free" else ()
    casters = sorted(caster_ids, key=lambda each: each != component.brought_by)
    for each in (*casters, *bystanders):
        who = rustbelt_character(campaign, each)
        if who and (gear := gear_for(component, who)):
            return who, gear
    return None


def not_carried(campaign: Campaign, spell: Spell, caster_ids: Sequence[str]) -> list[AnyComponent]:
    """The components that were taken from someone's gear, and that these casters lack."""
    lacking = []
    for component in (each for each in at_hand(spell) if each.carried):
        held = _holder(campaign, spell, component, caster_ids)
        if held is None:
            lacking.append(component)
        elif is_consumed(component):  # the spell may call for more of it than they have
            who, gear = held
            campaign = sheet_at(who.id).set(with_one_fewer(who, gear))(campaign)
    return lacking


def _use_up(
    campaign: Campaign, spell: Spell, caster_ids: Sequence[str]
) -> Iterator[tuple[str, Edit]]:
    for component in filter(is_consumed, at_hand(spell)):
        held = _holder(campaign, spell, component, caster_ids)
        if held and (component.carried or held[1].doses):
            who, gear = held
            edit = take_one(who.id, gear.id)
            campaign = edit(campaign)
            yield f"{who.title} uses up {'a dose of ' if gear.doses else ''}{gear.name}", edit


def _leave(campaign: Campaign, spell: Spell, leader: RustbeltCharacter | None, power: int) -> Edit:
    kind = product_kind(spell)
    if kind == "familiar":
        return CHARACTERS.add(familiar_bound(spell, power, leader))
    if kind == "lingering":
        return LINGERING.add(
            Lingering(
                name=product_name(spell),
                power=power,
                spell=spell.id if find(campaign.spells, spell.id) else None,
                caster=leader.id if leader else None,
                place=campaign.stage.place,
            )
        )
    gear = gear_made(spell, power)
    if gear and leader:
        return sheet_at(leader.id).update(lambda who: with_gear(who, gear))
    return no_change


def _steps(
    campaign: Campaign, spell: Spell, caster_ids: Sequence[str], power: int, worked: bool
) -> Iterator[tuple[str, Edit]]:
    yield from _use_up(campaign, spell, caster_ids)
    if worked and (line := product_line(spell, power)):
        leader = rustbelt_character(campaign, next(iter(caster_ids), None))
        yield line, _leave(campaign, spell, leader, power)


def aftermath_lines(
    campaign: Campaign, spell: Spell, caster_ids: Sequence[str], power: int, worked: bool
) -> list[str]:
    """What `apply_aftermath` would do, in words."""
    return [line for line, _ in _steps(campaign, spell, caster_ids, power, worked)]


def apply_aftermath(spell: Spell, caster_ids: Sequence[str], power: int, worked: bool) -> Edit:
    """Use up what the casters carried for it; and if it worked, give its product to the first.

    `power` is the Power as cast. There is a line in the log if anything happened.
    """

    def edit(campaign: Campaign) -> Campaign:
        steps = list(_steps(campaign, spell, caster_ids, power, worked))
        if not steps:
            return campaign
        text = " ".join((f"{spell.title}:", *(f"{line}." for line, _ in steps)))
        entry = LogEntry(text=text, about=(spell.id, *caster_ids))
        return in_one_step(*(step for _, step in steps), add_to_log(entry))(campaign)

    return edit


def end_lingering(lingering_id: str) -> Edit:
    def edit(campaign: Campaign) -> Campaign:
        magic = find(campaign.workshop.lingering, lingering_id)
        if magic is None:
            return campaign
        about = tuple(filter(None, (magic.spell, magic.caster)))
        entry = LogEntry(text=f"{magic.title} (Power {magic.power}) lingers no more.", about=about)
        return in_one_step(LINGERING.remove(magic.id), add_to_log(entry))(campaign)

    return edit
