from rustbelt_desktop.campaign.toy.character import ToyCharacter

from rustbelt_desktop.interface.game import Game
from rustbelt_desktop.interface.reference import Rule, Topic
from rustbelt_desktop.interface.registry import GameRules


class _Toy(Game[ToyCharacter]):
    key, title, character_type = "toy", "Toy Box", ToyCharacter

    def topics(self):
        return (Topic("pluck", "Plucking up", (Rule("Pluck.", "Roll under it, or wind down."),)),)

    def ready_made(self):
        return {"Tin soldier": self.random_character}

    def random_character(self, rng, taken_names):
        return ToyCharacter(name="Tin soldier", pluck=rng.randint(1, 6))

    def blank_npc(self, name):
        return ToyCharacter(name=name)

    def write_character(self, file, campaign, character):
        file.text(str(character.pluck), "Pluck")


TOY = _Toy()
TOY_RULES = GameRules(TOY)
