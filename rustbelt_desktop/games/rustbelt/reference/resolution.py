"""The reference for rolling, the Price, conflicts, checks, combat and gear."""

from itertools import groupby

from rustbelt_desktop.campaign.rustbelt.condition import TRACK_LENGTH
from rustbelt_desktop.games.rustbelt.checks import DIFFICULTIES, mandated_checks
from rustbelt_desktop.games.rustbelt.combat.attack import (
    CONCUSSION,
    hazards,
    vehicle_cover,
    ways_to_fight,
)
from rustbelt_desktop.games.rustbelt.combat.damage import (
    FULLY_HARDENED,
    HARDENING_STEP,
    arms_levels,
    hardening_criteria,
)
from rustbelt_desktop.games.rustbelt.combat.malfunction import gun_malfunctions
from rustbelt_desktop.games.rustbelt.conflict.give_or_push import TYPES
from rustbelt_desktop.games.rustbelt.performance import LOWEST_CHALLENGE, PSYCHE_DICE
from rustbelt_desktop.games.rustbelt.price import AS_DAMAGE, MOST_COMBAT_SWEAT, form_guides
from rustbelt_desktop.interface.reference import Rule, RuleTable, Ruling, Topic


def topics() -> tuple[Topic, ...]:
    return (_rolling(), _price(), _conflicts(), _checks(), _combat(), _gear())


def _rolling() -> Topic:
    scale = ", ".join(f"{number} {word}" for number, word in DIFFICULTIES.items())
    parts = (
        Rule("Intent.", "Name the goal and the task. The GM sets a Challenge, and any Danger."),
        Rule("Challenge.", f"{scale}. Under {LOWEST_CHALLENGE}, or with no pressure: no roll."),
        Rule(
            "Performance.",
            "One Ability + the highest d10. Roll one die, one more for each rank of a Trait, "
            f"{PSYCHE_DICE} for each Psyche entry called on, and any from special gear. "
            "Meet the Challenge and the goal is free. The highest Performance acts first.",
        ),
        Rule(
            "Give or Push.",
            "If short, Give (lose the goal, face the Danger) or Push (win it, and pay the gap).",
        ),
        Rule(
            "Lasting Effects.",
            "A goal can leave one. Its Performance is the Challenge to be rid of it.",
        ),
        Rule("Injuries.", "One adds its Challenge to a task it hinders, or needs its own check."),
    )
    return Topic("rolling", "Rolling", parts)


def _price() -> Topic:
    forms = tuple((guide.name, guide.when) for guide in form_guides().values())
    parts = (
        Rule("Paying.", "The GM says which forms fit; the player splits the Price among them."),
        RuleTable(("Form", "When"), (*forms, ("Manaburn", "Magic only."))),
        Ruling(
            "Willpower.",
            f"Acting at {TRACK_LENGTH} Tears costs 1 Sweat, and at {TRACK_LENGTH} Sweat 1 Blood. "
            "At both, the overflow makes it 2 Blood.",
        ),
        Rule(
            "The Last Push.",
            "Someone in shock may win one last goal and die. Only another such Push stops it.",
        ),
    )
    return Topic("price", "The Price", parts)


def _conflicts() -> Topic:
    parts = (
        Rule(
            "Ask first.",
            "Can both goals happen? No: Type 1. Yes: Type 3. "
            "If one side is also attempting a task, those become Types 4 and 5.",
        ),
        Ruling("Type 1.", f"{TYPES[1]} Only a Push that wins is paid."),
        Rule(
            "Type 2, Deadlock.",
            "Both bid extra Price in secret; the higher wins and pays. After a tied roll both "
            "may Give instead.",
        ),
        Ruling("Bids.", "A winner who rolled lower pays the gap too. Equal bids: bid again."),
        Rule("Type 3.", TYPES[3]),
        Ruling("Type 4.", f"{TYPES[4]} Giving there does not refund the first Price."),
        Ruling("Type 5.", f"{TYPES[5]} The other side's goal and Price do not depend on that."),
        Rule(
            "Cooperation.",
            "Allies add Performances and share a Price equally, unless one takes more. Two on "
            "one pool only if the one's goal concerns both; else the second is unopposed.",
        ),
        Ruling("Shares.", "The players place any remainder. One who Pushes alone pays it all."),
        Ruling("A Last Push", "that is stopped kills both, and neither has the goal."),
        Ruling("More sides.", "Settle each pair with the same rolls."),
        Ruling(
            "An Injury",
            "adds to its bearer's Challenge alone, so each side has its own gap. If both are "
            "short, a lone Push wins, two are a Deadlock, and two Gives meet neither goal.",
        ),
        Ruling(
            "A round.",
            "All declare and roll once; the highest acts first, and no damage stops an act of the "
            "same round. A spell's Performance meets both its Challenge and the opponent.",
        ),
    )
    return Topic("conflicts", "Conflicts", parts)


