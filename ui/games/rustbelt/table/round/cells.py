"""What each cell of the round's grid says."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.play import Act, Play
from rustbelt_desktop.games.rustbelt.play.acts import DEEDS, Actor, actor_of
from rustbelt_desktop.games.rustbelt.play.declaring import in_the_round, is_standing
from rustbelt_desktop.games.rustbelt.play.rounds import acting, chances, still_to_act
from rustbelt_desktop.games.rustbelt.play.telling import name_of
from rustbelt_desktop.model.limits import BUTTON_LIMIT, LINE_LIMIT
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import shorten

HEADINGS = (
    "Who",
    "Blood",
    "Sweat",
    "Tears",
    "State",
    "Does",
    "To",
    "With",
    "Challenge",
    "Chance",
    "Roll",
)
WHO, BLOOD, SWEAT, TEARS, STATE, DOES, TO, WITH, CHALLENGE, CHANCE, ROLL = range(len(HEADINGS))


@dataclass(frozen=True, slots=True)
class Row:
    who: RustbeltCharacter
    actor: Actor
    cells: tuple[str, ...]
    standing: bool
    waited_for: bool
    """They still have to act in this round."""

    @property
    def act(self) -> Act:
        return self.actor.act


def rows_of(campaign: Campaign, play: Play) -> Iterator[Row]:
    people, waited_for = in_the_round(campaign), still_to_act(campaign, play)
    actors = {act.id: actor_of(campaign, act) for act in play.acts}
    odds = chances(acting(campaign, play), actors)
    owing = {each for debt in campaign.rustbelt.debts for each in debt.debtors}
    for act in play.acts:
        if (who := people.get(act.who or "")) is None:
            continue
        actor, standing = actors[act.id], is_standing(who, act)
        states = [
            "to act" if who.id in waited_for else "",
            "owes" if who.id in owing else "",
            act.out,
            "Last Push" if act.last_push and not who.dead else "",
            *who.states,
        ]
        state = ", ".join(filter(None, states)) or ("Gives" if act.always_gives else "")
        tracks = map(str, (who.tracks.blood, who.tracks.sweat, who.tracks.tears))
        deed = _deed(campaign, actor, odds.get(act.id)) if standing else ("",) * 5
        roll = f"({act.typed})" if act.typed else str(act.roll.total) if act.roll else ""
        cells = (name_of(campaign, who.id), *tracks, state, *deed, roll)
        yield Row(who, actor, cells, standing, who.id in waited_for)


def _countered(campaign: Campaign, act: Act) -> str:
    if magic := find(campaign.workshop.lingering, act.counters):
        return shorten(magic.title, BUTTON_LIMIT)
    return name_of(campaign, act.counters) if act.counters in campaign.stage.present else ""


def _deed(campaign: Campaign, actor: Actor, chance: Fraction | None) -> tuple[str, ...]:
    act = actor.act
    if act.does == "waits":
        return "waits", "", "", "", ""
    to = ", ".join(name_of(campaign, each) for each in act.targets)
    if countered := _countered(campaign, act):
        to = ", ".join(filter(None, (f"counter {countered}", to)))
    elif not DEEDS[act.does].aimed:
        to = shorten(act.goal, LINE_LIMIT) or ("a task" if act.does == "attempts" else "")
    elif not to:
        to = "whoever attacks" if act.does == "dodges" else "nobody"
    thing = actor.spell.title if actor.spell else actor.gear.name if actor.gear else ""
    pool = actor.pool
    dice = f" +{pool.dice - 1}d" if pool.dice > 1 else ""
    hurt = f" · Injury {actor.hindrance}" if actor.hindrance else ""
    means = (
        f"{shorten(thing, LINE_LIMIT)} · " if thing else ""
    ) + f"{pool.ability_name} {pool.ability + pool.bonus}{dice}{hurt}"
    odds = "" if chance is None else f"{float(chance):.0%}"
    return DEEDS[act.does].words, to, means, str(actor.challenge or ""), odds
