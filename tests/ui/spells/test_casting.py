import pytest

from rustbelt_desktop.campaign.rustbelt.components import Apparatus
from rustbelt_desktop.edits import CHARACTERS
from rustbelt_desktop.games.rustbelt.magic.workshop_edits import SPELLS
from rustbelt_desktop.games.rustbelt.performance import aids_of
from tests.support.dragging import Pointer, middle_of, row_of, top_of


@pytest.fixture
def cast(witch):
    def cast(faces, *acts, button="Cast…"):
        """An act is a button's text, or a function of the dialog."""

        def play(dialog):
            for act in acts:
                act(dialog) if callable(act) else witch.click(act)

        witch.throws(*faces)
        with witch.answering(play):
            witch.click(button)
        assert witch.window.desk.dice.left == []

    return cast


def tracks(user, at=0):
    found = user.campaign.characters[at].tracks
    return found.blood, found.sweat, found.tears


def take(user, words):
    def add(dialog):
        user.type("Search Manaburn", words)
        user.press("Return")

    return add


def test_a_price_is_shared_by_dragging_and_applied_in_one_step(witch, cast):
    def share(dialog):
        table, pointer = dialog.builder.table, Pointer(dialog)
        witch.menu("Crow", of=witch.find("Add a vessel"))
        pointer.drag(row_of(table, "Fatigue"), middle_of(witch.find("Mara tray")))
        assert "Paid 9 of 9" in witch.reads()
        pointer.double_click(top_of(witch.find("Fatigue")))
        witch.type("Amount", 7)
        witch.press("Return")
        assert "Paid 3 of 9" in witch.reads() and not witch.find("Apply").isEnabled()
        pointer.drag(row_of(table, "Unconscious"), middle_of(witch.find("Mara tray")))
        pointer.drag(top_of(witch.find("Unconscious")), middle_of(witch.find("Crow tray")))
        pointer.drag(top_of(witch.find("Fatigue")), middle_of(table))
        assert "Paid 6 of 9" in witch.reads()
        witch.press("Ctrl+Z")
        assert "Paid 9 of 9" in witch.reads()

    witch.type("Power", 30)
    cast([2], "Roll", "Push", "Pay the Price…", share, "Apply")
    (effect,) = witch.campaign.characters[2].effects
    assert tracks(witch) == (1, 9, 0)  # the thumb and the kneeling, then the Fatigue
    assert (effect.text, effect.minutes_left) == ("Unconscious", 120)
    assert "works, at a Price of 9" in witch.logged[1]
    witch.press("Ctrl+Z")
    assert tracks(witch) == (0, 0, 0) and witch.campaign.characters[2].effects == ()
    assert witch.logged == ["Mara (Salt the threshold): Performance 7 against 16, short by 9"]


def test_giving_costs_only_what_was_paid_in_advance_and_another_can_bleed(witch, cast):
    witch.type("Power", 30)
    cast(
        [2],
        lambda _: witch.choose("Who pays: A cut thumb (1\xa0Blood)", "Pike"),
        "Roll",
        "Give",
        "Apply",
    )
    assert (tracks(witch), tracks(witch, 1)) == ((0, 2, 0), (1, 0, 0))
    assert "is given up" in witch.logged[-1]


def test_losing_the_rust_check_lets_it_out_of_hand_with_no_price(witch, cast):
    witch.type("Power", 60)
    cast([1, 9], "Rust check first", "Give", "Apply")
    assert "Performance 6 against 14" in witch.logged[0]
    assert "gets out of hand." in witch.logged[1]


def test_a_push_against_the_rust_adds_to_the_price_and_loss_can_pay_it(witch, cast):
    witch.type("Power", 24)
    acts = ("Rust check first", "Push", "Roll", "Push", "Pay the Price…", take(witch, "loss"))
    cast([1, 3, 2], *acts, "Apply")
    assert "at a Price of 5" in witch.logged[-1] and "Loss" in witch.logged[-1]
    assert witch.campaign.characters[0].effects == ()


def test_a_group_pools_its_dice_and_death_pays_anything(witch, cast):
    witch.type("Power", 500)
    witch.click("Add a caster, for group magic")
    cast([4, 6], "Roll", "Push", "Pay the Price…", take(witch, "death"), "Apply")
    assert witch.logged[0].startswith("Mara and Pike (Salt the threshold): Performance 19 against")
    assert witch.campaign.characters[0].dead
    with witch.answering("Cancel") as said:
        witch.click("Cast…")
    assert "Mara is dead." in said[0]


def test_cancelling_leaves_the_roll_in_the_log_and_the_sheets_alone(witch, cast):
    cast([9], "Roll", "Cancel")
    assert len(witch.logged) == 1 and tracks(witch) == (0, 0, 0)


def test_a_trance_leaves_a_bonus_that_is_kept_up_by_a_thorough_check(witch, cast):
    witch.choose("Art", "Trance")
    witch.type("Power", 4)
    for _ in range(2):
        cast([], "Roll", "Apply")
    assert [aid.bonus for aid in aids_of(witch.campaign.characters[0]) if aid.bonus] == [4]
    witch.throws(8)
    witch.click("Keep it up")
    witch.click("Roll Thorough 2 + d10", within=witch.window.tray)
    assert witch.logged[-1].endswith("Salt the threshold): Performance 10 against 10, no Price")
    witch.click("End it")
    assert witch.campaign.characters[0].effects == ()


