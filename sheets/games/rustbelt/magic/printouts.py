"""The ways to print spells. Importing this does not load ReportLab."""

from collections.abc import Callable, Collection, Sequence
from typing import TYPE_CHECKING, Literal

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from sheets.interface.printout import Printout

if TYPE_CHECKING:
    from sheets.kit.book import Book

Writer = Callable[["Book", Campaign, Sequence[Spell]], None]


def as_grimoire(book: "Book", campaign: Campaign, spells: Sequence[Spell]) -> None:
    from sheets.games.rustbelt.magic.grimoire import write_grimoire

    write_grimoire(book, campaign, spells)


def as_index_cards(book: "Book", campaign: Campaign, spells: Sequence[Spell]) -> None:
    from sheets.games.rustbelt.magic.cards import write_spell_cards

    write_spell_cards(book, campaign, spells)


def as_poker_cards(book: "Book", campaign: Campaign, spells: Sequence[Spell]) -> None:
    from sheets.games.rustbelt.magic.cards import write_poker_cards

    write_poker_cards(book, campaign, spells)


Form = Literal["pages", "index", "poker"]
FORMS: dict[Form, tuple[str, Writer]] = {
    "pages": ("grimoire pages", as_grimoire),
    "index": ("3×5 inch cards", as_index_cards),
    "poker": ("poker cards", as_poker_cards),
}


def spell_printout(
    which: str, form: Form, ids: Collection[str], title: str = "", picked: bool = False
) -> Printout:
    """Spells that the GM has `picked` are in the players' copy even if they are secret."""
    words, writer = FORMS[form]

    def write(book: "Book", campaign: Campaign) -> None:
        writer(book, campaign, [spell for spell in campaign.spells if spell.id in ids])

    return Printout(f"{which}: {words}", write, title, form == "pages", ids if picked else ())


def worksheet_printout() -> Printout:
    def write(book: "Book", _: Campaign) -> None:
        from sheets.games.rustbelt.magic.worksheet import write_worksheet

        write_worksheet(book)

    return Printout("Blank spell worksheet", write, can_fill=True)
