"""Finding the spell that another was made from, and what differs between the two."""

from collections.abc import Iterable

from rustbelt_desktop.campaign.rustbelt.components import Category
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.games.rustbelt.magic.describing import in_full
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.records import name_key


def nearest_variant(spell: Spell, spells: Iterable[Spell]) -> Spell | None:
    """The other that shares the most components with it. A name that starts alike counts too."""
    own, name = set(map(in_full, spell.components)), name_key(spell.title)

    def likeness(other: Spell) -> int:
        its_name = name_key(other.title)
        named_alike = its_name.startswith(name) or name.startswith(its_name)
        return len(own.intersection(map(in_full, other.components))) + (3 if named_alike else 0)

    return max((each for each in spells if each.id != spell.id), key=likeness, default=None)


def component_lines(spell: Spell, category: Category) -> list[str]:
    """Its components of one category, in words that differ whenever the components do."""
    own = (each for each in spell.components if each.category == category)
    return [in_full(it)[: 2 * LABEL_LIMIT] + (", switched off" if it.off else "") for it in own]
