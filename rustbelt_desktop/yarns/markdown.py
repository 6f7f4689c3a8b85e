"""A Yarn's Markdown file."""

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.files.markdown import SECRET_HEADING, MarkdownFile, joined
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.prose.reading import plain_text
from rustbelt_desktop.yarns.cast import cast_of
from rustbelt_desktop.yarns.plot import acts, running_order, structures


def write_yarn(file: MarkdownFile, games: Games, campaign: Campaign, yarn: Yarn) -> None:
    file.text(plain_text(campaign, yarn.situation))
    file.text(structures()[yarn.structure].name, "Structure")
    file.bullets("Tough Questions", (question.text for question in yarn.questions))
    file.bullets(
        "Cast",
        (
            joined(
                file.link(it.character.id) or it.character.title,
                it.member.secret_role,
                it.player,
                plain_text(campaign, it.member.secret_notes),
                between=" · ",
            )
            for it in cast_of(campaign, yarn)
        ),
    )
    file.section(SECRET_HEADING, plain_text(campaign, yarn.secret_notes))
    for number, scene in running_order(yarn):
        file.heading(f"Scene {number}: {scene.title}")
        _write_scene(file, campaign, scene)
        for game in games.values():
            game.write_scene(file, campaign, scene)
    file.bullets(
        "Hard choices", (plain_text(campaign, choice.text) for choice in yarn.secret_choices)
    )
    for prop in yarn.secret_props:
        file.section(f"Prop: {prop.title}", plain_text(campaign, prop.text))


def _write_scene(file: MarkdownFile, campaign: Campaign, scene: Scene) -> None:
    file.text(
        joined(
            acts()[scene.act].name, file.link(scene.place), file.links(scene.present), between=" · "
        )
    )
    file.text(plain_text(campaign, scene.purpose), "Purpose")
    file.text(plain_text(campaign, scene.opening), "Read aloud")
    file.text(plain_text(campaign, scene.notes))
