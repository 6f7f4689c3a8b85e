"""The parts of a packet that belong to no one game. Importing this does not load ReportLab."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.campaign.packet import PacketChoice
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.model.records import Item
from rustbelt_desktop.prose.references import targets_in
from rustbelt_desktop.yarns.packet_choice import Pick, chosen_ids
from rustbelt_desktop.yarns.packet_contents import PacketContents
from sheets.characters import write_cards
from sheets.interface.game import PaperRegistry
from sheets.interface.pieces import Handout, PacketPart, PrintedAid
from sheets.maps.atlas import write_maps
from sheets.packet.hand_outs import bundles, sheets, sheets_due
from sheets.sessions.printouts import PREVIOUSLY_PART
from sheets.tables.printouts import TABLES_PART

if TYPE_CHECKING:
    from sheets.kit.book import Book

COVER_PART = PacketPart(
    "cover", "Cover and contents", 10, lambda contents: [contents], lambda _: ()
)
SHEETS_KEY = "sheets"


def packet_parts(paper: PaperRegistry) -> list[PacketPart]:
    """Every part, the games' own included, in the order in which they are printed."""
    own = (part for game in paper.games.values() for part in game.packet_parts)
    return sorted((*_shared_parts(paper), *own), key=lambda part: part.order)


def _ids(items: Iterable[Item]) -> list[str]:
    return [each.id for each in items]


def _shared_parts(paper: PaperRegistry) -> tuple[PacketPart, ...]:
    sheets_part = PacketPart(
        SHEETS_KEY,
        "Character sheets",
        60,
        partial(sheets_due, paper),
        partial(sheets, paper),
        "sheet",
        "Add the players' characters to the Yarn's cast.",
        aside="to hand out",
        picks=lambda contents: contents.sheet_picks,
        paged=lambda contents: _ids(sheets_due(paper, contents)),
        stands_alone=True,
    )
    return (
        COVER_PART,
        PREVIOUSLY_PART,
        TABLES_PART,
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
            picks=lambda contents: contents.scene_picks,
            paged=lambda contents: [scene.id for _, scene in contents.scenes],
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
            "notes",
            "From the World",
            39,
            lambda contents: contents.notes,
            _notes,
            "note",
            "Write a note on the World page.",
            picks=lambda contents: contents.note_picks,
            paged=lambda contents: _ids(contents.notes),
        ),
        PacketPart(
            "tapestry",
            "The tapestry",
            46,
            lambda contents: contents.campaign.sessions,
            _tapestry,
            advice="It is woven from the sessions that you have played.",
            usual=False,
        ),
        PacketPart(
            "props",
            "Props",
            50,
            lambda contents: contents.props,
            _props,
            "prop",
            "Write a letter or a notice on the Yarn's Props tab.",
            picks=lambda contents: contents.prop_picks,
            paged=lambda contents: _ids(contents.props),
            of_yarn=True,
            aside="to cut out",
            cut_up=True,
        ),
        sheets_part,
        replace(
            sheets_part,
            key="bundles",
            title="Players' bundles",
            order=61,
            handouts=partial(bundles, paper),
            noun="bundle",
            usual=False,
            replaces=SHEETS_KEY,
        ),
        PacketPart(
            "names",
            "Name cards",
            68,
            lambda contents: contents.players_characters,
            partial(_name_cards, paper),
            "card",
            "Add the players' characters to the Yarn's cast.",
            aside="to cut out",
            cut_up=True,
            usual=False,
        ),
        PacketPart(
            "npcs",
            "NPC cards",
            70,
            lambda contents: contents.npcs,
            partial(_npc_cards, paper),
            "card",
            "Add NPCs to the Yarn's cast.",
            picks=lambda contents: contents.npc_picks,
            paged=lambda contents: _ids(contents.npcs),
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
            suits=lambda contents: contents.campaign.has_rust or bool(contents.campaign.maps),
            picks=lambda contents: contents.map_picks,
            paged=lambda contents: [key for it in contents.maps for key in _ids((it, *it.places))],
            stands_alone=True,
        ),
        PacketPart(
            "references",
            "Rules references",
            90,
            partial(_chosen_aids, paper),
            partial(_references, paper),
            picks=partial(_aid_picks, paper),
            stands_alone=True,
        ),
    )


