"""What this game puts on the players' screen."""

from rustbelt_desktop.campaign.hundred_lite.character import HundredLiteCharacter
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.games.hundred_lite.combatants import as_it_stands
from rustbelt_desktop.interface.in_public import Gauge, Order, Standing, Turn


def standing(character: HundredLiteCharacter) -> Standing:
    attributes = character.attributes
    gauges = (
        Gauge("Body", attributes.body.current, attributes.body.rating, "blood"),
        Gauge("Mind", attributes.mind.current, attributes.mind.rating, "sweat"),
        Gauge("Will", attributes.will.current, attributes.will.rating, "tears"),
    )
    return Standing(", ".join(attributes.states), gauges)


def order(campaign: Campaign) -> Order | None:
    conflict = as_it_stands(campaign)
    if not conflict.under_way:
        return None
    turns = (
        Turn(
            each.title,
            ", ".join(("waiting",) if each.waiting else each.attributes.states),
            "now" if each.id == conflict.acting else "to come" if each.is_due else "done",
        )
        for each in conflict.order
    )
    return Order(f"Round {conflict.round}", tuple(turns))
