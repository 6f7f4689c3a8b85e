"""Ideas for a place on a map, from the Oracle's generator of places."""

from random import Random

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.dice.source import RandomDice
from rustbelt_desktop.games.rustbelt.generators.library import Library

SECRETS = {"place/watch-out-for": "Watch out for", "place/who-is-here": "Here"}


def place_idea(campaign: Campaign, rng: Random) -> tuple[str, str]:
    """What is noticed first, and a danger or a person that is not."""
    library, dice = Library(campaign.tables), RandomDice(rng.getrandbits(64))
    key = rng.choice(list(SECRETS))
    noticed, hidden = (
        library.roll(library.built_in(each), dice).text
        for each in ("place/first-thing-you-notice", key)
    )
    return noticed, f"{SECRETS[key]}: {hidden}"
