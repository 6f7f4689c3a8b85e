"""What falls due between scenes: withdrawal, bleeding and gangrene."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import MOST_BLOOD_LOSS, TrackKey
from rustbelt_desktop.model.records import find


@dataclass(frozen=True, slots=True)
class Toll:
    id: str
    """Of the Vice or the Effect that takes it."""
    title: str
    track: Literal["blood", "sweat"]
    amount: int
    paid: bool = False
    """It was taken already, during this scene."""


def tolls_of(character: RustbeltCharacter) -> Iterator[Toll]:
    if character.dead:
        return
    for vice in character.vices:
        if vice.in_withdrawal:
            title = f"Withdrawal: {vice.text}"
            yield Toll(vice.id, title, "sweat", vice.grip, paid=vice.withdrawal_paid)
    for effect in character.effects:
        if effect.wound:
            title = f"{effect.wound.title()}: {effect.text}"
            yield Toll(effect.id, title, "blood", effect.blood_loss)


def after_toll(
    character: RustbeltCharacter,
    cause: str | None,
    track: TrackKey,
    amount: int,
    times: int = 1,
    worsens: bool = True,
) -> RustbeltCharacter:
    """Gangrene that `worsens` costs 1 more each time that it is taken."""
    total, wound = amount * times, find(character.effects, cause)
    if worsens and wound and wound.wound == "gangrene":
        total += times * (times - 1) // 2
        worse = replace(wound, blood_loss=min(MOST_BLOOD_LOSS, wound.blood_loss + times))
        character = character.with_effect(worse)
    return character.with_tracks(character.tracks.hit(**{track: total}))


def with_tolls_due(character: RustbeltCharacter) -> RustbeltCharacter:
    """In a new scene, nothing has been paid for withdrawal yet."""
    vices = (replace(vice, withdrawal_paid=False) for vice in character.vices)
    return replace(character, vices=tuple(vices))


def is_in_play(character: RustbeltCharacter, present: Collection[str]) -> bool:
    """Whether their tolls fall due. A player's character pays even when out of the scene."""
    return not present or character.id in present or character.is_player_character
