"""A character on an index card."""

from rustbelt_desktop.campaign.c2020.character import TRAIT_KINDS, C2020Character
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.games.c2020.guides import kind_guides
from rustbelt_desktop.games.c2020.perks import gear_words, perk_words
from rustbelt_desktop.games.c2020.ratings import Rated, traits_of
from sheets.games.c2020.dossier import cut_box
from sheets.kit.blocks import labelled, spare_lines
from sheets.kit.cards import Card
from sheets.kit.fitting import IfRoom
from sheets.kit.geometry import Box
from sheets.kit.identity import card_head, card_notes
from sheets.kit.layout import Block, Columns, Drawing, Stack
from sheets.kit.options import MM
from sheets.kit.pen import Pen
from sheets.kit.text import NUMERAL, SMALL, SMALL_BOLD


def card(campaign: Campaign, character: C2020Character) -> Card:
    rated = traits_of(campaign, character)
    traits = rated.values()
    lists = {
        kind_guides()[kind].plural: [it.listing for it in traits if it.kind == kind]
        for kind in TRAIT_KINDS
    }
    for noun in ("Perk", "Flaw"):
        lists[f"{noun}s"] = [perk_words(it) for it in character.held_perks if it.noun == noun]
    lists["Gear"] = [gear_words(it, rated) for it in character.gear]
    parts = [
        card_head(character),
        Columns([_stat(it) for it in traits if it.kind == "stat"], gutter=1.2 * MM),
        *(labelled(title, "; ".join(words), SMALL) for title, words in lists.items() if words),
        *card_notes(campaign, character),
        IfRoom(spare_lines(0)),
    ]
    return Card(character.title, Stack(parts, 1.2 * MM))


def _stat(stat: Rated) -> Block:
    def draw(pen: Pen, box: Box) -> None:
        cut_box(pen, box, 1.8 * MM)
        middle = box.x + box.width / 2
        pen.text(middle, box.y + 10.5, stat.marked, SMALL_BOLD, "center")
        pen.text(middle, box.bottom - 4, str(stat.rating), NUMERAL.but(size=14), "center")

    return Drawing(10.5 * MM, draw)
