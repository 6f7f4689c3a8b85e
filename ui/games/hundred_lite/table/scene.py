"""The scene in play: its people, the checks that were prepared for it, and investigations."""

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.hundred_lite.attributes import ATTRIBUTE_KEYS
from rustbelt_desktop.campaign.hundred_lite.scene import PreparedCheck
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.cast.present import party_of
from rustbelt_desktop.games.hundred_lite.opposition import skills_of
from rustbelt_desktop.games.hundred_lite.people import Person, everyone, person
from rustbelt_desktop.games.hundred_lite.plans import (
    plan_for,
    prepared_plan,
    prepared_terms,
)
from rustbelt_desktop.model.limits import LINE_LIMIT
from rustbelt_desktop.model.wording import capitalised, clip
from rustbelt_desktop.yarns.expected_checks import in_plain_words
from rustbelt_desktop.yarns.playing import scene_in_play
from ui.games.hundred_lite.requests import ShowCheck
from ui.games.hundred_lite.rolling.at_once import make_check, target_buttons
from ui.games.hundred_lite.rolling.clues import InvestigationPanel
from ui.interface.page import EntryView
from ui.interface.scene_table import PersonCard
from ui.state.desk import Desk
from ui.table.prepared_checks import PreparedChecks
from ui.table.scene_panel import ScenePanel
from ui.widgets.following_scroll import FollowingScroll
from ui.widgets.labels import Hint, quiet
from ui.widgets.layouts import STRETCH, add_to, column
from ui.widgets.picker import Picker


class Card(PersonCard):
    """A click on a skill or an attribute rolls it."""

    def __init__(self, desk: Desk, character_id: str) -> None:
        super().__init__(desk, character_id)
        self._attributes, self._skills = (
            target_buttons(desk, lambda: character_id) for _ in range(2)
        )
        self._about, self._state = quiet(), Hint()
        add_to(self.body, self._attributes, self._skills, self._about, self._state)

    def show_person(self, campaign: Campaign, character: Character) -> None:
        super().show_person(campaign, character)
        who = person(campaign, character.id)
        assert who
        targets = [(key, it.name, it.rating) for key, it in who.targets.items()]
        self._attributes.offer([it for it in targets if it[0] in ATTRIBUTE_KEYS])
        self._skills.offer([it for it in targets if it[0] not in ATTRIBUTE_KEYS])
        stances = skills_of(who.sheet) if who.sheet and not who.player else []
        self._about.setText(clip("   ".join(name for _, name in stances), LINE_LIMIT))
        self._about.setVisible(bool(stances))
        waiting = (it for it in campaign.hundred_lite.hits if it.victim == who.id)
        states = (
            *(who.attributes.states if who.attributes else ()),
            *(f"{it.amount} damage to be dealt" for it in waiting),
        )
        self._state.say(capitalised(clip(", ".join(states), LINE_LIMIT)))


class SceneView(EntryView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._who = Picker(desk, "Who checks", everyone)
        self._prepared = PreparedChecks(self._who, prepared_terms, "Roll it", self._roll)
        self._investigation = InvestigationPanel(desk, self.campaign)
        scene = ScenePanel(desk, self.campaign, clues=False)
        layout = column(scene, self._prepared, self._investigation, STRETCH)
        self.setLayout(column(FollowingScroll(layout)))
        self.campaign.watch(self, self._show)
        self.campaign.field(lambda it: it.stage.present).watch(self, self._propose_a_player)

    def _propose_a_player(self, present: tuple[str, ...]) -> None:
        campaign = self.campaign.value
        players = [it.id for it in party_of(campaign)]
        here = [each for each in present if each in players] or players
        if here and self._who.chosen not in here:
            self._who.choose(here[0])
        who = person(campaign, here[0]) if here else None
        if who and self._investigation.picker.who.chosen not in here:
            self._investigation.picker.take(plan_for(who, "mind"))

    def _show(self, campaign: Campaign) -> None:
        now = scene_in_play(campaign)
        checks = now.scene.hundred_lite.checks if now else ()
        self._prepared.offer(tuple(in_plain_words(campaign, it) for it in checks))

    def _roll(self, check: PreparedCheck) -> None:
        who = person(self.document.shown, self._who.chosen) or Person("", "", None, None)
        plan = prepared_plan(check, who)
        if make_check(self, self.desk, plan, check):
            self.desk.ask_tray(ShowCheck(plan))
