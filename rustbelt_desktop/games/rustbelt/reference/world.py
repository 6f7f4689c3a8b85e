"""The reference's topics on the Rust, what lives in it, and running the game."""

from collections.abc import Iterator

from rustbelt_desktop.campaign.rustbelt.character import KIND_NAMES, KindKey
from rustbelt_desktop.games.rustbelt.character_kinds import kind_guides
from rustbelt_desktop.interface.reference import Rule, RuleTable, Ruling, Topic
from rustbelt_desktop.yarns.plot import structures

RUST_LEVELS = (
    ("5", "The best-kept parts of a city"),
    ("10 and up", "Run-down districts; more, the farther from town"),
    ("20 and up", "The Expanse, beyond the Counties"),
    ("30 and up", "Ghost towns, and the dark places underground"),
)


def topics() -> tuple[Topic, ...]:
    return (_rust(), _monsters(), _odd_people(), _yarns(), _running())


def _kinds(*keys: KindKey) -> Iterator[Rule]:
    return (Rule(f"{KIND_NAMES[key]}.", kind_guides()[key].guidance) for key in keys)


def _rust() -> Topic:
    return Topic(
        "rust",
        "The Rust",
        (
            RuleTable(("Rust", "Where"), RUST_LEVELS),
            Rule(
                "Phenomena",
                "may come at any time, as strange as the Rust is high. One that threatens is a "
                "Danger, and calls for a Rust check.",
            ),
            Rule("It tempts,", "and never compels. Few characters know that it is there."),
            Rule("The Expanse", "shifts in land and in time. Only the highways stay put."),
        ),
    )


def _monsters() -> Topic:
    return Topic(
        "monsters",
        "Monsters",
        (
            Rule(
                "Rare, and for horror.",
                "Seeing one calls for a Grizzled check. Most need no stats: name the Danger, "
                "and let it be escaped against Rust + d10. A pack is one opponent.",
            ),
            *_kinds("aberration", "abomination", "horror"),
        ),
    )


def _odd_people() -> Topic:
    reading = Ruling("High and low", "are read as 7 or more, and 3 or less.")
    people = _kinds("brug", "gaunt", "greenie")
    return Topic("odd_people", "Odd People and spirits", (*people, reading, *_kinds("spirit")))


def _yarns() -> Topic:
    return Topic(
        "yarns",
        "Yarns",
        (
            Rule("A Yarn", "is one short story, told in an evening or two."),
            Rule(
                "Situation first.",
                "Build it together, then pick characters out of it. A player may hold several, "
                "but never two who are at odds.",
            ),
            *(Rule(f"{each.name}.", each.guidance) for each in structures().values()),
            Rule("Scenes", "each have a job to do. Cut as soon as it is done."),
            Rule("Irony.", "Players may know what their characters do not. Dread beats surprise."),
            Rule("Between Yarns,", "rewrite a character as the time before or since requires."),
        ),
    )


def _running() -> Topic:
    return Topic(
        "gm",
        "Running the game",
        (
            Rule("The GM", "frames scenes, keeps order, judges fairly and brings the trouble."),
            Rule(
                "Press on the Psyche.",
                "Dangle a Hunger or a Vice, shake a Faith, recall a Woe, put a Limit in the way.",
            ),
            Rule(
                "Watch the stakes.",
                "If nobody Pushes or suffers, raise them or move on. Always leave a choice.",
            ),
            Rule("Challenges", "follow what the goal means to them. Give away anything under 10."),
            Rule(
                "Prices must matter.",
                "Keep Injuries, Losses, delays and Dangers ready for when the tracks fill up. "
                "Players may suggest one; the GM has the last word.",
            ),
        ),
    )
