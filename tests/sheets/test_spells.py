import json

import msgspec
import pytest
from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.games.rustbelt.magic.catalogue import catalogue, fresh
from rustbelt_desktop.sample import sample_campaign
from sheets.characters import character_sheets
from sheets.games.registry import PAPER_REGISTRY
from sheets.games.rustbelt.magic.printouts import FORMS, spell_printout, worksheet_printout
from sheets.interface.printout import make_pdf
from sheets.kit.options import PrintOptions
from tests.support.pdf import all_text, bookmarks, layout_faults, page_texts

PAPERS = ("a4", "letter")
SHELF = catalogue()["flavoured"]


def printed(campaign, form, paper="a4", **options):
    printout = spell_printout("All", form, {spell.id for spell in campaign.spells})
    return make_pdf(printout, campaign, PrintOptions(paper, **options))


@pytest.mark.parametrize("form", FORMS)
def test_sixty_spells_all_print_whole(form):
    spells = tuple(
        Spell(
            name=f"Hex {number}",
            description=f"Does{number}thing.",
            components=tuple(
                replace(fresh(each), label=f"Part{number}x{at}.")
                for at, each in enumerate(SHELF[number % 9 :: 9])
            ),
        )
        for number in range(60)
    )
    pdf = printed(Campaign(spells=spells), form)
    text = all_text(pdf)
    assert bookmarks(pdf) == [spell.name for spell in spells]
    assert all(spell.description in text for spell in spells)
    assert all(each.label in text for spell in spells for each in spell.components)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("form", FORMS)
def test_a_long_and_awkward_spell_continues_and_keeps_its_margins(form, paper):
    spell = Spell(
        name="Zośka & <Sons> Борис " * 9,
        art="A custom art with a name " * 9,
        power=9999,
        description="W" * 300 + " the end.",
        components=tuple(
            replace(fresh(it), label=f"{it.label} no.{at}.") for at, it in enumerate(SHELF[::2])
        ),
    )
    pdf = printed(Campaign(spells=(sample_campaign().spells[0], spell)), form, paper)
    text = all_text(pdf)
    assert "continued" in text and "<Sons>" in text
    assert all(f"no.{at}." in text for at in range(len(spell.components)))
    assert layout_faults(pdf) == []


def test_a_page_shows_the_spell_as_written_with_its_challenges(data):
    written = json.loads((data / "spell.json").read_text())
    written["components"][0]["off"] = True
    campaign = Campaign(spells=(msgspec.convert(written, Spell),))
    (page,) = page_texts(printed(campaign, "pages"))
    for words in ("Complexity +14", "6 Rust 5", "0 Rust 10", "2 hours, 2 Sweat and 1 Blood"):
        assert words in page
    assert printed(campaign, "pages", fillable=True).count(b"/Btn") == 7


def test_only_a_magician_gets_a_page_of_spells():
    campaign = Campaign(
        characters=(RustbeltCharacter(id="a", name="Ada"), RustbeltCharacter(id="b", name="Bo")),
        spells=(Spell(name="Known", known_by=("a",)), Spell(name="Unheard of")),
    )
    pdf = make_pdf(character_sheets(PAPER_REGISTRY, "Both", {"a", "b"}), campaign, PrintOptions())
    assert bookmarks(pdf) == ["Ada", "Ada: spells", "Bo"]
    assert "Known" in page_texts(pdf)[1] and "Unheard" not in all_text(pdf)


@pytest.mark.parametrize("paper", PAPERS)
def test_the_worksheet_is_one_page(paper):
    pdf = make_pdf(worksheet_printout(), Campaign(), PrintOptions(paper))
    (page,) = page_texts(pdf)
    assert "TABOOS with none, −5" in page and layout_faults(pdf) == []
