"""Noting what a result changes, and putting that back while all that came later stands."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from rustbelt_desktop.campaign.clock import Clock
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import Effect
from rustbelt_desktop.campaign.rustbelt.gear import HIGHEST_LEVEL, Gear
from rustbelt_desktop.campaign.rustbelt.trace import (
    Dispelled,
    EffectChange,
    GearChange,
    SheetChange,
    Trace,
)
from rustbelt_desktop.clock.passing import CLOCK
from rustbelt_desktop.edits import CHARACTERS, STAGE, Edit, in_one_step, no_change
from rustbelt_desktop.games.rustbelt.cast import sheet_at
from rustbelt_desktop.games.rustbelt.magic.aftermath import LINGERING
from rustbelt_desktop.games.rustbelt.magic.carrying import MOST_DOSES
from rustbelt_desktop.games.rustbelt.play.state import DEBTS, RECORDS, SETTLED
from rustbelt_desktop.model.links import with_new_ids, without_broken_links
from rustbelt_desktop.model.records import AnyItem, Item, find

TRACES = RECORDS.field(lambda it: it.traces)


def traced(source: str | None, edit: Edit) -> Edit:
    """Make the edit so that `take_back` can undo it. Traces that nothing can correct are let go."""

    def tracing(before: Campaign) -> Campaign:
        after = edit(before)
        if source is None or (trace := _trace(source, before, after)) == Trace(source=source):
            return after
        records = after.rustbelt
        in_play = {it.id for play in records.plays for it in play.clashes}
        in_play |= {hit.id for hit in records.hits}
        kept = (it for it in (*records.traces, trace) if it.source in in_play)
        return TRACES.set(tuple(kept))(after)

    return tracing


def _missing(items: Sequence[AnyItem], among: Sequence[Item]) -> list[AnyItem]:
    if items is among:
        return []
    ids = {it.id for it in among}
    return [it for it in items if it.id not in ids]


def _trace(source: str, before: Campaign, after: Campaign) -> Trace:
    lingered, lingers = before.workshop.lingering, after.workshop.lingering
    made = (*_missing(after.characters, before.characters), *_missing(lingers, lingered))
    used = _missing(before.stage.secret_prices, after.stage.secret_prices)
    return Trace(
        source=source,
        sheets=tuple(_sheet_changes(before, after)),
        seconds=after.clock.seconds - before.clock.seconds,
        made=tuple(it.id for it in made),
        dispelled=tuple(
            Dispelled(was=it.id, magic=with_new_ids(it)) for it in _missing(lingered, lingers)
        ),
        secret_prices=tuple(map(with_new_ids, used)),
    )


def _sheet_changes(before: Campaign, after: Campaign) -> Iterator[SheetChange]:
    """Play never deletes or reorders characters, and adds them at the end."""
    for old, new in zip(before.characters, after.characters, strict=False):
        if old is new or not (
            isinstance(old, RustbeltCharacter) and isinstance(new, RustbeltCharacter)
        ):
            continue
        had = old.tracks
        change = SheetChange(
            who=old.id,
            marks=new.tracks.healed(blood=had.blood, sweat=had.sweat, tears=had.tears),
            gear=tuple(_gear_changes(old.gear, new.gear)),
            effects=tuple(_effect_changes(old.effects, new.effects)),
        )
        if change != SheetChange(who=old.id):
            yield change


def _gear_changes(before: Sequence[Gear], after: Sequence[Gear]) -> Iterator[GearChange]:
    for old in before:
        new = find(after, old.id)
        if new is None:
            yield GearChange(gear=old.id, lost=with_new_ids(old))
        elif (new.doses, new.armor_value) != (old.doses, old.armor_value):
            dent = old.armor_value - new.armor_value
            yield GearChange(gear=old.id, doses=new.doses - old.doses, armor_lost=dent)
    yield from (GearChange(gear=it.id, doses=it.doses, made=True) for it in _missing(after, before))


def _effect_changes(before: Sequence[Effect], after: Sequence[Effect]) -> Iterator[EffectChange]:
    for old in before:
        new = find(after, old.id)
        if new is None:
            yield EffectChange(effect=old.id, ended=old)
        elif new != old:
            yield EffectChange(
                effect=old.id,
                worse_by=max(0, new.challenge - old.challenge),
                wound_was=old.wound if new.wound != old.wound else None,
                bonus=new.bonus - old.bonus,
                minutes_gone=max(0, old.minutes_left - new.minutes_left),
            )
    yield from (EffectChange(effect=it.id, began=True) for it in _missing(after, before))


def take_back(sources: Collection[str]) -> Edit:
    """Strike out the debts that came of these conflicts and hits, and undo all that they did."""

    def edit(campaign: Campaign) -> Campaign:
        traces = [it for it in campaign.rustbelt.traces if it.source in sources]
        return in_one_step(
            TRACES.update(lambda old: tuple(it for it in old if it.source not in sources)),
            DEBTS.update(lambda debts: tuple(it for it in debts if it.source not in sources)),
            SETTLED.update(lambda old: tuple(it for it in old if it.source not in sources)),
            *map(_refund, reversed(traces)),
            without_broken_links if any(map(_has_made_something, traces)) else no_change,
        )(campaign)

    return edit


def _has_made_something(trace: Trace) -> bool:
    gear = (change for sheet in trace.sheets for change in sheet.gear)
    return bool(trace.made) or any(it.made or it.doses > 0 for it in gear)


def _refund(trace: Trace) -> Edit:
    dispelled = (replace(it.magic, id=it.was) for it in trace.dispelled)
    return in_one_step(
        *(sheet_at(it.who).update(partial(_restored, it)) for it in trace.sheets),
        CLOCK.update(lambda clock: Clock(seconds=max(0, clock.seconds - trace.seconds))),
        CHARACTERS.update(lambda cast: tuple(it for it in cast if it.id not in trace.made)),
        LINGERING.update(lambda old: tuple(it for it in old if it.id not in trace.made)),
        LINGERING.add(*dispelled),
        STAGE.field(lambda it: it.secret_prices).add(*trace.secret_prices),
    )


def _restored(sheet: SheetChange, who: RustbeltCharacter) -> RustbeltCharacter:
    gear, effects = {it.id: it for it in who.gear}, {it.id: it for it in who.effects}
    for change in sheet.gear:
        if piece := _gear_restored(gear.get(change.gear), change):
            gear[change.gear] = piece
        else:
            gear.pop(change.gear, None)
    for each in sheet.effects:
        if effect := _effect_restored(effects.get(each.effect), each):
            effects[each.effect] = effect
        else:
            effects.pop(each.effect, None)
    marks = sheet.marks
    healed = who.tracks.healed(blood=marks.blood, sweat=marks.sweat, tears=marks.tears)
    return replace(
        who.with_tracks(healed), gear=tuple(gear.values()), effects=tuple(effects.values())
    )


def _gear_restored(gear: Gear | None, change: GearChange) -> Gear | None:
    """Doses that were made are taken away as far as they are still there."""
    if gear is None:
        return replace(change.lost, id=change.gear) if change.lost else None
    doses = min(MOST_DOSES, gear.doses - change.doses)
    if doses <= 0 and (change.made or change.doses):
        return None
    armor = min(HIGHEST_LEVEL, gear.armor_value + change.armor_lost)
    return replace(gear, doses=doses, armor_value=armor)


def _effect_restored(effect: Effect | None, change: EffectChange) -> Effect | None:
    if effect is None or change.began:
        return change.ended
    return replace(
        effect,
        challenge=max(0, effect.challenge - change.worse_by),
        wound=effect.wound if change.wound_was is None else change.wound_was,
        bonus=max(0, effect.bonus - change.bonus),
        minutes_left=effect.minutes_left + change.minutes_gone,
    )
