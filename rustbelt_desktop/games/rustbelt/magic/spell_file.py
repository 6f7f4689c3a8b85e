"""The spell file: JSON that holds one spell, or a list of them."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Annotated, Any

import msgspec
from msgspec.structs import asdict, replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.abilities import AbilityKey
from rustbelt_desktop.campaign.rustbelt.components import Components
from rustbelt_desktop.campaign.rustbelt.spell import (
    CasterCount,
    EffectType,
    GuideKey,
    Product,
    Spell,
)
from rustbelt_desktop.campaign.rustbelt.workshop import Workshop
from rustbelt_desktop.edits import CAMPAIGN
from rustbelt_desktop.files.json_text import as_utf8, decode_json
from rustbelt_desktop.games.rustbelt.magic.arts import BookArt, ability_for, art_named, art_of
from rustbelt_desktop.games.rustbelt.magic.catalogue import fresh
from rustbelt_desktop.interface.importer import Imported
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError, quoted
from rustbelt_desktop.model.records import MANY, Amount, Record, Text, name_key
from rustbelt_desktop.prose.reading import plain_text
from rustbelt_desktop.prose.syntax import as_prose


class _Written(Record, frozen=True, kw_only=True):
    """A spell without what ties it to one campaign or one cast."""

    name: Text
    art: Text = ""
    power: Amount
    effect: EffectType | None = None
    description: Text = ""
    guide: GuideKey | None = None
    ability: AbilityKey | None = None
    casters: CasterCount = 1
    product: Product = Product()
    components: Components


def _as_spell(written: _Written, workshop: Workshop) -> Spell:
    art = art_named(written.art.strip() or "ritual", workshop)
    if len(as_prose(written.description)) > limits.TEXT_LENGTH:
        cause = f"its description is over the limit of {limits.TEXT_LENGTH:,} characters"
        raise InputError(f"{quoted(written.name)}: {cause}")
    spell = replace(
        Spell(**asdict(written)),
        art=art.key if art else written.art.strip(),
        description=as_prose(written.description),
        components=tuple(map(fresh, written.components)),
    )
    return replace(spell, ability=None) if art and spell.ability == art.ability else spell


def read_spells(data: bytes, workshop: Workshop) -> tuple[tuple[Spell, ...], bool]:
    """The spells, and whether the file was a list."""
    either: Any = _Written | Annotated[tuple[_Written, ...], MANY]
    found = decode_json(as_utf8(data), either)
    is_list = isinstance(found, tuple)
    if is_list and not found:
        raise InputError("the list holds no spells")
    return tuple(_as_spell(each, workshop) for each in (found if is_list else (found,))), is_list


def _written_fields(spell: Spell) -> dict[str, Any]:
    return {name: it for name, it in asdict(spell).items() if name in _Written.__struct_fields__}


def _plain(spell: Spell, campaign: Campaign) -> dict[str, Any]:
    """A custom art does not travel, so the Ability that it rolls goes with the spell."""
    art = art_of(spell, campaign.workshop)
    fields = _written_fields(replace(spell, description=plain_text(campaign, spell.description)))
    if not isinstance(art, BookArt):
        fields["ability"] = ability_for(spell, art)
    elif spell.ability == art.ability:
        fields["ability"] = None
    plain: dict[str, Any] = msgspec.to_builtins(_Written(**fields))
    for component in plain["components"]:
        del component["id"]
        for of_one_cast in ("off", "brought_by", "carried"):
            component.pop(of_one_cast, None)
    return plain


def spells_json(spells: Sequence[Spell], campaign: Campaign) -> bytes:
    plain = [_plain(spell, campaign) for spell in spells]
    return msgspec.json.format(msgspec.json.encode(plain[0] if len(plain) == 1 else plain)) + b"\n"


def import_spells(campaign: Campaign, data: bytes, file_stem: str) -> Imported:
    """A spell that is already there is passed over, and one of the same name is updated."""
    workshop = campaign.workshop
    arriving, _ = read_spells(data, workshop)
    new, unmatched = _without_twins(arriving, campaign)
    namesakes: dict[str, list[Spell]] = defaultdict(list)
    for spell in reversed(unmatched):
        namesakes[name_key(spell.name)].append(spell)
    spells, changes = {spell.id: spell for spell in campaign.spells}, []
    for spell in new:
        if same_name := namesakes[name_key(spell.name)]:
            old = same_name.pop()
            spells[old.id] = _updated(campaign, old, spell)
            changes.append(f"Update the spell {quoted(spell.title)}")
        else:
            spells[spell.id] = spell
            changes.append(f"Add the spell {quoted(spell.title)}")
    unknown = dict.fromkeys(it.art for it in new if not art_named(it.art, workshop))
    return Imported(
        CAMPAIGN.field(lambda it: it.spells).set(tuple(spells.values()))(campaign),
        tuple(changes),
        tuple(
            f"{quoted(art)} is not one of the nine arts; kept as a custom art" for art in unknown
        ),
    )


def _updated(campaign: Campaign, old: Spell, new: Spell) -> Spell:
    """A description that already reads so keeps its links and its styling."""
    if plain_text(campaign, old.description) == plain_text(campaign, new.description):
        new = replace(new, description=old.description)
    return replace(old, **_written_fields(new))


def _without_twins(
    arriving: Sequence[Spell], campaign: Campaign
) -> tuple[list[Spell], list[Spell]]:
    """Each side's spells that have no exact copy on the other."""

    def content(spell: Spell) -> bytes:
        return msgspec.json.encode(_plain(spell, campaign))

    twins: dict[bytes, list[str]] = defaultdict(list)
    for spell in campaign.spells:
        twins[content(spell)].append(spell.id)
    new, matched = [], set()
    for spell in arriving:
        if ids := twins[content(spell)]:
            matched.add(ids.pop())
        else:
            new.append(spell)
    return new, [spell for spell in campaign.spells if spell.id not in matched]
