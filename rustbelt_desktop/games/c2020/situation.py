"""What the table has said about a check, and the Check that follows from it."""

from collections.abc import Iterable
from itertools import takewhile

from msgspec.structs import replace

from rustbelt_desktop.campaign.c2020.setup import (
    HIGHEST_TN,
    MOST_MODIFIERS,
    USUAL_TN,
    Circumstance,
    Claim,
    ClaimKind,
    Modifier,
    Purpose,
    Setup,
)
from rustbelt_desktop.campaign.c2020.traits import TraitKind
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.games.c2020.check import Check, support_bonus
from rustbelt_desktop.games.c2020.ratings import (
    Rated,
    c2020_character,
    overrides_reputation,
    traits_of,
)
from rustbelt_desktop.games.c2020.tasks import chain_modifier, moves
from rustbelt_desktop.model.limits import LINE_LIMIT
from rustbelt_desktop.model.records import find, name_key
from rustbelt_desktop.model.wording import clip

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
    "retry": "Tried again",
    "other": "Modifier",
}
EDGES: dict[ClaimKind, dict[int, str]] = {
    "equipment": {2: "Futuristic", 1: "Sophisticated", -1: "Inferior"},
    "tactics": {2: "Decisive", 1: "Set up in advance", -1: "Inferior"},
}
COMMON_CIRCUMSTANCES = (
    "Time pressure",
    "Outside distraction",
    "Unusually expansive",
    "Improvised tools",
    "Constraining equipment",
)
WAS_SECRET = " (was secret)"
UNLISTED_RATING = 5


def setup_after_roll(setup: Setup) -> Setup:
    """It can be rolled again, but its secrets are out, and its gut correction and its link in a
    chain are used up."""
    known = tuple(replace(each, secret=False) for each in setup.circumstances)
    claims = tuple(claim for claim in setup.claims if claim.kind != "retry")
    return replace(setup, task="", move="begin", gut=0, claims=claims, circumstances=known)


def revealed(circumstances: Iterable[Circumstance]) -> tuple[Modifier, ...]:
    return tuple(
        Modifier(
            reason=clip(it.reason or "circumstance", LINE_LIMIT)
            + (WAS_SECRET if it.secret else ""),
            amount=it.amount,
        )
        for it in circumstances
    )


def overlap(first: Rated, second: Rated) -> str:
    """Why `first` cannot count beside `second`, if it cannot."""
    if first.id == second.id:
        return "already counted"
    if second.stat == first.id:
        return f"the Stat under {second.name}"
    return f"rests on {second.name}" if first.stat == second.id else ""


