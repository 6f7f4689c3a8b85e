"""Those in the scene: whose turn it is, what they can check, and what they are busy with."""

from rustbelt_desktop.campaign.c2020.character import C2020Character
from rustbelt_desktop.campaign.c2020.setup import Setup
from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import Edit
from rustbelt_desktop.games.c2020.ratings import c2020_character, traits_of
from rustbelt_desktop.games.c2020.tasks import task_status
from rustbelt_desktop.games.c2020.turns import give_turn, next_turn, turn_status
from rustbelt_desktop.model.limits import LABEL_LIMIT, LINE_LIMIT
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import clip, shorten
from ui.games.c2020.end_game import end_game
from ui.games.c2020.requests import SetUpCheck
from ui.interface.scene_table import PersonCard, ScenePeople
from ui.state.desk import Desk
from ui.state.requests import RollFor
from ui.theme import GRID
from ui.widgets.buttons import button
from ui.widgets.labels import ElidedLabel, Hint, label
from ui.widgets.layouts import STRETCH, add_to, row
from ui.widgets.roll_buttons import RollButtons


class _Card(PersonCard):
    def __init__(self, desk: Desk, character_id: str) -> None:
        super().__init__(desk, character_id)
        self._status = label("", "small", quiet=True)
        self._act = button("Act", self._take_turn, tip="Give them the turn")
        self._stats, self._traits, self._tasks = RollButtons("Check"), RollButtons("Check"), Hint()
        add_to(self.heading, self._status, self._act)
        self._act.setMaximumWidth(6 * GRID)
        add_to(self.body, self._stats, self._traits, self._tasks)
        for buttons in (self._stats, self._traits):
            buttons.picked.connect(lambda key: desk.ask_tray(SetUpCheck(Setup(character_id, key))))

    def show_person(self, campaign: Campaign, character: Character) -> None:
        super().show_person(campaign, character)
        status = turn_status(campaign.c2020.turns, character.id)
        self._status.setText({"acting": "→ acting ", "acted": "✓ acted "}.get(status, ""))
        self._act.setEnabled(status != "acting")
        traits = (
            traits_of(campaign, character).values() if isinstance(character, C2020Character) else ()
        )
        self._stats.offer([(it.id, it.name, it.rating) for it in traits if it.kind == "stat"])
        self._traits.offer([(it.id, it.name, it.rating) for it in traits if it.kind == "skill"])
        tasks = (it for it in campaign.c2020.tasks if it.character == character.id)
        lines = (
            f"{shorten(it.title, LABEL_LIMIT)}: "
            + ("interrupted" if it.interrupted else task_status(it))
            for it in tasks
        )
        self._tasks.say(clip("\n".join(lines), LINE_LIMIT))

    def _take_turn(self) -> None:
        _pass_turn(self.desk, give_turn(self.character_id))


def _pass_turn(desk: Desk, edit: Edit) -> None:
    """The dice tray turns to whoever acts."""
    desk.document.apply("Pass the turn", edit)
    campaign = desk.document.shown
    if character := c2020_character(campaign, campaign.c2020.turns.acting):
        desk.ask_tray(RollFor(character))


def people(desk: Desk) -> ScenePeople:
    words, onward = (
        ElidedLabel("", "bold"),
        button("Next turn", lambda: _pass_turn(desk, next_turn)),
    )
    view = ScenePeople(desk, _Card, row((words, 1), onward))

    add_to(view.body, row(button("Fade the Passions…", lambda: end_game(view, desk)), STRETCH))

    def show(campaign: Campaign) -> None:
        turns = campaign.c2020.turns
        acting = find(campaign.characters, turns.acting)
        words.setText(f"Round {turns.round}: {acting.title}" if acting else "Nobody has the turn")
        onward.setEnabled(bool(campaign.stage.present))

    view.campaign.watch(view, show)
    return view
