"""This game's part of the rules reference."""

from rustbelt_desktop.campaign.c2020.character import TRAIT_KINDS
from rustbelt_desktop.campaign.c2020.modes import CIRCUMSTANCE_CAP
from rustbelt_desktop.campaign.c2020.stats import AT_BIRTH, STAGES
from rustbelt_desktop.campaign.c2020.traits import DEEP_COMPLEXITY, PASSION_COMPLEXITY
from rustbelt_desktop.games.c2020.check import (
    CHAIN,
    CLASS_STEP,
    DIFFICULTY_CLASSES,
    FLIMSY_CHAIN,
    mode_guides,
    result_guides,
)
from rustbelt_desktop.games.c2020.experience import COOL_STUDY
from rustbelt_desktop.games.c2020.guides import kind_guides, stage_guides, stat_guides
from rustbelt_desktop.games.c2020.passions import DECAY
from rustbelt_desktop.games.c2020.perks import PERK_STEP, SPECIALIZATION_BONUS, trigger_guides
from rustbelt_desktop.games.c2020.situation import (
    COMMON_CIRCUMSTANCES,
    COMPEL_MARGIN,
    EDGES,
    INSPIRATION_TNS,
    TYPED_KINDS,
)
from rustbelt_desktop.interface.reference import Rule, RuleTable, Ruling, Topic
from rustbelt_desktop.model.wording import listed, signed

FORMULA = "Trait + personal modifiers + d10 must meet the TN + circumstances."
SUPPORT = "A Trait half as high gives +1, as high +2, and twice as high +3."


def topics() -> tuple[Topic, ...]:
    return (*topics_in_play(), _traits())


def topics_in_play() -> tuple[Topic, ...]:
    return (
        _check(),
        _results(),
        _modes(),
        _personal(),
        _circumstances(),
        _drives(),
        _tasks(),
        _perks(),
        _stats(),
    )


def _check() -> Topic:
    classes = listed(map(str, DIFFICULTY_CLASSES), "or")
    parts = (
        Rule("Roll.", f"{FORMULA} A 10 explodes: roll again and add."),
        Ruling("Difficulty classes", f"are TN {classes}, though any TN will do."),
        Ruling(
            "Dice.",
            "Bonus and penalty dice cancel. Roll one die plus the rest, explode each without "
            "limit, and keep the best or the worst. Only a die's first face can be a Complication.",
        ),
    )
    return Topic("check", "The check", parts)


def _results() -> Topic:
    rows = tuple((f"{it.name}: {it.when}", it.meaning) for it in result_guides().values())
    parts = (
        *(Rule(f"{lead}.", text) for lead, text in rows),
        Ruling("Flimsy", "comes before Cool or Bunk where both would fit."),
    )
    return Topic("results", "Results", parts)


def _modes() -> Topic:
    parts = (
        RuleTable((), tuple((it.name, it.meaning) for it in mode_guides().values())),
        Ruling("Together.", "Routine stands alone, and nobody is both Careful and Panicked."),
    )
    return Topic("modes", "Modes", parts)


def _personal() -> Topic:
    edges = (
        Rule(
            f"{TYPED_KINDS[kind]}.",
            ", ".join(f"{name} {signed(by)}" for by, name in amounts.items()).capitalize() + ".",
        )
        for kind, amounts in EDGES.items()
    )
    parts = (
        Rule("The cap.", "Together they at most double the Trait, or bring it to 0."),
        Ruling(
            "It also holds", "Careful's +3 and a chain's bonus, and is set by the Trait rolled."
        ),
        Rule(
            "Support.",
            f"{SUPPORT} So does an assistant's. Traits that overlap count once: "
            "a Stat and a Skill that rests on it never support each other.",
        ),
        *edges,
        Rule("Distraction.", "−1 to −3 for going against a compel."),
        Ruling("The distraction", "is the support that the Trait would give, and at least 1."),
    )
    return Topic("personal", "Personal modifiers", parts)


