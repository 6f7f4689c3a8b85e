"""Making a result from a generator's tables, whole or a part at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from msgspec.structs import replace

from rustbelt_desktop.campaign.random_table import GeneratorKey, KeptResult, ResultPart, name_from
from rustbelt_desktop.dice.source import RandomDice
from rustbelt_desktop.games.rustbelt.generators.library import (
    SHARED,
    Library,
    built_ins,
    phenomena_key,
)
from rustbelt_desktop.games.rustbelt.generators.monsters import (
    FRIGHT,
    MIND,
    abilities,
    encounter_checks,
)
from rustbelt_desktop.model.wording import capitalised
from rustbelt_desktop.tables.table import Table

TRIES_FOR_ANOTHER = 20


@dataclass(frozen=True, slots=True)
class Source:
    """Where one part of a result comes from."""

    draw: Callable[[Random], str]
    table_key: str | None = None
    follows_rust: bool = False
    varies: bool = True


def sources(library: Library, generator: GeneratorKey | None, rust: int) -> dict[str, Source]:
    """By the label of each part, in order."""

    def from_table(key: str, follows_rust: bool = False) -> Source:
        return Source(partial(_draw, library, library.built_in(key)), key, follows_rust)

    tables = (each for each in built_ins().values() if each.generator == generator)
    found = {it.label: from_table(it.key) for it in tables if "/rust-" not in it.key}
    if generator == "phenomenon":
        return {"What happens": from_table(phenomena_key(rust), True), **found}
    if generator == "place":
        return {**found, "The Rust here": from_table(phenomena_key(rust), True)}
    if generator in FRIGHT:
        found["Meeting it"] = Source(
            lambda _: encounter_checks(generator, rust), None, True, varies=False
        )
    if generator in MIND:
        found["Abilities"] = Source(partial(abilities, generator, rust), None, True)
    return found


def _draw(library: Library, table: Table, rng: Random) -> str:
    return capitalised(library.roll(table, RandomDice(rng.getrandbits(64))).text)


def generate(library: Library, generator: GeneratorKey, rust: int, rng: Random) -> KeptResult:
    parts: tuple[ResultPart, ...] = ()
    for label, source in sources(library, generator, rust).items():
        parts += (ResultPart(label=label, text=_fresh(library, source, parts, rng)),)
    return KeptResult(name=name_from(parts[0].text), generator=generator, rust=rust, parts=parts)


def _fresh(library: Library, source: Source, parts: Sequence[ResultPart], rng: Random) -> str:
    """If it can be, something that none of the parts says, about somebody who is in none."""
    texts = [part.text.casefold() for part in parts]
    shared = (library.built_in(key) for key, it in built_ins().items() if it.generator == SHARED)
    entries = (entry.casefold() for table in shared for entry in table.entries)
    used = [entry for entry in entries if any(entry in text for text in texts)]
    for _ in range(TRIES_FOR_ANOTHER):
        text = source.draw(rng)
        if text.casefold() not in texts and not any(entry in text.casefold() for entry in used):
            break
    return text


def rerolled(library: Library, result: KeptResult, part_id: str, rng: Random) -> KeptResult:
    """With something else in that part. The name follows, unless the GM has given it one."""
    found = sources(library, result.generator, result.rust)

    def another(part: ResultPart) -> ResultPart:
        if part.id != part_id or part.label not in found:
            return part
        return replace(part, text=_fresh(library, found[part.label], result.parts, rng))

    parts = tuple(map(another, result.parts))
    follows = parts and result.name == name_from(result.parts[0].text)
    return replace(result, parts=parts, name=name_from(parts[0].text) if follows else result.name)


def at_rust(library: Library, result: KeptResult, rust: int, rng: Random) -> KeptResult:
    """Only the parts that the new level bears on are rolled again."""
    before, after = (sources(library, result.generator, each) for each in (result.rust, rust))
    moved = replace(result, rust=rust)
    for part in result.parts:
        new = after.get(part.label)
        if (
            new
            and new.follows_rust
            and (not new.table_key or new.table_key != before[part.label].table_key)
        ):
            moved = rerolled(library, moved, part.id, rng)
    return moved
