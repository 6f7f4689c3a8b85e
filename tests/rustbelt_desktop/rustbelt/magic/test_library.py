import json
from collections import Counter

import pytest

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.workshop import Workshop
from rustbelt_desktop.games.rustbelt.magic.arts import book_arts, spell_hints
from rustbelt_desktop.games.rustbelt.magic.costing import cost_as_written
from rustbelt_desktop.games.rustbelt.magic.library import library
from rustbelt_desktop.games.rustbelt.magic.spell_file import read_spells, spells_json

CITY = 5


def test_every_spell_has_the_complexity_that_was_worked_out_apart_from_the_app(data):
    expected = json.loads((data / "library-complexity.json").read_text(encoding="utf-8"))
    assert {it.name: cost_as_written(it, CITY).complexity for it in library()} == expected


@pytest.mark.parametrize("art", book_arts().values(), ids=book_arts())
def test_each_art_runs_from_a_charm_to_high_magic_and_keeps_to_its_own_rules(art):
    own = [spell for spell in library() if spell.art == art.key]
    assert len(own) >= 5 and own[0].power <= 5 and own[-1].power >= 20
    for spell in own:
        assert list(spell_hints(spell, art)) == [], spell.name
        assert spell.effect and spell.guide and all(it.label for it in spell.components)
        # A ritual covers its whole Price for an average caster. Nothing is beyond a good one.
        assert -2 <= cost_as_written(spell, CITY).balance <= (5 if art.key == "ritual" else 14)


def test_no_two_spells_share_a_name_or_a_description():
    texts = Counter(text for spell in library() for text in (spell.name, spell.description))
    assert max(texts.values()) == 1


def test_the_number_of_casters_and_the_product_travel_in_a_spell_file():
    back, _ = read_spells(spells_json(library(), Campaign()), Workshop())
    assert [(it.casters, it.product) for it in back] == [
        (it.casters, it.product) for it in library()
    ]
    assert max(it.casters for it in back) == 7
