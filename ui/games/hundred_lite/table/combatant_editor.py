"""The chosen combatant's side, initiative and attributes."""

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.clue import DEGREES
from rustbelt_desktop.campaign.hundred_lite.character import HundredLiteCharacter
from rustbelt_desktop.campaign.hundred_lite.conflict import Combatant
from rustbelt_desktop.campaign.root import AnyCharacter, Campaign
from rustbelt_desktop.games.hundred_lite.opposition import skills_of
from rustbelt_desktop.games.hundred_lite.people import person
from rustbelt_desktop.model.limits import LINE_LIMIT
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import clip
from ui.games.hundred_lite.attribute_fields import attribute_fields
from ui.state.part import Part
from ui.theme import font
from ui.widgets.fields import CheckField, ChoiceField, NumberField, TextField
from ui.widgets.labels import ElidedLabel, label, quiet
from ui.widgets.layouts import STRETCH, Panel, add_to, holding, row

OTHER_GAME = "These attributes are the tracker's own. The character's sheet is not changed."
INITIATIVES = ((None, "Not rolled"), *((key, key.title()) for key in DEGREES))


class CombatantEditor(Panel):
    """This game's characters keep their own attributes, and the tracker keeps everyone else's."""

    def __init__(self, campaign: Part[Campaign], combatant_id: str) -> None:
        self._campaign = campaign
        conflict = campaign.field(lambda it: it.hundred_lite.conflict)
        super().__init__("")
        self._combatant = combatant = conflict.field(lambda it: it.combatants).item(
            self, combatant_id
        )
        self._npc: tuple[Part[AnyCharacter], QWidget] | None = None
        self._name = TextField(combatant.field(lambda it: it.name), "Combatant's name")
        self._name.setFont(font("bold"))
        self._title, self._about = ElidedLabel(role="heading"), quiet()
        self._skill = NumberField(
            combatant.field(lambda it: it.skill), "Their one skill", prefix="Skill ", suffix="%"
        )
        self._leads_with = ChoiceField(
            combatant.field(lambda it: it.leads_with), "Initiative skill"
        )
        result = ChoiceField(
            combatant.field(lambda it: it.initiative), "Initiative result", INITIATIVES
        )
        self._initiative = holding(row(label("Initiative"), self._leads_with, result, STRETCH))
        self._own = attribute_fields(combatant.field(lambda it: it.attributes))
        self._player = CheckField(combatant.field(lambda it: it.player), "Player character")
        heading = row((self._name, 1), (self._title, 1), self._skill, self._player)
        add_to(self.body, heading, self._about, self._initiative, self._own)

    def show_combatant(self, combatant: Combatant) -> None:
        campaign = self._campaign.value
        self._combatant.follow(combatant.id)
        own_name = combatant.character is None or combatant.double
        self._name.setVisible(own_name)
        self._title.setVisible(not own_name)
        self._title.setText(combatant.title)
        self._initiative.setVisible(combatant.player and campaign.hundred_lite.conflict.by_check)
        character = find(campaign.characters, combatant.character)
        npc = character if isinstance(character, HundredLiteCharacter) else None
        about = (
            "   ".join(name for _, name in skills_of(npc)) if npc and not combatant.player else ""
        )
        who = person(campaign, combatant.id)
        targets = who.targets.items() if who and npc else ()
        self._leads_with.offer((key, f"{it.name} {it.rating}") for key, it in targets)
        self._leads_with.setVisible(npc is not None)
        for own in (self._skill, self._player):
            own.setVisible(npc is None)
        self._about.setText(OTHER_GAME if character and not npc else clip(about, LINE_LIMIT))
        self._about.setVisible(bool(self._about.text()))
        keeper = None if combatant.double else npc
        self._own.setVisible(keeper is None)
        if keeper and self._npc is None:
            part = self._campaign.field(lambda it: it.characters).item(self, keeper.id)
            self._npc = (
                part,
                attribute_fields(
                    part.of_type(HundredLiteCharacter).field(lambda it: it.attributes)
                ),
            )
            self.body.addWidget(self._npc[1])
        if self._npc:
            part, fields = self._npc
            fields.setVisible(keeper is not None)
            if keeper:
                part.follow(keeper.id)
