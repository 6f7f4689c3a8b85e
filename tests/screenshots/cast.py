from sheets.characters import character_cards, character_sheets
from sheets.games.registry import PAPER_REGISTRY


def take(camera):
    camera.user.go("Cast").show_entry("hollis")
    camera.user.click("Vice")
    camera.shoot("cast")
    camera.print("sheet", character_sheets(PAPER_REGISTRY, "Sheet", {"junie"}), player=True)
    npcs = {"tarr", "queenie", "mister-tuesday", "ditch-dogs"}
    camera.print("npc-cards", character_cards(PAPER_REGISTRY, "Cards", npcs), dpi=80)
