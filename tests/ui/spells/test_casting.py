import pytest

from rustbelt_desktop.campaign.rustbelt.components import Apparatus
from rustbelt_desktop.campaign.rustbelt.workshop import Lingering
from rustbelt_desktop.games.rustbelt.magic.aftermath import LINGERING
from rustbelt_desktop.games.rustbelt.magic.workshop_edits import SPELLS
from rustbelt_desktop.games.rustbelt.performance import aids_of
from tests.support.dragging import Pointer, middle_of, row_of, top_of
from ui.games.rustbelt.spells.casting.manaburn_builder import ManaburnBuilder


@pytest.fixture
def cast(witch):
    def cast(faces, *acts, pay=(), button="Cast…"):
        """An act is a button's text, or a function of the dialog. `pay` are for the Manaburn's."""

        def doing(acts):
            return lambda dialog: [it(dialog) if callable(it) else witch.click(it) for it in acts]

        witch.throws(*faces)
        paying = ["Pay the Manaburn…"] if pay else []
        with witch.answering(doing([*acts, *paying, "Close"]), *([doing(pay)] if pay else [])):
            witch.click(button)
        assert witch.window.desk.dice.left == []

    return cast


def owed(user):
    return [(debt.kind, debt.amount) for debt in user.campaign.rustbelt.debts]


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
        table, pointer = dialog.findChild(ManaburnBuilder).table, Pointer(dialog)
        witch.menu("Crow", of=witch.find("Add a vessel"))
        pointer.drag(row_of(table, "Fatigue"), middle_of(witch.find("Mara tray")))
        assert "Paid 9 of 9" in witch.reads()
        pointer.double_click(top_of(witch.find("Fatigue")))
        witch.type("Amount", 7)
        witch.press("Return")
        assert "Paid 3 of 9" in witch.reads() and not witch.find("Pay").isEnabled()
        pointer.drag(row_of(table, "Unconscious"), middle_of(witch.find("Mara tray")))
        pointer.drag(top_of(witch.find("Unconscious")), middle_of(witch.find("Crow tray")))
        pointer.drag(top_of(witch.find("Fatigue")), middle_of(table))
        assert "Paid 6 of 9" in witch.reads()
        witch.press("Ctrl+Z")
        assert "Paid 9 of 9" in witch.reads()

    witch.type("Power", 30)
    cast([2], "Roll", "Push", pay=(share, "Pay"))
    (effect,) = witch.campaign.characters[2].effects
    assert tracks(witch) == (1, 9, 0)  # the thumb and the kneeling, then the Fatigue
    assert (effect.text, effect.minutes_left) == ("Unconscious", 120)
    assert owed(witch) == []
    witch.press("Ctrl+Z")
    assert tracks(witch) == (1, 2, 0) and witch.campaign.characters[2].effects == ()
    assert owed(witch) == [("manaburn", 9)]


def test_giving_costs_only_what_was_paid_in_advance_and_another_can_bleed(witch, cast):
    witch.type("Power", 30)
    cast(
        [2],
        lambda _: witch.choose("Who pays: A cut thumb (1\xa0Blood)", "Pike"),
        "Roll",
        "Give",
    )
    assert (tracks(witch), tracks(witch, 1)) == ((0, 2, 0), (1, 0, 0))
    assert witch.logged[-1] == "Mara Gives (Salt the threshold)" and owed(witch) == []


def test_losing_the_rust_check_lets_it_out_of_hand_with_no_price(witch, cast):
    witch.type("Power", 60)
    cast([1, 9], "Rust check first", "Give")
    assert any("Mara's 6 (Magic check) against 14" in text for text in witch.logged)
    assert [it.reason for it in witch.campaign.rustbelt.debts] == ["The magic gets out of hand"]


def test_a_push_against_the_rust_is_owed_even_if_the_spell_is_given_up(witch, cast):
    witch.type("Power", 24)
    acts = ("Rust check first", "Push", "Roll the spell", "Give")
    cast([1, 3, 2], *acts, pay=(take(witch, "loss"), "Pay"))
    assert "2 Manaburn" in witch.logged[-1] and "Loss" in witch.logged[-1]
    assert witch.campaign.characters[0].effects == ()


