"""This game's printed aids: the GM screen, and one page for the players."""

from msgspec.structs import replace

from rustbelt_desktop.interface.reference import Rule, Topic
from sheets.interface.pieces import PrintedAid

CREDIT = "The Rustbelt, by D. Marshall Burns"
PANELS = {
    "rolls and fights": ("rolling", "price", "conflicts", "combat"),
    "people, gear and monsters": (
        "condition",
        "time",
        "dynamics",
        "growth",
        "gear",
        "monsters",
        "gm",
    ),
    "magic and the Rust": ("magic", "complexity", "power", "manaburn", "checks", "rust"),
}


def _for_paper() -> dict[str, Topic]:
    from rustbelt_desktop.games.rustbelt.reference.character import dynamics_in_brief
    from rustbelt_desktop.games.rustbelt.reference.contents import topics

    return {topic.key: topic for topic in (*topics(), dynamics_in_brief())}


def _only(topic: Topic, *leads: str) -> Topic:
    rules = {part.lead: part for part in topic.parts if isinstance(part, Rule)}
    return replace(topic, parts=tuple(rules[lead] for lead in leads))


def _players_topics() -> list[Topic]:
    every = _for_paper()
    return [
        every["rolling"],
        every["price"],
        _only(every["conflicts"], "Type 1.", "Type 2, Deadlock.", "Type 3.", "Cooperation."),
        _only(every["combat"], "Hardening.", "Hard Damage.", "Taking damage."),
        every["condition"],
        every["dynamics"],
        _only(every["growth"], "Faith against", "Relief.", "Indulging", "Woe", "At any time,"),
    ]


AIDS = (
    PrintedAid(
        "GM screen",
        lambda: list(_for_paper().values()),
        CREDIT,
        landscape=True,
        for_players=False,
        panels=PANELS,
        dressed=True,
    ),
    PrintedAid("Players' aid", _players_topics, CREDIT, dressed=True),
)
