"""Reading back the summary of an attack or an enhancement, from a roster or a returned sheet."""

import re

from msgspec.structs import replace

from rustbelt_desktop.campaign.hundred_lite.attributes import (
    ATTRIBUTE_KEYS,
    HIGHEST_RATING,
    AttributeKey,
)
from rustbelt_desktop.campaign.hundred_lite.character import MOST_DAMAGE_DICE, Attack, Enhancement
from rustbelt_desktop.files.cells import whole_number
from rustbelt_desktop.model.errors import InputError, quoted
from rustbelt_desktop.model.wording import listed

_WORD = "body|mind|will|lethal|persistent"
DAMAGE = re.compile(
    rf"\((\d{{1,9}})d10((?:[ ,]+\w+){{0,3}})\)$|\b(\d{{1,3}})d10((?:[ ,]+(?:{_WORD})){{0,3}})$",
    re.IGNORECASE,
)
"""The dice and the words after them: any in brackets, or else only those that it knows."""
RESISTS = re.compile(r"\(resists (\d{1,9})( \w+)?\)$", re.IGNORECASE)


def _attribute_among(words: list[str]) -> AttributeKey:
    if unknown := [word for word in words if word not in ATTRIBUTE_KEYS]:
        names = listed((key.title() for key in ATTRIBUTE_KEYS), "or")
        raise InputError(f"{quoted(unknown[0])} is not {names}")
    return next((key for key in ATTRIBUTE_KEYS if key in words), "body")


def attack_from(old: Attack, summary: str) -> Attack:
    """Such as `Shotgun (3d10 Body, lethal)` or `Bite 1d10`."""
    if not (found := DAMAGE.search(summary)):
        return replace(old, text=summary)
    words = re.findall(r"\w+", (found[2] or found[4] or "").lower())
    return replace(
        old,
        text=summary[: found.start()].rstrip(": "),
        dice=whole_number(found[1] or found[3], "The number of damage dice", 1, MOST_DAMAGE_DICE),
        harms=_attribute_among([it for it in words if it not in ("lethal", "persistent")]),
        lethal="lethal" in words,
        persistent="persistent" in words,
    )


def enhancement_from(old: Enhancement, summary: str) -> Enhancement:
    """Such as `Leather coat (resists 5 Body)`."""
    if not (found := RESISTS.search(summary)):
        return replace(old, text=summary)
    return replace(
        old,
        text=summary[: found.start()].rstrip(),
        resists=whole_number(found[1], "Resists", 0, HIGHEST_RATING),
        protects=_attribute_among((found[2] or "").lower().split()),
    )
