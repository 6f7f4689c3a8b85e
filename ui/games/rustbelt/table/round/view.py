"""The Round tab: declare in the grid, roll once, and settle in order."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy

from rustbelt_desktop.campaign.clock import MINUTE
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.play import Play
from rustbelt_desktop.games.rustbelt.play.acts import casting_time
from rustbelt_desktop.games.rustbelt.play.declaring import the_round
from rustbelt_desktop.games.rustbelt.play.extras import (
    bring_in_extras,
    give_quick_stats,
    read_extras,
)
from rustbelt_desktop.games.rustbelt.play.rounds import (
    dice_missing,
    end_fight,
    roll_round,
    still_to_act,
    to_roll,
)
from rustbelt_desktop.games.rustbelt.play.state import open_clashes
from rustbelt_desktop.games.rustbelt.play.telling import everything_owed, name_of
from rustbelt_desktop.games.rustbelt.scene import scene_rust
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.limits import LINE_LIMIT
from rustbelt_desktop.model.wording import counted, duration, listed, shorten
from ui.games.rustbelt.settling.line import Lines, Wanted, small_button
from ui.games.rustbelt.settling.steps import loose_ends, steps_of
from ui.games.rustbelt.short_text import ShortText
from ui.games.rustbelt.spells.casting.manaburn_dialog import offer_manaburn
from ui.games.rustbelt.table.presence import PresenceButton
from ui.games.rustbelt.table.round.cells import rows_of
from ui.games.rustbelt.table.round.grid import RoundGrid
from ui.state.desk import Desk
from ui.table.next_scene import NextSceneButton
from ui.widgets.buttons import action, button
from ui.widgets.campaign_view import CampaignView
from ui.widgets.following_scroll import FollowingScroll
from ui.widgets.labels import ElidedLabel, Hint, as_caption, label, quiet, show_if
from ui.widgets.layouts import STRETCH, Flow, clear, column, holding, row

ROLL_KEYS = "Ctrl+Return"
MOST_LINES = 14
LONG_ROUND = 24
"""A round of more lines than this is shown a page at a time."""
MOST_STRANGERS = 6


class RoundView(CampaignView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.grid = RoundGrid(desk)
        self.grid.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        self._extras = ShortText("Extras", "Bring in: four thugs with pistols, a mob of farmers…")
        self._extras.returnPressed.connect(self._add_extras)
        self._heading, self._progress = label("", "heading"), ElidedLabel()
        self._roll = button("Roll the round", self._roll_round, primary=True, tip=ROLL_KEYS)
        self._roll.setAccessibleName("Roll the round")
        self._roll.setMinimumWidth(
            self.fontMetrics().horizontalAdvance("Roll for the newcomers") + 24
        )
        self._end = button(
            "End the fight", partial(self.document.apply, "End the fight", end_fight())
        )
        action(self, "Roll the round", self._roll.click, ROLL_KEYS)
        self._scene, self._hint = ElidedLabel("", "bold"), Hint()
        self._strangers, self._offered = Flow(spacing=4), list[tuple[str, str]]()
        self._order, self._owed = Lines("In order", offer_manaburn), Lines("Owed", offer_manaburn)
        self._order.afterwards = self._owed.afterwards = self.grid
        self._owed_heading = label("OWED", "heading")
        self._every_line = False
        self._more = button("", self._show_every_line)
        self._more.setAccessibleName("Show every line")
        self._advice = quiet(
            "Click a cell to change what someone does, to whom and with what. It stands from round "
            "to round. To use real dice, type the highest face under Roll, or a total as =12."
        )
        lines = column(
            self._advice,
            self._order,
            self._more,
            self._owed_heading,
            self._owed,
            STRETCH,
            spacing=4,
        )
        scrolled = FollowingScroll(lines)
        scrolled.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # no button moves
        self.setLayout(
            column(
                row(
                    (self._scene, 2),
                    (self._extras, 3),
                    PresenceButton(desk),
                    NextSceneButton(desk),
                    spacing=4,
                ),
                holding(self._strangers),
                self.grid,
                row(self._heading, (self._progress, 1), self._end, self._roll),
                self._hint,
                (scrolled, 1),
                spacing=4,
            )
        )
        self.setFocusProxy(self.grid)
        desk.settings.changed.connect(self._follow_settings)
        self.campaign.watch(self, self._show)

    def _follow_settings(self) -> None:
        if self.isVisible():
            self._show(self.campaign.value)

    def _show(self, campaign: Campaign) -> None:
        play = the_round(campaign)
        self.grid.show_rows(list(rows_of(campaign, play)))
        self._scene.setText(
            " · ".join(filter(None, (campaign.stage.title, f"Rust {scene_rust(campaign)}")))
        )
        self._hint.say("")
        self._offer_stats(campaign)
        steps = list(steps_of(self.desk, campaign, play))
        owed = loose_ends(self.desk, campaign, {key for key, _, _ in steps})
        in_view = (
            steps
            if self._every_line or len(steps) <= LONG_ROUND
            else _around_next_step(campaign, play, steps)
        )
        self._order.show_lines(in_view)
        self._owed.show_lines(owed if self._every_line else owed[:MOST_LINES])
        hidden = 0 if self._every_line else len(steps) - len(in_view) + len(owed[MOST_LINES:])
        self._more.setText(f"Show {counted(hidden, 'more line')}")
        show_if(self._more, hidden > 0)
        show_if(self._owed_heading, bool(owed))
        show_if(self._advice, not steps)
        self._show_progress(campaign, play)

    def _show_progress(self, campaign: Campaign, play: Play) -> None:
        """Whether a round can be rolled is decided from the whole campaign, secrets and all."""
        whole = self.document.campaign
        whole_play = play if whole is campaign else the_round(whole)
        under_way, rolling = still_to_act(whole, whole_play), to_roll(whole, whole_play)
        waited = [name_of(campaign, it.who.id) for it in self.grid.rows if it.waited_for]
        owed = 0 if under_way else len(everything_owed(campaign))
        if under_way:
            words = f"Still to act: {listed(waited) or 'someone who is secret'}."
        elif not rolling:
            words = "Nobody has anything to do. Bring in the other side, or give someone a deed."
        elif play.number:
            words = (
                f"Everyone has acted. {counted(owed, 'thing')} still owed."
                if owed
                else "All settled."
            )
        else:
            words = "Everyone declares, then everyone rolls once."
        spells = (it.actor.spell for it in self.grid.rows if it.standing and it.actor.spell)
        if not under_way and (seconds := max(map(casting_time, spells), default=0)) >= MINUTE:
            words += f" With its casting, the round to come takes {duration(seconds)}."
        self._heading.setText(f"ROUND {max(1, play.number)}")
        self._progress.setText(shorten(words, LINE_LIMIT))
        self._roll.setEnabled(bool(rolling))
        self._end.setEnabled(bool(play.number) and not open_clashes(whole_play))
        joining = under_way and rolling
        self._roll.setText("Roll for the newcomers" if joining else f"Roll round {play.number + 1}")

    def _offer_stats(self, campaign: Campaign) -> None:
        present = set(campaign.stage.present)
        others = [
            it
            for it in campaign.characters
            if it.id in present and not isinstance(it, RustbeltCharacter)
        ][:MOST_STRANGERS]
        if (offered := [(it.id, it.title) for it in others]) != self._offered:
            self._offered = offered
            clear(self._strangers)
            for other in others:
                edit = give_quick_stats(other, self.desk.rng)
                give = partial(self.document.apply, "Quick stats", edit)
                text = f"Give {as_caption(other.title)} quick Rustbelt stats"
                self._strangers.addWidget(small_button(text, give))

    def _show_every_line(self) -> None:
        self._every_line = True
        self._show(self.campaign.value)

    def _add_extras(self) -> None:
        try:
            extras = read_extras(self.document.campaign, self._extras.words, self.desk.rng)
        except InputError as error:
            self._hint.say(str(error))
            return
        if self.document.apply("Bring in extras", bring_in_extras(extras)):
            self._extras.clear()

    def _roll_round(self) -> None:
        self.grid.setFocus()  # so that a number which is still being typed counts
        campaign = self.document.campaign
        try:
            if self.desk.settings.value.real_dice and (missing := dice_missing(campaign)):
                names = listed(name_of(self.document.shown, each) for each in missing)
                raise InputError(f"Under Roll, type the highest face or the total for {names}.")
            edit = roll_round(campaign, self.desk.games, self.desk.dice)
        except InputError as error:
            self._hint.say(str(error))
            return
        self._every_line = False
        if self.document.apply("Roll the round", edit):
            self._order.focus_next_step()


def _around_next_step(campaign: Campaign, play: Play, steps: list[Wanted]) -> list[Wanted]:
    """Of a long round, the page of lines that holds the first still to be settled."""
    records = campaign.rustbelt
    waiting = {it.id for it in play.clashes if not it.closed} | {it.id for it in records.debts}
    waiting |= {hit.id for hit in records.hits if hit.damage is None}
    first = next((at for at, step in enumerate(steps) if step[0] in waiting), 0)
    start = first - first % (MOST_LINES // 2)
    return steps[start : start + MOST_LINES]