def _circumstances() -> Topic:
    parts = (
        Rule(
            "Each",
            f"moves the TN by 1 if minor or {CIRCUMSTANCE_CAP} if major: "
            f"{', '.join(COMMON_CIRCUMSTANCES).lower()}. "
            "Anything greater changes the task. Secret ones are fixed before the roll, and "
            "revealed after it.",
        ),
        Rule("Gut correction.", "±1 to the TN, for no reason, even after the roll."),
    )
    return Topic("circumstances", "Circumstances", parts)


def _drives() -> Topic:
    tns = listed((f"{tn} ({how})" for tn, how in INSPIRATION_TNS.items()), "or")
    parts = (
        Rule(
            "Compel.",
            "The GM calls on a Personality trait, a Passion or a Relationship. Accede and gain "
            f"its support, or resist with another Trait against its rating + {COMPEL_MARGIN}.",
        ),
        Ruling("WIL or PNK", "resists with no penalty die."),
        Rule("Inspiration.", f"Check a Passion or a Relationship against {tns} for a bonus die."),
        Rule("Recognition.", "Check a Reputation. One point of Relationship overrides it."),
        Ruling("Passions", f"fall by {DECAY} at the end of each game."),
    )
    return Topic("compels", "Compels and inspiration", parts)


def _tasks() -> Topic:
    parts = (
        Rule(
            "The first check",
            "is only a prospective result. After an interrupt, give up or check again: "
            f"+{CHAIN} after a success and −{CHAIN} after a failure, or {FLIMSY_CHAIN} if it was "
            "Flimsy. A composite task chains a check for each part in the same way.",
        ),
        Ruling("Time", "on the clock advances each task that is not interrupted."),
        Rule("Self-interrupt.", f"One class harder (TN +{CLASS_STEP}), and never after a Bunk."),
        Ruling(
            "A Bunk", "that is interrupted from outside can be continued, since that is no retry."
        ),
    )
    return Topic("tasks", "On-going tasks", parts)


def _perks() -> Topic:
    triggers = "; ".join(it.words for it in trigger_guides().values())
    parts = (
        Rule(
            "A Trait qualifies",
            f"for a Perk at {PERK_STEP}, {2 * PERK_STEP}, {3 * PERK_STEP} and so on. "
            f"It may drop after any of these: {triggers}.",
        ),
        Rule(
            "The GM offers",
            "it; the player accepts, and marks the Trait with +, or discards it. A Flaw usually "
            f"takes the place of something worse. Specialization gives +{SPECIALIZATION_BONUS}.",
        ),
    )
    return Topic("perks", "Perks and Flaws", parts)


def _stats() -> Topic:
    stats = tuple((key.upper(), it.name, it.uses) for key, it in stat_guides().items())
    stages = listed(stage_guides()[stage].name.lower() for stage in STAGES[1:-1])
    parts = (
        RuleTable((), stats),
        Rule(
            "WIL or PNK.", "A character has one. Where there are both, they wear each other down."
        ),
        Rule(
            "Creation.",
            f"Every Stat starts at {AT_BIRTH} and is adjusted for {stages}. Talent is as many "
            "points as GEN. Later changes come from Perks and cybernetics.",
        ),
        Ruling("Talent", "counts GEN as early childhood left it."),
    )
    return Topic("stats", "Stats and creation", parts)


def _traits() -> Topic:
    guides = (kind_guides()[kind] for kind in TRAIT_KINDS)
    parts = (
        *(Rule(f"{it.plural}.", it.guidance) for it in guides),
        Rule(
            "Complexity",
            f"is usually {DEEP_COMPLEXITY} for Personality and Relationships, and "
            f"{PASSION_COMPLEXITY} for Passions.",
        ),
        Rule(
            "Practical Experience",
            f"has a Study Rating, to which a Cool success adds {COOL_STUDY}. After an adventure it "
            "is spent on Improvement points, or on a Perk.",
        ),
        Ruling("Trying again", "after a Flimsy result is at the same TN, with the chain's ±1."),
        Ruling(
            "Turns", "go round those in the scene as the GM sees fit: Part II has no initiative."
        ),
        Ruling(
            "Raising a Trait",
            "is left to the players: the app keeps Improvement points and Complexity, but the "
            "formula is in Part I of the core mechanics, which it does not cover.",
        ),
    )
    return Topic("traits", "Traits", parts)
