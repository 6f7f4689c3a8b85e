"""What has changed on the players' sheets since a session began."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.session import PsycheChange, Session, SheetFact, SheetFacts
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.model import limits
from rustbelt_desktop.secrecy.players import players_campaign
from rustbelt_desktop.yarns.cast import cast_of


class SheetChange(Struct, frozen=True):
    """A fact as it is, or as it last was if it is `gone`."""

    fact: SheetFact
    was: SheetFact | None
    """None for one that is new."""
    gone: bool = False

    @property
    def key(self) -> str:
        return self.fact.key

    @property
    def words(self) -> str:
        """Such as `Vice "Gin": Grip 3 → 4`."""
        label, value = self.fact.label, self.fact.value
        if self.gone:
            return f"{label}: gone"
        if self.was is None:
            return (
                f"{label}: new" if not value or value.endswith(" 0") else f"{label}: new, {value}"
            )
        parts = [f"was {self.was.label}"] if self.was.label != label else []
        if self.was.value != value:
            parts.append(_from_to(self.was.value, value))
        return f"{label}: {', '.join(parts)}"


def _from_to(old: str, new: str) -> str:
    """Such as "Grip 3 → 4". Where they are not of a kind, the new one says it all."""
    (old_noun, _, _), (new_noun, _, number) = old.rpartition(" "), new.rpartition(" ")
    if old and number and old_noun == new_noun:
        return f"{old} → {number}"
    return new or f"no longer {old}"


def compared(before: Sequence[SheetFact], after: Sequence[SheetFact]) -> list[SheetChange]:
    """A character's versions have ids of their own, so facts also pair by their labels."""
    keys = {it.key for it in after}
    by_key = {it.key: it for it in before}
    left = {it.key: it for it in before if it.key not in keys}
    changes = []
    for fact in after:
        was = by_key.get(fact.key)
        if was is None and (
            was := next((it for it in left.values() if it.label == fact.label), None)
        ):
            del left[was.key]
        if was is None or (was.label, was.value) != (fact.label, fact.value):
            changes.append(SheetChange(fact, was))
    return [*changes, *(SheetChange(it, it, gone=True) for it in left.values())]


def facts_of(games: Games, character: Character) -> Sequence[SheetFact]:
    return games[character.ruleset].sheet_facts(character)


def players_sheets(games: Games, campaign: Campaign) -> tuple[SheetFacts, ...]:
    """Of everyone whom a player holds, as the players may see them."""
    held = {it.id for it in campaign.characters if it.is_player_character}
    for yarn in campaign.yarns:
        held.update(it.character.id for it in cast_of(campaign, yarn) if it.held_by_player)
    public = players_campaign(replace(campaign, log=(), maps=(), notes=(), sessions=()), held)
    return tuple(
        SheetFacts(character=it.id, facts=tuple(facts_of(games, it)[: limits.ENTRIES]))
        for it in public.characters
        if it.id in held
    )


def psyche_changes(games: Games, campaign: Campaign, session: Session) -> tuple[PsycheChange, ...]:
    """From the session's start to now."""
    began = {it.character: it.facts for it in session.sheets}
    return tuple(
        PsycheChange(character=sheet.character, words=change.words)
        for sheet in players_sheets(games, campaign)
        if sheet.character in began
        for change in compared(began[sheet.character], sheet.facts)
        if change.fact.psyche
    )[: limits.ENTRIES]


def previous_session(campaign: Campaign) -> Session | None:
    """The last that has ended."""
    return next((it for it in reversed(campaign.sessions) if not it.running), None)


def changes_on_sheet(games: Games, campaign: Campaign, character: Character) -> list[SheetChange]:
    """Since the previous session began, which is when the sheet in the player's hand was printed.

    A version that was made since then is compared with the latest that there was.
    """
    session = previous_session(campaign)
    began = {it.character: it.facts for it in session.sheets} if session else {}
    versions = (it.id for it in reversed(campaign.characters) if it.person == character.person)
    earlier = next((key for key in (character.id, *versions) if key in began), None)
    return compared(began[earlier], facts_of(games, character)) if earlier else []
