"""How much a script may ask for. `docs/limits.md` lists these."""

from collections.abc import Iterable
from typing import Any

MAX_LENGTH = 20_000
MAX_BRACKETS = 40
MAX_NESTING = 100
"""Levels of statements and expressions. Each `elif`, and each sign in `a + b + c`, is a level."""
MAX_CALLS = 20
MAX_STEPS = 4_000_000
"""A step is at most about 0.4 microseconds and 30 bytes."""
MAX_NUMBER = 10**100
MAX_ITEMS = 100_000
"""Of one list, set or dict."""
MAX_TEXT = 2_000
"""Characters of one string."""
MAX_CASES = 1_000
"""Values that a number may have where each must be tried, as for a key or the end of a range."""
MAX_LAYERS = 32


class Mistake(Exception):
    """Something is wrong with the script itself. `node` is the innermost part of it that is to blame."""

    def __init__(self, message: str, node: Any = None) -> None:
        super().__init__(message)
        self.node = node


class WrongArguments(Mistake):
    """A function is given too many arguments, too few or the wrong ones."""

    def __init__(self, usage: str) -> None:
        super().__init__(f"these arguments do not fit {usage}")


def near(name: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name."""
    from difflib import get_close_matches

    return "".join(f"; did you mean `{match}`?" for match in get_close_matches(name[:40], sorted(known), 1))


def check_size(count: int) -> None:
    if count > MAX_ITEMS:
        raise Mistake(f"this makes more than {MAX_ITEMS:,} items, which is the limit")


def check_text(length: int) -> None:
    if length > MAX_TEXT:
        raise Mistake(f"this makes a string of more than {MAX_TEXT:,} characters, which is the limit")


def check_number(number: int) -> None:
    if not -MAX_NUMBER <= number <= MAX_NUMBER:
        raise Mistake("this can make a number beyond 10**100, which is the limit")
