import io
import shutil
import subprocess
from functools import cache

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops
from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject

from rustbelt_desktop.campaign.packet import PacketChoice
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import Tracks
from rustbelt_desktop.edits import CHARACTERS
from rustbelt_desktop.exchange.returned_sheets import read_returned_sheets
from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.interface.sheet_form import FieldName
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.records import find
from rustbelt_desktop.sample import sample_campaign
from sheets.characters import blank_sheet, character_sheets
from sheets.games.registry import PAPER_REGISTRY
from sheets.interface.printout import make_pdf
from sheets.kit.options import PrintOptions
from sheets.packet.packet import packet
from tests.support.forms import fields_in, fillable_sheet, filled
from tests.support.pdf import render

SAMPLE = sample_campaign()
ODALIE = find(SAMPLE.characters, "odalie")


def returned(pdf, campaign=SAMPLE):
    return read_returned_sheets(REGISTRY.games, campaign, pdf)


def changed(campaign, character_id, **fields):
    return CHARACTERS.item(character_id).update(lambda it: replace(it, **fields))(campaign)


def test_only_what_the_player_changed_comes_back():
    (vice,), (revolver, van) = ODALIE.vices, ODALIE.gear
    typed = {
        "name": "Łucja Иван",
        "tough": "6",
        ("blood", 1): True,
        ("blood", 2): True,
        f"vices/{vice.id}/rating": "9",
        f"gear/{revolver.id}": "Old revolver (Wt 2, Arms 4)",
        f"gear/{van.id}": "",
        "traits/+1": "Lying",
        ("traits/+1/rating", 1): True,
        ("traits/+1/rating", 2): True,
    }
    pdf = filled(fillable_sheet(SAMPLE, "odalie"), typed)
    done = returned(pdf)
    after = find(done.campaign.characters, "odalie")
    assert (len(done.changes), done.warnings, done.disputes) == (7, [], [])
    assert "Odalie Crane, Tough: 5 → 6" in done.changes
    assert (after.traits[-1].name, after.traits[-1].rank) == ("Lying", 2)
    assert done.campaign == changed(
        SAMPLE,
        "odalie",
        name="Łucja Иван",
        abilities=replace(ODALIE.abilities, tough=replace(ODALIE.abilities.tough, score=6)),
        tracks=replace(ODALIE.tracks, blood=2),
        vices=(replace(vice, grip=9),),
        gear=(replace(revolver, name="Old revolver", arms_level=4, malfunction_rate=0),),
        traits=(*ODALIE.traits, after.traits[-1]),
    )
    again = returned(pdf, done.campaign)
    assert again.campaign is done.campaign and not again.disputes


@pytest.mark.parametrize("game", REGISTRY.games)
def test_each_games_form_reads_just_what_its_sheet_prints(game):
    cast = [it for it in SAMPLE.characters if it.ruleset == game][:3]
    for character in cast:
        form = REGISTRY.games[game].sheet_form(character.id)
        for name, field in fields_in(fillable_sheet(SAMPLE, character.id)).items():
            assert field["/TU"]
            key, line, column = form.locate(name.key)
            rows = form.rows.get(key)
            cell = rows.cells(rows.items.item(line))[column] if rows else form.cells.get(key)
            if cell and field["/FT"] == "/Tx" and not line.startswith("+"):
                assert (name.key, cell.read(SAMPLE)) == (name.key, field.get("/V", ""))
    assert cast


def test_the_other_games_sheets_come_back():
    vex = find(SAMPLE.characters, "vex")
    skill = vex.skills[0]
    typed = {"bod": "9", f"skill/{skill.id}/ip": "7", "passion/+1": "Jazz"}
    done = returned(filled(fillable_sheet(SAMPLE, "vex"), typed))
    after = find(done.campaign.characters, "vex")
    assert len(done.changes) == 3
    assert (after.stat("bod"), after.skills[0].points, after.passions[-1].name) == (9, 7, "Jazz")
    typed = {"body-now": "12", ("shaken", 1): True, "attacks/+1": "Axe (3d10 Body, lethal)"}
    done = returned(filled(fillable_sheet(SAMPLE, "deputy-coy"), typed))
    after = find(done.campaign.characters, "deputy-coy")
    assert (after.attributes.body.current, after.attributes.shaken) == (12, True)
    assert (after.attacks[-1].text, after.attacks[-1].dice, len(done.changes)) == ("Axe", 3, 3)


def test_the_gms_later_changes_stand_and_a_clash_is_disputed():
    pdf = filled(fillable_sheet(SAMPLE, "odalie"), {"concept": "Smuggler", "slick": "8"})
    since = changed(SAMPLE, "odalie", concept="Postmaster", tracks=Tracks(blood=5))
    done = returned(pdf, since)
    after, (dispute,) = find(done.campaign.characters, "odalie"), done.disputes
    assert (after.concept, after.tracks.blood, after.abilities.slick.score) == ("Postmaster", 5, 8)
    assert "kept the campaign's “Postmaster”, not the sheet's “Smuggler”" in dispute.kept
    assert find(dispute.take_theirs(done.campaign).characters, "odalie").concept == "Smuggler"


def test_notes_over_several_pages_keep_their_marks():
    notes = "**Bold** start.\n\n" + "\n\n".join(f"Line {at} of the story." for at in range(90))
    campaign = Campaign(characters=(RustbeltCharacter(id="a.b", name="A", notes=notes),))
    pdf = fillable_sheet(campaign, "a.b")
    parts = {name.part: it["/V"] for name, it in fields_in(pdf).items() if name.key == "notes"}
    last = max(parts)
    done = returned(filled(pdf, {("notes", last): parts[last] + "\nThe end."}), campaign)
    assert last > 1 and done.campaign.characters[0].notes == notes + "\nThe end."


