"""Reading dice notation: `3d10+2`, `4d6dl1`, `2d6r1!`, `5d10>=8`, `{d8,d6}kh1`, `(d10+1)/2`."""

import re
import string
from collections.abc import Callable
from dataclasses import replace
from typing import NoReturn

from rustbelt_desktop.dice.expression import Chain, Expression, Group, Match, Pool
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError, quoted

LONGEST = 1_000
LARGEST_NUMBER = 999_999_999
MOST_REROLLS = 100_000
"""How many a group of dice may be expected to need."""
SPELLINGS = str.maketrans(f"×÷−–{string.ascii_uppercase}", f"*/--{string.ascii_lowercase}")
COMPARISON = "[<>]=?|[=≤≥]"
D66 = re.compile(r"(?<![\w.])1?d66(?![\w!<>=])", re.IGNORECASE)
D66_AS_DIGITS = "d6*10+d6"


class NotationError(InputError):
    def __init__(self, text: str, position: int, cause: str) -> None:
        self.position = position
        self.cause = cause
        rest = text[position:].strip()
        self.place = f"at character {position + 1} ({quoted(rest, 12)})" if rest else "at the end"
        super().__init__(f"{quoted(text)}, {self.place}: {cause}")


class _Reader:
    def __init__(self, text: str) -> None:
        self._typed, self._text = text, text.translate(SPELLINGS)
        self._at = self._dice = self._depth = 0

    def fail(self, cause: str, position: int | None = None) -> NoReturn:
        raise NotationError(self._typed, self._at if position is None else position, cause)

    def whole(self) -> Expression:
        self._take("")
        self._take("[/!]r(?:oll)?")
        expression = self._sum()
        self._take("(?s:#.*)")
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
            steps.append((operator.replace("x", "*"), operand(), position))
        return Chain(first, tuple(steps)) if steps else first

    def _sum(self) -> Expression:
        return self._chain("[-+]", lambda: self._chain("[*x/]", self._signed))

    def _signed(self) -> Expression:
        position = self._at
        return (
            Chain(0, (("-", self._atom(), position),))
            if self._take("[-+]") == "-"
            else self._atom()
        )

    def _atom(self) -> Expression:
        atom = self._unlabelled()
        while self._take(r"\[[^][]*\]"):
            pass
        return atom

    def _unlabelled(self) -> Expression:
        start = self._at
        if bracket := self._take("[({]"):
            self._depth += 1
            if self._depth > limits.NESTING:
                self.fail(f"brackets are nested over the limit of {limits.NESTING}", start)
            inside = self._bracketed() if bracket == "(" else self._pool()
            self._depth -= 1
            return inside
        number = self._number()
        if self._take("d"):
            return self._group(1 if number is None else number, start)
        if number is None:
            self.fail("expected dice such as 3d10, a number or a bracket")
        return self._within_limit(number, start)

    def _bracketed(self) -> Expression:
        inside = self._sum()
        if not self._take(r"\)"):
            self.fail("expected a closing bracket")
        return inside

    def _pool(self) -> Pool:
        parts = [self._sum()]
        while self._take(","):
            parts.append(self._sum())
        if len(parts) == 1:
            self.fail("expected a comma and another roll, as in {1d8,1d6}kh1")
        if not self._take("}"):
            self.fail("expected a comma or a closing }")
        keep, highest = self._kept(len(parts), "rolls") or (len(parts), True)
        return Pool(tuple(parts), keep, highest)

    def _number(self) -> int | None:
        digits = self._take("[0-9]+")
        return int(digits) if digits else None

    def _within_limit(self, number: int, start: int) -> int:
        if number > LARGEST_NUMBER:
            self.fail(f"the number is over the limit of {LARGEST_NUMBER:,}", start)
        return number

    def _face(self) -> int:
        start, face = self._at, self._take("-?[0-9]+")
        if face is None:
            self.fail("expected the number of a face")
        self._within_limit(abs(int(face)), start)
        return int(face)

    def _match(self, sign: str | None) -> Match:
        return Match((sign or "=").replace("≤", "<=").replace("≥", ">="), self._face())

    def _group(self, count: int, start: int) -> Group:
        self._dice += count
        if self._dice > limits.DICE:
            self.fail(f"over the limit of {limits.DICE:,} dice in one roll", start)
        at_sides, fate = self._at, bool(self._take("f"))
        sides = 3 if fate else 100 if self._take("%") else self._number()
        if not sides:
            self.fail("expected the number of sides, 1 or more", at_sides)
        if sides > limits.SIDES:
            self.fail(f"over the limit of {limits.SIDES:,} sides", at_sides)
        group, has_kept = Group(count, sides, count, start, fate=fate), False
        while True:
            if not has_kept and (kept := self._kept(count, "dice")):
                group, has_kept = replace(group, keep=kept[0], highest=kept[1]), True
            elif modified := self._modified(group):
                group = modified
            else:
                return self._checked(group)

    def _modified(self, group: Group) -> Group | None:
        """With the modifier that stands here, if one does that it lacks."""
        start = self._at
        if not group.explodes and self._take("!!?"):
            return replace(group, explodes=True)
        if word := self._take("ro?"):
            if group.rerolls and group.rerolls_once != (word == "ro"):
                self.fail("r and ro cannot be mixed on the same dice", start)
            rerolls = (*group.rerolls, self._match(self._take(COMPARISON)))
            return replace(group, rerolls=rerolls, rerolls_once=word == "ro")
        if group.least is None and self._take("min"):
            return replace(group, least=self._face())
        if group.most is None and self._take("max"):
            return replace(group, most=self._face())
        if group.counts is None and (sign := self._take(COMPARISON)):
            return replace(group, counts=self._match(sign))
        return None

    def _checked(self, group: Group) -> Group:
        standing, start = group.face_weights(), group.position
        if not standing:
            self.fail("every face is rerolled, so the roll would never end", start)
        if group.explodes and group.fate:
            self.fail("Fate dice cannot explode", start)
        if group.explodes and list(standing) == [group.sides]:
            self.fail("this die always explodes, so the roll would never end", start)
        if group.count * group.sides > MOST_REROLLS * len(standing):
            self.fail(f"it would take over the limit of {MOST_REROLLS:,} rerolls", start)
        if group.least is not None and group.most is not None and group.least > group.most:
            self.fail("its min is above its max", start)
        can_explode = group.explodes and group.count > 0 and group.sides in standing
        return replace(group, explodes=can_explode)

    def _kept(self, count: int, noun: str) -> tuple[int, bool] | None:
        """How many are kept, and whether they are the highest."""
        start = self._at
        # After a space, a bare letter is more likely a slip for "+ d1" than a modifier.
        words = self._take(r"[kd]\s*[hl]|(?<!\s)(?:k|d(?=[0-9]))")
        if not words:
            return None
        number = self._number()
        number = 1 if number is None else number
        keeping = words[0] == "k"
        keep = number if keeping else count - number
        if not 1 <= keep <= count:
            self.fail(f"cannot {'keep' if keeping else 'drop'} {number} of {count} {noun}", start)
        return keep, words[-1] != ("l" if keeping else "h")


def with_d66_as_digits(text: str) -> str | None:
    """The roll with each d66 as two d6 for tens and units; None if it has no d66."""
    if D66.fullmatch(text.strip()):
        return D66_AS_DIGITS
    return D66.sub(f"({D66_AS_DIGITS})", text) if D66.search(text) else None


def parse(text: str) -> Expression:
    if len(text) > LONGEST:
        raise NotationError(text, LONGEST, f"over the limit of {LONGEST:,} characters in one roll")
    return _Reader(text).whole()
