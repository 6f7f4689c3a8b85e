"""The magical arts, the types of effect, and the book's advice about a spell as it stands."""

from collections.abc import Iterator
from functools import cache

from msgspec.structs import replace

from rustbelt_desktop.campaign.rustbelt.abilities import AbilityKey
from rustbelt_desktop.campaign.rustbelt.components import CATEGORIES
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.campaign.rustbelt.workshop import Art, Workshop
from rustbelt_desktop.games.rustbelt.magic.complexity import categories
from rustbelt_desktop.games.rustbelt.magic.power import HIGH_MAGIC, power_guides
from rustbelt_desktop.model.records import name_key
from rustbelt_desktop.model.rule_tables import read_table
from rustbelt_desktop.model.wording import listed


class BookArt(Art, frozen=True, kw_only=True):
    layman: AbilityKey | None = None
    """What someone unschooled rolls, if they can use it at all."""
    all_or_nothing: bool = False
    high_magic_needs_sacrifice: bool = False
    high_unless_evoking: bool = False

    @property
    def key(self) -> str:
        return self.id


@cache
def book_arts() -> dict[str, BookArt]:
    table = read_table("rustbelt/magic/arts.toml", BookArt)
    return {key: replace(art, id=key) for key, art in table.items()}


@cache
def effect_meanings() -> dict[str, str]:
    return read_table("rustbelt/magic/effects.toml", str)


def all_arts(workshop: Workshop) -> tuple[Art, ...]:
    return (*book_arts().values(), *workshop.arts)


def art_named(name: str, workshop: Workshop) -> Art | None:
    if name in book_arts():
        return book_arts()[name]
    wanted = name_key(name)
    custom = (art for art in workshop.arts if name_key(art.name) == wanted)
    return book_arts().get(wanted) or next(custom, None)


def art_of(spell: Spell, workshop: Workshop) -> Art:
    """An art that the campaign does not describe rolls Uncanny, and allows everything."""
    return art_named(spell.art, workshop) or Art(id="unknown", name=spell.art)


def layman_ability(art: Art) -> AbilityKey | None:
    return art.layman if isinstance(art, BookArt) else None


def ability_for(spell: Spell, art: Art, layman: bool = False) -> AbilityKey:
    return (layman_ability(art) if layman else None) or spell.ability or art.ability


def lacks_a_piece(spell: Spell, art: Art) -> bool:
    """A method with a component switched off cannot be cast."""
    strict = isinstance(art, BookArt) and art.all_or_nothing
    return strict and any(each.off for each in spell.components)


def leaves_a_bonus(spell: Spell) -> bool:
    return spell.guide == "trance" or (spell.art == "trance" and spell.guide is None)


def spell_hints(spell: Spell, art: Art) -> Iterator[str]:
    used = {each.category for each in spell.components}
    if unusual := [key for key in CATEGORIES if key in used and key not in art.usual]:
        yield f"{art.title} seldom uses {listed((categories()[it].name for it in unusual), 'or')}."
    if spell.effect in art.barred:
        yield f"{art.title} cannot work {spell.effect}."
    if spell.guide and (hint := power_guides()[spell.guide].hint(spell.power)):
        yield hint
    if not isinstance(art, BookArt):
        return
    if art.high_magic_needs_sacrifice and spell.power >= HIGH_MAGIC and "sacrifices" not in used:
        yield f"{art.title} this strong wants a sacrifice."
    if art.high_unless_evoking and spell.effect != "evocation" and spell.power < HIGH_MAGIC:
        yield f"{art.title} other than evocation is high magic: Power {HIGH_MAGIC} or more."
