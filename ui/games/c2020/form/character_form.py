"""The whole form."""

from rustbelt_desktop.campaign.c2020.character import KINDS, C2020Character
from rustbelt_desktop.cast.ideas import idea
from rustbelt_desktop.games.c2020.ideas import ideas, unused_handle
from rustbelt_desktop.games.c2020.ratings import relationships_of, traits_of
from ui.cast.identity import identity_panel, notes_panel
from ui.games.c2020.form.gear import experience_panel, gear_panel
from ui.games.c2020.form.life import creation_panel, history_panel
from ui.games.c2020.form.perks import PerksPanel
from ui.games.c2020.form.stats import stats_panel
from ui.games.c2020.form.subject import Subject
from ui.games.c2020.form.traits import relationships_panel, traits_panel
from ui.state.desk import Desk
from ui.state.part import Part
from ui.state.subset import Subset
from ui.widgets.campaign_view import CampaignView
from ui.widgets.fields import ChoiceField
from ui.widgets.layouts import STRETCH, column
from ui.widgets.typed_form import TypedForm


class C2020Form(CampaignView):
    """A view of its own, since Relationships are kept outside the character."""

    def __init__(self, desk: Desk, character: Part[C2020Character]) -> None:
        super().__init__(desk)
        self._subject = subject = Subject(desk, character, Part(desk.document, {}))
        self._relationships = Subset(self.campaign.field(lambda it: it.c2020.relationships))
        for part in (character, self.campaign):
            part.watch(self, lambda _: self._derive())
        identity = identity_panel(
            desk,
            character,
            ChoiceField(character.field(lambda it: it.kind), "Kind", KINDS.items()),
            unused_name=unused_handle,
            concept_idea=lambda: idea(ideas("concepts"), desk.rng, [character.value.concept]),
        )
        creation, history = creation_panel(subject), history_panel(subject)
        layout = column(
            identity,
            stats_panel(subject),
            creation,
            traits_panel(subject, "skill"),
            traits_panel(subject, "personality"),
            traits_panel(subject, "passion"),
            relationships_panel(subject, self._relationships),
            traits_panel(subject, "reputation"),
            PerksPanel(subject),
            experience_panel(subject),
            gear_panel(subject),
            history,
            notes_panel(desk, character),
            STRETCH,
        )
        layout.setContentsMargins(0, 0, 4, 0)
        self.setLayout(column(TypedForm(layout)))

        def show_stage(stage: str) -> None:
            creation.setVisible(stage != "adult")
            history.setVisible(stage == "adult")

        character.field(lambda it: it.stage).watch(self, show_stage)

    def _derive(self) -> None:
        campaign, character = self.campaign.value, self._subject.character.value
        traits = traits_of(campaign, character)
        if list(traits.values()) != list(self._subject.traits.value.values()):
            self._subject.traits.take(traits)
        self._relationships.show(relationships_of(campaign, character.id))
