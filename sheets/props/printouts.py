"""The ways to print props. Importing this does not load ReportLab."""

from typing import TYPE_CHECKING

from rustbelt_desktop.campaign.prop import Prop
from rustbelt_desktop.campaign.root import Campaign
from sheets.interface.printout import Printout

if TYPE_CHECKING:
    from sheets.kit.book import Book


def prop_alone(prop: Prop) -> Printout:
    """On pages of its own size. Make the players' copy, so that no link in it tells a secret."""

    def write(book: "Book", campaign: Campaign) -> None:
        from sheets.props.pages import write_alone

        write_alone(book, campaign, prop)

    return Printout(prop.title, write)


def prop_to_cut_out(prop: Prop) -> Printout:
    def write(book: "Book", campaign: Campaign) -> None:
        from sheets.props.pages import write_props

        write_props(book, campaign, [prop])

    return Printout("This prop", write, prop.title)
