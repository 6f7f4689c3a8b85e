"""The pool, the roll, and the Price of falling short."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from rustbelt_desktop.campaign.rustbelt.abilities import ABILITY_KEYS
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.games.rustbelt.guides import psyche_guides
from rustbelt_desktop.model import limits

SIDES = 10
PSYCHE_DICE = 5
LOWEST_CHALLENGE = 2


def effective_challenge(challenge: int) -> int:
    """No Performance is under 1, so a Challenge under 2 is none at all and needs no roll."""
    return challenge if challenge >= LOWEST_CHALLENGE else 0


@dataclass(frozen=True, slots=True)
class Aid:
    """Something of a character's that can be called on for a roll."""

    id: str
    kind: str
    name: str
    dice: int = 0
    bonus: int = 0

    @property
    def worth(self) -> str:
        return f"{self.kind} +{self.dice}d" if self.dice else f"{self.kind} +{self.bonus}"


@dataclass(frozen=True, slots=True)
class Performance:
    """A roll's result: the Ability, any bonus, and the highest of the dice."""

    ability: int
    dice: tuple[int, ...]
    bonus: int = 0

    @property
    def total(self) -> int:
        return self.ability + self.bonus + max(self.dice)


@dataclass(frozen=True, slots=True)
class Pool:
    """An Ability and the dice called on for it, before they are rolled."""

    ability: int
    aids: tuple[Aid, ...] = ()
    ability_name: str = "Ability"

    @property
    def dice(self) -> int:
        return min(limits.DICE, 1 + sum(aid.dice for aid in self.aids))

    @property
    def bonus(self) -> int:
        return sum(aid.bonus for aid in self.aids)

    @property
    def summary(self) -> str:
        return f"{self._base} + {'d10' if self.dice == 1 else f'best of {self.dice}d10'}"

    def roll(self, dice: Dice, purpose: str = "") -> Performance:
        faces = dice.roll(self.dice, SIDES, purpose or self.ability_name)
        return Performance(self.ability, faces, self.bonus)

    def working(self, performance: Performance) -> str:
        faces = ", ".join(map(str, performance.dice))
        rolled = faces if self.dice == 1 else f"{max(performance.dice)} (best of {faces})"
        called = f", with {'; '.join(aid.name for aid in self.aids)}" if self.aids else ""
        return f"{self._base} + {rolled} = {performance.total}{called}"

    @property
    def _base(self) -> str:
        return f"{self.ability_name} {self.ability}" + (f" + {self.bonus}" if self.bonus else "")


def abilities_of(character: RustbeltCharacter) -> dict[str, tuple[str, int]]:
    """Name and score, by the key of one of the eight or the id of an extra."""
    eight = {str(key): (key.title(), character.abilities[key].score) for key in ABILITY_KEYS}
    return eight | {it.id: (it.name or "Unnamed", it.score) for it in character.extra_abilities}


def aids_of(character: RustbeltCharacter) -> Iterator[Aid]:
    for trait in character.traits:
        yield Aid(trait.id, "Trait", trait.name, trait.rank)
    for key, entry in character.psyche():
        if not entry.struck:
            yield Aid(entry.id, psyche_guides()[key].name, entry.text, PSYCHE_DICE)
    for item in character.gear:
        if item.extra_dice:
            yield Aid(item.id, "Gear", item.name, item.extra_dice)
    for effect in character.effects:
        if effect.bonus:
            yield Aid(effect.id, "Effect", effect.text, bonus=effect.bonus)


def pool_of(character: RustbeltCharacter, ability: str, aid_ids: Collection[str] = ()) -> Pool:
    if ability in ABILITY_KEYS:
        name, score = ability.title(), character.abilities[ability].score
    else:
        name, score = abilities_of(character)[ability]
    aids = (aid for aid in aids_of(character) if aid.id in aid_ids) if aid_ids else ()
    return Pool(score, tuple(aids), name)
