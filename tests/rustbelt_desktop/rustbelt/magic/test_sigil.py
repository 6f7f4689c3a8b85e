import math

from msgspec.structs import replace

from rustbelt_desktop.campaign.rustbelt.components import Drug, Passes, Taboo
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.games.rustbelt.magic.library import library
from rustbelt_desktop.games.rustbelt.magic.sigil.drawing import (
    IN_BLACK,
    OUTER_RING,
    sigil,
    sigil_layers,
)
from rustbelt_desktop.model.links import with_new_ids


def points(shapes):
    return [point for shape in shapes for line in shape.lines for point in line]


def is_ring_whole(spell, sector):
    angle = sector / 8 * math.tau
    middle = OUTER_RING * math.sin(angle), -OUTER_RING * math.cos(angle)
    bold = [shape for shape in sigil(spell) if shape.width >= 0.02]
    return any(math.dist(point, middle) < 0.04 for point in points(bold))


def test_the_ring_is_broken_just_where_a_category_is_empty_or_switched_off():
    spell = Spell(components=(Passes(), Taboo(), Drug(off=True)))
    assert [at for at in range(8) if is_ring_whole(spell, at)] == [2, 7]


def test_no_two_spells_of_the_library_look_alike_and_a_copy_looks_the_same():
    assert len({repr(sigil(spell)) for spell in library()}) == len(library())
    assert sigil(with_new_ids(library()[3]), 20) == sigil(library()[3], 20)


def test_worth_power_art_effect_name_and_rust_each_show():
    spell = Spell(name="Hush", components=(Passes(sweat=2), Taboo()))
    others = (
        replace(spell, components=(Passes(sweat=3), Taboo())),
        replace(spell, power=11),
        replace(spell, art="Dowsing"),
        replace(spell, effect="abjuration"),
        replace(spell, name="Тише"),
    )
    drawings = [sigil(spell, 5), sigil(spell, 6), *(sigil(each, 5) for each in others)]
    assert len(set(map(repr, drawings))) == len(drawings)


def test_the_largest_spell_stays_within_its_circle():
    spell = Spell(name="x" * 900, power=9999, components=(Passes(sweat=9999),) * 200)
    for each in (spell, Spell(), *library()):
        assert max(math.hypot(*point) for point in points(sigil(each, 9999))) <= 1


def test_a_drop_redraws_only_its_own_sector_and_the_web():
    spell = library()[0]
    after = replace(spell, components=(*spell.components, Drug(sweat=3)))
    pairs = zip(sigil_layers(spell, 5, IN_BLACK), sigil_layers(after, 5, IN_BLACK), strict=True)
    assert sum(old is not new for old, new in pairs) == 2
