"""What a link does under the pointer: it shows a card, and opens or makes its entry."""

from base64 import b64encode
from functools import partial
from html import escape

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QToolTip, QWidget

from rustbelt_desktop.edits import in_one_step
from rustbelt_desktop.model.limits import BUTTON_LIMIT, NAME_LIMIT
from rustbelt_desktop.model.records import Filed
from rustbelt_desktop.model.wording import shorten
from rustbelt_desktop.prose.binding import bind_links
from rustbelt_desktop.prose.targets import link_targets
from rustbelt_desktop.world.cards import Card, card_of
from rustbelt_desktop.world.making import FROM_A_LINK, Makeable, make_entry, with_article
from ui.state.desk import Desk
from ui.theme import colours
from ui.widgets.buttons import action
from ui.widgets.labels import as_caption, as_tip
from ui.widgets.prose_html import Anchor

CARD_WIDTH, CARD_PICTURE = 300, 64


def show_card(owner: QWidget, desk: Desk, anchor: Anchor | None, at: QPoint) -> None:
    """With no anchor, any card goes."""
    campaign, text = desk.document.shown, ""
    if anchor and anchor.missing:
        text = as_tip("Nothing has this name yet. Follow the link to make it.")
    elif anchor and (entry := link_targets(campaign).with_id(anchor.entry_id)):
        text = _card_html(card_of(desk.registry, campaign, entry))
    QToolTip.showText(at, text, owner)


def _card_html(card: Card) -> str:
    picture = ""
    if card.picture:
        side = "width" if card.picture.size[0] > card.picture.size[1] else "height"
        source = f"data:image/jpeg;base64,{b64encode(card.picture.jpeg).decode()}"
        picture = f'<td><img src="{source}" {side}="{CARD_PICTURE}"></td>'
    lines = (
        f"<b>{escape(shorten(card.title, NAME_LIMIT))}</b>",
        f'<span style="color: {colours().quiet.name()}">{escape(card.detail)}</span>',
        *map(escape, filter(None, card.words.splitlines())),
    )
    words = f"<td>{'<br>'.join(lines)}</td>"
    return f'<table width="{CARD_WIDTH}" cellpadding="4"><tr>{words}{picture}</tr></table>'


def follow_link(
    owner: QWidget, desk: Desk, anchor: Anchor, at: QPoint, secret: bool = False
) -> None:
    """A link to nothing offers to make its entry, which is a secret if the text is."""

    def make_and_open(what: Makeable) -> None:
        if entry := make_missing(desk, what, anchor.missing, secret):
            desk.open_entry(entry.id)

    QToolTip.hideText()
    if anchor.entry_id:
        desk.open_entry(anchor.entry_id)
        return
    menu = QMenu(owner)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for what in FROM_A_LINK:
        text = f"Make {with_article(what)} “{as_caption(anchor.missing)}”"
        action(menu, text, partial(make_and_open, what))
    menu.popup(at)


def make_missing(desk: Desk, what: Makeable, name: str, secret: bool) -> Filed | None:
    """Every link that was waiting for the name now leads to it."""
    entry, add = make_entry(desk.document.campaign, desk.main_game, what, name, secret)
    made = desk.document.apply(f"New {shorten(name, BUTTON_LIMIT)}", in_one_step(add, bind_links))
    return entry if made else None
