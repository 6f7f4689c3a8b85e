"""What the players know, and the clues that they have still to find."""

from msgspec import Struct
from msgspec.structs import replace

from rustbelt_desktop.campaign.clue import Clue, Known
from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.edits import CAMPAIGN, Edit, in_one_step
from rustbelt_desktop.log.lines import add_to_log, mark_lines_about, running_session
from rustbelt_desktop.prose.reading import plain_text
from rustbelt_desktop.prose.syntax import LINK
from rustbelt_desktop.secrecy.players import players_campaign
from rustbelt_desktop.yarns.plot import running_order

KNOWN = CAMPAIGN.field(lambda it: it.known)


class HiddenClue(Struct, frozen=True):
    """A clue that the players have not been told, with where it lies."""

    yarn: Yarn
    scene: Scene
    clue: Clue


def new_known(campaign: Campaign, prose: str = "", clue_id: str | None = None) -> Known:
    """Learned in the session that is being played, if there is one."""
    session = running_session(campaign)
    return Known(text=prose, clue=clue_id, session=session.id if session else None)


def learn(prose: str, clue_id: str | None = None) -> Edit:
    """Add a text to what the players know, and to the journal. A clue is learned once."""

    def edit(campaign: Campaign) -> Campaign:
        if clue_id and is_known(campaign, clue_id):
            return campaign
        known = new_known(campaign, prose, clue_id)
        # A link to a secret must not put its name in a line that the players can read.
        names = players_campaign(replace(campaign, log=())) if LINK.search(prose) else campaign
        line = LogEntry(text=f"Learned: {plain_text(names, prose)}", about=(known.id,))
        return in_one_step(KNOWN.add(known), add_to_log(line))(campaign)

    return edit


def is_known(campaign: Campaign, clue_id: str) -> bool:
    return any(it.clue == clue_id for it in campaign.known)


def unlearn(clue_id: str) -> Edit:
    """Take a clue back. Its line in the journal has its words too, and so becomes a secret."""

    def edit(campaign: Campaign) -> Campaign:
        gone = {it.id for it in campaign.known if it.clue == clue_id}
        return in_one_step(mark_lines_about(gone, True), KNOWN.remove(*gone))(campaign)

    return edit


def hidden_clues(campaign: Campaign) -> list[HiddenClue]:
    """Those of the scene in play first, and then in each Yarn's running order."""
    told = {it.clue for it in campaign.known}
    hidden = [
        HiddenClue(yarn, scene, clue)
        for yarn in campaign.yarns
        if not yarn.archived
        for _, scene in running_order(yarn)
        for clue in scene.secret_clues
        if clue.id not in told and clue.text.strip()
    ]
    return sorted(hidden, key=lambda it: it.scene.id != campaign.stage.scene)
