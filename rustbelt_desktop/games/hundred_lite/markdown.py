"""This game's parts of the Markdown export."""

from functools import partial

from rustbelt_desktop.campaign.hundred_lite.attributes import ATTRIBUTE_KEYS
from rustbelt_desktop.campaign.hundred_lite.character import HundredLiteCharacter
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.files.markdown import MarkdownFile, bold, joined
from rustbelt_desktop.games.hundred_lite.plans import prepared_terms
from rustbelt_desktop.games.hundred_lite.questions import (
    annotated,
    journal_notes,
    prompt_words,
    question_working,
)
from rustbelt_desktop.prose.reading import plain_text
from rustbelt_desktop.yarns.markdown import prose_line


def write_character(file: MarkdownFile, campaign: Campaign, npc: HundredLiteCharacter) -> None:
    attributes = ((key.title(), npc.attributes[key]) for key in ATTRIBUTE_KEYS)
    file.table(
        ("Attribute", "Rating", "Now"), ((name, it.rating, it.current) for name, it in attributes)
    )
    file.text(", ".join(npc.attributes.states), "State")
    file.bullets("Skills", (f"{it.title} {it.rating}%" for it in npc.skills))
    lists = {"Strengths": npc.strengths, "Weaknesses": npc.weaknesses, **npc.belongings}
    for title, features in lists.items():
        file.bullets(title, (feature.summary for feature in features))


def write_scene(file: MarkdownFile, campaign: Campaign, scene: Scene) -> None:
    line = partial(prose_line, file, campaign)
    clues = (
        joined(
            line(it.text),
            *(joined(bold(f"{name}:"), line(text)) for name, text in it.prepared),
        )
        for it in scene.secret_clues
        if it.prepared
    )
    file.bullets("How each investigation goes", clues, 3)
    checks = (
        joined(
            line(it.text),
            f"({prepared_terms(it)})",
            *(joined(bold(f"{name}:"), line(text)) for name, text in it.outcomes),
        )
        for it in scene.hundred_lite.checks
    )
    file.bullets("d100 checks", checks, 3)


def write_oracle(file: MarkdownFile, campaign: Campaign) -> None:
    notes = {key: plain_text(campaign, it) for key, it in journal_notes(campaign.log).items()}
    questions = annotated(campaign.hundred_lite.oracle, notes).questions
    file.table(
        ("Question", "Answer", "Working", "Note"),
        (
            (
                it.text,
                joined(it.answer, prompt_words(campaign, it), between=". "),
                question_working(it),
                it.note,
            )
            for it in questions
        ),
    )
