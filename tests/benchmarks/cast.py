"""A cast of 600 against a cast of 60."""

from PySide6.QtWidgets import QApplication

from rustbelt_desktop.interface.selection import Selection
from sheets.campaign import campaign_printout
from sheets.games.registry import PAPER_REGISTRY
from sheets.interface.printout import make_pdf
from sheets.kit.options import PrintOptions
from tests.benchmarks.harness import cast_of, medians, ratio, stack, window_on


def typing_in(user):
    """A key into the last character's name and out again, with the repainting."""
    user.page.show_entry(user.campaign.characters[-1].id)
    name = user.find("Name")

    def edit():
        for change in (lambda: name.insert("x"), name.backspace):
            change()
            QApplication.processEvents()

    return edit


def measure():
    large, small = cast_of(600), cast_of(60)
    sheets = campaign_printout(PAPER_REGISTRY, "Cast", Selection(("characters",)))

    def export(*casts):
        return lambda: [make_pdf(sheets, each, PrintOptions()) for each in casts]

    # Ten small ones to a turn, so that both sides are open to the machine's noise for as long.
    once, ten_times = medians(export(large), export(*[small] * 10), rounds=5)
    yield ratio("Export 600 characters / 60", once, ten_times / 10, most=11)
    with window_on(large) as first, window_on(small) as second:
        stack(first, second)
        yield ratio(
            "Edit in a cast of 600 / 60",
            *medians(typing_in(first), typing_in(second), rounds=200),
            most=1.5,
        )
