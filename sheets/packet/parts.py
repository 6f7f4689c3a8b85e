"""The parts of a packet that belong to no one game. Importing this does not load ReportLab."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from rustbelt_desktop.interface.game import has_rust
from rustbelt_desktop.secrecy.players import players_campaign
from rustbelt_desktop.yarns.packet_contents import PacketContents
from sheets.characters import write_cards, write_sheets
from sheets.interface.game import PaperRegistry
from sheets.interface.pieces import Handout, PacketPart
from sheets.maps.atlas import write_maps

COVER_PART = PacketPart(
    "cover", "Cover and contents", 10, lambda contents: [contents], lambda _: ()
)
SHEETS_KEY = "sheets"


def packet_parts(paper: PaperRegistry) -> list[PacketPart]:
    """Every part, the games' own included, in the order in which they are printed."""
    own = (part for game in paper.games.values() for part in game.packet_parts)
    return sorted((*_shared_parts(paper), *own), key=lambda part: part.order)


def _shared_parts(paper: PaperRegistry) -> tuple[PacketPart, ...]:
    return (
        COVER_PART,
        PacketPart(
            "story",
            "Situation and cast",
            20,
            lambda contents: [contents.yarn] if contents.yarn else [],
            _story,
            advice="Choose a Yarn above, or start one on the Yarns page.",
            of_yarn=True,
        ),
        PacketPart(
            "scenes",
            "Scenes",
            30,
            lambda contents: contents.scenes,
            partial(_scenes, paper),
            "scene",
            "Add scenes on the Yarn's Scenes tab.",
            for_players=False,
            of_yarn=True,
        ),
        PacketPart(
            "web",
            "Relationships",
            40,
            lambda contents: contents.ties,
            _web,
            "tie",
            "Tie two of the cast together on the Yarn's Web tab.",
            of_yarn=True,
        ),
        PacketPart(
            "props",
            "Props",
            50,
            lambda contents: contents.props,
            _props,
            "prop",
            "Write a letter or a notice on the Yarn's Props tab.",
            for_players=False,
            of_yarn=True,
            aside="to cut out",
            cut_up=True,
        ),
        PacketPart(
            SHEETS_KEY,
            "Character sheets",
            60,
            lambda contents: contents.players_characters,
            partial(_sheets, paper),
            "sheet",
            "Add the players' characters to the Yarn's cast.",
            aside="to hand out",
        ),
        PacketPart(
            "npcs",
            "NPC cards",
            70,
            lambda contents: contents.npcs,
            partial(_npc_cards, paper),
            "card",
            "Add NPCs to the Yarn's cast.",
            for_players=False,
            aside="to cut out",
            cut_up=True,
        ),
        PacketPart(
            "maps",
            "Map and key",
            80,
            lambda contents: contents.maps,
            _maps,
            "map",
            "Make a map on the Map page, and set a scene on it.",
            suits=lambda contents: has_rust(contents.games, contents.campaign),
        ),
        PacketPart(
            "references",
            "Rules references",
            90,
            lambda contents: contents.rulesets,
            partial(_references, paper),
            "game",
        ),
    )


def _story(contents: PacketContents) -> Iterator[Handout]:
    from sheets.yarns.story import write_story

    if yarn := contents.yarn:
        yield Handout(lambda book: write_story(book, contents.campaign, yarn))


def _scenes(paper: PaperRegistry, contents: PacketContents) -> Iterator[Handout]:
    from sheets.yarns.scenes import scene_anchor, write_scenes

    if yarn := contents.yarn:
        inside = [(f"{number}. {it.title}", scene_anchor(it)) for number, it in contents.scenes]
        yield Handout(lambda book: write_scenes(book, paper, contents.campaign, yarn), "", inside)


def _web(contents: PacketContents) -> Iterator[Handout]:
    from sheets.yarns.web import write_web

    yield Handout(lambda book: write_web(book, contents.campaign, contents.yarn))


def _props(contents: PacketContents) -> Iterator[Handout]:
    from sheets.yarns.props import write_props

    if yarn := contents.yarn:
        yield Handout(lambda book: write_props(book, contents.campaign, yarn))


def _sheets(paper: PaperRegistry, contents: PacketContents) -> Iterator[Handout]:
    """They are handed out even from the GM's packet, so they are always the players' copy."""
    campaign, yarn = contents.campaign, contents.yarn
    players = {each.id: each.player for each in contents.players_characters}
    # With only the one Yarn, since a sheet names the latest that its character is in.
    tonight = players_campaign(replace(campaign, yarns=(yarn,)) if yarn else campaign, players)
    known = {each.id: each for each in tonight.characters}
    for character_id, player in players.items():
        character = replace(known[character_id], player=player)
        write = partial(write_sheets, paper, campaign=tonight, characters=[character])
        yield Handout(write, character.title)


def _npc_cards(paper: PaperRegistry, contents: PacketContents) -> Iterator[Handout]:
    yield Handout(lambda book: write_cards(paper, book, contents.campaign, contents.npcs))


def _maps(contents: PacketContents) -> Iterator[Handout]:
    for hex_map in contents.maps:
        yield Handout(
            partial(write_maps, campaign=contents.campaign, maps=[hex_map]), hex_map.title
        )


def _references(paper: PaperRegistry, contents: PacketContents) -> Iterator[Handout]:
    from sheets.reference import aids_of, write_aid

    for key in contents.rulesets:
        for aid in aids_of(paper.games[key], contents.for_players):
            yield Handout(partial(write_aid, aid), aid.title)
