from random import Random

from rustbelt_desktop.cast.ideas import texts_in_use
from rustbelt_desktop.games.rustbelt.ideas import ideas, quick_npc, random_character, weapon_for


def test_fifty_characters_share_no_name_concept_or_psyche_entry():
    rng, cast = Random(1), []
    for make in (random_character, quick_npc) * 25:
        cast.append(make(rng, texts_in_use(cast)))
    texts = [
        text for it in cast for text in (it.name, it.concept, *(e.text for _, e in it.psyche()))
    ]
    assert len(set(texts)) == len(texts)


def test_characters_are_still_made_once_the_lists_run_out():
    everything = {each for topic in ("concepts", "hungers", "manners") for each in ideas(topic)}
    npc = quick_npc(Random(1), everything)
    assert npc.concept and npc.hungers[0].text and npc.traits[0].name


def test_a_weapon_suits_its_owner_and_many_have_none():
    assert weapon_for("Librarian with a shotgun").name == "Shotgun"
    assert weapon_for("Quarry blaster, mostly deaf").arms_level == 10
    assert weapon_for("Orphanage cook") is None
    armed = [each for each in ideas("concepts") if weapon_for(each)]
    assert 20 < len(armed) < len(ideas("concepts")) - 15
