"""What falls due between scenes: withdrawal, bleeding and gangrene."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import MOST_BLOOD_LOSS


@dataclass(frozen=True, slots=True)
class Toll:
    id: str
    """Of the Vice or the Effect that takes it."""
    title: str
    track: Literal["blood", "sweat"]
    amount: int
    can_worsen: bool = False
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
            yield Toll(effect.id, title, "blood", effect.blood_loss, effect.wound == "gangrene")


def after_scene(
    character: RustbeltCharacter, amounts: Mapping[str, int], worsened: Collection[str] = ()
) -> RustbeltCharacter:
    """Take the tolls that `amounts` names. Gangrene that has `worsened` costs 1 more next time."""
    tracks = character.tracks
    for toll in tolls_of(character):
        tracks = tracks.hit(**{toll.track: amounts.get(toll.id, 0)})
    effects = (
        replace(it, blood_loss=min(MOST_BLOOD_LOSS, it.blood_loss + 1)) if it.id in worsened else it
        for it in character.effects
    )
    vices = (replace(vice, withdrawal_paid=False) for vice in character.vices)
    return replace(character.with_tracks(tracks), effects=tuple(effects), vices=tuple(vices))


def is_in_play(character: RustbeltCharacter, present: Collection[str]) -> bool:
    """Whether their tolls fall due. A player's character pays even when out of the scene."""
    return not present or character.id in present or character.is_player_character
