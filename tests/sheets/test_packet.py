import re
from functools import cache

import pypdfium2
import pytest
from msgspec.structs import replace

from rustbelt_desktop.campaign.clue import Clue
from rustbelt_desktop.campaign.packet import PacketChoice
from rustbelt_desktop.campaign.prop import Prop
from rustbelt_desktop.campaign.relationship import Relationship
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.psyche import Woe
from rustbelt_desktop.campaign.rustbelt.stakes import Obstacle, Pressure, ReservedPrice
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.campaign.web import Pin, Web
from rustbelt_desktop.campaign.yarn import CastMember, HardChoice, ToughQuestion, Yarn
from rustbelt_desktop.maps.whereabouts import rust_at_place
from rustbelt_desktop.model.records import find
from rustbelt_desktop.sample import sample_campaign
from rustbelt_desktop.storage.campaign_file import write_campaign
from sheets.games.registry import PAPER_REGISTRY
from sheets.interface.printout import make_pdf
from sheets.kit.options import PrintOptions
from sheets.packet.packet import packet
from sheets.packet.parts import packet_parts
from tests.support.pdf import all_text, layout_faults, page_texts

SAMPLE = sample_campaign()
YARN = find(SAMPLE.yarns, "dead-letters")
OWN_PARTS = frozenset(
    {"cover", *(part.key for part in packet_parts(PAPER_REGISTRY) if part.of_yarn)}
)


@cache
def sample_pdf(keys=None, both_sides=False, **options):
    return make_pdf(
        packet(PAPER_REGISTRY, "Packet", YARN.id, keys, both_sides), SAMPLE, PrintOptions(**options)
    )


def contents(pdf):
    lines = pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range().splitlines()
    found = (re.fullmatch(r"(.+?)(?: +to \w+ out)? +(\d+)", line.strip()) for line in lines)
    return {each[1]: int(each[2]) for each in found if each and "Printed" not in each[1]}


def test_the_gms_packet_has_all_that_the_yarn_needs():
    whole = packet(PAPER_REGISTRY, "Packet", YARN.id, choice=PacketChoice(whole_scenes=True))
    text = all_text(make_pdf(whole, SAMPLE, PrintOptions()))
    for scene in YARN.secret_scenes:
        written = (*scene.obstacles, *scene.prices, *scene.secret_clues)
        for words in (scene.purpose, scene.opening, *(each.text for each in written)):
            assert words in text
    for words in ("The Detour, Rust", "untouched", "blackmails", "Dear Junie", "YARN Dead Letters"):
        assert words in text
    assert f"{rust_at_place(SAMPLE, 'vesper')} + d10 Come out again" in text
    assert "(Weirdness check, Grizzled, Push in Sweat)" in text
    assert "It punches tickets" in text and "Night Run" not in text
    assert all(it.title in text for it in SAMPLE.spells if "hollis" in it.known_by)


@pytest.mark.parametrize("both_sides", [False, True])
def test_the_contents_give_the_true_pages(both_sides):
    pdf = sample_pdf(both_sides=both_sides)
    pages, listed = page_texts(pdf), contents(pdf)
    for title in ("1. The Night Sack", "6. Fares, Please", "Pressure board", "Junie Sprocket"):
        page = pages[listed[title] - 1]
        assert title in page and f"page {listed[title]}" in page
    assert "Dear Junie" in pages[listed["Props"] - 1]
    assert all(pages[number - 1] for number in listed.values())


def test_on_both_sides_each_handout_starts_a_leaf_and_cards_have_blank_backs():
    pdf = sample_pdf(both_sides=True)
    pages, listed = page_texts(pdf), contents(pdf)
    for title in ("Props", "Odalie Crane", "Hollis Teague", "Map and key", "GM screen"):
        assert listed[title] % 2
    card_backs = pages[listed["NPC cards"] : listed["Map and key"] - 1 : 2]
    assert len(card_backs) > 2 and not any(card_backs)
    assert list(filter(None, page_texts(sample_pdf()))) == page_texts(sample_pdf())


def test_the_players_handouts_spoil_nothing():
    gms, theirs = all_text(sample_pdf()), all_text(sample_pdf(player=True))
    for words in ("Six years ago tonight", "Sheriff Amos Tarr", "Pills to stay awake", "owes rent"):
        assert words in theirs
    spoilers = (
        "Conductor",
        "Antagonist",
        "One night's work",
        "blackmails",
        "Dear Junie",
        "reads the paper",
    )
    for words in (*spoilers, "seventeen", "Flint", *(it.title for it in YARN.secret_scenes[3:])):
        assert words in gms and words not in theirs


def test_sheets_in_the_gms_packet_can_be_handed_out():
    secret = find(SAMPLE.characters, "odalie").secret_notes
    assert secret not in all_text(sample_pdf(frozenset({"sheets"})))
    assert secret in all_text(sample_pdf(frozenset({"story"})))


