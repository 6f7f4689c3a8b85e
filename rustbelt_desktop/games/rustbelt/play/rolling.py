"""Rolling acts, and setting out the conflicts that they make."""

from collections.abc import Sequence

from msgspec.structs import replace

from rustbelt_desktop.campaign.die import Die, highest_marked
from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.play import (
    HIGHEST_TOTAL,
    Act,
    Clash,
    Play,
    PlayKind,
    Roll,
    Side,
)
from rustbelt_desktop.campaign.rustbelt.stakes import CheckKey
from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.edits import Edit, in_one_step
from rustbelt_desktop.games.rustbelt.checks import checks
from rustbelt_desktop.games.rustbelt.combat.malfunction import (
    MalfunctionRoll,
    gun_malfunctions,
    roll_malfunction,
)
from rustbelt_desktop.games.rustbelt.magic.costing import cost_as_cast
from rustbelt_desktop.games.rustbelt.magic.power import MOST_POWER
from rustbelt_desktop.games.rustbelt.performance import SIDES, Performance
from rustbelt_desktop.games.rustbelt.play.acts import DEEDS, Actor, actor_of
from rustbelt_desktop.games.rustbelt.play.outcomes import about, advance
from rustbelt_desktop.games.rustbelt.play.pairing import Pairing
from rustbelt_desktop.games.rustbelt.play.settling import secret_words
from rustbelt_desktop.games.rustbelt.play.state import PLAYS, is_open, members
from rustbelt_desktop.games.rustbelt.play.telling import actor_name, clash_kind, clash_line
from rustbelt_desktop.games.rustbelt.price import pay_price
from rustbelt_desktop.games.rustbelt.strain import Strain, strain_working, total_strain
from rustbelt_desktop.log.rolls import log_roll
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError, quoted
from rustbelt_desktop.model.wording import clip

LONGEST_NUMBER = 4


def read_typed(text: str) -> tuple[int | None, int | None, int | None]:
    """The highest face, the total and the malfunction die, of which any may be missing.

    "7" is a face and "0" is ten. "15" and "=9" are totals. "7 3" also has the malfunction die.
    """
    words = text.replace(",", " ").replace("= ", "=").split()
    digits = [word.removeprefix("=") for word in words]
    if len(words) > 2 or not all(it.isdecimal() and len(it) <= LONGEST_NUMBER for it in digits):
        raise InputError(f"{quoted(text)} is not a roll. Type the highest face, or a total as =12.")
    numbers = [int(each) for each in digits]
    if not numbers:
        return None, None, None
    if len(numbers) > 1 and numbers[1] > SIDES:
        raise InputError(f"{numbers[1]} is not a face of the malfunction die.")
    malfunction = (numbers[1] or SIDES) if len(numbers) > 1 else None
    if words[0].startswith("=") or numbers[0] > SIDES:
        return None, numbers[0], malfunction
    return numbers[0] or SIDES, None, malfunction


def _strains(actor: Actor, check: CheckKey) -> list[Strain]:
    due = actor.strains(checks()[check].in_a_fight)
    return [strain for strain in due if strain.id not in actor.act.waived]


def rolled(campaign: Campaign, act: Act, check: CheckKey, dice: Dice) -> Act:
    """With its roll, and with the weapon and the Power that it was rolled for."""
    actor = actor_of(campaign, act)
    pool, (face, total, fallible) = actor.pool, read_typed(act.typed)
    if total is None:
        purpose = f"{actor_name(campaign, act)}, {pool.ability_name}"
        shown = Performance(pool.ability, (face,), pool.bonus) if face else pool.roll(dice, purpose)
        roll = Roll(total=shown.total, faces=shown.dice, working=pool.working(shown))
    else:
        roll = Roll(total=total, working=f"{pool.ability_name}, typed in as {total}")
    working = [roll.working, *(f"{it.text} adds {it.challenge}" for it in actor.injuries)]
    if checks()[check].against_rust and act.does != "helps":
        roll = replace(roll, rust_die=dice.roll(1, SIDES, "the Rust")[0])
        working.append(f"Rust {actor.challenge} + {roll.rust_die}")
    who, gear = actor.who, actor.gear
    if who and gear and gear.malfunction_rate and act.does != "readies":
        rate = gear.malfunction_rate
        held = sum(trait.rank for trait in who.traits if trait.id in act.held_back)
        die = MalfunctionRoll(rate, (fallible,)) if fallible else roll_malfunction(dice, rate, held)
        roll = replace(roll, malfunction_by=die.difference)
        working.append(die.working)
    strains = strain_working(who, _strains(actor, check)) if who else ""
    words = clip(f"{'. '.join(working)}. {strains}".strip(), limits.PARAGRAPH_LIMIT)
    roll = replace(roll, hindrance=min(HIGHEST_TOTAL, actor.hindrance), working=words)
    if actor.spell:
        act = replace(act, power=min(MOST_POWER, cost_as_cast(actor.spell, 0).power))
    elif who and gear and gear in who.gear:
        act = replace(act, using=gear.id)
    return replace(act, roll=roll, typed="")


