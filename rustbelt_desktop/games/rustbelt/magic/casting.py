"""Casting a spell: the Rust check, the roll, and Give or Push."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.components import DAY, MINUTE, Drug, Focus
from rustbelt_desktop.campaign.rustbelt.condition import Effect
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.campaign.rustbelt.workshop import Art
from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.games.rustbelt.cast import rustbelt_cast
from rustbelt_desktop.games.rustbelt.magic.arts import leaves_a_bonus
from rustbelt_desktop.games.rustbelt.magic.consequences import Bearer, Consequence
from rustbelt_desktop.games.rustbelt.magic.costing import at_hand
from rustbelt_desktop.games.rustbelt.magic.describing import bodily_cost, title
from rustbelt_desktop.games.rustbelt.performance import (
    SIDES,
    Performance,
    Pool,
    effective_challenge,
)
from rustbelt_desktop.games.rustbelt.price import Payment
from rustbelt_desktop.games.rustbelt.strain import strains_of
from rustbelt_desktop.model.limits import BUTTON_LIMIT, NAME_LIMIT
from rustbelt_desktop.model.wording import counted, listed, shorten

CastingStep = Literal["ready", "short_of_rust", "short", "worked", "gave", "out_of_hand"]
NOBODY = Bearer("no sheet", "The caster")


@dataclass(frozen=True, slots=True)
class Caster:
    """Someone casting a spell, with the dice that they bring. There may be no sheet."""

    pool: Pool
    character: RustbeltCharacter | None = None

    @property
    def bearer(self) -> Bearer:
        return Bearer(self.character.id, self.character.title) if self.character else NOBODY

    @property
    def rust_pool(self) -> Pool:
        """The Rust check is always Uncanny, whatever the art rolls."""
        if self.character is None:
            return self.pool
        return Pool(self.character.abilities.uncanny.score, self.pool.aids, "Uncanny")


@dataclass(frozen=True, slots=True)
class CastingRoll:
    """Every caster's Performance, pooled against one Challenge."""

    performances: tuple[Performance, ...]
    challenge: int
    working: str
    rust_die: int = 0
    pushed: bool | None = None

    @property
    def total(self) -> int:
        return sum(each.total for each in self.performances)

    @property
    def gap(self) -> int:
        return max(0, effective_challenge(self.challenge) - self.total)

    @property
    def verdict(self) -> str:
        if not self.performances:
            return "no Challenge, so no roll"
        result = f"short by {self.gap}" if self.gap else "no Price"
        return f"Performance {self.total} against {self.challenge}, {result}"


