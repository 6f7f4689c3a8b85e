"""The number and the tick beside each kind of Psyche entry."""

from msgspec.structs import replace

from rustbelt_desktop.campaign.rustbelt.psyche import Limit, PsycheEntry, Woe, psyche_key

RATINGS = {
    "hungers": ("frustration", "Frustration"),
    "vices": ("grip", "Grip"),
    "faiths": ("marks", "Marks"),
    "woes": ("deepness", "Deepness"),
}
"""The number beside each kind of entry: its field and its name."""
STRIKES = {"faiths": ("lost", "Lost"), "woes": ("healed", "Healed"), "limits": ("lost", "Lost")}
"""The tick that puts a line through each kind: its field and its name."""
OPPOSABLE = ("hungers", "vices", "woes")


def rated(entry: PsycheEntry, rating: int) -> PsycheEntry:
    if isinstance(entry, Woe):
        return entry.at_deepness(rating)
    return replace(entry, **{RATINGS[psyche_key(entry)][0]: rating})


def is_lost_for_good(entry: PsycheEntry) -> bool:
    return isinstance(entry, Limit) and entry.lost
