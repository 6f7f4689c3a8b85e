from rustbelt_desktop.campaign.toy.character import ToyCharacter
from rustbelt_desktop.games.toy.game import TOY

from sheets.interface.game import GamePaper
from sheets.interface.pieces import PrintedAid
from sheets.kit.blocks import Text
from sheets.kit.cards import Card


class _ToyPaper(GamePaper[ToyCharacter]):
    game = TOY

    def write_sheet(self, book, campaign, character):
        book.flow(character.title, Text(f"{character.title} has Pluck {character.pluck}"))

    def write_blank_sheet(self, book):
        book.flow("Blank", Text("Pluck"))

    def card(self, campaign, character):
        return Card(character.title, Text(f"Pluck {character.pluck}"))

    def aids(self):
        return (PrintedAid("Toy Box reference", TOY.topics, "Toy Box"),)


TOY_PAPER = _ToyPaper()