def test_a_group_pools_its_dice_and_death_pays_anything(witch, cast):
    witch.type("Power", 500)
    witch.click("Add a caster, for group magic")
    cast([4, 6], "Roll", "Push", pay=(take(witch, "death"), "Pay"))
    assert any(text.startswith("Mara and Pike's 19 (Salt the") for text in witch.logged)
    assert witch.campaign.characters[0].dead
    with witch.answering("Close") as said:
        witch.click("Cast…")
    assert "Mara is dead." in said[0]


def test_escape_at_the_manaburn_leaves_it_owed_on_the_casters_card(witch, cast):
    witch.type("Power", 30)
    cast([2], "Roll", "Push", pay=(lambda _: witch.press("Escape"),))
    witch.go("Table")
    witch.click("Bring in the player characters")
    assert "Owes 9 Manaburn." in witch.reads(witch.find("Owed by Mara"))


def test_manaburn_is_never_offered_in_an_amount_that_brings_shock(witch, cast):
    def look(dialog):
        assert "Paid 18 of 20" in witch.reads() and "in shock" not in witch.reads()

    witch.type("Power", 41)
    cast([2], "Roll", "Push", pay=(take(witch, "fatigue"), look, "Cancel"))


def test_a_trance_leaves_a_bonus_that_is_kept_up_by_a_thorough_check(witch, cast):
    witch.choose("Art", "Trance")
    witch.type("Power", 4)
    for _ in range(2):
        cast([], "Roll")
    assert [aid.bonus for aid in aids_of(witch.campaign.characters[0]) if aid.bonus] == [4]
    witch.throws(8)
    witch.click("Keep it up")
    witch.click("Roll Thorough 2 + d10", within=witch.window.tray)
    assert witch.logged[-1].endswith("Salt the threshold) against 10. Mara succeeds.")
    witch.click("End it")
    assert witch.campaign.characters[0].effects == ()


def test_a_trance_outlasts_the_renaming_of_its_spell(witch, cast):
    witch.choose("Art", "Trance")
    witch.type("Power", 4)
    cast([], "Roll")
    witch.type("Name", "Stillness")
    assert witch.find_all("Keep it up")
    cast([], "Roll")
    assert [it.text for it in witch.campaign.characters[0].effects] == ["Trance: Stillness"]


def test_combat_magic_rolls_one_die_of_its_power_hardened(witch, cast):
    def combat(dialog):
        witch.find("Guide").setCurrentRow(0)
        witch.type("Measure", 18)
        witch.click("Use it")

    with witch.answering(combat):
        witch.click("Work out the Power")

    def aim(dialog):
        witch.choose("Who it is aimed at", "Pike")

    cast([5, 2], aim, "Roll", "Harden 25%", "Roll damage", "Pay it in Blood")
    assert tracks(witch, 1) == (5, 0, 0)
    assert "Mara hits Pike (Salt the threshold): 5 damage" in witch.logged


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
    cast([], *contest, pay=(take(witch, "wounds"), "Pay"), button="Counter…")
    assert (tracks(witch), tracks(witch, 1)) == ((9, 0, 0), (0, 0, 0))


def test_lingering_magic_cannot_push_and_ends_when_it_is_beaten(witch, cast):
    witch.window.document.apply("Add", LINGERING.add(Lingering(name="Fog", power=3)))

    def oppose(dialog):
        witch.choose("Second spell", "Lingering: Fog")

    cast([], oppose, "Pit them against each other", button="Counter…")
    assert witch.campaign.workshop.lingering == ()


def test_giving_on_the_check_to_keep_a_kythe_up_ends_it(witch, cast):
    witch.choose("Art", "Kything")
    witch.type("Power", 4)
    cast([], "Roll")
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
    cast([2], "Roll", "Push", pay=(pay, "Pay"))
    mara = witch.campaign.characters[0]
    assert [it.name for it in mara.gear] == ["Lantern"] and "Loss: Wand" in witch.logged[-1]
    assert [(it.summary, it.challenge) for it in mara.effects] == [("Injury: Burnt hand", 10)]


def test_real_dice_are_typed_for_the_rust_check_and_the_casting(witch):
    def play(dialog):
        assert "chance of no Price" in witch.reads()
        witch.throws(4)
        witch.write("0")
        witch.click("Rust check first")
        witch.write("7\n")
        witch.click("Close")

    witch.window.desk.settings.change(real_dice=True)
    witch.click("Hexwork")
    with witch.answering(play):
        witch.click("Cast…")
    totals = [
        (it.first.total, it.first.challenge) for it in witch.campaign.rustbelt.plays[0].clashes
    ]
    assert totals == [(15, 9), (12, 6)]
