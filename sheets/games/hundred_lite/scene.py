"""A scene's clues."""

from collections.abc import Iterator

from rustbelt_desktop.campaign.clue import Clue
from rustbelt_desktop.campaign.scene import Scene
from sheets.kit.blocks import Text, table
from sheets.kit.layout import Block, Stack
from sheets.kit.prose import bulleted
from sheets.kit.text import SMALL


def _clue(clue: Clue) -> Block:
    outcomes = (bulleted(f"{degree}: {text}", SMALL) for degree, text in clue.prepared)
    return Stack([Text(clue.text), *outcomes])


def scene_blocks(scene: Scene) -> Iterator[Block]:
    if scene.secret_clues:
        clues = [(_clue(each),) for each in scene.secret_clues]
        yield table(("Clues: always found; a d100 check says how well it goes",), clues)
