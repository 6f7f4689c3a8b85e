"""The fields that every game's fillable sheet has."""

from typing import Any

from msgspec.structs import replace

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import Edit
from rustbelt_desktop.interface.sheet_form import Cell, summary_cell, text_cell
from rustbelt_desktop.model.address import Address
from rustbelt_desktop.prose.reading import plain_text
from rustbelt_desktop.prose.syntax import as_prose
from rustbelt_desktop.secrecy.players import players_campaign


def prose_cell(label: str, address: Address[str]) -> Cell:
    """A sheet shows only the words, so what the player left alone keeps its links and marks."""

    def write(typed: str) -> Edit:
        def edit(campaign: Campaign) -> Campaign:
            lines = (address.read(campaign) or "").splitlines()
            sources = {
                plain_text(seen, line).strip(): line
                for seen in (players_campaign(campaign), campaign)
                for line in lines
            }
            sources.pop("", None)

            def restored(line: str) -> str:
                kept = max(filter(line.startswith, sources), key=len, default="")
                return sources.get(kept, "") + as_prose(line.removeprefix(kept))

            changed: Campaign = address.set("\n".join(map(restored, typed.splitlines())))(campaign)
            return changed

        return edit

    return Cell(label, lambda campaign: plain_text(campaign, address.read(campaign) or ""), write)


def _renamed(character: Character, typed: str) -> Character:
    """A later version keeps the Yarn that stands after its name."""
    return replace(character, name=typed + character.title.removeprefix(character.own_name))


def common_cells(character: Address[Any]) -> dict[str, Cell]:
    anyone = character.of_type(Character)
    return {
        "name": summary_cell("Name", anyone, lambda it: it.own_name if it.name else "", _renamed),
        "concept": text_cell("Concept", anyone.field(lambda it: it.concept)),
        "player": text_cell("Player", anyone.field(lambda it: it.player)),
        "notes": prose_cell("Notes", anyone.field(lambda it: it.notes)),
    }
