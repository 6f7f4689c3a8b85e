"""Random tables, kept results and saved rolls, as kinds of entry."""

from typing import TYPE_CHECKING

from rustbelt_desktop.campaign.random_table import KeptResult, RandomTable
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.saved_roll import SavedRoll
from rustbelt_desktop.edits import CAMPAIGN
from rustbelt_desktop.interface.kinds import Kind

if TYPE_CHECKING:
    from rustbelt_desktop.files.markdown import MarkdownFile


class _Tables(Kind[RandomTable]):
    key, noun, address = "tables", "random table", CAMPAIGN.field(lambda it: it.tables)
    markdown_title, copied = "Tables", True

    def write_all(self, file: "MarkdownFile", campaign: Campaign) -> None:
        for table in campaign.tables:
            file.section(table.title, table.text)


class _Results(Kind[KeptResult]):
    key, noun, address = "results", "kept result", CAMPAIGN.field(lambda it: it.secret_results)
    markdown_title, listed = "Tables", False

    def write_all(self, file: "MarkdownFile", campaign: Campaign) -> None:
        from rustbelt_desktop.prose.reading import plain_text

        for result in campaign.secret_results:
            notes = plain_text(campaign, result.notes)
            file.section(f"Kept: {result.title}", f"{result.text}\n\n{notes}")


class _SavedRolls(Kind[SavedRoll]):
    key, noun, address = "rolls", "saved roll", CAMPAIGN.field(lambda it: it.saved_rolls)
    markdown_title, listed = "Tables", False

    def write_all(self, file: "MarkdownFile", campaign: Campaign) -> None:
        file.bullets("Saved rolls", (f"{it.title}: {it.notation}" for it in campaign.saved_rolls))


TABLE_KIND, RESULT_KIND, SAVED_ROLL_KIND = _Tables(), _Results(), _SavedRolls()
TABLE_HOLDINGS = (TABLE_KIND, RESULT_KIND, SAVED_ROLL_KIND)
