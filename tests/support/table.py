"""Riggs and Caldwell, from the rulebook's example, and a table set for them."""

from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.abilities import Abilities, Ability, Trait
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.campaign.rustbelt.psyche import Hunger
from rustbelt_desktop.campaign.stage import Stage
from rustbelt_desktop.log.lines import newest_first
from rustbelt_desktop.model.records import find
from tests.support.user import User

RIGGS = RustbeltCharacter(
    id="riggs",
    name="Riggs",
    abilities=Abilities(tough=Ability(score=7)),
    traits=(Trait(id="locks", name="Lockpicking", rank=2),),
    hungers=(Hunger(id="free", text="To be free"),),
    gear=(Gear(id="ax", name="Wood ax", weight=6, arms_level=3),),
)
CALDWELL = RustbeltCharacter(
    id="caldwell",
    name="Caldwell",
    kind="npc",
    abilities=Abilities(slick=Ability(score=5)),
    gear=(Gear(id="gun", name=".45", arms_level=4, malfunction_rate=4),),
)


class Table(User):
    def set(self, *others, tab="scene", stage=None, riggs=None):
        """`stage` and `riggs` are fields to change."""
        cast = (replace(RIGGS, **riggs or {}), *others, CALDWELL)
        scene = Stage(present=tuple(each.id for each in cast), **stage or {})
        self.window.document.load(Campaign(characters=cast, stage=scene), None)
        self.go("Table").show_entry(tab)
        return self

    def who(self, character_id):
        return find(self.campaign.characters, character_id)

    def tracks(self, character_id):
        tracks = self.who(character_id).tracks
        return tracks.blood, tracks.sweat, tracks.tears

    def effects(self, character_id):
        return [(each.text, each.challenge) for each in self.who(character_id).effects]

    @property
    def log(self):
        """Newest first."""
        return list(newest_first(self.campaign.log))

    def undo(self, steps=1):
        for _ in range(steps):
            self.press("Ctrl+Z")
