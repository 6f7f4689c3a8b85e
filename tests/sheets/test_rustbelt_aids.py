import io

import pdfplumber
import pytest

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.interface.reference import Rule, RuleTable, Ruling, Topic
from rustbelt_desktop.interface.selection import Selection
from sheets.campaign import campaign_printout
from sheets.games.registry import PAPER_REGISTRY
from sheets.games.rustbelt.reference import AIDS
from sheets.interface.pieces import PrintedAid
from sheets.interface.printout import make_pdf
from sheets.kit.options import PrintOptions
from sheets.reference import aid_printout
from tests.support.pdf import all_text, layout_faults, page_texts

SCREEN, PLAYERS = AIDS
PAPERS = pytest.mark.parametrize("paper", ["a4", "letter"])


def printed(aid, paper="a4"):
    return make_pdf(aid_printout(aid), Campaign(), PrintOptions(paper))


@PAPERS
def test_the_players_aid_is_one_page_with_the_rules_that_players_use(paper):
    pdf = printed(PLAYERS, paper)
    (page,) = page_texts(pdf)
    for words in ("Give or Push", "Deadlock", "at most 5 Sweat", "Vice tempted", "1 a week"):
        assert words in page
    assert layout_faults(pdf) == []


@PAPERS
def test_the_screen_is_three_landscape_panels(paper):
    pdf = printed(SCREEN, paper)
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        assert [page.width > page.height for page in document.pages] == [True] * 3
    text = all_text(pdf)
    assert all(words in text for words in ("4d10", "Overflow.†", "MANABURN", "the app's ruling"))
    assert layout_faults(pdf) == []


def test_players_get_their_aid_and_not_the_screen():
    reference = campaign_printout(PAPER_REGISTRY, "Rules", Selection(("reference",)))
    text = all_text(
        make_pdf(reference, Campaign(rulesets=("rustbelt",)), PrintOptions(player=True))
    )
    assert "Players' aid" in text and "GM screen" not in text


def test_a_topic_longer_than_a_page_runs_on_whole():
    rows = tuple((str(at), f"Row {at} " + "and so on " * 9) for at in range(60))
    topic = Topic("long", "Long", (RuleTable(("No.", "What"), rows), Ruling("Last", "word.")))
    pdf = printed(PrintedAid("Long aid", lambda: [topic], "Credit"))
    assert all(f"Row {at} " in all_text(pdf) for at in (0, 30, 59))
    assert "Last† word." in all_text(pdf)


def test_topics_have_keys_of_their_own_and_even_tables():
    topics = REGISTRY.games["rustbelt"].topics()
    assert len({topic.key for topic in topics}) == len(topics)
    for part in (part for topic in topics for part in topic.parts if not isinstance(part, Rule)):
        assert len({len(row) for row in (part.headings, *part.rows) if row}) == 1
