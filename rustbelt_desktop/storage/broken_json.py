"""Reading what is left of JSON that was cut short, or spoilt in places."""

import json
import re
from typing import Any

from rustbelt_desktop.model import limits

_DECODER = json.JSONDecoder()
_SPACE = re.compile(r"\s*")
_SEPARATOR = re.compile(r"[\s,]*")
_KEY = re.compile(r'"(\w+)"\s*:\s*')


class Torn(dict[str, Any]):
    """An object that has lost some of its fields."""


class BrokenJson:
    """After a fault it goes on at the next line that starts a field or an item."""

    def __init__(self, text: str) -> None:
        self.faults: list[str] = []
        self._text = text
        self._at = max(0, text.find("{"))
        self.value = self._value(0)

    def _value(self, depth: int) -> Any:
        """None if nothing can be read here."""
        try:
            value, self._at = _DECODER.raw_decode(self._text, self._at)
        except (ValueError, RecursionError):
            opens = self._text.startswith(("{", "["), self._at) and depth < limits.NESTING
            return self._members(depth) if opens else None
        is_cut_number = self._at == len(self._text) and isinstance(value, int)
        return None if is_cut_number else value

    def _members(self, depth: int) -> Any:
        is_object = self._text[self._at] == "{"
        self._at += 1
        indent = self._skip(_SPACE).rpartition("\n")[2]
        fields: dict[str, Any] = {}
        items: list[Any] = []
        whole = True
        while not self._text.startswith("}" if is_object else "]", self._at):
            start = self._at
            key = _KEY.match(self._text, start) if is_object else None
            self._at = key.end() if key else start
            value = self._value(depth + 1) if key or not is_object else None
            if value is None and not self._text.endswith("null", start, self._at):
                whole, self._at = False, start
                if not self._pass_fault(indent):
                    return Torn(fields) if is_object else items
            elif key:
                fields[key[1]] = value
            else:
                items.append(value)
            self._skip(_SEPARATOR)
        self._at += 1
        return (fields if whole else Torn(fields)) if is_object else items

    def _skip(self, pattern: re.Pattern[str]) -> str:
        found = pattern.match(self._text, self._at)
        assert found
        self._at = found.end()
        return found[0]

    def _pass_fault(self, indent: str) -> bool:
        """Whether the list or the object goes on, or is closed, after the fault."""
        first = self._line()
        line = re.compile(rf'\n([ \t]{{0,{len(indent)}}})(?=["{{\[\]}}])')
        found = line.search(self._text, self._at) if indent else None
        self._at = found.end() if found else len(self._text)
        if found is None:
            if not self.faults or not self.faults[-1].endswith("to the end"):
                self.faults.append(f"whatever stood from line {first:,} to the end")
            return False
        last = self._line() - 1
        lines = f"line {first:,}" if last <= first else f"lines {first:,} to {last:,}"
        self.faults.append(f"{lines}: not valid JSON")
        if found[1] == indent and self._text[self._at] in "]}":  # it closes what was lost
            self._at += 1
            return True
        return found[1] == indent or self._text[self._at] in "]}"

    def _line(self) -> int:
        return self._text.count("\n", 0, self._at) + 1
