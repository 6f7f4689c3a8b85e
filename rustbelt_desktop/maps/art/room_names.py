"""The number in each room of a plan, and its name where that fits."""

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.maps.art.marks import INK, Stamps
from rustbelt_desktop.maps.art.spacing import Spacing, box_around
from rustbelt_desktop.maps.art.symbols import SECRET_PURPLE, number_symbol
from rustbelt_desktop.maps.plans.rooms import usual_name
from rustbelt_desktop.model.hex_grid import Bounds
from rustbelt_desktop.model.wording import shorten

LONGEST_NAME = 30


def put_room_names(spacing: Spacing, plan: HexMap, size: float) -> None:
    """A room that is too small for its number at this size goes without."""
    for place, room in plan.rooms:
        area, number = room.largest.bounds, str(room.number)
        if max(area.right - area.left, area.bottom - area.top) < 1.5 * size:
            continue
        colour = SECRET_PURPLE if place.secret else INK
        x, y = (area.left + area.right) / 2, (area.top + area.bottom) / 2
        wide, tall = spacing.extent(number, size, "bold")
        radius = max(wide, tall) * 0.56
        says_nothing = place.name in (usual_name(room), f"No. {number}")
        name = "" if says_nothing else shorten(place.name, LONGEST_NAME)
        lines = _fitting(spacing, name, size, area, 2 * radius)
        y -= len(lines) * tall / 2
        disc = box_around((x, y), 2 * radius, 2 * radius)
        if not spacing.is_clear(disc):
            continue
        symbol = number_symbol(spacing.look.ink(colour))
        spacing.put(disc, Stamps(symbol, ((x, y),), radius), place.id)
        box = box_around((x, y), wide, tall)
        spacing.put(box, spacing.caption(number, box, size, "bold", colour, halo=None), place.id)
        for index, line in enumerate(lines):
            middle = x, disc.bottom + (index + 0.52) * tall
            box = box_around(middle, *spacing.extent(line, size, "regular"))
            spacing.put(
                box, spacing.caption(line, box, size, "regular", colour, "#FFFFFF"), place.id
            )


def _fitting(spacing: Spacing, name: str, size: float, area: Bounds, above: float) -> list[str]:
    """The name on one line or two, or on none."""
    for text in (name, "\n".join(name.rsplit(" ", 1))) if name else ():
        wide, tall = spacing.extent(text, size, "regular")
        if wide < area.right - area.left - 0.2 and tall + above < area.bottom - area.top - 0.2:
            return text.split("\n")
    return []
