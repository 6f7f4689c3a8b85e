"""What the table has said about a check, and the Check that follows from it."""

from dataclasses import dataclass, field, replace
from typing import Literal

from rustbelt_desktop.campaign.c2020.records import HIGHEST_TN, USUAL_TN, Modifier, Task
from rustbelt_desktop.campaign.c2020.traits import TraitKind
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.games.c2020.check import Check, Modes, support_bonus
from rustbelt_desktop.games.c2020.ratings import (
    Rated,
    c2020_character,
    overrides_reputation,
    traits_of,
)
from rustbelt_desktop.games.c2020.tasks import Move, chain_modifier, difficulty_for, moves, part_for
from rustbelt_desktop.model.records import find, name_key

Purpose = Literal["check", "compel", "inspiration", "recognition"]
ClaimKind = Literal["support", "assistant", "perk", "distraction", "equipment", "tactics", "other"]

COMPELLING: tuple[TraitKind, ...] = ("personality", "passion", "relationship")
ROLLED_FOR: dict[Purpose, tuple[TraitKind, ...]] = {
    "inspiration": ("passion", "relationship"),
    "recognition": ("reputation",),
}
INSPIRATION_TNS = {6: "obvious", 9: "mild"}
COMPEL_MARGIN = 3
TYPED_KINDS: dict[ClaimKind, str] = {
    "equipment": "Equipment",
    "tactics": "Tactics",
    "other": "Modifier",
}
EDGES: dict[ClaimKind, dict[int, str]] = {
    "equipment": {2: "Futuristic", 1: "Sophisticated", -1: "Inferior"},
    "tactics": {2: "Decisive", 1: "Set up in advance", -1: "Inferior"},
}
UNLISTED_RATING = 5


@dataclass(frozen=True, slots=True)
class Claim:
    """A personal modifier that someone asks for."""

    kind: ClaimKind
    source: str = ""
    """The Trait or the Perk that it is worked out from."""
    assistant: str = ""
    reason: str = ""
    amount: int | None = None
    """Typed, in place of what is worked out."""


@dataclass(frozen=True, slots=True)
class Circumstance:
    """Something in the fiction that makes a check easier or harder."""

    reason: str = ""
    amount: int = 1
    secret: bool = False


@dataclass(frozen=True, slots=True)
class Setup:
    """What the GM has chosen for a check, by ids and numbers alone."""

    character: str = ""
    trait: str = ""
    purpose: Purpose = "check"
    rating: int | None = None
    """Typed, in place of that of the Trait rolled."""
    difficulty: int | None = None
    """Typed, in place of the usual one for the purpose."""
    modes: Modes = field(default_factory=Modes)
    default: str | None = None
    """The Trait to Default to: None for the likeliest, and empty if there is none."""
    compel: str = ""
    facing: str = ""
    claims: tuple[Claim, ...] = ()
    circumstances: tuple[Circumstance, ...] = ()
    gut: int = 0
    task: str = ""
    move: Move = "begin"


def setup_after_roll(setup: Setup) -> Setup:
    """It can be rolled again, but its secrets are out, and its gut correction and its link in a
    chain are used up."""
    revealed = tuple(replace(each, secret=False) for each in setup.circumstances)
    return replace(setup, task="", gut=0, circumstances=revealed)


def task_setup(task: Task, move: Move) -> Setup:
    """The same part is checked again under the same circumstances."""
    part = part_for(task, move)
    again = task.attempts[-1].circumstances if move in ("continue", "self_interrupt") else ()
    return Setup(
        task.character,
        part.source if part else "",
        difficulty=difficulty_for(task, move),
        circumstances=tuple(Circumstance(each.reason, each.amount) for each in again),
        task=task.id,
        move=move,
    )


