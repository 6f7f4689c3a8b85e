"""Pages and tabs as they are declared, before any is built.

Each `make` is a function that imports its view, so that the window opens without them.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.interface.kinds import Holding
from rustbelt_desktop.model.records import Item
from ui.interface.page import EntryView, Page
from ui.interface.tray_panel import TrayPanel
from ui.state.desk import Desk

if TYPE_CHECKING:
    from ui.interface.yarn_tab import YarnTab


class PageSpec(Struct, frozen=True):
    key: str
    """Also the name of its icon, and of its page in docs/ unless `manual` says otherwise."""
    title: str
    order: int
    """The sidebar runs from the lowest to the highest."""
    make: Callable[[Desk], Page]
    shows: Mapping[Holding, str | None] = {}
    """What search and links open here, each with the key of its tab if the page has tabs."""
    suits: Callable[[Collection[str]], bool] = lambda rulesets: True
    """Whether a campaign that plays these games has any use for it."""
    manual: str = ""
    for_play: bool = False
    """The dice tray is open beside it unasked."""


class TraySpec(Struct, frozen=True):
    key: str
    title: str
    make: Callable[[Desk], TrayPanel]
    shows: tuple[Holding, ...] = ()


class OracleTabSpec(Struct, frozen=True):
    key: str
    title: str
    order: int
    make: Callable[[Desk], EntryView]
    shows: tuple[Holding, ...] = ()


class YarnTabSpec(Struct, frozen=True):
    key: str
    """Also that of the packet's part that prints it."""
    title: str
    order: int
    make: Callable[[Desk, str], "YarnTab"]
    """It is given the id of the Yarn."""
    items: Callable[[Yarn], Sequence[Item]] = lambda yarn: ()
    """What it edits, so that search can turn to it."""
    gm_only: bool = True


class TableSpec(Struct, frozen=True):
    """Where a game is played."""

    make: Callable[[Desk, QWidget], Page]
    """It is given the control that turns to another game's Table, to put in its bar."""
    shows: tuple[Holding, ...] = ()
