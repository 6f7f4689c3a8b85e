"""The sample Yarn in a cast of 600 against a cast of 60, its packet, and a full log."""

from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from rustbelt_desktop.campaign.log import PAGE_LENGTH, LogEntry, LogPage
from rustbelt_desktop.games.rustbelt.pressure import pressure_board
from rustbelt_desktop.model import limits
from rustbelt_desktop.sample import sample_campaign
from sheets.games.registry import PAPER_REGISTRY
from sheets.interface.printout import make_pdf
from sheets.kit.options import PrintOptions
from sheets.packet.packet import packet
from tests.benchmarks.harness import Figure, cast_of, medians, ratio, stack, window_on


def typing_in(user):
    user.page.show_entry("fares-please")
    name = user.find("Scene name")

    return lambda: (name.insert("x"), QApplication.processEvents())


def measure():
    sample = sample_campaign()
    page = LogPage(entries=(LogEntry(text="Roll", about=("odalie", "odalie-woe-1")),) * PAGE_LENGTH)
    full = replace(sample, log=(page,) * (limits.LOG_ENTRIES // PAGE_LENGTH))
    printing, reading = medians(
        lambda: make_pdf(packet(PAPER_REGISTRY, "Packet", "dead-letters"), sample, PrintOptions()),
        lambda: pressure_board(full, full.yarns[0]),
        rounds=5,
    )
    yield Figure("The sample's packet", printing, most=2, unit="s")
    yield Figure("Pressure board from a full log", reading * 1000, most=100, unit="ms")
    large, small = (
        replace(sample, characters=sample.characters + cast_of(count).characters)
        for count in (600, 60)
    )
    with window_on(large, "yarns") as first, window_on(small, "yarns") as second:
        stack(first, second)
        times = medians(typing_in(first), typing_in(second), rounds=100)
        yield ratio("Edit a scene in a cast of 600 / 60", *times, most=1.5)
