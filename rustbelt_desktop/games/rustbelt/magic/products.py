"""What a spell makes: doses, a reagent, a drug, a construct, a focus or a familiar."""

from rustbelt_desktop.campaign.rustbelt.abilities import Abilities, Ability
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.components import (
    AnyComponent,
    Apparatus,
    Drug,
    Focus,
    Reagent,
)
from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.campaign.rustbelt.spell import ProductKind, Spell
from rustbelt_desktop.games.rustbelt.magic.power import power_guides
from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.wording import counted, shorten

PRODUCT_NAMES: dict[ProductKind, str] = {
    "nothing": "Leaves nothing",
    "lingering": "Lingers",
    "dose": "Makes doses",
    "reagent": "Makes a reagent",
    "drug": "Makes a drug",
    "construct": "Makes a construct",
    "focus": "Makes a focus",
    "familiar": "Binds a familiar",
}
IN_DOSES = ("dose", "reagent", "drug")
BEST_FOCUS = 10
SPIRIT_UNCANNY = (11, 20)


def product_kind(spell: Spell) -> ProductKind:
    """Unless the spell says otherwise, alchemy is bottled and the other arts leave nothing."""
    if spell.product.kind:
        return spell.product.kind
    if spell.guide == "alchemical":
        return "drug"
    return "dose" if spell.art == "alchemy" else "nothing"


def product_name(spell: Spell) -> str:
    return shorten(spell.product.name, NAME_LIMIT) or shorten(spell.title, NAME_LIMIT)


def _component(spell: Spell, power: int) -> AnyComponent | None:
    """A construct takes twice its bonus in Power, as it takes twice its bonus to build by hand."""
    guide = power_guides()["alchemical"]
    bonus = power // (guide.times_if_specific if spell.product.only_for else guide.times)
    match product_kind(spell):
        case "reagent":
            return Reagent(lost=True, bonus=bonus)
        case "drug":
            return Drug(bonus=bonus)
        case "focus":
            return Focus(bonus=min(BEST_FOCUS, max(1, power // guide.times)))
        case "construct":
            return Apparatus(bonus=power // 2)
    return None


def gear_made(spell: Spell, power: int) -> Gear | None:
    """What casting it at this Power puts among the leader's gear, if anything."""
    kind, name, count = product_kind(spell), product_name(spell), spell.product.count
    if kind == "dose":
        return Gear(name=name, doses=count, power=power, spell=spell.id)
    component = _component(spell, power)
    if component is None:
        return None
    if kind not in IN_DOSES:
        return Gear(name=name, spell=spell.id, component=component)
    only_for = spell.product.only_for
    return Gear(name=name, doses=count, spell=spell.id, component=component, only_for=only_for)


def familiar_bound(spell: Spell, power: int, master: RustbeltCharacter | None) -> RustbeltCharacter:
    """Its Uncanny is half the Power, within a spirit's range. Nothing else is known of it yet."""
    least, most = SPIRIT_UNCANNY
    return RustbeltCharacter(
        kind="familiar",
        name=product_name(spell),
        concept=f"Bound to {shorten(master.title, NAME_LIMIT)}" if master else "A bound spirit",
        abilities=Abilities(uncanny=Ability(score=min(most, max(least, power // 2)))),
        secret=spell.secret or bool(master and master.secret),
    )


def product_line(spell: Spell, power: int | None = None) -> str:
    """Such as "Makes 3 doses of Lamp oil, at Power 10". Empty if it leaves nothing."""
    power = spell.power if power is None else power
    kind, name = product_kind(spell), product_name(spell)
    if kind == "lingering":
        return f"Lingers at Power {power}, until it is ended or countered"
    if kind == "familiar":
        return f"Binds a familiar: {name}"
    gear = gear_made(spell, power)
    if gear is None:
        return ""
    doses = f"{counted(gear.doses, 'dose')} of " if gear.doses else ""
    if kind == "dose":
        return f"Makes {doses}{name}, at Power {power}"
    only = f" for {gear.only_for} only" if gear.only_for else ""
    return f"Makes {doses}{name}: a {kind} worth +{gear.bonus}{only}"
