"""One line of a typed grid: what kind it is, and the ways of cutting it into cells."""

import re
from collections.abc import Sequence

from padcheck.schemas.errors import AnswerError
from padcheck.schemas.messages.text import quoted

UPRIGHTS = "|¦│┃║┆┊╎"
HEADED_AS_HOUSES = "the lines are headed as columns or boxes; list the rows, from the top"
_DELIMITERS = "\t;,"
_BRACKETS = "[](){}\"'"
_AS_PIPES = str.maketrans(dict.fromkeys(UPRIGHTS, "|"))
_AS_SPACES = str.maketrans(dict.fromkeys(_DELIMITERS + _BRACKETS + UPRIGHTS, " "))
_NO_UPRIGHTS = str.maketrans("", "", UPRIGHTS)
_ROW_WORDS = ("r", "row", "z", "zeile", "reihe", "line")
_OTHER_HOUSE_WORDS = frozenset({"c", "col", "s", "sp", "b", "box", "block"})
_LABEL = r"""(?i)[\s|│┃║"'*•-]{0,12}([a-z]{0,5})[ _]?([0-9]{0,2})(?![0-9a-z])["']?(?: {0,12}[:=.)|│┃║,;\t]| )"""


def is_empty(line: str) -> bool:
    """Whether the line holds nothing but separators."""
    return not line.translate(_AS_SPACES).strip()


def is_rule(line: str) -> bool:
    """Whether the line is a border between rows, such as +---+, ├───┤ or Markdown's |:-:|."""
    signs = set(line) - set(" \t:" + UPRIGHTS)
    if "--" in line:
        signs -= set(".'*#,;")
    return bool(signs) and all(sign in "+-=—–" or "─" <= sign <= "╿" for sign in signs)


def words(line: str) -> list[str]:
    return line.translate(_AS_SPACES).split()


def fields(line: str) -> list[str]:
    """The line as a row of CSV or of a Markdown table, in which a cell may be empty."""
    delimiter = next((sign for sign in _DELIMITERS if sign in line), None)
    if delimiter:
        parts = line.split(delimiter)
    else:
        parts = line.translate(_AS_PIPES).strip().removeprefix("|").removesuffix("|").split("|")
    return [part.strip(" " + _BRACKETS) for part in parts]


def cuts(line: str) -> list[Sequence[str]]:
    """Each way of cutting the line into cells, the most literal first."""
    parted, spaced = fields(line), words(line)
    found: list[Sequence[str]] = [parted] if len(parted) > 1 else []
    if any(sign in line for sign in _DELIMITERS) and "" in fields(line.strip(" " + _DELIMITERS)):
        # An empty field is a cell: closing the gap would shift the rest.
        return found
    found.append(spaced)
    groups = words(line.translate(_NO_UPRIGHTS))
    if sum(len(group) == 1 for group in groups) * 2 <= len(groups):
        found.append("".join(spaced))
    return found


def split_label(line: str) -> tuple[str, str, str]:
    """A possible row heading's word and number, and the rest of the line."""
    match = re.match(_LABEL, line)
    return (match[1].lower(), match[2], line[match.end() :]) if match else ("", "", line)


def has_row_word(line: str) -> bool:
    word, number, _ = split_label(line)
    return word in _ROW_WORDS and bool(number)


def without_labels(lines: Sequence[str]) -> list[str] | None:
    """The lines without their row headings, if they have them: r1, Row 1:, 1., 0 or A, counting up."""
    parts = [split_label(line) for line in lines]
    labels = [number or word for word, number, _ in parts]
    headings = {word for word, number, _ in parts if number}
    if len(headings) < 2 and counts_up(labels):
        if headings & _OTHER_HOUSE_WORDS:
            raise AnswerError(HEADED_AS_HOUSES)
        return [rest for _, _, rest in parts]
    if all(map(has_row_word, lines)):
        raise AnswerError(f"the rows are headed {quoted(' '.join(labels))}; list each row once, from the top")
    return None


def counts_up(labels: Sequence[str]) -> bool:
    count = len(labels)
    alphabet = "abcdefghijklmnopqrstuvwxyz"
    orders = (range(1, count + 1), range(count), alphabet[:count], alphabet.replace("i", "")[:count])
    return any(list(labels) == [str(label) for label in order] for order in orders)


def is_column_heading(line: str, cols: int) -> bool:
    """Whether the line names the columns, as c1, Column 1, 1, 0 or A, counting up, perhaps after a corner cell."""
    names = words(line.lower())
    lettered = len(names) >= cols and all(len(name) == 1 and name.isalpha() for name in names[-cols:])
    labels = names[-cols:] if lettered else re.findall("[0-9]+", line)
    return len(labels) == cols and counts_up(labels)


def check_heading(line: str, cols: int) -> None:
    """Passing over a heading that is out of order, or short, as a title would put the digits in the wrong columns."""
    names = words(line.lower())[-cols:]
    labels = re.findall("[a-z][ _]?([0-9]+)", line.lower()) or [name for name in names if name.isalpha()]
    in_order = sorted(labels, key=lambda label: (len(label), label))
    if len(labels) == cols - 1 > 2 and counts_up(labels) and len(fields(line)) == cols:
        raise AnswerError(f"the heading {quoted(line)} has {cols - 1} columns, expected {cols}; add the missing one")
    if len(labels) == cols and labels != in_order and counts_up(in_order):
        raise AnswerError(f"the columns are headed {quoted(line)}; put them in order, from the left")
