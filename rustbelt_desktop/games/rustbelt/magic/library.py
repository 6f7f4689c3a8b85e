"""The spells that come with the app, to be copied into a campaign."""

from functools import cache

from msgspec.structs import replace

from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.games.rustbelt.magic.arts import book_arts
from rustbelt_desktop.model.rule_tables import read_table


@cache
def library() -> tuple[Spell, ...]:
    """Art by art, the weakest first. Give one new ids before it goes into a campaign."""
    spells: list[Spell] = []
    for art in book_arts():
        table = read_table(f"rustbelt/magic/library/{art}.toml", Spell)
        own = (replace(spell, id=key, art=art) for key, spell in table.items())
        spells += sorted(own, key=lambda spell: spell.power)
    return tuple(spells)
