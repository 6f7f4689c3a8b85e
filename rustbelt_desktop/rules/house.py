"""The GM's house rules, set among the topics of the rules reference."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from rustbelt_desktop.campaign.house_rule import HouseRule
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.interface.game import Game
from rustbelt_desktop.interface.reference import Rule, RuleTable, Topic
from rustbelt_desktop.prose.reading import ProseTable, read_prose, words_of

HOUSE_MARK = "House rule."


def topic_key(rule: HouseRule) -> str:
    """The key of the topic that it stands in, which may be its own."""
    return rule.topic or rule.id


def rules_on(campaign: Campaign, game: str, key: str) -> list[HouseRule]:
    return [it for it in campaign.house_rules if it.game == game and topic_key(it) == key]


def with_house_rules(campaign: Campaign, game: str, topics: Iterable[Topic]) -> list[Topic]:
    """Each topic with the GM's notes at its end."""

    def with_notes(topic: Topic) -> Topic:
        rules = rules_on(campaign, game, topic.key)
        notes = [part for rule in rules for part in _parts(campaign, rule)]
        return replace(topic, parts=(*topic.parts, *notes)) if notes else topic

    return list(map(with_notes, topics))


def own_topics(campaign: Campaign, game: str) -> list[Topic]:
    """Those that the GM has added."""
    return [
        Topic(rule.id, rule.title, tuple(_parts(campaign, rule)))
        for rule in campaign.house_rules
        if rule.game == game and not rule.topic
    ]


def topics_of(game: Game[Any], campaign: Campaign) -> list[Topic]:
    """The game's whole reference, as this campaign plays it."""
    return [*with_house_rules(campaign, game.key, game.topics()), *own_topics(campaign, game.key)]


def _parts(campaign: Campaign, rule: HouseRule) -> list[Rule | RuleTable]:
    parts: list[Rule | RuleTable] = []
    for block in read_prose(campaign, rule.text):
        if isinstance(block, ProseTable):
            headings, *rows = (tuple(map(words_of, row)) for row in block.rows)
            parts += [] if parts else [Rule(HOUSE_MARK, "")]
            parts.append(RuleTable(headings, tuple(rows)))
        else:
            words = f"{block.marker} {words_of(block.runs)}".strip()
            parts.append(Rule("" if parts else HOUSE_MARK, words))
    return parts
