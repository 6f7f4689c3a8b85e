"""Drafting a session's recap from what happened in it."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.session import Session
from rustbelt_desktop.interface.game import Games, games_played
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.records import Filed, find
from rustbelt_desktop.prose.syntax import BOUND, as_prose, link_to
from rustbelt_desktop.secrecy.players import players_campaign
from rustbelt_desktop.sessions.journal import by_scene, journal_of, pages_of, scene_title
from rustbelt_desktop.sessions.knowledge import hidden_clues
from rustbelt_desktop.world.kinds import open_threads
from rustbelt_desktop.yarns.kinds import SCENE_KIND
from rustbelt_desktop.yarns.plot import running_order

Sections = dict[str, list[str]]
"""Items of a list, in Markdown, under each heading."""


class Recap(Struct, frozen=True):
    for_players: str
    for_gm: str
    """Only what the players' leaves out."""


def draft_recap(games: Games, campaign: Campaign, session_id: str) -> Recap:
    """The players' part is drafted from the players' campaign, so it can hold no secret."""
    campaign = replace(campaign, log=pages_of(campaign.log, session_id))
    public = _sections(games, players_campaign(campaign), session_id)
    secret = {
        heading: [item for item in items if item not in public[heading]]
        for heading, items in _sections(games, campaign, session_id).items()
    }
    return Recap(_written(public), _written(secret))


def _written(sections: Sections) -> str:
    parts = (
        "\n".join((f"## {heading}", *(f"- {item}" for item in items)))
        for heading, items in sections.items()
        if items
    )
    return "\n\n".join(parts)[: limits.TEXT_LENGTH]


def _sections(games: Games, campaign: Campaign, session_id: str) -> Sections:
    session = find(campaign.sessions, session_id) or Session()
    debts = (debt for game in games_played(games, campaign) for debt in game.debts(campaign))
    learned = (it.text for it in campaign.known if it.session == session.id)
    return {
        "Scenes": list(_scenes(campaign, session)),
        "Prices paid": list(_prices(campaign, session)),
        "Who changed": list(_psyches(campaign, session)),
        "Learned": [_flat(text) for text in learned if text.strip()],
        "Clues missed": list(_missed(campaign, session)),
        "Still open": [*map(_link, open_threads(campaign)), *_unplayed(campaign, session)],
        "Still owed": [_plain(debt) for debt in debts],
    }


def _flat(prose: str) -> str:
    return " ".join(prose.split())


def _plain(words: str) -> str:
    return as_prose(_flat(words))


def _link(entry: Filed) -> str:
    return link_to(BOUND + entry.id)


def _scenes(campaign: Campaign, session: Session) -> Iterator[str]:
    """Each with the words that the GM wrote in it."""
    prepared = {it.id: it for it in SCENE_KIND.entries(campaign)}
    for scene in by_scene(journal_of(campaign.log, session.id)):
        heading = scene.heading
        words = [heading.note] if heading else []
        words += (it.note for it in scene.lines if it.kind in ("paragraph", "oracle"))
        words += (
            prepared[key].happened for key in (heading.about if heading else ()) if key in prepared
        )
        title = f"**{_plain(scene_title(heading))}**" if heading else ""
        told = _flat(" ".join(words))
        if title or told:
            yield f"{title}: {told}" if title and told else title or told


def _prices(campaign: Campaign, session: Session) -> Iterator[str]:
    for line in journal_of(campaign.log, session.id):
        if line.kind == "price":
            yield _plain(
                f"{line.text} ({line.secret_working})" if line.secret_working else line.text
            )


def _psyches(campaign: Campaign, session: Session) -> Iterator[str]:
    for character in campaign.characters:
        changes = [it.words for it in session.psyche_changes if it.character == character.id]
        if changes:
            yield f"{_link(character)}: {_plain('; '.join(changes))}"


def _missed(campaign: Campaign, session: Session) -> Iterator[str]:
    lines = journal_of(campaign.log, session.id)
    played = {key for line in lines if line.kind == "scene" for key in line.about}
    return (_flat(it.clue.text) for it in hidden_clues(campaign) if it.scene.id in played)


def _unplayed(campaign: Campaign, session: Session) -> Iterator[str]:
    yarn = find(campaign.yarns, session.yarn)
    waiting = [_link(scene) for _, scene in running_order(yarn) if not scene.played] if yarn else []
    if waiting:
        yield f"Not yet played: {', '.join(waiting)}"
