"""Owing, paying and waiving. Only these, and a correction, take a debt off the list."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from rustbelt_desktop.campaign.clock import MINUTE
from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import TrackKey
from rustbelt_desktop.campaign.rustbelt.debt import Debt, Settlement
from rustbelt_desktop.clock.passing import pass_time
from rustbelt_desktop.edits import Edit, in_one_step, no_change
from rustbelt_desktop.games.rustbelt.cast import rustbelt_character, sheet_at
from rustbelt_desktop.games.rustbelt.changes import Change
from rustbelt_desktop.games.rustbelt.checks import checks
from rustbelt_desktop.games.rustbelt.combat.death import kill, wound_mortally
from rustbelt_desktop.games.rustbelt.magic.consequences import after
from rustbelt_desktop.games.rustbelt.magic.manaburn import Burn
from rustbelt_desktop.games.rustbelt.play.refunds import traced
from rustbelt_desktop.games.rustbelt.play.state import DEBTS, SETTLED
from rustbelt_desktop.games.rustbelt.play.telling import debt_words, debtor_names
from rustbelt_desktop.games.rustbelt.price import AS_DAMAGE, Payment, Special, Terms, pay_price
from rustbelt_desktop.games.rustbelt.time.tolls import after_toll
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.log.lines import add_to_log
from rustbelt_desktop.model.links import without_broken_links
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import listed
from rustbelt_desktop.prose.reading import plain_text

SETTLEMENTS_KEPT = 300


def terms_of(debt: Debt) -> Terms:
    return AS_DAMAGE if debt.kind == "damage" else checks()[debt.check].terms


def debtors_of(campaign: Campaign, debt: Debt) -> list[RustbeltCharacter]:
    found = (rustbelt_character(campaign, each) for each in debt.debtors)
    return [each for each in found if each]


def owe(debt: Debt) -> Edit:
    """An NPC who always Gives takes damage as Blood, there and then."""

    def edit(campaign: Campaign) -> Campaign:
        campaign = DEBTS.add(debt)(campaign)
        acts = fight.acts if (fight := campaign.rustbelt.round) else ()
        if debt.kind == "damage" and any(it.always_gives and it.who in debt.debtors for it in acts):
            return pay(debt.id, {debt.debtors[0]: Payment(blood=debt.amount)}, {})(campaign)
        return campaign

    return edit


def pay(debt_id: str, payments: Mapping[str, Payment], games: Games) -> Edit:
    """A Price or damage, by each payer's id. A Time passes, and a Danger is owed in its turn."""

    def edit(campaign: Campaign) -> Campaign:
        debt = find(campaign.rustbelt.debts, debt_id)
        payers = [it for it in debtors_of(campaign, debt) if it.id in payments] if debt else []
        if not debt or not payers:
            return campaign
        shares = [(payer, payments[payer.id]) for payer in payers]
        specials = [(payer, each) for payer, paid in shares for each in paid.specials]
        named = len(shares) > 1
        words = "; ".join(
            f"{payer.title}: {paid.words(payer)}" if named else paid.words(payer)
            for payer, paid in shares
        )
        paid_in_all = replace(debt, amount=sum(paid.total for _, paid in shares))
        reserved = (it.text for _, paid in shares for it in paid.reserved)
        secret = "\n".join(plain_text(campaign, text) for text in reserved)
        minutes = max((it.minutes for _, it in specials), default=0)
        effect = in_one_step(*(pay_price(payer, paid) for payer, paid in shares))
        return in_one_step(
            _settle(paid_in_all, words, effect, secret=secret),
            *(
                owe(_promise(campaign, payer, it, debt))
                for payer, it in specials
                if it.form == "danger"
            ),
            traced(debt.source, pass_time(games, minutes * MINUTE, "lost")),
        )(campaign)

    return edit


