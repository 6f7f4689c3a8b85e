"""Maps and their places as kinds of entry, and the party's marker."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from rustbelt_desktop.campaign.hex_map import HexMap, Place
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import CAMPAIGN
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.interface.kinds import Holding, InnerKind, Kind
from rustbelt_desktop.secrecy.maps import known_maps, standing_alone

if TYPE_CHECKING:
    from rustbelt_desktop.files.markdown import MarkdownFile


class _Maps(Kind[HexMap]):
    key, noun, address = "maps", "map", CAMPAIGN.field(lambda it: it.maps)
    exported = copied = True

    def to_copy(self, source: Campaign, ids: Collection[str]) -> tuple[HexMap, ...]:
        """One that the players knew nothing of stays a secret, though its place is left behind."""
        floors = {it.id for it in source.maps if it.floor_of in ids}
        ids = {*ids, *floors}
        chosen, known = super().to_copy(source, ids), known_maps(source.maps)
        exposed = {it.id for it in known_maps(chosen)}
        return tuple(standing_alone(it, known) if it.id in exposed else it for it in chosen)

    def picture(self, campaign: Campaign, entry: HexMap) -> tuple[str, bytes]:
        from rustbelt_desktop.maps.art.svg import map_svg

        return ".svg", map_svg(campaign, entry)

    def write(self, file: "MarkdownFile", games: Games, campaign: Campaign, entry: HexMap) -> None:
        from rustbelt_desktop.maps.markdown import write_map

        write_map(file, campaign, entry)


MAP_KIND = _Maps()


class _Places(InnerKind[HexMap, Place]):
    key, noun, address, within = "places", "place", MAP_KIND.address, MAP_KIND
    exported = True

    def inside(self, outer: HexMap) -> Sequence[Place]:
        return outer.places

    def properties(self, games: Games, entry: Place) -> dict[str, str | int]:
        return {"kind": entry.kind.replace("_", " ")}

    def write(self, file: "MarkdownFile", games: Games, campaign: Campaign, entry: Place) -> None:
        from rustbelt_desktop.maps.markdown import write_place

        write_place(file, campaign, entry)


class _Party(Holding):
    noun, address, searched = "party", CAMPAIGN.field(lambda it: it.party), False


PLACE_KIND = _Places()
MAP_HOLDINGS = (MAP_KIND, PLACE_KIND, _Party())
