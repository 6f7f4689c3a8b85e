"""Gear that magic makes and uses: carrying it, giving it away and using it up."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.components import (
    AnyComponent,
    Apparatus,
    Drug,
    Focus,
    SimpleAccoutrement,
)
from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.edits import Edit, in_one_step
from rustbelt_desktop.games.rustbelt.cast import rustbelt_cast, rustbelt_character, sheet_at
from rustbelt_desktop.games.rustbelt.magic.catalogue import fresh
from rustbelt_desktop.games.rustbelt.magic.describing import title
from rustbelt_desktop.log.lines import add_to_log
from rustbelt_desktop.maps.kinds import PLACE_KIND
from rustbelt_desktop.model.links import with_new_ids, without_broken_links
from rustbelt_desktop.model.records import find, name_key
from rustbelt_desktop.model.wording import counted

MOST_DOSES = 9999
FAMILIAR_BONUS = 3
"""What a familiar is offered at as a focus. The GM may turn it up or down."""


def _serves(gear: Gear, spell: Spell) -> bool:
    return bool(gear.name.strip()) and gear.only_for in (None, spell.effect)


def as_component(gear: Gear) -> AnyComponent:
    """A dose is a mild drug, and gear with no magic in it is simple accoutrement."""
    plain = Drug() if gear.doses else SimpleAccoutrement()
    return replace(gear.component or plain, id=gear.id, label=gear.name, carried=True)


def carried_components(who: RustbeltCharacter, spell: Spell) -> list[AnyComponent]:
    """What this spell could take from their gear."""
    return [as_component(gear) for gear in who.gear if _serves(gear, spell)]


def scene_components(
    campaign: Campaign, spell: Spell, caster_ids: Sequence[str]
) -> Iterator[AnyComponent]:
    """What free spellcraft finds to hand: the place, familiars, and other people's gear."""
    if place := find(PLACE_KIND.entries(campaign), campaign.stage.place):
        yield SimpleAccoutrement(id=place.id, label=f"Odds and ends of {place.title}")
    for who in rustbelt_cast(campaign):
        if who.id in campaign.stage.present and who.id not in caster_ids:
            if who.kind == "familiar":
                yield Focus(id=who.id, label=who.title, bonus=FAMILIAR_BONUS)
            yield from carried_components(who, spell)


def things_to_hand(
    campaign: Campaign, spell: Spell, group: Sequence[RustbeltCharacter]
) -> dict[str, list[AnyComponent]]:
    """What each caster carries, and for free spellcraft what the scene has, under headings."""
    shelves: dict[str, list[AnyComponent]] = {}
    for who in group:
        bringer = who.id if len(group) > 1 else None
        things = (replace(it, brought_by=bringer) for it in carried_components(who, spell))
        shelves.setdefault(f"{who.title} carries", []).extend(things)
    if spell.art == "free":
        shelves["In the scene"] = list(scene_components(campaign, spell, [it.id for it in group]))
    return shelves


def gear_for(component: AnyComponent, who: RustbeltCharacter) -> Gear | None:
    """The gear of theirs that goes by the component's name."""
    wanted = name_key(title(component))
    return next((gear for gear in who.gear if name_key(gear.name) == wanted), None)


def _sort_of(gear: Gear) -> Gear:
    """What two lots have in common when they can share a line."""
    component = replace(gear.component, id="-") if gear.component else None
    return replace(gear, id="-", doses=0, component=component)


def with_gear(who: RustbeltCharacter, gear: Gear) -> RustbeltCharacter:
    """Doses join any of the same sort that they have already."""
    alike = (it for it in who.gear if it.doses and gear.doses and _sort_of(it) == _sort_of(gear))
    if old := next(alike, None):
        more = replace(old, doses=min(MOST_DOSES, old.doses + gear.doses))
        return replace(who, gear=tuple(more if it is old else it for it in who.gear))
    return replace(who, gear=(*who.gear, gear))


def keepable(spell: Spell) -> list[AnyComponent]:
    """Its constructs and foci, which outlast a cast."""
    return [it for it in spell.components if isinstance(it, Apparatus | Focus) and it.bonus]


def keep_as_gear(character_id: str, component: AnyComponent) -> Edit:
    """From then on it is in the palette, for any spell that they cast."""

    def keep(who: RustbeltCharacter) -> RustbeltCharacter:
        bare = replace(fresh(component), label="", carried=False)
        return with_gear(who, Gear(name=title(component), component=bare))

    return sheet_at(character_id).update(keep)


def with_one_fewer(who: RustbeltCharacter, gear: Gear) -> RustbeltCharacter:
    """The last dose, or a thing that is not in doses, leaves the sheet."""
    fewer = (replace(it, doses=it.doses - 1) if it.id == gear.id else it for it in who.gear)
    return replace(who, gear=tuple(it for it in fewer if it.id != gear.id or it.doses > 0))


def take_one(character_id: str, gear_id: str) -> Edit:
    """As `with_one_fewer`, and whatever linked to gear that is gone is cleared."""

    def edit(campaign: Campaign) -> Campaign:
        who = rustbelt_character(campaign, character_id)
        gear = find(who.gear, gear_id) if who else None
        if who is None or gear is None:
            return campaign
        campaign = sheet_at(who.id).set(with_one_fewer(who, gear))(campaign)
        return campaign if gear.doses > 1 else without_broken_links(campaign)

    return edit


def _log(text: str, gear: Gear, *people: RustbeltCharacter) -> Edit:
    about = (*(who.id for who in people), *filter(None, [gear.spell]))
    return add_to_log(LogEntry(text=text, about=about))


def use_dose(character_id: str, gear_id: str) -> Edit:
    """Anyone can, with no roll and no Price. It is logged with its Power."""

    def edit(campaign: Campaign) -> Campaign:
        who = rustbelt_character(campaign, character_id)
        gear = find(who.gear, gear_id) if who else None
        if who is None or gear is None or not gear.doses:
            return campaign
        power = f" (Power {gear.power})" if gear.power else ""
        left = f"{counted(gear.doses - 1, 'dose')} left" if gear.doses > 1 else "It was the last"
        text = f"{who.title} uses a dose of {gear.name or 'something'}{power}. {left}."
        return in_one_step(take_one(who.id, gear.id), _log(text, gear, who))(campaign)

    return edit


def give_gear(giver_id: str, gear_id: str, taker_id: str) -> Edit:
    """Hand over one dose, or the whole of a thing that is not in doses."""

    def edit(campaign: Campaign) -> Campaign:
        giver, taker = (rustbelt_character(campaign, each) for each in (giver_id, taker_id))
        gear = find(giver.gear, gear_id) if giver else None
        if giver is None or taker is None or gear is None or giver is taker:
            return campaign
        given = with_new_ids(replace(gear, doses=min(1, gear.doses)))
        what = ("a dose of " if gear.doses else "") + (gear.name or "something")
        return in_one_step(
            take_one(giver.id, gear.id),
            sheet_at(taker.id).update(lambda who: with_gear(who, given)),
            _log(f"{giver.title} gives {taker.title} {what}.", gear, giver, taker),
        )(campaign)

    return edit
