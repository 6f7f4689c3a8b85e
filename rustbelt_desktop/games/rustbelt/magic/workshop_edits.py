"""Keeping methods and custom arts, and starting a spell from a method."""

from collections.abc import Iterable

from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.campaign.rustbelt.workshop import Art, Method, Workshop
from rustbelt_desktop.edits import CAMPAIGN, Edit, in_one_step
from rustbelt_desktop.games.rustbelt.magic.arts import art_named
from rustbelt_desktop.games.rustbelt.magic.catalogue import fresh
from rustbelt_desktop.model.links import with_new_ids
from rustbelt_desktop.model.records import find, name_key

SPELLS = CAMPAIGN.field(lambda it: it.spells)
METHODS = CAMPAIGN.field(lambda it: it.workshop.methods)
ARTS = CAMPAIGN.field(lambda it: it.workshop.arts)


def save_method(spell: Spell, name: str, magician: str | None) -> Edit:
    """It takes the place of one that the same magician has under the same name."""
    components = tuple(map(fresh, spell.components))
    method = Method(name=name, magician=magician, ability=spell.ability, components=components)

    def is_another(old: Method) -> bool:
        return (name_key(old.name), old.magician) != (name_key(name), magician)

    return METHODS.update(lambda methods: (*filter(is_another, methods), method))


def spell_from(method: Method) -> Spell:
    return Spell(
        art="method",
        ability=method.ability,
        components=tuple(map(fresh, method.components)),
        known_by=(method.magician,) if method.magician else (),
    )


def keep_art(art: Art) -> Edit:
    """Add it, or change it; the spells of an art that is renamed follow it."""

    def edit(campaign: Campaign) -> Campaign:
        old = find(campaign.workshop.arts, art.id)
        if old is None:
            return ARTS.add(art)(campaign)

        def follow(spell: Spell) -> Spell:
            return (
                replace(spell, art=art.name) if name_key(spell.art) == name_key(old.name) else spell
            )

        following: Edit = SPELLS.update(lambda spells: tuple(map(follow, spells)))
        return in_one_step(ARTS.item(art.id).set(art), following)(campaign)

    return edit


def copy_arts(source: Workshop, spells: Iterable[Spell]) -> Edit:
    """Add the custom arts that these spells name, unless the campaign has them already."""
    names = dict.fromkeys(spell.art for spell in spells)

    def edit(campaign: Campaign) -> Campaign:
        lacking = (name for name in names if not art_named(name, campaign.workshop))
        arts = filter(None, (art_named(name, source) for name in lacking))
        return ARTS.add(*map(with_new_ids, arts))(campaign)

    return edit


def teach_spells(teacher_id: str, pupil_id: str) -> Edit:
    def teach(spell: Spell) -> Spell:
        known = teacher_id in spell.known_by
        return replace(spell, known_by=(*spell.known_by, pupil_id)) if known else spell

    return SPELLS.update(lambda spells: tuple(map(teach, spells)))
