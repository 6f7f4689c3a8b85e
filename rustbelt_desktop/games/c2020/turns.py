"""Passing the spotlight among those in the scene. Part II has no initiative, so the GM chooses."""

from msgspec.structs import replace

from rustbelt_desktop.campaign.c2020.records import LAST_ROUND, Turns
from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import CAMPAIGN, Edit
from rustbelt_desktop.interface.in_public import Order, Turn

TURNS = CAMPAIGN.field(lambda it: it.c2020.turns)


def in_the_scene(campaign: Campaign) -> list[Character]:
    """In the order of their turns."""
    cast = {each.id: each for each in campaign.characters}
    return [cast[each] for each in campaign.stage.present if each in cast]


def turn_status(turns: Turns, character_id: str) -> str:
    if character_id == turns.acting:
        return "acting"
    return "acted" if character_id in turns.acted else ""


def give_turn(character_id: str) -> Edit:
    def give(turns: Turns) -> Turns:
        acted = (each for each in (*turns.acted, turns.acting) if each and each != character_id)
        return replace(turns, acting=character_id, acted=tuple(dict.fromkeys(acted)))

    return TURNS.update(give)


def next_turn(campaign: Campaign) -> Campaign:
    """To the first who has not had one. After the last, another round begins."""
    turns, present = campaign.c2020.turns, campaign.stage.present
    if not present:
        return campaign
    if to_come := [each for each in present if not turn_status(turns, each)]:
        return give_turn(to_come[0])(campaign)
    return TURNS.set(Turns(round=min(LAST_ROUND, turns.round + 1), acting=present[0]))(campaign)


def public_order(campaign: Campaign) -> Order | None:
    turns = campaign.c2020.turns
    if not (turns.acting or turns.acted):
        return None
    lines = (
        Turn(
            it.title,
            "",
            "now" if it.id == turns.acting else "done" if it.id in turns.acted else "to come",
        )
        for it in in_the_scene(campaign)
    )
    return Order(f"Round {turns.round}", tuple(lines))
