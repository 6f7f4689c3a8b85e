"""Rule tables, read from resources/ into typed values."""

from typing import TypeVar

import msgspec

import resources

Row = TypeVar("Row")


def read_table(name: str, row: type[Row]) -> dict[str, Row]:
    """The sections of a TOML or JSON file, by key and in the file's order.

    JSON is for a table that the first screen needs, since loading the TOML reader slows the start.
    """
    text = resources.read_text(name)
    sections = msgspec.json.decode(text) if name.endswith(".json") else msgspec.toml.decode(text)
    return {key: msgspec.convert(section, row) for key, section in sections.items()}
