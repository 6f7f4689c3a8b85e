"""This game's parts of the Markdown export."""

from rustbelt_desktop.campaign.hundred_lite.attributes import ATTRIBUTE_KEYS
from rustbelt_desktop.campaign.hundred_lite.character import HundredLiteCharacter
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.files.markdown import MarkdownFile, bold, joined
from rustbelt_desktop.games.hundred_lite.questions import question_working

LISTS = ("strengths", "weaknesses", "attacks", "abilities", "enhancements", "equipment")


def write_character(file: MarkdownFile, campaign: Campaign, npc: HundredLiteCharacter) -> None:
    attributes = ((key.title(), npc.attributes[key]) for key in ATTRIBUTE_KEYS)
    file.table(
        ("Attribute", "Rating", "Now"), ((name, it.rating, it.current) for name, it in attributes)
    )
    file.text(", ".join(npc.attributes.states), "State")
    for field in LISTS:
        file.bullets(field.title(), (feature.summary for feature in getattr(npc, field)))


def write_clues(file: MarkdownFile, scene: Scene) -> None:
    clues = (
        joined(it.text, *(joined(bold(f"{name}:"), text) for name, text in it.prepared))
        for it in scene.secret_clues
    )
    file.bullets("Clues", clues, 3)


def write_oracle(file: MarkdownFile, campaign: Campaign) -> None:
    questions = campaign.hundred_lite.oracle.questions
    file.table(
        ("Question", "Answer", "Working", "Note"),
        ((it.text, it.answer, question_working(it), it.note) for it in questions),
    )
