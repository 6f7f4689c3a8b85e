"""The sheet that a player holds all evening."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from rustbelt_desktop.campaign.c2020.character import OWN_KINDS, C2020Character
from rustbelt_desktop.campaign.c2020.records import RatedRelationship
from rustbelt_desktop.campaign.c2020.stats import STAGES, StatKey
from rustbelt_desktop.campaign.c2020.traits import Perk, Trait, TraitKind
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.games.c2020.guides import kind_guides, stage_guides, stat_guides
from rustbelt_desktop.games.c2020.life import life_story
from rustbelt_desktop.games.c2020.ratings import Rated, relationships_of, traits_of
from rustbelt_desktop.games.c2020.reference import FORMULA, SUPPORT
from rustbelt_desktop.games.c2020.sheet_form import gear_line, line_words, perk_line
from rustbelt_desktop.prose.reading import plain_text
from rustbelt_desktop.yarns.cast import yarn_title_of
from sheets.games.c2020.dossier import Caption, cut_box, masthead, tabbed
from sheets.kit.blocks import Tail, Text, Written, gap, labelled, spare_lines
from sheets.kit.book import Book
from sheets.kit.fitting import Rigid, Together
from sheets.kit.geometry import Box
from sheets.kit.identity import field, name_line
from sheets.kit.layout import LINE, Block, Columns, Drawing, Stack
from sheets.kit.options import MM
from sheets.kit.ornament import draw_emblem
from sheets.kit.pen import Pen
from sheets.kit.text import BODY, CAPTION, HEADING, NUMERAL, SMALL, TITLE

PORTRAIT = 29 * MM
NUMBERS: tuple[Caption, ...] = (("Rating", 11 * MM), ("IP", 10 * MM), ("Cplx", 9 * MM))
STAT: Caption = ("Stat", 11 * MM)
STUDY: tuple[Caption, ...] = (("SR", 10 * MM),)
FOOT = (
    ("Check.", f"{FORMULA} A 10 explodes; a 1 is a Complication."),
    (
        "Result.",
        "The TN or 1 under: Flimsy. Double: Cool. Under half: Bunk. A success of 18+: Cinematic.",
    ),
    ("Support.", f"{SUPPORT} Modifiers at most double the Trait."),
)


def write_sheet(book: Book, campaign: Campaign, character: C2020Character) -> None:
    notes, secret = (plain_text(campaign, it) for it in (character.notes, character.secret_notes))
    sheet = _Sheet(
        replace(character, notes=notes, secret_notes=secret),
        traits_of(campaign, character),
        relationships_of(campaign, character.id),
        yarn_title_of(campaign, character.id),
    )
    note = f"C2020 Redux · {character.kind_name} · {character.title}"
    book.flow(character.title, sheet.whole(), note=note)


def write_blank_sheet(book: Book) -> None:
    sheet = _Sheet(C2020Character(attitude="both"), {}, [], "")
    book.flow("Blank sheet", sheet.whole(), note="C2020 Redux")


def _cells(captions: Sequence[Caption], values: Sequence[int | str | None] = ()) -> Tail:
    """The rating's box is the heavy one."""

    def draw(pen: Pen, box: Box) -> None:
        x = box.x
        for at, (name, width) in enumerate(captions):
            cell = Box(x + 0.8 * MM, box.y + 1.2 * MM, width - 0.8 * MM, LINE - 1.2 * MM)
            value = values[at] if values else None
            if name == "Rating":
                cut_box(pen, cell, 1.4 * MM)
                pen.number(cell, value, NUMERAL.but(size=11), 0, name.lower())
            else:
                pen.rule(cell.x, cell.bottom, cell.width)
                pen.number(cell, value, SMALL, 0, name.lower())
            x += width

    return Tail(sum(width for _, width in captions), draw)


def _hooked_perk(perk: Perk) -> Block:
    def hook(pen: Pen, box: Box) -> None:
        x, y = box.x + 1.2 * MM, box.y + 2.6 * MM
        pen.path([(x, box.y + 0.8 * MM), (x, y), (box.right, y)], 0.6)

    text = Stack([gap(0.8), Text(perk_line(perk), SMALL)])
    return Columns([Drawing(3 * MM, hook), text], [3.5 * MM], MM)


