"""Copying pencilled sheets back into the campaign after a game on paper."""

from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import TRACK_KEYS, Tracks
from rustbelt_desktop.campaign.rustbelt.psyche import Faith, PsycheEntry, psyche_key
from rustbelt_desktop.edits import Edit, no_change
from rustbelt_desktop.games.rustbelt.cast import can_roll
from rustbelt_desktop.games.rustbelt.changes import Change, apply_changes
from rustbelt_desktop.games.rustbelt.psyche import RATINGS, STRIKES, is_lost_for_good, rated
from rustbelt_desktop.model.shape import fields_of

RATING, STRIKE = "rating", "strike"


@dataclass(frozen=True, slots=True)
class SheetLine:
    """A character's tracks, or one of its Psyche entries.

    A cell is named by a track's key, or is RATING or STRIKE.
    """

    character: RustbeltCharacter
    entry: PsycheEntry | None = None

    @property
    def key(self) -> tuple[str, str]:
        return self.character.id, self.entry.id if self.entry else ""

    def name(self, cell: str) -> str:
        """What the sheet calls this cell; nothing if the line has no such cell."""
        if self.entry is None:
            return cell.title() if cell in TRACK_KEYS else ""
        if cell == RATING and isinstance(self.entry, Faith) and not self.entry.lost:
            return ""
        names = {RATING: RATINGS, STRIKE: STRIKES}.get(cell, {})
        return names.get(psyche_key(self.entry), ("", ""))[1]

    def value(self, cell: str) -> int:
        if self.entry is None:
            return int(getattr(self.character.tracks, cell))
        return self.entry.rating if cell == RATING else self.entry.struck

    def most(self, cell: str) -> int:
        if self.entry is None:
            return fields_of(Tracks)[cell].most or 0
        return fields_of(type(self.entry))[RATINGS[psyche_key(self.entry)][0]].most or 0

    def is_fixed(self, cell: str) -> bool:
        return cell == STRIKE and self.entry is not None and is_lost_for_good(self.entry)

    def write(self, cell: str, value: int, how: str) -> Edit:
        if value == self.value(cell) or self.is_fixed(cell):
            return no_change
        if self.entry is None:
            after = self.character.with_tracks(replace(self.character.tracks, **{cell: value}))
        elif cell == RATING:
            after = self.character.with_entry(rated(self.entry, value))
        else:
            field = STRIKES[psyche_key(self.entry)][0]
            after = self.character.with_entry(replace(self.entry, **{field: bool(value)}))
        return apply_changes(f"{after.title}: {how}", [Change(self.character, after)])


def sheet_lines(campaign: Campaign) -> Iterator[SheetLine]:
    """Player characters first, each in the order of the printed sheet."""
    cast = (it for it in filter(can_roll, campaign.characters) if not it.archived)
    for character in sorted(cast, key=lambda each: not each.is_player_character):
        yield SheetLine(character)
        yield from (SheetLine(character, entry) for _, entry in character.psyche())
