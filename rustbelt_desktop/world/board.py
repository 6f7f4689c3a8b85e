"""Turning what is on the situation's board into characters, places, notes and a Yarn."""

import re
from typing import Any

from rustbelt_desktop.campaign.board import Idea
from rustbelt_desktop.campaign.root import AnyCharacter, Campaign
from rustbelt_desktop.campaign.yarn import LARGEST_CAST, CastMember, Yarn
from rustbelt_desktop.cast.present import party_of
from rustbelt_desktop.edits import Edit, in_one_step
from rustbelt_desktop.interface.game import Game
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.wording import capitalised, clip, shorten
from rustbelt_desktop.prose.binding import bind_links
from rustbelt_desktop.prose.reading import plain_text
from rustbelt_desktop.prose.syntax import BOUND, link_to
from rustbelt_desktop.world.kinds import BOARD
from rustbelt_desktop.world.making import Makeable, make_entry

NAME_THEN_REST = re.compile(r"(.{1,60}?)(?:[,:;] | [-–—] |\n)\s*(.+)", re.S)


def name_and_rest(campaign: Campaign, idea: Idea) -> tuple[str, str]:
    """A person or a place is named up to the first comma. Any other sentence stays whole."""
    text = idea.text.strip()
    parts = NAME_THEN_REST.fullmatch(text)
    if parts and idea.sort in ("person", "place") and "[[" not in parts[1]:
        return plain_text(campaign, parts[1]).strip(), capitalised(parts[2])
    name = shorten(plain_text(campaign, text), limits.BUTTON_LIMIT)
    return name.removesuffix("."), "" if name == text else text


def make_of_idea(game: Game[Any], idea: Idea, what: Makeable) -> Edit:
    def edit(campaign: Campaign) -> Campaign:
        name, rest = name_and_rest(campaign, idea)
        entry, add = make_entry(campaign, game, what, name, about=rest)
        became = BOARD.item(idea.id).field(lambda it: it.became).set(entry.id)
        return in_one_step(add, became, bind_links)(campaign)

    return edit


def yarn_of_board(campaign: Campaign) -> Yarn:
    """Its situation is all that is on the board, and its cast the characters made from it."""

    def line(idea: Idea) -> str:
        name, rest = name_and_rest(campaign, idea)
        if idea.became is None or idea.sort not in ("person", "place") or name.endswith("…"):
            return idea.text.strip().replace("\n", " ")
        return ": ".join(filter(None, (link_to(BOUND + idea.became), rest.replace("\n", " "))))

    made = {idea.became for idea in campaign.board}
    cast = [CastMember(character=it.id) for it in campaign.characters if it.id in made]
    situation = "\n".join(f"- {line(idea)}" for idea in campaign.board if idea.text.strip())
    return Yarn(
        name="The first Yarn" if not campaign.yarns else "From the board",
        situation=clip(situation, limits.TEXT_LENGTH),
        cast=tuple(cast[:LARGEST_CAST]),
    )


def likely_party(campaign: Campaign) -> list[AnyCharacter]:
    """The players' characters of the main game, if it has any, and one version of each."""
    party = party_of(campaign)
    return [it for it in party if it.ruleset == campaign.rulesets[0]] or party
