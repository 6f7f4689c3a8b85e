"""A Yarn's Markdown file."""

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.files.markdown import SECRET_HEADING, MarkdownFile, Markup, joined
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.prose.markdown import prose_markup, write_prose
from rustbelt_desktop.yarns.cast import cast_of
from rustbelt_desktop.yarns.plot import acts, running_order, structures


def write_yarn(file: MarkdownFile, games: Games, campaign: Campaign, yarn: Yarn) -> None:
    write_prose(file, campaign, yarn.situation)
    file.text(yarn.when, "Set")
    file.text(structures()[yarn.structure].name, "Structure")
    file.bullets("Tough Questions", (question.text for question in yarn.questions))
    file.bullets(
        "Cast",
        (
            joined(
                file.link(it.character.id) or it.character.title,
                it.member.secret_role,
                it.player,
                prose_line(file, campaign, it.member.secret_notes),
                between=" · ",
            )
            for it in cast_of(campaign, yarn)
        ),
    )
    write_prose(file, campaign, yarn.secret_notes, heading=SECRET_HEADING)
    for number, scene in running_order(yarn):
        file.heading(f"Scene {number}: {scene.title}")
        _write_scene(file, campaign, scene)
        for game in games.values():
            game.write_scene(file, campaign, scene)
    file.bullets(
        "Hard choices", (prose_line(file, campaign, it.text) for it in yarn.secret_choices)
    )
    for prop in yarn.secret_props:
        write_prose(file, campaign, prop.text, heading=f"Prop: {prop.title}")


def prose_line(file: MarkdownFile, campaign: Campaign, text: str) -> Markup:
    """A long text on one line, to stand in a list."""
    return prose_markup(file, campaign, " ".join(text.split()))


def _write_scene(file: MarkdownFile, campaign: Campaign, scene: Scene) -> None:
    file.text(
        joined(
            acts()[scene.act].name, file.link(scene.place), file.links(scene.present), between=" · "
        )
    )
    write_prose(file, campaign, scene.purpose, "Purpose")
    write_prose(file, campaign, scene.opening, "Read aloud")
    write_prose(file, campaign, scene.notes)
    write_prose(file, campaign, scene.happened, "What happened")
    file.bullets("Clues", (prose_line(file, campaign, it.text) for it in scene.secret_clues), 3)
