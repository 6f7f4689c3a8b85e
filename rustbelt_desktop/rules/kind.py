"""The games that a campaign plays, each as an entry whose text is its rules reference."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from rustbelt_desktop.campaign.house_rule import HouseRule
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import CAMPAIGN
from rustbelt_desktop.interface.game import Game, Games
from rustbelt_desktop.interface.kinds import Kind
from rustbelt_desktop.model.records import Entry

if TYPE_CHECKING:
    from rustbelt_desktop.files.markdown import MarkdownFile

HOUSE_RULES = CAMPAIGN.field(lambda it: it.house_rules)


class RulesKind(Kind[Entry]):
    key, noun, address = "reference", "rules", CAMPAIGN.field(lambda it: it.rulesets)
    listed = searched = copied = False
    exported = True

    def __init__(self, games: Iterable[Game[Any]]) -> None:
        self._titles = {game.key: game.title for game in games}

    @property
    def folder(self) -> str:
        return "Rules"

    def entries(self, campaign: Campaign) -> Sequence[Entry]:
        return [Entry(id=key, name=self._titles[key]) for key in campaign.rulesets]

    def write(self, file: "MarkdownFile", games: Games, campaign: Campaign, entry: Entry) -> None:
        from rustbelt_desktop.rules.house import topics_of
        from rustbelt_desktop.rules.markdown import write_topics

        write_topics(file, topics_of(games[entry.id], campaign))


class _HouseRules(Kind[HouseRule]):
    """They are found and exported with the topics that they stand in."""

    key, noun, address = "house rules", "house rule", HOUSE_RULES
    listed = searched = False
    copied = True


HOUSE_RULE_KIND = _HouseRules()
