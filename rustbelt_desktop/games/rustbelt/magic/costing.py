"""Challenge = 5 + Power - Complexity - Rust."""

from dataclasses import dataclass, replace

from rustbelt_desktop.campaign.rustbelt.components import AnyComponent, Category
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.games.rustbelt.magic.complexity import Subtotal, complexity, total_complexity
from rustbelt_desktop.games.rustbelt.performance import effective_challenge

BASE = 5
MOST_RUST = 9999
USUAL_RUSTS = (5, 10, 20, 30)


@dataclass(frozen=True, slots=True)
class Costing:
    power: int
    subtotals: dict[Category, Subtotal]
    rust: int

    @property
    def complexity(self) -> int:
        return sum(each.value for each in self.subtotals.values())

    @property
    def balance(self) -> int:
        """The sum as it comes out, which may be under any Challenge."""
        return BASE + self.power - self.complexity - self.rust

    @property
    def challenge(self) -> int:
        return effective_challenge(self.balance)

    @property
    def working(self) -> str:
        complexity = f"({self.complexity})" if self.complexity < 0 else self.complexity
        words = f"{BASE} + Power {self.power} − Complexity {complexity} − Rust {self.rust}"
        if self.balance != self.challenge:
            words += f" = {self.balance}, so Challenge 0"
        else:
            words += f" = Challenge {self.challenge}"
        return words.replace("-", "−")

    def at_rust(self, rust: int) -> "Costing":
        return replace(self, rust=rust)


def at_hand(spell: Spell) -> tuple[AnyComponent, ...]:
    return tuple(each for each in spell.components if not each.off)


def cost_as_written(spell: Spell, rust: int) -> Costing:
    return Costing(spell.power, complexity(spell.components), rust)


def cost_as_cast(spell: Spell, rust: int) -> Costing:
    """Without what is switched off. Power can fall only to 0; the rest is then Challenge."""
    costing = Costing(spell.power, complexity(at_hand(spell)), rust)
    if spell.shortfall == "power":
        lost = total_complexity(spell.components) - costing.complexity
        return replace(costing, power=max(0, spell.power - lost))
    return costing
