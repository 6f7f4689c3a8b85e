"""What the players know of the maps."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from rustbelt_desktop.campaign.chunks import BLANK, DIGITS, LAND, Chunk, decoded, encoded
from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.model.hex_grid import Hex
from rustbelt_desktop.model.records import find
from rustbelt_desktop.secrecy.plans import known_barriers, uncovered_backdrop, with_rooms_covered


def known_maps(maps: tuple[HexMap, ...]) -> tuple[HexMap, ...]:
    """Without those that are secret, or that only places unknown to the players lead to."""
    by_id = {each.id: each for each in maps}
    floors: dict[str | None, list[HexMap]] = {}
    for each in maps:
        floors.setdefault(each.floor_of, []).append(each)

    def spread(reached: set[str], starts: Iterable[str], openly: bool) -> None:
        waiting = list(starts)
        while waiting:
            each = by_id.get(waiting.pop())
            if each and each.id not in reached and not (openly and each.secret):
                reached.add(each.id)
                waiting += (
                    it.id for it in floors.get(each.id, ()) if not openly or it.has_known_room
                )
                waiting += (
                    place.closer_map
                    for place in each.places
                    if place.closer_map
                    and (not openly or (not place.secret and each.is_explored(place.at)))
                )

    led_to = {place.closer_map for each in maps for place in each.places}
    led_to |= {each.id for each in maps if each.floor_of}
    linked: set[str] = set()
    known: set[str] = set()
    # Of maps that lead to one another in a ring, the first is taken to be the widest.
    for each in sorted(maps, key=lambda each: each.id in led_to):
        if each.id not in linked:
            spread(linked, [each.id], openly=False)
            spread(known, [each.id], openly=True)
    return maps if len(known) == len(maps) else tuple(each for each in maps if each.id in known)


def standing_alone(hex_map: HexMap, known: tuple[HexMap, ...]) -> HexMap:
    """For a copy, which no place leads to: secret unless the original is among the `known`."""
    return hex_map if find(known, hex_map.id) else replace(hex_map, secret=True)


@lru_cache(maxsize=2048)
def _explored_chunk(chunk: Chunk) -> Chunk:
    if not chunk.unexplored:
        return chunk
    keep = int.from_bytes(decoded(chunk.unexplored).translate(b"\xff" + bytes(255)))
    known = {
        layer: encoded((int.from_bytes(decoded(getattr(chunk, layer))) & keep).to_bytes(len(BLANK)))
        for layer in LAND
    }
    return Chunk(unexplored=chunk.unexplored, **{str(key): cells for key, cells in known.items()})


def explored_map(hex_map: HexMap) -> HexMap:
    """Without the land that is unexplored, or anything that stands on it."""
    covered = with_rooms_covered(hex_map)
    chunks = tuple(map(_explored_chunk, covered.chunks))
    codes = set("".join({chunk.county for chunk in chunks}))

    def if_explored(at: Hex) -> Hex | None:
        return at if hex_map.is_explored(at) else None

    return replace(
        hex_map,
        chunks=chunks,
        backdrop=uncovered_backdrop(covered),
        barriers=tuple(known_barriers(hex_map)),
        fixtures=tuple(each for each in hex_map.fixtures if hex_map.is_explored(each.at)),
        counties=tuple(each for each in hex_map.counties if DIGITS[each.code] in codes),
        places=tuple(each for each in hex_map.places if hex_map.is_explored(each.at)),
        labels=tuple(each for each in hex_map.labels if hex_map.is_explored(each.at)),
        ways=tuple(piece for way in hex_map.ways for piece in way.carried(if_explored)),
    )
