"""A character of The Rustbelt. Only the name is needed."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal, Self

from msgspec.structs import replace

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.rustbelt.abilities import Abilities, ExtraAbility, Trait
from rustbelt_desktop.campaign.rustbelt.condition import TRACK_KEYS, Effect, Mending, Tracks
from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.campaign.rustbelt.psyche import (
    PSYCHE_TYPES,
    Faith,
    Hunger,
    Limit,
    PsycheEntry,
    Vice,
    Woe,
    psyche_key,
)
from rustbelt_desktop.model.address import Address
from rustbelt_desktop.model.records import MANY, Amount, Item, Text

KindKey = Literal[
    "player",
    "npc",
    "brug",
    "gaunt",
    "greenie",
    "spirit",
    "familiar",
    "aberration",
    "abomination",
    "horror",
]
KIND_NAMES: dict[KindKey, str] = {
    "player": "Player character",
    "npc": "NPC",
    "brug": "Brug",
    "gaunt": "Gaunt",
    "greenie": "Greenie",
    "spirit": "Spirit",
    "familiar": "Familiar",
    "aberration": "Aberration",
    "abomination": "Abomination",
    "horror": "Horror",
}


class RustbeltCharacter(Character, frozen=True, kw_only=True, tag="rustbelt"):
    ruleset: ClassVar[str] = "rustbelt"

    kind: KindKey = "player"
    hungers: Annotated[tuple[Hunger, ...], MANY] = ()
    vices: Annotated[tuple[Vice, ...], MANY] = ()
    faiths: Annotated[tuple[Faith, ...], MANY] = ()
    woes: Annotated[tuple[Woe, ...], MANY] = ()
    limits: Annotated[tuple[Limit, ...], MANY] = ()
    abilities: Abilities = Abilities()
    extra_abilities: Annotated[tuple[ExtraAbility, ...], MANY] = ()
    traits: Annotated[tuple[Trait, ...], MANY] = ()
    tracks: Tracks = Tracks()
    mending: Mending = Mending()
    effects: Annotated[tuple[Effect, ...], MANY] = ()
    gear: Annotated[tuple[Gear, ...], MANY] = ()
    danger: Text = ""
    """A monster as a Danger: what happens to those who fail against it."""
    fright: Amount = 0
    """The Challenge of the Grizzled check on meeting a monster."""
    origin_rust: Amount = 20

    @property
    def kind_name(self) -> str:
        return KIND_NAMES[self.kind]

    @property
    def is_player_character(self) -> bool:
        return self.kind == "player"

    @property
    def has_stats(self) -> bool:
        return self.kind != "horror"

    @property
    def dead(self) -> bool:
        return any(effect.death for effect in self.effects)

    @property
    def states(self) -> tuple[str, ...]:
        return ("dead",) if self.dead else self.tracks.states

    @property
    def can_last_push(self) -> bool:
        return self.tracks.in_shock and not self.dead

    def psyche(self) -> Iterator[tuple[str, PsycheEntry]]:
        """Every entry, with the name of the field that holds it."""
        for key in PSYCHE_TYPES:
            for entry in getattr(self, key):
                yield key, entry

    def faith_against(self, entry: PsycheEntry) -> Faith | None:
        """The Faith, not yet Lost, that keeps this Hunger, Vice or Woe down."""
        return next((it for it in self.faiths if it.against == entry.id and not it.lost), None)

    def with_entry(self, entry: PsycheEntry) -> Self:
        return self._with_item(psyche_key(entry), entry)

    def with_effect(self, effect: Effect) -> Self:
        return self._with_item("effects", effect)

    def without_effect(self, effect_id: str | None) -> Self:
        return replace(self, effects=tuple(it for it in self.effects if it.id != effect_id))

    def with_tracks(self, tracks: Tracks) -> Self:
        """Time spent healing a track that has been clear is not saved up against the next hurt."""
        clear = {key: 0 for key in TRACK_KEYS if 0 in (self.tracks[key], tracks[key])}
        return replace(self, tracks=tracks, mending=replace(self.mending, **clear))

    def _with_item(self, field: str, item: Item) -> Self:
        """In place of the one that has its id, or else added."""
        items: Address[tuple[Item, ...]] = Address((field,))
        there = items.item(item.id)
        changed: Self = (there.set(item) if there.read(self) else items.add(item))(self)
        return changed
