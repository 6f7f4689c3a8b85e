"""Starting and ending a session of play."""

from datetime import date
from itertools import count

from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.session import Session
from rustbelt_desktop.edits import CAMPAIGN, LOG, Edit, in_one_step
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.log.lines import add_to_log, running_session, scene_line
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.sessions.journal import journal_of
from rustbelt_desktop.sessions.recap import draft_recap
from rustbelt_desktop.sessions.sheet_changes import players_sheets, psyche_changes
from rustbelt_desktop.yarns.cast import YARNS
from rustbelt_desktop.yarns.plot import likeliest_yarn, yarn_of_scene

SESSIONS = CAMPAIGN.field(lambda it: it.sessions)


def start_session(games: Games, day: date) -> Edit:
    """A scene that is on the Table heads its journal, and so counts as played."""

    def edit(campaign: Campaign) -> Campaign:
        if running := running_session(campaign):
            raise InputError(f"{running.title} is still being played. End it first.")
        taken, stage = {it.name for it in campaign.sessions}, campaign.stage
        names = (f"Session {number}" for number in count(len(campaign.sessions) + 1))
        yarn = yarn_of_scene(campaign, stage.scene)
        session = Session(
            name=next(name for name in names if name not in taken),
            date=day.isoformat(),
            yarn=yarn.id if yarn else likeliest_yarn(campaign),
            running=True,
            sheets=players_sheets(games, campaign),
        )
        campaign = SESSIONS.add(session)(campaign)
        if yarn and stage.scene:
            scene = YARNS.item(yarn.id).field(lambda it: it.secret_scenes).item(stage.scene)
            campaign = scene.field(lambda it: it.played).set(True)(campaign)
        heading = scene_line(stage.title, stage.scene)
        return add_to_log(heading)(campaign) if stage.title.strip() else campaign

    return edit


def end_session(games: Games) -> Edit:
    """Its recap is drafted, unless the GM has written one."""

    def edit(campaign: Campaign) -> Campaign:
        session = running_session(campaign)
        if session is None:
            return campaign
        ended = replace(
            session,
            running=False,
            yarn=_yarn_played(campaign, session),
            psyche_changes=psyche_changes(games, campaign, session),
        )
        earlier = (replace(it, sheets=()) if it.sheets else it for it in campaign.sessions[:-1])
        campaign = replace(campaign, sessions=(*earlier, ended))
        draft = draft_recap(games, campaign, session.id)
        written = replace(
            ended,
            recap=ended.recap if ended.recap.strip() else draft.for_players,
            secret_recap=ended.secret_recap if ended.secret_recap.strip() else draft.for_gm,
        )
        return SESSIONS.item(session.id).set(written)(campaign)

    return edit


def _yarn_played(campaign: Campaign, session: Session) -> str | None:
    """That of its last prepared scene, or else the one that it was meant for."""
    lines = journal_of(campaign.log, session.id)
    scenes = (key for line in lines if line.kind == "scene" for key in line.about)
    played = [yarn.id for key in scenes if (yarn := yarn_of_scene(campaign, key))]
    return played[-1] if played else session.yarn


def redraft_recap(games: Games, session_id: str) -> Edit:
    def edit(campaign: Campaign) -> Campaign:
        draft = draft_recap(games, campaign, session_id)
        return SESSIONS.item(session_id).update(
            lambda it: replace(it, recap=draft.for_players, secret_recap=draft.for_gm)
        )(campaign)

    return edit


def resume_session(games: Games) -> Edit:
    """Go on with the last one. A recap that is still as it was drafted will be drafted again."""

    def edit(campaign: Campaign) -> Campaign:
        if not campaign.sessions:
            return campaign
        last = campaign.sessions[-1]
        draft = draft_recap(games, campaign, last.id)
        resumed = replace(
            last,
            running=True,
            recap="" if last.recap == draft.for_players else last.recap,
            secret_recap="" if last.secret_recap == draft.for_gm else last.secret_recap,
        )
        return SESSIONS.item(last.id).set(resumed)(campaign)

    return edit


def delete_session(session_id: str) -> Edit:
    """With its journal."""
    return in_one_step(
        LOG.update(lambda log: tuple(page for page in log if page.session != session_id)),
        SESSIONS.remove(session_id),
    )