@dataclass(frozen=True, slots=True)
class Casting:
    """A spell being cast: the rolls and the choices made so far."""

    spell: Spell
    casters: tuple[Caster, ...]
    rust_check: CastingRoll | None = None
    roll: CastingRoll | None = None

    @property
    def stage(self) -> CastingStep:
        check, roll = self.rust_check, self.roll
        if check and check.gap and not check.pushed:
            return "short_of_rust" if check.pushed is None else "out_of_hand"
        if roll is None:
            return "ready"
        if roll.gap and not roll.pushed:
            return "short" if roll.pushed is None else "gave"
        return "worked"

    @property
    def price(self) -> int:
        """A Push against the Rust is owed even if the casting is then given up."""
        return sum(roll.gap for roll in (self.rust_check, self.roll) if roll and roll.pushed)

    def check_rust(self, rust: int, dice: Dice) -> "Casting":
        performances, working = self._rolled([it.rust_pool for it in self.casters], dice)
        (die,) = dice.roll(1, SIDES, "the Rust")
        check = CastingRoll(performances, rust + die, f"{working}\nRust {rust} + {die}", die)
        return replace(self, rust_check=check)

    def with_rolls(self, challenge: int, dice: Dice) -> "Casting":
        if not effective_challenge(challenge):
            return replace(self, roll=CastingRoll((), 0, ""))
        performances, working = self._rolled([it.pool for it in self.casters], dice)
        return replace(self, roll=CastingRoll(performances, challenge, working))

    def choose(self, push: bool) -> "Casting":
        if self.roll:
            return replace(self, roll=replace(self.roll, pushed=push))
        assert self.rust_check, "there is nothing to choose before a roll"
        return replace(self, rust_check=replace(self.rust_check, pushed=push))

    @property
    def who(self) -> str:
        return listed(caster.bearer.name for caster in self.casters)

    @property
    def about(self) -> tuple[str, ...]:
        people = (it.character.id for it in self.casters if it.character)
        return (self.spell.id, *people, *(aid.id for it in self.casters for aid in it.pool.aids))

    @property
    def ending(self) -> str:
        words = {"worked": "works", "gave": "is given up", "out_of_hand": "gets out of hand"}
        price = f", at a Price of {self.price}" if self.price else ""
        return f"{self.spell.title} {words[self.stage]}{price}"

    def roll_entry(self, costing: str) -> LogEntry:
        """For the latest roll. `costing` is how the spell's Challenge came about."""
        roll = self.roll or self.rust_check
        assert roll
        what = self.spell.title if self.roll else f"Rust check for {self.spell.title}"
        working = f"{costing}\n{roll.working}".strip() if self.roll else roll.working
        return LogEntry(
            text=f"{self.who} ({what}): {roll.verdict}", working=working, about=self.about
        )

    def _rolled(self, pools: Sequence[Pool], dice: Dice) -> tuple[tuple[Performance, ...], str]:
        performances, lines = [], []
        for caster, pool in zip(self.casters, pools, strict=True):
            name = caster.bearer.name
            performances.append(pool.roll(dice, f"{name}, {pool.ability_name}"))
            lines.append(f"{name}: {pool.working(performances[-1])}")
        return tuple(performances), "\n".join(lines)


def advance_consequences(spell: Spell, casters: Sequence[Caster]) -> Iterator[Consequence]:
    """What the components take falls on the first caster, until someone else is named."""
    for component in at_hand(spell):
        hit = {track: amount for track, amount in bodily_cost(component).items() if amount}
        costs = [f"{amount}\N{NO-BREAK SPACE}{track.title()}" for track, amount in hit.items()]
        name, effect = shorten(title(component), NAME_LIMIT), None
        if isinstance(component, Drug) and component.days:
            costs.append(f"{counted(component.days, 'day')} of harm")
            minutes = component.days * DAY // MINUTE
            effect = Effect(text=f"Mind or senses harmed: {name}", minutes_left=minutes)
        if costs:
            payment = Payment(blood=hit.get("blood", 0), sweat=hit.get("sweat", 0))
            yield Consequence(casters[0].bearer, f"{name} ({', '.join(costs)})", payment, effect)
    for caster in casters:
        if who := caster.character:
            for strain in strains_of(who):
                words = f"{strain.reason} ({strain.payment.words(who)})"
                yield Consequence(caster.bearer, words, strain.payment)


def state_name(spell: Spell, art: Art) -> str:
    """The text of the Effect that it leaves on its caster; empty if it leaves none."""
    if not (art.sustained or leaves_a_bonus(spell)):
        return ""
    state = "Trance" if leaves_a_bonus(spell) else shorten(art.title, BUTTON_LIMIT)
    return f"{state}: {shorten(spell.title, NAME_LIMIT)}"


def trance_consequence(spell: Spell, art: Art, bearer: Bearer, power: int) -> Consequence:
    bonus = power if leaves_a_bonus(spell) else 0
    effect = Effect(text=state_name(spell, art), bonus=bonus, spell=spell.id)
    return Consequence(bearer, effect.summary, effect=effect)


def vessels(campaign: Campaign, spell: Spell | None, casting: Collection[str]) -> list[Bearer]:
    """Who and what else could take a share: foci, familiars, then anyone willing."""
    foci = [it for it in (at_hand(spell) if spell else ()) if isinstance(it, Focus)]
    others = [it for it in rustbelt_cast(campaign) if it.id not in casting and not it.dead]
    return [
        *(Bearer(f"focus {focus.id}", title(focus), "Focus") for focus in foci),
        *(Bearer(it.id, it.title, "Familiar") for it in others if it.kind == "familiar"),
        *(Bearer(it.id, it.title, "Willing") for it in others if it.kind != "familiar"),
    ]
