"""Spells as a kind of entry, and the workshop beside them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.edits import CAMPAIGN, Edit
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.interface.kinds import Holding, Kind

if TYPE_CHECKING:
    from rustbelt_desktop.files.markdown import MarkdownFile


class _Spells(Kind[Spell]):
    key, noun, address = "spells", "spell", CAMPAIGN.field(lambda it: it.spells)
    exported = copied = printed_when_named = True

    def bring_along(self, source: Campaign, copies: Sequence[Spell]) -> Edit:
        from rustbelt_desktop.games.rustbelt.magic.workshop_edits import copy_arts

        return copy_arts(source.workshop, copies)

    def properties(self, games: Games, entry: Spell) -> dict[str, str | int]:
        return {"art": entry.art, "power": entry.power, "effect": entry.effect or ""}

    def write(self, file: "MarkdownFile", games: Games, campaign: Campaign, entry: Spell) -> None:
        from rustbelt_desktop.games.rustbelt.markdown import write_spell

        write_spell(file, campaign, entry)


class _Workshop(Holding):
    noun, address = "spell workshop", CAMPAIGN.field(lambda it: it.workshop)
    markdown_title = "Workshop"

    def write_all(self, file: "MarkdownFile", campaign: Campaign) -> None:
        from rustbelt_desktop.games.rustbelt.markdown import write_workshop

        write_workshop(file, campaign)


SPELL_KIND, WORKSHOP_HOLDING = _Spells(), _Workshop()
MAGIC_HOLDINGS: tuple[Holding, ...] = (SPELL_KIND, WORKSHOP_HOLDING)
