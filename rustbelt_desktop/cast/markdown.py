"""A character's Markdown file."""

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.files.markdown import SECRET_HEADING, MarkdownFile, joined
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.maps.whereabouts import all_places
from rustbelt_desktop.prose.markdown import write_prose
from rustbelt_desktop.yarns.cast import yarns_with


def write_character(
    file: MarkdownFile, games: Games, campaign: Campaign, character: Character
) -> None:
    file.text(character.concept)
    games[character.ruleset].write_character(file, campaign, character)
    ties = (it for it in campaign.relationships if character.id in (it.first, it.second))
    file.bullets(
        "Relationships",
        (joined(file.links((it.first, it.second)), it.caption, between=": ") for it in ties),
    )

    file.bullets("Yarns", (file.link(it.id) for it in yarns_with(campaign, character.id)))
    file.bullets(
        "Places",
        (file.link(it.id) for _, it in all_places(campaign) if character.id in it.characters),
    )
    write_prose(file, campaign, character.notes, heading="Notes")
    write_prose(file, campaign, character.secret_notes, heading=SECRET_HEADING)
