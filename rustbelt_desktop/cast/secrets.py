"""Making a character a secret, and revealing one."""

from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.yarn import CastMember
from rustbelt_desktop.edits import CHARACTERS, Edit
from rustbelt_desktop.yarns.cast import YARNS, yarns_with


def mark_secret(character_id: str) -> Edit:
    return CHARACTERS.item(character_id).field(lambda it: it.secret).set(True)


def reveal(character_id: str, yarn_id: str | None = None) -> Edit:
    """Let the players know of a character, and of its part in a Yarn.

    With no Yarn named, that is the one that it is cast in, if there is only one.
    """

    def reveal_part(member: CastMember) -> CastMember:
        return replace(member, secret=False) if member.character == character_id else member

    def edit(campaign: Campaign) -> Campaign:
        campaign = CHARACTERS.item(character_id).field(lambda it: it.secret).set(False)(campaign)
        cast_in = [yarn.id for yarn in yarns_with(campaign, character_id)]
        story = yarn_id or (cast_in[0] if len(cast_in) == 1 else None)
        if story is None:
            return campaign
        cast = YARNS.item(story).field(lambda it: it.cast)
        return cast.update(lambda members: tuple(map(reveal_part, members)))(campaign)

    return edit
