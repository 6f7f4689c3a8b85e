"""Telling which sheets have changed since they were last printed."""

from collections.abc import Collection
from hashlib import sha256

import msgspec
from msgspec.structs import replace

from rustbelt_desktop.campaign.packet import PrintedSheet
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import Edit
from rustbelt_desktop.secrecy.players import players_campaign
from rustbelt_desktop.yarns.printed import PRINTED
from sheets.interface.game import PaperRegistry

FINGERPRINT_LENGTH = 16


def _fingerprints(paper: PaperRegistry, campaign: Campaign, ids: Collection[str]) -> dict[str, str]:
    """A change to a secret, or to a tag, is not on the sheet."""
    seen = players_campaign(replace(campaign, log=(), maps=(), notes=(), sessions=()), ids)
    prints = {}
    for character in (each for each in seen.characters if each.id in ids):
        beside = paper.games[character.ruleset].shown_beside(seen, character)
        shown = msgspec.json.encode((replace(character, tags=(), secret=False), beside))
        prints[character.id] = sha256(shown).hexdigest()[:FINGERPRINT_LENGTH]
    return prints


def changed_sheets(paper: PaperRegistry, campaign: Campaign, ids: Collection[str]) -> set[str]:
    """Those of these characters, counting any whose sheet has never been printed."""
    printed = {each.character: each.fingerprint for each in campaign.secret_printed}
    now = _fingerprints(paper, campaign, set(ids))
    return {each for each, fingerprint in now.items() if printed.get(each) != fingerprint}


def mark_printed(paper: PaperRegistry, ids: Collection[str]) -> Edit:
    def edit(campaign: Campaign) -> Campaign:
        printed = {each.character: each.fingerprint for each in campaign.secret_printed}
        printed |= _fingerprints(paper, campaign, set(ids))
        sheets = tuple(PrintedSheet(character=key, fingerprint=it) for key, it in printed.items())
        marked: Campaign = PRINTED.set(sheets)(campaign)
        return marked

    return edit
