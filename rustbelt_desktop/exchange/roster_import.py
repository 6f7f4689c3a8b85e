"""A roster into the campaign: new names are added, and known names are updated."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import CHARACTERS
from rustbelt_desktop.exchange import roster_report
from rustbelt_desktop.exchange.delimited import Row, Sheet
from rustbelt_desktop.exchange.roster_fields import (
    NAME,
    NOTES,
    PLAYER,
    SECRET_NOTES,
    SHARED,
    TAGS,
    Rosters,
    rosters_of,
    row_of,
    with_field,
    with_line,
    with_tags,
)
from rustbelt_desktop.exchange.roster_header import (
    INTO_NOTES,
    INTO_SECRETS,
    OTHER_FIELDS,
    SURNAME,
    Header,
    check_header,
    header_row,
    read_header,
)
from rustbelt_desktop.files.cells import from_text_cell
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.interface.importer import Choices, ColumnRead, Imported, Piece, RosterRead
from rustbelt_desktop.interface.roster import RosterColumns
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError, quoted
from rustbelt_desktop.model.links import without_broken_links
from rustbelt_desktop.model.records import name_key
from rustbelt_desktop.model.wording import listed, shorten

SET_OFF = re.compile(r"[-=*#—–\[]{2}.*|#+ .*|.*:")
"""How a label is marked, if it is not in capitals."""


def import_roster(
    games: Games, campaign: Campaign, sheet: Sheet, place: str, choices: Choices
) -> Imported:
    """Each row is a piece, with any faults of its own."""
    rosters = rosters_of(games)
    widest = max(sheet.start, key=lambda row: sum(map(bool, row[1])), default=(1, []))
    top = header_row(rosters, choices.fields, sheet.start) or widest
    body = [row for row in sheet.rows() if row[0] > top[0] and not _is_furniture(top[1], row[1])]
    header = read_header(rosters, top, body, choices.fields, choices.game, campaign.rulesets[0])
    read = _as_read(rosters[header.game], header, place)
    try:
        check_header(rosters[header.game], header)
        if len(body) > limits.ENTRIES:
            raise InputError(f"over the limit of {limits.ENTRIES:,} characters")
        done = _Rows(rosters, campaign, header, place).imported(body, choices)
    except InputError as error:
        faults = tuple(f"{place}: {fault}" for fault in error.faults)
        done = Imported(campaign, pieces=(Piece(place, place, "The roster", faults=faults),))
    if done.changes and header.game != next(iter(rosters)):
        done = done.then(_playing(games, done.campaign, header.game))
    return replace(done, rosters=(read,))


def _playing(games: Games, campaign: Campaign, key: str) -> Imported:
    game = games[key]
    if game.key in campaign.rulesets:
        return Imported(campaign)
    with_game = replace(campaign, rulesets=(*campaign.rulesets, game.key))
    return Imported(with_game, (f"Add {game.title} to the campaign's games",))


def _as_read(roster: RosterColumns[Any], header: Header, place: str) -> RosterRead:
    read = zip(header.headings, header.fields, header.examples, strict=True)
    columns = (
        ColumnRead(heading, field, shorten(example, limits.LABEL_LIMIT))
        for number, (heading, field, example) in enumerate(read, 1)
        if example or heading != f"Column {number}"
    )
    return RosterRead(place, header.game, tuple(columns), (*SHARED, *roster.columns, *OTHER_FIELDS))


def _is_furniture(headings: list[str], cells: list[str]) -> bool:
    """The headings over again, or the rule under those of a Markdown table."""
    keys = [[name_key(cell) for cell in row if cell] for row in (headings, cells)]
    is_rule = len(keys[1]) > 1 and all(re.fullmatch(":?-+:?", cell) for cell in keys[1])
    return is_rule or (len(keys[0]) > 1 and keys[0] == keys[1])


class _Rows:
    def __init__(self, rosters: Rosters, campaign: Campaign, header: Header, place: str) -> None:
        self._rosters, self._campaign, self._header, self._place = rosters, campaign, header, place
        self._roster = rosters[header.game]
        self._by_name: dict[str, list[Character]] = defaultdict(list)
        for each in campaign.characters:
            self._by_name[name_key(each.name)].append(each)
        self._first_row: dict[str, int] = {}
        self._warnings: list[str] = []

    def imported(self, body: list[Row], choices: Choices) -> Imported:
        if body[1:] and self._is_a_total(body):
            self._warnings.append(f"row {body.pop()[0]} adds up the others, and is left out")
        has_players = any(self._known(cells).get(PLAYER) for _, cells in body)
        cast: dict[str, Any] = {each.id: each for each in self._campaign.characters}
        pieces, changes = list[Piece](), list[str]()
        for (number, cells), group in self._in_groups(body):
            known = self._known(cells)
            title = shorten(known.get(NAME, ""), limits.NAME_LIMIT) or f"Row {number}"
            piece = Piece(f"row {number} of {self._place}", self._place, title)
            try:
                old, new = self._character(number, cells, known, has_players)
                new = with_tags(new, [group])
            except InputError as error:
                faults = tuple(f"{self._place}: row {number}: {it}" for it in error.faults)
                pieces.append(replace(piece, faults=faults))
                continue
            told = self._changes(old, new)
            action = "Add" if old is None else "Update" if told else "No change"
            lines = told if old else self._as_it_stands(new, known)
            pieces.append(replace(piece, action=action, summary=new.kind_name, lines=tuple(lines)))
            if piece.key not in choices.skipped:
                cast[new.id] = new
                changes += told
                doubts = roster_report.doubts(self._roster, known)
                self._warnings += (f"row {number}: {doubt}" for doubt in doubts)
        self._warnings += self._unknown_columns(body, choices)
        campaign = without_broken_links(CHARACTERS.set(tuple(cast.values()))(self._campaign))
        warnings = tuple(f"{self._place}: {warning}" for warning in self._warnings)
        return Imported(campaign, tuple(changes), warnings, tuple(pieces))

    def _changes(self, old: Character | None, new: Character) -> list[str]:
        if old is None:
            return [f"Add {new.title}"]
        roster = self._rosters[new.ruleset]
        before, after = (row_of(roster, self._campaign, each) for each in (old, new))
        return list(roster_report.changes(roster, new.title, before, after))

    def _as_it_stands(self, new: Character, known: dict[str, str]) -> list[str]:
        row = row_of(self._roster, self._campaign, new)
        fields = (it for it in row if it in known or it in (NOTES, TAGS, SECRET_NOTES))
        return [f"{field}: {row[field]}" for field in fields if row[field]]

    def _cells(self, cells: list[str]) -> Iterator[tuple[str, str, str]]:
        """The heading, the field and the text of each that is filled."""
        for heading, field, cell in zip(
            self._header.headings, self._header.fields, cells, strict=False
        ):
            if cell:
                yield heading, field, from_text_cell(cell)

    def _known(self, cells: list[str]) -> dict[str, str]:
        """An empty cell says nothing. Two columns of one field are read as one."""
        known: dict[str, str] = {}
        for _, field, cell in self._cells(cells):
            if field not in OTHER_FIELDS or field == SURNAME:
                between = "\n" if field == SECRET_NOTES else "; "
                known[field] = f"{known[field]}{between}{cell}" if field in known else cell
        if surname := known.pop(SURNAME, ""):
            known[NAME] = f"{known.get(NAME, '')} {surname}".strip()
        return known

    def _in_groups(self, body: list[Row]) -> Iterator[tuple[Row, str]]:
        """Each row that is a character, with the label that it stands under."""
        alone = [sum(map(bool, cells)) == 1 for _, cells in body]
        names = [self._known(cells).get(NAME, "") for _, cells in body]
        shouts = any(name.isupper() and not it for name, it in zip(names, alone, strict=True))
        group, labels, bare = "", list[str](), list[str]()
        for at, (number, cells) in enumerate(body):
            words = next(filter(None, cells))
            heads_rows = (
                alone[at]
                and bool(words == cells[0] or names[at])
                and alone[at + 1 : at + 2] == [False]
            )
            is_marked = (words.isupper() and not shouts) or SET_OFF.fullmatch(words)
            if heads_rows and is_marked and len(words) <= limits.NAME_LIMIT:
                group = " ".join(words.strip("-=*#—–[]: ").split())
                labels.append(words)
            elif not self._known(cells) and not any(cells[len(self._header.fields) :]):
                self._warnings.append(f"row {number} has no name; {quoted(words)} is left out")
            else:
                bare += [words] if heads_rows and names[at] else []
                yield (number, cells), group
        if labels:
            said = listed(map(quoted, labels))
            self._warnings.append(f"taken for groups, and made tags of those below: {said}")
        if bare and alone[0]:
            said = listed(map(quoted, bare))
            self._warnings.append(f"a name with nothing beside it may be a group's label: {said}")

    def _is_a_total(self, body: list[Row]) -> bool:
        last = self._known(body[-1][1])
        if name_key(last.pop(NAME, "")).rstrip("s:") not in ("total", "sum", "grand total"):
            return False
        others = [self._known(cells) for _, cells in body[:-1]]

        def total(field: str) -> int:
            return sum(
                int(it[field]) for it in others if re.fullmatch(r"\d{1,4}", it.get(field, ""))
            )

        return bool(last) and all(cell == str(total(field)) for field, cell in last.items())

    def _character(
        self, number: int, cells: list[str], known: dict[str, str], has_players: bool
    ) -> tuple[Character | None, Character]:
        """As the campaign has it, and as the row would leave it."""
        if any(cells[(width := len(self._header.fields)) :]):
            raise InputError(
                f"it has {len(cells)} cells under {width} headings; "
                "put quotation marks round any cell that holds the separator"
            )
        if not (name := known.get(NAME)):
            raise InputError("Name is empty")
        if (first := self._first_row.setdefault(name_key(name), number)) != number:
            raise InputError(f"{quoted(name)} is also the name in row {first}")
        old, faults = self._namesake(name), list[str]()
        is_npc = PLAYER not in known if has_players else self._header.is_of_npcs or None
        new = old or self._roster.new_character(name, is_npc, known)
        for field, cell in known.items():
            try:
                new = with_field(self._roster, self._campaign, new, field, cell)
            except InputError as error:
                faults += error.faults
        if faults:
            raise InputError(*faults)
        for heading, field, cell in self._cells(cells):
            if field in (INTO_NOTES, INTO_SECRETS):
                new = with_line(self._campaign, new, f"{heading}: {cell}", field == INTO_SECRETS)
        return old, new

    def _namesake(self, name: str) -> Character | None:
        namesakes = self._by_name[name_key(name)]
        if len(namesakes) > 1:
            raise InputError(
                f"{len(namesakes)} characters in the campaign share the name {quoted(name)}; "
                "rename one"
            )
        old = next(iter(namesakes), None)
        fits = self._rosters if self._header.is_shared else [self._header.game]
        if old and old.ruleset not in fits:
            raise InputError(f"{quoted(name)} is a character of another game; rename one of them")
        return old

    def _unknown_columns(self, body: list[Row], choices: Choices) -> Iterator[str]:
        chosen = set(map(name_key, choices.fields))
        filled = {(it, field): True for _, cells in body for it, field, _ in self._cells(cells)}
        for heading, field in filled:
            if field in (INTO_NOTES, INTO_SECRETS) and name_key(heading) not in chosen:
                where = "secret notes" if field == INTO_SECRETS else "notes"
                unknown = f"the column {quoted(heading)} is not one the app knows"
                yield f"{unknown}; it is kept in the {where}"
