"""The dressed style, props, the setting of text, and long layouts."""

from typing import get_args

import pytest
from msgspec.structs import replace
from PIL import ImageChops

from resources import FOLDER
from rustbelt_desktop.campaign.prop import Prop, PropKind
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.model.records import find
from rustbelt_desktop.sample import sample_campaign
from rustbelt_desktop.yarns.props import PROP_GUIDES
from sheets.characters import character_sheets
from sheets.games.registry import PAPER_REGISTRY
from sheets.games.rustbelt.magic.printouts import spell_printout
from sheets.interface.printout import Printout, make_pdf
from sheets.kit.layout import Drawing, Lazily, Stack, paginate
from sheets.kit.linework import draw_icon
from sheets.kit.options import PrintOptions
from sheets.kit.text import BODY, BOLD, text_width, wrap, wrap_evenly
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


def lines_of(spans, width, wrapping=wrap):
    return ["".join(text for text, _ in line) for line in wrapping(spans, width)]


def test_a_comma_stays_with_the_bold_word_before_it():
    spans = [("Ask ", BODY), ("Tarr", BOLD), (", then go", BODY)]
    width = text_width("Ask ", BODY) + text_width("Tarr", BOLD) + 0.5
    assert lines_of(spans, width)[:2] == ["Ask", "Tarr,"]


def test_centred_lines_are_even():
    spans = [("one two three four five six", BODY)]
    width = text_width("one two three four five", BODY) + 1
    assert lines_of(spans, width, wrap_evenly) == ["one two three", "four five six"]


def test_every_icon_for_paper_can_be_drawn():
    names = [it.stem for kind in ("magic", "psyche") for it in FOLDER.glob(f"icons/{kind}-*.svg")]

    def write(book, _):
        pen = book.new_page(None)
        for at, name in enumerate(names):
            draw_icon(pen, name, at * 30, 0, 30)

    page = render(make_pdf(Printout("T", write), Campaign(), PrintOptions()), dpi=72).convert("L")
    darkest = [
        page.crop((at * 30, 0, at * 30 + 30, 30)).getextrema()[0] for at in range(len(names))
    ]
    assert len(names) >= 13 and max(darkest) < 50


def test_each_of_the_samples_spells_fits_one_poker_card():
    ids = [spell.id for spell in SAMPLE.spells]
    pdf = make_pdf(spell_printout("All", "poker", ids), SAMPLE, PrintOptions())
    assert all_text(pdf).count("at Rust") == len(ids) and "continued" not in all_text(pdf)


def test_a_long_stack_makes_each_block_once_and_never_nests():
    made, head = [], Drawing(1)
    blocks = Lazily(lambda at: made.append(at) or Drawing(4), range(6000))
    pages = list(paginate(Stack(blocks), 100, 9, lambda rest: Stack([head, rest])))
    assert len(pages) == 3000 and len(made) == 6000
