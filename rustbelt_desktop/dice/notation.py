"""Dice notation, read into a tree: `3d10+2`, `4d6dl1`, `1d10!`, `5xd10`, `(d10+1)/2`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NoReturn

from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError, quoted

LONGEST = 1_000
LARGEST_NUMBER = 999_999_999
SPELLINGS = str.maketrans("X×÷−–DKHL", "**/--dkhl", "") | {ord("x"): "*"}


@dataclass(frozen=True, slots=True)
class Group:
    """Like dice, of which the highest or the lowest `keep` are added up."""

    count: int
    sides: int
    keep: int
    highest: bool
    explodes: bool
    position: int


@dataclass(frozen=True, slots=True)
class Chain:
    """Worked from left to right. Each step is an operator, what follows it, and its position."""

    first: "Expression"
    steps: tuple[tuple[str, "Expression", int], ...]


Expression = int | Group | Chain


class NotationError(InputError):
    def __init__(self, text: str, position: int, cause: str) -> None:
        self.position = position
        self.cause = cause
        rest = text[position:].strip()
        self.place = f"at character {position + 1} ({quoted(rest, 12)})" if rest else "at the end"
        super().__init__(f"{quoted(text)}, {self.place}: {cause}")


def groups_in(expression: Expression) -> Iterator[Group]:
    if isinstance(expression, Group):
        yield expression
    elif isinstance(expression, Chain):
        for part in (expression.first, *(part for _, part, _ in expression.steps)):
            yield from groups_in(part)


class _Reader:
    def __init__(self, text: str) -> None:
        self._typed, self._text = text, text.translate(SPELLINGS)
        self._at = self._dice = self._depth = 0

    def fail(self, cause: str, position: int | None = None) -> NoReturn:
        raise NotationError(self._typed, self._at if position is None else position, cause)

    def whole(self) -> Expression:
        self._take("")
        expression = self._sum()
        if self._at < len(self._text):
            self.fail("this is left over; expected +, -, * or /")
        return expression

    def _take(self, pattern: str) -> str | None:
        """What matches here, if anything does. Spaces after it are passed over."""
        found = re.compile(rf"({pattern})\s*").match(self._text, self._at)
        if found:
            self._at = found.end()
        return found[1] if found else None

    def _chain(self, operators: str, operand: Callable[[], Expression]) -> Expression:
        first, steps = operand(), []
        while operator := self._take(operators):
            position = self._at
            steps.append((operator, operand(), position))
        return Chain(first, tuple(steps)) if steps else first

    def _sum(self) -> Expression:
        return self._chain("[-+]", lambda: self._chain("[*/]", self._signed))

    def _signed(self) -> Expression:
        position = self._at
        return (
            Chain(0, (("-", self._atom(), position),))
            if self._take("[-+]") == "-"
            else self._atom()
        )

    def _atom(self) -> Expression:
        start = self._at
        if self._take(r"\("):
            self._depth += 1
            if self._depth > limits.NESTING:
                self.fail(f"brackets are nested over the limit of {limits.NESTING}", start)
            inside = self._sum()
            if not self._take(r"\)"):
                self.fail("expected a closing bracket")
            self._depth -= 1
            return inside
        number = self._number()
        if self._take("d"):
            return self._group(1 if number is None else number, start)
        if number is None:
            self.fail("expected dice such as 3d10, a number or a bracket")
        if number > LARGEST_NUMBER:
            self.fail(f"the number is over the limit of {LARGEST_NUMBER:,}", start)
        return number

    def _number(self) -> int | None:
        digits = self._take("[0-9]+")
        return int(digits) if digits else None

    def _group(self, count: int, start: int) -> Group:
        self._dice += count
        if self._dice > limits.DICE:
            self.fail(f"over the limit of {limits.DICE:,} dice in one roll", start)
        if count < 1:
            self.fail("at least one die is needed", start)
        at_sides = self._at
        sides = 100 if self._take("%") else self._number()
        if not sides:
            self.fail("expected the number of sides, 1 or more", at_sides)
        if sides > limits.SIDES:
            self.fail(f"over the limit of {limits.SIDES:,} sides", at_sides)
        explodes = bool(self._take("!"))
        keep, highest = self._kept(count)
        explodes = explodes or bool(self._take("!"))
        if explodes and sides == 1:
            self.fail("a d1 always explodes, so the roll would never end", start)
        return Group(count, sides, keep, highest, explodes, start)

    def _kept(self, count: int) -> tuple[int, bool]:
        start = self._at
        words = self._take(r"[kd]\s*[hl]")
        if not words:
            return count, True
        number = self._number()
        number = 1 if number is None else number
        keeping = words[0] == "k"
        keep = number if keeping else count - number
        if not 1 <= keep <= count:
            self.fail(f"cannot {'keep' if keeping else 'drop'} {number} of {count} dice", start)
        return keep, (words[-1] == "h") == keeping


def parse(text: str) -> Expression:
    if len(text) > LONGEST:
        raise NotationError(text, LONGEST, f"over the limit of {LONGEST:,} characters in one roll")
    return _Reader(text).whole()
