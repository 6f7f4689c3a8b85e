"""Whoever has attributes to lose: the combatants, and this game's NPCs."""

from dataclasses import dataclass

from rustbelt_desktop.campaign.hundred_lite.attributes import Attribute, AttributeKey, Attributes
from rustbelt_desktop.campaign.hundred_lite.character import HundredLiteCharacter
from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import CHARACTERS, Edit, in_one_step
from rustbelt_desktop.games.hundred_lite.combatants import COMBATANTS, as_it_stands
from rustbelt_desktop.log.lines import add_to_log
from rustbelt_desktop.model.address import Address


@dataclass(frozen=True, slots=True)
class Victim:
    id: str
    """The combatant's, or outside the conflict the character's."""
    name: str
    attributes: Attributes
    kept_at: Address[Attributes]
    character_id: str | None = None
    npc: HundredLiteCharacter | None = None

    def resistance(self, key: AttributeKey) -> int:
        return self.npc.resistance(key) if self.npc else 0

    def change_text(self, key: AttributeKey, after: Attribute) -> str:
        state = "" if after.current else f", {after.state(key)}"
        return f"{key.title()} {self.attributes[key].current} → {after.current}{state}"

    def change(self, key: AttributeKey, after: Attribute, working: str) -> Edit:
        entry = LogEntry(
            text=f"{self.name}: {self.change_text(key, after)}",
            working=working,
            about=(self.character_id,) if self.character_id else (),
        )
        changed = self.kept_at.field(lambda it: it[key]).set(after)
        return in_one_step(changed, add_to_log(entry))


def _attributes_of(npc: HundredLiteCharacter) -> Address[Attributes]:
    return CHARACTERS.item(npc.id).of_type(HundredLiteCharacter).field(lambda it: it.attributes)


def victims(campaign: Campaign) -> list[Victim]:
    """The combatants come first."""
    npcs: dict[str | None, HundredLiteCharacter] = {
        each.id: each for each in campaign.characters if isinstance(each, HundredLiteCharacter)
    }
    found = []
    bystanders = dict(npcs)
    for each in as_it_stands(campaign).combatants:
        npc = npcs.get(each.character)
        kept_at = COMBATANTS.item(each.id).field(lambda it: it.attributes)
        if npc and not each.double:
            kept_at = _attributes_of(npc)
            bystanders.pop(npc.id, None)
        found.append(Victim(each.id, each.title, each.attributes, kept_at, each.character, npc))
    return found + [
        Victim(npc.id, npc.title, npc.attributes, _attributes_of(npc), npc.id, npc)
        for npc in bystanders.values()
    ]
