from rustbelt_desktop.dice.source import RandomDice
from sheets.games.rustbelt.magic.printouts import spell_printout
from tests.support.dragging import Pointer, middle_of, row_of


def take(camera):
    user = camera.user
    page = user.go("Spells")
    page.show_entry("sour-note")
    user.type("Rust here", 5)
    pointer = Pointer(camera.window)
    page.components.turn_to("Drugs")
    drugs = page.editor.working.trays["drugs"]
    pointer.carry(
        row_of(page.components, "Radiator gin"), drugs.mapToGlobal(drugs.rect().center() / 2)
    )
    camera.shoot("spells")
    pointer.release()

    def pay(dialog):
        for words in ("Roll", "Push", "Pay the Price…"):
            user.click(words)
        table, trays, hand = dialog.builder.table, dialog.builder.board.trays, Pointer(dialog)
        user.menu("Solder", of=user.find("Add a vessel"))
        for entry in ("A hideous scar", "Wounds open"):
            hand.drag(row_of(table, entry), middle_of(trays["hollis"]))
        for _ in range(6):
            user.find("Wounds open").setFocus()
            user.press("-")
        hand.drag(row_of(table, "Unconscious"), middle_of(trays["solder"]))
        camera.shoot("manaburn", dialog)
        dialog.reject()

    page.show_entry("exact-change")
    user.type("Power", 58)
    camera.window.desk.dice = RandomDice(1)
    with user.answering(pay):
        user.click("Cast…")
    everything = {spell.id for spell in user.campaign.spells}
    camera.print("spell-cards", spell_printout("Cards", "poker", everything), dpi=90)