class Situation:
    """A Setup read against the campaign. Whatever it names that is gone gives way to a default."""

    def __init__(self, campaign: Campaign, setup: Setup, waiting: Setup | None = None) -> None:
        """`waiting` is the check that a compel or an inspiration has held up."""
        self.campaign, self.setup, self.waiting = campaign, setup, waiting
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
        """A Stat can stand for a Skill that is not on the sheet, and so be its own Default."""
        itself = (
            self.primary and self.primary.kind == "stat" and "defaulting" in self.setup.modes.on
        )
        return {key: it for key, it in self.traits.items() if itself or it is not self.primary}

    def _default(self) -> Rated | None:
        primary, chosen = self.primary, self.setup.default
        if not primary or (chosen == "" and "panicked" in self.setup.modes.on):
            return None
        likeliest = (primary.id,) if primary.kind == "stat" else (primary.stat, "wil", "pnk")
        defaults = self.defaults
        return next((defaults[key] for key in (chosen or "", *likeliest) if key in defaults), None)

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

    def barred(self, trait: Rated, claim: Claim | None = None) -> str:
        """Why one of the character's own Traits cannot support, if it cannot.

        Of two supports that overlap, the one that was claimed first counts.
        """
        counted = [self.rolled, self.primary if "panicked" in self.setup.modes.on else None]
        for earlier in takewhile(lambda it: it is not claim, self.setup.claims):
            other = self.traits.get(earlier.source) if earlier.kind == "support" else None
            if other and not any(overlap(other, each) for each in counted if each):
                counted.append(other)
        why = next(filter(None, (overlap(trait, each) for each in counted if each)), "")
        return why or ("overridden by a Relationship" if self._overridden(trait) else "")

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
        gear = find(self.character.gear, claim.source) if self.character else None
        if claim.kind in TYPED_KINDS:
            reason = ": ".join(filter(None, (TYPED_KINDS[claim.kind], claim.reason)))
        elif perk:
            reason, amount = perk.title, perk.bonus
        elif gear:
            reason, amount = gear.title, gear.bonus
        elif not trait:
            return None
        elif claim.kind == "distraction":
            reason = f"Distracted by {trait.label}"
            amount = -max(1, support_bonus(self.rating, trait.rating))
        elif assistant := find(self.campaign.characters, claim.assistant):
            reason = f"{assistant.title} assists with {trait.label}"
            amount = support_bonus(self.rating, trait.rating)
        elif why := self.barred(trait, claim):
            reason = f"{trait.label} cannot support: {why}"
        else:
            reason, amount = f"{trait.label} supports", support_bonus(self.rating, trait.rating)
        return Modifier(reason=reason, amount=amount if claim.amount is None else claim.amount)

    @property
    def implied(self) -> tuple[Modifier, ...]:
        """The personal modifiers that nobody has to ask for."""
        found = [chain_modifier(self.task) if self.task else None]
        panicked = "panicked" in self.setup.modes.on
        if panicked and self.primary and self.rolled and self.rolled is not self.primary:
            bonus = support_bonus(self.rating, self.primary.rating)
            found.append(Modifier(reason=f"{self.primary.label} supports", amount=bonus))
        return tuple(filter(None, found))

    @property
    def secret(self) -> bool:
        """The working would name a secret Relationship, or a secret assistant."""
        named = (
            self.primary,
            self.rolled,
            self.compel,
            *map(self.trait_claimed, self.setup.claims),
        )
        helpers = (find(self.campaign.characters, it.assistant) for it in self.setup.claims)
        return any(each and each.secret for each in named) or any(
            it and it.secret for it in helpers
        )

    def check(self, secrets_out: bool = True) -> Check:
        """Until the secrets are out, secret circumstances are left out."""
        named = self.rolled or self.primary
        return Check(
            self.rating,
            self.difficulty,
            self.setup.modes,
            (*self.implied, *filter(None, map(self.worth, self.setup.claims))),
            revealed(it for it in self.setup.circumstances if secrets_out or not it.secret),
            self.setup.gut,
            named.name if named else "Trait",
            self.fails_outright,
        )

    def turned_to(self, purpose: Purpose) -> "Situation":
        """A check that was set up waits through a compel or an inspiration, and comes back."""
        check = self.waiting
        if self.setup.purpose == "check":
            check = replace(self.setup, trait=self.primary.id if self.primary else "")
        if purpose == "check" and check:
            return Situation(self.campaign, check)
        return Situation(self.campaign, Setup(self.setup.character, purpose=purpose), check)

    def then(self, *claims: Claim, inspired: bool = False) -> Setup:
        """The check that a compel or an inspiration leads to, with what that has brought."""
        skill = next(iter(self._of_kinds(("skill",))), "")
        check = self.waiting or Setup(self.setup.character, skill)
        sources = {claim.source for claim in claims}
        others = (claim for claim in check.claims if claim.source not in sources)
        return replace(
            check,
            modes=check.modes.switched("inspired", True) if inspired else check.modes,
            claims=(*others, *claims)[-MOST_MODIFIERS:],
        )


def _pick(traits: dict[str, Rated], *wanted: str) -> Rated | None:
    return next((traits[key] for key in (*wanted, *traits) if key in traits), None)
