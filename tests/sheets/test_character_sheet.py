import io
import re
from itertools import pairwise

import pdfplumber
import pytest
from msgspec.structs import replace
from pdfminer.pdftypes import resolve1
from PIL import Image, ImageChops

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.abilities import ExtraAbility, Trait
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import Effect, Tracks
from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.campaign.rustbelt.psyche import Faith, Hunger, Limit, Vice, Woe
from rustbelt_desktop.exchange.importing import import_files
from rustbelt_desktop.files.pictures import read_picture
from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.sample import sample_campaign
from sheets.characters import blank_sheet, character_cards, character_sheets
from sheets.games.registry import PAPER_REGISTRY
from sheets.interface.printout import make_pdf
from sheets.kit import fonts, shaping
from sheets.kit.options import MM, PrintOptions
from tests.support.pdf import all_text, bookmarks, layout_faults, metadata, page_texts, render

papers = pytest.mark.parametrize("paper", ["a4", "letter"])


def printed(characters, how=character_sheets, **options):
    printout = how(PAPER_REGISTRY, "Cast", {each.id for each in characters})
    return make_pdf(printout, Campaign(characters=tuple(characters)), PrintOptions(**options))


def roster(data, name):
    return import_files(REGISTRY.games, Campaign(), [data / name]).campaign.characters


@papers
def test_the_roster_prints_a_page_each(data, paper):
    pdf = printed(roster(data, "roster.csv"), paper=paper)
    pages = page_texts(pdf)
    assert len(pages) == 4
    assert "Being right 9 Communion wine 3" in pages[1]
    assert bookmarks(pdf) == ["Mara Voss", "Deacon Pike", "Tin Annie", "Foreman Gault"]
    assert metadata(pdf)["Title"] == "Cast"
    assert layout_faults(pdf) == []
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        assert round(document.pages[0].height) == {"a4": 842, "letter": 792}[paper]


@papers
def test_the_samples_rustbelt_cast_fits_a_page_each(paper):
    cast = [each for each in sample_campaign().characters if each.ruleset == "rustbelt"]
    assert len(page_texts(printed(cast, paper=paper))) == len(cast)


@papers
@pytest.mark.parametrize("how", [character_sheets, character_cards])
def test_every_awkward_word_is_printed_as_typed(data, paper, how):
    cast = roster(data, "roster-awkward.csv")
    pdf = printed(cast, how, paper=paper)
    words = all_text(pdf)
    for expected in (
        *(each.name for each in cast),
        r"{0} %s &amp; \n",
        "Trade no. 60",
        "Zinc Harbour",
    ):
        assert expected in words
    assert words.count("quiet.") == cast[-1].notes.count("quiet.")
    assert layout_faults(pdf) == []


@pytest.mark.parametrize("how", [character_sheets, character_cards])
def test_long_text_anywhere_continues_and_nothing_is_cut(how):
    long = "word " * 150 + "W" * 120 + " last"
    character = RustbeltCharacter(
        name=long,
        concept=long,
        player=long,
        hungers=(Hunger(text=long, frustration=9999),),
        vices=(Vice(text=long * 5, grip=20),),
        faiths=(Faith(text=long, lost=True, marks=7),),
        woes=(Woe(text=long),),
        limits=(Limit(text=long),),
        extra_abilities=(ExtraAbility(name=long, score=99),),
        traits=(Trait(name=long),),
        effects=(Effect(text=long, challenge=9999),),
        gear=(Gear(name=long, weight=3),),
        tracks=Tracks(blood=9999),
        secret_notes=long,
    )
    pdf = printed([character], how, paper="letter")
    assert all_text(pdf).count("last") == (17 if how is character_sheets else 16)
    assert layout_faults(pdf) == []


@papers
def test_the_blank_sheet_has_room_for_a_pencil(paper):
    pdf = make_pdf(
        blank_sheet(PAPER_REGISTRY.games["rustbelt"], "Blank"), Campaign(), PrintOptions(paper)
    )
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        (page,) = document.pages
        ticks = [box for box in page.rects if abs(box["width"] - box["height"]) < 0.01]
        left = sorted(
            line["top"] for line in page.lines if line["linewidth"] == 0.5 and line["x0"] < 13 * MM
        )
    assert len(ticks) > 60 and min(box["width"] for box in ticks) >= 4 * MM - 0.01
    assert len(left) >= 12 and min(b - a for a, b in pairwise(left)) >= 7 * MM - 0.01
    assert not re.search(r"\d Tough", all_text(pdf))
    assert layout_faults(pdf) == []


def test_the_fonts_are_embedded(data):
    pdf = printed(roster(data, "roster.csv"))
    assert b"Helvetica" not in pdf
    assert pdf.count(b"/BaseFont") == pdf.count(b"/FontFile2") > 0


def test_without_a_system_font_cjk_still_prints_and_emoji_are_spelled_out(monkeypatch):
    monkeypatch.setattr(fonts, "SYSTEM_FONTS", ())
    for cached in (fonts.font_for, shaping.runs_of):
        cached.cache_clear()
    words = all_text(printed([RustbeltCharacter(name="龍 あ 🚌")]))
    for cached in (fonts.font_for, shaping.runs_of):
        cached.cache_clear()
    assert "龍 あ [U+1F68C]" in words


def test_a_portrait_is_printed(tmp_path):
    Image.new("RGB", (300, 400), "black").save(tmp_path / "face.png")
    character = RustbeltCharacter(name="A", portrait=read_picture(tmp_path / "face.png", 512))
    for how in (character_sheets, character_cards):
        with pdfplumber.open(io.BytesIO(printed([character], how))) as document:
            (image,) = document.pages[0].images
        assert image["width"] / image["height"] == pytest.approx(0.75)


@papers
def test_index_cards_are_three_by_five_with_cut_marks(data, paper):
    with pdfplumber.open(
        io.BytesIO(printed(roster(data, "roster.csv")[2:], character_cards, paper=paper))
    ) as document:
        (page,) = document.pages
        upright = (line for line in page.lines if line["width"] == 0 and line["linewidth"] == 0.4)
        marks = [line for line in upright if 2 * MM < line["height"] < 6 * MM]
    across = sorted({round(line["x0"]) for line in marks})
    down = sorted({round((line["top"] + line["bottom"]) / 2) for line in marks})
    assert [b - a for a, b in pairwise(across)] == [360, 360]
    assert [b - a for a, b in pairwise(down)] == [216]


def test_a_fillable_sheet_stores_its_text_whole_and_looks_like_the_flat_one():
    story = "Zośka’s 龍 (and) \\ " * 20
    character = replace(sample_campaign().characters[0], name="Борис", notes=story)
    fillable = printed([character], fillable=True)
    with pdfplumber.open(io.BytesIO(fillable)) as document:
        fields = [resolve1(each) for each in resolve1(document.doc.catalog["AcroForm"])["Fields"]]
    values = [field["V"].decode("utf-16") for field in fields if field["FT"].name == "Tx"]
    ticked = [field for field in fields if field["FT"].name == "Btn" and field["V"].name == "Yes"]
    assert {"Борис", story, "Pills to stay awake", "11"} <= set(values)
    assert len({field["T"] for field in fields}) == len(fields)
    assert len(ticked) == 1 + 1 + (4 + 2 + 1) + (3 + 2)  # Frustration, marks, ranks, tracks
    flat, shown = (render(pdf, dpi=60).convert("L") for pdf in (printed([character]), fillable))
    assert (
        sum(ImageChops.difference(flat, shown).histogram()[128:]) < 0.002 * flat.width * flat.height
    )
