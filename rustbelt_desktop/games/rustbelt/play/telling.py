"""Play in progress, put into words. Given the players' campaign, these give no secret away."""

from collections.abc import Iterable

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.debt import Debt, Hit
from rustbelt_desktop.campaign.rustbelt.play import Act, Choice, Clash, Play, Side
from rustbelt_desktop.campaign.rustbelt.stakes import CheckKey
from rustbelt_desktop.games.rustbelt.cast import rustbelt_character
from rustbelt_desktop.games.rustbelt.checks import checks
from rustbelt_desktop.games.rustbelt.conflict.give_or_push import (
    UNOPPOSED,
    Deadlock,
    GiveOrPush,
    Outcome,
)
from rustbelt_desktop.games.rustbelt.play.state import (
    awaits_roll,
    awaits_spells,
    malfunctioning,
    open_clashes,
    state_of,
)
from rustbelt_desktop.interface.in_public import SOMEONE
from rustbelt_desktop.model.limits import BUTTON_LIMIT, LINE_LIMIT
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import listed, shorten


def name_of(campaign: Campaign, character_id: str | None) -> str:
    who = find(campaign.characters, character_id)
    return shorten(who.own_name, BUTTON_LIMIT) if who else SOMEONE


def actor_name(campaign: Campaign, act: Act) -> str:
    return shorten(act.stranger.name, BUTTON_LIMIT) if act.stranger else name_of(campaign, act.who)


def side_name(campaign: Campaign, play: Play, side: Side) -> str:
    return listed(actor_name(campaign, act) for act in play.acts_of(side)) or SOMEONE


def _does(campaign: Campaign, play: Play, side: Side, one: str, several: str) -> str:
    return f"{side_name(campaign, play, side)} {several if len(side.acts) > 1 else one}"


def thing_used(campaign: Campaign, character_id: str | None, thing_id: str | None) -> str:
    """The name of their gear, or of a spell. Empty if there is neither."""
    who = rustbelt_character(campaign, character_id)
    if who and (gear := find(who.gear, thing_id)):
        return shorten(gear.name, BUTTON_LIMIT) or "Unnamed"
    spell = find(campaign.spells, thing_id)
    return shorten(spell.title, BUTTON_LIMIT) if spell else ""


def purpose(campaign: Campaign, act: Act, check: CheckKey) -> str:
    """The goal, or else the spell or the kind of check. It may be empty."""
    kind = checks()[check].title if checks()[check].when else ""
    spell = thing_used(campaign, act.who, act.using) if act.does == "casts" else ""
    return shorten(act.goal, LINE_LIMIT) or kind or spell


def scores(campaign: Campaign, play: Play, clash: Clash) -> str:
    """Such as "Riggs's 15 against Caldwell's 6"."""

    def score(side: Side) -> str:
        acts = play.acts_of(side)
        what = purpose(campaign, acts[0], clash.check) if acts else ""
        total = f"Power {side.total}" if clash.counter else side.total
        return f"{side_name(campaign, play, side)}'s {total}" + (f" ({what})" if what else "")

    if clash.type != UNOPPOSED:
        return f"{score(clash.first)} against {score(clash.second)}"
    challenge = clash.first.challenge + clash.first.hindrance
    return score(clash.first) + (f" against {challenge}" if challenge else ", unopposed")


def question(campaign: Campaign, play: Play, clash: Clash, asked: GiveOrPush | Deadlock) -> str:
    if isinstance(asked, Deadlock):
        again = "" if asked.tied_at is None else f" Both bid {asked.tied_at}: bid again."
        payer = "the loser takes both" if clash.counter else "only the winner pays"
        return f"Deadlock. The higher bid wins, and {payer}.{again}"
    side = clash.sides[asked.side]
    if asked.against == "push":
        return f"{_does(campaign, play, side, 'is', 'are')} Pushed. A Push back is a Deadlock."
    if asked.against == "last_push":
        return f"{side_name(campaign, play, side)} can stop the Last Push only by dying too."
    of_task = " of the task" if asked.against == "task" and clash.type != UNOPPOSED else ""
    return f"{_does(campaign, play, side, 'is', 'are')} short{of_task} by {asked.price}."


