"""Characters, as a kind of entry."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, get_args

from rustbelt_desktop.campaign.root import AnyCharacter, Campaign, RulesetKey
from rustbelt_desktop.edits import CAMPAIGN, CHARACTERS, Edit
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.interface.kinds import Kind

if TYPE_CHECKING:
    from rustbelt_desktop.files.markdown import MarkdownFile


class _Characters(Kind[AnyCharacter]):
    key, noun, address = "characters", "character", CHARACTERS
    exported = copied = printed_when_named = True

    def bring_along(self, source: Campaign, copies: Sequence[AnyCharacter]) -> Edit:
        """The campaign now plays their games too."""
        theirs = [key for copy in copies for key in get_args(RulesetKey) if key == copy.ruleset]
        played = CAMPAIGN.field(lambda it: it.rulesets)
        return played.update(lambda keys: tuple(dict.fromkeys((*keys, *theirs))))

    def properties(self, games: Games, entry: AnyCharacter) -> dict[str, str | int]:
        return {"game": games[entry.ruleset].title, "kind": entry.kind_name, "player": entry.player}

    def picture(self, campaign: Campaign, entry: AnyCharacter) -> tuple[str, bytes] | None:
        return (".jpg", entry.portrait.jpeg) if entry.portrait else None

    def write(
        self, file: "MarkdownFile", games: Games, campaign: Campaign, entry: AnyCharacter
    ) -> None:
        from rustbelt_desktop.cast.markdown import write_character

        write_character(file, games, campaign, entry)


CHARACTER_KIND = _Characters()
