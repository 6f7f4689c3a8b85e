"""Random edits of every kind, with undo, redo, saving and reopening."""

import tempfile
from operator import attrgetter
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.edits import CAMPAIGN
from rustbelt_desktop.exchange.copying import copy_entries
from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.log.lines import add_to_log
from rustbelt_desktop.maps.layers import painted
from rustbelt_desktop.maps.whereabouts import MAPS, move_party_to
from rustbelt_desktop.model.links import with_new_ids, without_broken_links
from rustbelt_desktop.model.records import Item, Record
from rustbelt_desktop.model.shape import fields_of
from rustbelt_desktop.sample import sample_campaign
from rustbelt_desktop.storage.open_file import OpenFile
from tests.support.every_field import Filler
from tests.support.importing import imported
from ui.state.document import Document
from ui.state.part import Part

picks = st.randoms(use_true_random=True)


def some_field(campaign, rng):
    """Walks down from the top at random. Gives the address, its record's type and its name."""
    record, address = campaign, CAMPAIGN
    while True:
        name = rng.choice(
            [each for each in fields_of(type(record)) if each not in ("id", "version")]
        )
        value, address = getattr(record, name), address.field(attrgetter(name))
        if isinstance(value, tuple) and value and isinstance(value[0], Item) and rng.random() < 0.7:
            record = rng.choice(value)
            address = address.item(record.id)
        elif isinstance(value, Record) and fields_of(type(value)) and rng.random() < 0.8:
            record = value
        else:
            return address, type(record), name


class Editing(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.file = OpenFile(Path(self.folder.name, "game.rustbelt"))
        self.document = Document()
        self.start = self.saved = sample_campaign()
        self.file.save(self.start, backups=False)
        self.document.load(self.start, self.file.path)
        self.watched = Part(self.document, self.start)
        self.watched.field(lambda it: it.characters)
        self.document.changed.connect(lambda: self.watched.take(self.document.campaign))

    @property
    def campaign(self):
        return self.document.campaign

    @rule(rng=picks, text=st.text(max_size=8), merge=st.booleans())
    def set_any_field(self, rng, text, merge):
        address, owner, name = some_field(self.campaign, rng)
        ids = [each.id for each in self.campaign.characters] or [self.campaign.id]
        value = Filler(lambda *_: text or "x", lambda *_: rng.choice(ids)).field(owner, name)
        edit = address.set(value)
        self.document.apply(
            "Set", lambda old: without_broken_links(edit(old)), address if merge else None
        )

    @rule(rng=picks, how=st.sampled_from(["copy", "remove", "move"]))
    def change_any_list(self, rng, how):
        for _ in range(50):
            address = some_field(self.campaign, rng)[0]
            items = address.read(self.campaign)
            if isinstance(items, tuple) and items and isinstance(items[0], Item):
                item = rng.choice(items)
                edits = {
                    "copy": address.add(with_new_ids(item)),
                    "remove": address.remove(item.id),
                    "move": address.move(item.id, rng.randrange(len(items))),
                }
                self.document.apply(how, edits[how])
                return

    @rule(at=st.tuples(st.integers(0, 70), st.integers(0, 50)), terrain=st.integers(0, 9))
    def paint(self, at, terrain):
        self.document.apply(
            "Paint", MAPS.item("route-9").update(lambda it: painted(it, "terrain", {at: terrain}))
        )

    @rule(text=st.text(max_size=8))
    def play(self, text):
        self.document.apply("Move", move_party_to("vesper"))
        self.document.apply("Roll", add_to_log(LogEntry(text=text)))

    @rule(name=st.sampled_from(["Junie Sprocket", "Somebody New"]), grip=st.integers(0, 25))
    def import_a_roster(self, name, grip):
        self.document.apply(
            "Import",
            lambda old: imported(f"Name,Vice\n{name},Gin ({grip})", campaign=old).campaign,
        )

    @rule()
    def copy_from_the_start(self):
        self.document.apply(
            "Copy",
            lambda old: copy_entries(REGISTRY, old, self.start, {"hollis", "route-9"}).campaign,
        )

    @rule(back=st.booleans())
    def undo_or_redo(self, back):
        self.document.stack.undo() if back else self.document.stack.redo()

    @rule()
    def save(self):
        self.file.save(self.campaign, backups=False)
        self.document.mark_saved(self.file.path)
        self.saved = self.campaign
        assert self.file.read() == self.saved

    @rule()
    def reopen(self):
        self.undo_everything()
        self.document.load(self.file.read(), self.file.path)
        self.start = self.campaign
        assert self.campaign == self.saved

    def undo_everything(self):
        stack, now = self.document.stack, self.campaign
        at = stack.index()
        stack.setIndex(0)
        assert self.campaign == self.start
        stack.setIndex(at)
        assert self.campaign == now

    @invariant()
    def unmodified_means_as_saved(self):
        assert self.document.modified or self.campaign == self.saved
        assert self.watched.field(lambda it: it.characters).value is self.campaign.characters

    def teardown(self):
        self.file.close()
        self.folder.cleanup()
        self.undo_everything()
        assert without_broken_links(self.campaign) == self.campaign


def test_undoing_everything_gives_the_start_and_reopening_gives_what_was_saved(qapp):
    run_state_machine_as_test(Editing, settings=settings(max_examples=25, stateful_step_count=30))
