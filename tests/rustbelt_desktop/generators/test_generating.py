from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from rustbelt_desktop.campaign.random_table import (
    GeneratorKey,
    KeptResult,
    RandomTable,
    ResultPart,
)
from rustbelt_desktop.campaign.rustbelt.abilities import ABILITY_KEYS
from rustbelt_desktop.dice.source import RandomDice
from rustbelt_desktop.games.rustbelt.generators import into_play
from rustbelt_desktop.games.rustbelt.generators.generating import at_rust, generate, rerolled
from rustbelt_desktop.games.rustbelt.generators.library import Library, built_ins, generator_guides
from rustbelt_desktop.games.rustbelt.phenomena import band_for
from rustbelt_desktop.sample import sample_campaign
from rustbelt_desktop.secrecy.players import players_campaign
from rustbelt_desktop.tables.library import own_copy
from rustbelt_desktop.tables.table_text import read_one

PLAIN = Library(())


def texts(result):
    return [part.text for part in result.parts]


def test_every_generator_makes_a_named_result_with_nothing_left_to_fill_in():
    assert tuple(generator_guides()) == get_args(GeneratorKey)
    for key in generator_guides():
        result = generate(PLAIN, key, 20, Random(1))
        assert result.name and len(result.parts) > 1 and "{" not in result.text


def test_every_built_in_table_can_be_copied_for_editing_unchanged():
    for each in built_ins().values():
        text = own_copy(each).text
        assert read_one(text).rows[1:] and PLAIN.unknown_calls(text) == []


def test_rerolling_changes_one_part_and_keeps_a_name_that_the_gm_gave():
    rng = Random(2)
    before = generate(PLAIN, "device", 5, rng)
    after = rerolled(PLAIN, before, before.parts[0].id, rng)
    assert texts(after)[0] != texts(before)[0] and texts(after)[1:] == texts(before)[1:]
    assert texts(after)[0].startswith(f"{after.name}: ")
    assert rerolled(PLAIN, replace(before, name="Bessie"), before.parts[0].id, rng).name == "Bessie"


@pytest.mark.parametrize("rust", [0, 5, 9, 10, 22, 35, 500])
def test_phenomena_suit_the_rust_and_no_aberration_passes_it(rust):
    for seed in range(20):
        assert (
            texts(generate(PLAIN, "phenomenon", rust, Random(seed)))[0] in band_for(rust).phenomena
        )
        beast = into_play.as_monster(generate(PLAIN, "aberration", rust, Random(seed)))
        assert max(beast.abilities[key].score for key in ABILITY_KEYS) <= min(rust, 99)
        assert (beast.kind, beast.origin_rust) == ("aberration", rust) and beast.danger


def test_lowering_the_rust_brings_the_abilities_down_and_leaves_the_rest():
    strong = generate(PLAIN, "aberration", 40, Random(3))
    weak = at_rust(PLAIN, strong, 6, Random(3))
    assert texts(weak)[:4] == texts(strong)[:4] and "Rust 6 + d10" in weak.text
    assert max(into_play.as_monster(weak).abilities[key].score for key in ABILITY_KEYS) <= 6


def test_a_horror_is_a_danger_with_no_stats():
    result = generate(PLAIN, "horror", 20, Random(4))
    horror = into_play.as_monster(result)
    assert "Tough" not in result.text and not horror.has_stats
    assert horror.fright == 20 and horror.danger in texts(result)


def test_gear_and_prices_take_their_numbers_from_the_words():
    parts = (ResultPart(text="Gun (Arms 44, Weight 3, Malf 2)"), ResultPart(text="Damp (Malf 6)"))
    gear = into_play.as_gear(KeptResult(name="Gun", parts=parts))
    assert (gear.arms_level, gear.weight, gear.malfunction_rate, gear.extra_dice) == (10, 3, 6, 0)
    price = into_play.as_price(KeptResult(parts=(ResultPart(text="An eye (Injury, Price 15)"),)))
    assert (price.text, price.form, price.value) == ("An eye", "injury", 15)


def test_a_situation_becomes_a_yarn_whose_twist_is_secret():
    result = generate(PLAIN, "situation", 5, Random(5))
    yarn = into_play.as_yarn(result)
    assert yarn.secret_notes == texts(result)[-1] and yarn.secret_notes not in yarn.situation
    assert texts(result)[1] in yarn.situation


def test_an_edited_table_is_used_unless_it_has_a_fault():
    def first_part(text):
        library = Library((RandomTable(text=text, replaces="salvage/the-find"),))
        return texts(generate(library, "salvage", 5, Random(6)))[0]

    assert first_part("A moose") == "A moose"
    assert first_part("1 A moose\n3 An elk") == texts(generate(PLAIN, "salvage", 5, Random(6)))[0]


def test_tables_call_on_each_other_and_a_loop_comes_to_an_end():
    library = Library(
        (RandomTable(name="Pet", text="crow"), RandomTable(name="Loop", text="{loop}{Loop}"))
    )
    assert library.roll(read_one("A {pet}, {no such}"), RandomDice(1)).text == "A crow, {no such}"
    assert len(library.roll(read_one("{Loop}"), RandomDice(1)).text) < 1000


def test_players_get_neither_tables_nor_results():
    sample = sample_campaign()
    public = players_campaign(sample)
    assert sample.tables and sample.secret_results
    assert public.tables == public.secret_results == ()


def test_nobody_has_two_parts_in_one_situation():
    people = [entry.casefold() for entry in PLAIN.named("Person").entries]
    for seed in range(200):
        parts = [text.casefold() for text in texts(generate(PLAIN, "situation", 5, Random(seed)))]
        assert max(sum(person in part for part in parts) for person in people) == 1


def test_a_question_gets_no_full_stop_in_a_yarn():
    parts = (ResultPart(text="who took the water?"), ResultPart(text="nobody says"))
    assert (
        into_play.as_yarn(KeptResult(parts=parts)).situation == "Who took the water? Nobody says."
    )
