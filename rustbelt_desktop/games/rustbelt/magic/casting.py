"""Those who cast a spell, what it takes from them in advance, and what it leaves on them."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from rustbelt_desktop.campaign.clock import DAY, MINUTE
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.components import Drug, Focus
from rustbelt_desktop.campaign.rustbelt.condition import Effect
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.campaign.rustbelt.workshop import Art
from rustbelt_desktop.edits import Edit, in_one_step
from rustbelt_desktop.games.rustbelt.cast import rustbelt_cast, sheet_at
from rustbelt_desktop.games.rustbelt.magic.arts import leaves_a_bonus
from rustbelt_desktop.games.rustbelt.magic.consequences import Bearer, Consequence, after
from rustbelt_desktop.games.rustbelt.magic.costing import at_hand
from rustbelt_desktop.games.rustbelt.magic.describing import bodily_cost, title
from rustbelt_desktop.games.rustbelt.magic.group import bringer
from rustbelt_desktop.games.rustbelt.performance import (
    Pool,
)
from rustbelt_desktop.games.rustbelt.price import Payment
from rustbelt_desktop.model.limits import BUTTON_LIMIT, NAME_LIMIT
from rustbelt_desktop.model.wording import counted, shorten

NOBODY = Bearer("no sheet", "The caster")


@dataclass(frozen=True, slots=True)
class Caster:
    """Someone casting a spell, with the dice that they bring. There may be no sheet."""

    pool: Pool
    character: RustbeltCharacter | None = None

    @property
    def bearer(self) -> Bearer:
        return Bearer(self.character.id, self.character.title) if self.character else NOBODY


def advance_consequences(spell: Spell, casters: Sequence[Caster]) -> Iterator[Consequence]:
    """What the components take falls on whoever brings each, until someone else is named."""
    bearers = {caster.bearer.id: caster.bearer for caster in casters}
    for component in at_hand(spell):
        hit = {track: amount for track, amount in bodily_cost(component).items() if amount}
        costs = [f"{amount}\N{NO-BREAK SPACE}{track.title()}" for track, amount in hit.items()]
        name, effect = shorten(title(component), NAME_LIMIT), None
        if isinstance(component, Drug) and component.days:
            costs.append(f"{counted(component.days, 'day')} of harm")
            minutes = component.days * DAY // MINUTE
            effect = Effect(text=f"Mind or senses harmed: {name}", minutes_left=minutes)
        if costs:
            payment = Payment(blood=hit.get("blood", 0), sweat=hit.get("sweat", 0))
            bearer = bearers[bringer(component, list(bearers)) or casters[0].bearer.id]
            yield Consequence(bearer, f"{name} ({', '.join(costs)})", payment, effect)


def state_name(spell: Spell, art: Art) -> str:
    """The text of the Effect that it leaves on its caster; empty if it leaves none."""
    if not (art.sustained or leaves_a_bonus(spell)):
        return ""
    state = "Trance" if leaves_a_bonus(spell) else shorten(art.title, BUTTON_LIMIT)
    return f"{state}: {shorten(spell.title, NAME_LIMIT)}"


def state_left(spell: Spell, art: Art, power: int) -> Effect | None:
    """The trance or the kythe that it leaves its casters in."""
    bonus, text = power if leaves_a_bonus(spell) else 0, state_name(spell, art)
    return Effect(text=text, bonus=bonus, spell=spell.id) if text else None


def enter_state(spell: Spell, art: Art, caster_ids: Sequence[str], power: int) -> Edit:
    def enter(who: RustbeltCharacter) -> RustbeltCharacter:
        state = state_left(spell, art, power)
        return after(who, [Consequence(Bearer(who.id, who.title), "", effect=state)])

    return in_one_step(*(sheet_at(each).update(enter) for each in caster_ids))


def vessels(campaign: Campaign, spell: Spell | None, casting: Collection[str]) -> list[Bearer]:
    """Who and what else could take a share: foci, familiars, then anyone willing."""
    foci = [it for it in (at_hand(spell) if spell else ()) if isinstance(it, Focus)]
    able = (it for it in rustbelt_cast(campaign) if not (it.dead or it.archived))
    others = [it for it in able if it.id not in casting]
    return [
        *(Bearer(f"focus {focus.id}", title(focus), "Focus") for focus in foci),
        *(Bearer(it.id, it.title, "Familiar") for it in others if it.kind == "familiar"),
        *(Bearer(it.id, it.title, "Willing") for it in others if it.kind != "familiar"),
    ]
