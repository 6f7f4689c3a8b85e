"""Who is in the scene on the Table."""

from rustbelt_desktop.campaign.root import AnyCharacter, Campaign
from rustbelt_desktop.edits import STAGE, Edit
from rustbelt_desktop.yarns.playing import yarn_to_hand

PRESENT = STAGE.field(lambda it: it.present)


def leave_the_scene(character_id: str) -> Edit:
    return PRESENT.update(lambda present: tuple(each for each in present if each != character_id))


def party_of(campaign: Campaign) -> list[AnyCharacter]:
    """The players' characters. Of several versions: the scene's, the Yarn's, or the newest."""
    present, yarn = set(campaign.stage.present), yarn_to_hand(campaign)
    cast = {member.character for member in yarn.cast} if yarn else set()
    players = [
        each
        for each in campaign.characters
        if each.is_player_character and (each.id in present or not each.archived)
    ]
    chosen = {each.person: each for each in players}
    for preferred in (cast, present):
        chosen |= {each.person: each for each in players if each.id in preferred}
    return list(chosen.values())


def absent_players(campaign: Campaign) -> list[str]:
    return [each.id for each in party_of(campaign) if each.id not in campaign.stage.present]
