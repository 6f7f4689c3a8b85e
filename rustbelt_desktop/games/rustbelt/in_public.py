"""What this game puts on the players' screen."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rustbelt_desktop.campaign.die import most_telling
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import TRACK_KEYS, TRACK_LENGTH
from rustbelt_desktop.campaign.rustbelt.play import Clash, Play, Side
from rustbelt_desktop.campaign.screen import MOST_DICE_SHOWN
from rustbelt_desktop.games.rustbelt.conflict.give_or_push import (
    UNOPPOSED,
    Deadlock,
    GiveOrPush,
    Outcome,
)
from rustbelt_desktop.games.rustbelt.magic.costing import cost_as_cast
from rustbelt_desktop.games.rustbelt.play import telling
from rustbelt_desktop.games.rustbelt.play.acts import DEEDS
from rustbelt_desktop.games.rustbelt.play.rolling import dice_of
from rustbelt_desktop.games.rustbelt.play.state import (
    awaits_spells,
    malfunctioning,
    members,
    open_clashes,
    open_plays,
    state_of,
)
from rustbelt_desktop.games.rustbelt.scene import scene_rust
from rustbelt_desktop.interface.in_public import (
    SOMEONE,
    Gauge,
    Moment,
    Order,
    Standing,
    Throw,
    Turn,
    When,
)
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import listed


def standing(public: Campaign, character: RustbeltCharacter) -> Standing:
    gauges = (Gauge(key.title(), character.tracks[key], TRACK_LENGTH, key) for key in TRACK_KEYS)
    debts = (debt for debt in public.rustbelt.debts if character.id in debt.debtors)
    owes = (telling.debt_words(replace(debt, reason="")) for debt in debts)
    hurt = character.tracks.blood >= TRACK_LENGTH // 2 and not character.is_player_character
    state = ", ".join(character.states) or ("badly hurt" if hurt else "")
    return Standing(state, tuple(gauges), tuple(owes))


def order(public: Campaign) -> Order | None:
    play = public.rustbelt.round
    if play is None or not play.clashes:
        return None
    return Order(f"Round {play.number}", tuple(_turns(public, play)))


def moment(public: Campaign) -> Moment | None:
    """Of the play that was last rolled, or else of the newest that is open."""
    last = public.screen.last_roll
    plays = public.rustbelt.plays
    rolled = (play for play in plays if last and find(play.clashes, last.of))
    for play in (*rolled, *reversed(open_plays(public))):
        seen = [clash for clash in play.clashes if members(play, clash)]
        answered = [clash for clash in seen if clash.closed and clash.choices]
        if play.kind == "group" and seen and not open_clashes(play):
            return Moment(play.clashes[0].id, _group_result(public, play, seen))
        if clash := next(iter((*open_clashes(play), *reversed(answered), *reversed(seen))), None):
            shown = _of_clash(public, play, clash)
            if answered and not clash.closed and not shown.detail:
                return replace(shown, detail=_just_settled(public, play, answered[-1]))
            return shown
    return None


def _group_result(public: Campaign, play: Play, clashes: Sequence[Clash]) -> str:
    names: dict[bool, list[str]] = {True: [], False: []}
    for clash in clashes:
        state = state_of(clash)
        succeeded = isinstance(state, Outcome) and state.attains[0]
        names[succeeded].append(telling.side_name(public, play, clash.first))
    return "\n".join(
        f"{listed(who)} {verb}{'' if len(who) > 1 else 's'}."
        for who, verb in ((names[True], "succeed"), (names[False], "fail"))
        if who
    )


def _turns(public: Campaign, play: Play) -> Iterator[Turn]:
    """Everyone once, by the first conflict that they are in."""
    waiting, told = open_clashes(play), set()
    to_deal = {hit.attacker for hit in public.rustbelt.hits if hit.damage is None}
    for clash in play.clashes:
        for act_id in (act_id for side in clash.sides for act_id in side.acts or ("",)):
            act = find(play.acts, act_id)
            if act_id in told or (act is None and clash.type == UNOPPOSED):
                continue
            told.add(act_id or clash.id)
            turn = (
                Turn(telling.actor_name(public, act), DEEDS[act.does].words)
                if act
                else Turn(SOMEONE)
            )
            mine = [it for it in waiting if it is clash or act in members(play, it)]
            when: When = "done" if not mine else "now" if mine[0] is waiting[0] else "to come"
            if when == "done" and act and act.who in to_deal:
                when = "to come"
            yield replace(turn, when=when)


def _of_clash(public: Campaign, play: Play, clash: Clash) -> Moment:
    state, words = state_of(clash), telling.standing(public, play, clash)
    sides = (clash.first,) if clash.type == UNOPPOSED else clash.sides
    throws = [_throw(public, play, side) for side in sides]
    throws += (Throw("Challenge", str(it.challenge + it.hindrance)) for it in sides if it.challenge)
    if clash.counter:
        throws = [Throw(it.who, f"Power {it.figure}") for it in throws]
    question = ""
    if isinstance(state, Deadlock) and not awaits_spells(play, clash):
        throws = [
            Throw(it.who, "Sealed" if side.sealed else "?")
            for it, side in zip(throws, sides, strict=False)
        ]
        question = "Bid in secret"
    elif isinstance(state, GiveOrPush) and not malfunctioning(play, clash):
        question = _question(state)
    elif isinstance(state, Outcome) and any(state.bids):
        throws = [Throw(it.who, f"Bid {bid}") for it, bid in zip(throws, state.bids, strict=False)]
    shown = Moment(play.clashes[0].id, words, tuple(throws), question)
    return _with_spell(public, play, clash, shown)


def _throw(public: Campaign, play: Play, side: Side) -> Throw:
    dice = [die for act in play.acts_of(side) if act.roll for die in dice_of(act.roll)]
    return Throw(
        telling.side_name(public, play, side),
        str(side.total),
        tuple(most_telling(dice, MOST_DICE_SHOWN)),
    )


def _question(asked: GiveOrPush) -> str:
    if asked.against == "push":
        return "Give, or Push back"
    if asked.against == "last_push":
        return "Give, or Push and die"
    return f"Give, or Push and pay {asked.price}"


def _with_spell(public: Campaign, play: Play, clash: Clash, shown: Moment) -> Moment:
    """A casting also has the working, its sum, and the Manaburn that it has come to."""
    used = (find(public.spells, act.using) for act in members(play, clash) if act.does == "casts")
    spell = next(filter(None, used), None)
    if spell is None:
        return shown
    burns = (
        it.amount for it in public.rustbelt.debts if it.source == clash.id and it.kind == "manaburn"
    )
    question = shown.question or next((f"Manaburn {amount}" for amount in burns), "")
    costing = cost_as_cast(spell, scene_rust(public))
    casts = (side for side in clash.sides if any(it.using == spell.id for it in play.acts_of(side)))
    holds = not clash.counter and any(side.challenge == costing.challenge for side in casts)
    detail = f"{spell.title}: {costing.working}" if holds else spell.title
    return replace(shown, spell=spell.id, detail=detail, question=question)


def _just_settled(public: Campaign, play: Play, clash: Clash) -> str:
    last = clash.choices[-1]
    bids = f"{telling.choice_words(public, play, clash, last)}. " if last.said == "bids" else ""
    return bids + telling.standing(public, play, clash)
