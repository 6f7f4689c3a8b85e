"""Importing bytes or text as if they were a file."""

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.exchange.importing import understand_data
from rustbelt_desktop.exchange.roster_export import export_roster
from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.interface.importer import Choices
from rustbelt_desktop.model.errors import InputError


def imported(data, name="cast.csv", campaign=None, **choices):
    """Raises InputError if any of it has a fault."""
    data = data.encode() if isinstance(data, str) else data
    done = understand_data(REGISTRY.games, campaign or Campaign(), data, name, Choices(**choices))
    if done.faults:
        raise InputError(*done.faults)
    return done


def exported(campaign, game=None, secrets=False):
    return export_roster(REGISTRY.games, campaign, campaign.characters, game, secrets)[0]
