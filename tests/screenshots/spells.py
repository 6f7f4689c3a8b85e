from rustbelt_desktop.dice.source import RandomDice
from sheets.games.rustbelt.magic.printouts import spell_printout
from tests.support.dragging import Pointer, middle_of, row_of
from tests.support.user import pause
from ui.games.rustbelt.spells.casting.manaburn_builder import ManaburnBuilder


def take(camera):
    user = camera.user
    page = user.go("Spells")
    page.show_entry("sour-note")
    pause(200)
    user.type("Rust here", 5)
    pointer = Pointer(camera.window)
    page.components.turn_to("Drugs")
    drugs = page.editor.working.trays["drugs"]
    pointer.carry(
        row_of(page.components, "Radiator gin"), drugs.mapToGlobal(drugs.rect().center() / 2)
    )
    camera.shoot("spells")
    pointer.release()

    def browse(dialog):
        dialog.list.select("call-the-rain-shift")
        camera.shoot("spell-library", dialog)
        dialog.reject()

    with user.answering(browse):
        user.click("Library…")

    def push(dialog):
        for words in ("Roll", "Push", "Pay the Manaburn…", "Close"):
            user.click(words)

    def pay(dialog):
        builder = dialog.findChild(ManaburnBuilder)
        table, trays, hand = builder.table, builder.board.trays, Pointer(dialog)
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
    user.choose("Caster", "Hollis")
    user.type("Power", 58)
    camera.window.desk.dice = RandomDice(1)
    with user.answering(push, pay):
        user.click("Cast…")
    everything = {spell.id for spell in user.campaign.spells}
    camera.print("spell-cards", spell_printout("Cards", "poker", everything), dpi=90)
