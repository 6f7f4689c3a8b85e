"""A scene's pressure, Challenges and Prices in reserve."""

from collections.abc import Iterator

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.stakes import Obstacle
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.games.rustbelt.checks import checks
from rustbelt_desktop.games.rustbelt.pressure import PressurePoint, pressure_points
from rustbelt_desktop.games.rustbelt.price import ANY_FORM, form_guides
from rustbelt_desktop.maps.whereabouts import rust_at_place
from sheets.kit.blocks import Text, labelled, table
from sheets.kit.fitting import Shortest
from sheets.kit.layout import Block
from sheets.kit.options import MM
from sheets.kit.prose import paragraphs
from sheets.kit.text import BOLD

NUMBER_COLUMN = 16 * MM
FIRST_COLUMNS = (82 * MM, 94 * MM, 70 * MM)
"""Widths to try, so that few rows turn over for the sake of a word."""


def _obstacle(campaign: Campaign, obstacle: Obstacle, rust: int | None) -> tuple[Block, ...]:
    check = checks()[obstacle.check]
    ability = obstacle.ability or check.ability
    facts = (
        check.title if obstacle.check != "task" else "",
        ability.title() if ability else "",
        f"Push in {check.terms.summary}" if check.terms != ANY_FORM else "",
    )
    how = ", ".join(filter(None, facts))
    against = (
        f"{'Rust' if rust is None else rust} + d10" if check.against_rust else obstacle.challenge
    )
    task = paragraphs(campaign, obstacle.text, closing=f"({how})" if how else "")
    danger = paragraphs(campaign, obstacle.danger) if obstacle.danger else Text(check.danger)
    return _number(against), task, danger


def _number(value: int | str) -> Block:
    return Text(str(value), BOLD, "center")


def _point(point: PressurePoint) -> Block:
    return labelled(f"{point.character.own_name}, {point.kind_name}:", point.text)


def scene_blocks(campaign: Campaign, scene: Scene) -> Iterator[Block]:
    rust, wanted = rust_at_place(campaign, scene.place), {it.entry for it in scene.pressures}
    everyone = campaign.characters if wanted else ()
    points = {it.entry.id: it for it in pressure_points(everyone) if it.entry.id in wanted}
    pressed = [
        (_point(points[it.entry]), paragraphs(campaign, it.how))
        for it in scene.pressures
        if it.entry in points
    ]
    if pressed:
        yield Shortest([table(("Press on", "How"), pressed, (it,)) for it in FIRST_COLUMNS])
    if scene.obstacles:
        rows = [_obstacle(campaign, each, rust) for each in scene.obstacles]
        headings = ("Challenge", "Task", "Danger, if they Give")
        yield Shortest([table(headings, rows, (NUMBER_COLUMN, it)) for it in FIRST_COLUMNS])
    if scene.prices:
        prices = [
            (
                _number(it.value),
                paragraphs(campaign, it.text, label=f"{form_guides()[it.form].name}:"),
            )
            for it in scene.prices
        ]
        yield table(("Worth", "Special Price, in reserve"), prices, (NUMBER_COLUMN,))
