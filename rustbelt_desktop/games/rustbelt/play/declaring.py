"""The round's grid: what everyone in the scene is about to do, as said or as proposed."""

from collections.abc import Callable, Collection, Sequence
from hashlib import blake2s
from typing import Literal

from msgspec.structs import replace

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.play import MOST_IN_A_ROUND, Act, Play, Verb
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.edits import Edit, in_one_step, no_change
from rustbelt_desktop.games.rustbelt.cast import can_roll
from rustbelt_desktop.games.rustbelt.magic.arts import art_of, lacks_a_piece
from rustbelt_desktop.games.rustbelt.play.acts import DEEDS, casting_time, stopped_gear
from rustbelt_desktop.games.rustbelt.play.correcting import clashes_with, rework
from rustbelt_desktop.games.rustbelt.play.countering import is_set_against
from rustbelt_desktop.games.rustbelt.play.pairing import concerns
from rustbelt_desktop.games.rustbelt.play.rolling import store
from rustbelt_desktop.games.rustbelt.play.state import members, open_clashes
from rustbelt_desktop.games.rustbelt.play.telling import name_of
from rustbelt_desktop.log.lines import add_to_log

ROUND_ID = "the round"
EXTRA = "extra"
"""The tag of those who are brought in only to fight."""


def in_the_round(campaign: Campaign) -> dict[str, RustbeltCharacter]:
    """Those in the scene who have Abilities, by id."""
    present = dict.fromkeys(campaign.stage.present)
    here = {each.id: each for each in campaign.characters if each.id in present}
    able = [who for each in present if can_roll(who := here.get(each))]
    return {who.id: who for who in able[:MOST_IN_A_ROUND]}


def is_standing(who: RustbeltCharacter, act: Act) -> bool:
    """Able to act, and so to be proposed as an ally or a target."""
    return not (who.dead or act.out) and (act.last_push or not who.tracks.in_shock)


def castable(campaign: Campaign, character_id: str) -> list[Spell]:
    """Those that they know come first, and the quickest of them, since a round is short."""
    whole = (
        spell
        for spell in campaign.spells
        if not (spell.archived or lacks_a_piece(spell, art_of(spell, campaign.workshop)))
    )
    return sorted(
        whole, key=lambda spell: (character_id not in spell.known_by, casting_time(spell))
    )


def first_act(who: RustbeltCharacter) -> Act:
    """A player's character, an extra or an armed NPC attacks. Anyone else stands by."""
    is_extra = EXTRA in who.tags and not who.is_player_character
    fights = who.is_player_character or is_extra or any(gear.arms_level for gear in who.gear)
    return Act(
        id=blake2s(who.id.encode(), digest_size=8).hexdigest(),
        who=who.id,
        does="attacks" if fights else "waits",
        with_players=who.is_player_character or who.kind == "familiar",
        always_gives=is_extra,
    )


def the_round(campaign: Campaign) -> Play:
    """With an act for everyone in the scene, the players' side first, and targets proposed."""
    play = campaign.rustbelt.round or Play(id=ROUND_ID, kind="round")
    people = in_the_round(campaign)
    said = {act.who: act for act in play.acts}
    acts = [said.get(each) or first_act(who) for each, who in people.items()]
    acts.sort(key=lambda act: not act.with_players)
    unsettled = {act.id for clash in open_clashes(play) for act in members(play, clash)}
    standing = [act for act in acts if is_standing(people[act.who or ""], act)]
    aimed = _aimed(standing, unsettled)
    # Those who have left the scene keep their place in this round's conflicts.
    placed = {each for clash in play.clashes for side in clash.sides for each in side.acts}
    gone = (act for act in play.acts if act.who not in people and act.id in placed)
    return replace(play, acts=(*(aimed.get(act.id, act) for act in acts), *gone))