def _checks() -> Topic:
    rows = tuple(
        (check.when, check.rolled, check.terms.summary) for check in mandated_checks().values()
    )
    parts = (
        RuleTable(("The GM may call one for", "Roll", "Price"), rows),
        Ruling("The Rust.", "A character may Push against it. It never Pushes back."),
    )
    return Topic("checks", "Checks", parts)


def _combat() -> Topic:
    ways = tuple((way.ability.title(), way.how) for way in ways_to_fight().values())
    levels = tuple((str(at), each.summary, each.examples) for at, each in arms_levels().items())
    criteria = "; ".join(f"{each.name} ({each.good})" for each in hardening_criteria().values())
    parts = (
        RuleTable(("Ability", "Way of fighting"), ways),
        RuleTable(("Arms", "Damage", "Such as"), levels),
        Rule(
            "Arms Level.",
            "Less 1 for each point of Armor Value. Nudge it for range or room; fists are 2 at "
            "Tough 10. One attack is one roll.",
        ),
        Ruling("Off the table.", "Level 0 or less rolls nothing; 6 or more is lethal."),
        Rule(
            "Hardening.",
            f"For the description, before the roll: {HARDENING_STEP}% each, or "
            f"{2 * HARDENING_STEP}% if superb, to {FULLY_HARDENED}% at most: {criteria}.",
        ),
        Ruling(
            "The floor.",
            "That share of the largest roll, rounded up, or a figure that the GM names, is the "
            "least the dice can give.",
        ),
        Rule("Hard Damage.", "Bought point for point as a Price, even after the roll. No armor."),
        Rule(
            "Taking damage.",
            f"The attacker says where. The defender splits it: {AS_DAMAGE.summary}.",
        ),
        Ruling("Pushing in a fight.", f"It too takes at most {MOST_COMBAT_SWEAT} Sweat."),
        Rule("Killing Blow.", "On the helpless, no roll: death, or a mortal wound (shock)."),
    )
    return Topic("combat", "Combat", parts)


def _gear() -> Topic:
    brackets, least = [], 1
    for most, group in groupby(gun_malfunctions().values(), lambda fault: fault.up_to):
        choices = "; ".join(f"{fault.name} ({fault.result()})" for fault in group)
        brackets.append((f"{least}–{most}" if most > least else str(most), choices))
        least = most + 1
    arms = "; ".join(f"{each.name.lower()} {each.arms_level}" for each in hazards())
    cover = "; ".join(f"{each.name.lower()} {each.armor_value}" for each in vehicle_cover())
    parts = (
        Rule("Weight.", "Each use of a weapon or armor in a fight costs Weight − Tough in Sweat."),
        Rule("Ammunition.", "There is enough, until running out is taken as a Loss."),
        Rule("Malfunction.", "Roll a separate d10; under the rate, pick from its row or a worse."),
        RuleTable(("Under by", "One of"), tuple(brackets)),
        Ruling(
            "Trait dice.",
            "Those held back from Performance join that roll; keep the highest. A jam stops the "
            "gun until an act clears it, and an explosion ends the gun.",
        ),
        Rule(
            "Explosives and vehicles.",
            f"Arms Level: {arms}. A blast indoors knocks out those who fail Tough against "
            f"{CONCUSSION.challenge}. Armor for riders: {cover}; +1 if plated.",
        ),
    )
    return Topic("gear", "Gear", parts)
