"""Starting and ending a session, from wherever it is asked for."""

from datetime import date

from rustbelt_desktop.log.lines import running_session
from rustbelt_desktop.sessions.playing import end_session, start_session
from ui.state.desk import Desk


def start(desk: Desk) -> None:
    if desk.document.apply("Start session", start_session(desk.games, date.today())):
        desk.notice.emit("The session has begun. Rolls and scenes go into its journal.")


def end(desk: Desk) -> None:
    """Then turn to its recap."""
    session = running_session(desk.document.campaign)
    if session and desk.document.apply("End session", end_session(desk.games)):
        desk.open_entry(session.id)
        desk.notice.emit("The recap is a draft: rewrite it as you like.")


def start_or_end(desk: Desk) -> None:
    if running_session(desk.document.campaign):
        end(desk)
    else:
        start(desk)
