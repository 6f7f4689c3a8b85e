"""How a Psyche entry stands, in a line."""

from collections.abc import Iterator

from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.psyche import Faith, PsycheEntry, Vice, Woe, psyche_key
from rustbelt_desktop.games.rustbelt.changes import STRUCK_WORDS, named
from rustbelt_desktop.games.rustbelt.guides import psyche_guides
from rustbelt_desktop.games.rustbelt.psyche import RATINGS
from rustbelt_desktop.model.errors import quoted
from rustbelt_desktop.model.wording import counted


def entry_status(character: RustbeltCharacter, entry: PsycheEntry) -> str:
    """Such as "Vice · Grip 6 · in withdrawal"."""
    return " · ".join(_facts(character, entry))


def _facts(character: RustbeltCharacter, entry: PsycheEntry) -> Iterator[str]:
    key = psyche_key(entry)
    yield psyche_guides()[key].name
    if entry.struck:
        yield STRUCK_WORDS[key]
    if isinstance(entry, Faith):
        if entry.lost:
            yield counted(entry.marks, "mark")
        else:
            yield from (
                f"against {named(it)}" for _, it in character.psyche() if it.id == entry.against
            )
        if entry.held_tears:
            yield f"{entry.held_tears} Tears held back"
    elif key in RATINGS and not entry.struck:
        yield f"{RATINGS[key][1]} {entry.rating}"
        if isinstance(entry, Vice) and entry.in_withdrawal:
            yield "in withdrawal"
        if isinstance(entry, Woe):
            yield from (
                f"for resisting {named(it)}" for it in character.vices if it.id == entry.regrets
            )
        if faith := character.faith_against(entry):
            yield f"kept down by {quoted(faith.text)}"
