"""The tapestry: the Yarns in the story's own time, and what runs through them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.session import Session
from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.edits import Edit
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.maps.kinds import PLACE_KIND
from rustbelt_desktop.model.wording import listed
from rustbelt_desktop.prose.references import targets_in
from rustbelt_desktop.prose.targets import link_targets
from rustbelt_desktop.sessions.sheet_changes import compared, facts_of
from rustbelt_desktop.world.kinds import factions
from rustbelt_desktop.yarns.cast import YARNS, everyone_in

StrandKind = Literal["character", "place", "faction"]
MOST_SESSIONS_NAMED = 3


class Band(Struct, frozen=True):
    """One Yarn, which runs across all the strands."""

    yarn: Yarn
    sessions: Sequence[Session]

    @property
    def played(self) -> str:
        """Such as "Session 1 and Session 2"."""
        titles = [it.title for it in self.sessions]
        if len(titles) > MOST_SESSIONS_NAMED:
            return f"{titles[0]} to {titles[-1]}"
        if titles:
            return listed(titles)
        return "Played" if any(it.played for it in self.yarn.secret_scenes) else "Not yet played"


class Strand(Struct, frozen=True):
    """A character, a place or a faction, as a thread through the Yarns."""

    entry_id: str
    name: str
    kind: StrandKind
    knots: dict[int, list[str]]
    """For the place of each Yarn that it is in, how a character's Psyche changed there."""
    is_player: bool = False


class Tapestry(Struct, frozen=True):
    bands: Sequence[Band] = ()
    strands: Sequence[Strand] = ()


def in_story_order(yarns: Sequence[Yarn]) -> list[Yarn]:
    return sorted(yarns, key=lambda it: (it.story_order is None, it.story_order or 0))


def move_in_story(yarn_id: str, index: int) -> Edit:
    """The list of Yarns keeps the order in which they were made."""

    def reorder(yarns: tuple[Yarn, ...]) -> tuple[Yarn, ...]:
        before = [it.id for it in in_story_order(yarns)]
        order = [key for key in before if key != yarn_id]
        order.insert(max(0, index), yarn_id)
        if order == before or yarn_id not in before:
            return yarns
        places = {key: at for at, key in enumerate(order)}
        return tuple(replace(it, story_order=places[it.id]) for it in yarns)

    return YARNS.update(reorder)


def tapestry_of(games: Games, campaign: Campaign, everything: bool = False) -> Tapestry:
    """Its strands are what recurs, and the players' characters. With one Yarn, nothing can recur,
    and so it has `everything`."""
    played: dict[str | None, list[Session]] = defaultdict(list)
    for session in campaign.sessions:
        played[session.yarn].append(session)
    bands = [Band(yarn, played[yarn.id]) for yarn in in_story_order(campaign.yarns)]
    casts = [everyone_in(campaign, band.yarn) for band in bands]
    people = sorted(_people(games, bands, casts), key=lambda it: not it.is_player)
    strands = [*people, *_places_and_factions(campaign, bands, casts)]
    if not everything and len(bands) > 1:
        strands = [it for it in strands if len(it.knots) > 1 or it.is_player]
    return Tapestry(bands, strands)


def _people(games: Games, bands: list[Band], casts: list[list[Character]]) -> Iterator[Strand]:
    parts: dict[str, dict[int, Character]] = defaultdict(dict)
    for at, cast in enumerate(casts):
        for character in cast:
            parts[character.person].setdefault(at, character)
    for versions in parts.values():
        knots, before = {}, None
        for at, version in versions.items():
            knots[at] = _psyche_changes(games, bands[at], before or version, version)
            before = version
        last = versions[max(versions)]
        yield Strand(last.id, last.own_name, "character", knots, last.is_player_character)


def _psyche_changes(games: Games, band: Band, before: Character, now: Character) -> list[str]:
    """How this version differs from that of the Yarn before, and whatever else play did to it."""
    in_play = [
        change.words
        for session in band.sessions
        for change in session.psyche_changes
        if change.character == now.id
    ]
    if before is now:
        return in_play
    differences = compared(facts_of(games, before), facts_of(games, now))
    overall = {it.fact.label: it.words for it in differences if it.fact.psyche}
    return [*overall.values(), *(it for it in in_play if not it.startswith(tuple(overall)))]


def _places_and_factions(
    campaign: Campaign, bands: list[Band], casts: list[list[Character]]
) -> Iterator[Strand]:
    """A place is in a Yarn by a scene or a link, and a faction by a member or a link."""
    persons = {it.id: it.person for it in campaign.characters}
    touched = [
        {*_linked_from(campaign, band), *(it.place for it in band.yarn.secret_scenes)}
        for band in bands
    ]
    cast_in = [{it.person for it in cast} for cast in casts]
    for place in PLACE_KIND.entries(campaign):
        if found := [at for at, ids in enumerate(touched) if place.id in ids]:
            yield Strand(place.id, place.title, "place", {at: [] for at in found})
    for faction in factions(campaign):
        members = {persons.get(key) for key in faction.members}
        found = [at for at, ids in enumerate(touched) if faction.id in ids or members & cast_in[at]]
        if found:
            yield Strand(faction.id, faction.title, "faction", {at: [] for at in found})


def _linked_from(campaign: Campaign, band: Band) -> Iterator[str]:
    targets = link_targets(campaign)
    return (entry.id for target in targets_in(band.yarn) if (entry := targets.find(target)))