class Situation:
    """A Setup read against the campaign. Whatever it names that is gone gives way to a default."""

    def __init__(self, campaign: Campaign, setup: Setup) -> None:
        self.campaign, self.setup = campaign, setup
        self.character = c2020_character(campaign, setup.character)
        self.traits = traits_of(campaign, self.character) if self.character else {}
        self.compelling = self._of_kinds(COMPELLING) if setup.purpose == "compel" else {}
        self.compel = _pick(self.compelling, setup.compel)
        self.choices = self._of_kinds(ROLLED_FOR.get(setup.purpose))
        self.choices.pop(self.compel.id if self.compel else "", None)
        self.primary = _pick(self.choices, setup.trait, *(("wil", "pnk") if self.compel else ()))
        self.rolled = self._default() if setup.modes.defaults else self.primary
        task = find(campaign.c2020.tasks, setup.task)
        self.task = task if task and setup.move in moves(task) else None

    def _of_kinds(self, kinds: tuple[TraitKind, ...] | None) -> dict[str, Rated]:
        return {key: it for key, it in self.traits.items() if not kinds or it.kind in kinds}

    @property
    def defaults(self) -> dict[str, Rated]:
        return {key: it for key, it in self.traits.items() if it is not self.primary}

    def _default(self) -> Rated | None:
        if not self.primary or (self.setup.default == "" and "panicked" in self.setup.modes.on):
            return None
        return _pick(self.defaults, self.setup.default or "", self.primary.stat)

    @property
    def rating(self) -> int:
        if self.setup.rating is not None:
            return self.setup.rating
        return self.rolled.rating if self.rolled else UNLISTED_RATING

    @property
    def difficulty(self) -> int:
        if self.setup.difficulty is not None:
            return self.setup.difficulty
        if self.compel:
            return min(HIGHEST_TN, self.compel.rating + COMPEL_MARGIN)
        return min(INSPIRATION_TNS) if self.setup.purpose == "inspiration" else USUAL_TN

    @property
    def fails_outright(self) -> bool:
        """Panicked, with nothing to Default to."""
        return bool(self.primary and not self.rolled)

    @property
    def obstacle(self) -> str:
        """Why there is no check to make, if there is none."""
        if self.character and self.setup.purpose == "compel" and not self.compel:
            return "A compel needs a Personality trait, a Passion or a Relationship."
        if self.character and not self.primary:
            wanted = (
                "Reputation" if self.setup.purpose == "recognition" else "Passion or a Relationship"
            )
            return f"Add a {wanted} on the Cast page first."
        if self.rolled and self._overridden(self.rolled):
            return "They share a Relationship, which overrides any Reputation between them."
        return ""

    @property
    def reputation_counts(self) -> bool:
        """So it matters whom the character is facing."""
        used = (self.rolled, *(self.traits.get(claim.source) for claim in self.setup.claims))
        return any(each and each.kind == "reputation" for each in used)

    def _overridden(self, trait: Rated) -> bool:
        return trait.kind == "reputation" and overrides_reputation(
            self.campaign, self.setup.character, self.setup.facing
        )

    def barred(self, trait: Rated) -> str:
        """Why one of the character's own Traits cannot support, if it cannot."""
        counted = [self.rolled, self.primary if "panicked" in self.setup.modes.on else None]
        if trait in counted:
            return "already counted"
        if any(each and each.stat == trait.id for each in counted):
            return "the Skill's own Stat"
        return "overridden by a Relationship" if self._overridden(trait) else ""

    def assistant_traits(self, character_id: str) -> dict[str, Rated]:
        assistant = c2020_character(self.campaign, character_id)
        return traits_of(self.campaign, assistant) if assistant else {}

    def assistance(self, character_id: str) -> Claim:
        """With the assistant's Trait of the same name, or else the Stat that it rests on."""
        theirs, rolled = self.assistant_traits(character_id), self.rolled
        alike = (
            key
            for key, it in theirs.items()
            if rolled and name_key(it.name) == name_key(rolled.name)
        )
        trait = _pick(theirs, *alike, rolled.stat if rolled else "")
        return Claim("assistant", trait.id if trait else "", character_id)

    def trait_claimed(self, claim: Claim) -> Rated | None:
        traits = self.assistant_traits(claim.assistant) if claim.assistant else self.traits
        return traits.get(claim.source)

    def worth(self, claim: Claim) -> Modifier | None:
        """None if what it rests on is gone."""
        trait, amount = self.trait_claimed(claim), 0
        perk = find(self.character.held_perks, claim.source) if self.character else None
        if claim.kind in TYPED_KINDS:
            reason = ": ".join(filter(None, (TYPED_KINDS[claim.kind], claim.reason)))
        elif perk:
            reason, amount = perk.title, perk.bonus
        elif not trait:
            return None
        elif claim.kind == "distraction":
            reason = f"Distracted by {trait.label}"
            amount = -max(1, support_bonus(self.rating, trait.rating))
        elif assistant := find(self.campaign.characters, claim.assistant):
            reason = f"{assistant.title} assists with {trait.label}"
            amount = support_bonus(self.rating, trait.rating)
        elif why := self.barred(trait):
            reason = f"{trait.label} cannot support: {why}"
        else:
            reason, amount = f"{trait.label} supports", support_bonus(self.rating, trait.rating)
        return Modifier(reason=reason, amount=amount if claim.amount is None else claim.amount)

    @property
    def implied(self) -> tuple[Modifier, ...]:
        """The personal modifiers that nobody has to ask for."""
        found = [chain_modifier(self.task) if self.task else None]
        if self.primary and self.rolled and "panicked" in self.setup.modes.on:
            bonus = support_bonus(self.rating, self.primary.rating)
            found.append(Modifier(reason=f"{self.primary.label} supports", amount=bonus))
        return tuple(filter(None, found))

    @property
    def secret(self) -> bool:
        """The working would name a secret Relationship."""
        named = (
            self.primary,
            self.rolled,
            self.compel,
            *map(self.trait_claimed, self.setup.claims),
        )
        return any(each and each.secret for each in named)

    def check(self, revealed: bool = True) -> Check:
        """Until they are `revealed`, secret circumstances are left out."""
        circumstances = tuple(
            Modifier(
                reason=(it.reason or "circumstance") + (" (was secret)" if it.secret else ""),
                amount=it.amount,
            )
            for it in self.setup.circumstances
            if revealed or not it.secret
        )
        return Check(
            self.rating,
            self.difficulty,
            self.setup.modes,
            (*self.implied, *filter(None, map(self.worth, self.setup.claims))),
            circumstances,
            self.setup.gut,
            self.rolled.name if self.rolled else "Trait",
        )

    def then(self, *claims: Claim, inspired: bool = False) -> Setup:
        """The ordinary check that a compel or an inspiration leads to."""
        modes = Modes().switched("inspired", inspired)
        skill = next(iter(self._of_kinds(("skill",))), "")
        return Setup(self.setup.character, skill, modes=modes, claims=claims)


def _pick(traits: dict[str, Rated], *wanted: str) -> Rated | None:
    return next((traits[key] for key in (*wanted, *traits) if key in traits), None)
