import pytest
from msgspec.structs import replace

from rustbelt_desktop.campaign.packet import PacketChoice
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.campaign.yarn import CastMember, Yarn
from rustbelt_desktop.edits import CHARACTERS
from rustbelt_desktop.prose.syntax import BOUND
from rustbelt_desktop.sample import sample_campaign
from rustbelt_desktop.storage.campaign_file import read_campaign
from rustbelt_desktop.yarns.packet_choice import Pick, chosen_ids, with_ticks
from sheets.characters import character_sheets
from sheets.games.registry import PAPER_REGISTRY
from sheets.interface.printed import changed_sheets, mark_printed
from sheets.interface.printout import make_document, make_pdf
from sheets.kit.options import PrintOptions
from sheets.packet.packet import packet
from tests.support.pdf import all_text, layout_faults, page_texts

SAMPLE = sample_campaign()
PLAYERS = ("odalie", "hollis", "junie")


def pdf_of(campaign, keys, choice=None, yarn="dead-letters", **options):
    printout = packet(PAPER_REGISTRY, "Packet", yarn, keys, choice=choice)
    return make_pdf(printout, campaign, PrintOptions(**options))


def test_only_what_differs_from_the_usual_is_kept():
    usual, unusual = Pick("a", "A"), Pick("b", "B", usual=False)
    cut = with_ticks(PacketChoice(), {usual: False, unusual: True})
    assert chosen_ids(cut, (usual, unusual)) == {"b"}
    assert with_ticks(cut, {usual: True, unusual: False}) == PacketChoice()


def test_played_scenes_are_left_out_until_ticked_and_a_link_gives_its_page():
    scenes = (
        Scene(id="over", name="Long over", played=True),
        Scene(name="Tonight", notes=f"Meet [[{BOUND}gault]], as in [[{BOUND}over]]."),
    )
    gault = RustbeltCharacter(id="gault", name="Gault", kind="npc")
    yarn = Yarn(id="y", cast=(CastMember(character="gault"),), secret_scenes=scenes)
    campaign = Campaign(characters=(gault,), yarns=(yarn,))
    usual = all_text(pdf_of(campaign, {"scenes", "npcs"}, yarn="y"))
    assert "1. Long over" not in usual and "Gault (p. 2)" in usual and "Long over." in usual
    swapped = PacketChoice(added=("over",), left_out=("gault",))
    cut = all_text(pdf_of(campaign, {"scenes", "npcs"}, swapped, "y"))
    assert "1. Long over" in cut and "Meet Gault, as in Long over (p. 1)" in cut


def test_players_get_a_map_that_is_ticked_and_only_props_that_they_hold():
    choice = PacketChoice(added=("prop-cutting", "prop-tarr"))
    theirs = all_text(pdf_of(SAMPLE, {"props"}, choice, player=True))
    assert "NIGHT BUS" in theirs and "Dear Amos" not in theirs
    first = SAMPLE.maps[0]
    second = replace(first, id="second", name="The far side", places=())
    campaign = replace(SAMPLE, maps=(first, second))
    choice = PacketChoice(added=("second",), left_out=(first.id,))
    assert "The far side" in all_text(pdf_of(campaign, {"maps"}, choice, player=True))


def test_a_bundle_has_its_players_things_and_shares_no_page():
    pages = page_texts(pdf_of(SAMPLE, {"bundles", "sheets"}))
    starts = [at for at, page in enumerate(pages) if "PERSONNEL FILE" in page]
    odalie, hollis, junie = (
        " ".join(pages[start:end]) for start, end in zip(starts, [*starts[1:], None], strict=True)
    )
    for bundle in (odalie, hollis, junie):
        assert "Six years ago tonight" in bundle and "Players' aid" in bundle
        assert "THE TRUTH" not in bundle
    assert "The sour note" in hollis and "The sour note" not in odalie + junie
    assert any("White line fever" in page and "Previously" in page for page in pages)
    assert "Dear Junie" in junie and "Dear Junie" not in odalie + hollis


def test_only_the_sheets_that_changed_are_printed_again():
    printed = mark_printed(PAPER_REGISTRY, PLAYERS)(SAMPLE)
    secret = CHARACTERS.item("odalie").field(lambda it: it.secret_notes).set("Hush")(printed)
    assert changed_sheets(PAPER_REGISTRY, secret, PLAYERS) == set()
    later = CHARACTERS.item("junie").field(lambda it: it.concept).set("Grown up")(secret)
    cut = packet(
        PAPER_REGISTRY, "P", "dead-letters", {"sheets"}, choice=PacketChoice(changed_only=True)
    )
    assert list(make_document(cut, later, PrintOptions()).sheets) == ["junie"]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_released_samples_packet_is_short(data, paper):
    released = read_campaign(data / "format-1.rustbelt")
    yarn = next(it for it in released.yarns if it.name == "Dead Letters")
    every = PacketChoice(added=tuple(it.id for it in yarn.secret_scenes))
    pages = page_texts(pdf_of(released, None, every, yarn.id, paper=paper))
    assert len(pages) <= 22 and "7. Morning Delivery" in " ".join(pages[1:])


def test_horrors_share_a_page():
    horrors = tuple(RustbeltCharacter(name=f"Thing {at}", kind="horror") for at in range(3))
    printout = character_sheets(PAPER_REGISTRY, "Cast", [it.id for it in horrors])
    pdf = make_pdf(printout, Campaign(characters=horrors), PrintOptions())
    assert len(page_texts(pdf)) == 1 and layout_faults(pdf) == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_name_cards_have_the_name_and_the_aid(paper):
    first, second = page_texts(pdf_of(SAMPLE, {"names"}, paper=paper))
    assert first.count("Pay in") == 2 and "Junie Sprocket" in second


def test_the_first_pages_come_without_the_rest():
    reached = []
    whole = packet(PAPER_REGISTRY, "P", "dead-letters")
    made = make_document(whole, SAMPLE, PrintOptions(), reached.append, most_pages=2)
    assert not made.whole and len(page_texts(made.pdf)) == 2 and max(reached) == 3
