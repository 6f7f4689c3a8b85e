"""An entry in a few lines, as its card shows it and as a link's list offers it."""

from msgspec import Struct

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.note import Note
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.interface.registry import Registry
from rustbelt_desktop.model.picture import Picture
from rustbelt_desktop.model.records import Filed
from rustbelt_desktop.model.wording import capitalised, clip, has_words
from rustbelt_desktop.prose.reading import plain_text
from rustbelt_desktop.prose.references import prose_fields
from rustbelt_desktop.prose.targets import link_targets, other_names
from rustbelt_desktop.secrecy.players import is_secret

CARD_LENGTH = 280


class Card(Struct, frozen=True):
    title: str
    detail: str
    words: str
    picture: Picture | None


def describe(registry: Registry, campaign: Campaign, entry: Filed) -> str:
    """Such as "Faction · secret"."""
    state = ""
    if isinstance(entry, Note):
        noun, state = entry.kind or "note", "closed" if entry.is_thread and entry.closed else ""
    elif isinstance(entry, Character):
        noun, state = entry.kind_name, entry.fate or ""
    else:
        found = registry.find_entry(campaign, entry.id)
        noun = found[0].noun if found else ""
    marks = ("secret" if is_secret(entry) else "", "archived" if entry.archived else "")
    return " · ".join(filter(None, (capitalised(noun), state, *marks)))


def card_of(registry: Registry, campaign: Campaign, entry: Filed) -> Card:
    texts = (getattr(entry, name) for name in prose_fields(type(entry)))
    first = next((text for text in texts if text.strip()), "")
    words = plain_text(campaign, first[: 4 * CARD_LENGTH])
    picture = entry.picture if isinstance(entry, Note) else None
    if isinstance(entry, Character):
        words, picture = f"{entry.concept}\n{words}".strip(), entry.portrait
    return Card(entry.title, describe(registry, campaign, entry), clip(words, CARD_LENGTH), picture)


def link_choices(campaign: Campaign, words: str) -> list[Filed]:
    """What a link that starts with these words might mean, the likeliest first."""
    start, here = words.strip().casefold(), {*campaign.stage.present, campaign.stage.place}
    found = (
        entry
        for entry in link_targets(campaign)
        if entry.name
        and not entry.archived
        and has_words(" ".join((entry.name, *other_names(entry))), words)
    )

    def likelihood(entry: Filed) -> tuple[int, bool, str]:
        name = entry.name.casefold()
        fits = (name == start, name.startswith(start), f" {start}" in name, True)
        return fits.index(True), entry.id not in here, name

    return sorted(found, key=likelihood)
