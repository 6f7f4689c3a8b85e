"""From a blow that has landed to the damage that its target owes."""

from collections.abc import Collection

from msgspec.structs import replace

from rustbelt_desktop.campaign.die import Die
from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.debt import Debt, Hit
from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.edits import Edit, in_one_step, no_change
from rustbelt_desktop.games.rustbelt.combat.attack import armor_of
from rustbelt_desktop.games.rustbelt.combat.damage import (
    Damage,
    Gamble,
    Hardening,
    final_arms_level,
    gamble_at,
)
from rustbelt_desktop.games.rustbelt.play.debts import owe
from rustbelt_desktop.games.rustbelt.play.refunds import take_back
from rustbelt_desktop.games.rustbelt.play.state import DEBTS, HITS
from rustbelt_desktop.games.rustbelt.play.telling import hit_line, name_of
from rustbelt_desktop.log.lines import add_to_log
from rustbelt_desktop.log.rolls import log_roll
from rustbelt_desktop.model.errors import InputError, quoted
from rustbelt_desktop.model.records import find


def hit_with(weapon: Gear, attacker: RustbeltCharacter | None, target: RustbeltCharacter) -> Hit:
    """The armor is the target's own. The weapon may be bare hands, or a hazard."""
    owned = attacker is not None and weapon in attacker.gear
    return Hit(
        target=target.id,
        attacker=attacker.id if attacker else None,
        using=weapon.id if owned else None,
        hazard="" if owned else weapon.name,
        arms_level=weapon.arms_level,
        armor=armor_of(target)[0].armor_value,
        hard=weapon.hard_damage,
    )


def gamble_of(hit: Hit) -> Gamble:
    if hit.power:
        return Gamble(dice=1, sides=hit.power)
    return gamble_at(final_arms_level(hit.arms_level, hit.armor))


def damage_faces(hit: Hit, dice: Dice, typed: str = "") -> tuple[int, ...]:
    """`typed` is the total of real dice, which then stands as the one face."""
    gamble, typed = gamble_of(hit), typed.strip()
    if not typed or not gamble.dice:
        return dice.roll(gamble.dice, gamble.sides, "damage")
    least, most = gamble.dice, gamble.dice * gamble.sides
    if not (typed.isdecimal() and len(typed) <= len(str(most)) and least <= int(typed) <= most):
        raise InputError(f"{quoted(typed)} is not a total of {gamble.dice}d{gamble.sides}.")
    return (int(typed),)


def damage_of(hit: Hit) -> Damage:
    gamble = gamble_of(hit)
    floor = Hardening(hit.hardened, hit.floor).floor(gamble.largest)
    return Damage(gamble, hit.faces, floor, hit.hard)


def deal_damage(hit_id: str, faces: tuple[int, ...]) -> Edit:
    def edit(campaign: Campaign) -> Campaign:
        hit = find(campaign.rustbelt.hits, hit_id)
        if hit is None or hit.damage is not None:
            return campaign
        hit = replace(hit, faces=faces)
        damage = damage_of(hit)
        armor = f" − armor {hit.armor}" if hit.armor else ""
        level = "" if hit.power else f"Arms Level {hit.arms_level}{armor}: "
        told = f"{hit_line(campaign, hit)}: {'lethal' if damage.lethal else damage.total} damage"
        dice = [
            Die(face, damage.gamble.sides) for face in faces if len(faces) == damage.gamble.dice
        ]
        debt = Debt(debtors=(hit.target,), kind="damage", amount=damage.total, source=hit.id)
        if damage.lethal:
            debt = replace(debt, kind="death", reason="lethal damage")
        return in_one_step(
            HITS.item(hit.id).set(replace(hit, damage=damage.total)),
            log_roll(_entry(hit, told, f"{level}{damage.working}."), dice),
            owe(debt) if damage.lethal or damage.total else no_change,
        )(campaign)

    return edit


def buy_hard_damage(hit_id: str, points: int) -> Edit:
    """After the roll, point for point and past any armor. For a spell the Price is magical."""

    def edit(campaign: Campaign) -> Campaign:
        hit = find(campaign.rustbelt.hits, hit_id)
        if hit is None or hit.damage is None or hit.attacker is None or points < 1:
            return campaign
        unpaid = (it for it in campaign.rustbelt.debts if it.source == hit.id)
        more: Edit
        if standing := next((it for it in unpaid if it.kind == "damage"), None):
            more = DEBTS.item(standing.id).set(replace(standing, amount=standing.amount + points))
        else:
            more = owe(Debt(debtors=(hit.target,), kind="damage", amount=points, source=hit.id))
        price = Debt(
            debtors=(hit.attacker,),
            kind="manaburn" if hit.power else "price",
            amount=points,
            reason="Hard Damage",
            check="fight",
            cause=hit.using if hit.power else None,
            source=hit.id,
        )
        told = f"{name_of(campaign, hit.attacker)} buys {points} Hard Damage"
        return in_one_step(
            HITS.item(hit.id).set(replace(hit, bought=hit.bought + points)),
            add_to_log(_entry(hit, told)),
            more,
            owe(price),
        )(campaign)

    return edit


def unroll_damage(hit: Hit) -> Edit:
    """Back to before its roll, with whatever was paid for it refunded."""

    def edit(campaign: Campaign) -> Campaign:
        return in_one_step(
            take_back([hit.id]),
            HITS.item(hit.id).set(replace(hit, faces=(), damage=None, bought=0)),
            add_to_log(_entry(hit, f"Taken back: {hit_line(campaign, hit)}")),
        )(campaign)

    return edit


def waive_hit(hit: Hit) -> Edit:
    def edit(campaign: Campaign) -> Campaign:
        entry = _entry(hit, f"Waived: {hit_line(campaign, hit)}")
        return in_one_step(drop_hits([hit.id]), add_to_log(entry))(campaign)

    return edit


def drop_hits(hit_ids: Collection[str]) -> Edit:
    return in_one_step(
        take_back(hit_ids), HITS.update(lambda old: tuple(it for it in old if it.id not in hit_ids))
    )


def forget_rolled_hits() -> Edit:
    """Their debts stay."""
    return HITS.update(lambda hits: tuple(hit for hit in hits if hit.damage is None))


def killing_blow(character_id: str) -> Edit:
    """On someone helpless. The attacker then says whether it is death or a mortal wound."""
    return owe(Debt(debtors=(character_id,), kind="death", reason="a Killing Blow"))


def _entry(hit: Hit, text: str, working: str = "") -> LogEntry:
    about = tuple(filter(None, (hit.attacker, hit.target, hit.using)))
    return LogEntry(text=text, working=working, about=about)
