"""The checks that the GM has prepared in a scene."""

from rustbelt_desktop.campaign.c2020.modes import Modes
from rustbelt_desktop.campaign.c2020.scene import SceneCheck
from rustbelt_desktop.campaign.c2020.setup import Circumstance, Setup
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.games.c2020.ratings import c2020_character, traits_of
from rustbelt_desktop.model.records import find, name_key
from rustbelt_desktop.model.wording import duration, signed
from rustbelt_desktop.yarns.expected_checks import in_plain_words
from rustbelt_desktop.yarns.kinds import SCENE_KIND


def prepared_check(campaign: Campaign, check_id: str) -> SceneCheck | None:
    """With its texts in plain words."""
    scenes = SCENE_KIND.entries(campaign) if check_id else ()
    found = find((check for scene in scenes for check in scene.c2020.checks), check_id)
    return found and in_plain_words(campaign, found)


def prepared_setup(campaign: Campaign, check: SceneCheck, character_id: str) -> Setup:
    """Someone who lacks its Trait Defaults to its Stat. WIL and PNK stand for each other."""
    character = c2020_character(campaign, character_id)
    traits = traits_of(campaign, character) if character else {}
    wanted = name_key(check.trait)
    named = next((key for key, it in traits.items() if name_key(it.name) == wanted), "")
    stat = check.stat if check.stat in traits else {"wil": "pnk", "pnk": "wil"}.get(check.stat, "")
    return Setup(
        character_id,
        named or stat,
        difficulty=check.difficulty,
        modes=Modes().switched("defaulting", bool(wanted and not named)),
        circumstances=tuple(
            Circumstance(it.reason, it.amount, it.unknown) for it in check.circumstances
        ),
        prepared=check.id,
    )


def prepared_terms(check: SceneCheck) -> str:
    """Such as "Surgery (or TEK), TN 15; Time pressure +1; takes 2 hours"."""
    stat, trait = check.stat.upper(), check.trait.strip()
    terms = (
        f"{f'{trait} (or {stat})' if trait else stat}, TN {check.difficulty}",
        *(
            f"{it.reason or 'circumstance'} {signed(it.amount)}{' (secret)' if it.unknown else ''}"
            for it in check.circumstances
        ),
        f"takes {duration(check.seconds)}" if check.seconds else "",
        f"needs {check.tools}" if check.tools else "",
    )
    return "; ".join(filter(None, terms))
