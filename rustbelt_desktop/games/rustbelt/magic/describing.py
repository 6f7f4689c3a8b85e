"""A component in words, and the cost that a spell's components ask in advance."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rustbelt_desktop.campaign.rustbelt.components import (
    AnyComponent,
    Apparatus,
    Drug,
    EnchantedObject,
    Focus,
    Passes,
    RareObject,
    Reagent,
    Sacrifice,
    SimpleAccoutrement,
    Symbols,
    Taboo,
    Time,
    Vocality,
)
from rustbelt_desktop.games.rustbelt.magic.complexity import TONGUES
from rustbelt_desktop.model.wording import capitalised, counted, duration

VICTIMS = {
    "dead_creature": ("carcass", "carcasses"),
    "animal_part": ("part of a live animal", "parts of live animals"),
    "human_blood": ("human Blood", "human Blood"),
    "animal": ("animal killed", "animals killed"),
    "dead_human": ("human body", "human bodies"),
    "human": ("person killed", "people killed"),
}


def _facts(component: AnyComponent) -> Sequence[str | int]:
    """Whatever is false among them is left out."""
    match component:
        case Time(seconds=seconds):
            return [duration(seconds) if seconds else "a split second"]
        case Vocality(language=language):
            return [TONGUES[language]]
        case Passes(sweat=sweat):
            return [f"{sweat} Sweat" if sweat else "simple passes"]
        case SimpleAccoutrement():
            return ["simple accoutrement"]
        case RareObject(count=count):
            return [counted(count, "rare object")]
        case Symbols(room_sized=room_sized, dramatic=dramatic):
            return ["symbols", room_sized and "room-sized", dramatic and "dramatic"]
        case Focus(bonus=bonus):
            return [f"focus +{bonus}"]
        case Apparatus(bonus=bonus, building_challenge=challenge):
            return [f"construct +{bonus}", bonus and f"Thorough {challenge} to build"]
        case EnchantedObject(power=power, specific=specific):
            return [f"enchanted at Power {power}", specific and "specific"]
        case Reagent(count=count, rare=rare, lost=lost, bonus=bonus):
            what = counted(count, "rare reagent" if rare else "reagent")
            return [what, "used up" if lost else "kept", bonus and f"alchemy +{bonus}"]
        case Sacrifice(of=victim, count=count):
            return [counted(count, *VICTIMS[victim])]
        case Drug(sweat=sweat, blood=blood, days=days, bonus=bonus):
            return [
                not (sweat or blood or days) and "no side effects",
                sweat and f"{sweat} Sweat",
                blood and f"{blood} Blood",
                days and f"harms for {counted(days, 'day')}",
                bonus and f"alchemy +{bonus}",
            ]
        case Taboo(delimiting=delimiting):
            return ["very delimiting" if delimiting else "easy to keep"]


def detail(component: AnyComponent) -> str:
    """What it is under the rules, such as "3 reagents, used up"."""
    return ", ".join(str(fact) for fact in _facts(component) if fact)


def title(component: AnyComponent) -> str:
    if label := " ".join(component.label.split()):
        return label
    words = detail(component)
    return capitalised(words)


def in_full(component: AnyComponent) -> str:
    return (
        f"{title(component)} ({detail(component)})" if component.label.strip() else title(component)
    )


@dataclass(frozen=True, slots=True)
class Advance:
    """Paid whatever the dice say."""

    seconds: int
    sweat: int
    blood: int
    days: int
    consumed: tuple[str, ...]

    def amounts(self) -> Iterator[str]:
        yield duration(self.seconds) if self.seconds else "a split second"
        if self.sweat:
            yield f"{self.sweat} Sweat"
        if self.blood:
            yield f"{self.blood} Blood"
        if self.days:
            yield f"{counted(self.days, 'day')} of harm to mind or senses"


def bodily_cost(component: AnyComponent) -> dict[str, int]:
    """By track."""
    match component:
        case Passes(sweat=sweat):
            return {"sweat": sweat}
        case Drug(sweat=sweat, blood=blood):
            return {"sweat": sweat, "blood": blood}
        case Sacrifice(of="human_blood", count=count):
            return {"blood": count}
    return {}


def is_consumed(component: AnyComponent) -> bool:
    if isinstance(component, Reagent):
        return component.lost
    if isinstance(component, Sacrifice):
        return component.of != "human_blood"
    return isinstance(component, Drug)


def advance(components: Sequence[AnyComponent]) -> Advance:
    return Advance(
        seconds=sum(each.seconds for each in components if isinstance(each, Time)),
        sweat=sum(bodily_cost(each).get("sweat", 0) for each in components),
        blood=sum(bodily_cost(each).get("blood", 0) for each in components),
        days=sum(each.days for each in components if isinstance(each, Drug)),
        consumed=tuple(title(each) for each in components if is_consumed(each)),
    )
