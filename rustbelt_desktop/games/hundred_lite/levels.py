"""The four levels of NPC, and quiet advice when one strays from its level."""

from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from rustbelt_desktop.campaign.hundred_lite.attributes import ATTRIBUTE_KEYS, rated
from rustbelt_desktop.campaign.hundred_lite.character import HundredLiteCharacter
from rustbelt_desktop.model.rule_tables import read_table
from rustbelt_desktop.model.wording import counted


class Level(Struct, frozen=True):
    role: str
    formula: tuple[int, int, int]
    most_points: int
    strengths: int
    weaknesses: tuple[int, int]
    damage_dice: tuple[int, int]
    attacks: int
    abilities: int
    no_most_damage: bool = False
    """The top of `damage_dice` binds only the generator."""
    named: bool = True
    enhanced: bool = False
    persistent: bool = False
    """Its first attack does persistent damage."""

    @property
    def formula_text(self) -> str:
        return ", ".join(map(str, self.formula))

    @property
    def damage_text(self) -> str:
        least, most = self.damage_dice
        if self.no_most_damage:
            return f"{least}d10 or more"
        return f"{least}d10" if least == most else f"{least}d10 or {most}d10"

    @property
    def weaknesses_text(self) -> str:
        return " or ".join(map(str, sorted(set(self.weaknesses))))

    @property
    def guidance(self) -> str:
        weaknesses = "weakness" if max(self.weaknesses) == 1 else "weaknesses"
        return (
            f"{self.role} Usually {self.formula_text}; {counted(self.strengths, 'strength')}, "
            f"{self.weaknesses_text} {weaknesses}; attacks of {self.damage_text}."
        )


@cache
def levels() -> dict[str, Level]:
    return read_table("hundred_lite/levels.toml", Level)


def by_formula(npc: HundredLiteCharacter) -> HundredLiteCharacter:
    """Its level's three numbers, with the best attribute still the best."""
    best_first = sorted(ATTRIBUTE_KEYS, key=lambda key: -npc.attributes[key].rating)
    ratings = dict(zip(best_first, levels()[npc.level].formula, strict=True))
    return replace(npc, attributes=rated(*(ratings[key] for key in ATTRIBUTE_KEYS)))


def points_hint(npc: HundredLiteCharacter) -> str:
    """The elite formula passes its own level's total, and stands as printed."""
    level, total = levels()[npc.level], npc.attributes.total
    if npc.is_player_character or total <= max(level.most_points, sum(level.formula)):
        return ""
    return f"{total} points in all; this level usually has at most {level.most_points}."