def _story(contents: PacketContents) -> Iterator[Handout]:
    from sheets.yarns.story import write_story

    asks = any(contents.games[key].question_ideas() for key in contents.campaign.rulesets)
    if yarn := contents.yarn:
        told = yarn if asks else replace(yarn, questions=())
        yield Handout(
            lambda book: write_story(book, contents.campaign, told, not contents.for_players)
        )


def _scenes(paper: PaperRegistry, contents: PacketContents) -> Iterator[Handout]:
    from sheets.yarns.scenes import write_scenes

    if yarn := contents.yarn:
        inside = [(f"{number}. {it.title}", it.id) for number, it in contents.scenes]
        yield Handout(lambda book: write_scenes(book, paper, contents, yarn), "", inside)


def _web(contents: PacketContents) -> Iterator[Handout]:
    from sheets.yarns.web import write_web

    yield Handout(lambda book: write_web(book, contents.campaign, contents.yarn))


def _notes(contents: PacketContents) -> Iterator[Handout]:
    from sheets.world.notes import write_notes

    yield Handout(lambda book: write_notes(book, contents.campaign, contents.notes))


def _tapestry(contents: PacketContents) -> Iterator[Handout]:
    from sheets.sessions.tapestry import write_tapestry

    yield Handout(lambda book: write_tapestry(book, contents.games, contents.campaign))


def _props(contents: PacketContents) -> Iterator[Handout]:
    """They end in the players' hands, so their links are looked up in the players' campaign."""
    from sheets.props.pages import write_props

    def write(book: "Book") -> None:
        linked = any(map(targets_in, contents.props))  # or each Yarn would work that campaign out
        write_props(book, contents.handed_out if linked else Campaign(), contents.props)

    yield Handout(write)


def _name_cards(paper: PaperRegistry, contents: PacketContents) -> Iterator[Handout]:
    from sheets.packet.name_cards import write_name_cards

    yield Handout(lambda book: write_name_cards(paper, book, contents.players_characters))


def _npc_cards(paper: PaperRegistry, contents: PacketContents) -> Iterator[Handout]:
    yield Handout(lambda book: write_cards(paper, book, contents.campaign, contents.npcs))


def _maps(contents: PacketContents) -> Iterator[Handout]:
    def write(hex_map: HexMap, book: "Book") -> None:
        book.anchor_next_page(hex_map.id)
        write_maps(book, contents.campaign, [hex_map])

    return (Handout(partial(write, hex_map), hex_map.title) for hex_map in contents.maps)


def _aid_key(game: str, aid: PrintedAid) -> str:
    return f"{game}/{aid.title}"


def _aid_picks(paper: PaperRegistry, contents: PacketContents) -> list[Pick]:
    """A GM who has a screen does not at first get the players' aid, which is in their handouts."""
    picks = []
    for game in dict.fromkeys(contents.campaign.rulesets):
        aids = [it for it in paper.games[game].aids() if it.for_players or not contents.for_players]
        has_own = not all(aid.for_players for aid in aids)
        for aid in aids:
            usual = game in contents.rulesets and not (has_own and aid.for_players)
            picks.append(Pick(_aid_key(game, aid), aid.title, usual, is_entry=False))
    return picks


def _chosen_aids(paper: PaperRegistry, contents: PacketContents) -> list[str]:
    return list(chosen_ids(contents.choice or PacketChoice(), _aid_picks(paper, contents)))


def _references(paper: PaperRegistry, contents: PacketContents) -> Iterator[Handout]:
    from sheets.reference import aids_of, write_aid

    chosen = _chosen_aids(paper, contents)
    for game in dict.fromkeys(contents.campaign.rulesets):
        for aid in aids_of(paper.games[game]):
            if _aid_key(game, aid) in chosen:
                yield Handout(partial(write_aid, aid, campaign=contents.campaign), aid.title)
