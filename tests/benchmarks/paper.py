"""Long jobs on paper: the log, 600 sheets, and a large campaign's first page.

With RUSTBELT_RELEASED set to a checkout of the released version, its sheets are the baseline.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.model import limits
from sheets.campaign import campaign_printout
from sheets.games.registry import PAPER_REGISTRY
from sheets.interface.printout import make_pdf
from sheets.kit.options import PrintOptions
from sheets.log import log_printout
from tests.benchmarks.harness import Figure, log_of, medians, ratio, usual_campaign, window_on

ROOT = Path(__file__).parents[2]
FULL_LOG = f"""
import resource
from tests.benchmarks.paper import printing_a_log
printing_a_log({limits.LOG_ENTRIES})()
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""
SHEETS = """
import sys, tempfile, time
from pathlib import Path
from ui.cli.main import main
with tempfile.TemporaryDirectory() as folder:
    file, roster = f"{folder}/cast.rustbelt", Path(folder, "cast.csv")
    head, *rows = Path(sys.argv[1]).read_text("utf-8").splitlines()
    roster.write_text("\\n".join([head, *(f"{at} {rows[0]}" for at in range(600))]), "utf-8")
    main(["import", file, str(roster)])
    began = time.process_time()
    main(["export", file, "-o", f"{folder}/cast.pdf", "--only", "characters"])
    print(time.process_time() - began)
"""


def printing_a_log(count):
    campaign = Campaign(log=log_of(count))
    return lambda: make_pdf(log_printout("Log"), campaign, PrintOptions())


def last_number(script, folder, *arguments):
    command, environment = [sys.executable, "-B", "-c", script, *arguments], {"PYTHONPATH": folder}
    done = subprocess.run(
        command, cwd=folder, env=os.environ | environment, capture_output=True, check=True
    )
    return float(done.stdout.split()[-1])


def first_page(campaign):
    from rustbelt_desktop.interface.selection import Selection
    from tests.support.user import pause
    from ui.printing.print_dialog import PrintDialog

    with window_on(campaign) as user:
        everything = campaign_printout(PAPER_REGISTRY, "All", Selection())
        began = time.perf_counter()
        dialog = PrintDialog(user.window, user.window.desk, [everything])
        dialog.show()
        while not dialog.preview.shows_a_page:
            pause(2)
        taken = time.perf_counter() - began
        dialog.close()
        return taken


def first_page_of_a_packet(campaign):
    from tests.support.user import pause

    with window_on(campaign) as user:
        began = time.perf_counter()
        user.window.show_page("print")
        while not user.page.preview.shows_a_page:
            pause(2)
        return time.perf_counter() - began


def measure():
    times = medians(printing_a_log(20_000), printing_a_log(2_000), rounds=3)
    yield ratio("Print a log of 20,000 / 2,000", *times, most=11)
    peak = last_number(FULL_LOG, str(ROOT)) / (2**20 if sys.platform == "darwin" else 2**10)
    yield Figure("Memory to print a full log", peak, most=1024, unit="MB")
    roster = str(ROOT / "tests/data/roster.csv")
    dressed = last_number(SHEETS, str(ROOT), roster)
    if released := os.environ.get("RUSTBELT_RELEASED"):
        plain = last_number(SHEETS, released, roster)
        yield ratio("600 dressed sheets / the released plain ones", dressed, plain, most=1)
    else:
        yield Figure("600 dressed sheets", dressed, unit="s")
    large = usual_campaign(10)
    yield Figure("A preview's first page, at ten times the size", first_page(large), 0.5, unit="s")
    yield Figure("The Print page's, likewise", first_page_of_a_packet(large), 0.5, unit="s")
