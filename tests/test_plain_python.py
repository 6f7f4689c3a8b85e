"""Habits that no linter here has a rule for."""

import ast
import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
SOURCES = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for package in ("rustbelt_desktop", "sheets", "ui")
    for path in (ROOT / package).rglob("*.py")
}
LONGEST_BARE_SLICE = 7


def places(is_fault):
    return [
        f"{name}:{node.lineno}"
        for name, source in SOURCES.items()
        for node in ast.walk(ast.parse(source))
        if is_fault(node)
    ]


def test_nothing_is_cut_off_at_a_bare_number():
    def is_bare(node):
        ends = (node.lower, node.upper) if isinstance(node, ast.Slice) else ()
        numbers = (getattr(end, "operand", end) for end in ends)
        return any(isinstance(it, ast.Constant) and it.value > LONGEST_BARE_SLICE for it in numbers)

    assert places(is_bare) == []


def test_nothing_is_imported_by_name():
    """The warm-up spells out no name and uses nothing that it loads, so it wires nothing."""
    loaders = re.compile(r"\b(resolve_name|import_module)\b|\b__import__\(")
    assert [name for name, source in SOURCES.items() if loaders.search(source)] == [
        "ui/shell/warm_up.py"
    ]


def test_no_part_hides_its_fields_from_the_type_checker():
    assert [name for name, source in SOURCES.items() if "Part[Any]" in source] == [
        "ui/state/part.py"
    ]
