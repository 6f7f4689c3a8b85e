"""Tables in JSON: Foundry VTT's RollTables, and Datasworn's oracles."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError, quoted
from rustbelt_desktop.tables.faces import Span, span_text
from rustbelt_desktop.tables.fitting import Hints, fitted
from rustbelt_desktop.tables.found import FileTables, Found, attempt, link_to
from rustbelt_desktop.tables.markup import html_words, plain_words
from rustbelt_desktop.tables.table import Cells, Row, Table
from rustbelt_desktop.tables.table_dice import NOTATION, TableDice

Json = dict[str, Any]
Read = tuple[Table, list[str]]
FOUNDRY_LINK = re.compile(r"@\w+\[([^\[\]]*)\](?:\{([^{}]*)\})?")
FOUNDRY_ROLL = re.compile(r"\[\[(?:/\w+ )?([^\[\]#]*)[^\[\]]*\]\](?:\{[^{}]*\})?")
MOST_OVERLAPS = 20


def _objects(value: object) -> list[Json]:
    items = value if isinstance(value, list) else [value]
    return [item for item in items if isinstance(item, dict)]


def _text(owner: Json, *keys: str) -> str:
    """The first of these that is filled."""
    texts = (owner.get(key) for key in keys)
    return next((" ".join(it.split()) for it in texts if isinstance(it, str) and it.strip()), "")


def _whole(value: object) -> int | None:
    """Written as 5, 5.0 or "5"."""
    found = re.fullmatch(r"(-?[0-9]{1,9})(?:\.0)?", str(value))
    return int(found[1]) if found else None


def _span(first: object, last: object) -> Span | None:
    low, high = _whole(first), _whole(last)
    if low is None or high is None:
        return None
    if max(abs(low), abs(high)) > limits.ENTRIES:
        raise InputError(f"{max(abs(low), abs(high)):,} is over the limit of {limits.ENTRIES:,}")
    return low, high


def read_json_tables(value: object) -> FileTables | None:
    """None if it is in neither format."""
    tops = _objects(value)
    packed = [it for top in tops for key in ("tables", "items") for it in _objects(top.get(key))]
    if foundry := [it for it in (*tops, *packed) if _is_roll_table(it)]:
        return FileTables([_foundry(table) for table in foundry])
    oracles = [found for top in tops for found in _oracles(top, [], 0)]
    return FileTables(oracles) if oracles else None


def _is_roll_table(table: Json) -> bool:
    results = _objects(table.get("results"))
    return "results" in table and ("formula" in table or any("range" in it for it in results))


def _foundry(table: Json) -> Found:
    found = attempt(0, partial(_foundry_table, table))
    found.names = [_text(table, "name")]
    found.keys = [key for key in (_text(table, "_id"), _text(table, "name")) if key]
    return found


def _foundry_words(result: Json) -> str:
    name, said = _text(result, "name"), _text(result, "text", "description")
    if "RollTable" in _text(result, "documentCollection", "collection", "documentUuid"):
        return link_to(name or said)
    said = FOUNDRY_ROLL.sub(lambda it: it[1].strip(), html_words(said))
    said = FOUNDRY_LINK.sub(
        lambda it: link_to(it[2]) if it[2] and "RollTable" in it[0] else it[2] or it[1], said
    )
    return ": ".join(dict.fromkeys(filter(None, (name, said)))) or "(nothing)"


def _foundry_table(table: Json) -> Read:
    """Foundry rolls again until it meets a result, and draws every result that it meets."""
    results, formula = _objects(table.get("results")), _text(table, "formula")
    if not 0 < len(results) <= limits.ENTRIES:
        raise InputError(f"a table needs from 1 to {limits.ENTRIES:,} results")
    ranges = (it.get("range") for it in results)
    spans = [_span(*it) if isinstance(it, list) and len(it) == 2 else None for it in ranges]
    texts = list(map(_foundry_words, results))
    if not all(spans):
        weights = (_whole(it.get("weight")) for it in results)
        shares = (1 if it is None else max(0, it) for it in weights)
        table_read = Table.of_weights(
            [(it, (text,)) for it, text in zip(shares, texts, strict=True)]
        )
        return table_read, ["not every result has a range, so their weights are used"]
    rows = [
        Row((it,), (text,), at)
        for at, (it, text) in enumerate(zip(spans, texts, strict=True), 1)
        if it
    ]
    dice = TableDice.named_in(formula) if NOTATION.fullmatch(formula) else None
    notes = (
        [f"its formula {quoted(formula)} is not one that the app reads"]
        if formula and not dice
        else []
    )
    return _loosely(rows, dice, (), notes)


def _loosely(rows: Sequence[Row], dice: TableDice | None, columns: Cells, notes: list[str]) -> Read:
    """Where ranges leave gaps or overlap, with the chances that they have in practice."""
    try:
        table, remarks = fitted(rows, Hints(dice, unit="result"), columns)
    except InputError:
        pass
    else:
        return table, notes + remarks
    met: dict[int, list[Cells]] = defaultdict(list)
    for row in rows:
        for total in range(row.spans[0][0], row.spans[0][1] + 1):
            met[total].append(row.cells)
            if len(met[total]) > MOST_OVERLAPS:
                raise InputError(f"over the limit of {MOST_OVERLAPS} results for the roll {total}")
    ways = (
        dice.ways if dice else dict.fromkeys(range(min(met, default=0), max(met, default=0) + 1), 1)
    )
    troubles = {
        "has no result, so it is rolled again": [it for it in ways if it not in met],
        f"cannot be rolled on {dice}, and is left out": sorted(set(met) - set(ways)),
        "has several results, which are joined": [it for it in ways if len(met.get(it, ())) > 1],
    }
    for trouble, totals in troubles.items():
        if totals:
            runs = [
                [it for _, it in run]
                for _, run in groupby(enumerate(totals), lambda it: it[1] - it[0])
            ]
            notes.append(f"{', '.join(span_text((it[0], it[-1])) for it in runs[:5])} {trouble}")
    entries = [
        (sum(ways[it] for it in totals), tuple(map(" + ".join, zip(*cells, strict=True))))
        for cells, totals in groupby((it for it in ways if it in met), lambda it: met[it])
    ]
    return Table.of_weights(entries, columns), notes


def _oracles(node: Json, above: list[str], depth: int) -> Iterator[Found]:
    """Datasworn nests them in collections, and names the list `rows` or, earlier, `table`."""
    name = _text(node, "name", "Name", "title")
    rows = next((_objects(node[key]) for key in ("rows", "table", "Table") if key in node), [])
    if any(key in row for row in rows for key in ("min", "roll", "Floor")):
        found = attempt(0, partial(_oracle, node, rows))
        found.names = [*filter(None, (name, *above))]
        yield found
    elif depth < limits.NESTING:
        for value in node.values():
            for inner in _objects(value):
                yield from _oracles(inner, [name, *above] if name else above, depth + 1)


def _oracle(oracle: Json, listed: Sequence[Json]) -> Read:
    keys = [("text", "result", "Result"), ("text2", "detail"), ("text3",)]
    keys = [each for each in keys if any(_text(row, *each) for row in listed)]
    labels = next(iter(_objects(oracle.get("column_labels"))), {})
    rows = []
    for number, row in enumerate(listed, 1):
        roll = next(iter(_objects(row.get("roll"))), row)
        span = _span(roll.get("min", roll.get("Floor")), roll.get("max", roll.get("Ceiling")))
        cells = tuple(plain_words(_text(row, *each)) for each in keys)
        if span and any(cells):  # a row with no roll is only a label
            rows.append(Row((span,), cells, number))
    if not 0 < len(rows) <= limits.ENTRIES:
        raise InputError(f"a table needs from 1 to {limits.ENTRIES:,} rows with rolls")
    columns = tuple(_text(labels, *each) for each in keys) if keys[1:] else ()
    return _loosely(rows, TableDice.named_in(_text(oracle, "dice")), columns, [])
