"""Making an entry of which only the name is known."""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec.structs import replace

from rustbelt_desktop.campaign.hex_map import HexMap, Place
from rustbelt_desktop.campaign.note import FACTION, LORE, THREAD, Note
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import CHARACTERS, Edit, in_one_step
from rustbelt_desktop.interface.game import Game
from rustbelt_desktop.maps.kinds import MAP_KIND
from rustbelt_desktop.model.hex_grid import Hex
from rustbelt_desktop.model.records import Filed, find
from rustbelt_desktop.prose.reading import plain_text
from rustbelt_desktop.world.kinds import NOTES

Makeable = Literal["note", "NPC", "place", "faction", "thread", "player's character"]
FROM_A_LINK: tuple[Makeable, ...] = ("note", "NPC", "place", "faction", "thread")
NOTE_KINDS = {"note": LORE, "faction": FACTION, "thread": THREAD}
PLACES_APART = 3


def with_article(what: Makeable) -> str:
    return f"an {what}" if what == "NPC" else f"a {what}"


def make_entry(
    campaign: Campaign,
    game: Game[Any],
    what: Makeable,
    name: str,
    secret: bool = False,
    about: str = "",
) -> tuple[Filed, Edit]:
    """The entry, and the edit that adds it. A character is one of `game`. `about` is prose."""
    if what == "place":
        return _make_place(campaign, Place(name=name, description=about, secret=secret))
    if what in NOTE_KINDS:
        note = Note(name=name, kind=NOTE_KINDS[what], text=about, secret=secret)
        return note, NOTES.add(note)
    blank = game.blank_npc(name) if what == "NPC" else replace(game.new_character(), name=name)
    character = replace(blank, secret=secret, concept=" ".join(plain_text(campaign, about).split()))
    return character, CHARACTERS.add(character)


def _make_place(campaign: Campaign, place: Place) -> tuple[Filed, Edit]:
    """Near the middle of the party's map, or the first. With no map, on a blank one."""
    maps = [it for it in campaign.maps if not it.archived]
    existing = find(maps, campaign.party.map if campaign.party else None) or next(iter(maps), None)
    hex_map = existing or HexMap(name="The region", columns=24, rows=16)
    taken = {place.at for place in hex_map.places}
    at = next((at for at in _from_the_middle(hex_map) if at not in taken), (0, 0))
    place = place.moved_to(at)
    add = MAP_KIND.address.item(hex_map.id).field(lambda it: it.places).add(place)
    return place, add if existing else in_one_step(MAP_KIND.address.add(hex_map), add)


def _from_the_middle(hex_map: HexMap) -> Iterator[Hex]:
    """Far enough apart for their names to be read."""
    spots = (
        (column, row)
        for column in range(0, hex_map.columns, PLACES_APART)
        for row in range(0, hex_map.rows, PLACES_APART)
    )
    across, down = hex_map.columns / 2, hex_map.rows / 2
    yield from sorted(spots, key=lambda at: (at[0] - across) ** 2 + (at[1] - down) ** 2)