def _promise(campaign: Campaign, payer: RustbeltCharacter, danger: Special, paid: Debt) -> Debt:
    secret = plain_text(campaign, danger.reserved.text) if danger.reserved else ""
    return Debt(
        debtors=(payer.id,),
        kind="danger",
        reason=danger.text,
        secret_reason=secret,
        source=paid.source,
    )


def pay_manaburn(debt: Debt, burns: Sequence[Burn]) -> Edit:
    """Vessels and fellow casters may take shares."""
    consequences = [burn.consequence for burn in burns]
    bearers = tuple(dict.fromkeys(each.bearer.id for each in consequences))
    effect = in_one_step(
        *(sheet_at(each).update(lambda who: after(who, consequences)) for each in bearers)
    )
    words = listed(f"{each.words} for {each.bearer.name}" for each in consequences)
    dangers = (
        Debt(debtors=debt.debtors, stranger=debt.stranger, kind="danger", reason=burn.note)
        for burn in burns
        if burn.kind.form == "danger"
    )
    promised = [DEBTS.add(replace(danger, source=debt.source)) for danger in dangers]
    return _settle(debt, words or "nothing", in_one_step(effect, *promised), bearers)


def take_toll(debt: Debt, worsens: bool = True) -> Edit:
    """As many `times` as the debt says. Gangrene that `worsens` costs 1 more each time."""
    track: TrackKey = "blood" if debt.kind == "blood_toll" else "sweat"

    def take(who: RustbeltCharacter) -> RustbeltCharacter:
        return after_toll(who, debt.cause, track, debt.amount, debt.times, worsens)

    return _settle(debt, "", in_one_step(*(sheet_at(it).update(take) for it in debt.debtors)))


def face_danger(debt: Debt) -> Edit:
    return _settle(debt, "it has come to pass", no_change, secret=debt.secret_reason)


def pay_with_life(debt: Debt, *, outright: bool = True) -> Edit:
    """Death, or else a mortal wound, which is shock."""
    fates = (kill(it, debt.reason) if outright else wound_mortally(it) for it in debt.debtors)
    return _settle(debt, "death" if outright else "a mortal wound", in_one_step(*fates))


def waive(debt: Debt) -> Edit:
    return _settle(debt, "", no_change, waived=True)


def _settle(
    debt: Debt,
    words: str,
    effect: Edit,
    others: Sequence[str] = (),
    *,
    waived: bool = False,
    secret: str = "",
) -> Edit:
    """It does nothing if the debt is no longer owed, so nothing can be paid twice."""

    def edit(before: Campaign) -> Campaign:
        if not find(before.rustbelt.debts, debt.id):
            return before
        campaign = traced(debt.source, effect)(before)
        people = tuple(dict.fromkeys((*debt.debtors, *others)))
        sheets = (
            (rustbelt_character(before, it), rustbelt_character(campaign, it)) for it in people
        )
        changes = [Change(old, new) for old, new in sheets if old and new and old is not new]
        if any(len(it.after.gear) < len(it.before.gear) for it in changes):
            campaign = without_broken_links(campaign)
        names, verb = debtor_names(before, debt), "pay" if len(debt.debtors) > 1 else "pays"
        told = f"{names} {verb} {debt_words(debt)}" + (f": {words}" if words else "")
        entry = LogEntry(
            text=f"Waived for {names}: {debt_words(debt)}" if waived else told,
            working="\n".join(f"{it.after.title}: {it.summary}" for it in changes if it.summary),
            secret_working=secret,
            about=(*people, *filter(None, [debt.cause])),
            kind="event" if waived or debt.kind == "damage" else "price",
        )
        settlement = Settlement(
            id=debt.id,
            debtors=debt.debtors,
            kind=debt.kind,
            amount=debt.amount,
            waived=waived,
            source=debt.source,
        )
        return in_one_step(
            DEBTS.update(lambda debts: tuple(it for it in debts if it.id != debt.id)),
            SETTLED.update(lambda old: (*old, settlement)[-SETTLEMENTS_KEPT:]),
            add_to_log(entry),
        )(campaign)

    return edit
