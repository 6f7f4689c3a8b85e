"""The reference's topics on characters: their sheet, their condition and their Psyche."""

from rustbelt_desktop.campaign.clock import DAY, HOUR, WEEK
from rustbelt_desktop.campaign.rustbelt.abilities import (
    AVERAGE,
    FREAKISH,
    HIGHEST_RANK,
    HIGHEST_SCORE,
)
from rustbelt_desktop.campaign.rustbelt.condition import TRACK_LENGTH
from rustbelt_desktop.campaign.rustbelt.psyche import HIGHEST_DEEPNESS, HIGHEST_GRIP
from rustbelt_desktop.games.rustbelt.dynamics.events import event_guides
from rustbelt_desktop.games.rustbelt.guides import ability_guides, psyche_guides
from rustbelt_desktop.games.rustbelt.time.recovery import HEALS_A_POINT, SWEAT_PACE
from rustbelt_desktop.interface.reference import Rule, RuleTable, Ruling, Topic

PERIODS = {HOUR: "an hour", DAY: "a day", WEEK: "a week"}
FORCED_CHOICES = (
    "hunger_frustrated",
    "vice_tempted",
    "faith_contradicted",
    "faith_betrayed",
    "lost_faith_triggered",
    "woe_triggered",
    "limit_broken",
    "questionable_act",
)


def topics() -> tuple[Topic, ...]:
    return (_characters(), _condition(), _time(), _psyche(), _dynamics(), _growth())


def _characters() -> Topic:
    rows = tuple((guide.name, guide.uses) for guide in ability_guides().values())
    return Topic(
        "characters",
        "Characters",
        (
            Rule(
                "Making one.",
                "There are no points to spend. Start from the situation, give them a Hunger, "
                "and leave them flaws.",
            ),
            Rule("Abilities", f"run from 0 to {FREAKISH}, and {AVERAGE} is average."),
            RuleTable(("Ability", "For"), rows),
            Ruling(
                "Range.",
                f"A person's {FREAKISH} wants a reason. Odd People, spirits and aberrations may go "
                f"higher, and the app takes up to {HIGHEST_SCORE}. Add Abilities of your own.",
            ),
            Rule("Traits", f"are skills, looks and ties, ranked 1 to {HIGHEST_RANK}."),
            Rule("Belongings.", "List what has stats or matters. The rest is there if you say so."),
        ),
    )


def _rate(track: str) -> str:
    return f"1 {PERIODS[HEALS_A_POINT[track]]}"


def _condition() -> Topic:
    rows = (
        ("Blood", "Shock: helpless, and dead in a scene or two if untreated", _rate("blood")),
        (
            "Sweat",
            "Spent: only willpower moves them",
            f"{_rate('sweat')} at rest, {SWEAT_PACE['asleep']} asleep",
        ),
        ("Tears", "Overcome: only willpower moves them", _rate("tears")),
    )
    return Topic(
        "condition",
        "Condition",
        (
            RuleTable(("Track", f"At {TRACK_LENGTH}", "Heals"), rows),
            Ruling(
                "Overflow.",
                f"Tears past {TRACK_LENGTH} go to Sweat, and Sweat past {TRACK_LENGTH} to Blood. "
                "Blood has no ceiling.",
            ),
            Rule(
                "Healing faster.",
                "Medicine or magic heals Blood; an outburst, or someone close, heals Tears. "
                "The GM says how much. Injuries mend slowly, if ever.",
            ),
        ),
    )


def _time() -> Topic:
    return Topic(
        "time",
        "Time",
        (
            Rule("Withdrawal", "costs Sweat equal to Grip between scenes; more over a long gap."),
            Ruling("The first bout", "is taken on resisting, and counts for that scene."),
            Rule("Bleeding", "costs 1 Blood a scene, or 1 an action in a fight."),
            Rule("Gangrene", "costs 1 Blood a scene, then 2, then 3."),
            Ruling("Tolls", "fall due at each change of scene, or once a day if that is more."),
            Ruling("Time as a Price", "passes on the clock, but heals nothing."),
            Ruling(
                "Recovery.",
                "Blood and Tears heal however the time is spent, and part days and weeks carry "
                "over. Nobody in shock heals without treatment.",
            ),
        ),
    )


def _psyche() -> Topic:
    rows = tuple((it.name, it.explanation, it.tough_question) for it in psyche_guides().values())
    return Topic(
        "psyche",
        "Psyche",
        (
            RuleTable(("Entry", "What it is", "Tough Question"), rows),
            Ruling("How many.", "Any number of each kind, or none."),
            Rule("The player chooses,", "always. Nobody else says what the character would do."),
        ),
    )


def _dynamics() -> Topic:
    parts: list[Rule | RuleTable] = []
    for key in FORCED_CHOICES:
        guide = event_guides()[key]
        parts += (Rule(f"{guide.title}.", guide.when), RuleTable((), tuple(guide.choices.values())))
    return Topic("dynamics", "Character Dynamics", tuple(parts))


def dynamics_in_brief() -> Topic:
    """For paper: each event that forces a choice, in a line or two."""
    guides = (event_guides()[key] for key in FORCED_CHOICES)
    rules = tuple(Rule(f"{guide.title}:", guide.brief) for guide in guides)
    return Topic("dynamics", "Character Dynamics", rules)


def _growth() -> Topic:
    return Topic(
        "growth",
        "How a Psyche changes",
        (
            Rule(
                "Faith against",
                "a Hunger stops Frustration; against a Woe, holds its Tears back; against a Vice, "
                "lowers Grip by 1 at each resisting. All end when it is Lost.",
            ),
            Ruling("Marks.", "Add the mark first, so the Tears run 1, 2, 3."),
            Ruling("Giving up a Vice.", "Withdrawal is at the old Grip. At 0, strike it through."),
            Ruling(
                "Relief.",
                "Pursuing a Hunger removes a mark. So does indulging to numb a Hunger, a Lost "
                "Faith or a Woe (1 Deepness). The player may change the amount.",
            ),
            Rule("Indulging", "ends withdrawal, and heals a Woe taken for resisting."),
            Rule("Woe", "deepens when it keeps coming up, and heals with forgiveness."),
            Ruling(
                "Bounds.",
                f"Grip stops at {HIGHEST_GRIP}, Deepness at {HIGHEST_DEEPNESS}. "
                "A reopened Woe starts 1 above its deepest.",
            ),
            Rule("At any time,", "take a Woe or rethink a Faith. A lost Limit never comes back."),
        ),
    )
