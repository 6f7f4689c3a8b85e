"""What the players' screen is given of The Rustbelt's play."""

from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.play import Act, Play
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.campaign.stage import Stage
from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.games.rustbelt.play.rolling import roll_checks
from rustbelt_desktop.games.rustbelt.play.rounds import roll_round
from rustbelt_desktop.games.rustbelt.play.settling import answer, reveal_bids, seal_bid
from rustbelt_desktop.games.rustbelt.play.spellwork import roll_spell
from rustbelt_desktop.games.rustbelt.play.state import PLAYS
from rustbelt_desktop.screen.showing import roll_in_private
from rustbelt_desktop.screen.view import screen_view
from rustbelt_desktop.secrecy.players import players_campaign
from tests.support.dice import LoadedDice

GAMES = REGISTRY.games
TABLE = Campaign(
    characters=(
        RustbeltCharacter(id="mara", name="Mara"),
        RustbeltCharacter(id="lurker", name="Lurker", kind="npc", secret=True),
    ),
    spells=(Spell(id="hex", name="Hex", power=20),),
    stage=Stage(present=("mara", "lurker"), rust=10),
)


def view(campaign):
    return screen_view(GAMES, campaign, players_campaign(campaign))


def figures(campaign):
    return [(it.who, it.figure) for it in view(campaign).moment.throws]


def rolled(campaign, who, face):
    act = Act(who=who, challenge=12)
    return roll_checks(campaign, "roll", "task", [act], LoadedDice(face))(campaign)


def ids(campaign):
    play = campaign.rustbelt.plays[-1]
    return play.id, play.clashes[0].id


def test_a_roll_that_is_short_asks_give_or_push_and_then_shows_the_debt():
    short = rolled(TABLE, "mara", 2)
    assert figures(short) == [("Mara", "6"), ("Challenge", "12")]
    assert view(short).moment.question == "Give, or Push and pay 6"
    pushed = view(answer(*ids(short), "push")(short))
    assert (pushed.moment.headline, pushed.moment.question) == (
        "Mara succeeds at a Price of 6.",
        "",
    )
    assert pushed.heroes[0].standing.owes == ("a Price of 6",)


def test_a_secret_npcs_own_roll_is_not_shown():
    assert view(rolled(TABLE, "lurker", 2)).moment is None


def test_a_private_roll_stays_off_the_screen_when_privacy_ends():
    private = rolled(roll_in_private(GAMES, True)(TABLE), "mara", 2)
    assert view(private).moment is None
    assert view(roll_in_private(GAMES, False)(private)).moment is None


def test_a_deadlock_shows_who_has_sealed_and_then_both_bids_at_once():
    acts = (
        Act(who="mara", does="argues", targets=("lurker",)),
        Act(who="lurker", does="argues", targets=("mara",)),
    )
    ready = PLAYS.add(Play(kind="round", acts=acts))(TABLE)
    tied = roll_round(ready, GAMES, LoadedDice(5, 5))(ready)
    assert [(it.who, it.when) for it in view(tied).order.turns] == [
        ("Mara", "now"),
        ("Someone", "now"),
    ]
    one = seal_bid(*ids(tied), 0, 17)(tied)
    assert figures(one) == [("Mara", "Sealed"), ("Someone", "?")]
    both = seal_bid(*ids(one), 1, 13)(one)
    assert "17" not in repr(replace(view(both).moment, key="")) and "Lurker" not in repr(view(both))
    assert figures(reveal_bids(*ids(both))(both)) == [("Mara", "Bid 17"), ("Someone", "Bid 13")]


def test_a_casting_shows_the_working_the_sum_and_the_manaburn():
    casting = Play(kind="casting", acts=(Act(who="mara", does="casts", using="hex"),))
    short = roll_spell(TABLE, casting, LoadedDice(3))(TABLE)
    moment = view(answer(*ids(short), "push")(short)).moment
    assert moment.spell == "hex" and moment.question == "Manaburn 53"
    assert moment.detail == "Hex: 5 + Power 20 − Complexity (−45) − Rust 10 = Challenge 60"
