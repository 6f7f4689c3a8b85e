"""A Yarn: one story, of an evening or two.

Players get its name, situation, structure and Tough Questions, and the names of those in its cast
who are not secret. Everything else would spoil it.
"""

from typing import Annotated, Literal

from msgspec import Meta

from rustbelt_desktop.campaign.packet import PacketChoice
from rustbelt_desktop.campaign.prop import Prop
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.records import MANY, Filed, Item, Link, Prose, Text

MOST_SCENES = 200
LARGEST_CAST = 200

StructureKey = Literal["classical", "in_medias_res", "slice_of_life"]
RoleKey = Literal["protagonist", "supporting", "antagonist", "extra"]


class ToughQuestion(Item, frozen=True, kw_only=True):
    text: Text = ""


class CastMember(Item, frozen=True, kw_only=True):
    """A character's part in one Yarn."""

    character: Link
    player: Text = ""
    """Who holds the character in this Yarn, if not the player on the sheet."""
    secret: bool = False
    """The players do not yet know that this character is in this story, even if they have met."""
    secret_role: RoleKey | None = None
    secret_opponent: Link | None = None
    secret_notes: Prose = ""


class HardChoice(Item, frozen=True, kw_only=True):
    """A dilemma that the GM keeps for when a scene goes slack."""

    text: Prose = ""


class Yarn(Filed, frozen=True, kw_only=True):
    situation: Prose = ""
    structure: StructureKey = "classical"
    questions: Annotated[tuple[ToughQuestion, ...], MANY] = ()
    cast: Annotated[tuple[CastMember, ...], Meta(max_length=LARGEST_CAST)] = ()
    when: Text = ""
    """Its time in the story, in the GM's words."""
    story_order: Annotated[int, Meta(ge=0, le=limits.ENTRIES)] | None = None
    """Its place in the story's own time. Yarns that have none come last, as they were added."""
    secret_notes: Prose = ""
    """What is really going on."""
    secret_scenes: Annotated[tuple[Scene, ...], Meta(max_length=MOST_SCENES)] = ()
    secret_choices: Annotated[tuple[HardChoice, ...], MANY] = ()
    secret_packet: PacketChoice = PacketChoice()
    secret_props: Annotated[tuple[Prop, ...], MANY] = ()
