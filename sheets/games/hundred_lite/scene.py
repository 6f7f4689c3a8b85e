"""What is prepared in a scene: its checks, and how each investigation goes."""

from collections.abc import Iterable, Iterator

from rustbelt_desktop.campaign.clue import Clue
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.games.hundred_lite.plans import prepared_terms
from rustbelt_desktop.yarns.expected_checks import in_plain_words
from sheets.kit.blocks import Text, labelled, table
from sheets.kit.layout import Block, Stack
from sheets.kit.prose import paragraphs
from sheets.kit.text import SMALL


def _with_outcomes(text: str, outcomes: Iterable[tuple[str, str]]) -> Block:
    return Stack([Text(text), *(labelled(f"{name}:", told, SMALL) for name, told in outcomes)])


def _clue(campaign: Campaign, clue: Clue) -> Block:
    outcomes = (paragraphs(campaign, told, SMALL, f"{name}:") for name, told in clue.prepared)
    return Stack([paragraphs(campaign, clue.text), *outcomes])


def scene_blocks(campaign: Campaign, scene: Scene) -> Iterator[Block]:
    if checks := [in_plain_words(campaign, it) for it in scene.hundred_lite.checks]:
        rows = [(_with_outcomes(it.text, it.outcomes), prepared_terms(it)) for it in checks]
        yield table(("Check", "Roll d100 under"), rows)
    clues = [(_clue(campaign, it),) for it in scene.secret_clues if it.prepared]
    if clues:
        yield table(("Clues: always found; a d100 check says how well it goes",), clues)
