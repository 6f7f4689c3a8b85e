"""A C2020 character's part of their Markdown file."""

from functools import partial

from rustbelt_desktop.campaign.c2020.character import OWN_KINDS, C2020Character
from rustbelt_desktop.campaign.c2020.traits import Reputation, Skill, Trait
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.files.markdown import MarkdownFile, bold, joined
from rustbelt_desktop.games.c2020.experience import study_ratings
from rustbelt_desktop.games.c2020.guides import kind_guides, stage_guides
from rustbelt_desktop.games.c2020.perks import gear_words, perk_words
from rustbelt_desktop.games.c2020.prepared import prepared_terms
from rustbelt_desktop.games.c2020.ratings import traits_of
from rustbelt_desktop.games.c2020.tasks import task_line
from rustbelt_desktop.model.wording import signed
from rustbelt_desktop.yarns.markdown import prose_line


def _name(character: C2020Character, trait: Trait) -> str:
    dropped = " +" if any(perk.trait == trait.id for perk in character.held_perks) else ""
    detail = (
        trait.stat.upper()
        if isinstance(trait, Skill)
        else trait.among
        if isinstance(trait, Reputation)
        else ""
    )
    return f"{trait.title}{dropped} ({detail})" if detail else f"{trait.title}{dropped}"


def write_character(file: MarkdownFile, campaign: Campaign, character: C2020Character) -> None:
    file.heading("Stats")
    file.table(
        [key.upper() for key in character.stat_keys],
        [list(map(character.stat, character.stat_keys))],
    )
    for kind in OWN_KINDS:
        if traits := character.traits(kind):
            file.heading(kind_guides()[kind].plural)
            rows = ((_name(character, it), it.rating, it.points, it.complexity) for it in traits)
            file.table(("Trait", "Rating", "Improvement points", "Complexity"), rows)
    file.bullets("Perks and Flaws", map(perk_words, character.held_perks))
    rated = traits_of(campaign, character)
    file.bullets("Gear and cyberware", (gear_words(it, rated) for it in character.gear))
    studied = study_ratings(character).items()
    file.bullets(
        "Practical Experience",
        (f"{rated[key].name}: Study Rating {total}" for key, total in studied if key in rated),
    )
    file.bullets(
        "Life so far",
        (
            f"{stage_guides()[it.cause].name}: {it.stat.upper()} {signed(it.amount)} {it.reason}"
            for it in character.history
        ),
    )
    file.bullets(
        "On-going tasks",
        (
            task_line(campaign, task)
            for task in campaign.c2020.tasks
            if task.character == character.id
        ),
    )


def write_checks(file: MarkdownFile, campaign: Campaign, scene: Scene) -> None:
    line = partial(prose_line, file, campaign)
    checks = (
        joined(
            line(it.text),
            f"({prepared_terms(it)})",
            *(joined(bold(f"{name}:"), line(text)) for name, text in it.outcomes),
        )
        for it in scene.c2020.checks
    )
    file.bullets("C2020 checks", checks, 3)