def test_a_fillable_packet_has_fields_and_its_contents():
    pdf = sample_pdf(frozenset({"cover", "sheets"}), fillable=True)
    assert b"/AcroForm" in pdf and contents(pdf)["Odalie Crane"] == 2


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_sample_fits_and_its_scenes_can_be_kept_whole(paper):
    whole = packet(
        PAPER_REGISTRY, "Packet", YARN.id, {"scenes"}, choice=PacketChoice(whole_scenes=True)
    )
    pdf = make_pdf(whole, SAMPLE, PrintOptions(paper))
    assert layout_faults(pdf) == []
    assert ", continued" not in all_text(pdf)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_long_and_awkward_text_continues(paper):
    odd = "Zośka 龍 <b>&amp; " + "W" * 70

    def long(mark):
        return f"{odd} {'rust and rain ' * 25}\n- {mark}"

    people = tuple(
        RustbeltCharacter(id=f"c{at}", name=odd, woes=(Woe(id=f"w{at}", text=long("Awoe")),))
        for at in range(2)
    )
    scene = Scene(
        name=odd,
        present=("c0", "gone"),
        place="gone",
        opening="aloud\n" * 60 + "Aopening",
        pressures=(Pressure(entry="w0", how=long("Ahow")), Pressure(entry="gone")),
        obstacles=(Obstacle(text=long("Atask"), challenge=9999, danger="x\n" * 70 + "Adanger"),),
        prices=(ReservedPrice(text=long("Aprice")),),
        secret_clues=(Clue(text=odd, fumble=long("Afumble")),),
    )
    yarn = Yarn(
        id="y",
        name=odd * 2,
        situation=long("Asituation"),
        questions=(ToughQuestion(text=long("Aquestion")),),
        cast=tuple(CastMember(character=it.id, player=odd) for it in people),
        secret_scenes=(scene, Scene()),
        secret_choices=(HardChoice(text=long("Achoice")),),
        secret_props=(Prop(name=odd, text="line\n" * 25 + "Aprop"),),
    )
    web = Web(
        relationships=(Relationship(first="c0", second="c1", name=long("Atie")),) * 2,
        pins=tuple(Pin(character=it.id, x=0, y=0) for it in people),
    )
    campaign = Campaign(characters=people, yarns=(yarn,), web=web)
    pdf = make_pdf(packet(PAPER_REGISTRY, "Odd", "y", OWN_PARTS), campaign, PrintOptions(paper))
    assert layout_faults(pdf) == []
    marks = "woe opening how task danger price fumble situation question choice prop tie"
    text = all_text(pdf)
    assert [mark for mark in marks.split() if f"A{mark}" not in text] == []


def test_laying_out_a_long_text_can_be_cancelled():
    long = Campaign(yarns=(replace(YARN, situation="word\n" * 1500),))
    reports = []

    def cancel(page):
        reports.append(page)
        if len(reports) == 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        make_pdf(packet(PAPER_REGISTRY, "Long", YARN.id, {"story"}), long, PrintOptions(), cancel)
    assert reports == [1, 2]


def test_the_command_line_exports_a_yarn_for_either_side(cli, tmp_path):
    write_campaign(tmp_path / "game.rustbelt", SAMPLE)
    for extra, has_scenes in (((), True), (("--player",), False)):
        words = ("--only", "yarns", "--name", "dead letters", *extra)
        assert cli("export", tmp_path / "game.rustbelt", "-o", tmp_path / "y.pdf", *words)[0] == 0
        text = all_text(tmp_path / "y.pdf")
        assert "TOUGH QUESTIONS" in text
        assert ("Road Closed" in text) == ("Pressure board" in text) == has_scenes


def test_characters_of_all_three_games_share_a_packet():
    cast = (CastMember(character=each) for each in ("junie", "vex", "marlowe-9"))
    deputy = CastMember(character="deputy-coy", player="Ann")
    campaign = replace(SAMPLE, yarns=(Yarn(id="y", name="Crossover", cast=(*cast, deputy)),))
    pdf = make_pdf(
        packet(PAPER_REGISTRY, "All", "y", {"cover", "web", "sheets"}), campaign, PrintOptions()
    )
    assert "Uneasy partners 4" in all_text(pdf)
    assert {"Junie Sprocket", "Deputy Lyle Coy", find(SAMPLE.characters, "vex").title} <= set(
        contents(pdf)
    )


def test_the_samples_c2020_yarn_has_a_packet_of_that_game_alone():
    pdf = make_pdf(packet(PAPER_REGISTRY, "Claim", "the-claim"), SAMPLE, PrintOptions())
    listed = contents(pdf)
    assert {"Vex", "Marlowe-9", "2. Proof of Life", "C2020 Redux reference"} <= set(listed)
    assert not {"Map and key", "GM screen", "Pressure board"} & set(listed)
    assert "Vex → Uneasy partners 4 → Marlowe-9" in all_text(pdf)
    assert layout_faults(pdf) == []


@pytest.mark.parametrize("keys", [{"sheets"}, {"spells"}, {"sheets", "spells"}])
def test_a_spell_is_printed_once(keys):
    assert all_text(sample_pdf(frozenset(keys), player=True)).count("The sour note") == 1
