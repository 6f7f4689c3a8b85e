"""The Cast page: the list of characters, the form, and a live preview of the sheet."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.root import AnyCharacter
from rustbelt_desktop.cast.order import versions_together
from rustbelt_desktop.edits import Edit
from rustbelt_desktop.interface.game import Maker, games_played
from sheets.characters import blank_sheet, character_cards, character_sheets
from sheets.interface.printout import Printout
from ui.interface.game import GameUis
from ui.interface.list_page import ListPage
from ui.interface.page import CAST_PAGE
from ui.printing.preview import Preview
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.buttons import action, button
from ui.widgets.entry_list import Listing
from ui.widgets.fields import TextField
from ui.widgets.layouts import clear
from ui.widgets.panes import RIGHT


def _subtitle(character: Character) -> str:
    kind = "" if character.is_player_character and character.concept else character.kind_name
    marks = ("Secret" if character.secret else "", (character.fate or "").title())
    yarn = character.title.removeprefix(character.own_name).strip(" ()")
    version = f"Version: {yarn or 'later'}" if character.lineage else ""
    return " · ".join(filter(None, (*marks, version, character.player, kind, character.concept)))


WIDTHS = (200, 560, 690)
"""The sheet is shown only where its text can be read. On a laptop it takes the list's place."""
SORTS: dict[str, Callable[[AnyCharacter], str]] = {
    "By name": lambda each: each.title,
    "By kind": lambda each: f"{int(not each.is_player_character)}{each.kind_name} {each.title}",
    "By player": lambda each: f"{int(not each.player)}{each.player} {each.title}",
}
ADVICE = (
    "Nobody is here yet.\n"
    "A character needs only a name. In its form, Enter goes on to the next line."
)


class CastPage(ListPage[AnyCharacter]):
    def __init__(self, desk: Desk, games: GameUis) -> None:
        listing = Listing(
            "character",
            _subtitle,
            SORTS,
            lambda it: f"{it.kind_name} {desk.games[it.ruleset].title}",
            arranged=versions_together,
        )
        super().__init__(desk, CAST_PAGE, lambda it: it.characters, listing)
        self._games = games
        self.preview = Preview()
        ways = {"New character": self._new, "Random character": self._random}
        self.build("Cast", ADVICE, ways, ("the sheet", self.preview), (), WIDTHS, side_grows=True)
        toggle = self.panes.toggles[RIGHT]
        toggle.setText("Sheet")
        toggle.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.campaign.field(lambda it: it.rulesets).watch(self, self._offer_new)
        self.new_menu.aboutToShow.connect(self._list_games)
        desk.start_up.afterwards(
            self, lambda: self.campaign.watch(self, lambda _: self._update_preview())
        )
        desk.settings.changed.connect(self._update_preview)
        desk.secrets_toggled.connect(self.preview.clear)  # at once, not when the next is ready
        desk.secrets_toggled.connect(self._update_preview)

    def make_editor(self, part: Part[AnyCharacter]) -> QWidget:
        return self._games[part.value.ruleset].form(self.desk, part)

    def focus_editor(self) -> None:
        """At the name, however far down the last character's form was scrolled."""
        super().focus_editor()
        if isinstance(name := self.focusWidget(), TextField):
            name.selectAll()
            self.reveal(name.part.address)

    def entry_opened(self) -> None:
        self.desk.start_up.afterwards(self, self._update_preview)

    def delete_entries(self, *entry_ids: str) -> Edit:
        from rustbelt_desktop.yarns.versions import delete_characters

        return delete_characters(*entry_ids)

    def printouts(self) -> list[Printout]:
        cast, title, paper = self.entries.value, self.document.title, self.desk.paper
        players = {each.id for each in cast if each.is_player_character}
        others = {each.id for each in cast} - players
        chosen = set(self.list.selected_ids)
        one = self.current if len(chosen) == 1 else None
        name = one.title if one else f"{title}, characters"
        sheets, cards = partial(character_sheets, paper), partial(character_cards, paper)
        offers = (
            (chosen, sheets("This sheet" if one else "The selected sheets", chosen, name, True)),
            (players, sheets("Player characters' sheets", players, f"{title}, sheets")),
            (cast, sheets("Everyone's sheets", players | others, f"{title}, cast")),
            (chosen, cards("This index card" if one else "The selected cards", chosen, name, True)),
            (others, cards("NPCs on index cards", others, f"{title}, NPC cards")),
        )
        blanks = (
            blank_sheet(paper.games[game.key], f"Blank sheet: {game.title}")
            for game in games_played(self.desk.games, self.campaign.value)
        )
        return [*(printout for some, printout in offers if some), *blanks]

    def _update_preview(self) -> None:
        from ui.printing.paper_choices import usual_options

        if entry_id := self.list.current_id:
            options = usual_options(self.desk.settings, self.desk.secrets_hidden)
            sheet = character_sheets(self.desk.paper, "Preview", {entry_id})
            self.preview.request(sheet, self.campaign.value, options)
        else:
            self.preview.clear("The sheet appears here as you type.")

    def _offer_new(self, rulesets: tuple[str, ...]) -> None:
        """Buttons for the campaign's main game. The menu has all that it plays."""
        clear(self.more_buttons)
        for text, make in list(self.desk.games[rulesets[0]].ready_made().items())[:2]:
            self.more_buttons.addWidget(button(text, partial(self._ready_made, text, make)))

    def _list_games(self) -> None:
        self.new_menu.clear()
        for ruleset in self.campaign.value.rulesets:
            self.new_menu.addSection(self.desk.games[ruleset].title)
            action(
                self.new_menu,
                f"New character for {self.desk.games[ruleset].title}",
                partial(self._new, ruleset),
            )
            for text, make in self.desk.games[ruleset].ready_made().items():
                action(self.new_menu, text, partial(self._ready_made, text, make))

    def _new(self, ruleset: str | None = None) -> None:
        self.add_and_name(
            (self.desk.games[ruleset] if ruleset else self.desk.main_game).new_character()
        )

    def _random(self) -> None:
        self._ready_made("Random character", self.desk.main_game.random_character)

    def _ready_made(self, label: str, make: Maker) -> None:
        from rustbelt_desktop.cast.ideas import texts_in_use

        in_use = texts_in_use(self.document.campaign.characters)
        self.add_entries(label, make(self.desk.rng, in_use))
        self.focus_editor()