def _aimed(standing: Sequence[Act], unsettled: Collection[str]) -> dict[str, Act]:
    """A target who is down gives way to whoever attacks the actor, or else is least beset."""
    people = {act.who for act in standing}
    acts = {
        act.id: act
        if act.id in unsettled or people.issuperset(act.targets)
        else replace(act, targets=tuple(each for each in act.targets if each in people))
        for act in standing
    }
    for act in list(acts.values()):
        if act.targets or act.id in unsettled or act.does in ("dodges", "casts"):
            continue
        if DEEDS[act.does].aimed and (target := _likeliest(act, list(acts.values()))):
            acts[act.id] = replace(act, targets=(target,))
    return acts


def _likeliest(act: Act, standing: Sequence[Act]) -> str | None:
    side = act.with_players if act.does == "helps" else not act.with_players
    taken = [each for it in standing if it.with_players == act.with_players for each in it.targets]

    def unlikeliness(other: Act) -> tuple[bool, bool, int]:
        return act.who not in other.targets, other.does == "waits", taken.count(other.who or "")

    offered = (it for it in standing if it.with_players == side and it.id != act.id)
    best = min(offered, key=unlikeliness, default=None)
    return best.who if best else None


def declare(character_id: str, change: Callable[[Act], Act]) -> Edit:
    """If they are in a conflict that is still open, it is worked out again."""

    def edit(campaign: Campaign) -> Campaign:
        play = the_round(campaign)
        old = next((act for act in play.acts if act.who == character_id), None)
        if old is None or (new := change(old)) == old:
            return campaign
        # A proposal is not stored for anyone else, so that it can still follow this choice.
        said = stored.acts if (stored := campaign.rustbelt.round) else ()
        acts = [*(act for act in said if act.id != old.id), new]
        return in_one_step(store(replace(play, acts=tuple(acts))), _follow_up(play, old, new))(
            campaign
        )

    return edit


def _follow_up(play: Play, old: Act, new: Act) -> Edit:
    def stance(act: Act) -> object:
        aim = act.does, act.targets, act.counters
        return aim, act.challenge, act.always_gives, act.last_push, act.out

    own = clashes_with(play, [old.id])
    if not old.roll or stance(old) == stance(new) or (own and all(it.closed for it in own)):
        return no_change
    aimed_at = [act.id for act in play.acts if act.who in new.targets and concerns(act, new)]
    aimed_at += (act.id for act in play.acts if is_set_against(new, act))
    affected = [it.id for it in clashes_with(play, [old.id, *aimed_at]) if not it.closed]
    return rework(play.id, affected, [old.id]) if affected else no_change


def choose_deed(campaign: Campaign, act: Act, does: Verb) -> Act:
    """What suited the old deed is let go, but Traits stay ticked."""
    keeps_aim = DEEDS[does].aimed and does != "dodges" and "helps" not in (does, act.does)
    spells = castable(campaign, act.who or "") if does == "casts" else []
    if spells and spells[0].guide != "combat":
        keeps_aim = False
    return replace(
        act,
        does=does,
        targets=act.targets if keeps_aim else (),
        using=spells[0].id if spells else None,
        counters=None,
        ability="",
        challenge=None,
        goal="",
    )


def deeds_open_to(campaign: Campaign, who: RustbeltCharacter) -> list[Verb]:
    barred = {"casts": not castable(campaign, who.id), "readies": not stopped_gear(who)}
    return [verb for verb in DEEDS if not barred.get(verb)]


def bow_out(character_id: str, how: Literal["", "fled", "surrendered"]) -> Edit:
    """Flee or surrender, even in mid-round. With no `how`, come back in."""

    def edit(campaign: Campaign) -> Campaign:
        told = f"{name_of(campaign, character_id)} {f'has {how}' if how else 'is back in it'}"
        return in_one_step(
            add_to_log(LogEntry(text=told, about=(character_id,))),
            declare(character_id, lambda act: replace(act, out=how)),
        )(campaign)

    return edit
