from hypothesis import given
from hypothesis import strategies as st

from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import Effect, Tracks
from rustbelt_desktop.campaign.rustbelt.psyche import Vice
from rustbelt_desktop.games.rustbelt.time.recovery import after_time, treated
from rustbelt_desktop.games.rustbelt.time.tolls import after_toll, tolls_of, with_tolls_due

HOUR, DAY, WEEK = 60, 24 * 60, 7 * 24 * 60  # in minutes
HURT = RustbeltCharacter(tracks=Tracks(blood=10, sweat=18, tears=5))


def next_scene(character):
    for toll in tolls_of(character):
        if not toll.paid:
            character = after_toll(character, toll.id, toll.track, toll.amount)
    return with_tolls_due(character)


def test_sweat_heals_one_an_hour_two_asleep_and_none_at_work():
    left = [after_time(HURT, 8 * HOUR, it).tracks.sweat for it in ("resting", "asleep", "at work")]
    assert left == [10, 2, 18]


def test_blood_heals_one_a_day_and_tears_one_a_week_even_at_work():
    assert after_time(HURT, WEEK, "at work").tracks == Tracks(blood=3, sweat=18, tears=4)


@given(st.lists(st.integers(1, 2 * DAY), max_size=10))
def test_time_in_parts_heals_what_it_heals_whole(spans):
    character = HURT
    for span in spans:
        character = after_time(character, span, "resting")
    assert character == after_time(HURT, sum(spans), "resting")


def test_time_spent_well_is_not_saved_for_later():
    well = after_time(RustbeltCharacter(), 6 * DAY, "resting")
    assert after_time(well.with_tracks(Tracks(tears=1)), DAY, "resting").tracks.tears == 1


def test_shock_heals_only_under_treatment():
    shocked = HURT.with_tracks(Tracks(blood=21, sweat=4))
    assert after_time(shocked, 2 * DAY, "asleep").tracks == shocked.tracks
    assert after_time(shocked, 2 * DAY, "asleep", in_care=True).tracks == Tracks(blood=19)


def test_timed_effects_run_down_and_out_and_others_stay():
    effects = (Effect(minutes_left=60), Effect(minutes_left=90), Effect(text="Cursed"))
    after = after_time(RustbeltCharacter(effects=effects), HOUR, "at work")
    assert [(it.text, it.minutes_left) for it in after.effects] == [("", 30), ("Cursed", 0)]


def test_bleeding_is_steady_and_gangrene_worsens_until_treated():
    wounds = (Effect(id="cut", wound="bleeding"), Effect(id="rot", wound="gangrene"))
    character, blood = RustbeltCharacter(effects=wounds), []
    for _ in range(3):
        character = next_scene(character)
        blood.append(character.tracks.blood)
    assert blood == [2, 5, 9]
    tended = next_scene(treated(character, staunched=["cut"], cured=["rot"]))
    assert (tended.tracks.blood, [it.id for it in tended.effects]) == (9, ["cut"])


def test_withdrawal_is_taken_once_a_scene():
    resisted = RustbeltCharacter(vices=(Vice(grip=6, withdrawal=True, withdrawal_paid=True),))
    assert next_scene(resisted).tracks.sweat == 0
    assert next_scene(next_scene(resisted)).tracks.sweat == 6


def test_time_passes_the_dead_by():
    dead = RustbeltCharacter(tracks=HURT.tracks, effects=(Effect(death=True, wound="bleeding"),))
    assert after_time(next_scene(dead), WEEK, "resting", in_care=True) == dead


def test_blood_stops_at_what_a_file_can_hold():
    assert Tracks(blood=9999, sweat=20).hit(sweat=5).blood == 9999


def test_time_toward_a_hurt_that_is_gone_does_not_heal_the_next():
    nearly = after_time(RustbeltCharacter(tracks=Tracks(tears=1)), 6 * DAY, "resting")
    hurt_again = nearly.with_tracks(Tracks()).with_tracks(Tracks(tears=3))
    assert after_time(hurt_again, DAY, "resting").tracks.tears == 3
    assert after_time(nearly.with_tracks(Tracks(tears=3)), DAY, "resting").tracks.tears == 2