def test_a_blank_sheet_becomes_a_character():
    blank = blank_sheet(PAPER_REGISTRY.games["rustbelt"], "Blank")
    pdf = make_pdf(blank, Campaign(), PrintOptions(fillable=True))
    done = returned(filled(pdf, {"name": "Mara", "cagey": "7", "woes/+1": "The fire"}), Campaign())
    (mara,) = done.campaign.characters
    assert (mara.name, mara.abilities.cagey.score, mara.woes[0].text) == ("Mara", 7, "The fire")


def test_a_value_that_cannot_be_is_named_and_the_rest_comes_in():
    sheet = fillable_sheet(SAMPLE, "odalie")
    done = returned(filled(sheet, {"tough": "lots", "savvy": "6"}))
    assert len(done.changes) == 1
    assert "Tough: “lots” is not a whole number from 0 to 99" in done.warnings[0]
    with pytest.raises(InputError, match="is not in this campaign"):
        returned(filled(sheet, {"savvy": "6"}), Campaign())


def test_other_pdfs_are_refused():
    foreign = io.BytesIO()
    Image.new("RGB", (9, 9)).save(foreign, "PDF")
    flat = make_pdf(character_sheets(PAPER_REGISTRY, "Flat", ["vex"]), SAMPLE, PrintOptions())
    for data, cause in (
        (foreign.getvalue(), "holds no character sheet"),
        (flat, "with Fillable ticked"),
        (b"words", "not a PDF"),
    ):
        with pytest.raises(InputError, match=cause):
            returned(data)


def in_pdfium(pdf):
    return render(pdf, dpi=60)


def in_poppler(pdf):
    if not shutil.which("pdftoppm"):
        pytest.skip("Poppler is not installed")
    command = ["pdftoppm", "-r", "60", "-singlefile", "-"]
    done = subprocess.run(command, input=pdf, capture_output=True, check=True)
    return Image.open(io.BytesIO(done.stdout))


@cache
def without_appearances(character):
    sheet = fillable_sheet(Campaign(characters=(character,)), character.id)
    writer = PdfWriter(clone_from=PdfReader(io.BytesIO(sheet)))
    for widget in writer.pages[0].annotations:
        if widget.get_object()["/FT"] == "/Tx":
            del widget.get_object()[NameObject("/AP")]
    writer.set_need_appearances_writer()
    writer.write(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("viewer", [in_pdfium, in_poppler])
def test_any_alphabet_and_the_ticks_survive_a_viewers_redrawing(viewer):
    """Letters that were left out, or drawn as boxes, would make two names look the same."""
    lucja = RustbeltCharacter(id="l", name="A", concept="Łucja Иван")
    first = viewer(without_appearances(lucja))
    for other in (
        replace(lucja, concept="Łucja Нива"),
        replace(lucja, concept="Ľucja Иван"),
        replace(lucja, tracks=Tracks(blood=3)),
    ):
        assert ImageChops.difference(first, viewer(without_appearances(other))).getbbox()


def test_typing_in_one_empty_field_does_not_show_in_the_others():
    page = PdfReader(io.BytesIO(fillable_sheet(SAMPLE, "odalie"))).pages[0]
    texts = [it.get_object() for it in page.annotations if it.get_object()["/FT"] == "/Tx"]
    assert len({it["/AP"].raw_get("/N").idnum for it in texts}) == len(texts)


def test_what_only_the_gm_can_act_on_is_kept_in_the_notes():
    blank = blank_sheet(PAPER_REGISTRY.games["c2020"], "Blank")
    typed = {"name": "Kit", "yarn": "The Heist", "puberty": "Ran away", "skill/+1": "Driving"}
    typed |= {"experience/+1": "Driving", "experience/+1/sr": "4"}
    pdf = filled(make_pdf(blank, Campaign(), PrintOptions(fillable=True)), typed)
    done = returned(pdf, Campaign())
    (kit,) = done.campaign.characters
    assert (kit.notes, done.warnings) == ("Yarn: The Heist\nPuberty: Ran away", [])
    assert [(it.source, it.study_rating) for it in kit.experience] == [(kit.skills[0].id, 4)]
    assert returned(pdf, done.campaign).changes == []


def test_the_notes_at_the_end_of_a_bundle_come_back():
    alone = PacketChoice(left_out=("hollis", "junie"))
    bundle = packet(PAPER_REGISTRY, "P", "dead-letters", {"bundles"}, choice=alone)
    pdf = filled(make_pdf(bundle, SAMPLE, PrintOptions(fillable=True)), {"notes/+1": "Ask Coy"})
    assert returned(pdf).campaign == changed(SAMPLE, "odalie", notes="Ask Coy")


def test_a_field_on_no_sheet_is_reported():
    scenes = packet(
        PAPER_REGISTRY,
        "P",
        "dead-letters",
        {"scenes", "sheets"},
        choice=PacketChoice(left_out=("hollis", "junie")),
    )
    pdf = make_pdf(scenes, SAMPLE, PrintOptions(fillable=True))
    with pytest.raises(InputError, match=r"Played: .* is on no character's sheet"):
        returned(filled(pdf, {"played": True}))


def test_a_fields_name_holds_any_id():
    name = FieldName("rustbelt", "a.b:c/é", 1, "gear/x.y", 2)
    assert FieldName.parse(str(name)) == name and "." not in str(name)
