import io
from random import Random

import pdfplumber
import pytest

from rustbelt_desktop.campaign.hundred_lite.attributes import Attribute, Attributes
from rustbelt_desktop.campaign.hundred_lite.character import Attack, Feature, HundredLiteCharacter
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import CHARACTERS
from rustbelt_desktop.games.hundred_lite.generator import random_npc
from rustbelt_desktop.sample import sample_campaign
from sheets.characters import blank_sheet, character_cards, character_sheets
from sheets.games.registry import PAPER_REGISTRY
from sheets.interface.printout import make_pdf
from sheets.kit.options import PrintOptions
from sheets.reference import aid_printout, aids_of
from tests.support.pdf import all_text, layout_faults, page_texts

papers = pytest.mark.parametrize("paper", ["a4", "letter"])
forms = pytest.mark.parametrize("form", [character_sheets, character_cards])


@papers
def test_the_reference_and_the_two_blank_sheets_are_a_page_each(paper):
    (aid,) = aids_of(PAPER_REGISTRY.games["hundred_lite"])
    for printout, words in (
        (
            aid_printout(aid),
            (
                "Infeasible 10",
                "5–9 Torso",
                "Elite 90, 75, 50",
                "Easy and hard.†",
                "Resistance,†",
                "lethal blow†",
            ),
        ),
        (
            blank_sheet(PAPER_REGISTRY.games["hundred_lite"], "Blank"),
            ("BODY", "SKILLS", "WEAKNESSES", "EQUIPMENT"),
        ),
    ):
        pdf = make_pdf(printout, Campaign(), PrintOptions(paper))
        assert len(page_texts(pdf)) == (2 if "BODY" in words else 1)
        assert [each for each in words if each not in all_text(pdf)] == []
        assert layout_faults(pdf) == []


@forms
def test_the_deputy_prints_whole_and_his_secret_only_for_the_gm(form):
    printout = form(PAPER_REGISTRY, "Coy", {"deputy-coy"}, picked=True)
    (page,) = page_texts(make_pdf(printout, sample_campaign(), PrintOptions()))
    for words in ("38", "Pursuit driving", "(2d10 Body, lethal)", "resists 5", "flashlight"):
        assert words in page
    handout = make_pdf(printout, sample_campaign(), PrintOptions(player=True))
    assert "flashlight" not in all_text(handout)


def test_a_generated_elite_fits_one_card():
    elites = tuple(random_npc("elite", Random(seed)) for seed in range(24))
    cards = character_cards(PAPER_REGISTRY, "Elites", {each.id for each in elites})
    assert "continued" not in all_text(make_pdf(cards, Campaign(characters=elites), PrintOptions()))


@papers
@forms
def test_long_and_awkward_text_runs_on(paper, form):
    huge = Attribute(rating=999, damage=1)
    npc = HundredLiteCharacter(
        name="Zośka <b> & Борис " * 6,
        attributes=Attributes(body=huge, mind=huge, will=huge, broken=True),
        strengths=tuple(Feature(text=f"Skill no. {number}") for number in range(40)),
        attacks=(Attack(text="W" * 200, dice=99),),
        equipment=(Feature(text="odds and ends " * 40 + "Zinc Harbour"),),
    )
    pdf = make_pdf(
        form(PAPER_REGISTRY, "Long", {npc.id}), Campaign(characters=(npc,)), PrintOptions(paper)
    )
    assert all(words in all_text(pdf) for words in ("<b> &", "no. 39", "Harbour", "998"))
    assert layout_faults(pdf) == []


def test_a_fillable_sheet_holds_its_values_in_fields():
    flint = CHARACTERS.item("marguerite-flint")
    campaign = flint.field(lambda it: it.name).set("Zośka Флинт")(sample_campaign())
    pdf = make_pdf(
        character_sheets(PAPER_REGISTRY, "Flint", {"marguerite-flint"}),
        campaign,
        PrintOptions(fillable=True),
    )
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        values = [each["data"]["V"] for each in document.pages[0].annots]
    texts = {each.decode("utf-16") for each in values if isinstance(each, bytes)}
    assert {"Zośka Флинт", "High", "75", "Bargaining", "Flare pistol (3d10 Body)", ""} <= texts
    assert sum(not isinstance(each, bytes) for each in values) == len(("Broken", "Shaken"))