def pay_strains(campaign: Campaign, acts: Sequence[Act], check: CheckKey) -> Edit:
    """What it costs to act at all is paid with the roll."""
    due = ((it.who, _strains(it, check)) for it in (actor_of(campaign, act) for act in acts))
    return in_one_step(*(pay_price(who, total_strain(it)) for who, it in due if who and it))


def _side(campaign: Campaign, acts: Sequence[Act], alone: bool) -> Side:
    rolls = [act.roll for act in acts if act.roll]
    tasks = [act for act in acts if DEEDS[act.does].is_task] or (acts[:1] if alone else [])
    challenge = max((actor_of(campaign, act).challenge for act in tasks), default=0)
    faults = [gun_malfunctions().get(roll.fault) for roll in rolls]
    no_shot = all(fault and fault.stops_the_shot for fault in faults)
    return Side(
        acts=tuple(act.id for act in acts),
        total=min(HIGHEST_TOTAL, sum(roll.total for roll in rolls)),
        hindrance=min(HIGHEST_TOTAL, sum(roll.hindrance for roll in rolls)),
        challenge=min(HIGHEST_TOTAL, challenge + sum(roll.rust_die for roll in rolls)),
        may_push=not acts or not (no_shot or all(act.always_gives for act in acts)),
        last_push=any(act.last_push for act in acts),
    )


def clash_of(campaign: Campaign, pairing: Pairing, check: CheckKey) -> Clash:
    """The higher side stands first."""
    first = _side(campaign, pairing.first, not pairing.second)
    second = _side(campaign, pairing.second, False)
    if second.total > first.total:
        first, second = second, first
    return Clash(type=pairing.type, first=first, second=second, check=check)


def put_in_play(play: Play, clashes: Sequence[Clash]) -> Edit:
    """Store the play with these conflicts added in their order, and log their rolls."""

    def highest(clash: Clash) -> int:
        return -1 if clash.counter else max(side.total for side in clash.sides)

    order = list(play.clashes)
    fresh = sorted(clashes, key=highest, reverse=True)
    for clash in fresh:
        lower = (at for at, it in enumerate(order) if highest(it) < highest(clash))
        order.insert(next(lower, len(order)) if play.kind == "round" else len(order), clash)
    play = replace(play, clashes=tuple(order))

    def edit(campaign: Campaign) -> Campaign:
        thrown = (it for it in fresh if not (it.counter and play.kind == "round"))
        entries = (log_roll(_entry(campaign, play, it), _dice(play, it), it.id) for it in thrown)
        return in_one_step(store(play), *entries, advance(play.id))(campaign)

    return edit


def store(play: Play) -> Edit:
    """In its old place, or else after the others. Settled plays of its kind make way for it."""

    def change(plays: tuple[Play, ...]) -> tuple[Play, ...]:
        if any(it.id == play.id for it in plays):
            return tuple(play if it.id == play.id else it for it in plays)
        return (*(it for it in plays if it.kind != play.kind or is_open(it)), play)

    return PLAYS.update(change)


def _dice(play: Play, clash: Clash) -> list[Die]:
    rolls = (act.roll for act in members(play, clash) if act.roll)
    return [die for roll in rolls for die in dice_of(roll)]


def dice_of(roll: Roll) -> list[Die]:
    return [*highest_marked(roll.faces), *([Die(roll.rust_die)] if roll.rust_die else [])]


def _entry(campaign: Campaign, play: Play, clash: Clash) -> LogEntry:
    acts = members(play, clash)
    workings = (
        f"{actor_name(campaign, act)}: {act.roll.working}" if len(acts) > 1 else act.roll.working
        for act in acts
        if act.roll
    )
    return LogEntry(
        text=": ".join(filter(None, (clash_kind(clash), clash_line(campaign, play, clash)))),
        working="\n".join(workings),
        secret_working="\n".join(filter(None, map(secret_words, acts))),
        about=about(*acts),
    )


def roll_checks(
    campaign: Campaign, kind: PlayKind, check: CheckKey, acts: Sequence[Act], dice: Dice
) -> Edit:
    """Each by itself against its Challenge: one roll in the tray, or a group check."""
    acts = [rolled(campaign, act, check, dice) for act in acts]
    clashes = [clash_of(campaign, Pairing((act,)), check) for act in acts]
    play = Play(kind=kind, check=check, acts=tuple(acts))
    return in_one_step(pay_strains(campaign, acts, check), put_in_play(play, clashes))
