"""The steps that choices are made of. Each asks what it needs, and suggests the book's number."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import TRACK_LENGTH
from rustbelt_desktop.campaign.rustbelt.psyche import (
    HIGHEST_DEEPNESS,
    HIGHEST_GRIP,
    Faith,
    Hunger,
    Limit,
    PsycheEntry,
    Vice,
    Woe,
    psyche_key,
)
from rustbelt_desktop.games.rustbelt.guides import psyche_guides
from rustbelt_desktop.games.rustbelt.psyche import RATINGS, rated
from rustbelt_desktop.model.shape import fields_of

MOST_MARKS = fields_of(Faith)["marks"].most or 0


@dataclass(frozen=True, slots=True)
class Words:
    """A text that the player is asked for."""

    label: str
    default: str = ""
    prompt: str = ""


@dataclass(frozen=True, slots=True)
class Number:
    """A number that the player is asked for, with the book's as its default."""

    label: str
    default: int
    least: int = 0
    most: int = MOST_MARKS


Prompt = Words | Number
Answers = Mapping[str, Any]
"""By each question's label."""


@dataclass(frozen=True, slots=True)
class ChoiceStep:
    """One change to a character, and what must be asked to make it."""

    questions: tuple[Prompt, ...]
    act: Callable[..., RustbeltCharacter]
    """Takes the character, then the answer to each question."""

    def taken(self, character: RustbeltCharacter, answers: Answers) -> RustbeltCharacter:
        return self.act(character, *(answers.get(it.label, it.default) for it in self.questions))


def becomes(entry: PsycheEntry) -> ChoiceStep:
    return ChoiceStep((), lambda character: character.with_entry(entry))


def take_woe(prompt: str, regrets: Vice | None = None) -> ChoiceStep:
    return ChoiceStep(
        (Words("New Woe", prompt=prompt), Number("Deepness", 1, 1, HIGHEST_DEEPNESS)),
        lambda character, text, deepness: character.with_entry(
            Woe(text=text, deepness=deepness, regrets=regrets.id if regrets else None)
        ),
    )


def take_faith(prompt: str, against: PsycheEntry | None = None) -> ChoiceStep:
    return ChoiceStep(
        (Words("New Faith", prompt=prompt),),
        lambda character, text: character.with_entry(
            Faith(text=text, against=against.id if against else None)
        ),
    )


def take_vice() -> ChoiceStep:
    return ChoiceStep(
        (Words("New Vice", prompt="What felt so good?"), Number("Grip", 1, 1, HIGHEST_GRIP)),
        lambda character, text, grip: character.with_entry(Vice(text=text, grip=grip)),
    )


def reword(entry: Faith | Limit) -> ChoiceStep:
    return ChoiceStep(
        (Words(f"The {psyche_guides()[psyche_key(entry)].name} now", entry.text),),
        lambda character, text: character.with_entry(replace(entry, text=text)),
    )


def take_tears(tears: int, label: str = "Tears taken") -> ChoiceStep:
    return ChoiceStep(
        (Number(label, tears),),
        lambda character, taken: character.with_tracks(character.tracks.hit(tears=taken)),
    )


def outburst() -> ChoiceStep:
    return ChoiceStep(
        (Number("Tears purged", 0, 0, TRACK_LENGTH),),
        lambda character, purged: character.with_tracks(character.tracks.healed(tears=purged)),
    )


def suppress(entry: Hunger | Faith) -> tuple[ChoiceStep, ...]:
    """The mark comes first, so the Tears run 1, 2, 3."""
    marks = min(MOST_MARKS, entry.rating + 1)
    return becomes(rated(entry, marks)), take_tears(marks)


def ease(entry: PsycheEntry) -> ChoiceStep:
    label = f"{RATINGS[psyche_key(entry)][1]} removed"
    return ChoiceStep(
        (Number(label, min(1, entry.rating), 0, entry.rating),),
        lambda character, less: character.with_entry(rated(entry, entry.rating - less)),
    )


def deepen(woe: Woe, deepness: int) -> ChoiceStep:
    return ChoiceStep(
        (Number("Deepness now", min(HIGHEST_DEEPNESS, deepness), 1, HIGHEST_DEEPNESS),),
        lambda character, now: character.with_entry(replace(woe.at_deepness(now), healed=False)),
    )


def hold_back(faith: Faith, woe: Woe) -> ChoiceStep:
    return ChoiceStep(
        (Number("Tears held back", woe.deepness),),
        lambda character, held: character.with_entry(
            replace(faith, held_tears=min(MOST_MARKS, faith.held_tears + held))
        ),
    )


def lose_faith(faith: Faith) -> tuple[ChoiceStep, ...]:
    """Whatever it held back comes due."""
    lost = becomes(replace(faith, lost=True, held_tears=0))
    return (lost, take_tears(faith.held_tears, "Tears let in")) if faith.held_tears else (lost,)


def indulge(vice: Vice) -> ChoiceStep:
    def act(character: RustbeltCharacter, grip: int) -> RustbeltCharacter:
        woes = (replace(it, healed=True) if it.regrets == vice.id else it for it in character.woes)
        fed = replace(vice, grip=grip, withdrawal=False, withdrawal_paid=False)
        return replace(character, woes=tuple(woes)).with_entry(fed)

    return ChoiceStep((Number("Grip now", min(HIGHEST_GRIP, vice.grip + 1), 0, HIGHEST_GRIP),), act)


def resist(vice: Vice, loosens: bool = False) -> ChoiceStep:
    """Withdrawal is taken at the old Grip. Only then does a Faith against the Vice loosen it."""

    def act(character: RustbeltCharacter, sweat: int, grip: int = vice.grip) -> RustbeltCharacter:
        paid = vice.withdrawal_paid or sweat > 0
        denied = replace(vice, grip=grip, withdrawal=grip > 0, withdrawal_paid=paid and grip > 0)
        return character.with_tracks(character.tracks.hit(sweat=sweat)).with_entry(denied)

    sweat = Number("Sweat of withdrawal", vice.grip)
    grip = Number("Grip now", vice.grip - 1, 0, HIGHEST_GRIP)
    return ChoiceStep((sweat, grip) if loosens else (sweat,), act)