def outcome_words(campaign: Campaign, play: Play, clash: Clash, outcome: Outcome) -> str:
    if clash.counter:
        if clash.first.miscast and clash.second.miscast:
            return "Neither spell came off."
        if miscast := next((side for side in clash.sides if side.miscast), None):
            name = side_name(campaign, play, miscast)
            return f"The spell of {name} did not come off, so the other magic meets none."
        if not any(outcome.attains):
            return "The two spells cancel, and nobody pays."
        winner = clash.sides[outcome.attains.index(True)]
        if any(act.sustains for act in play.acts_of(winner)):
            return "The lingering magic holds."
        return f"The magic of {side_name(campaign, play, winner)} takes effect."
    lines = []
    for at, side in enumerate((clash.first,) if clash.type == UNOPPOSED else clash.sides):
        words = ("succeeds", "succeed") if outcome.attains[at] else ("fails", "fail")
        cost = f" at a Price of {outcome.prices[at]}" if outcome.prices[at] else ""
        cost = " at the Price of death" if outcome.deaths[at] else cost
        lines.append(f"{_does(campaign, play, side, *words)}{cost}.")
    return " ".join(lines)


def standing(campaign: Campaign, play: Play, clash: Clash) -> str:
    """What it asks next, or how it has ended."""
    if not clash.closed and (faulty := malfunctioning(play, clash)):
        gear = thing_used(campaign, faulty[0].who, faulty[0].using) or "gear"
        return f"{actor_name(campaign, faulty[0])}'s {gear} malfunctions."
    if awaits_spells(play, clash):
        return "The casting is to be settled first."
    state = state_of(clash)
    if isinstance(state, Outcome):
        return outcome_words(campaign, play, clash, state)
    return question(campaign, play, clash, state)


def clash_kind(clash: Clash) -> str:
    """Empty if it is unopposed."""
    return "Counter magic" if clash.counter else f"Type {clash.type}" if clash.type else ""


def clash_line(campaign: Campaign, play: Play, clash: Clash) -> str:
    return f"{scores(campaign, play, clash)}. {standing(campaign, play, clash)}"


def choice_words(campaign: Campaign, play: Play, clash: Clash, choice: Choice) -> str:
    """`clash` is as it stood before the choice."""
    asked = state_of(clash)
    if choice.said == "bids":
        first, second = (side_name(campaign, play, side) for side in clash.sides)
        return f"Bids revealed: {first} {choice.first_bid}, {second} {choice.second_bid}"
    if not isinstance(asked, GiveOrPush):
        return "Both sides Give"
    side = clash.sides[asked.side]
    words = ("Gives", "Give") if choice.said == "give" else ("Pushes", "Push")
    what = next((purpose(campaign, act, clash.check) for act in play.acts_of(side)), "")
    return _does(campaign, play, side, *words) + (f" ({what})" if what else "")


def hit_line(campaign: Campaign, hit: Hit) -> str:
    target = name_of(campaign, hit.target)
    what = shorten(hit.hazard, LINE_LIMIT) or thing_used(campaign, hit.attacker, hit.using)
    words = (
        f"{name_of(campaign, hit.attacker)} hits {target}" if hit.attacker else f"{target} is hit"
    )
    return f"{words} ({what})" if what else words


def debtor_names(campaign: Campaign, debt: Debt) -> str:
    names = listed(name_of(campaign, each) for each in debt.debtors)
    return names or shorten(debt.stranger, BUTTON_LIMIT) or "Someone who is gone"


def debt_words(debt: Debt) -> str:
    """Such as "5 damage"."""
    times = f" × {debt.times}" if debt.times != 1 else ""
    what = {
        "price": f"a Price of {debt.amount}",
        "damage": f"{debt.amount} damage",
        "manaburn": f"{debt.amount} Manaburn",
        "danger": "a Danger",
        "death": "a life",
        "blood_toll": f"{debt.amount} Blood{times}",
        "sweat_toll": f"{debt.amount} Sweat{times}",
    }[debt.kind]
    return what + (f" ({shorten(debt.reason, LINE_LIMIT)})" if debt.reason else "")


def debt_line(campaign: Campaign, debt: Debt) -> str:
    verb = "owe" if len(debt.debtors) > 1 else "owes"
    return f"{debtor_names(campaign, debt)} {verb} {debt_words(debt)}"


def open_lines(campaign: Campaign, play: Play) -> Iterable[str]:
    yield from (clash_line(campaign, play, clash) for clash in open_clashes(play))
    if awaits_roll(play) and not open_clashes(play):
        act = play.acts[0]
        spell = thing_used(campaign, act.who, act.using) or "a spell"
        yield f"{actor_name(campaign, act)} is still casting {spell}."


def everything_owed(campaign: Campaign) -> list[str]:
    """The debts, the hits whose damage is still to be rolled, and the choices still to be made."""
    records = campaign.rustbelt
    unrolled = (hit for hit in records.hits if hit.damage is None)
    return [
        *(debt_line(campaign, debt) for debt in records.debts),
        *(f"{hit_line(campaign, hit)}: damage to be rolled" for hit in unrolled),
        *(line for play in records.plays for line in open_lines(campaign, play)),
    ]
