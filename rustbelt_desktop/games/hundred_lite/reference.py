"""This game's part of the rules reference."""

from rustbelt_desktop.campaign.hundred_lite.attributes import AT_ZERO, UNBREAKABLE
from rustbelt_desktop.games.hundred_lite.damage import hit_locations
from rustbelt_desktop.games.hundred_lite.investigation import usual_outcomes
from rustbelt_desktop.games.hundred_lite.levels import levels
from rustbelt_desktop.games.hundred_lite.opposition import stances
from rustbelt_desktop.games.hundred_lite.questions import CHAOS_STEP, CLAMP, likelihoods
from rustbelt_desktop.interface.reference import Rule, RuleTable, Ruling, Topic


def topics() -> tuple[Topic, ...]:
    return _checks(), _opposition(), _oracle(), _clues(), _initiative(), _damage(), _npcs()


def _checks() -> Topic:
    parts = (
        Rule(
            "Roll d100.",
            "At or under the target succeeds. A roll that ends in 0 is a critical if it succeeds, "
            "and a fumble if it fails.",
        ),
        Ruling("00", "counts as 100."),
        Ruling("A player character", "has Body, Mind, Will and named skills, each a percentage."),
        Ruling(
            "Easy and hard.",
            "Also read the dice with their digits swapped (05 and 50; 100 stays). Easy takes the "
            "reading with the better degree, and hard the worse. If the degrees are the same, the "
            "dice stand.",
        ),
    )
    return Topic("checks", "Checks", parts)


def _opposition() -> Topic:
    rows = tuple(
        (f"{key.title()} {each.sign}".strip(), each.difficulty.title(), f"{each.opposition}%")
        for key, each in stances().items()
    )
    parts = (
        Rule(
            "Players roll,",
            "even for the damage that they take. If the GM would rather roll too, an opposed roll "
            "can stand for anything that they face, at any percentage.",
        ),
        RuleTable(("NPC's skill", "Check is", "Or the GM's target"), rows),
        Ruling(
            "Opposed rolls.",
            "If both fail, neither wins. Otherwise the better degree wins, then the higher roll. "
            "Equal rolls of one degree tie.",
        ),
    )
    return Topic("opposition", "Opposition", parts)


def _oracle() -> Topic:
    rows = tuple((key.title(), f"{chance} or under") for key, chance in likelihoods().items())
    parts = (
        Rule(
            "Ask",
            "what nobody knows yet, judge how likely a yes is (Unknown, if in doubt) and roll "
            "d100. A roll that ends in 0 adds a twist to either answer.",
        ),
        RuleTable(("Likelihood", "Yes on"), rows),
        Rule(
            "Chaos",
            f"is an optional offset to every later likelihood. A yes with a twist moves it by "
            f"−{CHAOS_STEP}, and a no with a twist by +{CHAOS_STEP}.",
        ),
        Ruling("The clamp", f"holds the sum to {CLAMP[0]}–{CLAMP[1]}, unless the GM turns it off."),
        Ruling("Prompts.", "A twist or an open question draws two words and an event."),
    )
    return Topic("oracle", "The oracle", parts)


def _clues() -> Topic:
    parts = (
        Rule(
            "A clue that matters",
            "is always found by anyone able to find it. The check decides what comes with it.",
        ),
        RuleTable((), tuple((key.title(), text) for key, text in usual_outcomes().items())),
    )
    return Topic("investigations", "Investigations", parts)


def _initiative() -> Topic:
    parts = (
        Rule("Picked.", "The player of whoever has just acted says who is next, all round long."),
        Rule(
            "By check.",
            "Each round, each player character checks a skill that suits their part in the "
            "conflict. The order is criticals, successes, the NPCs, failures, fumbles. A player "
            "may wait, and act later in the round.",
        ),
    )
    return Topic("initiative", "Initiative", parts)


def _damage() -> Topic:
    at_zero = ", ".join(f"{key.title()} {state}" for key, state in AT_ZERO.items())
    rows = tuple(
        (str(low) if low == high else f"{low}–{high}", name)
        for name, (low, high) in hit_locations().items()
    )
    parts = (
        Ruling("Damage", f"lowers an attribute. At 0: {at_zero}."),
        Ruling(
            "Resistance,", "such as armor, comes off each blow to the attribute that it guards."
        ),
        Rule("Faster damage.", "Roll one d10 and multiply it: 4d10 becomes 4 × d10."),
        Rule(
            "Lethal damage.",
            "With a deadly weapon, such as a gun up close or a blade from behind, a critical "
            "attack or a fumbled defense may take the attribute straight to 0 and leave the "
            "target unconscious.",
        ),
        Ruling("Persistent damage", "is rolled again each round, until the GM ends it."),
        Ruling("A lethal blow", "ignores resistance. A hit to Mind or Will knocks out too."),
        RuleTable(("d10", "Hit location"), rows),
    )
    return Topic("damage", "Damage", parts)


def _npcs() -> Topic:
    rows = tuple(
        (
            key.title(),
            each.formula_text,
            str(each.most_points),
            str(each.strengths),
            each.weaknesses_text,
            each.damage_text,
        )
        for key, each in levels().items()
    )
    parts: tuple[Rule | RuleTable, ...] = (
        Rule(
            "Body, Mind and Will",
            "are targets and take damage, as a player character's do; 10, 25, 50, 75 and 90 are "
            "handy values. Skills are only strengths (↑) and weaknesses (↓). Add abilities, "
            "enhancements such as armor, and equipment.",
        ),
        Rule(
            f"Over {UNBREAKABLE}.",
            f"Such an NPC is not broken or shaken until the attribute falls below {UNBREAKABLE}.",
        ),
        Ruling("Broken and shaken", "are marked when the GM sees fit."),
        RuleTable(("Level", "Formula", "Up to", "↑", "↓", "Attacks"), rows),
        *(Rule(f"{key.title()}.", each.role) for key, each in levels().items()),
        Ruling("The elite formula", "stands as printed, although it passes that level's total."),
    )
    return Topic("npcs", "NPCs", parts)
