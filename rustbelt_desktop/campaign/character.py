"""What the characters of every ruleset have in common."""

from typing import ClassVar, Literal

from rustbelt_desktop.model.picture import Picture
from rustbelt_desktop.model.records import Filed, Id, Prose, Text

PORTRAIT_SIDE = 512
Fate = Literal["met", "missing", "dead"]


class Character(Filed, frozen=True, kw_only=True, tag_field="ruleset"):
    ruleset: ClassVar[str]
    """The key of its game, which is also its tag in the file."""

    player: Text = ""
    concept: Text = ""
    portrait: Picture | None = None
    notes: Prose = ""
    secret_notes: Prose = ""
    secret: bool = False
    """The players have not met this character, nor heard of it."""
    fate: Fate | None = None
    """How things stand with an NPC, once the players have had to do with them."""
    lineage: Id | None = None
    """On a later version of a recurring character, the id of the first. It is not a link: the
    versions still belong together when the first is deleted."""

    @property
    def person(self) -> str:
        """What every version of one character has in common."""
        return self.lineage or self.id

    @property
    def own_name(self) -> str:
        """Without the Yarn that stands in brackets after a later version's name."""
        labelled = self.lineage and self.title.endswith(")")
        return self.title.rsplit(" (", 1)[0] if labelled else self.title

    @property
    def kind_name(self) -> str:
        """What the cast list calls this sort of character."""
        raise NotImplementedError

    @property
    def is_player_character(self) -> bool:
        raise NotImplementedError
