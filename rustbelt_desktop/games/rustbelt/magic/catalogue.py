"""The ready-made components. Give one a new id before it goes into a spell."""

from functools import cache

from msgspec.structs import replace

from rustbelt_desktop.campaign.clock import HOUR, MINUTE
from rustbelt_desktop.campaign.rustbelt.components import (
    AnyComponent,
    Drug,
    Passes,
    Reagent,
    Sacrifice,
    SimpleAccoutrement,
    Taboo,
    Time,
    Vocality,
)
from rustbelt_desktop.model.records import new_id
from rustbelt_desktop.model.rule_tables import read_table
from rustbelt_desktop.model.shape import fields_of

SHORT_TIMES = (0, 30, 10 * MINUTE, 30 * MINUTE, HOUR)


@cache
def catalogue() -> dict[str, tuple[AnyComponent, ...]]:
    """`book` and `flavoured`."""
    return read_table("rustbelt/magic/components.toml", tuple[AnyComponent, ...])


def blanks(label: str) -> tuple[AnyComponent, ...]:
    """The plainest component of each category, under this label. The likeliest is first."""
    return (
        SimpleAccoutrement(label=label),
        Reagent(label=label, lost=True),
        Vocality(label=label, language="native"),
        Passes(label=label),
        Sacrifice(label=label, of="animal_part"),
        Drug(label=label),
        Taboo(label=label),
        Time(label=label, seconds=10 * MINUTE),
    )


def fresh(component: AnyComponent) -> AnyComponent:
    return replace(component, id=new_id(), off=False, brought_by=None)


def turned(component: AnyComponent, step: int) -> AnyComponent:
    """One more or one less of it. Time goes from one bracket to the next."""
    if not component.dial:
        return component
    value = getattr(component, component.dial)
    if not isinstance(component, Time):
        value += step
    elif step > 0:
        value = next((each for each in SHORT_TIMES if each > value), value + HOUR)
    else:
        value = max([value - HOUR, 0, *(each for each in SHORT_TIMES if each < value)])
    shape = fields_of(type(component))[component.dial]
    return replace(component, **{component.dial: min(max(value, shape.least), shape.most)})
