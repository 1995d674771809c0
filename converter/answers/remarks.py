"""The words around a grid. They are skipped, unless they say that it is not the answer as it stands."""

import re
from collections.abc import Sequence

from padcheck.converter.answers.answer_shape import SEVERAL_GRIDS, Frame, is_other_grid
from padcheck.converter.answers.lines import counts_up, is_column_heading
from padcheck.schemas.errors import AnswerError
from padcheck.schemas.messages.text import quoted
from padcheck.schemas.puzzle.model import Digits

_HOUSE = r"(?:col(?:umn)?|spalte|box|block|region|nonet)(?:e?[sn])?\b"
_BY_HOUSE = (
    rf"\b(?:(?:by|per|nach) {_HOUSE}"
    rf"|{_HOUSE} (?:major|wise|first|order|after|at a time|(?:one )?(?:per|a|on each) line)"
    rf"|(?:as|down the|lines are) {_HOUSE}|lines? \w+ (?:a|one) {_HOUSE}|columnwise|read down|vertical|^down\b"
    r"|(?:spalten|block|boxen)weise|spalte für spalte)"
)
_TURNED = (
    r"\b(?:transpos|transponiert|rotated|mirrored|flipped|reversed|in reverse|reverse order|backwards|upside down"
    r"|gespiegelt|rückwärts|bottom (?:to top|up|row first)|from the bottom|last row first|right to left|von unten"
    r"|von rechts|rows? \d+ (?:down )?to (?:row )?1\b|(?:not|instead of|rather than) (?:the |by |as )?rows"
    r"|columns (?:are )?(?:swapped|exchanged))"
)
# "I checked it column by column" and "code: column 3 from the bottom" say nothing about the order of the lines.
_OTHER_TOPIC = (
    r"\b(?:check|verif|valid|contain|repeat|unique|distinct|solved|solving|worked|sums?\b|rules?\b|geprüft)"
    rf"|code\b|\b{_HOUSE} \d+\b(?! (?:to |bis )?\d)"
)
_PLAIN_WORDS = frozenset(
    "the my here are is of in from to left right top bottom down all nine six four solution answer grid digits final "  # noqa: SIM905
    "listed these each its die meine lösung".split()
)
_CORRECTION = (
    r"\b(?:correction|corrected|revis\w+|fix(?:ed)?|update|oops|typo|mistake|edit|actually|wait|sorry|instead|rather"
    r"|swap|change|replace|should (?:be|read)|korrektur)\b"
)
_NEW_DIGITS = (
    r"\b(?:r\d+ ?c\d+|(?:row|column|zeile|spalte) \d+|(?:first|last|top|bottom) (?:row|digit|cell))"
    r"(?: (?:is|should|must|be|reads?|has|a|an|to|with|and|actually|ist)){0,4} r?\d"
    r"|\b(?:swap|exchange|switch) (?:the )?(?:\w+ ){0,2}(?:rows|columns)\b"
)
_LONGEST_LINE = 300


def check_remarks(above: Sequence[str], below: Sequence[str], digits: Digits, frame: Frame) -> None:
    """Only the lines next to the grid can be about its order. Those further up are a model's reasoning."""
    is_bare_label = bool(above) and len(above[-1].split()) < 3
    for line in above[-2 if is_bare_label else -1 :]:
        check_order(line, frame.cols, is_heading=True)
    for line in below[:1]:
        check_order(line, frame.cols, is_heading=False)
    correction = ""
    for line in below:
        words = _words(line)
        if not re.search(r"check|verif|code\b|\bsum", words):
            correction = line if re.search(_CORRECTION, words) else correction
            if correction and re.search(rf"{_NEW_DIGITS}|\d(?: ?\d){{{frame.cols - 1}}}", words):
                raise AnswerError(f"{quoted(correction)} may correct the grid above it; give the corrected grid alone")
        correction = correction if line.rstrip().endswith(":") else ""
    for line in (*above, *below):
        for run in re.findall(r"[0-9][0-9 ,/|\[\]]+", line):
            table = frame.fold(re.findall("[0-9]", run))
            if table and is_other_grid(table, digits, frame):
                raise AnswerError(SEVERAL_GRIDS)


def check_order(line: str, cols: int, *, is_heading: bool) -> None:
    words = _words(line)
    if is_heading and len(headed := re.findall(r"\b(?:r|row|zeile) ?(\d+)\b", words)) == cols and counts_up(headed):
        raise AnswerError("the columns are headed as rows; list the rows, from the top")
    if not words or re.search(_OTHER_TOPIC, words):
        return
    names_rows = re.search(r"\b(?:rows?|zeilen?)\b", words)
    lists_houses = re.search(_BY_HOUSE, words) or (is_heading and _heads_houses(line, cols))
    if re.search(_TURNED, words) or (lists_houses and not names_rows):
        raise AnswerError(
            f"{quoted(line)} may mean that the lines are not the rows in order; "
            "list the rows from the top, each from the left, and leave those words out"
        )


def _heads_houses(line: str, cols: int) -> bool:
    """A title such as "Magic Boxes" has words of its own and no colon. "Digits and regions:" heads a drawing."""
    rest, houses = re.subn(rf"\b(?!region){_HOUSE}", "", _words(line))
    others = re.findall(r"[^\W\d]{2,}", rest)
    is_heading = _PLAIN_WORDS.issuperset(others) or (":" in line and len(others) < 3)
    return houses == 1 and is_heading and not is_column_heading(line, cols)


def _words(line: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", line[-_LONGEST_LINE:].lower()))