@dataclass(frozen=True, slots=True)
class _Sheet:
    character: C2020Character
    traits: Mapping[str, Rated]
    """Empty for the blank sheet."""
    relationships: Sequence[RatedRelationship]
    yarn: str

    def whole(self) -> Block:
        character = self.character
        left = [self._section("skill", 1), self._other_perks(), self._gear(), self._life()]
        right = [
            self._section(kind, 1)
            for kind in ("personality", "passion", "relationship", "reputation")
        ]
        right.append(self._experience())
        secret = character.secret_notes
        parts = [
            self._header(),
            self._stats(),
            Columns([Stack(left, 3 * MM), Stack(right, 3 * MM)]),
            Rigid(
                tabbed("Notes", Written(character.notes, key="notes"), spare_lines(1, key="notes"))
            ),
            tabbed("Secret: for the GM only", gap(1), Text(secret)) if secret else None,
            Together(
                Stack(
                    [
                        masthead(""),
                        Columns([labelled(*it, SMALL) for it in FOOT], gutter=4 * MM),
                        gap(1),
                    ]
                )
            ),
        ]
        return Stack(parts, 3 * MM, spread=True)

    def _header(self) -> Block:
        character = self.character

        def portrait(pen: Pen, box: Box) -> None:
            frame = Box(box.x, box.y, PORTRAIT, PORTRAIT)
            if character.portrait:
                pen.picture(character.portrait, frame.inset(2.2 * MM))
            elif character.name:
                draw_emblem(pen, frame.inset(2.2 * MM), character.person, character.name)
            cut_box(pen, frame, 4 * MM)

        who = [
            masthead("C2020 REDUX // PERSONAL FILE"),
            name_line(character, TITLE),
            field("Concept", character.concept, "concept"),
            Columns(
                [field("Player", character.player, "player"), field("Yarn", self.yarn, "yarn")],
                [60 * MM],
                3 * MM,
            ),
        ]
        return Columns([Stack(who), Drawing(PORTRAIT, portrait)], [None, PORTRAIT], 5 * MM)

    def _stat(self, key: StatKey) -> Block:
        trait = self.traits.get(key)

        def draw(pen: Pen, box: Box) -> None:
            cut_box(pen, box, 3 * MM, 1.2)
            middle = box.x + box.width / 2
            pen.text(
                middle, box.y + 4.4 * MM, trait.marked if trait else key.upper(), HEADING, "center"
            )
            room = Box(box.x + MM, box.y + 5 * MM, box.width - 2 * MM, 8 * MM)
            pen.number(room, trait.rating if trait else None, NUMERAL.but(size=18), 0, key)
            pen.text(middle, box.bottom - 1.6 * MM, stat_guides()[key].brief, CAPTION, "center")

        return Drawing(17.5 * MM, draw)

    def _stats(self) -> Block:
        keys = self.character.stat_keys
        perks = (
            Stack([gap(0.8), labelled(f"{key.upper()} +", perk_line(perk), SMALL)])
            for key in keys
            for perk in self._perks_of(key)
        )
        return Stack([Columns([self._stat(key) for key in keys], gutter=2 * MM), *perks])

    def _perks_of(self, source: str) -> list[Perk]:
        return [perk for perk in self.character.held_perks if perk.source == source]

    def _section(self, kind: TraitKind, spare: int) -> Block:
        guide, captions = kind_guides()[kind], (STAT, *NUMBERS) if kind == "skill" else NUMBERS
        items: Iterable[Trait | RatedRelationship] = (
            self.character.traits(kind) if kind in OWN_KINDS else self.relationships
        )
        lines = [
            Together(
                Stack([self._line(kind, it, captions), *map(_hooked_perk, self._perks_of(it.id))])
            )
            for it in items
        ]
        empty = spare_lines(spare if lines else spare + 1, _cells(captions), kind)
        return tabbed(guide.plural, *lines, empty, captions=captions, reminder=guide.reminder)

    def _line(
        self, kind: TraitKind, item: Trait | RatedRelationship, captions: Sequence[Caption]
    ) -> Block:
        trait = self.traits[item.id]
        values = (trait.stat.upper(), item.rating, item.points or None, item.complexity or None)
        cells = _cells(captions, values[-len(captions) :])
        return Written(line_words(item, trait), cells, BODY, f"{kind}/{item.id}")

    def _gear(self) -> Block:
        lines = (
            Written(gear_line(it, self.traits), key=f"gear/{it.id}") for it in self.character.gear
        )
        reminder = "Sophisticated +1, futuristic +2, inferior −1."
        return tabbed("Gear and cyberware", *lines, spare_lines(1, key="gear"), reminder=reminder)

    def _experience(self) -> Block:
        lines = (
            Written(
                self.traits[it.source].name,
                _cells(STUDY, (it.study_rating,)),
                key=f"experience/{it.id}",
            )
            for it in self.character.experience
            if it.source in self.traits
        )
        spare = spare_lines(1, _cells(STUDY), "experience")
        return tabbed("Practical Experience", *lines, spare, captions=STUDY)

    def _life(self) -> Block:
        story = [Stack([gap(0.8), labelled(*told, SMALL)]) for told in life_story(self.character)]
        if story:
            return tabbed("History", *story)
        stages = (field(stage_guides()[stage].name, "") for stage in STAGES[1:-1])
        return tabbed(
            "History", *stages, reminder="Stats start at 3. Talent is as many points as GEN."
        )

    def _other_perks(self) -> Block:
        """Room for those gained in play, after any whose Trait is not on the sheet."""
        held = self.character.held_perks
        loose = (
            Written(perk_line(it), key=f"perks/{it.id}")
            for it in held
            if it.source not in self.traits
        )
        return tabbed(
            "More Perks and Flaws" if held else "Perks and Flaws",
            *loose,
            spare_lines(1, key="perks"),
            reminder="At 5, 10 and 15. Name the Trait, and mark it with +.",
        )
