"""The open tasks of a packet, and the checks prepared in a scene."""

from collections.abc import Iterator, Sequence

from rustbelt_desktop.campaign.c2020.scene import SceneCheck
from rustbelt_desktop.campaign.c2020.task import Task
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.games.c2020.prepared import prepared_terms
from rustbelt_desktop.games.c2020.ratings import c2020_character, traits_of
from rustbelt_desktop.games.c2020.tasks import chain_modifier, progress_words, task_status
from rustbelt_desktop.model.wording import signed
from rustbelt_desktop.yarns.expected_checks import in_plain_words
from sheets.games.c2020.dossier import masthead, tabbed
from sheets.kit.blocks import Text, gap, labelled, spare_lines, table
from sheets.kit.book import Book
from sheets.kit.fitting import Together
from sheets.kit.layout import Block, Stack
from sheets.kit.options import MM
from sheets.kit.setting import styled
from sheets.kit.text import HEADING, SMALL


def write_tasks(book: Book, campaign: Campaign, tasks: Sequence[Task]) -> None:
    with styled(False):  # the dossier has a look of its own
        blocks = (Together(_task(campaign, task)) for task in tasks)
        page = Stack([masthead("C2020 REDUX // OPEN TASKS"), *blocks], 4 * MM)
        book.flow("Open tasks", page, note="C2020 Redux · Open tasks")


def _task(campaign: Campaign, task: Task) -> Block:
    character = c2020_character(campaign, task.character)
    traits = traits_of(campaign, character) if character else {}
    parts = (
        f"{traits[it.source].label if it.source in traits else 'A Trait'}, TN {it.difficulty}"
        for it in task.parts
    )
    chain = chain_modifier(task)
    details = {
        "Who": character.title if character else "",
        "Checks": "; then ".join(parts),
        "Heading for": task_status(task) + (", interrupted" if task.interrupted else ""),
        "Next check": f"{signed(chain.amount)} from the chain" if chain else "",
        "Time": progress_words(task),
        "Tools": task.tools,
    }
    lines = (labelled(f"{name}:", text) for name, text in details.items() if text)
    return tabbed("Task", gap(1), Text(task.title, HEADING), *lines, spare_lines(1))


def _check(check: SceneCheck) -> tuple[Block, Block]:
    outcomes = (labelled(f"{name}:", text, SMALL) for name, text in check.outcomes)
    return Stack([Text(check.text), *outcomes]), Text(prepared_terms(check), SMALL)


def scene_blocks(campaign: Campaign, scene: Scene) -> Iterator[Block]:
    if scene.c2020.checks:
        rows = [_check(in_plain_words(campaign, each)) for each in scene.c2020.checks]
        yield table(("Check", "Trait and TN"), rows)
