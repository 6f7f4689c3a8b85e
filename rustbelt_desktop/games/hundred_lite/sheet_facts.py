"""What a character's sheet says, fact by fact, so that two states of it can be compared."""

from collections.abc import Iterator

from rustbelt_desktop.campaign.hundred_lite.attributes import ATTRIBUTE_KEYS
from rustbelt_desktop.campaign.hundred_lite.character import HundredLiteCharacter
from rustbelt_desktop.campaign.session import SheetFact, fact
from rustbelt_desktop.model.errors import quoted
from rustbelt_desktop.model.wording import capitalised


def sheet_facts(character: HundredLiteCharacter) -> Iterator[SheetFact]:
    for key in ATTRIBUTE_KEYS:
        yield fact(key, key.title(), character.attributes[key].current)
    for state in character.attributes.states:
        yield fact(state, capitalised(state), "")
    for skill in character.skills:
        yield fact(skill.id, f"Skill {quoted(skill.name)}", f"{skill.rating}%")
    for title, features in character.belongings.items():
        for each in features:
            yield fact(each.id, f"{title}: {quoted(each.text)}", each.stats)
