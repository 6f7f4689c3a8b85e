"""Magic's part of the rules reference."""

from collections import defaultdict

from rustbelt_desktop.campaign.rustbelt.components import CATEGORIES
from rustbelt_desktop.campaign.rustbelt.workshop import Art
from rustbelt_desktop.games.rustbelt.magic.arts import book_arts, effect_meanings
from rustbelt_desktop.games.rustbelt.magic.complexity import categories
from rustbelt_desktop.games.rustbelt.magic.costing import BASE
from rustbelt_desktop.games.rustbelt.magic.manaburn import burn_kinds
from rustbelt_desktop.games.rustbelt.magic.power import power_guides
from rustbelt_desktop.interface.reference import Rule, RuleTable, Ruling, Topic
from rustbelt_desktop.model.wording import listed, signed


def topics() -> tuple[Topic, ...]:
    return (_casting(), _complexity(), _power(), _manaburn(), _arts())


def _casting() -> Topic:
    return Topic(
        "magic",
        "Magic",
        (
            Rule("Challenge", f"= {BASE} + Power − Complexity − Rust. A group adds Performances."),
            Rule("Rust check", "first, if the GM asks: Uncanny against Rust + d10."),
            Ruling("Lost, not Pushed:", "no Price is due, but the spell runs wild."),
            Ruling("Pushed:", "the gap is owed, even if the spell is then given up."),
            Ruling("A piece missing:", "more Challenge or less Power. A method cannot be cast."),
            Ruling(
                "What it makes:",
                "a focus is worth Power / 5, and a construct Power / 2. A dose keeps its Power and "
                "needs no roll. A bound spirit's Uncanny is Power / 2, from 11 to 20.",
            ),
            Ruling("Carried reagents and drugs", "are used up even if the spell fails."),
            Ruling("Combat magic", "rolls one die with as many sides as its Power."),
            Ruling(
                "Counter magic",
                "is Type 1 with Power for Performance; only someone still casting may Push. "
                "The loser takes the gap and both bids as Manaburn, and only the winner's magic "
                "takes effect. At equal Power, a spell being cast beats one that lingers, and two "
                "that linger cancel.",
            ),
        ),
    )


def _complexity() -> Topic:
    rows = tuple((it.name, signed(it.empty), it.rule_in_words) for it in categories().values())
    return Topic(
        "complexity",
        "Complexity",
        (
            *(Rule(f"{name} (none {empty})", rule) for name, empty, rule in rows),
            Ruling("Counting:", "the limits of best and once are the app's. Round down."),
        ),
    )


def _power() -> Topic:
    guides = (Rule(f"{it.name}:", it.rule) for it in power_guides().values())
    return Topic("power", "Power", (*guides, Rule("A bound spirit,", "evoked, halves it.")))


def _manaburn() -> Topic:
    by_rate: dict[str, list[str]] = defaultdict(list)
    for kind in burn_kinds().values():
        by_rate[kind.rate].append(kind.name)
    rows = tuple((rate, "; ".join(names)) for rate, names in by_rate.items())
    return Topic(
        "manaburn",
        "Manaburn",
        (
            RuleTable(("Pays", "Effect"), rows),
            Ruling(
                "Pay at least the Price.", "Casters, foci, familiars and the willing may share."
            ),
        ),
    )


def _limits(art: Art) -> str:
    usual = [categories()[key].name for key in art.usual]
    words = "Any" if len(usual) == len(CATEGORIES) else ", ".join(usual)
    return words + (f". No {listed(art.barred, 'or')}" if art.barred else "")


def _arts() -> Topic:
    alike: dict[tuple[str, str], list[str]] = defaultdict(list)
    for art in book_arts().values():
        alike[art.ability.title(), _limits(art)].append(art.name)
    rules = (
        Rule(", ".join(names), f"({ability}) {limits}.")
        for (ability, limits), names in alike.items()
    )
    return Topic(
        "arts",
        "Magical arts",
        (
            *rules,
            Rule("Thorough", "follows a ritual unschooled, and keeps up a trance or a kythe."),
            Rule("Effects:", f"{', '.join(effect_meanings())}."),
        ),
    )
