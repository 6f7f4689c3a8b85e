"""The dressed style, props, scripts and long layouts."""

from typing import get_args

import pytest
from msgspec.structs import replace
from PIL import ImageChops

from rustbelt_desktop.campaign.prop import Prop, PropKind
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.model.records import find
from rustbelt_desktop.sample import sample_campaign
from rustbelt_desktop.yarns.props import PROP_GUIDES
from sheets.characters import character_sheets
from sheets.games.registry import PAPER_REGISTRY
from sheets.interface.printout import Printout, make_pdf
from sheets.kit.blocks import Text
from sheets.kit.layout import Drawing, Lazily, Stack, paginate
from sheets.kit.options import PrintOptions
from sheets.kit.shaping import runs_of
from sheets.kit.text import BODY, runs_backwards, set_line, wrap
from sheets.props.printouts import prop_alone, prop_to_cut_out
from tests.support.pdf import all_text, ink_share, layout_faults, render

SAMPLE = sample_campaign()
PHOTOGRAPH = find(find(SAMPLE.yarns, "dead-letters").secret_props, "prop-photograph")


def sheet(character, **options):
    return make_pdf(
        character_sheets(PAPER_REGISTRY, "S", [character]), SAMPLE, PrintOptions(**options)
    )


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_dressed_sheet_is_light_on_ink_and_a_plain_one_lighter(paper):
    dressed, plain = (sheet("junie", paper=paper, style=it) for it in ("dressed", "plain"))
    assert ink_share(plain) < ink_share(dressed) <= 0.12
    assert "PERSONNEL FILE" in all_text(dressed) and "PERSONNEL FILE" not in all_text(plain)


def test_the_other_games_keep_their_own_look():
    dressed, plain = (render(sheet("vex", style=it), dpi=40) for it in ("dressed", "plain"))
    assert ImageChops.difference(dressed.convert("L"), plain.convert("L")).getbbox() is None


@pytest.mark.parametrize("kind", get_args(PropKind))
def test_a_prop_has_its_true_size_and_all_its_words(kind):
    words = "Word and more " * 70 + "end"
    prop = Prop(kind=kind, name="Head", byline="By", text=words, picture=PHOTOGRAPH.picture)
    pdf = make_pdf(prop_to_cut_out(prop), Campaign(), PrintOptions("letter"))
    text = all_text(pdf).lower()
    assert text.split().count("word") == 70 and "head" in text and "end" in text
    assert layout_faults(pdf) == []
    fresh, worn = (
        render(make_pdf(prop_alone(it), Campaign(), PrintOptions()), dpi=25.4).convert("L")
        for it in (prop, replace(prop, wear=4))
    )
    assert fresh.size == pytest.approx(PROP_GUIDES[kind].millimetres, abs=1)
    assert ImageChops.difference(fresh, worn).getbbox()


@pytest.mark.parametrize("words", ["مرحبا بالعالم", "שלום עולם", "किताब और क्षत्रिय", "น้ำที่นี่"])
def test_shaped_text_can_be_copied(words):
    printout = Printout("T", lambda book, _: book.flow("T", Text(words)))
    assert words in all_text(make_pdf(printout, Campaign(), PrintOptions()))


def test_letters_join_and_conjuncts_form():
    (alone,), (joined,) = runs_of("ب", "regular", True), runs_of("ببب", "regular", True)
    assert len({glyph.code for glyph in (*alone.glyphs, *joined.glyphs)}) == 4
    assert len(runs_of("क्ष", "regular")[0].glyphs) == 1


def test_a_paragraph_keeps_its_direction_across_lines():
    lines = wrap([("שלום עולם וברכה Route 12 סוף", BODY)], 85)
    assert len(lines) == 2 and all(map(runs_backwards, lines))
    starts = {run.text.strip(): start for start, run, _ in set_line(lines[1])}
    assert starts["סוף"] < starts["Route 12"]


def test_a_long_stack_makes_each_block_once_and_never_nests():
    made, head = [], Drawing(1)
    blocks = Lazily(lambda at: made.append(at) or Drawing(4), range(6000))
    pages = list(paginate(Stack(blocks), 100, 9, lambda rest: Stack([head, rest])))
    assert len(pages) == 3000 and len(made) == 6000
