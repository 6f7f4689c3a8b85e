"""The one place among the sheets that names the games."""

from rustbelt_desktop.games.registry import REGISTRY
from sheets.games.c2020.game import C2020_PAPER
from sheets.games.hundred_lite.game import HUNDRED_LITE_PAPER
from sheets.games.rustbelt.game import RUSTBELT_PAPER
from sheets.interface.game import PaperRegistry

PAPER_REGISTRY = PaperRegistry(
    REGISTRY,
    (
        RUSTBELT_PAPER,
        HUNDRED_LITE_PAPER,
        C2020_PAPER,
    ),
)
