import pytest
from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.components import Drug, Focus, Reagent
from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.campaign.rustbelt.spell import Product, Spell
from rustbelt_desktop.campaign.stage import Stage
from rustbelt_desktop.edits import CHARACTERS
from rustbelt_desktop.games.rustbelt.magic.aftermath import (
    aftermath_lines,
    apply_aftermath,
    not_carried,
)
from rustbelt_desktop.games.rustbelt.magic.carrying import give_gear, things_to_hand
from rustbelt_desktop.games.rustbelt.magic.group import bringing_lines, group_line
from rustbelt_desktop.games.rustbelt.magic.products import gear_made
from rustbelt_desktop.secrecy.players import players_campaign

FOG = Gear(id="fog", name="Fog", doses=2, component=Reagent(lost=True, bonus=3))
MARA = RustbeltCharacter(
    id="mara", name="Mara", gear=(FOG, Gear(name="Wand", component=Focus(bonus=2)))
)
PIKE = RustbeltCharacter(id="pike", name="Pike", gear=(Gear(name="Gin", doses=1),))


def table(*spells):
    return Campaign(characters=(MARA, PIKE), spells=spells)


def cast(campaign, spell, *casters, worked=True):
    return apply_aftermath(spell, casters, spell.power, worked)(campaign)


@pytest.mark.parametrize(
    ("product", "power", "bonus"),
    [
        (Product(kind="drug"), 19, 3),
        (Product(kind="reagent", only_for="glamour"), 19, 9),
        (Product(kind="focus"), 2, 1),
        (Product(kind="focus"), 90, 10),
        (Product(kind="construct"), 16, 8),
    ],
)
def test_a_bonus_follows_from_the_power_as_cast(product, power, bonus):
    assert gear_made(Spell(power=500, product=product), power).bonus == bonus


def test_a_second_brew_joins_the_first_and_a_failed_one_makes_nothing():
    brew = Spell(name="Tonic", art="alchemy", product=Product(count=3))
    twice = cast(cast(table(brew), brew, "pike"), brew, "pike")
    assert [(it.name, it.doses, it.power) for it in twice.characters[1].gear[1:]] == [
        ("Tonic", 6, 10)
    ]
    assert cast(twice, brew, "pike", worked=False) is twice


def test_what_is_carried_is_used_up_even_by_a_failure_but_a_focus_is_kept():
    carried = things_to_hand(table(), Spell(), [MARA])["Mara carries"]
    spell = Spell(name="Hex", components=tuple(carried))
    assert aftermath_lines(table(), spell, ["mara"], 10, False) == ["Mara uses up a dose of Fog"]
    spent = cast(cast(table(spell), spell, "mara", worked=False), spell, "mara")
    assert [it.name for it in spent.characters[0].gear] == ["Wand"]
    assert [it.label for it in not_carried(spent, spell, ["mara"])] == ["Fog"]


def test_a_spell_that_calls_for_three_doses_lacks_one_if_there_are_two():
    thrice = Spell(components=(Reagent(label="Fog", lost=True, carried=True),) * 3)
    assert len(not_carried(table(), thrice, ["mara"])) == 1


def test_a_component_that_is_switched_off_is_not_used_up():
    spell = Spell(components=(Reagent(label="Fog", lost=True, carried=True, off=True),))
    assert cast(table(spell), spell, "mara").characters[0] is MARA


def test_a_reagent_for_one_effect_is_offered_to_no_other():
    mara = replace(MARA, gear=(replace(FOG, only_for="glamour"),))
    offers = (things_to_hand(table(), Spell(effect=it), [mara]) for it in ("glamour", "evocation"))
    assert [len(each["Mara carries"]) for each in offers] == [1, 0]


def test_only_free_spellcraft_takes_from_others_in_the_scene():
    scene = replace(table(), stage=Stage(present=("mara", "pike")))
    assert "In the scene" not in things_to_hand(scene, Spell(), [MARA])
    (gin,) = things_to_hand(scene, Spell(art="free"), [MARA])["In the scene"]
    assert cast(scene, Spell(components=(gin,)), "mara").characters[1].gear == PIKE.gear
    assert cast(scene, Spell(art="free", components=(gin,)), "mara").characters[1].gear == ()


def test_a_bound_spirit_joins_the_cast():
    binding = Spell(power=30, product=Product(kind="familiar", name="Tock"))
    tock = cast(table(binding), binding, "mara").characters[-1]
    assert (tock.name, tock.kind, tock.abilities.uncanny.score) == ("Tock", "familiar", 15)


@pytest.mark.parametrize("kind", ["dose", "lingering", "familiar"])
def test_nothing_that_a_secret_spell_leaves_names_it_to_the_players(kind):
    spell = Spell(name="Widowmaker", secret=True, product=Product(kind=kind))
    after = cast(table(spell), spell, "mara")
    for made in after.characters[0].gear[2:]:
        after = give_gear("mara", made.id, "pike")(after)
    assert repr(after).count("Widowmaker") > 1
    assert "Widowmaker" not in repr(players_campaign(after))


def test_the_group_is_told_in_words_and_survives_a_deletion():
    tea = Drug(label="Tea", brought_by="pike")
    campaign = table(Spell(casters=3, group=("mara", "pike"), components=(tea,)))
    assert group_line(campaign, campaign.spells[0]) == "Needs 3 casters: Mara, Pike and 1 more"
    assert list(bringing_lines(campaign, campaign.spells[0])) == ["Pike brings: Tea"]
    campaign = CHARACTERS.remove("pike")(campaign)
    assert group_line(campaign, campaign.spells[0]) == "Needs 3 casters: Mara and 2 more"
    assert campaign.spells[0].components[0].label == "Tea"
