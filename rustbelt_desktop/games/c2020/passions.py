"""Passions fade at the end of each evening's game."""

from collections.abc import Collection

from msgspec.structs import replace

from rustbelt_desktop.campaign.c2020.character import C2020Character
from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import CHARACTERS, Edit, in_one_step
from rustbelt_desktop.games.c2020.ratings import c2020_cast
from rustbelt_desktop.log.lines import add_to_log

DECAY = 1


def passionate(campaign: Campaign) -> list[C2020Character]:
    """Those who have a Passion left to fade."""
    return [each for each in c2020_cast(campaign) if any(it.rating for it in each.passions)]


def faded(character: C2020Character, amount: int) -> C2020Character:
    passions = (replace(it, rating=max(0, it.rating - amount)) for it in character.passions)
    return replace(character, passions=tuple(passions))


def decay_words(character: C2020Character, amount: int) -> str:
    pairs = zip(character.passions, faded(character, amount).passions, strict=True)
    changes = (f"{old.title} {old.rating} → {new.rating}" for old, new in pairs if old.rating)
    return f"{character.title}: {', '.join(changes)}"


def end_the_game(amount: int = DECAY, absent: Collection[str] = ()) -> Edit:
    def end(campaign: Campaign) -> Campaign:
        present = {each.id: each for each in passionate(campaign) if each.id not in absent}
        entry = LogEntry(
            text=f"The game ends, and Passions fall by {amount}",
            working="\n".join(decay_words(each, amount) for each in present.values()),
            about=tuple(present),
        )
        fading: Edit = CHARACTERS.update(
            lambda cast: tuple(
                faded(present[it.id], amount) if it.id in present else it for it in cast
            )
        )
        return in_one_step(fading, add_to_log(entry))(campaign)

    return end
