import io

import pdfplumber
import pytest
from msgspec.structs import replace

from rustbelt_desktop.campaign.c2020.stats import Adjustment
from rustbelt_desktop.campaign.c2020.traits import Passion, Perk, Skill
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.yarn import CastMember, Yarn
from rustbelt_desktop.edits import CAMPAIGN
from rustbelt_desktop.games.c2020.ratings import c2020_character
from rustbelt_desktop.sample import sample_campaign
from rustbelt_desktop.secrecy.players import players_campaign
from sheets.characters import blank_sheet, character_cards, character_sheets
from sheets.games.c2020.reference import AIDS
from sheets.games.registry import PAPER_REGISTRY
from sheets.interface.printout import make_pdf
from sheets.kit.options import PrintOptions
from sheets.packet.packet import packet
from sheets.reference import aid_printout
from tests.support.pdf import all_text, layout_faults, page_texts

on_both_papers = pytest.mark.parametrize("paper", ["a4", "letter"])
RELATIONSHIPS = CAMPAIGN.field(lambda it: it.c2020.relationships)
VEX = character_sheets(PAPER_REGISTRY, "Sheet", {"vex"})


@pytest.fixture(scope="module")
def sample():
    return sample_campaign()


@on_both_papers
def test_a_sheet_is_one_page_with_perks_under_their_traits(sample, paper):
    pdf = make_pdf(
        character_sheets(PAPER_REGISTRY, "Sheets", {"vex", "marlowe-9"}),
        sample,
        PrintOptions(paper),
    )
    vex, marlowe = page_texts(pdf)
    assert "Netrunning + INT 7 12 20 Specialization: postal systems (+2 where it applies)" in vex
    assert "Marlowe-9 (Uneasy partners) 4 5 15" in vex
    assert "Cybernetics Wired fingers (COD +1)" in vex
    assert "Vex (Uneasy partners) 4 5 15" in marlowe
    assert "WIL + 6" in marlowe and "PNK" not in marlowe
    assert layout_faults(pdf) == []


@on_both_papers
@pytest.mark.parametrize(
    "printout", [blank_sheet(PAPER_REGISTRY.games["c2020"], "Blank"), aid_printout(AIDS[0])]
)
def test_the_blank_sheet_and_the_reference_are_a_page_each(printout, paper):
    pdf = make_pdf(printout, Campaign(), PrintOptions(paper))
    (page,) = page_texts(pdf)
    assert all(word in page for word in ("WIL", "PNK", "Flimsy", "Cinematic"))
    assert layout_faults(pdf) == []


def test_a_fillable_sheet_holds_its_values_in_fields(sample):
    pdf = make_pdf(VEX, sample, PrintOptions(fillable=True))
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        values = {each["data"]["V"].decode("utf-16") for each in document.pages[0].annots}
    assert {"Vex", "Netrunning +", "INT", "7", "12", "6", ""} <= values


def test_the_players_copy_has_no_secret_note_or_relationship(sample):
    hidden = RELATIONSHIPS.item("vex-marlowe").field(lambda it: it.secret).set(True)(sample)
    gm, player = (all_text(make_pdf(VEX, hidden, PrintOptions(player=it))) for it in (False, True))
    for secret in ("Marlowe-9", "handwriting"):
        assert secret in gm and secret not in player


@on_both_papers
def test_a_long_and_awkward_character_continues_and_loses_nothing(sample, paper):
    long = replace(
        c2020_character(sample, "vex"),
        name="Zośka & <b>Борис</b> " * 4,
        attitude="both",
        skills=tuple(
            Skill(id=f"s{at}", name=f"Skill no. {at}", rating=99, points=9999) for at in range(45)
        ),
        passions=(Passion(name="W" * 200, complexity=99),),
        adjustments=(Adjustment(cause="cusp", reason="and then " * 150 + "the end"),),
        perks=(
            Perk(trait="s3", name="Wordy", effect="very " * 200 + "long"),
            Perk(name="Orphan"),
            Perk(trait="s4", name="Pending", offered=True),
        ),
    )
    for printout in (VEX, character_cards(PAPER_REGISTRY, "Card", {"vex"})):
        pdf = make_pdf(printout, Campaign(characters=(long,)), PrintOptions(paper))
        text = all_text(pdf)
        assert all(words in text for words in ("<b>Борис</b>", "Skill no. 44", "long)", "Orphan"))
        assert "Pending" not in text
        assert layout_faults(pdf) == []


def test_a_card_has_the_relationships_but_a_players_card_no_secret_one(sample):
    def card(campaign):
        pdf = make_pdf(character_cards(PAPER_REGISTRY, "Card", {"vex"}), campaign, PrintOptions())
        assert layout_faults(pdf) == []
        return all_text(pdf)

    (shared,) = sample.c2020.relationships
    hidden = RELATIONSHIPS.set((replace(shared, secret=True),))(sample)
    listing = f"{c2020_character(sample, 'marlowe-9').name} ({shared.rating})"
    assert listing in card(hidden) and listing not in card(players_campaign(hidden))


def test_a_yarns_packet_has_their_sheets_their_relationship_and_the_reference(sample):
    cast = (CastMember(character="vex"), CastMember(character="marlowe-9"))
    yarn = Yarn(name="Return to Sender", cast=cast)
    pdf = make_pdf(
        packet(PAPER_REGISTRY, "Packet", yarn.id, None, False),
        replace(sample, yarns=(yarn,)),
        PrintOptions(),
    )
    text = all_text(pdf)
    assert text.count("PERSONAL FILE") == text.count("Yarn Return to Sender") == 2
    assert "Uneasy partners 4" in text and "C2020 Redux reference" in text