def test_a_trance_outlasts_the_renaming_of_its_spell(witch, cast):
    witch.choose("Art", "Trance")
    witch.type("Power", 4)
    cast([], "Roll", "Apply")
    witch.type("Name", "Stillness")
    assert witch.find_all("Keep it up")
    cast([], "Roll", "Apply")
    assert [it.text for it in witch.campaign.characters[0].effects] == ["Trance: Stillness"]


def test_combat_magic_rolls_one_die_of_its_power_hardened(witch, cast):
    def combat(dialog):
        witch.find("Guide").setCurrentRow(0)
        witch.type("Measure", 18)
        witch.click("Use it")

    with witch.answering(combat):
        witch.click("Work out the Power")

    def hit(dialog):
        witch.choose("Flow", "Good")
        witch.click("Roll damage")
        witch.choose("Who is hit", "Pike")
        witch.type("Paid in Blood", 5)
        assert not witch.find("Apply").isEnabled()

    def same_again(dialog):
        witch.choose("Who is hit", "Pike")

    cast([5, 2], "Roll", hit, "Take the damage", same_again, "Apply")
    assert tracks(witch, 1) == (5, 0, 0)
    assert witch.logged[1] == "Mara (Salt the threshold): 5 damage"


def test_counter_magic_goes_to_deadlock_and_the_loser_takes_it_all(witch, cast):
    def oppose(dialog):
        witch.choose("Second magician", "Pike")
        witch.choose("Second spell", "Salt")
        witch.type("Second Power", 17)
        assert witch.find("Second magician").currentText() == "Pike"

    def bid(first, second):
        def seal(dialog):
            for which, amount in (("First", first), ("Second", second)):
                witch.type(f"{which} bid", amount)
                witch.click(f"Seal the {which.lower()} bid")
            witch.click("Reveal both bids")

        return seal

    contest = (oppose, "Pit them against each other", "Push", "Push", bid(3, 3), bid(2, 4))
    cast([], *contest, "Pay the Price…", take(witch, "wounds"), "Apply", button="Counter…")
    assert (tracks(witch), tracks(witch, 1)) == ((9, 0, 0), (0, 0, 0))
    assert "Mara takes 9 Manaburn (gap 3 + bids 2 and 4)" in witch.logged[-1]


def test_giving_on_the_check_to_keep_a_kythe_up_ends_it(witch, cast):
    witch.choose("Art", "Kything")
    witch.type("Power", 4)
    cast([], "Roll", "Apply")
    witch.throws(1)
    witch.click("Keep it up")
    witch.click("Roll Thorough 2 + d10")
    witch.click("Give")
    assert witch.campaign.characters[0].effects == () and not witch.find_all("Keep it up")
    witch.press("Ctrl+Z")
    assert [it.text for it in witch.campaign.characters[0].effects] == [
        "Kything: Salt the threshold"
    ]


def test_a_construct_is_built_against_twice_its_bonus(witch):
    construct = (
        SPELLS.item(witch.page.current.id).field(lambda it: it.components).add(Apparatus(bonus=7))
    )
    witch.window.document.apply("Add", construct)
    witch.click("Thorough 14")
    assert witch.find("Challenge to meet").value() == 14 and witch.find("Roll Thorough 2 + d10")


def test_a_loss_takes_gear_and_an_injury_has_a_challenge(witch, cast):
    def pay(dialog):
        take(witch, "loss")(dialog)
        Pointer(dialog).double_click(top_of(witch.find("Loss")))
        witch.choose("Which Loss", "Wand")
        witch.type("Amount", 4)
        take(witch, "injury")(dialog)
        Pointer(dialog).double_click(top_of(witch.find("Injury")))
        witch.type("What kind", "Burnt hand")
        witch.type("Injury's Challenge", 10)

    witch.type("Power", 30)
    cast([2], "Roll", "Push", "Pay the Price…", pay, "Apply")
    mara = witch.campaign.characters[0]
    assert [it.name for it in mara.gear] == ["Lantern"] and "Loss: Wand" in witch.logged[-1]
    assert [(it.summary, it.challenge) for it in mara.effects] == [("Injury: Burnt hand", 10)]


def test_real_dice_are_typed_for_the_rust_check_and_the_casting(witch):
    def faces(text):
        return lambda _: (witch.type("Faces", text), witch.click("Use these"))

    def play(dialog):
        assert "chance of no Price" in witch.reads()
        for name in ("Rust check first", "Roll", "Roll", "Apply"):
            witch.click(name)

    witch.window.desk.settings.change(real_dice=True)
    witch.click("Hexwork")
    with witch.answering(play, faces("1 0 3"), faces("4"), "Cancel", faces("2 2 7")):
        witch.click("Cast…")
    assert [text.partition("Performance ")[2] for text in witch.logged[:-1]] == [
        "15 against 9, no Price",
        "12 against 6, no Price",
    ]


def test_going_back_keeps_the_gms_price_and_shows_the_sheet_as_it_is_now(witch, cast):
    def lower(dialog):
        witch.type("Price", 3)

    def hurt(dialog):
        blood = CHARACTERS.item("mara").field(lambda it: it.tracks.blood)
        witch.window.document.apply("Hurt", blood.set(19))

    def look(dialog):
        assert "Paid 0 of 3" in witch.reads() and "in shock" in witch.reads()

    witch.type("Power", 30)
    cast(
        [2], "Roll", "Push", "Pay the Price…", lower, "Back", hurt, "Pay the Price…", look, "Cancel"
    )
