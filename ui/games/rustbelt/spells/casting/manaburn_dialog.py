"""Paying a debt of Manaburn."""

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.rustbelt.debt import Debt
from rustbelt_desktop.games.rustbelt.magic.casting import NOBODY
from rustbelt_desktop.games.rustbelt.magic.consequences import Bearer
from rustbelt_desktop.games.rustbelt.play.debts import debtors_of, pay_manaburn
from rustbelt_desktop.model.records import find
from ui.state.desk import Desk
from ui.widgets.dialogs import FormDialog


def offer_manaburn(parent: QWidget, desk: Desk, debt: Debt) -> None:
    """Cancelling leaves it owed."""
    from ui.games.rustbelt.spells.casting.manaburn_builder import ManaburnBuilder

    campaign = desk.document.shown
    payers = [Bearer(who.id, who.title) for who in debtors_of(campaign, debt)]
    payers = payers or [Bearer(NOBODY.id, debt.stranger or NOBODY.name)]
    builder = ManaburnBuilder(desk, debt.amount, payers, find(campaign.spells, debt.cause))
    board = builder.board
    dialog = FormDialog(parent, "Pay the Manaburn", "Pay", (builder, 1))
    dialog.accept_button.setDefault(False)
    dialog.accept_button.setAutoDefault(False)
    dialog.resize(860, 470)
    board.changed.connect(lambda _: dialog.accept_button.setEnabled(board.paid >= board.price))
    builder.start()
    if dialog.run():
        desk.document.apply(
            "Pay the Manaburn", pay_manaburn(replace(debt, amount=board.price), board.burns)
        )
